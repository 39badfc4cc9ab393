//! What was read from a file, what was left out, and why it was refused or needs a look.

use super::Renderer;
use super::renderer::{escape, fit, say};
use crate::words::import::{
    Doubt, MAX_FILE_BYTES, MAX_FILE_ENTRIES, MAX_SHEET_CELLS, Skip, Unreadable, child,
};
use crate::words::phrase::{MAX_CLUE_CHARS, MAX_PHRASE_CHARS, MIN_LETTERS};
use crate::words::{Entry, Unfit};

pub fn skip(r: Renderer<'_>, line: usize, why: Skip) -> String {
    let why = match why {
        Skip::Heading => say!(r, "skip-heading"),
        Skip::Duplicate(first) => say!(r, "skip-duplicate", first),
        Skip::Unfit(why) => unfit(r, why),
        Skip::NoWord => say!(r, "skip-no-word"),
        Skip::LostWord => say!(r, "skip-lost-word"),
        Skip::LostClue => say!(r, "skip-lost-clue"),
    };
    say!(r, "skip-line", line, why)
}

pub fn unfit(r: Renderer<'_>, why: Unfit) -> String {
    match why {
        Unfit::TooFewLetters => say!(r, "unfit-short", n = MIN_LETTERS),
        Unfit::TooLong => say!(r, "unfit-long", n = MAX_PHRASE_CHARS),
        Unfit::ClueTooLong => say!(r, "unfit-clue", n = MAX_CLUE_CHARS),
    }
}

pub fn unreadable(r: Renderer<'_>, why: Unreadable) -> String {
    match why {
        Unreadable::TooBig => say!(r, "file-too-big", n = MAX_FILE_BYTES >> 20),
        Unreadable::TooManyEntries => say!(r, "file-too-many", n = MAX_FILE_ENTRIES),
        Unreadable::NotText => say!(r, "file-not-text"),
        Unreadable::Encoding => say!(r, "file-encoding"),
        Unreadable::UnclosedQuote(line) => say!(r, "file-quote", line),
        Unreadable::SheetTooBig => say!(r, "file-sheet-too-big", cells = MAX_SHEET_CELLS),
        Unreadable::TooCostly => {
            say!(
                r,
                "file-too-costly",
                n = child::MAX_MEMORY >> 20,
                seconds = child::MAX_TIME.as_secs()
            )
        }
        Unreadable::BrokenJson(line) => say!(r, "file-broken-json", line),
        Unreadable::AllSkipped(line, why) => {
            say!(r, "file-all-skipped", example = skip(r, line, why))
        }
        Unreadable::NoEntries => say!(r, "file-empty"),
    }
}

pub fn doubt(r: Renderer<'_>, doubt: Doubt) -> String {
    match doubt {
        Doubt::Sheets => say!(r, "doubt-sheets"),
        Doubt::Separator(line) => say!(r, "doubt-separator", line),
        Doubt::FirstRow(line) => say!(r, "doubt-first-row", line),
        Doubt::Columns(line) => say!(r, "doubt-columns", line),
        Doubt::LoneRow(line) => say!(r, "doubt-lone-row", line),
        Doubt::StraySigns(line) => say!(r, "doubt-signs", line),
        Doubt::ForeignLetter(line) => say!(r, "doubt-letter", line),
    }
}

pub fn entry_lines(r: Renderer<'_>, entries: &[Entry], room: usize) -> String {
    let lines = entries.iter().map(|entry| match entry.clue() {
        Some(clue) => format!("• **{}** {}", escape(entry.phrase()), escape(clue)),
        None => format!("• **{}**", escape(entry.phrase())),
    });
    fit(r, lines, "\n", room)
}
