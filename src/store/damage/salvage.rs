//! What can be saved of a damaged row. Each part of its JSON is found by its name and read alone.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value, json};

use super::{RawRow, Values};
use crate::common::{ChannelId, Moment, ServerId, WordLanguage};
use crate::game::Session;
use crate::store::layout::Kind;
use crate::store::sql::Param;
use crate::words::Entry;

const COUNTS: [&str; 3] = ["attempted", "correct", "incorrect"];

/// `None` if the row cannot be told from others any more, or has nothing else to it.
pub fn row(row: &RawRow) -> Option<Values> {
    let entries = entries(row.bytes("entries"));
    let value = |&(column, kind): &(&'static str, Kind)| {
        let value: Param = match (column, row.value(column, kind)) {
            ("size", _) => entries.len().into(),
            (_, Some(sound)) => sound,
            ("state", None) => serde_json::to_string(&session(row)?).ok()?.into(),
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

fn session(row: &RawRow) -> Option<Session> {
    let json = row.bytes("state");
    let part = |name: &str| -> Option<Value> {
        let label = format!(r#""{name}":"#);
        first_value(&json[starts_of(json, &label).next()? + label.len()..])
    };
    let mut whole = serde_json::to_value(Session::default()).ok()?;
    for count in COUNTS {
        whole["engine"][count] = part(count).filter(Value::is_u64).unwrap_or(json!(0));
    }
    for name in Session::STORED_PARTS {
        let mut with_part = whole.clone();
        with_part[name] = part(name).unwrap_or_default();
        if Session::deserialize(&with_part).is_ok() {
            whole = with_part;
        }
    }
    let mut session = Session::deserialize(whole).ok()?;
    session.location.server = ServerId(row.number("server_id")?.cast_unsigned());
    if row.bytes("kind") == b"channel" {
        session.location.channel = ChannelId(row.number("id")?.cast_unsigned());
    }
    session.drop_broken_parts(Moment(row.number("expires_at").unwrap_or_default()));
    Some(session)
}

fn starts_of(json: &[u8], label: &str) -> impl Iterator<Item = usize> {
    let windows = json.windows(label.len()).enumerate();
    windows.filter(move |(_, window)| *window == label.as_bytes()).map(|(at, _)| at)
}

fn first_value<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    T::deserialize(&mut Deserializer::from_slice(json)).ok()
}
