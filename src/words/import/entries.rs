//! From the rows of a layout to entries.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use super::choices::{ClueColumn, LoneRow, WordColumn};
use super::export::undefuse;
use super::fault::{Skip, Skipped};
use super::layout::Layout;
use super::limits::MAX_CELL_BYTES;
use super::marker::Numbering;
use super::separator::Separator;
use super::table::{CellKind, Row};
use super::{notes, rows};
use crate::words::{Entry, Unfit, list};

/// A word and its clue as they stand in the file.
pub struct Pair {
    pub line: usize,
    pub word: String,
    pub clue: String,
}

/// Adds what it leaves out to `skipped`.
pub fn pairs(layout: &Layout<'_>, skipped: &mut Vec<Skipped>) -> Vec<Pair> {
    let mut skip = |row: &Row, why| skipped.push(Skipped::new(row.line, why, &row.text()));
    // A header that does not name both columns might have been an entry.
    let is_named = layout.names.word.is_some() && layout.names.clue.is_some();
    let header = layout.header.iter().filter(|_| !is_named);
    layout.headings.iter().chain(header).for_each(|row| skip(row, Skip::Heading));
    let mut pairs: Vec<Pair> = Vec::new();
    let WordColumn::One(word) = layout.word else {
        for &row in &layout.body {
            if row.cells.iter().any(|cell| cell.kind == CellKind::Lost) {
                skip(row, Skip::LostWord);
            }
            pairs.extend(words(row).map(|word| Pair {
                line: row.line,
                word: word.to_owned(),
                clue: String::new(),
            }));
        }
        return pairs;
    };
    let (clue, lone) = match layout.clue {
        ClueColumn::One(column, lone) => (Some(column), lone),
        ClueColumn::None => (None, LoneRow::Word),
    };
    let numbering =
        Numbering::of(&layout.body.iter().map(|row| row.cell(word)).collect::<Vec<_>>());
    for &row in &layout.body {
        match (lone, pairs.last_mut()) {
            (LoneRow::Note, _) if row.filled().count() == 1 => skip(row, Skip::Heading),
            (LoneRow::RestOfClue, Some(above)) if row.filled().count() == 1 => {
                above.clue = format!("{} {}", above.clue, row.texts().concat());
            }
            _ if row.is(word, CellKind::Lost) => skip(row, Skip::LostWord),
            _ if row.cell(word).is_empty() => skip(row, Skip::NoWord),
            _ => {
                if clue.is_some_and(|clue| row.is(clue, CellKind::Lost)) {
                    skip(row, Skip::LostClue);
                }
                let unmarked = numbering.strip(row.cell(word)).filter(|_| !is_literal(layout, row));
                let word = unmarked.map_or(row.cell(word).into(), rows::unquoted).into_owned();
                let clue = clue.map(|column| whole_clue(layout, row, column)).unwrap_or_default();
                pairs.push(Pair { line: row.line, word, clue });
            }
        }
    }
    pairs
}

/// The last cell of a long line holds all the rest of it.
fn words(row: &Row) -> impl Iterator<Item = &str> {
    let cells = row.cells.iter().flat_map(|cell| {
        let is_cut = !matches!(cell.kind, CellKind::Whole | CellKind::Quoted);
        cell.text.split(move |c| is_cut && matches!(c, ',' | ';'))
    });
    cells.map(str::trim).filter(|word| !word.is_empty())
}

/// As in JSON, or in an export that has been edited, where `"2 turtle doves"` is the whole phrase.
fn is_literal(layout: &Layout<'_>, row: &Row) -> bool {
    layout.sheet.declared_names.is_some()
        || (layout.header.is_some_and(|header| !header.is(0, CellKind::Quoted))
            && row.cells.len() > 1
            && row.cells.iter().all(|cell| cell.kind == CellKind::Quoted))
}

/// A clue runs on over its own commas.
fn whole_clue(layout: &Layout<'_>, row: &Row, column: usize) -> String {
    let mut clue = row.cell(column).to_owned();
    if let Some(Separator::Usual(sign)) = layout.sheet.separator {
        let rest = (column + 1..row.cells.len()).take_while(|&next| layout.continues(row, next));
        for next in
            rest.filter(|&next| row.cells[next].is_filled() && WordColumn::One(next) != layout.word)
        {
            let space = if row.is(next, CellKind::RunsOn { is_spaced: true }) { " " } else { "" };
            clue = format!("{clue}{sign}{space}{}", row.cell(next));
        }
    }
    clue
}

/// Adds what it leaves out to `skipped`.
pub fn entries(pairs: &[Pair], skipped: &mut Vec<Skipped>) -> Vec<Entry> {
    let (mut entries, mut first_lines) = (Vec::new(), HashMap::new());
    for Pair { line, word, clue } in pairs {
        let why = match entry(word, clue) {
            Ok(entry) => match first_lines.entry(list::identity(entry.phrase())) {
                Vacant(place) => {
                    place.insert(*line);
                    entries.push(entry);
                    continue;
                }
                Occupied(first) => Skip::Duplicate(*first.get()),
            },
            Err(why) => Skip::Unfit(why),
        };
        skipped.push(Skipped::new(*line, why, &format!("{word} {clue}")));
    }
    entries
}

fn entry(word: &str, clue: &str) -> Result<Entry, Unfit> {
    if word.len() > MAX_CELL_BYTES {
        return Err(Unfit::TooLong);
    } else if clue.len() > MAX_CELL_BYTES {
        return Err(Unfit::ClueTooLong);
    }
    let (word, clue) = (undefuse(word), undefuse(clue));
    match notes::split(&word) {
        (bare, Some(note)) if clue.is_empty() => Entry::new(bare, &note),
        (bare, Some(note)) => Entry::new(bare, &format!("{clue} ({note})")),
        (bare, None) => Entry::new(bare, &clue),
    }
}
