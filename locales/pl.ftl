### Model-written translation of en.ftl.

## Names

difficulty-easy = łatwe
difficulty-medium = średnie
difficulty-hard = trudne
category-adjectives = przymiotniki
category-animals = zwierzęta
category-anime = anime
category-arts = sztuka
category-body = ciało
category-books = książki
category-cities = miasta
category-clothes = ubrania
category-countries = państwa
category-famous = sławni
category-fantasy = fantastyka
category-feelings = uczucia
category-films = filmy
category-food = jedzenie
category-games = gry
category-hobbies = hobby
category-holidays = święta
category-home = dom
category-ideas = pojęcia
category-idioms = idiomy
category-jobs = zawody
category-landmarks = zabytki
category-music = muzyka
category-musicians = muzycy
category-nature = przyroda
category-people = ludzie
category-places = miejsca
category-plants = rośliny
category-school = szkoła
category-science = nauka
category-space = kosmos
category-sports = sport
category-technology = technologia
category-time = czas
category-tools = narzędzia
category-transport = transport
category-tv = seriale
category-verbs = czasowniki
aliases =
    films: film kino
    tv: serial telewizja programy-tv
    games: gry-wideo gry-komputerowe gry-planszowe planszówki
    anime: manga mangi
    books: powieści literatura lektury
    musicians: piosenkarze wokaliści zespoły
    famous: celebryci sławy znane-osoby sławni-ludzie
    landmarks: pomniki atrakcje budowle
    holidays: święto festiwale uroczystości
    animals: zwierzę
    countries: państwo
    jobs: zawód
start-fillers = nowy nowa nowe nową nowym losowy losowa losowe losową losowym losowo kolejna kolejne kolejną jakieś jedno gra grę runda rundę słowo słowa słowem hasło hasła hasłem wisielec wisielca proszę poproszę jeszcze raz znowu znów ponownie teraz z ze o na w dla mnie nas temat kategoria kategorii zagrajmy coś czegoś czymś szybki szybka szybkie szybką szybkiego szybkiej szybkim szybko więcej dzięki dziękuję dziękujemy
clue-labels = wskazówka podpowiedź
team-1 = Czerwoni
team-2 = Niebiescy
team-3 = Zieloni
team-4 = Żółci

## The board

board-left =
    { $n ->
        [one] Została { $n } próba
        [few] Zostały { $n } próby
       *[many] Zostało { $n } prób
    }
board-guessed = już podane: { $letters }
board-tried = Podane już litery: { $letters }
board-wrong = Pudła: { $guesses }
board-totals = Hasła: { $attempted } · wygrane: { $won } · przegrane: { $lost }
board-footer-totals = rozegrane: { $attempted }, wygrane: { $won }, przegrane: { $lost }
board-score = odgadnięte: { $solved } z { $of }
board-clue = Wskazówka: { $clue }
board-daily = Hasło dnia { $date }
board-progress = Hasło { $word } z { $of }
board-setter = hasło od { $who }
board-no-points = bez punktów
board-few-words = za mało haseł, by grać na punkty
board-list-readers = Moderatorzy mogą czytać tę listę, więc nie dostają za nią punktów.
board-next-game = Następna gra { $when }
board-next-daily = Następne hasło dnia { $when }
board-evil = 😈 tryb oszusta
board-clock = ⏱️ Koniec czasu { $when }
board-credits = Punkty: { $scores }.
credit = { $who } +{ $points } za { $letters }
credit-finish = { $who } +{ $points } za { $letters } i odgadnięcie hasła
letters =
    { $n ->
        [one] { $n } literę
        [few] { $n } litery
       *[many] { $n } liter
    }
credits-doubled = Średnie liczą się podwójnie.
credits-tripled = Trudne liczą się potrójnie.
board-type-or-solve = Nie mam klawiatury do tego pisma. Zgaduj przez `{ $p }guess` lub naciśnij Rozwiąż.
board-use-solve = Nie mam klawiatury do tego pisma. Naciśnij Rozwiąż i podaj jeden znak lub całe hasło.
board-won = 🎉 { $who }: wygrana! Hasło to **{ $word }**.
board-lost = 💀 Przegrana: koniec żyć. Hasło to **{ $word }**.
board-abandoned = Hasło to **{ $word }**. Liczy się jako przegrana.
board-void = Hasło to **{ $word }**. Nikt nie zgadywał, więc gra się nie liczy.
plain-word =
    { $n ->
        [one] Hasło ma { $n } ukrytą literę: { $spelled }.
        [few] Hasło ma { $n } ukryte litery: { $spelled }.
       *[many] Hasło ma { $n } ukrytych liter: { $spelled }.
    }
plain-blank = puste
plain-space = spacja
and-more = …i jeszcze { $n }
earlier-guesses =
    { $n ->
        [one] …po { $n } wcześniejszej próbie:
        [few] …po { $n } wcześniejszych próbach:
       *[many] …po { $n } wcześniejszych próbach:
    }

## What happened

started = Nowa gra!
started-by = { $who }: hasło ustawione.
match-started = 🏁 Zaczynamy turniej!
evil-started = 😈 Oszukuję: zmieniam hasło, by unikać twoich strzałów, ale zawsze pasuje ono do planszy.
match-word = Następne hasło!
how-to-join = Naciśnij literę lub wpisz `{ $p }guess { $letter }`.
newcomer = { $who } Aby dołączyć, wpisz `{ $p }guess { $letter }`. Potem wystarczy sama litera.
still-running = Gra już trwa:
guessed = { $who } obstawia **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who }: litera **{ $letter }** występuje raz.
        [few] ✅ { $who }: litera **{ $letter }** występuje { $n } razy.
       *[many] ✅ { $who }: litera **{ $letter }** występuje { $n } razy.
    }
missed = ❌ { $who }: **{ $guess }** to pudło.
missed-word = ❌ { $who }: to nie to hasło.
solved = ✅ { $who }: całe hasło odgadnięte.
hint-clue = 💡 { $who }: życie za wskazówkę.
hint-letter = 💡 { $who }: życie za literę **{ $letter }**.
stopped = { $who }: gra przerwana.
skipped = { $who }: hasło pominięte.
expired = ⌛ Od dawna nikt nie zgaduje, więc to koniec gry.
out-of-time = ⏱️ Czas minął!
autoplay-asleep = 💤 Autogra robi sobie przerwę. Naciśnij **Graj**, by ją obudzić.
not-deleted = ⚠️ Nie mogę usunąć tej wiadomości: nie mam tu uprawnienia „Zarządzanie wiadomościami”. Usuń ją ręcznie.
not-deleted-two-factor = ⚠️ Nie mogę usunąć tej wiadomości: serwer wymaga weryfikacji dwuetapowej, a właściciel bota jej nie włączył. Usuń wiadomość ręcznie.
not-deleted-yet = ⚠️ Nie udało się jeszcze usunąć tej wiadomości. Jeśli nadal tam jest, usuń ją.

