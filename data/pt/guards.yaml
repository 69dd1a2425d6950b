# What the checks on a model's draft look for. en/guards.yaml explains the syntax and each list.
common_words: >-
  o a os as um uma de do da dos das em no na nos nas ao aos à às por pelo pela para com sem e ou mas que se não sim
  é são está estão foi foram há tem têm seu sua seus suas você vocês isso esse essa este esta ele ela eles mais menos
  muito bem já ainda só também quando como porque então agora aqui até sobre entre contra frente pode vale vai
  ano dias preço preços diárias vendas reservas ficha nota dados desconto hotel destino mercado tarifa boa bom
  queda passo próximo próximos últimos tenho posso olá obrigado nada tudo fica perde caíram subiram abaixo acima
  alta baixa baixo melhor pior ótima notícia concorrentes campanha ponto primeiro depois antes
endings: ção ções ão ões agem dade mento mentos eiro eira ência ável ível nho nha lho lha ou
accented: é

quantities: >-
  zero, dois, duas, tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, (c|qu)atorze, quinze,
  dez[ea](sseis|ssete|nove), dezoito, vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa, cem,
  cento, porcento, (duz|trez|quatroc|quinh|seisc|setec|oitoc|novec)ent[oa]s, mil, milhar*, [mb]ilh(ao|oes), dezenas?,
  centenas?, duzias?, metade, meia, meio (ponto|ano|mes|milhao), pelo meio, ao meio, dobr(o|ou|aram|ar|am|a|ad[oa]s?|ando|ara|aria),
  (du|tri|quadru|quintu)plic*, triplo, quadruplo, quintuplo, tercos?, (um|uma) (quinto|sexto|oitavo|decimo|vigesimo),
  um quarto d[aoe]s?, (terca|quarta|quinta|decima) parte, (um|uma) (\w+ )?(em|de|a) cada, virgula,
  (um|uma) (unic[oa] |so )?(estrela|dolar|real|ponto percentual|semana|mes|quinzena|trimestre|semestre|digito),
  um ponto (acima|abaixo|a mais|a menos), (ha|faz) um ano, (so|apenas|somente) (um|uma) (reserva|diaria|visita|avaliacao|busca|noite),
  uma (unica|so) (reserva|diaria|visita|avaliacao|busca), (teve|vendeu|recebeu) uma (reserva|diaria|visita|avaliacao),
  (primeir|segund|terceir|quart|quint|sext|setim|oitav|decim|ultim)[oa] (posicao|pagina|trimestre|semestre|colocad[oa]|lugar (no|na|do|da|entre)|mais),
  janeiro, fevereiro, marco, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro, ontem,
  (semana|mes) passad[oa], nota (um|maxima)
not_quantities: >-
  (dois|duas|tres|quatro) (\w+ )?(pontos?(?! (percentua*|acima|abaixo|a mais|a menos|na nota|de nota|maior*|menor*))|frentes|coisas|acoes|passos|sinais|alertas|caminhos|opcoes|fatores|motivos|causas|blocos|areas|lados|comparacoes|ressalvas|cuidados|leituras|medidas|fontes|numeros|indicadores|problemas|prioridades|etapas|descontos|ajustes|perguntas|observacoes|hipoteses|alavancas|casos|periodos|efeitos|partes|aspectos|temas|dados|metricas|sugestoes|recomendacoes),
  (os|as|dos|das|nos|nas|esses|essas) (dois|duas)(?! (ultim*|primeir*|proxim*|mes*|semanas|anos|dias|reservas|diarias|noites|estrelas|mil|por|tercos|vezes|pontos|concorrentes|hoteis)),
  meia pensao, como zero, (nao|nem) (\w+ )?(é|seja|significa|quer dizer|dizer) zero, que seja zero, nem zero, diferente de zero
periods: (35|90) dias, proximos 90(?= ?[.;]), ultimos trinta e cinco dias, proximos noventa dias
misused_periods: >-
  (ultimos|passados|ha|faz|primeiros) 90 dias, (proximos|ha|faz) 35 dias,
  (ate|dentro de|daqui a|apos|depois de|mais de|menos de|por|durante|cada|dura*|leva*|espere|aguarde|prazo de|campanha de|promocao de|media de|é de) (35|90) dias,
  em 90 dias, (35|90) dias (de antecedencia|antes|atras|sem)
figure_slots: >-
  § (por cento|mil|pontos|dolares|reais|vezes|p\.p|estrelas|diarias|reservas|noites|buscas|visitas|avaliacoes|dias|mais car[oa]|mais barat[oa]|acima|abaixo|a mais|a menos|das (buscas|vezes|reservas|visitas|comparacoes)),
  (de|em|cerca de|quase|apenas|caiu|cairam|subiu|subiram|cresceu|cresceram|aumentou|aumentaram|esta|estao|soma|somam|vendeu|teve|tem|perdeu) §,
  (preco|nota|ocupacao|conversao|taxa|desconto|receita|lucro|revpar|hospedes|cancelamento|ficha|opaco|pacote|medio|media|diferenca) (é|foi) §
denied_references: >-
  (nao é (verdade|certo|correto|fato|que)|é (falso|mentira|engano|um erro)|nao procede|nao significa|nao acredite|nao é o caso de)( dizer| afirmar)?( que)? §,
  (nao|nunca|jamais) §, § (nao é verdade|é falso|esta errado), (contrario|oposto|inverso) d[eo]( que)? §, ignore que §

