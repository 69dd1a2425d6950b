"""What people can do, whether by mention, slash command or button. Each action returns a reply."""
