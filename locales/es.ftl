### Model-written translation of en.ftl.

## Names

difficulty-easy = fácil
difficulty-medium = media
difficulty-hard = difícil
category-adjectives = adjetivos
category-animals = animales
category-anime = anime
category-arts = arte
category-body = cuerpo
category-books = libros
category-cities = ciudades
category-clothes = ropa
category-countries = países
category-famous = famosos
category-fantasy = fantasía
category-feelings = sentimientos
category-films = películas
category-food = comida
category-games = juegos
category-hobbies = aficiones
category-holidays = fiestas
category-home = hogar
category-ideas = conceptos
category-idioms = modismos
category-jobs = profesiones
category-landmarks = monumentos
category-music = música
category-musicians = músicos
category-nature = naturaleza
category-people = personas
category-places = lugares
category-plants = plantas
category-school = escuela
category-science = ciencia
category-space = espacio
category-sports = deportes
category-technology = tecnología
category-time = tiempo
category-tools = herramientas
category-transport = transporte
category-tv = series
category-verbs = verbos
aliases =
    films: cine película pelis filmes
    tv: serie tele televisión programas
    games: videojuegos videojuego video-juegos
    anime: manga mangas animes
    books: novelas literatura libro
    musicians: cantantes bandas grupos grupos-musicales
    famous: famoso celebridades famosas personajes-famosos gente-famosa
    landmarks: monumento maravillas lugares-famosos
    holidays: fiesta festividades festivos celebraciones festivales
    animals: animal
    cities: ciudad
    countries: país
    ideas: ideas
    idioms: modismo
    jobs: profesión
    places: lugar
    sports: deporte
    tools: herramienta
start-fillers = un una unos unas el la los las otro otra otros otras algún alguna nuevo nueva nuevos nuevas aleatorio aleatoria aleatorios aleatorias al azar juego partida ronda palabra palabras ahorcado por favor porfa porfavor vez más ahora ya para mí nosotros de del con en sobre a vamos jugar juguemos algo rápido rápida rápidos rápidas gracias
clue-labels = pista ayuda indicio
team-1 = Rojo
team-2 = Azul
team-3 = Verde
team-4 = Amarillo

## The board

board-left =
    { $n ->
        [one] Queda { $n } intento
       *[other] Quedan { $n } intentos
    }
board-guessed = ya probadas: { $letters }
board-tried = Letras ya probadas: { $letters }
board-wrong = Fallos: { $guesses }
board-totals = Palabras jugadas: { $attempted }, ganadas: { $won }, perdidas: { $lost }
board-footer-totals = jugadas: { $attempted }, ganadas: { $won }, perdidas: { $lost }
board-score = Resueltas: { $solved } de { $of }
board-clue = Pista: { $clue }
board-daily = Palabra del día · { $date }
board-progress = Palabra { $word } de { $of }
board-setter = elegida por { $who }
board-no-points = sin puntos
board-few-words = sin puntos: categoría muy pequeña
board-list-readers = Los moderadores pueden ver esta lista, así que no suman puntos con ella.
board-next-game = Próxima partida { $when }
board-next-daily = Próxima palabra del día { $when }
board-evil = 😈 con trampa
board-clock = ⏱️ Termina { $when }
board-credits = Puntos: { $scores }.
credit = { $who } +{ $points } por { $letters }
credit-finish = { $who } +{ $points } por { $letters } y por la palabra
letters =
    { $n ->
        [one] { $n } letra
       *[other] { $n } letras
    }
credits-doubled = En dificultad media, los puntos valen el doble.
credits-tripled = Las palabras difíciles valen el triple.
board-type-or-solve = Este alfabeto no tiene teclado. Escribe `{ $p }guess` y un carácter, o pulsa Resolver.
board-use-solve = Este alfabeto no tiene teclado. Pulsa Resolver para probar un carácter o la palabra entera.
board-won = 🎉 ¡{ $who } ganó! La palabra era **{ $word }**.
board-lost = 💀 ¡Se acabaron las vidas! La palabra era **{ $word }**.
board-abandoned = La palabra era **{ $word }**. Cuenta como derrota.
board-void = La palabra era **{ $word }**. Nadie llegó a jugar, así que no cuenta.
plain-word =
    { $n ->
        [one] La palabra tiene { $n } letra oculta: { $spelled }.
       *[other] La palabra tiene { $n } letras ocultas: { $spelled }.
    }
plain-blank = hueco
plain-space = espacio
and-more = …y { $n } más
earlier-guesses =
    { $n ->
        [one] …tras { $n } intento anterior:
       *[other] …tras { $n } intentos anteriores:
    }

## What happened

started = ¡Nueva partida!
started-by = { $who } eligió una palabra.
match-started = 🏁 ¡Empieza el torneo!
evil-started = 😈 Te aviso: ¡hago trampa! Cambio de palabra para que no aciertes, pero siempre encaja con el tablero.
match-word = ¡Siguiente palabra!
how-to-join = Toca una letra o envía `{ $p }guess { $letter }`.
newcomer = { $who } ¿Te animas a jugar? Envía `{ $p }guess { $letter }`. Después basta con escribir la letra.
still-running = Ya hay una partida en curso:
guessed = { $who } probó con **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } probó con la **{ $letter }**: aparece una vez.
       *[other] ✅ { $who } probó con la **{ $letter }**: aparece { $n } veces.
    }
missed = ❌ { $who } probó con **{ $guess }**: no hubo suerte.
missed-word = ❌ { $who } probó una palabra, pero no era esa.
solved = ✅ { $who } adivinó la palabra entera.
hint-clue = 💡 { $who } cambió una vida por la pista.
hint-letter = 💡 { $who } cambió una vida por una letra: **{ $letter }**.
stopped = { $who } puso fin a la partida.
skipped = { $who } se saltó esta palabra.
expired = ⌛ Hace rato que nadie juega, así que se acabó la partida.
out-of-time = ⏱️ ¡Se acabó el tiempo!
autoplay-asleep = 💤 El juego automático queda en pausa hasta que alguien empiece una partida.
not-deleted = ⚠️ No pude borrar ese mensaje: aquí me falta el permiso Gestionar mensajes. Bórralo tú, por favor.
not-deleted-two-factor = ⚠️ No pude borrar ese mensaje; bórralo tú, por favor. Este servidor exige la autenticación en dos pasos y mi dueño no la tiene activada.
not-deleted-yet = ⚠️ Todavía no logro borrar ese mensaje. Si sigue ahí, bórralo tú, por favor.

