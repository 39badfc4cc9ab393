//! Reads a board the way a player does, relying only on the parts whose form is fixed.

const FENCE: &str = "```";
const TRIED: &str = "already guessed:";

/// A board. The three phrases under it are understood in English only.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The code block above its last blank line.
    pub art: String,
    /// The word rows below that line, such as `_ a _ a _ a`.
    pub rows: Vec<String>,
    /// The number in `5 guesses left`.
    pub guesses_left: Option<u32>,
    /// The letters already guessed, in order and without spaces, such as `as`.
    pub tried: String,
    /// The figures in the last line.
    pub totals: Option<Totals>,
}

impl Board {
    /// The last board in `text`, if it has one.
    pub fn find(text: &str) -> Option<Self> {
        let mut pieces = text.rsplit(FENCE);
        let (below, block, _above) = (pieces.next()?, pieces.next()?, pieces.next()?);
        // The first line is what remains of the fence's own.
        let lines: Vec<_> = block.trim_end().lines().skip(1).collect();
        let blank = lines.iter().rposition(|line| line.trim().is_empty())?;
        let rows = lines[blank + 1..].iter();
        let tried = line_after(below, TRIED).unwrap_or_default();
        Some(Self {
            art: lines[..blank].join("\n"),
            rows: rows.map(|row| row.trim().to_owned()).collect(),
            guesses_left: number_before(below, " guesses left")
                .or_else(|| number_before(below, " guess left")),
            tried: tried.split([' ', '~']).collect(),
            totals: Totals::find(below),
        })
    }

    /// The word rows on one line, such as `_ a _ a _ a`.
    pub fn word(&self) -> String {
        self.rows.join(" ")
    }

    /// How many letters are still hidden.
    pub fn blanks(&self) -> usize {
        self.word().matches('_').count()
    }
}

/// A channel's lifetime counts. They compare equal to `(attempted, won, lost)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Totals {
    pub attempted: u32,
    pub won: u32,
    pub lost: u32,
}

impl Totals {
    /// The last `3 attempted, 1 won, 1 lost` in `text`.
    pub fn find(text: &str) -> Option<Self> {
        let line = text.lines().rfind(|line| line.contains(" attempted, "))?;
        Some(Self {
            attempted: number_before(line, " attempted")?,
            won: number_before(line, " won")?,
            lost: number_before(line, " lost")?,
        })
    }
}

impl PartialEq<(u32, u32, u32)> for Totals {
    fn eq(&self, counts: &(u32, u32, u32)) -> bool {
        (self.attempted, self.won, self.lost) == *counts
    }
}

fn line_after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    text.rsplit_once(phrase)?.1.lines().next()
}

fn number_before(text: &str, phrase: &str) -> Option<u32> {
    let (before, _) = text.split_once(phrase)?;
    before.split_whitespace().next_back()?.parse().ok()
}
