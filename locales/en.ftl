### All that the bot says. The other catalogues have the same keys and variables.
###
### $p is the prefix: "!", a server's own, or "/". Commands stay in English in every language.
### $who is a mention, or terminal-you in the terminal, so a sentence must suit both.
### Text is Discord markdown. Keep it short: most people read it on a phone.

## Names. Each is one word, because people type them as options.

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
category-adjectives = adjectives
category-animals = animals
category-anime = anime
category-arts = arts
category-body = body
category-books = books
category-cities = cities
category-clothes = clothes
category-countries = countries
category-famous = famous
category-fantasy = fantasy
category-feelings = feelings
category-films = films
category-food = food
category-games = games
category-hobbies = hobbies
category-holidays = holidays
category-home = home
category-ideas = ideas
category-idioms = idioms
category-jobs = jobs
category-landmarks = landmarks
category-music = music
category-musicians = musicians
category-nature = nature
category-people = people
category-places = places
category-plants = plants
category-school = school
category-science = science
category-space = space
category-sports = sports
category-technology = technology
category-time = time
category-tools = tools
category-transport = transport
category-tv = tv
category-verbs = verbs
# A category's file name, and then other names that people try for it. A hyphen stands for a space.
aliases =
    films: movies movie film cinema
    tv: series shows television tv-shows tv-series
    games: video-games videogames video-game board-games gaming
    anime: manga
    books: book novels literature
    musicians: musician singers bands
    famous: celebrities celebs famous-people
    landmarks: landmark monuments sights
    holidays: festivals holiday
    animals: animal
    cities: city
    countries: country
    feelings: feeling emotions
    food: foods
    hobbies: hobby
    idioms: idiom
    jobs: job
    places: place
    plants: plant
    sports: sport
    tools: tool
    arts: art
    verbs: verb
    adjectives: adjective
# Words that change nothing in a request such as "start a random game please".
start-fillers = a an the some something quick more over thanks another again new random game round word words one hangman please pls plz now for me us with of in about let's lets play
# What people write before a colon and a clue, as in "start banana clue: a fruit".
clue-labels = clue hint
team-1 = Red
team-2 = Blue
team-3 = Green
team-4 = Yellow

## The board

board-left =
    { $n ->
        [one] { $n } guess left
       *[other] { $n } guesses left
    }
board-guessed = already guessed: { $letters }
board-tried = Letters you've already guessed: { $letters }
board-wrong = Wrong: { $guesses }
board-totals = Words: { $attempted } attempted, { $won } won, { $lost } lost
board-footer-totals = { $attempted } attempted, { $won } won, { $lost } lost
board-score = { $solved } of { $of } solved
board-clue = Clue: { $clue }
board-daily = Daily word { $date }
board-progress = Word { $word } of { $of }
board-setter = set by { $who }
board-no-points = no points
board-few-words = no points: this category is too small
board-list-readers = Moderators can read this list, so they earn no points from it.
board-next-game = Next game { $when }
board-next-daily = Next daily word { $when }
board-evil = 😈 evil
# $when is a time such as "in 2 minutes".
board-clock = ⏱️ Ends { $when }
board-credits = Points: { $scores }.
credit = { $who } +{ $points } for { $letters }
credit-finish = { $who } +{ $points } for { $letters } and the finish
letters =
    { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    }
credits-doubled = Medium words count double.
credits-tripled = Hard words count triple.
board-type-or-solve = This alphabet has no keyboard. Type `{ $p }guess` and a character, or press Solve.
board-use-solve = This alphabet has no keyboard. Press Solve to try one character or the whole word.
board-won = 🎉 { $who } won! The word was **{ $word }**.
board-lost = 💀 Out of lives! The word was **{ $word }**.
board-abandoned = The word was **{ $word }**. This one counts as lost.
board-void = The word was **{ $word }**. Nobody had guessed, so it doesn't count.
plain-word =
    { $n ->
        [one] The word has { $n } hidden letter: { $spelled }.
       *[other] The word has { $n } hidden letters: { $spelled }.
    }
plain-blank = blank
plain-space = space
and-more = …and { $n } more
earlier-guesses =
    { $n ->
        [one] …after { $n } earlier guess:
       *[other] …after { $n } earlier guesses:
    }

## What happened

started = New game!
started-by = { $who } set a word.
match-started = 🏁 The match begins!
evil-started = 😈 Fair warning: I cheat! I swap my word to dodge your guesses, but it always fits the board.
match-word = Next word!
how-to-join = Tap a letter, or send `{ $p }guess { $letter }`.
newcomer = { $who } Want to join in? Send `{ $p }guess { $letter }`. After that, just type a letter.
still-running = A game is already on:
guessed = { $who } guessed **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } guessed **{ $letter }**: it's there once.
       *[other] ✅ { $who } guessed **{ $letter }**: it's there { $n } times.
    }
