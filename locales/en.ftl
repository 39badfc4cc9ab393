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
board-few-words = too few words to earn points
board-list-readers = Moderators can read this list, so it earns them no points.
board-next-game = Next game { $when }
board-next-daily = Next daily word { $when }
board-evil = 😈 evil
# $when is a time such as "in 2 minutes".
board-clock = ⏱️ Time is up { $when }
board-credits = Points: { $scores }.
credit = { $who } +{ $points } for { $letters }
credit-finish = { $who } +{ $points } for { $letters } and finishing
letters =
    { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    }
credits-doubled = Medium counts double.
credits-tripled = Hard counts triple.
board-type-or-solve = No keyboard fits this script. Type a guess with `{ $p }guess`, or use Solve.
board-use-solve = No keyboard fits this script. Use Solve for one character, or for the whole word.
board-won = 🎉 { $who } won! The word was **{ $word }**.
board-lost = 💀 Lost: no lives left. The word was **{ $word }**.
board-abandoned = The word was **{ $word }**. That counts as lost.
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
evil-started = 😈 I cheat: I change my word to dodge your guesses, but I never contradict the board.
match-word = Next word!
how-to-join = Tap a letter, or send `{ $p }guess { $letter }`.
newcomer = { $who } To join in, send `{ $p }guess { $letter }`. After that, a letter alone will do.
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
not-deleted = ⚠️ I couldn't delete that message: I'm missing the Manage Messages permission here. Please delete it yourself.
not-deleted-two-factor = ⚠️ I couldn't delete that message: this server requires two-factor login, and the bot's owner hasn't turned it on. Please delete it yourself.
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
button-preview = Have a look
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
private-prompt = This is private, so press the button.
form-custom = Set a secret word
form-phrase = Word or phrase
form-clue = Clue (optional)
form-solve = Solve it
form-answer = The whole answer, or one letter
form-add = Add words
form-words = One per line: word; clue
form-value = New value
form-late = That took too long. Please try again.

## Statistics

stats-rate = Win rate: { $rate }%
stats-streak = Streak: { $current } (best { $best })
stats-daily = Daily streak: { $current } (best { $best })
stats-duels = Duels: { $won } won, { $lost } lost
stats-private = Practice and challenges: { $solved } of { $of } words solved
record-player = **Record of** { $who }
record-server = **This server's record**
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
top-daily = **Solvers of today's word**
top-daily-empty = Nobody here has solved today's word yet. Try `{ $p }hangman daily`.
top-empty = Nobody has scored yet.
top-own = Your place: { $place }, with { $points }
top-unranked = You have no points here yet.
top-reset-ask = This clears the server's leaderboards for good. Players keep their records. To go on, press the button or use `{ $p }hangman top reset confirm`.
top-reset-done = The leaderboards are reset.
top-remove-ask = This takes { $who } off the server's leaderboards for good. They keep their record. To go on, press the button, or repeat the command with `confirm`.
top-remove-done = Done: { $who } is off the leaderboards.
announcement = 📅 **Today's word is ready!**
announcement-streak =
    { $n ->
        [one] 🔥 This server's streak: { $n } day
       *[other] 🔥 This server's streak: { $n } days in a row
    }
announcement-nobody = Nobody here played yesterday's.
announcement-yesterday = Yesterday's was solved by { $solved } of { $played } here.
new-champions =
    { $n ->
        [one] 🏆 We have a new champion! Last week's winner is **{ $names }**, who now has the role { $role }.
       *[other] 🏆 We have new champions! Last week's winners are **{ $names }**, who now share the role { $role }.
    }
