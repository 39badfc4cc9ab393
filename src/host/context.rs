//! What a handler works with, and how it gives up.

use std::sync::Arc;

use super::list_cache::Stale;
use super::{Host, Input, Request};
use crate::common::{Day, Fingerprint, Location, Moment, PlayerId, ServerId};
use crate::game::{BadMove, Session, SessionKey};
use crate::locale::Locale;
use crate::reply::{DuelRefusal, Event, ListRefusal, Refusal, Reply, RoleProblem};
use crate::settings::{Override, Scope, Settings, Style};
use crate::store::{Change, StoreError};
use crate::words::blocklist::Blocklist;

/// Why a handler ended without effect.
pub enum Abort {
    Refused(Refusal),
    Ignored,
    Store(StoreError),
}

pub type HandlerResult<T = ()> = Result<T, Abort>;

macro_rules! abort_from {
    ($($cause:ty => $abort:expr;)*) => {$(
        impl From<$cause> for Abort {
            fn from(cause: $cause) -> Self {
                $abort(cause)
            }
        }
    )*};
}

abort_from! {
    StoreError => Abort::Store;
    Refusal => Abort::Refused;
    BadMove => |cause| Abort::Refused(Refusal::Move(cause));
    DuelRefusal => |cause| Abort::Refused(Refusal::Duel(cause));
    ListRefusal => |cause| Abort::Refused(Refusal::List(cause));
    RoleProblem => |cause| Abort::Refused(Refusal::Role(cause));
}

/// Goes on if `allowed`, and otherwise aborts for that reason.
pub fn require(allowed: bool, otherwise: impl Into<Abort>) -> HandlerResult {
    if allowed { Ok(()) } else { Err(otherwise.into()) }
}

/// A handler collects changes and replies here. None of them counts unless it returns `Ok`.
pub struct Context<'a> {
    pub host: &'a Host,
    pub request: &'a Request,
    /// The session that the command is about.
    pub key: SessionKey,
    /// Whether the session in memory may be out of date, so that storage has to be asked.
    pub reload: bool,
    pub settings: Settings,
    pub now: Moment,
    pub changed_session: Option<Session>,
    pub changed_setting: Option<Override>,
    /// The list or the blocked words, if `changes` alter them.
    pub changed_list: Option<Stale>,
    /// A ban that begins, or with an end that has passed, is lifted.
    pub changed_ban: Option<(PlayerId, Option<Moment>)>,
    /// Something on a schedule that has run or been set, where it posts, and when that was.
    pub changed_schedule: Option<(Scope, Location, Moment)>,
    /// The asker's own style. It is read only if they may be shown a private board.
    pub own_style: Option<Style>,
    pub changes: Vec<Change>,
    pub replies: Vec<Reply>,
    /// Whether the text after `start` proved to be options, and so is no secret.
    pub named_options: bool,
    /// Whether a game was made void without a reply that says so.
    pub voided_game: bool,
}

impl<'a> Context<'a> {
    pub fn new(host: &'a Host, request: &'a Request, key: SessionKey, reload: bool) -> Self {
        Self {
            host,
            request,
            key,
            reload,
            settings: host.settings(request.location),
            now: host.now(),
            changed_session: None,
            changed_setting: None,
            changed_list: None,
            changed_ban: None,
            changed_schedule: None,
            own_style: None,
            changes: Vec::new(),
            replies: Vec::new(),
            named_options: false,
            voided_game: false,
        }
    }

    /// A copy of the session, to change and [`save`](Self::save). A control whose game has been
    /// followed by another is refused here.
    pub async fn session(&self) -> HandlerResult<Session> {
        let in_memory = || self.host.live_session(self.key).filter(|_| !self.reload);
        let session = match self.changed_session.clone().or_else(in_memory) {
            Some(session) => session,
            None => {
                let session = self.host.store.session(self.key).await?;
                self.host.remember(session.clone());
                session
            }
        };
        let is_meant = self.request.target.is_none_or(|target| target == session.game_ref());
        require(is_meant, Refusal::GameOver)?;
        Ok(session)
    }

    pub fn save(&mut self, mut session: Session) -> HandlerResult {
        session.drop_finished_game();
        self.changed_session = Some(session);
        Ok(())
    }

    pub fn reply(&mut self, reply: Reply) -> HandlerResult {
        self.replies.push(reply);
        Ok(())
    }

    pub fn show(&mut self, session: &Session, event: Event) -> HandlerResult {
        self.reply(Reply::Board(event, Box::new(session.board().ok_or(BadMove::NoGame)?)))
    }

    /// Keeps the asker's name, for lists that are shown when they are absent.
    pub fn save_name(&mut self) {
        let name = &self.request.actor.name;
        if self.has_server() && !name.is_empty() {
            self.changes.push(Change::display_name(self.server(), self.player(), name));
        }
    }

    pub async fn blocklist(&self) -> HandlerResult<Arc<Blocklist>> {
        Ok(self.host.lists.blocklist(self.server()).await?)
    }

    pub fn today(&self) -> Day {
        self.now.day_in(&self.settings.timezone)
    }

    /// Leaderboards follow the server's time zone, even in a channel that has its own.
    pub fn server_today(&self) -> Day {
        self.now.day_in(&self.server_settings().timezone)
    }

    pub fn server_settings(&self) -> Settings {
        self.host.settings_of(Scope { server: self.server(), channel: None })
    }

    pub fn player(&self) -> PlayerId {
        self.request.actor.id
    }

    pub fn daily_fingerprint(&self, day: Day) -> Fingerprint {
        self.player().fingerprint(self.host.daily_secret.wrapping_add_signed(day.0))
    }

    /// `None` if the host is acting unasked.
    pub fn asker(&self) -> Option<PlayerId> {
        (self.request.input != Input::None).then(|| self.player())
    }

    pub fn server(&self) -> ServerId {
        self.request.location.server
    }

    pub fn locale(&self) -> Locale {
        Locale::of(self.settings.language)
    }

    pub fn has_server(&self) -> bool {
        self.request.location.has_server()
    }

    pub fn is_moderator(&self) -> bool {
        self.request.actor.moderates(&self.settings)
    }

    pub fn require_moderator(&self, otherwise: Refusal) -> HandlerResult {
        require(self.has_server(), Refusal::NeedsServer)?;
        require(self.is_moderator(), otherwise)
    }

    /// For what reaches beyond one channel. A channel's own overwrites and `role` do not count.
    pub fn is_server_moderator(&self) -> bool {
        let actor = &self.request.actor;
        actor.manages_messages_everywhere || actor.holds(self.server_settings().role)
    }

    pub fn require_server_moderator(&self) -> HandlerResult {
        require(self.has_server(), Refusal::NeedsServer)?;
        require(self.is_server_moderator() || self.is_moderator(), Refusal::NeedsModerator)?;
        require(self.is_server_moderator(), Refusal::NeedsServerModerator)
    }
}
