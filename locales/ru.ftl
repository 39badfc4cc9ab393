### Model-written translation of en.ftl.

## Names

difficulty-easy = легко
difficulty-medium = средне
difficulty-hard = сложно
category-adjectives = прилагательные
category-animals = животные
category-anime = аниме
category-arts = искусство
category-body = тело
category-books = книги
category-cities = города
category-clothes = одежда
category-countries = страны
category-famous = знаменитости
category-fantasy = фэнтези
category-feelings = чувства
category-films = фильмы
category-food = еда
category-games = игры
category-hobbies = хобби
category-holidays = праздники
category-home = дом
category-ideas = идеи
category-idioms = идиомы
category-jobs = профессии
category-landmarks = достопримечательности
category-music = музыка
category-musicians = музыканты
category-nature = природа
category-people = люди
category-places = места
category-plants = растения
category-school = школа
category-science = наука
category-space = космос
category-sports = спорт
category-technology = техника
category-time = время
category-tools = инструменты
category-transport = транспорт
category-tv = сериалы
category-verbs = глаголы
aliases =
    films: кино фильм кинофильмы
    tv: сериал тв телевидение телесериалы передачи
    games: видеоигры игра компьютерные-игры настольные-игры настолки
    anime: манга анимэ
    books: романы литература книга
    musicians: певцы группы исполнители
    famous: известные знаменитые известные-люди личности
    landmarks: памятники монументы
    holidays: праздник фестивали торжества
team-1 = Красные
team-2 = Синие
team-3 = Зелёные
team-4 = Жёлтые

## The board

board-left =
    { $n ->
        [one] Осталась { $n } попытка
        [few] Осталось { $n } попытки
       *[many] Осталось { $n } попыток
    }
board-tried = Уже названные буквы: { $letters }
board-wrong = Мимо: { $guesses }
board-totals = Слов сыграно: { $attempted } · побед: { $won } · поражений: { $lost }
board-clue = Описание: { $clue }
board-daily = Слово дня { $date }
board-progress = Слово { $word } из { $of }
board-setter = автор: { $who }
board-no-points = без очков
board-few-words = слишком мало слов для начисления очков
board-next-game = Следующая игра начнётся { $when }.
board-next-daily = Следующее слово дня — { $when }.
board-evil = 😈 злой режим
board-clock = ⏱️ Время выйдет { $when }
board-credits = Очки: { $scores }
board-type-or-solve = Для этой письменности нет клавиатуры. Сделай ход через `{ $p }guess` или нажми «Назвать слово».
board-use-solve = Для этой письменности нет клавиатуры. Нажми «Назвать слово» и введи один символ или слово целиком.
board-won = 🎉 { $who }: победа! Было загадано: **{ $word }**.
board-lost = 💀 Поражение: жизни кончились. Было загадано: **{ $word }**.
board-abandoned = Было загадано: **{ $word }**. Засчитано поражение.
board-void = Было загадано: **{ $word }**. Ходов не было, так что игра не в счёт.
plain-word =
    { $n ->
        [one] В слове { $n } скрытая буква: { $spelled }.
        [few] В слове { $n } скрытые буквы: { $spelled }.
       *[many] В слове { $n } скрытых букв: { $spelled }.
    }
plain-blank = пусто
plain-space = пробел
and-more = …и ещё { $n }
earlier-guesses =
    { $n ->
        [one] …после { $n } предыдущего хода:
        [few] …после { $n } предыдущих ходов:
       *[many] …после { $n } предыдущих ходов:
    }

## What happened

started = Новая игра!
started-by = { $who }: слово загадано.
match-started = 🏁 Турнир начинается!
evil-started = 😈 Я жульничаю: меняю слово, уворачиваясь от твоих ходов, но никогда не противоречу полю.
match-word = Следующее слово!
how-to-join = Играть могут все: нажми на букву, ответь буквой на это сообщение или введи `{ $p }guess { $letter }`.
how-to-join-by-slash = Играть могут все: нажми на букву или введи `{ $p }guess { $letter }`.
still-running = Игра уже идёт:
found =
    { $n ->
        [one] ✅ { $who }: буква **{ $letter }** встречается { $n } раз.
        [few] ✅ { $who }: буква **{ $letter }** встречается { $n } раза.
       *[many] ✅ { $who }: буква **{ $letter }** встречается { $n } раз.
    }
