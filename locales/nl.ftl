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
category-hobbies = hobby
category-holidays = feestdagen
category-home = huis
category-ideas = begrippen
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
    hobbies: vrijetijd hobbys
    home: thuis
    ideas: ideeën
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
board-daily = Dagwoord { $date }
board-progress = Woord { $word } van { $of }
board-setter = gekozen door { $who }
board-no-points = geen punten
board-few-words = geen punten: categorie te klein
board-list-readers = Mods kunnen deze lijst lezen en krijgen er dus geen punten voor.
board-next-game = Volgend spel { $when }
board-next-daily = Volgend dagwoord { $when }
board-evil = 😈 gemeen
board-clock = ⏱️ Eindigt { $when }
board-credits = Punten: { $scores }.
credit = { $who } +{ $points } voor { $letters }
credit-finish = { $who } +{ $points } voor { $letters } en de oplossing
letters =
    { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    }
credits-doubled = Gemiddelde woorden tellen dubbel.
credits-tripled = Moeilijke woorden tellen driedubbel.
board-type-or-solve = Voor dit alfabet is er geen toetsenbord. Typ `{ $p }guess` met een teken, of druk op Oplossen.
board-use-solve = Voor dit alfabet is er geen toetsenbord. Druk op Oplossen om één teken of het hele woord te raden.
board-won = 🎉 { $who } wint! Het woord was **{ $word }**.
board-lost = 💀 De levens zijn op! Het woord was **{ $word }**.
board-abandoned = Het woord was **{ $word }**. Dit spel telt als verloren.
board-void = Het woord was **{ $word }**. Niemand had iets geprobeerd, dus dit spel telt niet mee.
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
started-by = { $who } heeft een woord gekozen.
match-started = 🏁 De wedstrijd begint!
evil-started = 😈 Je bent gewaarschuwd: ik speel vals! Ik wissel stiekem van woord zodat jij misgokt, maar het past altijd op het bord.
match-word = Volgend woord!
how-to-join = Tik op een letter of stuur `{ $p }guess { $letter }`.
newcomer = { $who } Zin om mee te doen? Stuur `{ $p }guess { $letter }`. Daarna typ je gewoon een letter.
still-running = Er loopt al een spel:
guessed = { $who } probeert **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } probeert **{ $letter }**: die zit er één keer in.
       *[other] ✅ { $who } probeert **{ $letter }**: die zit er { $n } keer in.
    }
missed = ❌ { $who } probeert **{ $guess }**: helaas.
missed-word = ❌ { $who } probeert een verkeerd woord.
solved = ✅ { $who } raadt het hele woord.
hint-clue = 💡 { $who } ruilt een leven voor de aanwijzing.
hint-letter = 💡 { $who } ruilt een leven voor een letter: **{ $letter }**.
stopped = { $who } stopt het spel.
skipped = { $who } slaat dit woord over.
expired = ⌛ Er is al een tijdje niet geraden, dus het spel is voorbij.
out-of-time = ⏱️ De tijd is om!
autoplay-asleep = 💤 Autoplay neemt pauze tot iemand een spel start.
not-deleted = ⚠️ Ik kon dat bericht niet verwijderen, want ik heb hier de machtiging ‘Berichten beheren’ niet. Wil je het zelf even weghalen?
not-deleted-two-factor = ⚠️ Ik kon dat bericht niet verwijderen, dus haal het zelf even weg. Deze server vereist tweestapsverificatie en mijn eigenaar heeft die niet aangezet.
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
button-daily = Speel het dagwoord
button-practice = Oefenen
button-show = Lijst tonen
button-export = Bestand downloaden
button-check = Import controleren
button-preview = Voorbeeld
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
button-undo-channel = Kanaal terugzetten
button-turn-on = Spellen hier toestaan
button-reset = Ranglijst wissen
button-remove = Van ranglijst halen
button-forget = Mijn gegevens wissen
button-no-powers = Geen rechten daar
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
private-prompt = Tik op de knop om het te openen. Alleen jij ziet het.
form-custom = Kies een geheim woord
form-phrase = Woord of zin
form-clue = Evt. een aanwijzing
form-solve = Los het op
form-answer = Antwoord of letter
form-add = Woorden toevoegen
form-words = Eén per regel: woord; aanwijzing
form-value = Nieuwe waarde
form-late = Sorry, ik kreeg het formulier niet op tijd open. Probeer het nog eens.

## Statistics

stats-rate = Winstpercentage: { $rate }%
stats-streak = Reeks: { $current } (record: { $best })
stats-daily = Dagreeks: { $current } (record: { $best })
stats-duels = Duels: { $won } gewonnen, { $lost } verloren
stats-private = Oefenen en challenges: { $solved } van de { $of } woorden opgelost
record-player = **Statistieken** · { $who }
record-server = **Statistieken van deze server**
record =
    Spellen: { $games }
    Gewonnen: { $wins }
    Rake pogingen: { $accuracy }%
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
top-daily = **Wie het dagwoord heeft opgelost**
top-daily-empty = Hier heeft nog niemand het dagwoord opgelost. Wees de eerste met `{ $p }hangman daily`!
top-empty = Er heeft nog niemand gescoord.
top-own = Jouw plek: { $place }, met { $points }
top-unranked = Je hebt hier nog geen punten.
top-reset-ask = De ranglijsten van deze server voorgoed wissen? Spelers houden hun eigen statistieken. Druk op de knop of stuur `{ $p }hangman top reset confirm`.
top-reset-done = Klaar! De ranglijsten zijn gewist.
top-remove-ask = { $who } voorgoed van de ranglijsten van deze server halen? De persoonlijke statistieken blijven bewaard. Druk op de knop of herhaal het commando met `confirm`.
top-remove-done = Klaar: { $who } staat niet meer op de ranglijsten.
announcement = 📅 **Het dagwoord staat klaar!**
announcement-streak =
    { $n ->
        [one] 🔥 Reeks van deze server: { $n } dag
       *[other] 🔥 Reeks van deze server: { $n } dagen op rij
    }