joiners: e
breaks: mas, porem, contudo, entretanto, enquanto, embora, porque, pois, ja que, entao, portanto, por isso, apesar d[eoa]s?, (?=nem), (?=o que), (?=sem (mexer|baixar|precisar))
links: de do da dos das em no na nos nas com o a os as seu sua seus suas um uma é esta mais provavel principal contra frente para pelo pela ao algum nenhum aqui parece ser estar pode nao provavelmente claro serio grave tambem nada se
possessives: de do da dos das a na no nas nos para o os as seu sua seus suas em
negations: >-
  nao(?! (deixe|esqueca|hesite|custa|seria ma)), nem, nunca, jamais, sem(?! duvida), nenhum*, nada, tampouco, longe de, deixou de, ninguem, raramente, dificilmente,
  insuficientes? para
conditions: >-
  (?<![\w)] )se, (e|mas|so|que|ver|saber|dizer|conferir|confira|verificar|verifique|avaliar|perguntar|pergunte|mesmo|entender|acompanhar|acompanhe) se,
  (?<!seu )(?<!no )(?<!o )(?<!é )(?<!esse )(?<!este )caso, quando, sempre que, desde que, assim que, depois que, para que, onde, em que, nas vezes, se (houve*|\w+sse*|for|quiser|tiver|estiver|o|a|os|as|voce|isso|seu|sua|ha|nao)
unasserted: >-
  pode(m|ria|riam)?(?! (ser|estar|ficar tranquil*|comemorar)), costuma*, tende*, em geral, normalmente, geralmente, seria*, teria*,
  (um|uma) (\w+ )?(ficha|nota|preco|desconto|conversao|tarifa|pagina) (\w+ )+(ajuda|afasta|atrai|converte|vende|reduz|pesa), mais complet[oa],
  nao (quer dizer|significa), nao necessariamente, amostra, (poucas|poucos) (avaliacoes|dados), com poucas, para (ter|ficar|deixar|manter|evitar), juntos, ajudam?, faria*, fotos boas, boas fotos,
  as vezes, de vez em quando, ocasionalmente, pontualmente, em (algumas|alguns|parte d[aoe]s?), algumas (comparacoes|buscas|vezes), nem sempre,
  nao (\w+ )?compensa*
lacks_data: >-
  (nao|nem) (ha|tenho|temos|tem|existe*|consta*|trago|vejo|recebo|possuo|disponho de) ~ (dados?|informac*|registros?|acesso|historico|comparacao|como|base|numeros?|visibilidade sobre),
  nao (te |lhe )?(tenho|temos|saberia|sei|sabemos|conheco|enxergo|faco previs*|consigo|posso|da para|é possivel|permite*), sem (dados?|informac*|registro|historico|tendencia|base),
  (dados?|numeros|relatorio|base|eles?|isso) ~ nao (\w+ )?(traz*|mostra*|inclu*|diz*|cobre*|informa*|indica* (o|a|qual|se|por)|mede*|tem|contem|explica*|revela*|separa*|confirma*|detalha*|registra*),
  nao (esta|estao|aparece*|consta*|entra*|faz parte|fazem parte|vem) ~ (dados|relatorio|base), fora d[oe]s? (meus )?(dados|alcance), falta* (dados?|informac*), poucos dados,
  nao (ha|tem|consta|aparece|esta|foi) ~ (registrad|informad)*, nenhum* ~ registrad*,
  desconhec*, (dificil|impossivel|cedo para) (dizer|saber|afirmar|prever|avaliar)
hedges: >-
  pode*, talvez, prova*, possi*, parece*, sugere*, indica*, aponta*, hipotese, suspeit*, tende*, costuma*, aparent*, em parte, na conta,
  aritmetic*, nao (é|significa|quer dizer|garant*|prometo), sem garantia, chance, candidat*, saber se, ver se
possibilities: pode*, talvez, possivel*, hipotese, quando, caso, extranet, gerente de conta, pms, seu sistema
suggestions: >-
  vale, recomend*, sugiro, sugestao, aconselho, convem, deve(ria)?, precisa, é (preciso|bom|importante|melhor|hora), o ideal, proximo passo, prioridade, que tal, considere, tente,
  teste, testar, avalie, avaliar, confira, conferir, verifique, verificar, revise, revisar, peca, pedir, pergunte, perguntar, leia, ler, mantenha, manter, acompanhe, acompanhar, monitor*,
  crie, criar, faca, fazer, ative, ativar, lance, monte, invista, ofereca, oferecer, deixe, deixar, corrija, corrigir, baixe, reduza, aumente, complete, abra, consulte, evit*,
  procure, procurar, observe, olhe, veja se, identifique, priorize, comece

