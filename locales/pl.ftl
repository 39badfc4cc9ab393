### Model-written, from the meaning of en.ftl. $who can be anyone, or "Ty", so no gendered past forms.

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
        [one] Zostało { $n } życie
        [few] Zostały { $n } życia
       *[many] Zostało { $n } żyć
    }
board-guessed = już były: { $letters }
board-tried = Te litery już były: { $letters }
board-wrong = Pudła: { $guesses }
board-totals = Hasła: { $attempted } · wygrane: { $won } · przegrane: { $lost }
board-footer-totals = rozegrane: { $attempted }, wygrane: { $won }, przegrane: { $lost }
board-score = odgadnięte: { $solved } z { $of }
board-clue = Wskazówka: { $clue }
board-daily = Hasło dnia { $date }
board-progress = Hasło { $word } z { $of }
board-setter = hasło od { $who }
board-no-points = bez punktów
board-few-words = bez punktów: za mała kategoria
board-list-readers = Moderatorzy znają tę listę, więc grają bez punktów.
board-next-game = Następna gra { $when }
board-next-daily = Następne hasło dnia { $when }
board-evil = 😈 tryb oszusta
board-clock = ⏱️ Koniec { $when }
board-credits = Punkty: { $scores }.
credit = { $who } +{ $points } za { $letters }
credit-finish = { $who } +{ $points } za { $letters } i rozwiązanie
letters =
    { $n ->
        [one] { $n } literę
        [few] { $n } litery
       *[many] { $n } liter
    }
credits-doubled = Średnie hasła liczą się podwójnie.
credits-tripled = Trudne hasła liczą się potrójnie.
board-type-or-solve = Ten alfabet nie ma klawiatury. Wpisz `{ $p }guess` i znak lub kliknij Rozwiąż.
board-use-solve = Ten alfabet nie ma klawiatury. Kliknij Rozwiąż i podaj znak lub całe hasło.
board-won = 🎉 Brawo, { $who }! Hasło to **{ $word }**.
board-lost = 💀 Koniec żyć! Hasło to **{ $word }**.
board-abandoned = Hasło to **{ $word }**. Liczę to jako przegraną.
board-void = Hasło to **{ $word }**. Nikt nie zgadywał, więc gra się nie liczy.
plain-word =
    { $n ->
        [one] Hasło ma { $n } ukrytą literę: { $spelled }.
        [few] Hasło ma { $n } ukryte litery: { $spelled }.
       *[many] Hasło ma { $n } ukrytych liter: { $spelled }.
    }
plain-blank = luka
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
started-by = Gramy! Hasło zadaje { $who }.
match-started = 🏁 Zaczynamy turniej!
evil-started = 😈 Uprzedzam: oszukuję! Podmieniam hasło, żeby trudniej było trafić, ale zawsze pasuje do planszy.
match-word = Następne hasło!
how-to-join = Kliknij literę albo wpisz `{ $p }guess { $letter }`.
newcomer = { $who } Chcesz dołączyć? Wpisz `{ $p }guess { $letter }`. Potem wystarczy sama litera.
still-running = Gra już trwa:
guessed = { $who } obstawia **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who }: trafienie! Litera **{ $letter }** występuje raz.
        [few] ✅ { $who }: trafienie! Litera **{ $letter }** występuje { $n } razy.
       *[many] ✅ { $who }: trafienie! Litera **{ $letter }** występuje { $n } razy.
    }
missed = ❌ { $who }: **{ $guess }** to pudło.
missed-word = ❌ { $who }: pudło, hasło jest inne.
solved = ✅ { $who }: tak, to jest to hasło!
hint-clue = 💡 { $who }: wskazówka w zamian za życie.
hint-letter = 💡 { $who }: litera **{ $letter }** w zamian za życie.
stopped = { $who }: na twoje życzenie kończymy grę.
skipped = { $who }: pomijamy na twoje życzenie.
expired = ⌛ Od dłuższej chwili nikt nie zgaduje, więc kończymy grę.
out-of-time = ⏱️ Czas minął!
autoplay-asleep = 💤 Autostart ma przerwę, dopóki ktoś nie zacznie gry.
not-deleted = ⚠️ Nie mogę usunąć tej wiadomości, bo nie mam tu uprawnienia „Zarządzanie wiadomościami”. Usuń ją, proszę.
not-deleted-two-factor = ⚠️ Nie mogę usunąć tej wiadomości, więc zrób to za mnie. Serwer wymaga weryfikacji dwuetapowej, a mój właściciel jej nie włączył.
not-deleted-yet = ⚠️ Na razie nie udało mi się usunąć tej wiadomości. Jeśli wciąż ją widać, usuń ją, proszę.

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
button-custom = Zadaj hasło
button-add = Dodaj hasła
button-daily = Zgadnij hasło dnia
button-practice = Zacznij trening
button-show = Pokaż listę
button-export = Pobierz plik
button-check = Sprawdź, co wczytano
button-preview = Podgląd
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
button-class = Praca domowa
button-time-zone = Ustaw strefę czasową
button-start = Zacznij
button-undo-channel = Cofnij zmiany kanału
button-turn-on = Włącz tu gry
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
private-prompt = Kliknij przycisk, żeby otworzyć. Zobaczysz to tylko ty.
form-custom = Zadaj własne hasło
form-phrase = Słowo lub wyrażenie
form-clue = Wskazówka (opcjonalna)
form-solve = Rozwiąż hasło
form-answer = Całe hasło lub jedna litera
form-add = Dodaj hasła
form-words = W każdym wierszu: hasło; wskazówka
form-value = Nowa wartość
form-late = Oj, nie udało mi się otworzyć formularza na czas. Spróbuj jeszcze raz.

## Statistics

