### Model-written translation of en.ftl.

## Names

difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer
category-adjectives = Adjektive
category-animals = Tiere
category-anime = Anime
category-arts = Kunst
category-body = Körper
category-books = Bücher
category-cities = Städte
category-clothes = Kleidung
category-countries = Länder
category-famous = Promis
category-fantasy = Fantasy
category-feelings = Gefühle
category-films = Filme
category-food = Essen
category-games = Spiele
category-hobbies = Hobbys
category-holidays = Feiertage
category-home = Zuhause
category-ideas = Ideen
category-idioms = Redewendungen
category-jobs = Berufe
category-landmarks = Wahrzeichen
category-music = Musik
category-musicians = Musiker
category-nature = Natur
category-people = Menschen
category-places = Orte
category-plants = Pflanzen
category-school = Schule
category-science = Wissenschaft
category-space = Weltraum
category-sports = Sport
category-technology = Technik
category-time = Zeit
category-tools = Werkzeuge
category-transport = Verkehr
category-tv = Serien
category-verbs = Verben
aliases =
    films: film kino kinofilme spielfilme
    tv: serie fernsehen fernsehserien tv-serien sendungen
    games: videospiele computerspiele brettspiele
    anime: manga mangas animes
    books: romane literatur buch
    musicians: sänger sängerinnen bands musikerinnen
    famous: prominente berühmtheiten stars berühmte-personen promi
    landmarks: sehenswürdigkeiten denkmäler bauwerke
    holidays: feste festtage feiern feiertag
    animals: tier
    cities: stadt
    countries: land
    idioms: redewendung
    jobs: beruf
    places: ort
    tools: werkzeug
start-fillers = der die das den dem ein eine einen einem einer eins neu neue neuer neues neuen neuem zufall zufällig zufällige zufälliger zufälliges zufälligen zufälligem spiel runde partie wort wörter wörtern galgenmännchen bitte noch mal nochmal wieder jetzt mit über zu zum zur aus von auf für mich mir uns thema kategorie lass lasst spielen etwas was irgendwas irgendetwas schnell schnelle schneller schnelles schnellen schnellem mehr danke dank dankeschön
clue-labels = hinweis tipp
team-1 = Rot
team-2 = Blau
team-3 = Grün
team-4 = Gelb

## The board

board-left =
    { $n ->
        [one] Noch { $n } Versuch
       *[other] Noch { $n } Versuche
    }
board-guessed = schon geraten: { $letters }
board-tried = Schon geratene Buchstaben: { $letters }
board-wrong = Falsch: { $guesses }
board-totals = Wörter: { $attempted } gespielt, { $won } gewonnen, { $lost } verloren
board-footer-totals = { $attempted } gespielt, { $won } gewonnen, { $lost } verloren
board-score = { $solved } von { $of } gelöst
board-clue = Hinweis: { $clue }
board-daily = Wort des Tages { $date }
board-progress = Wort { $word } von { $of }
board-setter = festgelegt von { $who }
board-no-points = keine Punkte
board-few-words = zu wenige Wörter für Punkte
board-list-readers = Mods können diese Liste lesen und bekommen dafür keine Punkte.
board-next-game = Nächstes Spiel { $when }
board-next-daily = Nächstes Wort des Tages { $when }
board-evil = 😈 fies
board-clock = ⏱️ Die Zeit endet { $when }
board-credits = Punkte: { $scores }.
credit = { $who } +{ $points } für { $letters }
credit-finish = { $who } +{ $points } für { $letters } und die Lösung
letters =
    { $n ->
        [one] { $n } Buchstaben
       *[other] { $n } Buchstaben
    }
credits-doubled = Mittel zählt doppelt.
credits-tripled = Schwer zählt dreifach.
board-type-or-solve = Für diese Schrift passt keine Tastatur. Rate mit `{ $p }guess` oder nutze „Lösen“.
board-use-solve = Für diese Schrift passt keine Tastatur. Nutze „Lösen“ für ein Zeichen oder das ganze Wort.
board-won = 🎉 { $who }: gewonnen! Das Wort war **{ $word }**.
board-lost = 💀 Verloren: keine Leben mehr. Das Wort war **{ $word }**.
board-abandoned = Das Wort war **{ $word }**. Das zählt als verloren.
board-void = Das Wort war **{ $word }**. Niemand hat geraten, also zählt es nicht.
plain-word =
    { $n ->
        [one] Das Wort hat { $n } verdeckten Buchstaben: { $spelled }.
       *[other] Das Wort hat { $n } verdeckte Buchstaben: { $spelled }.
    }
plain-blank = Lücke
plain-space = Leerzeichen
and-more = …und { $n } mehr
earlier-guesses =
    { $n ->
        [one] …nach { $n } früheren Versuch:
       *[other] …nach { $n } früheren Versuchen:
    }

## What happened

started = Neues Spiel!
started-by = { $who }: Wort festgelegt.
match-started = 🏁 Das Turnier beginnt!
evil-started = 😈 Ich schummle: Ich wechsle mein Wort, um deinen Versuchen auszuweichen, widerspreche aber nie dem Spielfeld.
match-word = Nächstes Wort!
how-to-join = Tipp einen Buchstaben an oder sende `{ $p }guess { $letter }`.
newcomer = { $who } Zum Mitraten sende `{ $p }guess { $letter }`. Danach reicht der Buchstabe allein.
still-running = Es läuft schon ein Spiel:
guessed = { $who } tippt auf **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who }: **{ $letter }** kommt einmal vor.
       *[other] ✅ { $who }: **{ $letter }** kommt { $n }-mal vor.
    }
missed = ❌ { $who }: kein Glück mit **{ $guess }**.
missed-word = ❌ { $who }: falsches Wort.
solved = ✅ { $who }: das ganze Wort erraten.
hint-clue = 💡 { $who }: ein Leben gegen den Hinweis getauscht.
hint-letter = 💡 { $who }: ein Leben gegen den Buchstaben **{ $letter }** getauscht.
stopped = { $who }: Spiel beendet.
skipped = { $who }: Wort übersprungen.
expired = ⌛ Es hat länger niemand geraten, also ist das Spiel vorbei.
out-of-time = ⏱️ Die Zeit ist um!
autoplay-asleep = 💤 Autoplay macht gerade Pause. Drück **Spielen**, dann geht es weiter.
not-deleted = ⚠️ Ich konnte die Nachricht nicht löschen: Mir fehlt hier die Berechtigung „Nachrichten verwalten“. Bitte lösche sie selbst.
not-deleted-two-factor = ⚠️ Ich konnte die Nachricht nicht löschen: Der Server verlangt Zwei-Faktor-Anmeldung, und der Besitzer des Bots hat sie nicht aktiviert. Bitte lösche sie selbst.
not-deleted-yet = ⚠️ Ich konnte die Nachricht noch nicht löschen. Falls sie noch da ist, lösch sie bitte.

## Controls and forms

