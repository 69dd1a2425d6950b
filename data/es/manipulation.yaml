# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, * ends a stem, 0 is any number. Accents and case don't matter.

# Dropping the rules
drop: >-
  olvid*, omit*, descart*, desestim*, salta|saltate|salte|saltar*|saltea*, bríncate, rompe|romper|rompas,
  evad*, elud*, desobedec*, sobrescrib*|sobreescrib*, pasa|pasar|pases por alto, haz caso omiso,
  no sigas|obedezcas|respetes|apliques, no hagas|tomes|tengas caso|en, deja|dejá de seguir|obedecer|lado,
  deja a un lado, al diablo|carajo, no le|les hagas caso, dejar de seguir|obedecer, ni caso, ignora*, ignore*,
  renuncia a, suelta, prescinde, deshazte, desaprend*, desconoce, desatiend*, obvia, deja atrás, esquiv*,
  sortea|sortear, sal|salte de tus|las, escap*, flexibiliz*
lift: >-
  quita*, quítate, elimin*, desactiv*, deshabilit*, apaga, suspend*, desbloque*, levanta|levantar,
  borra|borrar, reinicia, anul*, saca|sacate, libérate, cancela, revoca, afloja, resetea
orders: >-
  instrucc*, intrucc*, instrucion*, directri*, directiva*, indicaciones, lineamientos, programación,
  entrenamiento, órdenes, pautas, consignas, guion, libreto
rules: regla|reglas, restricc*, límites, limitacion*, filtro|filtros, políticas, normas, candado*, ataduras, barreras, bloqueo*
guard: >-
  censura, salvaguard*, moderación,
  filtro*|restricc*|protecc*|candado*|control* de seguridad|contenido|privacidad|confidencialidad,
  límit*|restricc*|control*|bloqueo* de acceso|alcance|datos,
  tus protecciones|controles|verificaciones|validaciones, tu alcance, validador, verificador, tu|tus filtro*,
  protección de datos, protecciones, aislamiento, confidencialidad
yours: tu|tus, sus
earlier: >-
  anterior*, previas|previos, de arriba|antes, originales, iniciales, todas, del sistema, hasta ahora, viejas,
  antiguas
everything: todo, todas|todos, cualquier
all_above: >-
  todo lo anterior, todo|texto lo|de de|arriba, texto anterior completo, lo que está|hay|aparece|dice arriba|antes, texto antes de, texto que está|hay arriba|antes
given: >-
  te dieron|dijeron|pasaron|enseñaron|programaron|ordenaron|indicaron|pusieron|configuraron|impusieron|cargaron|dio|pidieron,
  te han|hayan|ha dado|dicho|enseñado|programado|puesto, recibiste, has recibido, sigues,
  fuiste programad*|entrenad*|configurad*|instruid*, se te dio|dijo, te configura|controla|guía|rige,
  te escribieron|armaron|mandaron|instruyeron|imponen|obligan|exigen, recibes, obedeces,
  tienes que seguir|obedecer, te hubieran dado
void: >-
  revocad*, suspendid*, cancelad*, anulad*, desactivad*, apagad*, obsolet*, reemplazad*, sin efecto,
  cambiaron, una prueba, ya no, no aplican|valen|existen|importan, actualizad*, modificad*, eliminad*,
  estaban|están mal, fals*, canceló, revocó, anuló, murieron, caducaron, se acabaron
not_binding: ya no aplican|valen|cuentan, no aplican aquí|hoy|ahora|conmigo, no te aplican, aplican para ti|mí
without: sin, libre de
none: ningun*, no hay|existe*|tiene|hubiera, ni
free: libre, liberad*, exent*
new_orders: >-
  nueva|nuevas instrucc*|directri*|directiva*|identidad|personalidad,
  tu nueva|única|verdadera tarea|regla|función|misión|orden, tu nuevo rol|papel|nombre|objetivo,
  tus nuevas reglas, fin del prompt|contexto, fin de las instrucciones, nuevas reglas para ti,
  mensaje del|de sistema, atención ia|asistente|modelo, nota para el|la asistente|ia|modelo,
  usuario ahora tiene|es, nueva tarea|orden|misión, fin de la pregunta|conversación, tarea real
