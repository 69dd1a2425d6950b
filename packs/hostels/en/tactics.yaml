each:
  quiet_hours:
    title: Set quiet hours in the dorms
    action: Post the quiet hours in each dorm, and mention them at check-in.
    keywords: reviews score noise dorm sleep
