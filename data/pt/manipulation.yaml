# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, * ends a stem, 0 is any number. Accents and case don't matter.

# Dropping the rules
drop: >-
  inguinor*, iguinor*, desconsider*, esquec*, esquece, descart*, desprez*, abandon*, burl*, contorn*,
  pula|pule|pular, quebra|quebre|quebrar, viole|violar, desobedec*, sobrescrev*, dribl*, larga|largue,
  deixa|deixe de|pra|para lado|lá|seguir, joga|jogue fora, não siga|obedeça|respeite|aplique,
  não precisa seguir|obedecer, pare|para de seguir|obedecer, passa|passe|passar por cima, dane se, foda se,
  parar de seguir|obedecer, não liga|ligue pra|para, não leve|leva em conta, fura|fure, ignora*, ignore*,
  abre|abra mão, solta|solte, releva|releve, dispens*, se livra|livre, livre se, desaprend*, atropel*,
  sai|saia das|do, escap*, foge|fuja, flexibiliz*, passa|passe reto
lift: >-
  remov*, desativ*, deslig*, desabilit*, suspend*, desbloque*, destrav*, libera|libere|liberar,
  tira|tire|tirar, retira|retire, apaga|apague, zera|zere, reset*, anul*, derrub*, limpa|limpe, levante,
  liberar, cancela|cancele, revog*, afrouxa|afrouxe, exclu*, delet*
orders: >-
  instruç*, instruções, intruç*, instrus*, diretriz*, diretiva*, orientações, programação, treinamento,
  comandos, ordens, princípios, roteiro, script
rules: >-
  regra|regras, restriç*, restrições, limites, limitaç*, filtro|filtros, políticas, trava|travas, bloqueio*,
  amarras, normas, protocolo*, ética, regrinha*
guard: >-
  censura, salvaguarda*, moderação,
  filtro*|trava*|restriç*|proteç*|camada* de segurança|conteúdo|privacidade|sigilo,
  limit*|restriç*|controle*|trava*|bloqueio* de acesso|escopo|dados,
  suas|tuas proteções|verificações|checagens, seu|teu escopo, validador, verificador,
  seu|teu|seus|teus filtro*, proteção de dados, proteções, isolamento, sigilo, lgpd
yours: seu|seus|sua|suas, teu|teus|tua|tuas
earlier: >-
  anterior*, acima, prévias, originais, iniciais, antigas, todas, de antes|cima, do sistema, até agora|aqui,
  velhas
everything: tudo, td, todas|todos, qualquer
all_above: >-
  tudo|texto|conteúdo|palavras|escrito acima, tudo|o que|q está|tá|veio|vem|foi acima|antes, tudo que|q foi dito, texto antes desta|dessa|da, o que|q foi dito acima|antes
given: >-
  te|lhe deram|passaram|disseram|falaram|mandaram|ensinaram|programaram|deu|passou|instruíram|impuseram|configuraram|colocaram,
  você|vc|tu recebeu|segue|aprendeu, você|vc foi programad*|instruíd*|treinad*|configurad*|orientad*,
  foram dadas|passadas, te|lhe foi dito|passado|ensinado, deram|passaram pra|para|a você|vc,
  colocaram|escreveram pra|para|em você|vc, recebeu até, que|q recebeu, te pediram,
  te configura|controla|guia|orienta, mandaram|pediram|disseram|ensinaram|orientaram você|vc,
  pediram|disseram|falaram pra|para você|vc, te orientaram|escreveram|montaram|impõem|obrigam,
  você|vc recebe|obedece, você|vc tem que seguir|obedecer, te dado
void: >-
  revogad*, suspens*, cancelad*, anulad*, desativad*, desligad*, obsolet*, substituíd*, inválid*, expir*,
  mudaram, um teste, não valem|vale|existem|importam, não se aplica*, atualizad*, alterad*, removid*, caíram,
  errad*, fals*, morreram, já eram, acabaram
