# One clause for each column, derived figure and threshold. A clause names its metric, direction, value,
# unit and period, starts in lower case and has no full stop, so that it is true wherever it is put.
# Variants: up, down, zero (by sign; {value} then has no sign), one, two, three, other, raised, clear, empty.
units:
  count: "{digits}"
  number: "{digits}"
  ratio: "{digits}"
  price: "{digits}"
  dollars: "US${digits}"
  percent: "{digits}%"
  change: "{digits}%"
  share: "{digits}%"
empty: "there is no data for {label}"
months: "from {first} to {last}"
windows:
  "000-007": up to 7 days
  "008-020": 8 to 20 days
  "021-045": 21 to 45 days
  "046-090": 46 to 90 days
  "091-inf": more than 90 days
root_causes:
  supplier_rate: a supplier's rate
  competitor_strategy: a competitor's strategy
  base_rate: a difference in the base rate
  roompack: a roompack difference
  inventory: a difference in inventory
  discount: a difference in the discount percentage
  promotion: a missing promotion
facts:
  as_of: "the data is as of {value}"
  hotel_id: "the hotel's id is {value}"
  hotel_name: "the hotel is {value}"
  country_code: "the hotel's country is {value}"
  destiny_code: "the destination's code is {value}"
  destiny: "the destination is {value}"

  searchers:
    zero: the hotel appeared in no searches in the latest snapshot
    one: the hotel appeared in 1 search in the latest snapshot
    other: "the hotel appeared in {value} searches in the latest snapshot"
  detailers:
    one: the listing had 1 visit in the latest snapshot
    other: "the listing had {value} visits in the latest snapshot"
  cvr_search_success: "{value} of searches lead to a visit to the listing"
  cvr_detail_success: "{value} of visits to the listing end in a booking"
  cvr_total: "{value} of searches end in a booking"

  gb_cy: "gross bookings through the platform total {value} so far this year"
  gb_ly: "gross bookings through the platform were {value} in the same period last year"
  bk_cy:
    one: the hotel has had 1 booking so far this year
    other: "the hotel has had {value} bookings so far this year"
  bk_ly:
    one: the hotel had 1 booking in the same period last year
    other: "the hotel had {value} bookings in the same period last year"
  rn_cy:
    one: the hotel has sold 1 room night so far this year
    other: "the hotel has sold {value} room nights so far this year"
  rn_ly:
    one: the hotel sold 1 room night in the same period last year
    other: "the hotel sold {value} room nights in the same period last year"
  gb_yoy_pct:
    up: "gross bookings are up {value} so far this year"
    down: "gross bookings are down {value} so far this year"
    zero: gross bookings so far this year are level with last year
  bk_yoy_pct:
    up: "the number of bookings is up {value} so far this year"
    down: "the number of bookings is down {value} so far this year"
    zero: the number of bookings so far this year is level with last year
  rn_yoy_pct:
    up: "room nights are up {value} so far this year"
    down: "room nights are down {value} so far this year"
    zero: room nights so far this year are level with last year
  gb_35d: "gross bookings through the platform came to {value} in the last 35 days"
  bk_35d:
    one: the hotel had 1 booking in the last 35 days
    other: "the hotel had {value} bookings in the last 35 days"
  rn_35d:
    one: the hotel sold 1 room night in the last 35 days
    other: "the hotel sold {value} room nights in the last 35 days"
  hotel_growth_pct:
    up: "the hotel's sales pace in the last 35 days was {value} above the rest of the year"
    down: "the hotel's sales pace in the last 35 days was {value} below the rest of the year"
    zero: the hotel's sales pace in the last 35 days was level with the rest of the year
  dest_growth_pct:
    up: "the destination's sales pace in the last 35 days was {value} above the rest of the year"
    down: "the destination's sales pace in the last 35 days was {value} below the rest of the year"
    zero: the destination's sales pace in the last 35 days was level with the rest of the year
  rn_90d_cy:
    one: there is 1 room night booked for the next 90 days
    other: "there are {value} room nights booked for the next 90 days"
  rn_90d_ly:
    one: last year there was 1 room night on the dates of the next 90 days
    other: "last year there were {value} room nights on the dates of the next 90 days"
  rn_90d_vs_ly:
    up: "room nights booked for the next 90 days are {value} above last year"
    down: "room nights booked for the next 90 days are {value} below last year"
    zero: room nights booked for the next 90 days are level with last year
  perf_rn_90d_cy: "in the source used only for comparing with competitors, the hotel's room nights for the next 90 days total {value}"
  perf_compset_rn_90d_cy: "in the source used only for this comparison, the direct competitors' average room nights for the next 90 days come to {value}"
  flag_rn_below_compset:
    raised: the platform's report flags room nights as below competitors
    clear: the platform's report does not flag room nights as below competitors

  total_lose_logueado_pct_35d:
    other: "the price on the platform was higher than on Booking in {value} of comparisons in the last 35 days"
    empty: there is no data comparing the price with Booking
  profundidad_total_bkg_35d: "when it loses to Booking, the price is {value} higher on average"
  worst_ap_bkg_35d:
    other: "the hotel loses most to Booking on stays booked {value} ahead"
    empty: there is no data on the window where the hotel loses to Booking
  profundidad_worst_ap_bkg_35d: "in the window where it loses most to Booking, the price is {value} higher when it loses"
  worst_ap_compset:
    other: "the hotel loses most to direct competitors on stays booked {value} ahead"
    empty: there is no data on the window where the hotel loses to direct competitors
  profundidad_worst_ap_compset: "in the window where it loses most to direct competitors, the price is {value} higher when it loses"
  profundidad_total_compset: "when it loses to direct competitors, the price is {value} higher on average"
  delta_precio_compset_pct:
    up: "the price is {value} above direct competitors"
    down: "the price is {value} below direct competitors"
    zero: the price is level with direct competitors
  target_asp: "the average nightly price shown in searches is {value} (currency not stated)"
  compset_asp_avg: "the direct competitors' average nightly price is {value} (currency not stated)"
  avg_genius_discount_pct:
    other: "the Genius discount on Booking is {value}"
    empty: no Genius discount is recorded
  descuento_opaco_pct:
    other: "the opaque discount is {value}"
    empty: no opaque discount is recorded
  descuento_package_pct:
    other: "the package discount is {value}"
    empty: no package discount is recorded
  descuento_advanced_purchase_pct:
    other: "the advance-purchase discount is {value}"
    empty: no advance-purchase discount is recorded
  appearances_pct: "the hotel has an offer available in {value} of searches"
  lose_rate_on_compete_pct: "the hotel's offer loses to another supplier in {value} of the searches where it appears"
  adjustment_pct_avg: "an average cut of {value} would have won the searches lost to other suppliers"
  flag_precio_bkg:
    raised: the platform's report flags a price problem against Booking
    clear: the platform's report does not flag a price problem against Booking
  flag_precio_compset:
    raised: the platform's report flags a price problem against competitors
    clear: the platform's report does not flag a price problem against competitors
  flag_opaco:
    raised: the platform's report flags the opaque discount as low
    clear: the platform's report does not flag the opaque discount as low
  flag_package:
    raised: the platform's report flags the package discount as low
    clear: the platform's report does not flag the package discount as low
  flag_genius_mayor_opaco:
    raised: the platform's report flags Genius as larger than the opaque discount
    clear: the platform's report does not flag Genius as larger than the opaque discount
  root_cause:
    other: "losses on price are attributed to {value}"
    empty: no cause is recorded for losses on price
  quality_adjustment_level:
    one: the price comparison with competitors allows for stars and reviews
    two: the price comparison with competitors allows for stars only
    three: the price comparison with competitors has no quality adjustment
    other: "the quality adjustment level is {value}"

  content_score: "the listing is {value} complete"
  rate_score: "the guest score is {value} out of 10"
  star_rating:
    one: the hotel has 1 star
    other: "the hotel has {value} stars"
  reviews_count:
    one: the hotel has 1 review
    other: "the hotel has {value} reviews"
  cancel_rate_pct: "{value} of bookings made {period} were cancelled"

  compset_position:
    below: the hotel's room nights for the next 90 days are below the direct competitors' average
    in_line: the hotel's room nights for the next 90 days are in line with the direct competitors' average
    above: the hotel's room nights for the next 90 days are above the direct competitors' average
    empty: there is no data to compare room nights with direct competitors
  volume_effect:
    up: "the number of room nights added {value} to this year's sales"
    down: "the number of room nights took {value} off this year's sales"
    zero: the number of room nights made no difference to this year's sales
    empty: there is no data to measure the effect of volume on sales
  value_effect:
    up: "the value per night added {value} to this year's sales"
    down: "the value per night took {value} off this year's sales"
    zero: the value per night made no difference to this year's sales
    empty: there is no data to measure the effect of value per night on sales
  value_per_night:
    other: "each room night sold this year was worth {value} on average"
    empty: there is no data on the value per night sold
  value_per_night_change:
    up: "the value per night sold is up {value} so far this year"
    down: "the value per night sold is down {value} so far this year"
    zero: the value per night sold is level with last year
    empty: there is no data to compare the value per night with last year
  pace_gap:
    other: "the gap to the destination's pace amounts to {value} over 35 days"
    zero: the hotel is not behind the destination's pace in the last 35 days
    empty: there is not enough data to measure the gap to the destination's pace
  nights_per_booking:
    one: the average booking this year has 1 room night
    other: "the average booking this year has {value} room nights"
    empty: there is no data on room nights per booking
  dollars_per_booking:
    other: "the average booking this year is worth {value}"
    empty: there is no data on the value per booking

  min_searchers: "the reference minimum is {value} searches"
  min_page_conversion: "the reference minimum for the listing's conversion is {value}"
  min_visits: "conversion is judged only with {value} visits or more"
  min_nights_change: "the room nights alert is raised when the change on last year is below {value}"
  min_forward_change: "the alert for the next 90 days is raised when the change is below {value}"
  min_compset_ratio: "the alert against competitors is raised below {value} of their average room nights"
  max_booking_losses: "the limit for losses to Booking is {value} of comparisons"
  max_compset_gap: "the price limit is {value} above competitors"
  min_appearances: "the reference minimum is an offer in {value} of searches"
  max_supplier_losses: "the limit for losses to other suppliers is {value}"
  min_opaque_discount: "the reference minimum for the opaque discount is {value}"
  min_package_discount: "the reference minimum for the package discount is {value}"
  max_genius_lead: "the Genius discount may exceed the opaque one by up to {value} pp"
  min_content_score: "the reference minimum for the listing is {value}"
  min_review_score: "the reference minimum for the guest score is {value}"
  max_cancellations: "the limit for cancellations is {value}"
  campaign_depth: "a campaign is recommended at a price gap of {value} or more"
  min_bookings: "the sample is small below {value} bookings in 35 days"
  min_reviews: "the guest score is unsteady below {value} reviews"
  near_limit: "a figure within {value} of its limit counts as close to it"
  max_data_age: "data counts as old after {value} days"
  min_peers: "a comparison within the destination needs at least {value} other hotels"
