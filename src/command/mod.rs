//! What people can ask for. Typed messages, slash commands, controls, forms and the terminal all
//! come down to a [`Command`].

pub mod control;
mod parse;
mod secret;
#[cfg(test)]
mod tests;
pub mod wish;

pub use self::parse::{after_mention, lone_letter, subcommand, typed};
use crate::clock::Period;
use crate::ids::PlayerId;
use crate::language::Language;
use crate::settings::Key;
use crate::words::Entry;

/// Commands can hold a secret word, so they are `Debug` in tests only.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Command {
    Play(Play),
    Config(Config),
    Lists(Lists),
    Records(Records),
    Open(Form),
    Categories,
    Help,
    Unclear(Mistake),
}

/// Commands that are carried out at a table.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Play {
    /// With options, or else a moderator's unmarked secret: only the host can tell which.
    Start(String),
    Secret {
        phrase: String,
        clue: String,
    },
    /// A word from the command line, which whoever gave it may guess.
    Given(Entry),
    Guess(String),
    /// Not addressed to the bot, but perhaps a lone letter or the answer.
    Chat(String),
    Hint,
    Status,
    Stop,
    Stats,
    Match(String),
    Next,
    Daily(Option<Language>),
    Share,
    Practice(String),
    /// From the bot itself: the timer may have run out.
    Expire,
    /// From the bot itself: the first board could not be shown.
    Unseen,
    /// From the bot itself: the channel is gone.
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Config {
    /// One setting, or all.
    Show(Option<Key>),
    /// A value of `None` resets it.
    Set { key: Key, value: Option<String>, channel_only: bool },
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Lists {
    Overview,
    /// From the attached file.
    Import {
        name: String,
        language: Option<Language>,
    },
    Add {
        name: String,
        text: String,
    },
    Remove {
        name: String,
        word: String,
    },
    Show(String),
    Export(String),
    Delete(String),
    SetOpen {
        name: String,
        open: bool,
    },
    SetBlocked {
        word: String,
        blocked: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Records {
    /// Somebody's, or else the asker's own.
    Player(Option<PlayerId>),
    Server,
    Top(Period),
    ResetTop {
        confirmed: bool,
    },
    Forget {
        confirmed: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Custom,
    Solve,
    AddWords(String),
}

/// A command that could not be understood. It holds none of what was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// `spoiler` says that a secret may have come with it.
    Command {
        nearest: Option<&'static str>,
        spoiler: bool,
    },
    Setting {
        nearest: Option<&'static str>,
    },
    Lists,
    Stats,
    Top,
    Daily,
}

impl Command {
    /// Whether a message with this command must be deleted on sight, whatever comes of it.
    pub fn shows_words(&self) -> bool {
        matches!(
            self,
            Self::Play(Play::Secret { .. })
                | Self::Lists(Lists::Add { .. } | Lists::Remove { .. } | Lists::SetBlocked { .. })
                | Self::Unclear(Mistake::Command { spoiler: true, .. })
        )
    }

    /// Whether only the asker sees the answer, where that can be arranged.
    pub fn is_answered_privately(&self) -> bool {
        match self {
            Self::Play(play) => matches!(play, Play::Daily(_) | Play::Practice(_)),
            Self::Records(records) => {
                matches!(records, Records::ResetTop { .. } | Records::Forget { .. })
            }
            _ => true,
        }
    }
}