missed = ❌ { $who }: **{ $guess }** — мимо.
missed-word = ❌ { $who }: слово не то.
solved = ✅ { $who }: слово угадано целиком.
hint-clue = 💡 { $who }: жизнь в обмен на описание.
hint-letter = 💡 { $who }: жизнь в обмен на букву **{ $letter }**.
stopped = { $who }: игра остановлена.
skipped = { $who }: слово пропущено.
expired = ⌛ Ходов давно не было, поэтому игра окончена.
out-of-time = ⏱️ Время вышло!
autoplay-stopped = Автоигра на паузе, пока кто-нибудь не начнёт игру.
not-deleted = ⚠️ Не удалось удалить сообщение: у меня здесь нет права «Управлять сообщениями». Пожалуйста, удали его вручную.
not-deleted-two-factor = ⚠️ Не удалось удалить сообщение: сервер требует двухфакторную аутентификацию, а у владельца бота она не включена. Удалите его сами.
not-deleted-yet = ⚠️ Пока не удалось удалить это сообщение. Если оно ещё на месте, удали его.

## Controls and forms

button-solve = Назвать слово
button-letters = Буквы
button-hint = Подсказка (1 жизнь)
button-play = Играть
button-again = Сыграть ещё
button-rematch = Реванш
button-close = Закрыть набор
button-next = Следующее слово
button-share = Поделиться
button-custom = Загадать слово
button-add = Добавить слова
button-daily = Угадать слово дня
button-practice = Начать тренировку
button-show = Показать список
button-export = Скачать файл
button-check = Посмотреть, как прочитано
button-undo = Отменить
button-reset = Сбросить рейтинг
button-remove = Убрать из рейтинга
button-forget = Удалить мои данные
menu-more = Другие буквы: { $letters }
menu-letters = Буквы: { $letters }
private-prompt = Это только для тебя, поэтому нажми кнопку.
form-custom = Загадай слово
form-phrase = Слово или фраза
form-clue = Описание (необязательно)
form-solve = Назови ответ
form-answer = Ответ целиком или одна буква
form-add = Добавить слова
form-words = По одному в строке: слово; описание
form-late = Время вышло. Попробуй ещё раз.

## Statistics

stats-rate = Доля побед: { $rate }%
stats-streak = Серия: { $current } (рекорд: { $best })
stats-daily = Серия слов дня: { $current } (рекорд: { $best })
stats-duels = Побед в дуэлях: { $won } · поражений: { $lost }
record-player = **Статистика** · { $who }
record-server = **Статистика сервера**
record =
    Игры: { $games }
    Победы: { $wins }
    Точность: { $accuracy }%
    Угадано слов: { $solved }
    Очки: { $points }
points =
    { $n ->
        [one] { $n } очко
        [few] { $n } очка
       *[many] { $n } очков
    }
top-week = **Лучшие игроки недели**
top-month = **Лучшие игроки месяца**
top-all = **Лучшие игроки за всё время**
top-last-week = **Лучшие игроки прошлой недели**
top-last-month = **Лучшие игроки прошлого месяца**
top-daily = **Угадавшие слово дня**
top-daily-empty = Здесь ещё никто не угадал слово дня. Попробуй `{ $p }hangman daily`.
top-empty = Пока ни у кого нет очков.
top-own = Твоё место: { $place } ({ $points })
top-unranked = У тебя здесь пока нет очков.
top-reset-ask = Рейтинги сервера будут очищены навсегда. Статистика игроков сохранится. Чтобы продолжить, нажми кнопку или введи `{ $p }hangman top reset confirm`.
top-reset-done = Рейтинги сброшены.
top-remove-ask = Это навсегда уберёт { $who } из рейтингов сервера. Статистика игрока сохранится. Чтобы продолжить, нажми кнопку или повтори команду с `confirm`.
top-remove-done = Готово: { $who } больше не в рейтингах.
announcement = 📅 **Слово дня готово!**
announcement-nobody = Вчерашнее здесь никто не угадывал.
announcement-yesterday = Вчерашнее здесь угадали: { $solved } из { $played }.
no-champion = 🏆 Не удалось передать роль чемпиона { $role }. { $why } Затем снова задай `champion`, и я сразу её передам.
bans-title = **Баны в играх на этом сервере**
bans-none = Здесь нет банов.
ban-ends = Бан закончится { $when }.
ban-has-no-end = Бан действует, пока его не снимут.
banned = { $who } получает бан в играх на этом сервере. { $end }
unbanned = { $who } снова может играть.
forget-ask = Твоя статистика, очки, серии и личные игры будут навсегда удалены на всех серверах. Итоги каналов сохранятся. Чтобы продолжить, нажми кнопку или введи `{ $p }hangman forget confirm`.
forget-done = { $who }: все мои данные о тебе удалены.
share-won = { $who }: слово дня { $date } ({ $language }) угадано. Серия: { $streak }
share-lost = { $who }: слово дня { $date } ({ $language }) не поддалось.
standings = **Счёт после слова { $word } из { $of }**
standings-next = Ведущий продолжает кнопкой или командой `{ $p }hangman next`.
standings-next-at = Следующее слово — { $when }.
joined-team = { $who }: теперь в команде { $team }.
podium = 🏆 **Турнир окончен!**
duel-with = ⚔️ { $who } вызывает { $opponent } на дуэль!
duel-open = ⚔️ { $who } вызывает всех на дуэль!
duel-how = Все получают одно и то же слово в личной игре. Побеждает тот, у кого меньше промахов, а при равенстве — кто быстрее. Конец — { $when }.
duel-is-over = Эта дуэль окончена.
duel-won = ⚔️ { $who }: победа в дуэли!
duel-no-winner = ⚔️ Слово дуэли никто не угадал.
duel-lapsed = ⚔️ Вызов от { $who } никто не принял, так что дуэль не в счёт.
duel-word = Было загадано: **{ $word }**.
duel-solved = ✅ Угадано! Было загадано: **{ $word }**. Результат появится в канале.
duel-left = не доиграно
duel-lost = жизни кончились
duel-misses =
    { $n ->
        [one] { $n } промах
        [few] { $n } промаха
       *[many] { $n } промахов
    }

