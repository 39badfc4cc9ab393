//! The drawing, and the word rows under it.

use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use crate::common::text::JOINER;
use crate::game::BLANK;

/// Columns that a code block can show on a narrow phone.
const WIDTH: usize = 27;
const WORD_GAP: &str = "   ";

const PICTURE: [&str; 5] = [
    " +----+", //
    " |/   |",
    " |    O",
    " |   /|\\",
    "=|=  / \\",
];

/// The stage, from `a` to `l`, at which each character above appears. Dots are always there.
const STAGES: [&str; 5] = [
    " cddddd", //
    " ce   f", " b    g", " b   ihj", ".a.  k l",
];
const LAST_STAGE: usize = 12;
/// The stage at which the gallows stand complete and empty.
const EMPTY_GALLOWS: usize = 6;

/// With more than six lives the gallows are built first; with fewer, a miss adds several limbs.
pub fn draw(lives: usize, lives_left: usize) -> String {
    let first = LAST_STAGE.saturating_sub(lives).min(EMPTY_GALLOWS);
    let misses = lives.saturating_sub(lives_left);
    let stage = first + (misses * (LAST_STAGE - first)).div_ceil(lives.max(1));
    let rows = PICTURE.iter().zip(STAGES).map(|(picture, stages)| {
        let shows = |mark: u8| usize::from(mark.saturating_sub(b'a' - 1)) <= stage;
        let row: String = picture
            .chars()
            .zip(stages.bytes())
            .map(|(c, mark)| if shows(mark) { c } else { ' ' })
            .collect();
        row.trim_end().to_owned()
    });
    rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The phrase with its letters spaced out, wrapped between words where that is possible.
pub fn word_rows(masked: &str) -> String {
    let width = |c: char| c.width().unwrap_or(0);
    let mut rows = String::new();
    let mut used = 0;
    for word in masked.split(' ') {
        let whole = word.chars().map(|c| width(c) + 1).sum::<usize>().saturating_sub(1);
        for (n, c) in word.chars().enumerate() {
            let (gap, needed) = if n == 0 { (WORD_GAP, whole) } else { (" ", width(c)) };
            // An accent or a vowel sign stays on its letter, and a joined emoji stays whole.
            let is_joined = rows.ends_with(JOINER) && !c.is_alphabetic() && c != BLANK;
            if used > 0 && width(c) > 0 && !is_combining_mark(c) && !is_joined {
                let fits = used + gap.len() + needed <= WIDTH;
                rows.push_str(if fits { gap } else { "\n" });
                used = if fits { used + gap.len() } else { 0 };
            }
            rows.push(c);
            used += width(c);
        }
    }
    rows
}
