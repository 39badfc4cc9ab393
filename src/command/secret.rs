//! Finds a secret that is marked off by a spoiler or by quotes, and the clue beside it.

use super::Play;
use crate::text::first_word;

/// Keyboards pair these up in every way, so any of a family closes any other.
pub const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»', '「', '」', '＂'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚'];

/// The secret in `text`, if one is marked. A mark that is never closed runs to the end.
pub fn marked(text: &str) -> Option<Play> {
    let (phrase, clue) = if let Some((before, rest)) = text.split_once("||") {
        let (phrase, after) = rest.split_once("||").unwrap_or((rest, ""));
        // Quotes around the spoiler are no clue.
        let quoted = before.strip_suffix(DOUBLE_QUOTES).zip(after.strip_prefix(DOUBLE_QUOTES));
        let (before, after) = quoted.unwrap_or((before, after));
        (phrase, format!("{before} {after}").replace("||", ""))
    } else if let Some(rest) = text.strip_prefix(DOUBLE_QUOTES) {
        let (phrase, clue) = rest.split_once(DOUBLE_QUOTES).unwrap_or((rest, ""));
        (phrase, clue.to_owned())
    } else {
        let (phrase, clue) = single_quoted(text.strip_prefix(SINGLE_QUOTES)?)?;
        (phrase, clue.to_owned())
    };
    Some(Play::Secret { phrase: phrase.trim().to_owned(), clue: without_lead_in(&clue).to_owned() })
}

/// All of `text` as the secret.
pub fn whole(text: &str) -> Play {
    Play::Secret { phrase: text.to_owned(), clue: String::new() }
}

/// Drops the dash or comma that joins a clue to its secret, or a full stop that stands for one.
fn without_lead_in(clue: &str) -> &str {
    match first_word(clue) {
        ("." | "," | ":" | ";" | "-" | "–" | "—" | "。", rest) => rest,
        _ => clue.trim(),
    }
}

/// Inside a word, a single quote is an apostrophe.
fn single_quoted(rest: &str) -> Option<(&str, &str)> {
    rest.match_indices(SINGLE_QUOTES)
        .map(|(at, quote)| (&rest[..at], &rest[at + quote.len()..]))
        .find(|(_, after)| !after.starts_with(char::is_alphanumeric))
}