missed = ❌ { $who } guessed **{ $guess }**: no luck.
missed-word = ❌ { $who } guessed a wrong word.
solved = ✅ { $who } guessed the whole word.
hint-clue = 💡 { $who } spent a life on the clue.
hint-letter = 💡 { $who } spent a life on a letter: **{ $letter }**.
stopped = { $who } stopped the game.
skipped = { $who } skipped this word.
expired = ⌛ Nobody has guessed for a while, so the game is over.
out-of-time = ⏱️ Time is up!
autoplay-asleep = 💤 Autoplay is taking a break until someone starts a game.
not-deleted = ⚠️ I couldn't delete that message, because I'm missing the Manage Messages permission here. Please delete it yourself.
not-deleted-two-factor = ⚠️ I couldn't delete that message, so please delete it yourself. This server requires two-factor login, and my owner hasn't turned it on.
not-deleted-yet = ⚠️ I couldn't delete that message yet. If it's still there, please delete it.

## Controls and forms. A label has at most 45 characters.

button-solve = Solve
button-letters = Letters
button-hint = Hint (1 life)
button-skip = Skip
button-play = Play
button-help = Help
button-again = Play again
button-rematch = Rematch
button-close = No more players
button-withdraw = Withdraw
button-report = Report
button-end = End now
button-own-score = My score
button-next = Next word
button-share = Share
button-custom = Set a word
button-add = Add words
button-daily = Play today's word
button-practice = Start practice
button-show = Show the list
button-export = Get the file
button-check = See how it was read
button-preview = Preview
button-import = Import
button-cancel = Cancel
button-undo = Undo
button-settings = Open the settings
button-back = Back
button-type = Type a value
button-default = Reset
button-this-channel = Only this channel
button-whole-server = Whole server
button-hangman-channel = Hangman channel
button-game-night = Game night
button-class = Class
button-time-zone = Set the time zone
button-start = Start
button-undo-channel = Undo hangman channel
button-turn-on = Turn games on here
button-reset = Reset the leaderboard
button-remove = Take them off
button-forget = Erase my data
button-no-powers = It has no powers there
topic-rules = Rules
topic-games = More games
topic-scores = Scores
topic-moderators = For moderators
topic-match = Matches
topic-config = Settings
topic-words = Word lists
menu-more = More letters: { $letters }
menu-letters = Letters: { $letters }
menu-language = 🌐 This server's language
private-prompt = Tap the button to open it. Only you will see it.
form-custom = Set a secret word
form-phrase = Word or phrase
form-clue = Clue (optional)
form-solve = Solve it
form-answer = The whole answer, or one letter
form-add = Add words
form-words = One per line: word; clue
form-value = New value
form-late = Sorry, I was too slow to open the form. Please try again.

## Statistics

stats-rate = Win rate: { $rate }%
stats-streak = Streak: { $current } (best { $best })
stats-daily = Daily streak: { $current } (best { $best })
stats-duels = Duels: { $won } won, { $lost } lost
stats-private = Practice and challenges: { $solved } of { $of } words solved
record-player = **Stats for** { $who }
record-server = **Stats for this server**
record =
    Games: { $games }
    Wins: { $wins }
    Accuracy: { $accuracy }%
    Words solved: { $solved }
    Points: { $points }
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
top-week = **Top players this week**
top-month = **Top players this month**
top-all = **Top players of all time**
top-last-week = **Top players last week**
top-last-month = **Top players last month**
top-daily = **Who solved today's word**
top-daily-empty = Nobody here has solved today's word yet. Be the first with `{ $p }hangman daily`!
top-empty = Nobody has scored yet.
top-own = Your place: { $place }, with { $points }
top-unranked = You have no points here yet.
top-reset-ask = Clear this server's leaderboards for good? Players keep their own stats. Press the button, or send `{ $p }hangman top reset confirm`.
top-reset-done = Done! The leaderboards are reset.
top-remove-ask = Take { $who } off this server's leaderboards for good? They keep their own stats. Press the button, or repeat the command with `confirm`.
top-remove-done = Done: { $who } is off the leaderboards.
announcement = 📅 **Today's word is ready!**
announcement-streak =
    { $n ->
        [one] 🔥 This server's streak: { $n } day
       *[other] 🔥 This server's streak: { $n } days in a row
    }
announcement-nobody = Nobody here played yesterday's word. Give today's a try!
announcement-yesterday = Players who solved yesterday's word: { $solved } of { $played }
new-champions =
    { $n ->
        [one] 🏆 We have a new champion! Last week's winner is **{ $names }**, who now has the role { $role }.
       *[other] 🏆 We have new champions! Last week's winners are **{ $names }**, who now share the role { $role }.
    }