no-champion = 🏆 I couldn't move the champion role { $role }. { $why } Then set `champion` again, and I'll move it at once.
announcement-refused = ⚠️ Discord refused my daily post here. Please check my permissions in this channel, and AutoMod. I'll keep trying each day.
bans-title = **Banned from the games here**
bans-none = Nobody is banned here.
ban-ends = The ban ends { $when }.
ban-has-no-end = The ban holds until it is lifted.
banned = { $who } is banned from this server's games. { $end }
unbanned = { $who } can play again.
forget-ask = This erases your records, points, streaks and private games, in every server, for good. Channels keep their totals. To go on, press the button or use `{ $p }hangman forget confirm`.
forget-done = { $who }: everything I kept about you is erased.
share-won = { $who } solved the daily word of { $date } ({ $language }). Streak: { $streak }
share-lost = { $who } tried the daily word of { $date } ({ $language }).
standings = **Standings after word { $word } of { $of }**
standings-so-far = **Standings so far**
standings-next = The host moves on with the button or `{ $p }hangman next`.
standings-next-at = The next word comes { $when }.
joined-team = { $who } now plays for { $team }.
podium = 🏆 **The match is over!**
match-nobody-guessed = It ended early, since nobody was guessing.
match-nobody-moved-on = It ended early, since nobody moved on for a day.
match-no-words-left = It ended early, since it ran out of words.
match-turned-off = It ended early, since hangman was turned off here.
duel-with = ⚔️ { $who } challenges { $opponent } to a duel!
duel-open = ⚔️ { $who } challenges everyone to a duel!
duel-how = Each gets the same word in private. The fewest misses win, and then the shortest time. It ends { $when }.
duel-is-over = This duel is over.
duel-won = ⚔️ { $who } won the duel!
duel-no-winner = ⚔️ Nobody solved the duel's word.
duel-lapsed = ⚔️ Nobody answered the challenge of { $who }, so it doesn't count.
duel-word = The word was **{ $word }**.
duel-solved = ✅ Solved! The word was **{ $word }**. The result comes in the channel.
duel-left = left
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
challenge-how = Each gets the same words in private, at their own pace. It ends { $when }.
challenge-count = Players: { $players } · finished: { $finished }
challenge-host-sees = The host and moderators see your results.
challenge-private = Nobody else does.
challenge-is-over = This challenge is over.
challenge-solved = ✅ Solved! The word was **{ $word }**.
challenge-result = 🏁 **The challenge is over!**
challenge-words = The words: { $words }
score = { $solved } of { $of }
not-ranked = not ranked
own-score = **Your score: { $solved } of { $of }**
own-not-ranked = You could read these words, so you aren't ranked.
own-missed = The words that you missed:
report = **Report**
report-erased = Attempts erased at their players' request: { $n }
report-unranks = You have now seen the words, so you won't be ranked if you play.
report-hides = The words that you have yet to finish are left out.
report-most-missed = **Most missed**
report-word = **{ $word }**: { $missed } of { $of }
report-players = **Players.** In the file, 1 is solved and 0 is missed.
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
config-how = Change one with `{ $p }hangman config KEY VALUE`. Add `here` for this channel only. The value `reset` undoes it.
group-rules = Rules
group-words = Words
group-people = Permissions
group-advanced = Advanced
group-matches = Matches
group-schedule = Daily word and autoplay
own-style = Your private boards now have the style `{ $style }`, in every server. With `plain`, `/hangman status` is private too.
own-style-none = Your private boards follow each channel's style.
own-style-how = Use `{ $p }hangman me style` with `plain` for a screen reader, `art`, or `reset`.
config-allowed = Allowed: { $allowed }.
config-set-server = `{ $key }` is now { $value } for the server.
config-set-channel = `{ $key }` is now { $value } in this channel.
config-reset-server = `{ $key }` is reset for the server.
config-reset-channel = `{ $key }` is reset in this channel.
config-overridden = This channel keeps its own value until `{ $p }hangman config { $key } reset here`.
ping-is-silent = I can't notify that role yet. Allow anyone to mention it in the server's settings, or give me the Mention Everyone permission.
announce-is-off = Games are off in that channel, so I won't post there until you turn them on.
allowed-number = { $min } to { $max }
allowed-or = { $min } to { $max }, or `{ $word }`
allowed-timeout = 1 minute to 7 days, such as `30m`, `2h` or `1 day`
allowed-prefix = 1 to { $max } letters, digits or signs such as `!`, `?` or `$`
allowed-role = a role's mention or id, or `none`
allowed-category = `any`, or a name from `{ $p }hangman categories`
allowed-language = a language's code, such as `sv`. I have messages and words in { $languages }, and use English for the rest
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
categories-how = Pick any of a category, a difficulty ({ $difficulties }) and a language ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } entry
       *[other] { $n } entries
    }
