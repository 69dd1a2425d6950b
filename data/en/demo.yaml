# What `hotel-bot demo` says. Its terminal and channel descriptions use this file;
# the example questions come in the language of each channel's hotel.
ready: |-
  The demo is running at {url}
  It uses a temporary database and no Slack account. Press Ctrl-C to stop it.
port_taken: Port {port} is not available. Choose another with --port.
calendar:
  invented: Hotels and figures are invented. Mark a lever as done, and the next weeks are made to improve.
  own_export: This is your own export. The demo invents no past or future for real hotels, so time stands still.
about:
  bound: Shared with {hotel}.
  unbound: Shared. As Admin, link it to a hotel with /hotel.
  internal: Staff only, so /hotel links it without asking to confirm.
  dm: Staff can ask here about any hotel that they hold.
  manager: A hotelier who asks for their account manager reaches you here.
digest_on: digest {day}
alerts_on: alerts on
opening: Why are my bookings falling?
questions:
  - How is my hotel doing?
  - How have my nights moved over the weeks?
  - What changed?
  - I can't cut prices and have no budget. What can I do?
  - decisions
follow_ups:
  - And what about my price?
  - What should I do first?
about_hotel: How is {hotel} doing?
