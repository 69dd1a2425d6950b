"""What the product does, shared by Slack, the terminal and the servers."""