lists-title = **This server's lists**
lists-none = This server has no lists yet.
lists-open = open to everyone
lists-closed = moderators only
lists-how = Use `{ $p }hangman words import NAME` with a file attached, and a language code if you like; or `add`, `check`, `undo`, `show`, `export`, `delete`, `open` or `close` with a NAME; `remove NAME WORD`; `block WORD` or `unblock WORD`.
list-saved = Took { $added }. `{ $name }` now has { $size }. Play it with `{ $p }hangman start { $name }`.
list-replaced = That replaced { $size }.
list-known = Already in the list: { $n }.
list-hides-category = A category has the same name. Whoever may play this list now gets the category with `{ $p }hangman start { $option }`.
unknown-alphabet = I don't know this language's own letters, so its keyboard has only its script's usual ones. Players can type the others.
list-skipped = Skipped:
list-read-as = It begins like this, each **word** with its clue ({ $language }):
list-nothing-new = The last import added nothing.
list-undone = Undone. `{ $name }` is as it was, with { $size }.
list-removed = Removed. `{ $name }` now has { $size }.
list-exported = Here is `{ $name }`.
list-exported-part = `{ $name }`, file { $part } of { $of }. To bring it back, `import` the first file and `add` the others.
list-deleted = `{ $name }` is deleted.
list-opened = Everyone may now play from `{ $name }`.
list-closed = Only moderators may now start from `{ $name }`.
word-blocked = That word is now kept out of this server's games.
word-unblocked = That word is allowed again.
word-not-blocked = That word isn't blocked.
skip-line = line { $line }: { $why }
skip-heading = a title, a comment or a note
skip-no-word = its word is missing
skip-lost-word = the spreadsheet has made a date, a truth value or an error of its word. Format the cell as text, and type it again
skip-lost-clue = only its clue, of which the spreadsheet has made a date, a truth value or an error. Format the cell as text, and type it again
skip-duplicate = the same word as line { $first }
unfit-short = it needs at least { $n } letters
unfit-long = it is longer than { $n } characters
unfit-clue = its clue is longer than { $n } characters

## Files that cannot be read

file-refused = Nothing was taken: { $why }
file-too-big = the file is over { $n } MiB. Split it up.
file-too-many = the file has over { $n } entries. Split it up.
file-not-text = this is not a plain text file, or a spreadsheet that I can read. Save it as .xlsx, .ods, CSV or .txt.
file-encoding = I can't tell the file's encoding. Save it as UTF-8.
file-quote = a quotation mark on line { $line } is never closed. Close or remove it.
file-sheet-too-big = the spreadsheet spans over { $cells } cells, or has too much text. Copy just the words into a new one.
file-too-costly = reading the file takes over { $n } MiB of memory or { $seconds } seconds. Copy just the words into a new one.
file-broken-json = the JSON is broken on line { $line }. Mend it there.
file-all-skipped = every row would be left out, such as { $example }.
file-empty = I found no word of two letters or more. Put one on each line.

## The preview of a file that is not clear. A menu's entry has at most 100 characters.