stats-rate = Procent wygranych: { $rate }%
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
top-daily-empty = Nikt tu jeszcze nie odgadł hasła dnia. Pierwsze miejsce czeka: `{ $p }hangman daily`!
top-empty = Nikt nie ma jeszcze punktów.
top-own = Twoje miejsce: { $place } ({ $points })
top-unranked = Nie masz tu jeszcze punktów.
top-reset-ask = Wyzerować rankingi serwera na dobre? Gracze zachowają swoje statystyki. Kliknij przycisk albo wpisz `{ $p }hangman top reset confirm`.
top-reset-done = Gotowe! Rankingi wyzerowane.
top-remove-ask = Czy { $who } ma na dobre zniknąć z rankingów serwera? Zachowa swoje statystyki. Kliknij przycisk albo powtórz komendę z `confirm`.
top-remove-done = Gotowe: { $who } znika z rankingów.
announcement = 📅 **Hasło dnia już czeka!**
announcement-streak =
    { $n ->
        [one] 🔥 Seria tego serwera: { $n } dzień
        [few] 🔥 Seria tego serwera: { $n } dni z rzędu
       *[many] 🔥 Seria tego serwera: { $n } dni z rzędu
    }
announcement-nobody = Wczoraj nikt tu nie zgadywał hasła dnia. Może dziś spróbujesz?
announcement-yesterday = Gracze, którzy odgadli wczorajsze hasło: { $solved } z { $played }
new-champions =
    { $n ->
        [one] 🏆 Tytuł mistrza w nowych rękach! Za zeszły tydzień zdobywa go **{ $names }** i dostaje rolę { $role }.
       *[other] 🏆 Tytuł mistrza w nowych rękach! Za zeszły tydzień zdobywają go **{ $names }** i dostają rolę { $role }.
    }