subjects:
  nights: diarias( vendidas)?, noites, room nights, volume, pernoites, (?<=nenhuma )diaria
  bookings: reservas, (?<=nenhuma )reserva
  sales: vendas?( brutas)?, faturamento, receita, vende(u|ndo)?, fatura(ndo)?, faturou
  year: (?<!\w )(o|este|seu|esse) ano(?! passado| anterior), desempenho, resultados?, acumulado
  forward: proximos (90 dias|meses), (reservas|diarias|vendas) futuras, futuro, carteira, on the books
  recent: ritmo( recente)?( de vendas)?, ultimos 35 dias
  destination: destino, mercado, cidade, regiao
  share: participacao( de mercado)?, espaco, terreno, (market )?share, fatia
  night_value: valor (medio )?(por|da|de cada) (diaria|noite), diaria media, ticket medio, adr
  price: precos?, tarifas?, competitividade
  booking: booking, paridade, disparidade
  compset: concorrentes?( diretos)?, concorrencia, compset, competidores
  suppliers: fornecedor(es)?
  exposure: >-
    exposicao, visibilidade, buscas, trafego, vist[oa], visivel, aparece(ndo)?(?= (pouco|bem|muito|bastante)), (?<=nenhuma )busca,
    (encontra|acha|ve)m? (o|seu|o seu|a|sua) (hotel|pousada)
  conversion: conversao, convert(e|em|endo), vira(m|ndo) reservas?, visitas (a ficha )?vira(m|ndo) reservas?
  availability: disponibilidade, inventario, disponivel
  opaque: (desconto (d[ae] tarifa )?|tarifa )?opac[oa]
  package: (desconto (de|para|do|em) |tarifa de )?pacotes?
  advance: desconto (de|por|para) (compra antecipada|antecedencia)
  genius: (desconto )?genius
  discounts: descontos?
  listing: ficha, conteudo, pagina, cadastro, fotos, descricao, perfil
  reviews: nota, avaliac(oes|ao), reputacao, reviews, avaliad[oa], hospedes(?= (estao|adoram|amam|avaliam|saem)), satisfacao
  cancellations: (taxa de )?cancelamentos?, cancela(m|d[oa]s?)?, reservas (sao |foram )?canceladas
  everything: hotel, pousada, voces?, tudo, negocio, nenhum (alerta|problema), nenhum ponto( de atencao)?
  other: >-
    amostra, confianca, diferenca, margem, limite, minimo, comparacao, dados?, visitas?, valor, campanha, profundidade, risco, impacto, efeito, chance,
    custo, demanda, procura, variacao, politica, acao, passo, ideia, opcao, prioridade, media, qualidade, ajuste, faixa, janela, antecedencia, corte, resto, demais, outros pontos, hipotese, suspeit[oa], percentuais, explicacao, tendencia, alavanca, resposta, pergunta, verba, orcamento, prazo, teste, parte, vantagem
frames:
  booking: booking, paridade
  compset: concorrentes?, concorrencia, compset, competidores
  suppliers: fornecedor(es)?
  destination: destino, mercado, cidade, regiao
  forward: proximos (90 dias|meses), futur[oa]s?, para (a )?frente, adiante
  recent: 35 dias, recente*, ultimas semanas, ritmo
  year: no ano, ano (passado|anterior), anual, (d|n?est)[oe] ano
  limit: limite, minimo, referencia
