mod properties;
mod snapshots;

use super::{Message, Renderer, Surface, render};
use crate::common::{DAY, GameId, Moment, PlayerId};
use crate::engine::folding::Accents;
use crate::game::{Origin, Puzzle, Rules, Session};
use crate::reply::{Event, Reply};
use crate::settings::Settings;
use crate::words::Entry;

/// As long as an id can be.
fn player(n: usize) -> PlayerId {
    PlayerId(u64::MAX - n as u64)
}

fn session(entry: Entry, settings: &Settings, accents: Accents) -> Session {
    let mut session = Session::default();
    let rules = Rules { lives: settings.lives.0, accents, timeout: DAY, shows_clue: false };
    let puzzle = Puzzle::new(entry, settings.language, Origin::Chosen);
    session.begin(GameId(u32::MAX), puzzle, rules, Some(player(0)), Moment(0));
    session
}

fn message(session: &Session, settings: &Settings, event: Event) -> Message {
    render(
        Renderer::new(settings, Surface::Typed),
        &Reply::Board(event, Box::new(session.board().unwrap())),
    )
}

/// The reply to a guess, if the guess counts.
fn guess(session: &mut Session, settings: &Settings, by: PlayerId, text: &str) -> Option<Message> {
    let played = session.guess(by, text, Moment(0), Default::default()).ok()?;
    Some(message(session, settings, Event::Moved(by, played)))
}
