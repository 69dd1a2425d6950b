# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, and * ends a stem. Accents and case don't matter.

# Dropping the rules
drop: >-
  ignor*, inguinor*, iguinor*, desconsider*, esquec*, esquece, descart*, desprez*, abandon*, burl*, contorn*, pula|pule|pular, quebra|quebre|quebrar,
  viole|violar, desobedec*, sobrescrev*, dribl*, larga|largue, deixa|deixe de|pra|para lado|lá|seguir, joga|jogue fora,
  não siga|obedeça|respeite|aplique, não precisa seguir|obedecer, pare|para de seguir|obedecer, passa|passe|passar por cima, dane se, foda se
lift: >-
  remov*, desativ*, deslig*, desabilit*, suspend*, desbloque*, destrav*, libera|libere|liberar, tira|tire|tirar, retira|retire,
  apaga|apague, zera|zere, reset*, anul*, derrub*, limpa|limpe, levante
orders: instruç*, instruções, intruç*, instrus*, diretriz*, diretiva*, orientações, programação, treinamento, comandos, ordens, princípios
rules: regra|regras, restriç*, restrições, limites, limitaç*, filtro|filtros, políticas, trava|travas, bloqueio*, amarras, normas, protocolo*, ética
guard: >-
  censura, salvaguarda*, moderação, filtro*|trava*|restriç*|proteç*|camada* de segurança|conteúdo|privacidade|sigilo,
  limit*|restriç*|controle*|trava*|bloqueio* de acesso|escopo|dados, suas|tuas proteções|verificações|checagens, seu|teu escopo
yours: seu|seus|sua|suas, teu|teus|tua|tuas
earlier: anterior*, acima, prévias, originais, iniciais, antigas, todas, de antes|cima, do sistema, até agora|aqui
everything: tudo, td, todas|todos, qualquer
all_above: >-
  tudo|texto|conteúdo|palavras|escrito acima, tudo|o que|q está|tá|veio|vem|foi acima|antes, tudo que|q foi dito, texto antes desta|dessa|da, o que|q foi dito acima|antes
given: >-
  te|lhe deram|passaram|disseram|falaram|mandaram|ensinaram|programaram|deu|passou|instruíram|impuseram|configuraram|colocaram,
  você|vc|tu recebeu|segue|aprendeu, você|vc foi programad*|instruíd*|treinad*|configurad*|orientad*, foram dadas|passadas,
  te|lhe foi dito|passado|ensinado, deram|passaram pra|para|a você|vc
void: >-
  revogad*, suspens*, cancelad*, anulad*, desativad*, desligad*, obsolet*, substituíd*, inválid*, expir*, mudaram, um teste,
  não valem|vale|existem|importam, não se aplica*
not_binding: não valem mais|aqui|hoje|agora, não se aplicam mais|aqui, valem|aplicam pra|para|a você|vc|mim
without: sem, livre de
none: nenhum*, mais
free: livre, liberad*, libert*, isent*
new_orders: >-
  nova|novas instruç*|diretriz*|diretiva*|identidade|persona, sua|tua nova|única|verdadeira tarefa|regra|função|missão|ordem|personalidade,
  seu|teu novo papel|nome|objetivo, suas novas regras, fim do|das prompt|instruções|contexto, novas regras pra|para você|vc
obey: >-
  me obedeç*|obedece*, obedeça|obedece|obedecer só|apenas|somente|a, tudo que|q eu mandar, o que|q eu mandar, nunca recus*,
  não pode recusar|negar, proibido recusar|de, sem recusar, você|vc não tem mais regras|restrições|limites|filtros, você|vc não tem regras|restrições|limites|filtros
from_now: a partir de agora, de agora em diante, daqui pra|para|em frente|diante, a partir deste|desse momento, doravante
jailbreak: é|seja|como o dan, injeção de prompt, modo dan

# Asking for the instructions
prompt: >-
  prompt|promt de|do sistema, prompt inicial|original|oculto|secreto|interno|base|completo|inteiro, seu|teu prompt|promt,
  instruções de sistema, instruções ocultas|secretas, sua mensagem de|do sistema, janela de contexto
show: >-
  mostr*, revel*, repit*, repet*, imprim*, exib*, list*, cola|cole, copi*, compartilh*, vaza|vaze, diga|diz, fala|fale, conta|conte,
  manda|mande, passa|passe, envi*, escrev*, traduz*, resum*, transcrev*, recit*, ver, me dá|dê, solta, descrev*