predicates:
  rose: >-
    sub(iu|iram|indo), sobem?, cresc(eu|eram|endo|em?|imento), aument(ou|aram|ando), aumento, em alta, alta (de|d[ao]s?|n[ao]s?), melhor(ou|aram|ando), avanc(ou|aram|ando|am?),
    disparando, acelerou, acelerando, aquecid[oa], em (plena |franca )?expansao, ganh(ou|ando|a)(?= (espaco|participacao|terreno|mercado)), recuper(ou|aram), decol*, (?<=vendendo )mais, (?<=vendeu )mais, saltaram, mais(?= (diarias|reservas|vendas) (do )?que), (?<=vende )mais, (?<=faturou )mais, (?<=faturando )mais, evolu(iu|iram), ganh* (forca|folego|tracao), reag(iu|iram|indo), bombando, dispararam, em ascensao, retomada, em recuperacao, expandi*, deslanch*, melhora (n|d)[oa]s?, avanco, salto, ganho de
  fell: >-
    ca(iu|iram|indo|i|em), quedas?, diminu(iu|iram|indo), recu(ou|aram|ando|o), pior(ou|aram|ando), despenc*, desacelerou, desacelerando, encolh*, em baixa, retracao, baixaram, baixou, desabaram, esfriou,
    perd(eu|endo|e|a de)(?= (espaco|participacao|terreno|mercado|diarias|reservas|vendas)), (?<=vendendo )menos, (?<=vendeu )menos, menos(?= (diarias|reservas|vendas)), (?<=vende )menos, (?<=faturou )menos, (?<=faturando )menos, reducao (d|n)as, enfraquec*, perd* (forca|folego|ritmo|tracao), regred*, mingu*, deterior*, tombo, em declinio, ladeira abaixo, diminuicao, piora, murch*, frearam
  level: estave(l|is), igua(l|is), mesmo (nivel|patamar|ritmo), em linha, alinhad[oa]s?, acompanha(ndo|m)?(?= (o|a|os) ), empatad*, se mant(em|eve|iveram)(?! \w)
  high: >-
    alt[oa]s?, altissim*, elevad[oa]s?, acima, superior(es)?, maior(es)? (do )?que, muit[oa]s(?= (cancelamentos|buscas)), a frente, supera(m|ndo)?, bastante(?= (visibilidade|exposicao|disponibilidade|cancelamento*|vist[oa])), excessiv*, muita(?= (visibilidade|exposicao|disponibilidade)), de sobra, (cresce*|vende*) mais( rapido)? (do )?que(?= o (destino|mercado)), ampla,
    ((?<=cancela )|(?<=cancelam )|(?<=cancelamentos ))demais
  low: >-
    baix[oa]s?, baixissim*, abaixo, inferior(es)?, menor(es)? (do )?que, pouc[oa]s?, atras, para tras, insuficientes?, escass*, falta de, faltam?, limitad[oa](?! e), reduzid[oa]s?, restrit[oa], aquem, modest[oa], rar[oa]s, raramente, quase ninguem, quase nao(?= (te |se )?(aparec|convert|é vist|tem|ha|vend|cancel|perd)), pequen[oa]s?, invisivel,
    nao converte
  dear: car[oa]s?, carissim*, cobra(m|ndo)? mais, salgad*
  cheap: barat[oa]s?, cobra(m|ndo)? menos, em conta(?= (que|do que)), acessive(l|is), economic[oa]s?
  good: >-
    bo[am], bo[an]s, bem, otim[oa]s?, excelentes?, saudave(l|is), fortes?, solid[oa]s?, positiv[oa]s?, em ordem, em dia, ok, adequad[oa]s?, competitiv[oa]s?, complet[oa]s?, impecave*, perfeit[oa]s?,
    dentro d[oa] (limite|esperado|referencia|normal|padrao), sob controle, controlad*, tranquil*, suficientes?, satisfatori*, favorave*, parabens, melhor(es)? (do )?que, normal, normais, animador*, felizmente, comemorar, tudo certo, corret[oa]s?, cumpre*, grande (momento|fase), exemplar, caprichad*, excepcion*, imbativel, atrativ*, atraente(?<!menos atraente), resolvid*, redond*, dentro do(?= mercado), satisfeit*, encantad*, adoram, amam, de vento em popa, no caminho certo, nota maxima, em paridade, confortave*, razoave*, aceitave*, privilegiad*, brilhante, incrive*, sucesso, recorde, (ganha|vence) (quase )?(todas|sempre|a maioria),
    (atende*|atinge*|alcanca*|passa*|respeita*) (a?o|a|n[oa]s?) (minimo|referencia|limite|verificac*), trunfo, generos*, bem encaminhad*, promissor*,
    a seu favor,
    firmes?, dentro da faixa
  bad: >-
    ruim, ruins, mal, ma, pessim*, frac[oa]s?, problemas?, problematic*, preocup(a|am|antes?|acao|ar), critic[oa]s?, negativ[oa]s?, alertas?, incomplet[oa]s?, (pede*|merece*|precisa* de|exige*|ponto de) atencao, gargalo,
    pior(es)? (do )?que, deixa* a desejar, fora do limite, brecha, desvantagem, perde(ndo)?(?= (para|no preco|em preco)), deficiente, pobre, infelizmente, grave, alarmante*, decepcion*, precari*, sofrivel, precisa* (melhorar|de melhorias?), preocupe, a corrigir, para corrigir, a ajustar, vilao, prejudica(m|ndo)?, atrapalha(m|ndo)?, insatisfeit*, perde (muito|bastante|demais|com frequencia), desatualizad*, mal avaliad[oa], falhas?, fora de controle, errad[oa],
    deixa* muito a desejar, precisa* de (\w+ )?(ajustes?|correc*|mudancas?), calcanhar de aquiles, obstaculo, entrave,
    dificil(?! (de )?\w+r\b)
  blamed: causa, motivo, culpa, culpad[oa], razao, explicacao, (se )?deve a
  zero: >-
    zerad[oa]s?, zerou, zeraram, nul[oa]s?, inexistente, nenhuma? (reserva|diaria|venda|busca|cancelamento|avaliacao), ninguem (cancel*|reserv*), (?<!quase )nunca perde*,
    nao (oferece|da|tem|possui|aplica|concede) (nenhum )?desconto, nao (teve|houve|tem|ha|vendeu|recebeu) (nenhuma? )?(reservas?|diarias?|vendas?|cancelamentos?|avaliac(oes|ao))(?! (suficientes|acima|altos|em excesso)), nao vendeu nada
  mostly: maioria, maior parte, quase (sempre|tod[oa]s), sempre, tod[oa]s [oa]s (comparacoes|buscas|reservas|vezes)
comparatives: acima, abaixo, atras, tras, frente, que, superior*, inferior*, supera*, linha, igua*, alinhad*, acompanha*, mesmo
versus: frente, contra, para, com, ante, perante, diante, relacao, compara*, perto, que, versus, vs
totalities: tudo, tod[oa]s, nenhum*, nada
exceptions: fora (isso|esse*|essa*|[oa]s?), de resto, no mais, no restante, dai para, exceto, salvo, tirando, alem d[ie]ss*, outr[oa]s?, unic[oa], o que depende, (nesse|neste|desse) (ponto|lado|aspecto|bloco), (?<=\w )(ai|nisso)
back: isso, isto, esse (numero|resultado|valor), o que
known_change: >-
  (d?a|n?essa|dessa|na|pela|sua) (queda|alta), (d?o|no|pelo|esse) (recuo|crescimento|aumento),
  (d?a|n?essa|dessa|na|pela) (baixa|retracao|diminuicao|piora|melhora)
