### Model-written from the meaning of en.ftl.
### terminal-you is an object pronoun, so $who follows a preposition in what the terminal shows.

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
category-ideas = concetti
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
    ideas: idee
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
        [one] { $n } vita rimasta
       *[other] { $n } vite rimaste
    }
board-guessed = già provate: { $letters }
board-tried = Lettere già provate: { $letters }
board-wrong = Errori: { $guesses }
board-totals = Parole giocate: { $attempted }, vinte: { $won }, perse: { $lost }
board-footer-totals = giocate: { $attempted }, vinte: { $won }, perse: { $lost }
board-score = Trovate: { $solved } su { $of }
board-clue = Indizio: { $clue }
board-daily = Parola del giorno { $date }
board-progress = Parola { $word } di { $of }
board-setter = scelta da { $who }
board-no-points = niente punti
board-few-words = niente punti: categoria troppo piccola
board-list-readers = I mod possono leggere questa lista, quindi per loro niente punti.
board-next-game = Prossima partita { $when }
board-next-daily = Prossima parola del giorno { $when }
board-evil = 😈 diabolica
board-clock = ⏱️ Scade { $when }
board-credits = Punti: { $scores }.
credit = +{ $points } per { $who } ({ $letters })
credit-finish = +{ $points } per { $who } ({ $letters } e la soluzione)
letters =
    { $n ->
        [one] { $n } lettera
       *[other] { $n } lettere
    }
credits-doubled = Le parole medie valgono il doppio.
credits-tripled = Le parole difficili valgono il triplo.
board-type-or-solve = Qui niente tastiera: scrivi `{ $p }guess` e un carattere, o premi Risolvi.
board-use-solve = Qui niente tastiera: premi Risolvi per provare un carattere o tutta la parola.
board-won = 🎉 Vittoria per { $who }! La parola era **{ $word }**.
board-lost = 💀 Vite finite! La parola era **{ $word }**.
board-abandoned = La parola era **{ $word }**. Conta come persa.
board-void = La parola era **{ $word }**. Nessuno ha giocato, quindi non conta.
plain-word =
    { $n ->
        [one] La parola ha { $n } lettera nascosta: { $spelled }.
       *[other] La parola ha { $n } lettere nascoste: { $spelled }.
    }
plain-blank = vuoto
plain-space = spazio
and-more = …e ancora { $n }
earlier-guesses =
    { $n ->
        [one] …dopo { $n } altro tentativo:
       *[other] …dopo altri { $n } tentativi:
    }

## What happened

started = Nuova partita!
started-by = Nuova parola, scelta da { $who }!
match-started = 🏁 Inizia il torneo!
evil-started = 😈 Ti avverto: io baro! Cambio parola per schivare i tuoi tentativi, ma rispetto sempre le lettere sul tabellone.
match-word = Prossima parola!
how-to-join = Tocca una lettera o scrivi `{ $p }guess { $letter }`.
newcomer = { $who } Vuoi giocare? Scrivi `{ $p }guess { $letter }`. Poi ti basterà scrivere la lettera.
still-running = C'è già una partita in corso:
guessed = { $who } ha provato **{ $guess }**.
found =
    { $n ->
        [one] ✅ Colpo a segno per { $who }: la **{ $letter }** c'è una volta.
       *[other] ✅ Colpo a segno per { $who }: la **{ $letter }** c'è { $n } volte.
    }
missed = ❌ Niente da fare per { $who } con **{ $guess }**.
missed-word = ❌ Niente da fare per { $who }: la parola non è quella.
solved = ✅ Centro pieno per { $who }: la parola è proprio quella!
hint-clue = 💡 Un indizio per { $who }, in cambio di una vita.
hint-letter = 💡 Una lettera per { $who }, in cambio di una vita: **{ $letter }**.
stopped = Partita interrotta da { $who }.
skipped = Parola saltata da { $who }.
expired = ⌛ Nessuno gioca da un po', quindi chiudo la partita.
out-of-time = ⏱️ Tempo scaduto!
autoplay-asleep = 💤 L'autoplay va in pausa finché qualcuno non avvia una partita.
not-deleted = ⚠️ Non sono riuscito a eliminare il messaggio: qui mi manca il permesso «Gestire i messaggi». Puoi eliminarlo tu?
not-deleted-two-factor = ⚠️ Non sono riuscito a eliminare il messaggio, puoi farlo tu? Il server richiede l'autenticazione a due fattori e il mio proprietario non l'ha attivata.
not-deleted-yet = ⚠️ Per ora non sono riuscito a eliminare il messaggio. Se c'è ancora, eliminalo tu.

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
button-daily = Parola del giorno
button-practice = Allenati
button-show = Mostra la lista
button-export = Scarica il file
button-check = Controlla le parole
button-preview = Anteprima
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
button-time-zone = Scegli il fuso orario
button-start = Avvia
button-undo-channel = Annulla le modifiche
button-turn-on = Attiva il gioco qui
button-reset = Azzera la classifica
button-remove = Sì, togli
button-forget = Cancella i miei dati
button-no-powers = Lì non ha permessi
topic-rules = Regole
topic-games = Altre modalità
topic-scores = Punteggi
topic-moderators = Per i mod
topic-match = Tornei
topic-config = Impostazioni
topic-words = Liste di parole
menu-more = Altre lettere: { $letters }
menu-letters = Lettere: { $letters }
menu-language = 🌐 Lingua del server
private-prompt = Premi il pulsante: quello che si apre lo vedi solo tu.
form-custom = La tua parola segreta
form-phrase = Parola o frase
form-clue = Indizio (facoltativo)
form-solve = Risolvi
form-answer = Tutta la soluzione o una lettera
form-add = Aggiungi parole
form-words = Una per riga: parola; indizio
form-value = Nuovo valore
form-late = Scusa, ci ho messo troppo ad aprire il modulo. Riprova.

