concepts:
  nights: !add [camas, leitos, camas vendidas]
