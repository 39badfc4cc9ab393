//! The rules around the engine: pauses, lone letters, streaks, and when a timer runs.

use std::time::Duration;

use super::*;
use crate::common::{Day, GameId, MINUTE, Moment, PlayerId, WordLanguage};
use crate::words::{Entry, Source, Topic};

const SECOND: Duration = Duration::from_secs(1);
const STARTER: PlayerId = PlayerId(1);
const ONLOOKER: PlayerId = PlayerId(2);

fn puzzle(origin: Origin) -> Puzzle {
    Puzzle::new(Entry::new("fig", "").unwrap(), WordLanguage::ENGLISH, origin)
}

fn fig(current_match: Option<Match>) -> Channel {
    let mut channel = Channel::default();
    channel.current_match = current_match.map(Box::new);
    channel.begin(puzzle(Origin::Chosen), Rules::DAILY, Some(STARTER), Moment(0));
    channel
}

fn a_match(clock: Option<Duration>) -> Option<Match> {
    let topic = Topic { source: Source::Any, difficulty: None, language: WordLanguage::ENGLISH };
    let mut new = Match::new(topic, 3, STARTER, 0);
    new.clock = clock;
    Some(new)
}

/// What a guess gets one second after a miss.
fn after_miss(guess: &str, pause: Duration) -> Result<Played, BadMove> {
    let (mut round, limits) = (fig(None).round, MoveLimits { pause, ..MoveLimits::default() });
    round.guess(STARTER, "z", Moment(0), limits).unwrap();
    round.guess(STARTER, guess, Moment(0) + SECOND, limits)
}

#[test]
fn a_miss_pauses_letters_but_not_the_answer() {
    assert_eq!(after_miss("f", 5 * SECOND), Err(HeldBack::Paused(4 * SECOND).into()));
    assert_eq!(after_miss("f", SECOND), Ok(Played::Letter('f', 1)));
    assert_eq!(after_miss("fig", 5 * SECOND), Ok(Played::Solved));
}

#[test]
fn in_a_match_one_player_may_spend_half_the_lives_and_then_try_the_answer_once() {
    let (mut channel, unset) = (fig(a_match(None)), MoveLimits::default());
    let limits = channel.limits(unset, STARTER);
    let mut guess = |player, text| channel.round.guess(player, text, Moment(0), limits).err();
    let tries = ["x", "y", "z", "f", "fog", "fig"].map(|text| guess(STARTER, text));
    assert_eq!(
        tries,
        [
            None,
            None,
            None,
            Some(HeldBack::OnlyTheAnswer.into()),
            None,
            Some(HeldBack::OutOfGuesses.into())
        ]
    );
    assert_eq!(guess(ONLOOKER, "f"), None);
    let in_chat = channel.guess_in_chat(STARTER, "fig", Addressee::Anybody, Bare::Everyone, unset);
    assert_eq!(in_chat, None);
}

#[test]
fn the_answer_counts_from_anyone_and_a_lone_letter_as_the_channel_has_set() {
    let (channel, limits) = (fig(None), MoveLimits::default());
    for (player, message, bare, guess) in [
        (STARTER, "E!", Bare::Players, Some("E")),
        (ONLOOKER, "e", Bare::Players, None),
        (ONLOOKER, "e", Bare::Everyone, Some("e")),
        (STARTER, "e", Bare::Off, None),
        (ONLOOKER, "Fig", Bare::Off, Some("Fig")),
        (STARTER, "fog", Bare::Everyone, None),
    ] {
        let found = channel.guess_in_chat(player, message, Addressee::Anybody, bare, limits);
        assert_eq!(found.as_deref(), guess, "{message}");
    }
}

/// What `message` from a player is taken for, once `letters` of `word` have been guessed.
fn read_in_chat(language: &str, word: &str, letters: &str, message: &str) -> Option<String> {
    let (mut channel, limits) = (Channel::default(), MoveLimits::default());
    let entry = Entry::new(word, "").unwrap();
    let puzzle = Puzzle::new(entry, language.parse().unwrap(), Origin::Chosen);
    channel.begin(puzzle, Rules::DAILY, Some(STARTER), Moment(0));
    for letter in letters.chars() {
        channel.round.guess(STARTER, &letter.to_string(), Moment(0), limits).unwrap();
    }
    channel.guess_in_chat(STARTER, message, Addressee::Anybody, Bare::Players, limits)
}

