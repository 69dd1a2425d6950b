each:
  quiet_hours:
    title: Fijar horas de silencio en los dormitorios
    action: Publica las horas de silencio en cada dormitorio y avísalas en el check-in.
    keywords: reseñas puntaje ruido dormitorio sueño