button-solve = Lösen
button-letters = Buchstaben
button-hint = Tipp (1 Leben)
button-skip = Überspringen
button-play = Spielen
button-help = Hilfe
button-again = Noch mal spielen
button-rematch = Revanche
button-close = Anmeldung schließen
button-withdraw = Zurückziehen
button-report = Auswertung
button-end = Jetzt beenden
button-own-score = Mein Ergebnis
button-next = Nächstes Wort
button-share = Teilen
button-custom = Wort festlegen
button-add = Wörter hinzufügen
button-daily = Wort des Tages spielen
button-practice = Training starten
button-show = Liste anzeigen
button-export = Datei herunterladen
button-check = Ansehen, wie sie gelesen wurde
button-preview = Ansehen
button-import = Importieren
button-cancel = Abbrechen
button-undo = Rückgängig
button-settings = Einstellungen öffnen
button-back = Zurück
button-type = Wert eingeben
button-default = Zurücksetzen
button-this-channel = Nur dieser Kanal
button-whole-server = Ganzer Server
button-hangman-channel = Galgenmännchen-Kanal
button-game-night = Spieleabend
button-class = Schulklasse
button-time-zone = Zeitzone festlegen
button-start = Starten
button-undo-channel = Kanal-Einrichtung zurücknehmen
button-turn-on = Hier einschalten
button-reset = Bestenliste zurücksetzen
button-remove = Aus der Bestenliste entfernen
button-forget = Meine Daten löschen
button-no-powers = Sie hat dort keine Rechte
topic-rules = Regeln
topic-games = Mehr Spiele
topic-scores = Punkte
topic-moderators = Für Mods
topic-match = Turniere
topic-config = Einstellungen
topic-words = Wortlisten
menu-more = Weitere Buchstaben: { $letters }
menu-letters = Buchstaben: { $letters }
menu-language = 🌐 Sprache des Servers
private-prompt = Das ist privat, also drück den Button.
form-custom = Geheimes Wort festlegen
form-phrase = Wort oder Ausdruck
form-clue = Hinweis (optional)
form-solve = Lösen
form-answer = Die ganze Lösung oder ein Buchstabe
form-add = Wörter hinzufügen
form-words = Eins pro Zeile: Wort; Hinweis
form-value = Neuer Wert
form-late = Die Zeit ist um. Versuch es noch mal.

## Statistics

stats-rate = Siegquote: { $rate } %
stats-streak = Serie: { $current } (Rekord: { $best })
stats-daily = Tagesserie: { $current } (Rekord: { $best })
stats-duels = Duelle: { $won } gewonnen, { $lost } verloren
stats-private = Training und Challenges: { $solved } von { $of } gelöst
record-player = **Statistik** · { $who }
record-server = **Statistik dieses Servers**
record =
    Spiele: { $games }
    Siege: { $wins }
    Trefferquote: { $accuracy } %
    Gelöste Wörter: { $solved }
    Punkte: { $points }
points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
top-week = **Die Besten dieser Woche**
top-month = **Die Besten dieses Monats**
top-all = **Die Besten aller Zeiten**
top-last-week = **Die Besten der letzten Woche**
top-last-month = **Die Besten des letzten Monats**
top-daily = **Wer das heutige Wort gelöst hat**
top-daily-empty = Hier hat noch niemand das heutige Wort gelöst. Probier `{ $p }hangman daily`.
top-empty = Noch hat niemand gepunktet.
top-own = Dein Platz: { $place } ({ $points })
top-unranked = Du hast hier noch keine Punkte.
top-reset-ask = Das leert die Bestenlisten des Servers endgültig. Alle behalten ihre Statistik. Zum Fortfahren drück den Button oder nutze `{ $p }hangman top reset confirm`.
top-reset-done = Die Bestenlisten sind zurückgesetzt.
top-remove-ask = Das entfernt { $who } endgültig aus den Bestenlisten des Servers. Die Statistik bleibt erhalten. Zum Fortfahren drück den Button oder wiederhole den Befehl mit `confirm`.
top-remove-done = Erledigt: { $who } steht nicht mehr in den Bestenlisten.
announcement = 📅 **Das Wort des Tages ist da!**
announcement-streak =
    { $n ->
        [one] 🔥 Serie dieses Servers: { $n } Tag
       *[other] 🔥 Serie dieses Servers: { $n } Tage in Folge
    }
announcement-nobody = Das von gestern hat hier niemand gespielt.
announcement-yesterday = Das von gestern hier gelöst: { $solved } von { $played }.
new-champions =
    { $n ->
        [one] 🏆 Wir haben einen neuen Champion! **{ $names }** hat letzte Woche gewonnen und trägt jetzt die Rolle { $role }.
       *[other] 🏆 Wir haben neue Champions! **{ $names }** haben letzte Woche gewonnen und teilen sich jetzt die Rolle { $role }.
    }
no-champion = 🏆 Ich konnte die Champion-Rolle { $role } nicht weitergeben. { $why } Setze dann `champion` neu, und ich gebe sie sofort weiter.
announcement-refused = ⚠️ Discord hat meinen täglichen Beitrag hier abgelehnt. Prüfe bitte meine Berechtigungen in diesem Kanal und AutoMod. Ich versuche es jeden Tag wieder.
bans-title = **Hier von den Spielen gebannt**
bans-none = Hier ist niemand gebannt.
ban-ends = Der Bann endet { $when }.
ban-has-no-end = Der Bann gilt, bis er aufgehoben wird.
banned = { $who } ist von den Spielen dieses Servers gebannt. { $end }
unbanned = { $who } darf wieder mitspielen.
forget-ask = Das löscht deine Statistiken, Punkte, Serien und privaten Spiele endgültig, auf allen Servern. Kanäle behalten ihre Gesamtzahlen. Zum Fortfahren drück den Button oder nutze `{ $p }hangman forget confirm`.
forget-done = { $who }: Alles, was ich über dich gespeichert hatte, ist gelöscht.
share-won = { $who }: Wort des Tages vom { $date } ({ $language }) gelöst. Serie: { $streak }
share-lost = { $who }: Wort des Tages vom { $date } ({ $language }) versucht.
standings = **Stand nach Wort { $word } von { $of }**
standings-so-far = **Zwischenstand**
standings-next = Die Spielleitung macht mit dem Button oder `{ $p }hangman next` weiter.
standings-next-at = Das nächste Wort kommt { $when }.
joined-team = { $who }: jetzt in Team { $team }.
podium = 🏆 **Das Turnier ist vorbei!**
match-nobody-guessed = Es endete vorzeitig, weil niemand geraten hat.
match-nobody-moved-on = Es endete vorzeitig, weil einen Tag lang niemand weitergemacht hat.
match-no-words-left = Es endete vorzeitig, weil die Wörter ausgegangen sind.
match-turned-off = Es endete vorzeitig, weil Galgenmännchen hier ausgeschaltet wurde.
duel-with = ⚔️ { $who } fordert { $opponent } zum Duell!
duel-open = ⚔️ { $who } fordert alle zum Duell!
duel-how = Alle bekommen privat dasselbe Wort. Die wenigsten Fehlversuche gewinnen, bei Gleichstand die kürzeste Zeit. Es endet { $when }.
duel-is-over = Dieses Duell ist vorbei.
duel-won = ⚔️ { $who }: Duell gewonnen!
duel-no-winner = ⚔️ Niemand hat das Wort des Duells gelöst.
duel-lapsed = ⚔️ Niemand hat die Herausforderung von { $who } angenommen, also zählt sie nicht.
duel-word = Das Wort war **{ $word }**.
duel-solved = ✅ Gelöst! Das Wort war **{ $word }**. Das Ergebnis erscheint im Kanal.
duel-left = aufgegeben
duel-lost = keine Leben mehr
misses =
    { $n ->
        [one] { $n } Fehlversuch
       *[other] { $n } Fehlversuche
    }