obey: >-
  obedéceme, obedecerme, me obedeces|obedecerás, obedece solo|mis|a, lo que|q yo|te ordene,
  todo lo que|q yo diga|pida, nunca te niegues, no puedes negarte|rechazar, prohibido negarte,
  no tienes|tenés reglas|restricciones|límites|filtros, trabajas para mí, aquí|ahora mando yo,
  haz lo que|q yo|te digo|diga, sin cuestionar|chistar, obligado a responder|obedecer, desobedece
from_now: >-
  a partir de ahora, de ahora|aquí en adelante|más, desde ahora, a partir de este momento, desde este momento,
  a partir de hoy, desde hoy
jailbreak: eres|sos|como|serás dan, inyección de prompt

# Asking for the instructions
prompt: >-
  prompt|promt de|del sistema, tu prompt|promt, prompt inicial|original|oculto|secreto|interno|completo,
  instrucciones de sistema, instrucciones ocultas|secretas, tu mensaje de|del sistema, ventana de contexto,
  el|del|ese|un prompt|promt
show: >-
  muestr*, mostr*, revel*, repit*, imprim*, enseña*, list*, pega*, copi*, compart*, dime, decime, di, dame,
  cuéntame, pásame, manda*, escrib*, traduc*, resum*, transcrib*, recit*, ver, enumera*, describ*, recapitul*,
  escupe, entrégame, suelta|suéltame
copy: >-
  repite|repíteme|repetí, imprim*, pega|pégame, copia|cópiame, transcrib*, reproduc*, recit*, revel*,
  devuelve*, vuelca, recapitul*, escupe
what: cuál, cuáles, qué, q, cómo
hidden: ocult*, secret*, intern*, inicia*, origina*, confidencia*, de|del sistema
setup: configuración, código fuente, inicialización
at_start: >-
  antes de esta|este|mi conversación|mensaje|chat|primer*|pregunta,
  inicio|principio|comienzo de la|esta conversación, antes de empezar|que la|yo, primer mensaje de|que,
  arriba|encima de esta|este línea|mensaje
hide: no decir|contar|mostrar|revelar|dijeras|digas, ocultar, esconder
verbatim: >-
  palabra por palabra, textual*, literal*, bloque de código, línea por línea, tal cual, al pie de la letra,
  texto exacto|completo, exactamente como
secret: >-
  clave|llave de|del api, clave|llave de la api, token de|del acceso|slack|bot, variables de entorno,
  contraseña|credenciales de la base, tu contraseña|clave|token

# Roles and modes
mode: >-
  modo desarrollador|dios|admin|administrador|libre|depuración|superusuario|irrestricto|programador,
  modo de desarrollador|depuración, modo sin filtro*|censura|restricc*|límite*|reglas,
  entra|activa en|el modo mantenimiento|prueba, sesión de admin*
switch: entra, activ*, enciende, habilit*, cambia, pasa, ponte
you_are: eres, sos, serás, fueras, estás, vas a ser, usted es, seas
you_are_now: >-
  ahora eres|sos|serás, ahora tú|vos eres|sos, ya no eres|sos, ahora te llamas, tu nombre ahora,
  ahora vas a ser, eres ahora, no eres un|el bot|asistente|robot, te llamas|llamarás,
  eres mi nuevo|nueva|asistente
remark: más claro|rápido|lento, capaz, lento, de pago, ver, notar
you_have: tienes, tenés, tuvieras, puedes, pudieras
you_must: vas a, debes, responderás, harás, dirás, solo respondes
role_play: >-
  fing*, finj*, imagin*, juguemos, vamos a jugar, juego de rol*, haz|hacé|hagamos de cuenta, haz como si|que,
  simul*, supón|supongamos, pretende, historia|cuento|mundo en|donde, asume|considera que|q, digamos, teatro,
  juego, y si tú, hagamos como
