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
category-ideas = ideas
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
board-totals = Palabras: { $attempted } · ganadas: { $won } · perdidas: { $lost }
board-footer-totals = jugadas: { $attempted }, ganadas: { $won }, perdidas: { $lost }
board-score = Resueltas: { $solved } de { $of }
board-clue = Pista: { $clue }
board-daily = Palabra del día { $date }
board-progress = Palabra { $word } de { $of }
board-setter = elegida por { $who }
board-no-points = sin puntos
board-few-words = muy pocas palabras para dar puntos
board-list-readers = Los moderadores pueden leer esta lista, así que no les da puntos.
board-next-game = Siguiente partida { $when }
board-next-daily = Siguiente palabra del día { $when }
board-evil = 😈 malvado
board-clock = ⏱️ El tiempo se acaba { $when }
board-credits = Puntos: { $scores }.
credit = { $who } +{ $points } por { $letters }
credit-finish = { $who } +{ $points } por { $letters } y completar la palabra
letters =
    { $n ->
        [one] { $n } letra
       *[other] { $n } letras
    }
credits-doubled = Las palabras medias valen el doble.
credits-tripled = Las palabras difíciles valen el triple.
board-type-or-solve = No hay teclado para esta escritura. Escribe tu intento con `{ $p }guess` o usa Resolver.
board-use-solve = No hay teclado para esta escritura. Usa Resolver para un carácter o para la palabra completa.
board-won = 🎉 { $who }: ¡victoria! La palabra era **{ $word }**.
board-lost = 💀 Derrota: no quedan vidas. La palabra era **{ $word }**.
board-abandoned = La palabra era **{ $word }**. Cuenta como derrota.
board-void = La palabra era **{ $word }**. Nadie había jugado, así que no cuenta.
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
started-by = { $who }: palabra elegida.
match-started = 🏁 ¡Empieza el torneo!
evil-started = 😈 Hago trampa: cambio de palabra para esquivar tus intentos, pero nunca contradigo el tablero.
match-word = ¡Siguiente palabra!
how-to-join = Toca una letra o envía `{ $p }guess { $letter }`.
newcomer = { $who } Para unirte, envía `{ $p }guess { $letter }`. Después basta con la letra sola.
still-running = Ya hay una partida en curso:
guessed = { $who }: intento con **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who }: la **{ $letter }** aparece una vez.
       *[other] ✅ { $who }: la **{ $letter }** aparece { $n } veces.
    }
missed = ❌ { $who }: no hubo suerte con **{ $guess }**.
missed-word = ❌ { $who }: palabra equivocada.
solved = ✅ { $who }: ¡palabra adivinada!
hint-clue = 💡 { $who }: una vida a cambio de la pista.
hint-letter = 💡 { $who }: una vida a cambio de la letra **{ $letter }**.
stopped = { $who }: partida detenida.
skipped = { $who }: palabra saltada.
expired = ⌛ Nadie ha jugado en un buen rato, así que la partida terminó.
out-of-time = ⏱️ ¡Se acabó el tiempo!
autoplay-asleep = 💤 El juego automático se toma un descanso. Pulsa **Jugar** para despertarlo.
not-deleted = ⚠️ No pude borrar ese mensaje: aquí me falta el permiso Gestionar mensajes. Bórralo tú, por favor.
not-deleted-two-factor = ⚠️ No pude borrar ese mensaje: este servidor exige la autenticación en dos pasos y el dueño del bot no la tiene activada. Bórralo tú, por favor.
not-deleted-yet = ⚠️ Aún no he podido borrar ese mensaje. Si sigue ahí, bórralo, por favor.

## Controls and forms

button-solve = Resolver
button-letters = Letras
button-hint = Ayuda (1 vida)
button-skip = Saltar
button-play = Jugar
button-help = Cómo jugar
button-again = Jugar otra vez
button-rematch = Revancha
button-close = No más jugadores
button-withdraw = Retirar el duelo
button-report = Informe
button-end = Terminar ya
button-own-score = Mi puntuación
button-next = Siguiente palabra
button-share = Compartir
button-custom = Elegir una palabra
button-add = Añadir palabras
button-daily = Jugar la palabra del día
button-practice = Practicar
button-show = Ver la lista
button-export = Descargar el archivo
button-check = Ver cómo se leyó
button-preview = Revisar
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
button-time-zone = Elegir la zona horaria
button-start = Empezar
button-undo-channel = Deshacer el canal
button-turn-on = Activar aquí
button-reset = Reiniciar la clasificación
button-remove = Quitar de la clasificación
button-forget = Borrar mis datos
button-no-powers = No tiene poderes allí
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
private-prompt = Esto es privado: pulsa el botón.
form-custom = Elige una palabra secreta
form-phrase = Palabra o frase
form-clue = Pista (opcional)
form-solve = Resolver
form-answer = La respuesta completa o una letra
form-add = Añadir palabras
form-words = Una por línea: palabra; pista
form-value = Nuevo valor
form-late = Se agotó el tiempo. Inténtalo de nuevo.

## Statistics

