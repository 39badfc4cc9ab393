//! From a file's bytes to its text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Unreadable;

/// How Office files, PDFs, rich text, web pages and JSON begin.
const DOCUMENTS: [&str; 7] = ["PK\x03\x04", "%PDF", "<", "{", "[{", "[\"", "[\n"];
const LINE_ENDS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Some editors end a file with Ctrl-Z or pad it with zeros.
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace('\u{FEFF}', "");
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(LINE_ENDS, "\n");
    if DOCUMENTS.iter().any(|start| text.starts_with(start))
        || text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
    {
        Err(Unreadable::NotText)
    } else if is_garbled(&text) || (encoding == WINDOWS_1252 && !is_western(bytes, &text)) {
        Err(Unreadable::Encoding)
    } else {
        Ok(text)
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let units = || bytes.chunks_exact(2).filter(|unit| unit != &[0, 0]);
    // In UTF-16 one byte of each letter, from Latin to Arabic, is a control character's.
    let is_high_side =
        |side: usize| units().filter(|unit| unit[side] <= 6).count() * 2 > units().count();
    if is_high_side(0) {
        UTF_16BE
    } else if is_high_side(1) {
        UTF_16LE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Whether letters are lost, or the file was once opened in the wrong encoding: `cafÃ©`.
fn is_garbled(text: &str) -> bool {
    text.contains('\u{FFFD}')
        || neighbours(text)
            .any(|pair| matches!(pair, ('Ã' | 'Ð', '¡'..='º' | '¼'..='¿') | ('â', '€')))
}

/// Any bytes decode as Windows-1252. These signs tell when the result is nonsense.
fn is_western(bytes: &[u8], text: &str) -> bool {
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    let partly_utf8 = lines.any(|line| !line.is_ascii() && str::from_utf8(line).is_ok());
    // Cyrillic or Greek comes out as whole words of accented letters.
    let other_script = bytes.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xC0));
    // Other code pages put small letters where this one has symbols, capitals or nothing.
    let misplaced = neighbours(text).any(|(before, c)| {
        before.is_lowercase() && !c.is_ascii() && "‚ƒ„†‡ˆ‰˜¢£¤¥¦§¨¬¯±³¹¼½¾ŠŒŽŸ".contains(c)
    });
    let undefined = text.contains(|c| ('\u{80}'..='\u{9F}').contains(&c));
    !(partly_utf8 || other_script || misplaced || undefined)
}

fn neighbours(text: &str) -> impl Iterator<Item = (char, char)> {
    text.chars().zip(text.chars().skip(1))
}
