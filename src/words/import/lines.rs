//! Plain text and CSV, whose layout has to be told from the text itself.

use super::columns::Body;
use super::{MAX_FILE_ENTRIES, Pair, Parsed, Skip, Skipped, Unreadable, headings, rows, separator};

/// Those of Chinese, Japanese and Arabic.
const OTHER_COMMAS: [char; 3] = ['，', '、', '،'];

/// One line of many words with commas between. A few cells are a word and its clue.
pub fn parse_one(text: &str) -> Option<Parsed> {
    let mut lines = text.lines().filter(|line| !rows::is_blank(line) && !rows::is_comment(line));
    let line =
        lines.next().filter(|line| lines.next().is_none() && !line.trim().contains(['\t', ';']))?;
    let line = &line.replace(OTHER_COMMAS, ",");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    let cells = reader.records().next()?.ok()?;
    let words: Vec<_> = cells
        .iter()
        .map(rows::unquoted)
        .filter(|part| !part.is_empty())
        .take(MAX_FILE_ENTRIES + 1)
        .collect();
    let fewest = match words.iter().map(|word| word.split(' ').count()).max()? {
        1 => 4,
        2 | 3 => 5,
        _ => 7,
    };
    let is_a_list = words.len() >= fewest && separator::on_line(line).first() == Some(&',');
    let pairs = words.into_iter().zip(1..).map(|(word, line)| Pair {
        line,
        word: word.into(),
        clue: String::new(),
    });
    is_a_list.then(|| Parsed { pairs: pairs.collect(), ..Parsed::default() })
}

/// An entry on each line, with titles and comments among them.
pub fn parse(text: &str, separator: Option<char>) -> Result<Parsed, Unreadable> {
    let separator = separator.or_else(|| headings::separator(text)).unwrap_or_else(|| {
        let lines = text.lines().filter(|line| !rows::is_blank(line) && !rows::is_comment(line));
        separator::vote(lines.take(rows::MAX_ROWS))
    });
    let (sections, mut top): (Vec<_>, Vec<_>) =
        rows::split(text, separator)?.into_iter().partition(headings::is_section);
    let (height, names) = headings::top(&top);
    let mut rows = top.split_off(height);
    let header = top.pop_if(|_| names.is_some());
    // Lists that were pasted together repeat their header.
    rows.retain(|row| {
        !header.as_ref().is_some_and(|header| header.cells.len() > 1 && header.cells == row.cells)
    });
    if rows.len() > MAX_FILE_ENTRIES {
        return Err(Unreadable::TooManyEntries);
    }
    let mut pairs = Body { rows: &rows, separator }.pairs(header.as_ref().zip(names))?;
    let has_header = header.is_some_and(|header| header.cells.len() > 1);
    if !has_header {
        take_bracketed_clues(&mut pairs);
    }
    let headings =
        sections.iter().chain(&top).map(|row| Skipped::new(row.line, Skip::Heading, row.text));
    Ok(Parsed {
        pairs,
        headings: headings.collect(),
        names_its_clues: names.is_some_and(|names| names.clue.is_some()),
    })
}

/// Reads `apple (a fruit)` as a word and its clue, if most lines are like that.
fn take_bracketed_clues(pairs: &mut [Pair]) {
    let split = |pair: &Pair| {
        let (word, clue) = pair.word.strip_suffix(')')?.split_once(" (")?;
        pair.clue.is_empty().then(|| (word.to_owned(), clue.to_owned()))
    };
    if pairs.iter().filter_map(split).count() * 2 > pairs.len() {
        for pair in pairs {
            if let Some(parts) = split(pair) {
                (pair.word, pair.clue) = parts;
            }
        }
    }
}