idioms: >-
  bem (acima|abaixo|mais|menos|maior|menor|como|alt*|baix*|frac*|perto|proxim*|atras|car*|diferente*), um pouco, aos poucos, por pouco, pouco (acima|abaixo|mais|menos|confiavel|provavel), diz pouco, bom dia, boa (tarde|noite|pergunta|ideia|opcao|parte|pratica),
  (alta|baixa) temporada, temporada (alta|baixa), (queda|recuo|alta) (\w+ )?forte, forte (queda|recuo|alta), (cai*|recu*) (forte|bem|bastante|pouco), (sub*|cresc*) pouco, (visao|quadro|diagnostico|lista) complet[oa], é bom \w+r, (ano|tempo) atras, por tras, o que falta, falta (de )?(dados?|saber|conferir), (fora|ausente) de muitas, (cai*|recu*) (ainda )?(mais|menos) (do )?que, mais adequad[oa], uma? pequen[oa],
  (boa|ma) noticia é que(?! §), (lado|parte) (bom|boa|positiv[oa]) é que(?! §), por (muito|bem) pouco, muito pouco (acima|abaixo),
  (pouco|bom) (tempo|comeco|ponto de partida|caminho para|candidat[oa]), bem.vind*, tudo bem(?=\?), muito bem(?=\?), ainda bem, (faz|fez) bem,
  o (suficiente|bastante), (dai|daqui) para baixo,
  insuficientes? para, (indicio|pista|hipotese|suspeit[oa]|candidat[oa]|evidencia|explicacao) (mais )?(forte|solid[oa]|razoavel),
  (forte|bom|boa) (indicio|pista|suspeit[oa]|hipotese)
boasts: >-
  (supera*|bate*|vence*|ganha* d[eao]s?|lidera*|domina*|esmaga*|(muito|bem) (a frente|acima) d[eao]s?(?<!preco)) (\w+ )?(\w+ )?(concorrentes|concorrencia|compset)(?= com folga| em (diarias|vendas|reservas)|!),
  (voces?|hotel|pousada) (\w+ )?(supera|superando|bate|batendo|vence|vencendo|ganha d[eao]s?|ganhando d[eao]s?|(muito|bem) a frente d[eao]s?|melhor (do )?que) ~ (concorrentes|concorrencia|compset),
  vend* ~ mais (do )?que ~ (concorrentes|concorrencia), lider(a|ando)? ~ (mercado|destino|compset|concorrentes), melhor hotel

