//! Sheets whose entries do not stand one to a row.

use super::fault::Doubt;
use super::headings;
use super::table::{Cell, Row, Sheet};

pub fn one_entry_to_a_row(mut sheet: Sheet) -> Sheet {
    if sheet.declared_names.is_none() {
        stack_tables(&mut sheet);
        join_pairs_of_lines(&mut sheet);
    }
    sheet
}

/// Tables that stand side by side under `Word,Clue,,Word,Clue` become one.
fn stack_tables(sheet: &mut Sheet) {
    let repeats = |(at, row): (usize, &Row)| {
        let word = headings::names(&row.texts()).word?;
        let again =
            (word + 1..row.cells.len()).find(|&column| row.cell(column) == row.cell(word))?;
        Some((at, row.filled().next()?, again - word))
    };
    let found = sheet.rows.iter().take(headings::HEADER_ROWS).enumerate().find_map(repeats);
    let Some((header, start, width)) = found.filter(|&(_, _, width)| width > 1) else { return };
    for row in sheet.rows.split_off(header) {
        if row.cells.len() <= start {
            sheet.rows.push(row);
            continue;
        }
        let parts =
            row.cells[start..].chunks(width).filter(|cells| cells.iter().any(Cell::is_filled));
        let most = if sheet.rows.len() == header { 1 } else { usize::MAX };
        sheet.rows.extend(parts.take(most).map(|cells| Row::new(row.line, cells.to_vec())));
    }
}

/// A word may have its clue on the line below, with a blank line before the next word.
fn join_pairs_of_lines(sheet: &mut Sheet) {
    let (pairs, []) = sheet.rows.as_chunks() else { return };
    let is_pair = |[word, clue]: &[Row; 2]| {
        word.filled().count() == 1 && !clue.after_gap && !clue.cells.is_empty()
    };
    let has_longer_second = |[word, clue]: &&[Row; 2]| clue.text().len() > word.text().len();
    if pairs.len() < 2
        || !pairs.iter().all(is_pair)
        || !pairs[1..].iter().all(|[word, _]| word.after_gap)
        || pairs.iter().filter(has_longer_second).count() * 3 < pairs.len() * 2
    {
        return;
    }
    let joined = |[word, clue]: &[Row; 2]| {
        Row::new(word.line, [word, clue].map(|row| Cell::whole(row.text().trim())).into())
    };
    sheet.doubt = Some(Doubt::Columns(pairs[0][1].line));
    (sheet.rows, sheet.separator) = (pairs.iter().map(joined).collect(), None);
}
