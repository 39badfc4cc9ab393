//! What a message, a form or a list of choices must satisfy.
//!
//! The limits are Discord's (<https://discord.com/developers/docs/components/reference>), in
//! characters. That no message may ping anybody, but for a challenge's opponent and the daily post's role,
//! is this project's own rule.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::payloads::{V2, items, text};

const ACTION_ROW: u64 = 1;
const BUTTON: u64 = 2;
const MENU: u64 = 3;
const TEXT_INPUT: u64 = 4;
pub const ROLE_PICKER: u64 = 6;
pub const CHANNEL_PICKER: u64 = 8;
const TEXT_DISPLAY: u64 = 10;
const LINK_STYLE: u64 = 5;
const MAX_INPUT: u64 = 4000;

/// Checks a new message, which must also show something.
pub fn new_message(body: &Value, has_files: bool) -> Result<()> {
    let has_text = !text(&body["content"]).trim().is_empty();
    let has_controls = !items(&body["components"]).is_empty();
    ensure!(has_text || has_controls || has_files, "an empty message");
    message(body)
}

/// Checks a message or an edit.
pub fn message(body: &Value) -> Result<()> {
    length(body, "content", 0..=2000)?;
    length(body, "nonce", 0..=25)?;
    let mentions = &body["allowed_mentions"];
    let starts_with = |marks: &[char]| usize::from(text(&body["content"]).starts_with(marks));
    let pings = !items(&mentions["parse"]).is_empty()
        || items(&mentions["users"]).len() > starts_with(&['⚔', '🎯'])
        || items(&mentions["roles"]).len() > starts_with(&['📅'])
        || mentions["replied_user"] == true;
    ensure!(
        mentions.is_object() && !pings,
        "allowed_mentions must be present and empty, but is {mentions}"
    );
    let rows = if is_v2(body) { v2_rows(body)? } else { rows(body, 0..=5)?.iter().collect() };
    for row in rows {
        let controls = count(row, "components", 1..=5)?;
        for control in controls {
            match control["type"].as_u64() {
                Some(BUTTON) => button(control)?,
                Some(MENU) if controls.len() == 1 => menu(control)?,
                Some(ROLE_PICKER | CHANNEL_PICKER) if controls.len() == 1 => {
                    length(control, "custom_id", 1..=100)?
                }
                _ => bail!("a row takes buttons or one menu, but has {control}"),
            }
        }
    }
    Ok(())
}

/// Whether a body has the flag of Components V2.
pub fn is_v2(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & V2 != 0)
}

/// Every component beneath `holder`, however nested, in reading order.
pub fn parts(holder: &Value) -> Vec<&Value> {
    items(&holder["components"])
        .iter()
        .flat_map(|part| [vec![part], parts(part)].concat())
        .collect()
}

/// What the text displays of a V2 message say.
pub fn v2_text(body: &Value) -> String {
    let texts = parts(body).into_iter().filter(|part| part["type"] == TEXT_DISPLAY);
    texts.map(|part| text(&part["content"])).collect::<Vec<_>>().join("\n")
}

fn v2_rows(body: &Value) -> Result<Vec<&Value>> {
    let parts = parts(body);
    ensure!(body["content"].is_null() && items(&body["embeds"]).is_empty(), "V2 with content");
    ensure!(parts.len() <= 40, "{} components", parts.len());
    ensure!(v2_text(body).chars().count() <= 4000, "over 4,000 characters");
    unique(parts.iter().copied(), "custom_id")?;
    Ok(parts.into_iter().filter(|part| part["type"] == ACTION_ROW).collect())
}

