"""The Slack side of assistant-hotel."""
