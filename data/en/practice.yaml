mark: "[PRACTICE · invented hotel]"
list:
  title: "Scenarios:"
  how: Start one with `assistant-hotel practice NUMBER`.
unknown: "There is no such practice scenario. The choices are: {known}."
gone: The pack no longer has the practice scenario “{scenario}”, so this practice can't be resumed.
not_practice: That is a conversation, not a practice. Resume it with `assistant-hotel --resume NAME`.
one_start: A practice starts from a scenario or from --resume. Give only one.
one_hotel: A practice has only its own invented hotel. /context shows its facts.
briefing: |-
  {title}: {hotel}
  {text}

  You are the account manager. Find out what is happening, then decide what to do first.
help: |-
  Ask in your own words, such as "what is the main problem?".
    /persona [NAME]     list the specialists, or talk to one
    /meeting [TOPIC]    hear the specialists together
    /decision           list the options; add one and your reason to get the debrief
    /context            show the facts behind the answers
    /history            show the practice so far
    /save [NAME]        save it, to resume later
    /quit               leave
event: |-
  Something has happened.
  {text}
  Answers now use the latest data. Ask again if you wish, then record your /decision.
early: "Noted for now: “{title}”. Before you can act on it, there is news."
options:
  title: "What will you do first?"
  how: "Give its number or name, and your reason: /decision NUMBER because …"
holds:
  wait: {title: Wait and look again, names: [wait]}
  gather_data: {title: Gather more data, names: [gather data, get data, gather]}
  escalate: {title: Escalate inside the platform, names: [escalate]}
# What learners call a lever, besides its title.
lever_names:
  adjust_rate: [cut the price, cut prices, cut the rate, cut rates, lower the price, lower prices, lower the rate, lower rates, drop the price, drop the rate]
  review_with_account_manager: [review with the account manager]
  sponsored_listings: [sponsored, sponsored listings, ads, buy ads]
which: I can't tell which option that is, so I recorded nothing. /decision lists them with their numbers.
needs_reason: "Add your reason after the option: /decision NUMBER because …"
only_actions: In a practice, choose what you will do first, not what you would put off or dismiss. /decision lists the options.
over: This practice already has its decision; /history shows the debrief. To try another way, start the scenario again.
finished: The practice is over. You can go on asking, /save it or /quit.

verdicts: {sound: In line with the playbook., partly: Partly in line with the playbook., unsound: Not in line with the playbook.}
grounds:
  first: This action was due, and it was the first.
  first_but_unsure: This action was the first one due, but confidence in the data was low, so it needed checking first.
  due_later: This action was due, but {first} comes before it.
  other_campaign: A campaign was due, but of another type, which follows the window where the hotel loses most.
  not_due: This action was not due. The first one was {first}.
  nothing_due: This action was not due, and neither was any other.
  platforms_cause: The main cause of the price gap is the platform's to fix, and that comes first.
  platforms_cause_too: The main cause of the price gap is the platform's to fix, but the first action was {first}.
  unsure: Confidence in the data was low, so better data comes before any change.
  unsure_needs_data: Confidence in the data was low, and what resolves that is getting the missing data.
  action_was_due: The data was enough to act on, and the first action was {first}.
  no_cause: The data shows a symptom but no cause, which calls for looking further.
  market: No action was due and the falling market is the likeliest cause, so it was enough to wait and watch.
  no_alert: There was no alert, so it was enough to wait and watch.
debrief:
  headings:
    decision: "Debrief: your decision"
    playbook: What the playbook calls for on the latest data, in order
    caveats: How far to trust it
    specialists: Whom you consulted
    event: What the event changed
    lesson: The lesson
  said: "{title}. Your reason: “{reason}”"
  rule: "Its rule: {rule}"
  no_action: none
  nothing_due: No action is due.
  confidence: "Confidence: {level}."
  heard: "{title}: consulted."
  heard_early: "{title}: consulted only before the event, which changed their diagnosis."
  missed: "{title}: not consulted. You would have heard about {alerts}."
  missed_nothing: "{title}: not consulted; there was no alert in that area."
  first_moved: "The first action changed. Before: {before}. After: {after}."
  first_stayed: "The first action stayed the same: {after}."
  new: "New alerts: {alerts}."
  cleared: "Alerts that cleared: {alerts}."
  confidence_moved: Confidence went from {before} to {after}.
  early: "Before the event you chose “{title}”. On the data you had then: {judged}"
  ungraded: The rules judge the option, not your reason. Compare it with the evidence above.
