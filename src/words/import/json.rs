//! JSON: an array of words, an array of objects with a word and a clue, or such arrays under names.

use serde_json::{Map, Value};

use super::headings::{names_a_clue, names_a_word};
use super::{Pair, Parsed, Unreadable};

const ABOUT_THE_LIST: [&str; 5] = ["tags", "authors", "sources", "meta", "metadata"];

/// `None` if the text does not begin as JSON does. `[Animals]` is a title.
pub fn parse(text: &str) -> Option<Result<Parsed, Unreadable>> {
    let looks_like_json = match text.trim().strip_prefix('[').map(str::trim_start) {
        Some(inside) => {
            inside.starts_with(['"', '{', '[', ']', '\'', '“'])
                || (inside.ends_with(']') && !inside.contains('\n'))
        }
        None => text.trim_start().starts_with('{'),
    };
    if !looks_like_json {
        return None;
    }
    let mut parsed = Parsed::default();
    let value = serde_json::from_str(text).map_err(|error| Unreadable::BrokenJson(error.line()));
    let found = value.and_then(|value| groups(&value, &mut parsed));
    Some(found.and(if parsed.pairs.is_empty() { Err(Unreadable::JsonShape) } else { Ok(parsed) }))
}

/// Text that stands beside the groups, such as a description, is about them.
fn groups(value: &Value, parsed: &mut Parsed) -> Result<(), Unreadable> {
    let fields = match value {
        Value::Array(items) => return items.iter().try_for_each(|value| item(value, parsed)),
        Value::Object(fields) if word_field(fields).is_some_and(Value::is_string) => {
            return item(value, parsed);
        }
        Value::Object(fields) => fields,
        _ => return Ok(()),
    };
    let is_group = |(name, value): &(&String, &Value)| {
        (value.is_array() || value.is_object()) && !ABOUT_THE_LIST.contains(&name.as_str())
    };
    let own: Vec<_> = fields.iter().filter(is_group).collect();
    // Beside "words", another array may be more words or anything else.
    let is_mixed = own.iter().any(|field| names_a_word(field.0))
        && !own.iter().all(|field| names_a_word(field.0));
    // In `{"cat": {"clue": "a pet"}}`, the name is a word and no group's.
    let has_a_clue = |object: &Map<_, _>| {
        word_field(object).is_none()
            && object.iter().any(|(name, text)| names_a_clue(name) && text.is_string())
    };
    if is_mixed || own.iter().any(|field| field.1.as_object().is_some_and(has_a_clue)) {
        return Err(Unreadable::JsonShape);
    }
    own.into_iter().try_for_each(|(_, group)| groups(group, parsed))
}

fn item(value: &Value, parsed: &mut Parsed) -> Result<(), Unreadable> {
    let (word, clue) = match value {
        Value::Object(fields) => match word_field(fields).ok_or(Unreadable::JsonShape)? {
            group @ (Value::Array(_) | Value::Object(_)) => return groups(group, parsed),
            word => {
                (word, fields.iter().find(|(name, _)| names_a_clue(name)).map(|(_, clue)| clue))
            }
        },
        // It could be a word with its clue, or a group of words.
        Value::Array(_) => return Err(Unreadable::JsonShape),
        word => (word, None),
    };
    parsed.names_its_clues |= value.is_object();
    parsed.pairs.push(Pair {
        line: parsed.pairs.len() + 1,
        word: text(word),
        clue: clue.map(text).unwrap_or_default(),
    });
    if parsed.pairs.len() > super::MAX_FILE_ENTRIES {
        Err(Unreadable::TooManyEntries)
    } else {
        Ok(())
    }
}

fn word_field(fields: &Map<String, Value>) -> Option<&Value> {
    fields.iter().find(|(name, _)| names_a_word(name)).map(|(_, value)| value)
}

/// Of several clues, the first.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(several) => several.first().map(text).unwrap_or_default(),
        _ => String::new(),
    }
}
