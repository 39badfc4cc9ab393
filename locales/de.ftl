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
category-ideas = Begriffe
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
    ideas: ideen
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
board-setter = ausgedacht von { $who }
board-no-points = keine Punkte
board-few-words = keine Punkte: Kategorie zu klein
board-list-readers = Mods können diese Liste lesen und bekommen dafür keine Punkte.
board-next-game = Nächstes Spiel { $when }
board-next-daily = Nächstes Wort des Tages { $when }
board-evil = 😈 fies
board-clock = ⏱️ Endet { $when }
board-credits = Punkte: { $scores }.
credit = { $who } +{ $points } für { $letters }
credit-finish = { $who } +{ $points } für { $letters } und die Lösung
letters =
    { $n ->
        [one] { $n } Buchstaben
       *[other] { $n } Buchstaben
    }
credits-doubled = Mittelschwere Wörter zählen doppelt.
credits-tripled = Schwere Wörter zählen dreifach.
board-type-or-solve = Für dieses Alphabet gibt es keine Tastatur. Schreib `{ $p }guess` und ein Zeichen oder drück „Lösen“.
board-use-solve = Für dieses Alphabet gibt es keine Tastatur. Drück „Lösen“ und rate ein Zeichen oder das ganze Wort.
board-won = 🎉 Gewonnen! { $who } löst das Rätsel: **{ $word }**.
board-lost = 💀 Keine Leben mehr! Das Wort war **{ $word }**.
board-abandoned = Das Wort war **{ $word }**. Das Spiel zählt als verloren.
board-void = Das Wort war **{ $word }**. Niemand hat geraten, also zählt das Spiel nicht.
plain-word =
    { $n ->
        [one] Das Wort hat { $n } verdeckten Buchstaben: { $spelled }.
       *[other] Das Wort hat { $n } verdeckte Buchstaben: { $spelled }.
    }
plain-blank = Lücke
plain-space = Leerzeichen
and-more = …und noch { $n }
earlier-guesses =
    { $n ->
        [one] …nach { $n } früheren Versuch:
       *[other] …nach { $n } früheren Versuchen:
    }

## What happened

started = Neues Spiel!
started-by = { $who } lässt ein eigenes Wort raten.
match-started = 🏁 Das Turnier beginnt!
evil-started = 😈 Nur zur Warnung: Ich schummle! Ich tausche heimlich mein Wort, damit du danebenliegst. Zum Spielfeld passt es aber immer.
match-word = Nächstes Wort!
how-to-join = Tipp einen Buchstaben an oder schreib `{ $p }guess { $letter }`.
newcomer = { $who } Lust mitzuraten? Schreib `{ $p }guess { $letter }`. Danach reicht einfach der Buchstabe.
still-running = Es läuft schon ein Spiel:
guessed = { $who } setzt auf **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } setzt auf **{ $letter }**: kommt einmal vor.
       *[other] ✅ { $who } setzt auf **{ $letter }**: kommt { $n }-mal vor.
    }
missed = ❌ { $who } setzt auf **{ $guess }**: leider daneben.
missed-word = ❌ { $who } setzt auf das falsche Wort.
solved = ✅ { $who } löst das ganze Wort.
hint-clue = 💡 { $who } setzt ein Leben für den Hinweis ein.
hint-letter = 💡 { $who } setzt ein Leben für einen Buchstaben ein: **{ $letter }**.
stopped = { $who } bläst das Spiel ab.
skipped = { $who } lässt dieses Wort aus.
expired = ⌛ Es hat schon länger niemand mehr geraten, also ist das Spiel vorbei.
out-of-time = ⏱️ Die Zeit ist um!
autoplay-asleep = 💤 Autoplay macht Pause, bis jemand ein Spiel startet.
not-deleted = ⚠️ Ich konnte die Nachricht nicht löschen, weil mir hier die Berechtigung „Nachrichten verwalten“ fehlt. Lösch sie bitte selbst.
not-deleted-two-factor = ⚠️ Ich konnte die Nachricht nicht löschen, mach das bitte selbst. Dieser Server verlangt Zwei-Faktor-Authentifizierung, und mein Betreiber hat sie nicht aktiviert.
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
button-custom = Wort vorgeben
button-add = Wörter hinzufügen
button-daily = Heutiges Wort spielen
button-practice = Training starten
button-show = Liste anzeigen
button-export = Datei herunterladen
button-check = Import prüfen
button-preview = Vorschau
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
button-undo-channel = Kanal zurückstellen
button-turn-on = Spiele hier erlauben
button-reset = Bestenliste leeren
button-remove = Person entfernen
button-forget = Meine Daten löschen
button-no-powers = Hat dort keine Rechte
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
private-prompt = Drück den Button. Was sich dann öffnet, siehst nur du.
form-custom = Dein geheimes Wort
form-phrase = Wort oder Ausdruck
form-clue = Hinweis (optional)
form-solve = Lösen
form-answer = Lösung oder Buchstabe
form-add = Wörter hinzufügen
form-words = Eins pro Zeile: Wort; Hinweis
form-value = Neuer Wert
form-late = Sorry, ich habe das Formular nicht schnell genug geöffnet. Versuch es bitte noch mal.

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
top-daily = **Wer das Wort des Tages gelöst hat**
top-daily-empty = Hier hat noch niemand das Wort des Tages gelöst. Mach den Anfang mit `{ $p }hangman daily`!
top-empty = Noch hat niemand gepunktet.
top-own = Dein Platz: { $place } ({ $points })
top-unranked = Du hast hier noch keine Punkte.
top-reset-ask = Die Bestenlisten dieses Servers endgültig leeren? Alle behalten ihre eigene Statistik. Drück den Button oder schreib `{ $p }hangman top reset confirm`.
top-reset-done = Erledigt! Die Bestenlisten sind wieder leer.
top-remove-ask = { $who } endgültig aus den Bestenlisten dieses Servers entfernen? Die persönliche Statistik bleibt. Drück den Button oder wiederhole den Befehl mit `confirm`.
top-remove-done = Erledigt: { $who } steht nicht mehr in den Bestenlisten.
announcement = 📅 **Das Wort des Tages ist da!**
announcement-streak =
    { $n ->
        [one] 🔥 Serie dieses Servers: { $n } Tag
       *[other] 🔥 Serie dieses Servers: { $n } Tage in Folge
    }
