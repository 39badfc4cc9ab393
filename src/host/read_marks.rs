//! How far each running game's channel has been read, which is where reading goes on after a restart.
//!
//! A move saves that together with itself. A message that changes nothing must not be played later
//! either, but is not worth a save of its own, so its id waits here for the next heartbeat.

use dashmap::DashMap;

use crate::common::{ChannelId, MessageId};

#[derive(Default)]
pub struct ReadMarks(DashMap<ChannelId, Mark>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// Messages that were missed have yet to be read, so live ones must not move the mark past them.
    Gap,
    Unsaved(MessageId),
}

impl ReadMarks {
    pub fn open_gap(&self, channel: ChannelId) {
        self.0.insert(channel, Mark::Gap);
    }

    pub fn close_gap(&self, channel: ChannelId) {
        self.0.remove_if(&channel, |_, mark| *mark == Mark::Gap);
    }

    pub fn has_gap(&self, channel: ChannelId) -> bool {
        self.0.get(&channel).is_some_and(|mark| *mark == Mark::Gap)
    }

    pub fn note(&self, channel: ChannelId, message: MessageId) {
        if !self.has_gap(channel) {
            self.0.insert(channel, Mark::Unsaved(message));
        }
    }

    pub fn take_unsaved(&self) -> Vec<(ChannelId, MessageId)> {
        let mut unsaved = Vec::new();
        self.0.retain(|&channel, mark| match *mark {
            Mark::Gap => true,
            Mark::Unsaved(message) => {
                unsaved.push((channel, message));
                false
            }
        });
        unsaved
    }
}
