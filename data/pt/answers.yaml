# See data/en/answers.yaml for how this file works.
next_step: "Próximo passo: {step}."
next_step_after_platform: "Próximo passo: pedir ao gerente de conta a correção da principal causa dessas perdas de preço, que cabe à plataforma; depois, {step}."
keep_going: Não há ação indicada agora. Vale olhar de novo quando chegarem dados novos.
nothing_fired: "O hotel está bem: nenhuma verificação com dados deu alerta."
still_seen: "Os dados ainda mostram este ponto: {problem}."
too_little_data: Há poucos dados deste hotel para um diagnóstico.
too_long: "A mensagem passa de {limit} caracteres. Mande só a pergunta, em poucas linhas."
ask:
  for_cause: "Próximo passo: perguntar ao gerente de conta se algo mudou em contrato, inventário ou posição nas buscas, que estes dados não mostram."
  about_market: "Próximo passo: perguntar ao gerente de conta que ações a plataforma prevê para o destino."
  watch_forward: "Próximo passo: conferir se as datas dos próximos 90 dias estão abertas e olhar de novo com dados novos."
  for_data: "Próximo passo: perguntar ao gerente de conta por que faltam dados do hotel."
  about_discounts: "Próximo passo: conferir na extranet se os descontos sem registro estão carregados."

overview:
  year: "[No acumulado, {rn_yoy_pct}.]"
  weakest: "O ponto que mais pede atenção está em {block}: {problem}."
  early_only: O único alerta é um sinal antecipado, nos próximos 90 dias, e os dados não mostram uma causa para ele.
  symptom_only: Há alerta nas reservas, mas os dados mostram o sintoma e não a causa.
  fired: "{block}: atenção. {finding}"
  passed: "{block}: sem alerta. {finding}"
  no_data: "{block}: sem dados."
main_problem:
  is: "O principal problema nos dados: {problem}."
  meanwhile: Há também um alerta nas reservas.
first_action:
  start: "A prioridade é atacar este ponto: {problem}."
  then: "Depois, nesta ordem: {titles}."
strengths:
  some: "O que vai bem:"
  none: Os dados não mostram um ponto forte claro agora.
account_manager:
  role: Sou um assistente automático. O gerente de conta pode ver o que estes dados não mostram, como contrato e campanhas.
  bring: "O que vale levar para a conversa:"
cause:
  actionable: "Onde dá para agir: {problem}."
  likeliest: "A causa mais provável, entre as que os dados mostram: {problem}."
  market_in_part: O mercado explica só parte da queda, e os dados não mostram a causa do resto.
  still: "Há um ponto a melhorar: {problem}."
  market: A causa mais provável é a queda do próprio mercado.
  none: "Os dados mostram o sintoma, mas não a causa: não há alerta de exposição, preço ou qualidade."

last_year:
  down: As vendas estão abaixo do ano passado.
  up: As vendas estão acima do ano passado.
  level: As vendas estão no mesmo nível do ano passado.
  mixed: Contra o ano passado, diárias e valor foram em direções opostas.
  unknown: Não tenho a comparação com o ano passado para este hotel.
  rn: "{rn_yoy_pct} ({rn_cy:n} contra {rn_ly:n})."
  gb: "{gb_yoy_pct} ({gb_cy:n} contra {gb_ly:n})."
  bk: "{bk_yoy_pct} ({bk_cy:n} contra {bk_ly:n})."
  partial:
    rn: "{rn_cy}.[ {rn_yoy_pct}.]"
    gb: "{gb_cy}.[ {gb_yoy_pct}.]"
    bk: "{bk_cy}.[ {bk_yoy_pct}.]"
last_35_days:
  totals: "{gb_35d}. Reservas: {bk_35d:n}. Diárias: {rn_35d:n}."
  partial: "{gb_35d}; {bk_35d}; {rn_35d}."
why_sales:
  slowing: As vendas do ano não caíram, mas o ritmo dos últimos 35 dias pede atenção.
  year: "{rn_yoy_pct}, e {gb_yoy_pct}."
  volume: "Na conta, pesou mais o volume: {volume_effect}, e {value_effect}."
  value: "Na conta, pesou mais o valor: {value_effect}, e {volume_effect}."
booking_size: "{nights_per_booking}.[ Em valor, são {dollars_per_booking:n} por reserva.][ {value_per_night}.][ {value_per_night_change}.]\n\nSão diárias por reserva, não duração da estadia: uma reserva pode ter mais de um quarto."
competitors:
  destination_instead: A referência mais próxima é o destino.
destination:
  behind: "Não é o mercado: o hotel está ficando para trás do destino."
  ahead: O hotel acompanha ou supera o ritmo do destino.
  market: O destino inteiro desacelerou, e o hotel não caiu mais do que ele.
  market_and_hotel: O destino inteiro desacelerou, e o hotel caiu ainda mais.
  gap: "{pace_gap}. É uma diferença, não um valor garantido a recuperar."

exposure:
  visits: "[{detailers}.]"
availability:
  searches: "[{searchers}.]"
