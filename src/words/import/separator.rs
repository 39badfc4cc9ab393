//! What stands between a word and its clue.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::marker;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    /// One that the reader finds by itself. `-` stands for an arrow, or any dash that is not a hyphen, since word
    /// processors change some and not others, and a space for a run of spaces.
    Usual(char),
    /// Exactly this text.
    Other(String),
    /// Each line is one cell.
    None,
}

/// The names of those that cannot be typed as themselves.
const NAMES: [(&str, char); 3] = [("tab", '\t'), ("\\t", '\t'), ("spaces", ' ')];

impl Separator {
    /// Those that a menu offers.
    pub fn choices() -> impl Iterator<Item = Self> {
        let others = ["/", " ", "(", "["].map(|text| Self::Other(text.to_owned()));
        DELIMITERS.into_iter().chain(TYPED).map(Self::Usual).chain(others).chain([Self::None])
    }
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = NAMES.iter().find(|(name, _)| *name == text).map(|&(_, sign)| sign);
        let itself =
            text.parse().ok().filter(|sign| DELIMITERS.contains(sign) || TYPED.contains(sign));
        Ok(match text {
            "" => return Err("use the text between the columns, or tab, space, spaces or none"),
            "none" => Self::None,
            "space" | " " => Self::Other(" ".to_owned()),
            _ => named.or(itself).map_or_else(|| Self::Other(text.to_owned()), Self::Usual),
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual('\t') => f.write_str("tab"),
            Self::Usual(' ') => f.write_str("spaces"),
            Self::Usual(sign) => sign.fmt(f),
            Self::Other(text) if text == " " => f.write_str("space"),
            Self::Other(text) => text.fmt(f),
            Self::None => f.write_str("none"),
        }
    }
}

/// Those that spreadsheets write. They make any number of columns.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Those that people type. Only the first on a line counts.
const TYPED: [char; 4] = ['-', '=', ':', ' '];

/// A separator that is made up has to stand within so much of a line, and be short enough for a control's id.
const MAX_LINE_CHARS: usize = 200;
const MAX_RUN: usize = 8;
/// Brackets are looked for this far to either side of a comma.
const MAX_NOTE_CHARS: usize = 40;

/// The separators on the first line of `text`, from byte `from` on.
pub fn find(text: &str, from: usize) -> impl Iterator<Item = (char, Range<usize>)> {
    let line = text[from..].char_indices().take_while(|&(_, c)| c != '\n');
    line.filter(|(_, c)| !c.is_alphanumeric()).filter_map(move |(offset, c)| {
        let place = from + offset..from + offset + c.len_utf8();
        let (before, after) = (&text[..place.start], &text[place.end..]);
        match c {
            '-' | '=' if after.starts_with('>') && !before.is_empty() => {
                Some((c, place.start..place.end + 1))
            }
            _ => Some((classify(before, c, after)?, place)),
        }
    })
}

fn classify(before: &str, c: char, after: &str) -> Option<char> {
    match c {
        // These are parts of a note, as in `das Haus, -¨er` and `go (went, gone)`.
        ',' if after.strip_prefix(" -").is_some_and(|ending| !ending.starts_with(' ')) => None,
        '-' if before.ends_with(", ") && !after.starts_with(' ') => None,
        ',' if is_in_brackets(before, after) => None,
        _ if DELIMITERS.contains(&c) => Some(c),
        _ if before.is_empty() => None,
        '—' | '→' => Some('-'),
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

fn is_in_brackets(before: &str, after: &str) -> bool {
    let is_a_bound = |c: &char| "()\n".contains(*c);
    after.starts_with(' ')
        && before.chars().rev().take(MAX_NOTE_CHARS).find(is_a_bound) == Some('(')
        && after.chars().take(MAX_NOTE_CHARS).find(is_a_bound) == Some(')')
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

/// A run of signs such as `/////` that most lines have. Flashcard sites let people make one up.
pub fn made_up(lines: &[&str]) -> Option<Separator> {
    let signs: Vec<char> = lines.first()?.chars().take(MAX_LINE_CHARS).collect();
    let is_run =
        |run: &&[char]| (2..=MAX_RUN).contains(&run.len()) && "/\\#~>*+^$%&@=|:".contains(run[0]);
    let run: String = signs.chunk_by(|a, b| a == b).find(is_run)?.iter().collect();
    let cuts = |line: &str| {
        line.split_once(&run).is_some_and(|(word, clue)| {
            word.ends_with(|c: char| c.is_alphanumeric() || c == ' ')
                && !word.contains(DELIMITERS)
                && !clue.is_empty()
        })
    };
    (run != "**" && lines.iter().filter(|line| cuts(line)).count() * 2 > lines.len())
        .then_some(Separator::Other(run))
}