stats-rate = Victorias: { $rate } %
stats-streak = Racha: { $current } (mejor: { $best })
stats-daily = Racha diaria: { $current } (mejor: { $best })
stats-duels = Duelos ganados: { $won } · perdidos: { $lost }
stats-private = Palabras resueltas en práctica y desafíos: { $solved } de { $of }
record-player = **Estadísticas** · { $who }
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
top-daily = **Quiénes resolvieron la palabra de hoy**
top-daily-empty = Aquí nadie ha resuelto aún la palabra de hoy. Prueba `{ $p }hangman daily`.
top-empty = Nadie tiene puntos todavía.
top-own = Tu puesto: { $place }, con { $points }
top-unranked = Aún no tienes puntos aquí.
top-reset-ask = Esto borra para siempre las clasificaciones del servidor. Los jugadores conservan sus estadísticas. Para continuar, pulsa el botón o usa `{ $p }hangman top reset confirm`.
top-reset-done = Clasificaciones reiniciadas.
top-remove-ask = Esto quita para siempre a { $who } de las clasificaciones del servidor. Conserva sus estadísticas. Para continuar, pulsa el botón o repite el comando con `confirm`.
top-remove-done = Listo: { $who } ya no está en las clasificaciones.
announcement = 📅 **¡Ya está lista la palabra del día!**
announcement-streak =
    { $n ->
        [one] 🔥 Racha del servidor: { $n } día
       *[other] 🔥 Racha del servidor: { $n } días seguidos
    }
announcement-nobody = Aquí nadie jugó la de ayer.
announcement-yesterday = Aciertos aquí con la de ayer: { $solved } de { $played }.
new-champions =
    { $n ->
        [one] 🏆 ¡El título cambia de manos! **{ $names }** ganó la semana pasada y ahora tiene el rol { $role }.
       *[other] 🏆 ¡Tenemos nuevos campeones! **{ $names }** ganaron la semana pasada y ahora comparten el rol { $role }.
    }
no-champion = 🏆 No pude reasignar el rol de campeón { $role }. { $why } Luego vuelve a configurar `champion` y lo reasignaré al instante.
announcement-refused = ⚠️ Discord rechazó mi publicación diaria aquí. Revisa mis permisos en este canal y AutoMod. Seguiré intentándolo cada día.
bans-title = **Baneos de las partidas de aquí**
bans-none = Aquí no hay baneos.
ban-ends = El baneo termina { $when }.
ban-has-no-end = El baneo dura hasta que se levante.
banned = { $who } ya no puede jugar en este servidor. { $end }
unbanned = { $who } puede volver a jugar.
forget-ask = Esto borra para siempre tus estadísticas, puntos, rachas y partidas privadas, en todos los servidores. Los canales conservan sus totales. Para continuar, pulsa el botón o usa `{ $p }hangman forget confirm`.
forget-done = { $who }: he borrado todo lo que guardaba sobre ti.
share-won = { $who }: palabra del día { $date } ({ $language }) resuelta. Racha: { $streak }
share-lost = { $who }: palabra del día { $date } ({ $language }) jugada, sin suerte.
standings = **Clasificación tras la palabra { $word } de { $of }**
standings-so-far = **Clasificación hasta ahora**
standings-next = Quien dirige el torneo continúa con el botón o con `{ $p }hangman next`.
standings-next-at = La siguiente palabra llega { $when }.
joined-team = { $who }: ahora en el equipo { $team }.
podium = 🏆 **¡Fin del torneo!**
match-nobody-guessed = Terminó antes de tiempo porque nadie jugaba.
match-nobody-moved-on = Terminó antes de tiempo porque nadie lo continuó en un día.
match-no-words-left = Terminó antes de tiempo porque se acabaron las palabras.
match-turned-off = Terminó antes de tiempo porque se desactivó el ahorcado aquí.
duel-with = ⚔️ ¡{ $who } reta a { $opponent } a un duelo!
duel-open = ⚔️ ¡{ $who } reta a todos a un duelo!
duel-how = Cada cual recibe la misma palabra en privado. Gana quien falle menos y, si hay empate, quien tarde menos. Termina { $when }.
duel-is-over = Este duelo ya terminó.
duel-won = ⚔️ { $who }: ¡victoria en el duelo!
duel-no-winner = ⚔️ Nadie adivinó la palabra del duelo.
duel-lapsed = ⚔️ Nadie aceptó el reto de { $who }, así que no cuenta.
duel-word = La palabra era **{ $word }**.
duel-solved = ✅ ¡Resuelta! La palabra era **{ $word }**. El resultado saldrá en el canal.
duel-left = abandonó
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
challenge-open = 🎯 ¡{ $who } desafía a todos: { $words }!
challenge-with = 🎯 ¡{ $who } desafía a { $opponent }: { $words }!
challenge-unnamed = 🎯 ¡Un desafío: { $words }!
challenge-for-two = 🎯 ¡Un desafío para dos: { $words }!
challenge-how = Cada cual recibe las mismas palabras en privado y juega a su ritmo. Termina { $when }.
challenge-count = Jugadores: { $players } · han terminado: { $finished }
challenge-host-sees = Quien lo organiza y los moderadores ven tus resultados.
challenge-private = Nadie más los ve.
challenge-is-over = Este desafío ya terminó.
challenge-solved = ✅ ¡Resuelta! La palabra era **{ $word }**.
challenge-result = 🏁 **¡Fin del desafío!**
challenge-words = Las palabras: { $words }
score = { $solved } de { $of }
not-ranked = fuera de la clasificación
own-score = **Tu puntuación: { $solved } de { $of }**
own-not-ranked = Podías leer estas palabras, así que no entras en la clasificación.
own-missed = Las palabras que fallaste:
report = **Informe**
report-erased = Participaciones borradas a petición de sus jugadores: { $n }
report-unranks = Ya has visto las palabras, así que no entrarás en la clasificación si juegas.
report-hides = Se omiten las palabras que aún no has terminado.
report-most-missed = **Las más falladas**
report-word = **{ $word }**: fallada por { $missed } de { $of }
report-players = **Jugadores.** En el archivo, 1 es resuelta y 0 es fallada.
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
config-how = Cambia uno con `{ $p }hangman config CLAVE VALOR`. Añade `here` para aplicarlo solo a este canal. El valor `reset` lo restablece.
group-rules = Reglas
group-words = Palabras
group-people = Permisos
group-advanced = Avanzado
group-matches = Torneos
group-schedule = Palabra del día y juego automático
own-style = Tus tableros privados ahora tienen el estilo `{ $style }`, en todos los servidores. Con `plain`, `/hangman status` también es privado.
own-style-none = Tus tableros privados siguen el estilo de cada canal.
own-style-how = Usa `{ $p }hangman me style` con `plain` para un lector de pantalla, `art` o `reset`.
config-allowed = Se admite: { $allowed }.
config-set-server = `{ $key }` ahora es { $value } en el servidor.
config-set-channel = `{ $key }` ahora es { $value } en este canal.
config-reset-server = Se restableció `{ $key }` en el servidor.
config-reset-channel = Se restableció `{ $key }` en este canal.
config-overridden = Este canal conserva su propio valor hasta que uses `{ $p }hangman config { $key } reset here`.
ping-is-silent = Todavía no puedo avisar a ese rol. Permite que cualquiera lo mencione en los ajustes del servidor, o dame el permiso Mencionar a todos.
announce-is-off = En ese canal las partidas están desactivadas; no publicaré allí hasta que las actives.
allowed-number = de { $min } a { $max }
allowed-or = de { $min } a { $max }, o `{ $word }`
allowed-timeout = de 1 minuto a 7 días, como `30m`, `2h` o `1 day`
allowed-prefix =
    { $max ->
        [one] de 1 a { $max } letra, cifra o signo como `!`, `?` o `$`
       *[other] de 1 a { $max } letras, cifras o signos como `!`, `?` o `$`
    }