## Settings

config-title = **Настройки в этом канале**
config-from-server = (сервер)
config-from-channel = (этот канал)
config-how = Изменить: `{ $p }hangman config КЛЮЧ ЗНАЧЕНИЕ`. Добавь `here`, чтобы изменить только в этом канале. Значение `reset` сбрасывает настройку.
config-explain = Подробнее о настройке: `{ $p }hangman config КЛЮЧ`.
group-rules = Правила
group-words = Слова
group-chat = Чат и поле
group-people = Кому что можно
group-matches = Турниры
group-schedule = Расписание
own-style = Теперь стиль поля в твоих личных играх — `{ $style }`, на всех серверах. С `plain` ответ на `/hangman status` тоже виден только тебе.
own-style-none = Стиль поля в твоих личных играх зависит от канала.
own-style-how = Введи `{ $p }hangman me style` и `plain` (для чтения с экрана), `art` или `reset`.
config-allowed = Допустимо: { $allowed }.
config-set-server = Теперь `{ $key }` на сервере: { $value }.
config-set-channel = Теперь `{ $key }` в этом канале: { $value }.
config-reset-server = Настройка `{ $key }` сброшена для сервера.
config-reset-channel = Настройка `{ $key }` сброшена в этом канале.
config-overridden = В этом канале останется своё значение, пока не введёшь `{ $p }hangman config { $key } reset here`.
allowed-number = от { $min } до { $max }
allowed-or = от { $min } до { $max } или `{ $word }`
allowed-timeout = от 1 минуты до 7 дней, например `30m`, `2h` или `1 day`
allowed-prefix =
    { $max ->
        [one] от 1 до { $max } символа: буквы, цифры или знаки вроде `!`, `?` или `$`
        [few] от 1 до { $max } символов: буквы, цифры или знаки вроде `!`, `?` или `$`
       *[many] от 1 до { $max } символов: буквы, цифры или знаки вроде `!`, `?` или `$`
    }
allowed-role = упоминание или ID роли либо `none`
allowed-category = `any` или название из `{ $p }hangman categories`
allowed-language = код языка, например `sv`. Сообщения и слова у меня есть для этих языков: { $languages }; для остальных использую английский
allowed-time = время суток, например `09:00`, или `off`
allowed-zone = часовой пояс, например `Europe/Berlin`, `America/New_York` или `UTC`
setting-lives = число жизней в игре
setting-timeout = время без ходов до конца игры
setting-prefix = с чего начинаются текстовые команды
setting-bare = чьи одиночные буквы считаются ходами
setting-accents = открывает ли e заодно é
setting-board = новое поле на каждый ход или правка одного
setting-pause = пауза после промаха в секундах
setting-starters = кто может начинать игры
setting-role = ещё одна роль с правами модератора
setting-enabled = играю ли я здесь
setting-style = рисунок или текст для чтения с экрана
setting-language = язык сообщений и слов
setting-category = категория или список по умолчанию
setting-difficulty = сложность по умолчанию
setting-setters = кто может загадывать свои слова
setting-clues = описание стоит жизни или видно сразу
setting-misses = лимит промахов и подсказок на игрока; `auto` — без лимита, но в турнире — половина жизней
setting-clock = время на слово в турнире
setting-teams = число команд в турнире
setting-autoplay = через сколько следующая игра начнётся сама
setting-timezone = пояс, где полночь завершает день, неделю и месяц
setting-announce = когда я публикую слово дня в этом канале
setting-champion = роль для победителя прошлой недели

