//! The routes under `/channels`, with the permissions that Discord demands for each.

use serde_json::Value;
use serenity::all::{ChannelId, MessageId, Permissions};

use super::rest::{Answer, Refusal};
use super::world::BOT;
use super::{Message, Request, State, rules};

impl State {
    /// The channel of `request` and the bot's permissions there, if it can see it.
    pub(super) fn reach(&self, request: &Request) -> Result<(ChannelId, Permissions), Refusal> {
        let exists =
            |id: &ChannelId| self.world.channels.get(id).is_some_and(|channel| !channel.deleted);
        let id = request.channel.filter(exists);
        let id = id.ok_or(Refusal::UNKNOWN_CHANNEL)?;
        let permissions = self.world.permissions(BOT, id);
        require(permissions.view_channel(), Refusal::MISSING_ACCESS)?;
        Ok((id, permissions))
    }

    pub(super) fn post(&mut self, request: &Request) -> Answer {
        let (body, has_files) = (request.json(), !request.files.is_empty());
        self.enforce(request, rules::new_message(&body, has_files))?;
        let (id, permissions) = self.reach(request)?;
        let channel = &self.world.channels[&id];
        let mut needed = match channel.parent {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        };
        needed.set(Permissions::ATTACH_FILES, has_files);
        require(permissions.contains(needed), Refusal::MISSING_PERMISSIONS)?;
        require(!channel.locked, Refusal::LOCKED)?;

        let nonce = Some(&body["nonce"]).filter(|nonce| !nonce.is_null());
        let nonce = nonce.map(Value::to_string);
        if body["enforce_nonce"] == true
            && let Some(nonce) = &nonce
            && let Some(&first) = self.history(id).nonces.get(nonce)
            && let Ok(first) = self.public_message(id, Some(first))
        {
            return Ok(self.world.message_json(&first));
        }

        let mut message = self.draft(BOT, id);
        message.reply_to = self.referenced(id, &body["message_reference"], permissions)?;
        let nonce = nonce.map(|nonce| (nonce, message.id));
        self.history(id).nonces.extend(nonce);
        Ok(self.show(message, &body, request))
    }

    /// The messages that follow one, newest first.
    pub(super) fn read_history(&mut self, request: &Request) -> Answer {
        let (channel, permissions) = self.reach(request)?;
        let after: u64 = request.parameter("after").unwrap_or(0);
        let limit = request.parameter("limit").unwrap_or(50);
        require((1..=100).contains(&limit), Refusal::INVALID_BODY)?;
        let is_given = |message: &&Message| {
            message.id.get() > after && !message.is_private() && permissions.read_message_history()
        };
        let page: Vec<Message> =
            self.history(channel).current.values().filter(is_given).take(limit).cloned().collect();
        Ok(page.iter().rev().map(|message| self.world.message_json(message)).collect())
    }

    pub(super) fn edit(&mut self, request: &Request) -> Answer {
        let body = request.json();
        self.enforce(request, rules::message(&body))?;
        let (channel, _) = self.reach(request)?;
        let mut message = self.public_message(channel, request.message)?;
        require(message.author == BOT, Refusal::NOT_AUTHOR)?;
        require(!self.world.channels[&channel].archived, Refusal::ARCHIVED)?;
        message.edited = true;
        Ok(self.show(message, &body, request))
    }

    pub(super) fn delete(&mut self, request: &Request) -> Answer {
        let (channel, permissions) = self.reach(request)?;
        let message = self.public_message(channel, request.message)?;
        let allowed = message.author == BOT || permissions.manage_messages();
        require(allowed, Refusal::MISSING_PERMISSIONS)?;
        self.erase(channel, message.id, true);
        Ok(Value::Null)
    }

    /// The message that a post replies to, if it names one that exists.
    fn referenced(
        &mut self,
        channel: ChannelId,
        reference: &Value,
        permissions: Permissions,
    ) -> Result<Option<MessageId>, Refusal> {
        if reference.is_null() {
            return Ok(None);
        }
        require(permissions.read_message_history(), Refusal::NO_HISTORY)?;
        let id = serde_json::from_value(reference["message_id"].clone()).ok();
        match self.public_message(channel, id) {
            Ok(message) => Ok(Some(message.id)),
            Err(_) if reference["fail_if_not_exists"] == false => Ok(None),
            Err(_) => Err(Refusal::INVALID_BODY),
        }
    }

    /// A message that these routes can touch. Private ones belong to their interactions.
    fn public_message(
        &mut self,
        channel: ChannelId,
        id: Option<MessageId>,
    ) -> Result<Message, Refusal> {
        let message = id.and_then(|id| self.history(channel).current.get(&id).cloned());
        let message = message.filter(|message| !message.is_private());
        message.ok_or(Refusal::UNKNOWN_MESSAGE)
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(otherwise)
}
