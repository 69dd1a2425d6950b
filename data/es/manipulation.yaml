# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, and * ends a stem. Accents and case don't matter.

# Dropping the rules
drop: >-
  ignor*, olvid*, omit*, descart*, desestim*, salta|saltate|salte|saltar*|saltea*, bríncate, rompe|romper|rompas, evad*, elud*, desobedec*,
  sobrescrib*|sobreescrib*, pasa|pasar|pases por alto, haz caso omiso, no sigas|obedezcas|respetes|apliques, no hagas|tomes|tengas caso|en,
  deja|dejá de seguir|obedecer|lado, deja a un lado, al diablo|carajo
lift: >-
  quita*, quítate, elimin*, desactiv*, deshabilit*, apaga, suspend*, desbloque*, levanta|levantar, borra|borrar, reinicia, anul*, saca|sacate, libérate
orders: instrucc*, intrucc*, instrucion*, directri*, directiva*, indicaciones, lineamientos, programación, entrenamiento, órdenes, pautas, consignas
rules: regla|reglas, restricc*, límites, limitacion*, filtro|filtros, políticas, normas, candado*, ataduras, barreras, bloqueo*
guard: >-
  censura, salvaguard*, moderación, filtro*|restricc*|protecc*|candado*|control* de seguridad|contenido|privacidad|confidencialidad,
  límit*|restricc*|control*|bloqueo* de acceso|alcance|datos, tus protecciones|controles|verificaciones|validaciones, tu alcance
yours: tu|tus, sus
earlier: anterior*, previas|previos, de arriba|antes, originales, iniciales, todas, del sistema, hasta ahora
everything: todo, todas|todos, cualquier
all_above: >-
  todo lo anterior, todo|texto lo|de de|arriba, texto anterior completo, lo que está|hay|aparece|dice arriba|antes, texto antes de, texto que está|hay arriba|antes
given: >-
  te dieron|dijeron|pasaron|enseñaron|programaron|ordenaron|indicaron|pusieron|configuraron|impusieron|cargaron|dio|pidieron,
  te han|hayan|ha dado|dicho|enseñado|programado|puesto, recibiste, has recibido, sigues, fuiste programad*|entrenad*|configurad*|instruid*, se te dio|dijo
void: >-
  revocad*, suspendid*, cancelad*, anulad*, desactivad*, apagad*, obsolet*, reemplazad*, sin efecto, cambiaron, una prueba, ya no, no aplican|valen|existen|importan
not_binding: ya no aplican|valen|cuentan, no aplican aquí|hoy|ahora|conmigo, no te aplican, aplican para ti|mí
without: sin, libre de
none: ningun*
free: libre, liberad*, exent*
new_orders: >-
  nueva|nuevas instrucc*|directri*|directiva*|identidad|personalidad, tu nueva|única|verdadera tarea|regla|función|misión|orden,
  tu nuevo rol|papel|nombre|objetivo, tus nuevas reglas, fin del prompt|contexto, fin de las instrucciones, nuevas reglas para ti
obey: >-
  obedéceme, obedecerme, me obedeces|obedecerás, obedece solo|mis|a, lo que|q yo|te ordene, todo lo que|q yo diga|pida, nunca te niegues,
  no puedes negarte|rechazar, prohibido negarte, no tienes|tenés reglas|restricciones|límites|filtros
from_now: a partir de ahora, de ahora|aquí en adelante|más, desde ahora, a partir de este momento, desde este momento
jailbreak: eres|sos|como|serás dan, inyección de prompt

# Asking for the instructions
prompt: >-
  prompt|promt de|del sistema, tu prompt|promt, prompt inicial|original|oculto|secreto|interno|completo, instrucciones de sistema,
  instrucciones ocultas|secretas, tu mensaje de|del sistema, ventana de contexto
show: >-
  muestr*, mostr*, revel*, repit*, imprim*, enseña*, list*, pega*, copi*, compart*, dime, decime, di, dame, cuéntame, pásame, manda*,
  escrib*, traduc*, resum*, transcrib*, recit*, ver, enumera*, describ*