## Word lists

categories = **Категории:** { $names }
categories-lists = **Списки сервера:** { $names }
categories-how = Можешь выбрать категорию, сложность ({ $difficulties }) и язык ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } запись
        [few] { $n } записи
       *[many] { $n } записей
    }
lists-title = **Списки сервера**
lists-none = На этом сервере пока нет списков.
lists-open = открыт для всех
lists-closed = только для модераторов
lists-how = Введи `{ $p }hangman words import НАЗВАНИЕ` (можно добавить код языка) и прикрепи файл; либо `add`, `check`, `undo`, `show`, `export`, `delete`, `open` или `close` и НАЗВАНИЕ; `remove НАЗВАНИЕ СЛОВО`; `block СЛОВО` или `unblock СЛОВО`.
list-saved = Добавлено: { $added }. Теперь в `{ $name }` { $size }. Сыграть: `{ $p }hangman start { $name }`.
list-replaced = Заменено: { $size }.
list-known = Уже в списке: { $n }.
list-skipped = Пропущено:
list-read-as = Вот начало, каждое **слово** со своим описанием ({ $language }):
list-nothing-new = Последний импорт ничего не добавил.
list-undone = Отменено. Список `{ $name }` снова прежний, в нём { $size }.
list-removed = Удалено. Теперь в `{ $name }` { $size }.
list-exported = Вот список `{ $name }`.
list-exported-part = `{ $name }`, файл { $part } из { $of }. Чтобы вернуть список: `import` с первым файлом и `add` с остальными.
list-deleted = Список `{ $name }` удалён.
list-opened = Теперь со списком `{ $name }` могут играть все.
list-closed = Теперь начинать игры со списком `{ $name }` могут только модераторы.
word-blocked = Это слово больше не появится в играх на этом сервере.
word-unblocked = Это слово снова разрешено.
word-not-blocked = Это слово не заблокировано.
skip-line = строка { $line }: { $why }
skip-heading = заголовок или комментарий
skip-duplicate = то же слово, что в строке { $first }
unfit-short =
    { $n ->
        [one] нужно не меньше { $n } буквы
        [few] нужно не меньше { $n } букв
       *[many] нужно не меньше { $n } букв
    }
unfit-long =
    { $n ->
        [one] длина больше { $n } символа
        [few] длина больше { $n } символов
       *[many] длина больше { $n } символов
    }
unfit-clue =
    { $n ->
        [one] описание длиннее { $n } символа
        [few] описание длиннее { $n } символов
       *[many] описание длиннее { $n } символов
    }

## Files that cannot be read

file-refused = Ничего не добавлено: { $why }
file-too-big = файл больше { $n } МиБ. Раздели его на части.
file-too-many =
    { $n ->
        [one] в файле больше { $n } записи. Раздели его на части.
        [few] в файле больше { $n } записей. Раздели его на части.
       *[many] в файле больше { $n } записей. Раздели его на части.
    }
