# en/charts.yaml explains this file.
day: dd/MM
day_and_year: dd/MM/y
hotel: Hotel
units: {searches: Buscas, visits: Visitas, share: "%", percent: "%", usd: US$, bookings: Reservas, nights: Diárias, price: Preço por noite, score: Nota de 0 a 10, reviews: Avaliações}
year:
  titles: {rn: Diárias no acumulado do ano, gb: Vendas brutas no acumulado do ano, bk: Reservas no acumulado do ano}
  sides: [Ano passado, Este ano]
  caption: "{title}: {now}, contra {before} no mesmo período do ano passado."
pace:
  title: "Ritmo de vendas: 35 dias contra o resto do ano"
  name: Ritmo de vendas
  sides: [Hotel, Destino]
causes:
  title: Causas das perdas de preço
  name: Parte das perdas
  kinds:
    supplier_rate: Tarifa de fornecedor
    competitor_strategy: Ação do concorrente
    base_rate: Tarifa base
    roompack: Roompack
    inventory: Inventário
    discount: "% de desconto"
    promotion: Promoção faltando
weekly:
  one: "{title}, por data — {points}"
  paces: "{title}, por data (hotel / destino) — {points}"
trend:
  up: "{label}: o número subiu de {first}, em {since}, para {last}, em {until}."
  down: "{label}: o número caiu de {first}, em {since}, para {last}, em {until}."
  back: "{label}: {last} em {until}, o mesmo que em {since}."
  level: "{label}: {last} em todas as medições de {since} a {until}."
  paces: "De {since} a {until}, o ritmo de vendas do hotel foi de {first} para {last}, e o do destino, de {market_first} para {market_last}."
  too_few: "{label}: para mostrar a evolução, preciso de duas medições comparáveis com esse dado."
  today: "{clause}."
  not_followed: "Não acompanho este dado semana a semana: {label}."
  instead: O que posso mostrar é a evolução das vendas.
  not_today: A medição mais recente não tem esse dado.
  at_most: Mostro no máximo doze semanas.
  gaps: Algumas semanas não têm dado. Elas ficam de fora, não contam como zero.
  restarted: Os acumulados do ano recomeçam em janeiro, então não os comparo com medições do ano anterior.
  periods:
    last_35_days: Cada ponto cobre 35 dias, então semanas vizinhas têm a maior parte dos dias em comum e o número muda devagar.
    year_to_date: Cada ponto é o acumulado desde o início do ano, não a venda daquela semana.
    next_90_days: Cada ponto olha os 90 dias seguintes à sua data, então a diferença entre dois pontos não são reservas novas.
  running_total: [acumulad, ytd]