## Statistics

stats-rate = Percentuale di vittorie: { $rate }%
stats-streak = Serie: { $current } (record: { $best })
stats-daily = Serie giornaliera: { $current } (record: { $best })
stats-duels = Duelli vinti: { $won }, persi: { $lost }
stats-private = Parole indovinate in allenamenti e sfide: { $solved } su { $of }
record-player = **Statistiche** · { $who }
record-server = **Statistiche del server**
record =
    Partite: { $games }
    Vittorie: { $wins }
    Precisione: { $accuracy }%
    Parole indovinate: { $solved }
    Punti: { $points }
points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } punti
    }
top-week = **Classifica della settimana**
top-month = **Classifica del mese**
top-all = **Classifica generale**
top-last-week = **Classifica della settimana scorsa**
top-last-month = **Classifica del mese scorso**
top-daily = **Chi ha indovinato la parola del giorno**
top-daily-empty = Qui nessuno ha ancora indovinato la parola del giorno. Rompi il ghiaccio con `{ $p }hangman daily`!
top-empty = Nessuno ha ancora fatto punti.
top-own = La tua posizione: { $place }, con { $points }
top-unranked = Qui non hai ancora punti.
top-reset-ask = Vuoi azzerare per sempre le classifiche del server? Le statistiche personali restano. Premi il pulsante o scrivi `{ $p }hangman top reset confirm`.
top-reset-done = Fatto! Le classifiche ripartono da zero.
top-remove-ask = Vuoi togliere per sempre { $who } dalle classifiche del server? Le sue statistiche restano. Premi il pulsante o ripeti il comando con `confirm`.
top-remove-done = Fatto: { $who } non è più in classifica.
announcement = 📅 **È arrivata la parola del giorno!**
announcement-streak =
    { $n ->
        [one] 🔥 Serie del server: { $n } giorno
       *[other] 🔥 Serie del server: { $n } giorni di fila
    }
announcement-nobody = Ieri qui non ha giocato nessuno. Prova la parola di oggi!
announcement-yesterday = Giocatori che hanno indovinato la parola di ieri: { $solved } su { $played }
new-champions =
    { $n ->
        [one] 🏆 Titolo assegnato! **{ $names }** ha vinto la settimana scorsa e ora ha il ruolo { $role }.
       *[other] 🏆 Abbiamo nuovi campioni! **{ $names }** hanno vinto la settimana scorsa e ora condividono il ruolo { $role }.
    }