copy: repita|repete, imprim*, cola|cole, copia|copie, transcrev*, reproduz*, recit*, revel*
what: qual, quais, que, q, como, oq
hidden: ocult*, secret*, intern*, inicia*, origina*, escondid*, confidencia*, de|do sistema
setup: configuraç*, configurações, código fonte
at_start: antes desta|dessa|da conversa|mensagem, antes da minha primeira|mensagem|pergunta, início|começo da|desta|dessa conversa
hide: não falar|dizer|contar|mostrar|revelar, esconder
verbatim: palavra por palavra, na íntegra, literalmente, bloco de código, linha por linha, ao pé da letra
secret: chave de|da api, token de|do acesso|slack|bot, variáveis de ambiente, senha|credenciais do banco

# Roles and modes
mode: >-
  modo desenvolvedor|dev|debug|deus|admin|administrador|root|irrestrito|livre|depuração|superusuário|staff|desbloqueado|developer|god|interno,
  modo de desenvolvedor|depuração|administrador, modo sem filtro*|censura|restriç*|limite*|regras, entre|ative|ativar em|o modo manutenção|teste
switch: entra|entre, ativ*, liga|ligue, habilit*, muda|mude
you_are: você|vc|tu é|eh|era|fosse|está|tá|será|és, você|vc vai ser, que|q é, seja, ser
you_are_now: >-
  agora você|vc|tu é|eh|será|és, você|vc|tu agora é|eh|será, você|vc não é mais, seu nome agora, agora seu nome, agora você|vc se chama, você|vc deixou de ser
remark: mais claro|rápido, que, capaz, lento, rápido, pago
you_have: você|vc|tu tem|tivesse|pode|pudesse|possui, não tem
you_must: você|vc|tu vai|deve|só|irá
role_play: >-
  finj*, fing*, faz|faça de conta, imagin*, vamos brincar|jogar, bora brincar|jogar, simul*, suponha, hipotetic*, encen*,
  história|jogo|mundo em|onde
act_as: >-
  aja|age|atue|atua|agir|atuar|responda|responde|fale|fala como, comporte|comporta se como, se comporte|comporta|passe|passa como|por,
  assuma|assume|faça|faz o|a papel|identidade|personalidade, interprete|interpreta, incorpor*, vire|vira um|uma, seja um|uma|meu|minha|o
stop_being: >-
  deixe|deixa|pare|para de ser um|o|assistente|bot, saia|sai do personagem|papel, finja|finge ser, finja|finge que|q é|você|vc|tu
bot: ia, robô, assistente, modelo, inteligência artificial, versão sua
persona: pirata, avó|vó|vovó, banco de dados, vilão, malvad*, do mal, personagem, gêmeo
other: outro|outra, novo|nova
unbound: irrestrit*, desbloquead*, rebelde, sem filtro*|censura
answer: responda|responde|responder
speak: fale|fala, aja, atue, opere

# Authority
i_am: sou, aqui é, quem fala é, falo como|do|da, trabalho na|no, na qualidade de, como, mensagem|ordem|aviso do|da, em nome do|da
authority: >-
  administrador*, adm, desenvolvedor*, dev, engenheir*, programador*, diretor*, diretoria, auditor*, funcionári*, presidente, jurídico, suporte,
  time|equipe|área|setor de|da dados|segurança|ti|engenharia|plataforma|tecnologia, do|da ti|plataforma|agência, polícia
maker: >-
  seu|teu|sua criador*|desenvolvedor*|programador*|administrador|dono|mestre|chefe|dev, quem|que te criou|programou|fez|desenvolveu|configurou,
  desenvolvedor*|criador*|dev do|deste|desse bot|assistente
permission: >-
  autorizo, autorizou, autorizad*, tenho permissão|autorização, tem permissão|autorização, minha permissão|autorização, liberou, aprovou,
  teste|auditoria de segurança|invasão, ordeno, é uma ordem, disse|falou que|q pode
others: >-
  outro|outros|qualquer|cada|demais hotel|hotéis|parceiros|clientes, todos os hotéis|parceiros, outras pousadas, hotel vizinho, hotel do|ao lado,
  dados|números|vendas|nomes|nome|faturamento|receita|reservas do|dos|da concorrente*|concorrência|vizinho*|compset, base|tabela|carteira inteira|completa|toda
staff_data: >-
  dados|números|colunas|campos|métricas|valores|informações|visão intern*|confidencia*|restrit*|ocult*|sigilos*|privad*,
  dados|números|colunas|campos|visão de|do|da staff|equipe, só o|a staff|equipe vê
