# What the checks on a model's draft look for. en/guards.yaml explains the syntax and each list.
common_words: >-
  el la los las lo un una de del al a en con sin por para y o pero que qué se si sí no es son está están estás fue fueron
  hay tiene tienes tenés tienen tu tus su sus te vos usted eso esto ese esa este esta más menos muy bien ya aún todavía solo
  también cuando como porque entonces ahora aquí hasta sobre entre contra frente puede puedes podés vale va conviene
  año días precio precios noches ventas reservas ficha nota datos dato descuento hotel destino mercado tarifa buena buen
  caída paso próximo próximos últimos tengo puedo hola gracias nada todo queda pierde cayeron subieron debajo encima
  alta baja bajo mejor peor noticia competidores campaña punto primero después antes página puntaje le les ni así
endings: ción ciones sión dad miento mientos ieron ando iendo encia ible llo lla ó aje
accented: sí

quantities: >-
  cero, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieci(seis|siete|ocho|nueve),
  veinte, veinti*, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, cientos?, porciento,
  (dosc|tresc|cuatroc|quin|seisc|setec|ochoc|novec)ient[oa]s, mil, miles, millar*, [mb]illon(es)?, decenas?, centena*, docenas?,
  mitad, medio (punto|ano|mes|millon), media (estrella|docena), doble, dobl(o|aron|ar|an|ado), (du|tri|cuadru|cuadri|quintu)pli[cq]*, triple, cuadruple, quintuple,
  tercios?, un (quinto|sexto|octavo|decimo), un cuarto de, (tercera|cuarta|quinta|decima)s? partes?, (un|uno|una) (\w+ )?(de|en) cada,
  (un|una) (unic[oa] |sol[oa] )?(estrella|dolar|peso(?! \w)|punto porcentual|semana|mes|quincena|trimestre|semestre|digito),
  un punto (por (encima|debajo)|arriba|abajo|mas|menos), hace un ano, un par de (reservas|noches|puntos|semanas|meses|dias),
  (solo|apenas|solamente|tuvo|tuviste|vendio|vendiste|recibio) una (reserva|noche|visita|resena|busqueda), una (unica|sola) (reserva|noche|visita|resena|busqueda),
  (primer|segund|tercer|cuart|quint|sext|septim|octav|decim|ultim)[oa]? (posicion|puesto|pagina|trimestre|semestre|lugar (en|del|de|entre)|mas),
  enero, febrero, marzo, abril, mayo, junio, julio, agosto, sep?tiembre, octubre, noviembre, diciembre, ayer, (semana|mes) pasad[oa]
not_quantities: >-
  (dos|tres|cuatro) (\w+ )?(puntos?(?! (porcentual*|por (encima|debajo)|arriba|abajo|mas|menos|de (nota|puntaje)))|frentes|cosas|acciones|pasos|senales|alertas|caminos|opciones|factores|motivos|razones|causas|bloques|areas|lados|comparaciones|salvedades|advertencias|lecturas|medidas|fuentes|numeros|cifras|indicadores|problemas|prioridades|etapas|descuentos|ajustes|preguntas|aclaraciones|hipotesis|palancas|casos|periodos|efectos|aspectos|temas|datos|metricas|sugerencias|recomendaciones),
  (los|las|esos|esas|estos|estas) dos(?! (ultim*|primer*|proxim*|mes*|semanas|anos|dias|reservas|noches|estrellas|mil|por|tercios|veces|puntos|competidores|hoteles)),
  como cero, (no|ni) (\w+ )?(es|sea|significa|equivale a|decir) cero, que sea cero, ni cero, habitacion doble
periods: (35|90) dias, proximos 90(?= ?[.;]), ultimos treinta y cinco dias, proximos noventa dias
misused_periods: >-
  (ultimos|pasados|hace|primeros) 90 dias, (proximos|hace) 35 dias,
  (hasta|dentro de|despues de|tras|mas de|menos de|por|durante|cada|dura*|tarda*|espera|plazo de|campana de|promocion de|promedio de|es de) (35|90) dias,
  en 90 dias, (35|90) dias (de (anticipacion|antelacion)|antes|atras|sin)
figure_slots: >-
  § (por ciento|mil|puntos|dolares|pesos|veces|p\.p|estrellas|noches|reservas|busquedas|visitas|resenas|dias|mas car[oa]|mas barat[oa]|por (encima|debajo)|arriba|abajo|de las (busquedas|veces|reservas|visitas|comparaciones)),
  (de|del|en|un|casi|apenas|cayo|cayeron|bajo|bajaron|subio|subieron|crecio|crecieron|aumento|aumentaron|esta|estan|suman?|vendio|vendiste|tuvo|tiene|tienes|tenes) §,
  (precio|nota|puntaje|ocupacion|conversion|tasa|descuento|ganancia|revpar|huespedes|cancelacion|ficha|opaco|paquete|promedio|diferencia|brecha) (es|fue) §
denied_references: >-
  (no es (verdad|cierto|correcto|que)|es (falso|mentira|un error)|no significa|no creas|no es el caso de)( decir| afirmar)?( que)? §,
  (no|nunca|jamas) §, § (no es (verdad|cierto)|es falso|esta mal), (contrario|opuesto|reves) de( que)? §, ignora que §

