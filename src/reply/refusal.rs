//! Why a request had no effect.

use crate::command::Mistake;
use crate::common::{ChannelId, Moment, RoleId, WordLanguage};
use crate::game::BadMove;
use crate::settings::Key;
use crate::words::Unfit;
use crate::words::import::Unreadable;

/// None of these holds a word that somebody might want kept secret.
pub enum Refusal {
    Unclear(Mistake),
    Move(BadMove),
    GameOver,
    /// That of the private board which a slash command went to.
    PrivateGameOver,
    AlreadyRunning,
    AlreadyShared,
    SecretWhileRunning,
    Unfit(Unfit),
    Blocked,
    DailyBlocked,
    /// They began it before they were forgotten.
    DailyPlayed,
    /// With the options that were probably meant.
    NotOptions(Option<String>),
    /// The same, where the text may also have been meant as a secret word.
    NotOptionsOrSecret(Option<String>),
    NoCategory(WordLanguage),
    Disabled {
        /// The channels where the bot is turned on.
        others: Vec<ChannelId>,
        is_moderator: bool,
    },
    NeedsServer,
    NeedsModerator,
    NeedsServerModerator,
    NeedsModeratorToSet,
    NeedsModeratorToStart,
    NeedsManageServer,
    NeedsManageServerOrHere(Key),
    NotYourGame,
    /// Others are still playing the word that somebody wants to skip.
    StillWanted,
    MatchRunning,
    NoMatch,
    /// Another host has dealt the next word a moment ago.
    JustMovedOn,
    MatchLength,
    NoTeams,
    /// The match has this many.
    NoSuchTeam(usize),
    TeamsAreFixed,
    Challenge(ChallengeRefusal),
    BadValue(Key),
    /// A time zone has to be a place, and these may have been meant.
    NotAPlace(Vec<&'static str>),
    OnlyForTheServer(Key),
    Role(RoleProblem),
    /// Until then, or else for good.
    Banned(Option<Moment>),
    NotBanned,
    RoleIsEveryone,
    CannotPing,
    NothingToUndo,
    NoSuchChannel,
    List(ListRefusal),
    /// The channel has more waiting than it can show.
    Busy,
    /// It was typed while the bot was away.
    Missed,
    CannotPost(Permission),
    /// The role may have powers in channels that the bot cannot see.
    UnconfirmedRole(RoleId),
    NotSaved,
    Fault,
}

/// What the bot needs to post in a channel.
#[derive(Clone, Copy)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    /// Where the bot is absent, the asker needs this for anybody else to see its answers.
    UseExternalApps,
}

/// Why a role cannot be the champion's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoleProblem {
    AskerCannotManage,
    BotCannotManage,
    Unknown,
    /// It is @everyone, or belongs to an integration.
    Managed,
    Moderates,
    HiddenChannels,
    NotBelowAsker,
    NotBelowBot,
    TwoFactor,
    /// Discord did not answer, so it is worth trying again.
    Unreachable,
}

pub enum ChallengeRefusal {
    NeedsCompany,
    OneOpponent,
    /// The number of words or the duration is past its limit.
    OutOfRange,
    /// The asker has this many open here.
    TooManyOpen(usize),
    NotInvited,
    Closed,
    /// They had their go before they were forgotten.
    AlreadyPlayed,
    NotYours,
    NothingToReport,
    AlreadyRematched,
}

pub enum ListRefusal {
    BadName,
    Missing,
    Closed(String),
    Empty(String),
    NoSuchWord,
    NotBlocked,
    NoFile,
    NothingToUndo,
    /// The button is for a change that is no longer this list's last.
    ChangedSince(String),
    TooManyChanges,
    SeveralFiles,
    TooManyPending,
    /// The file has been imported, cancelled or replaced, or has waited too long.
    NoLongerPending,
    Download,
    Unreadable(Unreadable),
    TooManyLists,
    TooManyEntries,
    ListTooBig,
    TooManyBlocked,
}
