//! Plain text and CSV, whose separator has to be told from the text itself.

use super::fault::Unreadable;
use super::limits::{MAX_FILE_ENTRIES, MAX_ROWS};
use super::separator::{self, Separator};
use super::table::{Cell, Row, Sheet};
use super::{headings, rows};

/// Those of Chinese, Japanese and Arabic.
const OTHER_COMMAS: [char; 3] = ['，', '、', '،'];

pub fn sheet(text: &str, chosen: Option<&Separator>) -> Result<Sheet, Unreadable> {
    let lines = text.lines().filter(|line| !rows::is_blank(line) && !rows::is_comment(line));
    let lines: Vec<&str> = lines.take(MAX_ROWS).collect();
    if let ([line], None) = (&lines[..], chosen)
        && let Some(rows) = words_on_one_line(line)
    {
        return Ok(Sheet { rows, declared_names: Some(Vec::new()), ..Sheet::default() });
    }
    let separator = (chosen.cloned())
        .or_else(|| headings::separator(text).map(Separator::Usual))
        .or_else(|| separator::made_up(&lines))
        .unwrap_or_else(|| Separator::Usual(separator::vote(lines.into_iter())));
    let mut rows = rows::split(text, &separator)?;
    if separator == Separator::Usual('\t') {
        close_up(&mut rows);
    }
    Ok(Sheet { rows, separator: Some(separator), ..Sheet::default() })
}

/// Excel puts a CSV file into one column if it expects another separator. Such a sheet is cut up
/// again, if its header shows how or somebody has said so.
pub fn cut_again(sheet: Sheet, chosen: Option<&Separator>) -> Result<Sheet, Unreadable> {
    let is_one_column = sheet.rows.iter().all(|row| row.filled().all(|column| column == 0));
    let has_header =
        sheet.rows.first().is_some_and(|row| headings::separator(row.cell(0)).is_some());
    let is_asked_for = chosen.is_some() && sheet.separator.is_none();
    if !is_one_column || !(has_header || is_asked_for) {
        return Ok(sheet);
    }
    let (mut text, mut line) = (String::new(), 1);
    for row in &sheet.rows {
        text += &"\n".repeat(row.line.saturating_sub(line));
        line = row.line;
        // Excel takes the quotes at both ends of the line for those of its one cell.
        let cell = row.cell(0).replace('\n', " ");
        let has_lost_quotes = cell.contains("\",\"") && !cell.starts_with('"');
        text += &if has_lost_quotes { format!("\"{}\"", cell.trim_end_matches('"')) } else { cell };
    }
    Ok(Sheet { name: sheet.name, ..self::sheet(&text, chosen)? })
}

/// Where no line has over two things on it, several tabs only indent or line up.
fn close_up(rows: &mut [Row]) {
    let most = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    for row in rows.iter_mut().filter(|_| most <= 2) {
        let mut is_first = most == 2;
        row.cells.retain(|cell| std::mem::take(&mut is_first) || cell.is_filled());
    }
}

/// A row for each word, if the line has many with commas between. A few are a word and its clue.
fn words_on_one_line(line: &str) -> Option<Vec<Row>> {
    let line = line.replace(OTHER_COMMAS, ",");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    let cells = reader.records().next()?.ok()?;
    let words = cells.iter().map(rows::unquoted).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(MAX_FILE_ENTRIES + 1).collect();
    let fewest = match words.iter().map(|word| word.split(' ').count()).max()? {
        1 => 4,
        2 | 3 => 5,
        _ => 7,
    };
    let is_a_list = words.len() >= fewest
        && !line.trim().contains(['\t', ';'])
        && separator::on_line(&line).first() == Some(&',');
    let rows =
        words.into_iter().zip(1..).map(|(word, line)| Row::new(line, vec![Cell::whole(word)]));
    is_a_list.then(|| rows.collect())
}