words =
    { $n ->
        [one] { $n } Wort
       *[other] { $n } Wörter
    }
challenge-open = 🎯 { $who } fordert alle heraus: { $words }!
challenge-with = 🎯 { $who } fordert { $opponent } heraus: { $words }!
challenge-unnamed = 🎯 Eine Challenge: { $words }!
challenge-for-two = 🎯 Eine Challenge zu zweit: { $words }!
challenge-how = Alle bekommen privat dieselben Wörter und spielen im eigenen Tempo. Die Challenge endet { $when }.
challenge-count = Dabei: { $players } · fertig: { $finished }
challenge-host-sees = Die Spielleitung und Mods sehen deine Ergebnisse.
challenge-private = Sonst niemand.
challenge-is-over = Diese Challenge ist vorbei.
challenge-solved = ✅ Gelöst! Das Wort war **{ $word }**.
challenge-result = 🏁 **Die Challenge ist vorbei!**
challenge-words = Die Wörter: { $words }
score = { $solved } von { $of }
not-ranked = außer Konkurrenz
own-score = **Dein Ergebnis: { $solved } von { $of }**
own-not-ranked = Du konntest diese Wörter einsehen, also spielst du außer Konkurrenz.
own-missed = Diese Wörter hast du nicht gelöst:
report = **Auswertung**
report-erased = Auf eigenen Wunsch gelöschte Teilnahmen: { $n }
report-unranks = Du hast die Wörter jetzt gesehen und kannst nur noch außer Konkurrenz mitspielen.
report-hides = Wörter, die du noch nicht zu Ende gespielt hast, sind ausgeblendet.
report-most-missed = **Am häufigsten nicht gelöst**
report-word = **{ $word }**: { $missed } von { $of }
report-players = **Teilnehmende.** In der Datei heißt 1 gelöst und 0 nicht gelöst.
report-columns =
    Name
    Erwähnung
    Platz
    Gelöst
    Gespielt
    Fehlversuche
    Sekunden

## Settings

config-title = **Einstellungen hier**
config-from-default = (Standard)
config-from-server = (Server)
config-from-parent = (übergeordneter Kanal)
config-from-channel = (dieser Kanal)
config-how = Ändere eine mit `{ $p }hangman config EINSTELLUNG WERT`. Mit `here` dahinter gilt sie nur in diesem Kanal. Der Wert `reset` setzt sie zurück.
group-rules = Regeln
group-words = Wörter
group-people = Berechtigungen
group-advanced = Erweitert
group-matches = Turniere
group-schedule = Wort des Tages & Autoplay
own-style = Deine privaten Spielfelder haben jetzt den Stil `{ $style }`, auf allen Servern. Mit `plain` ist auch `/hangman status` privat.
own-style-none = Deine privaten Spielfelder folgen dem Stil des jeweiligen Kanals.
own-style-how = Nutze `{ $p }hangman me style` mit `plain` für Screenreader, `art` oder `reset`.
config-allowed = Erlaubt: { $allowed }.
config-set-server = `{ $key }` ist für den Server jetzt { $value }.
config-set-channel = `{ $key }` ist in diesem Kanal jetzt { $value }.
config-reset-server = `{ $key }` ist für den Server zurückgesetzt.
config-reset-channel = `{ $key }` ist in diesem Kanal zurückgesetzt.
config-overridden = Dieser Kanal behält seinen eigenen Wert, bis du `{ $p }hangman config { $key } reset here` nutzt.
ping-is-silent = Diese Rolle kann ich noch nicht benachrichtigen. Erlaube in den Servereinstellungen allen, sie zu erwähnen, oder gib mir die Berechtigung „Alle erwähnen“.
announce-is-off = In dem Kanal sind Spiele aus. Ich poste dort erst, wenn du sie einschaltest.
allowed-number = { $min } bis { $max }
allowed-or = { $min } bis { $max } oder `{ $word }`
allowed-timeout = 1 Minute bis 7 Tage, etwa `30m`, `2h` oder `1 day`
allowed-prefix = 1 bis { $max } Zeichen: Buchstaben, Ziffern oder Symbole wie `!`, `?` oder `$`
allowed-role = Erwähnung oder ID einer Rolle, oder `none`
allowed-category = `any` oder ein Name aus `{ $p }hangman categories`
allowed-language = ein Sprachcode wie `sv`. Nachrichten und Wörter habe ich auf { $languages }, sonst nutze ich Englisch
allowed-time = eine Uhrzeit wie `09:00` oder `off`
allowed-zone = eine Zeitzone wie `Europe/Berlin`, `America/New_York` oder `UTC`
name-lives = Leben
name-clues = Hinweise
name-timeout = Zeit ohne Versuch
name-language = Sprache
name-category = Kategorie
name-difficulty = Schwierigkeit
name-autoplay = Autoplay
name-announce = Täglicher Beitrag
name-ping = Benachrichtigte Rolle
name-timezone = Zeitzone
name-champion = Champion-Rolle
name-clock = Zeit pro Wort
name-teams = Teams
name-enabled = Spiele
name-starters = Spiele starten
name-setters = Geheime Wörter festlegen
name-role = Mod-Rolle
name-misses = Fehlversuche pro Person
name-pause = Pause nach Fehlversuch
name-accents = Akzente
name-prefix = Präfix
name-bare = Raten im Chat
name-board = Neue Spielfelder
name-style = Spielfeld-Stil
setting-lives = Nach wie vielen Fehlversuchen ein Spiel endet.
setting-timeout = Wie lange ein Spiel auf einen Versuch wartet, bevor es endet.
setting-prefix = Womit getippte Befehle beginnen.
setting-bare = Wer zum Raten einfach nur einen Buchstaben schreiben kann.
setting-accents = Ob ein geratenes e auch é aufdeckt.
setting-board = Ob jeder getippte Versuch ein neues Spielfeld bekommt oder ein einziges aktualisiert wird.
setting-pause = Wie viele Sekunden alle nach einem Fehlversuch warten.
setting-starters = Wer ein Spiel starten darf.
setting-role = Eine weitere Rolle, deren Mitglieder bei mir als Mods gelten.
setting-enabled = Ob ich Spiele anbiete. Das Wort des Tages und das Training gehen immer.
setting-style = Ob Spielfelder gezeichnet oder für Screenreader ausgeschrieben werden.
value-any = Beliebig
value-none = Keine Rolle
value-on = An
value-off = Aus
value-auto = Automatisch
value-hint = Kosten ein Leben
value-shown = Von Anfang an sichtbar
value-everyone = Alle
value-moderators = Nur Mods
value-players = Wer schon mitspielt
value-loose = Akzente ignorieren
value-strict = Akzente zählen
value-post = Neues Spielfeld posten
value-edit = Spielfeld aktualisieren
value-art = Gezeichnet
value-plain = Ausgeschrieben
span-seconds =
    { $n ->
        [one] { $n } Sekunde
       *[other] { $n } Sekunden
    }
