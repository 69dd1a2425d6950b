noisy-dorm:
  title: "Un dormitorio ruidoso"
  briefing: "Este hostal perdió terreno. {rn_yoy_pct}. La gerencia quiere bajar el precio de todas las camas."
  event: "Llegan las reseñas de la temporada alta. {rate_score}."
  lesson: "Mira lo que dicen los huéspedes antes de tocar el precio. Una cama más barata no es más silenciosa."