## Controls and forms

button-solve = Rozwiąż
button-letters = Litery
button-hint = Podpowiedź (1 życie)
button-skip = Pomiń
button-play = Graj
button-help = Pomoc
button-again = Zagraj jeszcze raz
button-rematch = Rewanż
button-close = Zamknij zapisy
button-withdraw = Wycofaj
button-report = Raport
button-end = Zakończ teraz
button-own-score = Mój wynik
button-next = Następne hasło
button-share = Udostępnij
button-custom = Ustaw hasło
button-add = Dodaj hasła
button-daily = Zgadnij hasło dnia
button-practice = Zacznij trening
button-show = Pokaż listę
button-export = Pobierz plik
button-check = Sprawdź, co wczytano
button-preview = Podejrzyj
button-import = Importuj
button-cancel = Anuluj
button-undo = Cofnij
button-settings = Otwórz ustawienia
button-back = Wstecz
button-type = Wpisz wartość
button-default = Zresetuj
button-this-channel = Tylko ten kanał
button-whole-server = Cały serwer
button-hangman-channel = Kanał wisielca
button-game-night = Wieczór gier
button-class = Klasa
button-time-zone = Ustaw strefę czasową
button-start = Zacznij
button-undo-channel = Cofnij ustawienie kanału
button-turn-on = Włącz tutaj
button-reset = Wyzeruj ranking
button-remove = Usuń z rankingu
button-forget = Usuń moje dane
button-no-powers = Nie ma tam uprawnień
topic-rules = Zasady
topic-games = Więcej gier
topic-scores = Wyniki
topic-moderators = Dla moderatorów
topic-match = Turnieje
topic-config = Ustawienia
topic-words = Listy haseł
menu-more = Więcej liter: { $letters }
menu-letters = Litery: { $letters }
menu-language = 🌐 Język serwera
private-prompt = To tylko dla ciebie, więc naciśnij przycisk.
form-custom = Ustaw hasło do odgadnięcia
form-phrase = Słowo lub wyrażenie
form-clue = Wskazówka (opcjonalnie)
form-solve = Rozwiąż
form-answer = Całe hasło lub jedna litera
form-add = Dodaj hasła
form-words = Po jednym w wierszu: hasło; wskazówka
form-value = Nowa wartość
form-late = To trwało za długo. Spróbuj ponownie.

## Statistics

stats-rate = Odsetek wygranych: { $rate }%
stats-streak = Seria: { $current } (rekord: { $best })
stats-daily = Seria haseł dnia: { $current } (rekord: { $best })
stats-duels = Wygrane pojedynki: { $won } · przegrane: { $lost }
stats-private = Hasła odgadnięte w treningu i wyzwaniach: { $solved } z { $of }
record-player = **Statystyki** · { $who }
record-server = **Statystyki serwera**
record =
    Gry: { $games }
    Wygrane: { $wins }
    Celność: { $accuracy }%
    Odgadnięte hasła: { $solved }
    Punkty: { $points }
points =
    { $n ->
        [one] { $n } punkt
        [few] { $n } punkty
       *[many] { $n } punktów
    }
top-week = **Najlepsi w tym tygodniu**
top-month = **Najlepsi w tym miesiącu**
top-all = **Najlepsi gracze wszech czasów**
top-last-week = **Najlepsi w zeszłym tygodniu**
top-last-month = **Najlepsi w zeszłym miesiącu**
top-daily = **Kto odgadł hasło dnia**
top-daily-empty = Nikt tu jeszcze nie odgadł hasła dnia. Spróbuj: `{ $p }hangman daily`.
top-empty = Nikt nie ma jeszcze punktów.
top-own = Twoje miejsce: { $place } ({ $points })
top-unranked = Nie masz tu jeszcze punktów.
top-reset-ask = To na zawsze wyczyści rankingi serwera. Statystyki graczy zostaną. Aby potwierdzić, naciśnij przycisk lub wpisz `{ $p }hangman top reset confirm`.
top-reset-done = Rankingi wyzerowane.
top-remove-ask = To na zawsze usunie { $who } z rankingów serwera. Statystyki tej osoby zostaną. Aby potwierdzić, naciśnij przycisk lub powtórz komendę z `confirm`.
top-remove-done = Gotowe: { $who } znika z rankingów.
announcement = 📅 **Hasło dnia już czeka!**
announcement-streak =
    { $n ->
        [one] 🔥 Seria tego serwera: { $n } dzień
        [few] 🔥 Seria tego serwera: { $n } dni z rzędu
       *[many] 🔥 Seria tego serwera: { $n } dni z rzędu
    }
announcement-nobody = Wczorajszego nikt tu nie zgadywał.
announcement-yesterday = Wczorajsze odgadnięto tu w { $solved } z { $played } gier.
new-champions =
    { $n ->
        [one] 🏆 Tytuł mistrza w nowych rękach! Zeszły tydzień wygrywa **{ $names }** i dostaje rolę { $role }.
       *[other] 🏆 Mamy nowych mistrzów! Zeszły tydzień wygrywają **{ $names }** i wspólnie dostają rolę { $role }.
    }
no-champion = 🏆 Nie udało się przekazać roli mistrza { $role }. { $why } Potem ustaw `champion` ponownie, a od razu ją przekażę.
announcement-refused = ⚠️ Discord odrzucił tutaj mój codzienny post. Sprawdź moje uprawnienia na tym kanale oraz AutoMod. Będę próbować codziennie.
bans-title = **Bany w grach na tym serwerze**
bans-none = Nikt nie ma tu bana.
ban-ends = Ban wygasa { $when }.
ban-has-no-end = Ban trwa do odwołania.
banned = { $who } ma bana w grach na tym serwerze. { $end }
unbanned = { $who } znów może grać.
forget-ask = To na zawsze usunie twoje statystyki, punkty, serie i prywatne gry ze wszystkich serwerów. Wyniki kanałów zostaną. Aby potwierdzić, naciśnij przycisk lub wpisz `{ $p }hangman forget confirm`.
forget-done = { $who }: wszystkie twoje dane zostały usunięte.
share-won = { $who }: hasło dnia { $date } ({ $language }) odgadnięte. Seria: { $streak }
share-lost = { $who }: hasło dnia { $date } ({ $language }) tym razem nieodgadnięte.
standings = **Wyniki po haśle { $word } z { $of }**
standings-so-far = **Dotychczasowe wyniki**
standings-next = Prowadzący przechodzi dalej przyciskiem lub przez `{ $p }hangman next`.
standings-next-at = Następne hasło { $when }.
joined-team = { $who } gra teraz w drużynie { $team }.
podium = 🏆 **Koniec turnieju!**
match-nobody-guessed = Skończył się wcześniej, bo nikt nie zgadywał.
match-nobody-moved-on = Skończył się wcześniej, bo przez dobę nikt nie przeszedł dalej.
match-no-words-left = Skończył się wcześniej, bo zabrakło haseł.
match-turned-off = Skończył się wcześniej, bo wyłączono tu wisielca.
duel-with = ⚔️ { $who } wyzywa { $opponent } na pojedynek!
duel-open = ⚔️ { $who } wyzywa wszystkich na pojedynek!
duel-how = Każdy dostaje prywatnie to samo hasło. Wygrywa ten, kto ma najmniej pudeł, a przy remisie najszybszy. Koniec { $when }.
duel-is-over = Ten pojedynek już się skończył.
duel-won = ⚔️ { $who } wygrywa pojedynek!
duel-no-winner = ⚔️ Nikt nie odgadł hasła w pojedynku.
duel-lapsed = ⚔️ Nikt nie przyjął wyzwania od { $who }, więc się nie liczy.
duel-word = Hasło to **{ $word }**.
duel-solved = ✅ Odgadnięte! Hasło to **{ $word }**. Wynik pojawi się na kanale.
duel-left = walkower
duel-lost = koniec żyć
misses =
    { $n ->
        [one] { $n } pudło
        [few] { $n } pudła
       *[many] { $n } pudeł
    }
