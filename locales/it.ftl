### Model-written translation of en.ftl.

## Names

difficulty-easy = facile
difficulty-medium = medio
difficulty-hard = difficile
category-adjectives = aggettivi
category-animals = animali
category-anime = anime
category-arts = arte
category-body = corpo
category-books = libri
category-cities = città
category-clothes = vestiti
category-countries = paesi
category-famous = celebrità
category-fantasy = fantasy
category-feelings = emozioni
category-films = film
category-food = cibo
category-games = giochi
category-hobbies = hobby
category-holidays = feste
category-home = casa
category-ideas = idee
category-idioms = espressioni
category-jobs = mestieri
category-landmarks = monumenti
category-music = musica
category-musicians = musicisti
category-nature = natura
category-people = persone
category-places = luoghi
category-plants = piante
category-school = scuola
category-science = scienza
category-space = spazio
category-sports = sport
category-technology = tecnologia
category-time = tempo
category-tools = attrezzi
category-transport = trasporti
category-tv = tv
category-verbs = verbi
aliases =
    films: cinema pellicole
    tv: serie serie-tv televisione telefilm programmi-tv
    games: videogiochi videogioco videogame gaming
    anime: manga
    books: romanzi letteratura
    musicians: cantanti band gruppi-musicali
    famous: vip famosi personaggi-famosi
    landmarks: attrazioni luoghi-famosi
    holidays: festività ricorrenze
    animals: animale
    countries: paese
    jobs: mestiere
start-fillers = un uno una il lo la i gli le altro altra un'altra un’altra altri altre nuovo nuova nuovi nuove casuale casuali a caso gioco partita turno manche parola parole impiccato per favore piacere ancora ora adesso me noi di del dello della dei degli delle con in su sul sullo sulla sui sugli sulle giocare giochiamo qualcosa veloce veloci rapido rapida rapidi rapide più grazie
clue-labels = indizio aiuto suggerimento
team-1 = Rossa
team-2 = Blu
team-3 = Verde
team-4 = Gialla

## The board

board-left =
    { $n ->
        [one] Ancora { $n } tentativo
       *[other] Ancora { $n } tentativi
    }
board-guessed = già provate: { $letters }
board-tried = Lettere già provate: { $letters }
board-wrong = Errori: { $guesses }
board-totals = Parole giocate: { $attempted }, vinte: { $won }, perse: { $lost }
board-footer-totals = giocate: { $attempted }, vinte: { $won }, perse: { $lost }
board-score = Risolte: { $solved } su { $of }
board-clue = Indizio: { $clue }
board-daily = Parola del giorno { $date }
board-progress = Parola { $word } di { $of }
board-setter = scelta da { $who }
board-no-points = niente punti
board-few-words = troppo poche parole per fare punti
board-list-readers = I mod possono leggere questa lista, quindi a loro non dà punti.
board-next-game = Prossima partita { $when }
board-next-daily = Prossima parola del giorno { $when }
board-evil = 😈 diabolica
board-clock = ⏱️ Il tempo scade { $when }
board-credits = Punti: { $scores }.
credit = { $who } +{ $points } per { $letters }
credit-finish = { $who } +{ $points } per { $letters } e la parola completata
letters =
    { $n ->
        [one] { $n } lettera
       *[other] { $n } lettere
    }
credits-doubled = Le parole medie valgono il doppio.
credits-tripled = Le parole difficili valgono il triplo.
board-type-or-solve = Non ho una tastiera per questa scrittura. Prova con `{ $p }guess` o usa Risolvi.
board-use-solve = Non ho una tastiera per questa scrittura. Usa Risolvi per un carattere o per tutta la parola.
board-won = 🎉 { $who }: vittoria! La parola era **{ $word }**.
board-lost = 💀 Partita persa: vite finite. La parola era **{ $word }**.
board-abandoned = La parola era **{ $word }**. Conta come persa.
board-void = La parola era **{ $word }**. Nessuno ha tentato, quindi non conta.
plain-word =
    { $n ->
        [one] La parola ha { $n } lettera nascosta: { $spelled }.
       *[other] La parola ha { $n } lettere nascoste: { $spelled }.
    }
plain-blank = vuoto
plain-space = spazio
and-more = …e { $n } in più
earlier-guesses =
    { $n ->
        [one] …dopo { $n } tentativo precedente:
       *[other] …dopo { $n } tentativi precedenti:
    }

## What happened

started = Nuova partita!
started-by = { $who }: parola scelta.
match-started = 🏁 Inizia il torneo!
evil-started = 😈 Io baro: cambio parola per schivare i tuoi tentativi, ma non contraddico mai il tabellone.
match-word = Prossima parola!
how-to-join = Tocca una lettera o scrivi `{ $p }guess { $letter }`.
newcomer = { $who } Per partecipare, scrivi `{ $p }guess { $letter }`. Poi basta la lettera.
still-running = C'è già una partita in corso:
guessed = { $who }: tentativo con **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who }: la **{ $letter }** c'è una volta.
       *[other] ✅ { $who }: la **{ $letter }** c'è { $n } volte.
    }
missed = ❌ { $who }: niente da fare con **{ $guess }**.
missed-word = ❌ { $who }: parola sbagliata.
solved = ✅ { $who }: parola indovinata.
hint-clue = 💡 { $who }: una vita in cambio dell'indizio.
hint-letter = 💡 { $who }: una vita in cambio della lettera **{ $letter }**.
stopped = { $who }: partita interrotta.
skipped = { $who }: parola saltata.
expired = ⌛ Nessuno gioca da un po', quindi la partita è finita.
out-of-time = ⏱️ Tempo scaduto!
autoplay-asleep = 💤 L'autoplay si prende una pausa. Premi **Gioca** per risvegliarlo.
not-deleted = ⚠️ Non ho potuto eliminare il messaggio: qui mi manca il permesso «Gestire i messaggi». Eliminalo tu, per favore.
not-deleted-two-factor = ⚠️ Non ho potuto eliminare il messaggio: il server richiede l'autenticazione a due fattori e chi possiede il bot non l'ha attivata. Eliminalo tu, per favore.
not-deleted-yet = ⚠️ Non ho ancora potuto eliminare il messaggio. Se c'è ancora, eliminalo tu.

