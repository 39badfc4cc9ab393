//! A small spreadsheet file can stand for an enormous one. These checks come before it is opened.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, Unreadable, broken};

/// The sizes that an archive declares may be false, so it is unpacked to nowhere.
pub fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Unreadable> {
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(broken)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(broken)?;
        room = room.checked_sub(size).ok_or(Unreadable::SheetTooBig)?;
    }
    Ok(())
}

/// An `.ods` file can say "repeat this cell a million times", and calamine would.
pub fn check_repeats(content: impl Read) -> Result<(), Unreadable> {
    let number = |tag: &BytesStart<'_>, name: &str| -> usize {
        let given = tag.try_get_attribute(name).ok().flatten();
        given.map_or(1, |it| it.value.parse::<usize>().unwrap_or(usize::MAX).clamp(1, 1 << 20))
    };
    let (mut xml, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let [
        mut rows,
        mut row_repeats,
        mut columns,
        mut copies,
        mut width,
        mut area,
        mut earlier_area,
        mut bytes,
    ] = [0_usize; 8];
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer).map_err(broken)?;
        let mut size = event.len();
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => (earlier_area, rows, width, area) = (earlier_area + area, 0, 0, 0),
                "table:table-row" => {
                    row_repeats = number(tag, "table:number-rows-repeated");
                    (rows, columns, copies) = (rows + row_repeats, 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = number(tag, "table:number-columns-repeated");
                    let is_filled =
                        ["value", "formula"].iter().any(|it| tag.attributes_raw().contains(it));
                    (columns, copies) =
                        (columns + repeats, usize::from(is_filled) * repeats * row_repeats);
                    if is_filled {
                        width = width.max(columns);
                        area = rows.saturating_mul(width);
                    }
                    size = tag
                        .try_get_attribute("table:formula")
                        .ok()
                        .flatten()
                        .map_or(0, |it| it.value.len())
                        + tag
                            .try_get_attribute("office:string-value")
                            .ok()
                            .flatten()
                            .map_or(0, |it| it.value.len());
                }
                "text:s" => size = number(tag, "text:c"),
                _ => size = 1,
            },
            Event::End(_) => size = 0,
            Event::Eof => return Ok(()),
            _ => {}
        }
        bytes = bytes.saturating_add(size.saturating_mul(copies));
        if earlier_area.saturating_add(area) > MAX_SHEET_CELLS || bytes > MAX_UNPACKED_BYTES {
            return Err(Unreadable::SheetTooBig);
        }
    }
}
