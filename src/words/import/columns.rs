//! From rows to words and clues: which cell is which, and when that cannot be told.

use std::borrow::Cow;
use std::collections::HashSet;

use super::headings::Names;
use super::marker::{self, Numbering};
use super::rows::{MAX_CELLS, Row, is_quoted, unquoted};
use super::separator::{self, DELIMITERS};
use super::{Pair, Unreadable};

#[derive(Clone, Copy)]
enum Clue {
    None,
    Column(usize),
    /// Everything from this column on, since a clue may have been cut at its own commas.
    Rest(usize),
}

/// The rows that are entries.
pub struct Body<'a> {
    pub rows: &'a [Row<'a>],
    pub separator: char,
}

impl Body<'_> {
    pub fn pairs(&self, header: Option<(&Row<'_>, Names)>) -> Result<Vec<Pair>, Unreadable> {
        // A header over one column, or over a column with no words in it, places nothing.
        let header = header.filter(|(row, names)| {
            row.filled() > 1 && names.word.is_none_or(|column| self.has_letters(column))
        });
        let names = header.map(|(_, names)| names).unwrap_or_default();
        let first_lettered = || {
            (0..MAX_CELLS).find(|&column| names.clue != Some(column) && self.has_letters(column))
        };
        let word = names.word.or_else(first_lettered).unwrap_or(0);
        self.refuse(Unreadable::MixedSeparators, |row| self.is_mixed(row, header.is_some()))?;
        let clue = match header {
            Some((header, _)) => self.named_clue(header, word, names.clue)?,
            None => self.unnamed_clue(word)?,
        };
        // With one thing on each line, tabs only indent it.
        let is_indented = self.separator == '\t' && self.count(|row| row.filled() > 1) == 0;
        let clue = if is_indented { Clue::None } else { clue };
        let column = |row: &Row<'_>| row.filled_from(0).next().filter(|_| is_indented);
        let words: Vec<_> =
            self.rows.iter().map(|row| row.cell(column(row).unwrap_or(word))).collect();
        let numbering = Numbering::of(&words.iter().map(Cow::as_ref).collect::<Vec<_>>());
        // As in an export that has been edited, where `"2 turtle doves"` is the whole phrase.
        let is_literal = |row: &Row<'_>| {
            header.is_some_and(|(header, _)| !is_quoted(header.cells[0]))
                && row.cells.len() > 1
                && row.cells.iter().all(|cell| is_quoted(cell))
        };
        let pair = |(row, word): (&Row<'_>, &Cow<'_, str>)| {
            let unmarked = numbering.strip(word).filter(|_| !is_literal(row));
            Pair {
                line: row.line,
                word: unmarked.map_or(word.clone(), unquoted).into_owned(),
                clue: self.clue(row, clue).into_owned(),
            }
        };
        Ok(self.rows.iter().zip(&words).map(pair).collect())
    }

    fn clue<'a>(&self, row: &Row<'a>, clue: Clue) -> Cow<'a, str> {
        match clue {
            Clue::None => "".into(),
            Clue::Column(column) => row.cell(column),
            Clue::Rest(from) => match row.filled_from(from).collect::<Vec<_>>()[..] {
                [] => "".into(),
                [first, .., last] if !is_quoted(row.cells[first]) => {
                    row.cells[first..=last].join(&self.separator.to_string()).into()
                }
                [first, ..] => row.cell(first),
            },
        }
    }

    fn named_clue(
        &self,
        header: &Row<'_>,
        word: usize,
        clue: Option<usize>,
    ) -> Result<Clue, Unreadable> {
        let width = header.cells.len();
        let after_word: Vec<_> = header.filled_from(word + 1).collect();
        let only_other = after_word.first().copied().filter(|_| after_word.len() == 1);
        let clue = clue.or(only_other);
        let is_too_wide = |row: &Row<'_>| row.filled_from(width).next().is_some();
        if clue != Some(width - 1) {
            self.refuse(Unreadable::TooManyColumns, is_too_wide)?;
            return Ok(clue.map_or(Clue::None, Clue::Column));
        }
        // In `ready, set, go,Starts a race` it is the phrase that was cut.
        self.refuse(Unreadable::StrayComma, |row| {
            self.separator == ','
                && is_too_wide(row)
                && self.runs_on(row, word + 1)
                && row.filled_from(width).any(|column| !row.cells[column].starts_with(' '))
        })?;
        Ok(Clue::Rest(if clue == only_other { word + 1 } else { width - 1 }))
    }

    fn unnamed_clue(&self, word: usize) -> Result<Clue, Unreadable> {
        self.check_cuts(word)?;
        self.check_order(word)?;
        let lettered: Vec<_> = (word + 1..MAX_CELLS).filter(|&n| self.has_letters(n)).collect();
        if let [clue] = lettered[..]
            && self.count(|row| self.runs_on(row, clue + 1)) == 0
        {
            return Ok(Clue::Column(clue));
        }
        // Commas inside clues come and go. `cat, dog, bird` on every line is a grid of words.
        let surplus = |row: &Row<'_>| row.filled_from(word + 1).skip(1).collect::<Vec<_>>();
        let is_grid =
            self.rows.iter().all(|row| self.runs_on(row, word + 1) && !surplus(row).is_empty());
        self.refuse(Unreadable::TooManyColumns, |row| {
            is_grid || surplus(row).into_iter().any(|column| !self.runs_on(row, column))
        })?;
        Ok(Clue::Rest(word + 1))
    }

    /// Refuses a list where what would start the clues may be the phrases' own punctuation.
    fn check_cuts(&self, word: usize) -> Result<(), Unreadable> {
        let is_cut = |row: &Row<'_>| row.cells.len() > word + 1;
        let (cut, all) = (self.count(is_cut), self.rows.len());
        let in_doubt = |row: &Row<'_>| self.runs_on(row, word + 1);
        let like_proverbs = || {
            let is_phrase = |row: &Row<'_>| marker::skip(&row.cell(word)).contains(' ');
            all > 2 && self.count(|row| in_doubt(row) && is_phrase(row)) * 2 > cut
        };
        match self.separator {
            ',' if cut * 2 <= all || like_proverbs() => {
                self.refuse(Unreadable::StrayComma, in_doubt)
            }
            '-' if cut * 2 < all => self.refuse(Unreadable::MixedSeparators, is_cut),
            _ => Ok(()),
        }
    }

    /// Refuses sentences that are each followed by a word of their own: the clues may be first.
    fn check_order(&self, word: usize) -> Result<(), Unreadable> {
        let length = |row: &Row<'_>, column| {
            row.cell(column).split(' ').filter(|part| part.contains(char::is_alphabetic)).count()
        };
        let is_reversed = |row: &Row<'_>| length(row, word + 1) == 1 && length(row, word) > 2;
        let reversed = self.rows.iter().filter(|row| is_reversed(row));
        let answers: HashSet<_> = reversed.map(|row| row.cell(word + 1)).collect();
        let is_usual = answers.len() > 2 && answers.len() * 2 > self.rows.len();
        self.refuse(Unreadable::TooManyColumns, |row| is_usual && is_reversed(row))
    }

    /// Whether a cell reads as going on from the one before it: `small, furry` or `1,000`.
    fn runs_on(&self, row: &Row<'_>, column: usize) -> bool {
        let Some([before, cell]) = row.cells.get(column - 1..=column) else { return false };
        let is_digit = |c: char| c.is_ascii_digit();
        let is_spaced = cell.starts_with(' ') && !cell.trim().is_empty();
        matches!(self.separator, ',' | ';')
            && !is_quoted(before)
            && !is_quoted(cell)
            && (is_spaced || (before.ends_with(is_digit) && cell.starts_with(is_digit)))
    }

    /// Whether a row seems to have a separator other than the file's.
    fn is_mixed(&self, row: &Row<'_>, has_header: bool) -> bool {
        let is_whole = row.cells.len() == 1;
        match separator::on_line(row.text).first() {
            None | Some(' ') => false,
            Some(&own) if own == self.separator => false,
            Some(':' | '=') => is_whole && !DELIMITERS.contains(&self.separator),
            Some(',' | '-') => is_whole,
            Some(_) => is_whole || !has_header,
        }
    }

    fn has_letters(&self, column: usize) -> bool {
        let has_letters = |row: &Row<'_>| {
            let cell = row.cells.get(column).map_or("", |cell| marker::skip(cell));
            cell.contains(char::is_alphabetic)
        };
        self.rows.iter().any(has_letters)
    }

    fn count(&self, counts: impl Fn(&Row<'_>) -> bool) -> usize {
        self.rows.iter().filter(|row| counts(row)).count()
    }

    /// Fails with the line of the first row that is at fault.
    fn refuse(
        &self,
        why: fn(usize) -> Unreadable,
        at_fault: impl Fn(&Row<'_>) -> bool,
    ) -> Result<(), Unreadable> {
        self.rows.iter().find(|row| at_fault(row)).map_or(Ok(()), |row| Err(why(row.line)))
    }
}
