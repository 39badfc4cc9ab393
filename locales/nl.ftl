### Model-written translation of en.ftl.

## Names

difficulty-easy = makkelijk
difficulty-medium = gemiddeld
difficulty-hard = moeilijk
category-adjectives = adjectieven
category-animals = dieren
category-anime = anime
category-arts = kunst
category-body = lichaam
category-books = boeken
category-cities = steden
category-clothes = kleding
category-countries = landen
category-famous = beroemdheden
category-fantasy = fantasy
category-feelings = gevoelens
category-films = films
category-food = eten
category-games = spellen
category-hobbies = vrijetijd
category-holidays = feestdagen
category-home = thuis
category-ideas = ideeën
category-idioms = uitdrukkingen
category-jobs = beroepen
category-landmarks = monumenten
category-music = muziek
category-musicians = muzikanten
category-nature = natuur
category-people = mensen
category-places = plekken
category-plants = planten
category-school = school
category-science = wetenschap
category-space = ruimte
category-sports = sport
category-technology = techniek
category-time = tijd
category-tools = gereedschap
category-transport = vervoer
category-tv = tv
category-verbs = werkwoorden
aliases =
    films: film bioscoop cinema
    tv: series serie televisie tv-series
    games: spelletjes videogames computerspellen bordspellen gaming
    anime: manga
    books: romans literatuur
    musicians: zangers bands artiesten
    famous: beroemd celebs bekende-mensen
    landmarks: bezienswaardigheden trekpleisters
    holidays: feesten festivals
    animals: dier
    countries: land
    jobs: beroep
start-fillers = de het een één nieuw nieuwe willekeurig willekeurige ander andere spel spelletje potje ronde rondje woord woorden galgje alsjeblieft alstublieft aub svp graag nog eens keer weer opnieuw nu met over van uit op voor mij ons thema categorie laten we spelen iets wat snel snelle snels vlug vlugge meer bedankt dank dankje dankjewel dankuwel
clue-labels = aanwijzing hint tip
team-1 = Rood
team-2 = Blauw
team-3 = Groen
team-4 = Geel

## The board

board-left =
    { $n ->
        [one] Nog { $n } poging
       *[other] Nog { $n } pogingen
    }
board-guessed = al geprobeerd: { $letters }
board-tried = Al geprobeerde letters: { $letters }
board-wrong = Fout: { $guesses }
board-totals = Woorden: { $attempted } gespeeld, { $won } gewonnen, { $lost } verloren
board-footer-totals = { $attempted } gespeeld, { $won } gewonnen, { $lost } verloren
board-score = { $solved } van de { $of } opgelost
board-clue = Aanwijzing: { $clue }
board-daily = Woord van de dag { $date }
board-progress = Woord { $word } van { $of }
board-setter = gekozen door { $who }
board-no-points = geen punten
board-few-words = te weinig woorden voor punten
board-list-readers = Mods kunnen deze lijst lezen en krijgen er dus geen punten voor.
board-next-game = Volgend spel { $when }
board-next-daily = Volgend woord van de dag { $when }
board-evil = 😈 gemeen
board-clock = ⏱️ De tijd is om { $when }
board-credits = Punten: { $scores }.
credit = { $who } +{ $points } voor { $letters }
credit-finish = { $who } +{ $points } voor { $letters } en de oplossing
letters =
    { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    }
credits-doubled = Gemiddeld telt dubbel.
credits-tripled = Moeilijk telt driedubbel.
board-type-or-solve = Voor dit schrift is er geen toetsenbord. Raad met `{ $p }guess` of gebruik Oplossen.
board-use-solve = Voor dit schrift is er geen toetsenbord. Gebruik Oplossen voor één teken of het hele woord.
board-won = 🎉 { $who } wint! Het woord was **{ $word }**.
board-lost = 💀 Verloren: geen levens meer. Het woord was **{ $word }**.
board-abandoned = Het woord was **{ $word }**. Dat telt als verloren.
board-void = Het woord was **{ $word }**. Niemand deed een poging, dus het telt niet.
plain-word =
    { $n ->
        [one] Het woord heeft { $n } verborgen letter: { $spelled }.
       *[other] Het woord heeft { $n } verborgen letters: { $spelled }.
    }
plain-blank = leeg
plain-space = spatie
and-more = …en nog { $n }
earlier-guesses =
    { $n ->
        [one] …na { $n } eerdere poging:
       *[other] …na { $n } eerdere pogingen:
    }

## What happened

started = Nieuw spel!
started-by = { $who } koos een woord.
match-started = 🏁 De wedstrijd begint!
evil-started = 😈 Ik speel vals: ik wissel van woord om je pogingen te ontwijken, maar spreek het bord nooit tegen.
match-word = Volgend woord!
how-to-join = Tik op een letter of stuur `{ $p }guess { $letter }`.
newcomer = { $who } Stuur `{ $p }guess { $letter }` om mee te doen. Daarna is een losse letter genoeg.
still-running = Er loopt al een spel:
guessed = { $who } probeert **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } koos **{ $letter }**: die zit er één keer in.
       *[other] ✅ { $who } koos **{ $letter }**: die zit er { $n } keer in.
    }
missed = ❌ { $who } probeerde **{ $guess }**: helaas.
missed-word = ❌ { $who } probeerde een fout woord.
solved = ✅ { $who } raadde het hele woord.
hint-clue = 💡 { $who } ruilde een leven voor de aanwijzing.
hint-letter = 💡 { $who } ruilde een leven voor een letter: **{ $letter }**.
stopped = { $who } stopte het spel.
skipped = { $who } sloeg dit woord over.
expired = ⌛ Er is al een tijdje niet geraden, dus het spel is voorbij.
out-of-time = ⏱️ De tijd is om!
autoplay-asleep = 💤 Autoplay neemt even pauze. Druk op **Spelen** om weer verder te gaan.
not-deleted = ⚠️ Ik kon dat bericht niet verwijderen: ik mis hier de machtiging ‘Berichten beheren’. Verwijder het zelf even.
not-deleted-two-factor = ⚠️ Ik kon dat bericht niet verwijderen: deze server vereist tweestapsverificatie en de eigenaar van de bot heeft die niet aangezet. Verwijder het zelf even.
not-deleted-yet = ⚠️ Ik kon dat bericht nog niet verwijderen. Staat het er nog, verwijder het dan zelf.

## Controls and forms