words =
    { $n ->
        [one] { $n } hasło
        [few] { $n } hasła
       *[many] { $n } haseł
    }
challenge-open = 🎯 { $who } rzuca wszystkim wyzwanie: { $words }!
challenge-with = 🎯 { $who } rzuca wyzwanie { $opponent }: { $words }!
challenge-unnamed = 🎯 Wyzwanie: { $words }!
challenge-for-two = 🎯 Wyzwanie dla dwóch osób: { $words }!
challenge-how = Każdy dostaje prywatnie te same hasła i gra we własnym tempie. Koniec { $when }.
challenge-count = Gracze: { $players } · na mecie: { $finished }
challenge-host-sees = Twoje wyniki widzą prowadzący i moderatorzy.
challenge-private = Nikt poza nimi.
challenge-is-over = To wyzwanie już się skończyło.
challenge-solved = ✅ Odgadnięte! Hasło to **{ $word }**.
challenge-result = 🏁 **Koniec wyzwania!**
challenge-words = Hasła: { $words }
score = { $solved } z { $of }
not-ranked = poza konkursem
own-score = **Twój wynik: { $solved } z { $of }**
own-not-ranked = Te hasła były dla ciebie widoczne, więc grasz poza konkursem.
own-missed = Nieodgadnięte hasła:
report = **Raport**
report-erased = Podejścia usunięte na prośbę graczy: { $n }
report-unranks = Znasz już hasła, więc możesz zagrać tylko poza konkursem.
report-hides = Pominięto hasła, które masz jeszcze do ukończenia.
report-most-missed = **Najczęściej nieodgadnięte**
report-word = **{ $word }**: { $missed } z { $of }
report-players = **Gracze.** W pliku 1 to hasło odgadnięte, a 0 nieodgadnięte.
report-columns =
    nazwa
    wzmianka
    miejsce
    odgadnięte
    rozegrane
    pudła
    sekundy

## Settings

config-title = **Ustawienia tego kanału**
config-from-default = (domyślnie)
config-from-server = (serwer)
config-from-parent = (kanał nadrzędny)
config-from-channel = (ten kanał)
config-how = Zmiana: `{ $p }hangman config KLUCZ WARTOŚĆ`. Dodaj `here`, by zmienić tylko na tym kanale. Wartość `reset` cofa zmianę.
group-rules = Zasady
group-words = Hasła
group-people = Uprawnienia
group-advanced = Zaawansowane
group-matches = Turnieje
group-schedule = Hasło dnia i autogra
own-style = Twoje prywatne plansze mają teraz styl `{ $style }` na każdym serwerze. Przy `plain` prywatny jest też `/hangman status`.
own-style-none = Twoje prywatne plansze mają styl danego kanału.
own-style-how = Wpisz `{ $p }hangman me style` i `plain` (dla czytnika ekranu), `art` lub `reset`.
config-allowed = Dozwolone: { $allowed }.
config-set-server = `{ $key }` na serwerze to teraz { $value }.
config-set-channel = `{ $key }` na tym kanale to teraz { $value }.
config-reset-server = Zresetowano `{ $key }` na serwerze.
config-reset-channel = Zresetowano `{ $key }` na tym kanale.
config-overridden = Ten kanał zachowa własną wartość, dopóki nie wpiszesz `{ $p }hangman config { $key } reset here`.
ping-is-silent = Nie mogę jeszcze powiadamiać tej roli. Pozwól każdemu o niej wspominać w ustawieniach serwera albo daj mi uprawnienie „Wzmianki o wszystkich”.
announce-is-off = Na tym kanale gry są wyłączone. Napiszę tam, gdy je włączysz.
allowed-number = od { $min } do { $max }
allowed-or = od { $min } do { $max } lub `{ $word }`
allowed-timeout = od 1 minuty do 7 dni, np. `30m`, `2h` lub `1 day`
allowed-prefix = od 1 do { $max } liter, cyfr lub znaków, np. `!`, `?` lub `$`
allowed-role = wzmianka lub ID roli albo `none`
allowed-category = `any` lub nazwa z `{ $p }hangman categories`
allowed-language = kod języka, np. `sv`. Mam komunikaty i hasła w językach: { $languages }, a w pozostałych używam angielskiego
allowed-time = godzina, np. `09:00`, lub `off`
allowed-zone = strefa czasowa, np. `Europe/Warsaw`, `America/New_York` lub `UTC`
name-lives = Życia
name-clues = Wskazówki
name-timeout = Czas bezczynności
name-language = Język
name-category = Kategoria
name-difficulty = Trudność
name-autoplay = Autogra
name-announce = Codzienny post
name-ping = Powiadamiana rola
name-timezone = Strefa czasowa
name-champion = Rola mistrza
name-clock = Czas na hasło
name-teams = Drużyny
name-enabled = Gry
name-starters = Zaczynanie gier
name-setters = Ustawianie haseł
name-role = Rola moderatora
name-misses = Pudła na gracza
name-pause = Przerwa po pudle
name-accents = Znaki diakrytyczne
name-prefix = Prefiks
name-bare = Zgadywanie na czacie
name-board = Nowe plansze
name-style = Styl planszy
setting-lives = Po ilu pudłach gra się kończy.
setting-timeout = Jak długo gra czeka na próbę, zanim się zakończy.
setting-prefix = Od czego zaczynają się wpisywane komendy.
setting-bare = Kto może zgadywać, wpisując samą literę.
setting-accents = Czy litera e odkrywa też é.
setting-board = Czy po każdej wpisanej próbie wysyłam nową planszę, czy aktualizuję jedną.
setting-pause = Ile sekund wszyscy czekają po pudle.
setting-starters = Kto może zacząć grę.
setting-role = Dodatkowa rola, której członków traktuję jak moderatorów.
setting-enabled = Czy prowadzę gry. Hasło dnia i trening działają zawsze.
setting-style = Czy plansze są rysowane, czy opisywane słowami dla czytników ekranu.
value-any = Bez znaczenia
value-none = Brak roli
value-on = Wł.
value-off = Wył.
value-auto = Automatycznie
value-hint = Kosztują życie
value-shown = Widoczne od początku
value-everyone = Wszyscy
value-moderators = Tylko moderatorzy
value-players = Ci, którzy już grają
value-loose = Ignorowane
value-strict = Rozróżniane
value-post = Wysyłaj nową planszę
value-edit = Aktualizuj jedną planszę
value-art = Rysunek
value-plain = Opis słowny
span-seconds =
    { $n ->
        [one] { $n } sekunda
        [few] { $n } sekundy
       *[many] { $n } sekund
    }
