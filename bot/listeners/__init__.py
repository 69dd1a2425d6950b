"""One file for each kind of thing that Slack sends: parse, store, acknowledge."""