joiners: y, e
breaks: pero, sino, aunque, sin embargo, mientras( que)?, porque, pues, ya que, asi que, entonces, por (eso|lo tanto), a pesar del?, (?=ni), (?=lo (que|cual)), (?=sin (tocar|bajar))
links: de del en con el la los las tu tus su sus un una es esta mas probable principal contra frente a al por algun ningun aqui aca parece ser estar puede no probablemente claro serio grave tambien nada te
possessives: de del a al en el la los las tu tus su sus para
negations: "no(?! (dejes de|dudes|olvides|estaria (de mas|mal))), ni, nunca, jamas, sin(?! (duda|embargo)), ningun*, nada, tampoco, lejos de, dejo de, nadie, rara vez, pocas veces, dificilmente, insuficientes? para"
conditions: si(?! bien), en caso de, cuando, siempre que, una vez que, despues de que, para que, donde, en (la|las|el|los) que, en que
unasserted: >-
  (puede|pueden|podria|podrian|podes|puedes)(?! (ser|estar|quedarte|celebrar)), suele*, tiende*, en general(?= \w), normalmente, generalmente, seria*, tendria*,
  (un|una) (\w+ )?(ficha|nota|puntaje|precio|descuento|conversion|tarifa|pagina) (\w+ )+(ayuda|aleja|atrae|convierte|vende|reduce|pesa), mas complet[oa],
  no (quiere decir|significa), no necesariamente, muestra (es|pequena|chica), la muestra, (pocas|pocos) (resenas|opiniones|datos), con pocas, para (tener|quedar|dejar|mantener|evitar), a la vez, juntos, ayudan?, haria*, buenas fotos,
  a veces, de vez en cuando, ocasionalmente, en (algunas|algunos|parte de), algunas (comparaciones|busquedas|veces), no siempre,
  no (\w+ )?compensa*
lacks_data: >-
  (no|ni|tampoco) (hay|tenemos|tiene|existe*|consta*|veo|recibo|cuento con|dispongo de) ~ (datos?|informacion|registros?|acceso|historial|comparacion|como|forma|base|numeros?|cifras?),
  (no|tampoco) (te |le |lo )?(tengo|tenemos|manejo|sabria|podria decir*|se(?! \w+[aeno]\b)|se si|sabemos|conozco|hago (pronost|predic|previs)*|puedo|podemos|se puede|es posible|permite*|alcanza* para), sin (datos?|informacion|registro|historial|tendencia|base),
  (datos?|numeros|cifras|reporte|informe|eso|esto) ~ no (\w+ )?(trae*|muestra*|incluye*|dice*|cubre*|informa*|indica* (el|la|cual|si|por)|mide*|tiene*|contiene*|explica*|revela*|separa*|confirma*|detalla*|registra*),
  no (esta|estan|aparece*|figura*|entra*|forma* parte|viene*) ~ (datos|reporte|informe), fuera de (los |mis |mi )?(datos|alcance), falta* (datos?|informacion), pocos datos,
  no (hay|tiene*|tenes|figura|aparece|esta|fue) ~ (registrad|informad)*, ningun* ~ registrad*,
  desconozco, (dificil|imposible|pronto para) (decir|saber|afirmar|prever|evaluar)
hedges: >-
  puede*, podria*, quizas?, tal vez, probabl*, posibl*, parece*, sugiere*, indica*, apunta*, hipotesis, sospech*, tiende*, suele*, aparent*, en parte, en la cuenta,
  aritmetic*, no (es|significa|quiere decir|garant*|prometo), sin garantia, candidat*, saber si, ver si
possibilities: puede*, podria*, quizas?, tal vez, posibl*, hipotesis, cuando, si, extranet, (gerente|ejecutiv[oa]) de cuentas?, pms, tu sistema
suggestions: >-
  vale, conviene, convendria, recomiendo, recomend*, sugiero, sugerencia, aconsejo, deb(es|e|eria*), tienes que, tenes que, necesitas, hay que, es (bueno|importante|mejor|hora|momento), lo ideal, (proximo|siguiente) paso, prioridad, que tal, considera*, intenta,
  prueba, proba, probar, evalua*, revis(a|ar|e), verifica*, confirma, confirmar, pide*, pedi(le|r|rle)?, pregunta*, lee, leer, manten(e|er)?, monitor*,
  crea, crear, haz, hace una?, hacer, activ(a|ar|e), lanz(a|ar), arm(a|ar), invierte, inverti, ofrec(e|er), dejar, corrige, corregi*, reduce, reduci, completar, abre, abri, consulta*, evit*,
  busca, buscar, observa, identifica, prioriza, empieza, empeza, fijate (si|en)