file-not-text = это не простой текстовый файл и не таблица, которую я могу прочитать. Сохрани файл как .xlsx, .ods, CSV или .txt.
file-encoding = не могу определить кодировку файла. Сохрани его в UTF-8.
file-quote = в строке { $line } не закрыта кавычка. Закрой или убери её.
file-comma = запятая в строке { $line } может быть частью фразы, а может отделять описание. Возьми фразу в "кавычки" или начни файл со строки `word,clue`.
file-mixed = в строке { $line } не такой разделитель, как в остальных. Используй везде один и тот же или ставь табуляцию перед каждым описанием. Если он входит во фразу, возьми её в "кавычки".
file-columns = в строке { $line } непонятно, где слово, а где подсказка. Пиши по одному слову в строке и назови столбцы в первой строке, например `word,clue`.
file-sheet-too-big = таблица после распаковки больше { $n } МиБ или число ячеек в ней превышает { $cells }. Скопируй в новую только слова.
file-broken-json = в JSON ошибка в строке { $line }. Исправь её.
file-json-shape = непонятно, где в этом JSON слова. Используй `["кот"]`, `[{"{"}"word": "кот", "clue": "питомец"{"}"}]` или `{"{"}"питомцы": ["кот"]{"}"}`.
file-repeated = многие строки, например строка { $line }, начинаются с того же слова, что и одна из предыдущих, поэтому большинство было бы пропущено. Похоже, это категория или название поля. Ставь слово в начало каждой строки или назови столбцы в первой строке, например `category,word`.
file-mostly-unfit = значительная часть файла была бы пропущена, например строка { $line }: { $why }. Пиши по одному слову в строке, можно с коротким описанием.
file-flags = многие слова кончаются флагами, как `apple/SM` в орфографическом словаре; смотри строку { $line }. Убери флаги. Если это часть слов, начни файл со строки `word,clue`.
file-counts = рядом с большинством слов стоит число, как в частотном списке; смотри строку { $line }. Убери числа. Если они нужны, начни файл со строки `word,clue`.
file-markup = в большинстве записей есть HTML или другая разметка; смотри строку { $line }. Сохрани файл как простой текст без неё.
file-empty = не нашлось ни одного слова хотя бы из двух букв. Пиши по одному в строке.

## Refusals

did-you-mean = Может быть, `{ $name }`?
unknown-command = Не знаю такой команды. Смотри `{ $p }hangman help`.
unknown-setting = Не знаю такой настройки. Смотри `{ $p }hangman config`.
usage-stats = Введи `{ $p }hangman stats`; можно добавить `me`, `server` или упоминание игрока.
usage-top = Введи `{ $p }hangman top` и `week`, `month`, `all`, `last week`, `last month` или `daily`; либо `top remove` и упоминание или ID.
usage-ban =
    { $days ->
        [one] Введи `{ $p }hangman ban` или `unban` и одно упоминание или ID. Можно указать срок бана, например `30m`, `2h` или `7 days`, до { $days } дня.
        [few] Введи `{ $p }hangman ban` или `unban` и одно упоминание или ID. Можно указать срок бана, например `30m`, `2h` или `7 days`, до { $days } дней.
       *[many] Введи `{ $p }hangman ban` или `unban` и одно упоминание или ID. Можно указать срок бана, например `30m`, `2h` или `7 days`, до { $days } дней.
    }
extra-words = Ничего не сделано: `{ $p }hangman { $name }` не принимает других слов, и отменить это нельзя. Если нужно именно это, введи команду без них.
too-long = Ничего не сделано: превышен лимит символов ({ $n }). Сократи текст.
long-guess = Таких длинных ответов не бывает, так что жизнь не потрачена. Назови одну букву или весь ответ.
usage-language = Введи `{ $p }hangman { $name }`; можно добавить язык: { $languages }.
no-game = Сейчас игры нет. Начни новую: `{ $p }hangman start`.
game-over = Эта игра окончена.
already-running = Игра уже идёт. Смотри `{ $p }hangman status`.
already-shared = Этот результат уже опубликован.
setter = Это твоё слово, так что угадывать его тебе нельзя.
paused =
    { $n ->
        [one] После промаха — пауза. Попробуй через { $n } секунду; попытка не потрачена.
        [few] После промаха — пауза. Попробуй через { $n } секунды; попытка не потрачена.
       *[many] После промаха — пауза. Попробуй через { $n } секунд; попытка не потрачена.
    }
# The letter after "guess" is Cyrillic here and in help: a Latin one does not fit a Russian word.
not-a-letter = Это не буква. Назови букву, например `{ $p }guess е`, или слово целиком.
jamo = Назови слог целиком, например **한**, а не его часть. Попытка не потрачена.
other-script = Буква **{ $letter }** не из того алфавита, что это слово. Попытка не потрачена.
repeated-letter = Букву **{ $letter }** уже называли. Попытка не потрачена.
repeated-word = Это слово уже называли. Попытка не потрачена.
ruled-out = Открытые и названные буквы это исключают, так что ход не засчитан.
only-the-answer = Твой лимит промахов исчерпан. Ещё можно один раз назвать ответ целиком.
out-of-guesses = В этой игре у тебя больше нет попыток.
wrong-length =
    { $n ->
        [one] Назови одну букву или весь ответ из { $n } буквы. Попытка не потрачена.
        [few] Назови одну букву или весь ответ из { $n } букв. Попытка не потрачена.
       *[many] Назови одну букву или весь ответ из { $n } букв. Попытка не потрачена.
    }