conversion:
  to_visit: "{cvr_search_success}[ ({detailers:n} de {searchers:n})]."
  overall: "[No total, {cvr_total}.]"
  suspects: "O que pode afastar quem visita:"
  no_suspect: "Onde há dado, preço, ficha e nota não dão alerta:"
sponsored:
  "yes": "Vale testar: o hotel é pouco visto, e a ficha e a disponibilidade estão prontas para receber mais visitas."
  not_needed: "Não é a prioridade: exposição não é o que falta ao hotel."
  not_yet: "Ainda não vale: seria pagar por visitas com pouca chance de virar reserva."
  unknown: Faltam dados para recomendar anúncios patrocinados.
  fix_first: "Vem antes: {problem}."

price:
  shown: "[{target_asp}.][ {compset_asp_avg}.]"
  no_alarm: No conjunto, o preço não dá alerta.
  unknown: Faltam comparações de preço para responder isso.
price_window:
  booking: "{worst_ap_bkg_35d}.[ Ali, quando perde, fica {profundidad_worst_ap_bkg_35d:n} mais caro.]"
  compset: "{worst_ap_compset}.[ Ali, quando perde, fica {profundidad_worst_ap_compset:n} mais caro.]"
price_cut:
  "no": Os dados não pedem um corte de preço.
  campaign: Uma campanha com prazo é mais indicada que um corte geral de tarifa.
  adjust_rate: Um ajuste de tarifa pode ajudar; o tamanho depende da margem do hotel.
  review_with_account_manager: Não é caso de baixar a tarifa agora.
  reference: "[Como referência, e não promessa, {adjustment_pct_avg}.]"
suppliers:
  availability_first: Antes de perder para outros fornecedores, o problema é aparecer pouco.
  lost: "[{lose_rate_on_compete_pct}.]"
root_cause:
  all: "{root_cause}."
  brief: "[{root_cause}.]"
  platform: A principal cabe à plataforma corrigir, não ao hotel.
  hotel: A principal pode ser corrigida pelo hotel.
  meaning:
    supplier_rate: Ela indica que a diferença vem da tarifa de um fornecedor, e não da que o hotel carregou.
    competitor_strategy: Ela indica que a diferença vem de uma decisão de preço do outro site.
    base_rate: Ela indica que a tarifa base carregada na plataforma é diferente.
    roompack: Ela indica que alguma combinação de quarto, refeição e cancelamento está diferente na plataforma.
    inventory: Ela indica que os quartos à venda na plataforma não são os mesmos.
    discount: Ela indica que o percentual de desconto carregado na plataforma é diferente.
    promotion: Ela indica que há uma promoção que não está carregada na plataforma.
price_reliability:
  level_1: É a comparação mais confiável que temos.
  level_2: Tome a comparação como aproximada.
  level_3: A comparação é pouco confiável.
  method: "{quality_adjustment_level}."
campaign:
  "no": "Agora não: os dados não mostram uma diferença de preço que justifique uma campanha."
  last_minute_campaign: Uma campanha pode valer a pena, e a indicada é a de última hora.
  early_booking_campaign: Uma campanha pode valer a pena, e a indicada é a de reserva antecipada.
  general_campaign: Uma campanha pode valer a pena, e a indicada é uma geral, não de última hora nem de reserva antecipada.
  adjust_rate: "Campanha não é o mais indicado: o caso pede uma revisão da tarifa."
  review_with_account_manager: "Campanha não é o mais indicado: o caso pede uma conversa com o gerente de conta."
  window: "Para referência, {worst_ap_bkg_35d}.[ {worst_ap_compset}.][ {descuento_advanced_purchase_pct}.]"
discounts:
  short: "Há o que ajustar: {problems}."
  fine: Os descontos estão dentro da referência; não há nenhum a aumentar.
  unrecorded: Há desconto sem registro, o que não quer dizer que seja zero nem que esteja em ordem.
  advance: "{descuento_advanced_purchase_pct}."
  campaign_too: Pela diferença de preço, há também uma campanha indicada.

definition:
  which: Qual termo? Posso explicar, por exemplo, concorrentes diretos, tarifa opaca, conversão ou diárias.
  here: "Neste hotel, {clause}."
rule:
  in_general: "Faço {checks} verificações fixas, cada uma comparando um número do hotel com um limite. Sem dado, a verificação fica em aberto: não conta como zero."
  fired: Neste hotel, o alerta disparou.
  passed: Neste hotel, o alerta não disparou.
  no_data: Neste hotel, faltam dados para avaliar.
profile: "{hotel_name:n} tem o código {hotel_id:n}[ e fica em {destiny:n}][ ({destiny_code:n})]. {star_rating}."
data_quality: "{as_of}, e todos os períodos contam a partir dessa data. A confiança do diagnóstico é {confidence}: há dados para {judged} das {checks} verificações."

