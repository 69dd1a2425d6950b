samples: The database is empty, so these are the invented sample hotels. Load yours with `assistant-hotel import FILE`.
one_mode: --list and --batch each work alone. Drop the other flag (--ask, --context, --list or --batch).
no_such_hotel: "{reply}"
context_needs_hotel: The fact sheet is about one hotel. Choose it with --hotel, or with /hotel in the chat.
no_hotels: No hotel matches that.
more_hotels: Showing {shown} of {total}. Add part of a name or a destination to narrow the list.
caveat: "Note: {caveat}"
severity: {high: High priority, medium: Medium priority, low: Low priority}

chat:
  commands: {hotel: [hotel], hotels: [hotels], context: [context], help: [help, "?"], quit: [quit, exit]}
  welcome: Ask about a hotel's bookings, prices or listing. /help lists the commands; /quit leaves.
  help: |-
    Ask in your own words, such as "why are bookings falling?", naming the hotel the first time.
      /hotel NAME_OR_ID   speak of this hotel only, in a new conversation
      /hotels [FILTER]    list the hotels
      /context            show the facts behind the answers
      /help               show this
      /quit               leave
  unknown_command: There is no such command. /help lists them.
  no_hotel: No hotel is chosen yet. Type /hotel and its name or id; /hotels lists them.
  current: "Hotel: {name} ({id})"

batch:
  too_long: The line is over {megabytes} MB. Send less history.
  not_utf8: The line is not UTF-8 text. Save the input as UTF-8.
  not_json: 'The line is not a JSON object. Write one per line, such as {{"question": "How is my hotel doing?"}}.'
  wrong:
    question: The line needs a "question", as text.
    hotel_id: '"hotel_id" must be text or a number.'
    history: '"history" must be a list of objects, each with a "role" (user or assistant) and a text "content".'
    language: '"language" must be pt, es or en.'
    audience: '"audience" must be hotel or staff.'
    topic: '"topic" must be the topic of one of an answer''s suggestions.'

access:
  granted: "{user} may now see: {targets}"
  revoked: "Revoked from {user}: {targets}"
  held_nothing: "{user} had no grants."
  still_admin: "{user} is in ASSISTANT_HOTEL_ADMINS, and so still sees every hotel."
  no_grants: There are no grants. Add one with `assistant-hotel access grant USER HOTELS`.
  no_entries: The audit log is empty.
  not_a_member_id: “{user}” is not a Slack member id, such as U012AB3CD. Copy it from the menu of the person's profile.

model:
  none: "No model credential is set, so answers are computed. Set ANTHROPIC_API_KEY to have them narrated."
  writing: "Writing and checking the answer…"
  nothing_to_ping: "There is no model to test. Set ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN or ASSISTANT_HOTEL_TOKEN_PATH."
  answered: "{model} answered in {seconds} s."
  misconfigured: "The model settings are wrong ({cause})."
  unavailable: "The model did not answer ({cause}). Try again later."
