//! Anki's text export, as the `#` lines at its top describe it.

use super::{MAX_CELL_BYTES, MAX_FILE_ENTRIES, Pair, Parsed, Unreadable};

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];

/// `None` unless the text declares its separator. The first two fields of a note are its word and clue.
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
    let others: Vec<usize> = columns.filter_map(|(_, number)| number.trim().parse().ok()).collect();

    let notes = &text[header.concat().len()..];
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.has_headers(false).flexible(true).delimiter(separator).from_reader(notes.as_bytes());
    let pairs = reader.into_records().flatten().take(MAX_FILE_ENTRIES + 1).map(|note| {
        let mut fields = note.iter().zip(1..).filter(|(_, column)| !others.contains(column));
        let mut next = || fields.next().map(|(field, _)| plain(field, is_html)).unwrap_or_default();
        let line = header.len() + note.position().map_or(0, |it| it.line() as usize);
        Pair { line, word: next(), clue: next() }
    });
    Some(Ok(Parsed { pairs: pairs.collect(), has_header: true, ..Parsed::default() }))
}

fn plain(field: &str, is_html: bool) -> String {
    let mut parts = field.split("[sound:");
    let first = parts.next().into_iter();
    let silent: String =
        first.chain(parts.map(|part| part.split_once(']').map_or(part, |it| it.1))).collect();
    if is_html && silent.len() <= MAX_CELL_BYTES {
        nanohtml2text::html2text(&silent)
    } else {
        silent
    }
}
