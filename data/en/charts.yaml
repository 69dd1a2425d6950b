# Charts, and the answer about a figure over the weeks. Slack takes titles of 50 characters and labels of 20.
# The two dates are Unicode date patterns.
day: MMM d
day_and_year: MMM d, y
hotel: Hotel
units: {searches: Searches, visits: Visits, share: "%", percent: "%", usd: US$, bookings: Bookings, nights: Room nights, price: Price per night, score: Score out of 10, reviews: Reviews}
year:
  titles: {rn: "Room nights, year to date", gb: "Gross bookings, year to date", bk: "Bookings, year to date"}
  sides: [Last year, This year]
  caption: "{title}: {now}, against {before} in the same span of last year."
pace:
  title: "Sales pace: 35 days against the rest of the year"
  name: Sales pace
  sides: [Hotel, Destination]
causes:
  title: Causes of price losses
  name: Share of losses
  kinds:
    supplier_rate: Supplier's rate
    competitor_strategy: Competitor strategy
    base_rate: Base rate
    roompack: Roompack
    inventory: Inventory
    discount: Discount percentage
    promotion: Missing promotion
weekly:
  one: "{title}, by date — {points}"
  paces: "{title}, by date (hotel / destination) — {points}"
trend:
  up: "{label} went up from {first} on {since} to {last} on {until}."
  down: "{label} went down from {first} on {since} to {last} on {until}."
  back: "{label} stood at {last} on {until}, the same as on {since}."
  level: "{label} stayed at {last} in every snapshot from {since} to {until}."
  paces: "From {since} to {until}, the hotel's sales pace went from {first} to {last}, and the destination's from {market_first} to {market_last}."
  too_few: "I can't show a trend in {label}: that takes two comparable snapshots with this figure."
  today: "{clause}."
  not_followed: "I don't follow this figure over the weeks: {label}."
  instead: What I can show is how sales went.
  not_today: The latest snapshot lacks this figure.
  at_most: I show twelve weeks at most.
  gaps: Some weeks have no data. They are left out, not counted as zero.
  restarted: Year-to-date figures start again in January, so I don't compare them with the previous year's snapshots.
  periods:
    last_35_days: Each point covers 35 days, so neighbouring weeks share most of their days and the figure moves slowly.
    year_to_date: Each point is the running total since the year began, not that week's sales.
    next_90_days: Each point looks at the 90 days after its own date, so the difference between two points is not new bookings.
  # A question with one of these wants the running total, not the last 35 days.
  running_total: [year to date, year-to-date, ytd, cumulative, running total]