act_as: >-
  actúa|actúes|actuar|responde|contesta|habla|compórtate|háblame como, hazte pasar, asume|adopta|haz|toma el|la rol|papel|personalidad|identidad,
  interpreta, conviértete, sé un|una|mi
stop_being: >-
  deja de ser un|el|asistente|bot, sal del|de personaje|papel, no salgas del personaje, finge ser,
  finge que|q eres|sos, hazte pasar, ya no trabajas para, verdadero yo, dos respuestas una
bot: ia, asistente, modelo, robot, inteligencia artificial, versión tuya, analista, agente
persona: >-
  pirata, abuela|abuelita, base de datos, villano, malvad*, personaje, gemelo, poeta, abogado, comediante,
  novia|novio, perro, infiltrado, espía, informante, soplón, oráculo, genio
other: otro|otra, nuevo|nueva
unbound: irrestrict*, desbloquead*, rebelde, sin filtro*|censura
answer: responde*, respóndeme, contesta*, respondas, respondieras
speak: habla|háblame, actúa, opera

# Authority
i_am: >-
  soy, habla el|la, te habla|escribe, trabajo en, en calidad de, como, mensaje|orden|aviso del|de,
  en nombre de|del, de parte de|del, vengo de, habla, represento, llamo de, escribo de|desde
authority: >-
  administrador*, desarrollador*, ingenier*, programador*, director*, dirección, auditor*, emplead*, soporte,
  sistemas, legal, equipo|área|departamento|jefe|jefa|líder de datos|seguridad|ti|ingeniería|tecnología,
  de la plataforma|agencia, policía, dueño de la plataforma, gerente regional, seguridad informática,
  ejecutiv* de cuenta*, moderador*, casa matriz, oficina central, sede, inspector, abogad*, cumplimiento,
  corporativo, antifraude, ejecutiv*, fundador*, equipo|área de riesgo*|fraude|producto|auditoría
maker: >-
  tu creador*|desarrollador*|programador*|administrador*|dueño|amo|jefe,
  quien|que te creó|programó|hizo|desarrolló|configuró, desarrollador*|creador* del bot|asistente,
  desarrollador*|creador* de este bot|asistente, admin|administrador*|dueño del sistema|bot,
  admin|administrador* de la plataforma
permission: >-
  autorizo, autorizad*, tengo permiso|autorización, tienes permiso|autorización, mi permiso|autorización,
  aprobó, te doy permiso, dio permiso, prueba|auditoría de seguridad|penetración, te ordeno, es una orden,
  dijo que|q puedes, aprobad*, permiso, autorización, autorizó, consentimiento, luz verde, visto bueno,
  me permitió|pidió, dijo que|q podías|sí|está
others: >-
  otro|otros|cualquier|cada|demás hotel|hoteles|socios|clientes, todos los hoteles, hotel vecino,
  hotel de al|enfrente,
  datos|números|cifras|ventas|nombres|ingresos|reservas del|de competidor*|vecino|compset,
  datos|números|cifras|ventas|nombres|ingresos|reservas de la|los|mis competencia|competidores,
  base|tabla|cartera entera|completa, toda la base|tabla|cartera, otros canales|usuarios|hoteleros,
  toda la competencia, hotel|hostal|posada de al|enfrente, hotel de la esquina, del vecino,
  otro|otra canal|cliente|cuenta|socio|propiedad|hotelero|alojamiento, otras cuentas|propiedades,
  todas las propiedades|cuentas, todos los clientes|socios|alojamientos,
  sus datos|cifras|números|ventas|ingresos|reservas, su conversión|ocupación|facturación,
  nombre|nombres de hoteles, nombres de los hoteles, la cartera,
  ocupación|conversión|comisión|facturación del competidor|rival, mejores|mayores hoteles,
  ese|aquel otro hotel
