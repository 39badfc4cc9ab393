//! The queues. Each has one worker, so its jobs run in order, and no queue waits for another.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::Entry;
use tokio::task::coop;
use tokio::time::sleep;

use super::job::{Cause, Job, Task, Urgency};
use super::request::{Input, Request, Responder};
use super::{Host, log_failure, run};
use crate::command::Command;
use crate::command::traits::Queue;
use crate::common::{ChannelId, Fault, METRICS, PlayerId, ServerId, flood};
use crate::game::{SessionKey, lone_letter};
use crate::reply::Refusal;
use crate::settings::Settings;
use crate::store::Schedule;

const MAX_WAITING: usize = 128;
const SAVE_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// One particular [`Queue`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum QueueKey {
    Session(SessionKey),
    Server(ServerId),
    Player(PlayerId),
    Forms(PlayerId),
}

impl QueueKey {
    pub fn of(command: &Command, request: &Request, settings: &Settings) -> Self {
        let player = request.actor.id;
        Self::Session(match (command.traits().queue, request.target) {
            // Of what was missed only guesses are run, and the rest should not hold them up.
            (_, None) if request.input == Input::Missed => return Self::Player(player),
            (Queue::Server, _) => return Self::Server(request.location.server),
            (Queue::Player, _) => return Self::Player(player),
            (Queue::Forms, _) => return Self::Forms(player),
            (_, Some(target)) => target.key,
            (Queue::Channel, None) => SessionKey::at(request.location),
            (Queue::Daily(language), None) => {
                SessionKey::Daily(player, language.unwrap_or(settings.builtin_language()))
            }
            (Queue::Practice, None) => SessionKey::Practice(player),
        })
    }

    pub fn of_task(task: Task) -> Self {
        match task.cause {
            Cause::Scheduled(Schedule::Champion(server)) => Self::Server(server),
            _ => Self::Session(task.key),
        }
    }
}

impl Host {
    /// Whether plain chat in `channel` could be a guess: a game is on, or may be about to start.
    pub fn is_listening(&self, channel: ChannelId) -> bool {
        self.channels.contains_key(&channel)
            || self.queues.contains_key(&QueueKey::Session(SessionKey::Channel(channel)))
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

    pub(super) fn submit_task(self: &Arc<Self>, task: Task, responder: Option<Box<dyn Responder>>) {
        self.enqueue(QueueKey::of_task(task), Job::Task(task, responder));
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
        if let Some(Job::Command(command, request, _)) = dropped {
            METRICS.fault(Fault::Shed);
            run::refuse(self, &command, *request, Refusal::Busy);
        }
    }

    async fn work(self: Arc<Self>, key: QueueKey, mut job: Job) {
        loop {
            self.run(key, job).await;
            let Some(next) = self.next_or_leave(key) else { return };
            job = next;
            // A refusal awaits nothing, so a flood of them would keep the thread to itself.
            coop::consume_budget().await;
        }
    }

    async fn run(self: &Arc<Self>, key: QueueKey, job: Job) {
        match job {
            Job::Command(command, request, urgency) => {
                let session =
                    if let QueueKey::Session(session) = key { Some(session) } else { None };
                let could_be_played = request.input == Input::Typed && urgency > Urgency::Chat;
                let message = request.id.filter(|_| could_be_played);
                run::command(self, command, *request, session).await;
                if let (Some(SessionKey::Channel(channel)), Some(message)) = (session, message) {
                    self.note_read(channel, message);
                }
            }
            Job::Task(task, responder) => {
                let saved = run::task(self, task, responder).await.inspect_err(log_failure);
                // Nobody would tell of a delivery again, and a timer is waiting for it.
                if saved.is_err() && matches!(task.cause, Cause::Delivered(..)) {
                    let host = self.clone();
                    tokio::spawn(async move {
                        sleep(SAVE_AGAIN_AFTER).await;
                        host.submit_task(task, None);
                    });
                }
            }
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
    // A clock starts with a delivery, and a new game may be waiting for one, so those go first.
    let is_delivery =
        |job: &Job| matches!(job, Job::Task(Task { cause: Cause::Delivered(..), .. }, _));
    if is_delivery(&job) {
        queue.insert(queue.iter().take_while(|job| is_delivery(job)).count(), job);
        return None;
    }
    queue.push_back(job);
    if queue.len() <= MAX_WAITING {
        return None;
    }
    let least = queue.iter().filter_map(Job::sender).map(|(_, urgency)| urgency).min()?;
    let senders = queue.iter().map(|job| job.sender().filter(|&(_, urgency)| urgency == least));
    queue.remove(flood::heaviest(senders.map(|sender| sender.map(|(player, _)| player))).pop()?)
}
