//! The kinds of value that a setting can have, and how each is read and written.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::zones;
use crate::common::{DAY, MINUTE, RoleId, WordLanguage};
use crate::engine::folding::Accents;
use crate::engine::{LIVES, cldr};
use crate::game::{Bare, MAX_TEAMS};
use crate::words::{ANY, Difficulty, language, list};

pub const MAX_PREFIX_CHARS: usize = 5;
pub const TIMEOUTS: RangeInclusive<Duration> = MINUTE..=DAY.saturating_mul(7);
pub const ON: &str = "on";
pub const OFF: &str = "off";
pub const NONE: &str = "none";
/// A longer range of numbers is suggested in steps of five.
const MOST_NUMBERS: usize = 20;
/// The spans of time that are suggested, in seconds.
const SPANS: [u64; 14] =
    [5, 10, 20, 30, 60, 120, 300, 600, 1_800, 3_600, 7_200, 21_600, 86_400, 604_800];

/// What a setting accepts: the source of its error message and of its suggestions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Number(RangeInclusive<usize>),
    Timeout,
    /// A span of time from the first to the second, or `off`.
    Span(Duration, Duration),
    /// A number, or else this word.
    NumberOr(RangeInclusive<usize>, &'static str),
    OneOf(Vec<&'static str>),
    Prefix,
    Role,
    Category,
    Language,
    TimeOfDay,
    TimeZone,
}

impl Allowed {
    pub fn suggestions(&self) -> Vec<String> {
        let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        let numbers = |range: &RangeInclusive<usize>| {
            let step = if range.clone().count() > MOST_NUMBERS { 5 } else { 1 };
            range.clone().step_by(step).map(|number| number.to_string()).collect()
        };
        let spans = |range: RangeInclusive<Duration>| {
            let spans =
                SPANS.into_iter().map(Duration::from_secs).filter(|span| range.contains(span));
            spans.map(|span| humantime::format_duration(span).to_string()).collect()
        };
        match self {
            Self::Number(range) => numbers(range),
            Self::NumberOr(range, word) => [words(&[word]), numbers(range)].concat(),
            Self::Span(min, max) => [words(&[OFF]), spans(*min..=*max)].concat(),
            Self::Timeout => spans(TIMEOUTS),
            Self::OneOf(names) => words(names),
            Self::Prefix => words(&["!", "?", "$"]),
            Self::Role => words(&[NONE]),
            Self::Category => words(&[ANY]),
            Self::Language => language::codes().map(str::to_owned).collect(),
            Self::TimeOfDay => {
                [words(&[OFF]), (0..24).map(|hour| format!("{hour:02}:00")).collect()].concat()
            }
            Self::TimeZone => zones::names(),
        }
    }

    /// Whether there are more values than a menu could offer.
    pub fn is_free_text(&self) -> bool {
        !matches!(self, Self::Number(_) | Self::NumberOr(..) | Self::OneOf(_) | Self::Role)
    }
}

pub trait Value: Sized {
    fn allowed() -> Allowed;
    /// Reads text that is already trimmed and in lower case.
    fn parse(text: &str) -> Option<Self>;
    /// The form that is shown and stored. `parse` reads it back.
    fn show(&self) -> String;
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Between<const MIN: usize, const MAX: usize>(pub usize);

pub type Lives = Between<{ *LIVES.start() }, { *LIVES.end() }>;
pub type PauseSeconds = Between<0, 60>;

impl<const MIN: usize, const MAX: usize> Value for Between<MIN, MAX> {
    fn allowed() -> Allowed {
        Allowed::Number(MIN..=MAX)
    }

    fn parse(text: &str) -> Option<Self> {
        let number = text.strip_suffix("seconds").or(text.strip_suffix('s')).unwrap_or(text);
        number.trim().parse().ok().filter(|n| (MIN..=MAX).contains(n)).map(Self)
    }

    fn show(&self) -> String {
        self.0.to_string()
    }
}

/// Makes a setting that is a number in a range, or else a word.
macro_rules! number_or {
    ($($name:ident: $range:expr, $word:expr;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub Option<usize>);

        impl Value for $name {
            fn allowed() -> Allowed {
                Allowed::NumberOr($range, $word)
            }

            fn parse(text: &str) -> Option<Self> {
                let number = text.parse().ok().filter(|number| $range.contains(number));
                (text == $word || number.is_some()).then_some(Self(number))
            }

            fn show(&self) -> String {
                self.0.map_or($word.to_owned(), |number| number.to_string())
            }
        }
    )*};
}

number_or! {
    Teams: 2..=MAX_TEAMS, OFF;
    Misses: 1..=*LIVES.end(), "auto";
}

/// What typed commands start with. It has no character that Discord would take for markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefix(pub String);

impl Value for Prefix {
    fn allowed() -> Allowed {
        Allowed::Prefix
    }

    fn parse(text: &str) -> Option<Self> {
        let is_safe = |c: char| c.is_alphanumeric() || "!?.,;$%&+-=^~>".contains(c);
        let fits = (1..=MAX_PREFIX_CHARS).contains(&text.chars().count());
        (fits && text.chars().all(is_safe)).then(|| Self(text.to_owned()))
    }

    fn show(&self) -> String {
        self.0.clone()
    }
}

impl Value for Option<RoleId> {
    fn allowed() -> Allowed {
        Allowed::Role
    }

    fn parse(text: &str) -> Option<Self> {
        let digits =
            text.strip_prefix("<@&").and_then(|rest| rest.strip_suffix('>')).unwrap_or(text);
        if matches!(text, NONE | OFF) {
            Some(None)
        } else {
            digits.parse().ok().map(|id| Some(RoleId(id)))
        }
    }

    fn show(&self) -> String {
        self.map_or_else(|| NONE.to_owned(), |role| format!("<@&{role}>"))
    }
}

/// The name of a category or of one of the server's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category(pub Option<String>);

impl Value for Category {
    fn allowed() -> Allowed {
        Allowed::Category
    }

    fn parse(text: &str) -> Option<Self> {
        list::is_name(text).then(|| Self((text != ANY).then(|| text.to_owned())))
    }

    fn show(&self) -> String {
        self.0.as_deref().unwrap_or(ANY).to_owned()
    }
}

impl Value for Option<Difficulty> {
    fn allowed() -> Allowed {
        Allowed::OneOf(
            [ANY].into_iter().chain(Difficulty::VARIANTS.iter().map(Into::into)).collect(),
        )
    }

    fn parse(text: &str) -> Option<Self> {
        if text == ANY { Some(None) } else { text.parse().ok().map(Some) }
    }

    fn show(&self) -> String {
        self.map_or(ANY, Difficulty::name).to_owned()
    }
}

impl Value for WordLanguage {
    fn allowed() -> Allowed {
        Allowed::Language
    }

    fn parse(text: &str) -> Option<Self> {
        cldr::language(text)
    }

    fn show(&self) -> String {
        self.code().to_owned()
    }
}

/// An enum whose variants' names are its values.
trait Choice: Copy + FromStr + VariantArray + Into<&'static str> {}

impl<T: Choice> Value for T {
    fn allowed() -> Allowed {
        Allowed::OneOf(T::VARIANTS.iter().map(|&choice| choice.into()).collect())
    }

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn show(&self) -> String {
        (*self).into().to_owned()
    }
}

impl Choice for Accents {}
impl Choice for Bare {}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident: $($variant:ident),+;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum $name { $($variant),+ }

        impl Choice for $name {}
    )*};
}

choices! {
    /// Whether a typed guess gets a new board or changes the last one.
    BoardMode: Post, Edit;
    /// Who may start a game, or set a word.
    Who: Everyone, Moderators;
    /// Whether a built-in word's clue costs a hint.
    Clues: Hint, Shown;
    Switch: On, Off;
    /// A drawing, or sentences that a screen reader can speak.
    Style: Art, Plain;
}
