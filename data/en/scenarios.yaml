# {column} becomes a whole clause about the scenario's row, and {column:n} its figure alone.
# The briefing reads the row before the event; the event and the lesson read it after.
uncertain-diagnosis:
  title: An uncertain diagnosis
  briefing: |-
    You have just taken over this small inn. {rn_yoy_pct}, and part of its data never arrived.
    The hotelier writes: “Just tell me what to change. If it's the price, I'll lower it today.”
  event: |-
    The missing data arrives, and the comparison with competitors is redone for stars and reviews. {appearances_pct}. {delta_precio_compset_pct}.
    The hotelier writes: “I've got the new rates ready. Shall I load them?”
  lesson: A check with no data has not passed. When confidence is low, find out what is missing before the hotel gives up margin, because the one alert that you can see may not be the cause.
price-objection:
  title: A price objection
  briefing: |-
    Your quarterly call with this hotel is today. {rn_yoy_pct}, and the destination is growing.
    The hotelier writes: “The city is full and you send me less and less. What is going on?”
  event: |-
    The hotelier objects: “I load the same rate on every site. I won't pay for a difference that I didn't create.”
    You ask for the lost comparisons to be measured again. {root_cause}. {profundidad_total_bkg_35d}.
  lesson: An objection can be information. Check whose the cause is before asking for a discount, and when it is the platform's, take it up inside the platform. Describe the gap and offer options; never demand parity.
falling-market:
  title: A falling market
  briefing: |-
    This lodge has always sold well, and the season has begun badly. {rn_yoy_pct}. {rn_90d_vs_ly}.
    The hotelier writes: “We have never been this empty. What are we doing wrong?”
  event: |-
    A new week of data arrives. {searchers}. {dest_growth_pct}.
    The hotelier insists: “The place next door has slashed its rates. I want to cut mine across the board, today.”
  lesson: Compare the hotel with its destination before looking for a fault. When everyone is falling and no action is due, a price cut gives up margin with nothing in the data behind it. Explain that, and agree on a date to look again.
