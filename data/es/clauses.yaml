# See data/en/clauses.yaml for how this file works.
units:
  count: "{digits}"
  number: "{digits}"
  ratio: "{digits}"
  price: "{digits}"
  dollars: "US$ {digits}"
  percent: "{digits}%"
  change: "{digits}%"
  share: "{digits}%"
empty: "no hay dato de {label}"
months: "de {first} a {last}"
windows:
  "000-007": hasta 7 días
  "008-020": 8 a 20 días
  "021-045": 21 a 45 días
  "046-090": 46 a 90 días
  "091-inf": más de 90 días
root_causes:
  supplier_rate: tarifa de proveedor
  competitor_strategy: estrategia de competidor
  base_rate: diferencia en la tarifa base
  roompack: diferencia de roompack
  inventory: diferencia de inventario
  discount: diferencia en el porcentaje de descuento
  promotion: promoción faltante
facts:
  as_of: "los datos son del {value}"
  hotel_id: "el código del hotel es {value}"
  hotel_name: "el hotel es {value}"
  country_code: "el país del hotel es {value}"
  destiny_code: "el código del destino es {value}"
  destiny: "el destino es {value}"

  searchers:
    zero: el hotel no apareció en ninguna búsqueda en la última medición
    one: el hotel apareció en 1 búsqueda en la última medición
    other: "el hotel apareció en {value} búsquedas en la última medición"
  detailers:
    one: la ficha recibió 1 visita en la última medición
    other: "la ficha recibió {value} visitas en la última medición"
  cvr_search_success: "el {value} de las búsquedas termina en una visita a la ficha"
  cvr_detail_success: "el {value} de las visitas a la ficha termina en reserva"
  cvr_total: "el {value} de las búsquedas termina en reserva"

  gb_cy: "las ventas brutas por la plataforma suman {value} en lo que va del año"
  gb_ly: "las ventas brutas por la plataforma fueron de {value} en el mismo período del año pasado"
  bk_cy:
    one: el hotel lleva 1 reserva en el año
    other: "el hotel lleva {value} reservas en el año"
  bk_ly:
    one: el hotel tuvo 1 reserva en el mismo período del año pasado
    other: "el hotel tuvo {value} reservas en el mismo período del año pasado"
  rn_cy:
    one: el hotel vendió 1 noche en lo que va del año
    other: "el hotel vendió {value} noches en lo que va del año"
  rn_ly:
    one: el hotel vendió 1 noche en el mismo período del año pasado
    other: "el hotel vendió {value} noches en el mismo período del año pasado"
  gb_yoy_pct:
    up: "las ventas brutas subieron {value} en lo que va del año"
    down: "las ventas brutas cayeron {value} en lo que va del año"
    zero: las ventas brutas en lo que va del año están igual que el año pasado
  bk_yoy_pct:
    up: "las reservas subieron {value} en lo que va del año"
    down: "las reservas cayeron {value} en lo que va del año"
    zero: las reservas en lo que va del año están igual que el año pasado
  rn_yoy_pct:
    up: "las noches vendidas subieron {value} en lo que va del año"
    down: "las noches vendidas cayeron {value} en lo que va del año"
    zero: las noches vendidas en lo que va del año están igual que el año pasado
  gb_35d: "las ventas brutas por la plataforma suman {value} en los últimos 35 días"
  bk_35d:
    one: el hotel tuvo 1 reserva en los últimos 35 días
    other: "el hotel tuvo {value} reservas en los últimos 35 días"
  rn_35d:
    one: el hotel vendió 1 noche en los últimos 35 días
    other: "el hotel vendió {value} noches en los últimos 35 días"
  hotel_growth_pct:
    up: "el ritmo de ventas del hotel en los últimos 35 días estuvo {value} por encima del resto del año"
    down: "el ritmo de ventas del hotel en los últimos 35 días estuvo {value} por debajo del resto del año"
    zero: el ritmo de ventas del hotel en los últimos 35 días fue igual al del resto del año
  dest_growth_pct:
    up: "el ritmo de ventas del destino en los últimos 35 días estuvo {value} por encima del resto del año"
    down: "el ritmo de ventas del destino en los últimos 35 días estuvo {value} por debajo del resto del año"
    zero: el ritmo de ventas del destino en los últimos 35 días fue igual al del resto del año
  rn_90d_cy:
    one: hay 1 noche reservada para los próximos 90 días
    other: "hay {value} noches reservadas para los próximos 90 días"
  rn_90d_ly:
    one: el año pasado hubo 1 noche en las fechas de los próximos 90 días
    other: "el año pasado hubo {value} noches en las fechas de los próximos 90 días"
  rn_90d_vs_ly:
    up: "las noches reservadas para los próximos 90 días están {value} por encima del año pasado"
    down: "las noches reservadas para los próximos 90 días están {value} por debajo del año pasado"
    zero: las noches reservadas para los próximos 90 días están igual que el año pasado
  perf_rn_90d_cy: "en la fuente usada solo para comparar con competidores, las noches del hotel para los próximos 90 días suman {value}"
  perf_compset_rn_90d_cy: "en la fuente usada solo para esa comparación, el promedio de noches de los competidores directos para los próximos 90 días es {value}"
  flag_rn_below_compset:
    raised: el reporte de la plataforma marca las noches por debajo de los competidores
    clear: el reporte de la plataforma no marca las noches por debajo de los competidores

  total_lose_logueado_pct_35d:
    other: "el precio en la plataforma fue más alto que en Booking en el {value} de las comparaciones de los últimos 35 días"
    empty: no hay dato de comparación de precio con Booking
  profundidad_total_bkg_35d: "cuando pierde frente a Booking, el precio es en promedio {value} más alto"
  worst_ap_bkg_35d:
    other: "el hotel pierde más frente a Booking en las compras con {value} de anticipación"
    empty: no hay dato de la ventana en la que el hotel pierde frente a Booking
  profundidad_worst_ap_bkg_35d: "en la ventana en la que más pierde frente a Booking, el precio es {value} más alto cuando pierde"
  worst_ap_compset:
    other: "el hotel pierde más frente a los competidores directos en las compras con {value} de anticipación"
    empty: no hay dato de la ventana en la que el hotel pierde frente a los competidores directos
  profundidad_worst_ap_compset: "en la ventana en la que más pierde frente a los competidores directos, el precio es {value} más alto cuando pierde"
  profundidad_total_compset: "cuando pierde frente a los competidores directos, el precio es en promedio {value} más alto"
  delta_precio_compset_pct:
    up: "el precio está {value} por encima de los competidores directos"
    down: "el precio está {value} por debajo de los competidores directos"
    zero: el precio es igual al de los competidores directos
  target_asp: "el precio promedio por noche que se ve en las búsquedas es {value} (sin moneda indicada)"
  compset_asp_avg: "el precio promedio por noche de los competidores directos es {value} (sin moneda indicada)"
  avg_genius_discount_pct:
    other: "el descuento Genius en Booking es de {value}"
    empty: no hay descuento Genius registrado
  descuento_opaco_pct:
    other: "el descuento de la tarifa opaca es de {value}"
    empty: no hay descuento de tarifa opaca registrado
  descuento_package_pct:
    other: "el descuento de paquete es de {value}"
    empty: no hay descuento de paquete registrado
  descuento_advanced_purchase_pct:
    other: "el descuento de compra anticipada es de {value}"
    empty: no hay descuento de compra anticipada registrado
  appearances_pct: "el hotel tiene oferta disponible en el {value} de las búsquedas"
  lose_rate_on_compete_pct: "la oferta del hotel pierde frente a otro proveedor en el {value} de las búsquedas en que aparece"
  adjustment_pct_avg: "una rebaja promedio de {value} habría ganado las búsquedas perdidas frente a otros proveedores"
  flag_precio_bkg:
    raised: el reporte de la plataforma marca un problema de precio frente a Booking
    clear: el reporte de la plataforma no marca un problema de precio frente a Booking
  flag_precio_compset:
    raised: el reporte de la plataforma marca un problema de precio frente a los competidores
    clear: el reporte de la plataforma no marca un problema de precio frente a los competidores
  flag_opaco:
    raised: el reporte de la plataforma marca el descuento opaco como bajo
    clear: el reporte de la plataforma no marca el descuento opaco como bajo
  flag_package:
    raised: el reporte de la plataforma marca el descuento de paquete como bajo
    clear: el reporte de la plataforma no marca el descuento de paquete como bajo
  flag_genius_mayor_opaco:
    raised: el reporte de la plataforma marca el Genius como mayor que el descuento opaco
    clear: el reporte de la plataforma no marca el Genius como mayor que el descuento opaco
  root_cause:
    other: "las pérdidas por precio se atribuyen a {value}"
    empty: no hay causa registrada para las pérdidas por precio
  quality_adjustment_level:
    one: la comparación de precio con los competidores toma en cuenta estrellas y reseñas
    two: la comparación de precio con los competidores toma en cuenta solo las estrellas
    three: la comparación de precio con los competidores no tiene ajuste de calidad
    other: "el nivel del ajuste de calidad es {value}"

  content_score: "la ficha está completa al {value}"
  rate_score: "el puntaje de los huéspedes es {value} de 10"
  star_rating:
    one: el hotel tiene 1 estrella
    other: "el hotel tiene {value} estrellas"
  reviews_count:
    one: el hotel tiene 1 reseña
    other: "el hotel tiene {value} reseñas"
  cancel_rate_pct: "se canceló el {value} de las reservas hechas {period}"

  compset_position:
    below: las noches del hotel para los próximos 90 días están por debajo del promedio de los competidores directos
    in_line: las noches del hotel para los próximos 90 días están en línea con el promedio de los competidores directos
    above: las noches del hotel para los próximos 90 días están por encima del promedio de los competidores directos
    empty: no hay dato para comparar las noches con las de competidores directos
  volume_effect:
    up: "la cantidad de noches sumó {value} a las ventas del año"
    down: "la cantidad de noches restó {value} a las ventas del año"
    zero: la cantidad de noches no cambió las ventas del año
    empty: no hay dato para medir el efecto del volumen en las ventas
  value_effect:
    up: "el valor por noche sumó {value} a las ventas del año"
    down: "el valor por noche restó {value} a las ventas del año"
    zero: el valor por noche no cambió las ventas del año
    empty: no hay dato para medir el efecto del valor por noche en las ventas
  value_per_night:
    other: "cada noche vendida en el año valió en promedio {value}"
    empty: no hay dato de valor por noche vendida
  value_per_night_change:
    up: "el valor por noche vendida subió {value} en lo que va del año"
    down: "el valor por noche vendida cayó {value} en lo que va del año"
    zero: el valor por noche vendida está igual que el año pasado
    empty: no hay dato para comparar el valor por noche con el del año pasado
  pace_gap:
    other: "la brecha con el ritmo del destino equivale a {value} en 35 días"
    zero: el hotel no va por detrás del ritmo del destino en los últimos 35 días
    empty: no hay datos suficientes para medir la brecha con el ritmo del destino
  nights_per_booking:
    one: cada reserva del año tiene en promedio 1 noche
    other: "cada reserva del año tiene en promedio {value} noches"
    empty: no hay dato de noches por reserva
  dollars_per_booking:
    other: "cada reserva del año vale en promedio {value}"
    empty: no hay dato de valor por reserva

  min_searchers: "el mínimo de referencia es de {value} búsquedas"
  min_page_conversion: "el mínimo de referencia para la conversión de la ficha es {value}"
  min_visits: "la conversión solo se evalúa a partir de {value} visitas"
  min_nights_change: "la alerta de noches se activa con una variación anual por debajo de {value}"
  min_forward_change: "la alerta de los próximos 90 días se activa con una variación por debajo de {value}"
  min_compset_ratio: "la alerta frente a los competidores se activa por debajo del {value} de su promedio de noches"
  max_booking_losses: "el límite de pérdidas frente a Booking es el {value} de las comparaciones"
  max_compset_gap: "el límite de precio es {value} por encima de los competidores"
  min_appearances: "el mínimo de referencia es tener oferta en el {value} de las búsquedas"
  max_supplier_losses: "el límite de pérdidas frente a otros proveedores es {value}"
  min_opaque_discount: "el mínimo de referencia para el descuento opaco es {value}"
  min_package_discount: "el mínimo de referencia para el descuento de paquete es {value}"
  max_genius_lead: "el Genius puede superar al descuento opaco hasta en {value} p.p."
  min_content_score: "el mínimo de referencia para la ficha es {value}"
  min_review_score: "el puntaje mínimo de referencia es {value}"
  max_cancellations: "el límite de cancelaciones es {value}"
  campaign_depth: "se recomienda una campaña a partir de {value} de diferencia de precio"
  min_bookings: "la muestra es pequeña con menos de {value} reservas en 35 días"
  min_reviews: "el puntaje es inestable con menos de {value} reseñas"
  near_limit: "una cifra a no más de {value} del límite cuenta como cercana a él"
  max_data_age: "los datos se consideran antiguos después de {value} días"
  min_peers: "la comparación en el destino requiere al menos otros {value} hoteles"
