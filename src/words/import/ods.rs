//! LibreOffice's `.ods`. It keeps each cell's text as its author saw it, but calamine gives only
//! the value behind that and no merged cells, so its XML is read here.

use std::collections::HashSet;
use std::io::{BufReader, Cursor};
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::fault::Unreadable;
use super::grid::Grid;
use super::table::{Cell, CellKind, Sheet};

/// What has been read so far.
#[derive(Default)]
struct Document {
    grid: Grid,
    /// The style that is being read, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    /// `None` in a hidden sheet.
    sheet: Option<String>,
    /// The cells that are merged downwards, each as its first row, last row and column.
    merged: Vec<(usize, usize, usize)>,
    rows: Range<usize>,
    columns: Range<usize>,
    cell: Cell,
    /// Whether the text that comes is a comment on the cell.
    is_in_comment: bool,
}

/// The visible sheets.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut reader =
        Reader::from_reader(BufReader::new(archive.by_name("content.xml").map_err(broken)?));
    reader.config_mut().expand_empty_elements = true;
    let (mut document, mut buffer) = (Document::default(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(broken)? {
            Event::Start(element) => document.begin(&element),
            Event::End(element) => document.end(element.name().as_ref())?,
            Event::Text(text) => document.add_text(&text),
            Event::GeneralRef(name) => {
                document.add_text(&unescape(&format!("&{};", &*name)).map_err(broken)?)
            }
            Event::Eof => return Ok(document.grid.sheets),
            _ => {}
        }
    }
}

fn broken<Error>(_: Error) -> Unreadable {
    Unreadable::NotText
}

impl Document {
    fn begin(&mut self, element: &BytesStart<'_>) {
        let attribute = |name: &str| {
            let value = element.try_get_attribute(name).ok()??.value;
            Some(unescape(&value).ok()?.into_owned())
        };
        let count = |name| attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1_usize);
        let next = |last: &Range<usize>, name| last.end..last.end.saturating_add(count(name));
        match element.name().as_ref() {
            "style:style" => self.style = attribute("style:name").unwrap_or_default(),
            "style:table-properties" if attribute("table:display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table:table" => {
                let is_hidden = attribute("table:style-name")
                    .is_some_and(|style| self.hiding_styles.contains(&style));
                self.sheet = (!is_hidden).then(|| attribute("table:name").unwrap_or_default());
                self.rows = 0..0;
            }
            "table:table-row" => {
                (self.rows, self.columns) = (next(&self.rows, "table:number-rows-repeated"), 0..0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns = next(&self.columns, "table:number-columns-repeated");
                let is_error = attribute("calcext:value-type").as_deref() == Some("error");
                self.cell = Cell {
                    text: String::new(),
                    kind: if is_error { CellKind::Lost } else { CellKind::Whole },
                };
                if count("table:number-columns-spanned") > 1 && self.sheet.is_some() {
                    self.grid.merged_across.insert(self.rows.start);
                }
                let below = count("table:number-rows-spanned").saturating_sub(1);
                if below > 0 && self.sheet.is_some() {
                    self.merged.push((
                        self.rows.start,
                        self.rows.start.saturating_add(below),
                        self.columns.start,
                    ));
                }
            }
            "office:annotation" => self.is_in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.add_text(" "),
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) {
        if !self.is_in_comment && self.cell.kind != CellKind::Lost {
            self.cell.text += text;
        }
    }

    fn end(&mut self, name: &str) -> Result<(), Unreadable> {
        match (name, &self.sheet) {
            ("office:annotation", _) => self.is_in_comment = false,
            // Empty cells are repeated to the end of the sheet, a million rows down.
            ("table:table-cell", Some(_))
                if !self.cell.text.trim().is_empty() || self.cell.kind == CellKind::Lost =>
            {
                for row in self.rows.clone() {
                    self.columns
                        .clone()
                        .try_for_each(|column| self.grid.add(row, column, self.cell.clone()))?;
                }
            }
            ("table:table", Some(sheet)) => {
                for (first, last, column) in self.merged.drain(..) {
                    self.grid.merge(first..=last, column)?;
                }
                self.grid.end_sheet(sheet)?;
            }
            _ => {}
        }
        Ok(())
    }
}
