"""What staff and admins do. Its replies are for one reader: a DM, App Home or an ephemeral message."""