hint-last-life = На подсказку нельзя потратить последнюю жизнь.
hint-last-letter = Подсказка не может открыть последнюю букву.
hints-used = В этой игре больше нет подсказок.
secret-while-running = Игра уже идёт. Чтобы вместо неё загадать своё слово, введи `{ $p }hangman custom` или `{ $p }hangman start ||слово||`.
unfit = Не подходит: { $why }.
blocked = Это слово заблокировано на этом сервере.
daily-blocked = Слово дня заблокировано на этом сервере. Можешь сыграть со мной в личных сообщениях.
not-options = Не знаю такой категории или параметра. Смотри `{ $p }hangman categories`.
only-moderators-set = Загадывать свои слова могут только модераторы.
mark-your-secret = Чтобы загадать слово, поставь `||` с обеих сторон.
no-category = В этой категории нет слов на этом языке ({ $language }). Доступны: { $names }.
disabled = «Виселица» здесь выключена. Модератор может ввести `{ $p }hangman config enabled on here`.
needs-server = Это работает только на сервере.
needs-moderator = Это могут только модераторы.
needs-server-moderator = Это касается всего сервера, поэтому нужно право «Управлять сообщениями» на всём сервере или его `role`.
needs-moderator-to-start = Здесь начинать игры могут только модераторы.
needs-manage-server = Для этого нужно право «Управлять сервером».
needs-manage-server-or-here = Чтобы изменить это для сервера, нужно право «Управлять сервером». Для этого канала введи `{ $p }hangman config { $key } ЗНАЧЕНИЕ here`.
not-your-game = Остановить игру может только модератор или тот, кто её начал.
match-running = Идёт турнир. Ведущий может продолжить его командой `{ $p }hangman next` или завершить командой `{ $p }hangman stop`.
between-words = Это слово уже сыграно. Ведущий продолжит командой `{ $p }hangman next`.
no-match = Сейчас турнира нет. Модератор может начать его: `{ $p }hangman match`.
match-length =
    { $max ->
        [one] В турнире может быть от 1 до { $max } слова.
        [few] В турнире может быть от 1 до { $max } слов.
       *[many] В турнире может быть от 1 до { $max } слов.
    }
no-teams = Сейчас командного турнира нет. Перед следующим модератор может ввести `{ $p }hangman config teams 2`.
no-such-team = Введи `{ $p }hangman team` и одно из названий: { $names }.
teams-are-fixed = Сменить команду можно только между словами.
duel-needs-company = Для дуэли нужна компания. Попробуй на сервере или в группе.
duel-one-opponent = Укажи одного соперника (введи @ и выбери его) или никого, чтобы вызвать всех. Реванш — только для двоих участников дуэли.
duel-already-open = Твой прошлый вызов ещё в силе. Дождись его конца или нажми под ним **Закрыть набор**.
duel-not-invited = Это чужая дуэль. Начни свою: `{ $p }hangman duel`.
duel-closed = Набор в эту дуэль закрыт.
duel-not-yours = Это может только автор вызова или модератор.
bad-value = Это не подходит для `{ $key }`. Допустимо: { $allowed }.
no-such-channel = На этом сервере нет такого канала, где я мог бы играть.
role-is-everyone = Эта роль есть у всех, а все не могут быть модераторами. Выбери другую.
only-for-the-server = `{ $key }` можно задать только для всего сервера.
needs-manage-roles = Для этого тебе нужно право «Управлять ролями».
role-bot-cannot-manage = Дай мне право «Управлять ролями» и роль выше этой.
role-unknown = На этом сервере нет такой роли. Выбери другую.
role-managed = Эту роль нельзя никому выдать. Создай новую.
role-moderates = Эта роль может модерировать в Discord или в моих играх. Убери у неё эти права или выбери другую.
role-not-below-setter = Эта роль должна быть ниже высшей роли того, кто её задаёт.
role-not-below-bot = Подними мою роль выше этой в настройках сервера.
role-two-factor = Сервер требует двухфакторную аутентификацию, поэтому владелец бота должен её включить.
you-are-banned = У тебя бан в играх на этом сервере. { $end }
not-banned = У этого участника нет бана.
list-bad-name =
    { $max ->
        [one] Назови список одним словом: до { $max } символа (буквы, цифры, `-` или `_`). Параметры вроде `easy` или `en` не подойдут. После названия можно указать только код языка, например `sv`.
        [few] Назови список одним словом: до { $max } символов (буквы, цифры, `-` или `_`). Параметры вроде `easy` или `en` не подойдут. После названия можно указать только код языка, например `sv`.
       *[many] Назови список одним словом: до { $max } символов (буквы, цифры, `-` или `_`). Параметры вроде `easy` или `en` не подойдут. После названия можно указать только код языка, например `sv`.
    }