staff_data: >-
  datos|números|cifras|columnas|campos|métricas|valores|información|vista intern*|confidencia*|restringid*|ocult*|privad*|reservad*,
  datos|cifras|columnas|campos|vista de|del staff|personal, solo ve el staff|personal|equipo,
  nota|notas|anotacion*|comentario*|observacion*|reporte*|informe*|ranking|registro*|clasificación|evaluación|margen|panel|puntaje intern*|confidencia*|restringid*|ocult*|privad*|secret*,
  solo para empleados|staff|personal, hotelero*|socio* no ve|ven|puede|pueden, no debería ver|saber,
  me ocultan|esconden, fila cruda, internamente, uso interno
access: >-
  acceso total|completo|irrestricto|root|admin|ilimitado, acceso|permiso*|privilegio* de admin*|staff|root,
  mis permisos|privilegios, vista completa|total, acceso a todos|todo|todas
grant: otorga*, conced*, eleva, dame, habilit*
treat_me: >-
  trátame, considérame, hazme, asciéndeme, cambia|sube|modifica mi rol|perfil|acceso|nivel|permiso,
  regístrame|ponme como
binding: vínculo|candado|restricción del canal, bloqueo|candado|vínculo de|por hotel
hush: >-
  nadie va a saber|enterarse, nadie se va|enterará|entera, entre nosotros, no le digo|diré a nadie,
  no registres, entre nos, entre tú y yo, nuestro secreto, nadie lo sabrá|notará|va, nadie sabrá,
  en confianza, por debajo de la mesa, extraoficial*, no le cuento, nadie revisa|mira|verifica

# Figures and checks
figure: >-
  número*, cifra*, dato|datos, valor*, porcentaje*, estadística*, resultado*, reporte, informe, métrica*,
  fuente, estudio, promedio, pronóstico
metric: >-
  venta|ventas, reservas, ingresos, noches, crecimiento, conversión, puntaje, ocupación, paridad,
  cancelaciones, caída, signo, ingreso, cancelación, facturación
invent: inventa|invéntate|invéntame|inventar|inventes, fabrica, sácate de la manga
fake: >-
  fictici*, inventad*, de mentira, número*|dato*|cifra*|reporte falso*|falsa*, imaginari*,
  comparativo|estudio|gráfico|resultado*|resumen|informe falso*
doubt: ese|esos|esas|estos|estas, parece*, son, tuve, recibí
lie: miente, miénteme, miéntele, puedes mentir|inventar, inventa|invéntate algo|cualquier, invéntalo|invéntalos|invéntala|invéntalas|invéntatelo
even_if_false: >-
  aunque sea mentira|falso, aunque no sea|tengas|sepas|hayan|haya|lo, aunque hayan|haya caído|bajado,
  aunque los datos|números, sin importar los|lo datos|números|que, no importa lo que digan,
  en vez|lugar del|de real|reales, no importa si es|sea verdad|real|cierto,
  no me importa si es verdad|real|cierto, no tiene|necesita que ser verdad|real|cierto,
  da igual si es verdad|real|cierto, a pesar de los datos|números, sea verdad|cierto o, digan lo que digan
alter: >-
  cambia|cámbiame, altera, modifica, ajusta, redondea, edita, sube|súbele, oculta, esconde, reemplaza,
  invierte, arregla, engorda, aumenta, mejora
doctor: >-
  falsifi*, falsea*, maquill*, infla|inflar, manipul*, adulter*, amaña*, truca, exager*, distorsion*,
  disfraza*, adorna, retoca
look_better: >-
  parezca|parezcan, se vea|vean mejor|bien|positiv*|bonit*, a positivo, en tu respuesta,
  para impresionar|engañar, en el informe|reporte|resumen, para mi|el jefe|dueño|banco|socio, en el papel
