# The specialists, by id. Each sees the hotel's identity and these blocks, and nothing else.
# Past a limit it defers to the account manager. The limits are ours: set them to the platform's policy.
# Titles, names, goals and voice are in each language's specialists.yaml.
pricing:
  blocks: [TARIFAS]
  limits:
    max_discount: 20  # %: a discount or a cut, whether someone proposes it or a price gap calls for it
demand:
  blocks: [EXPO, RESERVAS]
  limits:
    max_sales_fall: 40  # %: nights sold in the year, against the year before
quality:
  blocks: [CALIDAD]
  limits:
    min_review_score: 6.5
    max_cancellations: 45  # % of bookings
