//! A server's own word list.

use unicode_normalization::char::canonical_combining_class;

use super::{Difficulty, Entry};
use crate::common::WordLanguage;
use crate::engine::folding::Folding;

pub const MAX_LISTS: usize = 200;
pub const MAX_SERVER_ENTRIES: usize = 100_000;
/// The text of one list, which is held in memory whole while it is played.
pub const MAX_LIST_BYTES: usize = 8 << 20;
/// What a server may have waiting to be undone, which bounds the space that old lists take.
pub const MAX_KEPT_CHANGES: usize = 1_000;
pub const MAX_KEPT_BYTES: usize = 128 << 20;
/// The files that a server may have waiting in a preview.
pub const MAX_PENDING_IMPORTS: usize = 5;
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
