//! Excel's `.xlsx` and LibreOffice's `.ods`. A sheet is read as the rows of text that it would be
//! saved as, so that headers and titles mean the same in both.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::{MAX_FILE_BYTES, Reading, Unreadable, collect, lines, rows, separator};

/// From a sheet's first cell to its last one with something in it, and over all sheets.
pub const MAX_SHEET_CELLS: usize = 250_000;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads the first sheet that has words.
pub fn read(bytes: &[u8]) -> Result<Reading, Unreadable> {
    if let Ok(book) = Xlsx::new(Cursor::new(bytes)) {
        return first_with_words(book, |book, name, sheet| {
            // One at a time, since a whole range would take memory for every empty cell too.
            let mut cells = book.worksheet_cells_reader(name).map_err(broken)?;
            while let Some(cell) = cells.next_cell().map_err(broken)? {
                let (row, column) = cell.get_position();
                sheet.add(row as usize, column as usize, &cell.get_value().clone().into())?;
            }
            Ok(())
        });
    }
    first_with_words(Ods::new(Cursor::new(bytes)).map_err(broken)?, |book, name, sheet| {
        let range = book.worksheet_range(name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, value)| {
            sheet.add(top as usize + row, left as usize + column, value)
        })
    })
}

fn broken<Error>(_: Error) -> Unreadable {
    Unreadable::NotText
}

fn first_with_words<'a, Book: Reader<Cursor<&'a [u8]>>>(
    mut book: Book,
    fill: impl Fn(&mut Book, &str, &mut Sheet) -> Result<(), Unreadable>,
) -> Result<Reading, Unreadable> {
    let (mut sheet, mut lone_entry) = (Sheet::default(), None);
    for about in book.sheets_metadata().to_vec() {
        if about.typ == SheetType::WorkSheet && about.visible == SheetVisible::Visible {
            fill(&mut book, &about.name, &mut sheet)?;
            match sheet.take_reading() {
                Err(Unreadable::NoEntries) => {}
                // It may be a cover sheet.
                Ok(reading) if reading.entries.len() == 1 => {
                    lone_entry = lone_entry.or(Some(reading))
                }
                reading => return reading,
            }
        }
    }
    lone_entry.ok_or(Unreadable::NoEntries)
}

#[derive(Default)]
struct Sheet {
    rows: BTreeMap<usize, BTreeMap<usize, String>>,
    /// These two count earlier sheets too.
    cells: usize,
    bytes: usize,
}

impl Sheet {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Unreadable> {
        if !matches!(value, Data::Empty | Data::Error(_)) {
            let text = match value {
                Data::DateTime(date) => {
                    let (year, month, day, ..) = date.to_ymd_hms_milli();
                    format!("{year}-{month:02}-{day:02}")
                }
                _ => value.to_string().replace(char::is_whitespace, " "),
            };
            (self.cells, self.bytes) = (self.cells + 1, self.bytes + text.len());
            self.rows.entry(row).or_default().insert(column, text);
        }
        let fits = self.cells <= MAX_SHEET_CELLS
            && self.bytes <= 2 * MAX_FILE_BYTES
            && self.rows.len() <= rows::MAX_ROWS;
        fits.then_some(()).ok_or(Unreadable::SheetTooBig)
    }

    fn take_reading(&mut self) -> Result<Reading, Unreadable> {
        let rows = std::mem::take(&mut self.rows);
        let columns: BTreeSet<usize> =
            rows.values().flat_map(|cells| cells.keys().copied()).collect();
        let (mut text, mut line) = (String::new(), 0);
        for (row, cells) in rows {
            if row.saturating_mul(columns.len()) > MAX_SHEET_CELLS {
                return Err(Unreadable::SheetTooBig);
            }
            let cells = columns
                .iter()
                .map(|column| cells.get(column).map(|cell| quoted(cell)).unwrap_or_default());
            text += &"\n".repeat(row - std::mem::replace(&mut line, row));
            text += &cells.collect::<Vec<_>>().join("\t");
        }
        collect(lines::parse(&text, Some('\t'))?)
    }
}

/// A cell is never cut, whatever it contains. One that ends in a colon is left to be a title.
fn quoted(cell: &str) -> String {
    let is_plain =
        separator::on_line(cell.trim_end_matches([':', ' '])).is_empty() && !cell.contains('"');
    if is_plain { cell.to_owned() } else { format!("\"{}\"", cell.replace('"', "\"\"")) }
}