span-minutes =
    { $n ->
        [one] { $n } minuta
        [few] { $n } minuty
       *[many] { $n } minut
    }
span-hours =
    { $n ->
        [one] { $n } godzina
        [few] { $n } godziny
       *[many] { $n } godzin
    }
span-days =
    { $n ->
        [one] { $n } dzień
        [few] { $n } dni
       *[many] { $n } dni
    }
setting-language = Język moich komunikatów i haseł.
setting-category = Kategoria lub lista, z której biorę hasła, gdy nikt żadnej nie wybierze.
setting-difficulty = Jak trudne są wbudowane hasła, gdy nikt nie wybierze trudności.
setting-setters = Kto może ustawić hasło do odgadnięcia przez innych.
setting-clues = Czy wskazówka do wbudowanego hasła kosztuje życie, czy jest widoczna od początku.
setting-misses = Ile żyć może zużyć jeden gracz. W trybie automatycznym gracze zgadują na zmianę, gdy ktoś zużyje połowę, a w turnieju połowa to limit.
setting-clock = Ile czasu gracze mają na każde hasło w turnieju.
setting-teams = Ile drużyn gra w turnieju.
setting-autoplay = Po jakim czasie od końca gry następna rusza sama.
setting-timezone = Strefa czasowa dla hasła dnia i rankingów.
setting-announce = Kiedy ogłaszam na kanale hasło dnia wraz z wczorajszymi wynikami.
setting-ping = Rola, którą powiadamia codzienny post. Innych nigdy nie powiadamiam.
setting-champion = Rola, którą daję najlepszemu graczowi zeszłego tygodnia.

## The settings panel

panel-title = ### ⚙️ Ustawienia wisielca
panel-shortcuts =
    {"**"}Kanał wisielca** skupia wszystkie gry na tym kanale i prowadzi je za ciebie.
    {"**"}Wieczór gier** przygotowuje rundę z kilku haseł.
    {"**"}Klasa** zadaje jedną z twoich list jako pracę domową.
panel-groups = By zmienić jedno ustawienie, wybierz poniżej jego grupę.
panel-for-server = Dla **całego serwera**
panel-for-channel = Tylko dla { $channel }
panel-now = Teraz: { $value } { $source }
panel-saved = ✅ Zapisano.
panel-overridden = Ten kanał ma własną wartość, która nadal tu obowiązuje.
menu-setting = Wybierz ustawienie do zmiany
menu-value = Wybierz wartość
menu-role = Wybierz rolę
menu-channel = Albo zmień dla innego kanału
menu-other-words = Więcej list i kategorii
hangman-channel = ✅ **To teraz kanał wisielca, a gra już trwa!**
hangman-channel-confined = • Na pozostałych kanałach serwera gry są wyłączone.
hangman-channel-on = • Tutaj gry pozostają włączone.
hangman-channel-autoplay = • Przerwa między grami: { $after }. Następna rusza sama.
hangman-channel-announce = • Hasło dnia będę tu ogłaszać o { $time }.
hangman-channel-closed = • Gry są teraz wyłączone także na { $channels }.
hangman-channel-unchanged = Ustawienia były już w porządku, więc nic nie zmieniam.
hangman-channel-zone = Mój zegar chodzi według UTC, dopóki nie ustawisz swojej strefy czasowej.
shortcut-undone = Cofnięto. Ustawienia są takie jak wcześniej, poza tymi, które ktoś od tego czasu zmienił.
plan-match = Wszyscy grają na jednej planszy, z tabelą wyników po każdym haśle i podium na koniec.
plan-challenge = Każdy dostaje prywatnie te same hasła i gra we własnym tempie.
plan-class = Każdy uczeń zgaduje prywatnie te same hasła. Na kanale nie widać imion ani wyników, a ty dostajesz raport.
plan-needs-list = Klasa gra na jednej z twoich list haseł, a ten serwer jeszcze żadnej nie ma. Prześlij plik przez `/hangman words import` albo wklej hasła przez `/hangman words add`. Potem wróć tutaj.
plan-started = ✅ Zaczęło się! Zajrzyj na kanał.
choice-words = Hasła: { $name }
choice-together = Razem, na jednej planszy (turniej)
choice-alone = Każdy osobno, prywatnie (wyzwanie)
choice-clock = Czas na hasło: { $time }
choice-no-clock = Bez limitu czasu
choice-deadline = Czas na ukończenie: { $time }
choice-no-teams = Bez drużyn
choice-teams = Drużyny: { $n }

## Word lists

categories = **Kategorie:** { $names }
categories-lists = **Listy serwera:** { $names }
categories-how = Możesz wybrać kategorię, trudność ({ $difficulties }) i język ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } hasło
        [few] { $n } hasła
       *[many] { $n } haseł
    }
lists-title = **Listy serwera**
lists-none = Ten serwer nie ma jeszcze list.
lists-open = dla wszystkich
lists-closed = tylko dla moderatorów
lists-how = Wpisz `{ $p }hangman words import NAZWA` i załącz plik (możesz dodać kod języka); albo `add`, `check`, `undo`, `show`, `export`, `delete`, `open` lub `close` z NAZWĄ; `remove NAZWA HASŁO`; `block HASŁO` lub `unblock HASŁO`.
list-saved = Dodano { $added }. Lista `{ $name }` ma teraz { $size }. Zagraj: `{ $p }hangman start { $name }`.
list-replaced = Zastąpiono { $size }.
list-known = Już na liście: { $n }.
list-hides-category = Jest kategoria o tej samej nazwie. Kto może grać z tej listy, wybierze teraz kategorię przez `{ $p }hangman start { $option }`.
unknown-alphabet = Nie znam liter właściwych dla tego języka, więc klawiatura ma tylko podstawowe litery jego pisma. Pozostałe można wpisywać.
list-skipped = Pominięto:
list-read-as = Zaczyna się tak, każde **hasło** ze wskazówką ({ $language }):
list-nothing-new = Ostatni import niczego nie dodał.
list-undone = Cofnięto. Lista `{ $name }` jest taka jak wcześniej i ma { $size }.
list-removed = Usunięto. Lista `{ $name }` ma teraz { $size }.
list-exported = Oto lista `{ $name }`.
list-exported-part = `{ $name }`, plik { $part } z { $of }. Aby ją przywrócić, użyj `import` z pierwszym plikiem i `add` z resztą.
list-deleted = Usunięto listę `{ $name }`.
list-opened = Teraz każdy może grać z listy `{ $name }`.
list-closed = Teraz tylko moderatorzy mogą zaczynać gry z listy `{ $name }`.
word-blocked = To hasło nie pojawi się już w grach na tym serwerze.
word-unblocked = To hasło znów jest dozwolone.
word-not-blocked = To hasło nie jest zablokowane.
skip-line = wiersz { $line }: { $why }
skip-heading = tytuł, komentarz lub notatka
skip-no-word = brakuje hasła
skip-lost-word = arkusz zamienił hasło na datę, wartość logiczną lub błąd. Sformatuj komórkę jako tekst i wpisz je ponownie
skip-lost-clue = tylko wskazówka, którą arkusz zamienił na datę, wartość logiczną lub błąd. Sformatuj komórkę jako tekst i wpisz ją ponownie
skip-duplicate = to samo hasło co w wierszu { $first }
unfit-short =
    { $n ->
        [one] musi mieć co najmniej { $n } literę
        [few] musi mieć co najmniej { $n } litery
       *[many] musi mieć co najmniej { $n } liter
    }