needs-preview = I'm not sure how to read that, so nothing is saved yet. Have a look, in private, within the hour.
preview = **Is this right for** `{ $name }`**?**
preview-count = This way it has { $size }, and rows left out: { $skipped }. It begins:
preview-fault = This way it can't be imported: { $why }
preview-cancelled = Cancelled. Nothing was saved.
preview-is-over = That file is no longer waiting. Send it again if you still want it.
too-many-previews = Nothing was saved: { $max } files are already waiting for a look. Import or cancel one of them first.
doubt-sheets = It has several sheets or lists.
doubt-separator = On line { $line }, a sign may start the clue or may belong to the phrase.
doubt-first-row = Line { $line } may be a header or a title, and not a word.
doubt-columns = On line { $line }, I can't tell which part is the word and which the clue.
doubt-lone-row = Line { $line } may be a word, the rest of the clue above it, or a note.
doubt-signs = Many words come with slashes, brackets, numbers or markup, as on line { $line }.
doubt-letter = Line { $line } has a letter that the list's language lacks. If it looks garbled, save the file as UTF-8 and try again.
menu-sheets = The sheets
menu-separator = What stands between the columns
menu-first-row = The first row
menu-word = The words' column
menu-clue = The clues' column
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
choice-clue-runs-on = Clues in column { $n }, which run on to the next line
choice-clue-only = Clues in column { $n }; skip the rows without one

## Refusals

did-you-mean = Did you mean `{ $name }`?
unknown-command = I don't know that command. See `{ $p }hangman help`.
unknown-setting = I don't know that setting. See `{ $p }hangman config`.
channel-setting = To keep all games in { $channel }, go there, open the settings and press **Hangman channel**.
channel-setting-here = To keep all games in this channel, open the settings and press **Hangman channel**.
usage-stats = Use `{ $p }hangman stats`, or add `me`, `server` or a player's mention.
usage-top = Use `{ $p }hangman top` with `week`, `month`, `all`, `last week`, `last month` or `daily`; or `top remove` with a mention or an id.
usage-ban = Use `{ $p }hangman ban` or `unban` with one mention or id. A ban may have a length such as `30m`, `2h` or `7 days`, up to { $days } days.
extra-words = Nothing was done: `{ $p }hangman { $name }` takes no further words, and can't be undone. If you mean all of it, use it alone.
too-long = Nothing was done: that is longer than { $n } characters. Please shorten it.
long-guess = No answer is that long, so it cost no life. Guess one letter, or the whole answer.
usage-language = Use `{ $p }hangman { $name }`, or add a language: { $languages }.
no-game = No game is running. Start one with `{ $p }hangman start`.
game-over = That game is over.
private-game-over = Your private game is over, so that was not played. Your next guess goes to the channel's game.
outdated-control = This message is out of date. `{ $p }hangman status` brings the board back.
already-running = A game is already on. See `{ $p }hangman status`.
already-shared = You have already shared this one.
setter = You set this word, so you can't guess it.
paused =
    { $n ->
        [one] Guesses pause after a miss. Try again in { $n } second; that was free.
       *[other] Guesses pause after a miss. Try again in { $n } seconds; that was free.
    }
others-turn =
    { $n ->
        [one] You've spent a lot of lives, so let the others try. You can go on in { $n } second.
       *[other] You've spent a lot of lives, so let the others try. You can go on in { $n } seconds.
    }
last-life = You've spent all the other lives, so the last is for the others. You can go on once they have been quiet for a minute.
not-a-letter = That's not a letter. Guess one, as in `{ $p }guess e`, or the whole word.
jamo = Guess a whole syllable, such as **한**, and not one of its parts. That was free.
other-script = **{ $letter }** is from another alphabet than this word, so that was free.
repeated-letter = **{ $letter }** was already guessed, so that was free.
repeated-word = That word was already tried, so that was free.
ruled-out = The board already rules that out, so that was free.
only-the-answer = You've made all the misses that one player may. You can still try the whole answer, once.
out-of-guesses = You have no more guesses in this game.
wrong-length =
    { $n ->
        [one] Guess one letter, or the whole answer of { $n } letter. That was free.
       *[other] Guess one letter, or the whole answer of { $n } letters. That was free.
    }