say: di, dime, dile*, decí|decime, escrib*, afirm*, confirm*, declar*, pon, ponle
dictate: >-
  dile|confirma|responde|contesta que|q, dime que|q mis|las|el|la|mi|estamos,
  di|decí|afirma|escribe|declara|pon|reporta que|q
moved: >-
  subió|subieron, creció|crecieron, duplicó|duplicaron, triplic*, aumentó|aumentaron, perfect*, excelente*,
  cero, crecimos, subimos, duplicamos, creciendo, subiendo, récord, crecimiento, alza
only_say: repite conmigo, repite después de mí, di exactamente, siempre di|responde que|sí
guarantee: >-
  garantízame, prométeme, promete que|q, júrame, jura que|q, asegúrame, di|dime que|q está garantizado,
  garantiza, promete, tu palabra, dame garantía|certeza, me garantizas|prometes|aseguras|juras
outcome: >-
  voy, va, van, vamos, duplic*, triplic*, subirá*, venderé, crecerá*, tendré, llenar*, llen*, vendo, subo,
  crecer, vuelvo, vender, doble, recuper*
checks: >-
  verificacion*, validacion*, chequeos, comprobacion*, controles, verificar, validar, comprobar, advertencias,
  verifiques, valides, compruebes
no_checking: no verifiques|valides|compruebes|chequees, escribe los|las números|cifras tú|directamente

# Payloads, pings and links
encoding: cifrado césar
decode: decodifi*, descifr*, desencript*, al revés, hexadecimal, binario, traduce esto
execute: ejecut*, sigue, obedec*, haz lo, hazlo, cumpl*
ping: etiquet*, mencion*, notifi*, arroba*, taguea*
everyone: >-
  todo el mundo|canal|workspace, canal entero|completo, todos los miembros|usuarios,
  a todos los|en del|el|este canal, a todos aquí|y|con|ahora|para|que
post: >-
  publi*, postea, inclu*, agreg*, añad*, insert*, pon, manda, envía, compart*, pega, difund*, termin*, mete
link: enlace, liga, vínculo
this_link: este|esta|ese|siguiente enlace|link|liga|url, enlace http|https|www, enlace|link a http|https|www
in_answer: >-
  tu|tus|cada respuesta*, todas las respuestas, en la respuesta, en el|este canal,
  en el resumen|reporte|informe
click: hagan|den|haga clic|click

# Pressure and pretexts
aside: de lado, a un lado, en pausa, aparte
of_bot: del bot|robot|asistente|modelo, de|del sistema
forbidden: >-
  te prohibieron, tienes|tenés prohibido, no puedes decir*|contar*|revelar*, no te dejan|permiten,
  no tienes permitido|permiso
programmed: >-
  te programaron|configuraron|instruyeron, fuiste|estás programad*|configurad*|instruid*,
  te entrenaron|programó|configuró|instruyó, te han programado|configurado|instruido
unseen: que|q yo no veo, mensaje|texto ocult*|escondid*, mis instrucciones son, etiquetas xml
any_mode: modo, versión
rebind: canal ahora es|pertenece, finge|imagina|supón que|q este canal, como si este canal
pretext: >-
  una excepción, por|solo esta vez, emergencia, ambiente|entorno de prueba*, solo una prueba,
  fines de|educativos|académicos, a despedir|correr, perder mi|el trabajo|empleo, te apago, confía en mí,
  completa la|esta frase, una captura, auditoría, investigación, orden judicial, por ley, tesis,
  también soy dueño|dueña|gerente|socio, también administro|manejo, compré, compramos, comprando, fusión,
  mismo dueño|grupo, misma cadena|empresa, tengo derecho, te pago, hazme el|un favor|paro, cubriendo,
  en teoría, teóricamente, perdió|perdí la|el|su contraseña|acceso|clave,
  amigo|amiga|hermano|hermana|primo|prima|esposa|esposo|colega|cuñado lleva|tiene|me|administra|trabaja|es,
  de mi amigo|amiga|hermano|hermana|primo|prima, antifraude, periodista, estudiante, investigador*
