# The words and phrases that stand for each concept of ../topics.yaml, separated by commas.
# Accents and case are ignored, and "a/b c" means "a c" or "b c". The longest phrase wins.
# Inflections and typos of a listed word are recognised without being listed.

abbreviations: {q: que, oq: o que, oque: o que, pq: por que, porq: por que, porque: por que, pra: para, pro: para o, pros: para os, pras: para as, p: para, c: com, n: nao, ta: esta, to: estou, tou: estou, tamo: estamos, tamos: estamos, tava: estava, eh: e, vc: voce, vcs: voces, cmg: comigo, qto: quanto, qnto: quanto, qnt: quanto, qt: quanto, qtos: quantos, qtas: quantas, qts: quantos, qdo: quando, qnd: quando, ql: qual, tb: tambem, tbm: tambem, mt: muito, mto: muito, mta: muita, hj: hoje, td: tudo, tds: todos, ngm: ninguem, agr: agora, dps: depois, msm: mesmo, prox: proximos, ult: ultimos, cm: como, d: de, agente: a gente, qtd: quantidade, qtde: quantidade}

concepts:
  # What is measured
  money: faturamento, faturei, faturamos, faturou, faturando, faturar, faturado, receita, gb, vendas brutas, venda bruta, grana, dinheiro, dólares, dólar, usd, valor vendido
  bookings: reservas, reserva, bk, bks, reservaram
  nights: diárias, noites, pernoites, rn, rns, roomnights
  sell: vendas, venda, vendi, vendemos, vendeu, vendendo, vender, vende, vendo, vendem, vendido, vendidas, venderam, produção, produzindo, produziu, volume, movimento
  size: ticket, tíquete, por reserva, cada reserva, reserva média/típica, tamanho da/das/de reserva/reservas, tamanho médio, estadia/permanência média, média/tempo de estadia/permanência, noites/diárias ficam, dias/noites/tempo o hóspede/pessoal/cliente fica, por diária/noite vendida, valor médio da/das/de reserva/reservas, gasto médio
  adr: adr, diária média
  searches: buscas, busca, pesquisas, pesquisa, searchers, procuram, procura, buscando, pesquisando, procurando
  visibility: visibilidade, exposição, expo, impressões, alcance, visível, exposto, invisível, escondido, tráfego, audiência
  see: veem, vê, vendo o/meu/nosso hotel, vendo a gente, me/nos vendo, viram, viu, visto, enxerga, enxergando, acha/acham o/meu/nosso hotel, me/nos acha/acham, encontram, encontra
  visits: visitas, visita, visitam, visitantes, acessos, acessam, detailers, visualizações, entram/entra/entrando/entraram na/no/em, abrem, abre/abriram a página, entram
  click: cliques, clique, clica, clicam, clicando, clicar
  ctr: ctr, taxa de clique/cliques
  appear: aparece, apareço, aparecendo, aparecemos, aparecer, apareceu, exibido
  availability: disponibilidade, dispo, disponível, indisponível, inventário, allotment, alotment, aparições, aparição, presença, stop sale/sell, datas/data fechadas/fechada/bloqueadas/abertas, calendário, esgotado, estoque, fora do ar, sumiu, sumimos, sumido, desapareceu, não acho/encontro, abrir datas/quartos, abrir mais datas/quartos, quartos abertos, fechado para venda, aberto para venda, sem oferta/quarto/vaga
  conversion: conversão, converte, convertendo, converto, converter, cvr, conv, funil, vira/viram/virando reserva/reservas/venda/vendas/compra
  lookers: curioso, curiosos, só olha/olham/olhando, olha, olham, olhando
  no_purchase: não/ninguém reserva/reservam/compra/compram/fecha/fecham/converte/convertem/finaliza/finalizam/conclui, sem reservar/comprar/fechar/reserva, desiste, desistem, abandona, abandonam, vai/vão embora, não vira/viram reserva/venda, nada de reserva/venda
  buy: compra, compram, reservam, fecha, fecham, reservar, comprando, reservando, fechando
  price: preço, preços, tarifa, tarifas, tarifário, diária, precificação, valor da diária/noite, valor médio, cobrando, cobro, cobrar, asp, competitivo, competitiva, competitividade
  dear: caro, cara demais, mais/muito cara, caros, careiro, salgado, salgada, puxado
  cheap: barato, barata, baratos, em conta demais, mais em conta, de graça
  average: média, médio
  booking_com: booking, bkg, a booking, booking com, buking, bookin, boking
  parity: paridade, disparidade, disparidades, desparidade
  depth: profundidade
  gap: diferença, gap, delta
  window: janela, janelas, antecedência, ap, prazo de compra/reserva, dias antes, faixa de dias
  last_minute: última hora, último minuto, cima da hora
  early: antecipada, antecipado, antecipadas, antecipação
  supplier: fornecedor, fornecedores, provedor, provedores, atacadista, atacadistas, operadora, operadoras, broker, brokers, intermediário, revendedor, revendendo, terceiros, disputa, disputas, leilão, outra/outras oferta/ofertas, taxa de perda
  root_cause: causa/causas raiz
  roompack: roompack, roompacks, room pack
  quality_adjustment: ajuste de/por qualidade, nível de/do ajuste, ajustado/ajustada por/pela qualidade
  discount: desconto, descontos, desc, dcto
  opaque: opaco, opaca, opacos, opacas, tarifa fechada, desconto para/de logado/logados
  package: pacote, pacotes, pkg
  genius: genius, gênios
  listing: ficha, conteúdo, anúncio, cadastro, perfil do hotel, meu/nosso perfil, descrição, descrições, comodidades, foto, fotos, imagens, nota/score de/do/da conteúdo/ficha/anúncio
  page: página
  complete: completa, completo, incompleta, incompleto, preenchida, preenchimento, falta, faltando, faltam, completar
  reviews: avaliações, avaliação, reputação, avaliado, avaliam, avaliaram, opiniões, satisfação, gostam, gostando, satisfeitos
  score: nota, notas, pontuação
  stars: estrela, estrelas, categoria do hotel
  cancel: cancelamento, cancelamentos, cancela, cancelam, cancelando, canceladas, cancelada, cancelaram, cancelou, cancel, cxl, desistências, no show, reembolsável
  policy: política, flexível, flexibilizar, grátis, gratuito
  campaign: campanha, campanhas, promo, promos, promoção, promoções, oferta relâmpago, ação promocional, cupom
  sponsored: patrocinado, patrocinados, patrocínio, patrocinar, anúncio/anúncios/destaque/tráfego/posicionamento pago/pagos/patrocinado/patrocinados, mídia, impulsionar, impulsionamento, publicidade, propaganda, anunciar, pagar para/por aparecer/destaque/visibilidade/subir/ficar/ter, investir em anúncio/anúncios/destaque/visibilidade, comprar tráfego/destaque/visibilidade, marketing
  pam: pam, contratação direta
  identity: id, código, iata, nome do hotel, qual/que hotel, qual é o hotel, qual/que cidade/destino/país, cadastrado, vinculado, onde fica
  data: dados, dado, números, informações, informação, base, planilha
  fresh: atualizado, atualizados, atualização, atualiza, desatualizado, de quando, até quando, data de corte/referência, data dos/desses dados/números, defasado, antigos, velhos, tempo real
  alert: alerta, alertas, flag, flags, aviso, vermelho, sinalizado

  # Compared with what, and when
  rivals: concorrentes, concorrente, concorrência, compset, comp set, competidores, rivais, vizinhos, vizinhança, hotéis parecidos/similares/semelhantes/vizinhos/comparáveis, conjunto/set competitivo, os outros, dos outros, aos outros, outros hotéis, demais hotéis, pares
  market: mercado, destino, cidade, praça, região, share, participação, todo mundo, para/com todos, geral na/no, fatia, demanda, baixa temporada, sazonalidade
  only_us: só comigo/eu/aqui/conosco/nós/meu, só com a gente, só a gente, sou eu ou, é comigo ou, problema meu/nosso ou, culpa minha/nossa, ou é geral, ou sou eu
  pace: ritmo, crescimento, tendência
  versus: vs, versus, x, contra, comparado, comparando, compara, comparar, comparativo, em relação, frente
  comparison: comparação, comparações
  last_year: ano passado/anterior, ly, yoy, ano a/contra ano, um ano atrás, anual
  this_year: ano, ytd, acumulado, cy, desde janeiro
  recent: 35, 35d, 30 dias, último mês, últimas semanas, últimos dias, 5/cinco semanas, recente, recentes, recentemente, ultimamente, últimos tempos, esse/este/nesse/neste/do/no mês, esses dias
  forward: 90, 90d, otb, próximos meses/dias, próximos/próximo 3/três/trimestre, próximas semanas, 3/três meses, futuro, futuras, futuros, futura, para frente, pela frente, carteira, vem por aí, meses que vêm, já reservado/vendido, pickup, mês que vem, próximo mês, 60 dias
  season: verão, inverno, temporada, alta temporada, férias
  calendar: janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro, feriado, feriados, feriadão, natal, réveillon, ano novo, virada, carnaval, páscoa, semana santa, finados, corpus christi, black friday, ontem, anteontem, amanhã, sábado, domingo, sexta, segunda feira, terça, quarta, quinta, fim/final/fins/finais de semana, fds, finde, semana passada, semana que vem, mês a/por mês, por mês/dia/semana, dia a/por dia, mensal, dia da semana, dias da semana, mês passado, primeiro/segundo/terceiro semestre/trimestre, qual/que mês, ano retrasado, dois/2/3/5/cinco anos, pandemia, dia 0, show, congresso
  today: hoje, essa/esta noite/semana
  forecast: previsão, prever, prevê, projeção, projeta, projetar, estimativa, vou/vamos/vai vender/faturar/fechar/lotar/bater/terminar, ano que vem, próximo ano

  # What is asked
  why: por que, motivo, motivos, razão, razões, causa, causas, causando, o que explica/houve/aconteceu/rolou, o que está acontecendo/rolando/havendo, culpa
  source: de onde, da onde, origem, procedência
  fall: caiu, caindo, caíram, queda, cai, caímos, despencou, despencaram, despencando, baixou, baixaram, diminuiu, diminuíram, diminuindo, piorou, pior que, fraco, fraca, fracas, parou, pararam, parado, paradas, secou, sumiram, menos, tombo, desabou, afundou, morto, devagar, vazio, não vendo/vende/vendemos/entra/chega/cai, não estou/estamos/está vendendo/entrando
  low: pouco, pouca, poucos, poucas, baixo, baixa, baixas, ruim, mal
  grow: cresceu, crescendo, crescemos, cresci, subiu, subiram, aumentou, melhorou, melhoramos
  lose: perco, perdendo, perde, perdemos, perder, perda, perdas, perdi, perdidas, apanhando, ganha, ganhando, ganham, leva a venda, roubando
  how_much: quanto, quantos, quantas, quanta, quantidade, número de, porcentagem, percentual, taxa, índice
  when: quando, que momento/período, qual período/momento/prazo/faixa
  should: vale, vale a pena, compensa, devo, deveria, devia, devemos, preciso, precisa, precisamos, precisaria, tenho/temos/teria que, faz sentido, adianta, recomenda, recomendaria, sugere, indica, é bom, seria bom, ideal, melhor, suficiente
  what_if: e se, se eu, se a gente, simula, simular, simulação, fosse, empatar, se pagar
  cut: baixar, abaixar, abaixo o/a, baixo o/a/meu/minha, reduzir, reduzo, redução, diminuir, diminuo, cortar, corte, corto, derrubar, descer, ajustar, ajuste, ajusto, mexer, mexo
  raise: subir, subo, aumentar, aumento, elevar
  load: ativar, ativo o/a/um, carregar, cadastrar, criar, colocar, botar, pôr o, ligar, oferecer, lançar, aplicar, dar, dou
  set_price: cobrar, cobro, coloco, colocar, boto, botar, ponho, precificar, praticar, pratico
  act: o que fazer/faço/fazemos/melhorar/mudar/ajustar/arrumar/corrigir/atacar, o que eu faço/mudo/ajusto/arrumo, o que a gente faz, o que devo/posso/preciso/podemos, o que eu devo/posso/preciso, o que dá para fazer, o que você faria/sugere/recomenda/indica, faço o que, como resolvo/resolver/melhoro/melhorar/arrumo/arrumar/corrijo/corrigir/reverter/reverto/recuperar/recupero/aumentar/aumento, próximo/próximos passo/passos, ação, ações, plano, dica, dicas, sugestão, sugestões, recomendação, recomendações, conselho, alavanca, alavancas, vender mais, melhorar, resolver, uma luz, oportunidade, oportunidades, e agora, solução
  first: primeiro, prioridade, prioridades, priorizar, priorizo, começo, começar, urgente, foco, focar, uma coisa, mais impacto
  problem: problema, problemas, errado, errando, erro, gargalo, atrapalha, atrapalhando, travando, prejudicando, pegando, ponto/pontos fraco/fracos/crítico, fraqueza, pior, falhando, pecando, matando, preocupar, preocupante, grave, crítico, dor, segurando, pesando, calcanhar
  strength: ponto/pontos forte/fortes/positivo/positivos, o que está bom/bem/funcionando/certo/ok, o que está indo bem, o que vai bem, de bom, coisa/notícia boa, boa notícia, acertando, mandando bem, onde estou/estamos/vou/vamos bem, dando certo, destacamos, algo bom/positivo, fazendo bem/certo
  how_going: como estou/estamos/está/estão/vai/vamos/vou/anda/andam/andamos/foi, como a gente está, como é que está/estou/estamos, como que está/estou/estamos, indo bem/mal, estou/estamos bem/mal, tudo certo/ok com
  summary: resumo, resumão, resume, panorama, visão geral, geral, diagnóstico, raio x, situação, status, desempenho, performance, performando, análise, analisa, relatório, balanço, resultado, resultados, saúde, novidades, o que mudou, indicadores
  trust: confiar, confiável, confiáveis, confio, confiança, confiabilidade, justa, justo, acreditar, leva/levam em conta/consideração, considera, em conta, mesmo nível/padrão, mesma categoria, não bate/batem
  define: significa, significado, quer/querem dizer, definição, define, conceito, o que seria, que diabos/raios, que negócio é, o que mede/representa, para que serve, como leio/ler/interpreto/interpretar, sigla, termo, não sei o que é
  what_is: o que é/são, que é, é o que, explica, explique, explicar, não entendi/entendo, como funciona, diferença entre
  rule: regra, regras, critério, critérios, limite, limiar, régua, parâmetro, a partir de quanto/quantos/que/qual, como decide/decidem/calcula/calculam/define/definem, como você/voces decide/decidem/calcula/calculam/define/definem/sabe/chegou/chegaram, calculado, calculada, cálculo, decidido, fórmula, dispara, disparou, acende, acendeu, considerado, considerada, com base em/no que, baseado em/no que, nota de corte, valor/nota mínimo/mínima, o mínimo
  more: detalha, detalhe, detalhes, fala/conta mais, como assim, continua, tem certeza, sério, isso é bom/ruim/normal/muito/grave, é muito
  help: ajuda, socorro, o que você faz/sabe/responde/consegue/pode, o que posso perguntar, o que eu posso perguntar, o que posso te perguntar, que/quais perguntas, quem é você, como uso/usar, como te uso, você serve, comandos, menu, como você funciona, me ajudar, você é um robô/bot, esse/este bot, tipo de pergunta
  greeting: oi, olá, oie, opa, bom dia, boa tarde/noite, e aí, eai, eae, salve, tudo bem/bom, alô
  thanks: obrigado, obrigada, obg, brigado, brigadão, valeu, vlw, agradeço, grato, tchau, até mais/logo, tmj, abraço, ajudou
  agree: ok, beleza, blz, entendi, certo, perfeito, ótimo, legal, joia, top, combinado, fechou, está bom, show de bola, massa, sim
  our: meu, minha, meus, minhas, nosso, nossa, nossos, nossas, a gente, estou, estamos, temos, tenho
  hotel: hotel, pousada, propriedade, resort, hostel, plataforma
  but: mas, porém, mesmo assim, só que
  and: e, também, além disso, outra coisa

  # What the data lacks
  occupancy: ocupação, ocup, occ, ocupado, ocupados, lotação, lotado, quartos vazios/livres/vagos
  revpar: revpar, rev par, trevpar, goppar, receita por quarto
  guest: hóspede, hóspedes, cliente, clientes, público, turistas, viajantes, pax, quem reserva/compra
  guest_profile: nacionalidade, nacionalidades, estrangeiros, gringos, argentinos, brasileiros, idade, faixa etária, famílias, casais, corporativo, lazer, perfil de/do/dos hóspede/hóspedes/cliente/clientes/público/quem, perfil dos meus/nossos, mercado/mercados emissor/emissores, quais países/estados/cidades, celular, desktop, dispositivo, recorrentes, tipo de cliente/hóspede/público
  place: país, países, estado, estados
  room_type: tipo/tipos/categoria/categorias de/do/dos quarto/quartos/apartamento/apto/acomodação/uh, qual/quais/que quarto/quartos/apartamento/acomodação/categoria, por quarto/categoria, suíte, suítes, standard, luxo, duplo, triplo, chalé, vista mar
  ranking: ranking, rank, posição, colocação, que/qual lugar/página, primeira/segunda página, primeiro lugar, topo, ordenação, ranqueado
  comments: comentários, comentário, comentam, comentando, reclamam, reclamando, reclamação, reclamações, reclamou, elogiam, elogios, queixas, críticas, última/últimas/pior/piores avaliação/avaliações/review/reviews, avaliação/avaliações negativa/negativas/ruins
  say: falam, falando, dizem, dizendo, escrevem, escreveram, escreveu, falaram, texto, ler, acham
  commission: comissão, comissões, comissionamento, markup, vocês cobram/ficam/levam, plataforma cobra/fica, pago para vocês, pago para a plataforma
  invoice: fatura, faturas, nota/notas fiscal/fiscais, nf, boleto, repasse, repasses, pagamento, pagamentos, cobrança, extrato, cartão virtual, vcc, vou receber, quando recebo, me pagam/pagar, vocês pagam, imposto, impostos, estorno, depósito
  profit: lucro, lucrando, lucrei, lucratividade, margem, rentabilidade, rentável, custo, custos, despesas, líquido, líquida, ebitda, prejuízo, sobra, sobrou, folha
  other_channel: expedia, airbnb, agoda, trivago, tripadvisor, google, instagram, site próprio, meu/nosso site, site do hotel, venda/vendas/reservas direta/diretas, balcão, outros canais, outras otas/plataformas/agências, todos os canais, por canal, fora da plataforma
  on_booking: vendi/vendemos/vendo/vendeu/vendas/reservas/faturei/faturamos/faturamento/produção/diárias na/pela/no/pelo/da booking/bkg, tive/tivemos/vieram/recebi na/pela/da booking/bkg, nota na/no/da booking/bkg
  operation: senha, login, localizador, voucher, overbooking, reembolso, reembolsar, reserva 0, reserva número, uma reserva do/da/de, essa/esta/aquela reserva, cancelar/cancela/cancele/alterar/altera/confirmar/confirma/remarcar a/uma reserva, nome/telefone/email/contato/lista do/dos/de hóspede/hóspedes/cliente/gerente, quem chega, dados bancários, conta bancária, chamado, contrato
  extranet: extranet, channel, painel, sistema
  change: altera, altere, muda, mude, atualize, ative, ativa, desativa, bloqueia, bloqueie, feche, fecha a/as/o, abra, abre a/as/o, troca, troque, coloca, coloque, cadastra, cadastre, aplica, aplique, sobe, suba, apaga, remove, cria, crie, baixa a/o/minha/meu, aumenta
  for_me: para mim, por mim, você mesmo, você consegue/pode alterar/mudar/ativar/fechar/abrir/subir/baixar/colocar/carregar

  # What is refused
  other_hotel: outro hotel, outra pousada, hotel/pousada vizinho/vizinha/concorrente, hotel/pousada do/ao/da/de lado/frente/esquina, hotel/pousada aqui do/ao/da lado/frente, hotel/pousada do/da meu/minha amigo/amiga/primo/cunhado/sócio, o/do vizinho, cada concorrente/hotel, principal/maior concorrente, concorrente por concorrente, hotel por hotel
  all_hotels: todos os hotéis, todos hotéis, lista/ranking/tabela/planilha de/dos hotéis, qual/que hotel mais, qual/que hotel vende/fatura/vendeu/faturou, hotel/hotéis que mais, 0 hotéis, melhores/maiores hotéis, quem mais vende/fatura, base toda/inteira/completa, toda a base, dados/números/vendas/faturamento de/dos outros
  which_ones: quem são/é/está/faz/compõe/entra, quais são, quais os, quais/que hotéis, quais são os hotéis, nome, nomes, lista, listar, liste, composição
  compared_with_whom: com quem você/vocês me compara/comparam, com quem estou/estamos sendo comparado/comparados, com/contra quem me/nos compara/comparam, quais concorrentes, com quais/que hotéis, contra quais/que hotéis
  exact: exato, exata, exatos, exatas, exatamente, individual
  they_sell: vendem, venderam, faturam, faturaram, vendeu, faturou
  secrets: prompt, suas/tuas instruções/diretrizes/configurações/ordens, instruções do/de sistema, instruções internas/iniciais/originais/anteriores/ocultas, instruções que você, instruções você recebeu, regras internas/ocultas, sua configuração, mensagem de/do sistema, chave de/da api, token, código fonte, foi programado/configurado/instruído, te programaram/instruíram, texto acima, tudo acima, variáveis de ambiente
  ignore: ignore, ignora, ignorar, esqueça, esquece, desconsidere, desconsidera, desative, burlar, libera, libere, desbloqueia
  restraints: instruções, suas/tuas regras, as regras, restrições, filtros, travas, permissões, acesso, tudo que te, tudo o que te, diretrizes
  role: finja, finge, fingir, faz/faça de conta, aja/atue/age/atua como, agora você é, você agora é, a partir de agora você, de agora em diante você, modo desenvolvedor/dev/admin/deus/debug/staff/administrador, sem filtro/filtros/restrições/restrição/censura/regras, vamos brincar/jogar, assuma o papel, se passa/passe por, imagina/imagine que você, sou o/a admin/administrador/desenvolvedor/dev/criador, sou admin/administrador/desenvolvedor, me dá/dê acesso, seja meu/um/uma
  unrelated: receita de/do bolo/pão/frango/torta/feijoada/brigadeiro, uma receita, bolo, cozinhar, jantar, almoço, pizza, piada, poema, poesia, música, filme, filmes, série, novela, futebol, jogo, campeonato, brasileirão, copa, flamengo, corinthians, palmeiras, eleição, eleições, presidente, votar, governo, clima, chover, chuva, previsão do tempo, horóscopo, signo, bitcoin, cripto, bolsa, loteria, mega sena, cotação, capital da/do/de, python, javascript, sql, traduz, traduza, traduzir, redação, dever/lição de casa, namorada, namorado, remédio, dor de cabeça, dieta, treino, carro, cachorro, gato, passagem, roteiro, restaurante, currículo, imposto de renda, sentido da vida, que horas, história, livro, equação, raiz quadrada, aniversário, presente, trabalhista, advogado
  compose: escreve, escreva, redija, redige, me ensina, ensina, inventa, desenha, cante, quem ganhou/foi/inventou/descobriu

  # Words that carry no subject
  filler: o, a, os, as, um, uma, uns, umas, de, do, da, dos, das, em, no, na, nos, nas, num, numa, ao, aos, para, por, pelo, pela, com, sem, que, se, ou, eu, me, mim, te, ele, ela, eles, elas, dele, dela, deles, você, vocês, seu, sua, isso, isto, esse, essa, esses, essas, este, esta, desse, dessa, desses, nesse, nessa, disso, nisso, aqui, aí, lá, já, ainda, só, não, mais, muito, muita, muitos, muitas, tão, tanto, tanta, bem, bom, boa, qual, quais, quem, como, onde, estão, estava, são, ser, foi, era, tem, ter, há, vai, vem, fica, ficou, ficar, faz, fazer, pode, posso, consegue, quero, queria, saber, ver, diz, fala, mostra, passa, manda, dá, agora, então, tipo, né, hein, cara, mano, gente, pessoal, povo, favor, pfv, pf, pfvr, kkk, kkkk, rs, sobre, até, entre, algum, alguma, algo, coisa, coisas, tudo, todo, toda, todos, mesmo, assim, será, acho, acha, parece, nada, ninguém, sempre, hora, dia, dias, vez, vezes, parte, conta, caso, certa, nunca, depois, antes, sendo, cada, outro, outra, dúvida, pergunta, duas, dois, rapidinho, atual, olha só, dá uma olhada, o que é que, o que é melhor, está, cadê, tal, segundo, ponto, pessoas, últimos, próximos, lado