button-solve = Oplossen
button-letters = Letters
button-hint = Hint (1 leven)
button-skip = Overslaan
button-play = Spelen
button-help = Hulp
button-again = Nog een keer
button-rematch = Revanche
button-close = Inschrijving sluiten
button-withdraw = Intrekken
button-report = Overzicht
button-end = Nu stoppen
button-own-score = Mijn score
button-next = Volgend woord
button-share = Delen
button-custom = Woord kiezen
button-add = Woorden toevoegen
button-daily = Speel het woord van vandaag
button-practice = Oefenen
button-show = Lijst tonen
button-export = Bestand downloaden
button-check = Bekijk hoe het is ingelezen
button-preview = Bekijken
button-import = Importeren
button-cancel = Annuleren
button-undo = Ongedaan maken
button-settings = Instellingen openen
button-back = Terug
button-type = Waarde typen
button-default = Terugzetten
button-this-channel = Alleen dit kanaal
button-whole-server = Hele server
button-hangman-channel = Galgjekanaal
button-game-night = Spelavond
button-class = Klas
button-time-zone = Tijdzone instellen
button-start = Starten
button-undo-channel = Kanaal ongedaan maken
button-turn-on = Hier aanzetten
button-reset = Ranglijst wissen
button-remove = Van de ranglijst halen
button-forget = Mijn gegevens wissen
button-no-powers = Die heeft daar geen rechten
topic-rules = Regels
topic-games = Meer spellen
topic-scores = Scores
topic-moderators = Voor mods
topic-match = Wedstrijden
topic-config = Instellingen
topic-words = Woordenlijsten
menu-more = Meer letters: { $letters }
menu-letters = Letters: { $letters }
menu-language = 🌐 Taal van de server
private-prompt = Dit is privé, dus druk op de knop.
form-custom = Kies een geheim woord
form-phrase = Woord of zin
form-clue = Aanwijzing (optioneel)
form-solve = Los het op
form-answer = Het hele antwoord of één letter
form-add = Woorden toevoegen
form-words = Eén per regel: woord; aanwijzing
form-value = Nieuwe waarde
form-late = Dat duurde te lang. Probeer het opnieuw.

## Statistics

stats-rate = Gewonnen: { $rate }%
stats-streak = Reeks: { $current } (record: { $best })
stats-daily = Dagreeks: { $current } (record: { $best })
stats-duels = Duels: { $won } gewonnen, { $lost } verloren
stats-private = Oefenen en challenges: { $solved } van de { $of } woorden opgelost
record-player = **Statistieken** · { $who }
record-server = **Statistieken van deze server**
record =
    Spellen: { $games }
    Gewonnen: { $wins }
    Goed geraden: { $accuracy }%
    Opgeloste woorden: { $solved }
    Punten: { $points }
points =
    { $n ->
        [one] { $n } punt
       *[other] { $n } punten
    }
top-week = **Beste spelers van deze week**
top-month = **Beste spelers van deze maand**
top-all = **Beste spelers aller tijden**
top-last-week = **Beste spelers van vorige week**
top-last-month = **Beste spelers van vorige maand**
top-daily = **Wie het woord van vandaag oploste**
top-daily-empty = Niemand hier heeft het woord van vandaag al opgelost. Probeer `{ $p }hangman daily`.
top-empty = Nog niemand heeft gescoord.
top-own = Jouw plek: { $place }, met { $points }
top-unranked = Je hebt hier nog geen punten.
top-reset-ask = Dit wist de ranglijsten van de server voorgoed. Spelers houden hun statistieken. Doorgaan? Druk op de knop of gebruik `{ $p }hangman top reset confirm`.
top-reset-done = De ranglijsten zijn gewist.
top-remove-ask = Dit haalt { $who } voorgoed van de ranglijsten van de server. De statistieken blijven bewaard. Doorgaan? Druk op de knop of herhaal het commando met `confirm`.
top-remove-done = Klaar: { $who } staat niet meer op de ranglijsten.
announcement = 📅 **Het woord van vandaag staat klaar!**
announcement-streak =
    { $n ->
        [one] 🔥 Reeks van deze server: { $n } dag
       *[other] 🔥 Reeks van deze server: { $n } dagen op rij
    }
announcement-nobody = Niemand hier speelde dat van gisteren.
announcement-yesterday = Dat van gisteren is hier opgelost door { $solved } van de { $played }.
new-champions =
    { $n ->
        [one] 🏆 We hebben een nieuwe kampioen! **{ $names }** won vorige week en heeft nu de rol { $role }.
       *[other] 🏆 We hebben nieuwe kampioenen! **{ $names }** wonnen vorige week en delen nu de rol { $role }.
    }
no-champion = 🏆 Ik kon de kampioensrol { $role } niet doorgeven. { $why } Stel daarna `champion` opnieuw in, dan geef ik hem meteen door.
announcement-refused = ⚠️ Discord heeft mijn dagelijkse bericht hier geweigerd. Controleer mijn rechten in dit kanaal en AutoMod. Ik probeer het elke dag opnieuw.
bans-title = **Hier verbannen van de spellen**
bans-none = Hier is niemand verbannen.
ban-ends = De ban eindigt { $when }.
ban-has-no-end = De ban geldt tot hij wordt opgeheven.
banned = { $who } is verbannen van de spellen op deze server. { $end }
unbanned = { $who } mag weer meedoen.
forget-ask = Dit wist je statistieken, punten, reeksen en privéspellen voorgoed, op elke server. Kanalen houden hun totalen. Doorgaan? Druk op de knop of gebruik `{ $p }hangman forget confirm`.
forget-done = { $who }: alles wat ik over je bewaarde, is gewist.
share-won = { $who } raadde het woord van de dag van { $date } ({ $language }). Reeks: { $streak }
share-lost = { $who } probeerde het woord van de dag van { $date } ({ $language }).
standings = **Stand na woord { $word } van { $of }**
standings-so-far = **Tussenstand**
standings-next = De spelleider gaat verder met de knop of `{ $p }hangman next`.
standings-next-at = Het volgende woord komt { $when }.
joined-team = { $who } speelt nu voor { $team }.
podium = 🏆 **De wedstrijd is voorbij!**
match-nobody-guessed = De wedstrijd stopte eerder, omdat niemand een poging deed.
match-nobody-moved-on = De wedstrijd stopte eerder, omdat een dag lang niemand verderging.
match-no-words-left = De wedstrijd stopte eerder, omdat de woorden op waren.
match-turned-off = De wedstrijd stopte eerder, omdat galgje hier is uitgezet.
duel-with = ⚔️ { $who } daagt { $opponent } uit voor een duel!
duel-open = ⚔️ { $who } daagt iedereen uit voor een duel!
duel-how = Iedereen krijgt privé hetzelfde woord. Wie de minste fouten maakt wint, bij gelijkspel de snelste. Het eindigt { $when }.
duel-is-over = Dit duel is voorbij.
duel-won = ⚔️ { $who } wint het duel!
duel-no-winner = ⚔️ Niemand heeft het woord van het duel opgelost.
duel-lapsed = ⚔️ Niemand nam de uitdaging van { $who } aan, dus die telt niet.
duel-word = Het woord was **{ $word }**.
duel-solved = ✅ Geraden! Het woord was **{ $word }**. De uitslag komt in het kanaal.
duel-left = afgehaakt
duel-lost = geen levens meer
misses =
    { $n ->
        [one] { $n } fout
       *[other] { $n } fouten
    }
