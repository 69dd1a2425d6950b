"""The calls that we make to Slack, and how its text is encoded."""
