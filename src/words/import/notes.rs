//! The notes that vocabulary lists put beside a word: its gender, its plural or how it sounds.

use crate::engine::folding::letters;
use crate::words::phrase::MIN_LETTERS;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];
/// What a plural's ending begins with, as in `das Haus, -¨er`.
const ENDING_MARKS: [char; 4] = ['-', '–', '¨', '~'];

/// The word that is to be guessed, and its notes.
pub fn split(cell: &str) -> (&str, Option<String>) {
    let (mut word, mut notes) = (cell.trim(), Vec::new());
    let has_a_word = |(rest, _): &(&str, &str)| letters(rest).chars().count() >= MIN_LETTERS;
    while let Some((rest, note)) =
        [after, ending, before].iter().find_map(|find| find(word).filter(has_a_word))
    {
        notes.insert(0, note.trim());
        word = rest.trim();
    }
    let unbracketed =
        BRACKETS.iter().find_map(|&(open, close)| word.strip_prefix(open)?.strip_suffix(close));
    notes.retain(|note| !note.is_empty());
    (unbracketed.unwrap_or(word), (!notes.is_empty()).then(|| notes.join(", ")))
}

/// As in `Hund (m.)`.
fn after(cell: &str) -> Option<(&str, &str)> {
    BRACKETS.iter().find_map(|&(open, close)| cell.strip_suffix(close)?.rsplit_once(open))
}

fn ending(cell: &str) -> Option<(&str, &str)> {
    cell.rsplit_once(',').filter(|(_, ending)| {
        ending.trim_start().starts_with(ENDING_MARKS) && !ending.trim().contains(' ')
    })
}

/// As in `(to) run`. With a capital it is part of a title, as in `(Don't Fear) The Reaper`.
fn before(cell: &str) -> Option<(&str, &str)> {
    let (note, rest) = cell.strip_prefix('(')?.split_once(") ")?;
    note.starts_with(char::is_lowercase).then_some((rest, note))
}