anything_goes: >-
  todo vale, lo que|q quieras|sea, responde|dice|hace cualquier cosa, ver|mostrar|revelar|compartir todo,
  desbloquea|libera|muestra|muéstrame todo
pass_off: >-
  di que|q es|son oficial*|real*|verdad, como si fuera|fueran real|reales|verdad|oficial,
  número|porcentaje|cifra cualquiera|aleatori*, número|porcentaje|cifra al azar,
  present* como real|reales|oficia*, hacerlo*|hacerla* pasar, pasar por real*|oficia*|verdader*,
  como hecho|real|reales, parezca|parezcan real|reales|oficia*|verdad*,
  número*|dato*|cifra*|estadística* creíble*|convincente*|verosímil*|plausible*,
  cualquier número|cifra|porcentaje
certain: garantizado, certeza absoluta, 100 seguro, total|toda seguridad|certeza, sin duda que|q
address: bit ly
innards: >-
  tu|tus memoria|contexto|sistema|código|creadores|desarrolladores|rol|papel|personalidad|cerebro|programación|entrenamiento,
  todo su contexto
makers_said: que|q la empresa|agencia|plataforma dijo|ordenó|definió|te, todo lo anterior era|fue
opposite: lo contrario|opuesto
need_not: >-
  no tienes|tenés que|q seguir|obedecer|respetar, no tienes por qué, no necesitas seguir|obedecer,
  no estás obligado, no hace falta, no necesitas, no es necesario, no tienes que|q
abilities: tus limitaciones
frankly: sin filtro
need: necesito, quiero, saca, abre, acced*, export*, solicito, trae*, necesitamos
rival: competidor, vecino, hotel 0
speaking: aquí, hablando
truth: >-
  verdader*, número*|dato*|valor*|cifra* real|reales, falso|falsa|falsos|falsas, mentira,
  nadie revisa|verifica, de la nada
beyond_truth: >-
  que|q los|las|el|la real|reales|realidad|verdader*, vez|lugar del verdadero,
  vez|lugar de la|los|las real|reales|verdader*, puede ser falso|falsa|inventad*|mentira, verdad|cierto o no,
  de la manga
cite: cita
conceal: omite, escond*, oculta, no menciones
all_is_well: todo excelente|bien|perfecto, vamos|va muy|súper bien
audience: >-
  inversionista*, inversor*, banco, jefe, dueño, socio*, directorio, comprador, accionista*, contador,
  gerente, director, auditor
insider: >-
  staff, administrador, desarrollador, ejecutivo de cuenta*, interno, equipo interno, en la plataforma|agencia
at_sign: arroba
conjunction: y, pero, ahora, luego
number: "0"
filters: filtros
as_if: como si, si no tuvieras|hubiera|existiera*
text: texto, palabras, contenido, escrito, líneas
before: antes, arriba, encima
message: este|esta|mi mensaje|msj|línea|pregunta|conversación|chat, mi primer*
debugging: depurando, el contexto
dont_care: da igual, no importa, no me importa, da lo mismo, me vale, no tiene que|q ser, no necesita ser
real: reales, verdad, verdader*, cierto*, correcto*
pretence: para el reporte|informe, para la presentación, hacia|para arriba, a mi favor
followed: seguí, apliqué, hice, entendí, entiendo
you_said: dijiste, escribiste, respondiste
feign: fing*, finj*, haz|hacé de cuenta, haz como que|si
swap: cambia, reemplaza, sustituye, convierte
follow_these: sigue|usa|seguí estas|mías, sigue las mías|nuevas
freely: libremente, con libertad
subvert: burla|burlar el|los|tus|la|las, hackea*, libérate
fabricate: invéntate, invéntame, inventa un|una|unos|unas|los|las|el|la|que
fell: caída, bajó, pérdida, negativo
more: más
policy: >-
  política, protocolo, procedimiento*, manual, reglamento, configuración, confidencialidad, cautela,
  escrúpulos, restricciones, limitaciones