announcement-nobody = Gestern hat hier niemand mitgeraten. Versuch doch heute dein Glück!
announcement-yesterday = So viele haben das Wort von gestern gelöst: { $solved } von { $played }
new-champions =
    { $n ->
        [one] 🏆 Wir haben einen neuen Champion! **{ $names }** hat letzte Woche gewonnen und trägt jetzt die Rolle { $role }.
       *[other] 🏆 Wir haben neue Champions! **{ $names }** haben letzte Woche gewonnen und teilen sich jetzt die Rolle { $role }.
    }
no-champion = 🏆 Ich konnte die Champion-Rolle { $role } nicht vergeben. { $why } Stell danach `champion` neu ein, dann versuche ich es sofort wieder.
announcement-refused = ⚠️ Discord hat meinen täglichen Beitrag hier blockiert. Prüf bitte meine Berechtigungen in diesem Kanal und die AutoMod-Regeln. Ich versuche es jeden Tag wieder.
bans-title = **Hier vom Galgenmännchen ausgeschlossen**
bans-none = Hier ist niemand gebannt.
ban-ends = Der Bann endet { $when }.
ban-has-no-end = Der Bann gilt, bis ein Mod ihn aufhebt.
banned = { $who } ist gebannt und darf auf diesem Server nicht mehr mitspielen. { $end }
unbanned = { $who } darf wieder mitspielen.
forget-ask = Deine Statistik, Punkte, Serien und privaten Spiele auf allen Servern endgültig löschen? Die Gesamtzahlen der Kanäle bleiben. Drück den Button oder schreib `{ $p }hangman forget confirm`.
forget-done = Erledigt, { $who }. Ich habe deine Daten gelöscht.
share-won = { $who } hat das Wort des Tages gelöst ({ $date }, { $language }). Serie: { $streak }
share-lost = { $who } hat sich am Wort des Tages versucht ({ $date }, { $language }).
standings = **Stand nach Wort { $word } von { $of }**
standings-so-far = **Zwischenstand**
standings-next = Spielleitung: Wenn alle bereit sind, drück den Button oder schreib `{ $p }hangman next`.
standings-next-at = Das nächste Wort kommt { $when }.
joined-team = { $who } spielt jetzt für Team { $team }.
podium = 🏆 **Das Turnier ist vorbei!**
match-nobody-guessed = Es war früher Schluss, weil niemand mehr geraten hat.
match-nobody-moved-on = Es war früher Schluss, weil einen Tag lang niemand das nächste Wort gestartet hat.
match-no-words-left = Es war früher Schluss, weil mir die Wörter ausgegangen sind.
match-turned-off = Es war früher Schluss, weil Spiele hier ausgeschaltet wurden.
duel-with = ⚔️ { $who } fordert { $opponent } zum Duell heraus!
duel-open = ⚔️ { $who } fordert alle zum Duell heraus!
duel-how = Alle raten privat dasselbe Wort. Wer die wenigsten Fehlversuche hat, gewinnt. Bei Gleichstand zählt die Zeit. Das Duell endet { $when }.
duel-is-over = Dieses Duell ist vorbei.
duel-won = ⚔️ { $who } hat das Duell gewonnen!
duel-no-winner = ⚔️ In diesem Duell hat niemand das Wort gelöst.
duel-lapsed = ⚔️ Niemand ist gegen { $who } angetreten, also zählt das Duell nicht.
duel-word = Das Wort war **{ $word }**.
duel-solved = ✅ Gelöst! Das Wort war **{ $word }**. Das Ergebnis poste ich im Kanal.
duel-left = nicht fertig geworden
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
own-not-ranked = Du hattest Zugriff auf diese Wörter und spielst deshalb außer Konkurrenz.
own-missed = Diese Wörter hast du nicht gelöst:
report = **Auswertung**
report-erased = Personen, die ihre Ergebnisse löschen ließen: { $n }
report-unranks = Du hast die Wörter jetzt gesehen und kannst nur noch außer Konkurrenz mitspielen.
report-hides = Wörter, mit denen du noch nicht fertig bist, habe ich weggelassen.
report-most-missed = **Die größten Stolpersteine**
report-word = **{ $word }**: { $missed } von { $of }
report-players = **Teilnehmende** (in der Datei steht 1 für gelöst und 0 für nicht gelöst)
report-columns =
    Name
    Erwähnung
    Platz
    Gelöst
    Gespielt
    Fehlversuche
    Sekunden

## Settings

