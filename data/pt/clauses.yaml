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
empty: "não há dado sobre {label}"
months: "de {first} a {last}"
windows:
  "000-007": até 7 dias
  "008-020": 8 a 20 dias
  "021-045": 21 a 45 dias
  "046-090": 46 a 90 dias
  "091-inf": mais de 90 dias
root_causes:
  supplier_rate: tarifa de fornecedor
  competitor_strategy: estratégia do concorrente
  base_rate: diferença na tarifa base
  roompack: diferença de roompack
  inventory: diferença de inventário
  discount: diferença no percentual de desconto
  promotion: promoção faltando
facts:
  as_of: "os dados são de {value}"
  hotel_id: "o código do hotel é {value}"
  hotel_name: "o hotel é {value}"
  country_code: "o país do hotel é {value}"
  destiny_code: "o código do destino é {value}"
  destiny: "o destino é {value}"

  searchers:
    zero: o hotel não apareceu em nenhuma busca na última medição
    one: o hotel apareceu em 1 busca na última medição
    other: "o hotel apareceu em {value} buscas na última medição"
  detailers:
    one: a ficha recebeu 1 visita na última medição
    other: "a ficha recebeu {value} visitas na última medição"
  cvr_search_success: "{value} das buscas viram visita à ficha"
  cvr_detail_success: "{value} das visitas à ficha viram reserva"
  cvr_total: "{value} das buscas terminam em reserva"

  gb_cy: "as vendas brutas pela plataforma somam {value} no ano"
  gb_ly: "as vendas brutas pela plataforma foram de {value} no mesmo período do ano passado"
  bk_cy:
    one: o hotel tem 1 reserva no ano
    other: "o hotel tem {value} reservas no ano"
  bk_ly:
    one: o hotel teve 1 reserva no mesmo período do ano passado
    other: "o hotel teve {value} reservas no mesmo período do ano passado"
  rn_cy:
    one: o hotel vendeu 1 diária no ano
    other: "o hotel vendeu {value} diárias no ano"
  rn_ly:
    one: o hotel vendeu 1 diária no mesmo período do ano passado
    other: "o hotel vendeu {value} diárias no mesmo período do ano passado"
  gb_yoy_pct:
    up: "as vendas brutas subiram {value} no ano"
    down: "as vendas brutas caíram {value} no ano"
    zero: as vendas brutas estão iguais às do ano passado
  bk_yoy_pct:
    up: "as reservas subiram {value} no ano"
    down: "as reservas caíram {value} no ano"
    zero: as reservas estão iguais às do ano passado
  rn_yoy_pct:
    up: "as diárias vendidas subiram {value} no ano"
    down: "as diárias vendidas caíram {value} no ano"
    zero: as diárias vendidas estão iguais às do ano passado
  gb_35d: "as vendas brutas pela plataforma somam {value} nos últimos 35 dias"
  bk_35d:
    one: o hotel teve 1 reserva nos últimos 35 dias
    other: "o hotel teve {value} reservas nos últimos 35 dias"
  rn_35d:
    one: o hotel vendeu 1 diária nos últimos 35 dias
    other: "o hotel vendeu {value} diárias nos últimos 35 dias"
  hotel_growth_pct:
    up: "o ritmo de vendas do hotel nos últimos 35 dias ficou {value} acima do resto do ano"
    down: "o ritmo de vendas do hotel nos últimos 35 dias ficou {value} abaixo do resto do ano"
    zero: o ritmo de vendas do hotel nos últimos 35 dias ficou igual ao do resto do ano
  dest_growth_pct:
    up: "o ritmo de vendas do destino nos últimos 35 dias ficou {value} acima do resto do ano"
    down: "o ritmo de vendas do destino nos últimos 35 dias ficou {value} abaixo do resto do ano"
    zero: o ritmo de vendas do destino nos últimos 35 dias ficou igual ao do resto do ano
  rn_90d_cy:
    one: há 1 diária reservada para os próximos 90 dias
    other: "há {value} diárias reservadas para os próximos 90 dias"
  rn_90d_ly:
    one: no ano passado foi 1 diária nas datas dos próximos 90 dias
    other: "no ano passado foram {value} diárias nas datas dos próximos 90 dias"
  rn_90d_vs_ly:
    up: "as diárias reservadas para os próximos 90 dias estão {value} acima do ano passado"
    down: "as diárias reservadas para os próximos 90 dias estão {value} abaixo do ano passado"
    zero: as diárias reservadas para os próximos 90 dias estão iguais às do ano passado
  perf_rn_90d_cy: "na fonte usada só para comparar com concorrentes, as diárias do hotel para os próximos 90 dias somam {value}"
  perf_compset_rn_90d_cy: "na fonte usada só para essa comparação, a média de diárias dos concorrentes diretos para os próximos 90 dias é {value}"
  flag_rn_below_compset:
    raised: o relatório da plataforma marca as diárias como abaixo dos concorrentes
    clear: o relatório da plataforma não marca as diárias como abaixo dos concorrentes

  total_lose_logueado_pct_35d:
    other: "o preço na plataforma ficou acima da Booking em {value} das comparações dos últimos 35 dias"
    empty: não há dado de comparação de preço com a Booking
  profundidad_total_bkg_35d: "quando perde para a Booking, o preço fica em média {value} mais caro"
  worst_ap_bkg_35d:
    other: "o hotel perde mais para a Booking nas compras com {value} de antecedência"
    empty: não há dado sobre a antecedência em que o hotel perde para a Booking
  profundidad_worst_ap_bkg_35d: "na faixa em que mais perde para a Booking, o preço fica {value} mais caro quando perde"
  worst_ap_compset:
    other: "o hotel perde mais para os concorrentes diretos nas compras com {value} de antecedência"
    empty: não há dado sobre a antecedência em que o hotel perde para os concorrentes diretos
  profundidad_worst_ap_compset: "na faixa em que mais perde para os concorrentes diretos, o preço fica {value} mais caro quando perde"
  profundidad_total_compset: "quando perde para os concorrentes diretos, o preço fica em média {value} mais caro"
  delta_precio_compset_pct:
    up: "o preço está {value} acima dos concorrentes diretos"
    down: "o preço está {value} abaixo dos concorrentes diretos"
    zero: o preço está igual ao dos concorrentes diretos
  target_asp: "o preço médio por noite exibido nas buscas é {value} (moeda não informada)"
  compset_asp_avg: "o preço médio por noite dos concorrentes diretos é {value} (moeda não informada)"
  avg_genius_discount_pct:
    other: "o desconto Genius na Booking é de {value}"
    empty: não há desconto Genius registrado
  descuento_opaco_pct:
    other: "o desconto da tarifa opaca é de {value}"
    empty: não há desconto de tarifa opaca registrado
  descuento_package_pct:
    other: "o desconto de pacote é de {value}"
    empty: não há desconto de pacote registrado
  descuento_advanced_purchase_pct:
    other: "o desconto de compra antecipada é de {value}"
    empty: não há desconto de compra antecipada registrado
  appearances_pct: "o hotel tem oferta disponível em {value} das buscas"
  lose_rate_on_compete_pct: "a oferta do hotel perde para outro fornecedor em {value} das buscas em que aparece"
  adjustment_pct_avg: "um corte médio de {value} teria ganhado as buscas perdidas para outros fornecedores"
  flag_precio_bkg:
    raised: o relatório da plataforma marca problema de preço contra a Booking
    clear: o relatório da plataforma não marca problema de preço contra a Booking
  flag_precio_compset:
    raised: o relatório da plataforma marca problema de preço contra os concorrentes
    clear: o relatório da plataforma não marca problema de preço contra os concorrentes
  flag_opaco:
    raised: o relatório da plataforma marca o desconto opaco como baixo
    clear: o relatório da plataforma não marca o desconto opaco como baixo
  flag_package:
    raised: o relatório da plataforma marca o desconto de pacote como baixo
    clear: o relatório da plataforma não marca o desconto de pacote como baixo
  flag_genius_mayor_opaco:
    raised: o relatório da plataforma marca o Genius como maior que o desconto opaco
    clear: o relatório da plataforma não marca o Genius como maior que o desconto opaco
  root_cause:
    other: "as perdas de preço são atribuídas a {value}"
    empty: não há causa registrada para perdas de preço
  quality_adjustment_level:
    one: a comparação de preço com os concorrentes leva em conta estrelas e avaliações
    two: a comparação de preço com os concorrentes leva em conta só as estrelas
    three: a comparação de preço com os concorrentes não tem ajuste de qualidade
    other: "o nível de ajuste de qualidade é {value}"

  content_score: "a ficha está {value} completa"
  rate_score: "a nota dos hóspedes é {value} de 10"
  star_rating:
    one: o hotel tem 1 estrela
    other: "o hotel tem {value} estrelas"
  reviews_count:
    one: o hotel tem 1 avaliação
    other: "o hotel tem {value} avaliações"
  cancel_rate_pct: "{value} das reservas feitas {period} foram canceladas"

  compset_position:
    below: as diárias do hotel para os próximos 90 dias estão abaixo da média dos concorrentes diretos
    in_line: as diárias do hotel para os próximos 90 dias estão em linha com a média dos concorrentes diretos
    above: as diárias do hotel para os próximos 90 dias estão acima da média dos concorrentes diretos
    empty: não há dado para comparar as diárias com as de concorrentes diretos
  volume_effect:
    up: "o número de diárias somou {value} às vendas do ano"
    down: "o número de diárias tirou {value} das vendas do ano"
    zero: o número de diárias não mudou as vendas do ano
    empty: não há dado para medir o efeito do volume nas vendas
  value_effect:
    up: "o valor por diária somou {value} às vendas do ano"
    down: "o valor por diária tirou {value} das vendas do ano"
    zero: o valor por diária não mudou as vendas do ano
    empty: não há dado para medir o efeito do valor por diária nas vendas
  value_per_night:
    other: "cada diária vendida no ano valeu em média {value}"
    empty: não há dado de valor por diária vendida
  value_per_night_change:
    up: "o valor por diária vendida subiu {value} no ano"
    down: "o valor por diária vendida caiu {value} no ano"
    zero: o valor por diária vendida está igual ao do ano passado
    empty: não há dado para comparar o valor por diária com o do ano passado
  pace_gap:
    other: "a distância para o ritmo do destino equivale a {value} em 35 dias"
    zero: o hotel não está atrás do ritmo do destino nos últimos 35 dias
    empty: não há dado suficiente para medir a distância para o ritmo do destino
  nights_per_booking:
    one: cada reserva do ano tem em média 1 diária
    other: "cada reserva do ano tem em média {value} diárias"
    empty: não há dado de diárias por reserva
  dollars_per_booking:
    other: "cada reserva do ano vale em média {value}"
    empty: não há dado de valor por reserva

  min_searchers: "o mínimo de referência é de {value} buscas"
  min_page_conversion: "o mínimo de referência para a conversão da ficha é {value}"
  min_visits: "a conversão só é avaliada a partir de {value} visitas"
  min_nights_change: "o alerta de diárias dispara com variação anual abaixo de {value}"
  min_forward_change: "o alerta dos próximos 90 dias dispara com variação abaixo de {value}"
  min_compset_ratio: "o alerta contra concorrentes dispara abaixo de {value} da média de diárias deles"
  max_booking_losses: "o limite de perdas para a Booking é {value} das comparações"
  max_compset_gap: "o limite de preço é {value} acima dos concorrentes"
  min_appearances: "o mínimo de referência é ter oferta em {value} das buscas"
  max_supplier_losses: "o limite de perdas para outros fornecedores é {value}"
  min_opaque_discount: "o mínimo de referência para o desconto opaco é {value}"
  min_package_discount: "o mínimo de referência para o desconto de pacote é {value}"
  max_genius_lead: "o Genius pode passar o desconto opaco em até {value} p.p."
  min_content_score: "o mínimo de referência para a ficha é {value}"
  min_review_score: "a nota mínima de referência é {value}"
  max_cancellations: "o limite de cancelamentos é {value}"
  campaign_depth: "uma campanha é indicada a partir de {value} de diferença de preço"
  min_bookings: "a amostra é pequena abaixo de {value} reservas em 35 dias"
  min_reviews: "a nota é instável abaixo de {value} avaliações"
  near_limit: "um número a até {value} do limite conta como próximo dele"
  max_data_age: "os dados contam como antigos depois de {value} dias"
  min_peers: "a comparação no destino pede ao menos {value} outros hotéis"