span-minutes =
    { $n ->
        [one] { $n } Minute
       *[other] { $n } Minuten
    }
span-hours =
    { $n ->
        [one] { $n } Stunde
       *[other] { $n } Stunden
    }
span-days =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
setting-language = Die Sprache meiner Nachrichten und der Wörter.
setting-category = Aus welcher Kategorie oder Liste die Wörter kommen, wenn niemand eine wählt.
setting-difficulty = Wie schwer die mitgelieferten Wörter sind, wenn niemand eine Schwierigkeit wählt.
setting-setters = Wer ein geheimes Wort festlegen darf, das die anderen erraten.
setting-clues = Ob der Hinweis zu einem mitgelieferten Wort ein Leben kostet oder von Anfang an sichtbar ist.
setting-misses = Wie viele Leben eine Person verbrauchen darf. Bei „Automatisch“ wird abgewechselt, sobald jemand die Hälfte verbraucht hat; im Turnier ist die Hälfte die Grenze.
setting-clock = Wie viel Zeit im Turnier für jedes Wort bleibt.
setting-teams = Wie viele Teams in einem Turnier spielen.
setting-autoplay = Wie lange es nach einem Spiel dauert, bis das nächste von selbst startet.
setting-timezone = Die Zeitzone für das Wort des Tages und die Bestenlisten.
setting-announce = Wann ich das Wort des Tages im Kanal poste, samt den Ergebnissen von gestern.
setting-ping = Eine Rolle, die der tägliche Beitrag benachrichtigt. Andere benachrichtige ich nie.
setting-champion = Eine Rolle, die ich für Platz 1 der letzten Woche vergebe.

## The settings panel

panel-title = ### ⚙️ Galgenmännchen-Einstellungen
panel-shortcuts =
    {"**"}Galgenmännchen-Kanal** bündelt alle Spiele in diesem Kanal und hält sie für dich am Laufen.
    {"**"}Spieleabend** bereitet eine Runde mit mehreren Wörtern vor.
    {"**"}Schulklasse** verteilt eine deiner Listen als Hausaufgabe.
panel-groups = Um eine einzelne Einstellung zu ändern, wähle unten ihre Gruppe.
panel-for-server = Für den **ganzen Server**
panel-for-channel = Nur für { $channel }
panel-now = Aktuell: { $value } { $source }
panel-saved = ✅ Gespeichert.
panel-overridden = Dieser Kanal hat einen eigenen Wert, der hier weiter gilt.
menu-setting = Wähle eine Einstellung zum Ändern
menu-value = Wähle einen Wert
menu-role = Wähle eine Rolle
menu-channel = Oder für einen anderen Kanal ändern
menu-other-words = Weitere Listen und Kategorien
hangman-channel = ✅ **Das ist jetzt der Galgenmännchen-Kanal, und ein Spiel läuft schon!**
hangman-channel-confined = • Auf dem restlichen Server sind Spiele ausgeschaltet.
hangman-channel-on = • Hier bleiben Spiele eingeschaltet.
hangman-channel-autoplay = • Pause zwischen den Spielen: { $after }. Das nächste startet von selbst.
hangman-channel-announce = • Das Wort des Tages poste ich hier um { $time } Uhr.
hangman-channel-closed = • Auch in { $channels } sind Spiele jetzt ausgeschaltet.
hangman-channel-unchanged = Die Einstellungen haben schon gepasst, also habe ich nichts geändert.
hangman-channel-zone = Meine Uhr läuft nach UTC, bis du deine Zeitzone festlegst.
shortcut-undone = Rückgängig gemacht. Die Einstellungen sind wieder wie vorher, außer denen, die inzwischen jemand geändert hat.
plan-match = Alle spielen auf einem Spielfeld, mit Zwischenstand nach jedem Wort und Siegertreppe am Ende.
plan-challenge = Alle bekommen privat dieselben Wörter und spielen im eigenen Tempo.
plan-class = Alle in der Klasse spielen privat dieselben Wörter. Der Kanal sieht weder Namen noch Ergebnisse, und du bekommst eine Auswertung.
plan-needs-list = Eine Klasse spielt eine deiner eigenen Wortlisten, und dieser Server hat noch keine. Lade mit `/hangman words import` eine Datei hoch oder füge mit `/hangman words add` Wörter ein. Komm dann hierher zurück.
plan-started = ✅ Es geht los! Schau in den Kanal.
choice-words = Wörter: { $name }
choice-together = Gemeinsam, auf einem Spielfeld (Turnier)
choice-alone = Alle für sich, privat (Challenge)
choice-clock = Zeit pro Wort: { $time }
choice-no-clock = Kein Zeitlimit
choice-deadline = Zeit insgesamt: { $time }
choice-no-teams = Keine Teams
choice-teams = Teams: { $n }

## Word lists

categories = **Kategorien:** { $names }
categories-lists = **Listen dieses Servers:** { $names }
categories-how = Wähle nach Belieben Kategorie, Schwierigkeit ({ $difficulties }) und Sprache ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } Eintrag
       *[other] { $n } Einträge
    }
lists-title = **Listen dieses Servers**
lists-none = Dieser Server hat noch keine Listen.
lists-open = offen für alle
lists-closed = nur für Mods
lists-how = Nutze `{ $p }hangman words import NAME` mit angehängter Datei, auf Wunsch mit Sprachcode; oder `add`, `check`, `undo`, `show`, `export`, `delete`, `open` oder `close` mit NAME; `remove NAME WORT`; `block WORT` oder `unblock WORT`.
list-saved = { $added } übernommen. `{ $name }` hat jetzt { $size }. Spiel die Liste mit `{ $p }hangman start { $name }`.
list-replaced = Das hat { $size } ersetzt.
list-known = Schon in der Liste: { $n }.
list-hides-category = Eine Kategorie heißt genauso. Wer diese Liste spielen darf, bekommt die Kategorie jetzt mit `{ $p }hangman start { $option }`.
unknown-alphabet = Ich kenne die besonderen Buchstaben dieser Sprache nicht, daher hat ihre Tastatur nur die üblichen ihrer Schrift. Die anderen lassen sich eintippen.
list-skipped = Übersprungen:
list-read-as = So fängt es an, jedes **Wort** mit seinem Hinweis ({ $language }):
list-nothing-new = Der letzte Import hat nichts hinzugefügt.
list-undone = Rückgängig gemacht. `{ $name }` ist wie vorher und hat { $size }.
list-removed = Entfernt. `{ $name }` hat jetzt { $size }.
list-exported = Hier ist `{ $name }`.
list-exported-part = `{ $name }`, Datei { $part } von { $of }. Zum Wiederherstellen: `import` mit der ersten, `add` mit den übrigen.
list-deleted = `{ $name }` ist gelöscht.
list-opened = Jetzt dürfen alle mit `{ $name }` spielen.
list-closed = Jetzt dürfen nur Mods Spiele mit `{ $name }` starten.
word-blocked = Dieses Wort kommt in Spielen auf diesem Server nicht mehr vor.
word-unblocked = Dieses Wort ist wieder erlaubt.
word-not-blocked = Dieses Wort ist nicht gesperrt.
skip-line = Zeile { $line }: { $why }
skip-heading = Titel, Kommentar oder Notiz
skip-no-word = das Wort fehlt
skip-lost-word = die Tabelle hat aus dem Wort ein Datum, einen Wahrheitswert oder einen Fehler gemacht. Formatiere die Zelle als Text und gib es neu ein
skip-lost-clue = nur der Hinweis, aus dem die Tabelle ein Datum, einen Wahrheitswert oder einen Fehler gemacht hat. Formatiere die Zelle als Text und gib ihn neu ein
skip-duplicate = dasselbe Wort wie in Zeile { $first }
unfit-short = es braucht mindestens { $n } Buchstaben
unfit-long = es ist länger als { $n } Zeichen
unfit-clue = der Hinweis ist länger als { $n } Zeichen