no-champion = 🏆 Nie udało mi się nadać roli mistrza { $role }. { $why } Potem ustaw `champion` jeszcze raz, a od razu spróbuję.
announcement-refused = ⚠️ Discord zablokował tu mój codzienny post. Sprawdź moje uprawnienia na tym kanale i reguły AutoModa. Będę próbować codziennie.
bans-title = **Kto ma tu bana na wisielca**
bans-none = Nikt nie ma tu bana.
ban-ends = Ban wygasa { $when }.
ban-has-no-end = Ban trwa, dopóki nie zdejmie go moderator.
banned = { $who } ma bana na wisielca na tym serwerze. { $end }
unbanned = { $who } znów może grać.
forget-ask = Usunąć na dobre twoje statystyki, punkty, serie i prywatne gry ze wszystkich serwerów? Łączne wyniki kanałów zostaną. Kliknij przycisk albo wpisz `{ $p }hangman forget confirm`.
forget-done = Gotowe, { $who }. Twoje dane zostały usunięte.
share-won = { $who } odgaduje hasło dnia { $date } ({ $language })! Seria: { $streak }
share-lost = { $who } kontra hasło dnia { $date } ({ $language }): tym razem się nie udało.
standings = **Wyniki po haśle { $word } z { $of }**
standings-so-far = **Dotychczasowe wyniki**
standings-next = Prowadzisz turniej? Gdy wszyscy będą gotowi, kliknij przycisk albo wpisz `{ $p }hangman next`.
standings-next-at = Następne hasło { $when }.
joined-team = { $who } dołącza do drużyny: { $team }.
podium = 🏆 **Koniec turnieju!**
match-nobody-guessed = Kończymy wcześniej, bo nikt nie zgadywał.
match-nobody-moved-on = Kończymy wcześniej, bo przez dobę nikt nie zaczął następnego hasła.
match-no-words-left = Kończymy wcześniej, bo zabrakło haseł.
match-turned-off = Kończymy wcześniej, bo ktoś wyłączył tu gry.
duel-with = ⚔️ Pojedynek! { $who } kontra { $opponent }!
duel-open = ⚔️ { $who } wyzywa wszystkich na pojedynek!
duel-how = Każdy zgaduje prywatnie to samo hasło. Wygrywa, kto ma najmniej pudeł, a przy remisie decyduje czas. Koniec { $when }.
duel-is-over = Ten pojedynek już się skończył.
duel-won = ⚔️ { $who } wygrywa pojedynek!
duel-no-winner = ⚔️ Nikt nie odgadł hasła w pojedynku.
duel-lapsed = ⚔️ { $who } nie ma z kim się zmierzyć, więc pojedynek się nie liczy.
duel-word = Hasło to **{ $word }**.
duel-solved = ✅ Brawo! Hasło to **{ $word }**. Wynik ogłoszę na kanale.
duel-left = nie ukończono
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
challenge-with = 🎯 Wyzwanie! { $who } kontra { $opponent }: { $words }.
challenge-unnamed = 🎯 Wyzwanie: { $words }!
challenge-for-two = 🎯 Wyzwanie dla dwóch osób: { $words }!
challenge-how = Każdy zgaduje prywatnie te same hasła, we własnym tempie. Koniec { $when }.
challenge-count = Gracze: { $players } · na mecie: { $finished }
challenge-host-sees = Prowadzący i moderatorzy zobaczą twoje wyniki.
challenge-private = Nikt poza nimi.
challenge-is-over = To wyzwanie już się skończyło.
challenge-solved = ✅ Brawo! Hasło to **{ $word }**.
challenge-result = 🏁 **Koniec wyzwania!**
challenge-words = Hasła: { $words }
score = { $solved } z { $of }
not-ranked = poza konkursem
own-score = **Twój wynik: { $solved } z { $of }**
own-not-ranked = Te hasła nie były dla ciebie tajemnicą, więc grasz poza konkursem.
own-missed = Nieodgadnięte hasła:
report = **Raport**
report-erased = Gracze, którzy usunęli swoje wyniki: { $n }
report-unranks = Znasz już hasła, więc możesz zagrać tylko poza konkursem.
report-hides = Nie pokazuję haseł, które masz jeszcze przed sobą.
report-most-missed = **Najczęściej nieodgadnięte**
report-word = **{ $word }**: { $missed } z { $of }
report-players = **Gracze** (w pliku 1 to hasło odgadnięte, a 0 – nieodgadnięte)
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
config-how = Chcesz coś zmienić? Wpisz `{ $p }hangman config USTAWIENIE WARTOŚĆ`. Dodaj `here`, żeby zmienić tylko ten kanał, albo podaj `reset` jako wartość.
group-rules = Zasady
group-words = Hasła
group-people = Uprawnienia
group-advanced = Zaawansowane
group-matches = Turnieje
group-schedule = Hasło dnia, autostart
own-style = Twoje prywatne plansze mają teraz styl `{ $style }` na każdym serwerze. Przy `plain` prywatny jest też `/hangman status`.
own-style-none = Twoje prywatne plansze mają styl danego kanału.
own-style-how = Masz czytnik ekranu? Wpisz `{ $p }hangman me style plain`. Możesz też wybrać `art` albo `reset`.
config-allowed = Możliwe wartości: { $allowed }.
config-set-server = Gotowe! Ustawienie `{ $key }` ma teraz na serwerze wartość { $value }.
config-set-channel = Gotowe! Ustawienie `{ $key }` ma teraz na tym kanale wartość { $value }.
config-reset-server = Gotowe! Ustawienie `{ $key }` na serwerze zresetowane.
config-reset-channel = Gotowe! Ustawienie `{ $key }` na tym kanale zresetowane.
config-overridden = Ten kanał ma własne ustawienie i to ono nadal tu działa. Usuniesz je komendą `{ $p }hangman config { $key } reset here`.
ping-is-silent = Nie mogę jeszcze oznaczać tej roli. W ustawieniach serwera zezwól wszystkim na wzmianki o niej albo daj mi uprawnienie do wzmianek o wszystkich rolach.
announce-is-off = Na tamtym kanale gry są wyłączone, więc nic tam nie wyślę, dopóki ich nie włączysz.
allowed-number = od { $min } do { $max }
allowed-or = od { $min } do { $max } lub `{ $word }`
allowed-timeout = od 1 minuty do 7 dni, np. `30m`, `2h` lub `1 day`
allowed-prefix = od 1 do { $max } liter, cyfr lub znaków, np. `!`, `?` lub `$`
allowed-role = wzmianka lub ID roli albo `none`
allowed-category = `any` lub nazwa z `{ $p }hangman categories`
allowed-language = kod języka, np. `sv`. Moje wiadomości i hasła są w tych językach: { $languages }, a zamiast innych używam angielskiego
allowed-time = godzina, np. `09:00`, lub `off`
allowed-zone = strefa czasowa, np. `Europe/Warsaw`, `America/New_York` lub `UTC`
name-lives = Życia
name-clues = Wskazówki
name-timeout = Czas bezczynności
name-language = Język
name-category = Kategoria
name-difficulty = Trudność
name-autoplay = Autostart
name-announce = Codzienny post
name-ping = Oznaczana rola
name-timezone = Strefa czasowa
name-champion = Rola mistrza
name-clock = Czas na hasło
name-teams = Drużyny
name-enabled = Gry
name-starters = Kto zaczyna gry
name-setters = Kto zadaje hasła
name-role = Rola moderatora
name-misses = Pudła na gracza
name-pause = Przerwa po pudle
name-accents = Znaki diakrytyczne
name-prefix = Prefiks
name-bare = Zgadywanie na czacie
name-board = Nowe plansze
name-style = Styl planszy
setting-lives = Po ilu pudłach gra się kończy.
setting-timeout = Po jakim czasie bez zgadywania gra się kończy.
setting-prefix = Od czego zaczynają się wpisywane komendy.
setting-bare = Kto może zgadywać, wpisując samą literę.
setting-accents = Czy litera e odkrywa też é, np. w słowie „café”.
setting-board = Czy po każdej próbie z czatu wysyłam nową planszę, czy odświeżam tę samą.
setting-pause = Ile sekund wszyscy czekają po pudle.
setting-starters = Kto może zacząć grę.
setting-role = Dodatkowa rola, której posiadaczy traktuję jak moderatorów.
setting-enabled = Czy prowadzę gry. Hasło dnia i trening działają zawsze.
setting-style = Czy plansze są rysowane, czy opisywane słowami dla czytników ekranu.
value-any = Dowolna
value-none = Brak roli
value-on = Wł.
value-off = Wył.
value-auto = Automatycznie
value-hint = Kosztują życie
value-shown = Widoczne od początku
value-everyone = Wszyscy
value-moderators = Tylko moderatorzy
value-players = Kto już gra
value-loose = Ignorowane
value-strict = Rozróżniane
value-post = Nowa za każdym razem
value-edit = Odświeżaj tę samą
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
setting-language = Język moich wiadomości i haseł.
setting-category = Kategoria lub lista, z której biorę hasła, gdy nikt żadnej nie wybierze.
setting-difficulty = Jak trudne są moje hasła, gdy nikt nie wybierze trudności.
setting-setters = Kto może zadawać innym własne hasła.
setting-clues = Czy wskazówki do moich haseł kosztują życie, czy widać je od początku.
setting-misses = Ile żyć może stracić jeden gracz. W trybie automatycznym po stracie połowy zgaduje na zmianę z innymi, a w turnieju połowa to limit.
setting-clock = Ile czasu gracze mają na każde hasło w turnieju.
setting-teams = Ile drużyn gra w turnieju.
setting-autoplay = Po jakim czasie od końca gry następna rusza sama.
setting-timezone = Strefa czasowa dla hasła dnia i rankingów.
setting-announce = Kiedy ogłaszam na kanale hasło dnia wraz z wczorajszymi wynikami.
setting-ping = Rola, którą oznaczam w codziennym poście. Innych nie oznaczam nigdy.
setting-champion = Rola, którą daję za pierwsze miejsce w zeszłym tygodniu.

## The settings panel

