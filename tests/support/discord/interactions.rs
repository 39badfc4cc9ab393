//! Interactions: sending one to the bot, and holding it to the rules for answering.

use std::time::Duration;

use anyhow::anyhow;
use serde_json::{Value, json};
use serenity::all::{ChannelId, InteractionId, MessageId, UserId};
use tokio::time::Instant;

use super::payloads::{EPHEMERAL, merged};
use super::rest::{Answer, MAX_UPLOAD, Refusal};
use super::world::BOT;
use super::{Event, Message, Request, State, rules};

/// An interaction's token is this, followed by its id.
pub const TOKEN_PREFIX: &str = "interaction-token-";
/// How long Discord waits for the first answer.
const DEADLINE: Duration = Duration::from_secs(3);

/// What a person did, numbered as Discord's interaction types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Command = 2,
    Control = 3,
    Autocomplete = 4,
    Form = 5,
}

/// The bot's first answer to an interaction, numbered as Discord's callback types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

/// One interaction, and how far the bot has got with it.
pub struct Exchange {
    pub channel: ChannelId,
    /// The first answer, with its `data` if that is a form or choices.
    pub answer: Option<(Callback, Value)>,
    /// Whether an injected fault struck it, after which lateness and retries are no violations.
    pub(super) excused: bool,
    user: UserId,
    trigger: Trigger,
    deadline: Instant,
    /// The message that `@original` means: at first, the one whose control was used.
    original: Option<MessageId>,
    /// The "thinking" message of a deferral, until the bot fills it in.
    placeholder: Option<Message>,
}

impl Exchange {
    pub(super) fn is_recent(&self) -> bool {
        self.deadline.elapsed() < 20 * DEADLINE
    }

    fn is_owed(&self) -> bool {
        self.answer.is_none() && !self.excused
    }

    /// The callback with this number, if it is one that may answer this interaction.
    fn permits(&self, number: &Value) -> Option<Callback> {
        Some(match (number.as_u64()?, self.trigger) {
            (8, Trigger::Autocomplete) => Callback::Choices,
            (_, Trigger::Autocomplete) => return None,
            (4, _) => Callback::Message,
            (5, _) => Callback::DeferredMessage,
            (6, _) if self.original.is_some() => Callback::DeferredUpdate,
            (7, _) if self.original.is_some() => Callback::Update,
            (9, Trigger::Command | Trigger::Control) => Callback::Form,
            _ => return None,
        })
    }
}

impl State {
    /// Sends the bot an interaction. `source` is the message whose control led to it.
    pub fn interact(
        &mut self,
        (user, channel): (UserId, ChannelId),
        trigger: Trigger,
        data: Value,
        source: Option<&Message>,
    ) -> InteractionId {
        let id: InteractionId = self.world.new_id();
        let world = &self.world;
        let server = world.channels[&channel].server;
        let place = match server {
            Some(server) => {
                let who = json!({
                    "user": world.user_json(user), "permissions": world.permissions(user, channel),
                });
                let locale = &world.guilds[&server].locale;
                json!({
                    "guild_id": server, "guild_locale": locale, "locale": locale, "context": 0,
                    "member": merged(world.member_json(server, user), who),
                })
            }
            None => {
                let context = if world.channels[&channel].is_group { 2 } else { 1 };
                json!({"user": world.user_json(user), "locale": "en-US", "context": context})
            }
        };
        let mut event = json!({
            "id": id, "application_id": BOT, "type": trigger as u8, "data": data, "version": 1,
            "token": format!("{TOKEN_PREFIX}{id}"), "entitlements": [],
            "channel_id": channel, "channel": world.channel_json(channel),
            "app_permissions": world.permissions(BOT, channel), "attachment_size_limit": MAX_UPLOAD,
        });
        if let Some(source) = source {
            event["message"] = world.message_json(source);
        }
        let (name, mut data) = ("INTERACTION_CREATE", merged(event, place));
        if let Some(locale) = &world.people[&user].locale {
            data["locale"] = json!(locale);
        }
        self.gateway.dispatch(Event { name, server, data });

        let exchange = Exchange {
            channel,
            answer: None,
            excused: false,
            user,
            trigger,
            deadline: Instant::now() + DEADLINE,
            original: source.map(|message| message.id),
            placeholder: None,
        };
        self.interactions.insert(id, exchange);
        id
    }