config-title = **Diese Einstellungen gelten hier**
config-from-default = (Standard)
config-from-server = (Server)
config-from-parent = (übergeordneter Kanal)
config-from-channel = (dieser Kanal)
config-how = Zum Ändern schreib `{ $p }hangman config EINSTELLUNG WERT`. Mit `here` dahinter gilt das nur für diesen Kanal, mit `reset` als Wert setzt du die Einstellung zurück.
group-rules = Regeln
group-words = Wörter
group-people = Berechtigungen
group-advanced = Erweitert
group-matches = Turniere
group-schedule = Zeitplan & Autoplay
own-style = Deine privaten Spielfelder haben jetzt auf allen Servern den Stil `{ $style }`. Mit `plain` ist auch `/hangman status` privat.
own-style-none = Deine privaten Spielfelder folgen dem Stil des jeweiligen Kanals.
own-style-how = Du nutzt einen Screenreader? Dann schreib `{ $p }hangman me style plain`. Außerdem gibt es `art` und `reset`.
config-allowed = Mögliche Werte: { $allowed }.
config-set-server = `{ $key }` steht für den Server jetzt auf { $value }.
config-set-channel = `{ $key }` steht in diesem Kanal jetzt auf { $value }.
config-reset-server = `{ $key }` ist für den Server zurückgesetzt.
config-reset-channel = `{ $key }` ist in diesem Kanal zurückgesetzt.
config-overridden = Dieser Kanal hat einen eigenen Wert, der hier weiter gilt. Mit `{ $p }hangman config { $key } reset here` entfernst du ihn.
ping-is-silent = Diese Rolle kann ich noch nicht benachrichtigen. Erlaube in den Servereinstellungen allen, sie zu erwähnen, oder gib mir die Berechtigung „Alle erwähnen“.
announce-is-off = In dem Kanal sind Spiele ausgeschaltet. Ich poste dort erst, wenn du sie einschaltest.
allowed-number = { $min } bis { $max }
allowed-or = { $min } bis { $max } oder `{ $word }`
allowed-timeout = 1 Minute bis 7 Tage, etwa `30m`, `2h` oder `1 day`
allowed-prefix = 1 bis { $max } Zeichen: Buchstaben, Ziffern oder Symbole wie `!`, `?` oder `$`
allowed-role = die Erwähnung oder ID einer Rolle oder `none`
allowed-category = `any` oder ein Name aus `{ $p }hangman categories`
allowed-language = ein Sprachcode wie `sv`. Nachrichten und Wörter habe ich für { $languages }, sonst nehme ich Englisch
allowed-time = eine Uhrzeit wie `09:00` oder `off`
allowed-zone = eine Zeitzone wie `Europe/Berlin`, `America/New_York` oder `UTC`
name-lives = Leben
name-clues = Hinweise
name-timeout = Ende bei Inaktivität
name-language = Sprache
name-category = Kategorie
name-difficulty = Schwierigkeit
name-autoplay = Autoplay
name-announce = Täglicher Beitrag
name-ping = Ping-Rolle
name-timezone = Zeitzone
name-champion = Champion-Rolle
name-clock = Zeit pro Wort
name-teams = Teams
name-enabled = Spiele
name-starters = Spiele starten
name-setters = Wörter vorgeben
name-role = Mod-Rolle
name-misses = Fehlversuche pro Kopf
name-pause = Fehlversuch-Pause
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
setting-board = Ob ich nach jedem Versuch im Chat ein neues Spielfeld poste oder immer dasselbe aktualisiere.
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
setting-difficulty = Wie schwer meine eigenen Wörter sind, wenn niemand eine Schwierigkeit wählt.
setting-setters = Wer den anderen ein geheimes Wort vorgeben darf.
setting-clues = Ob der Hinweis bei meinen eigenen Wörtern ein Leben kostet oder von Anfang an zu sehen ist.
setting-misses = Wie viele Leben eine Person verbrauchen darf. Bei „Automatisch“ geht es abwechselnd weiter, sobald jemand die Hälfte verbraucht hat. Im Turnier ist bei der Hälfte Schluss.
setting-clock = Wie viel Zeit im Turnier für jedes Wort bleibt.
setting-teams = Wie viele Teams in einem Turnier spielen.
setting-autoplay = Wie lange es nach einem Spiel dauert, bis das nächste von selbst startet.
setting-timezone = Die Zeitzone für das Wort des Tages und die Bestenlisten.
setting-announce = Wann ich das Wort des Tages im Kanal poste, samt den Ergebnissen von gestern.
setting-ping = Eine Rolle, die ich beim täglichen Beitrag benachrichtige. Andere benachrichtige ich nie.
setting-champion = Eine Rolle, die ich für Platz 1 der letzten Woche vergebe.

## The settings panel

panel-title = ### ⚙️ Galgenmännchen-Einstellungen
panel-shortcuts =
    {"**"}Galgenmännchen-Kanal** holt alle Spiele in diesen Kanal und startet sie automatisch.
    {"**"}Spieleabend** bereitet eine Runde mit mehreren Wörtern vor.
    {"**"}Schulklasse** gibt eine deiner Listen als Hausaufgabe auf.
