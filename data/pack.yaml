format: 1
# The bookings that cancel_rate_pct covers, by the month in which they were made.
cancellation_period: {first: 2025-07-01, last: 2025-09-30}
