//! One file from its bytes to its entries.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::choices::{Choices, Sheets};
use super::fault::{Doubt, Skip, Skipped, Unreadable, excerpt};
use super::layout::Layout;
use super::limits::{MAX_FILE_BYTES, MAX_FILE_ENTRIES};
use super::outline::Outline;
use super::separator::Separator;
use super::table::Sheet;
use super::{anki, doubts, entries, export, json, lines, ods, reshaping, xlsx};
use crate::common::{WordLanguage, text};
use crate::words::{Entry, list};

/// How PDFs, web pages and rich text begin. Their lines are not entries.
const DOCUMENTS: [&str; 3] = ["%PDF", "<", "{\\rtf"];
const ZIP: &[u8] = b"PK\x03\x04";
const UTF_16: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];

/// What a file holds, by our best reading and the choices that were made.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reading {
    pub entries: Vec<Entry>,
    /// In order.
    pub skipped: Vec<Skipped>,
    /// Those that the choices leave open. With any, the entries must not be saved unseen.
    pub doubts: Vec<Doubt>,
    /// `None` for an export, which leaves nothing to choose.
    pub outline: Option<Outline>,
}

impl Reading {
    /// Why it cannot be saved as it is, though other choices may mend that.
    pub fn fault(&self) -> Option<Unreadable> {
        let cause = self.skipped.iter().find(|skipped| skipped.why != Skip::Heading);
        match (self.entries.len(), cause) {
            (0, Some(skipped)) => Some(Unreadable::AllSkipped(skipped.line, skipped.why)),
            (0, None) => Some(Unreadable::NoEntries),
            (count, _) => (count > MAX_FILE_ENTRIES).then_some(Unreadable::TooManyEntries),
        }
    }
}

/// `language` is the list's, if anybody has said it. The cost has no bound, so a file from outside
/// goes through [`child::read`](super::child::read).
pub(super) fn read(
    bytes: &[u8],
    choices: &Choices,
    language: Option<WordLanguage>,
) -> Result<Reading, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooBig);
    } else if bytes.starts_with(ZIP) {
        let sheets = xlsx::sheets(bytes).unwrap_or_else(|| ods::sheets(bytes))?;
        return read_sheets(sheets, choices, language, false);
    }
    let text = text::decode(bytes);
    if let Some(entries) = export::from_csv(&text).filter(|entries| is_a_list(entries)) {
        return Ok(Reading { entries, ..Reading::default() });
    } else if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
        || DOCUMENTS.iter().any(|start| text.starts_with(start))
    {
        return Err(Unreadable::NotText);
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Unreadable::Encoding);
    }
    let was_guessed =
        str::from_utf8(bytes).is_err() && !UTF_16.iter().any(|mark| bytes.starts_with(mark));
    let read = |sheets| read_sheets(sheets, choices, language, was_guessed);
    if let Some(declared) =
        json::sheets(&text).or_else(|| anki::sheet(&text).map(|sheet| Ok(vec![sheet])))
    {
        return read(declared?);
    }
    let sheet = reshaping::one_entry_to_a_row(lines::sheet(&text, choices.separator.as_ref())?);
    let is_open = choices.separator.is_none() && choices.clue.is_none();
    match doubts::stray_cut(&Layout::of(&sheet, choices)).filter(|_| is_open) {
        Some(line) => {
            let mut uncut = read(vec![lines::sheet(&text, Some(&Separator::None))?])?;
            uncut.doubts.insert(0, Doubt::Separator(line));
            Ok(uncut)
        }
        None => read(vec![sheet]),
    }
}

/// Reads words that somebody typed or pasted, which Discord keeps to a few thousand characters.
pub fn read_typed(text: &str, language: Option<WordLanguage>) -> Result<Reading, Unreadable> {
    read(text.as_bytes(), &Choices::default(), language)
}

/// Whether one file could hold `entries`, with none left out.
fn is_a_list(entries: &[Entry]) -> bool {
    let mut seen = HashSet::new();
    (1..=MAX_FILE_ENTRIES).contains(&entries.len())
        && entries.iter().all(|entry| seen.insert(list::identity(entry.phrase())))
}