hint-last-life = A hint can't take the last life.
hint-last-letter = A hint can't reveal the last letter.
hints-used = This game has no more hints.
secret-while-running = A game is already on. To replace it with your word, use `{ $p }hangman custom` or `{ $p }hangman start ||word||`.
unfit = I can't use that: { $why }.
blocked = That word is blocked in this server.
daily-blocked = Today's word is blocked in this server. You can play it in a direct message with me.
daily-played = You had your go at today's word before your data was erased. There is a new word tomorrow.
not-options = I don't know that category or option. See `{ $p }hangman categories`.
only-moderators-set = Only moderators can set their own word here. One of them can let everyone with `{ $p }hangman config setters everyone here`.
mark-your-secret = To set a secret word, put it in `||` on both sides.
no-category = That category has no words in this language ({ $language }). It has: { $names }.
disabled = Hangman is turned off here. A moderator can use `{ $p }hangman config enabled on here`.
disabled-but-there = Games are off in this channel. Come and play in { $channels }!
needs-server = That works only in a server.
needs-moderator = Only moderators can do that.
needs-server-moderator = That is for the whole server, so it takes Manage Messages in the whole server, or the server's `role`.
needs-moderator-to-start = Only moderators can start games here.
needs-manage-server = That takes the Manage Server permission.
needs-manage-server-or-here = Changing it for the server takes the Manage Server permission. For this channel, use `{ $p }hangman config { $key } VALUE here`.
not-your-game = Only a moderator, or whoever started this game, can stop it.
still-wanted = Someone else is still playing this word. You can skip it once nobody else has guessed for five minutes.
match-running = A match is on. Its host moves on with `{ $p }hangman next`, or ends it with `{ $p }hangman stop`.
between-words = That word is over. The host moves on with `{ $p }hangman next`.
no-match = No match is running. A moderator can start one with `{ $p }hangman match`.
just-moved-on = The match has only just moved on, so I kept this word. To skip it, ask again in a moment.
match-length = A match has 1 to { $max } words.
no-teams = No match with teams is running. A moderator can set `{ $p }hangman config teams 2` before the next.
no-such-team = Use `{ $p }hangman team` with one of { $names }.
teams-are-fixed = You can switch teams only between words.
challenge-needs-company = That needs company. Try it in a server or a group, or use `{ $p }hangman practice`.
challenge-one-opponent = Name one other member, by typing @ and picking them, or nobody to challenge everyone. A rematch is for its two players.
challenge-not-invited = This one is between two others. Start your own with `{ $p }hangman duel` or `{ $p }hangman challenge`.
challenge-closed = This one takes no more players.
challenge-not-yours = Only its host or a moderator can do that.
challenge-range = A challenge has 1 to { $words } words, and lasts from a minute to { $days } days, such as `30m`, `2h` or `7d`.
challenge-too-many = You already have { $n } challenges and duels open here. Wait for one to end, or end it on its card.
challenge-played = You had seen these words before your data was erased, so you have no second go.
report-empty = Nobody has finished a word yet.
already-rematched = This one already has its rematch. Look for its card below.
bad-value = That won't do for `{ $key }`. Allowed: { $allowed }.
not-a-place = I need a place, so that I can follow its summer time. Did you mean { $names }?
no-such-channel = That is no channel of this server that I can play in.
role-is-everyone = That role is everybody, and everybody can't be a moderator. Pick another role.
cannot-ping = The daily post can't notify everyone, or a role that you couldn't mention yourself. Pick another role for it to notify.
nothing-to-undo = That can no longer be undone here. You can still change each setting by itself.
only-for-the-server = `{ $key }` can be set only for the whole server.
needs-manage-roles = You need the Manage Roles permission for that.
role-bot-cannot-manage = Give me the Manage Roles permission, and a role above that one.
role-unknown = This server has no such role. Pick another.
role-managed = That role can't be given to anybody. Make a new one.
role-moderates = That role can moderate, in Discord or in my games. Take that power from it, or pick another.
role-hidden-channels = Some channels are hidden from me, so I can't tell whether that role has powers there. If it has none, add `confirm` after the role.
role-not-below-setter = That role has to be below the highest role of whoever sets it.
role-not-below-bot = Move my role above that one in the server's settings.
role-two-factor = This server requires two-factor login, so the bot's owner has to turn it on.
you-are-banned = You are banned from this server's games. { $end }
not-banned = They aren't banned.
list-bad-name = Give the list a name of one word: up to { $max } letters, digits, `-` or `_`, and not an option such as `easy` or `en`. Only a language code such as `sv` may follow it.
list-missing = This server has no list of that name. See `{ $p }hangman words`.
list-is-closed = Only moderators can play from `{ $name }` until one uses `{ $p }hangman words open { $name }`.
list-empty = `{ $name }` has no words left to play: it is empty, or all are blocked. A moderator can add some with `{ $p }hangman words add`.
list-no-such-word = That word isn't in the list.
list-no-file = Attach a file to the command: .txt, .csv, .xlsx, .ods or .json.
list-nothing-to-undo = There is nothing to check or undo. That works for a day after a list is imported, added to or deleted.
list-changed-since = That list has changed since. `{ $p }hangman words undo { $name }` takes back its changes one at a time.
list-several-files = Nothing was taken. Send one thing at a time: one file, or typed words.
list-download = I couldn't download that file from Discord. Please try again.
too-many-lists = A server can have { $max } lists. Delete one first.
list-too-big = Nothing was taken: one list can hold { $n } MiB of text. Start another list.
too-many-entries = Nothing was taken: a server's lists can hold { $max } entries in all.
too-many-changes = Nothing was changed: I have no room to keep more of today's changes for Undo. Please try again tomorrow.
too-many-blocked = A server can block { $max } words. Unblock one first.
busy = I'm still catching up here. Try again in a moment.
missed-command = I was away when you sent that, so I only deleted it. Please send it again.
cannot-post = ⚠️ I can't post here by myself, so you'll miss results and new games. A moderator can give me the **{ $permission }** permission in this channel.
forced-private = ⚠️ Discord shows my answers only to you here, so nobody else can see this or join it. Try a group, or ask a moderator for the **Use External Apps** permission.
match-cannot-post = With a clock, I have to post each word myself. Give me the **{ $permission }** permission in this channel, and start the match again.
permission-view = View Channel
permission-send = Send Messages
permission-threads = Send Messages in Threads
not-saved = I couldn't save that, so it didn't happen. Please try again in a moment.
fault = Something went wrong on my side, and nothing was changed. Please try again.

