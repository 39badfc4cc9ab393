//! One request, from start to finish: apply it to a copy, save that, and only then answer.

use std::sync::Arc;

use super::{Host, Request, Via};
use crate::clock::Moment;
use crate::command::{Command, Form, Mistake, Play, Records};
use crate::game::{BadMove, Place, Table};
use crate::ids::{PlayerId, ServerId};
use crate::metrics::{Fault, METRICS};
use crate::reply::{Answer, Door, ListRefusal, Refusal, Reply};
use crate::settings::{Settings, Switch};
use crate::store::{Change, StoreError};

/// How often a request is run again because another process changed its table meanwhile.
const CONFLICT_RETRIES: usize = 20;

/// Why a turn ended without effect.
pub enum Halt {
    Refused(Refusal),
    Ignored,
    Store(StoreError),
}

pub type Step<T = ()> = Result<T, Halt>;

macro_rules! halt_from {
    ($($cause:ty => $halt:expr;)*) => {$(
        impl From<$cause> for Halt {
            fn from(cause: $cause) -> Self {
                $halt(cause)
            }
        }
    )*};
}

halt_from! {
    StoreError => Halt::Store;
    Refusal => Halt::Refused;
    BadMove => |cause| Halt::Refused(Refusal::Move(cause));
    ListRefusal => |cause| Halt::Refused(Refusal::List(cause));
}

/// Goes on if `allowed`, and otherwise ends the turn for that reason.
pub fn require(allowed: bool, otherwise: impl Into<Halt>) -> Step {
    if allowed { Ok(()) } else { Err(otherwise.into()) }
}

/// What a handler works with. It collects changes and replies; neither counts until it returns.
pub struct Turn<'a> {
    pub host: &'a Host,
    pub request: &'a Request,
    pub settings: Settings,
    pub now: Moment,
    pub changes: Vec<Change>,
    pub replies: Vec<Reply>,
    /// See [`Answer::erase`].
    pub erase: bool,
}

/// Carries out `request`. If it is a [`Play`], that happens at `place`.
pub async fn take(host: &Host, request: &Request, place: Place) -> Answer {
    let mut conflicts = 0;
    loop {
        let mut turn = Turn::new(host, request);
        match turn.run(place, conflicts > 0).await {
            Err(Halt::Store(StoreError::Conflict)) if conflicts < CONFLICT_RETRIES => {
                conflicts += 1
            }
            result => return turn.answer(result),
        }
    }
}

/// The answer to a request that was never carried out.
pub fn halted(host: &Host, request: &Request, halt: Halt) -> Answer {
    let settings = host.settings(request.venue);
    let erase = request.may_show_words(&settings);
    Answer { replies: explain(request, halt), settings, erase }
}

fn explain(request: &Request, halt: Halt) -> Vec<Reply> {
    let is_chat = matches!(request.command, Command::Play(Play::Chat(_)));
    let refusal = match halt {
        Halt::Ignored => None,
        Halt::Refused(Refusal::Busy) if is_chat => None,
        Halt::Refused(refusal) => Some(refusal),
        Halt::Store(error) => {
            METRICS.fault(Fault::Storage);
            tracing::error!(channel = request.venue.channel.0, "a command failed: {error}");
            Some(Refusal::NotSaved)
        }
    };
    let refusal = refusal.filter(|_| request.via != Via::Itself);
    refusal.map(|refusal| Reply::Refused(request.actor.id, refusal)).into_iter().collect()
}