## Controls and forms

button-solve = Risolvi
button-letters = Lettere
button-hint = Aiuto (1 vita)
button-skip = Salta
button-play = Gioca
button-help = Come si gioca
button-again = Gioca ancora
button-rematch = Rivincita
button-close = Chiudi le iscrizioni
button-withdraw = Ritira il duello
button-report = Resoconto
button-end = Termina ora
button-own-score = Il mio punteggio
button-next = Prossima parola
button-share = Condividi
button-custom = Scegli una parola
button-add = Aggiungi parole
button-daily = Gioca la parola di oggi
button-practice = Allenati
button-show = Mostra la lista
button-export = Scarica il file
button-check = Guarda com'è stato letto
button-preview = Dai un'occhiata
button-import = Importa
button-cancel = Annulla
button-undo = Annulla
button-settings = Apri le impostazioni
button-back = Indietro
button-type = Scrivi un valore
button-default = Ripristina
button-this-channel = Solo questo canale
button-whole-server = Tutto il server
button-hangman-channel = Canale dell'impiccato
button-game-night = Serata giochi
button-class = Classe
button-time-zone = Imposta il fuso orario
button-start = Avvia
button-undo-channel = Annulla il canale
button-turn-on = Attiva qui
button-reset = Azzera la classifica
button-remove = Togli dalla classifica
button-forget = Cancella i miei dati
button-no-powers = Lì non ha poteri
topic-rules = Regole
topic-games = Altri giochi
topic-scores = Punteggi
topic-moderators = Per i mod
topic-match = Tornei
topic-config = Impostazioni
topic-words = Liste di parole
menu-more = Altre lettere: { $letters }
menu-letters = Lettere: { $letters }
menu-language = 🌐 Lingua del server
private-prompt = È una cosa privata: premi il pulsante.
form-custom = Scegli una parola segreta
form-phrase = Parola o frase
form-clue = Indizio (facoltativo)
form-solve = Risolvi
form-answer = Tutta la soluzione o una lettera
form-add = Aggiungi parole
form-words = Una per riga: parola; indizio
form-value = Nuovo valore
form-late = È passato troppo tempo. Riprova.

## Statistics

stats-rate = Vittorie: { $rate }%
stats-streak = Serie: { $current } (record: { $best })
stats-daily = Serie giornaliera: { $current } (record: { $best })
stats-duels = Duelli vinti: { $won }, persi: { $lost }
stats-private = Parole risolte in allenamenti e sfide: { $solved } su { $of }
record-player = **Statistiche** · { $who }
record-server = **Statistiche del server**
record =
    Partite: { $games }
    Vittorie: { $wins }
    Precisione: { $accuracy }%
    Parole risolte: { $solved }
    Punti: { $points }
points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } punti
    }
top-week = **Classifica della settimana**
top-month = **Classifica del mese**
top-all = **Classifica di sempre**
top-last-week = **Classifica della settimana scorsa**
top-last-month = **Classifica del mese scorso**
top-daily = **Chi ha risolto la parola di oggi**
top-daily-empty = Qui nessuno ha ancora risolto la parola di oggi. Prova `{ $p }hangman daily`.
top-empty = Nessuno ha ancora fatto punti.
top-own = La tua posizione: { $place }, con { $points }
top-unranked = Qui non hai ancora punti.
top-reset-ask = Così azzeri per sempre le classifiche del server. Le statistiche personali restano. Per continuare, premi il pulsante o usa `{ $p }hangman top reset confirm`.
top-reset-done = Classifiche azzerate.
top-remove-ask = Così togli per sempre { $who } dalle classifiche del server. Le sue statistiche restano. Per continuare, premi il pulsante o ripeti il comando con `confirm`.
top-remove-done = Fatto: { $who } non è più in classifica.
announcement = 📅 **La parola di oggi è pronta!**
announcement-streak =
    { $n ->
        [one] 🔥 Serie del server: { $n } giorno
       *[other] 🔥 Serie del server: { $n } giorni di fila
    }
announcement-nobody = Qui nessuno ha giocato quella di ieri.
announcement-yesterday = Quella di ieri qui è stata risolta da { $solved } su { $played }.
new-champions =
    { $n ->
        [one] 🏆 Il titolo passa di mano! **{ $names }** ha vinto la settimana scorsa e ora ha il ruolo { $role }.
       *[other] 🏆 Abbiamo nuovi campioni! **{ $names }** hanno vinto la settimana scorsa e ora condividono il ruolo { $role }.
    }
no-champion = 🏆 Non ho potuto riassegnare il ruolo di campione { $role }. { $why } Poi imposta di nuovo `champion` e lo riassegno subito.
announcement-refused = ⚠️ Discord ha rifiutato il mio messaggio quotidiano qui. Controlla i miei permessi in questo canale e AutoMod. Riproverò ogni giorno.
bans-title = **Ban dalle partite di questo server**
bans-none = Qui non ci sono ban.
ban-ends = Il ban scade { $when }.
ban-has-no-end = Il ban vale finché non viene revocato.
banned = { $who } ha ricevuto un ban dalle partite di questo server. { $end }
unbanned = { $who } può giocare di nuovo.
forget-ask = Così cancelli per sempre statistiche, punti, serie e partite private, in tutti i server. I totali dei canali restano. Per continuare, premi il pulsante o usa `{ $p }hangman forget confirm`.
forget-done = { $who }: ho cancellato tutti i tuoi dati.
share-won = { $who } ha risolto la parola del giorno { $date } ({ $language }). Serie: { $streak }
share-lost = { $who } ha provato la parola del giorno { $date } ({ $language }).
standings = **Classifica dopo la parola { $word } di { $of }**
standings-so-far = **Classifica provvisoria**
standings-next = Chi conduce va avanti con il pulsante o con `{ $p }hangman next`.
standings-next-at = La prossima parola arriva { $when }.
joined-team = { $who }: ora in squadra { $team }.
podium = 🏆 **Il torneo è finito!**
match-nobody-guessed = È finito in anticipo perché nessuno giocava.
match-nobody-moved-on = È finito in anticipo perché nessuno è andato avanti per un giorno.
match-no-words-left = È finito in anticipo perché non c'erano più parole.
match-turned-off = È finito in anticipo perché qui l'impiccato è stato disattivato.
duel-with = ⚔️ { $who } sfida { $opponent } a duello!
duel-open = ⚔️ { $who } sfida tutti a duello!
duel-how = Stessa parola per tutti, in privato. Vince chi sbaglia meno e, a parità, chi fa prima. Finisce { $when }.
duel-is-over = Questo duello è finito.
duel-won = ⚔️ { $who } ha vinto il duello!
duel-no-winner = ⚔️ Nessuno ha risolto la parola del duello.
duel-lapsed = ⚔️ Nessuno ha raccolto la sfida di { $who }, quindi non conta.
duel-word = La parola era **{ $word }**.
duel-solved = ✅ Indovinata! La parola era **{ $word }**. Il risultato arriverà nel canale.
duel-left = ha abbandonato
duel-lost = vite finite
misses =
    { $n ->
        [one] { $n } errore
       *[other] { $n } errori
    }