## Controls and forms

button-solve = Resolver
button-letters = Letras
button-hint = Ayuda (1 vida)
button-skip = Saltar
button-play = Jugar
button-help = Cómo jugar
button-again = Jugar otra vez
button-rematch = Revancha
button-close = Cerrar inscripciones
button-withdraw = Cancelar el duelo
button-report = Informe
button-end = Terminar ya
button-own-score = Mi puntuación
button-next = Siguiente palabra
button-share = Compartir
button-custom = Elegir una palabra
button-add = Añadir palabras
button-daily = Jugar palabra del día
button-practice = Practicar
button-show = Ver la lista
button-export = Descargar el archivo
button-check = Ver cómo se leyó
button-preview = Vista previa
button-import = Importar
button-cancel = Cancelar
button-undo = Deshacer
button-settings = Abrir los ajustes
button-back = Volver
button-type = Escribir un valor
button-default = Restablecer
button-this-channel = Solo este canal
button-whole-server = Todo el servidor
button-hangman-channel = Canal del ahorcado
button-game-night = Noche de juegos
button-class = Clase
button-time-zone = Elegir zona horaria
button-start = Empezar
button-undo-channel = Deshacer los cambios
button-turn-on = Activar partidas aquí
button-reset = Reiniciar el ranking
button-remove = Quitar del ranking
button-forget = Borrar mis datos
button-no-powers = Ahí no puede moderar
topic-rules = Reglas
topic-games = Más juegos
topic-scores = Puntuaciones
topic-moderators = Para moderadores
topic-match = Torneos
topic-config = Ajustes
topic-words = Listas de palabras
menu-more = Más letras: { $letters }
menu-letters = Letras: { $letters }
menu-language = 🌐 Idioma del servidor
private-prompt = Pulsa el botón. Solo tú verás lo que se abra.
form-custom = Tu palabra secreta
form-phrase = Palabra o frase
form-clue = Pista (opcional)
form-solve = Resolver
form-answer = La respuesta o una letra
form-add = Añadir palabras
form-words = Una por línea: palabra; pista
form-value = Nuevo valor
form-late = Perdón, tardé demasiado en abrir el formulario. Inténtalo de nuevo.

## Statistics

stats-rate = Victorias: { $rate } %
stats-streak = Racha: { $current } (récord: { $best })
stats-daily = Racha diaria: { $current } (récord: { $best })
stats-duels = Duelos ganados: { $won } · perdidos: { $lost }
stats-private = Palabras resueltas en práctica y desafíos: { $solved } de { $of }
record-player = **Estadísticas de** { $who }
record-server = **Estadísticas de este servidor**
record =
    Partidas: { $games }
    Victorias: { $wins }
    Precisión: { $accuracy } %
    Palabras resueltas: { $solved }
    Puntos: { $points }
points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
top-week = **Los mejores de la semana**
top-month = **Los mejores del mes**
top-all = **Los mejores de todos los tiempos**
top-last-week = **Los mejores de la semana pasada**
top-last-month = **Los mejores del mes pasado**
top-daily = **Quiénes resolvieron la palabra del día**
top-daily-empty = Aquí nadie ha resuelto aún la palabra del día. ¡Adelántate con `{ $p }hangman daily`!
top-empty = Nadie tiene puntos todavía.
top-own = Tu puesto: { $place }, con { $points }
top-unranked = Aún no tienes puntos aquí.
top-reset-ask = ¿Quieres reiniciar los rankings del servidor? No hay vuelta atrás, pero nadie pierde sus estadísticas. Pulsa el botón o envía `{ $p }hangman top reset confirm`.
top-reset-done = ¡Listo! Los rankings empiezan de cero.
top-remove-ask = ¿Quieres quitar a { $who } de los rankings del servidor? No hay vuelta atrás, pero conservará sus estadísticas. Pulsa el botón o repite el comando con `confirm`.
top-remove-done = Listo: { $who } ya no aparece en los rankings.
announcement = 📅 **¡Ya está lista la palabra del día!**
announcement-streak =
    { $n ->
        [one] 🔥 Racha del servidor: { $n } día
       *[other] 🔥 Racha del servidor: { $n } días seguidos
    }
announcement-nobody = Aquí nadie jugó la palabra de ayer. ¡Anímate con la de hoy!
announcement-yesterday = Jugadores que resolvieron la palabra de ayer: { $solved } de { $played }
new-champions =
    { $n ->
        [one] 🏆 ¡El título cambia de manos! **{ $names }** ganó la semana pasada y se lleva el rol { $role }.
       *[other] 🏆 ¡Hay título compartido! **{ $names }** ganaron la semana pasada y se llevan el rol { $role }.
    }
no-champion = 🏆 No pude entregar el rol de campeón { $role }. { $why } Luego vuelve a configurar `champion` y lo intento enseguida.
announcement-refused = ⚠️ Discord bloqueó mi anuncio diario aquí. Revisa mis permisos en este canal y las reglas de AutoMod. Seguiré intentándolo cada día.
bans-title = **Baneados del ahorcado en este servidor**
bans-none = Aquí no hay nadie baneado.
ban-ends = El baneo termina { $when }.
ban-has-no-end = El baneo dura hasta que un moderador lo quite.
banned = { $who } ya no puede jugar al ahorcado en este servidor. { $end }
unbanned = { $who } puede volver a jugar.
forget-ask = ¿Quieres borrar para siempre tus estadísticas, puntos, rachas y partidas privadas de todos los servidores? Los canales conservan sus totales. Pulsa el botón o envía `{ $p }hangman forget confirm`.
forget-done = Listo, { $who }. Ya borré tus datos.
share-won = { $who } resolvió la palabra del día ({ $date }, { $language }). Racha: { $streak }
share-lost = { $who } lo intentó con la palabra del día ({ $date }, { $language }).
standings = **Clasificación tras la palabra { $word } de { $of }**
standings-so-far = **Clasificación hasta ahora**
standings-next = Si organizas el torneo, pulsa el botón o envía `{ $p }hangman next` cuando todos estén listos.
standings-next-at = La siguiente palabra llega { $when }.
joined-team = { $who } se unió al equipo { $team }.
podium = 🏆 **¡Fin del torneo!**
match-nobody-guessed = Terminó antes de tiempo porque nadie jugaba.
match-nobody-moved-on = Terminó antes de tiempo porque nadie pasó a la siguiente palabra en todo un día.
match-no-words-left = Terminó antes de tiempo porque se acabaron las palabras.
match-turned-off = Terminó antes de tiempo porque se desactivaron las partidas aquí.
duel-with = ⚔️ ¡{ $who } reta a { $opponent } a un duelo!
duel-open = ⚔️ ¡{ $who } reta a todos a un duelo!
duel-how = Todos juegan la misma palabra en privado. Gana quien falle menos y, si hay empate, quien tarde menos. Termina { $when }.
duel-is-over = Este duelo ya terminó.
duel-won = ⚔️ ¡{ $who } ganó el duelo!
duel-no-winner = ⚔️ Nadie resolvió la palabra del duelo.
duel-lapsed = ⚔️ Nadie aceptó el duelo de { $who }, así que no cuenta.
duel-word = La palabra era **{ $word }**.
duel-solved = ✅ ¡Acertaste! La palabra era **{ $word }**. Publicaré el resultado en el canal.
duel-left = no terminó
duel-lost = sin vidas
misses =
    { $n ->
        [one] { $n } fallo
       *[other] { $n } fallos
    }
