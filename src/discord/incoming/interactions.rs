//! Slash commands, controls and forms: from an interaction to a request, and back.

use std::sync::Arc;

use serenity::all::{
    self as discord, ActionRowComponent, ComponentInteractionDataKind, Interaction, Member,
    MessageId, PartialChannel, User,
};
use tokio::sync::oneshot;

use super::attachment::Upload;
use super::{guild_cache, slash};
use crate::command::{Command, Mistake, control};
use crate::common::{ChannelId, Location, METRICS, PlayerId};
use crate::discord::Bot;
use crate::discord::outgoing::backlog::Post;
use crate::discord::outgoing::edits::Slot;
use crate::discord::outgoing::interaction_reply::InteractionReply;
use crate::discord::outgoing::outbox;
use crate::game::{Audience, GameRef};
use crate::host::{Actor, Download, Input, Request, Responder};
use crate::reply::Answer;
use crate::view::{Message, Priority};

/// Answers through the interaction.
struct InteractionResponder {
    bot: Arc<Bot>,
    location: Location,
    /// The message whose control was used, and the game that the control is for.
    source: Option<(MessageId, GameRef)>,
    upload: Option<Upload>,
    responses: oneshot::Sender<Vec<Response>>,
}

enum Response {
    Message { message: Box<Message>, private: bool },
    Update { id: MessageId, slot: Arc<Slot> },
}

pub fn handle(bot: &Arc<Bot>, interaction: &Interaction) {
    macro_rules! who_and_where {
        ($event:expr) => {
            identify(
                bot,
                $event.guild_id,
                ($event.channel_id, $event.channel.as_ref()),
                &$event.user,
                $event.member.as_ref().map(|member| -> &Member { member }),
            )
        };
    }
    let read = |(location, actor): &(Location, Actor), id: &str, values: Vec<&str>| {
        let unknown = Command::Unclear(Mistake::Command { nearest: None, spoiler: false });
        control::read(id, location.channel, actor.id, &values).unwrap_or((None, unknown))
    };
    let (mut input, mut upload, mut source) = (Input::Control, None, None);
    let ((target, command), (location, actor)) = match interaction {
        Interaction::Command(event) => {
            (input, upload) = (Input::Slash, slash::upload(&event.data));
            ((None, slash::read(&event.data)), who_and_where!(event))
        }
        Interaction::Component(event) => {
            let (asker, mut chosen) = (who_and_where!(event), Vec::new());
            if let ComponentInteractionDataKind::StringSelect { values } = &event.data.kind {
                chosen.extend(values.iter().map(String::as_str));
            }
            source = Some(event.message.id);
            (read(&asker, &event.data.custom_id, chosen), asker)
        }
        Interaction::Modal(event) => {
            let fields = event.data.components.iter().flat_map(|row| &row.components);
            let texts = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(it) => Some(it.value.as_deref().unwrap_or_default()),
                _ => None,
            });
            let asker = who_and_where!(event);
            source = event.message.as_ref().map(|message| message.id);
            (read(&asker, &event.data.custom_id, texts.collect()), asker)
        }
        Interaction::Autocomplete(event) => {
            let reply = InteractionReply::new(bot, interaction, false, true);
            let (data, asker) = (event.data.clone(), who_and_where!(event));
            return drop(bot.tasks.spawn(slash::autocomplete(bot.clone(), reply, data, asker)));
        }
        _ => return,
    };
    let private = input.audience(&command, target) == Audience::Asker;
    let reply = InteractionReply::new(bot, interaction, source.is_some(), private);
    let (responses, answer) = oneshot::channel();
    bot.tasks.spawn(deliver(bot.clone(), reply, answer, location, private));
    let (bot, source) = (bot.clone(), source.zip(target));
    let host = bot.host.clone();
    let responder = Box::new(InteractionResponder { bot, location, source, upload, responses });
    host.submit(command, Request { location, actor, input, target, responder });
}

/// An interaction comes with its user's permissions, overwrites and all.
fn identify(
    bot: &Bot,
    server: Option<discord::GuildId>,
    (channel, details): (discord::ChannelId, Option<&PartialChannel>),
    user: &User,
    member: Option<&Member>,
) -> (Location, Actor) {
    let roles = member.map_or(&[][..], |member| &member.roles);
    let granted = member.and_then(|member| member.permissions).unwrap_or_default();
    let mut location = bot.guilds.location(server, channel);
    // It can come from a private or archived thread, which the guild cache knows nothing of.
    if let Some(parent) = details.and_then(|it| it.thread_metadata.and(it.parent_id)) {
        location.parent = Some(ChannelId(parent.get()));
    }
    (location, guild_cache::actor(PlayerId(user.id.get()), roles, granted))
}

impl Responder for InteractionResponder {
    fn answer(self: Box<Self>, answer: Answer) {
        let responses = self.bot.render(&answer, false).into_iter().map(|(audience, message)| {
            let private = audience == Audience::Asker;
            if !private {
                self.bot.outbox.overtake(self.location.channel, &message);
            }
            // In private, the next word takes the place of the last one too.
            let replaces = |target: GameRef| {
                message.board.as_ref().is_some_and(|board| board.target == target || private)
            };
            match self.source.filter(|&(_, target)| replaces(target)) {
                Some((id, _)) => Response::Update { id, slot: self.bot.edits.offer(id, message) },
                None => Response::Message { private, message: Box::new(message) },
            }
        });
        let responses = responses.collect();
        let _ = self.responses.send(responses);
    }

    fn unsent_results(&self) -> usize {
        self.bot.outbox.unsent_results(self.location.channel)
    }

    fn attachment(&self) -> Option<Download<'_>> {
        Some(Box::pin(self.upload.as_ref()?.download(&self.bot.rest)))
    }
}

async fn deliver(
    bot: Arc<Bot>,
    mut reply: InteractionReply,
    answer: oneshot::Receiver<Vec<Response>>,
    location: Location,
    private: bool,
) {
    for response in reply.in_time(answer).await.unwrap_or_default() {
        let unsent = match response {
            Response::Message { message, private } => {
                reply.send(&message, private).await.is_err().then_some(*message)
            }
            Response::Update { id, slot } => {
                let turn = reply.in_time(slot.turn.lock()).await;
                let unsent = match slot.take() {
                    Some(message) => reply.update(&message).await.is_err().then_some(message),
                    None => None,
                };
                let unsent = unsent.and_then(|message| slot.pass_on(message));
                drop(turn);
                bot.edits.done(id, slot);
                unsent
            }
        };
        // The move happened, so the channel has to see it one way or another.
        if let Some(message) =
            unsent.filter(|message| !private && message.priority >= Priority::Move)
        {
            let post = Post {
                message,
                author: PlayerId::default(),
                may_edit: false,
                deletion: None,
                asked_at: reply.asked_at,
            };
            outbox::post(&bot, location, post);
        }
    }
    reply.defer().await;
    METRICS.reply_seconds.observe(reply.asked_at.elapsed().as_secs_f64());
}
