facts:
  rn_cy:
    one: el hostal vendió 1 noche de cama en lo que va del año
    other: "el hostal vendió {value} noches de cama en lo que va del año"
  rn_ly:
    one: el hostal vendió 1 noche de cama en el mismo período del año pasado
    other: "el hostal vendió {value} noches de cama en el mismo período del año pasado"
  rn_yoy_pct:
    up: "las camas vendidas subieron {value} en lo que va del año"
    down: "las camas vendidas cayeron {value} en lo que va del año"
    zero: las camas vendidas en lo que va del año están igual que el año pasado