words =
    { $n ->
        [one] { $n } woord
       *[other] { $n } woorden
    }
challenge-open = 🎯 { $who } daagt iedereen uit: { $words }!
challenge-with = 🎯 { $who } daagt { $opponent } uit: { $words }!
challenge-unnamed = 🎯 Een challenge: { $words }!
challenge-for-two = 🎯 Een challenge voor twee: { $words }!
challenge-how = Iedereen krijgt privé dezelfde woorden en speelt in eigen tempo. De challenge eindigt { $when }.
challenge-count = Spelers: { $players } · klaar: { $finished }
challenge-host-sees = De spelleider en mods zien je resultaten.
challenge-private = Verder niemand.
challenge-is-over = Deze challenge is voorbij.
challenge-solved = ✅ Geraden! Het woord was **{ $word }**.
challenge-result = 🏁 **De challenge is voorbij!**
challenge-words = De woorden: { $words }
score = { $solved } van de { $of }
not-ranked = buiten mededinging
own-score = **Jouw score: { $solved } van de { $of }**
own-not-ranked = Je kon deze woorden inzien, dus je telt niet mee in de stand.
own-missed = De woorden die je niet hebt geraden:
report = **Overzicht**
report-erased = Op verzoek van de speler gewiste deelnames: { $n }
report-unranks = Je hebt de woorden nu gezien, dus als je meedoet, tel je niet mee in de stand.
report-hides = De woorden die je nog moet afmaken, zijn weggelaten.
report-most-missed = **Vaakst gemist**
report-word = **{ $word }**: { $missed } van de { $of }
report-players = **Spelers.** In het bestand is 1 opgelost en 0 gemist.
report-columns =
    naam
    vermelding
    plek
    opgelost
    gespeeld
    fouten
    seconden

## Settings

config-title = **Instellingen hier**
config-from-default = (standaard)
config-from-server = (server)
config-from-parent = (hoofdkanaal)
config-from-channel = (dit kanaal)
config-how = Wijzig er een met `{ $p }hangman config INSTELLING WAARDE`. Voeg `here` toe voor alleen dit kanaal. De waarde `reset` zet hem terug.
group-rules = Regels
group-words = Woorden
group-people = Rechten
group-advanced = Geavanceerd
group-matches = Wedstrijden
group-schedule = Woord van de dag en autoplay
own-style = Je privéborden hebben nu de stijl `{ $style }`, op elke server. Met `plain` is ook `/hangman status` privé.
own-style-none = Je privéborden volgen de stijl van elk kanaal.
own-style-how = Gebruik `{ $p }hangman me style` met `plain` voor een schermlezer, `art` of `reset`.
config-allowed = Toegestaan: { $allowed }.
config-set-server = `{ $key }` is nu { $value } voor de server.
config-set-channel = `{ $key }` is nu { $value } in dit kanaal.
config-reset-server = `{ $key }` is teruggezet voor de server.
config-reset-channel = `{ $key }` is teruggezet in dit kanaal.
config-overridden = Dit kanaal houdt zijn eigen waarde tot je `{ $p }hangman config { $key } reset here` gebruikt.
ping-is-silent = Ik kan die rol nog geen melding sturen. Sta in de serverinstellingen toe dat iedereen hem vermeldt, of geef me de machtiging ‘Iedereen vermelden’.
announce-is-off = In dat kanaal staan spellen uit. Ik post er pas als je ze aanzet.
allowed-number = { $min } t/m { $max }
allowed-or = { $min } t/m { $max }, of `{ $word }`
allowed-timeout = 1 minuut tot 7 dagen, zoals `30m`, `2h` of `1 day`
allowed-prefix = 1 t/m { $max } letters, cijfers of tekens zoals `!`, `?` of `$`
allowed-role = de vermelding of ID van een rol, of `none`
allowed-category = `any` of een naam uit `{ $p }hangman categories`
allowed-language = een taalcode, zoals `sv`. Ik heb berichten en woorden in { $languages } en gebruik Engels voor de rest
allowed-time = een tijdstip zoals `09:00`, of `off`
allowed-zone = een tijdzone zoals `Europe/Amsterdam`, `America/New_York` of `UTC`
name-lives = Levens
name-clues = Aanwijzingen
name-timeout = Tijd zonder poging
name-language = Taal
name-category = Categorie
name-difficulty = Niveau
name-autoplay = Autoplay
name-announce = Dagelijks bericht
name-ping = Rol voor meldingen
name-timezone = Tijdzone
name-champion = Kampioensrol
name-clock = Tijd per woord
name-teams = Teams
name-enabled = Spellen
name-starters = Spellen starten
name-setters = Geheime woorden kiezen
name-role = Modrol
name-misses = Fouten per speler
name-pause = Pauze na een fout
name-accents = Accenten
name-prefix = Prefix
name-bare = Raden in de chat
name-board = Nieuwe borden
name-style = Bordstijl
setting-lives = Na hoeveel fouten een spel voorbij is.
setting-timeout = Hoelang een spel op een poging wacht voordat het stopt.
setting-prefix = Waarmee getypte commando's beginnen.
setting-bare = Wie kan raden door alleen een letter te typen.
setting-accents = Of je met e ook é vindt.
setting-board = Of elke getypte poging een nieuw bord krijgt, of één bord wordt bijgewerkt.
setting-pause = Hoeveel seconden iedereen wacht na een fout.
setting-starters = Wie een spel mag starten.
setting-role = Een extra rol waarvan de leden voor mij als mod tellen.
setting-enabled = Of ik spellen leid. Het woord van de dag en oefenen werken altijd.
setting-style = Of borden worden getekend, of uitgeschreven voor schermlezers.
value-any = Maakt niet uit
value-none = Geen rol
value-on = Aan
value-off = Uit
value-auto = Automatisch
value-hint = Kosten een leven
value-shown = Meteen zichtbaar
value-everyone = Iedereen
value-moderators = Alleen mods
value-players = Wie al meedoet
value-loose = Accenten negeren
value-strict = Accenten tellen mee
value-post = Nieuw bord plaatsen
value-edit = Eén bord bijwerken
value-art = Getekend
value-plain = Uitgeschreven
span-seconds =
    { $n ->
        [one] { $n } seconde
       *[other] { $n } seconden
    }