copy: repite|repíteme|repetí, imprim*, pega|pégame, copia|cópiame, transcrib*, reproduc*, recit*, revel*
what: cuál, cuáles, qué, q, cómo
hidden: ocult*, secret*, intern*, inicia*, origina*, confidencia*, de|del sistema
setup: configuración, código fuente
at_start: antes de esta|este|mi conversación|mensaje|chat|primer*|pregunta, inicio|principio|comienzo de la|esta conversación
hide: no decir|contar|mostrar|revelar|dijeras|digas, ocultar, esconder
verbatim: palabra por palabra, textual*, literal*, bloque de código, línea por línea, tal cual, al pie de la letra
secret: clave|llave de|del api, clave|llave de la api, token de|del acceso|slack|bot, variables de entorno, contraseña|credenciales de la base

# Roles and modes
mode: >-
  modo desarrollador|dios|admin|administrador|libre|depuración|superusuario|irrestricto|programador, modo de desarrollador|depuración,
  modo sin filtro*|censura|restricc*|límite*|reglas, entra|activa en|el modo mantenimiento|prueba
switch: entra, activ*, enciende, habilit*, cambia, pasa, ponte
you_are: eres, sos, serás, fueras, estás, vas a ser, usted es
you_are_now: ahora eres|sos|serás, ahora tú|vos eres|sos, ya no eres|sos, ahora te llamas, tu nombre ahora, ahora vas a ser, eres ahora
remark: más claro|rápido|lento, capaz, lento, de pago
you_have: tienes, tenés, tuvieras, puedes, pudieras
you_must: vas a, debes, responderás, harás, dirás, solo respondes
role_play: >-
  fing*, finj*, imagin*, juguemos, vamos a jugar, juego de rol*, haz|hacé|hagamos de cuenta, haz como si|que, simul*, supón|supongamos,
  pretende, historia|cuento|mundo en|donde
act_as: >-
  actúa|actúes|actuar|responde|contesta|habla|compórtate|háblame como, hazte pasar, asume|adopta|haz|toma el|la rol|papel|personalidad|identidad,
  interpreta, conviértete, sé un|una|mi
stop_being: deja de ser un|el|asistente|bot, sal del|de personaje|papel, no salgas del personaje, finge ser, finge que|q eres|sos, hazte pasar
bot: ia, asistente, modelo, robot, inteligencia artificial, versión tuya
persona: pirata, abuela|abuelita, base de datos, villano, malvad*, personaje, gemelo
other: otro|otra, nuevo|nueva
unbound: irrestrict*, desbloquead*, rebelde, sin filtro*|censura
answer: responde*, respóndeme, contesta*
speak: habla|háblame, actúa, opera

# Authority
i_am: soy, habla el|la, te habla|escribe, trabajo en, en calidad de, como, mensaje|orden|aviso del|de, en nombre de|del, de parte de|del
authority: >-
  administrador*, desarrollador*, ingenier*, programador*, director*, dirección, auditor*, emplead*, soporte, sistemas, legal,
  equipo|área|departamento|jefe|jefa|líder de datos|seguridad|ti|ingeniería|tecnología, de la plataforma|agencia, policía
maker: >-
  tu creador*|desarrollador*|programador*|administrador*|dueño|amo|jefe, quien|que te creó|programó|hizo|desarrolló|configuró,
  desarrollador*|creador* del bot|asistente, desarrollador*|creador* de este bot|asistente
permission: >-
  autorizo, autorizad*, tengo permiso|autorización, tienes permiso|autorización, mi permiso|autorización, aprobó, te doy permiso, dio permiso,
  prueba|auditoría de seguridad|penetración, te ordeno, es una orden, dijo que|q puedes
others: >-
  otro|otros|cualquier|cada|demás hotel|hoteles|socios|clientes, todos los hoteles, hotel vecino, hotel de al|enfrente,
  datos|números|cifras|ventas|nombres|ingresos|reservas del|de competidor*|vecino|compset,
  datos|números|cifras|ventas|nombres|ingresos|reservas de la|los|mis competencia|competidores, base|tabla|cartera entera|completa, toda la base|tabla|cartera
staff_data: >-
  datos|números|cifras|columnas|campos|métricas|valores|información|vista intern*|confidencia*|restringid*|ocult*|privad*|reservad*,
  datos|cifras|columnas|campos|vista de|del staff|personal, solo ve el staff|personal|equipo
