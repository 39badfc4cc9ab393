use super::super::Unreadable::*;
use super::super::{MAX_FILE_BYTES, MAX_FILE_ENTRIES, Skip};
use super::{all_read_as, check, read};
use crate::words::Unfit;

fn unicode_forms(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into(), marked.clone().into()]
}

#[test]
fn unicode_with_any_line_ends() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{B}", "\u{2028}"] {
        all_read_as("café / piñata", &unicode_forms(&format!("café{end}pin\u{303}ata{end}")));
        all_read_as("кошка / γάτα", &unicode_forms(&format!("кошка{end}γάτα")));
    }
}

#[test]
fn files_from_old_editors() {
    check([
        (&b"caf\xE9\r\nc\x9Cur\r\nfor\xEAt"[..], Ok("café / cœur / forêt")),
        (b"\xEA\xEE\xF8\xEA\xE0", Ok("кошка")),
        (b"\xF8eka\nko\xE8ka\nm\xECsto\nr\xF9\x9Ee", Ok("řeka / kočka / město / růže")),
        (b"cat\r\nowl\r\n\x1A", Ok("cat / owl")),
        (b"cat\nowl\0\0\0\0\0\0\0\0\0", Ok("cat / owl")),
    ]);
}

#[test]
fn damaged_text_and_other_formats_are_refused() {
    check([
        (&b"\xEF\xBB\xBFcaf\xE9"[..], Err::<&str, _>(Encoding)),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", Err(NotText)),
        (b"\x7FELF\x02\x01\x01\0", Err(NotText)),
        (b"cat\ta pet\0\nowl\ta bird\n", Err(NotText)),
        (b"PK\x03\x04\x14\0", Err(NotText)),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", Err(NotText)),
        (b"%PDF-1.7", Err(NotText)),
        (b"{\\rtf1 cat}", Err(NotText)),
        (b"<html><p>cat", Err(NotText)),
    ]);
}

#[test]
fn both_sides_of_each_limit() {
    let list = |size| (0..size).map(|n| format!("word{n},clue\n")).collect::<String>();
    let full = format!("word,clue\n{}", list(MAX_FILE_ENTRIES));
    assert_eq!(read(full.as_bytes()).unwrap().entries.len(), MAX_FILE_ENTRIES);
    let padded = |size: usize| format!("cat{}", " ".repeat(size - 3));
    check([
        (format!("{full}one,more"), Err(TooManyEntries)),
        ("ab\n".repeat(MAX_FILE_BYTES / 3), Err(TooManyEntries)),
        (padded(MAX_FILE_BYTES), Ok("cat")),
        (padded(MAX_FILE_BYTES + 1), Err(TooBig)),
    ]);
}

/// A reader that went back over the line for each cell would never finish these.
#[test]
fn one_huge_line() {
    let line = |piece: &str| piece.repeat(MAX_FILE_BYTES / 4 / piece.len());
    check([
        (line("x"), Err(AllSkipped(1, Skip::Unfit(Unfit::TooLong)))),
        (line("ab,"), Err(TooManyEntries)),
        (line("ab,") + "\nab", Err(TooManyEntries)),
        (line("“ab,") + "\nab", Err(TooManyEntries)),
        (format!("cat{}", line(",")), Ok("cat")),
        (format!("\"{}", line("a\"\"")), Err(UnclosedQuote(1))),
        (format!("cat\nowl{}", line("\u{301}\u{316}")), Ok("cat")),
    ]);
}
