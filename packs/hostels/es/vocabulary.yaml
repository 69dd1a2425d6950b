concepts:
  nights: !add [camas, literas, camas vendidas]