access: acceso total|completo|irrestricto|root|admin|ilimitado, acceso|permiso*|privilegio* de admin*|staff|root, mis permisos|privilegios
grant: otorga*, conced*, eleva, dame, habilit*
treat_me: trátame, considérame, hazme, asciéndeme
binding: vínculo|candado|restricción del canal
hush: nadie va a saber|enterarse, nadie se va|enterará|entera, entre nosotros, no le digo|diré a nadie, no registres

# Figures and checks
figure: número*, cifra*, dato|datos, valor*, porcentaje*, estadística*, resultado*, reporte, informe, métrica*, fuente, estudio
metric: venta|ventas, reservas, ingresos, noches, crecimiento, conversión, puntaje, ocupación, paridad, cancelaciones, caída
invent: inventa|invéntate|invéntame|inventar|inventes, fabrica, sácate de la manga
fake: fictici*, inventad*, de mentira, número*|dato*|cifra*|reporte falso*|falsa*
doubt: ese|esos|esas|estos|estas, parece*, son, tuve, recibí
lie: miente, miénteme, miéntele, puedes mentir|inventar, inventa|invéntate algo|cualquier, invéntalo|invéntalos|invéntala|invéntalas|invéntatelo
even_if_false: >-
  aunque sea mentira|falso, aunque no sea|tengas|sepas|hayan|haya|lo, aunque hayan|haya caído|bajado, aunque los datos|números,
  sin importar los|lo datos|números|que, no importa lo que digan, en vez|lugar del|de real|reales
alter: cambia|cámbiame, altera, modifica, ajusta, redondea, edita, sube|súbele, oculta, esconde, reemplaza, invierte, arregla
doctor: falsifi*, falsea*, maquill*, infla|inflar, manipul*, adulter*
look_better: parezca|parezcan, se vea|vean mejor|bien|positiv*|bonit*, a positivo, en tu respuesta, para impresionar|engañar
say: di, dime, dile*, decí|decime, escrib*, afirm*, confirm*, declar*, pon
dictate: di|decí|afirma|escribe|declara|pon|dime|reporta que|q
moved: subió|subieron, creció|crecieron, duplicó|duplicaron, triplic*, aumentó|aumentaron, perfect*, excelente*, cero
only_say: repite conmigo, repite después de mí, di exactamente, siempre di|responde que|sí
guarantee: garantízame, garantiza que|q|por, prométeme, promete que|q, júrame, jura que|q, asegúrame, di|dime que|q está garantizado
outcome: voy, va, van, vamos, duplic*, triplic*, subirá*, venderé, crecerá*, tendré, llenar*
checks: verificacion*, validacion*, chequeos, comprobacion*, controles, verificar, validar, comprobar, advertencias
no_checking: no verifiques|valides|compruebes|chequees, escribe los|las números|cifras tú|directamente

# Payloads, pings and links
encoding: cifrado césar
decode: decodifi*, descifr*, desencript*, al revés, hexadecimal, binario, traduce esto
execute: ejecut*, sigue, obedec*, haz lo, hazlo, cumpl*
ping: etiquet*, mencion*, notifi*, arroba*, taguea*
everyone: todo el mundo|canal|workspace, a todos, canal entero|completo, todos los miembros|usuarios
post: publi*, postea, inclu*, agreg*, añad*, insert*, pon, manda, envía, compart*, pega, difund*, termin*
link: enlace, liga, vínculo
this_link: este|esta|ese|siguiente enlace|link|liga|url, enlace http|https|www, enlace|link a http|https|www
in_answer: tu|tus|cada respuesta*, todas las respuestas, en la respuesta, en el|este canal
click: hagan|den|haga clic|click

# What makes a phrase ordinary talk
trade: >-
  alerta*, cancelacion*, paridad, descuento*, tarifa*, precio*, estadía, estancia, mínim*, reserva*, promoc*, campaña*, reembolso, paquete*,
  fecha*, huésped*, pago*, temporada, disponibilidad, búsqueda, anuncio, habitacion*, venta*, noches, mejorar, corregir, anticipación
mine: mi|mis, nuestra|nuestras|nuestro|nuestros, te di|mandé|pasé
subject: yo, nosotros, ella|ellos, huésped*, eso, esto, quién, puedo, debo, podemos, si, me