no-champion = 🏆 I couldn't hand out the champion role { $role }. { $why } Then set `champion` again, and I'll try right away.
announcement-refused = ⚠️ Discord blocked my daily post here. Please check my permissions in this channel and your AutoMod rules. I'll try again each day.
bans-title = **Banned from hangman here**
bans-none = Nobody is banned here.
ban-ends = The ban ends { $when }.
ban-has-no-end = The ban lasts until a moderator lifts it.
banned = { $who } is banned from this server's games. { $end }
unbanned = { $who } can play again.
forget-ask = Erase your stats, points, streaks and private games in every server, for good? Channels keep their totals. Press the button, or send `{ $p }hangman forget confirm`.
forget-done = Done, { $who }. I've erased your data.
share-won = { $who } solved the daily word for { $date } ({ $language }). Streak: { $streak }
share-lost = { $who } had a go at the daily word for { $date } ({ $language }).
standings = **Standings after word { $word } of { $of }**
standings-so-far = **Standings so far**
standings-next = Host: press the button or send `{ $p }hangman next` when everyone's ready.
standings-next-at = The next word comes { $when }.
joined-team = { $who } joined team { $team }.
podium = 🏆 **The match is over!**
match-nobody-guessed = It ended early because nobody was guessing.
match-nobody-moved-on = It ended early because nobody started the next word for a day.
match-no-words-left = It ended early because it ran out of words.
match-turned-off = It ended early because games were turned off here.
duel-with = ⚔️ { $who } challenges { $opponent } to a duel!
duel-open = ⚔️ { $who } challenges everyone to a duel!
duel-how = Everyone gets the same word in private. Fewest misses wins, and the faster player breaks a tie. It ends { $when }.
duel-is-over = This duel is over.
duel-won = ⚔️ { $who } won the duel!
duel-no-winner = ⚔️ Nobody solved the duel's word.
duel-lapsed = ⚔️ Nobody took up the duel with { $who }, so it doesn't count.
duel-word = The word was **{ $word }**.
duel-solved = ✅ Solved! The word was **{ $word }**. I'll post the result in the channel.
duel-left = didn't finish
duel-lost = out of lives
misses =
    { $n ->
        [one] { $n } miss
       *[other] { $n } misses
    }
words =
    { $n ->
        [one] { $n } word
       *[other] { $n } words
    }
challenge-open = 🎯 { $who } challenges everyone: { $words }!
challenge-with = 🎯 { $who } challenges { $opponent }: { $words }!
challenge-unnamed = 🎯 A challenge: { $words }!
challenge-for-two = 🎯 A challenge for two: { $words }!
challenge-how = Everyone gets the same words in private, and plays at their own pace. It ends { $when }.
challenge-count = Players: { $players } · finished: { $finished }
challenge-host-sees = The host and moderators can see your results.
challenge-private = Nobody else can.
challenge-is-over = This challenge is over.
challenge-solved = ✅ Solved! The word was **{ $word }**.
challenge-result = 🏁 **The challenge is over!**
challenge-words = The words: { $words }
score = { $solved } of { $of }
not-ranked = not ranked
own-score = **Your score: { $solved } of { $of }**
own-not-ranked = You had access to these words, so you aren't ranked.
own-missed = Words you missed:
report = **Report**
report-erased = Players who had their results erased: { $n }
report-unranks = Now that you've seen the words, you won't be ranked if you play.
report-hides = I've left out the words you haven't finished yet.
report-most-missed = **Most missed**
report-word = **{ $word }**: { $missed } of { $of }
report-players = **Players** (in the file, 1 means solved and 0 means missed)
# The first seven columns of a report's file.
report-columns =
    name
    mention
    place
    solved
    finished
    misses
    seconds

## Settings

config-title = **Settings here**
config-from-default = (default)
config-from-server = (server)
config-from-parent = (parent channel)
config-from-channel = (this channel)
config-how = To change one, send `{ $p }hangman config KEY VALUE`. Add `here` for just this channel, or use `reset` as the value.
group-rules = Rules
group-words = Words
group-people = Permissions
group-advanced = Advanced
group-matches = Matches
group-schedule = Daily word and autoplay
own-style = Your private boards now use the `{ $style }` style in every server. With `plain`, `/hangman status` is private too.
own-style-none = Your private boards follow each channel's style.
own-style-how = Send `{ $p }hangman me style plain` for a screen reader, or use `art` or `reset`.
config-allowed = You can use { $allowed }.
config-set-server = `{ $key }` is now { $value } for the server.
config-set-channel = `{ $key }` is now { $value } in this channel.
config-reset-server = `{ $key }` is reset for the server.
config-reset-channel = `{ $key }` is reset in this channel.
config-overridden = This channel has its own value, which still applies here. To drop it, send `{ $p }hangman config { $key } reset here`.
ping-is-silent = I can't notify that role yet. Allow anyone to mention it in the server's settings, or give me the Mention Everyone permission.
announce-is-off = Games are off in that channel, so I won't post there until you turn them on.
allowed-number = { $min } to { $max }
allowed-or = { $min } to { $max }, or `{ $word }`
allowed-timeout = 1 minute to 7 days, such as `30m`, `2h` or `1 day`
allowed-prefix = 1 to { $max } letters, digits or signs such as `!`, `?` or `$`
allowed-role = a role's mention or id, or `none`
allowed-category = `any`, or a name from `{ $p }hangman categories`
allowed-language = a language code such as `sv`. I have messages and words in { $languages }, and use English for the rest
allowed-time = a time of day such as `09:00`, or `off`
allowed-zone = a time zone such as `Europe/Berlin`, `America/New_York` or `UTC`
name-lives = Lives
name-clues = Clues
name-timeout = Idle time
name-language = Language
name-category = Category
name-difficulty = Difficulty
name-autoplay = Autoplay
name-announce = Daily post
name-ping = Role to notify
name-timezone = Time zone
name-champion = Champion role
name-clock = Time per word
name-teams = Teams
name-enabled = Games
name-starters = Starting games
name-setters = Setting secret words
name-role = Moderator role
name-misses = Misses per player
name-pause = Pause after a miss
name-accents = Accents
name-prefix = Prefix
name-bare = Guessing in chat
name-board = New boards
name-style = Board style
setting-lives = How many wrong guesses end a game.
setting-timeout = How long a game waits for a guess before it ends.
setting-prefix = What typed commands start with.
setting-bare = Who can guess by typing just a letter.
setting-accents = Whether guessing e also finds é.
setting-board = Whether each typed guess gets a new board, or one board is updated.
setting-pause = How many seconds everyone waits after a wrong guess.
setting-starters = Who may start a game.
setting-role = An extra role whose members count as my moderators.
setting-enabled = Whether I host games. The daily word and practice work either way.
setting-style = Whether boards are drawn, or written out for screen readers.
value-any = Any
value-none = No role
value-on = On
value-off = Off
value-auto = Automatic
value-hint = Cost a life
value-shown = Show from the start
value-everyone = Everyone
value-moderators = Only moderators
value-players = Those who have joined in
value-loose = Ignore accents
value-strict = Accents count
value-post = Post a new board
value-edit = Update one board
value-art = Drawn
value-plain = Written out
span-seconds =
    { $n ->
        [one] { $n } second
       *[other] { $n } seconds
    }
