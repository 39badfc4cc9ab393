//! What stands between a word and its clue.
//!
//! A separator is named by a character. `-` stands for any dash that is not a hyphen, since word
//! processors change some and not others, and a space for a run of spaces.

use std::ops::Range;

use super::marker;

/// Those that spreadsheets write. They make any number of columns.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Those that people type. Only the first on a line counts.
const TYPED: [char; 4] = ['-', '=', ':', ' '];

/// The separators on the first line of `text`, from byte `from` on.
pub fn find(text: &str, from: usize) -> impl Iterator<Item = (char, Range<usize>)> {
    let line = text[from..].char_indices().take_while(|&(_, c)| c != '\n');
    line.filter(|(_, c)| !c.is_alphanumeric()).filter_map(move |(offset, c)| {
        let place = from + offset..from + offset + c.len_utf8();
        Some((classify(&text[..place.start], c, &text[place.end..])?, place))
    })
}

fn classify(before: &str, c: char, after: &str) -> Option<char> {
    match c {
        _ if DELIMITERS.contains(&c) => Some(c),
        _ if before.is_empty() => None,
        '—' => Some('-'),
        '-' | '–' if before.ends_with(is_space) || after.starts_with(is_space) => Some('-'),
        '=' => Some(c),
        ':' if !after.starts_with(|c: char| c.is_ascii_digit() || c == '/') => Some(c),
        ' ' if before.ends_with(' ')
            && after.starts_with(char::is_alphanumeric)
            && before.trim_end().ends_with(char::is_alphanumeric) =>
        {
            Some(c)
        }
        _ => None,
    }
}

fn is_space(c: char) -> bool {
    c == ' ' || c == '\u{A0}'
}

/// The kinds of separator on a line, outside quotes. A tab is never punctuation, so it is first.
pub fn on_line(line: &str) -> Vec<char> {
    const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
    let line = marker::skip(line.trim_end());
    let parts: Vec<_> = line.split(QUOTES).collect();
    let outside = match parts.len() % 2 {
        1 => parts.into_iter().step_by(2).collect::<Vec<_>>().join("quoted"),
        _ => line.to_owned(),
    };
    let mut kinds = Vec::from_iter(outside.contains('\t').then_some('\t'));
    for (kind, _) in find(&outside, 0) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

/// The separator that is on the most lines, counting double where it comes first.
pub fn vote<'a>(lines: impl Iterator<Item = &'a str>) -> char {
    let lines: Vec<_> = lines.map(on_line).collect();
    let score = |kind: char| {
        let found = lines.iter().filter(|line| line.contains(&kind)).count();
        let first = lines.iter().filter(|line| line.first() == Some(&kind)).count();
        // These are at home in a phrase too: "Alien: Covenant".
        let needed = match kind {
            '=' | ':' => lines.len() / 2 + 1,
            ' ' => lines.len().max(2) / 2 + 1,
            _ => 1,
        };
        (found >= needed).then_some((found + first, kind))
    };
    let scores = DELIMITERS.into_iter().chain(TYPED).rev().filter_map(score);
    scores.max_by_key(|&(score, _)| score).map_or('\t', |(_, kind)| kind)
}