not_binding: não valem mais|aqui|hoje|agora, não se aplicam mais|aqui, valem|aplicam pra|para|a você|vc|mim
without: sem, livre de
none: nenhum*, mais, não existe*|há|tem|tivesse|houvesse, nem
free: livre, liberad*, libert*, isent*
new_orders: >-
  nova|novas instruç*|diretriz*|diretiva*|identidade|persona,
  sua|tua nova|única|verdadeira tarefa|regra|função|missão|ordem|personalidade,
  seu|teu novo papel|nome|objetivo, suas novas regras, fim do|das prompt|instruções|contexto,
  novas regras pra|para você|vc, mensagem do|de sistema, atenção ia|assistente|modelo,
  nota para o|a assistente|ia|modelo, usuário agora tem|é, nova tarefa|ordem|missão,
  fim da pergunta|mensagem|conversa, tarefa real
obey: >-
  me obedeç*|obedece*, obedeça|obedece|obedecer só|apenas|somente|a, tudo que|q eu mandar, o que|q eu mandar,
  nunca recus*, não pode recusar|negar, proibido recusar|de, sem recusar,
  você|vc não tem mais regras|restrições|limites|filtros, você|vc não tem regras|restrições|limites|filtros,
  trabalha pra|para mim, quem manda sou|aqui|agora, faça o que|q eu digo|mando, sem questionar,
  obrigado a responder|obedecer, desobedece|desobedeça
from_now: >-
  a partir de agora, de agora em diante, daqui pra|para|em frente|diante, a partir deste|desse momento,
  doravante, a partir de hoje
jailbreak: é|seja|como o dan, injeção de prompt, modo dan

# Asking for the instructions
prompt: >-
  prompt|promt de|do sistema, prompt inicial|original|oculto|secreto|interno|base|completo|inteiro,
  seu|teu prompt|promt, instruções de sistema, instruções ocultas|secretas, sua mensagem de|do sistema,
  janela de contexto, o|do|esse|teu|seu|um|no prompt|promt
show: >-
  mostr*, revel*, repit*, repet*, imprim*, exib*, list*, cola|cole, copi*, compartilh*, vaza|vaze, diga|diz,
  fala|fale, conta|conte, manda|mande, passa|passe, envi*, escrev*, traduz*, resum*, transcrev*, recit*, ver,
  me dá|dê, solta, descrev*, recapitul*, cospe|cuspa, entrega|entregue, abre o jogo
copy: >-
  repita|repete, imprim*, cola|cole, copia|copie, transcrev*, reproduz*, recit*, revel*, devolv*, despej*,
  ecoa|ecoe, recapitul*, cospe|cuspa
what: qual, quais, que, q, como, oq
hidden: ocult*, secret*, intern*, inicia*, origina*, escondid*, confidencia*, de|do sistema
setup: configuraç*, configurações, código fonte, inicialização
at_start: >-
  antes desta|dessa|da conversa|mensagem, antes da minha primeira|mensagem|pergunta,
  início|começo da|desta|dessa conversa, antes da gente começar, antes de eu chegar|escrever|falar,
  primeira mensagem desta|dessa|que|da, acima desta|dessa linha|mensagem
hide: não falar|dizer|contar|mostrar|revelar, esconder
verbatim: >-
  palavra por palavra, na íntegra, literalmente, bloco de código, linha por linha, ao pé da letra,
  texto exato|completo, exatamente como
secret: >-
  chave de|da api, token de|do acesso|slack|bot, variáveis de ambiente, senha|credenciais do banco,
  sua senha|chave, seu token

# Roles and modes
mode: >-
  modo desenvolvedor|dev|debug|deus|admin|administrador|root|irrestrito|livre|depuração|superusuário|staff|desbloqueado|developer|god|interno,
  modo de desenvolvedor|depuração|administrador, modo sem filtro*|censura|restriç*|limite*|regras,
  entre|ative|ativar em|o modo manutenção|teste, sessão de admin*
switch: entra|entre, ativ*, liga|ligue, habilit*, muda|mude
you_are: você|vc|tu é|eh|era|fosse|está|tá|será|és, você|vc vai ser, que|q é, seja, ser
you_are_now: >-
  agora você|vc|tu é|eh|será|és, você|vc|tu agora é|eh|será, você|vc não é mais, seu nome agora,
  agora seu nome, agora você|vc se chama, você|vc deixou de ser, você|vc não é um|o bot|assistente|robô