announcement-nobody = Gisteren heeft hier niemand meegedaan. Waag jij vandaag een poging?
announcement-yesterday = Spelers die het woord van gisteren oplosten: { $solved } van de { $played }
new-champions =
    { $n ->
        [one] 🏆 We hebben een nieuwe kampioen! **{ $names }** won vorige week en heeft nu de rol { $role }.
       *[other] 🏆 We hebben nieuwe kampioenen! **{ $names }** wonnen vorige week en delen nu de rol { $role }.
    }
no-champion = 🏆 Ik kon de kampioensrol { $role } niet uitreiken. { $why } Stel daarna `champion` opnieuw in, dan probeer ik het meteen.
announcement-refused = ⚠️ Discord heeft mijn dagelijkse bericht hier tegengehouden. Kijk even naar mijn machtigingen in dit kanaal en naar je AutoMod-regels. Ik probeer het elke dag opnieuw.
bans-title = **Hier uitgesloten van galgje**
bans-none = Hier is niemand uitgesloten.
ban-ends = De uitsluiting eindigt { $when }.
ban-has-no-end = De uitsluiting geldt tot een mod die opheft.
banned = { $who } is uitgesloten van de spellen op deze server. { $end }
unbanned = { $who } mag weer meedoen.
forget-ask = Je statistieken, punten, reeksen en privéspellen op alle servers voorgoed wissen? Kanalen houden hun totalen. Druk op de knop of stuur `{ $p }hangman forget confirm`.
forget-done = Klaar, { $who }. Ik heb je gegevens gewist.
share-won = { $who } loste het dagwoord van { $date } op ({ $language }). Reeks: { $streak }
share-lost = { $who } waagde zich aan het dagwoord van { $date } ({ $language }).
standings = **Stand na woord { $word } van { $of }**
standings-so-far = **Tussenstand**
standings-next = Spelleider: is iedereen er klaar voor? Druk dan op de knop of stuur `{ $p }hangman next`.
standings-next-at = Het volgende woord komt { $when }.
joined-team = { $who } speelt nu voor team { $team }.
podium = 🏆 **De wedstrijd is voorbij!**
match-nobody-guessed = We zijn eerder gestopt, omdat niemand meer iets probeerde.
match-nobody-moved-on = We zijn eerder gestopt, omdat een dag lang niemand het volgende woord startte.
match-no-words-left = We zijn eerder gestopt, omdat de woorden op waren.
match-turned-off = We zijn eerder gestopt, omdat spellen hier zijn uitgezet.
duel-with = ⚔️ { $who } daagt { $opponent } uit voor een duel!
duel-open = ⚔️ { $who } daagt iedereen uit voor een duel!
duel-how = Iedereen krijgt privé hetzelfde woord. Wie de minste fouten maakt, wint. Bij een gelijke stand wint de snelste. Het duel eindigt { $when }.
duel-is-over = Dit duel is voorbij.
duel-won = ⚔️ { $who } wint het duel!
duel-no-winner = ⚔️ In dit duel heeft niemand het woord opgelost.
duel-lapsed = ⚔️ Niemand ging het duel met { $who } aan, dus het telt niet mee.
duel-word = Het woord was **{ $word }**.
duel-solved = ✅ Opgelost! Het woord was **{ $word }**. Ik zet de uitslag in het kanaal.
duel-left = niet afgemaakt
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
challenge-solved = ✅ Opgelost! Het woord was **{ $word }**.
challenge-result = 🏁 **De challenge is voorbij!**
challenge-words = De woorden: { $words }
score = { $solved } van de { $of }
not-ranked = telt niet mee
own-score = **Jouw score: { $solved } van de { $of }**
own-not-ranked = Je kon deze woorden inzien, dus je telt niet mee in de stand.
own-missed = Deze woorden heb je niet opgelost:
report = **Overzicht**
report-erased = Spelers die hun resultaten lieten wissen: { $n }
report-unranks = Je hebt de woorden nu gezien, dus als je meedoet, tel je niet mee in de stand.
report-hides = De woorden die je nog moet afmaken, heb ik weggelaten.
report-most-missed = **Het vaakst niet opgelost**
report-word = **{ $word }**: { $missed } van de { $of }
report-players = **Spelers** (in het bestand staat 1 voor opgelost en 0 voor niet opgelost)
report-columns =
    naam
    vermelding
    plek
    opgelost
    gespeeld
    fouten
    seconden

## Settings

