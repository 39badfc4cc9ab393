//! The rules around the engine: pauses, lone letters and streaks.

use super::*;
use crate::words::Source;

const SECOND: Duration = Duration::from_secs(1);
const STARTER: PlayerId = PlayerId(1);
const ONLOOKER: PlayerId = PlayerId(2);

fn start(session: &mut Session, origin: Origin) {
    let puzzle = Puzzle::new(Entry::new("fig", "").unwrap(), WordLanguage::ENGLISH, origin);
    session.begin(GameId(1), puzzle, Rules::DAILY, Some(STARTER), Moment(0));
}

fn fig(key: SessionKey) -> Session {
    let mut session = Session::new(key);
    start(&mut session, Origin::Chosen);
    session
}

/// What a guess gets one second after a miss.
fn after_miss(mut session: Session, guess: &str, pause: Duration) -> Result<Played, BadMove> {
    let limits = Limits { pause, misses: None };
    session.guess(STARTER, "z", Moment(0), limits).unwrap();
    session.guess(STARTER, guess, Moment(0) + SECOND, limits)
}

#[test]
fn a_miss_pauses_a_channel_but_not_the_answer_nor_a_private_round() {
    let channel = || fig(SessionKey::default());
    assert_eq!(after_miss(channel(), "f", 5 * SECOND), Err(BadMove::Paused(4 * SECOND)));
    assert_eq!(after_miss(channel(), "f", SECOND), Ok(Played::Letter('f', 1)));
    assert_eq!(after_miss(channel(), "fig", 5 * SECOND), Ok(Played::Solved));
    assert!(after_miss(fig(SessionKey::Practice(STARTER)), "f", 5 * SECOND).is_ok());
}

#[test]
fn in_a_match_one_player_may_spend_half_the_lives_and_then_try_the_answer_once() {
    let mut session = fig(SessionKey::default());
    let topic = Topic { source: Source::Any, difficulty: None, language: WordLanguage::ENGLISH };
    session.current_match = Some(Box::new(Match::new(topic, 3, STARTER, 0)));
    let mut guess = |player, text| session.guess(player, text, Moment(0), Limits::default()).err();
    let tries = ["x", "y", "z", "f", "fog", "fig"].map(|text| guess(STARTER, text));
    assert_eq!(
        tries,
        [None, None, None, Some(BadMove::OnlyTheAnswer), None, Some(BadMove::OutOfGuesses)]
    );
    assert_eq!(guess(ONLOOKER, "f"), None);
    let rules = (Bare::Everyone, Limits::default());
    assert_eq!(session.guess_in_chat(STARTER, "fig", Addressee::Anybody, rules), None);
}

#[test]
fn the_answer_counts_from_anyone_and_a_lone_letter_as_the_channel_has_set() {
    let session = fig(SessionKey::default());
    for (player, message, bare, guess) in [
        (STARTER, "E!", Bare::Players, Some("E")),
        (ONLOOKER, "e", Bare::Players, None),
        (ONLOOKER, "e", Bare::Everyone, Some("e")),
        (STARTER, "e", Bare::Off, None),
        (ONLOOKER, "Fig", Bare::Off, Some("Fig")),
        (STARTER, "fog", Bare::Everyone, None),
    ] {
        assert_eq!(
            session
                .guess_in_chat(player, message, Addressee::Anybody, (bare, Limits::default()))
                .as_deref(),
            guess,
            "{message}"
        );
    }
}

#[test]
fn a_daily_streak_lasts_until_a_day_passes_without_a_win() {
    let mut session = Session::new(SessionKey::Daily(STARTER, WordLanguage::ENGLISH));
    let streaks = |session: &Session| [1, 2, 3].map(|day| session.daily_streak(Day(day)).current);
    start(&mut session, Origin::Daily(Day(1)));
    session.guess(STARTER, "fig", Moment(0), Limits::default()).unwrap();
    assert_eq!(streaks(&session), [1, 1, 0]);
    start(&mut session, Origin::Daily(Day(2)));
    assert_eq!((streaks(&session), session.streak.best), ([1, 1, 0], 1));
}