allowed-role = la mención o el ID de un rol, o `none`
allowed-category = `any`, o un nombre de `{ $p }hangman categories`
allowed-language = el código de un idioma, como `sv`. Tengo mensajes y palabras en { $languages }, y uso el inglés para el resto
allowed-time = una hora como `09:00`, u `off`
allowed-zone = una zona horaria como `Europe/Berlin`, `America/New_York` o `UTC`
name-lives = Vidas
name-clues = Pistas
name-timeout = Tiempo de inactividad
name-language = Idioma
name-category = Categoría
name-difficulty = Dificultad
name-autoplay = Juego automático
name-announce = Publicación diaria
name-ping = Rol al que avisar
name-timezone = Zona horaria
name-champion = Rol de campeón
name-clock = Tiempo por palabra
name-teams = Equipos
name-enabled = Partidas
name-starters = Empezar partidas
name-setters = Elegir palabras secretas
name-role = Rol de moderador
name-misses = Fallos por jugador
name-pause = Pausa tras un fallo
name-accents = Acentos
name-prefix = Prefijo
name-bare = Adivinar en el chat
name-board = Tableros nuevos
name-style = Estilo del tablero
setting-lives = Con cuántos fallos termina una partida.
setting-timeout = Cuánto espera una partida sin intentos antes de terminar.
setting-prefix = Con qué empiezan los comandos escritos.
setting-bare = Quién puede jugar escribiendo solo una letra.
setting-accents = Si al probar la e también se descubre la é.
setting-board = Si cada intento escrito recibe un tablero nuevo o se actualiza siempre el mismo.
setting-pause = Cuántos segundos esperan todos tras un fallo.
setting-starters = Quién puede empezar una partida.
setting-role = Un rol adicional cuyos miembros cuentan para mí como moderadores.
setting-enabled = Si organizo partidas. La palabra del día y la práctica funcionan siempre.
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
value-loose = Ignorar los acentos
value-strict = Los acentos cuentan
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
setting-difficulty = La dificultad de las palabras que traigo incluidas cuando nadie elige una.
setting-setters = Quién puede elegir una palabra secreta para que la adivinen los demás.
setting-clues = Si la pista de las palabras que traigo incluidas cuesta una vida o se ve desde el principio.
setting-misses = Cuántas vidas puede gastar cada jugador. En automático, se juega por turnos cuando alguien gasta la mitad, y en un torneo la mitad es el límite.
setting-clock = Cuánto tiempo hay para cada palabra de un torneo.
setting-teams = Cuántos equipos juegan en un torneo.
setting-autoplay = Cuánto tarda en empezar sola una partida cuando termina la anterior.
setting-timezone = La zona horaria de la palabra del día y de las clasificaciones.
setting-announce = Cuándo publico la palabra del día en el canal, con los resultados de ayer.
setting-ping = Un rol al que avisa la publicación diaria. Nunca aviso a ningún otro.
setting-champion = Un rol que doy a quien ganó la semana pasada.

## The settings panel

panel-title = ### ⚙️ Ajustes del ahorcado
panel-shortcuts =
    {"**"}Canal del ahorcado** reúne todas las partidas en este canal y las lleva por ti.
    {"**"}Noche de juegos** prepara una ronda de varias palabras.
    {"**"}Clase** reparte una de tus listas como tarea.