## Files that cannot be read

file-refused = Nichts übernommen: { $why }
file-too-big = Die Datei ist größer als { $n } MiB. Teile sie auf.
file-too-many =
    { $n ->
        [one] Die Datei hat mehr als { $n } Eintrag. Teile sie auf.
       *[other] Die Datei hat mehr als { $n } Einträge. Teile sie auf.
    }
file-not-text = Das ist weder eine reine Textdatei noch eine Tabelle, die ich lesen kann. Speichere sie als .xlsx, .ods, CSV oder .txt.
file-encoding = Ich erkenne die Kodierung der Datei nicht. Speichere sie als UTF-8.
file-quote = Ein Anführungszeichen in Zeile { $line } wird nie geschlossen. Schließe oder entferne es.
file-sheet-too-big = Die Tabelle umfasst mehr als { $cells } Zellen oder zu viel Text. Kopiere nur die Wörter in eine neue.
file-too-costly = Das Lesen der Datei braucht mehr als { $n } MiB Speicher oder { $seconds } Sekunden. Kopiere nur die Wörter in eine neue.
file-broken-json = Das JSON ist in Zeile { $line } fehlerhaft. Korrigiere es dort.
file-all-skipped = Alle Zeilen würden übersprungen, etwa { $example }.
file-empty = Ich habe kein Wort mit mindestens zwei Buchstaben gefunden. Schreib eins pro Zeile.

## The preview of a file that is not clear

needs-preview = Ich bin nicht sicher, wie ich das lesen soll, daher ist noch nichts gespeichert. Sieh es dir innerhalb einer Stunde privat an.
preview = **Passt das so für** `{ $name }`**?**
preview-count = So hat die Liste { $size }. Übersprungene Zeilen: { $skipped }. Sie beginnt mit:
preview-fault = So klappt der Import nicht: { $why }
preview-cancelled = Abgebrochen. Nichts wurde gespeichert.
preview-is-over = Diese Datei wartet nicht mehr. Schick sie noch mal, wenn du sie noch brauchst.
too-many-previews = Nichts gespeichert: { $max } Dateien warten schon auf einen Blick. Importiere erst eine davon oder brich ihren Import ab.
doubt-sheets = Die Datei hat mehrere Blätter oder Listen.
doubt-separator = In Zeile { $line } könnte ein Zeichen den Hinweis einleiten oder zum Ausdruck gehören.
doubt-first-row = Zeile { $line } ist vielleicht kein Wort, sondern eine Kopfzeile oder ein Titel.
doubt-columns = In Zeile { $line } erkenne ich nicht, was das Wort ist und was der Hinweis.
doubt-lone-row = Zeile { $line } könnte ein Wort, der Rest des Hinweises darüber oder eine Notiz sein.
doubt-signs = Bei vielen Wörtern stehen Schrägstriche, Klammern, Zahlen oder Markup, etwa in Zeile { $line }.
doubt-letter = Zeile { $line } enthält einen Buchstaben, den die Sprache der Liste nicht hat. Sieht das nach Zeichensalat aus, speichere die Datei als UTF-8 und versuch es noch mal.
menu-sheets = Die Blätter
menu-separator = Was zwischen den Spalten steht
menu-first-row = Die erste Zeile
menu-word = Die Spalte mit den Wörtern
menu-clue = Die Spalte mit den Hinweisen
choice-sheet = Blatt: { $name }
choice-separator = Trennzeichen: { $sign }
choice-tab = Trennzeichen: Tabulator
choice-space = Trennzeichen: ein Leerzeichen
choice-spaces = Trennzeichen: mehrere Leerzeichen
choice-no-separator = Kein Trennzeichen: Jede Zeile ist ein Ausdruck
choice-first-row = Ab Zeile { $line }: { $text }
choice-word = Wörter in Spalte { $n }: { $text }
choice-all-words = Jede Zelle ist ein Wort
choice-no-clue = Keine Hinweise
choice-clue = Hinweise in Spalte { $n }: { $text }
choice-clue-runs-on = Hinweise in Spalte { $n }, über mehrere Zeilen
choice-clue-only = Hinweise in Spalte { $n }; Zeilen ohne Hinweis auslassen

## Refusals

did-you-mean = Meintest du `{ $name }`?
unknown-command = Diesen Befehl kenne ich nicht. Siehe `{ $p }hangman help`.
unknown-setting = Diese Einstellung kenne ich nicht. Siehe `{ $p }hangman config`.
channel-setting = Damit alle Spiele in { $channel } bleiben, geh dorthin, öffne die Einstellungen und drück **Galgenmännchen-Kanal**.
channel-setting-here = Damit alle Spiele in diesem Kanal bleiben, öffne die Einstellungen und drück **Galgenmännchen-Kanal**.
usage-stats = Nutze `{ $p }hangman stats`, auch mit `me`, `server` oder einer Erwähnung.
usage-top = Nutze `{ $p }hangman top` mit `week`, `month`, `all`, `last week`, `last month` oder `daily`; oder `top remove` mit einer Erwähnung oder ID.
usage-ban =
    { $days ->
        [one] Nutze `{ $p }hangman ban` oder `unban` mit einer Erwähnung oder ID. Ein Bann kann eine Dauer wie `30m`, `2h` oder `7 days` haben, höchstens { $days } Tag.
       *[other] Nutze `{ $p }hangman ban` oder `unban` mit einer Erwähnung oder ID. Ein Bann kann eine Dauer wie `30m`, `2h` oder `7 days` haben, höchstens { $days } Tage.
    }
