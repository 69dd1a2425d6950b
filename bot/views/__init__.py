"""Pure functions from results to Block Kit."""
