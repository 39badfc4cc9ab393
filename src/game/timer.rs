//! A span of time that is running out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::common::Moment;

/// A shorter gap is not told from the time between two heartbeats.
pub const MIN_DOWNTIME: Duration = Duration::from_secs(5);
/// A message that Discord takes this soon leaves a timer as the message shows it.
const PROMPTLY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub from: Moment,
    seconds: u64,
}

impl Timer {
    pub fn new(from: Moment, length: Duration) -> Self {
        Self { from, seconds: length.as_secs() }
    }

    pub fn length(self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    pub fn ends_at(self) -> Moment {
        self.from + self.length()
    }

    pub(super) fn restart(&mut self, now: Moment) {
        self.from = self.from.max(now);
    }

    /// Whether the message that tells of this timer should have been shown by now.
    pub(super) fn is_late(self, now: Moment) -> bool {
        now.since(self.from) > PROMPTLY
    }

    /// The message that tells of this timer has been shown. If that was late, the time starts now.
    pub(super) fn start_once_shown(&mut self, now: Moment) {
        if self.is_late(now) {
            self.restart(now);
        }
    }

    /// Gives back the time between `last_seen` and `now`, in which nobody could guess.
    pub(super) fn give_back(&mut self, last_seen: Moment, now: Moment) {
        self.from = now - last_seen.since(self.from);
    }
}
