//! Reads a word list as people save it. Where a file could mean two things, it says so.

mod columns;
mod headings;
mod marker;
mod rows;
mod separator;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use self::columns::{Body, Pair};
use super::{Entry, Unfit, list};
use crate::common::text;

pub const MAX_FILE_BYTES: usize = 2 << 20;
pub const MAX_FILE_ENTRIES: usize = 20_000;
/// A longer cell is far past any limit, and not worth cleaning up first.
const MAX_CELL_BYTES: usize = 4_096;

/// How PDFs, web pages, rich text and JSON begin. Their lines are not entries.
const DOCUMENTS: [&str; 6] = ["%PDF", "<", "{", "[{", "[\"", "[\n"];

/// Why a whole file was refused. Numbers are line numbers; no variant holds the file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    let text = text::decode(bytes);
    if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
        || DOCUMENTS.iter().any(|start| text.starts_with(start))
    {
        return Err(Unreadable::NotText);
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Unreadable::Encoding);
    }
    let (pairs, headings) = parse(&text)?;
    let mut reading = Reading::default();
    reading.skipped.extend(headings.into_iter().map(|line| (line, Skip::Heading)));
    let mut first_seen = HashMap::new();
    for Pair { line, word, clue } in pairs {
        match entry(&word, &clue) {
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

/// Each row's word and clue, and the lines that are headings instead.
fn parse(text: &str) -> Result<(Vec<Pair>, Vec<usize>), Unreadable> {
    let separator = headings::separator(text).unwrap_or_else(|| {
        let lines = text.lines().filter(|line| !rows::is_blank(line) && !rows::is_comment(line));
        separator::vote(lines.take(rows::MAX_ROWS))
    });
    let (sections, mut top): (Vec<_>, Vec<_>) =
        rows::split(text, separator)?.into_iter().partition(headings::is_section);
    let (height, names) = headings::top(&top);
    let below = top.split_off(height);
    let header = top.last().zip(names);
    // Lists that were pasted together repeat their header.
    let (repeats, rows): (Vec<_>, Vec<_>) = below.into_iter().partition(|row| {
        header.is_some_and(|(header, _)| header.cells.len() > 1 && header.cells == row.cells)
    });
    if rows.len() > MAX_FILE_ENTRIES {
        return Err(Unreadable::TooManyEntries);
    }
    let mut pairs = Body { rows: &rows, separator }.pairs(header)?;
    if header.is_none_or(|(header, _)| header.cells.len() < 2) {
        take_bracketed_clues(&mut pairs);
    }
    Ok((pairs, [&sections, &top, &repeats].into_iter().flatten().map(|row| row.line).collect()))
}

/// Reads `apple (a fruit)` as a word and its clue, if most lines are like that.
fn take_bracketed_clues(pairs: &mut [Pair]) {
    let split = |pair: &Pair| {
        let (word, clue) = pair.word.strip_suffix(')')?.split_once(" (")?;
        pair.clue.is_empty().then(|| (word.to_owned(), clue.to_owned()))
    };
    if pairs.iter().filter_map(split).count() * 2 > pairs.len() {
        for pair in pairs {
            if let Some(parts) = split(pair) {
                (pair.word, pair.clue) = parts;
            }
        }
    }
}

fn entry(word: &str, clue: &str) -> Result<Entry, Unfit> {
    if word.len() > MAX_CELL_BYTES {
        Err(Unfit::TooLong)
    } else if clue.len() > MAX_CELL_BYTES {
        Err(Unfit::ClueTooLong)
    } else {
        Entry::new(&list::undefuse(word), &list::undefuse(clue))
    }
}