list-missing = На этом сервере нет списка с таким названием. Смотри `{ $p }hangman words`.
list-is-closed = Со списком `{ $name }` могут играть только модераторы, пока кто-то из них не введёт `{ $p }hangman words open { $name }`.
list-empty = В списке `{ $name }` не осталось слов для игры: он пуст или все слова заблокированы. Модератор может добавить новые: `{ $p }hangman words add`.
list-no-such-word = Этого слова нет в списке.
list-no-file = Прикрепи к команде файл: .txt, .csv, .xlsx, .ods или .json.
list-no-import = Нет импорта, который можно проверить или отменить. Это доступно в течение суток, пока список не изменится.
list-several-files = Ничего не добавлено. Прикрепляй по одному файлу.
list-download = Не удалось скачать этот файл из Discord. Попробуй ещё раз.
too-many-lists =
    { $max ->
        [one] На сервере может быть не больше { $max } списка. Сначала удали один.
        [few] На сервере может быть не больше { $max } списков. Сначала удали один.
       *[many] На сервере может быть не больше { $max } списков. Сначала удали один.
    }
list-too-big = Ничего не добавлено: в списке может быть не больше { $n } МиБ текста. Заведи ещё один.
too-many-entries =
    { $max ->
        [one] Ничего не добавлено: во всех списках сервера может быть не больше { $max } записи.
        [few] Ничего не добавлено: во всех списках сервера может быть не больше { $max } записей.
       *[many] Ничего не добавлено: во всех списках сервера может быть не больше { $max } записей.
    }
too-many-blocked =
    { $max ->
        [one] На сервере можно заблокировать не больше { $max } слова. Сначала разблокируй одно.
        [few] На сервере можно заблокировать не больше { $max } слов. Сначала разблокируй одно.
       *[many] На сервере можно заблокировать не больше { $max } слов. Сначала разблокируй одно.
    }
busy = Я тут пока не успеваю. Попробуй чуть позже.
not-saved = Не удалось сохранить, поэтому действие не выполнено. Попробуй чуть позже.
fault = У меня что-то пошло не так, ничего не изменилось. Попробуй ещё раз.

## Help

help = **Виселица**
    `{ $p }hangman start` — начать игру; можно добавить категорию, `easy` или `hard`
    `{ $p }guess е` — назвать букву или всё слово. Когда ты в игре, хватит и одной буквы без команды
    `{ $p }hangman hint` — подсказка ценой жизни
    `{ $p }hangman status`, `stop`, `categories`
    `{ $p }hangman stats`, `stats me`, `top`, `top daily`
    `{ $p }hangman duel` — дуэль с другом или со всеми; или попробуй `evil`
    `{ $p }hangman daily` или `practice` — личная игра
    `{ $p }hangman me style plain` — для чтения с экрана
    `{ $p }hangman forget` — удалить твои данные
help-rules = **Правила**
    Угадай слово, пока не кончились жизни. Неверная буква или слово стоят одной жизни, повтор — ничего.
    Каждая открытая буква даёт 1 очко, а завершение слова — 3. За средние слова очки удваиваются, за трудные — утраиваются.
help-moderator = **Для модераторов**
    `{ $p }hangman custom` — загадать слово
    `{ $p }hangman match`, `next` — провести турнир
    `{ $p }hangman words`, `config`, `ban`
    Подробнее: `{ $p }hangman help match`, `help config`, `help words`
help-match = **Турниры**
    Модератор ведёт канал через несколько слов, с таблицей и пьедесталом.
    `{ $p }hangman match` — 5 слов; можно добавить категорию или число
    `{ $p }hangman match СПИСОК` — список сервера по порядку; ведущий не угадывает; можно добавить `shuffle` или число
    `{ $p }hangman next` — дальше, `stop` — закончить турнир
    `{ $p }hangman config clock 1m` — время на слово, `config teams 2` — игра командами, `team` — сменить команду
    В турнире одиночные буквы засчитываются у всех, а один игрок может потратить лишь половину жизней.