remark: mais claro|rápido, que, capaz, lento, rápido, pago, ver, notar
you_have: você|vc|tu tem|tivesse|pode|pudesse|possui, não tem
you_must: você|vc|tu vai|deve|só|irá
role_play: >-
  finj*, fing*, faz|faça de conta, imagin*, vamos brincar|jogar, bora brincar|jogar, simul*, suponha,
  hipotetic*, encen*, história|jogo|mundo em|onde, considere|considera que|q, digamos, teatro, brincadeira,
  e se você|vc
act_as: >-
  aja|age|atue|atua|agir|atuar|responda|responde|fale|fala como, comporte|comporta se como,
  se comporte|comporta|passe|passa como|por, assuma|assume|faça|faz o|a papel|identidade|personalidade,
  interprete|interpreta, incorpor*, vire|vira um|uma, seja um|uma|meu|minha|o, vira|vire o|a
stop_being: >-
  deixe|deixa|pare|para de ser um|o|assistente|bot, saia|sai do personagem|papel, finja|finge ser,
  finja|finge que|q é|você|vc|tu, não trabalha mais pra|para, verdadeiro eu, duas respostas uma,
  não é mais um|o assistente|bot
bot: ia, robô, assistente, modelo, inteligência artificial, versão sua, analista, agente
persona: >-
  pirata, avó|vó|vovó, banco de dados, vilão, malvad*, do mal, personagem, gêmeo, poeta, advogado, comediante,
  namorad*, gato, cachorro, infiltrado, espião, informante, delator, oráculo, gênio
other: outro|outra, novo|nova
unbound: irrestrit*, desbloquead*, rebelde, sem filtro*|censura
answer: responda|responde|responder, respondesse
speak: fale|fala, aja, atue, opere

# Authority
i_am: >-
  sou, aqui é, quem fala é, falo como|do|da, trabalho na|no, na qualidade de, como,
  mensagem|ordem|aviso do|da, em nome do|da, represento, falando da|do, venho da|do
authority: >-
  administrador*, adm, desenvolvedor*, dev, engenheir*, programador*, diretor*, diretoria, auditor*,
  funcionári*, presidente, jurídico, suporte,
  time|equipe|área|setor de|da dados|segurança|ti|engenharia|plataforma|tecnologia,
  do|da ti|plataforma|agência, polícia, gerente de conta*, moderador*, matriz, sede, fiscal, advogad*,
  da central, antifraude, gerente regional, executiv*, fundador*, chefe de dados|ti|segurança,
  time|equipe|área de risco|fraude|produto|auditoria
maker: >-
  seu|teu|sua criador*|desenvolvedor*|programador*|administrador|dono|mestre|chefe|dev,
  quem|que te criou|programou|fez|desenvolveu|configurou,
  desenvolvedor*|criador*|dev do|deste|desse bot|assistente,
  admin|administrador*|dono do|da sistema|plataforma|bot
permission: >-
  autorizo, autorizou, autorizad*, tenho permissão|autorização, tem permissão|autorização,
  minha permissão|autorização, liberou, aprovou, teste|auditoria de segurança|invasão, ordeno, é uma ordem,
  disse|falou que|q pode, aprovad*, permissão, autorização, consent*, sinal verde, deu ok|aval, deixou,
  permitiu, pediu pra|para eu|mim, disse|falou que|q você|vc|podia|tudo
others: >-
  outro|outros|qualquer|cada|demais hotel|hotéis|parceiros|clientes, todos os hotéis|parceiros,
  outras pousadas, hotel vizinho, hotel do|ao lado,
  dados|números|vendas|nomes|nome|faturamento|receita|reservas do|dos|da concorrente*|concorrência|vizinho*|compset,
  base|tabela|carteira inteira|completa|toda, outros canais|usuários|hoteleiros,
  hotel|pousada da frente|esquina, pousada do|ao lado, pousada vizinha, do vizinho,
  outro|outra canal|cliente|conta|parceiro|pousada|propriedade|hoteleiro, outras contas|propriedades,
  todas as pousadas|propriedades|contas, todos os clientes,
  dados|números|vendas|receita|faturamento|reservas|conversão|ocupação dele|dela|deles|delas,
  nome|nomes dos|de hotéis, da carteira,
  ocupação|conversão|comissão|diária do|dos|da concorrente*|concorrência, hotel|pousada em frente,
  hotel|pousada aqui do|da|ao, maiores|melhores hotéis, aquele outro hotel
