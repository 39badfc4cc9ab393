//! Messages that the bot owes. One is saved together with the move that leads to it, and stays due
//! until Discord has taken it or has refused it for good.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::common::{DAY, MINUTE, Moment, Nonce};

/// No word of a message after this long means that the word was lost.
const MAX_TIME_ON_THE_WAY: Duration = MINUTE.saturating_mul(15);
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A message that still fails after this long counts as refused.
const GIVE_UP_AFTER: Duration = DAY;

/// What has become of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Taken,
    /// Discord will not take it, however often it is sent.
    Refused,
    /// Discord did not answer, or answered with an error of its own.
    Failed,
}

/// Oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed<Message>(Vec<Debt<Message>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Debt<Message> {
    message: Message,
    /// Goes with every attempt, so that Discord posts the message only once.
    nonce: Nonce,
    since: Moment,
    /// When it is to be sent next.
    due: Moment,
}

impl<Message> Default for Owed<Message> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Message: Clone> Owed<Message> {
    /// Adds a message that the caller is about to send, with the nonce that this returns.
    pub fn add(&mut self, message: Message, now: Moment) -> Nonce {
        self.add_for(now + MAX_TIME_ON_THE_WAY, message, now)
    }

    /// Adds a message that is first to be sent at `due`.
    pub fn add_for(&mut self, due: Moment, message: Message, now: Moment) -> Nonce {
        let nonce = Nonce(rand::random());
        self.0.push(Debt { message, nonce, since: now, due });
        nonce
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Nonce, &Message)> {
        self.0.iter().map(|debt| (debt.nonce, &debt.message))
    }

    pub(super) fn get_mut(&mut self, nonce: Nonce) -> Option<&mut Message> {
        Some(&mut self.0.iter_mut().find(|debt| debt.nonce == nonce)?.message)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Message> {
        self.0.iter_mut().map(|debt| &mut debt.message)
    }

    /// Drops the messages that events have overtaken.
    pub fn cancel(&mut self, is_overtaken: impl Fn(&Message) -> bool) {
        self.0.retain(|debt| !is_overtaken(&debt.message));
    }

    pub fn due_at(&self) -> Option<Moment> {
        self.0.iter().map(|debt| debt.due).min()
    }

    /// Whether a message is waiting for another attempt, rather than on its way.
    pub fn has_failed(&self, now: Moment) -> bool {
        self.due_at().is_some_and(|due| due <= now + RETRY_AFTER)
    }

    /// The messages that are due, which the caller is about to send.
    pub fn send_due(&mut self, now: Moment) -> Vec<(Nonce, Message)> {
        let mut due = Vec::new();
        for debt in self.0.iter_mut().filter(|debt| debt.due <= now) {
            debt.due = now + MAX_TIME_ON_THE_WAY;
            due.push((debt.nonce, debt.message.clone()));
        }
        due
    }

    /// What was on its way when the last process ended is due again.
    pub fn after_restart(&mut self, now: Moment) {
        self.0.iter_mut().filter(|debt| debt.due != Moment::NEVER).for_each(|debt| debt.due = now);
    }

    /// Notes a delivery. If that settles a debt, this gives its message and whether it was taken.
    pub fn settle(
        &mut self,
        nonce: Nonce,
        delivery: Delivery,
        now: Moment,
    ) -> Option<(Message, bool)> {
        let at = self.0.iter().position(|debt| debt.nonce == nonce)?;
        let debt = &mut self.0[at];
        if delivery == Delivery::Failed && now.since(debt.since) < GIVE_UP_AFTER {
            if debt.due != Moment::NEVER {
                debt.due = now + RETRY_AFTER;
            }
            return None;
        }
        Some((self.0.remove(at).message, delivery == Delivery::Taken))
    }
}
