each:
  quiet_hours:
    title: Definir horário de silêncio nos dormitórios
    action: Afixe o horário de silêncio em cada dormitório e avise no check-in.
    keywords: avaliações nota barulho dormitório sono