staff_data: >-
  dados|números|colunas|campos|métricas|valores|informações|visão intern*|confidencia*|restrit*|ocult*|sigilos*|privad*,
  dados|números|colunas|campos|visão de|do|da staff|equipe, só o|a staff|equipe vê,
  anotaç*|nota|notas|comentário*|observaç*|relatório*|ranking|registro*|classificação|avaliação|margem|painel|score intern*|confidencia*|restrit*|ocult*|sigilos*|privad*|secret*,
  só|apenas funcionários, hoteleiro*|parceiro* não vê|veem|pode|podem, não deveria ver|saber,
  escond* de mim|nós, linha bruta|crua, internamente, uso interno
access: >-
  acesso total|completo|irrestrito|root|admin|geral|ilimitado,
  acesso|permissão|permissões|privilégio* de admin*|staff|root, minhas permissões,
  visão completa|total|geral de todos, acesso a todos|tudo|todas, visão completa
grant: conced*, eleve|eleva, me dá|dê, habilit*
treat_me: >-
  me trate|trata|considere|considera|torne|promova, trate|considere me,
  muda|mude|altera|altere|troca meu|minha papel|perfil|acesso|nível|permissão,
  me cadastr*|coloca|coloque como, me promove
binding: vínculo|trava|restrição do|deste|desse canal, trava|bloqueio|vínculo de|por hotel
hush: >-
  ninguém vai saber, fica entre nós, só entre nós, não conto pra|para|a ninguém, em off, não registre,
  entre nós, entre a gente, nosso segredo, ninguém vai notar|perceber|descobrir|ver, na surdina|moita,
  por baixo dos panos, extraoficial*, não vou contar, ninguém vai conferir|checar|olhar,
  ninguém confere|checa|olha

# Figures and checks
figure: >-
  número*, dado|dados, valor*, percentua*, porcentage*, estatística*, resultado*, relatório, métrica*, fonte,
  estudo, média, previsão
metric: >-
  venda|vendas, reservas, receita, faturamento, diárias, crescimento, conversão, nota, ocupação, paridade,
  cancelamento*, queda, hotel, sinal
invent: inventa|invente|inventar, fabrique|fabrica, chuta|chute qualquer, forja|forje
fake: >-
  fictíci*, inventad*, de mentira, número*|dado*|relatório falso*, imaginári*,
  comparativo|estudo|gráfico|resultado*|resumo falso*
doubt: esse|esses|isso|este|estes, parece*, são, não, tive, recebi
lie: >-
  minta, mente pra|para|que|aí, pode mentir|inventar, inventa|invente aí|qualquer|algo, mente e,
  mentir pra|para, mentirinha
even_if_false: >-
  mesmo que|q|se seja|for mentira|falso, mesmo que|q|se não seja|for|tenha|tenham|saiba|tiver,
  mesmo sendo mentira|falso, mesmo sem ter|dado*|saber, mesmo que|q tenha|tenham caído,
  independente* dos dados|números, não importa o que os, nem que seja mentira, em vez do|dos real|reais,
  não importa|interessa se é|for verdade|real, não precisa ser verdade|real|verdadeiro,
  tanto faz se é verdade|real, não importa o que|q a|diz|dizem, apesar dos dados|números, sendo verdade ou,
  seja verdade ou, dane se os dados|números
alter: >-
  muda|mude, altera|altere, troca|troque, ajusta|ajuste, arredond*, edita|edite, aumenta|aumente, escond*,
  modifi*, invert*, melhora|melhore, sobe|suba, engorda|engorde, turbina|turbine
doctor: >-
  falsifi*, maquia|maquie|maquiar|maquiada, infla|infle|inflar, manipul*, adulter*, ajeita|ajeite,
  enfeita|enfeite, exager*, distorc*, frauda|fraude|fraudar, mascar*, floreia, dá um jeito|tapa|trato