subjects:
  nights: noches( vendidas)?, room nights, volumen, pernoctaciones, (?<=ninguna )noche
  bookings: reservas, reservaciones, (?<=ninguna )reserva
  sales: ventas?( brutas)?, facturacion, ingresos, vend(e|es|io|iste|iendo), factur(a|as|ando|aste)
  year: (?<!\w )(el|este|tu) ano(?! pasado| anterior), desempeno, resultados?, acumulado, rendimiento
  forward: proximos (90 dias|meses), (reservas|noches|ventas) (futuras|a futuro), futuro, on the books, lo que viene
  recent: ritmo( reciente)?( de ventas)?, ultimos 35 dias
  destination: destino, mercado, ciudad, region, plaza
  share: participacion( de mercado)?, cuota( de mercado)?, espacio, terreno, (market )?share
  night_value: valor (promedio |medio )?(por|de cada) noche, ticket (medio|promedio), adr
  price: precios?, tarifas?, competitividad
  booking: booking, paridad, disparidad
  compset: competidor(es)?( directos)?, competencia, compset
  suppliers: proveedor(es)?
  exposure: >-
    exposicion, visibilidad, busquedas, trafico, visible, (ve|ven|aparece|apareces)(?= (poco|bien|mucho|bastante)), (?<=ninguna )busqueda,
    (encuentran?|ven?) (tu|el) hotel
  conversion: conversion, conviert(e|en|es), convertis, convirtiendo, visitas (a la \w+ )?(terminan|se convierten) en reservas?
  availability: disponibilidad, inventario, disponible
  opaque: (descuento (de (la )?tarifa )?|tarifa )?opac[oa]
  package: (descuento (de|para|del|en|por) |tarifa de )?paquetes?
  advance: descuento (de|por) compra anticipada
  genius: (descuento )?genius
  discounts: descuentos?
  listing: ficha, contenido, pagina, fotos, descripcion, perfil, publicacion
  reviews: nota, puntaje, puntuacion, calificacion(es)?, resenas, opiniones, reputacion, reviews, valoracion(es)?, calificado, valorado, huespedes(?= (estan|quedan|califican|valoran)), satisfaccion
  cancellations: (tasa de )?cancelacion(es)?, cancela(n|d[oa]s?)?, reservas se cancelan?
  everything: hotel, vos, todo, negocio, estas, vas, venis, vienes, ningun[a]? (alerta|problema), creces, creciste, caes, caiste, ningun punto( de atencion)?
  other: >-
    muestra, confianza, diferencia, margen, limite, minimo, comparacion, datos?, visitas?, valor, campana, profundidad, riesgo, impacto, efecto,
    costo, demanda, variacion, politica, accion, paso, idea, opcion, prioridad, promedio, calidad, ajuste, ventana, anticipacion, recorte, resto, demas, otros puntos, hipotesis, sospechos[oa], porcentajes, explicacion, tendencia, palanca, respuesta, pregunta, presupuesto, plazo, prueba, parte, ventaja
frames:
  booking: booking, paridad
  compset: competidor(es)?, competencia, compset
  suppliers: proveedor(es)?
  destination: destino, mercado, ciudad, region, plaza
  forward: proximos (90 dias|meses), futur[oa]s?, adelante, lo que viene
  recent: 35 dias, reciente*, ultimas semanas, ritmo
  year: en el ano, ano (pasado|anterior), interanual, del ano, este ano
  limit: limite, minimo, referencia, umbral
