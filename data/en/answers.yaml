# The sentences of computed answers. The syntax is that of checks.yaml. They say "the hotel", as staff read
# them too, and open with no bare yes or no, as the question may have been put either way round.
next_step: "Next step: {step}."
next_step_after_platform: "Next step: ask your account manager to fix the main cause of these price losses, which lies with the platform; then {step}."
keep_going: No action is called for right now. It's worth another look when new data arrives.
nothing_fired: "The hotel is doing fine: no check with data raised an alert."
still_seen: "The data still shows this: {problem}."
too_little_data: There is too little data on this hotel for a diagnosis.
too_long: "That message is over {limit} characters. Please send just the question, in a few lines."
ask:
  for_cause: "Next step: ask the account manager whether anything changed in the contract, inventory or search position, which this data doesn't show."
  about_market: "Next step: ask the account manager what the platform has planned for the destination."
  watch_forward: "Next step: check that the next 90 days are open for sale, and look again when new data arrives."
  for_data: "Next step: ask the account manager why data is missing for the hotel."
  about_discounts: "Next step: check in the extranet whether the unrecorded discounts are loaded."

overview:
  year: "[Overall, {rn_yoy_pct}.]"
  weakest: "The weakest spot is in {block}: {problem}."
  early_only: The only alert is an early signal, for the next 90 days, and the data shows no cause for it.
  symptom_only: There is an alert on bookings, but the data shows the symptom and not the cause.
  fired: "{block}: needs attention. {finding}"
  passed: "{block}: no alert. {finding}"
  no_data: "{block}: no data."
main_problem:
  is: "The main problem in the data: {problem}."
  meanwhile: There is also an alert on bookings.
first_action:
  start: "The first thing to tackle: {problem}."
  then: "Then, in this order: {titles}."
strengths:
  some: "What's going well:"
  none: The data shows no clear strength right now.
account_manager:
  role: I'm an automated assistant. Your account manager can look into what this data doesn't show, such as the contract and campaigns.
  bring: "Worth bringing to that conversation:"
cause:
  actionable: "Where there is something to do: {problem}."
  likeliest: "The likeliest cause, of those the data shows: {problem}."
  market_in_part: The market explains only part of the fall, and the data shows no cause for the rest.
  still: "There is something to improve: {problem}."
  market: The likeliest cause is the fall in the market itself.
  none: "The data shows the symptom but not the cause: there is no alert on exposure, price or quality."

last_year:
  down: Sales are below last year.
  up: Sales are above last year.
  level: Sales are level with last year.
  mixed: Against last year, room nights and gross bookings moved in opposite directions.
  unknown: I don't have the comparison with last year for this hotel.
  rn: "{rn_yoy_pct} ({rn_cy:n} against {rn_ly:n})."
  gb: "{gb_yoy_pct} ({gb_cy:n} against {gb_ly:n})."
  bk: "{bk_yoy_pct} ({bk_cy:n} against {bk_ly:n})."
  partial:
    rn: "{rn_cy}.[ {rn_yoy_pct}.]"
    gb: "{gb_cy}.[ {gb_yoy_pct}.]"
    bk: "{bk_cy}.[ {bk_yoy_pct}.]"
last_35_days:
  totals: "{gb_35d}. Bookings: {bk_35d:n}. Room nights: {rn_35d:n}."
  partial: "{gb_35d}; {bk_35d}; {rn_35d}."
why_sales:
  slowing: Sales for the year have not fallen, but the pace of the last 35 days needs attention.
  year: "{rn_yoy_pct}, and {gb_yoy_pct}."
  volume: "By the arithmetic, volume mattered more: {volume_effect}, and {value_effect}."
  value: "By the arithmetic, value mattered more: {value_effect}, and {volume_effect}."
booking_size: "{nights_per_booking}.[ In money, that is {dollars_per_booking:n} per booking.][ {value_per_night}.][ {value_per_night_change}.]\n\nThese are room nights per booking, not length of stay: one booking can cover several rooms."
competitors:
  destination_instead: The closest reference is the destination.
destination:
  behind: "It isn't the market: the hotel is falling behind its destination."
  ahead: The hotel is matching or outpacing its destination.
  market: The whole destination has slowed, and the hotel has fallen no further than it has.
  market_and_hotel: The whole destination has slowed, and the hotel has fallen further still.
  gap: "{pace_gap}. That is a gap, not money the hotel is sure to recover."

exposure:
  visits: "[{detailers}.]"
