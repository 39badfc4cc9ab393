//! Reads a word list as people save it. Where a file could mean two things, it says so.

mod decode;
mod layout;
mod rows;

use std::collections::HashMap;

pub use self::decode::decode;
use super::{Entry, Unfit, list};

pub const MAX_FILE_BYTES: usize = 2 << 20;
pub const MAX_FILE_ENTRIES: usize = 20_000;

/// Why a whole file was refused. Numbers are line numbers; no variant holds the file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooBig,
    TooManyEntries,
    NotText,
    Encoding,
    UnclosedQuote(usize),
    /// A comma that may be part of the phrase, or may start a clue.
    StrayComma(usize),
    MixedSeparators(usize),
    TooManyColumns(usize),
    NoEntries,
}

/// Why one line was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// A title, a header or a comment.
    Heading,
    /// The same word as on this earlier line.
    Duplicate(usize),
    Unfit(Unfit),
}

/// What a file held.
#[derive(Debug, Default)]
pub struct Reading {
    pub entries: Vec<Entry>,
    /// By line number, in order.
    pub skipped: Vec<(usize, Skip)>,
}

pub fn read(bytes: &[u8]) -> Result<Reading, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooBig);
    }
    let sheet = layout::arrange(rows::split(&decode(bytes)?)?)?;
    if sheet.pairs.len() > MAX_FILE_ENTRIES {
        return Err(Unreadable::TooManyEntries);
    }
    let mut reading = Reading::default();
    reading.skipped.extend(sheet.headings.into_iter().map(|line| (line, Skip::Heading)));
    let mut first_seen = HashMap::new();
    for layout::Pair { line, word, clue } in sheet.pairs {
        match Entry::new(list::undefuse(&word), list::undefuse(&clue)) {
            Ok(entry) => match *first_seen.entry(list::identity(entry.phrase())).or_insert(line) {
                first if first == line => reading.entries.push(entry),
                first => reading.skipped.push((line, Skip::Duplicate(first))),
            },
            Err(unfit) => reading.skipped.push((line, Skip::Unfit(unfit))),
        }
    }
    reading.skipped.sort_by_key(|(line, _)| *line);
    if reading.entries.is_empty() { Err(Unreadable::NoEntries) } else { Ok(reading) }
}