panel-groups = Para cambiar un ajuste, elige su grupo aquí abajo.
panel-for-server = Para **todo el servidor**
panel-for-channel = Solo para { $channel }
panel-now = Ahora: { $value } { $source }
panel-saved = ✅ Guardado.
panel-overridden = Este canal tiene su propio valor, que sigue valiendo aquí.
menu-setting = Elige el ajuste que quieres cambiar
menu-value = Elige un valor
menu-role = Elige un rol
menu-channel = O cámbialo para otro canal
menu-other-words = Más listas y categorías
hangman-channel = ✅ **¡Este es ahora el canal del ahorcado, y ya hay una partida en marcha!**
hangman-channel-confined = • Las partidas quedan desactivadas en el resto del servidor.
hangman-channel-on = • Aquí las partidas siguen activadas.
hangman-channel-autoplay = • Tiempo entre partidas: { $after }. La siguiente empieza sola.
hangman-channel-announce = • Publicaré aquí la palabra del día a las { $time }.
hangman-channel-closed = • Las partidas también quedan desactivadas en { $channels }.
hangman-channel-unchanged = Los ajustes ya estaban bien, así que no cambié ninguno.
hangman-channel-zone = Mi reloj va en UTC hasta que elijas tu zona horaria.
shortcut-undone = Cambios deshechos. Los ajustes vuelven a estar como antes, salvo los que alguien haya cambiado después.
plan-match = Todos juegan en un mismo tablero, con clasificación tras cada palabra y podio al final.
plan-challenge = Cada cual recibe las mismas palabras en privado y juega a su ritmo.
plan-class = Cada estudiante juega las mismas palabras en privado. El canal no ve nombres ni puntuaciones, y tú recibes un informe.
plan-needs-list = Una clase juega con una de tus listas de palabras, y este servidor aún no tiene ninguna. Sube un archivo con `/hangman words import` o pega palabras con `/hangman words add`. Luego vuelve aquí.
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
categories-how = Si quieres, elige categoría, dificultad ({ $difficulties }) e idioma ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } entrada
       *[other] { $n } entradas
    }
lists-title = **Listas de este servidor**
lists-none = Este servidor aún no tiene listas.
lists-open = abierta a todos
lists-closed = solo moderadores
lists-how = Usa `{ $p }hangman words import NOMBRE` con un archivo adjunto y, si quieres, un código de idioma; o `add`, `check`, `undo`, `show`, `export`, `delete`, `open` o `close` con un NOMBRE; `remove NOMBRE PALABRA`; `block PALABRA` o `unblock PALABRA`.
list-saved = Añadí { $added }. `{ $name }` ahora tiene { $size }. Juega con `{ $p }hangman start { $name }`.
list-replaced = Eso reemplazó { $size }.
list-known = Ya en la lista: { $n }.
list-hides-category = Hay una categoría con el mismo nombre. Quien pueda jugar con esta lista ahora accede a la categoría con `{ $p }hangman start { $option }`.
unknown-alphabet = No conozco las letras propias de este idioma, así que su teclado solo tiene las habituales de su escritura. Las demás se pueden escribir.
list-skipped = Se omitió:
list-read-as = Empieza así, cada **palabra** con su pista ({ $language }):
list-nothing-new = La última importación no añadió nada.
list-undone = Cambio deshecho. `{ $name }` vuelve a estar como antes, con { $size }.
list-removed = Palabra quitada. `{ $name }` ahora tiene { $size }.
list-exported = Aquí tienes `{ $name }`.
list-exported-part = `{ $name }`, archivo { $part } de { $of }. Para recuperarla, usa `import` con el primero y `add` con los demás.
list-deleted = Se eliminó `{ $name }`.
list-opened = Ahora todos pueden jugar con `{ $name }`.
list-closed = Ahora solo los moderadores pueden empezar partidas con `{ $name }`.
word-blocked = Esa palabra ya no saldrá en las partidas de este servidor.
word-unblocked = Esa palabra vuelve a estar permitida.
word-not-blocked = Esa palabra no está bloqueada.
skip-line = línea { $line }: { $why }
skip-heading = un título, un comentario o una nota
skip-no-word = falta la palabra
skip-lost-word = la hoja de cálculo convirtió la palabra en una fecha, un valor lógico o un error. Dale formato de texto a la celda y vuelve a escribirla
skip-lost-clue = solo la pista, que la hoja de cálculo convirtió en una fecha, un valor lógico o un error. Dale formato de texto a la celda y vuelve a escribirla
skip-duplicate = la misma palabra que en la línea { $first }
unfit-short =
    { $n ->
        [one] necesita al menos { $n } letra
       *[other] necesita al menos { $n } letras
    }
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

file-refused = No se añadió nada: { $why }
file-too-big = el archivo supera { $n } MiB. Divídelo.
file-too-many =
    { $n ->
        [one] el archivo tiene más de { $n } entrada. Divídelo.
       *[other] el archivo tiene más de { $n } entradas. Divídelo.
    }
file-not-text = no es un archivo de texto sin formato ni una hoja de cálculo que pueda leer. Guárdalo como .xlsx, .ods, CSV o .txt.
file-encoding = no reconozco la codificación del archivo. Guárdalo en UTF-8.
file-quote = hay unas comillas sin cerrar en la línea { $line }. Ciérralas o quítalas.
file-sheet-too-big = la hoja de cálculo abarca más de { $cells } celdas o tiene demasiado texto. Copia solo las palabras en una nueva.
file-too-costly = leer el archivo requiere más de { $n } MiB de memoria o { $seconds } segundos. Copia solo las palabras en uno nuevo.
file-broken-json = el JSON tiene un error en la línea { $line }. Corrígelo ahí.
file-all-skipped = se omitirían todas las filas; por ejemplo, { $example }.
file-empty = no encontré ninguna palabra de dos letras o más. Pon una por línea.

## The preview of a file that is not clear