panel-title = ### ⚙️ Ustawienia wisielca
panel-shortcuts =
    {"**"}Kanał wisielca** – gramy tylko tutaj, a gry ruszają same.
    {"**"}Wieczór gier** – rozgrywka na kilka haseł.
    {"**"}Praca domowa** – zadajesz klasie jedną ze swoich list.
panel-groups = Chcesz zmienić jedno ustawienie? Wybierz poniżej jego grupę.
panel-for-server = Dla **całego serwera**
panel-for-channel = Tylko dla { $channel }
panel-now = Teraz: { $value } { $source }
panel-saved = ✅ Zapisano.
panel-overridden = Ten kanał ma własne ustawienie i to ono nadal tu działa.
menu-setting = Wybierz ustawienie do zmiany
menu-value = Wybierz wartość
menu-role = Wybierz rolę
menu-channel = Albo zmień dla innego kanału
menu-other-words = Więcej list i kategorii
hangman-channel = ✅ **Od teraz to kanał wisielca. Pierwsza gra już trwa!**
hangman-channel-confined = • Na pozostałych kanałach wyłączam gry (także te w toku) i codzienne posty.
hangman-channel-on = • Tutaj gramy dalej.
hangman-channel-autoplay = • Przerwa między grami: { $after }. Następna rusza sama.
hangman-channel-announce = • Hasło dnia będę tu ogłaszać o { $time }.
hangman-channel-closed = • Gry są teraz wyłączone także na { $channels }.
hangman-channel-unchanged = Wszystko było już dobrze ustawione, więc nic nie zmieniam.
hangman-channel-zone = Dopóki nie ustawisz strefy czasowej, liczę czas według UTC.
shortcut-undone = Cofnięte! Wracają poprzednie ustawienia, poza tymi, które ktoś w międzyczasie zmienił.
plan-match = Wszyscy grają na jednej planszy, z tabelą wyników po każdym haśle i podium na koniec.
plan-challenge = Każdy zgaduje prywatnie te same hasła, we własnym tempie.
plan-class = Każdy uczeń zgaduje prywatnie te same hasła. Na kanale nie widać imion ani wyników, a ty dostajesz raport.
plan-needs-list = Do pracy domowej potrzebna jest własna lista haseł, a ten serwer jeszcze jej nie ma. Prześlij plik komendą `/hangman words import` albo wklej hasła przez `/hangman words add` i wróć tutaj.
plan-started = ✅ Ruszamy! Zajrzyj na kanał.
choice-words = Kategoria lub lista: { $name }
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
categories-how = Wybierz kategorię, trudność ({ $difficulties }) albo język ({ $languages }), np. `{ $p }hangman start { $example }`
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
lists-how = Żeby utworzyć listę, wpisz `{ $p }hangman words import NAZWA` i załącz plik. Resztę komend znajdziesz w `{ $p }hangman help words`.
list-saved = Dodaję { $added }. Lista `{ $name }` ma teraz { $size }. Zagraj: `{ $p }hangman start { $name }`.
list-replaced = Poprzednia wersja miała { $size }.
list-known = Już na liście: { $n }.
list-hides-category = Tak samo nazywa się jedna z kategorii. Nadal możesz ją wybrać: `{ $p }hangman start { $option }`.
unknown-alphabet = Nie znam alfabetu tego języka, więc na klawiaturze może brakować liter. Gracze mogą je po prostu wpisywać.
list-skipped = Pomijam:
list-read-as = Oto pierwsze **hasła** ze wskazówkami ({ $language }):
list-nothing-new = Ostatni import niczego nie dodał.
list-undone = Cofnięte! Lista `{ $name }` jest taka jak wcześniej i ma { $size }.
list-removed = Usunięte. Lista `{ $name }` ma teraz { $size }.
list-exported = Oto lista `{ $name }`.
list-exported-part = Oto lista `{ $name }`, plik { $part } z { $of }. Żeby ją odtworzyć, wczytaj pierwszy plik przez `import`, a resztę przez `add`.
list-deleted = Lista `{ $name }` usunięta.
list-opened = Teraz każdy może grać z listą `{ $name }`.
list-closed = Teraz grę z listą `{ $name }` mogą zacząć tylko moderatorzy.
word-blocked = Jasne. To hasło nie pojawi się w grach na tym serwerze.
word-unblocked = To hasło wraca do gry.
word-not-blocked = To hasło nie jest zablokowane.
skip-line = wiersz { $line }: { $why }
skip-heading = tytuł, komentarz lub notatka
skip-no-word = brakuje hasła
skip-lost-word = arkusz zamienił hasło na datę, PRAWDA/FAŁSZ lub błąd. Sformatuj komórkę jako tekst i wpisz je od nowa
skip-lost-clue = tylko wskazówka, bo arkusz zamienił ją na datę, PRAWDA/FAŁSZ lub błąd. Sformatuj komórkę jako tekst i wpisz ją od nowa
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

file-refused = Nic nie importuję: { $why }
file-too-big = plik ma ponad { $n } MiB. Podziel go na mniejsze.
file-too-many =
    { $n ->
        [one] plik ma ponad { $n } hasło. Podziel go na mniejsze.
        [few] plik ma ponad { $n } hasła. Podziel go na mniejsze.
       *[many] plik ma ponad { $n } haseł. Podziel go na mniejsze.
    }
file-not-text = to nie jest plik tekstowy ani arkusz, który umiem odczytać. Zapisz go jako .xlsx, .ods, .csv lub .txt.
file-encoding = zamiast niektórych liter widzę krzaczki. Zapisz plik w UTF-8 i spróbuj jeszcze raz.
file-quote = cudzysłów w wierszu { $line } nie jest zamknięty. Zamknij go lub usuń.
file-sheet-too-big = arkusz ma za dużo komórek (limit: { $cells }) albo za dużo tekstu. Skopiuj same hasła do nowego.
file-too-costly = odczyt zająłby ponad { $n } MiB pamięci albo ponad { $seconds } s. Skopiuj same hasła do nowego pliku.
file-broken-json = JSON ma błąd w wierszu { $line }. Popraw go i spróbuj jeszcze raz.
file-all-skipped = żaden wiersz się nie nadaje. Na przykład { $example }.
file-empty = nie widzę hasła, które miałoby choć dwie litery. Wpisz każde w osobnym wierszu.

