//! Keeps simultaneous presses on one board from overtaking each other on the way to Discord.
//!
//! One update of a message is in flight at a time. Whoever's turn is next sends all that has
//! gathered, newest board included, and the others merely acknowledge their press.

use std::sync::{Arc, Mutex};

use dashmap::DashMap;
use serenity::all::MessageId;

use super::lock;
use crate::view::{self, Screen};

#[derive(Default)]
pub struct Updates(DashMap<MessageId, Arc<Slot>>);

#[derive(Default)]
pub struct Slot {
    /// Held while an update is in flight.
    pub turn: tokio::sync::Mutex<()>,
    gathered: Mutex<Vec<Screen>>,
}

impl Updates {
    /// Must be called in the order in which things happened, and followed by [`done`](Self::done).
    pub fn offer(&self, message: MessageId, screen: Screen) -> Arc<Slot> {
        let slot = self.0.entry(message).or_default().clone();
        let mut gathered = lock(&slot.gathered);
        if !view::fit_together(&gathered, &screen) {
            gathered.clear();
        }
        gathered.push(screen);
        drop(gathered);
        slot
    }

    pub fn done(&self, message: MessageId, slot: Arc<Slot>) {
        drop(slot);
        self.0.remove_if(&message, |_, slot| Arc::strong_count(slot) == 1);
    }
}

impl Slot {
    /// What the message should show now, unless somebody has already taken that.
    pub fn take(&self) -> Option<Screen> {
        view::merge(std::mem::take(&mut lock(&self.gathered)))
    }

    /// Leaves a screen that could not be shown to the next update, so that it cannot turn up
    /// after that one. Gives it back if no update is waiting.
    pub fn pass_on(&self, unsent: Screen) -> Option<Screen> {
        let mut gathered = lock(&self.gathered);
        let can_join = |next| view::fit_together(std::slice::from_ref(&unsent), next);
        if !gathered.last().is_some_and(can_join) {
            return Some(unsent);
        }
        gathered.insert(0, unsent);
        None
    }
}