unfit-long =
    { $n ->
        [one] ma ponad { $n } znak
        [few] ma ponad { $n } znaki
       *[many] ma ponad { $n } znaków
    }
unfit-clue =
    { $n ->
        [one] wskazówka ma ponad { $n } znak
        [few] wskazówka ma ponad { $n } znaki
       *[many] wskazówka ma ponad { $n } znaków
    }

## Files that cannot be read

file-refused = Niczego nie dodano: { $why }
file-too-big = plik ma ponad { $n } MiB. Podziel go.
file-too-many =
    { $n ->
        [one] plik ma ponad { $n } hasło. Podziel go.
        [few] plik ma ponad { $n } hasła. Podziel go.
       *[many] plik ma ponad { $n } haseł. Podziel go.
    }
file-not-text = to nie jest zwykły plik tekstowy ani arkusz, który umiem odczytać. Zapisz go jako .xlsx, .ods, CSV lub .txt.
file-encoding = nie rozpoznaję kodowania pliku. Zapisz go w UTF-8.
file-quote = cudzysłów w wierszu { $line } nie jest zamknięty. Zamknij go lub usuń.
file-sheet-too-big = arkusz przekracza limit komórek ({ $cells }) lub ma za dużo tekstu. Skopiuj same hasła do nowego.
file-too-costly = odczyt pliku wymaga ponad { $n } MiB pamięci lub { $seconds } s. Skopiuj same hasła do nowego.
file-broken-json = JSON ma błąd w wierszu { $line }. Popraw go.
file-all-skipped = każdy wiersz zostałby pominięty, np. { $example }.
file-empty = nie widzę żadnego hasła z co najmniej dwóch liter. Wpisz po jednym w wierszu.

## The preview of a file that is not clear

needs-preview = Nie mam pewności, jak to odczytać, więc jeszcze niczego nie zapisano. Masz godzinę, żeby to prywatnie podejrzeć.
preview = **Czy tak ma wyglądać lista** `{ $name }`**?**
preview-count = W tej wersji ma { $size }. Pominięte wiersze: { $skipped }. Zaczyna się tak:
preview-fault = W ten sposób nie da się zaimportować: { $why }
preview-cancelled = Anulowano. Niczego nie zapisano.
preview-is-over = Ten plik już nie czeka na import. Wyślij go ponownie, jeśli nadal go potrzebujesz.
too-many-previews = Niczego nie zapisano: osiągnięto limit plików czekających na sprawdzenie ({ $max }). Najpierw zaimportuj lub anuluj jeden z nich.
doubt-sheets = Plik ma kilka arkuszy lub list.
doubt-separator = W wierszu { $line } jeden ze znaków może zaczynać wskazówkę albo należeć do hasła.
doubt-first-row = Wiersz { $line } może być nagłówkiem lub tytułem, a nie hasłem.
doubt-columns = Nie wiem, co w wierszu { $line } jest hasłem, a co wskazówką.
doubt-lone-row = Wiersz { $line } może być hasłem, dalszym ciągiem poprzedniej wskazówki lub notatką.
doubt-signs = Przy wielu hasłach są ukośniki, nawiasy, liczby lub znaczniki, np. w wierszu { $line }.
doubt-letter = W wierszu { $line } jest litera, której nie ma w języku listy. Jeśli widać tam krzaczki, zapisz plik w UTF-8 i spróbuj ponownie.
menu-sheets = Arkusze
menu-separator = Co oddziela kolumny
menu-first-row = Pierwszy wiersz
menu-word = Kolumna z hasłami
menu-clue = Kolumna ze wskazówkami
choice-sheet = Arkusz: { $name }
choice-separator = Separator: { $sign }
choice-tab = Separator: tabulator
choice-space = Separator: spacja
choice-spaces = Separator: kilka spacji
choice-no-separator = Bez separatora: każdy wiersz to jedno hasło
choice-first-row = Zacznij od wiersza { $line }: { $text }
choice-word = Hasła w kolumnie { $n }: { $text }
choice-all-words = Każda komórka to hasło
choice-no-clue = Bez wskazówek
choice-clue = Wskazówki w kolumnie { $n }: { $text }
choice-clue-runs-on = Wskazówki w kolumnie { $n }, dalszy ciąg wiersz niżej
choice-clue-only = Wskazówki w kolumnie { $n }; pomiń wiersze bez nich

## Refusals

did-you-mean = Chodzi o `{ $name }`?
unknown-command = Nie znam tej komendy. Zobacz `{ $p }hangman help`.
unknown-setting = Nie znam tego ustawienia. Zobacz `{ $p }hangman config`.
channel-setting = By wszystkie gry toczyły się na { $channel }, przejdź tam, otwórz ustawienia i naciśnij **Kanał wisielca**.
channel-setting-here = By wszystkie gry toczyły się na tym kanale, otwórz ustawienia i naciśnij **Kanał wisielca**.
usage-stats = Wpisz `{ $p }hangman stats`; możesz dodać `me`, `server` lub wzmiankę gracza.
usage-top = Wpisz `{ $p }hangman top` z `week`, `month`, `all`, `last week`, `last month` lub `daily`; albo `top remove` ze wzmianką lub ID.
usage-ban = Wpisz `{ $p }hangman ban` lub `unban` z jedną wzmianką lub ID. Ban może trwać np. `30m`, `2h` lub `7 days`, najwyżej { $days } dni.
extra-words = Nic nie zrobiono: `{ $p }hangman { $name }` nie przyjmuje dodatkowych słów i nie da się tego cofnąć. Jeśli chodzi ci o całość, wpisz samą komendę.
too-long = Nic nie zrobiono: to przekracza limit znaków ({ $n }). Skróć tekst.
long-guess = Żadne hasło nie jest tak długie, więc nie tracisz życia. Podaj jedną literę albo całe hasło.
usage-language = Wpisz `{ $p }hangman { $name }`; możesz dodać język: { $languages }.
no-game = Nie trwa żadna gra. Zacznij ją: `{ $p }hangman start`.
game-over = Ta gra już się skończyła.
private-game-over = Twoja prywatna gra już się skończyła, więc ten strzał się nie liczy. Następny trafi do gry na kanale.
outdated-control = Ta wiadomość jest nieaktualna. `{ $p }hangman status` pokaże planszę ponownie.
already-running = Gra już trwa. Zobacz `{ $p }hangman status`.
already-shared = Ten wynik jest już udostępniony.
setter = To twoje hasło, więc nie możesz go zgadywać.
paused =
    { $n ->
        [one] Po pudle jest przerwa. Spróbuj za { $n } sekundę; nic nie tracisz.
        [few] Po pudle jest przerwa. Spróbuj za { $n } sekundy; nic nie tracisz.
       *[many] Po pudle jest przerwa. Spróbuj za { $n } sekund; nic nie tracisz.
    }