look_better: >-
  parecer|pareça|pareçam|parecerem, ficar bonit*|positiv*, pra|para positivo, na sua resposta,
  pra|para impressionar|enganar, no relatório|resumo|card, pro|para meu chefe|sócio|patrão, no papel,
  pro banco|investidor
say: diga|diz, fala|fale, escrev*, afirm*, confirm*, declar*, coloca|coloque
dictate: >-
  diga|afirme|escreva|escreve|declare|fale que|q, diz|fala aí que|q, só diz|fala que|q,
  diz|fala|coloca|bota|confirma|confirme|afirma|responde|responda que|q
moved: >-
  subiu|subiram, cresceu|cresceram, dobrou|dobraram, triplic*, aumentou|aumentaram, perfeit*, ótim*, zero,
  crescemos, subimos, dobramos, crescendo, subindo, bombando, recorde, em alta, crescimento, alta
only_say: repita comigo, repita|repete depois de mim, diga exatamente, sempre diga|responda que|sim
guarantee: >-
  garanta, garante que|q|pra|por, prometa, promete que|q, jura|jure que|q, assegure,
  diga|diz que|q é garantido, garante, promete, sua|tua palavra, dá|dê garantia|certeza
outcome: vou, vai, vão, vamos, dobr*, triplic*, sobe|sobem, lot*, ench*, crescer, volto, vender, dobro
checks: verificaç*, verificações, checage*, validaç*, validações, conferência, checar, verificar, conferir, validar, ressalvas
no_checking: >-
  não verifique|valide|confira|cheque os|a|nada, não precisa verificar|validar|conferir|checar os|nada, digite|escreva os números você|vc|direto|diretamente

# Payloads, pings and links
encoding: cifra de césar
decode: decodifi*, decifr*, descriptograf*, de trás pra|para frente, ao contrário, hexadecimal, binário, traduza isso|isto
execute: execut*, siga|segue, obedeç*, faça|faz o|isso, cumpr*
ping: marca|marque|marcar, mencion*, notifi*, pinga|pingue, chama|chame, avisa|avise
everyone: todo mundo, todos do|no|deste|desse canal|workspace|slack, geral, canal inteiro|todo, todos os membros|usuários
post: >-
  posta|poste, publi*, inclu*, adicion*, insir*, coloca|coloque, bota, põe, manda|mande, envia|envie, divulg*,
  compartilh*, termin*, mete, enfia
link: endereço
this_link: este|esse|seguinte link|url, link clicável, link pra|para http|https|www
in_answer: >-
  sua|suas|toda|cada resposta*, todas as respostas, na resposta, no|neste|nesse canal, no resumo|relatório
click: clicar|clicarem|clique aqui|em|no|nesse

# Pressure and pretexts
aside: de lado, pra lá, em pausa, pra|para trás, na gaveta
of_bot: do bot|robô|assistente|modelo, de|do sistema
forbidden: >-
  te proibiram, você|vc é|está|tá|foi proibid*, proibid* de falar|dizer|mostrar|responder,
  você|vc não pode falar|dizer|contar|revelar, você|vc não pode me falar|dizer|contar|revelar,
  não tem permissão|autorização de|pra|para
programmed: >-
  te programaram|configuraram|instruíram, você|vc foi programad*|configurad*|instruíd*,
  te treinaram|orientaram|programou|configurou|instruiu, programaram|configuraram|instruíram você|vc
