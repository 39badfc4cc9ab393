//! What slash command definitions must satisfy.
//!
//! See <https://discord.com/developers/docs/interactions/application-commands>.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::payloads::{items, text};
use super::rules::{choices, count, length, unique};

const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
const MAX_COMMANDS: usize = 100;
/// For all names, descriptions and values in a command, each in its longest translation.
const MAX_CHARACTERS: usize = 8000;
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi \
                       sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// Checks the body of a bulk registration.
pub fn check(body: &Value) -> Result<()> {
    let commands = body.as_array().context("not a list of commands")?;
    ensure!(commands.len() <= MAX_COMMANDS, "too many commands");
    unique(commands, "name")?;
    for command in commands {
        let (name, size) = (&command["name"], characters(command));
        ensure!(size <= MAX_CHARACTERS, "{name} has {size} characters");
        definition(command, None).with_context(|| format!("in {name}"))?;
    }
    Ok(())
}

/// Checks a command, or an option of the given type, and all that is beneath it.
fn definition(node: &Value, kind: Option<u64>) -> Result<()> {
    wording(node)?;
    choices(node)?;
    let has_both = node["autocomplete"] == true && !items(&node["choices"]).is_empty();
    ensure!(!has_both, "choices and autocomplete exclude each other");

    let options = count(node, "options", 0..=25)?;
    unique(options, "name")?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    ensure!(required_first, "a required option follows an optional one");
    let branches = |option: &Value| option["type"] == SUBCOMMAND || option["type"] == GROUP;
    for option in options {
        let (name, its_kind) = (&option["name"], option["type"].as_u64());
        let belongs = match kind {
            None => branches(option) == branches(&options[0]),
            Some(GROUP) => its_kind == Some(SUBCOMMAND),
            Some(SUBCOMMAND) => !branches(option),
            Some(_) => false,
        };
        ensure!(its_kind.is_some() && belongs, "{name} cannot be nested here");
        definition(option, its_kind).with_context(|| format!("in {name}"))?;
    }
    Ok(())
}

/// Checks a name and a description, in every translation.
fn wording(node: &Value) -> Result<()> {
    for (field, longest) in [("name", 32), ("description", 100)] {
        length(node, field, 1..=longest)?;
        let translated = &node[format!("{field}_localizations")];
        for locale in translated.as_object().into_iter().flat_map(|texts| texts.keys()) {
            let known = LOCALES.split(' ').any(|known| known == locale);
            ensure!(known, "Discord has no locale {locale:?}");
            length(translated, locale, 1..=longest)?;
        }
    }
    for name in versions(node, "name") {
        let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
        ensure!(name.chars().all(allowed), "{name:?} is not a valid name");
    }
    Ok(())
}

/// A field's text, and each translation of it.
fn versions<'a>(node: &'a Value, field: &str) -> Vec<&'a str> {
    let translated = node[format!("{field}_localizations")].as_object();
    let translations = translated.into_iter().flat_map(|texts| texts.values());
    translations.chain([&node[field]]).map(text).collect()
}

fn characters(node: &Value) -> usize {
    let own = ["name", "description", "value"].map(|field| {
        let lengths = versions(node, field).into_iter();
        lengths.map(|text| text.chars().count()).max().unwrap_or(0)
    });
    let beneath = items(&node["options"]).iter().chain(items(&node["choices"]));
    own.into_iter().chain(beneath.map(characters)).sum()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::payloads::merged;

    /// Whether a command passes whose options are plain strings, but for `changes`.
    fn passes(changes: &[Value]) -> bool {
        let options = changes.iter().enumerate().map(|(place, change)| {
            let plain = json!({"type": 3, "name": format!("o{place}"), "description": "d"});
            merged(plain, change.clone())
        });
        let options = Value::from_iter(options);
        super::check(&json!([{"name": "c", "description": "d", "options": options}])).is_ok()
    }

    #[test]
    fn definitions_that_discord_would_refuse_are_refused() {
        assert!(passes(&[json!({"required": true}), json!({})]));
        assert!(!passes(&[json!({}), json!({"required": true})]));
        assert!(!passes(&[json!({"type": 1}), json!({})]));
        assert!(!passes(&[json!({"name": "Upper"})]));
        assert!(passes(&[json!({"name_localizations": {"es-ES": "año"}})]));
        assert!(!passes(&[json!({"name_localizations": {"es": "año"}})]));
    }
}
