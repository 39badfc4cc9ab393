//! Reading a file of one's own words, for `words check` and `play --words`.

use std::fmt::Write as _;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use clap::Args;

use super::tell;
use crate::common::WordLanguage;
use crate::locale::Locale;
use crate::view::{Renderer, reading, unmark};
use crate::words::Entry;
use crate::words::import::{
    Choices, ClueColumn, Doubt, MAX_FILE_BYTES, Outline, Reading, Separator, Sheets, WordColumn,
    child,
};

/// So many rows and entries are shown with a question.
const SHOWN: usize = 8;

/// How to read a file that is not clear. Rows and columns are counted from 1.
#[derive(Args)]
#[command(next_help_heading = "If the file is not clear")]
pub struct FileOptions {
    /// Read this sheet; repeat it for several
    #[arg(long, value_name = "NAME")]
    sheet: Vec<String>,
    /// The text between the columns, or tab, space, spaces or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// The row of the first word, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    first_row: Option<u32>,
    /// The column of the words, counted from 1, or all if every cell is a word
    #[arg(long, value_name = "N")]
    word_column: Option<WordColumn>,
    /// The column of the clues, or none. A line with one thing on it is a word; with N+ it is the
    /// rest of the clue above, and with Nonly it is skipped
    #[arg(long, value_name = "N")]
    clue_column: Option<ClueColumn>,
}

impl FileOptions {
    /// The file's entries. Lines that were skipped go to standard error.
    pub async fn read(
        &self,
        path: &Path,
        language: Option<WordLanguage>,
    ) -> anyhow::Result<Vec<Entry>> {
        let (renderer, mut bytes) = (Renderer::in_locale(Locale::ENGLISH), Vec::new());
        let read = File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {}", path.display()))?;
        let refusal =
            |why| anyhow!("{}: {}", path.display(), unmark(&reading::unreadable(renderer, why)));
        let reading = child::read(&bytes, &self.choices(), language).await;
        let reading =
            reading.context("cannot start a process to read the file")?.map_err(refusal)?;
        if let Some(outline) = &reading.outline {
            let found = outline.sheets.iter().filter(|&(_, is_read)| *is_read).count();
            if found < self.sheet.len() {
                bail!(
                    "{}: a --sheet is not among its sheets with text: {}",
                    path.display(),
                    sheet_names(outline)
                );
            } else if !reading.doubts.is_empty() {
                bail!("{}: {}", path.display(), question(renderer, &reading, outline)?);
            }
        }
        if let Some(fault) = reading.fault() {
            return Err(refusal(fault));
        }
        for skipped in &reading.skipped {
            tell(format_args!("skipped {}", reading::skip(renderer, skipped.line, skipped.why)));
        }
        Ok(reading.entries)
    }

    fn choices(&self) -> Choices {
        Choices {
            sheets: (!self.sheet.is_empty()).then(|| Sheets::Named(self.sheet.clone())),
            separator: self.separator.clone(),
            first_row: self.first_row.map(|row| row as usize),
            word: self.word_column,
            clue: self.clue_column,
        }
    }
}

fn sheet_names(outline: &Outline) -> String {
    outline.sheets.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join(", ")
}

/// What is not clear, what the file has, and the flags that would settle it.
fn question(
    renderer: Renderer<'_>,
    reading: &Reading,
    outline: &Outline,
) -> anyhow::Result<String> {
    let mut text = reading
        .doubts
        .first()
        .map_or_else(String::new, |&doubt| unmark(&reading::doubt(renderer, doubt)));
    if outline.sheets.len() > 1 {
        write!(text, "\nsheets: {}", sheet_names(outline))?;
    }
    for (line, row) in outline.rows.iter().take(SHOWN) {
        write!(text, "\nrow {line}: {row}")?;
    }
    for (column, cells) in &outline.columns {
        write!(text, "\ncolumn {}: {cells}", column + 1)?;
    }
    text += "\nSay how to read it with --sheet NAME, --separator TEXT, --first-row N, --word-column N or --clue-column N.";
    text += "\nThe likeliest reading is:";
    if reading.doubts.contains(&Doubt::Sheets) {
        // Each sheet has its own rows and columns, so any question about those comes afterwards.
        for (name, _) in outline.sheets.iter().filter(|&(_, is_read)| *is_read) {
            write!(text, " --sheet {name:?}")?;
        }
        return Ok(text);
    }
    if let Some(separator) = &outline.separator {
        write!(text, " --separator {:?}", separator.to_string())?;
    }
    let Outline { first_row, word, clue, .. } = outline;
    write!(text, " --first-row {first_row} --word-column {word} --clue-column {clue}")?;
    Ok(text)
}
