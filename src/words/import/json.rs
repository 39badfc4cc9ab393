//! JSON. Each array is a sheet, whose rows are its items and whose columns are their keys.

use serde_json::{Deserializer, Map, Value};

use super::fault::Unreadable;
use super::headings::{names_a_clue, names_a_word};
use super::limits::MAX_ROWS;
use super::rows::{MAX_CELLS, is_comment};
use super::table::{Cell, Row, Sheet};

const ABOUT_THE_LIST: [&str; 5] = ["tags", "authors", "sources", "meta", "metadata"];

/// `None` if the text does not begin as JSON does. `[Animals]` is a title.
pub fn sheets(text: &str) -> Option<Result<Vec<Sheet>, Unreadable>> {
    let text = code(text);
    let looks_like_json = match text.trim().strip_prefix('[').map(str::trim_start) {
        Some(inside) => {
            inside.starts_with(['"', '{', '[', ']', '\'', '“'])
                || (inside.ends_with(']') && !inside.contains('\n'))
        }
        None => text.trim_start().starts_with('{'),
    };
    looks_like_json.then(|| {
        // JSON Lines has one value after another.
        let values: Result<Vec<Value>, _> = Deserializer::from_str(&text).into_iter().collect();
        let mut values = values.map_err(|error| Unreadable::BrokenJson(error.line()))?;
        let value = if values.len() == 1 { values.remove(0) } else { Value::Array(values) };
        let mut sheets = Vec::new();
        gather("", &value, false, &mut sheets);
        let is_too_long = sheets.iter().map(|sheet| sheet.rows.len()).sum::<usize>() > MAX_ROWS;
        if is_too_long { Err(Unreadable::TooManyEntries) } else { Ok(sheets) }
    })
}

/// The text without its comments, and without what a chat program says around a code fence. Those
/// leave blank lines, so that the others keep their numbers.
fn code(text: &str) -> String {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let mut is_outside = text.lines().any(is_fence);
    let lines = text.lines().map(|line| {
        is_outside ^= is_fence(line);
        if is_outside || is_comment(line) { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn gather(name: &str, value: &Value, is_aside: bool, sheets: &mut Vec<Sheet>) {
    let mut sheet = Sheet {
        name: name.to_owned(),
        is_aside,
        declared_names: Some(Vec::new()),
        ..Sheet::default()
    };
    match value {
        Value::Array(items) => {
            for item in items.iter().take(MAX_ROWS + 1) {
                match item {
                    Value::Object(fields) if groups_entries(fields) => {
                        gather(name, item, is_aside, sheets)
                    }
                    item => add_row(&mut sheet, None, item),
                }
            }
        }
        Value::Object(fields) if word_field(fields).is_some_and(Value::is_string) => {
            add_row(&mut sheet, None, value)
        }
        // As in `{"cat": "a pet"}` or `{"cat": {"clue": "a pet"}}`, where the keys are the words.
        Value::Object(fields) if keys_are_words(fields) => {
            fields
                .iter()
                .take(MAX_ROWS + 1)
                .for_each(|(key, item)| add_row(&mut sheet, Some(key), item));
        }
        // Text that stands beside the arrays, such as a description, is about them.
        Value::Object(fields) => {
            let has_words = word_field(fields).is_some();
            for (name, group) in fields.iter().filter(|(_, value)| is_group(value)) {
                let is_other =
                    ABOUT_THE_LIST.contains(&name.as_str()) || (has_words && !names_a_word(name));
                gather(name, group, is_aside || is_other, sheets);
            }
        }
        _ => {}
    }
    sheets.extend((!sheet.rows.is_empty()).then_some(sheet));
}

/// As in `{"topic": "pets", "words": ["cat"]}` or `{"topic": "pets", "items": [{"word": "cat"}]}`.
fn groups_entries(fields: &Map<String, Value>) -> bool {
    let has_entries = |value: &Value| {
        value[0].as_object().is_some_and(|item| word_field(item).is_some() || groups_entries(item))
    };
    word_field(fields).map_or_else(|| fields.values().any(has_entries), is_group)
}

/// A word may have an array of clues, but then the keys outnumber what their arrays hold.
fn keys_are_words(fields: &Map<String, Value>) -> bool {
    let lists = fields.values().filter(|value| holds_a_list(value));
    let size = |list: &Value| {
        list.as_array()
            .filter(|items| items.iter().all(Value::is_string))
            .map_or(fields.len(), Vec::len)
    };
    let listed: usize = lists.map(size).sum();
    let texts = fields.values().filter(|value| value.is_string()).count();
    !fields.values().any(holds_a_list) || (listed < texts && word_field(fields).is_none())
}

fn is_group(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// An object that has text of its own is an entry, even with an array of synonyms in it.
fn holds_a_list(value: &Value) -> bool {
    match value {
        Value::Object(fields) => {
            word_field(fields).is_some()
                || (!fields.values().any(Value::is_string) && fields.values().any(holds_a_list))
        }
        value => value.is_array(),
    }
}

fn word_field(fields: &Map<String, Value>) -> Option<&Value> {
    fields.iter().find(|(name, _)| names_a_word(name)).map(|(_, value)| value)
}

fn add_row(sheet: &mut Sheet, key: Option<&str>, item: &Value) {
    let mut fields: Vec<_> = key.map(|key| (String::new(), key.to_owned())).into_iter().collect();
    flatten(if key.is_some() { "value" } else { "" }, item, &mut fields);
    let (names, mut cells) = (sheet.declared_names.get_or_insert_default(), Vec::new());
    for (name, text) in fields {
        let is_free = |column: usize| !cells.get(column).is_some_and(Cell::is_filled);
        let exact = names.iter().position(|known| known.eq_ignore_ascii_case(&name));
        let alike =
            || (0..names.len()).find(|&column| is_free(column) && are_alike(&names[column], &name));
        let column = exact.filter(|&column| is_free(column)).or_else(alike).unwrap_or(names.len());
        if column < MAX_CELLS {
            names.resize(names.len().max(column + 1), String::new());
            if names[column].is_empty() {
                names[column] = name;
            }
            cells.resize(cells.len().max(column + 1), Cell::default());
            cells[column] = Cell::whole(text);
        }
    }
    sheet.rows.push(Row::new(sheet.rows.len() + 1, cells));
}

/// One item may say "hint" where the next says "clue", and a bare word has no key at all.
fn are_alike(a: &str, b: &str) -> bool {
    let is_word = |name: &str| name.is_empty() || names_a_word(name);
    (is_word(a) && is_word(b)) || (names_a_clue(a) && names_a_clue(b))
}

/// Each text in `value`, under its key. Of several under one key, all but the first are numbered.
fn flatten(name: &str, value: &Value, fields: &mut Vec<(String, String)>) {
    match value {
        Value::Object(inner) => inner.iter().for_each(|(name, value)| flatten(name, value, fields)),
        Value::Array(several) => {
            for (value, number) in several.iter().zip(1..=MAX_CELLS) {
                flatten(
                    &if number == 1 { name.to_owned() } else { format!("#{number}/{name}") },
                    value,
                    fields,
                );
            }
        }
        Value::Null | Value::Bool(_) => {}
        // An inner object may have the same key as an outer one.
        _ if fields.iter().any(|(known, _)| known == name) && fields.len() < MAX_CELLS => {
            flatten(&format!("#{}/{name}", fields.len()), value, fields);
        }
        Value::String(text) => fields.push((name.to_owned(), text.clone())),
        Value::Number(number) => fields.push((name.to_owned(), number.to_string())),
    }
}
