//! Reading a command's line a word at a time.

use super::{Command, Mistake, options, secret};
use crate::common::WordLanguage;
use crate::common::text::{self, without_punctuation};

/// No command, name or id is this long, so the rest of such a word need not be looked at.
const MAX_KEYWORD_CHARS: usize = 64;

/// Words that change nothing in the meaning of these commands.
const FILLERS: [(&str, &[&str]); 5] = [
    ("stop", &["the", "this", "it", "game", "match", "playing", "now", "please"]),
    ("next", &["word", "one", "please"]),
    ("skip", &["the", "this", "it", "word", "one", "please"]),
    ("forget", &["me", "please"]),
    ("top reset", &["please"]),
];

/// The first word, in lower case and without trailing punctuation, and what follows it.
pub fn keyword(line: &str) -> (String, &str) {
    let (word, rest) = split_keyword(line);
    (without_punctuation(&plain_keyword(word)).to_owned(), rest)
}

/// A spoiler or a quotation ends a word even without a space before it.
pub fn split_keyword(line: &str) -> (&str, &str) {
    let line = text::trim(line);
    let ends_word = |c: char| c.is_whitespace() || c == '|' || secret::DOUBLE_QUOTES.contains(&c);
    let (word, rest) = line.split_at(line.find(ends_word).unwrap_or(line.len()));
    (word, text::trim(rest))
}

pub fn plain_keyword(word: &str) -> String {
    text::plain(&word.chars().take(MAX_KEYWORD_CHARS).collect::<String>()).to_lowercase()
}

/// Returns `command` only if nothing but words such as "please" follow, so that "stop being silly"
/// ends no game.
pub fn alone(command: Command, name: &'static str, rest: &str) -> Command {
    let is_filler = |word: &str| {
        let word = without_punctuation(&text::plain(word)).to_lowercase();
        word.is_empty() || FILLERS.iter().any(|(of, words)| *of == name && words.contains(&&*word))
    };
    let is_alone = rest.split_whitespace().all(is_filler);
    if is_alone { command } else { Command::Unclear(Mistake::ExtraWords(name)) }
}

pub fn confirmable(command: impl Fn(bool) -> Command, name: &'static str, rest: &str) -> Command {
    match keyword(rest) {
        (word, rest) if word == "confirm" => alone(command(true), name, rest),
        _ => alone(command(false), name, rest),
    }
}

pub fn with_language(
    command: fn(Option<WordLanguage>) -> Command,
    name: &'static str,
    rest: &str,
) -> Command {
    match options::language(rest) {
        None if !rest.is_empty() => Command::Unclear(Mistake::Language(name)),
        language => command(language),
    }
}
