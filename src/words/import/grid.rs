//! A spreadsheet's cells, which arrive one by one and may lie far apart.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use super::fault::Unreadable;
use super::limits::{MAX_FILE_BYTES, MAX_ROWS, MAX_SHEET_CELLS};
use super::table::{Cell, Row, Sheet};

/// Rows and columns are counted from 0.
#[derive(Default)]
pub struct Grid {
    pub sheets: Vec<Sheet>,
    rows: BTreeMap<usize, BTreeMap<usize, Cell>>,
    /// The rows that have a cell which is merged across several columns.
    pub merged_across: HashSet<usize>,
    /// These two count earlier sheets too.
    cells: usize,
    bytes: usize,
}

impl Grid {
    pub fn add(&mut self, row: usize, column: usize, mut cell: Cell) -> Result<(), Unreadable> {
        cell.text = cell.text.trim().replace(char::is_whitespace, " ");
        if cell.is_filled() {
            (self.cells, self.bytes) = (self.cells + 1, self.bytes + cell.text.len());
            self.rows.entry(row).or_default().insert(column, cell);
        }
        let fits = self.cells <= MAX_SHEET_CELLS
            && self.bytes <= 2 * MAX_FILE_BYTES
            && self.rows.len() <= MAX_ROWS;
        fits.then_some(()).ok_or(Unreadable::SheetTooBig)
    }

    /// A cell that is merged down over several rows stands beside each of them.
    pub fn merge(&mut self, rows: RangeInclusive<usize>, column: usize) -> Result<(), Unreadable> {
        let first = self.rows.get(rows.start()).and_then(|cells| cells.get(&column)).cloned();
        let Some(cell) = first.filter(|_| !rows.is_empty()) else { return Ok(()) };
        let below: Vec<usize> = self.rows.range(rows).skip(1).map(|(&row, _)| row).collect();
        below.into_iter().try_for_each(|row| self.add(row, column, cell.clone()))
    }

    /// The cells so far are the sheet `name`.
    pub fn end_sheet(&mut self, name: &str) -> Result<(), Unreadable> {
        let mut rows: Vec<Row> = Vec::new();
        for (row, mut filled) in std::mem::take(&mut self.rows) {
            let width = filled.last_key_value().map_or(0, |(&column, _)| column + 1);
            self.cells = self.cells.saturating_add(width - filled.len());
            if self.cells > MAX_SHEET_CELLS || row >= MAX_SHEET_CELLS {
                return Err(Unreadable::SheetTooBig);
            }
            let cells = (0..width).map(|column| filled.remove(&column).unwrap_or_default());
            let after_gap = row > rows.last().map_or(0, |above| above.line);
            rows.push(Row { after_gap, ..Row::new(row + 1, cells.collect()) });
        }
        // Among words with clues, a lone cell that spans the table heads a section.
        let merged = std::mem::take(&mut self.merged_across);
        if rows.iter().filter(|row| row.filled().count() > 1).count() > merged.len() {
            for row in rows
                .iter_mut()
                .filter(|row| merged.contains(&(row.line - 1)) && row.filled().count() == 1)
            {
                (row.source, row.cells) = (row.texts().concat(), Vec::new());
            }
        }
        self.sheets.push(Sheet { name: name.to_owned(), rows, ..Sheet::default() });
        Ok(())
    }
}
