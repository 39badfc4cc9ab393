//! What people can ask for. Typed messages, slash commands, controls, forms and the terminal all
//! come down to a [`Command`].

mod challenge;
pub mod control;
mod keywords;
pub mod options;
pub mod panel;
mod parse;
mod people;
pub mod secret;
#[cfg(test)]
pub mod tests;
pub mod traits;

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::challenge::ChallengeOptions;
use self::panel::{Panel, Reach};
pub use self::parse::{after_mention, chat, subcommand, typed};
pub use self::people::MAX_BAN;
use crate::common::{ChallengeId, ChannelId, Location, Period, PlayerId, WordLanguage};
use crate::game::Addressee;
use crate::settings::{Key, Style};
use crate::words::Entry;
use crate::words::import::Choices;

/// Commands can hold a secret word, so they are `Debug` in tests only. A log gets the variant's name.
#[derive(Clone, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(Debug))]
pub enum Command {
    /// With options, or else a moderator's unmarked secret: only the host can tell which.
    Start(String),
    /// Text in place of a command's name. It may be options or a guess, or else it is this mistake.
    Unnamed(String, Mistake),
    Secret {
        phrase: String,
        clue: String,
    },
    /// A word from the command line, which whoever gave it may guess.
    Given(Entry),
    Guess(String),
    /// No command, but perhaps a lone letter or the answer.
    Chat(String, Addressee),
    Hint,
    Clue,
    /// `!hangman` alone.
    Home,
    Status,
    Score,
    Stop,
    ChannelStats,
    Match(String),
    Next,
    /// Gives up on this word and goes on to another.
    Skip,
    /// The name or number of a team in the match.
    Team(String),
    Evil(Option<WordLanguage>),
    /// With the people who are named, and the options.
    Duel(Vec<PlayerId>, String),
    Challenge(Vec<PlayerId>, String),
    /// Opens the asker's board in a challenge, with the next word if they have finished one.
    Join,
    /// Lets nobody more join a duel.
    Close,
    EndNow,
    Report,
    Rematch(ChallengeId),
    Daily(Option<WordLanguage>),
    Share,
    Practice(String),
    /// For the channel that is named, or else for where it was said.
    Config(Config, Option<ChannelId>),
    Panel(Panel),
    Lists(Lists),
    /// Somebody's record, or else the asker's own.
    PlayerStats(Option<PlayerId>),
    ServerStats,
    Top(Leaderboard),
    RemoveFromTop {
        player: PlayerId,
        confirmed: bool,
    },
    ResetTop {
        confirmed: bool,
    },
    Forget {
        confirmed: bool,
    },
    /// For so long, or else for good.
    Ban(PlayerId, Option<Duration>),
    Unban(PlayerId),
    /// One page of them, counted from 1.
    ListBans(usize),
    /// Shows the asker's own style.
    Me,
    /// `None` follows the channel.
    SetOwnStyle(Option<Style>),
    Open(Form),
    Categories,
    Help(Option<HelpTopic>),
    Unclear(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum HelpTopic {
    Rules,
    Games,
    Scores,
    Moderators,
    Match,
    Config,
    Words,
}

impl HelpTopic {
    /// Whether anything that it explains can be done at `location`.
    pub fn applies_at(self, location: Location) -> bool {
        match self {
            Self::Rules | Self::Games | Self::Scores => true,
            Self::Config => !location.without_bot,
            Self::Moderators | Self::Match | Self::Words => location.has_server(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaderboard {
    This(Period),
    Last(Period),
    /// Today's solvers of the daily word.
    Daily(Option<WordLanguage>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Config {
    /// One setting, or all.
    Show(Option<Key>),
    /// A value of `None` resets it. `confirmed` answers the bot's question about a champion role.
    Set { key: Key, value: Option<String>, channel_only: bool, confirmed: bool },
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Lists {
    Overview,
    /// From the attached file.
    Import {
        name: String,
        language: Option<WordLanguage>,
    },
    /// A step in the preview of a file that was not clear.
    Pending {
        id: u32,
        step: ImportStep,
        choices: Box<Choices>,
    },
    /// What is in `text`, and in the attached file if there is one.
    Add {
        name: String,
        text: String,
    },
    Remove {
        name: String,
        word: String,
    },
    Show(String),
    /// Shows how the last import was read.
    Check(String),
    /// Takes back the last change, unless a button was made for another.
    Undo {
        name: String,
        import: Option<u32>,
    },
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ImportStep {
    Preview,
    Confirm,
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Custom,
    Solve,
    AddWords(String),
    Setting(Key, Reach),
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
    /// More than `limit` characters follow the command.
    TooLong {
        limit: usize,
        spoiler: bool,
    },
    LongGuess,
    /// `config channel`, which is no setting. With the channel that it named.
    ChannelSetting(Option<ChannelId>),
    Lists,
    Stats,
    Top,
    Ban,
    Me,
    /// This command was given a language that is not known.
    Language(&'static str),
    /// Words after this command, which destroys something and so must not guess what they meant.
    ExtraWords(&'static str),
    /// A control whose id this version does not know.
    OutdatedControl,
}