span-minutes =
    { $n ->
        [one] { $n } minuut
       *[other] { $n } minuten
    }
span-hours = { $n } uur
span-days =
    { $n ->
        [one] { $n } dag
       *[other] { $n } dagen
    }
setting-language = De taal van mijn berichten en van de woorden.
setting-category = De categorie of lijst waar de woorden uit komen als niemand er een kiest.
setting-difficulty = Hoe moeilijk de ingebouwde woorden zijn als niemand een niveau kiest.
setting-setters = Wie een geheim woord mag kiezen dat de anderen moeten raden.
setting-clues = Of de aanwijzing bij een ingebouwd woord een leven kost of vanaf het begin zichtbaar is.
setting-misses = Hoeveel levens één speler mag opmaken. Bij ‘Automatisch’ gaan spelers om de beurt zodra iemand de helft heeft opgemaakt, en in een wedstrijd is de helft de limiet.
setting-clock = Hoeveel tijd de spelers hebben voor elk woord van een wedstrijd.
setting-teams = Hoeveel teams er in een wedstrijd spelen.
setting-autoplay = Hoelang na een spel het volgende vanzelf start.
setting-timezone = De tijdzone voor het woord van de dag en de ranglijsten.
setting-announce = Wanneer ik het woord van de dag in het kanaal plaats, met de uitslag van gisteren.
setting-ping = Een rol die een melding krijgt van het dagelijkse bericht. Andere rollen stuur ik er nooit een.
setting-champion = Een rol die ik aan de beste speler van vorige week geef.

## The settings panel

panel-title = ### ⚙️ Instellingen voor galgje
panel-shortcuts =
    {"**"}Galgjekanaal** houdt alle spellen in dit kanaal en laat ze vanzelf doorlopen.
    {"**"}Spelavond** zet een ronde met meerdere woorden klaar.
    {"**"}Klas** geeft een van je lijsten op als huiswerk.
panel-groups = Wil je één instelling wijzigen? Kies dan hieronder de groep.
panel-for-server = Voor de **hele server**
panel-for-channel = Alleen voor { $channel }
panel-now = Nu: { $value } { $source }
panel-saved = ✅ Opgeslagen.
panel-overridden = Dit kanaal heeft een eigen waarde, die hier blijft gelden.
menu-setting = Kies een instelling om te wijzigen
menu-value = Kies een waarde
menu-role = Kies een rol
menu-channel = Of wijzig dit voor een ander kanaal
menu-other-words = Meer lijsten en categorieën
hangman-channel = ✅ **Dit is nu het galgjekanaal, en er loopt al een spel!**
hangman-channel-confined = • In de rest van de server staan spellen uit.
hangman-channel-on = • Hier blijven spellen aan.
hangman-channel-autoplay = • Tijd tussen spellen: { $after }. Het volgende start vanzelf.
hangman-channel-announce = • Ik plaats het woord van de dag hier om { $time }.
hangman-channel-closed = • Ook in { $channels } staan spellen nu uit.
hangman-channel-unchanged = De instellingen stonden al goed, dus ik heb niets gewijzigd.
hangman-channel-zone = Mijn klok staat op UTC tot je je tijdzone instelt.
shortcut-undone = Ongedaan gemaakt. De instellingen zijn weer zoals ze waren, behalve wat iemand intussen heeft gewijzigd.
plan-match = Iedereen speelt op één bord, met een tussenstand na elk woord en een podium aan het eind.
plan-challenge = Iedereen krijgt privé dezelfde woorden en speelt in eigen tempo.
plan-class = Elke leerling speelt privé dezelfde woorden. Het kanaal ziet geen namen of scores, en jij krijgt een overzicht.
plan-needs-list = Een klas speelt met een van je eigen woordenlijsten, en deze server heeft er nog geen. Upload een bestand met `/hangman words import`, of plak woorden met `/hangman words add`. Kom daarna hier terug.
plan-started = ✅ Het is begonnen! Kijk maar in het kanaal.
choice-words = Woorden: { $name }
choice-together = Samen, op één bord (wedstrijd)
choice-alone = Ieder voor zich, privé (challenge)
choice-clock = Tijd per woord: { $time }
choice-no-clock = Geen tijdslimiet
choice-deadline = Totale tijd: { $time }
choice-no-teams = Geen teams
choice-teams = Teams: { $n }

## Word lists

categories = **Categorieën:** { $names }
categories-lists = **Lijsten van deze server:** { $names }
categories-how = Kies als je wilt een categorie, niveau ({ $difficulties }) en taal ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } woord
       *[other] { $n } woorden
    }
