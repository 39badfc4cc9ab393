//! From rows to words and clues: telling titles, headers and spare columns from the list itself.

use super::Unreadable;
use super::rows::{Row, Rows, first_separator};
use crate::engine::folding::Folding;

/// Column names in the six languages, as [`Folding::spelling`] gives them.
const WORD_NAMES: &str = "word words term terms phrase phrases answer vocabulary wordlist spellingword \
    palabra palabras termino frase wort worter begriff mot mots terme palavra palavras termo слово слова";
const CLUE_NAMES: &str = "clue clues hint hints definition definitions meaning description translation \
    pista pistas definicion hinweis tipp bedeutung indice dica definicao подсказка определение";

/// A header is looked for among this many rows at the top.
const HEADER_ROWS: usize = 8;
/// Cells further right than this are no part of a list.
const MAX_COLUMNS: usize = 64;

pub struct Pair {
    pub line: usize,
    pub word: String,
    pub clue: String,
}

#[derive(Default)]
pub struct Sheet {
    pub pairs: Vec<Pair>,
    /// Lines that are titles, headers or comments.
    pub headings: Vec<usize>,
}

struct Columns {
    word: usize,
    clue: Option<usize>,
    /// Whether the cells after the clue are the rest of it, cut off at unquoted separators.
    clue_runs_on: bool,
}

pub fn arrange(Rows { rows, separator }: Rows) -> Result<Sheet, Unreadable> {
    let mut sheet = Sheet::default();
    let (comments, rows): (Vec<_>, Vec<_>) = rows.into_iter().partition(is_comment);
    let header = rows.iter().take(HEADER_ROWS).enumerate().find_map(|(n, row)| {
        // Further down a plain list, "word" is just a word.
        let is_top = rows[..n].iter().all(|above| filled(above) == 1 || above.line + 1 < row.line);
        let columns = named_columns(row)?;
        (columns.clue.is_some() || n == 0 || (is_top && titles(&rows) == n)).then_some((n, columns))
    });
    let (top, body) = rows.split_at(header.as_ref().map_or_else(|| titles(&rows), |(n, _)| n + 1));
    sheet.headings.extend(comments.iter().chain(top).map(|row| row.line));
    let has_header = header.is_some();
    let columns = match header {
        Some((_, columns))
            if columns.clue.is_some() || top.last().is_some_and(|row| filled(row) > 1) =>
        {
            columns
        }
        _ => unnamed_columns(body, separator)?,
    };
    for row in body {
        if has_header && top.last().is_some_and(|header| header.cells == row.cells) {
            sheet.headings.push(row.line);
        } else {
            sheet.pairs.push(pair(row, &columns, separator)?);
        }
    }
    Ok(sheet)
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", |cell| cell.trim())
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn is_comment(row: &Row) -> bool {
    cell(row, 0).starts_with("# ") || cell(row, 0).starts_with("//")
}

fn named_columns(row: &Row) -> Option<Columns> {
    let find = |names: &str| {
        row.cells.iter().take(MAX_COLUMNS).position(|cell| {
            let name = Folding::default().spelling(cell.split(['(', '/']).next().unwrap_or(cell));
            names.split_whitespace().any(|known| known == name)
        })
    };
    let (word, clue) = (find(WORD_NAMES)?, find(CLUE_NAMES));
    // "word, a unit of language" is an entry: column names are short.
    let is_short = |cell: &String| cell.split_whitespace().count() <= 2;
    if clue.is_none() && !row.cells.iter().all(is_short) {
        return None;
    }
    let last = row.cells.iter().rposition(|cell| !cell.trim().is_empty());
    let clue = clue.or(last.filter(|&last| last == word + 1));
    Some(Columns { word, clue, clue_runs_on: clue == last && row.cells.len() - 1 == last? })
}

/// How many rows at the top are a title: set off by a gap, a colon, or not looking like the rest.
fn titles(rows: &[Row]) -> usize {
    let is_title_block = |n: &usize| {
        let (top, body) = rows.split_at(*n);
        let (Some(last), [first, _, ..]) = (top.last(), body) else { return false };
        let gaps = body.windows(2).any(|pair| pair[0].line + 1 < pair[1].line);
        let unlike_the_rest = body.iter().all(|row| filled(row) > 1) && cell(last, 0).contains(' ')
            || !last.marked && body.iter().all(|row| row.marked);
        top.iter().all(|row| filled(row) == 1)
            && (last.line + 1 < first.line && !gaps && body.len() > top.len()
                || cell(last, 0).ends_with(':')
                || unlike_the_rest)
    };
    (1..rows.len().min(4)).find(is_title_block).unwrap_or(0)
}

/// Without a header, the word is the first column that has letters, and the clue the second.
fn unnamed_columns(body: &[Row], separator: &str) -> Result<Columns, Unreadable> {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let has_letters =
        |column: &usize| body.iter().any(|row| cell(row, *column).contains(char::is_alphabetic));
    let used: Vec<usize> = (0..width).filter(has_letters).collect();
    let word = used.first().copied().unwrap_or(0);
    let with_clue: Vec<&Row> = body.iter().filter(|row| row.cells.len() > word + 1).collect();
    if let (",", Some(row)) = (separator, with_clue.first())
        && with_clue.len() * 2 < body.len()
    {
        return Err(Unreadable::StrayComma(row.line));
    }
    // Commas inside clues come and go. A third cell on every row is a third column.
    if let (Some(&third), Some(row)) = (used.get(2), body.first())
        && (body.iter().all(|row| row.cells.len() > third) || separator == "\t")
    {
        let row = body.iter().find(|row| !cell(row, third).is_empty()).unwrap_or(row);
        return Err(Unreadable::TooManyColumns(row.line));
    }
    Ok(Columns { word, clue: used.get(1).copied(), clue_runs_on: used.len() > 2 })
}

fn pair(row: &Row, columns: &Columns, separator: &str) -> Result<Pair, Unreadable> {
    let word = cell(row, columns.word);
    // In a file with clues, a row that was not cut may use another separator.
    if columns.clue.is_some()
        && row.cells.len() == 1
        && first_separator(word).is_some_and(|s| s.len() == 1 && s != separator)
    {
        return Err(Unreadable::MixedSeparators(row.line));
    }
    let clue = match columns.clue {
        Some(first) if columns.clue_runs_on => {
            let rest = row.cells.get(first..).unwrap_or_default().join(separator);
            rest.trim().trim_end_matches(separator).to_owned()
        }
        Some(column) => cell(row, column).to_owned(),
        None => String::new(),
    };
    Ok(Pair { line: row.line, word: unquoted(word).to_owned(), clue: unquoted(&clue).to_owned() })
}

/// Takes off quotes that CSV's rules left: curly ones, and those after a space.
fn unquoted(cell: &str) -> &str {
    [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('\'', '\''), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| {
            cell.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
        })
        .unwrap_or(cell)
}