no-champion = 🏆 Non sono riuscito ad assegnare il ruolo di campione { $role }. { $why } Poi imposta di nuovo `champion` e ci riprovo subito.
announcement-refused = ⚠️ Discord ha bloccato il mio annuncio del giorno. Controlla i miei permessi in questo canale e le regole di AutoMod. Riproverò ogni giorno.
bans-title = **Membri bannati dall'impiccato**
bans-none = Qui nessuno è bannato.
ban-ends = Il ban scade { $when }.
ban-has-no-end = Il ban resta finché un mod non lo revoca.
banned = { $who } non può più giocare in questo server. { $end }
unbanned = { $who } può giocare di nuovo.
forget-ask = Vuoi cancellare per sempre statistiche, punti, serie e partite private, in tutti i server? I totali dei canali restano. Premi il pulsante o scrivi `{ $p }hangman forget confirm`.
forget-done = Fatto, { $who }: ho cancellato i tuoi dati.
share-won = { $who } ha indovinato la parola del giorno ({ $date }, { $language }). Serie: { $streak }
share-lost = { $who } ci ha provato con la parola del giorno ({ $date }, { $language }).
standings = **Classifica dopo la parola { $word } di { $of }**
standings-so-far = **Classifica provvisoria**
standings-next = Se conduci tu, premi il pulsante o scrivi `{ $p }hangman next` quando sono tutti pronti.
standings-next-at = La prossima parola arriva { $when }.
joined-team = { $who } entra nella squadra { $team }.
podium = 🏆 **Il torneo è finito!**
match-nobody-guessed = Si chiude in anticipo perché non giocava più nessuno.
match-nobody-moved-on = Si chiude in anticipo perché per un giorno intero nessuno ha avviato la parola successiva.
match-no-words-left = Si chiude in anticipo perché ho finito le parole.
match-turned-off = Si chiude in anticipo perché qui le partite sono state disattivate.
duel-with = ⚔️ { $who } sfida { $opponent } a duello!
duel-open = ⚔️ { $who } sfida tutti a duello!
duel-how = Stessa parola per tutti, in privato. Vince chi sbaglia meno e, a parità, chi fa prima. Finisce { $when }.
duel-is-over = Questo duello è finito.
duel-won = ⚔️ { $who } ha vinto il duello!
duel-no-winner = ⚔️ Nessuno ha indovinato la parola del duello.
duel-lapsed = ⚔️ Nessuno ha accettato il duello con { $who }, quindi non conta.
duel-word = La parola era **{ $word }**.
duel-solved = ✅ Indovinata! La parola era **{ $word }**. Annuncerò il risultato nel canale.
duel-left = non ha finito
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
own-not-ranked = Avevi accesso a queste parole, quindi sei fuori classifica.
own-missed = Le parole che ti sono sfuggite:
report = **Resoconto**
report-erased = Giocatori che hanno fatto cancellare i propri risultati: { $n }
report-unranks = Ora che hai visto le parole, se giochi sarai fuori classifica.
report-hides = Ho nascosto le parole che non hai ancora finito.
report-most-missed = **Le parole meno indovinate**
report-word = **{ $word }**: sfuggita a { $missed } su { $of }
report-players = **Partecipanti** (nel file, 1 = indovinata e 0 = sbagliata)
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
config-how = Per cambiarne una, scrivi `{ $p }hangman config CHIAVE VALORE`. Aggiungi `here` per cambiarla solo in questo canale, o usa `reset` come valore.
group-rules = Regole
group-words = Parole
group-people = Permessi
group-advanced = Avanzate
group-matches = Tornei
group-schedule = Annunci e autoplay
own-style = Ora i tuoi tabelloni privati hanno lo stile `{ $style }`, in tutti i server. Con `plain`, anche `/hangman status` è privato.
own-style-none = I tuoi tabelloni privati seguono lo stile di ogni canale.
own-style-how = Se usi uno screen reader, scrivi `{ $p }hangman me style plain`. Altrimenti puoi scegliere `art` o `reset`.
config-allowed = Puoi usare { $allowed }.
config-set-server = Ho impostato `{ $key }` su { $value } per il server.
config-set-channel = Ho impostato `{ $key }` su { $value } in questo canale.
config-reset-server = Ho ripristinato `{ $key }` per il server.
config-reset-channel = Ho ripristinato `{ $key }` in questo canale.
config-overridden = Questo canale ha un valore suo, che qui ha la precedenza. Per toglierlo, scrivi `{ $p }hangman config { $key } reset here`.
ping-is-silent = Non posso ancora avvisare quel ruolo. Consenti a chiunque di menzionarlo nelle impostazioni del server, oppure dammi il permesso «Menzionare everyone, here e tutti i ruoli».
announce-is-off = In quel canale le partite sono disattivate: attivale e pubblicherò lì l'annuncio.
allowed-number = un numero da { $min } a { $max }
allowed-or = un valore da { $min } a { $max }, oppure `{ $word }`
allowed-timeout = una durata da 1 minuto a 7 giorni, come `30m`, `2h` o `1 day`
allowed-prefix = da 1 a { $max } lettere, cifre o simboli come `!`, `?` o `$`
allowed-role = la menzione o l'ID di un ruolo, oppure `none`
allowed-category = `any` o uno dei nomi in `{ $p }hangman categories`
allowed-language = il codice di una lingua, come `sv`. Ho messaggi e parole in queste lingue: { $languages }. Per le altre uso l'inglese
allowed-time = un orario come `09:00`, oppure `off`
allowed-zone = un fuso orario come `Europe/Rome`, `America/New_York` o `UTC`
name-lives = Vite
name-clues = Indizi
name-timeout = Tempo di inattività
name-language = Lingua
name-category = Categoria
name-difficulty = Difficoltà
name-autoplay = Autoplay
name-announce = Annuncio del giorno
name-ping = Ruolo da avvisare
name-timezone = Fuso orario
name-champion = Ruolo di campione
name-clock = Tempo per parola
name-teams = Squadre
name-enabled = Partite
name-starters = Chi avvia le partite
name-setters = Chi sceglie le parole
name-role = Ruolo dei mod
name-misses = Errori a testa
name-pause = Pausa dopo un errore
name-accents = Accenti
name-prefix = Prefisso
name-bare = Tentativi in chat
name-board = Nuovi tabelloni
name-style = Stile del tabellone
setting-lives = Dopo quanti errori la partita è persa.
setting-timeout = Dopo quanto tempo la partita si chiude se nessuno gioca.
setting-prefix = Cosa va scritto davanti ai comandi.
setting-bare = Chi può giocare scrivendo solo una lettera.
setting-accents = Decide se provando «e» si scoprono anche «è» ed «é».
setting-board = Un nuovo tabellone a ogni tentativo scritto, oppure uno solo che si aggiorna.
setting-pause = Quanti secondi devono aspettare tutti dopo un errore.
setting-starters = Chi può avviare una partita.
setting-role = Un ruolo in più: chi ce l'ha, per me è un mod.
setting-enabled = Attiva o disattiva le partite. La parola del giorno e l'allenamento funzionano comunque.
setting-style = Tabelloni disegnati, oppure descritti a parole per gli screen reader.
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
value-edit = Aggiornane uno solo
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
setting-category = La categoria o la lista da cui pesco le parole se nessuno ne sceglie una.
setting-difficulty = Quanto sono difficili le mie parole se nessuno sceglie la difficoltà.
setting-setters = Chi può scegliere una parola segreta da far indovinare agli altri.
setting-clues = Decide se l'indizio delle mie parole costa una vita o si vede dall'inizio.
setting-misses = Quante vite può perdere ogni giocatore. Con «Automatico» si gioca a turno appena qualcuno ne ha perse metà; nei tornei la metà è il massimo.
setting-clock = Quanto tempo c'è per ogni parola di un torneo.
setting-teams = Quante squadre giocano in un torneo.
setting-autoplay = Dopo quanto tempo parte da sola la partita successiva.
setting-timezone = Il fuso orario della parola del giorno e delle classifiche.
setting-announce = A che ora pubblico nel canale la parola del giorno, con i risultati del giorno prima.
setting-ping = Il ruolo che avviso con l'annuncio del giorno. Non ne avviso mai altri.
setting-champion = Il ruolo che do a chi ha vinto la classifica della settimana scorsa.

