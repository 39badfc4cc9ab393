//! What can be saved of a damaged row. Each part of its JSON is found by its name and read alone.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

use super::{RawRow, Values};
use crate::common::{ChannelId, Location, Moment, PlayerId, ServerId, WordLanguage};
use crate::game::{Attempt, Challenge, Channel, Daily, Entrant, Practice};
use crate::store::layout::Kind;
use crate::store::sessions::ENTRANT;
use crate::store::sql::Param;
use crate::words::Entry;

/// Where the parts of a state are. The counts come first, so that they outlive a damaged engine.
const PARTS: [&str; 11] = [
    "/round/engine/attempted",
    "/round/engine/correct",
    "/round/engine/incorrect",
    "/round/engine",
    "/round/game_id",
    "/round/game",
    "/streak",
    "/mode/streak",
    "/current_match",
    "/next",
    "/timer",
];

/// `None` if the row cannot be told from others any more, or has nothing else to it.
pub fn row(row: &RawRow) -> Option<Values> {
    let entries = entries(row.bytes("entries"));
    let value = |&(column, kind): &(&'static str, Kind)| {
        let value: Param = match (column, row.value(column, kind)) {
            ("size", _) => entries.len().into(),
            (_, Some(sound)) => sound,
            ("state", None) => state(row)?.into(),
            ("entries", None) => serde_json::to_string(&entries).ok()?.into(),
            ("language", None) => WordLanguage::default().code().into(),
            // Revision 0 would mean a session that has no row.
            (_, None) if kind == Kind::Number => (column == "revision").into(),
            (_, None) => return None,
        };
        Some((column, value))
    };
    row.table.columns.iter().map(value).collect()
}

fn entries(json: &[u8]) -> Vec<Entry> {
    starts_of(json, r#"{"phrase":"#).filter_map(|at| first_value(&json[at..])).collect()
}

fn state(row: &RawRow) -> Option<String> {
    let json = row.bytes("state");
    let server = ServerId(row.number("server_id")?.cast_unsigned());
    let state = match row.bytes("kind") {
        // A challenge with a word missing would be unfair. Its row stays, for its attempts to be purged with.
        b"challenge" => serde_json::to_string(&None::<Challenge>),
        // Without the word in hand, the player is dealt that word again.
        kind if kind.starts_with(ENTRANT.as_bytes()) => {
            let mut attempt: Attempt<Entrant> = piece_together(json)?;
            attempt.mode = Entrant {
                player: PlayerId(row.number("id")?.cast_unsigned()),
                name: part(json, "name").unwrap_or_default(),
                server,
                is_ranked: part(json, "is_ranked").unwrap_or(true),
                results: part(json, "results").unwrap_or_default(),
            };
            attempt.round.drop_broken_game();
            serde_json::to_string(&attempt)
        }
        b"channel" | b"without-bot" => {
            let mut channel: Channel = piece_together(json)?;
            channel.location = Location {
                server,
                channel: ChannelId(row.number("id")?.cast_unsigned()),
                parent: part(json, "parent").flatten(),
                without_bot: row.bytes("kind") == b"without-bot",
            };
            channel.drop_broken_parts(Moment(row.number("expires_at").unwrap_or_default()));
            serde_json::to_string(&channel)
        }
        b"practice" => {
            let mut attempt: Attempt<Practice> = piece_together(json)?;
            attempt.mode = part(json, "mode").unwrap_or_default();
            attempt.mode.server = server;
            attempt.round.drop_broken_game();
            serde_json::to_string(&attempt)
        }
        _ => {
            let mut attempt: Attempt<Daily> = piece_together(json)?;
            attempt.round.drop_broken_game();
            serde_json::to_string(&attempt)
        }
    };
    state.ok()
}

/// The default state, with each part of `json` that it can take.
fn piece_together<S: Default + Serialize + DeserializeOwned>(json: &[u8]) -> Option<S> {
    let mut whole = serde_json::to_value(S::default()).ok()?;
    for path in PARTS {
        let mut with_part = whole.clone();
        let found: Option<Value> = part(json, path.rsplit('/').next()?);
        if let (Some(place), Some(found)) = (with_part.pointer_mut(path), found) {
            *place = found;
            if S::deserialize(&with_part).is_ok() {
                whole = with_part;
            }
        }
    }
    S::deserialize(whole).ok()
}

/// The value after the first key of this name.
fn part<T: DeserializeOwned>(json: &[u8], name: &str) -> Option<T> {
    let label = format!(r#""{name}":"#);
    first_value(&json[starts_of(json, &label).next()? + label.len()..])
}

fn starts_of(json: &[u8], label: &str) -> impl Iterator<Item = usize> {
    let windows = json.windows(label.len()).enumerate();
    windows.filter(move |(_, window)| *window == label.as_bytes()).map(|(at, _)| at)
}

fn first_value<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    T::deserialize(&mut Deserializer::from_slice(json)).ok()
}