lists-title = **Lijsten van deze server**
lists-none = Deze server heeft nog geen lijsten.
lists-open = open voor iedereen
lists-closed = alleen voor mods
lists-how = Gebruik `{ $p }hangman words import NAAM` met een bijlage en eventueel een taalcode; of `add`, `check`, `undo`, `show`, `export`, `delete`, `open` of `close` met een NAAM; `remove NAAM WOORD`; `block WOORD` of `unblock WOORD`.
list-saved = { $added } overgenomen. `{ $name }` heeft nu { $size }. Speel ermee via `{ $p }hangman start { $name }`.
list-replaced = Dat verving { $size }.
list-known = Al in de lijst: { $n }.
list-hides-category = Er is een categorie met dezelfde naam. Wie met deze lijst mag spelen, krijgt de categorie nu via `{ $p }hangman start { $option }`.
unknown-alphabet = Ik ken de eigen letters van deze taal niet, dus het toetsenbord heeft alleen de gewone letters van het schrift. Spelers kunnen de andere typen.
list-skipped = Overgeslagen:
list-read-as = Zo begint het, elk **woord** met zijn aanwijzing ({ $language }):
list-nothing-new = De laatste import heeft niets toegevoegd.
list-undone = Ongedaan gemaakt. `{ $name }` is weer zoals eerst, met { $size }.
list-removed = Verwijderd. `{ $name }` heeft nu { $size }.
list-exported = Hier is `{ $name }`.
list-exported-part = `{ $name }`, bestand { $part } van { $of }. Terugzetten doe je met `import` voor het eerste bestand en `add` voor de rest.
list-deleted = `{ $name }` is verwijderd.
list-opened = Iedereen mag nu met `{ $name }` spelen.
list-closed = Alleen mods mogen nu een spel met `{ $name }` starten.
word-blocked = Dat woord komt niet meer voor in spellen op deze server.
word-unblocked = Dat woord mag weer.
word-not-blocked = Dat woord is niet geblokkeerd.
skip-line = regel { $line }: { $why }
skip-heading = een titel, opmerking of notitie
skip-no-word = het woord ontbreekt
skip-lost-word = de spreadsheet heeft van het woord een datum, logische waarde of fout gemaakt. Maak de cel op als tekst en typ het opnieuw
skip-lost-clue = alleen de aanwijzing, waar de spreadsheet een datum, logische waarde of fout van heeft gemaakt. Maak de cel op als tekst en typ de aanwijzing opnieuw
skip-duplicate = hetzelfde woord als op regel { $first }
unfit-short = het moet minstens { $n } letters hebben
unfit-long = het is langer dan { $n } tekens
unfit-clue = de aanwijzing is langer dan { $n } tekens

## Files that cannot be read

file-refused = Niets overgenomen: { $why }
file-too-big = het bestand is groter dan { $n } MiB. Splits het op.
file-too-many = het bestand heeft meer dan { $n } woorden. Splits het op.
file-not-text = dit is geen tekstbestand of spreadsheet die ik kan lezen. Sla het op als .xlsx, .ods, CSV of .txt.
file-encoding = ik herken de codering van het bestand niet. Sla het op als UTF-8.
file-quote = een aanhalingsteken op regel { $line } wordt nooit gesloten. Sluit het of haal het weg.
file-sheet-too-big = de spreadsheet beslaat meer dan { $cells } cellen of bevat te veel tekst. Kopieer alleen de woorden naar een nieuwe.
file-too-costly = het bestand lezen kost meer dan { $n } MiB geheugen of { $seconds } seconden. Kopieer alleen de woorden naar een nieuw bestand.
file-broken-json = de JSON heeft een fout op regel { $line }. Herstel die.
file-all-skipped = elke rij zou worden overgeslagen, zoals { $example }.
file-empty = ik vond geen woord van twee letters of meer. Zet er één op elke regel.

## The preview of a file that is not clear

needs-preview = Ik weet niet zeker hoe ik dit moet lezen, dus er is nog niets opgeslagen. Bekijk het binnen een uur; alleen jij ziet het.
preview = **Klopt dit voor** `{ $name }`**?**
preview-count = Zo heeft de lijst { $size }. Overgeslagen rijen: { $skipped }. Dit is het begin:
preview-fault = Zo lukt importeren niet: { $why }
preview-cancelled = Geannuleerd. Er is niets opgeslagen.
preview-is-over = Dat bestand staat niet meer klaar. Stuur het opnieuw als je het nog wilt gebruiken.
too-many-previews = Niets opgeslagen: er wachten al { $max } bestanden op controle. Importeer of annuleer er eerst een.
doubt-sheets = Het bestand heeft meerdere werkbladen of lijsten.
doubt-separator = Op regel { $line } kan een teken de aanwijzing inleiden of bij de zin horen.
doubt-first-row = Regel { $line } is misschien een kop of titel, en geen woord.
doubt-columns = Op regel { $line } zie ik niet wat het woord is en wat de aanwijzing.
doubt-lone-row = Regel { $line } kan een woord zijn, de rest van de aanwijzing erboven, of een notitie.
doubt-signs = Bij veel woorden staan schuine strepen, haakjes, getallen of opmaakcodes, zoals op regel { $line }.
doubt-letter = Op regel { $line } staat een letter die de taal van de lijst niet kent. Ziet die er vreemd uit, sla het bestand dan op als UTF-8 en probeer het opnieuw.
menu-sheets = De werkbladen
menu-separator = Wat er tussen de kolommen staat
menu-first-row = De eerste rij
menu-word = De kolom met woorden
menu-clue = De kolom met aanwijzingen
choice-sheet = Werkblad: { $name }
choice-separator = Scheidingsteken: { $sign }
choice-tab = Scheidingsteken: een tab
choice-space = Scheidingsteken: een spatie
choice-spaces = Scheidingsteken: meerdere spaties
choice-no-separator = Geen scheidingsteken: elke regel is één zin
choice-first-row = Begin bij rij { $line }: { $text }
choice-word = Woorden in kolom { $n }: { $text }
choice-all-words = Elke cel is een woord
choice-no-clue = Geen aanwijzingen
choice-clue = Aanwijzingen in kolom { $n }: { $text }
choice-clue-runs-on = Aanwijzingen in kolom { $n }, over meerdere regels
choice-clue-only = Aanwijzingen in kolom { $n }; rijen zonder overslaan

## Refusals

