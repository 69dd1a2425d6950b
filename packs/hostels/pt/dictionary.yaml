entries:
  rn_cy:
    label: camas vendidas no ano
    meaning: Quantas noites de cama o hostel vendeu pela plataforma neste ano.
    how_to_read: Duas camas por três noites contam como seis.
    synonyms: !add [camas vendidas, leitos vendidos]
  rn_ly:
    label: camas vendidas no ano passado
