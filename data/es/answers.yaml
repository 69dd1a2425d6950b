# See data/en/answers.yaml for how this file works.
next_step: "Siguiente paso: {step}."
next_step_after_platform: "Siguiente paso: pedir al ejecutivo de cuenta que corrija la causa principal de esas pérdidas por precio, que le toca a la plataforma; después, {step}."
keep_going: Por ahora no hay ninguna acción recomendada. Conviene volver a mirar cuando lleguen datos nuevos.
nothing_fired: "El hotel va bien: ninguna verificación con datos dio alerta."
still_seen: "Los datos aún muestran este punto: {problem}."
too_little_data: Hay muy pocos datos de este hotel para un diagnóstico.
too_long: "El mensaje supera los {limit} caracteres. Envía solo la pregunta, en pocas líneas."
ask:
  for_cause: "Siguiente paso: preguntar al ejecutivo de cuenta si cambió algo en el contrato, el inventario o la posición en las búsquedas, que estos datos no muestran."
  about_market: "Siguiente paso: preguntar al ejecutivo de cuenta qué acciones prevé la plataforma para el destino."
  watch_forward: "Siguiente paso: revisar que las fechas de los próximos 90 días estén abiertas y volver a mirar con datos nuevos."
  for_data: "Siguiente paso: preguntar al ejecutivo de cuenta por qué faltan datos del hotel."
  about_discounts: "Siguiente paso: revisar en la extranet si los descuentos sin registro están cargados."

overview:
  year: "[En el acumulado, {rn_yoy_pct}.]"
  weakest: "Lo que más atención requiere está en {block}: {problem}."
  early_only: La única alerta es una señal temprana, en los próximos 90 días, y los datos no muestran su causa.
  symptom_only: Hay alerta en las reservas, pero los datos muestran el síntoma y no la causa.
  fired: "{block}: atención. {finding}"
  passed: "{block}: sin alerta. {finding}"
  no_data: "{block}: sin datos."
main_problem:
  is: "El principal problema según los datos: {problem}."
  meanwhile: También hay una alerta en las reservas.
first_action:
  start: "Lo primero es atender este punto: {problem}."
  then: "Después, en este orden: {titles}."
strengths:
  some: "Lo que va bien:"
  none: Por ahora los datos no muestran un punto fuerte claro.
account_manager:
  role: Soy un asistente automático. El ejecutivo de cuenta puede ver lo que estos datos no muestran, como el contrato y las campañas.
  bring: "Lo que vale la pena llevar a la conversación:"
cause:
  actionable: "Donde se puede actuar: {problem}."
  likeliest: "La causa más probable, entre las que muestran los datos: {problem}."
  market_in_part: El mercado explica solo parte de la caída, y los datos no muestran la causa del resto.
  still: "Hay un punto por mejorar: {problem}."
  market: La causa más probable es la caída del propio mercado.
  none: "Los datos muestran el síntoma, pero no la causa: no hay alerta de exposición, precio ni calidad."

last_year:
  down: Las ventas están por debajo del año pasado.
  up: Las ventas están por encima del año pasado.
  level: Las ventas están al mismo nivel del año pasado.
  mixed: Frente al año pasado, las noches y el monto vendido se movieron en sentidos opuestos.
  unknown: No tengo la comparación con el año pasado para este hotel.
  rn: "{rn_yoy_pct} ({rn_cy:n} contra {rn_ly:n})."
  gb: "{gb_yoy_pct} ({gb_cy:n} contra {gb_ly:n})."
  bk: "{bk_yoy_pct} ({bk_cy:n} contra {bk_ly:n})."
  partial:
    rn: "{rn_cy}.[ {rn_yoy_pct}.]"
    gb: "{gb_cy}.[ {gb_yoy_pct}.]"
    bk: "{bk_cy}.[ {bk_yoy_pct}.]"
last_35_days:
  totals: "{gb_35d}. Reservas: {bk_35d:n}. Noches: {rn_35d:n}."
  partial: "{gb_35d}; {bk_35d}; {rn_35d}."