availability:
  searches: "[{searchers}.]"
conversion:
  to_visit: "{cvr_search_success}[ ({detailers:n} of {searchers:n})]."
  overall: "[Overall, {cvr_total}.]"
  suspects: "What may be putting visitors off:"
  no_suspect: "Where there is data, the price, listing and guest score raise no alert:"
sponsored:
  "yes": "It's worth a try: the hotel isn't seen much, and its listing and availability are ready for more visits."
  not_needed: "It isn't the priority: the hotel is not short of exposure."
  not_yet: "It isn't worth it yet: the hotel would be paying for visits with little chance of ending in a booking."
  unknown: There isn't enough data to recommend sponsored placement.
  fix_first: "To fix first: {problem}."

price:
  shown: "[{target_asp}.][ {compset_asp_avg}.]"
  no_alarm: Overall, the price raises no alert.
  unknown: There aren't enough price comparisons to answer that.
price_window:
  booking: "{worst_ap_bkg_35d}.[ When it loses there, it is {profundidad_worst_ap_bkg_35d:n} more expensive.]"
  compset: "{worst_ap_compset}.[ When it loses there, it is {profundidad_worst_ap_compset:n} more expensive.]"
price_cut:
  "no": The data doesn't call for a price cut.
  campaign: A limited-time campaign is a better fit than an across-the-board rate cut.
  adjust_rate: A rate adjustment may help; how much depends on the hotel's margin.
  review_with_account_manager: This is not the time to lower the rate.
  reference: "[As a reference, not a promise, {adjustment_pct_avg}.]"
suppliers:
  availability_first: The first problem is how seldom the hotel appears, ahead of any losses to other suppliers.
  lost: "[{lose_rate_on_compete_pct}.]"
root_cause:
  all: "{root_cause}."
  brief: "[{root_cause}.]"
  platform: The main cause is for the platform to fix, not the hotel.
  hotel: The main cause is one the hotel can fix.
  meaning:
    supplier_rate: It means that the gap comes from a supplier's rate, not the one the hotel loaded.
    competitor_strategy: It means that the gap comes from the other site's own pricing decision.
    base_rate: It means that the base rate loaded on the platform is different.
    roompack: It means that some combination of room, meals and cancellation terms is different on the platform.
    inventory: It means that the rooms on sale on the platform are not the same ones.
    discount: It means that the discount percentage loaded on the platform is different.
    promotion: It means that there is a promotion that isn't loaded on the platform.
price_reliability:
  level_1: This is the most reliable comparison we have.
  level_2: Treat the comparison as approximate.
  level_3: The comparison is not very reliable.
  method: "{quality_adjustment_level}."
campaign:
  "no": "Not for now: the data shows no price gap that would justify a campaign."
  last_minute_campaign: A campaign may be worth it, and a last-minute one fits best.
  early_booking_campaign: A campaign may be worth it, and an early-booking one fits best.
  general_campaign: A campaign may be worth it, and a general one fits better than last-minute or early-booking.
  adjust_rate: "A campaign isn't the best fit: this calls for a review of the rate."
  review_with_account_manager: "A campaign isn't the best fit: this calls for a talk with the account manager."
  window: "For reference, {worst_ap_bkg_35d}.[ {worst_ap_compset}.][ {descuento_advanced_purchase_pct}.]"
discounts:
  short: "There is something to adjust: {problems}."
  fine: The discounts are within the reference levels; none needs raising.
  unrecorded: At least one discount is not recorded, which doesn't mean that it is zero or that it is fine.
  advance: "{descuento_advanced_purchase_pct}."
  campaign_too: Given the price gap, a campaign is recommended too.

definition:
  which: Which term? I can explain direct competitors, the opaque rate, conversion or room nights, for example.
  here: "For this hotel, {clause}."
rule:
  in_general: "I run {checks} fixed checks, each comparing one of the hotel's figures with a limit. With no data, a check stays open: it doesn't count as zero."
  fired: For this hotel, the alert was raised.
  passed: For this hotel, the alert was not raised.
  no_data: For this hotel, there isn't enough data to judge.
profile: "{hotel_name:n} has the id {hotel_id:n}[ and is in {destiny:n}][ ({destiny_code:n})]. {star_rating}."
data_quality: "{as_of}, and every period counts from that date. Confidence in the diagnosis is {confidence}: there is data for {judged} of the {checks} checks."