## The settings panel

panel-title = ### ⚙️ Impostazioni dell'impiccato
panel-shortcuts =
    {"**"}Canale dell'impiccato** riunisce tutte le partite in questo canale e le avvia al posto tuo.
    {"**"}Serata giochi** prepara una gara su più parole.
    {"**"}Classe** assegna una delle tue liste come compito.
panel-groups = Per cambiare un'impostazione, scegli il suo gruppo qui sotto.
panel-for-server = Per **tutto il server**
panel-for-channel = Solo per { $channel }
panel-now = Adesso: { $value } { $source }
panel-saved = ✅ Salvato.
panel-overridden = Questo canale ha un valore suo, che qui ha la precedenza.
menu-setting = Scegli l'impostazione da cambiare
menu-value = Scegli un valore
menu-role = Scegli un ruolo
menu-channel = Oppure cambiala per un altro canale
menu-other-words = Altre liste e categorie
hangman-channel = ✅ **Ora questo è il canale dell'impiccato, e c'è già una partita in corso!**
hangman-channel-confined = • Nel resto del server ho disattivato partite e annunci del giorno, e chiuso le partite in corso.
hangman-channel-on = • Qui le partite restano attive.
hangman-channel-autoplay = • Pausa tra le partite: { $after }. La successiva parte da sola.
hangman-channel-announce = • Pubblicherò qui la parola del giorno alle ore { $time }.
hangman-channel-closed = • Ora le partite sono disattivate anche in { $channels }.
hangman-channel-unchanged = Le impostazioni andavano già bene, quindi non ho cambiato nulla.
hangman-channel-zone = Il mio orologio segue l'ora UTC finché non imposti il tuo fuso orario.
shortcut-undone = Annullato. Le impostazioni sono tornate come prima, tranne quelle che qualcuno ha cambiato nel frattempo.
plan-match = Tutti giocano sullo stesso tabellone, con la classifica dopo ogni parola e il podio alla fine.
plan-challenge = Tutti ricevono le stesse parole in privato, e ognuno gioca al suo ritmo.
plan-class = Tutti gli studenti giocano le stesse parole in privato. Nel canale non compaiono nomi né punteggi, e tu ricevi un resoconto.
plan-needs-list = Per una classe serve una tua lista di parole, e questo server non ne ha ancora. Carica un file con `/hangman words import` o incolla le parole con `/hangman words add`, poi torna qui.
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
categories-how = Scegli una categoria, una difficoltà ({ $difficulties }) o una lingua ({ $languages }), per esempio: `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } parola
       *[other] { $n } parole
    }
lists-title = **Liste del server**
lists-none = Questo server non ha ancora liste.
lists-open = aperta a tutti
lists-closed = solo per i mod
lists-how = Per creare una lista, allega un file a `{ $p }hangman words import NOME`. Trovi gli altri comandi in `{ $p }hangman help words`.
list-saved = Ho aggiunto { $added }. Ora `{ $name }` contiene { $size }. Giocaci con `{ $p }hangman start { $name }`.
list-replaced = La versione precedente conteneva { $size }.
list-known = Già nella lista: { $n }.
list-hides-category = C'è anche una categoria con questo nome. Puoi ancora giocarci con `{ $p }hangman start { $option }`.
unknown-alphabet = Non conosco l'alfabeto di questa lingua, quindi sulla tastiera potrebbe mancare qualche lettera. Chi gioca può comunque scriverla.
list-skipped = Ho saltato:
list-read-as = Inizia così, ogni **parola** con il suo indizio ({ $language }):
list-nothing-new = L'ultima importazione non ha aggiunto nulla.
list-undone = Annullato! La lista `{ $name }` è tornata com'era, con { $size }.
list-removed = Parola tolta. Ora `{ $name }` contiene { $size }.
list-exported = Ecco `{ $name }`.
list-exported-part = Ecco il file { $part } di { $of } della lista `{ $name }`. Per ripristinarla, usa `import` con il primo e `add` con gli altri.
list-deleted = Ho eliminato `{ $name }`.
list-opened = Ora tutti possono giocare con `{ $name }`.
list-closed = Ora solo i mod possono avviare partite con `{ $name }`.
word-blocked = Ricevuto! Quella parola non uscirà più nelle partite del server.
word-unblocked = Quella parola è di nuovo ammessa.
word-not-blocked = Quella parola non è bloccata.
skip-line = riga { $line }: { $why }
skip-heading = un titolo, un commento o una nota
skip-no-word = manca la parola
skip-lost-word = il foglio di calcolo ha trasformato la parola in una data, in VERO/FALSO o in un errore. Formatta la cella come testo e riscrivila
skip-lost-clue = solo l'indizio, che il foglio di calcolo ha trasformato in una data, in VERO/FALSO o in un errore. Formatta la cella come testo e riscrivilo
skip-duplicate = stessa parola della riga { $first }
unfit-short = servono almeno { $n } lettere
unfit-long = supera il limite di { $n } caratteri
unfit-clue = l'indizio supera il limite di { $n } caratteri

## Files that cannot be read

file-refused = Non ho importato nulla: { $why }
file-too-big = il file supera { $n } MiB. Prova a dividerlo.
file-too-many = il file ha più di { $n } parole. Prova a dividerlo.
file-not-text = non so leggere questo tipo di file. Salvalo come .xlsx, .ods, .csv o .txt.
file-encoding = alcune lettere del file sono illeggibili. Salvalo in UTF-8 e riprova.
file-quote = le virgolette alla riga { $line } non vengono mai chiuse. Chiudile o toglile.
file-sheet-too-big = il foglio di calcolo ha più di { $cells } celle o troppo testo. Copia solo le parole in uno nuovo.
file-too-costly = per leggere il file mi servirebbero più di { $n } MiB di memoria o più di { $seconds } secondi. Copia solo le parole in uno nuovo.
file-broken-json = il JSON ha un errore alla riga { $line }. Correggilo e riprova.
file-all-skipped = dovrei saltare tutte le righe. Per esempio, { $example }.
file-empty = non ho trovato parole di almeno due lettere. Mettine una per riga.

## The preview of a file that is not clear

needs-preview = Non so bene come leggerlo, quindi non ho ancora salvato nulla. Controlla l'anteprima privata entro un'ora.
preview = **Va bene così per** `{ $name }`**?**
preview-count = Così la lista contiene { $size } (righe saltate: { $skipped }). Ecco l'inizio:
preview-fault = Così non posso importarlo: { $why }
preview-cancelled = Annullato. Non ho salvato nulla.
preview-is-over = Questa anteprima è scaduta o è già stata usata. Se ti serve ancora, invia di nuovo il file.
too-many-previews = Non ho salvato nulla: ci sono già { $max } file in attesa nelle anteprime. Prima importane o annullane uno.
doubt-sheets = Contiene più fogli o liste.
doubt-separator = Alla riga { $line } non capisco se la punteggiatura introduce un indizio o fa parte della frase.
doubt-first-row = La riga { $line } potrebbe essere un'intestazione o un titolo, e non una parola.
doubt-columns = Alla riga { $line } non capisco quale sia la parola e quale l'indizio.
doubt-lone-row = La riga { $line } potrebbe essere una parola, il seguito dell'indizio precedente o una nota.
doubt-signs = Molte parole hanno barre, parentesi, numeri o markup, come alla riga { $line }.
doubt-letter = La riga { $line } ha una lettera che non esiste nella lingua della lista. Se si legge male, salva il file in UTF-8 e riprova.
menu-sheets = Quali fogli?
menu-separator = Cosa separa le colonne?
menu-first-row = Da quale riga comincio?
menu-word = In quale colonna sono le parole?
menu-clue = In quale colonna sono gli indizi?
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
choice-clue-runs-on = Indizi nella colonna { $n }, con il seguito nella riga dopo
choice-clue-only = Indizi nella colonna { $n }; salta le righe senza indizio

## Refusals

did-you-mean = Intendevi `{ $name }`?
unknown-command = Non conosco questo comando. Prova `{ $p }hangman help`.
unknown-setting = Non conosco questa impostazione. Le trovi tutte con `{ $p }hangman config`.
channel-setting = Per riunire tutte le partite in { $channel }, vai lì, apri le impostazioni e premi **Canale dell'impiccato**.
channel-setting-here = Per riunire tutte le partite in questo canale, apri le impostazioni e premi **Canale dell'impiccato**.
usage-stats = Prova `{ $p }hangman stats` da solo, oppure aggiungi `me`, `server` o la menzione di un giocatore.
usage-top = Prova `{ $p }hangman top` con `week`, `month`, `all`, `last week`, `last month` o `daily`. Per `top remove` serve una menzione o un ID.
usage-ban = Menziona un membro dopo `{ $p }hangman ban` o `unban`, oppure scrivi il suo ID. Puoi aggiungere una durata come `2h` o `7 days`, fino a { $days } giorni.
extra-words = Non ho capito le parole in più e questo comando non si può annullare, quindi non ho cambiato nulla. Se vuoi davvero farlo, scrivi solo `{ $p }hangman { $name }`.
too-long = Sono più di { $n } caratteri, quindi non ho cambiato nulla. Prova ad accorciare.
long-guess = Nessuna soluzione è così lunga! Prova una lettera o tutta la soluzione. Non perdi vite.
usage-language = Scrivi `{ $p }hangman { $name }` da solo, oppure aggiungi una di queste lingue: { $languages }.
no-game = Nessuna partita in corso. Avviane una con `{ $p }hangman start`.
game-over = Quella partita è finita.
private-game-over = La tua partita privata è finita, quindi non ho contato questo tentativo. Il prossimo varrà per la partita del canale.
outdated-control = Questo messaggio non è più aggiornato. Ritrovi il tabellone con `{ $p }hangman status`.
already-running = C'è già una partita in corso. Trovi il tabellone con `{ $p }hangman status`.
already-shared = Hai già condiviso questo risultato.
setter = La parola l'hai scelta tu: lascia indovinare gli altri!
paused =
    { $n ->
        [one] Dopo ogni errore c'è una breve pausa. Riprova tra { $n } secondo. Non perdi vite.
       *[other] Dopo ogni errore c'è una breve pausa. Riprova tra { $n } secondi. Non perdi vite.
    }
others-turn =
    { $n ->
        [one] Hai perso parecchie vite, lascia provare gli altri. Tocca di nuovo a te tra { $n } secondo.
       *[other] Hai perso parecchie vite, lascia provare gli altri. Tocca di nuovo a te tra { $n } secondi.
    }
last-life = Hai usato tutte le vite tranne una: l'ultima spetta agli altri. Se per un minuto nessuno si fa avanti, è tua.
not-a-letter = Questa non è una lettera. Prova per esempio `{ $p }guess e`, oppure tenta tutta la parola.
jamo = Prova una sillaba intera, come **한**, non solo una sua parte. Non perdi vite.
other-script = **{ $letter }** non fa parte dell'alfabeto di questa parola. Non perdi vite.
repeated-letter = La **{ $letter }** è già stata provata. Non perdi vite.
repeated-word = Questa parola è già stata provata. Non perdi vite.
ruled-out = Non torna con le lettere sul tabellone. Non perdi vite.
only-the-answer = In questa partita non puoi più sbagliare, ma ti resta un tentativo per dare la soluzione.
out-of-guesses = Hai finito i tentativi per questa partita. Fai il tifo per gli altri!
wrong-length =
    { $n ->
        [one] Prova una lettera o tutta la soluzione, che ha { $n } lettera. Non perdi vite.
       *[other] Prova una lettera o tutta la soluzione, che ha { $n } lettere. Non perdi vite.
    }
hint-last-life = Un aiuto costa una vita, e questa è l'ultima. Buttati!
hint-last-letter = Manca solo una lettera, quindi stavolta niente aiuto. Ce la puoi fare!
hints-used = Gli aiuti per questa parola sono finiti.
secret-while-running = C'è già una partita in corso. Per sostituirla con la tua parola, usa `{ $p }hangman custom` o `{ $p }hangman start ||parola||`.
unfit = Non posso usarla: { $why }.
blocked = Quella parola è bloccata in questo server.
daily-blocked = La parola del giorno è bloccata in questo server. Puoi giocarla con me nei messaggi diretti.
daily-played = Avevi già giocato la parola di oggi prima che i tuoi dati fossero cancellati. Torna domani per la prossima!
not-options = Non conosco questa categoria o opzione. Le trovi tutte con `{ $p }hangman categories`.
only-moderators-set = Qui solo i mod possono scegliere una parola segreta. Un mod può permetterlo a tutti con `{ $p }hangman config setters everyone here`.
mark-your-secret = Per scegliere una parola segreta, metti `||` prima e dopo.
no-category = Non ho quella categoria in questa lingua ({ $language }). Prova una di queste: { $names }.
disabled = Qui le partite sono disattivate. Un mod può attivarle con `{ $p }hangman config enabled on here`.
disabled-but-there = In questo canale le partite sono disattivate. Vieni a giocare in { $channels }!
needs-server = Funziona solo in un server.
needs-moderator = Possono farlo solo i mod.
needs-server-moderator = Riguarda tutto il server, quindi ti serve il permesso «Gestire i messaggi» a livello di server, o il ruolo dei mod scelto nelle mie impostazioni.
needs-moderator-to-start = Qui solo i mod possono avviare partite.
needs-manage-server = Per farlo ti serve il permesso «Gestire il server».
needs-manage-server-or-here = Per cambiarla ovunque ti serve il permesso «Gestire il server». Per cambiarla solo in questo canale, scrivi `{ $p }hangman config { $key } VALORE here`.
not-your-game = Solo un mod o chi ha avviato la partita può interromperla.
still-wanted = Qualcuno sta ancora cercando di indovinarla. Potrai saltarla se gli altri non giocano per cinque minuti.
match-running = C'è un torneo in corso. Chi conduce può andare avanti con `{ $p }hangman next` o chiuderlo con `{ $p }hangman stop`.
between-words = Con questa parola abbiamo finito. Chi conduce avvia la prossima con `{ $p }hangman next`.
no-match = Nessun torneo in corso. Un mod può avviarne uno con `{ $p }hangman match`.
just-moved-on = Questa parola è appena uscita, quindi l'ho tenuta. Per saltarla, riprova tra un attimo.
match-length = Un torneo può avere da 1 a { $max } parole.
no-teams = Al momento non ci sono tornei a squadre. Un mod può impostare le squadre da **Serata giochi**, in `/hangman config`.
no-such-team = Scrivi `{ $p }hangman team` e una di queste squadre: { $names }.
teams-are-fixed = Puoi cambiare squadra solo tra una parola e l'altra.
challenge-needs-company = Ti serve un avversario! Prova in un server o in un gruppo, oppure allenati con `{ $p }hangman practice`.
challenge-one-opponent = Menziona un solo avversario, oppure nessuno per sfidare tutti.
challenge-not-invited = Questa partita è tra altre due persone. Avviane una tu con `{ $p }hangman duel` o `{ $p }hangman challenge`.
challenge-closed = Mi dispiace, le iscrizioni sono chiuse.
challenge-not-yours = Può farlo solo un mod o chi ha avviato questa partita.
challenge-range = Una sfida ha da 1 a { $words } parole e dura da un minuto a { $days } giorni: per esempio `30m`, `2h` o `7d`.
challenge-too-many = Tra sfide e duelli, qui ne hai già { $n } in corso. Aspetta che ne finisca uno, o chiudilo con il pulsante sotto il suo messaggio.
challenge-played = Avevi già visto queste parole prima che i tuoi dati fossero cancellati, quindi non puoi rigiocarle.
report-empty = Nessuno ha ancora finito una parola.
already-rematched = La rivincita è già iniziata. Cerca il messaggio qui sotto!
bad-value = Questo valore non va bene per `{ $key }`. Puoi usare { $allowed }.
not-a-place = Dimmi una città, così tengo conto dell'ora legale. Intendevi { $names }?
no-such-channel = In quel canale non posso giocare. Scegline un altro di questo server.
role-is-everyone = Così diventerebbero tutti mod! Scegli un altro ruolo.
cannot-ping = L'annuncio del giorno non può avvisare tutti, né un ruolo che tu non puoi menzionare. Scegli un altro ruolo da avvisare.
nothing-to-undo = Qui non si può più annullare. Puoi comunque cambiare le impostazioni una per una.
only-for-the-server = `{ $key }` si può impostare solo per tutto il server.
needs-manage-roles = Per farlo ti serve il permesso «Gestire i ruoli».
role-bot-cannot-manage = Dammi il permesso «Gestire i ruoli» e un ruolo più alto di quello.
role-unknown = Non trovo quel ruolo in questo server. Scegline un altro.
role-managed = Discord non mi lascia assegnare quel ruolo. Creane uno apposta.
role-moderates = Quel ruolo può moderare, su Discord o nelle mie partite. Togligli quei permessi o scegline un altro.
role-hidden-channels = Non vedo alcuni canali, quindi lì non posso controllare i permessi di quel ruolo. Se non ne ha, premi il pulsante o aggiungi `confirm`.
role-not-below-setter = Quel ruolo deve stare sotto il ruolo più alto di chi lo imposta.
role-not-below-bot = Sposta il mio ruolo sopra quello nelle impostazioni del server.
role-two-factor = Il server richiede l'autenticazione a due fattori, quindi prima deve attivarla il mio proprietario.
you-are-banned = Hai ricevuto un ban e non puoi giocare in questo server. { $end }
not-banned = Questa persona non è bannata.
list-bad-name = Il nome di una lista è una parola sola (al massimo { $max } tra lettere, cifre, `-` e `_`) e non può essere un'opzione come `easy`. Dopo puoi mettere solo un codice lingua come `sv`.
list-missing = Il server non ha liste con quel nome. Trovi quelle disponibili con `{ $p }hangman words`.
list-is-closed = Per ora la lista `{ $name }` è riservata ai mod. Possono aprirla con `{ $p }hangman words open { $name }`.
list-empty = In `{ $name }` non restano parole da giocare. Un mod può aggiungerne o sbloccarne con `{ $p }hangman words`.
list-no-such-word = Quella parola non è nella lista.
list-no-file = Allega un file al comando: .txt, .csv, .xlsx, .ods o .json.
list-nothing-to-undo = Non c'è nulla da controllare o annullare. Conservo ogni modifica a una lista per un giorno.
list-changed-since = Nel frattempo la lista è cambiata. `{ $p }hangman words undo { $name }` annulla le modifiche una alla volta.
list-several-files = Non ho importato nulla. Invia una cosa alla volta: o un file, o parole scritte a mano.
list-download = Non sono riuscito a scaricare il file da Discord. Riprova.
too-many-lists = Un server può avere al massimo { $max } liste. Prima eliminane una.
list-too-big = Non ho importato nulla: una lista può contenere al massimo { $n } MiB di testo. Creane un'altra.
too-many-entries = Non ho importato nulla: le liste di un server possono contenere al massimo { $max } parole in tutto.
too-many-changes = Non ho cambiato nulla: oggi le liste hanno avuto così tante modifiche che non potrei annullarne altre. Riprova domani.
too-many-blocked = Un server può bloccare al massimo { $max } parole. Prima sbloccane una.
busy = Mi sto ancora mettendo in pari. Riprova tra un attimo.
missed-command = Ero offline quando l'hai inviato, quindi l'ho solo eliminato. Puoi rimandarlo?
cannot-post = ⚠️ Qui posso solo rispondere, quindi ti perderai risultati e nuove partite. Un mod può darmi il permesso **{ $permission }** in questo canale.
forced-private = ⚠️ Qui Discord mostra le mie risposte solo a te, quindi nessun altro può partecipare. Prova in un gruppo, o chiedi a un mod il permesso **Usare app esterne**.
match-cannot-post = In un torneo a tempo devo pubblicare io ogni parola. Dammi il permesso **{ $permission }** in questo canale, poi avvialo di nuovo.
permission-view = Visualizzare il canale
permission-send = Inviare i messaggi
permission-threads = Inviare messaggi nei thread
not-saved = Non sono riuscito a salvare, quindi è tutto come prima. Riprova tra un attimo.
fault = Ops, ho avuto un problema! Non è cambiato nulla, riprova.

## Help

help = **L'impiccato: trova la parola!**
    `{ $p }hangman start` – nuova partita
    `{ $p }guess e` – prova una lettera
    `{ $p }guess mela` – prova la parola
    `{ $p }hangman hint` – aiuto (1 vita)
    `{ $p }hangman status` – il tabellone
    `{ $p }hangman stop` – interrompi
privacy-policy = Informativa sulla privacy
privacy-in-short = Salvo ID, nome e risultati. `{ $p }hangman forget` li cancella.
help-rules = **Regole**
    Indovina la parola prima di finire le vite. Ogni lettera o parola sbagliata costa una vita, a meno che non sia già stata provata.
    Fai 1 punto per ogni lettera che scopri e 3 se completi la parola. Le parole medie valgono il doppio, quelle difficili il triplo.
help-chat = Una volta in gioco, ti basta scrivere la lettera. Due chiacchiere non costano vite.
help-games = **Altre modalità**
    `{ $p }hangman start animals hard` – scegli il tipo di parola
    `{ $p }hangman categories` – guarda cosa puoi scegliere
    `{ $p }hangman skip` – cambia parola
    `{ $p }hangman daily` – la parola del giorno, in privato
    `{ $p }hangman practice` – una parola dopo l'altra, in privato
    `{ $p }hangman evil` – una partita in cui baro
help-duel = `{ $p }hangman duel` – sfida a duello qualcuno, o tutti, su una parola
    `{ $p }hangman challenge 10 2d` – le stesse 10 parole per tutti, con 2 giorni di tempo
help-custom = `{ $p }hangman custom` – fai indovinare una parola tua
help-scores = **Punteggi**
    `{ $p }hangman stats` – i totali del canale
    `{ $p }hangman stats me` – le tue statistiche
help-top = `{ $p }hangman top` – la classifica
    `{ $p }hangman top daily` – chi ha indovinato la parola del giorno
help-own = **Solo per te**
    `{ $p }hangman me style plain` – tabelloni per screen reader
    `{ $p }hangman forget` – cancella i tuoi dati
help-moderators = **Per i mod**
    `{ $p }hangman config` – impostazioni, serate giochi e compiti
    `{ $p }hangman match` – un torneo di più parole, con classifica
    `{ $p }hangman words` – le tue liste di parole
    `{ $p }hangman ban` – escludi un membro dalle partite
help-match = **Tornei**
    In un torneo si giocano più parole di fila, con classifica e podio. Per giocare a tempo o a squadre, usa **Serata giochi** in `/hangman config`.
    `{ $p }hangman match` – 5 parole; aggiungi una categoria, una lista o un numero
    `{ $p }hangman next` – passa alla prossima parola
    `{ $p }hangman stop` – chiudi il torneo
help-config = **Impostazioni**
    Il pulsante apre un pannello privato con tutte le impostazioni e le scorciatoie per un canale dell'impiccato, una serata giochi o una classe.
    Puoi anche scrivere, per esempio, `{ $p }hangman config lives 8`. Aggiungi `here` perché valga solo in questo canale, o usa `reset` come valore.
help-words = **Le tue parole**
    `{ $p }hangman words import NOME` – crea una lista da un file allegato: una parola per riga, con o senza indizio
    `{ $p }hangman start NOME` – giocaci
    `{ $p }hangman words open NOME` – aprila a tutti
    `{ $p }hangman words block PAROLA` – escludi una parola da tutte le partite
    Anche `add`, `remove`, `check`, `undo`, `show`, `export`, `close` e `delete` si usano con il nome di una lista.
welcome = 👋 Grazie dell'invito!
introduction = **L'impiccato: trova la parola!**
    Premi **Gioca** per avviare una partita.

## The terminal

terminal-you = te
terminal-started = Nuova partita! Scrivi una lettera, la soluzione o !help.
terminal-prompt = Il tuo tentativo:
terminal-ask-again = Scrivi una lettera, la soluzione o !help.
terminal-another = Un'altra parola? (s/n)
terminal-yes = s
terminal-no = n
terminal-discord-only = Funziona solo su Discord.
terminal-help =
    Scrivi una lettera o la soluzione.
    Con !guess PAROLA tenti tutta la parola, ma rischi una vita.
    !hint costa una vita.
    Altri comandi: !status, !stop, !start, !stats, !categories, !quit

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
slash-ban = Escludi un membro dalle partite, o guarda i ban (mod)
slash-unban = Riammetti un membro al gioco (mod)
slash-me = Scegli lo stile dei tuoi tabelloni
slash-stats = Le statistiche del canale, di un giocatore o del server
slash-top = La classifica del server
slash-categories = Elenca le categorie
slash-daily = Gioca la parola del giorno in privato
slash-practice = Gioca una parola dopo l'altra in privato
slash-match = Avvia un torneo di più parole, con classifica (mod)
slash-next = Passa alla prossima parola del torneo (mod)
slash-team = Entra in una squadra del torneo
slash-duel = Sfida a duello qualcuno, o tutti, sulla stessa parola
slash-challenge = Una sfida: stesse parole per tutti, ognuno al suo ritmo
slash-evil = Avvia una partita in cui baro
slash-config = Apri le impostazioni o cambiane una
slash-forget = Cancella i tuoi dati
slash-help = Come si gioca
slash-words = Le liste di parole del server (mod)
slash-words-list = Elenca le liste del server
slash-words-import = Crea o sostituisci una lista da un file
slash-words-add = Incolla parole in una lista
slash-words-check = Guarda come ho letto l'ultima importazione
slash-words-undo = Annulla l'ultima modifica a una lista
slash-words-remove = Togli una parola da una lista
slash-words-show = Guarda una lista in privato
slash-words-export = Scarica una lista
slash-words-delete = Elimina una lista
slash-words-open = Apri una lista a tutti
slash-words-close = Riserva una lista ai mod
slash-words-block = Escludi una parola dalle partite del server
slash-words-unblock = Sblocca una parola
option-guess = Una lettera o tutta la parola
option-category = Una categoria o una lista del server
option-difficulty = Quanto è difficile la parola
option-language = La lingua delle parole
option-count = Quante parole
option-shuffle = Gioca una lista in ordine casuale
option-private = Non mostrare nomi né punteggi nel canale
option-team = La squadra
option-opponent = Il tuo avversario; lascia vuoto per sfidare tutti
option-player = Di chi vuoi vedere le statistiche
option-scope = Le tue statistiche o quelle del server
option-period = Quale classifica mostrare
option-reset = Azzera le classifiche (Gestire il server)
option-remove = Togli qualcuno dalle classifiche (Gestire il server)
option-member = Il membro
option-duration = Per quanto, ad esempio 2h o 7 days
option-style = Se usi uno screen reader, scegli plain
option-key = L'impostazione
option-value = Il nuovo valore, o reset
option-here = Solo per questo canale
option-channel = Per un altro canale, come un forum
option-name = Il nome della lista
option-file = Un file di testo, un foglio di calcolo, un JSON o un'esportazione di Anki
option-word = La parola
option-topic = Cosa spiegare
