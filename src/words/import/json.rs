//! JSON: an array of words, an array of objects with a word and a clue, or such arrays under names.

use serde_json::{Map, Value};

use super::headings::{names_a_clue, names_a_word};
use super::{Pair, Parsed, Unreadable};

/// `None` if the text does not begin as JSON does. `[Animals]` is a title.
pub fn parse(text: &str) -> Option<Result<Parsed, Unreadable>> {
    let in_array = text.trim_start().strip_prefix('[').map(str::trim_start);
    if !text.trim_start().starts_with('{')
        && !in_array?.starts_with(['"', '{', '[', ']', '\'', '“'])
    {
        return None;
    }
    let mut parsed = Parsed::default();
    let value = serde_json::from_str(text).map_err(|error| Unreadable::BrokenJson(error.line()));
    let found = value.and_then(|value| groups(&value, &mut parsed));
    Some(found.and(if parsed.pairs.is_empty() { Err(Unreadable::JsonShape) } else { Ok(parsed) }))
}

/// Text that stands beside the groups, such as a description, is about them.
fn groups(value: &Value, parsed: &mut Parsed) -> Result<(), Unreadable> {
    match value {
        Value::Array(items) => items.iter().try_for_each(|it| item(it, parsed)),
        Value::Object(fields) => match word_field(fields) {
            Some(Value::String(_)) => item(value, parsed),
            _ => fields
                .iter()
                .filter(|(name, _)| !is_about_the_list(name))
                .try_for_each(|(_, it)| groups(it, parsed)),
        },
        _ => Ok(()),
    }
}

fn is_about_the_list(name: &str) -> bool {
    names_a_clue(name)
        || ["tags", "authors", "sources", "languages", "meta", "metadata"].contains(&name)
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
    parsed.has_header |= value.is_object();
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
