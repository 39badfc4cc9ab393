//! What can be wrong with a file or a row. Numbers are line numbers, and only [`Skipped`] holds any
//! of the file's text.

use serde::{Deserialize, Serialize};

use crate::common::text;
use crate::words::Unfit;

/// So much of a row is kept to be shown.
const EXCERPT_CHARS: usize = 60;

/// Why a whole file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    TooBig,
    TooManyEntries,
    /// A picture, a program or a document.
    NotText,
    /// Some of its letters are lost.
    Encoding,
    UnclosedQuote(usize),
    SheetTooBig,
    /// Reading it took more memory or time than a file may.
    TooCostly,
    BrokenJson(usize),
    /// Every row would be left out, and this one for this reason.
    AllSkipped(usize, Skip),
    NoEntries,
}

/// Why somebody has to look at how a file was read before it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Several sheets have text.
    Sheets,
    /// The line has a sign that may start a clue, or may be part of its phrase.
    Separator(usize),
    /// The line may be a header or a title.
    FirstRow(usize),
    /// It is not clear which cell of the line is the word, and which the clue.
    Columns(usize),
    /// The line may be a word without a clue, the rest of the clue above, or a note.
    LoneRow(usize),
    /// Many words come with slashes, brackets, numbers or markup, as on this line.
    StraySigns(usize),
    /// The word has a letter that its language lacks, which is how a wrong encoding shows.
    ForeignLetter(usize),
}

/// Why a row, or its clue, was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skip {
    /// A title, a comment or a note.
    Heading,
    /// The same word as on this earlier line.
    Duplicate(usize),
    Unfit(Unfit),
    /// The word's cell is empty.
    NoWord,
    /// A spreadsheet has not kept what was typed for the word.
    LostWord,
    /// The same for the clue. The word was taken without it.
    LostClue,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub line: usize,
    pub why: Skip,
    /// Its beginning.
    pub text: String,
}

impl Skipped {
    pub(super) fn new(line: usize, why: Skip, text: &str) -> Self {
        Self { line, why, text: excerpt(text) }
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text::tidy(&text.chars().take(EXCERPT_CHARS).collect::<String>())
}
