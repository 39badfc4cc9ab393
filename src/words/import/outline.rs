//! Enough of a file for somebody to say how it is to be read.

use serde::{Deserialize, Serialize};

use super::choices::{ClueColumn, WordColumn};
use super::fault::excerpt;
use super::layout::Layout;
use super::separator::Separator;

/// So many rows are offered as the first, and so many columns for the word or the clue.
const ROWS: usize = 20;
const COLUMNS: usize = 20;
const SAMPLES: usize = 3;

/// All but the sheets are those of the first sheet that is read.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outline {
    /// Each sheet's name, and whether it is read.
    pub sheets: Vec<(String, bool)>,
    /// `None` for a spreadsheet or JSON.
    pub separator: Option<Separator>,
    /// The lines at the top, each with its beginning.
    pub rows: Vec<(usize, String)>,
    /// The columns that have something in them, each with its first few cells.
    pub columns: Vec<(usize, String)>,
    pub first_row: usize,
    pub word: WordColumn,
    pub clue: ClueColumn,
}

impl Outline {
    pub(super) fn of(layout: &Layout<'_>, sheets: Vec<(String, bool)>) -> Self {
        let sheet = layout.sheet;
        let column = |column: usize| {
            let name = sheet.declared_names.as_ref().and_then(|names| names.get(column));
            let cells = layout.header.iter().chain(&layout.body).map(|row| row.cell(column));
            let cells =
                name.map(String::as_str).into_iter().chain(cells).filter(|cell| !cell.is_empty());
            let samples: Vec<String> = cells.take(SAMPLES).map(excerpt).collect();
            (!samples.is_empty()).then(|| (column, samples.join(", ")))
        };
        Self {
            sheets,
            separator: sheet.separator.clone(),
            rows: sheet
                .rows
                .iter()
                .take(ROWS)
                .map(|row| (row.line, excerpt(&row.text())))
                .collect(),
            columns: (0..sheet.width()).filter_map(column).take(COLUMNS).collect(),
            first_row: layout.body.first().map_or(1, |row| row.line),
            word: layout.word,
            clue: layout.clue,
        }
    }
}