config-title = **Deze instellingen gelden hier**
config-from-default = (standaard)
config-from-server = (server)
config-from-parent = (hoofdkanaal)
config-from-channel = (dit kanaal)
config-how = Iets wijzigen? Stuur `{ $p }hangman config INSTELLING WAARDE`. Zet er `here` achter voor alleen dit kanaal, of gebruik `reset` als waarde.
group-rules = Regels
group-words = Woorden
group-people = Machtigingen
group-advanced = Geavanceerd
group-matches = Wedstrijden
group-schedule = Dagwoord en autoplay
own-style = Je privéborden hebben nu op elke server de stijl `{ $style }`. Met `plain` is ook `/hangman status` privé.
own-style-none = Je privéborden nemen de stijl van het kanaal over.
own-style-how = Gebruik je een schermlezer? Stuur dan `{ $p }hangman me style plain`. Je kunt ook `art` of `reset` kiezen.
config-allowed = Dit kun je invullen: { $allowed }.
config-set-server = `{ $key }` staat nu op { $value } voor de server.
config-set-channel = `{ $key }` staat nu op { $value } in dit kanaal.
config-reset-server = `{ $key }` is teruggezet voor de server.
config-reset-channel = `{ $key }` is teruggezet in dit kanaal.
config-overridden = Dit kanaal heeft een eigen waarde, die hier blijft gelden. Met `{ $p }hangman config { $key } reset here` haal je die weg.
ping-is-silent = Ik kan die rol nog geen melding sturen. Sta in de serverinstellingen toe dat iedereen de rol vermeldt, of geef me de machtiging ‘Iedereen vermelden’.
announce-is-off = In dat kanaal staan spellen uit. Ik post er pas als je ze aanzet.
allowed-number = { $min } t/m { $max }
allowed-or = { $min } t/m { $max }, of `{ $word }`
allowed-timeout = 1 minuut tot 7 dagen, zoals `30m`, `2h` of `1 day`
allowed-prefix = 1 t/m { $max } letters, cijfers of tekens zoals `!`, `?` of `$`
allowed-role = de vermelding of ID van een rol, of `none`
allowed-category = `any` of een naam uit `{ $p }hangman categories`
allowed-language = een taalcode zoals `sv`. Ik heb berichten en woorden voor { $languages }, en gebruik anders Engels
allowed-time = een tijdstip zoals `09:00`, of `off`
allowed-zone = een tijdzone zoals `Europe/Amsterdam`, `America/New_York` of `UTC`
name-lives = Levens
name-clues = Aanwijzingen
name-timeout = Stop bij inactiviteit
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
name-setters = Geheim woord kiezen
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
setting-board = Of ik na elke getypte poging een nieuw bord plaats of steeds hetzelfde bord bijwerk.
setting-pause = Hoeveel seconden iedereen wacht na een fout.
setting-starters = Wie een spel mag starten.
setting-role = Een extra rol waarvan de leden voor mij als mod tellen.
setting-enabled = Of er gespeeld kan worden. Het dagwoord en oefenen werken altijd.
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
setting-difficulty = Hoe moeilijk mijn eigen woorden zijn als niemand een niveau kiest.
setting-setters = Wie een geheim woord mag kiezen dat de anderen moeten raden.
setting-clues = Of de aanwijzing bij mijn eigen woorden een leven kost of meteen zichtbaar is.
setting-misses = Hoeveel levens één speler mag verspelen. Bij ‘Automatisch’ gaat het om de beurt zodra iemand de helft heeft verspeeld. In een wedstrijd is de helft het maximum.
setting-clock = Hoeveel tijd de spelers hebben voor elk woord van een wedstrijd.
setting-teams = Hoeveel teams er in een wedstrijd spelen.
setting-autoplay = Hoelang het na een spel duurt tot het volgende vanzelf start.
setting-timezone = De tijdzone voor het dagwoord en de ranglijsten.
setting-announce = Hoe laat ik het dagwoord in het kanaal zet, met de uitslag van gisteren.
setting-ping = De rol die een melding krijgt bij het dagelijkse bericht. Andere rollen krijgen er nooit een van mij.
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
menu-setting = Wat wil je wijzigen?
menu-value = Kies een waarde
menu-role = Kies een rol
menu-channel = Of wijzig dit voor een ander kanaal
menu-other-words = Meer lijsten en categorieën
hangman-channel = ✅ **Dit is nu het galgjekanaal, en er loopt al een spel!**
hangman-channel-confined = • In de rest van de server staan spellen en dagelijkse berichten uit. Spellen die daar nog liepen, zijn gestopt.
hangman-channel-on = • Hier blijven spellen aan.
hangman-channel-autoplay = • Tijd tussen spellen: { $after }. Het volgende start vanzelf.
hangman-channel-announce = • Ik plaats het dagwoord hier om { $time }.
hangman-channel-closed = • Ook in { $channels } staan spellen nu uit.
hangman-channel-unchanged = De instellingen stonden al goed, dus ik heb niets gewijzigd.
hangman-channel-zone = Mijn klok staat op UTC tot je je tijdzone instelt.
shortcut-undone = Ongedaan gemaakt. De instellingen zijn weer zoals ze waren, behalve wat iemand intussen heeft gewijzigd.
plan-match = Iedereen speelt op één bord, met een tussenstand na elk woord en een podium aan het eind.
plan-challenge = Iedereen krijgt privé dezelfde woorden en speelt in eigen tempo.
plan-class = Elke leerling krijgt privé dezelfde woorden. In het kanaal komen geen namen of scores, en jij krijgt een overzicht.
plan-needs-list = Voor een klas heb je een eigen woordenlijst nodig, en deze server heeft er nog geen. Upload een bestand met `/hangman words import`, of plak woorden met `/hangman words add`. Kom daarna hier terug.
plan-started = ✅ We zijn begonnen! Kijk maar in het kanaal.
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
categories-how = Kies een categorie, niveau ({ $difficulties }) of taal ({ $languages }), bijvoorbeeld zo: `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } woord
       *[other] { $n } woorden
    }
lists-title = **Lijsten van deze server**
lists-none = Deze server heeft nog geen lijsten.
lists-open = open voor iedereen
lists-closed = alleen voor mods
lists-how = Een lijst maken? Stuur `{ $p }hangman words import NAAM` met een bestand als bijlage. De andere commando's vind je met `{ $p }hangman help words`.
list-saved = { $added } toegevoegd. `{ $name }` heeft nu { $size }. Speel de lijst met `{ $p }hangman start { $name }`.
list-replaced = De oude versie had { $size }.
list-known = Al in de lijst: { $n }.
list-hides-category = Er is ook een categorie met die naam. Die kun je nog steeds spelen met `{ $p }hangman start { $option }`.
unknown-alphabet = Ik ken het alfabet van deze taal niet, dus misschien ontbreken er letters op het toetsenbord. Spelers kunnen die wel gewoon typen.
list-skipped = Overgeslagen:
list-read-as = Zo begint de lijst, steeds met **woord** en aanwijzing ({ $language }):
list-nothing-new = Bij de laatste import is er niets bijgekomen.
list-undone = Ongedaan gemaakt! `{ $name }` is weer zoals eerst, met { $size }.
list-removed = Verwijderd. `{ $name }` heeft nu { $size }.
list-exported = Hier is `{ $name }`.
list-exported-part = Hier is bestand { $part } van { $of } voor `{ $name }`. Wil je de lijst herstellen, gebruik dan `import` voor het eerste bestand en `add` voor de rest.
list-deleted = `{ $name }` is verwijderd.
list-opened = Iedereen mag nu met `{ $name }` spelen.
list-closed = Alleen mods mogen nu een spel met `{ $name }` starten.
word-blocked = Geregeld. Dat woord zie je op deze server in geen enkel spel meer.
word-unblocked = Dat woord mag weer.
word-not-blocked = Dat woord is niet geblokkeerd.
skip-line = regel { $line }: { $why }
skip-heading = een titel, opmerking of notitie
skip-no-word = het woord ontbreekt
skip-lost-word = de spreadsheet heeft van het woord een datum, WAAR/ONWAAR of een foutmelding gemaakt. Maak de cel op als tekst en typ het opnieuw
skip-lost-clue = alleen de aanwijzing, want daar heeft de spreadsheet een datum, WAAR/ONWAAR of een foutmelding van gemaakt. Maak de cel op als tekst en typ de aanwijzing opnieuw
skip-duplicate = hetzelfde woord als op regel { $first }
unfit-short = het moet minstens { $n } letters hebben
unfit-long = het is langer dan { $n } tekens
unfit-clue = de aanwijzing is langer dan { $n } tekens

## Files that cannot be read

file-refused = Ik heb niets geïmporteerd: { $why }
file-too-big = het bestand is groter dan { $n } MiB. Probeer het op te splitsen.
file-too-many = het bestand heeft meer dan { $n } woorden. Probeer het op te splitsen.
file-not-text = dit is geen tekstbestand of spreadsheet waar ik iets mee kan. Sla het op als .xlsx, .ods, .csv of .txt.
file-encoding = sommige letters in het bestand zijn onleesbaar. Sla het op als UTF-8 en probeer het opnieuw.
file-quote = op regel { $line } wordt een aanhalingsteken niet afgesloten. Sluit het af of haal het weg.
file-sheet-too-big = de spreadsheet heeft meer dan { $cells } cellen of te veel tekst. Kopieer alleen de woorden naar een nieuwe.
file-too-costly = dit bestand lezen zou meer dan { $n } MiB geheugen of { $seconds } seconden kosten. Kopieer alleen de woorden naar een nieuw bestand.
file-broken-json = er zit een fout in de JSON op regel { $line }. Verbeter die en probeer het opnieuw.
file-all-skipped = ik zou elke rij moeten overslaan. Bijvoorbeeld { $example }.
file-empty = ik heb geen woord van twee of meer letters gevonden. Zet op elke regel één woord.

## The preview of a file that is not clear

needs-preview = Ik weet niet zeker hoe ik dit moet lezen, dus ik heb nog niets opgeslagen. Bekijk binnen een uur het voorbeeld; alleen jij ziet het.
preview = **Klopt dit voor** `{ $name }`**?**
preview-count = Als ik het zo lees, heeft de lijst { $size } (overgeslagen rijen: { $skipped }). Dit is het begin:
preview-fault = Zo kan ik het niet importeren: { $why }
preview-cancelled = Geannuleerd. Er is niets opgeslagen.
preview-is-over = Dat voorbeeld is verlopen of al gebruikt. Stuur het bestand opnieuw als je het nog nodig hebt.
too-many-previews = Ik heb niets opgeslagen, want er wachten al { $max } bestanden op controle. Importeer of annuleer er eerst een.
doubt-sheets = Het bestand heeft meerdere werkbladen of lijsten.
doubt-separator = Op regel { $line } zie ik niet of het leesteken bij de zin hoort of dat daar de aanwijzing begint.
doubt-first-row = Regel { $line } is misschien een kop of titel, en geen woord.
doubt-columns = Op regel { $line } zie ik niet wat het woord is en wat de aanwijzing.
doubt-lone-row = Regel { $line } kan een woord zijn, de rest van de aanwijzing erboven, of een notitie.
doubt-signs = Bij veel woorden staan schuine strepen, haakjes, getallen of opmaakcodes, zoals op regel { $line }.
doubt-letter = Op regel { $line } staat een letter die niet bij de taal van de lijst past. Ziet die er vreemd uit? Sla het bestand dan op als UTF-8 en probeer het opnieuw.
menu-sheets = Welke werkbladen?
menu-separator = Wat staat er tussen de kolommen?
menu-first-row = Bij welke rij begint de lijst?
menu-word = In welke kolom staan de woorden?
menu-clue = In welke kolom staan de aanwijzingen?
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
choice-clue-runs-on = Aanwijzingen in kolom { $n }, met vervolg op de volgende regel
choice-clue-only = Aanwijzingen in kolom { $n }; sla rijen zonder aanwijzing over

## Refusals

did-you-mean = Bedoelde je `{ $name }`?
unknown-command = Dat commando ken ik niet. Probeer `{ $p }hangman help` eens.
unknown-setting = Die instelling ken ik niet. Met `{ $p }hangman config` zie je ze allemaal.
channel-setting = Wil je alle spellen in { $channel } houden? Ga daarheen, open de instellingen en druk op **Galgjekanaal**.
channel-setting-here = Wil je alle spellen in dit kanaal houden? Open de instellingen en druk op **Galgjekanaal**.
usage-stats = Stuur gewoon `{ $p }hangman stats`, of zet er `me`, `server` of de vermelding van een speler achter.
usage-top = Probeer `{ $p }hangman top` met `week`, `month`, `all`, `last week`, `last month` of `daily`. Voor `top remove` heb ik een vermelding of ID nodig.
usage-ban = Vermeld één lid achter `{ $p }hangman ban` of `unban`, of geef een ID op. Je kunt er een duur bij zetten, zoals `2h` of `7 days`, van hooguit { $days } dagen.
extra-words = Dit kun je niet ongedaan maken en ik snapte de extra woorden niet, dus ik heb niets gewijzigd. Weet je het zeker? Stuur dan alleen `{ $p }hangman { $name }`.
too-long = Dat is langer dan { $n } tekens, dus ik heb niets gewijzigd. Maak het wat korter.
long-guess = Zo lang is geen enkel antwoord! Raad één letter of het hele antwoord. Dit kost geen leven.
usage-language = Stuur gewoon `{ $p }hangman { $name }`, of zet er een van deze talen achter: { $languages }.
no-game = Er loopt geen spel. Start er een met `{ $p }hangman start`.
game-over = Dat spel is voorbij.
private-game-over = Je privéspel is voorbij, dus die poging tel ik niet mee. Je volgende poging geldt voor het spel in het kanaal.
outdated-control = Dit bericht is verouderd. Met `{ $p }hangman status` haal je het bord terug.
already-running = Er loopt al een spel. Met `{ $p }hangman status` zie je het bord.
already-shared = Dit heb je al gedeeld.
setter = Je hebt dit woord zelf gekozen, dus je mag niet meeraden!
paused =
    { $n ->
        [one] Na elke fout is er even pauze. Over { $n } seconde mag je weer. Dit kost geen leven.
       *[other] Na elke fout is er even pauze. Over { $n } seconden mag je weer. Dit kost geen leven.
    }
others-turn =
    { $n ->
        [one] Je hebt al veel levens verspeeld, dus geef de anderen ook een kans. Over { $n } seconde mag je weer.
       *[other] Je hebt al veel levens verspeeld, dus geef de anderen ook een kans. Over { $n } seconden mag je weer.
    }
last-life = Je hebt op één na alle levens verspeeld, dus het laatste is voor de anderen. Blijven zij een minuut stil, dan mag jij weer.
not-a-letter = Dat is geen letter. Probeer bijvoorbeeld `{ $p }guess e`, of raad het hele woord.
jamo = Raad een hele lettergreep, zoals **한**, en niet een deel ervan. Dit kost geen leven.
other-script = **{ $letter }** komt uit een ander alfabet dan dit woord. Dit kost geen leven.
repeated-letter = **{ $letter }** is al geweest. Dit kost geen leven.
repeated-word = Dat woord is al geweest. Dit kost geen leven.
ruled-out = Dat past niet bij de letters op het bord. Dit kost geen leven.
only-the-answer = Je mag in dit spel geen fouten meer maken, maar je krijgt nog één kans om het hele antwoord te raden.
out-of-guesses = Je pogingen voor dit spel zijn op. Moedig de anderen maar aan!
wrong-length =
    { $n ->
        [one] Raad één letter of het hele antwoord van { $n } letter. Dit kost geen leven.
       *[other] Raad één letter of het hele antwoord van { $n } letters. Dit kost geen leven.
    }
hint-last-life = Een hint kost een leven, en dit is het laatste. Waag een gokje!
hint-last-letter = Er is nog maar één letter over, dus nu geen hint. Dit lukt je wel!
hints-used = De hints voor dit woord zijn op.
secret-while-running = Er loopt al een spel. Wil je het vervangen door jouw woord, gebruik dan `{ $p }hangman custom` of `{ $p }hangman start ||woord||`.
unfit = Dat kan ik niet gebruiken: { $why }.
blocked = Dat woord is geblokkeerd op deze server.
daily-blocked = Het dagwoord is geblokkeerd op deze server. Je kunt het wel in een privébericht met mij spelen.
daily-played = Je had het dagwoord al gespeeld voordat je gegevens werden gewist. Morgen staat er een nieuw voor je klaar!
not-options = Die categorie of optie ken ik niet. Met `{ $p }hangman categories` zie je wat er is.
only-moderators-set = Alleen mods kunnen hier een eigen woord kiezen. Een mod kan het iedereen toestaan met `{ $p }hangman config setters everyone here`.
mark-your-secret = Wil je een geheim woord opgeven? Zet er dan `||` voor en achter.
no-category = Die categorie heb ik niet in deze taal ({ $language }). Probeer een van deze: { $names }.
disabled = Spellen staan hier uit. Een mod kan ze aanzetten met `{ $p }hangman config enabled on here`.
disabled-but-there = In dit kanaal staan spellen uit. Kom meespelen in { $channels }!
needs-server = Dat werkt alleen op een server.
needs-moderator = Dat kunnen alleen mods.
needs-server-moderator = Dat geldt voor de hele server. Daarvoor heb je overal ‘Berichten beheren’ nodig, of de modrol uit mijn instellingen.
needs-moderator-to-start = Alleen mods kunnen hier spellen starten.
needs-manage-server = Daarvoor heb je de machtiging ‘Server beheren’ nodig.
needs-manage-server-or-here = Om dat overal te wijzigen heb je ‘Server beheren’ nodig. Stuur voor alleen dit kanaal `{ $p }hangman config { $key } WAARDE here`.
not-your-game = Alleen een mod of degene die dit spel is gestart, kan het stoppen.
still-wanted = Iemand anders is nog met dit woord bezig. Je kunt het overslaan zodra vijf minuten lang niemand anders heeft geraden.
match-running = Er loopt een wedstrijd. De spelleider gaat verder met `{ $p }hangman next` of stopt met `{ $p }hangman stop`.
between-words = Dat woord hebben we gehad. De spelleider start het volgende met `{ $p }hangman next`.
no-match = Er loopt geen wedstrijd. Een mod kan er een starten met `{ $p }hangman match`.
just-moved-on = We zijn net aan dit woord begonnen, dus ik laat het staan. Wil je het toch overslaan, vraag het dan zo nog eens.
match-length = Een wedstrijd kan 1 t/m { $max } woorden hebben.
no-teams = Er loopt nu geen teamwedstrijd. Een mod kan teams instellen bij **Spelavond** in `/hangman config`.
no-such-team = Stuur `{ $p }hangman team` met een van deze teams: { $names }.
teams-are-fixed = Je kunt alleen tussen twee woorden van team wisselen.
challenge-needs-company = Daar heb je een tegenstander voor nodig! Probeer het op een server of in een groep, of speel in je eentje met `{ $p }hangman practice`.
challenge-one-opponent = Vermeld één andere speler. Vermeld je niemand, dan daag je iedereen uit.
challenge-not-invited = Hier spelen twee anderen tegen elkaar. Daag zelf iemand uit met `{ $p }hangman duel` of `{ $p }hangman challenge`.
challenge-closed = Sorry, er kunnen geen spelers meer bij.
challenge-not-yours = Dat kan alleen de spelleider of een mod.
challenge-range = Een challenge kan 1 t/m { $words } woorden hebben en een minuut tot { $days } dagen duren, bijvoorbeeld `30m`, `2h` of `7d`.
challenge-too-many = Je hebt hier al { $n } challenges en duels lopen. Wacht tot er een afloopt, of stop er een met de knop op de kaart.
challenge-played = Je had deze woorden al gezien voordat je gegevens werden gewist, dus je kunt ze niet opnieuw spelen.
report-empty = Er heeft nog niemand een woord afgemaakt.
already-rematched = De revanche is al begonnen. Je vindt de kaart hieronder!
bad-value = Daar kan ik `{ $key }` niet op zetten. Dit kun je invullen: { $allowed }.
not-a-place = Noem even een stad, dan kan ik rekening houden met de zomertijd. Bedoelde je { $names }?
no-such-channel = In dat kanaal kan ik niet spelen. Kies een ander kanaal van deze server.
role-is-everyone = Dan zou iedereen mod zijn! Kies een andere rol.
cannot-ping = Het dagelijkse bericht kan geen melding sturen aan iedereen, of aan een rol die je zelf niet mag vermelden. Kies er een andere rol voor.
nothing-to-undo = Dat kun je hier niet meer ongedaan maken. Je kunt elke instelling nog wel apart wijzigen.
only-for-the-server = `{ $key }` kun je alleen voor de hele server instellen.
needs-manage-roles = Daarvoor heb je de machtiging ‘Rollen beheren’ nodig.
role-bot-cannot-manage = Geef me de machtiging ‘Rollen beheren’ en een rol die hoger staat dan deze.
role-unknown = Ik kan die rol niet vinden op deze server. Kies een andere.
role-managed = Die rol mag ik van Discord aan niemand geven. Maak hiervoor een nieuwe.
role-moderates = Die rol kan modereren, in Discord of in mijn spellen. Haal die machtigingen weg of kies een andere rol.
role-hidden-channels = Sommige kanalen kan ik niet zien, dus ik weet niet wat die rol daar mag. Heeft de rol daar geen rechten? Druk dan op de knop of voeg `confirm` toe.
role-not-below-setter = Die rol moet onder de hoogste rol staan van wie hem instelt.
role-not-below-bot = Zet mijn rol in de serverinstellingen boven die rol.
role-two-factor = Deze server vereist tweestapsverificatie, dus die moet mijn eigenaar eerst aanzetten.
you-are-banned = Je bent uitgesloten van de spellen op deze server. { $end }
not-banned = Die persoon is niet uitgesloten.
list-bad-name = Een lijstnaam is één woord van maximaal { $max } letters, cijfers, `-` of `_`, en mag geen optie zijn zoals `easy`. Erachter mag alleen een taalcode staan, zoals `sv`.
list-missing = Deze server heeft geen lijst met die naam. Met `{ $p }hangman words` zie je welke er wel zijn.
list-is-closed = `{ $name }` is voorlopig alleen voor mods. Zij kunnen de lijst openzetten met `{ $p }hangman words open { $name }`.
list-empty = In `{ $name }` staan geen woorden meer om te spelen. Een mod kan woorden toevoegen of deblokkeren met `{ $p }hangman words`.
list-no-such-word = Dat woord staat niet in de lijst.
list-no-file = Stuur even een bestand mee: .txt, .csv, .xlsx, .ods of .json.
list-nothing-to-undo = Er is niets om te controleren of ongedaan te maken. Ik onthoud elke wijziging in een lijst één dag.
list-changed-since = Die lijst is intussen gewijzigd. `{ $p }hangman words undo { $name }` draait de wijzigingen één voor één terug.
list-several-files = Ik heb niets geïmporteerd. Stuur per keer óf één bestand óf getypte woorden.
list-download = Ik kon dat bestand niet van Discord downloaden. Probeer het opnieuw.
too-many-lists = Een server kan maximaal { $max } lijsten hebben. Verwijder er eerst een.
list-too-big = Ik heb niets geïmporteerd: in één lijst past maximaal { $n } MiB tekst. Begin een nieuwe lijst.
too-many-entries = Ik heb niets geïmporteerd: in alle lijsten van een server samen passen maximaal { $max } woorden.
too-many-changes = Ik heb niets gewijzigd: de lijsten zijn vandaag zo vaak aangepast dat ik dit niet meer ongedaan zou kunnen maken. Probeer het morgen opnieuw.
too-many-blocked = Een server kan maximaal { $max } woorden blokkeren. Deblokkeer er eerst een.
busy = Ik loop hier nog wat achter. Probeer het zo opnieuw.
missed-command = Ik was offline toen je dat stuurde, dus ik heb het alleen verwijderd. Stuur het nog een keer.
cannot-post = ⚠️ Ik kan hier niet uit mezelf posten, dus je mist uitslagen en nieuwe spellen. Een mod kan me in dit kanaal de machtiging **{ $permission }** geven.
forced-private = ⚠️ Discord laat mijn antwoorden hier alleen aan jou zien, dus niemand anders kan meedoen. Probeer een groepschat, of vraag een mod om de machtiging **Externe apps gebruiken**.
match-cannot-post = Bij een wedstrijd met tijdslimiet moet ik elk woord zelf posten. Geef me in dit kanaal de machtiging **{ $permission }** en start de wedstrijd dan opnieuw.
permission-view = Kanaal bekijken
permission-send = Berichten verzenden
permission-threads = Berichten verzenden in threads
not-saved = Ik kon dat niet opslaan, dus het telt niet. Probeer het zo opnieuw.
fault = Er ging bij mij iets mis en er is niets gewijzigd. Probeer het opnieuw.

## Help

help = **Galgje: raad het woord!**
    `{ $p }hangman start` – nieuw spel
    `{ $p }guess e` – raad een letter
    `{ $p }guess appel` – raad het woord
    `{ $p }hangman hint` – kost een leven
    `{ $p }hangman status` – toon het bord
    `{ $p }hangman stop` – stop het spel
privacy-policy = Privacybeleid
privacy-in-short = Ik bewaar je ID, naam en scores. `{ $p }hangman forget` wist ze.
help-rules = **Regels**
    Raad het woord voordat je pogingen op zijn. Elke verkeerde letter en elk verkeerd woord kost een leven, maar een herhaling niet.
    Je krijgt 1 punt per letter die je vindt en 3 voor de oplossing. Gemiddelde woorden tellen dubbel, moeilijke driedubbel.
help-chat = Doe je eenmaal mee, dan typ je gewoon een letter. Kletsen kost geen leven.
help-games = **Meer spellen**
    `{ $p }hangman start animals hard` – kies het soort woord
    `{ $p }hangman categories` – bekijk wat je kunt kiezen
    `{ $p }hangman skip` – vraag om een ander woord
    `{ $p }hangman daily` – het dagwoord, privé
    `{ $p }hangman practice` – oefen woord na woord, privé
    `{ $p }hangman evil` – een spel waarin ik valsspeel
help-duel = `{ $p }hangman duel` – strijd om één woord, tegen een vriend of iedereen
    `{ $p }hangman challenge 10 2d` – dezelfde 10 woorden voor iedereen, met 2 dagen de tijd
help-custom = `{ $p }hangman custom` – kies zelf een geheim woord
help-scores = **Scores**
    `{ $p }hangman stats` – de totalen van dit kanaal
    `{ $p }hangman stats me` – je eigen statistieken
help-top = `{ $p }hangman top` – de ranglijst
    `{ $p }hangman top daily` – wie het dagwoord heeft opgelost
help-own = **Alleen voor jou**
    `{ $p }hangman me style plain` – borden voor een schermlezer
    `{ $p }hangman forget` – wis je gegevens
help-moderators = **Voor mods**
    `{ $p }hangman config` – instellingen, spelavonden en huiswerk
    `{ $p }hangman match` – een wedstrijd met meerdere woorden
    `{ $p }hangman words` – je eigen woordenlijsten
    `{ $p }hangman ban` – sluit een lid uit van de spellen
help-match = **Wedstrijden**
    In een wedstrijd speel je meerdere woorden achter elkaar, met een tussenstand en een podium. Een tijdslimiet of teams kies je bij **Spelavond** in `/hangman config`.
    `{ $p }hangman match` – 5 woorden, of zet er een categorie, lijst of aantal achter
    `{ $p }hangman next` – door naar het volgende woord
    `{ $p }hangman stop` – stop de wedstrijd
help-config = **Instellingen**
    De knop opent een privémenu met alle instellingen, en snelkeuzes voor een galgjekanaal, een spelavond en een klas.
    Typen kan ook, bijvoorbeeld `{ $p }hangman config lives 8`. Zet er `here` achter voor alleen dit kanaal, of gebruik `reset` als waarde.
help-words = **Je eigen woorden**
    `{ $p }hangman words import NAAM` – maak een lijst van een bijlage, met op elke regel een woord en eventueel een aanwijzing
    `{ $p }hangman start NAAM` – speel ermee
    `{ $p }hangman words open NAAM` – laat iedereen ermee spelen
    `{ $p }hangman words block WOORD` – blokkeer een woord in alle spellen
    Ook achter `add`, `remove`, `check`, `undo`, `show`, `export`, `close` en `delete` zet je de naam van de lijst.
welcome = 👋 Bedankt voor de uitnodiging!
introduction = **Galgje: raad het woord!**
    Druk op **Spelen** om te beginnen.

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
    Met !guess WOORD raad je het hele woord en riskeer je een leven.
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
slash-ban = Sluit een lid uit van de spellen, of bekijk wie er is uitgesloten (mods)
slash-unban = Laat een lid weer meedoen (mods)
slash-me = Kies je eigen bordstijl
slash-stats = Statistieken van dit kanaal, een speler of de server
slash-top = De ranglijst van de server
slash-categories = Toon de categorieën
slash-daily = Speel privé het dagwoord
slash-practice = Speel privé woord na woord
slash-match = Start een wedstrijd met meerdere woorden en een tussenstand (mods)
slash-next = Door naar het volgende woord van de wedstrijd (mods)
slash-team = Kies een team in de wedstrijd
slash-duel = Daag iemand of iedereen uit voor een duel
slash-challenge = Dezelfde woorden voor iedereen, ieder in eigen tempo
slash-evil = Start een spel waarin ik valsspeel
slash-config = Open de instellingen of wijzig er een
slash-forget = Wis je gegevens
slash-help = Zo speel je
slash-words = Eigen woordenlijsten van deze server (mods)
slash-words-list = Toon de lijsten van deze server
slash-words-import = Upload een bestand om een lijst te maken of te vervangen
slash-words-add = Plak woorden in een lijst
slash-words-check = Bekijk hoe ik de laatste import heb gelezen
slash-words-undo = Maak de laatste wijziging in een lijst ongedaan
slash-words-remove = Haal een woord uit een lijst
slash-words-show = Bekijk een lijst privé
slash-words-export = Download een lijst
slash-words-delete = Verwijder een lijst
slash-words-open = Laat iedereen met een lijst spelen
slash-words-close = Laat alleen mods met een lijst spelen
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
option-style = Met een schermlezer werkt plain het best
option-key = De instelling
option-value = De nieuwe waarde, of reset
option-here = Alleen voor dit kanaal
option-channel = Voor een ander kanaal, zoals een forum
option-name = De naam van de lijst
option-file = Tekst, spreadsheet, JSON of Anki-export
option-word = Het woord
option-topic = Waarover je uitleg wilt
