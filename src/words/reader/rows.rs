//! From text to rows of cells: finding the separator, and undoing quotes and numbering.

use super::{MAX_FILE_ENTRIES, Unreadable};

/// What may stand between a word and its clue. The single characters follow CSV's quoting.
const SEPARATORS: [&str; 9] = ["\t", ";", ",", "|", " - ", " – ", " — ", " = ", ": "];

/// Room for titles and comments beside a full list, before a file is refused unread.
const MAX_LINES: usize = 2 * MAX_FILE_ENTRIES;

/// A line with something on it.
pub struct Row {
    pub line: usize,
    /// Untrimmed, so that a clue that was cut at its commas can be joined again.
    pub cells: Vec<String>,
    /// Whether a number or a bullet stood before it.
    pub marked: bool,
}

pub struct Rows {
    pub rows: Vec<Row>,
    pub separator: &'static str,
}

pub fn split(text: &str) -> Result<Rows, Unreadable> {
    let lines: Vec<&str> =
        text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    if lines.len() > MAX_LINES {
        return Err(Unreadable::TooManyEntries);
    }
    let declared = lines.first().and_then(|line| line.trim_matches('"').strip_prefix("sep="));
    let separator =
        SEPARATORS.into_iter().find(|&s| declared == Some(s)).unwrap_or_else(|| vote(&lines));
    let mut rows = match *separator.as_bytes() {
        [byte] => quoted_rows(text, byte)?,
        _ => plain_rows(text, separator),
    };
    if declared.is_some() && !rows.is_empty() {
        rows.remove(0);
    }
    strip_markers(&mut rows);
    Ok(Rows { rows, separator })
}

/// The separator that comes first on the most lines. Tabs are never punctuation, so they win.
fn vote(lines: &[&str]) -> &'static str {
    if lines.iter().any(|line| without_marker(line.trim()).contains('\t')) {
        return "\t";
    }
    let firsts: Vec<_> = lines.iter().filter_map(|line| first_separator(line)).collect();
    let votes = |separator: &str| firsts.iter().filter(|&&first| first == separator).count();
    // A dash or a colon is ordinary punctuation too: it must be on most lines to count.
    let eligible = |s: &&str| votes(s) > 0 && (s.len() == 1 || votes(s) * 2 > lines.len());
    SEPARATORS.into_iter().rev().filter(eligible).max_by_key(|s| votes(s)).unwrap_or("\t")
}

/// The first separator on a line, outside a quoted first cell.
pub fn first_separator(line: &str) -> Option<&'static str> {
    let line = without_marker(line.trim());
    let after_quote = line.strip_prefix('"').and_then(|rest| {
        let rest_masked = rest.replace("\"\"", "  ");
        rest.get(rest_masked.find('"')?..)
    });
    let line = after_quote.unwrap_or(line);
    SEPARATORS.into_iter().filter_map(|s| Some((line.find(s)?, s))).min().map(|(_, s)| s)
}

fn quoted_rows(text: &str, separator: u8) -> Result<Vec<Row>, Unreadable> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    loop {
        let start = reader.position().clone();
        if !reader.read_record(&mut record).map_err(|_| Unreadable::Encoding)? {
            return Ok(rows);
        }
        let raw =
            text.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or_default();
        let line = start.line() as usize + raw.chars().take_while(|&c| c == '\n').count();
        if raw.trim().contains('\n') && !is_closed(raw, separator) {
            return Err(Unreadable::UnclosedQuote(line));
        }
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(Row {
                line,
                cells: record.iter().map(str::to_owned).collect(),
                marked: false,
            });
        }
    }
}

/// Whether every quote in a row of several lines closes at the end of a cell. One that does not
/// has swallowed the lines after it.
fn is_closed(raw: &str, separator: u8) -> bool {
    let parts: Vec<&str> = raw.trim().split('"').collect();
    let mut outside = parts.iter().step_by(2).skip(1);
    parts.len() % 2 == 1
        && outside.all(|part| part.bytes().next().is_none_or(|byte| byte == separator))
}

fn plain_rows(text: &str, separator: &str) -> Vec<Row> {
    let row = |(line, text): (usize, &str)| {
        let bare = without_marker(text.trim());
        let cells = bare.splitn(2, separator).map(str::to_owned).collect();
        (!bare.is_empty()).then(|| Row { line, cells, marked: bare != text.trim() })
    };
    (1..).zip(text.lines()).filter_map(row).collect()
}

/// Removes `1.`, `2)` and bullets; and bare numbers, where they count up through the file.
fn strip_markers(rows: &mut [Row]) {
    let number = |row: &Row| row.cells.first()?.trim().split_once(' ')?.0.parse::<u32>().ok();
    let steps = rows
        .windows(2)
        .filter(|pair| number(&pair[0]).is_some_and(|n| number(&pair[1]) == n.checked_add(1)));
    let counts_up = steps.count() * 2 >= rows.len().max(2);
    for row in rows {
        let numbered = counts_up && number(row).is_some();
        let Some(first) = row.cells.first_mut() else { continue };
        let bare = match first.trim().split_once(' ') {
            Some((_, rest)) if numbered => rest.trim_start_matches(['-', '–', ' ']),
            _ => without_marker(first.trim()),
        };
        if bare != first.trim() {
            *first = bare.to_owned();
            row.marked = true;
        }
    }
}

fn without_marker(line: &str) -> &str {
    let bullet = line
        .strip_prefix(['-', '*', '•', '·', '–'])
        .filter(|rest| rest.starts_with(char::is_whitespace));
    let digits = line.strip_prefix('(').unwrap_or(line);
    let after_digits = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = after_digits
        .strip_prefix(['.', ')', ':'])
        .filter(|rest| after_digits != digits && !rest.starts_with(|c: char| c.is_ascii_digit()));
    bullet.or(number).map_or(line, str::trim_start)
}