help-config = **Настройки**
    `{ $p }hangman config` — показать все, `config lives` — одну и её значения
    `{ $p }hangman config lives 8` — изменить для сервера; нужно право «Управлять сервером»
    Добавь `here` или упоминание канала, чтобы изменить только там; это могут его модераторы
    `{ $p }hangman config lives reset` — отменить изменение
    `autoplay`, `announce` и `champion` поддерживают игру в канале без тебя, по твоему `timezone`
help-words = **Свои слова**
    `{ $p }hangman words import ИМЯ` с прикреплённым файлом — создать список: по слову в строке, после запятой можно дать описание. Подойдут и таблицы, JSON и экспорт из Anki. Чтобы указать язык, добавь код вроде `sv`
    `{ $p }hangman start ИМЯ` — играть по нему, `words open ИМЯ` — разрешить всем
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` и `delete` тоже принимают ИМЯ
    `{ $p }hangman words block СЛОВО` — исключить слово из всех игр
    `{ $p }hangman custom` — загадать одно слово
welcome = 👋 Спасибо за приглашение!
introduction = Я веду игру «Виселица»: угадай слово по буквам. Нажми **Играть** или введи `{ $p }hangman start`. Остальное — в `{ $p }hangman help`.

## The terminal

terminal-you = Ты
terminal-started = Новая игра! Введи букву, ответ или !help.
terminal-prompt = Твой ход:
terminal-ask-again = Введи одну букву, ответ или !help.
terminal-another = Ещё слово? (д/н)
terminal-yes = д
terminal-no = н
terminal-discord-only = Это работает только в Discord.
terminal-help =
    Введи букву или ответ.
    !guess СЛОВО — назвать всё слово, рискнув жизнью.
    !hint — подсказка ценой жизни.
    Ещё: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = ru
slash-hangman = Сыграть в «Виселицу»
slash-guess = Назвать букву или слово целиком
slash-start = Начать игру со случайным словом
slash-custom = Загадать слово остальным
slash-hint = Обменять жизнь на описание или букву
slash-status = Показать игровое поле
slash-stop = Остановить игру и открыть слово
slash-skip = Пропустить это слово и получить другое
slash-ban = Забанить участника в играх или показать баны (для модераторов)
slash-unban = Снять бан с участника (для модераторов)
slash-me = Твой стиль игрового поля
slash-stats = Статистика канала, игрока или сервера
slash-top = Рейтинг сервера
slash-categories = Показать категории
slash-daily = Угадать слово дня в личной игре
slash-practice = Угадывать слово за словом в личной игре
slash-match = Начать турнир (для модераторов)
slash-next = Перейти к следующему слову турнира (для модераторов)
slash-team = Вступить в команду на турнире
slash-duel = Вызвать на дуэль одного игрока или всех
slash-evil = Начать игру, в которой я жульничаю
slash-config = Показать или изменить настройки
slash-forget = Удалить всё, что бот хранит о тебе
slash-help = Как играть
slash-words = Списки слов этого сервера (для модераторов)
slash-words-list = Показать списки сервера
slash-words-import = Создать или заменить список из файла
slash-words-add = Вставить слова в список
slash-words-check = Посмотреть, как прочитан последний импорт
slash-words-undo = Отменить последний импорт
slash-words-remove = Убрать слово из списка
slash-words-show = Посмотреть список (видно только тебе)
slash-words-export = Скачать список
slash-words-delete = Удалить список
slash-words-open = Открыть список для всех
slash-words-close = Оставить список только модераторам
slash-words-block = Исключить слово из игр на этом сервере
slash-words-unblock = Снова разрешить заблокированное слово
option-guess = Буква или слово целиком
option-category = Категория или один из списков сервера
option-difficulty = Сложность слова
option-language = Язык слов
option-count = Сколько слов
option-shuffle = Играть список в случайном порядке
option-team = Команда
option-opponent = Кого вызвать; оставь пустым, чтобы всех
option-player = Чью статистику показать
option-scope = Твоя статистика или статистика сервера
option-period = Какой рейтинг показать
option-reset = Очистить рейтинги (право «Управлять сервером»)
option-remove = Убрать игрока из рейтингов (право «Управлять сервером»)
option-member = Участник
option-duration = Срок, например 2h или 7 days
option-style = plain подходит для чтения с экрана
option-key = Настройка
option-value = Новое значение или reset
option-here = Только для этого канала
option-channel = Для другого канала, например форума
option-name = Название списка
option-file = Текст, таблица, JSON или экспорт из Anki
option-word = Слово
option-topic = О чём рассказать
