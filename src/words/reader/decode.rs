//! From a file's bytes to its text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Unreadable;

/// How Office files, PDFs, rich text and web pages begin.
const DOCUMENTS: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF", b"{\\rtf", b"<!DOCTYPE", b"<?xml"];

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Unreadable::NotText);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Some editors end a file with Ctrl-Z or pad it with zeros.
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    if text.chars().any(|c| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1B}') {
        return Err(Unreadable::NotText);
    }
    if malformed
        || text.contains('\u{FFFD}')
        || (encoding == WINDOWS_1252 && !is_western(bytes, text))
    {
        return Err(Unreadable::Encoding);
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok(text
        .replace(['\r', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace('\u{FEFF}', ""))
}

/// In UTF-16 every line end and Latin letter has a zero byte, always on the same side.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let has_unit = |side: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count()
    };
    let padding = bytes.iter().rev().take_while(|&&byte| byte == 0).count();
    match (has_unit(0), has_unit(1)) {
        (big, little) if big > little => UTF_16BE,
        (_, little) if little > padding.min(1) => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Any bytes decode as Windows-1252. These signs tell when the result is nonsense.
fn is_western(bytes: &[u8], text: &str) -> bool {
    let partly_utf8 = bytes
        .split(|&byte| byte == b'\n')
        .any(|line| !line.is_ascii() && str::from_utf8(line).is_ok());
    // Cyrillic or Greek comes out as whole words of accented letters.
    let other_script = bytes.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xC0));
    // Mac and DOS code pages put letters where this one has symbols or nothing.
    let chars: Vec<char> = text.chars().collect();
    let symbol_in_word = chars.windows(3).any(|run| {
        let is_symbol = "‚ƒ„†‡ˆ‰‹›˜¢£¤¥¦§¨¬¯±³¹¼½¾".contains(run[1])
            || (run[1] == 'Ž' && run[0].is_lowercase());
        run[0].is_alphabetic() && is_symbol && (run[2].is_alphabetic() || run[1] == 'Ž')
    });
    let undefined = chars.iter().any(|c| ('\u{80}'..='\u{9F}').contains(c));
    !(partly_utf8 || other_script || symbol_in_word || undefined)
}
