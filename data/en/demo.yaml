# What `hotel-bot demo` says. Its terminal and channel descriptions use this file;
# the example questions come in the language of each channel's hotel.
ready: |-
  The demo is running at {url}
  It uses a temporary database and no Slack account. Press Ctrl-C to stop it.
port_taken: Port {port} is not available. Choose another with --port.
about:
  bound: Shared with {hotel}.
  unbound: Shared. As Admin, link it to a hotel with /hotel.
  internal: Staff only, so /hotel links it without asking to confirm.
  dm: Staff can ask here about any hotel that they hold.
opening: Why are my bookings falling?
questions:
  - How is my hotel doing?
  - Am I dearer than on Booking?
  - What should I do first?
follow_ups:
  - And what about my price?
  - What should I do first?
about_hotel: How is {hotel} doing?
