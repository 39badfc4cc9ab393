//! Messages and their files, and what each channel remembers of them.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

use axum::body::Bytes;
use serde_json::{Value, json};
use serenity::all::{AttachmentId, ChannelId, InteractionId, MessageId, UserId};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::payloads::text;
use super::proxy::CDN_HOST;
use super::world::BOT;
use super::{Event, Request, State, rules};

/// A file on a message, from a person or from the bot.
#[derive(Clone, Debug)]
pub struct File {
    /// Its name, with the extension.
    pub name: String,
    /// Its contents.
    pub bytes: Bytes,
    /// The size that Discord announces. Change it to make Discord lie.
    pub size: usize,
    /// The host in its address. The proxy lets the bot reach none but Discord's.
    pub host: &'static str,
    id: AttachmentId,
}

impl File {
    /// A file as Discord would honestly describe it.
    pub fn new(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let bytes = Bytes::copy_from_slice(bytes.as_ref());
        Self {
            name: name.to_owned(),
            size: bytes.len(),
            bytes,
            host: CDN_HOST,
            id: AttachmentId::default(),
        }
    }

    /// Its contents, which must be UTF-8.
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).expect("a file in UTF-8")
    }

    /// Its attachment object.
    pub(in super::super) fn json(&self, channel: ChannelId) -> Value {
        let Self { name, host, id, .. } = self;
        let url = format!("https://{host}/attachments/{channel}/{id}/{name}?ex=0&hm=signature");
        json!({"id": id, "filename": name, "size": self.size, "url": url, "proxy_url": url})
    }
}

/// A message as it looked at one moment.
#[derive(Clone, Debug)]
pub struct Message {
    /// Its id, which edits keep.
    pub id: MessageId,
    /// Where it is.
    pub channel: ChannelId,
    /// Who sent it.
    pub author: UserId,
    /// Its text, which in a V2 message is that of its text displays.
    pub content: String,
    /// Whether it is a Components V2 message.
    pub is_v2: bool,
    /// Its files.
    pub files: Vec<File>,
    /// The only person who sees it, if it is private.
    pub private_to: Option<UserId>,
    /// The message that it replies to.
    pub reply_to: Option<MessageId>,
    /// Whether this version came from an edit. Filling in a deferred answer counts as posting.
    pub edited: bool,
    /// The interaction that this version answers.
    pub interaction: Option<InteractionId>,
    /// When this version appeared.
    pub at: Instant,
    /// JSON text, which takes a tenth of the memory of a parsed tree.
    components: Arc<str>,
}

impl Message {
    /// Whether only one person sees it.
    pub fn is_private(&self) -> bool {
        self.private_to.is_some()
    }

    /// Its components, as the bot sent them.
    pub fn components(&self) -> Value {
        serde_json::from_str(&self.components).expect("the JSON that was stored")
    }
}

/// What has happened in one channel.
#[derive(Default)]
pub struct History {
    /// The messages that exist now, oldest first.
    pub current: BTreeMap<MessageId, Message>,
    /// Every post and edit, by anyone, in order.
    pub transcript: Vec<Message>,
    /// The bot's posts and edits that the test has yet to read.
    pub unread: VecDeque<Message>,
    /// Rung at each change.
    pub bell: Arc<Notify>,
    pub(super) nonces: HashMap<String, MessageId>,
}

impl History {
    /// Drops all but the bot's latest message.
    pub(super) fn forget(&mut self) {
        let mut newest_first = std::mem::take(&mut self.current).into_iter().rev();
        let latest = newest_first.find(|(_, message)| message.author == BOT);
        self.current.extend(latest);
        self.transcript.clear();
        self.unread.clear();
        self.nonces.clear();
    }
}

impl State {
    /// What has happened in `channel`.
    pub fn history(&mut self, channel: ChannelId) -> &mut History {
        self.histories.entry(channel).or_default()
    }

    /// Puts a file on the attachment host, which gives it its id.
    pub fn host_file(&mut self, mut file: File) -> File {
        file.id = self.world.new_id();
        self.uploads.insert(file.id, file.clone());
        file
    }