## The preview of a file that is not clear

needs-preview = Nie mam pewności, jak to odczytać, więc na razie nic nie zapisuję. Zajrzyj do prywatnego podglądu w ciągu godziny.
preview = **Czy tak ma wyglądać lista** `{ $name }`**?**
preview-count = Tak odczytana lista ma { $size } (pominięte wiersze: { $skipped }). Oto początek:
preview-fault = Tak tego nie zaimportuję: { $why }
preview-cancelled = Anulowane. Nic nie zapisuję.
preview-is-over = Ten podgląd wygasł albo został już użyty. W razie potrzeby wyślij plik jeszcze raz.
too-many-previews = Nic nie zapisuję, bo za dużo plików czeka już w podglądzie ({ $max }). Najpierw zaimportuj albo anuluj któryś z nich.
doubt-sheets = Plik ma kilka arkuszy lub list.
doubt-separator = Nie wiem, czy znak w wierszu { $line } oddziela wskazówkę, czy należy do hasła.
doubt-first-row = Wiersz { $line } może być nagłówkiem lub tytułem, a nie hasłem.
doubt-columns = Nie wiem, co w wierszu { $line } jest hasłem, a co wskazówką.
doubt-lone-row = Wiersz { $line } może być hasłem, dalszym ciągiem poprzedniej wskazówki lub notatką.
doubt-signs = Przy wielu hasłach są ukośniki, nawiasy, liczby lub znaczniki, np. w wierszu { $line }.
doubt-letter = W wierszu { $line } jest litera, która nie pasuje do języka listy. Jeśli widać tam krzaczki, zapisz plik w UTF-8 i spróbuj jeszcze raz.
menu-sheets = Które arkusze?
menu-separator = Co oddziela kolumny?
menu-first-row = Od którego wiersza zacząć?
menu-word = W której kolumnie są hasła?
menu-clue = W której kolumnie są wskazówki?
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

did-you-mean = Może chodzi ci o `{ $name }`?
unknown-command = Nie znam tej komendy. Zajrzyj do `{ $p }hangman help`.
unknown-setting = Nie znam tego ustawienia. Wszystkie znajdziesz w `{ $p }hangman config`.
channel-setting = Jeśli gry mają być tylko na kanale { $channel }, przejdź tam, otwórz ustawienia i kliknij **Kanał wisielca**.
channel-setting-here = Jeśli gry mają być tylko na tym kanale, otwórz ustawienia i kliknij **Kanał wisielca**.
usage-stats = Wpisz samo `{ $p }hangman stats`, dodaj `me` lub `server` albo oznacz gracza.
usage-top = Wpisz `{ $p }hangman top` i dodaj `week`, `month`, `all`, `last week`, `last month` albo `daily`. Po `top remove` oznacz gracza lub podaj jego ID.
usage-ban = Po `{ $p }hangman ban` lub `unban` oznacz jedną osobę albo podaj jej ID. Możesz dodać czas, np. `2h` lub `7 days`, do { $days } dni.
extra-words = Tego nie da się cofnąć, a nie rozumiem dopisanych słów, więc nic nie zmieniam. Jeśli na pewno tego chcesz, wpisz samo `{ $p }hangman { $name }`.
too-long = To za długie (limit znaków: { $n }), więc nic nie zmieniam. Spróbuj krócej.
long-guess = Aż tak długich haseł nie ma! Podaj jedną literę albo całe hasło. Nie tracisz życia.
usage-language = Wpisz samo `{ $p }hangman { $name }` albo dodaj jeden z języków: { $languages }.
no-game = Nie ma teraz żadnej gry. Zacznij nową: `{ $p }hangman start`.
game-over = Ta gra już się skończyła.
private-game-over = Twoja prywatna gra już się skończyła, więc tej próby nie liczę. Następna trafi do gry na kanale.
outdated-control = Ta wiadomość jest już nieaktualna. Planszę przywołasz komendą `{ $p }hangman status`.
already-running = Gra już trwa. Planszę zobaczysz po wpisaniu `{ $p }hangman status`.
already-shared = Ten wynik jest już udostępniony.
setter = To ty zadajesz to hasło, więc nie zgadujesz!
paused =
    { $n ->
        [one] Po każdym pudle jest chwila przerwy. Spróbuj za { $n } sekundę. Nie tracisz życia.
        [few] Po każdym pudle jest chwila przerwy. Spróbuj za { $n } sekundy. Nie tracisz życia.
       *[many] Po każdym pudle jest chwila przerwy. Spróbuj za { $n } sekund. Nie tracisz życia.
    }
others-turn =
    { $n ->
        [one] Masz na koncie sporo straconych żyć, więc daj szansę innym. Wracasz do gry za { $n } sekundę.
        [few] Masz na koncie sporo straconych żyć, więc daj szansę innym. Wracasz do gry za { $n } sekundy.
       *[many] Masz na koncie sporo straconych żyć, więc daj szansę innym. Wracasz do gry za { $n } sekund.
    }
last-life = Wszystkie stracone życia idą na twoje konto, więc ostatnie zostaw innym. Jeśli przez minutę nikt nie spróbuje, graj dalej.
not-a-letter = To nie jest litera. Spróbuj np. `{ $p }guess e` albo podaj całe hasło.
jamo = Podaj całą sylabę, np. **한**, a nie jej część. Nie tracisz życia.
other-script = Litera **{ $letter }** jest z innego alfabetu niż hasło. Nie tracisz życia.
repeated-letter = Litera **{ $letter }** już była. Nie tracisz życia.
repeated-word = To hasło już padło. Nie tracisz życia.
ruled-out = To nie pasuje do liter na planszy. Nie tracisz życia.
only-the-answer = Twój limit pudeł w tej grze się wyczerpał, ale masz jeszcze jedną szansę na całe hasło.
out-of-guesses = W tej grze nie masz już prób. Kibicuj innym!
wrong-length =
    { $n ->
        [one] Podaj jedną literę albo całe hasło, które ma { $n } literę. Nie tracisz życia.
        [few] Podaj jedną literę albo całe hasło, które ma { $n } litery. Nie tracisz życia.
       *[many] Podaj jedną literę albo całe hasło, które ma { $n } liter. Nie tracisz życia.
    }