needs-preview = No tengo claro cómo leer eso, así que aún no guardé nada. Tienes una hora para revisarlo en privado.
preview = **¿Está bien así para** `{ $name }`**?**
preview-count = Así tiene { $size }. Filas omitidas: { $skipped }. Empieza con:
preview-fault = Así no se puede importar: { $why }
preview-cancelled = Cancelado. No se guardó nada.
preview-is-over = Ese archivo ya no está en espera. Envíalo de nuevo si aún lo quieres.
too-many-previews = No se guardó nada: ya hay { $max } archivos por revisar. Importa o cancela uno primero.
doubt-sheets = Tiene varias hojas o listas.
doubt-separator = En la línea { $line }, un signo puede dar paso a la pista o ser parte de la frase.
doubt-first-row = La línea { $line } puede ser un encabezado o un título, y no una palabra.
doubt-columns = En la línea { $line }, no distingo cuál es la palabra y cuál la pista.
doubt-lone-row = La línea { $line } puede ser una palabra, el resto de la pista anterior o una nota.
doubt-signs = Muchas palabras llevan barras, paréntesis, números o marcas de formato, como en la línea { $line }.
doubt-letter = La línea { $line } tiene una letra que no existe en el idioma de la lista. Si se ve mal, guarda el archivo en UTF-8 y vuelve a intentarlo.
menu-sheets = Las hojas
menu-separator = Qué separa las columnas
menu-first-row = La primera fila
menu-word = La columna de las palabras
menu-clue = La columna de las pistas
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
choice-clue-runs-on = Pistas en la columna { $n }, que siguen en otra línea
choice-clue-only = Pistas en la columna { $n }; omitir filas sin pista

## Refusals

did-you-mean = ¿Quisiste decir `{ $name }`?
unknown-command = No conozco ese comando. Consulta `{ $p }hangman help`.
unknown-setting = No conozco ese ajuste. Consulta `{ $p }hangman config`.
channel-setting = Para reunir todas las partidas en { $channel }, ve allí, abre los ajustes y pulsa **Canal del ahorcado**.
channel-setting-here = Para reunir todas las partidas en este canal, abre los ajustes y pulsa **Canal del ahorcado**.
usage-stats = Usa `{ $p }hangman stats`, o añade `me`, `server` o la mención de alguien.
usage-top = Usa `{ $p }hangman top` con `week`, `month`, `all`, `last week`, `last month` o `daily`; o `top remove` con una mención o un ID.
usage-ban =
    { $days ->
        [one] Usa `{ $p }hangman ban` o `unban` con una mención o un ID. Un baneo puede llevar una duración como `30m`, `2h` o `7 days`, hasta { $days } día.
       *[other] Usa `{ $p }hangman ban` o `unban` con una mención o un ID. Un baneo puede llevar una duración como `30m`, `2h` o `7 days`, hasta { $days } días.
    }
extra-words = No hice nada: `{ $p }hangman { $name }` no admite más palabras y no se puede deshacer. Si lo quieres todo, úsalo solo.
too-long = No hice nada: eso pasa de { $n } caracteres. Acórtalo, por favor.
long-guess = Ninguna respuesta es tan larga, así que no pierdes una vida. Prueba una letra o la respuesta entera.
usage-language = Usa `{ $p }hangman { $name }`, o añade un idioma: { $languages }.
no-game = No hay ninguna partida en curso. Empieza una con `{ $p }hangman start`.
game-over = Esa partida ya terminó.
private-game-over = Tu partida privada ya terminó, así que eso no se jugó. Tu próximo intento irá a la partida del canal.
outdated-control = Este mensaje está desactualizado. `{ $p }hangman status` vuelve a mostrar el tablero.
already-running = Ya hay una partida en curso. Consulta `{ $p }hangman status`.
already-shared = Ya has compartido este resultado.
setter = Tú elegiste esta palabra, así que no puedes adivinarla.
paused =
    { $n ->
        [one] Tras un fallo hay una pausa. Prueba de nuevo en { $n } segundo; no pierdes nada.
       *[other] Tras un fallo hay una pausa. Prueba de nuevo en { $n } segundos; no pierdes nada.
    }
others-turn =
    { $n ->
        [one] Has gastado muchas vidas, así que deja probar a los demás. Puedes seguir en { $n } segundo.
       *[other] Has gastado muchas vidas, así que deja probar a los demás. Puedes seguir en { $n } segundos.
    }
last-life = Has gastado todas las demás vidas, así que la última es para el resto. Podrás seguir cuando lleven un minuto sin jugar.
not-a-letter = Eso no es una letra. Prueba una, como en `{ $p }guess e`, o la palabra completa.
jamo = Prueba una sílaba completa, como **한**, y no una de sus partes. No pierdes nada.
other-script = La **{ $letter }** no es del alfabeto de esta palabra. No pierdes nada.
repeated-letter = La **{ $letter }** ya se probó. No pierdes nada.
repeated-word = Esa palabra ya se probó. No pierdes nada.
ruled-out = El tablero ya lo descarta, así que no cuenta.
only-the-answer = Ya agotaste tus fallos. Aún puedes probar la respuesta completa, una vez.
out-of-guesses = No te quedan intentos en esta partida.
wrong-length =
    { $n ->
        [one] Prueba una letra, o la respuesta completa de { $n } letra. No pierdes nada.
       *[other] Prueba una letra, o la respuesta completa de { $n } letras. No pierdes nada.
    }
