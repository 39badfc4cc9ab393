//! The queues. Each has one worker, so its jobs run in order, and no queue waits for another.

use std::collections::VecDeque;
use std::sync::Arc;

use dashmap::Entry;
use tokio::task::coop;

use super::request::{Action, Job, Task, Urgency};
use super::{Host, Input, Request, transaction};
use crate::command::{Command, Config};
use crate::common::{ChannelId, Fault, METRICS, PlayerId, ServerId, flood};
use crate::game::{SessionKey, lone_letter};
use crate::reply::Refusal;
use crate::settings::{Key, Settings};

const MAX_WAITING: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum QueueKey {
    Session(SessionKey),
    /// A server's lists change one at a time, so that their limits hold. So does its champion role.
    Server(ServerId),
    /// What needs no session, and so should not hold up a guess.
    Player(PlayerId),
    /// A form has to open at once, so it waits behind nothing that uses storage.
    Forms(PlayerId),
}

impl QueueKey {
    pub fn of(command: &Command, request: &Request, settings: &Settings) -> Self {
        let player = request.actor.id;
        match (command, request.target) {
            (_, None) if request.input == Input::Missed => Self::Player(player),
            (Command::Lists(_) | Command::Config(Config::Set { key: Key::Champion, .. }, _), _) => {
                Self::Server(request.location.server)
            }
            (Command::Open(_), _) => Self::Forms(player),
            (
                Command::PlayerStats(_)
                | Command::ServerStats
                | Command::Top(_)
                | Command::ResetTop { .. }
                | Command::RemoveFromTop { .. }
                | Command::ListBans(_)
                | Command::Me
                | Command::SetOwnStyle(_)
                | Command::Forget { .. }
                | Command::Categories
                | Command::Help(_)
                | Command::Unclear(_),
                _,
            ) => Self::Player(player),
            (_, Some(target)) => Self::Session(target.key),
            (Command::Daily(language), None) => Self::Session(SessionKey::Daily(
                player,
                language.unwrap_or(settings.builtin_language()),
            )),
            (Command::Duel(..), None) => Self::Session(SessionKey::Duel(player)),
            (Command::Practice(_), None) => Self::Session(SessionKey::Practice(player)),
            // `config` and `ban` are here too, so that they hold for whatever is typed right after them.
            (_, None) => Self::Session(SessionKey::at(request.location)),
        }
    }

    pub fn channel(channel: ChannelId) -> Self {
        Self::Session(SessionKey::Channel(channel))
    }
}

impl Host {
    /// Whether plain chat in `channel` could be a guess: a game is on, or may be about to start.
    pub fn is_listening(&self, channel: ChannelId) -> bool {
        self.channels.contains_key(&channel)
            || self.queues.contains_key(&QueueKey::channel(channel))
    }

    /// Chat that is no guess now may be one by its turn, once a game has started or its author has
    /// joined in.
    pub(super) fn urgency(
        &self,
        command: &Command,
        request: &Request,
        settings: &Settings,
    ) -> Urgency {
        match command {
            Command::Chat(text, to)
                if self.guess_in_chat(request, text, *to, settings).is_none() =>
            {
                if lone_letter(text).is_some() { Urgency::LoneLetter } else { Urgency::Chat }
            }
            _ => Urgency::Command,
        }
    }

    pub fn waiting_count(&self) -> usize {
        self.queues.iter().map(|queue| queue.len()).sum()
    }

    /// Queues a task in the channel of `request`.
    pub(super) fn submit_task(self: &Arc<Self>, task: Task, request: Request) {
        self.enqueue_task(QueueKey::Session(SessionKey::at(request.location)), task, request);
    }

    pub(super) fn enqueue_task(self: &Arc<Self>, key: QueueKey, task: Task, request: Request) {
        self.enqueue(key, Job { action: Action::Task(task), request, urgency: Urgency::Task });
    }

    pub(super) fn enqueue(self: &Arc<Self>, key: QueueKey, job: Job) {
        let dropped = match self.queues.entry(key) {
            Entry::Occupied(mut queue) => push(queue.get_mut(), job),
            Entry::Vacant(vacancy) => {
                vacancy.insert(VecDeque::new());
                self.workers.spawn(self.clone().work(key, job));
                None
            }
        };
        if let Some(job) = dropped {
            METRICS.fault(Fault::Shed);
            transaction::refuse(self, job, Refusal::Busy);
        }
    }

    async fn work(self: Arc<Self>, key: QueueKey, mut job: Job) {
        loop {
            let session = match key {
                QueueKey::Session(session) => session,
                _ => SessionKey::at(job.request.location),
            };
            let could_be_played = job.request.input == Input::Typed && job.urgency > Urgency::Chat;
            let message = job.request.id.filter(|_| could_be_played);
            let is_saved = transaction::run(&self, job, session).await;
            if let (QueueKey::Session(SessionKey::Channel(channel)), Some(message), false) =
                (key, message, is_saved)
            {
                self.read_marks.note(channel, message);
            }
            let Some(next) = self.next_or_leave(key) else { return };
            job = next;
            // A refusal awaits nothing, so a flood of them would keep the thread to itself.
            coop::consume_budget().await;
        }
    }

    fn next_or_leave(&self, key: QueueKey) -> Option<Job> {
        let Entry::Occupied(mut queue) = self.queues.entry(key) else { return None };
        let next = queue.get_mut().pop_front();
        if next.is_none() {
            queue.remove();
        }
        next
    }
}

/// Returns the job that had to make room, if any: one of the least urgent.
fn push(queue: &mut VecDeque<Job>, job: Job) -> Option<Job> {
    queue.push_back(job);
    if queue.len() <= MAX_WAITING {
        return None;
    }
    let least = queue.iter().map(|job| job.urgency).min().filter(|&it| it != Urgency::Task)?;
    let owners = queue.iter().map(|job| (job.urgency == least).then_some(job.request.actor.id));
    queue.remove(flood::heaviest(owners).pop()?)
}
