entries:
  rn_cy:
    label: camas vendidas del año
    meaning: Cuántas noches de cama vendió el hostal por la plataforma este año.
    how_to_read: Dos camas por tres noches cuentan como seis.
    synonyms: !add [camas vendidas, plazas vendidas]
  rn_ly:
    label: camas vendidas del año pasado