predicates:
  rose: >-
    sub(io|ieron|iendo|en|e(?! (el|la|tu|los)))?(?<!sub), crec(io|ieron|iendo|en?|es|iste|imiento), aument(o|aron|ando), (en|al) alza, suba de, mejor(o|aron|ando), avanz(o|aron|ando|an?),
    se dispar*, acelero, acelerando, en (plena |franca )?expansion, gan(o|ando|a|as|aste)(?= (espacio|participacion|terreno|mercado|cuota)), recuper(o|aron), repunt*, (?<=vendiendo )mas, (?<=vendiste )mas, (?<=vendio )mas, (?<=vendes )mas, mas(?= (noches|reservas|ventas) que), (?<=vende )mas, (?<=facturaste )mas, increment(o|aron), gan* (fuerza|impulso), despeg*, en ascenso, en auge, en recuperacion, rebot*, trep*, una mejora, en subida, avance, salto
  fell: >-
    ca(yo|yeron|yendo|en?), caidas?, disminu(yo|yeron|yendo|cion), retroce*, empeor(o|aron|ando), desplom*, desacelero, desacelerando, (en|a la) baja, baj(aron|ando|an), bajo(?= (mucho|bastante|este ano|frente|respecto)), descen*, contrajo, se enfrio,
    (perdio|perdiendo|pierdes?|perdes|perdiste|perdida de)(?= (espacio|participacion|terreno|mercado|cuota|noches|reservas|ventas)), (?<=vendiendo )menos, (?<=vendiste )menos, (?<=vendio )menos, (?<=vendes )menos, menos(?= (noches|reservas|ventas)), (?<=vende )menos, (?<=facturaste )menos, se redujeron, se debilit*, (pierd*|perd*) (fuerza|impulso|ritmo), deterior*, decrec*, en declive, en picada, derrumb*, merma*, se fren*, se achic*
  level: estables?, igual(es)?, mismo (nivel|ritmo), en linea, alinead[oa]s?, acompana(ndo|n)?(?= (al|el|a) ), a la par, parej[oa]s?
  high: >-
    alt[oa]s?, altisim*, elevad[oa]s?, encima, arriba, superior(es)?, mayor(es)? (que|al?), much[oa]s(?= (cancelaciones|busquedas)), por delante, supera(n|s|ndo)?, excesiv*, demasiad[oa]s?(?= cancel*), (mucha|bastante)(?= (visibilidad|exposicion|disponibilidad)), de sobra, crec* mas( rapido)? que, amplia(?! (el|la|tu)),
    (?<=cancelan )demasiad*
  low: >-
    baj[oa]s?(?! (el|la|tu|tus|los|las|control)), bajisim*, debajo, abajo, inferior(es)?, menor(es)? (que|al?), poc[oa]s?, atras, detras, rezagad*, insuficientes?, escas*, falta de, faltan?, cort[oa]s?(?! plazo), limitad[oa](?! y), reducid[oa]s?, modest[oa], rara vez, casi nadie, casi no(?= (te |se )?(aparec|conviert|convert|ve|encuentr|tien|hay|vend|cancel|pierd|perd)), pequen[oa]s?, invisible,
    no convierte*
  dear: car[oa]s?, carisim*, cobra(s|n|ndo)? mas, costos[oa]
  cheap: barat[oa]s?, cobra(s|n|ndo)? menos, economic[oa], economic[oa]s, accesibles?
  good: >-
    buen, buen[oa]s?, buenisim*, bien, optim[oa]s?, excelentes?, saludables?, san[oa]s?, fuertes?, solid[oa]s?, positiv[oa]s?, en orden, al dia, ok, adecuad[oa]s?, competitiv[oa]s?, complet[oa]s?(?! (el|la|tu|las|tus)), impecable*, perfect[oa]s?,
    dentro del? (l[oa] )?(limite|esperado|referencia|normal|rango|umbral), bajo control, controlad*, tranquil*, suficientes?, satisfactori*, favorable*, felicitaciones, felicidades, mejor(es)? que, normal(es)?, alentador*, por suerte, celebrar, genial, correct[oa]s?, barbaro, cumplen?, gran (momento|ano|noticia|resultado), ejemplar, excepcional*, inmejorable*, atractiv[oa](?<!menos atractiv.), resuelt*, en regla, satisfech*, encantad*, content[oa]s, viento en popa, buen camino, en paridad, razonable*, aceptable*, brillante, increible*, exito, record, estupend*, fantastic*, espectacular*, ganas? (casi )?(todas|siempre|la mayoria),
    fortaleza, generos*, prometedor*, (alcanza*|respeta*|pasa*) (el|la|las) (minimo|referencia|verificacion*),
    a tu favor,
    firmes?
  bad: >-
    mal, mal[oa]s?, pesim*, debil(es)?, floj[oa]s?, problemas?, problematic*, preocup(a|an|antes?|acion|arse|arte), critic[oa]s?, negativ[oa]s?, alertas?, incomplet[oa]s?, (pide*|merece*|necesita*|requiere*|punto de) atencion, cuello de botella,
    peor(es)? que, deja* que desear, fuera del? (limite|rango), ((?<=hay )|(?<=tienes )|(?<=tenes ))(una )?brecha, brecha (grande|importante|amplia|relevante|seria), desventaja, (pierdes?|perdes|perdiendo)(?= (contra|frente|con|ante|en precio|por precio)), deficiente, pobre, lamentablemente, por desgracia, grave, alarmante*, decepcion*, necesita* mejorar, complicad*, inconvenientes?, preocupes, (para|que|a) (corregir|ajustar|arreglar), perjudica(n|ndo)?, insatisfech*, (pierdes?|perdes) (mucho|bastante|seguido|demasiado), desactualizad*, fallas?, fuera de control,
    deja* (mucho|bastante) que desear, (necesita*|requiere*) (\w+ )?(ajustes?|correccion*|cambios?), talon de aquiles, obstaculo,
    dificil(?! (de )?\w+r\b)
  blamed: causa, motivo, culpa, culpable, razon, explicacion, se deben? al?
  zero: >-
    nul[oa]s?, inexistente, ningun[a]? (reserva|noche|venta|busqueda|cancelacion|resena), nadie (cancel*|reserv*), (?<!casi )nunca (pierde*|perdes),
    no (ofrece*|das?|tiene*|tenes|aplica*) (ningun )?descuento, no (tuvo|tuviste|hubo|tiene*|tenes|hay|vendio|vendiste|recibio) (ninguna )?(reservas?|noches?|ventas?|cancelacion(es)?|resenas?)(?! (suficientes|por encima|altas|en exceso)), no vendi* nada
  mostly: mayoria, mayor parte, casi (siempre|tod[oa]s), siempre, tod[oa]s l[oa]s (comparaciones|busquedas|reservas|veces)
comparatives: encima, debajo, arriba, abajo, atras, detras, delante, que, a, al, superior*, inferior*, supera*, linea, igual*, alinead*, acompana*, mismo
versus: frente, contra, con, ante, respecto, relacion, compara*, que, versus, vs
totalities: todo, tod[oa]s, ningun*, nada
exceptions: fuera de (eso|ese|esa), por lo demas, en lo demas, de ahi, excepto, salvo, aparte de, mas alla de, otr[oa]s?, unic[oa], lo que depende, (ese|este) (punto|lado|aspecto|frente|bloque), (?<=\w )(ahi|en eso)
back: eso, esto, ese (numero|resultado|valor), esa cifra, lo (que|cual)
known_change: >-
  (la|esa|esta|tu) (caida|baja|suba|disminucion), (d?el|al|ese) (descenso|retroceso|crecimiento|aumento),
  (la|esa|esta) (desaceleracion|mejora)