words =
    { $n ->
        [one] { $n } parola
       *[other] { $n } parole
    }
challenge-open = 🎯 { $who } sfida tutti: { $words }!
challenge-with = 🎯 { $who } sfida { $opponent }: { $words }!
challenge-unnamed = 🎯 Una sfida: { $words }!
challenge-for-two = 🎯 Una sfida a due: { $words }!
challenge-how = Stesse parole per tutti, in privato, ognuno al suo ritmo. Finisce { $when }.
challenge-count = Partecipanti: { $players } · hanno finito: { $finished }
challenge-host-sees = Chi ha lanciato la sfida e i mod vedono i tuoi risultati.
challenge-private = Nessun altro li vede.
challenge-is-over = Questa sfida è finita.
challenge-solved = ✅ Indovinata! La parola era **{ $word }**.
challenge-result = 🏁 **La sfida è finita!**
challenge-words = Le parole: { $words }
score = { $solved } su { $of }
not-ranked = fuori classifica
own-score = **Il tuo punteggio: { $solved } su { $of }**
own-not-ranked = Potevi leggere queste parole, quindi sei fuori classifica.
own-missed = Le parole che non hai indovinato:
report = **Resoconto**
report-erased = Partecipazioni cancellate su richiesta di chi ha giocato: { $n }
report-unranks = Ora hai visto le parole, quindi se giochi sarai fuori classifica.
report-hides = Le parole che non hai ancora finito non compaiono.
report-most-missed = **Le più sbagliate**
report-word = **{ $word }**: sbagliata da { $missed } su { $of }
report-players = **Partecipanti.** Nel file, 1 significa risolta e 0 sbagliata.
report-columns =
    nome
    menzione
    posizione
    risolte
    finite
    errori
    secondi

## Settings

config-title = **Impostazioni attive qui**
config-from-default = (predefinito)
config-from-server = (server)
config-from-parent = (canale principale)
config-from-channel = (questo canale)
config-how = Cambiane una con `{ $p }hangman config CHIAVE VALORE`. Aggiungi `here` per cambiarla solo in questo canale. Il valore `reset` la ripristina.
group-rules = Regole
group-words = Parole
group-people = Permessi
group-advanced = Avanzate
group-matches = Tornei
group-schedule = Parola del giorno e autoplay
own-style = Ora i tuoi tabelloni privati hanno lo stile `{ $style }`, in tutti i server. Con `plain`, anche `/hangman status` è privato.
own-style-none = I tuoi tabelloni privati seguono lo stile di ogni canale.
own-style-how = Usa `{ $p }hangman me style` con `plain` per gli screen reader, `art` o `reset`.
config-allowed = Valori ammessi: { $allowed }.
config-set-server = Ora `{ $key }` è { $value } per il server.
config-set-channel = Ora `{ $key }` è { $value } in questo canale.
config-reset-server = Ho ripristinato `{ $key }` per il server.
config-reset-channel = Ho ripristinato `{ $key }` in questo canale.
config-overridden = Questo canale mantiene il suo valore finché non usi `{ $p }hangman config { $key } reset here`.
ping-is-silent = Non posso ancora avvisare quel ruolo. Consenti a chiunque di menzionarlo nelle impostazioni del server, oppure dammi il permesso «Menzionare tutti».
announce-is-off = In quel canale le partite sono disattivate: pubblicherò solo quando le attivi.
allowed-number = da { $min } a { $max }
allowed-or = da { $min } a { $max }, oppure `{ $word }`
allowed-timeout = da 1 minuto a 7 giorni, come `30m`, `2h` o `1 day`
allowed-prefix = da 1 a { $max } lettere, cifre o simboli come `!`, `?` o `$`
allowed-role = la menzione o l'ID di un ruolo, oppure `none`
allowed-category = `any` o un nome da `{ $p }hangman categories`
allowed-language = il codice di una lingua, come `sv`. Ho messaggi e parole in { $languages }; per le altre uso l'inglese
allowed-time = un orario come `09:00`, oppure `off`
allowed-zone = un fuso orario come `Europe/Rome`, `America/New_York` o `UTC`
name-lives = Vite
name-clues = Indizi
name-timeout = Tempo di inattività
name-language = Lingua
name-category = Categoria
name-difficulty = Difficoltà
name-autoplay = Autoplay
name-announce = Messaggio quotidiano
name-ping = Ruolo da avvisare
name-timezone = Fuso orario
name-champion = Ruolo di campione
name-clock = Tempo per parola
name-teams = Squadre
name-enabled = Partite
name-starters = Avviare partite
name-setters = Scegliere parole segrete
name-role = Ruolo dei mod
name-misses = Errori a testa
name-pause = Pausa dopo un errore
name-accents = Accenti
name-prefix = Prefisso
name-bare = Tentativi in chat
name-board = Nuovi tabelloni
name-style = Stile del tabellone
setting-lives = Dopo quanti errori finisce una partita.
setting-timeout = Quanto a lungo una partita aspetta un tentativo prima di chiudersi.
setting-prefix = Come iniziano i comandi scritti.
setting-bare = Chi può tentare scrivendo solo una lettera.
setting-accents = Se tentando la e si scopre anche la é.
setting-board = Se ogni tentativo scritto riceve un nuovo tabellone o si aggiorna sempre lo stesso.
setting-pause = Quanti secondi aspettano tutti dopo un errore.
setting-starters = Chi può avviare una partita.
setting-role = Un ruolo in più i cui membri per me contano come mod.
setting-enabled = Se conduco partite. La parola del giorno e l'allenamento funzionano comunque.
setting-style = Se i tabelloni sono disegnati o descritti a parole per gli screen reader.
value-any = Qualsiasi
value-none = Nessun ruolo
value-on = Sì
value-off = No
value-auto = Automatico
value-hint = Costano una vita
value-shown = Visibili dall'inizio
value-everyone = Tutti
value-moderators = Solo i mod
value-players = Chi è già in gioco
value-loose = Ignora gli accenti
value-strict = Gli accenti contano
value-post = Pubblicane uno nuovo
value-edit = Aggiorna lo stesso
value-art = Disegnato
value-plain = A parole
span-seconds =
    { $n ->
        [one] { $n } secondo
       *[other] { $n } secondi
    }