why_sales:
  slowing: Las ventas del año no cayeron, pero el ritmo de los últimos 35 días pide atención.
  year: "{rn_yoy_pct}, y {gb_yoy_pct}."
  volume: "Al hacer la cuenta, pesó más el volumen: {volume_effect}, y {value_effect}."
  value: "Al hacer la cuenta, pesó más el valor: {value_effect}, y {volume_effect}."
booking_size: "{nights_per_booking}.[ En dinero, son {dollars_per_booking:n} por reserva.][ {value_per_night}.][ {value_per_night_change}.]\n\nSon noches por reserva, no la duración de la estadía: una reserva puede incluir más de una habitación."
competitors:
  destination_instead: La referencia más cercana es el destino.
destination:
  behind: "No es el mercado: el hotel se está quedando atrás del destino."
  ahead: El hotel iguala o supera el ritmo del destino.
  market: Todo el destino se desaceleró, y el hotel no cayó más que el destino.
  market_and_hotel: Todo el destino se desaceleró, y el hotel cayó todavía más.
  gap: "{pace_gap}. Es una diferencia, no un monto que se vaya a recuperar con seguridad."

exposure:
  visits: "[{detailers}.]"
availability:
  searches: "[{searchers}.]"
conversion:
  to_visit: "{cvr_search_success}[ ({detailers:n} de {searchers:n})]."
  overall: "[En total, {cvr_total}.]"
  suspects: "Lo que puede frenar a quien visita la ficha:"
  no_suspect: "Hasta donde hay datos, el precio, la ficha y el puntaje no dan alerta:"
sponsored:
  "yes": "Vale la pena probar: el hotel se ve poco, y la ficha y la disponibilidad están listas para recibir más visitas."
  not_needed: "No es la prioridad: lo que le falta al hotel no es exposición."
  not_yet: "Todavía no conviene: sería pagar por visitas con pocas probabilidades de terminar en reserva."
  unknown: Faltan datos para recomendar anuncios patrocinados.
  fix_first: "Antes hay que resolver esto: {problem}."

price:
  shown: "[{target_asp}.][ {compset_asp_avg}.]"
  no_alarm: En conjunto, el precio no da alerta.
  unknown: Faltan comparaciones de precio para responder eso.
price_window:
  booking: "{worst_ap_bkg_35d}.[ Ahí, cuando pierde, sale {profundidad_worst_ap_bkg_35d:n} más caro.]"
  compset: "{worst_ap_compset}.[ Ahí, cuando pierde, sale {profundidad_worst_ap_compset:n} más caro.]"
price_cut:
  "no": Los datos no piden bajar el precio.
  campaign: Conviene más una campaña por tiempo limitado que una rebaja general de la tarifa.
  adjust_rate: Un ajuste de tarifa puede ayudar; de cuánto, depende del margen del hotel.
  review_with_account_manager: Por ahora no corresponde bajar la tarifa.
  reference: "[Como referencia, no como promesa, {adjustment_pct_avg}.]"
suppliers:
  availability_first: Antes que perder frente a otros proveedores, el problema es que el hotel aparece poco.
  lost: "[{lose_rate_on_compete_pct}.]"
root_cause:
  all: "{root_cause}."
  brief: "[{root_cause}.]"
  platform: Corregir la causa principal le toca a la plataforma, no al hotel.
  hotel: El hotel puede corregir la causa principal.
  meaning:
    supplier_rate: Significa que la diferencia viene de la tarifa de un proveedor, no de la que cargó el hotel.
    competitor_strategy: Significa que la diferencia viene de una decisión de precio del otro sitio.
    base_rate: Significa que la tarifa base cargada en la plataforma es distinta.
    roompack: Significa que alguna combinación de habitación, comidas y cancelación es distinta en la plataforma.
    inventory: Significa que las habitaciones a la venta en la plataforma no son las mismas.
    discount: Significa que el porcentaje de descuento cargado en la plataforma es distinto.
    promotion: Significa que hay una promoción que no está cargada en la plataforma.
