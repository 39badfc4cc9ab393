mod properties;
mod snapshots;

use super::{Message, Renderer, Surface, render};
use crate::common::{DAY, GameId, Moment, PlayerId};
use crate::engine::folding::Accents;
use crate::game::{Channel, Origin, Puzzle, Rules};
use crate::reply::{Event, Reply};
use crate::settings::Settings;
use crate::words::Entry;

/// As long as an id can be.
fn player(n: usize) -> PlayerId {
    PlayerId(u64::MAX - n as u64)
}

fn channel(entry: Entry, settings: &Settings, accents: Accents) -> Channel {
    let mut channel = Channel::default();
    let rules = Rules { lives: settings.lives.0, accents, timeout: DAY, shows_clue: false };
    let puzzle = Puzzle::new(entry, settings.language, Origin::Chosen);
    channel.round.begin(GameId(u32::MAX), puzzle, rules, Some(player(0)));
    channel
}

fn message(channel: &Channel, settings: &Settings, event: Event) -> Message {
    render(
        Renderer::new(settings, Surface::Typed),
        &Reply::Board(event, Box::new(channel.board().unwrap())),
    )
}

/// The reply to a guess, if the guess counts.
fn guess(channel: &mut Channel, settings: &Settings, by: PlayerId, text: &str) -> Option<Message> {
    let played = channel.round.guess(by, text, Moment(0), Default::default()).ok()?;
    channel.streak.count(channel.round.verdict());
    Some(message(channel, settings, Event::Moved(by, played)))
}