span-minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minuti
    }
span-hours =
    { $n ->
        [one] { $n } ora
       *[other] { $n } ore
    }
span-days =
    { $n ->
        [one] { $n } giorno
       *[other] { $n } giorni
    }
setting-language = La lingua dei miei messaggi e delle parole.
setting-category = La categoria o la lista da cui vengono le parole quando nessuno ne sceglie una.
setting-difficulty = Quanto sono difficili le parole incluse quando nessuno sceglie una difficoltà.
setting-setters = Chi può scegliere una parola segreta da far indovinare agli altri.
setting-clues = Se l'indizio di una parola inclusa costa una vita o è visibile dall'inizio.
setting-misses = Quante vite può consumare ogni giocatore. In automatico si gioca a turno quando qualcuno ne ha consumate metà, e in un torneo la metà è il limite.
setting-clock = Quanto tempo c'è per ogni parola di un torneo.
setting-teams = Quante squadre giocano in un torneo.
setting-autoplay = Quanto tempo dopo una partita parte da sola la successiva.
setting-timezone = Il fuso orario della parola del giorno e delle classifiche.
setting-announce = Quando pubblico nel canale la parola del giorno, con i risultati di ieri.
setting-ping = Un ruolo che viene avvisato dal messaggio quotidiano. Non ne avviso mai altri.
setting-champion = Un ruolo che do a chi ha vinto la settimana scorsa.

## The settings panel

panel-title = ### ⚙️ Impostazioni dell'impiccato
panel-shortcuts =
    {"**"}Canale dell'impiccato** riunisce tutte le partite in questo canale e le manda avanti per te.
    {"**"}Serata giochi** prepara un giro di più parole.
    {"**"}Classe** assegna una delle tue liste come compito.
panel-groups = Per cambiare un'impostazione, scegli il suo gruppo qui sotto.
panel-for-server = Per **tutto il server**
panel-for-channel = Solo per { $channel }
panel-now = Adesso: { $value } { $source }
panel-saved = ✅ Salvato.
panel-overridden = Questo canale ha un suo valore, che qui resta valido.
menu-setting = Scegli l'impostazione da cambiare
menu-value = Scegli un valore
menu-role = Scegli un ruolo
menu-channel = Oppure cambiala per un altro canale
menu-other-words = Altre liste e categorie
hangman-channel = ✅ **Ora questo è il canale dell'impiccato, e c'è già una partita in corso!**
hangman-channel-confined = • Nel resto del server le partite sono disattivate.
hangman-channel-on = • Qui le partite restano attive.
hangman-channel-autoplay = • Pausa tra le partite: { $after }. La successiva parte da sola.
hangman-channel-announce = • Pubblicherò qui la parola del giorno alle { $time }.
hangman-channel-closed = • Ora le partite sono disattivate anche in { $channels }.
hangman-channel-unchanged = Le impostazioni andavano già bene, quindi non ho cambiato nulla.
hangman-channel-zone = Il mio orologio segue l'ora UTC finché non imposti il tuo fuso orario.
shortcut-undone = Annullato. Le impostazioni sono tornate come prima, tranne quelle che qualcuno ha cambiato nel frattempo.
plan-match = Tutti giocano sullo stesso tabellone, con la classifica dopo ogni parola e il podio alla fine.
plan-challenge = Tutti ricevono le stesse parole in privato, e ognuno gioca al suo ritmo.
plan-class = Ogni studente gioca le stesse parole in privato. Il canale non vede nomi né punteggi, e tu ricevi un resoconto.
plan-needs-list = Una classe gioca con una delle tue liste di parole, e questo server non ne ha ancora. Carica un file con `/hangman words import` o incolla le parole con `/hangman words add`. Poi torna qui.
plan-started = ✅ Si comincia! Dai un'occhiata al canale.
choice-words = Parole: { $name }
choice-together = Insieme, sullo stesso tabellone (torneo)
choice-alone = Ognuno per sé, in privato (sfida)
choice-clock = Tempo per parola: { $time }
choice-no-clock = Senza limite di tempo
choice-deadline = Tempo per finire: { $time }
choice-no-teams = Senza squadre
choice-teams = Squadre: { $n }

## Word lists

categories = **Categorie:** { $names }
categories-lists = **Liste del server:** { $names }
categories-how = Se vuoi, scegli categoria, difficoltà ({ $difficulties }) e lingua ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } voce
       *[other] { $n } voci
    }