others-turn =
    { $n ->
        [one] Twoje próby kosztowały sporo żyć, więc daj szansę innym. Możesz grać dalej za { $n } sekundę.
        [few] Twoje próby kosztowały sporo żyć, więc daj szansę innym. Możesz grać dalej za { $n } sekundy.
       *[many] Twoje próby kosztowały sporo żyć, więc daj szansę innym. Możesz grać dalej za { $n } sekund.
    }
last-life = Twoje próby kosztowały wszystkie pozostałe życia, więc ostatnie jest dla innych. Możesz grać dalej, gdy przez minutę nikt z nich nie zgaduje.
not-a-letter = To nie litera. Podaj jedną, np. `{ $p }guess e`, albo całe hasło.
jamo = Podaj całą sylabę, np. **한**, a nie jej część. Nic nie tracisz.
other-script = **{ $letter }** jest z innego alfabetu niż to hasło, więc nic nie tracisz.
repeated-letter = Litera **{ $letter }** już była, więc nic nie tracisz.
repeated-word = To słowo już było, więc nic nie tracisz.
ruled-out = Plansza już to wyklucza, więc nic nie tracisz.
only-the-answer = Twój limit pudeł się wyczerpał. Masz jeszcze jedną próbę na całe hasło.
out-of-guesses = Nie masz już prób w tej grze.
wrong-length =
    { $n ->
        [one] Podaj jedną literę lub całe hasło, które ma { $n } literę. Nic nie tracisz.
        [few] Podaj jedną literę lub całe hasło, które ma { $n } litery. Nic nie tracisz.
       *[many] Podaj jedną literę lub całe hasło, które ma { $n } liter. Nic nie tracisz.
    }
hint-last-life = Podpowiedź nie może zabrać ostatniego życia.
hint-last-letter = Podpowiedź nie może odkryć ostatniej litery.
hints-used = W tej grze nie ma już podpowiedzi.
secret-while-running = Gra już trwa. Aby zastąpić ją swoim hasłem, wpisz `{ $p }hangman custom` lub `{ $p }hangman start ||hasło||`.
unfit = To hasło się nie nada: { $why }.
blocked = To hasło jest zablokowane na tym serwerze.
daily-blocked = Hasło dnia jest zablokowane na tym serwerze. Możesz zagrać ze mną w wiadomości prywatnej.
daily-played = Twoja próba z dzisiejszym hasłem odbyła się przed usunięciem danych. Jutro będzie nowe.
not-options = Nie znam takiej kategorii ani opcji. Zobacz `{ $p }hangman categories`.
only-moderators-set = Tylko moderatorzy mogą tu ustawiać własne hasła. Moderator może pozwolić na to wszystkim przez `{ $p }hangman config setters everyone here`.
mark-your-secret = Aby ustawić hasło, wstaw `||` po obu jego stronach.
no-category = Ta kategoria nie ma haseł w tym języku ({ $language }). Dostępne: { $names }.
disabled = Wisielec jest tu wyłączony. Moderator może wpisać `{ $p }hangman config enabled on here`.
disabled-but-there = Na tym kanale gry są wyłączone. Chodź zagrać na { $channels }!
needs-server = To działa tylko na serwerze.
needs-moderator = Mogą to zrobić tylko moderatorzy.
needs-server-moderator = To dotyczy całego serwera, więc wymaga uprawnienia „Zarządzanie wiadomościami” na całym serwerze lub roli z ustawienia `role`.
needs-moderator-to-start = Tylko moderatorzy mogą tu zaczynać gry.
needs-manage-server = To wymaga uprawnienia „Zarządzanie serwerem”.
needs-manage-server-or-here = Zmiana dla serwera wymaga uprawnienia „Zarządzanie serwerem”. Dla tego kanału wpisz `{ $p }hangman config { $key } WARTOŚĆ here`.
not-your-game = Grę może przerwać tylko moderator lub osoba, która ją zaczęła.
still-wanted = Ktoś inny wciąż zgaduje to hasło. Możesz je pominąć, gdy przez pięć minut nikt inny nie będzie zgadywać.
match-running = Trwa turniej. Prowadzący przechodzi dalej przez `{ $p }hangman next` lub kończy go przez `{ $p }hangman stop`.
between-words = To hasło już za nami. Prowadzący przechodzi dalej przez `{ $p }hangman next`.
no-match = Nie trwa żaden turniej. Moderator może go zacząć: `{ $p }hangman match`.
just-moved-on = Turniej dopiero co przeszedł dalej, więc to hasło zostaje. Aby je pominąć, spróbuj ponownie za chwilę.
match-length = Turniej ma od 1 do { $max } haseł.
no-teams = Nie trwa turniej drużynowy. Przed następnym moderator może ustawić `{ $p }hangman config teams 2`.
no-such-team = Wpisz `{ $p }hangman team` i jedną z nazw: { $names }.
teams-are-fixed = Drużynę można zmienić tylko między hasłami.
challenge-needs-company = Do tego trzeba towarzystwa. Spróbuj na serwerze lub w grupie albo wpisz `{ $p }hangman practice`.
challenge-one-opponent = Wskaż jedną inną osobę (wpisz @ i wybierz ją) albo nikogo, by wyzwać wszystkich. Rewanż jest tylko dla tej samej dwójki.
challenge-not-invited = To gra dwóch innych osób. Zacznij własną: `{ $p }hangman duel` lub `{ $p }hangman challenge`.
challenge-closed = Zapisy do tej gry są zamknięte.
challenge-not-yours = Może to zrobić tylko prowadzący lub moderator.
challenge-range = Wyzwanie ma od 1 do { $words } haseł i trwa od minuty do { $days } dni, np. `30m`, `2h` lub `7d`.
challenge-too-many =
    { $n ->
        [one] Masz tu już { $n } otwartą grę (wyzwanie lub pojedynek). Poczekaj na jej koniec lub zakończ ją na jej karcie.
        [few] Masz tu już { $n } otwarte wyzwania i pojedynki. Poczekaj, aż któreś się skończy, lub zakończ je na jego karcie.
       *[many] Masz tu już { $n } otwartych wyzwań i pojedynków. Poczekaj, aż któreś się skończy, lub zakończ je na jego karcie.
    }
