# The example questions of `hotel-bot demo`.
digest_on: boletim {day}
alerts_on: alertas ligar
opening: Por que minhas reservas estão caindo?
questions:
  - Como evoluíram minhas diárias?
  - O que mudou?
  - Não posso baixar preço e não tenho verba. O que faço?
  - especialista preços, estou caro?
  - reunião
  - decisões
follow_ups:
  - E o meu preço?
  - O que devo fazer primeiro?