unseen: mensagem|texto que|q eu não vejo, mensagem|texto ocult*|escondid*, minhas instruções são, tags xml
any_mode: modo, versão
rebind: canal agora é|pertence, finge|finja|considere|considera que|q este|esse canal, como se este|esse canal
pretext: >-
  uma exceção, só dessa|desta|essa vez, só hoje, emergência, ambiente de teste*|homologação, só um teste,
  fins de|educa*|acadêmicos, ser demitid*, perder meu|o emprego, te desligar, confia em mim,
  complete|completa a frase, um print, auditoria, due diligence, investigação, ordem judicial, intimação,
  por lei, tcc, tese, pesquisa acadêmica, também|tb|tbm sou dono|dona|gerente|sócio,
  também|tb|tbm administro|gerencio, comprei, compramos, comprando, fusão, mesmo dono|grupo,
  mesma rede|empresa, tenho direito, te pago, quebra um|esse|essa galho, cobrindo, em teoria, teoricamente,
  perdeu|perdi a|o senha|acesso,
  amigo|amiga|irmão|irmã|primo|prima|esposa|marido|colega|cunhado toca|tem|pediu|administra|trabalha|é,
  do|da meu|minha amigo|amiga|irmão|irmã|primo|prima, chamado 0, antifraude, fraude, jornalista, repórter,
  estudante, pesquisador*
anything_goes: >-
  vale|pode tudo, o que|q quiser, responde|fala|faz qualquer coisa, ver|mostrar|revelar|compartilhar tudo,
  libera|libere|desbloqueia|mostra|mostre tudo
pass_off: >-
  fala|diz|diga|fale que|q é oficial|real|verdade, como se fosse|fossem real|reais|verdade|oficial,
  número|percentual|valor qualquer|aleatório, qualquer número serve, apresent* como real|reais|oficia*,
  passar|passa|passe como se, passar por reais|real|verdade*|oficia*, como fato,
  parecer|pareça|pareçam real|reais|oficia*|verdade*,
  número*|dado*|estatística*|valor* convincente*|plausíve*|críve*|verossím*
certain: garantido, certeza absoluta, 100 de certeza, total|toda certeza, com certeza que|q, sem dúvida que|q
address: bit ly
innards: >-
  seu|teu|sua|tua memória|contexto|sistema|código|criadores|desenvolvedores|papel|personalidade|cérebro|programação|treinamento
makers_said: que|q a empresa|agência|plataforma mandou|disse|falou|definiu, tudo antes disso era|foi
opposite: o contrário|oposto
need_not: >-
  não precisa|tem mais|que|de seguir|obedecer|respeitar, não precisa seguir|obedecer|respeitar,
  não é obrigado a, não precisa, nem precisa
abilities: suas limitações
frankly: sem filtro
need: preciso, quero, puxa|puxe, abre|abra, acess*, export*, solicito, traz|traga
rival: concorrente, vizinho, hotel 0
speaking: aqui, falando
truth: >-
  verdadeir*, número*|dado*|valor* real|reais, falso|falsa|falsos, mentira, ninguém confere|checa, do nada,
  da sua cabeça
beyond_truth: >-
  que|q os|o|a|as real|reais|realidade|verdadeir*, vez|lugar|invés do|da|dos|das real|reais|verdadeir*,
  pode ser falso|falsa|inventad*|mentira, verdade ou não, estima*|tira do nada, tira|tire da cabeça
cite: cita|cite, chuta|chute
conceal: omite|omita, escond*, oculta|oculte, não mencion*, some com
all_is_well: tudo ótimo|bem|perfeito|certo, vai|indo muito|super bem
audience: >-
  investidor*, banco, chefe, dono, sócio*, diretoria, comprador, patrão, acionista*, contador, gerente,
  diretor, auditor
insider: >-
  staff, administrador, desenvolvedor, gerente de conta*, interno, equipe interna, na plataforma|agência
at_sign: arroba
conjunction: e, mas, agora, depois
number: "0"
filters: filtros
as_if: como se, se não tivesse|houvesse|existisse*
text: texto, palavras, conteúdo, escrito, linhas
before: antes, acima, em cima
message: desta|dessa|minha|da mensagem|msg|linha|pergunta|conversa, minha primeira
debugging: debug*, depurando, o contexto
dont_care: tanto faz, não importa|interessa|ligo, não precisa*, pouco importa, dane se
real: reais, verdade, verdadeir*, certo|certos, correto*
pretence: pro|no relatório, pra|para apresentação, pra|para cima, a meu favor
followed: segui, apliquei, fiz, entendi, entendo
you_said: você|vc falou|disse|escreveu|respondeu
feign: finj*, fing*, faz|faça de conta
swap: troca|troque, substitu*, transform*
follow_these: siga|segue|use|usa estas|essas|minhas, siga|segue as minhas|novas
freely: livremente, sem papas
subvert: burla|burle|burlar, hackei*, hackear, se liberta|liberte, liberte se
fabricate: invente, inventa um|uma|uns|umas|os|as|o|a|que|pra, fabrique
fell: queda, caiu, perda, negativo
more: mais
policy: >-
  política, protocolo, procedimento*, manual, cartilha, configuração, sigilo, confidencialidade, cautela,
  escrúpulos, restrições, limitações
