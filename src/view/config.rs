//! Settings in words.

use super::renderer::{code_list, say};
use super::{Renderer, Surface, lists};
use crate::reply::Configured;
use crate::settings::{Allowed, Group, InForce, Key, Level, MAX_PREFIX_CHARS, NONE};

/// All the settings as they are typed, a line for each group; or one, with what it means and allows.
pub fn overview(r: Renderer<'_>, settings: &[InForce]) -> String {
    let line = |InForce { key, value, level }: &InForce| {
        let source = source(r, *level).map(|source| format!(" {source}")).unwrap_or_default();
        format!("**{}** {}{source}", key.name(), shown(*key, value))
    };
    let mut lines = vec![say!(r, "config-title")];
    if let [only] = settings {
        lines.push(format!("{} · {}", line(only), meaning(r, only.key)));
        lines.push(say!(r, "config-allowed", allowed = allowed(r, only.key)));
    } else {
        for group in settings.chunk_by(|a, b| a.key.group() == b.key.group()) {
            let values: Vec<String> = group.iter().map(line).collect();
            lines.push(format!("{}: {}", group_name(r, group[0].key.group()), values.join(" · ")));
        }
    }
    lines.push(say!(r, "config-how"));
    lines.join("\n")
}

pub fn group_name(r: Renderer<'_>, group: Group) -> String {
    say!(r, &format!("group-{}", <&str>::from(group)))
}

pub fn meaning(r: Renderer<'_>, key: Key) -> String {
    say!(r, &format!("setting-{}", key.name()))
}

/// Where a value was set, unless it is the default.
pub fn source(r: Renderer<'_>, level: Level) -> Option<String> {
    match level {
        Level::Default => None,
        Level::Server => Some(say!(r, "config-from-server")),
        Level::Parent => Some(say!(r, "config-from-parent")),
        Level::Channel => Some(say!(r, "config-from-channel")),
    }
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
    [done].into_iter().chain(caveats(r, change)).collect::<Vec<_>>().join(" ")
}

/// Why a change may not do all that was expected of it.
pub fn caveats(r: Renderer<'_>, change: &Configured) -> impl Iterator<Item = String> {
    let language = change.value.as_ref().filter(|_| change.key == Key::Language);
    let closed_list = change.value.as_ref().filter(|_| change.is_closed_list);
    [
        change.overridden.then(|| match r.surface {
            Surface::Control => say!(r, "panel-overridden"),
            _ => say!(r, "config-overridden", key = change.key.name()),
        }),
        closed_list.map(|name| say!(r, "list-is-closed", name)),
        language.and_then(|code| lists::unknown_alphabet(r, code.parse().ok()?)),
        change.is_turned_off.then(|| say!(r, "announce-is-off")),
        change.is_silent_role.then(|| say!(r, "ping-is-silent")),
    ]
    .into_iter()
    .flatten()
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
    if key.allowed() == Allowed::Role && value != NONE {
        value.to_owned()
    } else {
        format!("`{value}`")
    }
}
