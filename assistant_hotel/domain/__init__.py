"""Metrics, checks, levers and derived figures, in business words and with no I/O."""
