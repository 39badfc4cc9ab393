//! Why a request had no effect.

use crate::command::Mistake;
use crate::common::{Moment, WordLanguage};
use crate::game::BadMove;
use crate::settings::Key;
use crate::words::Unfit;
use crate::words::import::Unreadable;

/// None of these holds a word that somebody might want kept secret.
pub enum Refusal {
    Unclear(Mistake),
    Move(BadMove),
    GameOver,
    AlreadyRunning,
    AlreadyShared,
    SecretWhileRunning,
    Unfit(Unfit),
    Blocked,
    DailyBlocked,
    /// With the options that were probably meant.
    NotOptions(Option<String>),
    /// The same, where the text may also have been meant as a secret word.
    NotOptionsOrSecret(Option<String>),
    NoCategory(WordLanguage),
    Disabled,
    NeedsServer,
    NeedsModerator,
    NeedsServerModerator,
    NeedsModeratorToSet,
    NeedsModeratorToStart,
    NeedsManageServer,
    NeedsManageServerOrHere(Key),
    NotYourGame,
    MatchRunning,
    NoMatch,
    MatchLength,
    NoTeams,
    /// The match has this many.
    NoSuchTeam(usize),
    TeamsAreFixed,
    Duel(DuelRefusal),
    BadValue(Key),
    /// With the zone that was probably meant.
    NotATimeZone(String),
    OnlyForTheServer(Key),
    Role(RoleProblem),
    /// Until then, or else for good.
    Banned(Option<Moment>),
    NotBanned,
    RoleIsEveryone,
    NoSuchChannel,
    List(ListRefusal),
    /// The channel has more waiting than it can show.
    Busy,
    NotSaved,
    Fault,
}

/// Why a role cannot be the champion's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoleProblem {
    SetterCannotManage,
    BotCannotManage,
    Unknown,
    /// It is @everyone, or belongs to an integration.
    Managed,
    Moderates,
    NotBelowSetter,
    NotBelowBot,
    TwoFactor,
    /// Discord did not answer, so it is worth trying again.
    Unreachable,
}

pub enum DuelRefusal {
    NeedsCompany,
    OneOpponent,
    AlreadyOpen,
    NotInvited,
    Closed,
    NotYours,
}

pub enum ListRefusal {
    BadName,
    Missing,
    Closed(String),
    Empty(String),
    NoSuchWord,
    NotBlocked,
    NoFile,
    NoImport,
    SeveralFiles,
    Download,
    Unreadable(Unreadable),
    TooManyLists,
    TooManyEntries,
    ListTooBig,
    TooManyBlocked,
}