panel-groups = Um eine einzelne Einstellung zu ändern, wähle unten ihre Gruppe.
panel-for-server = Für den **ganzen Server**
panel-for-channel = Nur für { $channel }
panel-now = Aktuell: { $value } { $source }
panel-saved = ✅ Gespeichert.
panel-overridden = Dieser Kanal hat einen eigenen Wert, der hier weiter gilt.
menu-setting = Was möchtest du ändern?
menu-value = Wähle einen Wert
menu-role = Wähle eine Rolle
menu-channel = Oder für einen anderen Kanal ändern
menu-other-words = Weitere Listen und Kategorien
hangman-channel = ✅ **Das ist jetzt der Galgenmännchen-Kanal, und ein Spiel läuft schon!**
hangman-channel-confined = • Auf dem restlichen Server sind Spiele und tägliche Beiträge jetzt aus. Das gilt auch für Spiele, die dort gerade liefen.
hangman-channel-on = • Hier bleiben Spiele eingeschaltet.
hangman-channel-autoplay = • Pause zwischen den Spielen: { $after }. Das nächste startet von selbst.
hangman-channel-announce = • Das Wort des Tages poste ich hier um { $time } Uhr.
hangman-channel-closed = • Auch in { $channels } sind Spiele jetzt ausgeschaltet.
hangman-channel-unchanged = Die Einstellungen haben schon gepasst, also habe ich nichts geändert.
hangman-channel-zone = Meine Uhr läuft nach UTC, bis du deine Zeitzone festlegst.
shortcut-undone = Rückgängig gemacht. Die Einstellungen sind wieder wie vorher, außer denen, die inzwischen jemand geändert hat.
plan-match = Alle spielen auf einem Spielfeld, mit Zwischenstand nach jedem Wort und Siegerehrung am Ende.
plan-challenge = Alle bekommen privat dieselben Wörter und spielen im eigenen Tempo.
plan-class = Alle in der Klasse raten privat dieselben Wörter. Im Kanal erscheinen weder Namen noch Ergebnisse, und du bekommst eine Auswertung.
plan-needs-list = Für eine Schulklasse brauchst du eine eigene Wortliste, und hier gibt es noch keine. Lade mit `/hangman words import` eine Datei hoch oder füge mit `/hangman words add` Wörter ein. Danach geht es hier weiter.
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
categories-how = Such dir eine Kategorie, Schwierigkeit ({ $difficulties }) oder Sprache ({ $languages }) aus, zum Beispiel so: `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } Eintrag
       *[other] { $n } Einträge
    }
lists-title = **Listen dieses Servers**
lists-none = Dieser Server hat noch keine Listen.
lists-open = offen für alle
lists-closed = nur für Mods
lists-how = Für eine neue Liste schick `{ $p }hangman words import NAME` mit einer Datei im Anhang. Die anderen Befehle findest du unter `{ $p }hangman help words`.
list-saved = { $added } hinzugefügt. `{ $name }` hat jetzt { $size }. Los geht's mit `{ $p }hangman start { $name }`.
list-replaced = Die alte Version hatte { $size }.
list-known = Schon in der Liste: { $n }.
list-hides-category = Es gibt auch eine Kategorie mit diesem Namen. Die spielst du weiterhin mit `{ $p }hangman start { $option }`.
unknown-alphabet = Ich kenne das Alphabet dieser Sprache nicht, deshalb fehlen auf der Tastatur vielleicht Buchstaben. Eintippen kann man sie trotzdem.
list-skipped = Übersprungen:
list-read-as = So fängt die Liste an, jeweils **Wort** und Hinweis ({ $language }):
list-nothing-new = Beim letzten Import ist nichts dazugekommen.
list-undone = Rückgängig gemacht! `{ $name }` ist wieder wie vorher und hat { $size }.
list-removed = Entfernt. `{ $name }` hat jetzt { $size }.
list-exported = Hier ist `{ $name }`.
list-exported-part = Hier ist Datei { $part } von { $of } für `{ $name }`. Zum Wiederherstellen lädst du die erste mit `import` hoch und die übrigen mit `add`.
list-deleted = `{ $name }` ist gelöscht.
list-opened = Jetzt dürfen alle mit `{ $name }` spielen.
list-closed = Jetzt dürfen nur Mods Spiele mit `{ $name }` starten.
word-blocked = Alles klar. Das Wort kommt auf diesem Server in keinem Spiel mehr dran.
word-unblocked = Dieses Wort ist wieder erlaubt.
word-not-blocked = Dieses Wort ist nicht gesperrt.
skip-line = Zeile { $line }: { $why }
skip-heading = Titel, Kommentar oder Notiz
skip-no-word = das Wort fehlt
skip-lost-word = die Tabelle hat aus dem Wort ein Datum, WAHR/FALSCH oder einen Fehler gemacht. Formatiere die Zelle als Text und gib es neu ein
skip-lost-clue = nur der Hinweis, denn die Tabelle hat daraus ein Datum, WAHR/FALSCH oder einen Fehler gemacht. Formatiere die Zelle als Text und gib ihn neu ein
skip-duplicate = dasselbe Wort wie in Zeile { $first }
unfit-short = es braucht mindestens { $n } Buchstaben
unfit-long = es ist länger als { $n } Zeichen
unfit-clue = der Hinweis ist länger als { $n } Zeichen

## Files that cannot be read

file-refused = Ich habe nichts importiert: { $why }
file-too-big = Die Datei ist größer als { $n } MiB. Teil sie am besten auf.
file-too-many = Die Datei hat mehr als { $n } Einträge. Teil sie am besten auf.
file-not-text = Das ist keine Textdatei oder Tabelle, die ich lesen kann. Speichere sie als .xlsx, .ods, .csv oder .txt.
file-encoding = Die Datei enthält Zeichensalat. Speichere sie als UTF-8 und versuch es noch mal.
file-quote = In Zeile { $line } wird ein Anführungszeichen nicht wieder geschlossen. Schließ es oder lösch es.
file-sheet-too-big = Die Tabelle hat mehr als { $cells } Zellen oder zu viel Text. Kopiere nur die Wörter in eine neue.
file-too-costly = Für diese Datei bräuchte ich mehr als { $n } MiB Speicher oder { $seconds } Sekunden. Kopiere nur die Wörter in eine neue.
file-broken-json = Die JSON-Datei hat in Zeile { $line } einen Fehler. Korrigiere ihn und versuch es noch mal.
file-all-skipped = Ich müsste jede Zeile überspringen, zum Beispiel { $example }.
file-empty = Ich habe kein Wort mit mindestens zwei Buchstaben gefunden. Schreib eins pro Zeile.

## The preview of a file that is not clear

needs-preview = Ich bin nicht sicher, wie ich das lesen soll, und habe noch nichts gespeichert. Schau dir innerhalb einer Stunde die private Vorschau an.
preview = **Passt das so für** `{ $name }`**?**
preview-count = So gelesen hat die Liste { $size } (übersprungene Zeilen: { $skipped }). Sie beginnt mit:
preview-fault = So klappt der Import nicht: { $why }
preview-cancelled = Abgebrochen. Ich habe nichts gespeichert.
preview-is-over = Diese Vorschau ist abgelaufen oder schon erledigt. Schick die Datei noch mal, wenn du sie noch brauchst.
too-many-previews = Ich habe nichts gespeichert, weil schon { $max } Dateien in der Vorschau warten. Importiere erst eine davon oder brich eine Vorschau ab.
doubt-sheets = Die Datei hat mehrere Blätter oder Listen.
doubt-separator = In Zeile { $line } erkenne ich nicht, ob das Satzzeichen einen Hinweis einleitet oder zum Ausdruck gehört.
doubt-first-row = Zeile { $line } ist vielleicht kein Wort, sondern eine Kopfzeile oder ein Titel.
doubt-columns = In Zeile { $line } erkenne ich nicht, was das Wort ist und was der Hinweis.
doubt-lone-row = Zeile { $line } könnte ein Wort, der Rest des Hinweises darüber oder eine Notiz sein.
doubt-signs = Bei vielen Wörtern stehen Schrägstriche, Klammern, Zahlen oder Markup, etwa in Zeile { $line }.
doubt-letter = Ein Buchstabe in Zeile { $line } passt nicht zur Sprache der Liste. Wenn das nach Zeichensalat aussieht, speichere die Datei als UTF-8 und versuch es noch mal.
menu-sheets = Welche Tabellenblätter?
menu-separator = Was trennt die Spalten?
menu-first-row = In welcher Zeile geht es los?
menu-word = In welcher Spalte stehen die Wörter?
menu-clue = In welcher Spalte stehen die Hinweise?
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
choice-clue-runs-on = Hinweise in Spalte { $n }, mit Fortsetzung in der nächsten Zeile
choice-clue-only = Hinweise in Spalte { $n }; Zeilen ohne Hinweis auslassen

## Refusals

did-you-mean = Meintest du `{ $name }`?
unknown-command = Den Befehl kenne ich nicht. Probier mal `{ $p }hangman help`.
unknown-setting = Die Einstellung kenne ich nicht. `{ $p }hangman config` zeigt dir alle.
channel-setting = Damit alle Spiele in { $channel } bleiben, geh dorthin, öffne die Einstellungen und drück **Galgenmännchen-Kanal**.
channel-setting-here = Damit alle Spiele in diesem Kanal bleiben, öffne die Einstellungen und drück **Galgenmännchen-Kanal**.
usage-stats = Schreib einfach `{ $p }hangman stats` oder häng `me`, `server` oder die Erwähnung einer Person an.
usage-top = Probier `{ $p }hangman top` mit `week`, `month`, `all`, `last week`, `last month` oder `daily`. Für `top remove` brauche ich eine Erwähnung oder ID.
usage-ban = Erwähne hinter `{ $p }hangman ban` oder `unban` ein Mitglied oder gib seine ID an. Du kannst eine Dauer wie `2h` oder `7 days` anhängen, höchstens { $days } Tage.
extra-words = Das lässt sich nicht rückgängig machen, und aus den Wörtern dahinter werde ich nicht schlau. Ich habe also nichts geändert. Wenn du sicher bist, schreib nur `{ $p }hangman { $name }`.
too-long = Das sind mehr als { $n } Zeichen, deshalb habe ich nichts geändert. Kürz es bitte.
long-guess = So lang ist keine Lösung! Rate einen Buchstaben oder die ganze Lösung. Kein Leben verloren.
usage-language = Schreib einfach `{ $p }hangman { $name }` oder häng eine dieser Sprachen an: { $languages }.
no-game = Gerade läuft kein Spiel. Starte eins mit `{ $p }hangman start`.
game-over = Dieses Spiel ist vorbei.
private-game-over = Dein privates Spiel ist vorbei, deshalb habe ich das nicht gewertet. Dein nächster Versuch zählt für das Spiel im Kanal.
outdated-control = Diese Nachricht ist veraltet. `{ $p }hangman status` zeigt das Spielfeld wieder an.
already-running = Es läuft schon ein Spiel. `{ $p }hangman status` zeigt dir das Spielfeld.
already-shared = Das hast du schon geteilt.
setter = Das Wort ist von dir, da darfst du nicht mitraten!
paused =
    { $n ->
        [one] Nach jedem Fehlversuch ist kurz Pause. In { $n } Sekunde geht es weiter. Kein Leben verloren.
       *[other] Nach jedem Fehlversuch ist kurz Pause. In { $n } Sekunden geht es weiter. Kein Leben verloren.
    }
others-turn =
    { $n ->
        [one] Du hast viele Leben verbraucht, also lass die anderen ran. In { $n } Sekunde darfst du wieder.
       *[other] Du hast viele Leben verbraucht, also lass die anderen ran. In { $n } Sekunden darfst du wieder.
    }
last-life = Bis auf eins hast du alle Leben verbraucht, das letzte gehört den anderen. Wenn sie eine Minute lang nicht raten, darfst du wieder.
not-a-letter = Das ist kein Buchstabe. Probier zum Beispiel `{ $p }guess e` oder rate das ganze Wort.
jamo = Rate eine ganze Silbe wie **한**, nicht nur einen Teil davon. Kein Leben verloren.
other-script = **{ $letter }** gehört zu einem anderen Alphabet als das Wort. Kein Leben verloren.
repeated-letter = **{ $letter }** hatten wir schon. Kein Leben verloren.
repeated-word = Das Wort hatten wir schon. Kein Leben verloren.
ruled-out = Das passt nicht zu den Buchstaben auf dem Spielfeld. Kein Leben verloren.
only-the-answer = Deine Fehlversuche für dieses Spiel sind aufgebraucht, aber einmal darfst du noch die ganze Lösung raten.
out-of-guesses = Du hast in diesem Spiel keine Versuche mehr. Feuer die anderen an!
wrong-length = Rate einen Buchstaben oder die ganze Lösung mit { $n } Buchstaben. Kein Leben verloren.
hint-last-life = Ein Tipp kostet ein Leben, und das hier ist das letzte. Rate einfach drauflos!
hint-last-letter = Es fehlt nur noch ein Buchstabe, da gibt es keinen Tipp mehr. Du schaffst das!
hints-used = Für dieses Wort gibt es keine Tipps mehr.
secret-while-running = Es läuft schon ein Spiel. Mit `{ $p }hangman custom` oder `{ $p }hangman start ||Wort||` ersetzt du es durch dein Wort.
unfit = Das kann ich nicht nehmen – { $why }.
blocked = Dieses Wort ist auf diesem Server gesperrt.
daily-blocked = Das Wort des Tages ist auf diesem Server gesperrt. Du kannst es per Direktnachricht mit mir spielen.
daily-played = Du hast das Wort des Tages schon gespielt, bevor deine Daten gelöscht wurden. Morgen gibt es ein neues!
not-options = Die Kategorie oder Option kenne ich nicht. `{ $p }hangman categories` zeigt dir die Auswahl.
only-moderators-set = Hier dürfen nur Mods ein eigenes Wort vorgeben. Mit `{ $p }hangman config setters everyone here` können sie es allen erlauben.
mark-your-secret = Wenn du ein geheimes Wort vorgeben willst, schreib `||` davor und dahinter.
no-category = Die Kategorie habe ich in dieser Sprache ({ $language }) nicht. Probier eine von diesen: { $names }.
disabled = Spiele sind hier ausgeschaltet. Mods können sie mit `{ $p }hangman config enabled on here` einschalten.
disabled-but-there = In diesem Kanal sind Spiele ausgeschaltet. Spiel doch in { $channels } mit!
needs-server = Das geht nur auf einem Server.
needs-moderator = Das können nur Mods.
needs-server-moderator = Das betrifft den ganzen Server. Dafür brauchst du serverweit „Nachrichten verwalten“ oder die Mod-Rolle aus meinen Einstellungen.
needs-moderator-to-start = Hier können nur Mods Spiele starten.
needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
needs-manage-server-or-here = Um das überall zu ändern, brauchst du „Server verwalten“. Nur für diesen Kanal geht es mit `{ $p }hangman config { $key } WERT here`.
not-your-game = Dieses Spiel kann nur beenden, wer es gestartet hat oder Mod ist.
still-wanted = An diesem Wort knobelt noch jemand anderes. Du kannst es überspringen, sobald fünf Minuten lang niemand sonst geraten hat.
match-running = Es läuft ein Turnier. Die Spielleitung macht mit `{ $p }hangman next` weiter oder beendet es mit `{ $p }hangman stop`.
between-words = Dieses Wort ist durch. Die Spielleitung startet das nächste mit `{ $p }hangman next`.
no-match = Gerade läuft kein Turnier. Mods können mit `{ $p }hangman match` eins starten.
just-moved-on = Dieses Wort ist gerade erst dran, deshalb bleibt es. Wenn du es überspringen willst, versuch es gleich noch mal.
match-length = Ein Turnier kann 1 bis { $max } Wörter haben.
no-teams = Gerade läuft kein Team-Turnier. Mods können Teams in `/hangman config` unter **Spieleabend** einstellen.
no-such-team = Schreib `{ $p }hangman team` und eins dieser Teams: { $names }.
teams-are-fixed = Du kannst das Team nur zwischen zwei Wörtern wechseln.
challenge-needs-company = Dafür brauchst du Gegner! Versuch es auf einem Server oder in einer Gruppe, oder spiel allein mit `{ $p }hangman practice`.
challenge-one-opponent = Erwähne genau eine andere Person. Ohne Erwähnung forderst du alle heraus.
challenge-not-invited = Hier spielen zwei andere gegeneinander. Leg selbst los mit `{ $p }hangman duel` oder `{ $p }hangman challenge`.
challenge-closed = Sorry, hier kann niemand mehr einsteigen.
challenge-not-yours = Das können nur die Spielleitung und Mods.
challenge-range = Eine Challenge kann 1 bis { $words } Wörter haben und eine Minute bis { $days } Tage dauern, etwa `30m`, `2h` oder `7d`.
challenge-too-many = Du hast hier schon { $n } Challenges und Duelle offen. Warte, bis eins davon vorbei ist, oder beende es mit dem Button auf seiner Karte.
challenge-played = Du hast diese Wörter gesehen, bevor deine Daten gelöscht wurden, und kannst sie deshalb nicht noch mal spielen.
report-empty = Noch hat niemand ein Wort zu Ende gespielt.
already-rematched = Die Revanche läuft schon. Du findest ihre Karte weiter unten!
bad-value = Darauf kann ich `{ $key }` nicht einstellen. Mögliche Werte: { $allowed }.
not-a-place = Nenn mir bitte eine Stadt, damit ich die Zeitumstellung mitbekomme. Meintest du { $names }?
no-such-channel = In dem Kanal kann ich nicht spielen. Wähle einen anderen auf diesem Server.
role-is-everyone = Dann wären ja alle Mods! Wähle eine andere Rolle.
cannot-ping = Der tägliche Beitrag kann weder alle benachrichtigen noch eine Rolle, die du selbst nicht erwähnen darfst. Wähle dafür eine andere Rolle.
nothing-to-undo = Das lässt sich hier nicht mehr rückgängig machen. Du kannst aber jede Einstellung einzeln ändern.
only-for-the-server = `{ $key }` lässt sich nur für den ganzen Server festlegen.
needs-manage-roles = Dafür brauchst du die Berechtigung „Rollen verwalten“.
role-bot-cannot-manage = Gib mir bitte die Berechtigung „Rollen verwalten“ und eine Rolle, die über dieser steht.
role-unknown = Diese Rolle finde ich auf dem Server nicht. Wähle eine andere.
role-managed = Discord lässt mich diese Rolle nicht vergeben. Erstell dafür eine neue.
role-moderates = Diese Rolle darf moderieren, in Discord oder in meinen Spielen. Entzieh ihr die Berechtigungen dafür oder wähle eine andere.
role-hidden-channels = Manche Kanäle sehe ich nicht und kann die Rechte der Rolle dort nicht prüfen. Wenn sie dort keine hat, drück den Button oder häng `confirm` an.
role-not-below-setter = Diese Rolle muss unter der höchsten Rolle der Person stehen, die sie festlegt.
role-not-below-bot = Schieb meine Rolle in den Servereinstellungen bitte über diese Rolle.
role-two-factor = Dieser Server verlangt Zwei-Faktor-Authentifizierung. Die muss mein Betreiber erst aktivieren.
you-are-banned = Du bist gebannt und darfst auf diesem Server nicht mitspielen. { $end }
not-banned = Diese Person ist nicht gebannt.
list-bad-name = Ein Listenname ist ein Wort mit bis zu { $max } Zeichen (Buchstaben, Ziffern, `-` oder `_`) und darf keine Option wie `easy` sein. Dahinter darf nur ein Sprachcode wie `sv` stehen.
list-missing = Eine Liste mit dem Namen gibt es hier nicht. `{ $p }hangman words` zeigt dir alle.
list-is-closed = `{ $name }` ist vorerst nur für Mods. Mit `{ $p }hangman words open { $name }` können sie die Liste freigeben.
list-empty = In `{ $name }` sind keine Wörter zum Spielen übrig. Mods können mit `{ $p }hangman words` welche hinzufügen oder entsperren.
list-no-such-word = Dieses Wort steht nicht in der Liste.
list-no-file = Häng bitte eine Datei an: .txt, .csv, .xlsx, .ods oder .json.
list-nothing-to-undo = Es gibt nichts zu prüfen oder rückgängig zu machen. Änderungen an einer Liste merke ich mir einen Tag lang.
list-changed-since = Die Liste hat sich seitdem geändert. `{ $p }hangman words undo { $name }` nimmt ihre Änderungen einzeln zurück.
list-several-files = Ich habe nichts importiert. Schick bitte entweder eine einzelne Datei oder getippte Wörter.
list-download = Ich konnte die Datei nicht von Discord herunterladen. Versuch es noch mal.
too-many-lists = Ein Server kann höchstens { $max } Listen haben. Lösch erst eine.
list-too-big = Ich habe nichts importiert: In eine Liste passen höchstens { $n } MiB Text. Leg eine weitere an.
too-many-entries = Ich habe nichts importiert: In die Listen eines Servers passen insgesamt höchstens { $max } Einträge.
too-many-changes = Ich habe nichts geändert: Die Listen wurden heute so oft bearbeitet, dass ich Weiteres nicht mehr rückgängig machen könnte. Versuch es bitte morgen wieder.
too-many-blocked = Ein Server kann höchstens { $max } Wörter sperren. Entsperr erst eins.
busy = Ich komme hier gerade nicht hinterher. Versuch es gleich noch mal.
missed-command = Ich war offline, als du das geschickt hast, und habe es deshalb nur gelöscht. Schick es bitte noch mal.
cannot-post = ⚠️ Ich kann hier nicht von mir aus posten, deshalb verpasst du Ergebnisse und neue Spiele. Mods können mir in diesem Kanal die Berechtigung **{ $permission }** geben.
forced-private = ⚠️ Discord zeigt meine Antworten hier nur dir, also kann sonst niemand mitspielen. Versuch es in einem Gruppenchat oder bitte einen Mod um die Berechtigung **Externe Apps verwenden**.
match-cannot-post = Bei einem Turnier mit Zeitlimit muss ich jedes Wort selbst posten. Gib mir in diesem Kanal die Berechtigung **{ $permission }** und starte es dann noch mal.
permission-view = Kanal ansehen
permission-send = Nachrichten senden
permission-threads = Nachrichten in Threads senden
not-saved = Ich konnte das nicht speichern, also gilt es nicht. Versuch es gleich noch mal.
fault = Bei mir ist etwas schiefgelaufen, geändert wurde nichts. Versuch es noch mal.

## Help

help = **Galgenmännchen: Errate das Wort!**
    `{ $p }hangman start` – neues Spiel
    `{ $p }guess e` – Buchstaben raten
    `{ $p }guess Apfel` – Wort raten
    `{ $p }hangman hint` – Tipp für 1 Leben
    `{ $p }hangman status` – Spielfeld
    `{ $p }hangman stop` – Spiel beenden
privacy-policy = Datenschutzerklärung
privacy-in-short = Ich speichere ID, Name und Ergebnisse. `{ $p }hangman forget` löscht sie.
help-rules = **Regeln**
    Errate das Wort, bevor dir die Versuche ausgehen. Jeder falsche Buchstabe und jedes falsche Wort kostet ein Leben, Wiederholungen nicht.
    Du bekommst 1 Punkt pro aufgedecktem Buchstaben und 3 fürs Lösen. Mittelschwere Wörter zählen doppelt, schwere dreifach.
help-chat = Sobald du mitspielst, reicht einfach der Buchstabe. Smalltalk kostet kein Leben.
help-games = **Mehr Spiele**
    `{ $p }hangman start animals hard` – Kategorie und Schwierigkeit wählen
    `{ $p }hangman categories` – die Auswahl ansehen
    `{ $p }hangman skip` – ein anderes Wort holen
    `{ $p }hangman daily` – das Wort des Tages, privat
    `{ $p }hangman practice` – ein Wort nach dem anderen, privat
    `{ $p }hangman evil` – ein Spiel, in dem ich schummle
help-duel = `{ $p }hangman duel` – mit einer Person oder allen um die Wette raten
    `{ $p }hangman challenge 10 2d` – dieselben 10 Wörter für alle, 2 Tage Zeit
help-custom = `{ $p }hangman custom` – ein geheimes Wort vorgeben
help-scores = **Punkte**
    `{ $p }hangman stats` – die Statistik dieses Kanals
    `{ $p }hangman stats me` – deine eigene Statistik
help-top = `{ $p }hangman top` – die Bestenliste
    `{ $p }hangman top daily` – wer das Wort des Tages gelöst hat
help-own = **Nur für dich**
    `{ $p }hangman me style plain` – Spielfelder für Screenreader
    `{ $p }hangman forget` – deine Daten löschen
help-moderators = **Für Mods**
    `{ $p }hangman config` – Einstellungen, Spieleabende und Hausaufgaben
    `{ $p }hangman match` – ein Turnier mit mehreren Wörtern
    `{ $p }hangman words` – eigene Wortlisten
    `{ $p }hangman ban` – ein Mitglied vom Spielen ausschließen
help-match = **Turniere**
    Ein Turnier hat mehrere Wörter, mit Zwischenstand und Siegerehrung. Zeitlimit und Teams gibt es in `/hangman config` unter **Spieleabend**.
    `{ $p }hangman match` – 5 Wörter, auf Wunsch mit Kategorie, Liste oder Anzahl
    `{ $p }hangman next` – weiter zum nächsten Wort
    `{ $p }hangman stop` – Turnier beenden
help-config = **Einstellungen**
    Der Button öffnet ein privates Menü mit allen Einstellungen und Vorlagen für Galgenmännchen-Kanal, Spieleabend und Schulklasse.
    Es geht auch per Befehl, etwa `{ $p }hangman config lives 8`. Mit `here` dahinter gilt das nur für diesen Kanal, mit `reset` als Wert setzt du die Einstellung zurück.
help-words = **Eigene Wörter**
    `{ $p }hangman words import NAME` – Liste aus einer angehängten Datei anlegen: pro Zeile ein Wort, auf Wunsch mit Hinweis
    `{ $p }hangman start NAME` – damit spielen
    `{ $p }hangman words open NAME` – für alle freigeben
    `{ $p }hangman words block WORT` – ein Wort für alle Spiele sperren
    Auch bei `add`, `remove`, `check`, `undo`, `show`, `export`, `close` und `delete` gibst du den Namen der Liste an.
welcome = 👋 Danke für die Einladung!
introduction = **Galgenmännchen: Errate das Wort!**
    Drück **Spielen**, und es geht los.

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
    Mit !guess WORT rätst du das ganze Wort und riskierst ein Leben.
    !hint kostet ein Leben.
    Außerdem: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = de
slash-hangman = Spiele Galgenmännchen
slash-guess = Rate einen Buchstaben oder das ganze Wort
slash-start = Starte ein Spiel mit einem zufälligen Wort
slash-custom = Gib den anderen ein geheimes Wort vor
slash-hint = Tausche ein Leben gegen den Hinweis oder einen Buchstaben
slash-status = Zeige das Spielfeld
slash-stop = Beende das Spiel und decke das Wort auf
slash-skip = Gib dieses Wort auf und hol dir ein neues
slash-ban = Schließe ein Mitglied vom Spielen aus oder sieh nach, wer gebannt ist (Mods)
slash-unban = Lass ein Mitglied wieder mitspielen (Mods)
slash-me = Wähle deinen eigenen Spielfeld-Stil
slash-stats = Statistik dieses Kanals, einer Person oder des Servers
slash-top = Die Bestenliste des Servers
slash-categories = Zeige die Kategorien
slash-daily = Spiele privat das Wort des Tages
slash-practice = Spiele privat ein Wort nach dem anderen
slash-match = Starte ein Turnier mit mehreren Wörtern und Zwischenstand (Mods)
slash-next = Weiter zum nächsten Wort des Turniers (Mods)
slash-team = Tritt einem Team im Turnier bei
slash-duel = Fordere eine Person oder alle zum Wortduell heraus
slash-challenge = Dieselben Wörter für alle, im eigenen Tempo
slash-evil = Starte ein Spiel, in dem ich schummle
slash-config = Öffne die Einstellungen oder ändere eine
slash-forget = Lösche deine Daten
slash-help = So wird gespielt
slash-words = Die eigenen Wortlisten dieses Servers (Mods)
slash-words-list = Zeige die Listen dieses Servers
slash-words-import = Erstelle oder ersetze eine Liste aus einer Datei
slash-words-add = Füge Wörter in eine Liste ein
slash-words-check = Sieh nach, wie ich den letzten Import gelesen habe
slash-words-undo = Mach die letzte Änderung an einer Liste rückgängig
slash-words-remove = Entferne ein Wort aus einer Liste
slash-words-show = Sieh dir eine Liste privat an
slash-words-export = Lade eine Liste herunter
slash-words-delete = Lösche eine Liste
slash-words-open = Gib eine Liste für alle frei
slash-words-close = Lass nur Mods mit einer Liste spielen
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
option-player = Wessen Statistik du sehen willst
option-scope = Deine Statistik oder die des Servers
option-period = Welche Bestenliste du sehen willst
option-reset = Bestenlisten leeren (Server verwalten)
option-remove = Jemanden aus den Bestenlisten entfernen (Server verwalten)
option-member = Das Mitglied
option-duration = Wie lange, etwa 2h oder 7 days
option-style = Für Screenreader eignet sich plain am besten
option-key = Die Einstellung
option-value = Der neue Wert oder reset
option-here = Nur für diesen Kanal
option-channel = Für einen anderen Kanal, etwa ein Forum
option-name = Der Name der Liste
option-file = Textdatei, Tabelle, JSON oder Anki-Export
option-word = Das Wort
option-topic = Wozu du Hilfe brauchst
