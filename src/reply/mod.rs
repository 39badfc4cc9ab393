//! What the host has to say, as data. The view puts it into words.

mod challenge;
mod panel;
mod refusal;

pub use self::challenge::{ChallengeReply, ChallengeState, OwnScore};
pub use self::panel::{Panel, Screen, WordChoices};
pub use self::refusal::{ChallengeRefusal, ListRefusal, Permission, Refusal, RoleProblem};
use crate::command::{Form, HelpTopic, Leaderboard};
use crate::common::{
    ChannelId, Day, Location, MessageId, Moment, Nonce, PlayerId, RoleId, WordLanguage,
};
use crate::game::points::{Score, Tally};
use crate::game::{
    Audience, Board, EarlyEnd, GameRef, Mark, Played, Progress, SessionKey, Streak, Team, Totals,
    WordScore,
};
use crate::locale::Locale;
use crate::settings::{InForce, Key, Settings, Style};
use crate::words::Entry;
use crate::words::import::{Choices, Reading, Skipped};
use crate::words::list::ListInfo;
use crate::words::report::Report;

/// All that one request gets back.
pub struct Answer {
    /// Empty if the bot keeps quiet.
    pub replies: Vec<Addressed>,
    /// Messages that show a secret word, and that an earlier attempt failed to delete.
    pub deletions: Vec<(MessageId, Receipt)>,
    /// The channel's settings, once the request has had its effect.
    pub settings: Settings,
    /// How the asker wants what only they see.
    pub own_locale: Option<Locale>,
    pub own_style: Option<Style>,
}

pub struct Addressed {
    pub audience: Audience,
    pub reply: Reply,
    pub receipt: Option<Receipt>,
}

pub enum Reply {
    Board(Event, Box<Board>),
    Standings(Standings),
    Joined(PlayerId, usize),
    Challenge(ChallengeReply, Box<ChallengeState>),
    OwnScore(OwnScore),
    Stats(Totals),
    Record(Record),
    Top(Top),
    RemovedFromTop {
        member: Member,
        done: bool,
    },
    Announcement(Announcement),
    AnnouncementRefused,
    NewChampions(RoleId, Vec<Member>),
    NoChampion(RoleId, RoleProblem),
    Bans(BanPage),
    Banned(PlayerId, Option<Moment>),
    Unbanned(PlayerId),
    OwnStyle(Option<Style>),
    AutoplayAsleep,
    TopReset {
        done: bool,
    },
    /// In public anybody can press its button, which then only asks them in private.
    ForgetWarning {
        public: bool,
    },
    Forgotten(PlayerId),
    Share(Share),
    /// All settings or one, for the channel that was named if one was.
    Config(Vec<InForce>, Option<ChannelId>),
    Panel(Box<Panel>),
    Configured(Configured),
    Categories(WordLanguage, Vec<ListInfo>),
    Lists(ListReply),
    Form(Form, Option<GameRef>),
    /// A typed message cannot be answered in private, so it gets a button that can.
    PrivatePrompt(PrivatePrompt),
    Help {
        topic: Option<HelpTopic>,
        location: Location,
        is_moderator: bool,
    },
    /// For a newcomer who has typed this letter alone.
    HowToJoin(PlayerId, char),
    /// Short help with a button to play. A server gets it as a welcome when it adds the bot.
    Introduction {
        is_welcome: bool,
    },
    /// The command has worked, but what follows from it cannot be posted.
    CannotPost(Permission),
    Refused(PlayerId, Refusal),
}

/// Goes with a message that is owed. Whoever sends it hands this back, with what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub key: SessionKey,
    pub location: Location,
    pub nonce: Nonce,
    /// Whether it has been sent before, so that Discord may already have it.
    pub is_repeat: bool,
}

/// Why a board is being shown.
#[derive(Clone)]
pub enum Event {
    /// By the word's setter, if it has one.
    Started(Option<PlayerId>),
    Shown,
    StillRunning,
    Moved(PlayerId, Played),
    Stopped(PlayerId),
    /// Somebody gave up on it for another word.
    Skipped(PlayerId),
    Expired,
    /// A match's clock ran out.
    OutOfTime,
    /// A result is sent again, in place of this message if there is one.
    Overdue(Option<MessageId>),
}

