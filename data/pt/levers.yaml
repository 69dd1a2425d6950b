# See data/en/levers.yaml for how this file works.
complete_listing:
  title: Completar a ficha
  step: completar fotos, descrição e comodidades da ficha
  action: Revise na extranet as fotos de cada tipo de quarto, a descrição, as comodidades e as políticas. Não custa margem e pode ajudar quem visita a decidir.
  rule: Indicada sempre que a ficha está incompleta, e antes de tudo, porque toda visita passa por ela.
last_minute_campaign:
  title: Criar uma campanha de última hora
  step: "avaliar uma campanha de última hora, para compras com {window} de antecedência"
  action: "Monte com o gerente de conta um desconto com prazo definido, só para compras com {window} de antecedência. Pode reduzir a diferença onde ela mais ocorre, sem mexer na tarifa base."
  rule: &campaign "Uma campanha é indicada quando há alerta de preço e a diferença, quando perde, é de {campaign_depth:n} ou mais, ou quando a principal causa da perda para a Booking é promoção ou desconto. O tipo segue a antecedência em que o hotel mais perde."
early_booking_campaign:
  title: Criar uma campanha de reserva antecipada
  step: "avaliar uma campanha de reserva antecipada, para compras com {window} de antecedência"
  action: "Monte com o gerente de conta um desconto com prazo definido, só para compras com {window} de antecedência. Pode reduzir a diferença onde ela mais ocorre, sem mexer na tarifa base."
  rule: *campaign
general_campaign:
  title: Criar uma campanha promocional
  step: "avaliar uma campanha com prazo definido[, com foco em compras com {window} de antecedência]"
  action: "Monte com o gerente de conta um desconto com prazo definido[, com foco em compras com {window} de antecedência]. Pode reduzir a diferença de preço sem mexer na tarifa base."
  rule: *campaign
open_availability:
  title: Abrir disponibilidade
  step: conferir datas fechadas, estadia mínima e inventário na extranet
  action: Confira na extranet e no channel manager as datas fechadas, a estadia mínima e os quartos sem tarifa carregada. Abrir o que for possível pode pôr o hotel em mais buscas.
  rule: Indicada sempre que o hotel tem oferta em poucas buscas.
adjust_rate:
  title: Revisar a tarifa
  step: revisar a tarifa carregada e testar um ajuste em algumas datas
  action: Confira tarifa base, tipos de quarto e condições carregados na plataforma e, se fizer sentido para a margem, teste um ajuste em algumas datas. Pode melhorar a competitividade.
  rule: Indicada quando há alerta de preço e o caso não é de campanha nem depende só da plataforma.
review_with_account_manager:
  title: Revisar o preço com o gerente de conta
  step: pedir ao gerente de conta que investigue a diferença de preço, antes de mexer na tarifa
  action: Peça ao gerente de conta exemplos das buscas perdidas e o que a plataforma vai corrigir. A principal causa não está do lado do hotel, então não é caso de baixar a tarifa.
  rule: Indicada quando há alerta de preço, a principal causa cabe à plataforma corrigir e não há alerta de preço contra os concorrentes.
raise_discounts:
  title: Ajustar os descontos
  step: "avaliar {fixes}"
  action: "Avalie {fixes}. Vale só para essas tarifas, sem mexer no preço público, e pode atrair mais reservas."
  rule: Indicada quando o desconto opaco ou o de pacote está baixo, ou quando o Genius passa o opaco.
sponsored_listings:
  title: Testar anúncios patrocinados
  step: pedir ao gerente de conta um teste de anúncio patrocinado, com verba e prazo limitados
  action: Peça ao gerente de conta um teste com verba e prazo limitados, e compare buscas e visitas antes e depois. Pode trazer mais gente à ficha.
  rule: Indicada quando a exposição é baixa, a ficha e a disponibilidade estão em ordem, e não há alerta de preço nem de conversão.
improve_reviews:
  title: Melhorar as avaliações
  step: ler as avaliações recentes e corrigir a queixa que mais se repete
  action: Leia as avaliações recentes, corrija a queixa que mais se repete e convide os hóspedes a avaliar no check-out. A nota pode subir aos poucos.
  rule: Indicada sempre que a nota está baixa.
review_cancellation_policy:
  title: Revisar a política de cancelamento
  step: revisar os prazos de cancelamento e avaliar uma tarifa não reembolsável
  action: Revise os prazos de cancelamento grátis e avalie oferecer uma tarifa não reembolsável ao lado da flexível. Pode reduzir as reservas que não se confirmam.
  rule: Indicada sempre que os cancelamentos estão altos.
flexible_cancellation:
  title: Oferecer cancelamento flexível
  step: testar uma tarifa com cancelamento grátis
  action: Teste uma tarifa com cancelamento grátis ao lado das atuais. Pode convencer quem visita a ficha e ainda tem dúvida.
  rule: Indicada quando a conversão da ficha é baixa e não há alerta de preço, de ficha nem de cancelamentos.