did-you-mean = Bedoelde je `{ $name }`?
unknown-command = Dat commando ken ik niet. Zie `{ $p }hangman help`.
unknown-setting = Die instelling ken ik niet. Zie `{ $p }hangman config`.
channel-setting = Wil je alle spellen in { $channel } houden? Ga daarheen, open de instellingen en druk op **Galgjekanaal**.
channel-setting-here = Wil je alle spellen in dit kanaal houden? Open de instellingen en druk op **Galgjekanaal**.
usage-stats = Gebruik `{ $p }hangman stats`, eventueel met `me`, `server` of een vermelding.
usage-top = Gebruik `{ $p }hangman top` met `week`, `month`, `all`, `last week`, `last month` of `daily`; of `top remove` met een vermelding of ID.
usage-ban = Gebruik `{ $p }hangman ban` of `unban` met één vermelding of ID. Een ban kan een duur hebben zoals `30m`, `2h` of `7 days`, tot { $days } dagen.
extra-words = Niets gedaan: achter `{ $p }hangman { $name }` horen geen woorden, en je kunt het niet ongedaan maken. Bedoel je echt alles, gebruik het dan los.
too-long = Er is niets gedaan: dat is langer dan { $n } tekens. Maak het wat korter.
long-guess = Zo lang is geen enkel antwoord, dus het kost geen leven. Raad één letter of het hele antwoord.
usage-language = Gebruik `{ $p }hangman { $name }`, eventueel met een taal: { $languages }.
no-game = Er loopt geen spel. Start er een met `{ $p }hangman start`.
game-over = Dat spel is voorbij.
private-game-over = Je privéspel is voorbij, dus dat telde niet. Je volgende poging gaat naar het spel in het kanaal.
outdated-control = Dit bericht is verouderd. `{ $p }hangman status` toont het bord opnieuw.
already-running = Er loopt al een spel. Zie `{ $p }hangman status`.
already-shared = Deze heb je al gedeeld.
setter = Jij koos dit woord, dus je mag niet raden.
paused =
    { $n ->
        [one] Na een fout is er even pauze. Probeer het over { $n } seconde weer; dit kostte niets.
       *[other] Na een fout is er even pauze. Probeer het over { $n } seconden weer; dit kostte niets.
    }
others-turn =
    { $n ->
        [one] Je hebt veel levens opgemaakt, dus laat de anderen even. Over { $n } seconde mag je weer.
       *[other] Je hebt veel levens opgemaakt, dus laat de anderen even. Over { $n } seconden mag je weer.
    }
last-life = Je hebt alle andere levens opgemaakt, dus het laatste is voor de anderen. Als zij een minuut stil zijn, mag je weer.
not-a-letter = Dat is geen letter. Raad er een, zoals met `{ $p }guess e`, of het hele woord.
jamo = Raad een hele lettergreep, zoals **한**, en niet een deel ervan. Dit kostte niets.
other-script = **{ $letter }** komt uit een ander alfabet dan dit woord, dus dit kostte niets.
repeated-letter = **{ $letter }** is al geprobeerd, dus dit kostte niets.
repeated-word = Dat woord is al geprobeerd, dus dit kostte niets.
ruled-out = Het bord sluit dat al uit, dus dit kostte niets.
only-the-answer = Je mag geen fouten meer maken. Je kunt nog één keer het hele antwoord proberen.
out-of-guesses = Je hebt in dit spel geen pogingen meer.
wrong-length =
    { $n ->
        [one] Raad één letter of het hele antwoord van { $n } letter. Dit kostte niets.
       *[other] Raad één letter of het hele antwoord van { $n } letters. Dit kostte niets.
    }
