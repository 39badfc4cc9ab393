//! Excel's `.xlsx`. It keeps a number and a format where its author typed `50%` or `10:30`.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::fault::Unreadable;
use super::grid::Grid;
use super::table::{Cell, CellKind, Sheet};

/// The visible sheets, or `None` if it is no such file.
pub fn sheets(bytes: &[u8]) -> Option<Result<Vec<Sheet>, Unreadable>> {
    Xlsx::new(Cursor::new(bytes)).ok().map(read)
}

fn read(mut book: Xlsx<Cursor<&[u8]>>) -> Result<Vec<Sheet>, Unreadable> {
    let (mut grid, broken) = (Grid::default(), |_| Unreadable::NotText);
    for about in book.sheets_metadata().to_vec() {
        if about.typ != SheetType::WorkSheet || about.visible != SheetVisible::Visible {
            continue;
        }
        let merged = book.merge_cells_by_sheet_name(&about.name).map_err(broken)?;
        // One at a time, since a whole range would take memory for every empty cell too.
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(broken)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(broken)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text =
                as_seen(cell.get_value(), format.map_or("General", |format| &format.format_code));
            let lost = Cell { text: String::new(), kind: CellKind::Lost };
            let (row, column) = cell.get_position();
            grid.add(row as usize, column as usize, text.map_or(lost, Cell::whole))?;
        }
        for area in merged {
            grid.merged_across.extend((area.end.1 > area.start.1).then_some(area.start.0 as usize));
            grid.merge(area.start.0 as usize..=area.end.0 as usize, area.start.1 as usize)?;
        }
        grid.end_sheet(&about.name)?;
    }
    Ok(grid.sheets)
}

/// `None` for a date or a truth value, which each language of Excel shows in its own way.
fn as_seen(value: &DataRef<'_>, format: &str) -> Option<String> {
    match value {
        DataRef::Empty => Some(String::new()),
        DataRef::String(text) => Some(text.clone()),
        DataRef::SharedString(text) => Some((*text).to_owned()),
        DataRef::Int(number) => ssfmt::format_default(*number as f64, format).ok(),
        DataRef::Float(number) => ssfmt::format_default(*number, format).ok(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            ssfmt::format_default(time.as_f64(), format).ok()
        }
        _ => None,
    }
}