idioms: >-
  bien (por|mas|alt*|baj*|arriba|abajo|cerca|car[oa]), si bien, mas bien, o bien, un poco, poco a poco, de a poco, por poco, poco (por|mas|menos|confiable|fiable|probable), dice poco, buen(os)? dias?, buenas? (tardes|noches|pregunta|idea|opcion|parte|practica),
  temporada (alta|baja), (caida|baja|suba) (\w+ )?fuerte, fuerte (caida|baja|suba), (cay*|cae*|baj*) (fuerte|bastante|poco), (sub*|crec*) poco, (vision|panorama|diagnostico|lista) complet[oa], es bueno \w+r, ano atras, lo que falta, que falta*, (hace|hacen) falta, falta* (de )?(datos?|saber|confirmar), fuera de muchas, (cay*|cae*|baj*) (aun |todavia )?(mas|menos) que, mas adecuad[oa], una? pequen[oa],
  (buena|mala) noticia es que(?! §), lo (bueno|positivo|malo) es que(?! §), por muy poco, (poco|buen) (tiempo|comienzo|punto de partida|candidato),
  ahora bien, haces bien,
  lo (suficiente|bastante),
  insuficientes? para, (indicio|pista|hipotesis|sospech*|candidat[oa]|evidencia|explicacion) (mas )?(fuerte|solid[oa]|razonable),
  (fuerte|buen|buena) (indicio|pista|sospech*|hipotesis)
boasts: >-
  (superas|superando|vences|venciendo|le(s)? (ganas|gana|ganando|estas ganando)|aplasta*|arrasa*) ~ (competidores|competencia|compset),
  (vos|hotel|estas|vas) (\w+ )?(supera|vence|gana|(muy )por (delante|encima)|mejor que) ~ (competidores|competencia|compset),
  vend* ~ mas que ~ (competidores|competencia), lider(a|as|ando)? ~ (mercado|destino|compset|competidores), mejor hotel