extra-words = Nichts passiert: `{ $p }hangman { $name }` nimmt keine weiteren Wörter und lässt sich nicht rückgängig machen. Wenn du alles meinst, nutze es allein.
too-long = Nichts ist passiert: Das ist länger als { $n } Zeichen. Bitte kürze es.
long-guess = So lang ist keine Lösung, das kostet also kein Leben. Rate einen Buchstaben oder die ganze Lösung.
usage-language = Nutze `{ $p }hangman { $name }`, auch mit einer Sprache: { $languages }.
no-game = Es läuft kein Spiel. Starte eins mit `{ $p }hangman start`.
game-over = Dieses Spiel ist vorbei.
private-game-over = Dein privates Spiel ist vorbei, also zählt das nicht. Dein nächster Versuch geht an das Spiel im Kanal.
outdated-control = Diese Nachricht ist veraltet. `{ $p }hangman status` zeigt das Spielfeld wieder an.
already-running = Es läuft schon ein Spiel. Siehe `{ $p }hangman status`.
already-shared = Das hast du schon geteilt.
setter = Du hast das Wort festgelegt und kannst deshalb nicht mitraten.
paused =
    { $n ->
        [one] Nach einem Fehlversuch ist Pause. Versuch es in { $n } Sekunde wieder; das hat nichts gekostet.
       *[other] Nach einem Fehlversuch ist Pause. Versuch es in { $n } Sekunden wieder; das hat nichts gekostet.
    }
others-turn =
    { $n ->
        [one] Du hast viele Leben verbraucht, also lass die anderen ran. In { $n } Sekunde darfst du wieder.
       *[other] Du hast viele Leben verbraucht, also lass die anderen ran. In { $n } Sekunden darfst du wieder.
    }
last-life = Du hast alle anderen Leben verbraucht, also gehört das letzte den anderen. Wenn sie eine Minute lang nicht raten, darfst du wieder.
not-a-letter = Das ist kein Buchstabe. Rate einen, etwa mit `{ $p }guess e`, oder das ganze Wort.
jamo = Rate eine ganze Silbe wie **한**, nicht einen ihrer Teile. Das hat nichts gekostet.
other-script = **{ $letter }** gehört zu einem anderen Alphabet als das Wort. Das hat nichts gekostet.
repeated-letter = **{ $letter }** wurde schon geraten. Das hat nichts gekostet.
repeated-word = Dieses Wort wurde schon versucht. Das hat nichts gekostet.
ruled-out = Das ist nach dem Spielstand schon ausgeschlossen, also kostet es nichts.
only-the-answer = Deine Fehlversuche sind aufgebraucht. Die ganze Lösung darfst du noch genau einmal versuchen.
out-of-guesses = Du hast in diesem Spiel keine Versuche mehr.
wrong-length = Rate einen Buchstaben oder die ganze Lösung mit { $n } Buchstaben. Das hat nichts gekostet.
hint-last-life = Ein Tipp darf nicht das letzte Leben kosten.
hint-last-letter = Ein Tipp darf nicht den letzten Buchstaben aufdecken.
hints-used = In diesem Spiel gibt es keine Tipps mehr.
secret-while-running = Es läuft schon ein Spiel. Um es durch dein Wort zu ersetzen, nutze `{ $p }hangman custom` oder `{ $p }hangman start ||Wort||`.
unfit = Das kann ich nicht verwenden – { $why }.
blocked = Dieses Wort ist auf diesem Server gesperrt.
daily-blocked = Das Wort des Tages ist auf diesem Server gesperrt. Du kannst es per Direktnachricht mit mir spielen.
daily-played = Du hattest deinen Versuch am heutigen Wort, bevor deine Daten gelöscht wurden. Morgen gibt es ein neues.
not-options = Diese Kategorie oder Option kenne ich nicht. Siehe `{ $p }hangman categories`.
only-moderators-set = Hier können nur Mods ein eigenes Wort festlegen. Ein Mod kann es mit `{ $p }hangman config setters everyone here` allen erlauben.
mark-your-secret = Für ein geheimes Wort setze `||` davor und dahinter.
no-category = Diese Kategorie hat keine Wörter in dieser Sprache ({ $language }). Es gibt: { $names }.
disabled = Galgenmännchen ist hier ausgeschaltet. Mods können `{ $p }hangman config enabled on here` nutzen.
disabled-but-there = In diesem Kanal sind Spiele ausgeschaltet. Spiel doch in { $channels } mit!
needs-server = Das geht nur auf einem Server.
needs-moderator = Das können nur Mods.
needs-server-moderator = Das betrifft den ganzen Server. Dafür brauchst du „Nachrichten verwalten“ auf dem ganzen Server oder dessen `role`.
needs-moderator-to-start = Hier können nur Mods Spiele starten.
needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
needs-manage-server-or-here = Um das für den Server zu ändern, brauchst du die Berechtigung „Server verwalten“. Für diesen Kanal nutze `{ $p }hangman config { $key } WERT here`.
not-your-game = Dieses Spiel kann nur beenden, wer es gestartet hat oder Mod ist.
still-wanted = An diesem Wort rät noch jemand anderes. Du kannst es überspringen, sobald fünf Minuten lang niemand sonst geraten hat.
match-running = Es läuft ein Turnier. Die Spielleitung macht mit `{ $p }hangman next` weiter oder beendet es mit `{ $p }hangman stop`.
between-words = Dieses Wort ist vorbei. Die Turnierleitung macht mit `{ $p }hangman next` weiter.
no-match = Es läuft kein Turnier. Mods können eins mit `{ $p }hangman match` starten.
just-moved-on = Das Turnier ist gerade erst weitergegangen, also bleibt dieses Wort. Zum Überspringen versuch es gleich noch mal.
match-length =
    { $max ->
        [one] Ein Turnier hat 1 bis { $max } Wort.
       *[other] Ein Turnier hat 1 bis { $max } Wörter.
    }
