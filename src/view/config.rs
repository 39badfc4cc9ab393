//! Settings in words.

use super::renderer::{code_list, say};
use super::{Renderer, lists};
use crate::reply::Configured;
use crate::settings::{Allowed, Key, Level, MAX_PREFIX_CHARS};

/// All the settings, a short line each under its group; or one, with what it means and allows.
pub fn overview(r: Renderer<'_>, values: &[(Key, String, Level)]) -> String {
    let line = |(key, value, level): &(Key, String, Level)| {
        let source = match level {
            Level::Default => String::new(),
            Level::Server => format!(" {}", say!(r, "config-from-server")),
            Level::Channel => format!(" {}", say!(r, "config-from-channel")),
        };
        format!("**{}** {}{source}", key.name(), shown(*key, value))
    };
    let mut lines = vec![say!(r, "config-title")];
    if let [only @ (key, ..)] = values {
        lines.push(format!("{} · {}", line(only), say!(r, &format!("setting-{}", key.name()))));
        lines.push(say!(r, "config-allowed", allowed = allowed(r, *key)));
    } else {
        for group in values.chunk_by(|a, b| a.0.group() == b.0.group()) {
            lines.push(format!(
                "### {}",
                say!(r, &format!("group-{}", <&str>::from(group[0].0.group())))
            ));
            lines.extend(group.iter().map(line));
        }
        lines.push(format!("\n{}", say!(r, "config-explain")));
    }
    lines.push(say!(r, "config-how"));
    lines.join("\n")
}

pub fn changed(r: Renderer<'_>, change: &Configured) -> String {
    let key = change.key.name();
    let done =
        match (change.value.as_ref().map(|value| shown(change.key, value)), change.channel_only) {
            (Some(value), false) => say!(r, "config-set-server", key, value),
            (Some(value), true) => say!(r, "config-set-channel", key, value),
            (None, false) => say!(r, "config-reset-server", key),
            (None, true) => say!(r, "config-reset-channel", key),
        };
    let done = match change.named {
        Some(channel) => format!("<#{channel}>: {done}"),
        None => done,
    };
    let overridden = change.overridden.then(|| say!(r, "config-overridden", key));
    let closed = change
        .value
        .as_ref()
        .filter(|_| change.is_closed_list)
        .map(|name| say!(r, "list-is-closed", name));
    let language = change.value.as_ref().filter(|_| change.key == Key::Language);
    let alphabet = language.and_then(|code| lists::unknown_alphabet(r, code.parse().ok()?));
    [Some(done), overridden, closed, alphabet].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn allowed(r: Renderer<'_>, key: Key) -> String {
    match key.allowed() {
        Allowed::Number(range) => {
            say!(r, "allowed-number", min = *range.start(), max = *range.end())
        }
        Allowed::Timeout => say!(r, "allowed-timeout"),
        Allowed::Span(min, max) => {
            let [min, max] =
                [min, max].map(|span| format!("`{}`", humantime::format_duration(span)));
            say!(r, "allowed-or", min, max, word = "off")
        }
        Allowed::NumberOr(range, word) => {
            say!(r, "allowed-or", min = *range.start(), max = *range.end(), word)
        }
        Allowed::OneOf(names) => code_list(names),
        Allowed::Prefix => say!(r, "allowed-prefix", max = MAX_PREFIX_CHARS),
        Allowed::Role => say!(r, "allowed-role"),
        Allowed::Category => say!(r, "allowed-category"),
        Allowed::Language => {
            say!(r, "allowed-language", languages = super::lists::language_codes())
        }
        Allowed::TimeOfDay => say!(r, "allowed-time"),
        Allowed::TimeZone => say!(r, "allowed-zone"),
    }
}

/// A stored value is plain enough for a code span. A role shows by name only outside one.
fn shown(key: Key, value: &str) -> String {
    if key.allowed() == Allowed::Role { value.to_owned() } else { format!("`{value}`") }
}