/// Checks a form.
pub fn form(body: &Value) -> Result<()> {
    length(body, "custom_id", 1..=100)?;
    length(body, "title", 1..=45)?;
    for row in rows(body, 1..=5)? {
        let input = &count(row, "components", 1..=1)?[0];
        ensure!(input["type"] == TEXT_INPUT, "not a text input: {input}");
        length(input, "custom_id", 1..=100)?;
        length(input, "label", 1..=45)?;
        length(input, "placeholder", 0..=100)?;
        length(input, "value", 0..=MAX_INPUT as usize)?;
        let min = input["min_length"].as_u64().unwrap_or(0);
        let max = input["max_length"].as_u64().unwrap_or(MAX_INPUT);
        let fits = (min.max(1)..=MAX_INPUT).contains(&max);
        ensure!(fits, "an input cannot take {min} to {max} characters");
    }
    Ok(())
}

/// Checks the `choices` of an autocomplete answer or of a command's option.
pub fn choices(owner: &Value) -> Result<()> {
    for choice in count(owner, "choices", 0..=25)? {
        length(choice, "name", 1..=100)?;
        length(choice, "value", 0..=100)?;
    }
    Ok(())
}

fn rows(body: &Value, allowed: RangeInclusive<usize>) -> Result<&[Value]> {
    let rows = count(body, "components", allowed)?;
    let all_rows = rows.iter().all(|row| row["type"] == ACTION_ROW);
    ensure!(all_rows, "a component is outside any action row");
    let controls = rows.iter().flat_map(|row| items(&row["components"]));
    unique(controls, "custom_id")?;
    Ok(rows)
}

fn button(button: &Value) -> Result<()> {
    let shortest = usize::from(button["emoji"].is_null());
    length(button, "label", shortest..=80)?;
    if button["style"] == LINK_STYLE {
        length(button, "url", 1..=512)
    } else {
        length(button, "custom_id", 1..=100)
    }
}

fn menu(menu: &Value) -> Result<()> {
    length(menu, "custom_id", 1..=100)?;
    length(menu, "placeholder", 0..=150)?;
    let entries = count(menu, "options", 1..=25)?;
    for entry in entries {
        length(entry, "label", 1..=100)?;
        length(entry, "value", 1..=100)?;
        length(entry, "description", 0..=100)?;
    }
    unique(entries, "value")
}

/// Checks the length of a text field. One that is absent has length 0.
pub fn length(owner: &Value, field: &str, allowed: RangeInclusive<usize>) -> Result<()> {
    let value = text(&owner[field]);
    let length = value.chars().count();
    ensure!(
        allowed.contains(&length),
        "{field} has {length} characters, outside {allowed:?}: {value:?}"
    );
    Ok(())
}

/// Checks the length of an array field, and returns its elements.
pub fn count<'a>(
    owner: &'a Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value]> {
    let elements = items(&owner[field]);
    let count = elements.len();
    ensure!(allowed.contains(&count), "there are {count} {field}, outside {allowed:?}");
    Ok(elements)
}

/// Checks that no two of `owners` have the same text in `field`.
pub fn unique<'a>(owners: impl IntoIterator<Item = &'a Value>, field: &str) -> Result<()> {
    let mut seen = HashSet::new();
    for value in owners.into_iter().filter_map(|owner| owner[field].as_str()) {
        ensure!(seen.insert(value), "{field} {value:?} is used twice");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn passes(content: &str, ids: &[&str]) -> bool {
        let button = |id| json!({"type": 2, "style": 1, "label": "A", "custom_id": id});
        let row = json!({"type": 1, "components": Value::from_iter(ids.iter().map(button))});
        let body = json!({"content": content, "components": [row], "allowed_mentions": {}});
        super::message(&body).is_ok()
    }

    #[test]
    fn a_message_may_reach_each_limit_but_not_pass_it() {
        assert!(passes(&"é".repeat(2000), &["a", "b", "c", "d", "e"]));
        assert!(!passes(&"é".repeat(2001), &["a"]));
        assert!(!passes("", &["a", "b", "c", "d", "e", "f"]));
        assert!(!passes("", &["a", "a"]));
    }

    #[test]
    fn a_message_may_ping_nobody() {
        for mentions in [json!(null), json!({"parse": ["users"]}), json!({"replied_user": true})] {
            assert!(super::message(&json!({"allowed_mentions": mentions})).is_err());
        }
    }
}