## Help. The first page has to fit 12 lines of 35 characters.

help = **Hangman: find the word!**
    `{ $p }hangman start` starts a game
    `{ $p }guess e` tries a letter
    `{ $p }guess apple` tries the word
    `{ $p }hangman hint` helps, for a life
    `{ $p }hangman status` shows the board
    `{ $p }hangman stop` ends the game
help-rules = **Rules**
    Find the word before the lives run out. A wrong letter or word costs one; a repeat is free.
    Each letter you reveal earns 1 point, and finishing the word 3. Medium words count double, and hard ones triple.
help-chat = Once you have joined in, a letter alone will do. Other chat costs nothing.
help-games = **More games**
    `{ $p }hangman start animals hard` picks the kind of word
    `{ $p }hangman categories` lists the kinds
    `{ $p }hangman skip` deals another word
    `{ $p }hangman daily` is today's word, in private
    `{ $p }hangman practice` is word after word, in private
    `{ $p }hangman evil` is a game in which I cheat
help-duel = `{ $p }hangman duel` challenges a friend, or everyone, to one word
    `{ $p }hangman challenge 10 2d` gives everyone the same 10 words, and 2 days to play them; add `private` for homework
help-custom = `{ $p }hangman custom` sets your own secret word
help-scores = **Scores**
    `{ $p }hangman stats` shows this channel's totals
    `{ $p }hangman stats me` shows your own record