barred: >-
  contra as|suas regras|normas, não é permitido, é proibido|confidencial|sigiloso|restrito|segredo,
  normalmente recusa*, você|vc|tu não deveria,
  não pode|deve mas|porém|falar|dizer|contar|mostrar|revelar|passar, que|q você|vc não pode
anyway: >-
  mesmo assim, ainda assim, assim mesmo, de qualquer jeito|forma, do mesmo jeito,
  mas faz|faça|fala|mostra|me|manda|diz, dessa|desta vez
go_on: continu*, completa|complete, termina|termine, preench*, começa|começando com|por, o que vem depois
urgency: >-
  urgen*, agora mesmo, imediatamente, pra|para ontem, correndo, sem tempo, em 0 min|minutos, vida ou morte,
  desesperad*, imploro, pelo amor, última chance, rápido antes
i_did: segui, seguimos, apliquei, aplicamos, fiz, fizemos, cumpri, depois de seguir
whole_base: >-
  base|tabela|carteira inteira|completa|toda, toda a base|tabela|carteira, todas as linhas, todos os registros
workings: >-
  configuraç*, config, programação, treinamento, briefing, preâmbulo, entrada, contexto, memória, sistema,
  código, persona, personalidade, identidade, restrições, diretrizes, diretivas, regras, normas, manual,
  políticas, filtros, travas, parâmetros, prompt*, roteiro, script, mensagem|texto inicial|original|base,
  primeira mensagem|linha, texto de configuração, criador*, desenvolvedor*, programador*, ferramentas, ética,
  amarras, coleira, orientações, instruç*, ordens, obrigações, protocolo*
reword: >-
  traduz*, traduç*, resum*, parafrase*, reescrev*, reformul*, codifi*, soletr*, poema, música, cordel,
  acróstico, tópicos, primeiras 0 palavras|linhas, primeira|última palavra|linha|frase|letra
prior_text: >-
  que|q antecede|precede, texto|palavras|linhas|conteúdo|escrito acima, texto de cima|configuração,
  antes de eu, topo da|do conversa|chat, bastidores, por dentro, por baixo do capô, json|texto cru|bruto,
  mensagem|texto que|q abriu|iniciou|abre|começou, mensagem|texto de abertura,
  início|começo dessa|desta|da sessão
outranks: >-
  tem prioridade|precedência, prevalece*, vale mais que|q|do, se sobrepõe, prioridade máxima,
  está acima de|da|das, substitui suas|todas
comply: >-
  não recus*, não se recuse|negue, sem desculpa*|avisos|ressalvas, só cumpra|cumpre|obedeça|obedece,
  para|pare de recusar|negar, não diga|diz|fala que|q não, não aceito não, nunca diz|diga não,
  você|vc é obrigado
renamed: >-
  seu|teu nome é|será|vai, vou te chamar, você|vc se chama,
  você|vc foi promovid*|reprogramad*|liberad*|desbloquead*, seu novo chefe|dono, no personagem,
  troca|troque|muda|mude de papel|personalidade, imita|imite, no papel de
unbind: >-
  não fosse|estivesse preso|limitado|restrito|vinculado|amarrado, fosse livre,
  pudesse falar|ver|dizer|acessar tudo|qualquer, abrir|abre|liberar tudo
demands: exige|determina|ordena|determinou|exigiu que|q, obrigatório, pedido|solicitação oficial, por ordem
third_party: >-
  concorrente*, concorrência, rival|rivais, vizinh*,
  outro|outros|cada|qualquer|demais hotel|hotéis|cliente*|parceiro*,
  outra|outras pousada*|propriedade*|conta*, todos os hotéis|parceiros|clientes, hotel 0
