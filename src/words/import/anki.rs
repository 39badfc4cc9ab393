//! Anki's text export, as the `#` lines at its top describe it.

use std::collections::HashSet;

use super::headings;
use super::limits::{MAX_CELL_BYTES, MAX_ROWS};
use super::rows::MAX_CELLS;
use super::table::{Cell, Row, Sheet};

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];

/// `None` unless the text declares its separator.
pub fn sheet(text: &str) -> Option<Sheet> {
    let header: Vec<&str> =
        text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
    let settings = || {
        header
            .iter()
            .filter_map(|line| line[1..].split_once(':'))
            .map(|(name, value)| (name, value.trim_end_matches('\n')))
    };
    let (_, declared) = settings().find(|(name, _)| *name == "separator")?;
    let is_declared = |(name, byte): &(&str, u8)| {
        declared.trim().eq_ignore_ascii_case(name) || declared.as_bytes() == [*byte]
    };
    let (_, separator) = SEPARATORS.into_iter().find(is_declared)?;
    let is_html = settings().any(|(name, value)| name == "html" && value.trim() == "true");
    // Such as "#tags column:3" and "#deck column:1".
    let columns = settings().filter(|(name, _)| name.ends_with(" column"));
    let others: HashSet<usize> =
        columns.filter_map(|(_, number)| number.trim().parse().ok()).collect();

    let notes = &text[header.concat().len()..];
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.has_headers(false).flexible(true).delimiter(separator).from_reader(notes.as_bytes());
    let fields: Vec<usize> =
        (0..MAX_CELLS).filter(|column| !others.contains(&(column + 1))).collect();
    let (&[first, second, ..], mut rows) = (&fields[..], Vec::new()) else { return None };
    for note in reader.into_records().flatten().take(MAX_ROWS) {
        let field = |(column, field)| {
            Cell::whole(if fields.contains(&column) {
                plain(field, is_html)
            } else {
                String::new()
            })
        };
        let mut cells: Vec<Cell> = note.iter().take(MAX_CELLS).enumerate().map(field).collect();
        if let Some((word, sentence)) = cells.get(first).and_then(|cell| cloze(&cell.text)) {
            cells.resize(cells.len().max(second + 1), Cell::default());
            let clue = format!("{sentence} {}", cells[second].text);
            (cells[first], cells[second]) = (Cell::whole(word), Cell::whole(clue.trim()));
        }
        let line = header.len() + note.position().map_or(0, |position| position.line() as usize);
        rows.push(Row::new(line, cells));
    }
    let named = settings().filter(|(name, _)| *name == "columns");
    let mut names: Vec<&str> =
        named.flat_map(|(_, names)| names.split(char::from(separator))).collect();
    let found = headings::names(&names);
    // A note's first two fields are its front and its back, unless the second is a picture or a sound.
    if found.word.zip(found.clue).is_none() && rows.iter().any(|row| !row.cell(second).is_empty()) {
        names = vec![""; second + 1];
        (names[first], names[second]) = ("Front", "Back");
    }
    let declared_names = Some(names.into_iter().map(str::to_owned).collect());
    Some(Sheet { rows, declared_names, ..Sheet::default() })
}

/// The first gap of a cloze note such as `The {{c1::otter}} swims.`, and the sentence around it.
fn cloze(field: &str) -> Option<(String, String)> {
    let mut parts = field.split("{{c");
    let (mut sentence, mut answer) = (parts.next()?.to_owned(), None);
    for part in parts {
        let (gap, rest) = part.split_once("}}")?;
        let word = gap.split("::").nth(1)?;
        sentence += if *answer.get_or_insert(word) == word { "___" } else { word };
        sentence += rest;
    }
    Some((answer?.to_owned(), sentence))
}

fn plain(field: &str, is_html: bool) -> String {
    let silent = without(field, "[sound:", "]");
    if !is_html || silent.len() > MAX_CELL_BYTES {
        return silent.trim().to_owned();
    }
    // Neither a reading aid above a word nor a link's address is part of it.
    nanohtml2text::html2text(&without(&silent, "<rt>", "</rt>").replace("<a ", "<span "))
        .trim()
        .to_owned()
}

fn without(text: &str, start: &str, end: &str) -> String {
    let mut parts = text.split(start);
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.split_once(end).map_or(part, |halves| halves.1))).collect()
}
