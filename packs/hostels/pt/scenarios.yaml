noisy-dorm:
  title: "Um dormitório barulhento"
  briefing: "Este hostel perdeu terreno. {rn_yoy_pct}. A gerência quer baixar o preço de todas as camas."
  event: "Chegam as avaliações da alta temporada. {rate_score}."
  lesson: "Veja o que os hóspedes dizem antes de mexer no preço. Uma cama mais barata não fica mais silenciosa."
