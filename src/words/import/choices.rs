//! What a person can say about how a file is to be read. Columns are counted from 1 in text, and
//! from 0 in the code.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::separator::Separator;

/// Whatever is left open is suggested for each sheet by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub sheets: Option<Sheets>,
    pub separator: Option<Separator>,
    /// The line of the first entry.
    pub first_row: Option<usize>,
    pub word: Option<WordColumn>,
    pub clue: Option<ClueColumn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sheets {
    Named(Vec<String>),
    /// A bit for each of the first sheets, which is all that a control's id has room for.
    Picked(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordColumn {
    One(usize),
    /// Every cell is a word.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClueColumn {
    None,
    One(usize, LoneRow),
}

/// What a row is that has only one thing in it, among rows with a word and a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LoneRow {
    Word,
    RestOfClue,
    Note,
}

impl Choices {
    /// Whether somebody has said where the entries are, and so has looked at the rows.
    pub fn settle_the_layout(&self) -> bool {
        self.first_row.is_some() || self.word.is_some() || self.clue.is_some()
    }

    /// Reads what [`Display`](fmt::Display) wrote, and what a menu has added to that.
    pub fn from_tokens(tokens: &str) -> Option<Self> {
        let mut choices = Self::default();
        for (name, value) in tokens.split(' ').filter_map(|token| token.split_once('=')) {
            match name {
                "s" => {
                    let before =
                        if let Some(Sheets::Picked(bits)) = choices.sheets { bits } else { 0 };
                    choices.sheets = Some(Sheets::Picked(before | value.parse::<u32>().ok()?));
                }
                // Another separator makes other columns.
                "p" => {
                    let separator = percent_decode_str(value).decode_utf8().ok()?.parse().ok()?;
                    choices = Self {
                        separator: Some(separator),
                        sheets: choices.sheets,
                        ..Self::default()
                    };
                }
                "r" => choices.first_row = Some(value.parse().ok()?),
                "w" => choices.word = Some(value.parse().ok()?),
                "c" => choices.clue = Some(value.parse().ok()?),
                _ => return None,
            }
        }
        Some(choices)
    }
}

/// A few short tokens, such as `r=2 w=1 c=3`.
impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = self.separator.as_ref().map(Separator::to_string);
        let tokens = [
            if let Some(Sheets::Picked(bits)) = self.sheets {
                Some(format!("s={bits}"))
            } else {
                None
            },
            separator.map(|name| format!("p={}", utf8_percent_encode(&name, NON_ALPHANUMERIC))),
            self.first_row.map(|line| format!("r={line}")),
            self.word.map(|word| format!("w={word}")),
            self.clue.map(|clue| format!("c={clue}")),
        ];
        f.write_str(&tokens.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

fn column(number: &str) -> Option<usize> {
    number.parse::<u16>().ok()?.checked_sub(1).map(usize::from)
}

impl FromStr for WordColumn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "all" => Ok(Self::All),
            number => column(number).map(Self::One).ok_or("use a number from 1, or all"),
        }
    }
}

impl fmt::Display for WordColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(column) => write!(f, "{}", column + 1),
            Self::All => f.write_str("all"),
        }
    }
}

impl LoneRow {
    pub const ALL: [Self; 3] = [Self::Word, Self::RestOfClue, Self::Note];

    /// What follows the column's number.
    fn suffix(self) -> &'static str {
        match self {
            Self::Word => "",
            Self::RestOfClue => "+",
            Self::Note => "only",
        }
    }
}

impl FromStr for ClueColumn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let with =
            |lone: LoneRow| Some(Self::One(column(text.strip_suffix(lone.suffix())?)?, lone));
        match text {
            "none" | "0" => Ok(Self::None),
            _ => LoneRow::ALL.into_iter().find_map(with).ok_or("use a number from 1, or none"),
        }
    }
}

impl fmt::Display for ClueColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(column, lone) => write!(f, "{}{}", column + 1, lone.suffix()),
            Self::None => f.write_str("none"),
        }
    }
}