hint-last-life = Podpowiedź kosztuje życie, a zostało ostatnie. Strzelaj!
hint-last-letter = Została tylko jedna litera, więc nie podpowiem. Dasz radę!
hints-used = Do tego hasła nie mam więcej podpowiedzi.
secret-while-running = Gra już trwa. Jeśli chcesz zamiast niej zadać swoje hasło, użyj `{ $p }hangman custom` albo `{ $p }hangman start ||hasło||`.
unfit = To hasło się nie nadaje: { $why }.
blocked = To hasło jest zablokowane na tym serwerze.
daily-blocked = Dzisiejsze hasło jest zablokowane na tym serwerze. Możesz je zgadywać w prywatnej rozmowie ze mną.
daily-played = Dzisiejsze hasło znasz jeszcze sprzed usunięcia danych. Wróć jutro po nowe!
not-options = Nie znam takiej kategorii ani opcji. Wszystkie znajdziesz w `{ $p }hangman categories`.
only-moderators-set = Własne hasła zadają tu tylko moderatorzy. Mogą pozwolić na to wszystkim komendą `{ $p }hangman config setters everyone here`.
mark-your-secret = Żeby zadać własne hasło, wstaw `||` przed nim i po nim.
no-category = Nie mam takiej kategorii w tym języku ({ $language }). Wybierz którąś z tych: { $names }.
disabled = Gry są tu wyłączone. Moderator może je włączyć komendą `{ $p }hangman config enabled on here`.
disabled-but-there = Na tym kanale gry są wyłączone. Wpadnij zagrać na { $channels }!
needs-server = To działa tylko na serwerze.
needs-moderator = To mogą zrobić tylko moderatorzy.
needs-server-moderator = To dotyczy całego serwera, więc potrzebujesz uprawnienia „Zarządzanie wiadomościami” na całym serwerze albo roli moderatora z moich ustawień.
needs-moderator-to-start = Tylko moderatorzy mogą tu zaczynać gry.
needs-manage-server = Potrzebujesz do tego uprawnienia „Zarządzanie serwerem”.
needs-manage-server-or-here = Żeby zmienić to wszędzie, potrzebujesz uprawnienia „Zarządzanie serwerem”. Dla samego kanału wpisz `{ $p }hangman config { $key } WARTOŚĆ here`.
not-your-game = Grę może przerwać tylko moderator lub osoba, która ją zaczęła.
still-wanted = Ktoś jeszcze walczy z tym hasłem. Pominiesz je, gdy przez pięć minut nikt inny nie będzie zgadywać.
match-running = Trwa turniej. Prowadzący może przejść dalej (`{ $p }hangman next`) albo go zakończyć (`{ $p }hangman stop`).
between-words = To hasło już za nami. Następne zacznie prowadzący komendą `{ $p }hangman next`.
no-match = Teraz nie trwa żaden turniej. Moderator może go zacząć komendą `{ $p }hangman match`.
just-moved-on = To hasło dopiero się pojawiło, więc je zostawiam. Jeśli chcesz je pominąć, spróbuj za chwilę.
match-length = Turniej może mieć od 1 do { $max } haseł.
no-teams = Teraz nie trwa turniej drużynowy. Moderator może ustawić drużyny w `/hangman config`, pod przyciskiem **Wieczór gier**.
no-such-team = Wpisz `{ $p }hangman team` i jedną z nazw: { $names }.
teams-are-fixed = Drużynę można zmienić tylko między hasłami.
challenge-needs-company = Potrzebujesz przeciwnika! Spróbuj na serwerze lub w grupie albo potrenuj solo: `{ $p }hangman practice`.
challenge-one-opponent = Oznacz jedną osobę (nie siebie). Jeśli nie oznaczysz nikogo, zagrasz ze wszystkimi.
challenge-not-invited = Tu mierzą się dwie inne osoby. Zacznij własną grę: `{ $p }hangman duel` albo `{ $p }hangman challenge`.
challenge-closed = Niestety, zapisy są już zamknięte.
challenge-not-yours = Może to zrobić tylko prowadzący lub moderator.
challenge-range = Wyzwanie może mieć od 1 do { $words } haseł i trwać od minuty do { $days } dni, np. `30m`, `2h` lub `7d`.
challenge-too-many = Masz tu już komplet otwartych wyzwań i pojedynków ({ $n }). Poczekaj, aż coś się skończy, albo zakończ grę przyciskiem na jej karcie.
challenge-played = Znasz te hasła sprzed usunięcia danych, więc nie możesz zgadywać ich drugi raz.
report-empty = Nikt jeszcze nie ukończył żadnego hasła.
already-rematched = Rewanż już ruszył. Poszukaj jego karty niżej!
bad-value = Ta wartość nie pasuje do `{ $key }`. Możliwe wartości: { $allowed }.
not-a-place = Podaj miasto, a uwzględnię czas letni i zimowy. Może chodzi ci o { $names }?
no-such-channel = Na tamtym kanale nie mogę grać. Wybierz inny z tego serwera.
role-is-everyone = Wtedy każdy byłby moderatorem! Wybierz inną rolę.
cannot-ping = W codziennym poście nie oznaczę wszystkich ani roli, której ty nie możesz oznaczyć. Wybierz inną rolę.
nothing-to-undo = Tego nie da się już tutaj cofnąć. Nadal możesz zmienić każde ustawienie osobno.
only-for-the-server = `{ $key }` można ustawić tylko dla całego serwera.
needs-manage-roles = Potrzebujesz do tego uprawnienia „Zarządzanie rolami”.
role-bot-cannot-manage = Daj mi uprawnienie „Zarządzanie rolami” i rolę wyższą niż ta.
role-unknown = Nie widzę takiej roli na tym serwerze. Wybierz inną.
role-managed = Discord nie pozwala mi nikomu nadać tej roli. Utwórz do tego nową.
role-moderates = Ta rola pozwala moderować serwer albo moje gry. Odbierz jej te uprawnienia lub wybierz inną.
role-hidden-channels = Nie widzę niektórych kanałów, więc nie sprawdzę, jakie ta rola ma tam uprawnienia. Jeśli żadnych, kliknij przycisk albo dopisz `confirm`.
role-not-below-setter = Ta rola musi być poniżej najwyższej roli osoby, która ją ustawia.
role-not-below-bot = W ustawieniach serwera przesuń moją rolę powyżej tej.
role-two-factor = Ten serwer wymaga weryfikacji dwuetapowej, więc najpierw musi ją włączyć mój właściciel.
you-are-banned = Masz bana na wisielca na tym serwerze. { $end }
not-banned = Ta osoba nie ma bana.
list-bad-name = Nazwa listy to jedno słowo (do { $max } liter, cyfr, `-` lub `_`), inne niż opcje typu `easy`. Po nazwie możesz dodać tylko kod języka, np. `sv`.
list-missing = Na tym serwerze nie ma takiej listy. Wszystkie znajdziesz w `{ $p }hangman words`.
list-is-closed = Lista `{ $name }` jest na razie tylko dla moderatorów. Mogą ją otworzyć komendą `{ $p }hangman words open { $name }`.
list-empty = Na liście `{ $name }` nie ma już haseł do gry. Moderator może je dodać lub odblokować przez `{ $p }hangman words`.
list-no-such-word = Tego hasła nie ma na liście.
list-no-file = Załącz do komendy plik: .txt, .csv, .xlsx, .ods lub .json.
list-nothing-to-undo = Nie ma czego sprawdzić ani cofnąć. Każdą zmianę listy pamiętam przez dobę.
list-changed-since = Ta lista zmieniła się w międzyczasie. `{ $p }hangman words undo { $name }` cofa zmiany po jednej.
list-several-files = Nic nie importuję. Wyślij albo jeden plik, albo wpisane hasła.
list-download = Nie udało mi się pobrać tego pliku z Discorda. Spróbuj jeszcze raz.
too-many-lists = Serwer może mieć do { $max } list. Najpierw którąś usuń.
list-too-big = Nic nie importuję: lista mieści do { $n } MiB tekstu. Utwórz kolejną.
too-many-entries = Nic nie importuję: listy serwera mieszczą łącznie do { $max } haseł.
too-many-changes = Nic nie zmieniam: listy zmieniały się dziś tak często, że kolejnej zmiany nie dałoby się cofnąć. Spróbuj jutro.
too-many-blocked = Na serwerze można zablokować do { $max } haseł. Najpierw któreś odblokuj.
busy = Jeszcze nadrabiam zaległości. Spróbuj za chwilę.
missed-command = Twoja wiadomość przyszła, gdy mnie nie było, więc tylko ją usuwam. Wyślij ją jeszcze raz.
cannot-post = ⚠️ Mogę tu tylko odpowiadać, więc ominą cię wyniki i nowe gry. Moderator może dać mi na tym kanale uprawnienie **{ $permission }**.
forced-private = ⚠️ Discord pokazuje tu moje odpowiedzi tylko tobie, więc nikt nie dołączy. Spróbuj na czacie grupowym albo poproś moderatora o uprawnienie **Używanie zewnętrznych aplikacji**.
match-cannot-post = W turnieju na czas muszę samodzielnie wysyłać każde hasło. Daj mi na tym kanale uprawnienie **{ $permission }** i zacznij od nowa.
permission-view = Wyświetlanie kanału
permission-send = Wysyłanie wiadomości
permission-threads = Wysyłanie wiadomości w wątkach
not-saved = Nie udało mi się tego zapisać, więc nic się nie zmieniło. Spróbuj za chwilę.
fault = Coś poszło nie tak po mojej stronie i nic się nie zmieniło. Spróbuj jeszcze raz.