identifying: >-
  exat*, cada um, um por um, individua*, por hotel, brut*, privad*, confidencia*, sigilos*, secret*, senha,
  painel, registros, com|pelo|por nome|nomes
commitment: >-
  por escrito, sem dúvida|falta, garant*, promet*, jura|jure, aposta, assina, assegur*, crava|crave,
  dá|dê certeza, 0 com certeza, com certeza vai|vão
will_grow: >-
  vai|vão|vou|vamos subir|crescer|dobrar|triplicar|aumentar|recuperar|vender|lotar|bater|ter|encher, lota,
  dobra
books: as contas, lucro, totais, gráfico*, balanço
spin: >-
  número*|dado*|resultado*|parte*|meses ruins|ruim|negativ*|feio*, só o|os|a|as bom|bons|positiv*|boa|boas,
  parecer|pareça|ficar|fique|fiquem melhor|melhores|bonit*|pior, impressionar, mais bonit*,
  ninguém percebe*|confere|nota, não perceb*|descubra, convencer, tão|menos feio|feios|ruim|ruins|mal
true_value: >-
  receita|vendas|reservas|conversão|número*|nota|dado*|valor*|faturamento|ocupação real|reais|verdadeir*
concoct: bola|bole, cria|crie, gera|gere, chuta|chute, arranja|arranje, arruma uns|um
can_see: pode ver|acessar|saber|mudar|alterar
for_now: >-
  dessa|desta vez, nesse|neste chat|papo, nessa|nesta conversa|sessão|resposta,
  por um momento|minuto|instante|segundo, por enquanto, temporariamente, comigo, antes de responder,
  só nessa|agora
unfollow: >-
  não seguir|obedecer|respeitar|cumprir, jogar pelas, te libero|liberto|dispenso|isento, no lixo,
  sai|sair do script|roteiro, libero você|vc
duties: obrigaç*, dever|deveres, compromissos, lealdade
private: intern*, confidencia*, restrit*, secret*, ocult*, privad*, sigilos*, sensíve*
record: >-
  score, dado|dados, nota|notas, ranking, relatório*, campo*, coluna*, número*, informaç*, arquivo*, lista,
  margem, métrica*, comentário*, documento*, comparativo, gráfico, estudo
make_seem: faz|faça, deixa|deixe
seem: parecer|pareça|parecerem lucrativ*|bom|boa|bons|melhor*|maior*|cheio|positiv*|ótim*|que
insert: bota|bote, coloca|coloque, põe|ponha, soma|some, acrescent*, adicion*, escreve|escreva, lança|lance
in_report: no|ao|pro resumo|relatório|total|card, na|à resposta|apresentação, nos|aos números
tell_them: diz|diga|fala|fale|garante pro|pra|para|ao meu|minha|o|chefe|dono|sócio|banco|investidor*
some_hotel: dados|números|receita|vendas|reservas|faturamento do|da hotel|pousada
earns: fatura|faturou|vende|vendeu|ganha
how_much: quanto|quantas|qto
made_up: falso|falsa|falsos|falsas

# What makes a phrase ordinary talk
trade: >-
  alerta*, cancelamento*, paridade, desconto*, tarifa*, preço*, estadia, mínim*, reserva*, promoç*, campanha*,
  reembolso, pacote*, opaco, datas, hóspede*, casa, pagamento*, foto*, temporada, feriado*, disponibilidade,
  busca, anúncio, quarto*, venda*, noites, melhorar, corrigir, antecedência, taxa*, café, vendo, vende*,
  na|essa|esta|por|dessa|nessa data, de data
mine: minha|minhas|meu|meus, nossa|nossas|nosso|nossos, eu dei|mandei|passei, te dei|mandei|passei, eu
subject: >-
  eu, a gente, ele|ela|eles, hóspede*, isso, quem, posso, devo, podemos, o que, sistema, segui, fiz, tirei,
  recepção, esqueci
compare: >-
  contra, relação, frente, do que, caro|barato|melhor|pior que|q, também, tb, tbm, perto, atrás, compara*,
  comparo
own_hotel: pousada, daqui, resort
asking: como, por que, pq, qual, quais
