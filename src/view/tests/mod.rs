mod properties;
mod snapshots;

use std::time::Duration;

use super::{Screen, Surface, Voice, render};
use crate::clock::{DAY, Moment};
use crate::engine::folding::Accents;
use crate::game::{Origin, Puzzle, Rules, Table};
use crate::ids::{GameId, PlayerId};
use crate::reply::{Event, Reply};
use crate::settings::Settings;
use crate::words::Entry;

/// As long as an id can be.
fn player(n: usize) -> PlayerId {
    PlayerId(u64::MAX - n as u64)
}

fn table(entry: Entry, settings: &Settings, accents: Accents) -> Table {
    let mut table = Table::default();
    let rules = Rules { lives: settings.lives.0, accents, timeout: DAY };
    table.begin(
        GameId(u32::MAX),
        Puzzle::new(entry, settings.language, Origin::Chosen),
        rules,
        player(0),
        Moment(0),
    );
    table
}

fn screen(table: &Table, settings: &Settings, event: Event) -> Screen {
    render(
        Voice::new(settings, Surface::Typed),
        &Reply::Board(event, Box::new(table.board().unwrap())),
    )
}

/// The reply to a guess, if the guess counts.
fn guess(table: &mut Table, settings: &Settings, by: PlayerId, text: &str) -> Option<Screen> {
    let played = table.guess(by, text, Moment(0), Duration::ZERO).ok()?;
    Some(screen(table, settings, Event::Moved(by, played)))
}
