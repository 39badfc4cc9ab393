//! From text to rows of cells.
//!
//! This is CSV as people type it, which a strict parser would quietly change: quotes may be curly,
//! may follow a space or a number, and may cover only the start of a cell.

use std::borrow::Cow;

use super::fault::Unreadable;
use super::limits::MAX_ROWS;
use super::marker;
use super::separator::{self, DELIMITERS, Separator};
use super::table::{Cell, CellKind, Row};

/// The last of these takes whatever remains of a row.
pub const MAX_CELLS: usize = 32;
const CURLY_QUOTES: [(char, char); 3] = [('“', '”'), ('„', '“'), ('«', '»')];
const SINGLE_QUOTES: [(char, char); 2] = [('\'', '\''), ('‘', '’')];

pub fn split(mut text: &str, separator: &Separator) -> Result<Vec<Row>, Unreadable> {
    let mut rows = Vec::new();
    let (mut line, mut after_gap) = (1, false);
    while !text.is_empty() {
        let (mut source, mut pieces) = (first_line(text), Vec::new());
        if !is_blank(source) && !is_comment(source) {
            (pieces, source) = match separator {
                Separator::Usual(sign) => {
                    cut(text, *sign).ok_or(Unreadable::UnclosedQuote(line))?
                }
                Separator::Other(between) => (cut_at(source, between), source),
                Separator::None => (vec![source], source),
            };
        }
        if !is_blank(source) {
            let cells = cells(&pieces, matches!(separator, Separator::Usual(',' | ';')));
            rows.push(Row { line, cells, source: source.to_owned(), after_gap });
        }
        after_gap = is_blank(source);
        line += source.matches('\n').count() + 1;
        text = text.get(source.len() + 1..).unwrap_or_default();
        if rows.len() > MAX_ROWS {
            return Err(Unreadable::TooManyEntries);
        }
    }
    Ok(rows)
}

/// `may_run_on` says that the pieces were cut at a sign that sentences have too.
fn cells(pieces: &[&str], may_run_on: bool) -> Vec<Cell> {
    let is_digit = |c: char| c.is_ascii_digit();
    let cell = |(at, &piece): (usize, &&str)| {
        let before = pieces[..at].last().filter(|before| may_run_on && !is_quoted(before));
        let is_spaced = piece.starts_with(' ') && !piece.trim().is_empty();
        let kind = match before {
            _ if is_quoted(piece) => CellKind::Quoted,
            Some(before)
                if is_spaced || (before.ends_with(is_digit) && piece.starts_with(is_digit)) =>
            {
                CellKind::RunsOn { is_spaced }
            }
            _ => CellKind::Cut,
        };
        Cell { text: unquoted(piece).into_owned(), kind }
    };
    pieces.iter().enumerate().map(cell).collect()
}

/// An opening bracket takes its closing one along.
fn cut_at<'a>(line: &'a str, between: &str) -> Vec<&'a str> {
    let closing = [("(", ")"), ("[", "]")].into_iter().find(|(open, _)| *open == between);
    let unclosed = |piece: &'a str| {
        closing.and_then(|(_, close)| piece.trim_end().strip_suffix(close)).unwrap_or(piece)
    };
    line.trim_start().splitn(MAX_CELLS, between).map(unclosed).collect()
}

/// Whether a line is empty, a row of empty cells or a rule.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"-=_*:".contains(c))
}

/// Comments, Markdown's headings and fences, and the line that names a separator for Excel.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    // A `#` by itself heads a column of numbers.
    let after_hash = line.strip_prefix('#').map(str::trim_start);
    after_hash.is_some_and(|rest| !line.starts_with("#\t") && !rest.starts_with(DELIMITERS))
        || ["//", "```", "sep=", "\"sep="].iter().any(|start| line.starts_with(start))
}

fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// The cells of the row that `text` starts with, and all its text. `None` if a quote stays open.
fn cut(text: &str, separator: char) -> Option<(Vec<&str>, &str)> {
    let max_cells = if DELIMITERS.contains(&separator) { MAX_CELLS } else { 2 };
    let mut cells = Vec::new();
    let mut rest = text;
    loop {
        let unmarked = if cells.is_empty() { marker::skip(rest) } else { rest };
        let crosses_cells = rest[..rest.len() - unmarked.len()].contains('\t') && separator == '\t';
        let content = if crosses_cells { rest } else { unmarked };
        let content = content.trim_start_matches([' ', '\u{A0}']);
        let (lead, quoted) = (rest.len() - content.len(), quoted_len(content)?);
        let next = separator::find(content, quoted).find(|&(kind, _)| kind == separator);
        let next = next.map(|(_, place)| place).filter(|_| cells.len() + 1 < max_cells);
        let end = match &next {
            Some(place) => place.start,
            None => quoted + first_line(&content[quoted..]).len(),
        };
        // The quote that seemed to close this one opens a cell further down.
        if content[..quoted].contains('\n') && !content[quoted..end].trim().is_empty() {
            return None;
        }
        cells.push(rest[..lead + end].trim_end_matches(separator));
        match next {
            Some(place) => rest = &content[place.end..],
            None => return Some((cells, &text[..text.len() - content.len() + end])),
        }
    }
}

/// The length of the quotation that `text` starts with, if any. `None` if it is never closed.
fn quoted_len(text: &str) -> Option<usize> {
    let Some(mut rest) = text.strip_prefix('"') else {
        let curly = CURLY_QUOTES.into_iter().find_map(|(open, close)| {
            let inner = text.strip_prefix(open)?;
            inner[inner.find([open, close, '\n'])?..].strip_prefix(close)
        });
        return Some(text.len() - curly.unwrap_or(text).len());
    };
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some(text.len() - rest.len()),
        }
    }
}

/// Whether the whole cell is in CSV's quotes, and so means just what it says.
fn is_quoted(cell: &str) -> bool {
    let cell = cell.trim();
    cell.starts_with('"') && quoted_len(cell) == Some(cell.len())
}

/// A cell without the spaces, quotes or Markdown bold around it.
pub fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    if is_quoted(cell) {
        return cell[1..cell.len() - 1].trim().replace("\"\"", "\"").into();
    }
    if let Some(bold) = cell.strip_prefix("**").filter(|rest| !rest.starts_with('*')) {
        return bold.replacen("**", "", 1).trim().to_owned().into();
    }
    let inner = CURLY_QUOTES.into_iter().chain(SINGLE_QUOTES).find_map(|(open, close)| {
        cell.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
    });
    inner.unwrap_or(cell).into()
}