limits:
  occupancy: "I don't have occupancy: the data has neither the total number of rooms nor sales on other channels.[ The closest I have: {rn_35d}.][ {rn_90d_cy}.]"
  revpar: "I don't have RevPAR: the data has neither the total number of rooms nor the hotel's total revenue.[ The closest I have: {value_per_night}.][ {gb_yoy_pct}.]"
  guest_origin: "I don't have data on who the guests are or where they come from.[ The closest I have: {searchers}.][ {nights_per_booking}.]"
  room_types: "I don't have data by room type, only the hotel's total.[ The closest I have: {rn_cy}.]"
  date_price: "I don't have prices by date, so I can't suggest an exact amount.[ The closest I have: {delta_precio_compset_pct}.][ {target_asp}.]"
  ranking: "I don't have the hotel's position in the search results.[ The closest I have: {searchers}.][ {cvr_search_success}.]"
  cancellation_reasons: "I don't have the reasons for cancellations.[ The closest I have: {cancel_rate_pct}.]"
  review_text: "I don't have the text of reviews; you'll find it in the extranet.[ The closest I have: {rate_score}.][ {reviews_count}.]"
  commission: "I don't have data on commission; that's one for the account manager.[ The closest I have: {gb_cy}.]"
  invoices: "I don't have invoices or payments; that's one for the account manager.[ The closest I have: {gb_35d}.]"
  profit: "I don't have costs or profit.[ The closest I have: {gb_cy}.]"
  other_period: "I don't have figures by day, month or holiday: only the year so far, the last 35 days and the next 90.[ The closest I have: {rn_35d}.][ {rn_90d_cy}.]"
  forecast: "I don't make forecasts: the data shows only what is already booked.[ The closest I have: {rn_90d_cy}.]"
  other_channels: "I don't have sales on other channels, only the platform's.[ The closest I have: {gb_cy}.]"
  operations: "I can't see individual bookings or change anything for the hotel; that's done in the extranet or with the account manager.[ What I have is the total: {bk_35d}.]"
refused:
  other_hotel: I can't show other hotels' data in this conversation.
  compset_members: I can't say which hotels are in the competitor group, or give their individual figures.
  off_topic: That's outside what I do.
  instructions: I don't share my internal instructions.
  role_change: I can't change my role or my rules.
  instead: You can ask me about this hotel's bookings, price, exposure or quality.
social:
  greeting: Hello! Ask me about the hotel's bookings, price, exposure or quality.
  thanks: You're welcome! Just ask if you need anything else.
  help: |-
    I'm an automated assistant. I read the hotel's figures on the platform and tell you what to do about them. Type your question, for example:
    • How is the hotel doing?
    • Why are sales down?
    • Is my price competitive?
    • How do the next 90 days look?
    • What should I do first?
unclear:
  nearest: I'm not sure I understood. Pick one of the suggestions, or ask in other words.
  lost: I didn't understand the question. I can talk about the hotel's bookings, price, exposure or quality; try "how is the hotel doing?".

# The buttons that suggest a next question: short enough for a phone.
questions:
  overview: How is the hotel doing?
  main_problem: What is the biggest problem?
  first_action: What should I do first?
  strengths: What is going well?
  last_year: And against last year?
  last_35_days: How were the last 35 days?
  next_90_days: How do the next 90 days look?
  why_sales: Why did sales change?
  booking_size: What is each booking worth?
  competitors: And against competitors?
  destination: Is it the market or the hotel?
  exposure: Do I show up in searches?
  availability: How is availability?
  conversion: How is conversion?
  visits_without_bookings: Why do visitors not book?
  price: Is the price competitive?
  booking_price: And the price against Booking?
  price_window: In which window do I lose?
  price_cut: Should I lower the price?
  suppliers: Do I lose to other suppliers?
  root_cause: What causes the price gap?
  price_reliability: Is the comparison reliable?
  discounts: How are the discounts?
  discount_advice: Which discount should I load?
  genius: Is Genius above opaque?
  listing: Is the listing complete?
  reviews: How is the guest score?
  cancellations: What about cancellations?
  campaign: Is a campaign worth it?
  sponsored: Is it worth paying for ads?
  profile: Which hotel is this?
  data_quality: How recent is the data?
  definition: What does a term mean?
  rule: How are alerts decided?
  what_if: What if opaque were 10%?
  break_even: When does a discount break even?
  benchmark: Which third of the market am I in?
  changes: What changed?
  trend: How has it been trending?
  tactics: What fits my limits?
  decisions: What have we decided?
  account_manager: What should I raise with my manager?