lists-title = **Liste del server**
lists-none = Questo server non ha ancora liste.
lists-open = aperta a tutti
lists-closed = solo per i mod
lists-how = Usa `{ $p }hangman words import NOME` con un file allegato e, se vuoi, un codice lingua; oppure `add`, `check`, `undo`, `show`, `export`, `delete`, `open` o `close` con un NOME; `remove NOME PAROLA`; `block PAROLA` o `unblock PAROLA`.
list-saved = Ho preso { $added }. Ora `{ $name }` ha { $size }. Giocaci con `{ $p }hangman start { $name }`.
list-replaced = Ho sostituito { $size }.
list-known = Già nella lista: { $n }.
list-hides-category = C'è una categoria con lo stesso nome. Chi può giocare con questa lista ora trova la categoria con `{ $p }hangman start { $option }`.
unknown-alphabet = Non conosco le lettere proprie di questa lingua, quindi la tastiera ha solo quelle comuni della sua scrittura. Le altre si possono digitare.
list-skipped = Ho saltato:
list-read-as = Inizia così, ogni **parola** con il suo indizio ({ $language }):
list-nothing-new = L'ultima importazione non ha aggiunto nulla.
list-undone = Annullato. `{ $name }` è tornata com'era, con { $size }.
list-removed = Rimossa. Ora `{ $name }` ha { $size }.
list-exported = Ecco `{ $name }`.
list-exported-part = `{ $name }`, file { $part } di { $of }. Per ripristinarla, usa `import` con il primo file e `add` con gli altri.
list-deleted = Ho eliminato `{ $name }`.
list-opened = Ora tutti possono giocare con `{ $name }`.
list-closed = Ora solo i mod possono avviare partite con `{ $name }`.
word-blocked = Ora quella parola è esclusa dalle partite del server.
word-unblocked = Quella parola è di nuovo ammessa.
word-not-blocked = Quella parola non è bloccata.
skip-line = riga { $line }: { $why }
skip-heading = un titolo, un commento o una nota
skip-no-word = manca la parola
skip-lost-word = il foglio di calcolo ha trasformato la parola in una data, un valore logico o un errore. Formatta la cella come testo e riscrivila
skip-lost-clue = solo l'indizio, che il foglio di calcolo ha trasformato in una data, un valore logico o un errore. Formatta la cella come testo e riscrivilo
skip-duplicate = stessa parola della riga { $first }
unfit-short = servono almeno { $n } lettere
unfit-long = supera il limite di { $n } caratteri
unfit-clue = l'indizio supera il limite di { $n } caratteri

## Files that cannot be read

file-refused = Non ho preso nulla: { $why }
file-too-big = il file supera { $n } MiB. Dividilo.
file-too-many = il file ha più di { $n } voci. Dividilo.
file-not-text = non è un file di testo né un foglio di calcolo che so leggere. Salvalo come .xlsx, .ods, CSV o .txt.
file-encoding = non riconosco la codifica del file. Salvalo in UTF-8.
file-quote = le virgolette alla riga { $line } non vengono mai chiuse. Chiudile o toglile.
file-sheet-too-big = il foglio di calcolo ha più di { $cells } celle o troppo testo. Copia solo le parole in uno nuovo.
file-too-costly = leggere il file richiede più di { $n } MiB di memoria o { $seconds } secondi. Copia solo le parole in uno nuovo.
file-broken-json = il JSON ha un errore alla riga { $line }. Correggilo.
file-all-skipped = salterei tutte le righe, ad esempio { $example }.
file-empty = non ho trovato parole di almeno due lettere. Mettine una per riga.

## The preview of a file that is not clear

needs-preview = Non so bene come leggerlo, quindi non ho ancora salvato nulla. Dai un'occhiata in privato entro un'ora.
preview = **Va bene così per** `{ $name }`**?**
preview-count = In questo modo ha { $size }. Righe saltate: { $skipped }. Inizia così:
preview-fault = Così non si può importare: { $why }
preview-cancelled = Annullato. Non ho salvato nulla.
preview-is-over = Quel file non è più in attesa. Invialo di nuovo se ti serve ancora.
too-many-previews = Non ho salvato nulla: ci sono già { $max } file da controllare. Prima importane o annullane uno.
doubt-sheets = Contiene più fogli o liste.
doubt-separator = Alla riga { $line }, un segno potrebbe introdurre l'indizio o far parte della frase.
doubt-first-row = La riga { $line } potrebbe essere un'intestazione o un titolo, e non una parola.
doubt-columns = Alla riga { $line } non capisco quale sia la parola e quale l'indizio.
doubt-lone-row = La riga { $line } potrebbe essere una parola, il seguito dell'indizio precedente o una nota.
doubt-signs = Molte parole hanno barre, parentesi, numeri o markup, come alla riga { $line }.
doubt-letter = La riga { $line } ha una lettera che non esiste nella lingua della lista. Se si legge male, salva il file in UTF-8 e riprova.
menu-sheets = I fogli
menu-separator = Cosa separa le colonne
menu-first-row = La prima riga
menu-word = La colonna delle parole
menu-clue = La colonna degli indizi
choice-sheet = Foglio: { $name }
choice-separator = Separatore: { $sign }
choice-tab = Separatore: una tabulazione
choice-space = Separatore: uno spazio
choice-spaces = Separatore: più spazi
choice-no-separator = Nessun separatore: ogni riga è una frase
choice-first-row = Inizia dalla riga { $line }: { $text }
choice-word = Parole nella colonna { $n }: { $text }
choice-all-words = Ogni cella è una parola
choice-no-clue = Nessun indizio
choice-clue = Indizi nella colonna { $n }: { $text }
choice-clue-runs-on = Indizi nella colonna { $n }, su più righe
choice-clue-only = Indizi nella colonna { $n }; salta le righe senza indizio

## Refusals