hint-last-life = Una ayuda no puede gastar la última vida.
hint-last-letter = Una ayuda no puede revelar la última letra.
hints-used = No quedan ayudas en esta partida.
secret-while-running = Ya hay una partida en curso. Para sustituirla por una con tu palabra, usa `{ $p }hangman custom` o `{ $p }hangman start ||palabra||`.
unfit = No puedo usar eso: { $why }.
blocked = Esa palabra está bloqueada en este servidor.
daily-blocked = La palabra del día está bloqueada en este servidor. Puedes jugarla conmigo por mensaje directo.
daily-played = Ya jugaste la palabra de hoy antes de que se borraran tus datos. Mañana habrá una nueva.
not-options = No conozco esa categoría u opción. Consulta `{ $p }hangman categories`.
only-moderators-set = Aquí solo los moderadores pueden elegir su propia palabra. Uno de ellos puede permitírselo a todos con `{ $p }hangman config setters everyone here`.
mark-your-secret = Para elegir una palabra secreta, pon `||` a cada lado.
no-category = Esa categoría no tiene palabras en este idioma ({ $language }). Disponibles: { $names }.
disabled = El ahorcado está desactivado aquí. Un moderador puede usar `{ $p }hangman config enabled on here`.
disabled-but-there = Las partidas están desactivadas en este canal. ¡Ven a jugar a { $channels }!
needs-server = Eso solo funciona en un servidor.
needs-moderator = Solo los moderadores pueden hacer eso.
needs-server-moderator = Eso afecta a todo el servidor, así que hace falta Gestionar mensajes en todo el servidor, o el `role` del servidor.
needs-moderator-to-start = Aquí solo los moderadores pueden empezar partidas.
needs-manage-server = Necesitas el permiso Gestionar servidor.
needs-manage-server-or-here = Para cambiarlo en el servidor necesitas el permiso Gestionar servidor. Para este canal, usa `{ $p }hangman config { $key } VALOR here`.
not-your-game = Solo un moderador o quien empezó esta partida puede detenerla.
still-wanted = Alguien más sigue jugando esta palabra. Podrás saltarla cuando pasen cinco minutos sin intentos de nadie más.
match-running = Hay un torneo en curso. Quien lo dirige continúa con `{ $p }hangman next` o lo termina con `{ $p }hangman stop`.
between-words = Esa palabra ya terminó. Quien dirige el torneo sigue con `{ $p }hangman next`.
no-match = No hay ningún torneo en curso. Un moderador puede empezar uno con `{ $p }hangman match`.
just-moved-on = El torneo acaba de avanzar, así que mantengo esta palabra. Para saltarla, vuelve a pedirlo en un momento.
match-length =
    { $max ->
        [one] Un torneo tiene de 1 a { $max } palabra.
       *[other] Un torneo tiene de 1 a { $max } palabras.
    }
no-teams = No hay ningún torneo por equipos en curso. Un moderador puede usar `{ $p }hangman config teams 2` antes del próximo.
no-such-team = Usa `{ $p }hangman team` con uno de estos: { $names }.
teams-are-fixed = Solo puedes cambiar de equipo entre palabras.
challenge-needs-company = Eso necesita compañía. Pruébalo en un servidor o un grupo, o usa `{ $p }hangman practice`.
challenge-one-opponent = Menciona a otro miembro, escribiendo @ y eligiéndolo, o a nadie para retar a todos. La revancha es solo para sus dos jugadores.
challenge-not-invited = Esta partida es entre otras dos personas. Empieza la tuya con `{ $p }hangman duel` o `{ $p }hangman challenge`.
challenge-closed = Esta partida no admite más jugadores.
challenge-not-yours = Solo quien organiza esta partida o un moderador puede hacer eso.
challenge-range = Un desafío tiene de 1 a { $words } palabras y dura de un minuto a { $days } días, como `30m`, `2h` o `7d`.
challenge-too-many = Ya tienes { $n } desafíos y duelos abiertos aquí. Espera a que acabe uno, o termínalo desde su mensaje.
challenge-played = Ya habías visto estas palabras antes de que se borraran tus datos, así que no tienes otra oportunidad.
report-empty = Nadie ha terminado una palabra todavía.
already-rematched = Esta partida ya tiene revancha. Busca su mensaje más abajo.
bad-value = Eso no sirve para `{ $key }`. Se admite: { $allowed }.
not-a-place = Necesito un lugar, para seguir su horario de verano. ¿Quisiste decir { $names }?
no-such-channel = Ese no es un canal de este servidor en el que pueda jugar.
role-is-everyone = Ese rol lo tiene todo el mundo, y no todos pueden moderar. Elige otro rol.
cannot-ping = No puedo avisar a todo el mundo, ni a un rol que tú no podrías mencionar. Elige otro rol.
nothing-to-undo = Eso ya no se puede deshacer aquí. Aún puedes cambiar cada ajuste por separado.
only-for-the-server = `{ $key }` solo se puede configurar para todo el servidor.
needs-manage-roles = Necesitas el permiso Gestionar roles.
role-bot-cannot-manage = Dame el permiso Gestionar roles y un rol por encima de ese.
role-unknown = Ese rol no existe en este servidor. Elige otro.
role-managed = Ese rol no se le puede dar a nadie. Crea uno nuevo.
role-moderates = Ese rol puede moderar, en Discord o en mis partidas. Quítale ese poder o elige otro.
role-hidden-channels = No puedo ver algunos canales, así que no sé si ese rol tiene poderes allí. Si no tiene ninguno, añade `confirm` después del rol.
role-not-below-setter = Ese rol debe estar por debajo del rol más alto de quien lo configura.
role-not-below-bot = Pon mi rol por encima de ese en los ajustes del servidor.
role-two-factor = Este servidor exige la autenticación en dos pasos, así que el dueño del bot debe activarla.
you-are-banned = Tienes prohibido jugar en este servidor. { $end }
not-banned = Esa persona no está baneada.
list-bad-name =
    { $max ->
        [one] Ponle a la lista un nombre de una palabra: hasta { $max } letra, cifra, `-` o `_`, y que no sea una opción como `easy` o `en`. Después solo puede ir un código de idioma, como `sv`.
       *[other] Ponle a la lista un nombre de una palabra: hasta { $max } letras, cifras, `-` o `_`, y que no sea una opción como `easy` o `en`. Después solo puede ir un código de idioma, como `sv`.
    }
