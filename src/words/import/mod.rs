//! Reads a word list as people save it. Where a file could mean two things, it says so.

mod anki;
pub mod child;
mod columns;
mod debris;
mod export;
mod headings;
mod json;
mod lines;
mod marker;
mod rows;
mod separator;
mod spreadsheet;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

pub use self::debris::Debris;
pub use self::export::{table_to_csv, to_csv};
use self::headings::{names_a_clue, names_a_word};
pub use self::spreadsheet::MAX_SHEET_CELLS;
use super::{Entry, Unfit, list};
use crate::common::text;

pub const MAX_FILE_BYTES: usize = 2 << 20;
pub const MAX_FILE_ENTRIES: usize = 20_000;
/// A longer cell is far past any limit, and not worth cleaning up first.
const MAX_CELL_BYTES: usize = 4_096;

/// How PDFs, web pages and rich text begin. Their lines are not entries.
const DOCUMENTS: [&str; 3] = ["%PDF", "<", "{\\rtf"];
/// So much of a line that was skipped is kept to be shown.
const SKIPPED_CHARS: usize = 60;

/// Why a whole file was refused. Numbers are line numbers; no variant holds the file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    TooBig,
    TooManyEntries,
    /// A picture, a program or a document.
    NotText,
    /// Some of its letters are lost.
    Encoding,
    UnclosedQuote(usize),
    /// A comma that may be part of the phrase, or may start a clue.
    StrayComma(usize),
    MixedSeparators(usize),
    /// Columns that need a header to tell the word from the clue.
    TooManyColumns(usize),
    SheetTooBig,
    /// Reading it took more memory or time than a file may.
    TooCostly,
    BrokenJson(usize),
    /// It is JSON, but in none of the shapes that say which text is a word.
    JsonShape,
    /// Many words come again with another clue, so they are probably categories or field names.
    RepeatedWords(usize),
    /// Most lines would be dropped, and this one for this reason.
    MostlyUnfit(usize, Unfit),
    Debris(usize, Debris),
    NoEntries,
}

/// Why one line was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skip {
    /// A title or a comment.
    Heading,
    /// The same word as on this earlier line.
    Duplicate(usize),
    Unfit(Unfit),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub line: usize,
    pub why: Skip,
    /// Its beginning.
    pub text: String,
}

/// What a file held.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reading {
    pub entries: Vec<Entry>,
    /// In order.
    pub skipped: Vec<Skipped>,
}

/// A word and its clue as they stand in the file. Where a format has no lines, entries are counted.
struct Pair {
    line: usize,
    word: String,
    clue: String,
}

/// A file taken apart, whatever its format.
#[derive(Default)]
struct Parsed {
    pairs: Vec<Pair>,
    headings: Vec<Skipped>,
    /// Whether the file itself says which part is the clue.
    names_its_clues: bool,
}

/// Its cost has no bound, so a file from outside goes through [`child::read`].
fn read(bytes: &[u8]) -> Result<Reading, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooBig);
    } else if spreadsheet::is_one(bytes) {
        return spreadsheet::read(bytes);
    }
    read_text(&text::decode(bytes))
}

/// Reads words that somebody typed or pasted, which Discord keeps to a few thousand characters.
pub fn read_typed(text: &str) -> Result<Reading, Unreadable> {
    read_text(&text::decode(text.as_bytes()))
}

fn read_text(text: &str) -> Result<Reading, Unreadable> {
    if let Some(entries) = export::from_csv(text).filter(|entries| is_a_list(entries)) {
        return Ok(Reading { entries, skipped: Vec::new() });
    } else if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
        || DOCUMENTS.iter().any(|start| text.starts_with(start))
    {
        return Err(Unreadable::NotText);
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Unreadable::Encoding);
    }
    let declared =
        json::parse(text).or_else(|| anki::parse(text)).or_else(|| lines::parse_one(text).map(Ok));
    collect(declared.unwrap_or_else(|| lines::parse(text, None))?)
}

/// Whether one file could hold `entries`, with none left out.
fn is_a_list(entries: &[Entry]) -> bool {
    let mut seen = HashSet::new();
    (1..=MAX_FILE_ENTRIES).contains(&entries.len())
        && entries.iter().all(|entry| seen.insert(list::identity(entry.phrase())))
}

/// Makes entries of the pairs, unless that would lose much of the file or keep its debris.
fn collect(Parsed { pairs, headings, names_its_clues }: Parsed) -> Result<Reading, Unreadable> {
    if pairs.len() > MAX_FILE_ENTRIES {
        return Err(Unreadable::TooManyEntries);
    }
    let mut reading = Reading { entries: Vec::new(), skipped: headings };
    let (mut first_seen, mut repeated, mut unfit) = (HashMap::new(), Vec::new(), Vec::new());
    for Pair { line, word, clue } in &pairs {
        let why = match entry(word, clue) {
            Ok(entry) => {
                match *first_seen.entry(list::identity(entry.phrase())).or_insert((*line, clue)) {
                    (first, _) if first == *line => {
                        reading.entries.push(entry);
                        continue;
                    }
                    (first, first_clue) => {
                        repeated.extend((!clue.is_empty() && clue != first_clue).then_some(*line));
                        Skip::Duplicate(first)
                    }
                }
            }
            Err(why) => {
                unfit.push((*line, why));
                Skip::Unfit(why)
            }
        };
        reading.skipped.push(Skipped::new(*line, why, &format!("{word} {clue}")));
    }
    reading.skipped.sort_by_key(|skipped| skipped.line);
    let is_a_field = |pair: &&Pair| {
        !pair.clue.is_empty()
            && !pair.word.contains(char::is_numeric)
            && (names_a_word(&pair.word) || names_a_clue(&pair.word))
    };
    if reading.entries.is_empty() {
        return Err(Unreadable::NoEntries);
    } else if let [line, _, ..] = repeated[..]
        && repeated.len() * 3 >= pairs.len()
    {
        return Err(Unreadable::RepeatedWords(line));
    } else if let [first, _, ..] = &pairs[..]
        && pairs.iter().filter(is_a_field).count() * 2 > pairs.len()
    {
        return Err(Unreadable::RepeatedWords(first.line));
    } else if let [(line, why), _, _, _, ..] = unfit[..]
        && unfit.len() * 3 > pairs.len()
    {
        return Err(Unreadable::MostlyUnfit(line, why));
    }
    debris::check(&pairs, names_its_clues).map(|()| reading)
}

impl Skipped {
    fn new(line: usize, why: Skip, text: &str) -> Self {
        Self { line, why, text: text::tidy(&text.chars().take(SKIPPED_CHARS).collect::<String>()) }
    }
}

fn entry(word: &str, clue: &str) -> Result<Entry, Unfit> {
    if word.len() > MAX_CELL_BYTES {
        Err(Unfit::TooLong)
    } else if clue.len() > MAX_CELL_BYTES {
        Err(Unfit::ClueTooLong)
    } else {
        Entry::new(&export::undefuse(word), &export::undefuse(clue))
    }
}