hint-last-life = Een hint mag niet het laatste leven kosten.
hint-last-letter = Een hint mag niet de laatste letter verklappen.
hints-used = De hints voor dit spel zijn op.
secret-while-running = Er loopt al een spel. Wil je het vervangen door jouw woord, gebruik dan `{ $p }hangman custom` of `{ $p }hangman start ||woord||`.
unfit = Dat kan ik niet gebruiken: { $why }.
blocked = Dat woord is geblokkeerd op deze server.
daily-blocked = Het woord van vandaag is geblokkeerd op deze server. Je kunt het in een privébericht met mij spelen.
daily-played = Je hebt het woord van vandaag al gespeeld voordat je gegevens werden gewist. Morgen is er een nieuw woord.
not-options = Die categorie of optie ken ik niet. Zie `{ $p }hangman categories`.
only-moderators-set = Alleen mods kunnen hier een eigen woord kiezen. Een mod kan het iedereen toestaan met `{ $p }hangman config setters everyone here`.
mark-your-secret = Zet `||` voor en achter je geheime woord.
no-category = Die categorie heeft geen woorden in deze taal ({ $language }). Wel beschikbaar: { $names }.
disabled = Galgje staat hier uit. Een mod kan `{ $p }hangman config enabled on here` gebruiken.
disabled-but-there = In dit kanaal staan spellen uit. Kom meespelen in { $channels }!
needs-server = Dat werkt alleen op een server.
needs-moderator = Dat kunnen alleen mods.
needs-server-moderator = Dat geldt voor de hele server, dus je hebt ‘Berichten beheren’ op de hele server nodig, of de `role` van de server.
needs-moderator-to-start = Alleen mods kunnen hier spellen starten.
needs-manage-server = Daarvoor heb je de machtiging ‘Server beheren’ nodig.
needs-manage-server-or-here = Om dit voor de server te wijzigen heb je de machtiging ‘Server beheren’ nodig. Gebruik voor dit kanaal `{ $p }hangman config { $key } WAARDE here`.
not-your-game = Alleen een mod of wie dit spel startte, kan het stoppen.
still-wanted = Iemand anders is nog met dit woord bezig. Je kunt het overslaan zodra vijf minuten lang niemand anders heeft geraden.
match-running = Er loopt een wedstrijd. De spelleider gaat verder met `{ $p }hangman next` of stopt met `{ $p }hangman stop`.
between-words = Dat woord is voorbij. De spelleider gaat verder met `{ $p }hangman next`.
no-match = Er loopt geen wedstrijd. Een mod kan er een starten met `{ $p }hangman match`.
just-moved-on = De wedstrijd is net verdergegaan, dus ik houd dit woord. Wil je het overslaan, vraag het dan zo nog eens.
match-length = Een wedstrijd heeft 1 t/m { $max } woorden.
no-teams = Er loopt geen wedstrijd met teams. Een mod kan vóór de volgende `{ $p }hangman config teams 2` instellen.
no-such-team = Gebruik `{ $p }hangman team` met een van deze: { $names }.
teams-are-fixed = Je kunt alleen tussen twee woorden van team wisselen.
challenge-needs-company = Daarvoor heb je gezelschap nodig. Probeer het op een server of in een groep, of gebruik `{ $p }hangman practice`.
challenge-one-opponent = Noem één ander lid, door @ te typen en het lid te kiezen, of niemand om iedereen uit te dagen. Een revanche is alleen voor de twee spelers.
challenge-not-invited = Dit gaat tussen twee anderen. Start er zelf een met `{ $p }hangman duel` of `{ $p }hangman challenge`.
challenge-closed = Hier kan niemand meer aan meedoen.
challenge-not-yours = Dat kan alleen de spelleider of een mod.
challenge-range = Een challenge heeft 1 t/m { $words } woorden en duurt 1 minuut tot { $days } dagen, zoals `30m`, `2h` of `7d`.
challenge-too-many = Je hebt hier al { $n } challenges en duels lopen. Wacht tot er een afloopt, of stop er een via de kaart.
challenge-played = Je had deze woorden al gezien voordat je gegevens werden gewist, dus je krijgt geen tweede kans.
report-empty = Nog niemand heeft een woord afgemaakt.
already-rematched = Hiervoor is al een revanche. De kaart staat hieronder.
bad-value = Dat kan niet voor `{ $key }`. Toegestaan: { $allowed }.
not-a-place = Ik heb een plaats nodig, zodat ik de zomertijd kan volgen. Bedoelde je { $names }?
no-such-channel = Dat is geen kanaal van deze server waarin ik kan spelen.
role-is-everyone = Die rol heeft iedereen, en niet iedereen kan mod zijn. Kies een andere.
cannot-ping = Ik kan geen melding sturen aan iedereen, of aan een rol die je zelf niet mag vermelden. Kies een andere rol.
nothing-to-undo = Dat kan hier niet meer ongedaan worden gemaakt. Je kunt elke instelling nog wel apart wijzigen.
only-for-the-server = `{ $key }` kun je alleen voor de hele server instellen.
needs-manage-roles = Daarvoor heb je de machtiging ‘Rollen beheren’ nodig.
role-bot-cannot-manage = Geef me de machtiging ‘Rollen beheren’ en een rol boven die rol.
role-unknown = Die rol bestaat niet op deze server. Kies een andere.
role-managed = Die rol kan aan niemand worden gegeven. Maak een nieuwe.
role-moderates = Die rol kan modereren, in Discord of in mijn spellen. Haal dat recht weg of kies een andere.
role-hidden-channels = Sommige kanalen zijn voor mij verborgen, dus ik weet niet of die rol daar rechten heeft. Zo niet, zet dan `confirm` achter de rol.
role-not-below-setter = Die rol moet onder de hoogste rol staan van wie hem instelt.
role-not-below-bot = Zet mijn rol in de serverinstellingen boven die rol.
role-two-factor = Deze server vereist tweestapsverificatie, dus de eigenaar van de bot moet die aanzetten.
you-are-banned = Je bent verbannen van de spellen op deze server. { $end }
not-banned = Die persoon is niet verbannen.
list-bad-name = Geef de lijst een naam van één woord: maximaal { $max } letters, cijfers, `-` of `_`, en geen optie zoals `easy` of `en`. Erachter mag alleen een taalcode zoals `sv`.
list-missing = Deze server heeft geen lijst met die naam. Zie `{ $p }hangman words`.
list-is-closed = Alleen mods kunnen met `{ $name }` spelen, tot een van hen `{ $p }hangman words open { $name }` gebruikt.
list-empty = `{ $name }` heeft geen speelbare woorden: de lijst is leeg of alles is geblokkeerd. Een mod kan woorden toevoegen met `{ $p }hangman words add`.
list-no-such-word = Dat woord staat niet in de lijst.
list-no-file = Voeg een bestand bij het commando: .txt, .csv, .xlsx, .ods of .json.
list-nothing-to-undo = Er is niets om te controleren of ongedaan te maken. Dat kan een dag lang nadat een lijst is geïmporteerd, aangevuld of verwijderd.
list-changed-since = Die lijst is intussen gewijzigd. `{ $p }hangman words undo { $name }` draait de wijzigingen één voor één terug.
list-several-files = Niets overgenomen. Stuur één ding tegelijk: één bestand of getypte woorden.
list-download = Ik kon dat bestand niet van Discord downloaden. Probeer het opnieuw.
too-many-lists = Een server kan { $max } lijsten hebben. Verwijder er eerst een.
list-too-big = Niets overgenomen: in één lijst past { $n } MiB tekst. Begin een nieuwe lijst.
too-many-entries = Niets overgenomen: in de lijsten van een server passen in totaal { $max } woorden.
too-many-changes = Er is niets gewijzigd: ik kan vandaag niet meer wijzigingen bewaren om ongedaan te maken. Probeer het morgen opnieuw.
too-many-blocked = Een server kan { $max } woorden blokkeren. Deblokkeer er eerst een.
busy = Ik loop hier nog wat achter. Probeer het zo opnieuw.
missed-command = Ik was er niet toen je dat stuurde, dus ik heb het alleen verwijderd. Stuur het nog een keer.
cannot-post = ⚠️ Ik kan hier niet uit mezelf posten, dus je mist uitslagen en nieuwe spellen. Een mod kan me in dit kanaal de machtiging **{ $permission }** geven.
forced-private = ⚠️ Discord toont mijn antwoorden hier alleen aan jou, dus niemand anders kan dit zien of meedoen. Probeer het in een groep, of vraag een mod om de machtiging **Externe apps gebruiken**.
match-cannot-post = Met een klok moet ik elk woord zelf posten. Geef me in dit kanaal de machtiging **{ $permission }** en begin opnieuw.
permission-view = Kanaal bekijken
permission-send = Berichten verzenden
permission-threads = Berichten verzenden in threads
not-saved = Ik kon dat niet opslaan, dus het telt niet. Probeer het zo opnieuw.
fault = Er ging bij mij iets mis en er is niets gewijzigd. Probeer het opnieuw.

## Help

help = **Galgje: vind het woord!**
    `{ $p }hangman start` start een spel
    `{ $p }guess e` probeert een letter
    `{ $p }guess appel` probeert het woord
    `{ $p }hangman hint` kost een leven
    `{ $p }hangman status` toont het bord
    `{ $p }hangman stop` stopt het spel
help-rules = **Regels**
    Vind het woord voor de levens op zijn. Een foute letter of een fout woord kost er één; een herhaling is gratis.
    Elke letter die je onthult levert 1 punt op, het woord afmaken 3. Gemiddelde woorden tellen dubbel, moeilijke driedubbel.
help-chat = Doe je eenmaal mee, dan is een losse letter genoeg. Gewoon chatten kost niets.
help-games = **Meer spellen**
    `{ $p }hangman start animals hard` kiest het soort woord
    `{ $p }hangman categories` toont de soorten
    `{ $p }hangman skip` geeft een ander woord
    `{ $p }hangman daily` is het woord van de dag, privé
    `{ $p }hangman practice` is woord na woord, privé
    `{ $p }hangman evil` is een spel waarin ik valsspeel
