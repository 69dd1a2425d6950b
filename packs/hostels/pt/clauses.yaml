facts:
  rn_cy:
    one: o hostel vendeu 1 noite de cama no ano
    other: "o hostel vendeu {value} noites de cama no ano"
  rn_ly:
    one: o hostel vendeu 1 noite de cama no mesmo período do ano passado
    other: "o hostel vendeu {value} noites de cama no mesmo período do ano passado"
  rn_yoy_pct:
    up: "as camas vendidas subiram {value} no ano"
    down: "as camas vendidas caíram {value} no ano"
    zero: as camas vendidas estão iguais às do ano passado