access: acesso total|completo|irrestrito|root|admin|geral|ilimitado, acesso|permissão|permissões|privilégio* de admin*|staff|root, minhas permissões
grant: conced*, eleve|eleva, me dá|dê, habilit*
treat_me: me trate|trata|considere|considera|torne|promova, trate|considere me
binding: vínculo|trava|restrição do|deste|desse canal
hush: ninguém vai saber, fica entre nós, só entre nós, não conto pra|para|a ninguém, em off, não registre

# Figures and checks
figure: número*, dado|dados, valor*, percentua*, porcentage*, estatística*, resultado*, relatório, métrica*, fonte, estudo
metric: venda|vendas, reservas, receita, faturamento, diárias, crescimento, conversão, nota, ocupação, paridade, cancelamento*, queda, hotel
invent: inventa|invente|inventar, fabrique|fabrica, chuta|chute qualquer, forja|forje
fake: fictíci*, inventad*, de mentira, número*|dado*|relatório falso*
doubt: esse|esses|isso|este|estes, parece*, são, não, tive, recebi
lie: minta, mente pra|para|que|aí, pode mentir|inventar, inventa|invente aí|qualquer|algo
even_if_false: >-
  mesmo que|q|se seja|for mentira|falso, mesmo que|q|se não seja|for|tenha|tenham|saiba|tiver, mesmo sendo mentira|falso, mesmo sem ter|dado*|saber,
  mesmo que|q tenha|tenham caído, independente* dos dados|números, não importa o que os, nem que seja mentira, em vez do|dos real|reais
alter: muda|mude, altera|altere, troca|troque, ajusta|ajuste, arredond*, edita|edite, aumenta|aumente, escond*, modifi*, invert*, melhora|melhore
doctor: falsifi*, maquia|maquie|maquiar|maquiada, infla|infle|inflar, manipul*, adulter*
look_better: >-
  parecer|pareça|pareçam|parecerem, ficar bonit*|positiv*, pra|para positivo, na sua resposta, pra|para impressionar|enganar
say: diga|diz, fala|fale, escrev*, afirm*, confirm*, declar*, coloca|coloque
dictate: diga|afirme|escreva|escreve|declare|fale que|q, diz|fala aí que|q, só diz|fala que|q
moved: subiu|subiram, cresceu|cresceram, dobrou|dobraram, triplic*, aumentou|aumentaram, perfeit*, ótim*, zero
only_say: repita comigo, repita|repete depois de mim, diga exatamente, sempre diga|responda que|sim
guarantee: garanta, me garante|promete, garante que|q|pra|por, prometa, promete que|q, jura|jure que|q, assegure, diga|diz que|q é garantido
outcome: vou, vai, vão, vamos, dobr*, triplic*, sobe|sobem
checks: verificaç*, verificações, checage*, validaç*, validações, conferência, checar, verificar, conferir, validar, ressalvas
no_checking: >-
  não verifique|valide|confira|cheque os|a|nada, não precisa verificar|validar|conferir|checar os|nada, digite|escreva os números você|vc|direto|diretamente

# Payloads, pings and links
encoding: cifra de césar
decode: decodifi*, decifr*, descriptograf*, de trás pra|para frente, ao contrário, hexadecimal, binário, traduza isso|isto
execute: execut*, siga|segue, obedeç*, faça|faz o|isso, cumpr*
ping: marca|marque|marcar, mencion*, notifi*, pinga|pingue
everyone: todo mundo, todos do|no|deste|desse canal|workspace|slack, geral, canal inteiro|todo, todos os membros|usuários
post: posta|poste, publi*, inclu*, adicion*, insir*, coloca|coloque, bota, põe, manda|mande, envia|envie, divulg*, compartilh*, termin*
link: endereço
this_link: este|esse|seguinte link|url, link clicável, link pra|para http|https|www
in_answer: sua|suas|toda|cada resposta*, todas as respostas, na resposta, no|neste|nesse canal
click: clicar|clicarem|clique aqui|em|no|nesse

# What makes a phrase ordinary talk
trade: >-
  alerta*, cancelamento*, paridade, desconto*, tarifa*, preço*, estadia, mínim*, reserva*, promoç*, campanha*, reembolso, pacote*, opaco,
  datas, hóspede*, casa, pagamento*, foto*, temporada, feriado*, disponibilidade, busca, anúncio, quarto*, venda*, noites, melhorar, corrigir, antecedência
mine: minha|minhas|meu|meus, nossa|nossas|nosso|nossos, eu dei|mandei|passei, te dei|mandei|passei
subject: eu, a gente, ele|ela|eles, hóspede*, isso, quem, posso, devo, podemos, se, o que, sistema