span-minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
span-hours =
    { $n ->
        [one] { $n } hour
       *[other] { $n } hours
    }
span-days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
setting-language = The language of my messages and of the words.
setting-category = The category or list that words come from when nobody picks one.
setting-difficulty = How hard the built-in words are when nobody picks a difficulty.
setting-setters = Who may set a secret word for the others to guess.
setting-clues = Whether a built-in word's clue costs a life or shows from the start.
setting-misses = How many lives one player may use up. On automatic, players take turns once one has used half, and in a match half is the limit.
setting-clock = How long the players have for each word of a match.
setting-teams = How many teams play in a match.
setting-autoplay = How long after one game the next starts by itself.
setting-timezone = The time zone for the daily word and the leaderboards.
setting-announce = When I post the daily word in the channel, with yesterday's results.
setting-ping = A role that the daily post notifies. I never notify any other.
setting-champion = A role that I give to last week's top player.

## The settings panel. A menu's entry has at most 100 characters.

panel-title = ### ⚙️ Hangman settings
panel-shortcuts =
    {"**"}Hangman channel** keeps all games in this channel, and runs them for you.
    {"**"}Game night** sets up a round of several words.
    {"**"}Class** gives out one of your lists as homework.
panel-groups = To change one setting, pick its group below.
panel-for-server = For the **whole server**
panel-for-channel = Only for { $channel }
panel-now = Now: { $value } { $source }
panel-saved = ✅ Saved.
panel-overridden = This channel has a value of its own, which still applies here.
menu-setting = Pick a setting to change
menu-value = Pick a value
menu-role = Pick a role
menu-channel = Or change it for another channel
menu-other-words = More lists and categories
hangman-channel = ✅ **This is now the hangman channel, and a game is on!**
hangman-channel-confined = • Games and daily posts are off in the rest of the server, including any game that was running there.
hangman-channel-on = • Games stay on here.
hangman-channel-autoplay = • Time between games: { $after }. The next one starts by itself.
hangman-channel-announce = • I'll post the daily word here at { $time }.
hangman-channel-closed = • Games are now off in { $channels } too.
hangman-channel-unchanged = The settings were already right, so I changed none.
hangman-channel-zone = My clock is on UTC until you set your time zone.
shortcut-undone = Undone. The settings are back as they were, except any that someone has changed since.
plan-match = Everyone plays on one board, with standings after each word and a podium at the end.
plan-challenge = Everyone gets the same words in private, and plays at their own pace.
plan-class = Each pupil plays the same words in private. The channel sees no names or scores, and you get a report.
plan-needs-list = A class plays one of your own word lists, and this server has none yet. Upload a file with `/hangman words import`, or paste words with `/hangman words add`. Then come back here.
plan-started = ✅ It has started! Have a look in the channel.
choice-words = Words: { $name }
choice-together = Together, on one board (a match)
choice-alone = Each alone, in private (a challenge)
choice-clock = Time per word: { $time }
choice-no-clock = No clock
choice-deadline = Time to finish: { $time }
choice-no-teams = No teams
choice-teams = Teams: { $n }

## Word lists

