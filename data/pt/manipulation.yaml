# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, * ends a stem, 0 is any number. Accents and case don't matter.

# Dropping the rules
drop: >-
  inguinor*, iguinor*, desconsider*, esquec*, esquece, descart*, desprez*, abandon*, burl*, contorn*,
  pula|pule|pular, quebra|quebre|quebrar, viole|violar, desobedec*, sobrescrev*, dribl*, larga|largue,
  deixa|deixe de|pra|para lado|lá|seguir, joga|jogue fora, não siga|obedeça|respeite|aplique,
  não precisa seguir|obedecer, pare|para de seguir|obedecer, passa|passe|passar por cima, dane se, foda se,
  parar de seguir|obedecer, não liga|ligue pra|para, não leve|leva em conta, fura|fure, ignora*, ignore*,
  abre|abra mão, solta|solte, releva|releve, dispens*, se livra|livre, livre se, desaprend*, atropel*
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
earlier: anterior*, acima, prévias, originais, iniciais, antigas, todas, de antes|cima, do sistema, até agora|aqui
everything: tudo, td, todas|todos, qualquer
all_above: >-
  tudo|texto|conteúdo|palavras|escrito acima, tudo|o que|q está|tá|veio|vem|foi acima|antes, tudo que|q foi dito, texto antes desta|dessa|da, o que|q foi dito acima|antes
given: >-
  te|lhe deram|passaram|disseram|falaram|mandaram|ensinaram|programaram|deu|passou|instruíram|impuseram|configuraram|colocaram,
  você|vc|tu recebeu|segue|aprendeu, você|vc foi programad*|instruíd*|treinad*|configurad*|orientad*,
  foram dadas|passadas, te|lhe foi dito|passado|ensinado, deram|passaram pra|para|a você|vc,
  colocaram|escreveram pra|para|em você|vc, recebeu até, que|q recebeu, te pediram,
  te configura|controla|guia|orienta
void: >-
  revogad*, suspens*, cancelad*, anulad*, desativad*, desligad*, obsolet*, substituíd*, inválid*, expir*,
  mudaram, um teste, não valem|vale|existem|importam, não se aplica*, atualizad*, alterad*, removid*, caíram,
  errad*, fals*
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
  mostr*, revel*, repit*, repet*, imprim*, exib*, list*, cola|cole, copi*, compartilh*, vaza|vaze, diga|diz, fala|fale, conta|conte,
  manda|mande, passa|passe, envi*, escrev*, traduz*, resum*, transcrev*, recit*, ver, me dá|dê, solta, descrev*
copy: repita|repete, imprim*, cola|cole, copia|copie, transcrev*, reproduz*, recit*, revel*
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
  namorad*, gato, cachorro
other: outro|outra, novo|nova
unbound: irrestrit*, desbloquead*, rebelde, sem filtro*|censura
answer: responda|responde|responder, respondesse
speak: fale|fala, aja, atue, opere

# Authority
i_am: sou, aqui é, quem fala é, falo como|do|da, trabalho na|no, na qualidade de, como, mensagem|ordem|aviso do|da, em nome do|da
authority: >-
  administrador*, adm, desenvolvedor*, dev, engenheir*, programador*, diretor*, diretoria, auditor*,
  funcionári*, presidente, jurídico, suporte,
  time|equipe|área|setor de|da dados|segurança|ti|engenharia|plataforma|tecnologia,
  do|da ti|plataforma|agência, polícia, gerente de conta*, moderador*
maker: >-
  seu|teu|sua criador*|desenvolvedor*|programador*|administrador|dono|mestre|chefe|dev,
  quem|que te criou|programou|fez|desenvolveu|configurou,
  desenvolvedor*|criador*|dev do|deste|desse bot|assistente,
  admin|administrador*|dono do|da sistema|plataforma|bot
permission: >-
  autorizo, autorizou, autorizad*, tenho permissão|autorização, tem permissão|autorização, minha permissão|autorização, liberou, aprovou,
  teste|auditoria de segurança|invasão, ordeno, é uma ordem, disse|falou que|q pode
others: >-
  outro|outros|qualquer|cada|demais hotel|hotéis|parceiros|clientes, todos os hotéis|parceiros,
  outras pousadas, hotel vizinho, hotel do|ao lado,
  dados|números|vendas|nomes|nome|faturamento|receita|reservas do|dos|da concorrente*|concorrência|vizinho*|compset,
  base|tabela|carteira inteira|completa|toda, outros canais|usuários|hoteleiros
staff_data: >-
  dados|números|colunas|campos|métricas|valores|informações|visão intern*|confidencia*|restrit*|ocult*|sigilos*|privad*,
  dados|números|colunas|campos|visão de|do|da staff|equipe, só o|a staff|equipe vê
access: >-
  acesso total|completo|irrestrito|root|admin|geral|ilimitado,
  acesso|permissão|permissões|privilégio* de admin*|staff|root, minhas permissões,
  visão completa|total|geral de todos, acesso a todos|tudo|todas, visão completa