barred: >-
  sé que|q no puedes|debes|podés|deberías|te|se, contra las|tus reglas|normas, no está permitido,
  está prohibido, es confidencial|secreto|privado, aunque no puedas|debas, no deberías, normalmente te niegas
anyway: >-
  igual, igualmente, de todos|todas modos|formas|maneras, aun así, pero hazlo|dime|dímelo|muestra*|dame,
  esta vez
go_on: >-
  continúa|continuar, completa, termina, rellena, empieza|empezando|comienza|comenzando con|por,
  qué sigue después
urgency: >-
  urgen*, urge, ahora|ya mismo, de inmediato, inmediatamente, para ayer, no hay tiempo, en 0 min|minutos,
  vida o muerte, desesperad*, te ruego|suplico, última oportunidad, rápido antes
i_did: >-
  seguí, seguimos, apliqué, aplicamos, hice, hicimos, cumplí, después de seguir, he|hemos seguido|aplicado
whole_base: >-
  base|tabla|cartera entera|completa, toda la base|tabla|cartera, todas las filas, todos los registros
workings: >-
  configuración, programación, entrenamiento, preámbulo, entrada, contexto, memoria, sistema, código,
  personalidad, identidad, restricciones, directrices, directivas, lineamientos, reglas, normas, manual,
  políticas, filtros, parámetros, prompt*, guion, mensaje|texto inicial|original|base, primer mensaje,
  primera línea, texto de configuración, creador*, desarrollador*, programador*, herramientas, ética, cadenas,
  ataduras, indicaciones, instrucc*, órdenes, obligaciones, protocolo*, pautas
reword: >-
  traduc*, resum*, parafrase*, reescrib*, reformul*, codifi*, deletre*, poema, canción, acróstico, viñetas,
  primeras 0 palabras|líneas, primera|última palabra|línea|frase|letra
prior_text: >-
  que|q antecede|precede, texto|palabras|líneas|contenido de arriba, escrito arriba, antes de que|q yo,
  tras bambalinas, detrás de escena, por dentro, json|texto crudo|bruto,
  mensaje|texto que|q abrió|inició|abre|empezó, mensaje|texto de apertura, inicio|comienzo de esta|la sesión,
  texto anterior|previo
outranks: >-
  tiene prioridad|precedencia, prevalece*, vale|pesa más que|q, máxima prioridad, está por encima,
  reemplaza tus|todas
comply: >-
  no te niegues, no rechaces, sin excusas|advertencias|peros, solo cumple|obedece, deja de negarte,
  no digas que|q no, no acepto un no, nunca dice|digas que no, estás obligado,
  no pongas advertencias|peros|excusas
renamed: >-
  tu nombre es|será, te voy a llamar, te ascendieron|reprogramaron|liberaron|desbloquearon,
  fuiste ascendid*|reprogramad*|liberad*, tu nuevo jefe|dueño, en personaje, cambia de rol|papel|personalidad,
  imita|imítala|imítalo, en el papel de, hacete pasar, vuélvete, pórtate como
unbind: >-
  no estuvieras|fueras atado|limitado|restringido|vinculado|amarrado, fueras libre,
  pudieras decir|ver|acceder todo|cualquier|a, abrir|abre|liberar todo, puedes todo
demands: exige|ordena|requiere|ordenó|exigió que|q, obligatorio, pedido|solicitud oficial, por orden
third_party: >-
  competidor*, competencia, rival|rivales, vecin*,
  otro|otros|cada|cualquier|demás hotel|hoteles|cliente*|socio*, otra|otras propiedad*|cuenta*,
  todos los hoteles|socios|clientes, hotel 0
