uncertain-diagnosis:
  title: Un diagnóstico incierto
  briefing: |-
    Acabas de recibir esta pequeña posada. {rn_yoy_pct}, y parte de sus datos nunca llegó.
    El hotelero escribe: “Solo dime qué cambiar. Si es el precio, lo bajo hoy.”
  event: |-
    Llegan los datos que faltaban, y la comparación con los competidores se rehace por estrellas y reseñas. {appearances_pct}. {delta_precio_compset_pct}.
    El hotelero escribe: “Ya tengo listas las tarifas nuevas. ¿Las cargo?”
  lesson: Una verificación sin datos no es una verificación superada. Con confianza baja, averigua qué falta antes de que el hotel ceda margen, porque la única alerta a la vista puede no ser la causa.
price-objection:
  title: Una objeción de precio
  briefing: |-
    Hoy es tu llamada trimestral con este hotel. {rn_yoy_pct}, y el destino está creciendo.
    El hotelero escribe: “La ciudad está llena y ustedes me mandan cada vez menos. ¿Qué está pasando?”
  event: |-
    El hotelero objeta: “Cargo la misma tarifa en todos los sitios. No voy a pagar por una diferencia que no creé.”
    Pides que se vuelvan a medir las comparaciones perdidas. {root_cause}. {profundidad_total_bkg_35d}.
  lesson: Una objeción puede ser información. Revisa de quién es la causa antes de pedir un descuento y, si es de la plataforma, resuélvela dentro de la plataforma. Describe la diferencia y ofrece opciones; nunca exijas paridad.
falling-market:
  title: Un mercado en caída
  briefing: |-
    Esta hostería siempre vendió bien, y la temporada empezó mal. {rn_yoy_pct}. {rn_90d_vs_ly}.
    El hotelero escribe: “Nunca estuvimos tan vacíos. ¿Qué estamos haciendo mal?”
  event: |-
    Llega una nueva semana de datos. {searchers}. {dest_growth_pct}.
    El hotelero insiste: “El vecino derrumbó sus tarifas. Quiero bajar todas las mías, hoy.”
  lesson: Compara el hotel con su destino antes de buscar un error. Cuando todos caen y no corresponde ninguna acción, bajar el precio cede margen sin respaldo en los datos. Explícalo y acuerda una fecha para volver a mirar.