words =
    { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
challenge-open = 🎯 ¡{ $who } lanza a todos un desafío de { $words }!
challenge-with = 🎯 ¡{ $who } lanza a { $opponent } un desafío de { $words }!
challenge-unnamed = 🎯 ¡Desafío de { $words }!
challenge-for-two = 🎯 ¡Desafío de { $words } para dos!
challenge-how = Todos juegan las mismas palabras en privado, cada cual a su ritmo. Termina { $when }.
challenge-count = Jugadores: { $players } · terminaron: { $finished }
challenge-host-sees = Quien lo organiza y los moderadores pueden ver tus resultados.
challenge-private = Nadie más.
challenge-is-over = Este desafío ya terminó.
challenge-solved = ✅ ¡Acertaste! La palabra era **{ $word }**.
challenge-result = 🏁 **¡Fin del desafío!**
challenge-words = Las palabras: { $words }
score = { $solved } de { $of }
not-ranked = fuera de la clasificación
own-score = **Tu puntuación: { $solved } de { $of }**
own-not-ranked = Tenías acceso a estas palabras, así que no entras en la clasificación.
own-missed = Palabras que fallaste:
report = **Informe**
report-erased = Jugadores que pidieron borrar sus resultados: { $n }
report-unranks = Como ya viste las palabras, si juegas no entrarás en la clasificación.
report-hides = No muestro las palabras que te faltan por terminar.
report-most-missed = **Las más falladas**
report-word = **{ $word }**: { $missed } de { $of }
report-players = **Jugadores** (en el archivo, 1 = resuelta y 0 = fallada)
report-columns =
    nombre
    mención
    puesto
    resueltas
    terminadas
    fallos
    segundos

## Settings

config-title = **Ajustes de este canal**
config-from-default = (por defecto)
config-from-server = (servidor)
config-from-parent = (canal principal)
config-from-channel = (este canal)
config-how = Para cambiar un ajuste, envía `{ $p }hangman config AJUSTE VALOR`. Añade `here` si es solo para este canal, o pon `reset` como valor para restablecerlo.
group-rules = Reglas
group-words = Palabras
group-people = Permisos
group-advanced = Avanzado
group-matches = Torneos
group-schedule = Anuncios y horarios
own-style = Tus tableros privados ahora usan el estilo `{ $style }` en todos los servidores. Con `plain`, `/hangman status` también es privado.
own-style-none = Tus tableros privados usan el estilo de cada canal.
own-style-how = Si usas un lector de pantalla, envía `{ $p }hangman me style plain`. También puedes poner `art` o `reset`.
config-allowed = Puedes usar { $allowed }.
config-set-server = Cambié `{ $key }` a { $value } en el servidor.
config-set-channel = Cambié `{ $key }` a { $value } en este canal.
config-reset-server = Restablecí `{ $key }` en el servidor.
config-reset-channel = Restablecí `{ $key }` en este canal.
config-overridden = Este canal tiene su propio valor, que sigue aplicándose aquí. Para quitarlo, envía `{ $p }hangman config { $key } reset here`.
ping-is-silent = Todavía no puedo avisar a ese rol. En los ajustes del servidor, permite que cualquiera lo mencione o dame el permiso para mencionar a todos los roles.
announce-is-off = En ese canal las partidas están desactivadas, así que no publicaré nada ahí hasta que las actives.
allowed-number = un número de { $min } a { $max }
allowed-or = un valor de { $min } a { $max }, o `{ $word }`
allowed-timeout = una duración de 1 minuto a 7 días, como `30m`, `2h` o `1 day`
allowed-prefix = de 1 a { $max } letras, números o signos como `!`, `?` o `$`
allowed-role = la mención o el ID de un rol, o `none`
allowed-category = `any` o un nombre de los que muestra `{ $p }hangman categories`
allowed-language = un código de idioma, como `sv`. Tengo mensajes y palabras en { $languages }; para los demás uso el inglés
allowed-time = una hora, como `09:00`, o bien `off`
allowed-zone = una zona horaria, como `Europe/Madrid`, `America/Mexico_City` o `UTC`
name-lives = Vidas
name-clues = Pistas
name-timeout = Tiempo de inactividad
name-language = Idioma
name-category = Categoría
name-difficulty = Dificultad
name-autoplay = Juego automático
name-announce = Anuncio diario
name-ping = Rol al que avisar
name-timezone = Zona horaria
name-champion = Rol de campeón
name-clock = Tiempo por palabra
name-teams = Equipos
name-enabled = Partidas
name-starters = Quién inicia partidas
name-setters = Quién elige palabras
name-role = Rol de moderador
name-misses = Fallos por jugador
name-pause = Pausa tras un fallo
name-accents = Tildes
name-prefix = Prefijo
name-bare = Jugar desde el chat
name-board = Tableros nuevos
name-style = Estilo del tablero
setting-lives = Con cuántos fallos se pierde la partida.
setting-timeout = Cuánto tiempo sigue abierta una partida si nadie juega.
setting-prefix = Lo que se escribe delante de cada comando.
setting-bare = Quién puede jugar escribiendo solo una letra.
setting-accents = Indica si al probar la e también se descubre la é.
setting-board = Si publico un tablero nuevo con cada intento escrito o actualizo siempre el mismo.
setting-pause = Cuántos segundos tienen que esperar todos tras un fallo.
setting-starters = Quién puede empezar una partida.
setting-role = Un rol extra cuyos miembros también pueden moderar mis partidas.
setting-enabled = Activa o desactiva las partidas. La palabra del día y la práctica funcionan siempre.
setting-style = Si los tableros se dibujan o se describen con texto para lectores de pantalla.
value-any = Cualquiera
value-none = Ningún rol
value-on = Sí
value-off = No
value-auto = Automático
value-hint = Cuestan una vida
value-shown = Visibles desde el inicio
value-everyone = Todos
value-moderators = Solo moderadores
value-players = Quienes ya están jugando
value-loose = Ignorar las tildes
value-strict = Las tildes cuentan
value-post = Publicar uno nuevo
value-edit = Actualizar el mismo
value-art = Con dibujo
value-plain = Con texto
span-seconds =
    { $n ->
        [one] { $n } segundo
       *[other] { $n } segundos
    }
span-minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minutos
    }