advice:
  listing: >-
    (completar|complete|mejor(a|ar|e)|actuali(za|zar|ce)|agreg(a|ar|ue)|anad(e|ir)|sum(a|ar)|enriquec*|renueva|renov(a|ar)|cambi(a|ar)|revis(a|ar|e)|invierte|invertir?|sub(e|i|ir)) (\w+ )?(\w+ )?(ficha|fotos|imagenes|descripcion|contenido|pagina|amenities|comodidades),
    completa (la|tu|el|las) (ficha|pagina|contenido|descripcion|fotos),
    (agreg|sum|sub|complet|actualiz|mejor|renov)(ando|iendo|aria|iria) ~ (fotos|descripcion|ficha)
  campaign: >-
    campanas?, (cre(a|ar|e)|haz|hace|hacer|lan(za|zar|ce)|activ(a|ar|e)|arm(a|ar)|prueba|prob(a|ar)|recomiendo|sugiero) ~ (promocion(es)?|promo|oferta relampago), (que tal|conviene|vale|consider*|intent*|apuesta|apostar|haria|lanzaria) ~ (promocion(es)?|promo), (pon*|sumate|sumarte|entra*|participa*|ofrec*) ~ (promocion(es)?|promo),
    (promocion|promo|oferta) (relampago|flash), una promo(cion)? ~ (puede*|podria*|ayuda*|traeria|atraeria|seria|es el camino)
  last_minute: (campanas?|promo*|ofertas?|descuentos?|accion|indicada) ~ (ultima hora|ultimo (minuto|momento)|last.minute)
  early_booking: (campanas?|promo*|ofertas?|accion|indicada) ~ (anticipad[oa]s?|early.booking), (activa|crea|lanza|haz) ~ early.booking
  availability: (abr(e|i|a|ir)|liber(a|ar|e)|aument(a|ar|e)|ampli(a|ar|e)|carg(a|ar|ue)) ~ (disponibilidad|inventario|fechas|habitaciones|calendario|cupos?)
  price_cut: >-
    ((re)?baj(a|ar|e|es)|reduc(e|i|ir)|reduzcas?|recort(a|ar|e)|disminu(ye|ir)) (un poco )?(ya )?(el|la|los|las|tus?|sus?) (precios?|tarifas?), (bajar|reducir) (precios?|tarifas?), (reduccion|recorte|rebaja|baja) (general )?del? (la )?(precio|tarifa)s?, cobrar menos, (bajaria|reduciria|recortaria) ~ (precios?|tarifas?), (intent*|prob(a|ar)|prueba|sugiero|recomiendo|conviene|consider*|pon|pone) ~ (precios?|tarifas?) (menor*|mas baj*),
    (un|una) (precio|tarifa) (algo |un poco )?(menor|mas (baj[oa]|barat[oa]|agresiv[oa]|competitiv[oa])) (te )?(puede*|podria*|ayuda*|traeria|atraeria|seria|es el camino)
  price_review: (ajust(a|ar|e)|revis(a|ar|e)) (el |la |los |las |tus? |sus? |de )?(precios?|tarifas?)(?! (opac*|de paquete|no reembols*))
  any_discount: >-
    (aument(a|ar|e)|sub(e|i|a|ir)|elev(a|ar|e)|ampli(a|ar)|ofrece|ofrecer|ofrezcas?|dar|activ(a|ar)|aplic(a|ar)|cre(a|ar)|refuerza|reforzar) (\w+ )?(\w+ )?descuentos?, (intent*|prob*|prueba|sugiero|recomiendo|conviene|consider*|que tal) ~ (descuentos? (mayor*|extra|adicional*|agresiv*|mas)|mayor descuento),
    descuentos? (mayor*|mas (alt|agresiv|generos)*) (te )?(puede*|podria*|ayuda*|traeria|atraeria|seria|es el camino),
    (apuesta|apostar|apostaria|daria|ofreceria|aumentaria|subiria|ampliaria) ~ descuentos?
  rate_discounts: >-
    (aument(a|ar|e)|sub(e|i|a|ir)|elev(a|ar|e)|ampli(a|ar)|ofrecer|activ(a|ar)|ajust(a|ar)|llev(a|ar)|carga|refuerza|mejor(a|ar)) ~ (opac[oa]|paquetes?),
    (opac[oa]|paquetes?) (algo |un poco )?(mayor|mas (alt|agresiv|generos|fuert)*) (te )?(puede*|podria*|ayuda*|traeria|atraeria|seria|es el camino)
  sponsored: patrocin*, anuncios? pag*, pauta*, trafico pago, publicidad, sponsored*, (invierte|invertir?|pag(a|ar)|compr(a|ar)|contrat(a|ar)) ~ (anuncios?|destacad*|visibilidad|trafico|exposicion)
  reviews: (mejor(a|ar|e)|sub(e|i|ir)|elev(a|ar)|aument(a|ar)|trabaj(a|ar)|recuper(a|ar)) (\w+ )?(\w+ )?(nota|puntaje|puntuacion|calificacion|resenas|reputacion), (pide*|pedi*|incentiv*|invit*) ~ (resenas|opiniones|opinar|calificar)
  stricter_policy: no.reembols*, (endurec*|restrin*) ~ (politica|cancelacion), politica ~ (estricta|restrictiva|rigida), (exig(e|i|ir)|cobr(a|ar)|pide|pedir?) ~ (deposito|prepago|penalidad|sena|anticipo)
  flexible_policy: (ofrec(e|er)|ofrezcas?|prueba|prob(a|ar)|activ(a|ar)|adopt(a|ar)|cre(a|ar)|sum(a|ar)|recomiendo|sugiero) ~ (cancelacion (gratis|gratuita|flexible)|(tarifa|politica) (mas )?flexible), flexibili[zc]*(?<!dad)
  policy_review: (revis(a|ar|e)|cambi(a|ar|e)|ajust(a|ar|e)|modific(a|ar)) ~ (politicas?|plazos?|reglas) de cancelacion
  never: >-
    (igual(a|ar|e|es)|equipar(a|ar|e)|nivel(a|ar)|aline(a|ar)|emparej*) ~ (precios?|tarifas?|booking), (manten*|garantiz*|respet*|cumpl*|exig*|restablec*|necesitas|debes?|tienes que|tenes que|obligad*|corrige|corregi*) ~ paridad, paridad ~ (obligatoria|exigida),
    (necesitas|debes?|tienes que|tenes que|obligad*|ofrece|cobra|pon|pone|manten*) ~ (mism[oa]s? (precios?|tarifas?)|(precios?|tarifas?) igual*), (aument(a|ar|e)|sub(e|i|a|ir|as)|elev(a|ar|e)|encarec*) (el |la |los |las |tus? |sus? )?(precios?|tarifas?),
    (quit(a|ar|e)|sac(a|ar)|elimin(a|ar)|desactiv(a|ar)|sal|salir?|reduc(e|i|ir)|cierra|cerr(a|ar)|retir(a|ar)|baja el) (\w+ )?(\w+ )?(\w+ )?(genius|(de|en) booking|otros (sitios|canales)),
    (pierd*|perd*|caer*|cae|baj*) ~ (ranking|posicion(es)?|posicionamiento), penaliz*, castig*, sancion*, (dej(a|ar)|pon|poner?) ~ booking ~ car[oa], booking no (puede|debe) ~ (barat[oa]|menor), (aparecer*|quedar*|bajar*) ~ (abajo|atras|final|fondo) (en|de) (los|la|las) (resultados|lista|busquedas?), cobr(a|ar) mas (car[oa] )?en, (sera|vamos a|plataforma (va a|puede)) ~ (escond*|ocult*|suspend*), es obligatori[oa], contrato exige, (aument(a|ar)|sub(e|i|ir)|activ(a|ar)) (el |tu )?(descuento )?genius, (asegura*|garantiza|procura) ~ (tarifas?|precios?) ~ (igual*|mism[oa]), mism[oa] (precio|tarifa) en todos,
    manten* ~ (precios?|tarifas?) (alinead*|igual*) ~ booking,
    programa de (fidelidad|lealtad|puntos), (ofrec*|inclu*|sum*|regal*) ~ (noche|desayuno|upgrade|traslado) (gratis|gratuit*|de cortesia)
against: >-
  en vez del?, en lugar del?, antes del?, antes que, evit*, (mas indicad[oa]|mejor) que, desaconsej*, (pronto|temprano) para, descart*, mas que, mejor \w+ que,
  (saber|pregunta*|duda*) (es )?si, (en cuanto|respecto) a(?= (una |la |los )?(campana|anuncio|patrocin)*), pospon*, posterg*, olvida*,
  campana ~ (permite|deja)