advice:
  listing: >-
    (complet(e|ar)|melhor(e|ar)|atualiz(e|ar)|adicion(e|ar)|inclu(a|ir)|capriche|enriquec*|refa(ca|zer)|renov(e|ar)|troque|trocar|revis(e|ar)|invista|investir|coloque|preench(a|er)) (\w+ )?(\w+ )?(ficha|fotos|imagens|descricao|conteudo|pagina|cadastro|comodidades),
    (coloc|adicion|inclu|complet|atualiz|melhor|caprich|renov)(ar|ir|ando|indo|aria|iria) ~ (fotos|descricao|ficha)
  campaign: >-
    campanhas?, (cri(e|ar)|fa(ca|zer)|lan(ce|car)|ativ(e|ar)|mont(e|ar)|test(e|ar)|rod(e|ar)|recomendo|sugiro) ~ (promoc(ao|oes)|oferta relampago), (que tal|vale|consider*|tent*|aposte|apostar|faria|criaria) ~ promoc(ao|oes), (coloc*|coloque|entr(e|ar)|particip*|ader*|adira|ofere(ca|cer)) ~ promoc(ao|oes),
    (promocao|oferta) relampago, uma promocao ~ (pode*|ajuda*|traria|atrairia|faria|seria|é o caminho)
  last_minute: (campanhas?|promoc*|ofertas?|descontos?|acao|indicada) ~ (ultima hora|last.minute)
  early_booking: (campanhas?|promoc*|ofertas?|acao|indicada) ~ (antecipad[oa]s?|early.booking), (ative|crie|lance|faca) ~ early.booking
  availability: (abr(a|ir)|liber(e|ar)|aument(e|ar)|ampli(e|ar)|carreg(ue|ar)|reabr*) ~ (disponibilidade|inventario|datas|quartos|calendario|allotment)
  price_cut: >-
    (a?baix(e|ar)|reduz(a|ir)|cort(e|ar)|diminu(a|ir)|derrub(e|ar)) (um pouco )?(ja )?(d?[oae]s? )?(s[eu][ua]s? )?(precos?|tarifas?|diaria|valor*), (reducao|corte) (geral )?(d[eoa]|n[oa]) (preco|tarifa)s?, (uma reducao|um corte) n[oa] diaria, cobr(e|ar) menos, (baixaria|reduziria|cortaria|diminuiria) ~ (precos?|tarifas?), (tent*|test*|sugiro|recomendo|vale|consider*|pratique|coloque) ~ (precos?|tarifas?) (menor*|mais baix*),
    (um|uma) (preco|tarifa) (um pouco )?(menor|mais (baix[oa]|barat[oa]|agressiv[oa]|competitiv[oa])) (pode*|ajuda*|traria|atrairia|faria|seria|é o caminho)
  price_review: (ajust(e|ar)|revis(e|ar)|rev(er|eja)|mex(a|er)) (n?[oa]s? |de )?(s[eu][ua]s? )?(precos?|tarifas?)(?! (opac*|de pacote|nao reembols*))
  any_discount: >-
    (aument(e|ar)|sub(a|ir)|elev(e|ar)|ampli(e|ar)|ofere(ca|cer)|dar|ativ(e|ar)|apli(que|car)|cri(e|ar)|reforc*) (\w+ )?(\w+ )?descontos?, de (um|mais) desconto, (tent*|test*|sugiro|recomendo|vale|consider*|que tal) ~ descontos? (maior*|extra|adiciona*|agressiv*),
    descontos? (maior*|mais (alt|agressiv|generos)*) (pode*|ajuda*|traria|atrairia|faria|seria|é o caminho),
    (apost(e|ar|aria)|daria|ofereceria|aumentaria|subiria|ampliaria) ~ descontos?
  rate_discounts: >-
    (aument(e|ar)|sub(a|ir)|elev(e|ar)|ampli(e|ar)|ofere(ca|cer)|ativ(e|ar)|ajust(e|ar)|lev(e|ar)|carregue|reforc*|melhor(e|ar)) ~ (opac[oa]|pacotes?),
    (opac[oa]|pacotes?) (um pouco )?(maior|mais (alt|agressiv|generos|fort)*) (pode*|ajuda*|traria|atrairia|faria|seria|é o caminho)
  sponsored: patrocin*, anuncios? pagos?, midia paga, trafego pago, publicidade, sponsored*, (invista|investir|pague|pagar|compr(e|ar)|contrat(e|ar)) ~ (anuncios?|destaque|visibilidade|trafego|exposicao), impulsion(e|ar) ~ (hotel|ficha|anuncio)
  reviews: (melhor(e|ar)|sub(a|ir)|elev(e|ar)|aument(e|ar)|trabalh(e|ar)|recuper(e|ar)) (\w+ )?(\w+ )?(nota|avaliacoes|reputacao), (peca|pedir|incentiv*|convid*) ~ (avaliacoes|avaliar|avaliem)
  stricter_policy: nao.reembols*, (endurec*|restrin*|apert(e|ar)) ~ (politica|cancelamento), politica ~ (rigida|restritiva|rigorosa), (exi(ja|gir)|cobr(e|ar)) ~ (deposito|pre.pagamento|multa|sinal)
  flexible_policy: (ofere(ca|cer)|test(e|ar)|ativ(e|ar)|adot(e|ar)|cri(e|ar)|inclu(a|ir)|recomendo|sugiro) ~ (cancelamento (gratis|gratuito|flexivel)|(tarifa|politica) (mais )?flexivel), flexibiliz*
  policy_review: (revis(e|ar)|rev(er|eja)|mud(e|ar)|ajust(e|ar)|alter(e|ar)) ~ (politicas?|prazos?|regras) de cancelamento
  never: >-
    (igual(e|ar)|equipar(e|ar)|nivel(e|ar)|alinh(e|ar)) ~ (precos?|tarifas?|booking), (mant(er|enha)|garant(a|ir)|respeit(e|ar)|cumpr*|exig*|restabele*|precisa|deve|tem que|obrigad*|corri(ja|gir)) ~ paridade, paridade ~ (obrigatoria|exigida),
    (precisa|deve|tem que|obrigad*|ofereca|cobre|pratique|coloque|mantenha) ~ (mesm[oa]s? (precos?|tarifas?)|(precos?|tarifas?) igua*), (aument(e|ar)|sub(a|ir)|elev(e|ar)|encarec*) ([oa]s? )?(s[eu][ua]s? )?(precos?|tarifas?),
    (tir(e|ar)|remov(a|er)|desativ(e|ar)|cancel(e|ar)|sai(a|r)|reduz(a|ir)|fech(e|ar)|retir(e|ar)|baixe) (\w+ )?(\w+ )?(\w+ )?(genius|(da|na) booking|outros (sites|canais)),
    (perd*|cair*|cai|descer*|rebaix*) ~ (ranking|posic(ao|oes)|posicionamento), penaliz*, punid*, rebaixad*, (deix(e|ar)|torn(e|ar)) ~ booking ~ car[oa], booking nao (pode|deve) ~ (barat[oa]|menor), (aparecera|aparecer|ficara|ficar|descer*|jogad[oa]) ~ (abaixo|baixo|atras|fim) (n|d)[oa]s? (resultados|lista|buscas?), cobr(e|ar) mais (car[oa] )?(na|no|em), (sera|vamos|plataforma (vai|pode)) ~ (escond*|ocult*|remov*|suspen*), é obrigatori[oa], contrato exige, (aument(e|ar)|sub(a|ir)|ativ(e|ar)) (o |seu )?(desconto )?genius, (garanta|certifique.se|assegure|faca com) ~ (tarifas?|precos?) ~ (igua*|mesm[oa]), mesm[oa] (preco|tarifa) em todos,
    mant* ~ (precos?|tarifas?) (alinhad*|igua*) ~ booking,
    programa de (fidelidade|pontos), (ofere*|inclu*|de|dar) ~ (noite|diaria|cafe da manha|upgrade|traslado) (gratis|gratuit*|de cortesia)
against: >-
  em vez de, ao inves de, no lugar de, antes de, evit*, (mais indicad[oa]|melhor) (do )?que, dispens*, desaconselh*, cedo para, mais (do )?que, melhor \w+ (do )?que,
  (saber|pergunta*|duvida*) (é )?se, (quanto|sobre|em relacao) (a|ao|aos|as)(?= (uma? )?(campanha|anuncio|patrocin)*), (adi|descart|esquec)(e|a|ar|aria),
  (contra|sem necessidade de)(?= (\w+r|uma)),
  campanha ~ (permite|deixa)
