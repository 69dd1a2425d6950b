# The example questions of `hotel-bot demo`.
opening: Por que minhas reservas estão caindo?
questions:
  - Como está meu hotel?
  - Estou mais caro que na Booking?
  - O que devo fazer primeiro?
follow_ups:
  - E o meu preço?
  - O que devo fazer primeiro?