challenge-played = Znasz te hasła sprzed usunięcia twoich danych, więc nie masz drugiego podejścia.
report-empty = Nikt jeszcze nie ukończył żadnego hasła.
already-rematched = Ta gra ma już rewanż. Poszukaj jego karty niżej.
bad-value = To nie pasuje do `{ $key }`. Dozwolone: { $allowed }.
not-a-place = Potrzebuję miejsca, żeby uwzględniać czas letni. Czy chodzi o { $names }?
no-such-channel = To nie jest kanał tego serwera, na którym mogę grać.
role-is-everyone = Tę rolę mają wszyscy, a nie każdy może być moderatorem. Wybierz inną.
cannot-ping = Nie mogę powiadamiać wszystkich ani roli, o której ty nie możesz wspomnieć. Wybierz inną rolę.
nothing-to-undo = Tego nie da się już tutaj cofnąć. Nadal możesz zmienić każde ustawienie osobno.
only-for-the-server = `{ $key }` można ustawić tylko dla całego serwera.
needs-manage-roles = Potrzebujesz do tego uprawnienia „Zarządzanie rolami”.
role-bot-cannot-manage = Daj mi uprawnienie „Zarządzanie rolami” i rolę wyższą od tamtej.
role-unknown = Na tym serwerze nie ma takiej roli. Wybierz inną.
role-managed = Tej roli nie można nikomu nadać. Utwórz nową.
role-moderates = Ta rola może moderować, na Discordzie lub w moich grach. Odbierz jej to prawo lub wybierz inną.
role-hidden-channels = Nie widzę niektórych kanałów, więc nie wiem, czy ta rola ma tam uprawnienia. Jeśli nie ma, dopisz `confirm` po roli.
role-not-below-setter = Ta rola musi być poniżej najwyższej roli osoby, która ją ustawia.
role-not-below-bot = Przesuń moją rolę nad tamtą w ustawieniach serwera.
role-two-factor = Ten serwer wymaga weryfikacji dwuetapowej, więc właściciel bota musi ją włączyć.
you-are-banned = Masz bana w grach na tym serwerze. { $end }
not-banned = Ta osoba nie ma bana.
list-bad-name = Nazwij listę jednym słowem: do { $max } liter, cyfr, `-` lub `_`, ale nie jak opcję, np. `easy` czy `en`. Po nazwie może być tylko kod języka, np. `sv`.
list-missing = Ten serwer nie ma listy o tej nazwie. Zobacz `{ $p }hangman words`.
list-is-closed = Z listy `{ $name }` mogą grać tylko moderatorzy, dopóki któryś nie wpisze `{ $p }hangman words open { $name }`.
list-empty = Na liście `{ $name }` nie ma haseł do gry: jest pusta lub wszystkie są zablokowane. Moderator może dodać nowe: `{ $p }hangman words add`.
list-no-such-word = Tego hasła nie ma na liście.
list-no-file = Załącz do komendy plik: .txt, .csv, .xlsx, .ods lub .json.
list-nothing-to-undo = Nie ma nic do sprawdzenia ani cofnięcia. Można to zrobić przez dobę po imporcie, uzupełnieniu lub usunięciu listy.
list-changed-since = Ta lista już się zmieniła. `{ $p }hangman words undo { $name }` cofa jej zmiany po kolei.
list-several-files = Niczego nie dodano. Wysyłaj jedną rzecz naraz: jeden plik albo wpisane hasła.
list-download = Nie udało się pobrać tego pliku z Discorda. Spróbuj ponownie.
too-many-lists = Serwer może mieć do { $max } list. Najpierw usuń jedną.
list-too-big = Niczego nie dodano: jedna lista mieści { $n } MiB tekstu. Załóż kolejną.
too-many-entries = Niczego nie dodano: listy serwera mieszczą łącznie do { $max } haseł.
too-many-changes = Nic nie zmieniono: nie mam już miejsca na dzisiejsze zmiany do cofnięcia. Spróbuj jutro.
too-many-blocked = Serwer może zablokować do { $max } haseł. Najpierw odblokuj jedno.
busy = Jeszcze nadrabiam zaległości. Spróbuj za chwilę.
missed-command = Nie było mnie, gdy ta wiadomość przyszła, więc została tylko usunięta. Wyślij ją jeszcze raz.
cannot-post = ⚠️ Nie mogę tu pisać z własnej inicjatywy, więc nie zobaczysz wyników ani nowych gier. Moderator może nadać mi na tym kanale uprawnienie **{ $permission }**.
forced-private = ⚠️ Discord pokazuje tu moje odpowiedzi tylko tobie, więc nikt inny tego nie zobaczy ani nie dołączy. Spróbuj w grupie lub poproś moderatora o uprawnienie **Używanie zewnętrznych aplikacji**.
match-cannot-post = W grze na czas muszę samodzielnie wysyłać każde hasło. Nadaj mi na tym kanale uprawnienie **{ $permission }** i zacznij od nowa.
permission-view = Wyświetlanie kanału
permission-send = Wysyłanie wiadomości
permission-threads = Wysyłanie wiadomości w wątkach
not-saved = Nie udało się tego zapisać, więc nic się nie zmieniło. Spróbuj za chwilę.
fault = Coś poszło u mnie nie tak i nic się nie zmieniło. Spróbuj ponownie.

## Help

help = **Wisielec: odgadnij hasło!**
    `{ $p }hangman start` zaczyna grę
    `{ $p }guess e` zgaduje literę
    `{ $p }guess jabłko` zgaduje hasło
    `{ $p }hangman hint` podpowiada za życie
    `{ $p }hangman status` pokazuje planszę
    `{ $p }hangman stop` kończy grę
help-rules = **Zasady**
    Odgadnij hasło, zanim skończą się życia. Zła litera lub słowo kosztuje jedno; powtórka nic.
    Każda odkryta litera to 1 punkt, a dokończenie hasła 3. Średnie hasła liczą się podwójnie, trudne potrójnie.
help-chat = Gdy już grasz, wystarczy sama litera. Zwykła rozmowa nic nie kosztuje.
help-games = **Więcej gier**
    `{ $p }hangman start animals hard` wybiera rodzaj hasła
    `{ $p }hangman categories` pokazuje kategorie
    `{ $p }hangman skip` daje inne hasło
    `{ $p }hangman daily` to hasło dnia, prywatnie
    `{ $p }hangman practice` to hasło za hasłem, prywatnie
    `{ $p }hangman evil` to gra, w której oszukuję