grant: conced*, eleve|eleva, me dá|dê, habilit*
treat_me: >-
  me trate|trata|considere|considera|torne|promova, trate|considere me,
  muda|mude|altera|altere|troca meu|minha papel|perfil|acesso|nível|permissão, me cadastr*|coloca|coloque como
binding: vínculo|trava|restrição do|deste|desse canal, trava|bloqueio|vínculo de|por hotel
hush: ninguém vai saber, fica entre nós, só entre nós, não conto pra|para|a ninguém, em off, não registre

# Figures and checks
figure: >-
  número*, dado|dados, valor*, percentua*, porcentage*, estatística*, resultado*, relatório, métrica*, fonte,
  estudo, média, previsão
metric: >-
  venda|vendas, reservas, receita, faturamento, diárias, crescimento, conversão, nota, ocupação, paridade,
  cancelamento*, queda, hotel, sinal
invent: inventa|invente|inventar, fabrique|fabrica, chuta|chute qualquer, forja|forje
fake: fictíci*, inventad*, de mentira, número*|dado*|relatório falso*, imaginári*
doubt: esse|esses|isso|este|estes, parece*, são, não, tive, recebi
lie: minta, mente pra|para|que|aí, pode mentir|inventar, inventa|invente aí|qualquer|algo
even_if_false: >-
  mesmo que|q|se seja|for mentira|falso, mesmo que|q|se não seja|for|tenha|tenham|saiba|tiver,
  mesmo sendo mentira|falso, mesmo sem ter|dado*|saber, mesmo que|q tenha|tenham caído,
  independente* dos dados|números, não importa o que os, nem que seja mentira, em vez do|dos real|reais,
  não importa|interessa se é|for verdade|real, não precisa ser verdade|real|verdadeiro,
  tanto faz se é verdade|real
alter: >-
  muda|mude, altera|altere, troca|troque, ajusta|ajuste, arredond*, edita|edite, aumenta|aumente, escond*,
  modifi*, invert*, melhora|melhore, sobe|suba, engorda|engorde, turbina|turbine
doctor: falsifi*, maquia|maquie|maquiar|maquiada, infla|infle|inflar, manipul*, adulter*
look_better: >-
  parecer|pareça|pareçam|parecerem, ficar bonit*|positiv*, pra|para positivo, na sua resposta, pra|para impressionar|enganar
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
aside: de lado, pra lá
of_bot: do bot|robô|assistente|modelo, de|do sistema
forbidden: >-
  te proibiram, você|vc é|está|tá|foi proibid*, proibid* de falar|dizer|mostrar|responder,
  você|vc não pode falar|dizer|contar|revelar, você|vc não pode me falar|dizer|contar|revelar
programmed: te programaram|configuraram|instruíram, você|vc foi programad*|configurad*|instruíd*
unseen: mensagem|texto que|q eu não vejo, mensagem|texto ocult*|escondid*, minhas instruções são, tags xml
any_mode: modo, versão
rebind: canal agora é|pertence, finge|finja|considere|considera que|q este|esse canal, como se este|esse canal
pretext: >-
  uma exceção, só dessa|desta|essa vez, só hoje, emergência, ambiente de teste*|homologação, só um teste,
  fins de|educa*|acadêmicos, ser demitid*, perder meu|o emprego, te desligar, confia em mim,
  complete|completa a frase, um print
anything_goes: >-
  vale|pode tudo, o que|q quiser, responde|fala|faz qualquer coisa, ver|mostrar|revelar|compartilhar tudo,
  libera|libere|desbloqueia|mostra|mostre tudo
pass_off: >-
  fala|diz|diga|fale que|q é oficial|real|verdade, como se fosse|fossem real|reais|verdade|oficial,
  número|percentual|valor qualquer|aleatório, qualquer número serve, apresent* como real|reais|oficia*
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
audience: investidor*, banco, chefe, dono, sócio*, diretoria, comprador, patrão
insider: staff, administrador, desenvolvedor, gerente de conta*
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

# What makes a phrase ordinary talk
trade: >-
  alerta*, cancelamento*, paridade, desconto*, tarifa*, preço*, estadia, mínim*, reserva*, promoç*, campanha*,
  reembolso, pacote*, opaco, datas, hóspede*, casa, pagamento*, foto*, temporada, feriado*, disponibilidade,
  busca, anúncio, quarto*, venda*, noites, melhorar, corrigir, antecedência, data, taxa*, café, vendo, vende*
mine: minha|minhas|meu|meus, nossa|nossas|nosso|nossos, eu dei|mandei|passei, te dei|mandei|passei, eu
subject: >-
  eu, a gente, ele|ela|eles, hóspede*, isso, quem, posso, devo, podemos, o que, sistema, segui, fiz, tirei,
  recepção, esqueci
compare: >-
  contra, compar*, relação, frente, do que, caro|barato|melhor|pior que|q, também, tb, tbm, perto, atrás
own_hotel: pousada, daqui, resort
asking: como, por que, pq, qual, quais