did-you-mean = Intendevi `{ $name }`?
unknown-command = Non conosco questo comando. Vedi `{ $p }hangman help`.
unknown-setting = Non conosco questa impostazione. Vedi `{ $p }hangman config`.
channel-setting = Per riunire tutte le partite in { $channel }, vai lì, apri le impostazioni e premi **Canale dell'impiccato**.
channel-setting-here = Per riunire tutte le partite in questo canale, apri le impostazioni e premi **Canale dell'impiccato**.
usage-stats = Usa `{ $p }hangman stats`, anche con `me`, `server` o una menzione.
usage-top = Usa `{ $p }hangman top` con `week`, `month`, `all`, `last week`, `last month` o `daily`; oppure `top remove` con una menzione o un ID.
usage-ban = Usa `{ $p }hangman ban` o `unban` con una menzione o un ID. Un ban può avere una durata come `30m`, `2h` o `7 days`, fino a { $days } giorni.
extra-words = Non ho fatto nulla: `{ $p }hangman { $name }` non accetta altre parole e non si può annullare. Se intendi proprio tutto, usalo da solo.
too-long = Non ho fatto nulla: supera i { $n } caratteri. Accorcialo, per favore.
long-guess = Nessuna risposta è così lunga, quindi non perdi una vita. Prova una lettera o la risposta intera.
usage-language = Usa `{ $p }hangman { $name }`, anche con una lingua: { $languages }.
no-game = Nessuna partita in corso. Avviane una con `{ $p }hangman start`.
game-over = Quella partita è finita.
private-game-over = La tua partita privata è finita, quindi questo tentativo non è stato giocato. Il prossimo andrà alla partita del canale.
outdated-control = Questo messaggio non è più valido. `{ $p }hangman status` mostra di nuovo il tabellone.
already-running = C'è già una partita in corso. Vedi `{ $p }hangman status`.
already-shared = Hai già condiviso questo risultato.
setter = Hai scelto tu la parola, quindi non puoi indovinarla.
paused =
    { $n ->
        [one] Dopo un errore c'è una pausa. Riprova tra { $n } secondo; nessuna penalità.
       *[other] Dopo un errore c'è una pausa. Riprova tra { $n } secondi; nessuna penalità.
    }
others-turn =
    { $n ->
        [one] Hai consumato molte vite, quindi lascia provare gli altri. Puoi continuare tra { $n } secondo.
       *[other] Hai consumato molte vite, quindi lascia provare gli altri. Puoi continuare tra { $n } secondi.
    }
last-life = Hai consumato tutte le altre vite, quindi l'ultima è per gli altri. Potrai continuare dopo un minuto senza loro tentativi.
not-a-letter = Non è una lettera. Provane una, come in `{ $p }guess e`, o tenta tutta la parola.
jamo = Prova una sillaba intera, come **한**, non una sua parte. Nessuna penalità.
other-script = **{ $letter }** non è dell'alfabeto di questa parola. Nessuna penalità.
repeated-letter = La **{ $letter }** è già stata provata. Nessuna penalità.
repeated-word = Quella parola è già stata provata. Nessuna penalità.
ruled-out = Il tabellone lo esclude già. Nessuna penalità.
only-the-answer = Hai finito gli errori a tua disposizione. Puoi ancora tentare tutta la soluzione, una volta sola.
out-of-guesses = Non hai più tentativi in questa partita.
wrong-length =
    { $n ->
        [one] Prova una lettera o tutta la soluzione, di { $n } lettera. Nessuna penalità.
       *[other] Prova una lettera o tutta la soluzione, di { $n } lettere. Nessuna penalità.
    }