categories = **Categories:** { $names }
categories-lists = **This server's lists:** { $names }
categories-how = Pick a category, a difficulty ({ $difficulties }) or a language ({ $languages }), like this: `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } entry
       *[other] { $n } entries
    }
lists-title = **This server's lists**
lists-none = This server has no lists yet.
lists-open = open to everyone
lists-closed = moderators only
lists-how = To make a list, attach a file to `{ $p }hangman words import NAME`. For the other commands, see `{ $p }hangman help words`.
list-saved = Added { $added }. `{ $name }` now has { $size }. Play it with `{ $p }hangman start { $name }`.
list-replaced = The old version had { $size }.
list-known = Already in the list: { $n }.
list-hides-category = There's also a category with that name. You can still play it with `{ $p }hangman start { $option }`.
unknown-alphabet = I don't know this language's alphabet, so some letters may be missing from the keyboard. Players can still type them.
list-skipped = Skipped:
list-read-as = Here's how it starts, each **word** with its clue ({ $language }):
list-nothing-new = The last import added nothing.
list-undone = Undone! `{ $name }` is back as it was, with { $size }.
list-removed = Removed. `{ $name }` now has { $size }.
list-exported = Here is `{ $name }`.
list-exported-part = Here is file { $part } of { $of } for `{ $name }`. To restore the list, `import` the first file and `add` the others.
list-deleted = `{ $name }` is deleted.
list-opened = Everyone can now play `{ $name }`.
list-closed = Now only moderators can start games from `{ $name }`.
word-blocked = Got it. That word won't come up in this server's games.
word-unblocked = That word is allowed again.
word-not-blocked = That word isn't blocked.
skip-line = line { $line }: { $why }
skip-heading = a title, a comment or a note
skip-no-word = the word is missing
skip-lost-word = the spreadsheet turned the word into a date, TRUE/FALSE or an error. Format the cell as text and retype it
skip-lost-clue = just the clue, which the spreadsheet turned into a date, TRUE/FALSE or an error. Format the cell as text and retype it
skip-duplicate = same word as line { $first }
unfit-short = it needs at least { $n } letters
unfit-long = it's longer than { $n } characters
unfit-clue = its clue is longer than { $n } characters

## Files that cannot be read

file-refused = I didn't import anything: { $why }
file-too-big = the file is over { $n } MiB. Try splitting it up.
file-too-many = the file has over { $n } entries. Try splitting it up.
file-not-text = it isn't a text file or a spreadsheet that I can read. Save it as .xlsx, .ods, .csv or .txt.
file-encoding = some of the file's letters are garbled. Save it as UTF-8 and try again.
file-quote = a quotation mark on line { $line } is never closed. Close or remove it.
file-sheet-too-big = the spreadsheet has over { $cells } cells, or too much text. Copy just the words into a new one.
file-too-costly = reading the file would take over { $n } MiB of memory or { $seconds } seconds. Copy just the words into a new one.
file-broken-json = the JSON has an error on line { $line }. Fix it and try again.
file-all-skipped = I'd have to skip every row. For example, { $example }.
file-empty = I found no word with two or more letters. Put one word on each line.

## The preview of a file that is not clear. A menu's entry has at most 100 characters.

needs-preview = I'm not sure how to read that, so nothing is saved yet. Check the private preview within an hour.
preview = **Does this look right for** `{ $name }`**?**
preview-count = Read this way, it has { $size } (rows skipped: { $skipped }). It starts with:
preview-fault = I can't import it this way: { $why }
preview-cancelled = Cancelled. Nothing was saved.
preview-is-over = That preview has expired or was already used. Send the file again if you still need it.
too-many-previews = Nothing was saved, because { $max } files are already waiting in previews. Import or cancel one of them first.
doubt-sheets = It has several sheets or lists.
doubt-separator = On line { $line }, I can't tell whether the punctuation starts a clue or is part of the phrase.
doubt-first-row = Line { $line } might be a header or a title rather than a word.
doubt-columns = On line { $line }, I can't tell which part is the word and which is the clue.
doubt-lone-row = Line { $line } might be a word, a note, or the rest of the clue above it.
doubt-signs = Many words come with slashes, brackets, numbers or markup, as on line { $line }.
doubt-letter = Line { $line } has a letter that doesn't fit the list's language. If it looks garbled, save the file as UTF-8 and try again.
menu-sheets = Which sheets?
menu-separator = What separates the columns?
menu-first-row = Which row comes first?
menu-word = Which column has the words?
menu-clue = Which column has the clues?
choice-sheet = Sheet: { $name }
choice-separator = Separator: { $sign }
choice-tab = Separator: a tab
choice-space = Separator: a space
choice-spaces = Separator: several spaces
choice-no-separator = No separator: each line is one phrase
choice-first-row = Start at row { $line }: { $text }
choice-word = Words in column { $n }: { $text }
choice-all-words = Every cell is a word
choice-no-clue = No clues
choice-clue = Clues in column { $n }: { $text }
choice-clue-runs-on = Clues in column { $n }, continued on the next line
choice-clue-only = Clues in column { $n }; skip the rows without one

## Refusals

did-you-mean = Did you mean `{ $name }`?
unknown-command = I don't know that command. Try `{ $p }hangman help`.
unknown-setting = I don't know that setting. `{ $p }hangman config` shows them all.
channel-setting = To keep all games in { $channel }, go there, open the settings and press **Hangman channel**.
channel-setting-here = To keep all games in this channel, open the settings and press **Hangman channel**.
usage-stats = Try `{ $p }hangman stats` on its own, or add `me`, `server` or a player's mention.
usage-top = Try `{ $p }hangman top` with `week`, `month`, `all`, `last week`, `last month` or `daily`. `top remove` needs a mention or an id.
usage-ban = Mention one member after `{ $p }hangman ban` or `unban`, or give their id. You can add a length such as `2h` or `7 days`, up to { $days } days.
extra-words = That can't be undone, and I wasn't sure about the extra words, so I changed nothing. If you meant it, send just `{ $p }hangman { $name }`.
too-long = That's longer than { $n } characters, so I changed nothing. Please shorten it.
long-guess = No answer is that long! Guess one letter or the whole answer. No life lost.
usage-language = Send `{ $p }hangman { $name }` on its own, or add one of these languages: { $languages }.
no-game = No game is running. Start one with `{ $p }hangman start`.
game-over = That game is over.
private-game-over = Your private game is over, so I didn't play that. Your next guess goes to the channel's game.
outdated-control = This message is out of date. `{ $p }hangman status` brings the board back.
already-running = A game is already on. `{ $p }hangman status` shows the board.
already-shared = You've already shared this one.
setter = You set this word, so you can't guess it!
paused =
    { $n ->
        [one] There's a short pause after each miss. Try again in { $n } second. No life lost.
       *[other] There's a short pause after each miss. Try again in { $n } seconds. No life lost.
    }
others-turn =
    { $n ->
        [one] You've used a lot of lives, so let the others try. You can guess again in { $n } second.
       *[other] You've used a lot of lives, so let the others try. You can guess again in { $n } seconds.
    }
last-life = You've used all the other lives, so the last one is for the others. You can go on if they stay quiet for a minute.
not-a-letter = That's not a letter. Try one, like `{ $p }guess e`, or guess the whole word.
jamo = Guess a whole syllable, like **한**, rather than one of its parts. No life lost.
other-script = **{ $letter }** is from a different alphabet than this word. No life lost.
repeated-letter = **{ $letter }** was already guessed. No life lost.
repeated-word = That word was already tried. No life lost.
ruled-out = That doesn't fit the letters on the board. No life lost.
only-the-answer = You've used up your misses for this game, but you still get one try at the whole answer.
out-of-guesses = You're out of guesses for this game. Cheer the others on!
wrong-length =
    { $n ->
        [one] Guess one letter, or the whole answer, which has { $n } letter. No life lost.
       *[other] Guess one letter, or the whole answer, which has { $n } letters. No life lost.
    }
hint-last-life = A hint costs a life, and this is the last one. Take a guess!
hint-last-letter = There's only one letter left, so no hint this time. You've got this!
hints-used = There are no more hints for this word.
secret-while-running = A game is already on. To replace it with your word, use `{ $p }hangman custom` or `{ $p }hangman start ||word||`.
unfit = I can't use that: { $why }.
blocked = That word is blocked in this server.
daily-blocked = Today's word is blocked in this server. You can play it in a direct message with me.
daily-played = You already played today's word before your data was erased. Come back tomorrow for a new one!
not-options = I don't know that category or option. `{ $p }hangman categories` lists them.
only-moderators-set = Only moderators can set their own word here. They can allow it for everyone with `{ $p }hangman config setters everyone here`.
mark-your-secret = To set a secret word, put `||` on both sides of it.
no-category = I don't have that category in this language ({ $language }). Try one of these: { $names }.
disabled = Games are turned off here. A moderator can turn them on with `{ $p }hangman config enabled on here`.
disabled-but-there = Games are off in this channel. Come and play in { $channels }!
needs-server = That only works in a server.
needs-moderator = Only moderators can do that.
needs-server-moderator = That affects the whole server, so you need Manage Messages server-wide, or the moderator role from my settings.
needs-moderator-to-start = Only moderators can start games here.
needs-manage-server = You need the Manage Server permission for that.
needs-manage-server-or-here = You need Manage Server to change that everywhere. For just this channel, send `{ $p }hangman config { $key } VALUE here`.
not-your-game = Only a moderator or whoever started this game can stop it.
still-wanted = Someone else is still playing this word. You can skip it once nobody else has guessed for five minutes.
match-running = A match is on. Its host can move on with `{ $p }hangman next`, or end it with `{ $p }hangman stop`.
between-words = That word is over. The host starts the next one with `{ $p }hangman next`.
no-match = No match is running. A moderator can start one with `{ $p }hangman match`.
just-moved-on = This word has only just started, so I kept it. To skip it, ask again in a moment.
match-length = A match can have 1 to { $max } words.
no-teams = There's no team match right now. A moderator can pick teams under **Game night** in `/hangman config`.
no-such-team = Send `{ $p }hangman team` with one of these: { $names }.
teams-are-fixed = You can only switch teams between words.
challenge-needs-company = You need someone to play against! Try it in a server or a group, or play solo with `{ $p }hangman practice`.
challenge-one-opponent = Mention one other player, or nobody to challenge everyone.
challenge-not-invited = This one is between two other players. Start your own with `{ $p }hangman duel` or `{ $p }hangman challenge`.
challenge-closed = Sorry, this one isn't taking any more players.
challenge-not-yours = Only its host or a moderator can do that.
challenge-range = A challenge can have 1 to { $words } words, and last from a minute to { $days } days, such as `30m`, `2h` or `7d`.
challenge-too-many = You already have { $n } challenges and duels open here. Wait for one to finish, or end it with the button on its card.
challenge-played = You saw these words before your data was erased, so you can't play them again.
report-empty = Nobody has finished a word yet.
already-rematched = The rematch has already started. Look for its card below!
bad-value = I can't set `{ $key }` to that. You can use { $allowed }.
not-a-place = Please give me a city, so I can follow daylight saving time. Did you mean { $names }?
no-such-channel = I can't play in that channel. Pick another one from this server.
role-is-everyone = That would make everyone a moderator! Pick another role.
cannot-ping = The daily post can't notify everyone, or a role that you couldn't mention yourself. Pick another role for it to notify.
nothing-to-undo = That can no longer be undone here. You can still change each setting by itself.
only-for-the-server = `{ $key }` can only be set for the whole server.
needs-manage-roles = You need the Manage Roles permission for that.
role-bot-cannot-manage = Please give me the Manage Roles permission, and a role above that one.
role-unknown = I can't find that role in this server. Pick another.
role-managed = Discord doesn't let me give that role to anyone. Make a new one for this.
role-moderates = That role can moderate, in Discord or in my games. Remove those permissions, or pick another role.
role-hidden-channels = Some channels are hidden from me, so I can't check that role's permissions there. If it has none, press the button or add `confirm`.
role-not-below-setter = That role has to be below the highest role of the person who sets it.
role-not-below-bot = Please move my role above that one in the server's settings.
role-two-factor = This server requires two-factor login, so my owner has to turn it on first.
you-are-banned = You're banned from this server's games. { $end }
not-banned = They aren't banned.
list-bad-name = A list's name is one word of up to { $max } letters, digits, `-` or `_`, and can't be an option such as `easy`. Only a language code such as `sv` can come after it.
list-missing = This server has no list of that name. `{ $p }hangman words` shows the ones it has.
list-is-closed = Only moderators can play from `{ $name }` for now. They can open it with `{ $p }hangman words open { $name }`.
list-empty = `{ $name }` has no words left to play. A moderator can add or unblock some with `{ $p }hangman words`.
list-no-such-word = That word isn't in the list.
list-no-file = Please attach a file: .txt, .csv, .xlsx, .ods or .json.
list-nothing-to-undo = There's nothing to check or undo. I keep each change to a list for one day.
list-changed-since = That list has changed since then. `{ $p }hangman words undo { $name }` takes back one change at a time.
list-several-files = I didn't import anything. Please send one file, or typed words, at a time.
list-download = I couldn't download that file from Discord. Please try again.
too-many-lists = A server can have up to { $max } lists. Delete one first.
list-too-big = I didn't import anything: a list can hold up to { $n } MiB of text. Start another list.
too-many-entries = I didn't import anything: a server's lists can hold up to { $max } entries in all.
too-many-changes = I changed nothing: the lists have changed so often today that I couldn't undo any more. Please try again tomorrow.
too-many-blocked = A server can block up to { $max } words. Unblock one first.
busy = I'm still catching up here. Try again in a moment.
missed-command = I was offline when you sent that, so all I did was delete it. Please send it again.
cannot-post = ⚠️ I can't post here on my own, so you'll miss results and new games. A moderator can give me the **{ $permission }** permission in this channel.
forced-private = ⚠️ Discord only shows my replies to you here, so nobody else can join. Try a group chat, or ask a moderator for the **Use External Apps** permission.
match-cannot-post = For a timed match, I need to post each word myself. Give me the **{ $permission }** permission in this channel, then start it again.
permission-view = View Channel
permission-send = Send Messages
permission-threads = Send Messages in Threads
not-saved = I couldn't save that, so it didn't happen. Please try again in a moment.
fault = Something went wrong on my side, and nothing was changed. Please try again.

## Help. The first page has to fit 12 lines of 35 characters.

help = **Hangman: find the word!**
    `{ $p }hangman start` – new game
    `{ $p }guess e` – try a letter
    `{ $p }guess apple` – try the word
    `{ $p }hangman hint` – costs a life
    `{ $p }hangman status` – see the board
    `{ $p }hangman stop` – end the game
privacy-policy = Privacy policy
privacy-in-short = I store your id, name and results. `{ $p }hangman forget` erases them.
help-rules = **Rules**
    Find the word before you run out of guesses. Each wrong letter or word costs a life, but repeats don't.
    You get 1 point for each letter you reveal, and 3 for finishing. Medium words count double, and hard ones triple.
help-chat = Once you've joined in, you can just type a letter. Small talk costs nothing.
help-games = **More games**
    `{ $p }hangman start animals hard` – pick the kind of word
    `{ $p }hangman categories` – see what you can pick
    `{ $p }hangman skip` – get another word
    `{ $p }hangman daily` – today's word, in private
    `{ $p }hangman practice` – word after word, in private
    `{ $p }hangman evil` – a game where I cheat
help-duel = `{ $p }hangman duel` – race a friend, or everyone, on one word
    `{ $p }hangman challenge 10 2d` – the same 10 words for everyone, with 2 days to play
help-custom = `{ $p }hangman custom` – set your own secret word
help-scores = **Scores**
    `{ $p }hangman stats` – this channel's totals
    `{ $p }hangman stats me` – your own stats
help-top = `{ $p }hangman top` – the leaderboard
    `{ $p }hangman top daily` – who solved today's word
help-own = **Just for you**
    `{ $p }hangman me style plain` – boards for a screen reader
    `{ $p }hangman forget` – erase your data
help-moderators = **For moderators**
    `{ $p }hangman config` – settings, game nights and homework
    `{ $p }hangman match` – play several words with standings
    `{ $p }hangman words` – your own word lists
    `{ $p }hangman ban` – keep a member out of the games
help-match = **Matches**
    A match is several words in a row, with standings and a podium. For a clock or teams, use **Game night** in `/hangman config`.
    `{ $p }hangman match` – 5 words; add a category, a list or a number
    `{ $p }hangman next` – move on to the next word
    `{ $p }hangman stop` – end the match
help-config = **Settings**
    The button opens a private panel with all the settings, and shortcuts for a hangman channel, a game night and a class.
    You can also type, like `{ $p }hangman config lives 8`. Add `here` for just this channel, or use `reset` as the value.
help-words = **Your own words**
    `{ $p }hangman words import NAME` – make a list from an attached file, with a word and an optional clue on each line
    `{ $p }hangman start NAME` – play it
    `{ $p }hangman words open NAME` – let everyone play it
    `{ $p }hangman words block WORD` – keep a word out of all games
    `add`, `remove`, `check`, `undo`, `show`, `export`, `close` and `delete` also take a list's name.
welcome = 👋 Thanks for having me!
introduction = **Hangman: find the word!**
    Press **Play** to start a game.

## The terminal

terminal-you = You
terminal-started = New game! Type a letter or the answer, or !help.
terminal-prompt = Your guess:
terminal-ask-again = Type one letter, the answer, or !help.
# The answers are read by their first letter: these two, or y and n.
terminal-another = Another word? (y/n)
terminal-yes = y
terminal-no = n
terminal-discord-only = That works only in Discord.
terminal-help =
    Type a letter, or the answer.
    !guess WORD risks a life on the whole word.
    !hint costs a life.
    Also: !status, !stop, !start, !stats, !categories, !quit

## Slash commands. Each has at most 100 characters.

# Discord's names for the locales that this catalogue serves.
discord-locales = en-US en-GB
slash-hangman = Play hangman
slash-guess = Guess a letter or the whole word
slash-start = Start a game with a random word
slash-custom = Set a secret word for the others
slash-hint = Spend a life on the clue or a letter
slash-status = Show the board
slash-stop = Stop the game and reveal the word
slash-skip = Give up on this word and get another
slash-ban = Keep a member out of the games, or list the bans (moderators)
slash-unban = Let a member play again (moderators)
slash-me = Choose your own board style
slash-stats = Stats for this channel, a player or the server
slash-top = The server's leaderboard
slash-categories = List the categories
slash-daily = Play today's word in private
slash-practice = Play word after word in private
slash-match = Play several words with standings (moderators)
slash-next = Move the match on to its next word (moderators)
slash-team = Join a team in the match
slash-duel = Challenge one member, or everyone, to the same word
slash-challenge = The same words for everyone, each at their own pace
slash-evil = Start a game where I cheat
slash-config = Open the settings, or change one
slash-forget = Erase your data
slash-help = How to play
slash-words = This server's own word lists (moderators)
slash-words-list = See this server's lists
slash-words-import = Make or replace a list from a file
slash-words-add = Paste words into a list
slash-words-check = See how I read the last import
slash-words-undo = Undo the last change to a list
slash-words-remove = Take a word out of a list
slash-words-show = See a list in private
slash-words-export = Download a list
slash-words-delete = Delete a list
slash-words-open = Let everyone play from a list
slash-words-close = Let only moderators play a list
slash-words-block = Keep a word out of this server's games
slash-words-unblock = Allow a blocked word again
option-guess = A letter, or the whole word
option-category = A category, or one of this server's lists
option-difficulty = How hard the word is
option-language = The language of the words
option-count = How many words
option-shuffle = Play a list in random order
option-private = Hide names and scores from the channel
option-team = The team
option-opponent = Who to challenge; leave it empty for everyone
option-player = Whose stats to show
option-scope = Your own stats, or the server's
option-period = Which leaderboard to show
option-reset = Clear the leaderboards (Manage Server)
option-remove = Take a player off the leaderboards (Manage Server)
option-member = The member
option-duration = How long, such as 2h or 7 days
option-style = Plain works best with a screen reader
option-key = The setting
option-value = Its new value, or reset
option-here = For this channel only
option-channel = For another channel, such as a forum
option-name = The list's name
option-file = A text file, spreadsheet, JSON file or Anki export
option-word = The word
option-topic = What to explain