    /// Posts a person's message.
    pub fn say(
        &mut self,
        author: UserId,
        channel: ChannelId,
        content: &str,
        (file, reply_to): (Option<File>, Option<&Message>),
    ) -> Message {
        let mut message = self.draft(author, channel);
        message.reply_to = reply_to.map(|message| message.id);
        message.content = content.to_owned();
        message.files.extend(file.map(|file| self.host_file(file)));
        self.publish(&message);
        message
    }

    /// Deletes a message and its files, if it still exists.
    pub fn erase(&mut self, channel: ChannelId, id: MessageId, by_bot: bool) {
        let history = self.history(channel);
        let Some(message) = history.current.remove(&id) else {
            return;
        };
        history.bell.notify_waiters();
        for file in &message.files {
            self.uploads.remove(&file.id);
        }
        if self.is_announced(&message, by_bot) {
            let (name, server) = ("MESSAGE_DELETE", self.world.channels[&channel].server);
            let data = json!({"id": id, "channel_id": channel, "guild_id": server});
            self.announce(Event { name, server, data }, by_bot);
        }
    }

    /// An empty message with a new id, as yet in no channel's history.
    pub(super) fn draft(&mut self, author: UserId, channel: ChannelId) -> Message {
        Message {
            id: self.world.new_id(),
            channel,
            author,
            content: String::new(),
            is_v2: false,
            files: Vec::new(),
            private_to: None,
            reply_to: None,
            edited: false,
            interaction: None,
            at: Instant::now(),
            components: "[]".into(),
        }
    }

    /// Shows `message` with the fields that the bot sent in `body`, and returns its JSON.
    pub(super) fn show(&mut self, mut message: Message, body: &Value, request: &Request) -> Value {
        if rules::is_v2(body) {
            if !message.is_v2 && !message.content.is_empty() && body.get("content").is_none() {
                self.violate(request, "an edit to V2 has to clear the content");
            }
            (message.content, message.is_v2) = (rules::v2_text(body), true);
        } else if message.is_v2 {
            self.violate(request, "a V2 message cannot go back");
        } else if let Some(content) = body.get("content") {
            message.content = text(content).to_owned();
        }
        if let Some(rows) = body.get("components").filter(|rows| rows.is_array()) {
            message.components = rows.to_string().into();
        }
        if body["attachments"].as_array().map_or(0, Vec::len) != request.files.len() {
            self.violate(request, "an upload has to be listed in attachments");
        }
        let files = request.files.iter().cloned();
        message.files.extend(files.map(|file| self.host_file(file)));
        message.interaction = request.interaction;
        message.at = Instant::now();
        self.publish(&message);
        self.world.message_json(&message)
    }

    fn publish(&mut self, message: &Message) {
        let channel = self.world.channel_mut(message.channel);
        if channel.archived && !channel.locked && !message.is_private() {
            channel.archived = false;
            let revived = self.world.channel_event("THREAD_UPDATE", message.channel);
            self.gateway.deliver(&revived);
        }
        let by_bot = message.author == BOT;
        let history = self.history(message.channel);
        history.current.insert(message.id, message.clone());
        history.transcript.push(message.clone());
        if by_bot {
            history.unread.push_back(message.clone());
            history.bell.notify_waiters();
        }
        if self.is_announced(message, by_bot) {
            let mut event = self.world.message_event(message);
            let original = message
                .reply_to
                .and_then(|id| self.history(message.channel).current.get(&id).cloned());
            if let Some(original) = original {
                event.data["type"] = json!(19);
                event.data["referenced_message"] = self.world.message_json(&original);
            }
            self.announce(event, by_bot);
        }
    }

    /// Whether the gateway tells the bot of a change to `message`.
    fn is_announced(&self, message: &Message, by_bot: bool) -> bool {
        let visible = self.world.permissions(BOT, message.channel).view_channel();
        visible && !message.is_private() && (self.settings.echo || !by_bot)
    }

    fn announce(&mut self, event: Event, by_bot: bool) {
        if by_bot {
            self.gateway.deliver(&event);
        } else {
            self.gateway.dispatch(event);
        }
    }
}
