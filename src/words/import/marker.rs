//! Bullets and numbering, and telling them from a phrase that starts with a number.

const BULLETS: [char; 12] =
    ['•', '·', '◦', '▪', '●', '○', '■', '□', '☐', '➢', '\u{F0A7}', '\u{F0B7}'];

/// What stands before an entry.
#[derive(Clone, Copy)]
pub enum Marker {
    Bullet,
    /// `1.`, `1)`, `(1)` or `a)`.
    Ordinal(u32),
    /// `1`, `1:`, `1 -` or `a.`, which may as well be how a phrase begins.
    Number(u32),
}

/// The marker that `text` starts with, and what follows it.
pub fn split(text: &str) -> Option<(Marker, &str)> {
    let (marker, rest) = bullet(text).or_else(|| number(text))?;
    Some((marker, unindented(rest)))
}

/// `text` without anything that may be a marker.
pub fn skip(text: &str) -> &str {
    let text = unindented(text);
    split(text).map_or(text, |(_, rest)| rest)
}

fn unindented(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}

fn stands_apart(rest: &&str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

fn bullet(text: &str) -> Option<(Marker, &str)> {
    let typed = text.strip_prefix(['-', '–', '*']).filter(stands_apart);
    Some((Marker::Bullet, typed.or(text.strip_prefix(BULLETS))?))
}

fn number(text: &str) -> Option<(Marker, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    if let Some(rest) = text.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        let n = text.chars().next()?.to_digit(36)? - 9;
        let ordinal = rest.strip_prefix(')').map(|rest| (Marker::Ordinal(n), rest));
        return ordinal.or_else(|| Some((Marker::Number(n), rest.strip_prefix(". ")?)));
    }
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let n = text[..text.len() - rest.len()].parse().ok()?;
    if let Some(rest) = [".)", ".-", ".", ")"].iter().find_map(|sign| rest.strip_prefix(sign)) {
        let is_decimal = rest.starts_with(|c: char| c.is_ascii_digit());
        return (!is_decimal).then_some((Marker::Ordinal(n), rest));
    }
    let after_sign = unindented(rest).strip_prefix(['-', '–', ':']);
    Some((Marker::Number(n), after_sign.filter(stands_apart).or(Some(rest).filter(stands_apart))?))
}

/// Which kinds of marker number a list's entries.
pub struct Numbering {
    ordinals: bool,
    numbers: bool,
}

impl Numbering {
    pub fn of(words: &[&str]) -> Self {
        let markers: Vec<_> = words.iter().filter_map(|word| Some(split(word)?.0)).collect();
        let value = |marker| match marker {
            Marker::Bullet => None,
            Marker::Ordinal(n) | Marker::Number(n) => Some(u64::from(n)),
        };
        let values: Vec<_> = markers.iter().copied().filter_map(value).collect();
        let steps = values.windows(2).filter(|pair| pair[0] + 1 == pair[1]).count();
        let ordinals = markers.iter().filter(|marker| matches!(marker, Marker::Ordinal(_))).count();
        Self {
            ordinals: steps > 0 || ordinals * 2 > words.len(),
            numbers: steps * 2 >= words.len() && (steps > 1 || values.first() == Some(&1)),
        }
    }

    /// What follows the marker, if `word` has one of this list's.
    pub fn strip<'a>(&self, word: &'a str) -> Option<&'a str> {
        let (marker, rest) = split(word)?;
        match marker {
            Marker::Bullet => Some(rest),
            Marker::Ordinal(_) => self.ordinals.then_some(rest),
            Marker::Number(_) => self.numbers.then_some(rest),
        }
    }
}