pub struct Standings {
    pub scores: Vec<Score>,
    pub teams: Vec<Team>,
    pub progress: Progress,
    /// The word that was played last.
    pub target: GameRef,
    pub is_over: bool,
    /// When the next word comes by itself.
    pub next_at: Option<Moment>,
    pub early_end: Option<EarlyEnd>,
    pub is_word_running: bool,
    /// False if somebody merely asked to see them again.
    pub is_news: bool,
}

/// A daily game, without its word or its letters.
pub struct Share {
    pub player: PlayerId,
    pub day: Day,
    pub language: WordLanguage,
    pub marks: Vec<Mark>,
    pub won: bool,
    pub streak: usize,
}

pub struct Configured {
    pub key: Key,
    /// `None` if it was reset.
    pub value: Option<String>,
    pub channel_only: bool,
    /// The channel, if it was named.
    pub named: Option<ChannelId>,
    /// Whether this channel keeps a value of its own all the same.
    pub overridden: bool,
    /// Whether it names a list that members cannot play from yet.
    pub is_closed_list: bool,
    /// Whether it names a role that the bot cannot notify.
    pub is_silent_role: bool,
    /// Whether it is a daily post in a channel where games are off, so that none will come.
    pub is_turned_off: bool,
}

pub struct Record {
    /// `None` for the whole server.
    pub player: Option<PlayerId>,
    pub tally: Tally,
    pub streak: Streak,
    pub daily: Option<Streak>,
    /// Duels won and lost.
    pub duels: (usize, usize),
    /// The words of practice and challenges, which only their player is told of.
    pub private_words: WordScore,
}

/// Somebody who may be absent, so that Discord could not put a name to a mention of them.
pub struct Member {
    pub id: PlayerId,
    /// As it was last seen. Empty if it never was.
    pub name: String,
}

pub struct BanPage {
    /// Who is banned, and until when. `None` is a ban without an end.
    pub bans: Vec<(Member, Option<Moment>)>,
    /// Counted from 1.
    pub page: usize,
    pub pages: usize,
}

pub struct Top {
    pub leaderboard: Leaderboard,
    /// Best first, each with their points, or in the daily word with their misses.
    pub ranking: Vec<(Member, usize)>,
    /// The asker's place and points.
    pub own: Option<(usize, usize)>,
}

/// A channel's daily post.
pub struct Announcement {
    /// How many solved yesterday's word, and how many finished it.
    pub yesterday: (usize, usize),
    /// Yesterday's solvers with their misses, best first.
    pub solvers: Vec<(Member, usize)>,
    /// How many days in a row, up to yesterday, somebody here has solved the word.
    pub streak: usize,
    pub ping: Option<RoleId>,
    /// Empty but on Mondays.
    pub best_last_week: Vec<(Member, usize)>,
}

pub enum ListReply {
    Overview(Vec<ListInfo>),
    Saved {
        list: ListInfo,
        added: usize,
        /// The entries that the list had, if they have gone.
        replaced: usize,
        known: usize,
        skipped: Vec<Skipped>,
        report: Report,
        /// Whether words may be shown.
        is_private: bool,
        /// The built-in category that the list's name used to stand for.
        hidden_category: Option<String>,
    },
    /// Nothing has been saved, and this button opens the preview.
    NeedsPreview(u32),
    Preview(Box<Preview>),
    Cancelled,
    Checked(ListInfo, Report),
    Undone(ListInfo),
    Removed(ListInfo),
    Shown(String, Vec<Entry>),
    /// One of `of` files, counted from 1.
    Exported {
        name: String,
        file: Vec<u8>,
        part: usize,
        of: usize,
    },
    Deleted {
        name: String,
        /// The id of the change, if it can be undone.
        undo: Option<u32>,
    },
    Opened(String, bool),
    Blocked(bool),
}

/// How a file reads with the choices that have been made so far. It is shown only in private.
pub struct Preview {
    pub id: u32,
    pub name: String,
    pub choices: Choices,
    pub reading: Reading,
}

pub enum PrivatePrompt {
    Form(Form),
    Panel,
    Daily(Option<WordLanguage>),
    /// With these options.
    Practice(String),
    Show(String),
    Check(String),
    Export(String),
}
