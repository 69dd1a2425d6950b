mark: "[TREINO · hotel fictício]"
list:
  title: "Cenários:"
  how: Comece um com `assistant-hotel practice NÚMERO`.
unknown: "Esse cenário de treino não existe. As opções são: {known}."
gone: O pacote não tem mais o cenário de treino “{scenario}”, então não dá para retomar este treino.
not_practice: Isso é uma conversa, não um treino. Retome-a com `assistant-hotel --resume NOME`.
one_start: Um treino começa por um cenário ou por --resume. Informe só um dos dois.
one_hotel: Um treino tem só o seu próprio hotel fictício. /contexto mostra os dados dele.
briefing: |-
  {title}: {hotel}
  {text}

  Você é gerente de conta. Descubra o que está acontecendo e decida o que fazer primeiro.
help: |-
  Pergunte com as suas palavras, como "qual é o principal problema?".
    /persona [NOME]     lista os especialistas, ou fala com um deles
    /reuniao [TEMA]     ouve os especialistas juntos
    /decisao            lista as opções; com uma delas e o seu motivo, mostra o balanço
    /contexto           mostra os dados por trás das respostas
    /historico          mostra o treino até aqui
    /salvar [NOME]      salva, para retomar depois
    /sair               encerra
event: |-
  Há uma novidade.
  {text}
  As respostas agora usam os dados mais recentes. Pergunte de novo, se quiser, e registre a sua /decisao.
early: "Anotado por enquanto: “{title}”. Antes de você agir, chega uma notícia."
options:
  title: "O que você vai fazer primeiro?"
  how: "Informe o número ou o nome, e o seu motivo: /decisao NÚMERO porque …"
holds:
  wait: {title: Esperar e olhar de novo, names: [esperar, aguardar]}
  gather_data: {title: Buscar mais dados, names: [buscar dados, coletar dados, coletar mais dados, pedir dados, levantar dados]}
  escalate: {title: Escalar dentro da plataforma, names: [escalar, escalonar]}
# What learners call a lever, besides its title.
lever_names:
  adjust_rate: [baixar o preço, baixar preço, baixar a tarifa, baixar tarifa, baixar a diária, reduzir o preço, reduzir a tarifa, ajustar a tarifa]
  review_with_account_manager: [revisar com o gerente de conta]
  sponsored_listings: [anúncios, anunciar, patrocinados]
which: Não identifiquei a opção, então não registrei nada. /decisao lista todas, com os números.
needs_reason: "Escreva o seu motivo depois da opção: /decisao NÚMERO porque …"
only_actions: No treino, escolha o que você vai fazer primeiro, não o que adiaria ou descartaria. /decisao lista as opções.
over: Este treino já tem uma decisão; /historico mostra o balanço. Para tentar outro caminho, comece o cenário de novo.
finished: O treino terminou. Você pode continuar perguntando, /salvar ou /sair.

verdicts: {sound: De acordo com o manual., partly: Em parte de acordo com o manual., unsound: Fora do manual.}
grounds:
  first: Essa ação era indicada, e era a primeira.
  first_but_unsure: Essa era a primeira ação indicada, mas a confiança nos dados era baixa, então cabia conferir antes.
  due_later: Essa ação era indicada, mas {first} vem antes.
  other_campaign: Uma campanha era indicada, mas de outro tipo, que segue a janela em que o hotel mais perde.
  not_due: Essa ação não era indicada. A primeira era {first}.
  nothing_due: Essa ação não era indicada, nem nenhuma outra.
  platforms_cause: A principal causa da diferença de preço cabe à plataforma corrigir, e isso vem primeiro.
  platforms_cause_too: A principal causa da diferença de preço cabe à plataforma corrigir, mas a primeira ação era {first}.
  unsure: A confiança nos dados era baixa, então dados melhores vêm antes de qualquer mudança.
  unsure_needs_data: A confiança nos dados era baixa, e o que resolve isso é buscar os dados que faltam.
  action_was_due: Os dados bastavam para agir, e a primeira ação era {first}.
  no_cause: Os dados mostram um sintoma, mas não a causa, o que pede mais investigação.
  market: Nenhuma ação era indicada e a queda do mercado é a causa mais provável, então bastava esperar e acompanhar.
  no_alert: Não havia alerta, então bastava esperar e acompanhar.
debrief:
  headings:
    decision: "Balanço: a sua decisão"
    playbook: O que o manual indica com os dados mais recentes, em ordem
    caveats: Até onde confiar
    specialists: Quem você consultou
    event: O que a novidade mudou
    lesson: A lição
  said: "{title}. O seu motivo: “{reason}”"
  rule: "A regra dela: {rule}"
  no_action: nenhuma
  nothing_due: Nenhuma ação é indicada.
  confidence: "Confiança: {level}."
  heard: "{title}: você consultou."
  heard_early: "{title}: você só consultou antes da novidade, que mudou o diagnóstico dessa área."
  missed: "{title}: você não consultou. Teria ouvido sobre {alerts}."
  missed_nothing: "{title}: você não consultou; não havia alerta nessa área."
  first_moved: "A primeira ação mudou. Antes: {before}. Depois: {after}."
  first_stayed: "A primeira ação continuou a mesma: {after}."
  new: "Alertas novos: {alerts}."
  cleared: "Alertas que saíram: {alerts}."
  confidence_moved: A confiança passou de {before} para {after}.
  early: "Antes da novidade, você escolheu “{title}”. Com os dados daquele momento: {judged}"
  ungraded: As regras julgam a opção, não o seu motivo. Compare-o com as evidências acima.