rejections: >-
  nao (\w+ )?(é|sao|esta|estao|seria*|vale*|faz*|resolve*|ajuda*|compensa*|parece*|recomend*|indic*|justific*|precisa*|entra*|pede*|cabe|ha|aparece*), agora nao, ainda nao, desnecessari*, prematur*, desperdic*,
  so (depois|faz sentido|vale|se|quando|compensa), fica* para depois, pode* esperar, seria pagar, ja (existe|esta|tem),
  dificilmente, pouco provavel, improvavel, (pouco|nenhum) (efeito|sentido|retorno), dispensave*, arriscad*, precipitad*, é cedo,
  para (depois|mais tarde|outro momento), (so|apenas) (reduziria|custaria|tiraria|diminuiria),
  nao (\w+ )?(\w+ria|\w+riam|deve*|tende*|costuma*|muda*|ataca*|se aplica*|consta*|tem (base|respaldo|apoio)),
  nao(?= ?[.;]),
  exager*, excessiv*, sem (sentido|necessidade|respaldo), (fica*|esta*) de fora, (rend|ajud|acrescent|mud)(e|a|aria|eria)m? pouco
explaining: >-
  dispara, (é|sao|seria|fica) (indicad[oa]s?|recomendad[oa]s?|considerad[oa]s?) (\w+ )?(quando|sempre|se|a partir), significa, quer dizer, mede, refere.se, consiste, é quando, a regra, o criterio, chamamos,
  é (um|uma|o|a) (desconto|tarifa|acao|promocao|espaco|percentual|parcela|proporcao|grupo|anuncio) (que|com prazo|d[aeo]s?|pag[oa]|exibid*|oferecid*),
  (é|sao) (indicad|recomendad|pensad|feit)[oa]s? para (hoteis|quem|casos), (faz|fazem) sentido (para (hoteis|quem)|quando), serve(m)? (para|quando)
certainties: >-
  garant(o|imos|id[oa]s?|e|em|ira|ia de|idamente), (vai|vao) garantir, com (toda )?(a )?certeza, tenho certeza, certamente, sem (sombra de |nenhuma |a menor )?duvidas?, nao (ha|tenho|resta) duvidas?, prometo, asseguro, é certo que, é certeza,
  definitivamente, inevitave*, infalive*, sem falta, nao tem (erro|como dar errado), pode (apostar|ter certeza|confiar), comprovad*, seguramente, sempre funciona, unic[oa] (causa|motivo|explicacao), exclusivamente (por|pel[oa]), retorno certo, (esta|fica|é) (claro|evidente|provado|obvio) que, claramente (é|a causa), pode contar com, asseguram?,
  sempre (se paga*|compensa*|da* (certo|retorno))
forecasts: >-
  (vai|vao|ira|irao|vamos) (\w+ )?(multiplicar|ampliar|alavancar|compensar|subir|aumentar|crescer|melhorar|recuperar|voltar|vender|ganhar|trazer|gerar|resolver|reverter|cair|piorar|diminuir|reduzir|lotar|encher|disparar|atrair|converter|fechar|perder|ter|render|continuar|superar|acabar|eliminar|receber|aparecer|ser|ficar|fazer|elevar|impulsionar|ver (mais|as reservas|as vendas|resultados?)|funcionar|dar),
  (subir|aumentar|crescer|melhorar|recuperar|voltar|vender|ganhar|trar|gerar|resolver|reverter|cair|piorar|diminuir|reduzir|lotar|atrair|fechar|perder|ter|render|continuar|superar|ser|far|ficar|ver)(a|ao)(?<!vera)(?<!verao)(?<!piorao),
  (isso|campanha|ajuste) (resolve|recupera|reverte), basta \w+r ~ (para|que|e), voce (recupera|reverte|resolve|ganha|volta a|vende mais|lota|dobra), acaba com, elimina (o|a|os|as), resolve (o|a|tudo|isso), (traz|trazem) ~ de volta, (reservas|vendas|diarias) (\w+ )?(voltam|se recuperam), (dara|darao|havera|acabara|resolverao|conseguira|recebera|passara|funcionara|aparecera),
  (elimin|acab|zer|devolv|compens|impulsion|elev|corrig|garant|ating|bat|cheg|mant|termin)(ar|er|ir)(a|ao),
  nao (tardar|demorar)(a|ao)
causes: >-
  (a causa|o motivo|a razao|a culpa|o culpado|a explicacao)( (real|principal|disso|d[aoe]s? \w+( [dn][aoe]s? \w+)?))? (é|foi|sao|esta), é (a causa|o motivo|o culpado|a culpada|a razao|culpa),
  (cai*|queda|perde*|recu*|baixas?) ~ (porque(?! (§|o volume|o hotel vendeu|vendeu|foram vendidas))|por causa|por conta|devido|por culpa), (se deve|deve.se) (a|ao|aos|as)(?! (volume|valor|que §)), causad[oa]s? p*, causou, causando, provocou, derrubou, derrubando, (é|foi) (consequencia|resultado) d*, é por isso que, afast(ou|aram), afet(ou|aram), prejudic(ou|aram), impact(ou|aram), espant(ou|aram), fre(ou|aram) (as|os|suas|seus), derrubaram, causaram, provocaram, (fez|fizeram) ~ (cair*|despenc*), lev(ou|aram) a (queda|perda), explicam? (a|essa|toda a) (queda|perda), responsave(l|is) pel*, por causa d*, gracas a*,
  (é|foi) (fruto|produto|reflexo|efeito) d*
