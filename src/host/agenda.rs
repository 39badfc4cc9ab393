//! The one list of what is due. It only says when to look: the state itself says what to do then.

use std::time::Duration;

use dashmap::DashMap;

use crate::common::{ChallengeId, Location, MINUTE, Moment};
use crate::game::SessionKey;
use crate::store::Schedule;

#[derive(Default)]
pub struct Agenda(DashMap<Subject, Due>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A channel or a challenge, with its timer and the messages that it is owed.
    Session(SessionKey),
    /// A challenge's card, which moves have left behind.
    Card(ChallengeId),
    Schedule(Schedule),
}

#[derive(Clone, Copy)]
pub struct Due {
    pub at: Moment,
    pub location: Location,
    pub pace: Pace,
}

/// What goes first when more is due than Discord would take.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// People are watching a match's clock, so it is never held back.
    Clock,
    Game,
    Calendar,
}

impl Agenda {
    pub fn set(&self, subject: Subject, due: Option<Due>) {
        match due.filter(|due| due.at != Moment::NEVER) {
            Some(due) => _ = self.0.insert(subject, due),
            None => _ = self.0.remove(&subject),
        }
    }

    /// Keeps `subject` from coming up again while its task runs. A task that works sets the real
    /// time, so this is also when one that fails is tried again.
    pub fn postpone(&self, subject: Subject, now: Moment) {
        let wait = match subject {
            Subject::Session(_) | Subject::Card(_) => Duration::from_secs(5),
            Subject::Schedule(_) => 15 * MINUTE,
        };
        if let Some(mut due) = self.0.get_mut(&subject) {
            due.at = now + wait;
        }
    }

    pub fn entries(&self, is_wanted: impl Fn(&Due) -> bool) -> Vec<(Subject, Due)> {
        let wanted = self.0.iter().filter(|entry| is_wanted(entry.value()));
        wanted.map(|entry| (*entry.key(), *entry.value())).collect()
    }

    /// The channels and challenges in the places that `is_wanted` picks.
    pub fn sessions(&self, is_wanted: impl Fn(Location) -> bool) -> Vec<(SessionKey, Location)> {
        let session = |(subject, due): (Subject, Due)| match subject {
            Subject::Session(key) => Some((key, due.location)),
            Subject::Card(_) | Subject::Schedule(_) => None,
        };
        self.entries(|due| is_wanted(due.location)).into_iter().filter_map(session).collect()
    }

    pub fn has_sessions(&self) -> bool {
        self.0.iter().any(|entry| matches!(entry.key(), Subject::Session(_)))
    }

    pub fn retain(&self, is_kept: impl Fn(&Due) -> bool) {
        self.0.retain(|_, due| is_kept(due));
        self.0.shrink_to_fit();
    }
}