list-missing = Este servidor no tiene ninguna lista con ese nombre. Consulta `{ $p }hangman words`.
list-is-closed = Solo los moderadores pueden jugar con `{ $name }` hasta que uno use `{ $p }hangman words open { $name }`.
list-empty = En `{ $name }` no quedan palabras para jugar: está vacía o todas están bloqueadas. Un moderador puede añadir más con `{ $p }hangman words add`.
list-no-such-word = Esa palabra no está en la lista.
list-no-file = Adjunta un archivo al comando: .txt, .csv, .xlsx, .ods o .json.
list-nothing-to-undo = No hay nada que revisar o deshacer. Se puede durante un día tras importar, ampliar o eliminar una lista.
list-changed-since = Esa lista ha cambiado desde entonces. `{ $p }hangman words undo { $name }` deshace sus cambios uno a uno.
list-several-files = No se añadió nada. Envía una sola cosa cada vez: un archivo o palabras escritas.
list-download = No pude descargar ese archivo de Discord. Inténtalo de nuevo.
too-many-lists =
    { $max ->
        [one] Un servidor puede tener { $max } lista. Elimina una primero.
       *[other] Un servidor puede tener { $max } listas. Elimina una primero.
    }
list-too-big = No se añadió nada: una lista admite { $n } MiB de texto. Crea otra lista.
too-many-entries =
    { $max ->
        [one] No se añadió nada: las listas de un servidor admiten { $max } entrada en total.
       *[other] No se añadió nada: las listas de un servidor admiten { $max } entradas en total.
    }
too-many-changes = No cambié nada: no me queda espacio para poder deshacer más cambios de hoy. Vuelve a intentarlo mañana.
too-many-blocked =
    { $max ->
        [one] Un servidor puede bloquear { $max } palabra. Desbloquea una primero.
       *[other] Un servidor puede bloquear { $max } palabras. Desbloquea una primero.
    }
busy = Aún me estoy poniendo al día. Inténtalo de nuevo en un momento.
missed-command = No estaba cuando enviaste eso, así que solo lo borré. Envíalo de nuevo, por favor.
cannot-post = ⚠️ Aquí no puedo publicar por mi cuenta, así que no verás resultados ni partidas nuevas. Un moderador puede darme el permiso **{ $permission }** en este canal.
forced-private = ⚠️ Aquí Discord solo te muestra mis respuestas a ti, así que nadie más puede ver esto ni unirse. Prueba en un grupo, o pide a un moderador el permiso **Usar aplicaciones externas**.
match-cannot-post = Con reloj, tengo que publicar cada palabra yo. Dame el permiso **{ $permission }** en este canal y vuelve a empezar.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-threads = Enviar mensajes en hilos
not-saved = No pude guardarlo, así que no se aplicó. Inténtalo de nuevo en un momento.
fault = Algo falló por mi parte y no se cambió nada. Inténtalo de nuevo.

## Help

help = **Ahorcado: ¡adivina la palabra!**
    `{ $p }hangman start` empieza una partida
    `{ $p }guess e` prueba una letra
    `{ $p }guess manzana` prueba la palabra
    `{ $p }hangman hint` ayuda (1 vida)
    `{ $p }hangman status` muestra el tablero
    `{ $p }hangman stop` termina la partida
help-rules = **Reglas**
    Adivina la palabra antes de quedarte sin vidas. Una letra o palabra equivocada cuesta una; repetir no cuesta nada.
    Cada letra que descubres da 1 punto, y completar la palabra, 3. Las palabras medias valen el doble, y las difíciles, el triple.
help-chat = Si ya estás jugando, basta con la letra sola. El resto del chat no cuesta nada.
help-games = **Más juegos**
    `{ $p }hangman start animals hard` elige el tipo de palabra
    `{ $p }hangman categories` muestra los tipos
    `{ $p }hangman skip` da otra palabra
    `{ $p }hangman daily` es la palabra del día, en privado
    `{ $p }hangman practice` es una palabra tras otra, en privado
    `{ $p }hangman evil` es una partida en la que hago trampa
help-duel = `{ $p }hangman duel` reta a alguien, o a todos, a un duelo de una palabra
    `{ $p }hangman challenge 10 2d` es un desafío: las mismas 10 palabras para todos, y 2 días para jugarlas; añade `private` para tareas de clase
help-custom = `{ $p }hangman custom` para elegir tu propia palabra secreta
help-scores = **Puntuaciones**
    `{ $p }hangman stats` muestra los totales de este canal
    `{ $p }hangman stats me` muestra tus estadísticas
help-top = `{ $p }hangman top` muestra la clasificación
    `{ $p }hangman top daily` muestra quién resolvió la palabra de hoy
help-own = **Solo para ti**
    `{ $p }hangman me style plain` para un lector de pantalla
    `{ $p }hangman forget` borra tus datos
help-moderators = **Para moderadores**
    `{ $p }hangman match` empieza un torneo
    `{ $p }hangman words` gestiona tus listas de palabras
    `{ $p }hangman config` abre los ajustes
    `{ $p }hangman ban` deja a un miembro fuera de las partidas
