//! Finds a secret that is marked off by a spoiler or by quotes, and the clue beside it.

use super::Command;
use crate::common::text::first_word;
use crate::locale::Locale;

/// Keyboards pair these up in every way, so any of a family closes any other.
pub const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»', '「', '」', '＂'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚'];

/// The secret in `text`, if one is marked. A mark that is never closed runs to the end.
pub fn marked(text: &str) -> Option<Command> {
    let quoted = match text.strip_prefix(DOUBLE_QUOTES) {
        Some(rest) => Some(rest.split_once(DOUBLE_QUOTES).unwrap_or((rest, ""))),
        None => text.strip_prefix(SINGLE_QUOTES).and_then(single_quoted),
    };
    let (phrase, clue) = match quoted.filter(|(phrase, _)| !phrase.contains("||")) {
        Some((phrase, clue)) => (phrase, clue.to_owned()),
        None => spoilered(text)?,
    };
    let [phrase, clue] = [phrase, &clue].map(|part| part.replace("||", ""));
    Some(Command::Secret {
        phrase: phrase.trim().to_owned(),
        clue: without_lead_in(&clue).to_owned(),
    })
}

/// The secret runs to the last spoiler's end, so that nothing which was hidden becomes the clue.
fn spoilered(text: &str) -> Option<(&str, String)> {
    let (before, rest) = text.split_once("||")?;
    let is_closed = rest.matches("||").count() % 2 == 1;
    let (phrase, after) = rest.rsplit_once("||").filter(|_| is_closed).unwrap_or((rest, ""));
    // Quotes around the spoiler are no clue.
    let quoted = before.strip_suffix(DOUBLE_QUOTES).zip(after.strip_prefix(DOUBLE_QUOTES));
    let (before, after) = quoted.unwrap_or((before, after));
    Some((phrase, format!("{before} {after}")))
}

/// All of `text` as the secret.
pub fn whole(text: &str) -> Command {
    Command::Secret { phrase: text.to_owned(), clue: String::new() }
}

/// The phrase and its clue, where the clue may stand in either behind a label such as `clue:`.
pub fn with_labelled_clue<'a>(
    phrase: &'a str,
    clue: &'a str,
    locale: Locale,
) -> (&'a str, &'a str) {
    let labels = locale.words_with_english("clue-labels");
    let split = |text: &'a str| {
        text.match_indices([':', '：']).find_map(|(at, colon)| {
            let before = text[..at].trim_end();
            let rest = before.trim_end_matches(char::is_alphabetic);
            let is_label = labels.contains(&before[rest.len()..].to_lowercase());
            is_label.then(|| (rest, text[at + colon.len()..].trim()))
        })
    };
    let is_joint = |c: char| c.is_whitespace() || "(,;.-–—".contains(c);
    let unbracketed = |before: &str, clue: &'a str| {
        clue.strip_suffix(')').filter(|_| before.ends_with('(')).unwrap_or(clue)
    };
    match (split(phrase), split(clue)) {
        (Some((before, labelled)), _) if clue.trim().is_empty() => {
            (before.trim_end_matches(is_joint), unbracketed(before, labelled))
        }
        (_, Some((before, labelled))) if before.chars().all(is_joint) => {
            (phrase, unbracketed(before, labelled))
        }
        _ => (phrase, clue),
    }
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