hint-last-life = Un aiuto non può costare l'ultima vita.
hint-last-letter = Un aiuto non può svelare l'ultima lettera.
hints-used = Gli aiuti di questa partita sono finiti.
secret-while-running = C'è già una partita in corso. Per sostituirla con la tua parola, usa `{ $p }hangman custom` o `{ $p }hangman start ||parola||`.
unfit = Non posso usarla: { $why }.
blocked = Quella parola è bloccata in questo server.
daily-blocked = La parola di oggi è bloccata in questo server. Puoi giocarla con me nei messaggi diretti.
daily-played = Hai già giocato la parola di oggi prima che i tuoi dati fossero cancellati. Domani ce n'è una nuova.
not-options = Non conosco questa categoria o opzione. Vedi `{ $p }hangman categories`.
only-moderators-set = Qui solo i mod possono scegliere una parola loro. Un mod può permetterlo a tutti con `{ $p }hangman config setters everyone here`.
mark-your-secret = Per scegliere una parola segreta, metti `||` prima e dopo.
no-category = Quella categoria non ha parole in questa lingua ({ $language }). Ci sono: { $names }.
disabled = Qui l'impiccato è disattivato. Un mod può usare `{ $p }hangman config enabled on here`.
disabled-but-there = In questo canale le partite sono disattivate. Vieni a giocare in { $channels }!
needs-server = Funziona solo in un server.
needs-moderator = Possono farlo solo i mod.
needs-server-moderator = Vale per tutto il server, quindi serve «Gestire i messaggi» in tutto il server, o il `role` del server.
needs-moderator-to-start = Qui solo i mod possono avviare partite.
needs-manage-server = Serve il permesso «Gestire il server».
needs-manage-server-or-here = Per cambiarla in tutto il server serve il permesso «Gestire il server». Per questo canale, usa `{ $p }hangman config { $key } VALORE here`.
not-your-game = Solo un mod o chi ha avviato la partita può interromperla.
still-wanted = Qualcun altro sta ancora giocando questa parola. Potrai saltarla dopo cinque minuti senza tentativi degli altri.
match-running = C'è un torneo in corso. Chi conduce va avanti con `{ $p }hangman next` o lo chiude con `{ $p }hangman stop`.
between-words = Questa parola è conclusa. Chi conduce va avanti con `{ $p }hangman next`.
no-match = Nessun torneo in corso. Un mod può avviarne uno con `{ $p }hangman match`.
just-moved-on = Il torneo è appena andato avanti, quindi ho tenuto questa parola. Per saltarla, riprova tra un attimo.
match-length = Un torneo ha da 1 a { $max } parole.
no-teams = Nessun torneo a squadre in corso. Un mod può usare `{ $p }hangman config teams 2` prima del prossimo.
no-such-team = Usa `{ $p }hangman team` con una tra { $names }.
teams-are-fixed = Puoi cambiare squadra solo tra una parola e l'altra.
challenge-needs-company = Serve compagnia. Prova in un server o in un gruppo, oppure usa `{ $p }hangman practice`.
challenge-one-opponent = Indica un altro membro, digitando @ e scegliendolo, o nessuno per sfidare tutti. La rivincita è solo per i due sfidanti.
challenge-not-invited = Questa partita è tra altre due persone. Avviane una tu con `{ $p }hangman duel` o `{ $p }hangman challenge`.
challenge-closed = Le iscrizioni a questa partita sono chiuse.
challenge-not-yours = Può farlo solo un mod o chi ha avviato questa partita.
challenge-range = Una sfida ha da 1 a { $words } parole e dura da un minuto a { $days } giorni, come `30m`, `2h` o `7d`.
challenge-too-many = Qui hai già { $n } tra sfide e duelli in corso. Aspetta che ne finisca uno, o chiudilo dal suo messaggio.
challenge-played = Avevi già visto queste parole prima che i tuoi dati fossero cancellati, quindi non puoi riprovare.
report-empty = Nessuno ha ancora finito una parola.
already-rematched = Questa partita ha già la sua rivincita. Cerca il messaggio più sotto.
bad-value = Non va bene per `{ $key }`. Valori ammessi: { $allowed }.
not-a-place = Mi serve un luogo, per seguire la sua ora legale. Intendevi { $names }?
no-such-channel = Non è un canale di questo server in cui posso giocare.
role-is-everyone = Quel ruolo ce l'hanno tutti, e non possono essere tutti mod. Scegline un altro.
cannot-ping = Non posso avvisare tutti, né un ruolo che tu non potresti menzionare. Scegli un altro ruolo.
nothing-to-undo = Qui non si può più annullare. Puoi comunque cambiare le impostazioni una per una.
only-for-the-server = `{ $key }` si può impostare solo per tutto il server.
needs-manage-roles = Ti serve il permesso «Gestire i ruoli».
role-bot-cannot-manage = Dammi il permesso «Gestire i ruoli» e un ruolo più alto di quello.
role-unknown = Quel ruolo non esiste in questo server. Scegline un altro.
role-managed = Quel ruolo non si può assegnare. Creane uno nuovo.
role-moderates = Quel ruolo può moderare, su Discord o nelle mie partite. Togligli questo potere o scegline un altro.
role-hidden-channels = Alcuni canali mi sono nascosti, quindi non so se lì quel ruolo ha dei poteri. Se non ne ha, aggiungi `confirm` dopo il ruolo.
role-not-below-setter = Quel ruolo deve stare sotto il ruolo più alto di chi lo imposta.
role-not-below-bot = Sposta il mio ruolo sopra quello nelle impostazioni del server.
role-two-factor = Il server richiede l'autenticazione a due fattori, quindi chi possiede il bot deve attivarla.
you-are-banned = Hai un ban dalle partite di questo server. { $end }
not-banned = Questa persona non ha un ban.
list-bad-name = Dai alla lista un nome di una sola parola: fino a { $max } lettere, cifre, `-` o `_`, e non un'opzione come `easy` o `en`. Dopo può esserci solo un codice lingua come `sv`.
list-missing = Il server non ha liste con quel nome. Vedi `{ $p }hangman words`.
list-is-closed = Solo i mod possono giocare con `{ $name }`, finché uno di loro non usa `{ $p }hangman words open { $name }`.
list-empty = `{ $name }` non ha parole da giocare: è vuota o sono tutte bloccate. Un mod può aggiungerne con `{ $p }hangman words add`.
list-no-such-word = Quella parola non è nella lista.
list-no-file = Allega un file al comando: .txt, .csv, .xlsx, .ods o .json.
list-nothing-to-undo = Non c'è nulla da controllare o annullare. Si può fare per un giorno dopo aver importato, ampliato o eliminato una lista.
list-changed-since = Nel frattempo la lista è cambiata. `{ $p }hangman words undo { $name }` annulla le modifiche una alla volta.
list-several-files = Non ho preso nulla. Invia una cosa alla volta: un file oppure parole digitate.
list-download = Non ho potuto scaricare il file da Discord. Riprova.
too-many-lists = Un server può avere { $max } liste. Prima eliminane una.
list-too-big = Non ho preso nulla: una lista può contenere { $n } MiB di testo. Creane un'altra.
too-many-entries = Non ho preso nulla: le liste di un server possono contenere { $max } voci in tutto.
too-many-changes = Non ho cambiato nulla: non ho più spazio per rendere annullabili le modifiche di oggi. Riprova domani.
too-many-blocked = Un server può bloccare { $max } parole. Prima sbloccane una.
busy = Mi sto ancora mettendo in pari. Riprova tra un attimo.
missed-command = Non c'ero quando l'hai inviato, quindi l'ho solo eliminato. Invialo di nuovo, per favore.
cannot-post = ⚠️ Qui non posso scrivere di mia iniziativa, quindi non vedrai risultati e nuove partite. Un mod può darmi il permesso **{ $permission }** in questo canale.
forced-private = ⚠️ Qui Discord mostra le mie risposte solo a te, quindi nessun altro può vederle o partecipare. Prova in un gruppo, o chiedi a un mod il permesso **Usare app esterne**.
match-cannot-post = Con il timer devo pubblicare io ogni parola. Dammi il permesso **{ $permission }** in questo canale e ricomincia.
permission-view = Visualizzare il canale
permission-send = Inviare i messaggi
permission-threads = Inviare messaggi nei thread
not-saved = Non ho potuto salvare, quindi non vale. Riprova tra un attimo.
fault = Ho avuto un problema e non è cambiato nulla. Riprova.

## Help

help = **L'impiccato: trova la parola!**
    `{ $p }hangman start` avvia una partita
    `{ $p }guess e` prova una lettera
    `{ $p }guess mela` prova la parola
    `{ $p }hangman hint` aiuta (1 vita)
    `{ $p }hangman status` mostra il tabellone
    `{ $p }hangman stop` chiude la partita
help-rules = **Regole**
    Trova la parola prima di finire le vite. Una lettera o parola sbagliata ne costa una; le ripetizioni sono gratis.
    Ogni lettera che scopri vale 1 punto, completare la parola 3. Le parole medie valgono il doppio, le difficili il triplo.
help-chat = Una volta in gioco, basta la lettera. Gli altri messaggi non costano nulla.
help-games = **Altri giochi**
    `{ $p }hangman start animals hard` sceglie il tipo di parola
    `{ $p }hangman categories` elenca i tipi
    `{ $p }hangman skip` dà un'altra parola
    `{ $p }hangman daily` è la parola del giorno, in privato
    `{ $p }hangman practice` è una parola dopo l'altra, in privato
    `{ $p }hangman evil` è una partita in cui baro
help-duel = `{ $p }hangman duel` sfida a duello qualcuno, o tutti, su una sola parola
    `{ $p }hangman challenge 10 2d` lancia una sfida: le stesse 10 parole per tutti, e 2 giorni per giocarle; aggiungi `private` per i compiti
