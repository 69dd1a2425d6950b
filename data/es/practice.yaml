mark: "[PRÁCTICA · hotel ficticio]"
list:
  title: "Escenarios:"
  how: Empieza uno con `assistant-hotel practice NÚMERO`.
unknown: "Ese escenario de práctica no existe. Las opciones son: {known}."
gone: El paquete ya no tiene el escenario de práctica “{scenario}”, así que esta práctica no se puede retomar.
not_practice: Eso es una conversación, no una práctica. Retómala con `assistant-hotel --resume NOMBRE`.
one_start: Una práctica empieza por un escenario o por --resume. Indica solo uno.
one_hotel: Una práctica solo tiene su propio hotel ficticio. /contexto muestra sus datos.
briefing: |-
  {title}: {hotel}
  {text}

  Tú llevas esta cuenta. Averigua qué está pasando y decide qué hacer primero.
help: |-
  Pregunta con tus palabras, como "¿cuál es el principal problema?".
    /persona [NOMBRE]   muestra los especialistas, o habla con uno
    /reunion [TEMA]     escucha a los especialistas juntos
    /decision           muestra las opciones; con una y tu motivo, da el balance
    /contexto           muestra los datos detrás de las respuestas
    /historial          muestra la práctica hasta aquí
    /guardar [NOMBRE]   la guarda, para retomarla después
    /salir              termina
event: |-
  Hay una novedad.
  {text}
  Las respuestas usan ahora los datos más recientes. Pregunta de nuevo, si quieres, y registra tu /decision.
early: "Anotado por ahora: “{title}”. Antes de que actúes, llega una noticia."
options:
  title: "¿Qué harás primero?"
  how: "Indica el número o el nombre, y tu motivo: /decision NÚMERO porque …"
holds:
  wait: {title: Esperar y volver a mirar, names: [esperar]}
  gather_data: {title: Reunir más datos, names: [reunir datos, buscar datos, buscar más datos, pedir datos, recopilar datos]}
  escalate: {title: Escalar dentro de la plataforma, names: [escalar]}
# What learners call a lever, besides its title.
lever_names:
  adjust_rate: [bajar el precio, bajar precios, bajar la tarifa, bajar tarifas, reducir el precio, reducir la tarifa, ajustar la tarifa]
  review_with_account_manager: [revisar con el ejecutivo de cuenta]
  sponsored_listings: [anuncios, anunciar, patrocinados]
which: No identifiqué la opción, así que no registré nada. /decision las muestra con sus números.
needs_reason: "Escribe tu motivo después de la opción: /decision NÚMERO porque …"
only_actions: En la práctica, elige qué harás primero, no qué pospondrías o descartarías. /decision muestra las opciones.
over: Esta práctica ya tiene su decisión; /historial muestra el balance. Para probar otro camino, empieza el escenario de nuevo.
finished: La práctica terminó. Puedes seguir preguntando, /guardar o /salir.

verdicts: {sound: De acuerdo con el manual., partly: En parte de acuerdo con el manual., unsound: Fuera del manual.}
grounds:
  first: Esa acción correspondía, y era la primera.
  first_but_unsure: Esa era la primera acción que correspondía, pero la confianza en los datos era baja, así que convenía comprobar antes.
  due_later: Esa acción correspondía, pero {first} va antes.
  other_campaign: Correspondía una campaña, pero de otro tipo, que sigue la ventana en que el hotel más pierde.
  not_due: Esa acción no correspondía. La primera era {first}.
  nothing_due: Esa acción no correspondía, ni ninguna otra.
  platforms_cause: La causa principal de la diferencia de precio le toca corregirla a la plataforma, y eso va primero.
  platforms_cause_too: La causa principal de la diferencia de precio le toca corregirla a la plataforma, pero la primera acción era {first}.
  unsure: La confianza en los datos era baja, así que mejores datos van antes que cualquier cambio.
  unsure_needs_data: La confianza en los datos era baja, y eso se resuelve consiguiendo los datos que faltan.
  action_was_due: Los datos bastaban para actuar, y la primera acción era {first}.
  no_cause: Los datos muestran un síntoma pero no la causa, y eso pide investigar más.
  market: No correspondía ninguna acción y la caída del mercado es la causa más probable, así que bastaba con esperar y observar.
  no_alert: No había alertas, así que bastaba con esperar y observar.
debrief:
  headings:
    decision: "Balance: tu decisión"
    playbook: Qué indica el manual con los datos más recientes, en orden
    caveats: Hasta dónde confiar
    specialists: A quién consultaste
    event: Qué cambió la novedad
    lesson: La lección
  said: "{title}. Tu motivo: “{reason}”"
  rule: "Su regla: {rule}"
  no_action: ninguna
  nothing_due: No corresponde ninguna acción.
  confidence: "Confianza: {level}."
  heard: "{title}: hiciste la consulta."
  heard_early: "{title}: solo consultaste antes de la novedad, que cambió el diagnóstico de esa área."
  missed: "{title}: no consultaste. Te habría hablado de {alerts}."
  missed_nothing: "{title}: no consultaste; no había alertas en esa área."
  first_moved: "La primera acción cambió. Antes: {before}. Después: {after}."
  first_stayed: "La primera acción siguió igual: {after}."
  new: "Alertas nuevas: {alerts}."
  cleared: "Alertas que se resolvieron: {alerts}."
  confidence_moved: La confianza pasó de {before} a {after}.
  early: "Antes de la novedad elegiste “{title}”. Con los datos de ese momento: {judged}"
  ungraded: Las reglas juzgan la opción, no tu motivo. Compáralo con la evidencia de arriba.
