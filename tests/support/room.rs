//! One channel, thread or DM: reading it, and changing it.

use std::time::Duration;

use serenity::all::{
    ChannelId, MessageId, PermissionOverwrite, PermissionOverwriteType, Permissions,
};
use tokio::time::timeout;

use super::discord::State;
use super::discord::world::Channel;
use super::{Discord, Message, PATIENCE};

/// A channel, a thread or a DM.
///
/// The bot's posts and edits, private ones too, queue up here until they are read, each once and
/// oldest first. So a reply that should not have come is not lost: it is the next one read.
#[derive(Clone)]
pub struct Room {
    /// The channel's id.
    pub id: ChannelId,
    pub(super) discord: Discord,
}

/// Reading.
impl Room {
    /// Reads the bot's next post or edit, waiting for it if need be.
    pub async fn reply(&self) -> Message {
        self.expect("a reply", |state| self.next_unread(state)).await
    }

    /// Like [`Self::reply`], but with a deadline of its own, and `None` when that passes.
    pub async fn reply_within(&self, patience: Duration) -> Option<Message> {
        self.wait(patience, |state| self.next_unread(state)).await
    }

    /// Reads on until a reply is `wanted`, and returns that one.
    pub async fn reply_where(&self, wanted: impl Fn(&Message) -> bool) -> Message {
        self.expect("a certain reply", |state| {
            std::iter::from_fn(|| self.next_unread(state)).find(&wanted)
        })
        .await
    }

    /// Reads all the replies that have already come.
    pub fn catch_up(&self) -> Vec<Message> {
        let mut state = self.discord.state();
        state.history(self.id).unread.drain(..).collect()
    }

    /// Asserts that nothing is unread, and that nothing comes for this long.
    pub async fn expect_silence_for(&self, quiet: Duration) {
        if let Some(reply) = self.reply_within(quiet).await {
            panic!("expected silence, but the bot said:\n{}", reply.content);
        }
    }

    /// Waits until a message has been deleted.
    pub async fn expect_deleted(&self, id: MessageId) {
        self.expect("a message to be deleted", |state| {
            (!state.history(self.id).current.contains_key(&id)).then_some(())
        })
        .await;
    }

    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: MessageId) -> Option<Message> {
        let mut state = self.discord.state();
        state.history(self.id).current.get(&id).cloned()
    }

    /// What a bystander would see now: everyone's public messages, oldest first.
    pub fn visible(&self) -> Vec<Message> {
        let mut state = self.discord.state();
        let current = state.history(self.id).current.values();
        current.filter(|message| !message.is_private()).cloned().collect()
    }

    /// The board that somebody looking at the channel sees.
    #[track_caller]
    pub fn lowest_board(&self) -> Message {
        self.visible().into_iter().rfind(Message::has_board).expect("a board")
    }

    /// Every post and edit there has been, by anyone, including private and deleted ones.
    pub fn transcript(&self) -> Vec<Message> {
        self.discord.state().history(self.id).transcript.clone()
    }

    /// Waits for `probe` to find something, and panics after [`PATIENCE`].
    pub(super) async fn expect<T>(
        &self,
        what: &str,
        probe: impl FnMut(&mut State) -> Option<T>,
    ) -> T {
        let found = self.wait(PATIENCE, probe).await;
        found.unwrap_or_else(|| panic!("waited {PATIENCE:?} in vain for {what} in {}", self.id))
    }

    async fn wait<T>(
        &self,
        patience: Duration,
        probe: impl FnMut(&mut State) -> Option<T>,
    ) -> Option<T> {
        let bell = self.discord.state().history(self.id).bell.clone();
        timeout(patience, self.discord.watch(&bell, probe)).await.ok()
    }

    fn next_unread(&self, state: &mut State) -> Option<Message> {
        state.history(self.id).unread.pop_front()
    }
}

/// Changing. The bot hears of each change if it is connected.
impl Room {
    /// Starts a thread in this channel.
    pub fn add_thread(&self) -> Room {
        let server = self.discord.state().world.channels[&self.id].server;
        let thread = Channel { server, parent: Some(self.id), ..Channel::default() };
        Self::create(&self.discord, "THREAD_CREATE", thread)
    }

    /// Sets what a role or a member is allowed and denied here, replacing what was set for them.
    pub fn overwrite(&self, kind: PermissionOverwriteType, allow: Permissions, deny: Permissions) {
        self.change("CHANNEL_UPDATE", |channel| {
            let overwrites = &mut channel.overwrites;
            overwrites.retain(|overwrite| overwrite.kind != kind);
            overwrites.push(PermissionOverwrite { allow, deny, kind });
        });
    }

    /// Takes permissions from the bot here. Denying none gives them all back.
    pub fn deny_bot(&self, denied: Permissions) {
        let bot = PermissionOverwriteType::Member(super::BOT);
        self.overwrite(bot, Permissions::empty(), denied);
    }

    /// Archives this thread, until somebody posts in it.
    pub fn archive(&self) {
        self.change("THREAD_UPDATE", |thread| thread.archived = true);
    }

    /// Locks or unlocks this thread.
    pub fn set_locked(&self, locked: bool) {
        self.change("THREAD_UPDATE", |thread| thread.locked = locked);
    }

    /// Makes each request about this channel take so long.
    pub fn set_delay(&self, delay: Duration) {
        let mut state = self.discord.state();
        state.settings.channel_delays.insert(self.id, delay);
    }

    /// Deletes a message as a moderator would, or dismisses a private one.
    pub fn delete_message(&self, id: MessageId) {
        self.discord.state().erase(self.id, id, false);
    }

    /// Deletes this thread or channel. A channel's threads go with it, unannounced.
    pub fn delete(&self) {
        let mut state = self.discord.state();
        let channels = state.world.channels.values_mut();
        for thread in channels.filter(|channel| channel.parent == Some(self.id)) {
            thread.deleted = true;
        }
        let event = match state.world.channels[&self.id].parent {
            Some(_) => "THREAD_DELETE",
            None => "CHANNEL_DELETE",
        };
        drop(state);
        self.change(event, |channel| channel.deleted = true);
    }

    pub(super) fn create(discord: &Discord, event: &'static str, channel: Channel) -> Self {
        let id = discord.state().world.add_channel(channel);
        let discord = discord.clone();
        let room = Self { id, discord };
        room.change(event, |_| {});
        room
    }

    fn change(&self, event: &'static str, change: impl FnOnce(&mut Channel)) {
        let mut state = self.discord.state();
        change(state.world.channel_mut(self.id));
        let event = state.world.channel_event(event, self.id);
        state.gateway.dispatch(event);
    }
}
