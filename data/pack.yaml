format: 1
# A custom pack gives its own name and version, which `pack check` and `pack diff` print.
name:
version:
# What the texts call the platform. See <language>/platform.yaml.
platform:
# The bookings that cancel_rate_pct covers, by the month in which they were made.
cancellation_period: {first: 2025-07-01, last: 2025-09-30}
