//! The CSV files that the bot makes, and reading its export of a list back.

use super::limits::{MAX_FILE_BYTES, MAX_FILE_ENTRIES};
use crate::words::Entry;

/// Without it, Excel takes UTF-8 for a local code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const HEADER: &str = "word,clue\n";

/// A list as CSV files that spreadsheets open: as few as `import` can take back.
pub fn to_csv(entries: &[Entry]) -> Result<Vec<Vec<u8>>, csv::Error> {
    let header = format!("{BYTE_ORDER_MARK}{HEADER}").into_bytes();
    let lines = lines(entries)?;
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

/// The entries of `text`, if it is exactly what [`to_csv`] makes of them. Nothing has to be guessed
/// about such a file, so any list comes back from its export, however odd its entries look.
pub fn from_csv(text: &str) -> Option<Vec<Entry>> {
    let body = text.strip_prefix(HEADER)?.as_bytes();
    let records = csv::ReaderBuilder::new().has_headers(false).from_reader(body).into_records();
    let entry = |record: csv::StringRecord| {
        Entry::new(&undefuse(record.get(0)?), &undefuse(record.get(1)?)).ok()
    };
    let entries: Vec<Entry> = records.map(|record| entry(record.ok()?)).collect::<Option<_>>()?;
    (lines(&entries).ok()? == body).then_some(entries)
}

fn lines(entries: &[Entry]) -> Result<Vec<u8>, csv::Error> {
    let mut lines = writer(Vec::new());
    for entry in entries {
        lines.write_record([entry.phrase(), entry.clue().unwrap_or_default()].map(defuse))?;
    }
    Ok(lines.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Any table as a CSV file in which no cell can be a formula.
pub fn table_to_csv(rows: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>, csv::Error> {
    let mut file = writer(BYTE_ORDER_MARK.into());
    for row in rows {
        file.write_record(row.iter().map(|cell| defuse(cell)))?;
    }
    Ok(file.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// In quotes, no phrase passes for a comment or a heading, even after somebody edits the file.
fn writer(start: Vec<u8>) -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(start)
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
pub fn undefuse(cell: &str) -> String {
    let parts = cell.split(';');
    let bare =
        parts.map(|part| part.strip_prefix('\'').filter(|_| needs_guard(part)).unwrap_or(part));
    bare.collect::<Vec<_>>().join(";")
}
