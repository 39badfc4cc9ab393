//! A server's own word list.

use serde::{Deserialize, Serialize};
use unicode_normalization::char::canonical_combining_class;

use super::import::{MAX_FILE_BYTES, MAX_FILE_ENTRIES, Skipped};
use super::{Difficulty, Entry};
use crate::common::WordLanguage;
use crate::engine::folding::Folding;

pub const MAX_LISTS: usize = 200;
pub const MAX_SERVER_ENTRIES: usize = 100_000;
/// The text of one list, which is held in memory whole while it is played.
pub const MAX_LIST_BYTES: usize = 8 << 20;
pub const MAX_NAME_CHARS: usize = 32;

/// What is known of a list without reading its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub name: String,
    pub language: WordLanguage,
    /// Whether everyone may play from it, and not only moderators.
    pub open: bool,
    pub size: usize,
}

/// How an import was read, for its moderator to look over.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    /// Tells it from other imports into the same list.
    pub id: u32,
    /// Whether there was no such list before.
    pub is_new: bool,
    /// The first few of each.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

/// A list's entries in file order, each with its difficulty.
pub type GradedList = Vec<(Entry, Difficulty)>;

pub fn grade(entries: Vec<Entry>, language: WordLanguage) -> GradedList {
    let graded = |entry: Entry| {
        let difficulty = Difficulty::of(entry.phrase(), language);
        (entry, difficulty)
    };
    entries.into_iter().map(graded).collect()
}

/// Whether `name` is one short word that is safe to show and to put in a control.
pub fn is_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

/// What makes two entries the same: all but case, spaces and punctuation.
pub fn identity(phrase: &str) -> String {
    // A spelling leaves out digits and tone marks, and does not tell the two Turkish i apart.
    let is_kept =
        |c: char| c.is_ascii_digit() || matches!(c, 'ı' | 'İ') || canonical_combining_class(c) != 0;
    let spelled = |piece: &str| {
        Folding::STRICT.spelling(piece.trim_end_matches(is_kept))
            + &piece.replace(|c| !is_kept(c), "")
    };
    phrase.split_inclusive(is_kept).map(spelled).collect()
}

/// A list as CSV files that spreadsheets open: as few as `import` can take back.
pub fn to_csv(entries: &[Entry]) -> Result<Vec<Vec<u8>>, csv::Error> {
    // Without the byte-order mark, Excel takes UTF-8 for a local code page.
    let header = "\u{FEFF}word,clue\n".as_bytes().to_vec();
    // In quotes, no phrase passes for a comment or a heading.
    let mut writer = csv::WriterBuilder::new();
    let mut lines = writer.quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    for entry in entries {
        lines.write_record([entry.phrase(), entry.clue().unwrap_or_default()].map(defuse))?;
    }
    let lines = lines.into_inner().map_err(csv::IntoInnerError::into_error)?;
    let (mut files, mut file, mut count) = (Vec::new(), header.clone(), 0);
    for line in lines.split_inclusive(|&byte| byte == b'\n') {
        if count == MAX_FILE_ENTRIES || file.len() + line.len() > MAX_FILE_BYTES {
            files.push(std::mem::replace(&mut file, header.clone()));
            count = 0;
        }
        file.extend(line);
        count += 1;
    }
    files.push(file);
    Ok(files)
}

/// Whether a spreadsheet may take a cell for a formula, or would once it lost its guard.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches(['\'', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Puts an apostrophe before a would-be formula. In much of the world Excel splits a CSV file at
/// semicolons, so a cell may start after any of those too.
fn defuse(cell: &str) -> String {
    let guarded = |part| format!("{}{part}", if needs_guard(part) { "'" } else { "" });
    cell.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

/// Undoes [`defuse`].
pub(super) fn undefuse(cell: &str) -> String {
    let parts = cell.split(';');
    let bare =
        parts.map(|part| part.strip_prefix('\'').filter(|_| needs_guard(part)).unwrap_or(part));
    bare.collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_word() {
        for name in ["week-3", "unit_2", "слова", &"x".repeat(MAX_NAME_CHARS)] {
            assert!(is_name(name), "{name}");
        }
        for name in ["", "two words", "a:b", "@everyone", &"x".repeat(MAX_NAME_CHARS + 1)] {
            assert!(!is_name(name), "{name}");
        }
    }

    #[test]
    fn entries_differ_by_accents_and_digits_but_not_by_case_or_punctuation() {
        assert_eq!(identity("Ice-Cream!"), identity("ice cream"));
        assert_ne!(identity("papá"), identity("papa"));
        assert_ne!(identity("Apollo 11"), identity("Apollo 13"));
    }
}
