//! The channels that are being played in, and keeping the agenda in step with what is saved.

use std::sync::Arc;

use super::Host;
use super::agenda::{Due, Pace, Subject};
use super::job::{Cause, Task};
use super::request::Request;
use crate::common::{ChannelId, Location, MessageId, Nonce, ServerId};
use crate::game::{Addressee, Channel, GameRef, News, SessionKey};
use crate::settings::Settings;
use crate::store::Session;

/// Where to take up reading a channel's messages.
pub struct Unread {
    pub location: Location,
    pub game: GameRef,
    pub after: MessageId,
}

impl Host {
    /// A copy of the channel, if anything is going on in it.
    pub(super) fn channel_in_memory(&self, key: SessionKey) -> Option<Session<Channel>> {
        let SessionKey::Channel(id) = key else { return None };
        self.channels.get(&id).map(|channel| Session::clone(&channel))
    }

    pub fn live_count(&self) -> usize {
        self.channels.iter().filter(|channel| channel.is_live()).count()
    }

    /// Brings the map and the agenda up to date with a channel that was just read. An idle channel
    /// leaves both, and is read from storage when it is next needed.
    pub(super) fn remember_channel(&self, channel: Box<Session<Channel>>) {
        let (key, location) = (channel.key, channel.location);
        let SessionKey::Channel(id) = key else { return };
        let has_clock =
            channel.current_match.as_ref().is_some_and(|current| current.clock.is_some());
        let pace = if has_clock { Pace::Clock } else { Pace::Game };
        let due_at = channel.due_at().filter(|_| self.shards.owns(location.server));
        self.agenda.set(Subject::Session(key), due_at.map(|at| Due { at, location, pace }));
        match due_at {
            Some(_) => _ = self.channels.insert(id, channel),
            None => _ = self.channels.remove(&id),
        }
    }

    /// The same for one that was just saved, which a save from outside its queue may have overtaken.
    pub(super) fn remember_if_newer(&self, channel: Box<Session<Channel>>) {
        let known = self.channels.get(&channel.location.channel).map(|known| known.revision);
        if known < Some(channel.revision) {
            self.remember_channel(channel);
        }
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
        channel.guess_in_chat(request.actor.id, message, to, settings.bare, settings.limits())
    }

    /// The notice that a channel's moderators are owed, if Discord has refused its announcement.
    pub(super) fn refused_announcement(&self, id: ChannelId) -> Option<Nonce> {
        let channel = self.channels.get(&id)?;
        let mut owed = channel.owed.iter();
        owed.find(|(_, news)| **news == News::AnnouncementRefused).map(|(nonce, _)| nonce)
    }

    /// The running games of `server`, each with the last message that was dealt with in it.
    pub fn unread(&self, server: ServerId) -> Vec<Unread> {
        let unread = |channel: &Channel| {
            let after = channel.round.running()?.read_up_to?;
            Some(Unread { location: channel.location, game: channel.game_ref(), after })
        };
        let channels = self.channels.iter().filter(|channel| channel.location.server == server);
        let unread: Vec<_> = channels.filter_map(|channel| unread(&channel)).collect();
        unread.iter().for_each(|unread| self.read_marks.open_gap(unread.location.channel));
        unread
    }

    /// All that a channel of [`unread`](Self::unread) had missed has been submitted.
    pub fn finished_reading(&self, channel: ChannelId) {
        self.read_marks.close_gap(channel);
    }

    /// Notes a message that has been dealt with, unless its game has saved that.
    pub(super) fn note_read(&self, id: ChannelId, message: MessageId) {
        let saved = self.channels.get(&id).and_then(|channel| channel.round.running()?.read_up_to);
        if saved.is_some_and(|saved| saved < message) {
            self.read_marks.note(id, message);
        }
    }

    pub fn save_read_marks(self: &Arc<Self>) {
        for (id, message) in self.read_marks.take_unsaved() {
            if let Some(location) = self.channels.get(&id).map(|channel| channel.location) {
                self.submit_task(Task::in_channel(location, Cause::Read(message)), None);
            }
        }
    }
}
