# Bookings get a specialist of their own, and demand keeps exposure.
demand:
  blocks: [EXPO]
  limits: {max_sales_fall: !remove }
beds:
  blocks: [RESERVAS]
  limits: {max_sales_fall: 35}