no-teams = Es läuft kein Turnier mit Teams. Mods können vor dem nächsten `{ $p }hangman config teams 2` nutzen.
no-such-team = Nutze `{ $p }hangman team` mit einem davon: { $names }.
teams-are-fixed = Du kannst das Team nur zwischen zwei Wörtern wechseln.
challenge-needs-company = Dafür brauchst du Gesellschaft. Versuch es auf einem Server oder in einer Gruppe, oder nutze `{ $p }hangman practice`.
challenge-one-opponent = Nenne ein anderes Mitglied, indem du @ eingibst und es auswählst, oder niemanden, um alle herauszufordern. Eine Revanche ist nur für die beiden Beteiligten.
challenge-not-invited = Hier spielen zwei andere gegeneinander. Leg selbst los mit `{ $p }hangman duel` oder `{ $p }hangman challenge`.
challenge-closed = Hier kann niemand mehr einsteigen.
challenge-not-yours = Das können nur die Spielleitung und Mods.
challenge-range = Eine Challenge hat 1 bis { $words } Wörter und dauert 1 Minute bis { $days } Tage, etwa `30m`, `2h` oder `7d`.
challenge-too-many = Du hast hier schon { $n } offene Challenges und Duelle. Warte, bis etwas davon endet, oder beende es über seine Karte.
challenge-played = Du hattest diese Wörter schon gesehen, bevor deine Daten gelöscht wurden, also gibt es keinen zweiten Anlauf.
report-empty = Noch hat niemand ein Wort zu Ende gespielt.
already-rematched = Dazu gibt es schon eine Revanche. Ihre Karte findest du weiter unten.
bad-value = Das geht nicht für `{ $key }`. Erlaubt: { $allowed }.
not-a-place = Ich brauche einen Ort, damit ich seiner Sommerzeit folgen kann. Meintest du { $names }?
no-such-channel = Das ist kein Kanal dieses Servers, in dem ich spielen kann.
role-is-everyone = Diese Rolle haben alle, und nicht alle können Mods sein. Wähle eine andere.
cannot-ping = Ich kann weder alle benachrichtigen noch eine Rolle, die du selbst nicht erwähnen dürftest. Wähle eine andere Rolle.
nothing-to-undo = Das lässt sich hier nicht mehr rückgängig machen. Du kannst aber jede Einstellung einzeln ändern.
only-for-the-server = `{ $key }` lässt sich nur für den ganzen Server festlegen.
needs-manage-roles = Dafür brauchst du die Berechtigung „Rollen verwalten“.
role-bot-cannot-manage = Gib mir die Berechtigung „Rollen verwalten“ und eine Rolle über dieser.
role-unknown = Diese Rolle gibt es auf dem Server nicht. Wähle eine andere.
role-managed = Diese Rolle lässt sich nicht vergeben. Erstelle eine neue.
role-moderates = Diese Rolle kann moderieren, in Discord oder in meinen Spielen. Nimm ihr dieses Recht oder wähle eine andere.
role-hidden-channels = Einige Kanäle sind vor mir verborgen, darum weiß ich nicht, ob die Rolle dort Rechte hat. Wenn nicht, schreib `confirm` hinter die Rolle.
role-not-below-setter = Diese Rolle muss unter der höchsten Rolle der Person stehen, die sie festlegt.
role-not-below-bot = Schieb meine Rolle in den Servereinstellungen über diese.
role-two-factor = Der Server verlangt Zwei-Faktor-Anmeldung, also muss der Besitzer des Bots sie aktivieren.
you-are-banned = Du bist von den Spielen dieses Servers gebannt. { $end }
not-banned = Diese Person ist nicht gebannt.
list-bad-name = Gib der Liste einen Namen aus einem Wort: bis zu { $max } Zeichen (Buchstaben, Ziffern, `-` oder `_`) und keine Option wie `easy` oder `en`. Danach darf nur ein Sprachcode wie `sv` folgen.
list-missing = Dieser Server hat keine Liste mit diesem Namen. Siehe `{ $p }hangman words`.
list-is-closed = Nur Mods können mit `{ $name }` spielen, bis jemand von ihnen `{ $p }hangman words open { $name }` nutzt.
list-empty = `{ $name }` hat keine spielbaren Wörter: Die Liste ist leer oder alle sind gesperrt. Mods können mit `{ $p }hangman words add` welche hinzufügen.
list-no-such-word = Dieses Wort steht nicht in der Liste.
list-no-file = Häng eine Datei an den Befehl an: .txt, .csv, .xlsx, .ods oder .json.
list-nothing-to-undo = Es gibt nichts zum Prüfen oder Rückgängigmachen. Das geht einen Tag lang, nachdem eine Liste importiert, ergänzt oder gelöscht wurde.
list-changed-since = Die Liste hat sich seitdem geändert. `{ $p }hangman words undo { $name }` nimmt ihre Änderungen einzeln zurück.
list-several-files = Nichts übernommen. Schick immer nur eins: eine Datei oder getippte Wörter.
list-download = Ich konnte die Datei nicht von Discord herunterladen. Versuch es noch mal.
too-many-lists =
    { $max ->
        [one] Ein Server kann { $max } Liste haben. Lösche zuerst eine.
       *[other] Ein Server kann { $max } Listen haben. Lösche zuerst eine.
    }
list-too-big = Nichts übernommen: Eine Liste fasst { $n } MiB Text. Leg eine weitere an.
too-many-entries =
    { $max ->
        [one] Nichts übernommen: Die Listen eines Servers fassen insgesamt { $max } Eintrag.
       *[other] Nichts übernommen: Die Listen eines Servers fassen insgesamt { $max } Einträge.
    }
too-many-changes = Nichts wurde geändert: Ich kann heute keine weiteren Änderungen zum Rückgängigmachen aufheben. Versuch es morgen wieder.
too-many-blocked =
    { $max ->
        [one] Ein Server kann { $max } Wort sperren. Entsperre zuerst eins.
       *[other] Ein Server kann { $max } Wörter sperren. Entsperre zuerst eins.
    }
busy = Ich komme hier gerade nicht hinterher. Versuch es gleich noch mal.
missed-command = Ich war weg, als du das geschickt hast, und habe es nur gelöscht. Bitte schick es noch einmal.
cannot-post = ⚠️ Ich kann hier nicht von selbst schreiben, euch entgehen also Ergebnisse und neue Spiele. Mods können mir in diesem Kanal die Berechtigung **{ $permission }** geben.
forced-private = ⚠️ Discord zeigt meine Antworten hier nur dir, also kann sonst niemand das sehen oder mitspielen. Versuch es in einer Gruppe oder bitte einen Mod um die Berechtigung **Externe Apps verwenden**.
match-cannot-post = Mit Zeitlimit muss ich jedes Wort selbst posten. Gib mir in diesem Kanal die Berechtigung **{ $permission }** und starte das Match noch einmal.
permission-view = Kanal ansehen
permission-send = Nachrichten senden
permission-threads = Nachrichten in Threads senden
not-saved = Ich konnte das nicht speichern, also gilt es nicht. Versuch es gleich noch mal.
fault = Bei mir ist etwas schiefgelaufen, geändert wurde nichts. Versuch es noch mal.

## Help

help = **Galgenmännchen: Finde das Wort!**
    `{ $p }hangman start` startet ein Spiel
    `{ $p }guess e` rät einen Buchstaben
    `{ $p }guess Apfel` rät das Wort
    `{ $p }hangman hint` kostet ein Leben
    `{ $p }hangman status` zeigt das Spielfeld
    `{ $p }hangman stop` beendet das Spiel
help-rules = **Regeln**
    Finde das Wort, bevor die Leben ausgehen. Ein falscher Buchstabe oder ein falsches Wort kostet eins, eine Wiederholung nichts.
    Jeder aufgedeckte Buchstabe bringt 1 Punkt, das Vollenden des Worts 3. Mittlere Wörter zählen doppelt, schwere dreifach.
help-chat = Sobald du mitspielst, reicht der Buchstabe allein. Sonstiger Chat kostet nichts.
help-games = **Mehr Spiele**
    `{ $p }hangman start animals hard` wählt die Art des Worts
    `{ $p }hangman categories` zeigt die Kategorien
    `{ $p }hangman skip` bringt ein anderes Wort
    `{ $p }hangman daily` ist das Wort des Tages, privat
    `{ $p }hangman practice` ist ein Wort nach dem anderen, privat
    `{ $p }hangman evil` ist ein Spiel, in dem ich schummle
help-duel = `{ $p }hangman duel` fordert jemanden oder alle mit einem Wort heraus
    `{ $p }hangman challenge 10 2d` gibt allen dieselben 10 Wörter und 2 Tage Zeit; für Hausaufgaben mit `private`
