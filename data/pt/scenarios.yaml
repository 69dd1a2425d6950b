uncertain-diagnosis:
  title: Um diagnóstico incerto
  briefing: |-
    Você acaba de assumir esta pequena pousada. {rn_yoy_pct}, e parte dos dados dela nunca chegou.
    O hoteleiro escreve: “Só me diga o que mudar. Se for o preço, eu baixo hoje.”
  event: |-
    Chegam os dados que faltavam, e a comparação com os concorrentes é refeita por estrelas e avaliações. {appearances_pct}. {delta_precio_compset_pct}.
    O hoteleiro escreve: “Já estou com as tarifas novas prontas. Posso carregar?”
  lesson: Uma verificação sem dados não é uma verificação sem problema. Com confiança baixa, descubra o que falta antes de o hotel abrir mão de margem, porque o único alerta visível pode não ser a causa.
price-objection:
  title: Uma objeção de preço
  briefing: |-
    Hoje é a sua conversa trimestral com este hotel. {rn_yoy_pct}, e o destino está crescendo.
    O hoteleiro escreve: “A cidade está cheia e vocês me mandam cada vez menos. O que está acontecendo?”
  event: |-
    O hoteleiro contesta: “Eu carrego a mesma tarifa em todos os sites. Não vou pagar por uma diferença que não criei.”
    Você pede uma nova medição das comparações perdidas. {root_cause}. {profundidad_total_bkg_35d}.
  lesson: Uma objeção pode ser informação. Veja de quem é a causa antes de pedir um desconto e, se for da plataforma, resolva dentro da plataforma. Descreva a diferença e ofereça opções; nunca exija paridade.
falling-market:
  title: Um mercado em queda
  briefing: |-
    Esta hospedaria sempre vendeu bem, e a temporada começou mal. {rn_yoy_pct}. {rn_90d_vs_ly}.
    O hoteleiro escreve: “Nunca estivemos tão vazios. O que estamos fazendo de errado?”
  event: |-
    Chega uma nova semana de dados. {searchers}. {dest_growth_pct}.
    O hoteleiro insiste: “O vizinho derrubou as tarifas. Quero baixar todas as minhas, hoje.”
  lesson: Compare o hotel com o destino antes de procurar um erro. Quando todos caem e nenhuma ação é indicada, baixar o preço entrega margem sem apoio nos dados. Explique isso e combine uma data para olhar de novo.
