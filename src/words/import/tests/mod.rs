//! Files as people save them, and what each must be read as.

mod bytes;
mod formats;
mod layouts;
mod properties;

use super::{Unreadable, read};

/// A file's entries as `word=clue / word`.
fn entries(file: impl AsRef<[u8]>) -> Result<String, Unreadable> {
    let show = |entry: &super::Entry| match entry.clue() {
        Some(clue) => format!("{}={clue}", entry.phrase()),
        None => entry.phrase().to_owned(),
    };
    Ok(read(file.as_ref())?.entries.iter().map(show).collect::<Vec<_>>().join(" / "))
}

/// Checks every case, and reports all that fail.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (impl AsRef<[u8]>, Result<&'a str, Unreadable>)>) {
    let mut failures = Vec::new();
    for (file, expected) in cases {
        let found = entries(&file);
        if found != expected.map(str::to_owned) {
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