help-match = **Torneos**
    Un moderador guía al canal por varias palabras, con clasificación y podio.
    `{ $p }hangman match` juega 5 palabras; añade una categoría o un número
    `{ $p }hangman match LISTA` juega una lista del servidor en orden, y quien lo dirige no puede adivinar; añade `shuffle` o un número
    `{ $p }hangman next` avanza, y `stop` termina el torneo
    `{ $p }hangman config clock 1m` limita el tiempo por palabra, y `config teams 2` crea equipos; se cambia de equipo con `team`
    En un torneo cuentan las letras sueltas de todos, y cada jugador solo puede gastar la mitad de las vidas.
help-config = **Ajustes**
    El botón abre un panel privado con todos los ajustes y atajos para un canal del ahorcado, una noche de juegos y una clase.
    `{ $p }hangman config lives 8` cambia uno por escrito. Añade `here` para aplicarlo solo a este canal, o usa `reset` como valor.
help-words = **Tus propias palabras**
    `{ $p }hangman words import NOMBRE`, con un archivo adjunto, crea una lista: una palabra por línea y, si quieres, una pista tras una coma. También sirven hojas de cálculo, JSON y exportaciones de Anki. Añade un código como `sv` para indicar su idioma
    `{ $p }hangman start NOMBRE` juega con ella, y `words open NOMBRE` la abre a todos
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` y `delete` también llevan su NOMBRE
    `{ $p }hangman words block PALABRA` deja una palabra fuera de todas las partidas
    `{ $p }hangman custom` elige una palabra secreta
welcome = 👋 ¡Gracias por invitarme!
introduction = **Ahorcado: ¡adivina la palabra!**
    Pulsa **Jugar** para empezar una partida.

## The terminal

terminal-you = Tú
terminal-started = ¡Nueva partida! Escribe una letra, la respuesta o !help.
terminal-prompt = Tu intento:
terminal-ask-again = Escribe una letra, la respuesta o !help.
terminal-another = ¿Otra palabra? (s/n)
terminal-yes = s
terminal-no = n
terminal-discord-only = Eso solo funciona en Discord.
terminal-help =
    Escribe una letra o la respuesta.
    !guess PALABRA arriesga una vida con la palabra completa.
    !hint cuesta una vida.
    También: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = es-ES es-419
slash-hangman = Juega al ahorcado
slash-guess = Prueba una letra o la palabra completa
slash-start = Empieza una partida con una palabra al azar
slash-custom = Elige una palabra secreta para los demás
slash-hint = Cambia una vida por la pista o una letra
slash-status = Muestra el tablero
slash-stop = Detén la partida y revela la palabra
slash-skip = Salta esta palabra y recibe otra
slash-ban = Banea a alguien del juego o mira los baneos (moderadores)
slash-unban = Deja que alguien vuelva a jugar (moderadores)
slash-me = Tu propio estilo de tablero
slash-stats = Estadísticas de este canal, de un jugador o del servidor
slash-top = La clasificación del servidor
slash-categories = Muestra las categorías
slash-daily = Juega la palabra del día en privado
slash-practice = Juega una palabra tras otra en privado
slash-match = Empieza un torneo (moderadores)
slash-next = Pasa a la siguiente palabra del torneo (moderadores)
slash-team = Únete a un equipo del torneo
slash-duel = Reta a alguien, o a todos, con la misma palabra
slash-challenge = Un desafío: las mismas palabras para todos, cada cual a su ritmo
slash-evil = Empieza una partida en la que hago trampa
slash-config = Abre los ajustes o cambia uno
slash-forget = Borra todo lo que el bot guarda sobre ti
slash-help = Cómo se juega
slash-words = Las listas de palabras de este servidor (moderadores)
slash-words-list = Muestra las listas de este servidor
slash-words-import = Crea o sustituye una lista a partir de un archivo
slash-words-add = Pega palabras en una lista
slash-words-check = Mira cómo se leyó la última importación
slash-words-undo = Deshaz la última importación, adición o eliminación
slash-words-remove = Quita una palabra de una lista
slash-words-show = Mira una lista en privado
slash-words-export = Descarga una lista
slash-words-delete = Elimina una lista
slash-words-open = Deja que todos jueguen con una lista
slash-words-close = Reserva una lista para los moderadores
slash-words-block = Excluye una palabra de las partidas de este servidor
slash-words-unblock = Vuelve a permitir una palabra bloqueada
option-guess = Una letra o la palabra completa
option-category = Una categoría o una lista de este servidor
option-difficulty = La dificultad de la palabra
option-language = El idioma de las palabras
option-count = Cuántas palabras
option-shuffle = Jugar una lista en orden aleatorio
option-private = No mostrar nombres ni puntuaciones en el canal
option-team = El equipo
option-opponent = A quién retar; omítelo para retar a todos
option-player = De quién mostrar las estadísticas
option-scope = Tus estadísticas o las del servidor
option-period = Qué clasificación mostrar
option-reset = Borrar las clasificaciones (Gestionar servidor)
option-remove = Quitar a alguien de las clasificaciones (Gestionar servidor)
option-member = El miembro
option-duration = Cuánto tiempo, como 2h o 7 days
option-style = plain es ideal para lectores de pantalla
option-key = El ajuste
option-value = Su nuevo valor, o reset
option-here = Solo para este canal
option-channel = Para otro canal, como un foro
option-name = El nombre de la lista
option-file = Archivo de texto, hoja de cálculo, JSON o exportación de Anki
option-word = La palabra
option-topic = Qué explicar