    pub(super) fn callback(&mut self, request: &Request) -> Answer {
        let (body, exchange) = (request.json(), self.exchange(request)?);
        let (channel, callback) = (exchange.channel, exchange.permits(&body["type"]));
        self.check_timing(request)?;
        let data = &body["data"];
        let check = match callback {
            Some(Callback::Message) => rules::new_message(data, !request.files.is_empty()),
            Some(Callback::Update) => rules::message(data),
            Some(Callback::DeferredMessage | Callback::DeferredUpdate) => Ok(()),
            Some(Callback::Choices) => rules::choices(data),
            Some(Callback::Form) => rules::form(data),
            None => Err(anyhow!("type {} cannot answer this", body["type"])),
        };
        self.enforce(request, check)?;

        let mut kept = Value::Null;
        match callback {
            Some(Callback::Message | Callback::DeferredMessage) => {
                let message = self.draft_response(request, data)?;
                let exchange = self.exchange(request)?;
                exchange.original = Some(message.id);
                exchange.placeholder = Some(message);
            }
            Some(Callback::Choices | Callback::Form) => kept = data.clone(),
            _ => {}
        }
        if matches!(callback, Some(Callback::Message | Callback::Update)) {
            self.revise(request, data)?;
        }
        self.exchange(request)?.answer = callback.map(|callback| (callback, kept));
        self.history(channel).bell.notify_waiters();
        let made = json!({"response_message_id": self.exchange(request)?.original});
        Ok(if request.parameter("with_response") == Some(true) {
            json!({"interaction": made})
        } else {
            Value::Null
        })
    }

    pub(super) fn follow_up(&mut self, request: &Request) -> Answer {
        let (body, has_files) = (request.json(), !request.files.is_empty());
        self.enforce(request, rules::new_message(&body, has_files))?;
        // The first follow-up to a deferral replaces it, and is as public as it was.
        let message = match self.answered(request)?.placeholder.take() {
            Some(placeholder) => placeholder,
            None => self.draft_response(request, &body)?,
        };
        Ok(self.show(message, &body, request))
    }

    pub(super) fn get_response(&mut self, request: &Request) -> Answer {
        self.answered(request)?;
        let message = self.response(request)?;
        Ok(self.world.message_json(&message))
    }

    pub(super) fn edit_response(&mut self, request: &Request) -> Answer {
        let body = request.json();
        self.enforce(request, rules::message(&body))?;
        self.answered(request)?;
        self.revise(request, &body)
    }

    pub(super) fn delete_response(&mut self, request: &Request) -> Answer {
        self.answered(request)?;
        let message = self.response(request)?;
        self.exchange(request)?.placeholder = None;
        self.erase(message.channel, message.id, true);
        Ok(Value::Null)
    }

    /// When the last interaction that still awaits its first answer runs out of time.
    pub(super) fn last_deadline(&self) -> Option<Instant> {
        let owed = self.interactions.values().filter(|open| open.is_owed());
        owed.map(|open| open.deadline).max()
    }

    /// Notes, once each, the interactions that ran out of time.
    pub(super) fn report_unanswered(&mut self) {
        for (id, open) in &mut self.interactions {
            if open.is_owed() && open.deadline <= Instant::now() {
                open.excused = true;
                let problem = format!("{:?} interaction {id} was never answered", open.trigger);
                self.violations.push(problem);
            }
        }
    }

    /// Refuses a first answer that is not the first, or is late.
    fn check_timing(&mut self, request: &Request) -> Result<(), Refusal> {
        let exchange = self.exchange(request)?;
        let (problem, refusal) = if exchange.answer.is_some() {
            ("answered twice", Refusal::ACKNOWLEDGED)
        } else if request.at > exchange.deadline {
            ("answered after three seconds", Refusal::UNKNOWN_INTERACTION)
        } else {
            return Ok(());
        };
        if !std::mem::replace(&mut exchange.excused, true) {
            self.violate(request, problem);
        }
        Err(refusal)
    }

    fn exchange(&mut self, request: &Request) -> Result<&mut Exchange, Refusal> {
        let id = request.interaction.ok_or(Refusal::UNKNOWN_INTERACTION)?;
        let exchange = self.interactions.get_mut(&id);
        exchange.ok_or(Refusal::UNKNOWN_INTERACTION)
    }

    /// The interaction of a webhook request. Its webhook exists only after the first answer.
    fn answered(&mut self, request: &Request) -> Result<&mut Exchange, Refusal> {
        let exchange = self.exchange(request).ok();
        let answered = exchange.filter(|exchange| exchange.answer.is_some());
        answered.ok_or(Refusal::UNKNOWN_WEBHOOK)
    }

    fn draft_response(&mut self, request: &Request, body: &Value) -> Result<Message, Refusal> {
        let &mut Exchange { user, channel, .. } = self.exchange(request)?;
        let private = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
        let mut message = self.draft(BOT, channel);
        message.private_to = private.then_some(user);
        Ok(message)
    }

    /// The message that `request` names, or else `@original`, ready for its next version.
    fn response(&mut self, request: &Request) -> Result<Message, Refusal> {
        let exchange = self.exchange(request)?;
        if let Some(placeholder) = &exchange.placeholder {
            return Ok(placeholder.clone());
        }
        let (channel, id) = (exchange.channel, request.message.or(exchange.original));
        let message = id.and_then(|id| self.history(channel).current.get(&id).cloned());
        let mut message = message.ok_or(Refusal::UNKNOWN_MESSAGE)?;
        message.edited = true;
        Ok(message)
    }

    fn revise(&mut self, request: &Request, body: &Value) -> Answer {
        let message = self.response(request)?;
        self.exchange(request)?.placeholder = None;
        Ok(self.show(message, body, request))
    }
}