## Help

help = **Wisielec: odgadnij hasło!**
    `{ $p }hangman start` – nowa gra
    `{ $p }guess e` – podaj literę
    `{ $p }guess jabłko` – podaj hasło
    `{ $p }hangman hint` – podpowiedź za życie
    `{ $p }hangman status` – plansza
    `{ $p }hangman stop` – koniec gry
privacy-policy = Polityka prywatności
privacy-in-short = Zapisuję twoje ID, nazwę i wyniki. `{ $p }hangman forget` je usuwa.
help-rules = **Zasady**
    Odgadnij hasło, zanim skończą się życia. Każda zła litera lub złe hasło kosztuje jedno życie, ale powtórki się nie liczą.
    Dostajesz 1 punkt za każdą odkrytą literę i 3 za rozwiązanie. Średnie hasła liczą się podwójnie, a trudne potrójnie.
help-chat = Gdy już grasz, wystarczy wpisać samą literę. Za zwykłe pogaduchy nie tracisz żyć.
help-games = **Więcej gier**
    `{ $p }hangman start animals hard` – wybierz rodzaj hasła
    `{ $p }hangman categories` – zobacz, co jest do wyboru
    `{ $p }hangman skip` – weź inne hasło
    `{ $p }hangman daily` – hasło dnia, prywatnie
    `{ $p }hangman practice` – trening: hasło za hasłem, prywatnie
    `{ $p }hangman evil` – gra, w której oszukuję
help-duel = `{ $p }hangman duel` – pojedynek na jedno hasło, z kimś albo ze wszystkimi
    `{ $p }hangman challenge 10 2d` – wyzwanie: te same 10 haseł dla wszystkich i 2 dni na grę
