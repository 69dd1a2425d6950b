samples: La base de datos está vacía, así que estos son los hoteles ficticios de ejemplo. Carga los tuyos con `assistant-hotel import ARCHIVO`.
one_mode: --list y --batch solo funcionan por separado. Quita la otra opción (--ask, --context, --list o --batch).
no_such_hotel: "{reply}"
context_needs_hotel: La ficha de datos es de un hotel. Elígelo con --hotel, o con /hotel en la conversación.
no_hotels: Ningún hotel coincide con eso.
more_hotels: Se muestran {shown} de {total}. Agrega parte de un nombre o un destino para filtrar.
caveat: "Ojo: {caveat}"
severity: {high: Prioridad alta, medium: Prioridad media, low: Prioridad baja}

chat:
  commands: {hotel: [hotel], hotels: [hoteles], context: [contexto], help: [ayuda], quit: [salir]}
  welcome: Pregunta por las reservas, los precios o la ficha de un hotel. /ayuda muestra los comandos; /salir termina.
  help: |-
    Pregunta con tus palabras, como "¿por qué bajaron las reservas?", y nombra el hotel la primera vez.
      /hotel NOMBRE_O_ID  habla solo de este hotel, en una conversación nueva
      /hoteles [FILTRO]   muestra los hoteles
      /contexto           muestra los datos detrás de las respuestas
      /ayuda              muestra esto
      /salir              termina
  unknown_command: Ese comando no existe. /ayuda los muestra todos.
  no_hotel: Aún no elegiste un hotel. Escribe /hotel y su nombre o id; /hoteles los muestra todos.
  current: "Hotel: {name} ({id})"

batch:
  too_long: La línea supera los {megabytes} MB. Envía menos historial.
  not_utf8: La línea no es texto UTF-8. Guarda la entrada como UTF-8.
  not_json: 'La línea no es un objeto JSON. Escribe uno por línea, como {{"question": "¿Cómo va mi hotel?"}}.'
  wrong:
    question: La línea necesita "question", como texto.
    hotel_id: '"hotel_id" debe ser un texto o un número.'
    history: '"history" debe ser una lista de objetos, cada uno con "role" (user o assistant) y un texto en "content".'
    language: '"language" debe ser pt, es o en.'
    audience: '"audience" debe ser hotel o staff.'
    topic: '"topic" debe ser el tema de una de las sugerencias de una respuesta.'

access:
  granted: "{user} ahora puede ver: {targets}"
  revoked: "Revocado a {user}: {targets}"
  held_nothing: "{user} no tenía accesos."
  still_admin: "{user} está en ASSISTANT_HOTEL_ADMINS, así que sigue viendo todos los hoteles."
  no_grants: No hay accesos otorgados. Otorga uno con `assistant-hotel access grant USUARIO HOTELES`.
  no_entries: El registro de auditoría está vacío.
  not_a_member_id: “{user}” no es un id de miembro de Slack, como U012AB3CD. Cópialo desde el menú del perfil de la persona.

model:
  none: "No hay credencial de modelo, así que las respuestas son calculadas. Define ANTHROPIC_API_KEY para que sean narradas."
  writing: "Redactando y verificando la respuesta…"
  nothing_to_ping: "No hay modelo que probar. Define ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN o ASSISTANT_HOTEL_TOKEN_PATH."
  answered: "{model} respondió en {seconds} s."
  misconfigured: "La configuración del modelo es incorrecta ({cause})."
  unavailable: "El modelo no respondió ({cause}). Inténtalo más tarde."