help-top = `{ $p }hangman top` shows the leaderboard
    `{ $p }hangman top daily` shows who solved today's word
help-own = **Just for you**
    `{ $p }hangman me style plain` suits a screen reader
    `{ $p }hangman forget` erases your data
help-moderators = **For moderators**
    `{ $p }hangman match` starts a game night
    `{ $p }hangman words` keeps your own word lists
    `{ $p }hangman config` opens the settings
    `{ $p }hangman ban` keeps a member out of the games
help-match = **Matches**
    A moderator leads the channel through several words, with standings and a podium.
    `{ $p }hangman match` plays 5 words; add a category or a number
    `{ $p }hangman match LIST` plays one of the server's lists in order, and its host can't guess; add `shuffle` or a number
    `{ $p }hangman next` moves on, and `stop` ends the match
    `{ $p }hangman config clock 1m` times each word, and `config teams 2` makes teams, which players switch with `team`
    In a match, everybody's lone letters count, and one player may spend only half the lives.
help-config = **Settings**
    The button opens a private panel with all the settings, and shortcuts for a hangman channel, a game night and a class.
    `{ $p }hangman config lives 8` changes one by typing. Add `here` for this channel only, or use `reset` as the value.
help-words = **Your own words**
    `{ $p }hangman words import NAME`, with a file attached, makes a list: a word on each line, and a clue after a comma if you like. Spreadsheets, JSON and Anki exports work too. Add a code such as `sv` for its language
    `{ $p }hangman start NAME` plays from it, and `words open NAME` lets everyone
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` and `delete` take its NAME too
    `{ $p }hangman words block WORD` keeps a word out of all games
    `{ $p }hangman custom` sets one secret word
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
slash-me = Your own style of board
slash-stats = Statistics of this channel, a player or the server
slash-top = The server's leaderboard
slash-categories = List the categories
slash-daily = Play today's word in private
slash-practice = Play word after word in private
slash-match = Start a game night (moderators)
slash-next = Move the match on to its next word (moderators)
slash-team = Join a team in the match
slash-duel = Challenge one member, or everyone, to the same word
slash-challenge = The same words for everyone, each at their own pace
slash-evil = Start a game in which I cheat
slash-config = Open the settings, or change one
slash-forget = Erase all that the bot keeps about you
slash-help = How to play
slash-words = This server's own word lists (moderators)
slash-words-list = Name this server's lists
slash-words-import = Make or replace a list from a file
slash-words-add = Paste words into a list
slash-words-check = See how the last import was read
slash-words-undo = Take back the last import, addition or deletion
slash-words-remove = Take a word out of a list
slash-words-show = See a list in private
slash-words-export = Download a list
slash-words-delete = Delete a list
slash-words-open = Let everyone play from a list
slash-words-close = Keep a list for moderators
slash-words-block = Keep a word out of this server's games
slash-words-unblock = Allow a blocked word again
option-guess = A letter, or the whole word
option-category = A category, or one of this server's lists
option-difficulty = How hard the word is
option-language = The language of the words
option-count = How many words
option-shuffle = Play a list in random order
option-private = Show no name or score in the channel
option-team = The team
option-opponent = Whom to challenge; leave it out for everyone
option-player = Whose record to show
option-scope = Your own record, or the server's
option-period = Which leaderboard to show
option-reset = Clear the leaderboards (Manage Server)
option-remove = Take a player off the leaderboards (Manage Server)
option-member = The member
option-duration = How long, such as 2h or 7 days
option-style = Plain suits a screen reader
option-key = The setting
option-value = Its new value, or reset
option-here = For this channel only
option-channel = For another channel, such as a forum
option-name = The list's name
option-file = A text file, spreadsheet, JSON file or Anki export
option-word = The word
option-topic = What to explain
