//! The one form that every file is turned into, whatever its format.

use std::borrow::Cow;

use super::fault::Doubt;
use super::separator::Separator;

/// A sheet of a workbook, a named array of a JSON file, or all of a text file.
#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    /// The columns' names, where the format itself gives them. Its rows are then nothing but
    /// entries. Elsewhere they can be titles, a header or comments, and words can be numbered.
    pub declared_names: Option<Vec<String>>,
    /// What a text's lines were cut at.
    pub separator: Option<Separator>,
    /// Whether it looks as if it were about the list, as "tags" or "authors" do.
    pub is_aside: bool,
    /// Set if its rows rest on a guess.
    pub doubt: Option<Doubt>,
}

/// A row with something in it.
#[derive(Default)]
pub struct Row {
    /// Counted from 1. Where a format has no lines, entries are counted.
    pub line: usize,
    /// A comment has none.
    pub cells: Vec<Cell>,
    /// The line as it stands in a text file.
    pub source: String,
    /// Whether the row above is blank.
    pub after_gap: bool,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Cell {
    /// Without the quotes and spaces around it.
    pub text: String,
    pub kind: CellKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CellKind {
    /// The file says where it ends.
    #[default]
    Whole,
    /// It was in CSV's quotes.
    Quoted,
    /// It was cut from a line, at what may have been punctuation.
    Cut,
    /// The same, and it reads as going on from the cell before: `small, furry` or `1,000`.
    RunsOn { is_spaced: bool },
    /// A spreadsheet has turned what was typed into a date, a truth value or an error.
    Lost,
}

impl Cell {
    pub fn whole(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: CellKind::Whole }
    }

    pub fn is_filled(&self) -> bool {
        !self.text.is_empty() || self.kind == CellKind::Lost
    }

    pub fn runs_on(&self) -> bool {
        matches!(self.kind, CellKind::RunsOn { .. })
    }
}

impl Row {
    pub fn new(line: usize, cells: Vec<Cell>) -> Self {
        Self { line, cells, ..Self::default() }
    }

    /// Empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn is(&self, column: usize, kind: CellKind) -> bool {
        self.cells.get(column).is_some_and(|cell| cell.kind == kind)
    }

    pub fn runs_on(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(Cell::runs_on)
    }

    /// The columns that have something in them.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| self.cells[column].is_filled())
    }

    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| cell.text.as_str()).collect()
    }

    /// All of it, as its author saw it.
    pub fn text(&self) -> Cow<'_, str> {
        if self.source.is_empty() {
            self.texts().join(" ").into()
        } else {
            self.source.as_str().into()
        }
    }
}

impl Sheet {
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn has_letters(&self) -> bool {
        self.rows.iter().any(|row| row.text().contains(char::is_alphabetic))
    }
}