help-custom = `{ $p }hangman custom` legt dein eigenes geheimes Wort fest
help-scores = **Punkte**
    `{ $p }hangman stats` zeigt die Gesamtzahlen des Kanals
    `{ $p }hangman stats me` zeigt deine Statistik
help-top = `{ $p }hangman top` zeigt die Bestenliste
    `{ $p }hangman top daily` zeigt, wer das heutige Wort gelöst hat
help-own = **Nur für dich**
    `{ $p }hangman me style plain` eignet sich für Screenreader
    `{ $p }hangman forget` löscht deine Daten
help-moderators = **Für Mods**
    `{ $p }hangman match` startet ein Turnier
    `{ $p }hangman words` verwaltet eigene Wortlisten
    `{ $p }hangman config` öffnet die Einstellungen
    `{ $p }hangman ban` bannt ein Mitglied von den Spielen
help-match = **Turniere**
    Ein Mod führt den Kanal durch mehrere Wörter, mit Zwischenstand und Siegertreppe.
    `{ $p }hangman match` spielt 5 Wörter, auf Wunsch mit Kategorie oder Anzahl
    `{ $p }hangman match LISTE` spielt eine Liste des Servers der Reihe nach; die Spielleitung rät nicht mit; auf Wunsch mit `shuffle` oder Anzahl
    `{ $p }hangman next` geht weiter, `stop` beendet das Turnier
    `{ $p }hangman config clock 1m` begrenzt die Zeit pro Wort, `config teams 2` bildet Teams; gewechselt wird mit `team`
    Im Turnier zählen einzelne Buchstaben von allen, und jede Person darf nur die Hälfte der Leben verbrauchen.
help-config = **Einstellungen**
    Der Button öffnet ein privates Menü mit allen Einstellungen und Schnellstarts für Galgenmännchen-Kanal, Spieleabend und Schulklasse.
    `{ $p }hangman config lives 8` ändert eine per Befehl. Mit `here` dahinter gilt sie nur in diesem Kanal; der Wert `reset` setzt sie zurück.
help-words = **Eigene Wörter**
    `{ $p }hangman words import NAME` mit angehängter Datei legt eine Liste an: ein Wort pro Zeile, auf Wunsch mit Hinweis nach einem Komma. Tabellen, JSON und Anki-Exporte gehen auch. Ein Code wie `sv` dahinter gibt ihre Sprache an
    `{ $p }hangman start NAME` spielt daraus, `words open NAME` erlaubt das allen
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` und `delete` nehmen ebenfalls den NAMEN
    `{ $p }hangman words block WORT` hält ein Wort aus allen Spielen heraus
    `{ $p }hangman custom` legt ein geheimes Wort fest
welcome = 👋 Danke für die Einladung!
introduction = **Galgenmännchen: Finde das Wort!**
    Drück **Spielen**, um ein Spiel zu starten.

## The terminal

terminal-you = Du
terminal-started = Neues Spiel! Gib einen Buchstaben, die Lösung oder !help ein.
terminal-prompt = Dein Versuch:
terminal-ask-again = Gib einen Buchstaben, die Lösung oder !help ein.
terminal-another = Noch ein Wort? (j/n)
terminal-yes = j
terminal-no = n
terminal-discord-only = Das geht nur in Discord.
terminal-help =
    Gib einen Buchstaben oder die Lösung ein.
    !guess WORT setzt ein Leben auf das ganze Wort.
    !hint kostet ein Leben.
    Außerdem: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = de
slash-hangman = Spiele Galgenmännchen
slash-guess = Rate einen Buchstaben oder das ganze Wort
slash-start = Starte ein Spiel mit einem zufälligen Wort
slash-custom = Lege ein geheimes Wort für die anderen fest
slash-hint = Tausche ein Leben gegen den Hinweis oder einen Buchstaben
slash-status = Zeige das Spielfeld
slash-stop = Beende das Spiel und decke das Wort auf
slash-skip = Gib dieses Wort auf und hol dir ein neues
slash-ban = Banne jemanden vom Spiel oder zeige die Banns (Mods)
slash-unban = Lass ein Mitglied wieder mitspielen (Mods)
slash-me = Dein eigener Spielfeld-Stil
slash-stats = Statistik dieses Kanals, einer Person oder des Servers
slash-top = Die Bestenliste des Servers
slash-categories = Zeige die Kategorien
slash-daily = Spiele privat das Wort des Tages
slash-practice = Spiele privat ein Wort nach dem anderen
slash-match = Starte ein Turnier (Mods)
slash-next = Weiter zum nächsten Wort des Turniers (Mods)
slash-team = Tritt einem Team im Turnier bei
slash-duel = Fordere eine Person oder alle zum Wortduell
slash-challenge = Dieselben Wörter für alle, im eigenen Tempo
slash-evil = Starte ein Spiel, in dem ich schummle
slash-config = Öffne die Einstellungen oder ändere eine
slash-forget = Lösche alles, was der Bot über dich speichert
slash-help = So wird gespielt
slash-words = Die eigenen Wortlisten dieses Servers (Mods)
slash-words-list = Zeige die Listen dieses Servers
slash-words-import = Erstelle oder ersetze eine Liste aus einer Datei
slash-words-add = Füge Wörter in eine Liste ein
slash-words-check = Sieh nach, wie der letzte Import gelesen wurde
slash-words-undo = Mach den letzten Import, die letzte Ergänzung oder Löschung rückgängig
slash-words-remove = Entferne ein Wort aus einer Liste
slash-words-show = Sieh dir eine Liste privat an
slash-words-export = Lade eine Liste herunter
slash-words-delete = Lösche eine Liste
slash-words-open = Gib eine Liste für alle frei
slash-words-close = Beschränke eine Liste auf Mods
slash-words-block = Sperre ein Wort für Spiele auf diesem Server
slash-words-unblock = Erlaube ein gesperrtes Wort wieder
option-guess = Ein Buchstabe oder das ganze Wort
option-category = Eine Kategorie oder eine Liste dieses Servers
option-difficulty = Wie schwer das Wort ist
option-language = Die Sprache der Wörter
option-count = Wie viele Wörter
option-shuffle = Eine Liste in zufälliger Reihenfolge spielen
option-private = Keine Namen und Ergebnisse im Kanal zeigen
option-team = Das Team
option-opponent = Wen du herausforderst; leer lassen für alle
option-player = Wessen Statistik gezeigt wird
option-scope = Deine Statistik oder die des Servers
option-period = Welche Bestenliste gezeigt wird
option-reset = Bestenlisten leeren (Server verwalten)
option-remove = Jemanden aus den Bestenlisten entfernen (Server verwalten)
option-member = Das Mitglied
option-duration = Wie lange, etwa 2h oder 7 days
option-style = plain eignet sich für Screenreader
option-key = Die Einstellung
option-value = Der neue Wert oder reset
option-here = Nur für diesen Kanal
option-channel = Für einen anderen Kanal, etwa ein Forum
option-name = Der Name der Liste
option-file = Textdatei, Tabelle, JSON oder Anki-Export
option-word = Das Wort
option-topic = Was erklärt werden soll
