//! Words: the built-in lists, servers' own, reading them from files, picking and grading them.

pub mod alphabet;
pub mod blocklist;
pub mod builtin;
pub mod dealing;
mod difficulty;
pub mod import;
pub mod language;
pub mod list;
pub mod phrase;
pub mod pool;
pub mod report;
pub mod small_talk;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::difficulty::Difficulty;
pub use self::phrase::{Entry, Unfit};
use crate::common::WordLanguage;

/// Stands for "no particular one" as a category or a difficulty.
pub const ANY: &str = "any";
/// Tells a language's code from a list of the same name.
pub const LANGUAGE_MARK: &str = "language:";
/// The same for a category.
pub const CATEGORY_MARK: &str = "category:";

/// An entry of some list, ready to be dealt.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub phrase: &'a str,
    /// Empty if there is none.
    pub clue: &'a str,
    pub category: &'a str,
    /// False for the dull categories and for lesser-known names, which somebody has to ask for.
    is_dealt_unasked: bool,
    language: WordLanguage,
    /// A server's list is graded in advance, since a deal may have to look through all of it.
    grade: Option<Difficulty>,
}

impl Candidate<'_> {
    pub fn difficulty(&self) -> Difficulty {
        self.grade.unwrap_or_else(|| Difficulty::of(self.phrase, self.language))
    }
}

/// The words that a game is drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    pub source: Source,
    pub difficulty: Option<Difficulty>,
    pub language: WordLanguage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The built-in words that are dealt unasked.
    Any,
    Category(String),
    /// One of the server's own lists.
    List(String),
}

impl Topic {
    /// The words that ask for this topic, such as `category:animals hard language:es`.
    pub fn options(&self) -> String {
        let difficulty = self.difficulty.map(Difficulty::name);
        // A list knows its own language.
        let is_list = matches!(self.source, Source::List(_));
        let code = (!is_list).then(|| format!("{LANGUAGE_MARK}{}", self.language.code()));
        let source = match &self.source {
            Source::Any => ANY.to_owned(),
            Source::Category(name) => format!("{CATEGORY_MARK}{name}"),
            Source::List(name) => name.clone(),
        };
        let words = [Some(source.as_str()), difficulty, code.as_deref()];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Source {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Any => None,
            Self::Category(name) | Self::List(name) => Some(name),
        }
    }
}