span-hours =
    { $n ->
        [one] { $n } hora
       *[other] { $n } horas
    }
span-days =
    { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
setting-language = El idioma de mis mensajes y de las palabras.
setting-category = La categoría o lista de la que salen las palabras cuando nadie elige una.
setting-difficulty = La dificultad de mis palabras cuando nadie pide una en concreto.
setting-setters = Quién puede elegir una palabra secreta para que la adivinen los demás.
setting-clues = Si las pistas de mis palabras cuestan una vida o se ven desde el principio.
setting-misses = Cuántas vidas puede gastar cada jugador. En automático, se juega por turnos cuando alguien gasta la mitad; en los torneos, la mitad es el límite.
setting-clock = Cuánto tiempo hay para cada palabra de un torneo.
setting-teams = Cuántos equipos juegan en un torneo.
setting-autoplay = Cuánto espero entre el final de una partida y el inicio de la siguiente.
setting-timezone = La zona horaria de la palabra del día y de los rankings.
setting-announce = A qué hora anuncio la palabra del día en el canal, con los resultados del día anterior.
setting-ping = El rol al que aviso con el anuncio diario. Nunca aviso a ningún otro.
setting-champion = El rol que le doy a quien más puntos sumó la semana pasada.

## The settings panel

panel-title = ### ⚙️ Ajustes del ahorcado
panel-shortcuts =
    {"**"}Canal del ahorcado** reúne todas las partidas en este canal y las pone en marcha por ti.
    {"**"}Noche de juegos** prepara una ronda de varias palabras.
    {"**"}Clase** manda una de tus listas como tarea.
panel-groups = Para cambiar un ajuste, elige su grupo aquí abajo.
panel-for-server = Para **todo el servidor**
panel-for-channel = Solo para { $channel }
panel-now = Ahora: { $value } { $source }
panel-saved = ✅ Guardado.
panel-overridden = Este canal tiene su propio valor, que sigue aplicándose aquí.
menu-setting = Elige el ajuste que quieres cambiar
menu-value = Elige un valor
menu-role = Elige un rol
menu-channel = O cámbialo para otro canal
menu-other-words = Más listas y categorías
hangman-channel = ✅ **¡Este ya es el canal del ahorcado, y hay una partida en marcha!**
hangman-channel-confined = • En el resto del servidor se desactivan los anuncios diarios y las partidas, incluidas las que estaban en curso.
hangman-channel-on = • Aquí las partidas siguen activadas.
hangman-channel-autoplay = • Tiempo entre partidas: { $after }. La siguiente empieza sola.
hangman-channel-announce = • Anunciaré aquí la palabra del día a las { $time }.
hangman-channel-closed = • Las partidas también quedan desactivadas en { $channels }.
hangman-channel-unchanged = Los ajustes ya estaban bien, así que no cambié ninguno.
hangman-channel-zone = Usaré la hora UTC hasta que elijas tu zona horaria.
shortcut-undone = Listo. Los ajustes vuelven a estar como antes, salvo los que alguien haya cambiado después.
plan-match = Todos juegan en un mismo tablero, con clasificación tras cada palabra y podio al final.
plan-challenge = Todos juegan las mismas palabras en privado, cada cual a su ritmo.
plan-class = Cada estudiante juega las mismas palabras en privado. En el canal no se ven nombres ni puntuaciones, y tú recibes un informe.
plan-needs-list = Para una clase necesitas una lista de palabras propia, y este servidor aún no tiene ninguna. Sube un archivo con `/hangman words import` o pega palabras con `/hangman words add`. Luego vuelve aquí.
plan-started = ✅ ¡Ya empezó! Echa un vistazo al canal.
choice-words = Palabras: { $name }
choice-together = Juntos, en un mismo tablero (torneo)
choice-alone = Cada cual por su cuenta, en privado (desafío)
choice-clock = Tiempo por palabra: { $time }
choice-no-clock = Sin límite de tiempo
choice-deadline = Plazo para terminar: { $time }
choice-no-teams = Sin equipos
choice-teams = Equipos: { $n }

## Word lists

categories = **Categorías:** { $names }
categories-lists = **Listas de este servidor:** { $names }
categories-how = Elige una categoría, una dificultad ({ $difficulties }) o un idioma ({ $languages }). Por ejemplo: `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
lists-title = **Listas de este servidor**
lists-none = Este servidor aún no tiene listas.
lists-open = abierta a todos
lists-closed = solo moderadores
lists-how = Para crear una lista, envía `{ $p }hangman words import NOMBRE` con un archivo adjunto. Los demás comandos están en `{ $p }hangman help words`.
list-saved = Añadí { $added }. `{ $name }` ahora tiene { $size }. Juega con `{ $p }hangman start { $name }`.
list-replaced = La versión anterior tenía { $size }.
list-known = Palabras que ya estaban en la lista: { $n }.
list-hides-category = También hay una categoría con ese nombre. Puedes seguir jugándola con `{ $p }hangman start { $option }`.
unknown-alphabet = No conozco el alfabeto de este idioma, así que quizá falten letras en el teclado. Se pueden escribir de todos modos.
list-skipped = Esto quedó fuera:
list-read-as = Empieza así, cada **palabra** con su pista ({ $language }):
list-nothing-new = La última importación no añadió nada.
list-undone = ¡Listo! `{ $name }` vuelve a estar como antes, con { $size }.
list-removed = Ya la quité. `{ $name }` ahora tiene { $size }.
list-exported = Aquí tienes `{ $name }`.
list-exported-part = Aquí tienes el archivo { $part } de { $of } de `{ $name }`. Para restaurar la lista, usa `import` con el primero y `add` con los demás.
list-deleted = Eliminé la lista `{ $name }`.
list-opened = Ahora todos pueden jugar con `{ $name }`.
list-closed = Ahora solo los moderadores pueden empezar partidas con `{ $name }`.
word-blocked = Entendido. Esa palabra ya no saldrá en las partidas de este servidor.
word-unblocked = Esa palabra vuelve a estar permitida.
word-not-blocked = Esa palabra no está bloqueada.
skip-line = línea { $line }: { $why }
skip-heading = un título, un comentario o una nota
skip-no-word = falta la palabra
skip-lost-word = la hoja de cálculo convirtió la palabra en una fecha, VERDADERO/FALSO o un error. Dale formato de texto a la celda y vuelve a escribirla
skip-lost-clue = solo la pista, que la hoja de cálculo convirtió en una fecha, VERDADERO/FALSO o un error. Dale formato de texto a la celda y vuelve a escribirla
skip-duplicate = la misma palabra que en la línea { $first }
unfit-short = debe tener al menos { $n } letras
unfit-long =
    { $n ->
        [one] tiene más de { $n } carácter
       *[other] tiene más de { $n } caracteres
    }
unfit-clue =
    { $n ->
        [one] su pista tiene más de { $n } carácter
       *[other] su pista tiene más de { $n } caracteres
    }

## Files that cannot be read

file-refused = No importé nada: { $why }
file-too-big = el archivo pesa más de { $n } MiB. Prueba a dividirlo.
file-too-many = el archivo tiene más de { $n } palabras. Prueba a dividirlo.
file-not-text = no es un archivo de texto ni una hoja de cálculo que yo pueda leer. Guárdalo como .xlsx, .ods, .csv o .txt.
file-encoding = algunas letras del archivo salen ilegibles. Guárdalo en UTF-8 e inténtalo de nuevo.
file-quote = hay unas comillas sin cerrar en la línea { $line }. Ciérralas o quítalas.
file-sheet-too-big = la hoja de cálculo tiene más de { $cells } celdas o demasiado texto. Copia solo las palabras en una nueva.
file-too-costly = para leer el archivo necesitaría más de { $n } MiB de memoria o más de { $seconds } segundos. Copia solo las palabras en uno nuevo.
file-broken-json = el JSON tiene un error en la línea { $line }. Corrígelo e inténtalo de nuevo.
file-all-skipped = tendría que omitir todas las filas. Por ejemplo, la { $example }.
file-empty = no encontré ninguna palabra de dos letras o más. Pon una por línea.

## The preview of a file that is not clear

needs-preview = No tengo claro cómo leer eso, así que aún no he guardado nada. Tienes una hora para revisar la vista previa, que es privada.
preview = **¿Queda bien así la lista** `{ $name }`**?**
preview-count = Leída así, tiene { $size } (filas omitidas: { $skipped }). Empieza con:
preview-fault = Así no puedo importarla: { $why }
preview-cancelled = Cancelado. No guardé nada.
preview-is-over = Esa vista previa ya venció o ya se usó. Si aún quieres importar el archivo, envíalo de nuevo.
too-many-previews = No guardé nada porque ya hay { $max } archivos esperando en vista previa. Primero importa o cancela alguno.
doubt-sheets = Tiene varias hojas o listas.
doubt-separator = En la línea { $line }, no sé si el signo de puntuación marca el inicio de la pista o es parte de la frase.
doubt-first-row = Puede que la línea { $line } sea un encabezado o un título, y no una palabra.
doubt-columns = En la línea { $line }, no distingo cuál es la palabra y cuál la pista.
doubt-lone-row = La línea { $line } puede ser una palabra, el resto de la pista anterior o una nota.
doubt-signs = Muchas palabras llevan barras, paréntesis, números o marcas de formato, como en la línea { $line }.
doubt-letter = La línea { $line } tiene una letra que no encaja con el idioma de la lista. Si se ve rara, guarda el archivo en UTF-8 e inténtalo de nuevo.
menu-sheets = ¿Qué hojas uso?
menu-separator = ¿Qué separa las columnas?
menu-first-row = ¿En qué fila empiezo?
menu-word = ¿En qué columna están las palabras?
menu-clue = ¿En qué columna están las pistas?
choice-sheet = Hoja: { $name }
choice-separator = Separador: { $sign }
choice-tab = Separador: una tabulación
choice-space = Separador: un espacio
choice-spaces = Separador: varios espacios
choice-no-separator = Sin separador: cada línea es una frase
choice-first-row = Empezar en la fila { $line }: { $text }
choice-word = Palabras en la columna { $n }: { $text }
choice-all-words = Cada celda es una palabra
choice-no-clue = Sin pistas
choice-clue = Pistas en la columna { $n }: { $text }
choice-clue-runs-on = Pistas en la columna { $n }, que continúan en la línea siguiente
choice-clue-only = Pistas en la columna { $n }; omitir filas sin pista

## Refusals

did-you-mean = ¿Quisiste decir `{ $name }`?
unknown-command = No conozco ese comando. Prueba con `{ $p }hangman help`.
unknown-setting = No conozco ese ajuste. Puedes verlos todos con `{ $p }hangman config`.
channel-setting = Para reunir todas las partidas en { $channel }, ve allí, abre los ajustes y pulsa **Canal del ahorcado**.
channel-setting-here = Para reunir todas las partidas en este canal, abre los ajustes y pulsa **Canal del ahorcado**.
usage-stats = Envía `{ $p }hangman stats` sin más, o añade `me`, `server` o la mención de alguien.
usage-top = Prueba `{ $p }hangman top` con `week`, `month`, `all`, `last week`, `last month` o `daily`. Para `top remove` necesito una mención o un ID.
usage-ban = Después de `{ $p }hangman ban` o `unban`, menciona a un miembro o pon su ID. Puedes añadir una duración, como `2h` o `7 days`, de hasta { $days } días.
extra-words = Eso no se puede deshacer y no entendí el resto del mensaje, así que no cambié nada. Si de verdad quieres hacerlo, envía solo `{ $p }hangman { $name }`.
too-long = Eso tiene más de { $n } caracteres, así que no cambié nada. Acórtalo un poco.
long-guess = ¡No hay ninguna respuesta tan larga! Prueba una letra o la respuesta entera. No pierdes ninguna vida.
usage-language = Envía `{ $p }hangman { $name }` sin más, o añade uno de estos idiomas: { $languages }.
no-game = No hay ninguna partida en curso. Empieza una con `{ $p }hangman start`.
game-over = Esa partida ya terminó.
private-game-over = Tu partida privada ya terminó, así que ese intento no cuenta. El próximo irá a la partida del canal.
outdated-control = Este mensaje ya no está al día. Vuelve a ver el tablero con `{ $p }hangman status`.
already-running = Ya hay una partida en curso. Mira el tablero con `{ $p }hangman status`.
already-shared = Ya compartiste este resultado.
setter = ¡Esta palabra la elegiste tú, así que no vale adivinarla!
paused =
    { $n ->
        [one] Tras cada fallo hay una pequeña pausa. Prueba de nuevo en { $n } segundo. No pierdes ninguna vida.
       *[other] Tras cada fallo hay una pequeña pausa. Prueba de nuevo en { $n } segundos. No pierdes ninguna vida.
    }
others-turn =
    { $n ->
        [one] Ya gastaste muchas vidas, así que deja probar a los demás. Podrás volver a jugar en { $n } segundo.
       *[other] Ya gastaste muchas vidas, así que deja probar a los demás. Podrás volver a jugar en { $n } segundos.
    }
last-life = Gastaste todas las otras vidas, así que la última es para los demás. Si pasan un minuto sin jugar, puedes seguir tú.
not-a-letter = Eso no es una letra. Prueba una, por ejemplo con `{ $p }guess e`, o arriésgate con la palabra entera.
jamo = Prueba una sílaba entera, como **한**, y no solo una parte. No pierdes ninguna vida.
other-script = **{ $letter }** no es del alfabeto de esta palabra. No pierdes ninguna vida.
repeated-letter = La **{ $letter }** ya se probó. No pierdes ninguna vida.
repeated-word = Esa palabra ya se probó. No pierdes ninguna vida.
ruled-out = Eso no encaja con las letras del tablero. No pierdes ninguna vida.
only-the-answer = Llegaste a tu límite de fallos en esta partida, pero te queda un intento para la respuesta entera.
out-of-guesses = Ya no te quedan intentos en esta partida. ¡Anima a los demás!
wrong-length =
    { $n ->
        [one] Prueba una letra o la respuesta entera, que tiene { $n } letra. No pierdes ninguna vida.
       *[other] Prueba una letra o la respuesta entera, que tiene { $n } letras. No pierdes ninguna vida.
    }
hint-last-life = Pedir ayuda cuesta una vida, y solo queda una. ¡Arriésgate!
hint-last-letter = Solo falta una letra, así que esta vez no hay ayuda. ¡Tú puedes!
hints-used = Ya no quedan ayudas para esta palabra.
secret-while-running = Ya hay una partida en curso. Para cambiarla por una con tu palabra, usa `{ $p }hangman custom` o `{ $p }hangman start ||palabra||`.
unfit = No puedo usar eso: { $why }.
blocked = Esa palabra está bloqueada en este servidor.
daily-blocked = La palabra del día está bloqueada en este servidor. Puedes jugarla conmigo por mensaje directo.
daily-played = Ya jugaste la palabra del día antes de que se borraran tus datos. ¡Vuelve mañana, que habrá otra!
not-options = No conozco esa categoría u opción. Puedes verlas con `{ $p }hangman categories`.
only-moderators-set = Aquí solo los moderadores pueden elegir la palabra. Pueden permitírselo a todos con `{ $p }hangman config setters everyone here`.
mark-your-secret = Para elegir una palabra secreta, escríbela con `||` a cada lado.
no-category = No tengo esa categoría en este idioma ({ $language }). Prueba una de estas: { $names }.
disabled = Aquí las partidas están desactivadas. Un moderador puede activarlas con `{ $p }hangman config enabled on here`.
disabled-but-there = Las partidas están desactivadas en este canal. ¡Ven a jugar a { $channels }!
needs-server = Eso solo funciona en un servidor.
needs-moderator = Solo los moderadores pueden hacer eso.
needs-server-moderator = Eso afecta a todo el servidor, así que necesitas el permiso Gestionar mensajes en todo el servidor o el rol de moderador de mis ajustes.
needs-moderator-to-start = Aquí solo los moderadores pueden empezar partidas.
needs-manage-server = Para eso necesitas el permiso Gestionar servidor.
needs-manage-server-or-here = Para cambiarlo en todos los canales necesitas el permiso Gestionar servidor. Si es solo para este, envía `{ $p }hangman config { $key } VALOR here`.
not-your-game = Solo puede terminar esta partida quien la empezó o un moderador.
still-wanted = Alguien sigue jugando esta palabra. Podrás saltarla cuando los demás lleven cinco minutos sin jugar.
match-running = Hay un torneo en curso. Quien lo organiza puede avanzar con `{ $p }hangman next` o terminarlo con `{ $p }hangman stop`.
between-words = Esa palabra ya terminó. Quien organiza el torneo puede pasar a la siguiente con `{ $p }hangman next`.
no-match = No hay ningún torneo en curso. Un moderador puede empezar uno con `{ $p }hangman match`.
just-moved-on = Esta palabra acaba de empezar, así que no la cambié. Si quieres saltarla, vuelve a pedirlo en un momento.
match-length = Un torneo puede tener de 1 a { $max } palabras.
no-teams = Ahora no hay ningún torneo por equipos. Un moderador puede formar equipos en **Noche de juegos**, dentro de `/hangman config`.
no-such-team = Envía `{ $p }hangman team` con uno de estos equipos: { $names }.
teams-are-fixed = Solo puedes cambiar de equipo entre una palabra y otra.
challenge-needs-company = ¡Necesitas un rival! Pruébalo en un servidor o en un grupo, o juega por tu cuenta con `{ $p }hangman practice`.
challenge-one-opponent = Menciona a un solo rival, o a nadie si quieres retar a todos.
challenge-not-invited = Esta partida es entre otras dos personas. Empieza la tuya con `{ $p }hangman duel` o `{ $p }hangman challenge`.
challenge-closed = Lo siento, esta partida ya no admite más jugadores.
challenge-not-yours = Solo quien organiza esta partida o un moderador puede hacer eso.
challenge-range = Un desafío puede tener de 1 a { $words } palabras y durar de un minuto a { $days } días, por ejemplo `30m`, `2h` o `7d`.
challenge-too-many = Ya tienes { $n } desafíos y duelos abiertos aquí. Espera a que acabe alguno o termínalo con el botón de su mensaje.
challenge-played = Ya viste estas palabras antes de que se borraran tus datos, así que no puedes volver a jugarlas.
report-empty = Nadie ha terminado una palabra todavía.
already-rematched = La revancha ya empezó. ¡Búscala más abajo!
bad-value = Ese valor no sirve para `{ $key }`. Puedes usar { $allowed }.
not-a-place = Dime una ciudad, así tengo en cuenta el horario de verano. ¿Quisiste decir { $names }?
no-such-channel = No puedo jugar en ese canal. Elige otro de este servidor.
role-is-everyone = ¡Así todo el mundo sería moderador! Elige otro rol.
cannot-ping = El anuncio diario no puede avisar a todo el mundo ni a un rol que tú no puedas mencionar. Elige otro rol.
nothing-to-undo = Eso ya no se puede deshacer aquí. Aún puedes cambiar cada ajuste por separado.
only-for-the-server = `{ $key }` solo se puede configurar para todo el servidor.
needs-manage-roles = Para eso necesitas el permiso Gestionar roles.
role-bot-cannot-manage = Dame el permiso Gestionar roles y un rol por encima de ese.
role-unknown = No encuentro ese rol en este servidor. Elige otro.
role-managed = Discord no me deja darle ese rol a nadie. Crea uno nuevo para esto.
role-moderates = Ese rol puede moderar, en Discord o en mis partidas. Quítale esos permisos o elige otro.
role-hidden-channels = Hay canales que no puedo ver, así que no sé si ese rol puede moderar en ellos. Si no puede, pulsa el botón o añade `confirm`.
role-not-below-setter = Ese rol debe estar por debajo del rol más alto de quien lo configura.
role-not-below-bot = Pon mi rol por encima de ese en los ajustes del servidor.
role-two-factor = Este servidor exige la autenticación en dos pasos, así que primero tiene que activarla mi dueño.
you-are-banned = Te banearon de las partidas de este servidor. { $end }
not-banned = Esa persona no está baneada.
list-bad-name = El nombre de una lista es una sola palabra de hasta { $max } letras, números, `-` o `_`, y no puede ser una opción como `easy`. Después solo puede ir un código de idioma, como `sv`.
list-missing = Este servidor no tiene ninguna lista con ese nombre. Mira cuáles hay con `{ $p }hangman words`.
list-is-closed = Por ahora, solo los moderadores pueden jugar con `{ $name }`. Pueden abrirla a todos con `{ $p }hangman words open { $name }`.
list-empty = En `{ $name }` no quedan palabras para jugar. Un moderador puede añadir o desbloquear algunas con `{ $p }hangman words`.
list-no-such-word = Esa palabra no está en la lista.
list-no-file = Adjunta un archivo .txt, .csv, .xlsx, .ods o .json.
list-nothing-to-undo = No hay nada que revisar ni deshacer. Solo guardo los cambios de las listas durante un día.
list-changed-since = Esa lista ya tiene cambios más recientes. Puedes deshacerlos uno a uno con `{ $p }hangman words undo { $name }`.
list-several-files = No importé nada. Envíame una sola cosa a la vez: un archivo o palabras escritas.
list-download = No pude descargar ese archivo de Discord. Inténtalo de nuevo.
too-many-lists = Un servidor puede tener hasta { $max } listas. Primero elimina alguna.
list-too-big = No importé nada: en una lista caben hasta { $n } MiB de texto. Crea otra lista.
too-many-entries = No importé nada: entre todas las listas de un servidor caben hasta { $max } palabras.
too-many-changes = No cambié nada: hoy hubo tantos cambios en las listas que ya no podría deshacer otro. Vuelve a intentarlo mañana.
too-many-blocked = Un servidor puede bloquear hasta { $max } palabras. Primero desbloquea alguna.
busy = Aún me estoy poniendo al día. Inténtalo de nuevo en un momento.
missed-command = No tenía conexión cuando enviaste eso, así que solo lo borré. Envíalo de nuevo, por favor.
cannot-post = ⚠️ Aquí no puedo publicar por mi cuenta, así que no verás resultados ni partidas nuevas. Un moderador puede darme el permiso **{ $permission }** en este canal.
forced-private = ⚠️ Aquí Discord solo te muestra mis respuestas a ti, así que nadie más puede unirse. Prueba en un grupo o pídele a un moderador el permiso **Usar aplicaciones externas**.
match-cannot-post = En un torneo con límite de tiempo, tengo que publicar yo cada palabra. Dame el permiso **{ $permission }** en este canal y vuelve a empezar el torneo.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-threads = Enviar mensajes en hilos
not-saved = No pude guardarlo, así que todo sigue igual. Inténtalo de nuevo en un momento.
fault = Tuve un problema y no se cambió nada. Inténtalo de nuevo.

## Help

help = **Ahorcado: ¡adivina la palabra!**
    `{ $p }hangman start` – nueva partida
    `{ $p }guess e` – probar una letra
    `{ $p }guess gato` – probar la palabra
    `{ $p }hangman hint` – ayuda (1 vida)
    `{ $p }hangman status` – ver el tablero
    `{ $p }hangman stop` – terminar
privacy-policy = Política de privacidad
privacy-in-short = Guardo tu ID, nombre y resultados. `{ $p }hangman forget` los borra.
help-rules = **Reglas**
    Adivina la palabra antes de quedarte sin intentos. Cada letra o palabra equivocada cuesta una vida, pero las repetidas no.
    Ganas 1 punto por cada letra que descubres y 3 por completar la palabra. En dificultad media los puntos valen el doble, y en difícil, el triple.
help-chat = Cuando ya estás jugando, basta con escribir la letra. La charla normal no cuesta vidas.
help-games = **Más juegos**
    `{ $p }hangman start animals hard` – elegir el tipo de palabra
    `{ $p }hangman categories` – ver qué puedes elegir
    `{ $p }hangman skip` – cambiar de palabra
    `{ $p }hangman daily` – la palabra del día, en privado
    `{ $p }hangman practice` – una palabra tras otra, en privado
    `{ $p }hangman evil` – una partida en la que hago trampa
help-duel = `{ $p }hangman duel` – retar a alguien, o a todos, con una misma palabra
    `{ $p }hangman challenge 10 2d` – las mismas 10 palabras para todos, con 2 días para jugar
help-custom = `{ $p }hangman custom` – elegir tu propia palabra secreta
help-scores = **Puntuaciones**
    `{ $p }hangman stats` – los totales de este canal
    `{ $p }hangman stats me` – tus estadísticas
help-top = `{ $p }hangman top` – el ranking
    `{ $p }hangman top daily` – quiénes resolvieron la palabra del día
help-own = **Solo para ti**
    `{ $p }hangman me style plain` – tableros para lector de pantalla
    `{ $p }hangman forget` – borrar tus datos
help-moderators = **Para moderadores**
    `{ $p }hangman config` – ajustes, noches de juegos y tareas de clase
    `{ $p }hangman match` – un torneo de varias palabras
    `{ $p }hangman words` – tus propias listas de palabras
    `{ $p }hangman ban` – banear a alguien de las partidas
help-match = **Torneos**
    En un torneo se juegan varias palabras seguidas, con clasificación y podio. Para jugar con tiempo o por equipos, usa **Noche de juegos** en `/hangman config`.
    `{ $p }hangman match` – 5 palabras; puedes añadir una categoría, una lista o un número
    `{ $p }hangman next` – pasar a la siguiente palabra
    `{ $p }hangman stop` – terminar el torneo
help-config = **Ajustes**
    El botón abre un panel privado con todos los ajustes y con atajos para preparar un canal del ahorcado, una noche de juegos o una clase.
    También puedes escribir, por ejemplo, `{ $p }hangman config lives 8`. Añade `here` si es solo para este canal, o pon `reset` como valor para restablecerlo.
help-words = **Tus propias palabras**
    `{ $p }hangman words import NOMBRE` – crear una lista con un archivo adjunto: una palabra por línea y, si quieres, su pista
    `{ $p }hangman start NOMBRE` – jugar con ella
    `{ $p }hangman words open NOMBRE` – abrirla a todos
    `{ $p }hangman words block PALABRA` – que una palabra no salga en ninguna partida
    `add`, `remove`, `check`, `undo`, `show`, `export`, `close` y `delete` también llevan el nombre de la lista.
welcome = 👋 ¡Gracias por invitarme!
introduction = **Ahorcado: ¡adivina la palabra!**
    Pulsa **Jugar** para empezar una partida.

## The terminal

terminal-you = Jugador 1
terminal-started = ¡Nueva partida! Escribe una letra, la respuesta o !help.
terminal-prompt = Tu intento:
terminal-ask-again = Escribe una letra, la respuesta o !help.
terminal-another = ¿Otra palabra? (s/n)
terminal-yes = s
terminal-no = n
terminal-discord-only = Eso solo funciona en Discord.
terminal-help =
    Escribe una letra o la respuesta.
    Con !guess PALABRA pruebas la palabra entera; si fallas, pierdes una vida.
    !hint cuesta una vida.
    También: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = es-ES es-419
slash-hangman = Juega al ahorcado
slash-guess = Prueba una letra o la palabra entera
slash-start = Empieza una partida con una palabra al azar
slash-custom = Elige una palabra secreta para los demás
slash-hint = Cambia una vida por la pista o una letra
slash-status = Muestra el tablero
slash-stop = Termina la partida y revela la palabra
slash-skip = Salta esta palabra y juega con otra
slash-ban = Banea a alguien de las partidas o mira los baneos (moderadores)
slash-unban = Deja que alguien vuelva a jugar (moderadores)
slash-me = Elige el estilo de tus tableros
slash-stats = Estadísticas de este canal, de un jugador o del servidor
slash-top = El ranking del servidor
slash-categories = Muestra las categorías
slash-daily = Juega la palabra del día en privado
slash-practice = Juega una palabra tras otra en privado
slash-match = Empieza un torneo de varias palabras (moderadores)
slash-next = Pasa a la siguiente palabra del torneo (moderadores)
slash-team = Únete a un equipo del torneo
slash-duel = Reta a alguien, o a todos, con la misma palabra
slash-challenge = Un desafío: las mismas palabras para todos, cada cual a su ritmo
slash-evil = Empieza una partida en la que hago trampa
slash-config = Abre los ajustes o cambia uno
slash-forget = Borra tus datos
slash-help = Cómo jugar
slash-words = Las listas de palabras de este servidor (moderadores)
slash-words-list = Muestra las listas de este servidor
slash-words-import = Crea o reemplaza una lista con un archivo
slash-words-add = Pega palabras en una lista
slash-words-check = Mira cómo leí la última importación
slash-words-undo = Deshaz el último cambio de una lista
slash-words-remove = Quita una palabra de una lista
slash-words-show = Mira una lista en privado
slash-words-export = Descarga una lista
slash-words-delete = Elimina una lista
slash-words-open = Deja que todos jueguen con una lista
slash-words-close = Reserva una lista para los moderadores
slash-words-block = Excluye una palabra de las partidas de este servidor
slash-words-unblock = Vuelve a permitir una palabra bloqueada
option-guess = Una letra o la palabra entera
option-category = Una categoría o una lista de este servidor
option-difficulty = La dificultad de la palabra
option-language = El idioma de las palabras
option-count = Cuántas palabras
option-shuffle = Jugar una lista en orden aleatorio
option-private = No mostrar nombres ni puntuaciones en el canal
option-team = El equipo
option-opponent = A quién retar; déjalo vacío para retar a todos
option-player = De quién quieres ver las estadísticas
option-scope = Tus estadísticas o las del servidor
option-period = Qué ranking quieres ver
option-reset = Reiniciar los rankings (Gestionar servidor)
option-remove = Quitar a alguien de los rankings (Gestionar servidor)
option-member = El miembro
option-duration = Cuánto tiempo, por ejemplo 2h o 7 days
option-style = Con un lector de pantalla, lo mejor es plain
option-key = El ajuste
option-value = Su nuevo valor, o reset
option-here = Solo para este canal
option-channel = Para otro canal, como un foro
option-name = El nombre de la lista
option-file = Archivo de texto, hoja de cálculo, JSON o exportación de Anki
option-word = La palabra
option-topic = Sobre qué quieres saber más
