# The example questions of `hotel-bot demo`.
opening: ¿Por qué están bajando mis reservas?
questions:
  - ¿Cómo va mi hotel?
  - ¿Estoy más caro que en Booking?
  - ¿Qué hago primero?
follow_ups:
  - ¿Y mi precio?
  - ¿Qué hago primero?
