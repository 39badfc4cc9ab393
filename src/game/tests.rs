//! The rules around the engine: pauses, lone letters and streaks.

use super::*;
use crate::words::Source;

const SECOND: Duration = Duration::from_secs(1);
const STARTER: PlayerId = PlayerId(1);
const ONLOOKER: PlayerId = PlayerId(2);

fn start(session: &mut Session, origin: Origin) {
    let puzzle = Puzzle::new(Entry::new("fig", "").unwrap(), WordLanguage::ENGLISH, origin);
    session.begin(GameId(1), puzzle, Rules::DAILY, STARTER, Moment(0));
}

fn fig(key: SessionKey) -> Session {
    let mut session = Session::new(key);
    start(&mut session, Origin::Chosen);
    session
}

/// What a guess gets one second after a miss.
fn after_miss(mut session: Session, guess: &str, pause: Duration) -> Result<Played, BadMove> {
    session.guess(STARTER, "z", Moment(0), pause).unwrap();
    session.guess(STARTER, guess, Moment(0) + SECOND, pause)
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
fn a_match_pauses_even_where_the_channel_does_not() {
    let mut session = fig(SessionKey::default());
    let topic = Topic { source: Source::Any, difficulty: None, language: WordLanguage::ENGLISH };
    session.current_match = Some(Match::new(topic, 3, STARTER));
    assert_eq!(after_miss(session, "f", Duration::ZERO), Err(BadMove::Paused(2 * SECOND)));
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
            session.guess_in_chat(player, message, Addressee::Anybody, bare).as_deref(),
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
    session.guess(STARTER, "fig", Moment(0), Duration::ZERO).unwrap();
    assert_eq!(streaks(&session), [1, 1, 0]);
    start(&mut session, Origin::Daily(Day(2)));
    assert_eq!((streaks(&session), session.streak.best), ([1, 1, 0], 1));
}
