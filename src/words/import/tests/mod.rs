//! Files as people save them, and what each must be read as.

mod bytes;
mod formats;
mod layouts;
mod properties;
mod questions;
mod workbooks;

use super::{Choices, Doubt, Reading, Unreadable, reading};
use crate::words::Entry;

/// Reads a file about which nobody has said anything.
fn read(file: &[u8]) -> Result<Reading, Unreadable> {
    reading::read(file, &Choices::default(), None)
}

/// The entries as `word=clue / word`.
fn show(reading: &Reading) -> String {
    let show = |entry: &Entry| match entry.clue() {
        Some(clue) => format!("{}={clue}", entry.phrase()),
        None => entry.phrase().to_owned(),
    };
    reading.entries.iter().map(show).collect::<Vec<_>>().join(" / ")
}

/// What is saved at once. A question shows in place of the entries.
fn saved(reading: Result<Reading, Unreadable>) -> Result<String, Unreadable> {
    let reading = reading?;
    match reading.doubts.first() {
        Some(doubt) => Ok(format!("{doubt:?}? {}", show(&reading))),
        None => reading.fault().map_or_else(|| Ok(show(&reading)), Err),
    }
}

/// Checks every case, and reports all that fail.
#[track_caller]
fn check(cases: impl IntoIterator<Item = (impl AsRef<[u8]>, Result<impl ToString, Unreadable>)>) {
    let mut failures = Vec::new();
    for (file, expected) in cases {
        let (found, expected) = (saved(read(file.as_ref())), expected.map(|text| text.to_string()));
        if found != expected {
            let start: String = String::from_utf8_lossy(file.as_ref()).chars().take(100).collect();
            failures.push(format!("{start:?} gave {found:?}, not {expected:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[track_caller]
fn all_read_as(expected: &str, files: &[impl AsRef<[u8]>]) {
    check(files.iter().map(|file| (file, Ok(expected))));
}

/// Each file raises its doubt, with these entries as the best reading.
#[track_caller]
fn asks<'a>(cases: impl IntoIterator<Item = (impl AsRef<[u8]>, Doubt, &'a str)>) {
    check(cases.into_iter().map(|(file, doubt, best)| (file, Ok(format!("{doubt:?}? {best}")))));
}

/// What is saved after these choices in the preview's menus.
fn chosen(file: impl AsRef<[u8]>, tokens: &str) -> String {
    saved(reading::read(file.as_ref(), &Choices::from_tokens(tokens).unwrap(), None)).unwrap()
}
