//! Keeps simultaneous presses on one board from overtaking each other on the way to Discord.
//!
//! One update of a message is in flight at a time. Whoever's turn is next sends all that has
//! gathered, newest board included, and the others merely acknowledge their press.

use std::sync::{Arc, Mutex};

use dashmap::DashMap;
use serenity::all::MessageId;

use crate::discord::lock;
use crate::view::{self, Message};

#[derive(Default)]
pub struct Edits(DashMap<MessageId, Arc<Slot>>);

#[derive(Default)]
pub struct Slot {
    /// Held while an update is in flight.
    pub turn: tokio::sync::Mutex<()>,
    gathered: Mutex<Vec<Message>>,
}

impl Edits {
    /// Must be called in the order in which things happened, and followed by [`done`](Self::done).
    pub fn offer(&self, id: MessageId, message: Message) -> Arc<Slot> {
        let slot = self.0.entry(id).or_default().clone();
        let mut gathered = lock(&slot.gathered);
        if !view::fit_together(&gathered, &message) {
            gathered.clear();
        }
        gathered.push(message);
        drop(gathered);
        slot
    }

    pub fn done(&self, id: MessageId, slot: Arc<Slot>) {
        drop(slot);
        self.0.remove_if(&id, |_, slot| Arc::strong_count(slot) == 1);
    }
}

impl Slot {
    /// What the message should show now, unless somebody has already taken that.
    pub fn take(&self) -> Option<Message> {
        view::merge(std::mem::take(&mut lock(&self.gathered)))
    }

    /// Leaves a message that could not be shown to the next update, so that it cannot turn up
    /// after that one. Gives it back if no update is waiting.
    pub fn pass_on(&self, unsent: Message) -> Option<Message> {
        let mut gathered = lock(&self.gathered);
        let can_join = |next| view::fit_together(std::slice::from_ref(&unsent), next);
        if !gathered.last().is_some_and(can_join) {
            return Some(unsent);
        }
        gathered.insert(0, unsent);
        None
    }
}
