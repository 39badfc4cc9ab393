//! A server's own word list, and the words that it keeps out of its games.

use std::collections::HashSet;

use super::Entry;
use crate::engine::folding::Folding;
use crate::language::Language;

pub const MAX_LISTS: usize = 200;
pub const MAX_SERVER_ENTRIES: usize = 100_000;
pub const MAX_BLOCKED: usize = 1_000;
pub const MAX_NAME_CHARS: usize = 32;

/// What is known of a list without reading its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub name: String,
    pub language: Language,
    /// Whether everyone may play from it, and not only moderators.
    pub open: bool,
    pub size: usize,
}

/// Whether `name` is one short word that is safe to show and to put in a control.
pub fn is_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

/// What makes two entries the same: all but case, spaces and punctuation.
pub fn identity(phrase: &str) -> String {
    let digits = phrase.chars().filter(char::is_ascii_digit);
    Folding::STRICT.spelling(phrase).chars().chain(digits).collect()
}

/// The words that a server has blocked, each as [`Blocklist::key`] gives it.
#[derive(Default)]
pub struct Blocklist(pub HashSet<String>);

impl Blocklist {
    pub fn key(word: &str) -> String {
        Folding::default().spelling(word)
    }

    /// Whether `phrase` is blocked, or has a blocked word in it.
    pub fn blocks(&self, phrase: &str) -> bool {
        let words = phrase.split(|c: char| !c.is_alphabetic());
        !self.0.is_empty() && words.chain([phrase]).any(|word| self.0.contains(&Self::key(word)))
    }
}

/// A list as a CSV file that spreadsheets open and the reader takes back.
pub fn to_csv(entries: &[Entry]) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel takes UTF-8 for a local code page.
    let mut file = csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec());
    file.write_record(["word", "clue"])?;
    for entry in entries {
        file.write_record([entry.phrase(), entry.clue().unwrap_or_default()].map(defuse))?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

/// A cell that starts with one of these is a formula to a spreadsheet.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

fn defuse(cell: &str) -> String {
    let guard = if cell.starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("{guard}{cell}")
}

/// Undoes the guard that [`to_csv`] puts before a would-be formula.
pub(super) fn undefuse(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}