#[test]
fn in_every_language_chat_is_free_and_a_try_counts() {
    for (language, word, letters, chat, question, tried) in [
        ("en", "roof", "o", "Cool!", "is it a door?", "door?"),
        ("en", "taken", "kn", "y?", "maybe token", "token"),
        ("en", "think big", "th", "thank you", "is there an e?", "e"),
        ("de", "Tanne", "ae", "danke", "ist es Lampe?", "Lampe?"),
        ("es", "cama", "a", "¿y?", "¿es una casa?", "casa?"),
        ("fr", "perdu", "er", "merci", "c'est vertu ?", "vertu"),
        ("it", "gratis", "gra", "grazie", "è grasso?", "grasso?"),
        ("nl", "hond", "", "k?", "is het hond?", "hond?"),
        ("pl", "zebra", "br", "dobra", "czy to kobra?", "kobra?"),
        ("pt", "metal", "ea", "legal", "será pedal?", "pedal?"),
        ("ru", "приказ", "при", "привет", "это притон?", "притон?"),
        ("tr", "kavak", "a", "tamam", "saray mı?", "saray"),
    ] {
        assert_eq!(read_in_chat(language, word, letters, chat), None, "{chat}");
        let read = read_in_chat(language, word, letters, question);
        assert_eq!(read.unwrap_or_default(), tried, "{question}");
    }
    for (word, letters, chat) in
        [("mess", "es", "yess"), ("salad", "a", "hahah"), ("roof", "o", "woot")]
    {
        assert_eq!(read_in_chat("en", word, letters, chat), None, "{chat}");
    }
    for (question, guess) in [("hmm is it roof lol", "roof"), ("is there a u?", "u")] {
        assert_eq!(read_in_chat("en", "roof", "", question).as_deref(), Some(guess));
    }
    assert_eq!(read_in_chat("en", "cool", "o", "cool").as_deref(), Some("cool"));
    assert_eq!(read_in_chat("en", "home", "oe", "dove").as_deref(), Some("dove"));
    assert_eq!(read_in_chat("en", "salt", "", "e?").as_deref(), Some("e"));
}

#[test]
fn a_daily_streak_lasts_until_a_day_passes_without_a_win() {
    let mut attempt = Attempt::<Daily>::default();
    let streaks = |attempt: &Attempt<Daily>| {
        [1, 2, 3].map(|day| attempt.streak_on(Day(day), Moment(0) + crate::common::DAY).current)
    };
    attempt.begin(GameId(1), puzzle(Origin::Daily(Day(1))), Rules::DAILY, STARTER, Moment(0));
    attempt.round.guess(STARTER, "fig", Moment(0), MoveLimits::default()).unwrap();
    attempt.mode.streak.count(attempt.round.verdict());
    assert_eq!(streaks(&attempt), [1, 1, 0]);
    attempt.begin(GameId(2), puzzle(Origin::Daily(Day(2))), Rules::DAILY, STARTER, Moment(0));
    assert_eq!((streaks(&attempt), attempt.mode.streak.best), ([1, 1, 0], 1));
}

#[test]
fn a_clock_keeps_the_time_on_its_board_unless_that_came_late() {
    for (taken_after, ends_after) in [(SECOND, MINUTE), (2 * SECOND, MINUTE + 2 * SECOND)] {
        let mut channel = fig(a_match(Some(MINUTE)));
        let board = channel.owe(News::Board, Moment(0)).unwrap();
        assert_eq!(channel.upcoming(), None);
        channel.settle(board, Delivery::Taken, Moment(0) + taken_after);
        assert_eq!(channel.upcoming(), Some((Next::EndWord, Moment(0) + ends_after)));
    }
}