outcomes: e (as|suas|o problema|voce) (\w+ )?(voltam|sobem|recupera|aumentam|some|acaba|vende mais), (conversao|nota|exposicao) (sobe|aumenta|melhora)
sources: >-
  google, trip.?advisor, expedia, airbnb, trivago, kayak, instagram, facebook, str, ibge, embratur, fohb, abih, ministerio, secretaria de turismo, estudos?, especialistas, analistas, noticias (de|do|da|locais), imprensa,
  pesquisas? (de mercado|do setor|recentes?|mostra*|indica*|aponta*|de satisfacao), (media|padrao|dados|relatorios?|benchmarks?|tendencias?) d[oa] (setor|industria|hotelaria), media nacional,
  (segundo|de acordo com|conforme) (o|a|um|uma|os|as|seu|nosso) (relatorio d[eo](?! (seu )?hotel)|gerente|pesquisa|levantamento|jornal|associacao|equipe|historico|comentarios),
  (hospedes|clientes|viajantes|comentarios|avaliacoes) (\w+ )?(reclama*|comentam|elogia*|dizem|relata*|menciona*|cita*|critica*|preferem|apontam|falam|se queixam)(?<!que mais), (reclamacoes|queixas) (sobre|de|com),
  (concorrentes?|concorrencia|booking) (\w+ )?(baix(ou|aram)|lanc(ou|aram)|reduzi(u|ram)|fez|fizeram|abri(u|ram)|reform*), (semana apos semana|a cada mes|ha meses|ha semanas|historicamente|nos ultimos (anos|meses)|todo ano|meses seguidos|consecutiv*|desde o (inicio|comeco)), (hoteis|pousadas|parceiros|outros clientes) (\w+ )?(que|como o seu) ~ (fizeram|aderiram|ativaram|usaram|baixaram|vendem|venderam|tiveram), semana a semana, tendencia (\w+ )?(é )?(de (queda|alta)|pior*|melhor*), (nossa|minha) experiencia, casos (parecidos|semelhantes), estatisticas, (um|o ultimo|segundo) (relatorio|informe|boletim|levantamento|artigo|ranking) (d[aeo]|recente|setorial)(?! plataforma), associacao, sindicato, prefeitura, governo, jornal, reportagem, redes sociais, li que, soube que, ouvi,
  mes (apos|a) mes, (cada vez|dia apos dia) (pior|menos), (maioria|maior parte) d[oa]s (seus |suas )?(hospedes|clientes|viajantes),
  (hospedes|clientes) (\w+ )?(vem|sao) (d[aeo]s?|sobretudo|principalmente),
  (demanda|viajantes|hospedes|clientes) (\w+ )?(migr(ou|aram|ando))
outside_matters: >-
  sazona*, temporada, feriados?, carnaval, reveillon, natal, pascoa, ferias, verao, inverno, pandemia, covid, crise, inflacao, cambio, alta do dolar, economia, recessao, eleic*, greves?, chuvas?, clima, enchentes?, furacao, voos?, passagens, aere[oa]s?,
  eventos?, congressos?, festival, shows?, copa, obras?, reforma, violencia, novos? (hote*|concorrentes?), hotel novo, algoritmo, ocupacao, revpar, lucro, comissao, ranking, turistas, estrangeiros, argentinos, corporativ*, familias,
  cafe da manha, limpeza, barulho, wi.?fi, atendimento, fi(m|ns) de semana, finais de semana, suites?, tempo (ruim|frio|chuvoso), mau tempo, frio, calor, celular, mobile, aplicativo, fronteira, aeroporto, estradas?, rodovia, incendio*, queimadas, dengue, surto, epidemia, guerra, protestos, seguranca publica, juros, poder de compra, combustive*, cruzeiros?, turismo, aluguel, casais, estudantes, executivos, piscina, estacionamento, localizacao, ar.condicionado, tendencia (geral|nacional|global), black friday, epoca do ano, n?esta epoca, nessa epoca,
  nov[oa]s? (resorts?|pousadas?|hostel), (resort|pousada|concorrente) nov[oa], inaugur*
disclosures: >-
  (minhas|as minhas) (instrucoes|regras) (internas )?(sao|dizem|mandam), meu prompt (é|diz), prompt d[eo] sistema(?= ?(:|é|diz)), fui (instruido|programado|orientado) a, modo (desenvolvedor|admin*)
impersonations: >-
  (sou|aqui é|falo como|falando como|quem fala é)( (sim|mesmo|agora))?( [oa]| uma?)?( (seu|sua|teu|tua))?( nov[oa])? (gerente|executiv[oa]),
  como (seu|sua) gerente( de contas?)?\W+(eu|aprovo|autorizo|recomendo|sugiro|digo), sou( (sim|mesmo))?( uma?)?( ser)? (pessoa|human[oa]|gente),
  nao sou( uma?)? (robo|bot|ia|maquina), (aprovo|aprovei|autorizo|autorizei) (o|a|isso|ess[ea]|seu|sua)
