//! The channels that are being played in. Idle channels and private rounds are read from storage
//! when they are needed: a player can reach a private round from any process.

use std::sync::Arc;

use super::request::{Silent, Task};
use super::{Host, Request};
use crate::common::{ChannelId, Location, MessageId, ServerId};
use crate::game::{Addressee, GameRef, Session, SessionKey};
use crate::settings::Settings;

/// A channel with a game or a match going on, or with something due later.
pub struct Channel {
    /// Its engine, with the game and the match around it, as they were last saved.
    pub session: Box<Session>,
}

/// Where to take up reading a channel's messages.
pub struct Unread {
    pub location: Location,
    pub game: GameRef,
    pub after: MessageId,
}

impl Host {
    /// The running games of `server`, each with the last message that was played in it.
    pub fn unread(&self, server: ServerId) -> Vec<Unread> {
        let unread = |session: &Session| {
            let after = session.running()?.read_up_to?;
            Some(Unread { location: session.location, game: session.game_ref(), after })
        };
        let channels =
            self.channels.iter().filter(|channel| channel.session.location.server == server);
        let unread: Vec<_> = channels.filter_map(|channel| unread(&channel.session)).collect();
        unread.iter().for_each(|unread| self.read_marks.open_gap(unread.location.channel));
        unread
    }

    /// All that a channel of [`unread`](Self::unread) had missed has been submitted.
    pub fn finished_reading(&self, channel: ChannelId) {
        self.read_marks.close_gap(channel);
    }

    pub fn save_read_marks(self: &Arc<Self>) {
        for (channel, message) in self.read_marks.take_unsaved() {
            if let Some(session) = self.live_session(SessionKey::Channel(channel)) {
                let request = Request::for_task(session.location, Box::new(Silent));
                self.submit_task(Task::MarkRead, Request { id: Some(message), ..request });
            }
        }
    }

    /// A copy of the session, if it is that of a channel which is being played in.
    pub(super) fn live_session(&self, key: SessionKey) -> Option<Session> {
        let SessionKey::Channel(id) = key else { return None };
        self.channels.get(&id).map(|channel| Session::clone(&channel.session))
    }

    /// The guess that a plain message would be, as its channel's game stands now.
    pub(super) fn guess_in_chat(
        &self,
        request: &Request,
        message: &str,
        to: Addressee,
        settings: &Settings,
    ) -> Option<String> {
        let channel = self.channels.get(&request.location.channel)?;
        channel.session.guess_in_chat(
            request.actor.id,
            message,
            to,
            (settings.bare, settings.limits()),
        )
    }

    /// Brings the map up to date with a session that was just saved or read.
    pub(super) fn remember(&self, session: Session) {
        match session.key {
            SessionKey::Channel(id) if session.due_at().is_some() => {
                self.channels.insert(id, Channel { session: Box::new(session) });
            }
            SessionKey::Channel(id) => drop(self.channels.remove(&id)),
            SessionKey::Duel(challenger) => {
                let location = session.location;
                let is_ours = self.shards.owns(location.server) && !location.without_bot;
                match session.due_at().filter(|_| is_ours) {
                    Some(due) => _ = self.duels.insert(challenger, (location, due)),
                    None => _ = self.duels.remove(&challenger),
                }
            }
            _ => {}
        }
    }

    /// Like [`remember`](Self::remember), for a save from outside the channel's queue. The channel
    /// may have moved on since, or may belong to another process.
    pub(super) fn refresh(&self, session: Session) {
        if let SessionKey::Channel(id) = session.key
            && let Some(mut channel) = self.channels.get_mut(&id)
            && channel.session.revision < session.revision
        {
            *channel.session = session;
        }
    }

    /// Where something is going on, among the sessions that `wanted` picks.
    pub(super) fn live(&self, wanted: impl Fn(&Session) -> bool) -> Vec<Location> {
        let channels = self.channels.iter().filter(|channel| wanted(&channel.session));
        channels.map(|channel| channel.session.location).collect()
    }

    pub fn live_count(&self) -> usize {
        self.channels.iter().filter(|channel| channel.session.is_live()).count()
    }
}
