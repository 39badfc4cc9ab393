//! Anki's text export, as the `#` lines at its top describe it.

use std::collections::HashSet;

use super::headings::{names_a_clue, names_a_word};
use super::{MAX_CELL_BYTES, MAX_FILE_ENTRIES, Pair, Parsed, Unreadable};

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];

/// `None` unless the text declares its separator. Unless it names its columns, a note's first two
/// fields are its word and its clue.
pub fn parse(text: &str) -> Option<Result<Parsed, Unreadable>> {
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
    let names: Vec<&str> = settings()
        .filter(|(name, _)| *name == "columns")
        .flat_map(|(_, names)| names.split(char::from(separator)))
        .collect();
    let named = |is_it: fn(&str) -> bool| names.iter().position(|name| is_it(name));
    let mut fields = (0..).filter(|column| !others.contains(&(column + 1)));
    let (word, clue) =
        named(names_a_word).zip(named(names_a_clue)).or(fields.next().zip(fields.next()))?;
    let pairs = reader.into_records().flatten().take(MAX_FILE_ENTRIES + 1).map(|note| {
        let field = |column| plain(note.get(column).unwrap_or_default(), is_html);
        let line = header.len() + note.position().map_or(0, |position| position.line() as usize);
        match field(word) {
            // A cloze note has no word, and is reported as such.
            cloze if cloze.contains("{{c") => Pair { line, word: String::new(), clue: cloze },
            word => Pair { line, word, clue: field(clue) },
        }
    });
    Some(Ok(Parsed { pairs: pairs.collect(), names_its_clues: true, ..Parsed::default() }))
}

fn plain(field: &str, is_html: bool) -> String {
    let silent = without(field, "[sound:", "]");
    if !is_html || silent.len() > MAX_CELL_BYTES {
        return silent;
    }
    // Neither a reading aid above a word nor a link's address is part of it.
    nanohtml2text::html2text(&without(&silent, "<rt>", "</rt>").replace("<a ", "<span "))
}

fn without(text: &str, start: &str, end: &str) -> String {
    let mut parts = text.split(start);
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.split_once(end).map_or(part, |halves| halves.1))).collect()
}
