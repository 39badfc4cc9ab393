//! A setting's value in the reader's words, and not as it is typed.

use std::time::Duration;

use super::Renderer;
use super::renderer::say;
use crate::common::parse_span;
use crate::engine::folding::Folding;
use crate::locale;
use crate::reply::WordChoices;
use crate::settings::{Allowed, Key, NONE, OFF};
use crate::words::{ANY, builtin};

pub fn name(r: Renderer<'_>, key: Key) -> String {
    say!(r, &format!("name-{}", key.name()))
}

/// `stored` is a value's stored form. The label is plain text, except that a role is a mention.
pub fn label(r: Renderer<'_>, key: Key, stored: &str) -> String {
    let word = || say!(r, &format!("value-{stored}"));
    match key.allowed() {
        Allowed::Prefix => stored.to_owned(),
        Allowed::Category if stored != ANY => {
            let is_category = builtin::all_categories().contains(&stored);
            if is_category { r.locale.category_name(stored) } else { stored.to_owned() }
        }
        _ if [ANY, OFF, NONE].contains(&stored) => word(),
        Allowed::OneOf(_) => {
            stored.parse().map_or_else(|_| word(), |grade| r.locale.difficulty_name(grade))
        }
        Allowed::NumberOr(_, other) if stored == other => word(),
        Allowed::Span(..) | Allowed::Timeout => {
            parse_span(stored).map_or_else(word, |time| span(r, time))
        }
        Allowed::Language => stored.parse().map_or_else(|_| stored.to_owned(), locale::own_name),
        _ => stored.to_owned(),
    }
}

/// In the largest unit that measures it exactly.
pub fn span(r: Renderer<'_>, time: Duration) -> String {
    let units = [(86_400, "span-days"), (3_600, "span-hours"), (60, "span-minutes")];
    let unit = units.into_iter().find(|(seconds, _)| time.as_secs().is_multiple_of(*seconds));
    let (seconds, key) = unit.unwrap_or((1, "span-seconds"));
    say!(r, key, n = time.as_secs() / seconds)
}

/// The categories that no list hides, each with its label.
pub fn categories(r: Renderer<'_>, words: &WordChoices) -> Vec<(String, &'static str)> {
    let shown = builtin::categories(words.language)
        .filter(|name| !words.lists.iter().any(|list| list == name));
    let mut labelled: Vec<_> = shown.map(|name| (r.locale.category_name(name), name)).collect();
    labelled.sort_by_cached_key(|(label, _)| Folding::default().spelling(label));
    labelled
}
