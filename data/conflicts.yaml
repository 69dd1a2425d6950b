# Levers and findings that pull against each other, by id. A custom pack removes one by setting it to null.
# The words for each are under `conflicts` in each language's meeting.yaml.
#   levers:   in conflict when they are due and the finding holds
#   withheld: levers that the playbook holds back for this finding, each with the check that calls for it
#   finding:  a check, which holds when it fired; or a figure, which holds when it is under `below`
price_cut_vs_falling_value:
  levers: [last_minute_campaign, early_booking_campaign, general_campaign, adjust_rate, raise_discounts]
  finding: value_per_night_change
  below: 0  # %, against last year
demand_vs_closed_availability:
  levers: [last_minute_campaign, early_booking_campaign, general_campaign]
  withheld: {sponsored_listings: low_exposure}
  finding: low_availability
looser_terms_vs_cancellations:
  withheld: {flexible_cancellation: weak_page_conversion}
  finding: high_cancellations