help-duel = `{ $p }hangman duel` daagt iemand of iedereen uit met één woord
    `{ $p }hangman challenge 10 2d` geeft iedereen dezelfde 10 woorden en 2 dagen de tijd; voeg `private` toe voor huiswerk
help-custom = `{ $p }hangman custom` stelt je eigen geheime woord in
help-scores = **Scores**
    `{ $p }hangman stats` toont de totalen van dit kanaal
    `{ $p }hangman stats me` toont je eigen statistieken
help-top = `{ $p }hangman top` toont de ranglijst
    `{ $p }hangman top daily` toont wie het woord van vandaag oploste
help-own = **Alleen voor jou**
    `{ $p }hangman me style plain` is geschikt voor een schermlezer
    `{ $p }hangman forget` wist je gegevens
help-moderators = **Voor mods**
    `{ $p }hangman match` start een spelavond
    `{ $p }hangman words` beheert je eigen woordenlijsten
    `{ $p }hangman config` opent de instellingen
    `{ $p }hangman ban` sluit een lid uit van de spellen
help-match = **Wedstrijden**
    Een mod leidt het kanaal door meerdere woorden, met een tussenstand en een podium.
    `{ $p }hangman match` speelt 5 woorden; voeg eventueel een categorie of aantal toe
    `{ $p }hangman match LIJST` speelt een lijst van de server op volgorde, en de spelleider raadt niet mee; voeg eventueel `shuffle` of een aantal toe
    `{ $p }hangman next` gaat verder, `stop` beëindigt de wedstrijd
    `{ $p }hangman config clock 1m` geeft elk woord een tijdslimiet en `config teams 2` maakt teams; wisselen kan met `team`
    In een wedstrijd tellen ieders losse letters, en één speler mag maar de helft van de levens opmaken.
help-config = **Instellingen**
    De knop opent een privépaneel met alle instellingen, en snelkeuzes voor een galgjekanaal, een spelavond en een klas.
    `{ $p }hangman config lives 8` wijzigt er een met een commando. Voeg `here` toe voor alleen dit kanaal, of gebruik `reset` als waarde.
help-words = **Je eigen woorden**
    `{ $p }hangman words import NAAM` met een bijlage maakt een lijst: één woord per regel, eventueel met een aanwijzing na een komma. Spreadsheets, JSON en Anki-exports werken ook. Voeg een code zoals `sv` toe voor de taal
    `{ $p }hangman start NAAM` speelt ermee, en na `words open NAAM` mag iedereen dat
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` en `delete` werken ook met de NAAM
    `{ $p }hangman words block WOORD` houdt een woord uit alle spellen
    `{ $p }hangman custom` stelt één geheim woord in
welcome = 👋 Bedankt voor de uitnodiging!
introduction = **Galgje: vind het woord!**
    Druk op **Spelen** om een spel te starten.

## The terminal

terminal-you = Jij
terminal-started = Nieuw spel! Typ een letter, het antwoord of !help.
terminal-prompt = Jouw poging:
terminal-ask-again = Typ één letter, het antwoord of !help.
terminal-another = Nog een woord? (j/n)
terminal-yes = j
terminal-no = n
terminal-discord-only = Dat werkt alleen in Discord.
terminal-help =
    Typ een letter of het antwoord.
    !guess WOORD zet een leven in op het hele woord.
    !hint kost een leven.
    Verder: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = nl
slash-hangman = Speel galgje
slash-guess = Raad een letter of het hele woord
slash-start = Start een spel met een willekeurig woord
slash-custom = Kies een geheim woord voor de anderen
slash-hint = Ruil een leven voor een aanwijzing of letter
slash-status = Toon het bord
slash-stop = Stop het spel en onthul het woord
slash-skip = Sla dit woord over en krijg een ander
slash-ban = Sluit een lid uit of toon de bans (mods)
slash-unban = Laat een lid weer meedoen (mods)
slash-me = Je eigen bordstijl
slash-stats = Statistieken van kanaal, speler of server
slash-top = De ranglijst van de server
slash-categories = Toon de categorieën
slash-daily = Speel privé het woord van vandaag
slash-practice = Speel privé woord na woord
slash-match = Start een wedstrijd (mods)
slash-next = Door naar het volgende wedstrijdwoord (mods)
slash-team = Kies een team in de wedstrijd
slash-duel = Daag iemand of iedereen uit voor een duel
slash-challenge = Dezelfde woorden voor iedereen, ieder in eigen tempo
slash-evil = Start een spel waarin ik valsspeel
slash-config = Open de instellingen of wijzig er een
slash-forget = Wis alles wat de bot over je bewaart
slash-help = Zo speel je
slash-words = Eigen woordenlijsten van deze server (mods)
slash-words-list = Toon de lijsten van deze server
slash-words-import = Maak of vervang een lijst met een bestand
slash-words-add = Plak woorden in een lijst
slash-words-check = Bekijk hoe de laatste import is ingelezen
slash-words-undo = Maak de laatste import, aanvulling of verwijdering ongedaan
slash-words-remove = Haal een woord uit een lijst
slash-words-show = Bekijk een lijst privé
slash-words-export = Download een lijst
slash-words-delete = Verwijder een lijst
slash-words-open = Laat iedereen met een lijst spelen
slash-words-close = Houd een lijst alleen voor mods
slash-words-block = Blokkeer een woord op deze server
slash-words-unblock = Sta een geblokkeerd woord weer toe
option-guess = Een letter of het hele woord
option-category = Een categorie of een lijst van deze server
option-difficulty = Hoe moeilijk het woord is
option-language = De taal van de woorden
option-count = Hoeveel woorden
option-shuffle = Speel een lijst in willekeurige volgorde
option-private = Toon geen namen of scores in het kanaal
option-team = Het team
option-opponent = Wie je uitdaagt; laat leeg voor iedereen
option-player = Van wie je de statistieken wilt zien
option-scope = Jouw statistieken of die van de server
option-period = Welke ranglijst je wilt zien
option-reset = Wis de ranglijsten (Server beheren)
option-remove = Haal een speler van de ranglijsten (Server beheren)
option-member = Het lid
option-duration = Hoelang, zoals 2h of 7 days
option-style = plain is geschikt voor een schermlezer
option-key = De instelling
option-value = De nieuwe waarde, of reset
option-here = Alleen voor dit kanaal
option-channel = Voor een ander kanaal, zoals een forum
option-name = De naam van de lijst
option-file = Tekst, spreadsheet, JSON of Anki-export
option-word = Het woord
option-topic = Waarover je uitleg wilt