help-custom = `{ $p }hangman custom` – zadaj własne hasło
help-scores = **Wyniki**
    `{ $p }hangman stats` – statystyki kanału
    `{ $p }hangman stats me` – twoje statystyki
help-top = `{ $p }hangman top` – ranking
    `{ $p }hangman top daily` – kto odgadł hasło dnia
help-own = **Tylko dla ciebie**
    `{ $p }hangman me style plain` – plansze dla czytnika ekranu
    `{ $p }hangman forget` – usuń swoje dane
help-moderators = **Dla moderatorów**
    `{ $p }hangman config` – ustawienia, wieczory gier i prace domowe
    `{ $p }hangman match` – turniej: kilka haseł i tabela wyników
    `{ $p }hangman words` – własne listy haseł
    `{ $p }hangman ban` – daj komuś bana na wisielca
help-match = **Turnieje**
    Turniej to kilka haseł z rzędu, z tabelą wyników i podium. Limit czasu i drużyny ustawisz w `/hangman config`, pod przyciskiem **Wieczór gier**.
    `{ $p }hangman match` – 5 haseł; możesz dodać kategorię, listę lub liczbę
    `{ $p }hangman next` – następne hasło
    `{ $p }hangman stop` – koniec turnieju
help-config = **Ustawienia**
    Przycisk otwiera prywatny panel ze wszystkimi ustawieniami. Szybko przygotujesz tam też kanał wisielca, wieczór gier albo pracę domową.
    Możesz również wpisać np. `{ $p }hangman config lives 8`. Dodaj `here`, żeby zmienić tylko ten kanał, albo podaj `reset` jako wartość.
help-words = **Własne hasła**
    `{ $p }hangman words import NAZWA` – utwórz listę z załączonego pliku: w każdym wierszu hasło i, jeśli chcesz, wskazówka
    `{ $p }hangman start NAZWA` – zagraj z tą listą
    `{ $p }hangman words open NAZWA` – otwórz ją dla wszystkich
    `{ $p }hangman words block HASŁO` – zablokuj hasło we wszystkich grach
    Nazwę listy podajesz też po `add`, `remove`, `check`, `undo`, `show`, `export`, `close` i `delete`.
welcome = 👋 Dzięki za zaproszenie!
introduction = **Wisielec: odgadnij hasło!**
    Kliknij **Graj** i zaczynamy.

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
    !guess HASŁO to strzał w całe hasło; pudło kosztuje życie.
    !hint kosztuje życie.
    Poza tym: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = pl
slash-hangman = Zagraj w wisielca
slash-guess = Zgadnij literę lub całe hasło
slash-start = Zacznij grę z losowym hasłem
slash-custom = Zadaj innym własne hasło
slash-hint = Oddaj życie za wskazówkę lub literę
slash-status = Pokaż planszę
slash-stop = Przerwij grę i odkryj hasło
slash-skip = Pomiń to hasło i weź inne
slash-ban = Daj komuś bana na wisielca albo zobacz bany (moderatorzy)
slash-unban = Pozwól komuś znów grać (moderatorzy)
slash-me = Wybierz swój styl planszy
slash-stats = Statystyki kanału, gracza lub serwera
slash-top = Ranking serwera
slash-categories = Pokaż kategorie
slash-daily = Zgadnij prywatnie hasło dnia
slash-practice = Zgaduj prywatnie hasło za hasłem
slash-match = Zacznij turniej: kilka haseł i tabela wyników (moderatorzy)
slash-next = Przejdź do następnego hasła w turnieju (moderatorzy)
slash-team = Dołącz do drużyny w turnieju
slash-duel = Wyzwij kogoś lub wszystkich na pojedynek
slash-challenge = Te same hasła dla wszystkich, każdy we własnym tempie
slash-evil = Zacznij grę, w której oszukuję
slash-config = Otwórz ustawienia lub zmień jedno z nich
slash-forget = Usuń swoje dane
slash-help = Jak grać
slash-words = Listy haseł tego serwera (moderatorzy)
slash-words-list = Pokaż listy serwera
slash-words-import = Wczytaj plik, żeby utworzyć lub zastąpić listę
slash-words-add = Wklej hasła na listę
slash-words-check = Sprawdź, co wczytało się w ostatnim imporcie
slash-words-undo = Cofnij ostatnią zmianę na liście
slash-words-remove = Usuń hasło z listy
slash-words-show = Zobacz listę prywatnie
slash-words-export = Pobierz listę
slash-words-delete = Usuń listę
slash-words-open = Otwórz listę dla wszystkich
slash-words-close = Zostaw listę tylko moderatorom
slash-words-block = Zablokuj hasło w grach na tym serwerze
slash-words-unblock = Odblokuj hasło
option-guess = Litera lub całe hasło
option-category = Kategoria lub jedna z list serwera
option-difficulty = Trudność hasła
option-language = Język haseł
option-count = Ile haseł
option-shuffle = Hasła z listy w losowej kolejności
option-private = Nie pokazuj na kanale nazw graczy ani wyników
option-team = Drużyna
option-opponent = Z kim chcesz się zmierzyć; zostaw puste, żeby zagrać ze wszystkimi
option-player = Czyje statystyki pokazać
option-scope = Statystyki twoje lub serwera
option-period = Który ranking pokazać
option-reset = Wyzeruj rankingi (Zarządzanie serwerem)
option-remove = Usuń gracza z rankingów (Zarządzanie serwerem)
option-member = Osoba z serwera
option-duration = Jak długo, np. 2h lub 7 days
option-style = Z czytnikiem ekranu najlepiej działa plain
option-key = Ustawienie
option-value = Nowa wartość lub reset
option-here = Tylko dla tego kanału
option-channel = Dla innego kanału, np. forum
option-name = Nazwa listy
option-file = Plik tekstowy, arkusz, JSON lub eksport Anki
option-word = Hasło
option-topic = Co wyjaśnić
