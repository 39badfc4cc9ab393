//! The challenges that are open. They are kept in memory, so that a guess reads only its player's row.

use std::sync::Arc;
use std::time::Duration;

use super::Host;
use super::agenda::{Due, Pace, Subject};
use crate::common::{ChallengeId, ChannelId, Moment, PlayerId};
use crate::game::{Challenge, SessionKey};
use crate::store::Session;

/// A card is edited at most every two seconds. The rest allows for an edit that is slow to go out.
const CARD_EVERY: Duration = Duration::from_millis(2_200);

pub struct OpenChallenge {
    pub challenge: Arc<Challenge>,
    revision: i64,
    card_edited_at: Moment,
}

impl Host {
    pub(super) fn open_challenge(&self, id: ChallengeId) -> Option<Arc<Challenge>> {
        self.challenges.get(&id).map(|open| open.challenge.clone())
    }

    pub(super) fn open_challenges_of(&self, host: PlayerId, channel: ChannelId) -> usize {
        let (now, open) = (self.now(), self.challenges.iter());
        let is_theirs = |challenge: &Challenge| {
            challenge.host == Some(host)
                && challenge.location.channel == channel
                && challenge.takes_moves(now)
        };
        open.filter(|open| is_theirs(&open.challenge)).count()
    }

    /// Brings the map and the agenda up to date with a challenge that was just read or saved, unless
    /// a save from outside its queue has overtaken that.
    pub(super) fn remember_challenge(&self, session: &Session<Option<Challenge>>) {
        let SessionKey::Challenge(id) = session.key else { return };
        let known = self.challenges.get(&id).map(|open| (open.revision, open.card_edited_at));
        let (known_revision, card_edited_at) = known.unwrap_or_default();
        if session.state.is_some() && session.revision < known_revision {
            return;
        }
        let own = session.as_ref().filter(|challenge| {
            challenge.location.without_bot || self.shards.owns(challenge.location.server)
        });
        let due = own.and_then(|challenge| {
            Some(Due { at: challenge.due_at()?, location: challenge.location, pace: Pace::Game })
        });
        self.agenda.set(Subject::Session(session.key), due);
        match own.filter(|_| due.is_some()) {
            Some(challenge) => {
                let (challenge, revision) = (Arc::new(challenge.clone()), session.revision);
                self.challenges.insert(id, OpenChallenge { challenge, revision, card_edited_at });
            }
            None => _ = self.challenges.remove(&id),
        }
    }

    /// Has the card edited as soon as it may be. Without the bot, only a press on it can do that.
    pub(super) fn plan_card_edit(&self, id: ChallengeId) {
        let open = self.challenges.get(&id).filter(|open| !open.challenge.location.without_bot);
        let due = open.map(|open| Due {
            at: self.now().max(open.card_edited_at + CARD_EVERY),
            location: open.challenge.location,
            pace: Pace::Game,
        });
        self.agenda.set(Subject::Card(id), due);
    }

    /// Takes the card off the agenda, so that any move from now on plans another edit.
    pub(super) fn begin_card_edit(&self, id: ChallengeId) {
        if let Some(mut open) = self.challenges.get_mut(&id) {
            open.card_edited_at = self.now();
        }
        self.agenda.set(Subject::Card(id), None);
    }
}
