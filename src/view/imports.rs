//! How a file was read, or why it was not.

use super::Renderer;
use super::controls::{Button, ButtonStyle, Row};
use super::renderer::{escape, fit, say};
use crate::reply::ListReply;
use crate::words::import::{
    Debris, MAX_FILE_BYTES, MAX_FILE_ENTRIES, MAX_SHEET_CELLS, Skip, Skipped, Unreadable, child,
};
use crate::words::list::ListInfo;
use crate::words::phrase::{MAX_CLUE_CHARS, MAX_PHRASE_CHARS, MIN_LETTERS};
use crate::words::{Entry, Unfit};

/// For the entries, and again for the skipped lines.
const ROOM: usize = 700;

pub fn report(r: Renderer<'_>, list: &ListInfo, entries: &[Entry], skipped: &[Skipped]) -> String {
    let mut lines = Vec::new();
    if !entries.is_empty() {
        lines.push(say!(r, "list-read-as", language = r.locale.language_name(list.language)));
        lines.push(entry_lines(r, entries, ROOM));
    }
    if !skipped.is_empty() {
        let quoted = skipped
            .iter()
            .map(|skipped| format!("{} · {}", skip(r, skipped), escape(&skipped.text)));
        lines.extend([say!(r, "list-skipped"), fit(r, quoted, "\n", ROOM)]);
    }
    if lines.is_empty() { say!(r, "list-nothing-new") } else { lines.join("\n") }
}

pub fn controls(r: Renderer<'_>, reply: &ListReply) -> Vec<Row> {
    let (name, change) = match reply {
        ListReply::Saved { list, report, .. } | ListReply::Checked(list, report) => {
            (&list.name, report.id)
        }
        ListReply::Deleted { name, undo: Some(change) } => (name, *change),
        _ => return Vec::new(),
    };
    let (check, undo) = (format!("words check {name}"), format!("words undo {name} {change}"));
    let check = Button::new(None, &check, say!(r, "button-check"), ButtonStyle::Primary);
    let undo = Button::new(None, &undo, say!(r, "button-undo"), ButtonStyle::Secondary);
    let is_public = matches!(reply, ListReply::Saved { is_private: false, .. });
    vec![Row::Buttons(is_public.then_some(check).into_iter().chain([undo]).collect())]
}

pub fn skip(r: Renderer<'_>, &Skipped { line, why, .. }: &Skipped) -> String {
    let why = match why {
        Skip::Heading => say!(r, "skip-heading"),
        Skip::Duplicate(first) => say!(r, "skip-duplicate", first),
        Skip::Unfit(why) => unfit(r, why),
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
        Unreadable::StrayComma(line) => say!(r, "file-comma", line),
        Unreadable::MixedSeparators(line) => say!(r, "file-mixed", line),
        Unreadable::TooManyColumns(line) => say!(r, "file-columns", line),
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
        Unreadable::JsonShape => say!(r, "file-json-shape"),
        Unreadable::RepeatedWords(line) => say!(r, "file-repeated", line),
        Unreadable::MostlyUnfit(line, why) => {
            say!(r, "file-mostly-unfit", line, why = unfit(r, why))
        }
        Unreadable::Debris(line, Debris::Flags) => say!(r, "file-flags", line),
        Unreadable::Debris(line, Debris::Counts) => say!(r, "file-counts", line),
        Unreadable::Debris(line, Debris::Markup) => say!(r, "file-markup", line),
        Unreadable::NoEntries => say!(r, "file-empty"),
    }
}

pub fn entry_lines(r: Renderer<'_>, entries: &[Entry], room: usize) -> String {
    let lines = entries.iter().map(|entry| match entry.clue() {
        Some(clue) => format!("• **{}** {}", escape(entry.phrase()), escape(clue)),
        None => format!("• **{}**", escape(entry.phrase())),
    });
    fit(r, lines, "\n", room)
}