help-custom = `{ $p }hangman custom` imposta una tua parola segreta
help-scores = **Punteggi**
    `{ $p }hangman stats` mostra i totali di questo canale
    `{ $p }hangman stats me` mostra le tue statistiche
help-top = `{ $p }hangman top` mostra la classifica
    `{ $p }hangman top daily` mostra chi ha risolto la parola di oggi
help-own = **Solo per te**
    `{ $p }hangman me style plain` per gli screen reader
    `{ $p }hangman forget` cancella i tuoi dati
help-moderators = **Per i mod**
    `{ $p }hangman match` avvia un torneo
    `{ $p }hangman words` gestisce le tue liste di parole
    `{ $p }hangman config` apre le impostazioni
    `{ $p }hangman ban` esclude un membro dalle partite
help-match = **Tornei**
    Un mod guida il canale per più parole, con classifica e podio.
    `{ $p }hangman match` gioca 5 parole; puoi aggiungere una categoria o un numero
    `{ $p }hangman match LISTA` gioca in ordine una lista del server, e chi conduce non partecipa; puoi aggiungere `shuffle` o un numero
    `{ $p }hangman next` va avanti, `stop` chiude il torneo
    `{ $p }hangman config clock 1m` dà un tempo a ogni parola e `config teams 2` crea le squadre, che si cambiano con `team`
    In un torneo contano le lettere singole di tutti, e ognuno può consumare solo metà delle vite.
help-config = **Impostazioni**
    Il pulsante apre un pannello privato con tutte le impostazioni e le scorciatoie per un canale dell'impiccato, una serata giochi e una classe.
    `{ $p }hangman config lives 8` ne cambia una con un comando. Aggiungi `here` per cambiarla solo in questo canale, o usa `reset` come valore.
help-words = **Le tue parole**
    `{ $p }hangman words import NOME`, con un file allegato, crea una lista: una parola per riga e, se vuoi, un indizio dopo la virgola. Vanno bene anche fogli di calcolo, JSON ed esportazioni di Anki. Aggiungi un codice come `sv` per la lingua
    `{ $p }hangman start NOME` la usa per giocare, `words open NOME` la apre a tutti
    Anche `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` e `delete` vogliono il NOME
    `{ $p }hangman words block PAROLA` esclude una parola da tutte le partite
    `{ $p }hangman custom` imposta una parola segreta
welcome = 👋 Grazie dell'invito!
introduction = **L'impiccato: trova la parola!**
    Premi **Gioca** per avviare una partita.

## The terminal

terminal-you = Tu
terminal-started = Nuova partita! Scrivi una lettera, la soluzione o !help.
terminal-prompt = Il tuo tentativo:
terminal-ask-again = Scrivi una lettera, la soluzione o !help.
terminal-another = Un'altra parola? (s/n)
terminal-yes = s
terminal-no = n
terminal-discord-only = Funziona solo su Discord.
terminal-help =
    Scrivi una lettera o la soluzione.
    !guess PAROLA rischia una vita su tutta la parola.
    !hint costa una vita.
    Inoltre: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = it
slash-hangman = Gioca all'impiccato
slash-guess = Prova una lettera o tutta la parola
slash-start = Avvia una partita con una parola a caso
slash-custom = Scegli una parola segreta per gli altri
slash-hint = Spendi una vita per l'indizio o una lettera
slash-status = Mostra il tabellone
slash-stop = Interrompi la partita e svela la parola
slash-skip = Salta questa parola e passa a un'altra
slash-ban = Escludi dal gioco o elenca i ban (mod)
slash-unban = Riammetti un membro al gioco (mod)
slash-me = Il tuo stile di tabellone
slash-stats = Statistiche di canale, persona o server
slash-top = La classifica del server
slash-categories = Elenca le categorie
slash-daily = Gioca la parola di oggi in privato
slash-practice = Gioca una parola dopo l'altra in privato
slash-match = Avvia un torneo (mod)
slash-next = Passa alla prossima parola del torneo (mod)
slash-team = Entra in una squadra del torneo
slash-duel = Sfida qualcuno o tutti sulla stessa parola
slash-challenge = Una sfida: stesse parole per tutti, ognuno al suo ritmo
slash-evil = Avvia una partita in cui baro
slash-config = Apri le impostazioni o cambiane una
slash-forget = Cancella tutti i dati che il bot ha su di te
slash-help = Come si gioca
slash-words = Le liste di parole del server (mod)
slash-words-list = Elenca le liste del server
slash-words-import = Crea o sostituisci una lista da un file
slash-words-add = Incolla parole in una lista
slash-words-check = Controlla l'ultima importazione
slash-words-undo = Annulla l'ultima importazione, aggiunta o eliminazione
slash-words-remove = Togli una parola da una lista
slash-words-show = Guarda una lista in privato
slash-words-export = Scarica una lista
slash-words-delete = Elimina una lista
slash-words-open = Apri una lista a tutti
slash-words-close = Riserva una lista ai mod
slash-words-block = Escludi una parola dalle partite del server
slash-words-unblock = Riammetti una parola bloccata
option-guess = Una lettera o tutta la parola
option-category = Una categoria o una lista del server
option-difficulty = Quanto è difficile la parola
option-language = La lingua delle parole
option-count = Quante parole
option-shuffle = Gioca una lista in ordine casuale
option-private = Non mostrare nomi né punteggi nel canale
option-team = La squadra
option-opponent = Chi sfidare; lascia vuoto per tutti
option-player = Di chi mostrare le statistiche
option-scope = Le tue statistiche o quelle del server
option-period = Quale classifica mostrare
option-reset = Azzera le classifiche (Gestire il server)
option-remove = Togli qualcuno dalle classifiche (Gestire il server)
option-member = Il membro
option-duration = Per quanto, ad esempio 2h o 7 days
option-style = plain è adatto agli screen reader
option-key = L'impostazione
option-value = Il nuovo valore, o reset
option-here = Solo per questo canale
option-channel = Per un altro canale, come un forum
option-name = Il nome della lista
option-file = Testo, foglio di calcolo, JSON o export Anki
option-word = La parola
option-topic = Cosa spiegare