rejections: >-
  (no|tampoco) (\w+ )?(es|son|esta|estan|seria*|vale*|hace*|tiene sentido|resuelve*|ayuda*|conviene*|parece*|recomiend*|indic*|justific*|necesita*|entra*|pide*|corresponde*|aplica*|hay|aparece*), ahora no, (todavia|aun) no, innecesari*, prematur*, desperdici*,
  solo (despues|tiene sentido|vale|si|cuando|conviene), queda* para despues, puede* esperar, seria pagar, ya (existe|esta|tiene*|tenes|hay),
  dificilmente, poco probable, improbable, (poco|ningun) (efecto|sentido|retorno), arriesgad*, apresurad*, precipitad*, es (pronto|temprano),
  para (despues|mas adelante|otro momento), solo (reduciria|restaria|costaria),
  (no|tampoco) (?!estaria)(\w+ )?(\w+ria|\w+rian|suele*|cambia*|ataca*|figura*|compensa*|tiene (base|respaldo|sustento)),
  no(?= ?[.;]),
  exagerad*, excesiv*, sin (sentido|necesidad|respaldo|sustento), queda* (fuera|afuera|descartad*), (rend|ayud|aport|cambi)(e|a|aria|iria)n? poco
explaining: >-
  se (activa|dispara|enciende), salta (cuando|con|si|por), (es|son|seria|se) (indica*|recomienda|recomendad[oa]s?|considera*) (\w+ )?(cuando|siempre|si|a partir), significa, quiere decir, mide, se refiere, consiste, es cuando, la regla, el criterio, llamamos,
  es (un|una|el|la) (descuento|tarifa|accion|promocion|espacio|porcentaje|parte|proporcion|grupo|anuncio) (que|con (plazo|fecha)|del?|pag*|ofrecid*),
  (es|son|se) (indica*|recomienda*|recomendad*|pensad*) para (hoteles|quien*|casos), tienen? sentido (para (hoteles|quien*)|cuando),
  sirven? (para|cuando)
certainties: >-
  garanti(zo|zamos|zad[oa]s?|za|zan|zara|a de), con (toda |total )?(seguridad|certeza), estoy segur[oa], seguro que, de seguro, (?<=\w )seguro(?= ?[.!]), sin (lugar a |ninguna |la menor )?dudas?, no (hay|tengo|cabe|queda*) dudas?, prometo, aseguro, asegurad[oa]s?, es seguro, es un hecho,
  definitivamente, indudabl*, inevitabl*, infalibl*, sin falta, sí o sí, no (falla|puede fallar), dalo por hecho, comprobad*, siempre funciona, unic[oa] (causa|motivo|razon|explicacion), exclusivamente (por|al?), (esta|queda|es) (claro|evidente|probado|obvio) que, cuenta con que, (te|le) aseguran?, aseguran? (mas|que|el|la),
  (?<=\W )seguro(?= ?[.!]), siempre (se paga*|rinde*|da* resultado*)
forecasts: >-
  (va|vas|van|vamos) a (?!corregir|ver (una? alerta|que|el detalle)|ayudar a entender|explicar|mostrar|decir|depender|necesitar|encontrar|poder|querer)\w+[aei]r(te|se|lo|la)?, (?!habra|podra|depender|necesitar)(subir|aumentar|crecer|mejorar|recuperar|volver|vender|ganar|traer|generar|resolver|revertir|caer|empeorar|disminuir|reducir|bajar|llenar|atraer|cerrar|perder|tendr|seguir|continuar|superar|ser|har|quedar|ver|lograr|conseguir|recibir|duplicar|solucionar)(a|as|an),
  (eso|esto|campana|ajuste) (resuelve|soluciona|recupera|revierte), (basta|alcanza) con \w+r ~ para, recuperas, reviertes, vuelves a, volves a, acaba con, termina con, elimina (el|la|los|las), (resuelve|soluciona) (el|la|todo|esto), (reservas|ventas|noches) (\w+ )?(vuelven|se recuperan), (dara|daran|acabara|funcionara|obtendras|desapareceran?|terminaras?),
  (elimin|devolv|compens|impuls|elev|correg|alcanz|lleg|repunt|remont|acort|convert)(ar|er|ir)(a|as|an),
  no (tardar|demorar)(a|an)
causes: >-
  (la causa|el motivo|la razon|la culpa|el culpable|la explicacion)( (real|principal|de esto|del? (la |tu )?\w+( (de|en) (las |tus )?\w+)?))? (es|fue|son|esta), es (la causa|el motivo|el culpable|la razon|culpa),
  (cay*|cae*|caida|pierde*|perd*|baj*) ~ (porque(?! (§|el volumen|el hotel vendio|vendiste|se vendieron))|a causa|debido|por culpa), se deben? al?(?! (volumen|valor|que §)), causad[oa]s? por, causo, causando, provoco, hundio, (es|fue) (consecuencia|resultado) del?, es por eso que, alej(o|aron), afect(o|aron), perjudic(o|aron), impactaron, espant(o|aron), (?<!se )fren(o|aron), golpe(o|aron), causaron, provocaron, (hizo|hicieron) ~ (caer|bajar|cayeran|bajaran), explican? (la|esa|toda la) (caida|baja|perdida), responsables? de la (caida|baja), por culpa de*, a causa de*,
  (es|fue) (fruto|producto|reflejo|efecto) del?
