//! Settings in words.

use super::Voice;
use super::voice::{code_list, say};
use crate::reply::Configured;
use crate::settings::{Allowed, Key, Level, MAX_PREFIX_CHARS};

pub fn overview(voice: Voice<'_>, values: &[(Key, String, Level)]) -> String {
    let mut lines = vec![say!(voice, "config-title")];
    for (key, value, level) in values {
        let source = match level {
            Level::Default => String::new(),
            Level::Server => format!(" {}", say!(voice, "config-from-server")),
            Level::Channel => format!(" {}", say!(voice, "config-from-channel")),
        };
        let help = say!(voice, &format!("setting-{}", key.name()));
        lines.push(format!("**{}** {}{source} · {help}", key.name(), shown(*key, value)));
    }
    if let [(key, ..)] = values {
        lines.push(say!(voice, "config-allowed", allowed = allowed(voice, *key)));
    }
    lines.push(say!(voice, "config-how"));
    lines.join("\n")
}

pub fn changed(voice: Voice<'_>, change: &Configured) -> String {
    let key = change.key.name();
    let done =
        match (change.value.as_ref().map(|value| shown(change.key, value)), change.channel_only) {
            (Some(value), false) => say!(voice, "config-set-server", key = key, value = value),
            (Some(value), true) => say!(voice, "config-set-channel", key = key, value = value),
            (None, false) => say!(voice, "config-reset-server", key = key),
            (None, true) => say!(voice, "config-reset-channel", key = key),
        };
    if change.overridden {
        format!("{done} {}", say!(voice, "config-overridden", key = key))
    } else {
        done
    }
}

pub fn allowed(voice: Voice<'_>, key: Key) -> String {
    match key.allowed() {
        Allowed::Number(range) => {
            say!(voice, "allowed-number", min = *range.start(), max = *range.end())
        }
        Allowed::Timeout => say!(voice, "allowed-timeout"),
        Allowed::OneOf(names) => code_list(names),
        Allowed::Prefix => say!(voice, "allowed-prefix", max = MAX_PREFIX_CHARS),
        Allowed::Role => say!(voice, "allowed-role"),
        Allowed::Category => say!(voice, "allowed-category"),
    }
}

/// A stored value is plain enough for a code span. A role shows by name only outside one.
fn shown(key: Key, value: &str) -> String {
    if key.allowed() == Allowed::Role { value.to_owned() } else { format!("`{value}`") }
}