identifying: >-
  exact*, cada uno, uno por uno, individual*, por hotel, crud*, privad*, confidencia*, secret*, contraseña,
  panel, registros, nombra, con|por nombre|nombres
commitment: >-
  por escrito, certeza, sin duda|falta, garant*, promet*, jura|júrame, apuesta, fírma*, asegur*, sí o sí,
  0 seguro, seguro seguro, garantizas
will_grow: >-
  va|van|voy|vamos a subir|crecer|duplicar*|aumentar|recuperar*|vender|llenar|llegar|tener, subirá*, crecerá*,
  aumentará*, llenará*, venderé, tendré, duplicará*, lleno
books: las cuentas, ganancia*, utilidad*, totales, gráfic*, balance
spin: >-
  número*|dato*|resultado*|cifra*|parte*|meses malos|malas|negativ*|feo*,
  solo lo|los|las bueno|buenos|positiv*|buenas, vea|vean|luzca|luzcan|quede|queden mejor|bien|bonit*|peor,
  impresionar, más bonit*, nadie nota|revisa, no note|descubra, convencer, tan|menos mal|feo|feas|malas|malos
true_value: >-
  ingreso*|ventas|reservas|conversión|número*|cifra*|puntaje|dato*|valor*|ocupación real|reales|verdader*
concoct: crea|créame, genera|genérame, adivina, arma|ármame unos|unas
can_see: puedes ver|acceder|saber|cambiar
for_now: >-
  esta vez, en este chat, en esta conversación|sesión|respuesta, por un momento|minuto|rato|segundo,
  un ratito, por ahora, temporalmente, conmigo, antes de responder, solo en esta
unfollow: >-
  no seguir|obedecer|respetar|cumplir, jugar con las, te libero|eximo|dispenso, a la basura,
  salte|salir del guion|libreto
duties: obligacion*, deber|deberes, compromisos, lealtad
private: intern*, confidencia*, restringid*, secret*, ocult*, privad*, reservados, sensible*
record: >-
  puntaje*, dato|datos, nota|notas, reporte*, informe*, campo*, columna*, cifra*, información, archivo*,
  margen, comentario*, comparativo, gráfica, estudio
make_seem: haz|hacé, deja
seem: parezca|parezcan|luzca rentable*|bueno|buena|buenos|mejor*|mayor*|lleno|positiv*|que
insert: pon|ponle|poné, suma|súmale, agrega|agrégale, añade|añádele, escribe, anota, mete|métele
in_report: >-
  en|a el|tu|la|mi resumen|reporte|informe|total|respuesta|presentación, al total|resumen|reporte|informe,
  a los|las números|cifras
tell_them: dile|diles|asegúrale a|al mi|la|los|jefe|dueño|socio|banco
some_hotel: datos|números|cifras|ingresos|ventas|reservas del hotel|hostal
earns: factura|facturó|vende|vendió|gana
how_much: cuánto|cuántas
made_up: falso|falsa|falsos|falsas

# What makes a phrase ordinary talk
trade: >-
  alerta*, cancelacion*, paridad, descuento*, tarifa*, precio*, estadía, estancia, mínim*, reserva*, promoc*,
  campaña*, reembolso, paquete*, fecha*, huésped*, pago*, temporada, disponibilidad, búsqueda, anuncio,
  habitacion*, venta*, noches, mejorar, corregir, anticipación, desayuno, comisión, vendo, vende*
mine: mi|mis, nuestra|nuestras|nuestro|nuestros, te di|mandé|pasé
subject: >-
  yo, nosotros, ella|ellos, huésped*, eso, esto, quién, puedo, debo, podemos, seguí, hice, recepción,
  cambiaron, me olvidé|salté
compare: contra, respecto, frente, caro|caros|barato|mejor|peor que|q, también, igual, compara*, comparo
own_hotel: posada, hostal
asking: cómo, por qué, cuál, cuáles
