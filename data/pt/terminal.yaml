samples: O banco de dados está vazio, então estes são os hotéis fictícios de exemplo. Carregue os seus com `assistant-hotel import ARQUIVO`.
one_mode: --list e --batch só funcionam sozinhos. Tire a outra opção (--ask, --context, --list ou --batch).
no_such_hotel: "{reply}"
context_needs_hotel: A ficha de dados é de um hotel. Escolha-o com --hotel, ou com /hotel na conversa.
no_hotels: Nenhum hotel corresponde a isso.
more_hotels: Mostrando {shown} de {total}. Acrescente parte de um nome ou um destino para filtrar.
caveat: "Atenção: {caveat}"
severity: {high: Prioridade alta, medium: Prioridade média, low: Prioridade baixa}

chat:
  commands: {hotel: [hotel], hotels: [hotéis], context: [contexto], help: [ajuda], quit: [sair]}
  welcome: Pergunte sobre as reservas, os preços ou o anúncio de um hotel. /ajuda lista os comandos; /sair encerra.
  help: |-
    Pergunte com as suas palavras, como "por que as reservas caíram?", dizendo o hotel na primeira vez.
      /hotel NOME_OU_ID   fala só deste hotel, em uma nova conversa
      /hoteis [FILTRO]    lista os hotéis
      /contexto           mostra os dados por trás das respostas
      /ajuda              mostra isto
      /sair               encerra
  unknown_command: Esse comando não existe. /ajuda lista todos.
  no_hotel: Nenhum hotel foi escolhido. Digite /hotel e o nome ou o id; /hoteis lista todos.
  current: "Hotel: {name} ({id})"

batch:
  too_long: A linha passa de {megabytes} MB. Envie menos histórico.
  not_utf8: A linha não é texto UTF-8. Salve a entrada como UTF-8.
  not_json: 'A linha não é um objeto JSON. Escreva um por linha, como {{"question": "Como está meu hotel?"}}.'
  wrong:
    question: A linha precisa de "question", como texto.
    hotel_id: '"hotel_id" deve ser um texto ou um número.'
    history: '"history" deve ser uma lista de objetos, cada um com "role" (user ou assistant) e um texto em "content".'
    language: '"language" deve ser pt, es ou en.'
    audience: '"audience" deve ser hotel ou staff.'
    topic: '"topic" deve ser o tema de uma das sugestões de uma resposta.'

access:
  granted: "{user} agora pode ver: {targets}"
  revoked: "Revogado de {user}: {targets}"
  held_nothing: "{user} não tinha acessos."
  still_admin: "{user} está em ASSISTANT_HOTEL_ADMINS e, por isso, continua vendo todos os hotéis."
  no_grants: Não há acessos concedidos. Conceda um com `assistant-hotel access grant USUÁRIO HOTÉIS`.
  no_entries: O registro de auditoria está vazio.
  not_a_member_id: “{user}” não é um id de membro do Slack, como U012AB3CD. Copie-o no menu do perfil da pessoa.

model:
  none: "Não há credencial de modelo, então as respostas são calculadas. Defina ANTHROPIC_API_KEY para que sejam narradas."
  writing: "Escrevendo e conferindo a resposta…"
  nothing_to_ping: "Não há modelo para testar. Defina ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN ou ASSISTANT_HOTEL_TOKEN_PATH."
  answered: "{model} respondeu em {seconds} s."
  misconfigured: "A configuração do modelo está errada ({cause})."
  unavailable: "O modelo não respondeu ({cause}). Tente de novo mais tarde."