price_reliability:
  level_1: Es la comparación más confiable que tenemos.
  level_2: La comparación es solo aproximada.
  level_3: La comparación es poco confiable.
  method: "{quality_adjustment_level}."
campaign:
  "no": "Por ahora no: los datos no muestran una diferencia de precio que justifique una campaña."
  last_minute_campaign: Una campaña puede valer la pena, y la indicada es la de último minuto.
  early_booking_campaign: Una campaña puede valer la pena, y la indicada es la de compra anticipada.
  general_campaign: Una campaña puede valer la pena, y la indicada es una general, no de último minuto ni de compra anticipada.
  adjust_rate: "Una campaña no es lo más indicado: el caso pide revisar la tarifa."
  review_with_account_manager: "Una campaña no es lo más indicado: el caso pide hablar con el ejecutivo de cuenta."
  window: "Como referencia, {worst_ap_bkg_35d}.[ {worst_ap_compset}.][ {descuento_advanced_purchase_pct}.]"
discounts:
  short: "Hay algo que ajustar: {problems}."
  fine: Los descuentos están dentro de la referencia; no hace falta subir ninguno.
  unrecorded: Hay algún descuento sin registro, lo que no significa que sea cero ni que esté en orden.
  advance: "{descuento_advanced_purchase_pct}."
  campaign_too: Por la diferencia de precio, también se recomienda una campaña.

definition:
  which: ¿Qué término? Puedo explicarte, por ejemplo, competidores directos, tarifa opaca, conversión o noches.
  here: "En este hotel, {clause}."
rule:
  in_general: "Hago {checks} verificaciones fijas, y cada una compara una cifra del hotel con un límite. Si falta el dato, la verificación queda abierta: no cuenta como cero."
  fired: En este hotel, la alerta se activó.
  passed: En este hotel, la alerta no se activó.
  no_data: En este hotel, faltan datos para evaluarlo.
profile: "{hotel_name:n} tiene el código {hotel_id:n}[ y está en {destiny:n}][ ({destiny_code:n})]. {star_rating}."
data_quality: "{as_of}, y todos los períodos se cuentan desde esa fecha. La confianza del diagnóstico es {confidence}: hay datos para {judged} de las {checks} verificaciones."

limits:
  occupancy: "No tengo la ocupación: los datos no traen el total de habitaciones ni las ventas de otros canales.[ Lo más cercano: {rn_35d}.][ {rn_90d_cy}.]"
  revpar: "No tengo el RevPAR: los datos no traen el total de habitaciones ni los ingresos totales del hotel.[ Lo más cercano: {value_per_night}.][ {gb_yoy_pct}.]"
  guest_origin: "No tengo el origen ni el perfil de los huéspedes.[ Lo más cercano: {searchers}.][ {nights_per_booking}.]"
  room_types: "No tengo datos por tipo de habitación, solo el total del hotel.[ Lo más cercano: {rn_cy}.]"
  date_price: "No tengo precios por fecha, así que no puedo sugerir un valor exacto.[ Lo más cercano: {delta_precio_compset_pct}.][ {target_asp}.]"
  ranking: "No tengo la posición del hotel en la lista de resultados.[ Lo más cercano: {searchers}.][ {cvr_search_success}.]"
  cancellation_reasons: "No tengo los motivos de las cancelaciones.[ Lo más cercano: {cancel_rate_pct}.]"
  review_text: "No tengo el texto de las reseñas; lo encuentras en la extranet.[ Lo más cercano: {rate_score}.][ {reviews_count}.]"
  commission: "No tengo datos de comisión; eso se ve con el ejecutivo de cuenta.[ Lo más cercano: {gb_cy}.]"
  invoices: "No tengo facturas ni pagos; eso se ve con el ejecutivo de cuenta.[ Lo más cercano: {gb_35d}.]"
  profit: "No tengo costos ni ganancias.[ Lo más cercano: {gb_cy}.]"
  other_period: "No tengo cifras por día, mes ni feriado: solo el acumulado del año, los últimos 35 días y los próximos 90.[ Lo más cercano: {rn_35d}.][ {rn_90d_cy}.]"
  forecast: "No hago pronósticos: los datos solo muestran lo que ya se reservó.[ Lo más cercano: {rn_90d_cy}.]"
  other_channels: "No tengo las ventas de otros canales, solo las de la plataforma.[ Lo más cercano: {gb_cy}.]"
  operations: "No veo reservas individuales ni hago cambios en el hotel; eso se hace en la extranet o con el ejecutivo de cuenta.[ Lo que tengo es el total: {bk_35d}.]"