impl<'a> Turn<'a> {
    fn new(host: &'a Host, request: &'a Request) -> Self {
        let settings = host.settings(request.venue);
        let erase = request.may_show_words(&settings);
        Self {
            host,
            request,
            settings,
            now: (host.clock)(),
            changes: Vec::new(),
            replies: Vec::new(),
            erase,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.request.actor.id
    }

    pub fn server(&self) -> ServerId {
        self.request.venue.server
    }

    pub fn is_moderator(&self) -> bool {
        self.request.actor.moderates(&self.settings)
    }

    pub fn require_moderator(&self, otherwise: Refusal) -> Step {
        require(!self.request.venue.is_direct(), Refusal::NeedsServer)?;
        require(self.is_moderator(), otherwise)
    }

    pub fn reply(&mut self, reply: Reply) -> Step {
        self.replies.push(reply);
        Ok(())
    }

    async fn run(&mut self, place: Place, reload: bool) -> Step {
        self.check_enabled()?;
        match &self.request.command {
            Command::Play(play) => return self.run_at_table(play, place, reload).await,
            // Boxed, so that these rare and large futures do not weigh on every guess.
            Command::Config(config) => Box::pin(self.config(config)).await?,
            Command::Lists(lists) => Box::pin(self.lists(lists)).await?,
            Command::Records(records) => Box::pin(self.records(*records)).await?,
            Command::Categories => Box::pin(self.categories()).await?,
            Command::Open(form) => self.open(form)?,
            Command::Help => self.reply(Reply::Help { moderator: self.is_moderator() })?,
            Command::Unclear(mistake) => return Err(Refusal::Unclear(*mistake).into()),
        }
        self.commit(None).await
    }

    async fn run_at_table(&mut self, play: &Play, place: Place, reload: bool) -> Step {
        // Standings name players, whom another process may have been asked to forget.
        let is_trusted =
            |table: &Arc<Table>| !(reload || table.night.is_some() && *play == Play::Status);
        let saved = match self.host.cached(place).filter(is_trusted) {
            Some(table) => table,
            None => self.host.cache(Box::pin(self.host.store.table(place)).await?),
        };
        let mut table = Table::clone(&saved);
        self.play(&mut table, play).await?;
        table.clear_away();
        if table == *saved {
            return self.commit(None).await;
        }
        self.commit(Some(&mut table)).await?;
        self.host.cache(table);
        Ok(())
    }

    async fn commit(&mut self, table: Option<&mut Table>) -> Step {
        self.host.store.commit(table, &self.changes).await?;
        for change in self.changes.drain(..) {
            if let Change::Setting(setting) = change {
                self.host.overrides.apply(setting);
                self.settings = self.host.settings(self.request.venue);
            }
        }
        self.replies.iter().for_each(|reply| METRICS.count(reply));
        Ok(())
    }

    fn answer(self, result: Step) -> Answer {
        let replies = match result {
            Ok(()) => self.replies,
            Err(halt) => explain(self.request, halt),
        };
        Answer { replies, settings: self.settings, erase: self.erase }
    }

    fn check_enabled(&self) -> Step {
        match (&self.request.command, self.request.via) {
            _ if self.settings.enabled == Switch::On => Ok(()),
            (
                Command::Config(_)
                | Command::Unclear(Mistake::Setting { .. })
                | Command::Records(Records::Forget { .. }),
                _,
            )
            | (_, Via::Itself) => Ok(()),
            // Another bot may be using `!guess` here.
            (Command::Play(Play::Guess(_) | Play::Chat(_)), Via::Typed) => Err(Halt::Ignored),
            _ => Err(Refusal::Disabled.into()),
        }
    }

    /// A form cannot wait for storage, so only what is in memory is checked. Its submission is
    /// a request of its own, and is checked in full.
    fn open(&mut self, form: &Form) -> Step {
        let target = self.request.target;
        match form {
            Form::Custom => self.require_moderator(Refusal::NeedsModeratorToSet)?,
            Form::AddWords(name) => self.check_list_name(name)?,
            Form::Solve => {
                if let Some(target) = target.filter(|target| !target.place.is_private()) {
                    let table = self
                        .host
                        .cached(target.place)
                        .filter(|table| table.target() == target && table.running().is_some());
                    table.ok_or(Refusal::GameOver)?.check_turn(
                        self.player(),
                        self.now,
                        std::time::Duration::ZERO,
                    )?;
                }
            }
        }
        self.reply(match self.request.via {
            Via::Typed => Reply::Door(Door::Form(form.clone())),
            _ => Reply::Form(form.clone(), target),
        })
    }
}