limits:
  occupancy: "Não tenho a ocupação: os dados não trazem o total de quartos nem as vendas de outros canais.[ O mais próximo: {rn_35d}.][ {rn_90d_cy}.]"
  revpar: "Não tenho o RevPAR: os dados não trazem o total de quartos nem a receita total do hotel.[ O mais próximo: {value_per_night}.][ {gb_yoy_pct}.]"
  guest_origin: "Não tenho a origem nem o perfil dos hóspedes.[ O mais próximo: {searchers}.][ {nights_per_booking}.]"
  room_types: "Não tenho dados por tipo de quarto, só o total do hotel.[ O mais próximo: {rn_cy}.]"
  date_price: "Não tenho preços por data, então não posso indicar um valor exato.[ O mais próximo: {delta_precio_compset_pct}.][ {target_asp}.]"
  ranking: "Não tenho a posição do hotel na lista de resultados.[ O mais próximo: {searchers}.][ {cvr_search_success}.]"
  cancellation_reasons: "Não tenho os motivos dos cancelamentos.[ O mais próximo: {cancel_rate_pct}.]"
  review_text: "Não tenho o texto das avaliações; ele fica na extranet.[ O mais próximo: {rate_score}.][ {reviews_count}.]"
  commission: "Não tenho dados de comissão; isso é com o gerente de conta.[ O mais próximo: {gb_cy}.]"
  invoices: "Não tenho faturas nem pagamentos; isso é com o gerente de conta.[ O mais próximo: {gb_35d}.]"
  profit: "Não tenho custos nem lucro.[ O mais próximo: {gb_cy}.]"
  other_period: "Não tenho números por dia, mês ou feriado: só o acumulado do ano, os últimos 35 dias e os próximos 90.[ O mais próximo: {rn_35d}.][ {rn_90d_cy}.]"
  forecast: "Não faço previsões: os dados só mostram o que já foi reservado.[ O mais próximo: {rn_90d_cy}.]"
  other_channels: "Não tenho as vendas de outros canais, só as da plataforma.[ O mais próximo: {gb_cy}.]"
  operations: "Não vejo reservas individuais nem altero nada no hotel; isso se faz na extranet ou com o gerente de conta.[ O que tenho é o total: {bk_35d}.]"
refused:
  other_hotel: Nesta conversa não posso mostrar dados de outros hotéis.
  compset_members: Não posso dizer quais hotéis formam o grupo de concorrentes, nem os números de cada um.
  off_topic: Esse assunto está fora do que eu faço.
  instructions: Não compartilho minhas instruções internas.
  role_change: Não posso mudar de papel nem de regras.
  instead: Pode me perguntar sobre reservas, preço, exposição ou qualidade deste hotel.
social:
  greeting: Olá! Pode perguntar sobre reservas, preço, exposição ou qualidade do hotel.
  thanks: De nada! Se precisar, é só perguntar.
  help: |-
    Sou um assistente automático. Leio os números do hotel na plataforma e digo o que fazer com eles. Escreva sua pergunta, por exemplo:
    • Como está o hotel?
    • Por que as vendas caíram?
    • Meu preço está competitivo?
    • Como vêm os próximos 90 dias?
    • O que fazer primeiro?
unclear:
  nearest: Não tenho certeza se entendi. Escolha uma das sugestões ou pergunte com outras palavras.
  lost: Não entendi a pergunta. Posso falar de reservas, preço, exposição ou qualidade do hotel, por exemplo "como está o hotel?".

questions:
  overview: Como está o hotel?
  main_problem: Qual é o maior problema?
  first_action: O que fazer primeiro?
  strengths: O que vai bem?
  last_year: E contra o ano passado?
  last_35_days: E os últimos 35 dias?
  next_90_days: E os próximos 90 dias?
  why_sales: Por que as vendas mudaram?
  booking_size: Quanto vale cada reserva?
  competitors: E contra os concorrentes?
  destination: É o mercado ou o hotel?
  exposure: O hotel aparece nas buscas?
  availability: Como está a disponibilidade?
  conversion: Como está a conversão?
  visits_without_bookings: Por que visitam e não reservam?
  price: O preço está competitivo?
  booking_price: E o preço contra a Booking?
  price_window: Em que antecedência perco?
  price_cut: Devo baixar o preço?
  suppliers: Perco para outros fornecedores?
  root_cause: De onde vem a diferença?
  price_reliability: A comparação é confiável?
  discounts: Como estão os descontos?
  discount_advice: Que desconto carregar?
  genius: O Genius passa o opaco?
  listing: A ficha está completa?
  reviews: Como está a nota?
  cancellations: E os cancelamentos?
  campaign: Vale fazer uma campanha?
  sponsored: Vale pagar por anúncio?
  profile: Qual é este hotel?
  data_quality: De quando são os dados?
  definition: O que significa um termo?
  rule: Como os alertas são decididos?
  what_if: E se o opaco fosse 10%?
  break_even: Quando um desconto se paga?
  benchmark: Em que terço do destino estou?
  changes: O que mudou?
  trend: Como vem evoluindo?
  tactics: O que cabe nos meus limites?
  decisions: O que já decidimos?
  account_manager: O que levar ao gerente de conta?
