improve_reviews:
  action: Lee las reseñas recientes y empieza por lo que más mencionan los huéspedes de los dormitorios, como el ruido, los casilleros o los baños compartidos. Puede mejorar el puntaje.
  step: leer las reseñas recientes y corregir lo que más mencionan los huéspedes de los dormitorios