refused:
  other_hotel: En esta conversación no puedo mostrar datos de otros hoteles.
  compset_members: No puedo decir qué hoteles forman el grupo de competidores, ni las cifras de cada uno.
  off_topic: Ese tema queda fuera de lo que hago.
  instructions: No comparto mis instrucciones internas.
  role_change: No puedo cambiar de rol ni de reglas.
  instead: Puedes preguntarme por las reservas, el precio, la exposición o la calidad de este hotel.
social:
  greeting: ¡Hola! Pregúntame por las reservas, el precio, la exposición o la calidad del hotel.
  thanks: ¡De nada! Si necesitas algo más, pregúntame.
  help: |-
    Soy un asistente automático. Leo las cifras del hotel en la plataforma y te digo qué hacer con ellas. Escribe tu pregunta, por ejemplo:
    • ¿Cómo va el hotel?
    • ¿Por qué cayeron las ventas?
    • ¿Mi precio es competitivo?
    • ¿Cómo vienen los próximos 90 días?
    • ¿Qué hago primero?
unclear:
  nearest: No sé si entendí bien. Elige una de las sugerencias o pregúntalo con otras palabras.
  lost: No entendí la pregunta. Puedo hablar de las reservas, el precio, la exposición o la calidad del hotel; prueba con "¿cómo va el hotel?".

questions:
  overview: ¿Cómo va el hotel?
  main_problem: ¿Cuál es el mayor problema?
  first_action: ¿Qué hago primero?
  strengths: ¿Qué va bien?
  last_year: ¿Y frente al año pasado?
  last_35_days: ¿Y los últimos 35 días?
  next_90_days: ¿Y los próximos 90 días?
  why_sales: ¿Por qué cambiaron las ventas?
  booking_size: ¿Cuánto vale cada reserva?
  competitors: ¿Y frente a los competidores?
  destination: ¿Es el mercado o el hotel?
  exposure: ¿Aparezco en las búsquedas?
  availability: ¿Cómo está la disponibilidad?
  conversion: ¿Cómo está la conversión?
  visits_without_bookings: ¿Por qué visitan y no reservan?
  price: ¿El precio es competitivo?
  booking_price: ¿Y el precio frente a Booking?
  price_window: ¿Con qué anticipación pierdo?
  price_cut: ¿Debo bajar el precio?
  suppliers: ¿Pierdo ante otros proveedores?
  root_cause: ¿De dónde viene la diferencia?
  price_reliability: ¿La comparación es confiable?
  discounts: ¿Cómo están los descuentos?
  discount_advice: ¿Qué descuento cargo?
  genius: ¿El Genius supera al opaco?
  listing: ¿La ficha está completa?
  reviews: ¿Cómo está el puntaje?
  cancellations: ¿Y las cancelaciones?
  campaign: ¿Conviene hacer una campaña?
  sponsored: ¿Conviene pagar anuncios?
  profile: ¿Qué hotel es este?
  data_quality: ¿De cuándo son los datos?
  definition: ¿Qué significa un término?
  rule: ¿Cómo se deciden las alertas?
  what_if: ¿Y si el opaco fuera 10%?
  break_even: ¿Cuándo se paga un descuento?
  benchmark: ¿En qué tercio del destino estoy?
  changes: ¿Qué cambió?
  trend: ¿Cómo viene evolucionando?
  tactics: ¿Qué cabe en mis límites?
  decisions: ¿Qué decidimos hasta ahora?
  account_manager: ¿Qué llevo al ejecutivo de cuenta?