fn read_sheets(
    mut sheets: Vec<Sheet>,
    choices: &Choices,
    language: Option<WordLanguage>,
    was_guessed: bool,
) -> Result<Reading, Unreadable> {
    sheets.retain(Sheet::has_letters);
    let sheets =
        sheets.into_iter().map(|sheet| lines::cut_again(sheet, choices.separator.as_ref()));
    let sheets = sheets.map(|sheet| sheet.map(reshaping::one_entry_to_a_row));
    let sheets = sheets.collect::<Result<Vec<_>, _>>()?;
    let is_read = chosen(&sheets, choices);
    let names = sheets.iter().map(|sheet| excerpt(&sheet.name)).zip(is_read.iter().copied());
    let mut reading = Reading::default();
    // A file that names its arrays has said that they all belong to the list.
    let are_declared = sheets.iter().all(|sheet| sheet.declared_names.is_some() && !sheet.is_aside);
    reading.doubts.extend((sheets.len() > 1 && !are_declared).then_some(Doubt::Sheets));
    let mut pairs = Vec::new();
    for (sheet, _) in sheets.iter().zip(&is_read).filter(|&(_, &is_read)| is_read) {
        let mut layout = Layout::of(sheet, choices);
        doubts::about_lines(&mut layout);
        let own = entries::pairs(&layout, &mut reading.skipped);
        layout.doubts.extend(doubts::stray_signs(&own, layout.names.clue.is_some()));
        layout.doubts.extend(doubts::lists_for_clues(&layout, &own));
        reading.outline.get_or_insert_with(|| Outline::of(&layout, names.clone().collect()));
        reading.doubts.append(&mut layout.doubts);
        pairs.extend(own);
    }
    if reading.outline.is_none() {
        let first = sheets.first().ok_or(Unreadable::NoEntries)?;
        reading.outline = Some(Outline::of(&Layout::of(first, choices), names.collect()));
    }
    if pairs.len() > MAX_FILE_ENTRIES && sheets.len() == 1 {
        return Err(Unreadable::TooManyEntries);
    }
    reading.entries = entries::entries(&pairs, &mut reading.skipped);
    reading.skipped.sort_by_key(|skipped| skipped.line);
    reading.doubts.extend(many_unfit(&reading));
    reading.doubts.extend(doubts::foreign_letter(&pairs, language, was_guessed));
    reading.doubts.retain(|&doubt| !is_settled(doubt, choices));
    Ok(reading)
}

/// For each sheet, whether it is read. Beside sheets with clues, one without is taken for a cover.
fn chosen(sheets: &[Sheet], choices: &Choices) -> Vec<bool> {
    let has_clues = |sheet: &Sheet| {
        sheet.declared_names.is_none() && sheet.rows.iter().any(|row| row.filled().count() > 1)
    };
    let any_has_clues = sheets.iter().any(has_clues);
    let is_chosen = |(sheet, at): (&Sheet, u32)| match &choices.sheets {
        Some(Sheets::Named(names)) => names.iter().any(|name| name.trim() == sheet.name.trim()),
        Some(Sheets::Picked(bits)) => bits.checked_shr(at).is_some_and(|bits| bits & 1 == 1),
        None => !sheet.is_aside && (has_clues(sheet) || !any_has_clues),
    };
    sheets.iter().zip(0..).map(is_chosen).collect()
}

/// If a third of the rows cannot be played, the words are probably elsewhere in them.
fn many_unfit(reading: &Reading) -> Option<Doubt> {
    let is_unfit = |skipped: &&Skipped| matches!(skipped.why, Skip::Unfit(_) | Skip::NoWord);
    let unfit: Vec<_> = reading.skipped.iter().filter(is_unfit).collect();
    (unfit.len() > 3 && unfit.len() * 2 > reading.entries.len())
        .then(|| Doubt::Columns(unfit[0].line))
}

fn is_settled(doubt: Doubt, choices: &Choices) -> bool {
    match doubt {
        Doubt::Sheets => choices.sheets.is_some(),
        Doubt::Separator(_) | Doubt::StraySigns(_) => {
            choices.separator.is_some() || choices.settle_the_layout()
        }
        Doubt::FirstRow(_) | Doubt::Columns(_) | Doubt::LoneRow(_) | Doubt::ForeignLetter(_) => {
            choices.settle_the_layout()
        }
    }
}