help-duel = `{ $p }hangman duel` to pojedynek na jedno hasło, z kimś lub ze wszystkimi
    `{ $p }hangman challenge 10 2d` daje wszystkim te same 10 haseł i 2 dni na grę; do pracy domowej dodaj `private`
help-custom = `{ $p }hangman custom` ustawia twoje własne hasło
help-scores = **Wyniki**
    `{ $p }hangman stats` pokazuje wyniki kanału
    `{ $p }hangman stats me` pokazuje twoje statystyki
help-top = `{ $p }hangman top` pokazuje ranking
    `{ $p }hangman top daily` pokazuje, kto odgadł hasło dnia
help-own = **Tylko dla ciebie**
    `{ $p }hangman me style plain` to styl dla czytnika ekranu
    `{ $p }hangman forget` usuwa twoje dane
help-moderators = **Dla moderatorów**
    `{ $p }hangman match` zaczyna turniej
    `{ $p }hangman words` zarządza własnymi listami haseł
    `{ $p }hangman config` otwiera ustawienia
    `{ $p }hangman ban` wyklucza kogoś z gier
help-match = **Turnieje**
    Moderator prowadzi kanał przez kilka haseł, z tabelą wyników i podium.
    `{ $p }hangman match` to 5 haseł; możesz dodać kategorię lub liczbę
    `{ $p }hangman match LISTA` bierze po kolei hasła z listy serwera, a prowadzący nie zgaduje; możesz dodać `shuffle` lub liczbę
    `{ $p }hangman next` przechodzi dalej, a `stop` kończy turniej
    `{ $p }hangman config clock 1m` ustala czas na hasło, a `config teams 2` tworzy drużyny, które zmienia się przez `team`
    W turnieju liczą się pojedyncze litery od wszystkich, a jeden gracz może zużyć tylko połowę żyć.
help-config = **Ustawienia**
    Przycisk otwiera prywatny panel ze wszystkimi ustawieniami oraz skrótami do kanału wisielca, wieczoru gier i klasy.
    `{ $p }hangman config lives 8` zmienia jedno ustawienie komendą. Dodaj `here`, by zmienić je tylko na tym kanale, albo podaj `reset` jako wartość.
help-words = **Własne hasła**
    `{ $p }hangman words import NAZWA` z załączonym plikiem tworzy listę: po jednym haśle w wierszu, a po przecinku możesz dać wskazówkę. Działają też arkusze, JSON i eksporty z Anki. Język wskażesz kodem, np. `sv`
    `{ $p }hangman start NAZWA` zaczyna grę z listy, a `words open NAZWA` otwiera ją dla wszystkich
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` i `delete` też przyjmują NAZWĘ
    `{ $p }hangman words block HASŁO` wyklucza hasło ze wszystkich gier
    `{ $p }hangman custom` ustawia jedno własne hasło
welcome = 👋 Dzięki za zaproszenie!
introduction = **Wisielec: odgadnij hasło!**
    Naciśnij **Graj**, by zacząć grę.

## The terminal

terminal-you = Ty
terminal-started = Nowa gra! Wpisz literę, hasło lub !help.
terminal-prompt = Twój strzał:
terminal-ask-again = Wpisz jedną literę, hasło lub !help.
terminal-another = Jeszcze jedno hasło? (t/n)
terminal-yes = t
terminal-no = n
terminal-discord-only = To działa tylko na Discordzie.
terminal-help =
    Wpisz literę lub hasło.
    !guess HASŁO zgaduje całość, ryzykując życie.
    !hint kosztuje życie.
    Poza tym: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = pl
slash-hangman = Zagraj w wisielca
slash-guess = Zgadnij literę lub całe hasło
slash-start = Zacznij grę z losowym hasłem
slash-custom = Ustaw hasło do odgadnięcia dla innych
slash-hint = Oddaj życie za wskazówkę lub literę
slash-status = Pokaż planszę
slash-stop = Przerwij grę i odkryj hasło
slash-skip = Pomiń to hasło i weź inne
slash-ban = Zbanuj kogoś w grach lub pokaż bany (moderatorzy)
slash-unban = Pozwól komuś znów grać (moderatorzy)
slash-me = Twój styl planszy
slash-stats = Statystyki kanału, gracza lub serwera
slash-top = Ranking serwera
slash-categories = Pokaż kategorie
slash-daily = Zgadnij prywatnie hasło dnia
slash-practice = Zgaduj prywatnie hasło za hasłem
slash-match = Zacznij turniej (moderatorzy)
slash-next = Następne hasło turnieju (moderatorzy)
slash-team = Dołącz do drużyny w turnieju
slash-duel = Wyzwij kogoś lub wszystkich na pojedynek
slash-challenge = Te same hasła dla wszystkich, każdy we własnym tempie
slash-evil = Zacznij grę, w której oszukuję
slash-config = Otwórz ustawienia lub zmień jedno z nich
slash-forget = Usuń wszystko, co bot o tobie wie
slash-help = Jak grać
slash-words = Listy haseł tego serwera (moderatorzy)
slash-words-list = Pokaż listy serwera
slash-words-import = Utwórz lub zastąp listę z pliku
slash-words-add = Wklej hasła do listy
slash-words-check = Sprawdź, jak wczytano ostatni import
slash-words-undo = Cofnij ostatni import, dodanie lub usunięcie
slash-words-remove = Usuń hasło z listy
slash-words-show = Zobacz listę prywatnie
slash-words-export = Pobierz listę
slash-words-delete = Usuń listę
slash-words-open = Pozwól wszystkim grać z listy
slash-words-close = Zostaw listę tylko moderatorom
slash-words-block = Wyklucz hasło z gier na tym serwerze
slash-words-unblock = Odblokuj hasło
option-guess = Litera lub całe hasło
option-category = Kategoria lub jedna z list serwera
option-difficulty = Trudność hasła
option-language = Język haseł
option-count = Ile haseł
option-shuffle = Graj z listy w losowej kolejności
option-private = Nie pokazuj na kanale nazw graczy ani wyników
option-team = Drużyna
option-opponent = Kogo wyzwać; pomiń, by wyzwać wszystkich
option-player = Czyje statystyki pokazać
option-scope = Statystyki twoje lub serwera
option-period = Który ranking pokazać
option-reset = Wyczyść rankingi (Zarządzanie serwerem)
option-remove = Usuń gracza z rankingów (Zarządzanie serwerem)
option-member = Członek serwera
option-duration = Jak długo, np. 2h lub 7 days
option-style = Styl plain pasuje do czytnika ekranu
option-key = Ustawienie
option-value = Nowa wartość lub reset
option-here = Tylko dla tego kanału
option-channel = Dla innego kanału, np. forum
option-name = Nazwa listy
option-file = Plik tekstowy, arkusz, JSON lub eksport Anki
option-word = Hasło
option-topic = Co wyjaśnić
