//! The kinds of value that a setting can have, and how each is read and written.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::common::{DAY, MINUTE, RoleId, WordLanguage};
use crate::engine::LIVES;
use crate::engine::folding::Accents;
use crate::game::Bare;
use crate::words::{ANY, Difficulty, language, list};

pub const MAX_PREFIX_CHARS: usize = 5;

/// What a setting accepts: the source of its error message and of its suggestions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Number(RangeInclusive<usize>),
    Timeout,
    OneOf(Vec<&'static str>),
    Prefix,
    Role,
    Category,
}

impl Allowed {
    pub fn suggestions(&self) -> Vec<String> {
        let words: &[&str] = match self {
            Self::Number(range) => return range.clone().map(|n| n.to_string()).collect(),
            Self::Timeout => &["5m", "30m", "2h", "1day", "7days"],
            Self::OneOf(names) => names,
            Self::Prefix => &["!", "?", "$"],
            Self::Role => &["none"],
            Self::Category => &[ANY],
        };
        words.iter().map(|&word| word.to_owned()).collect()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeout(pub Duration);

impl Value for Timeout {
    fn allowed() -> Allowed {
        Allowed::Timeout
    }

    fn parse(text: &str) -> Option<Self> {
        let minutes = text.parse().ok().map(|minutes: u32| MINUTE * minutes);
        // humantime panics on some sums of huge numbers.
        let is_modest = text.chars().filter(char::is_ascii_digit).count() <= 9;
        let span =
            minutes.or_else(|| is_modest.then(|| humantime::parse_duration(text).ok())?)?;
        (MINUTE..=7 * DAY).contains(&span).then_some(Self(Duration::from_secs(span.as_secs())))
    }

    fn show(&self) -> String {
        humantime::format_duration(self.0).to_string()
    }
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
        if matches!(text, "none" | "off") {
            Some(None)
        } else {
            digits.parse().ok().map(|id| Some(RoleId(id)))
        }
    }

    fn show(&self) -> String {
        self.map_or_else(|| "none".to_owned(), |role| format!("<@&{role}>"))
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
        Allowed::OneOf(language::codes().collect())
    }

    fn parse(text: &str) -> Option<Self> {
        language::with_code(text)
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
    Starters: Everyone, Moderators;
    Switch: On, Off;
    /// A drawing, or sentences that a screen reader can speak.
    Style: Art, Plain;
}