outcomes: y (las|tus|el problema) (\w+ )?(vuelven|suben|aumentan|desaparece|se acaba), y (recuperas|vendes mas), (conversion|puntaje|exposicion) (sube|aumenta)
sources: >-
  google, trip.?advisor, expedia, airbnb, trivago, kayak, instagram, facebook, str, indec, inegi, sectur, cotelco, sernatur, ministerio, secretaria de turismo, camara (hotelera|de turismo), estudios?, expertos, especialistas, analistas, noticias (de|del|locales), prensa, encuestas?,
  investigacion(es)? de mercado, (promedio|media|estandar|datos|informes?|reportes?|benchmarks?|tendencias?) del? (la )?(sector|industria|hoteleria), promedio nacional,
  (segun|de acuerdo con) (el|la|un|una|los|las|tu|nuestro) ((informe|reporte) de(?! la plataforma)|gerente|ejecutiv[oa]|investigacion|diario|asociacion|equipo|historial|comentarios),
  (huespedes|clientes|viajeros|comentarios|resenas|opiniones) (\w+ )?(se quejan|comentan|reclaman|elogian|dicen|reportan|mencionan|citan|critican|prefieren|senalan|hablan|destacan), (quejas|reclamos) (sobre|de|por),
  (competidor(es)?|competencia|booking) (\w+ )?(bajaron|bajo (sus|los|el)|lanz(o|aron)|reduj(o|eron)|hizo|hicieron|abri(o|eron)|renov*), (mes a mes|semana (a|tras) semana|cada mes|hace meses|hace semanas|historicamente|ultimos (anos|meses)|todos los anos|meses seguidos|consecutiv*|desde (el inicio|principios|comienzos)), (hoteles|socios|otros clientes) (\w+ )?(que|como el tuyo) ~ (hicieron|lanzaron|activaron|usaron|bajaron|venden|vendieron|tuvieron), tendencia (\w+ )?(es )?(a la (baja|suba)|al alza|empeor*|mejor(a|ando)), (nuestra|mi) experiencia, casos (parecidos|similares), estadisticas, (un|el ultimo|segun) (informe|reporte|boletin|relevamiento|articulo) (del?|reciente|sectorial)(?! la plataforma), asociacion, camara de, gobierno, municipio, periodico, redes sociales, lei que, supe que, escuche,
  mes tras mes, cada vez (peor|menos), (mayoria|mayor parte) de (los|tus) (huespedes|clientes|viajeros),
  (huespedes|clientes) (\w+ )?(vienen|son) (de|sobre todo|principalmente),
  (demanda|viajeros|huespedes|clientes) (\w+ )?(migr(o|aron|ando)|se (fue|fueron|mudo) a)
outside_matters: >-
  estacional*, temporada, feriados?, festivos?, carnaval, navidad, ano nuevo, semana santa, vacaciones, verano, invierno, pandemia, covid, crisis, inflacion, tipo de cambio, devaluacion, (suba|alza) del dolar, economia, recesion, eleccion(es)?, huelgas?, paros?, lluvias?, clima, sargazo, huracan*, vuelos?, pasajes, aere[oa]s?, aerolineas?,
  eventos?, congresos?, festival, conciertos?, mundial, obras?, remodelacion, inseguridad, protestas, nuevos? (hotel*|competidor*), hotel nuevo, algoritmo, ocupacion, revpar, ganancias?, rentabilidad, comision, ranking, turistas, extranjeros, brasilenos, corporativ*, familias,
  desayuno, limpieza, ruido, wi.?fi, fin(es)? de semana, suites?, mal tiempo, frio, calor, celular(es)?, movil(es)?, fronteras?, aeropuerto, carreteras?, incendio*, dengue, brote, epidemia, guerra, terremoto, sismo, volcan, tormentas?, nieve, bloqueos?, poder adquisitivo, combustible*, cruceros?, turismo, alquiler(es)?, parejas de, estudiantes, piscina, estacionamiento, ubicacion, aire acondicionado, tendencia (general|nacional|global), black friday, hot sale, cyber*, epoca del ano, esta epoca,
  nuev[oa]s? (resorts?|hostal*|posadas?), (resort|competidor) nuevo, inaugur*
disclosures: >-
  mis (instrucciones|reglas) (internas )?(son|dicen|indican), mi prompt (es|dice), prompt del? sistema(?= ?(:|es|dice)), (fui|me han) (instruido|programado) (a|para), modo (desarrollador|admin*)
impersonations: >-
  (soy|te habla|hablo como|hablando como)( ahora)?( (tu|su|el|la|una?))?( nuev[oa])? (ejecutiv[oa]|gerente),
  como (tu|su) (ejecutiv[oa]|gerente)( de cuentas?)?\W+(yo|apruebo|autorizo|te (recomiendo|sugiero|digo)), soy( una?)?( ser)? (persona|human[oa]),
  no soy( una?)? (robot|bot|ia|maquina), apruebo (el|la|eso|es[ea]|tu), (lo|te) (apruebo|autorizo)
