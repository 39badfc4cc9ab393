//! Slash commands, controls and forms: from an interaction to a request, and back.

use std::sync::Arc;

use futures_util::FutureExt;
use serenity::all::{
    self as discord, ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners,
    ChannelType, ComponentInteractionDataKind, Interaction, InteractionContext, Member,
    PartialChannel, Permissions, User,
};

use super::attachment::Upload;
use super::guild_cache::role_ids;
use super::users::{self, display_name};
use super::{autocomplete, slash};
use crate::command::{Command, Mistake, control};
use crate::common::{ChannelId, Location, MessageId, PlayerId, ServerId};
use crate::discord::Bot;
use crate::discord::outgoing::backlog::Post;
use crate::discord::outgoing::interaction_reply::{InteractionReply, Pressed};
use crate::discord::outgoing::{deletions, outbox};
use crate::game::{Audience, Delivery};
use crate::host::{Actor, Download, Input, Request, Responder, Servers};
use crate::locale::Locale;
use crate::reply::{Answer, Permission};
use crate::view::{Extra, Message, Priority};

/// Starts the id of a form that was opened where the bot is absent. serenity does not say where a
/// form was submitted.
const WITHOUT_BOT: char = '~';

/// Answers through the interaction.
struct InteractionResponder {
    bot: Arc<Bot>,
    location: Location,
    input: Input,
    /// Whether the control that was used is on a private board.
    is_on_private_board: bool,
    /// Whether the bot could post here without the interaction.
    may_post: bool,
    uploads: Vec<Upload>,
    reply: InteractionReply,
}

pub fn handle(bot: &Arc<Bot>, interaction: &Interaction) {
    macro_rules! who_and_where {
        ($event:expr, $is_among_others:expr) => {
            identify(
                bot,
                ($event.guild_id, $is_among_others),
                ($event.channel_id, $event.channel.as_ref()),
                (&$event.user, &$event.locale),
                $event.member.as_ref().map(|member| -> &Member { member }),
            )
        };
        ($event:expr) => {
            who_and_where!(
                $event,
                is_among_others(
                    $event.context,
                    &$event.authorizing_integration_owners,
                    $event.channel.as_ref()
                )
            )
        };
    }
    let read = |(location, actor): &(Location, Actor), id: &str, values: Vec<&str>| {
        let unknown = Command::Unclear(Mistake::OutdatedControl);
        control::read(id, *location, actor.id, &values).unwrap_or((None, unknown))
    };
    let (mut input, mut uploads, mut pressed) = (Input::Control, Vec::new(), None);
    let ((target, command), (location, actor)) = match interaction {
        Interaction::Command(event) => {
            (input, uploads) = (Input::Slash, slash::uploads(&event.data));
            let (command, (location, actor)) = (slash::read(&event.data), who_and_where!(event));
            let target = bot.host.private_target(&command, location.channel, actor.id);
            ((target, command), (location, actor))
        }
        Interaction::Component(event) => {
            let (asker, chosen) = (who_and_where!(event), chosen(&event.data.kind));
            pressed = Some(Pressed::from(&*event.message));
            (
                read(&asker, &event.data.custom_id, chosen.iter().map(String::as_str).collect()),
                asker,
            )
        }
        Interaction::Modal(event) => {
            let fields = event.data.components.iter().flat_map(|row| &row.components);
            let texts = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(input) => {
                    Some(input.value.as_deref().unwrap_or_default())
                }
                _ => None,
            });
            let id = &event.data.custom_id;
            let asker = who_and_where!(event, id.starts_with(WITHOUT_BOT));
            pressed = event.message.as_deref().map(Pressed::from);
            (read(&asker, id.trim_start_matches(WITHOUT_BOT), texts.collect()), asker)
        }
        Interaction::Autocomplete(event) => {
            let reply = InteractionReply::new(bot, interaction, None);
            let (data, asker) = (event.data.clone(), who_and_where!(event));
            return drop(bot.tasks.spawn(autocomplete::suggest(bot.clone(), reply, data, asker)));
        }
        _ => return,
    };
    let reply = InteractionReply::new(bot, interaction, pressed);
    let is_on_private_message = pressed.is_some_and(|pressed| pressed.is_private);
    let missing_permission = if location.without_bot {
        is_forced_private(interaction).then_some(Permission::UseExternalApps)
    } else {
        missing_permission(interaction.app_permissions(), location)
    };
    let responder = Box::new(InteractionResponder {
        bot: bot.clone(),
        location,
        input,
        is_on_private_board: is_on_private_message && target.is_some(),
        may_post: !location.without_bot && missing_permission.is_none(),
        uploads,
        reply: reply.deferring(input.audience(&command, target)),
    });
    let message = pressed.map(|pressed| MessageId(pressed.id.get()));
    let resolved =
        interaction.as_command().into_iter().flat_map(|slash| slash.data.resolved.users.values());
    let mentioned = resolved.map(users::mentioned).collect();
    bot.host.submit(
        command,
        Request {
            id: Some(MessageId(interaction.id().get())),
            missing_permission,
            location,
            actor,
            input,
            target,
            message,
            is_on_private_message,
            mentioned,
            responder,
        },
    );
}

/// What was picked in a menu. A role or a channel is given as its mention, as if it had been typed.
fn chosen(control: &ComponentInteractionDataKind) -> Vec<String> {
    match control {
        ComponentInteractionDataKind::StringSelect { values } => values.clone(),
        ComponentInteractionDataKind::RoleSelect { values } => {
            values.iter().map(|role| format!("<@&{role}>")).collect()
        }
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.iter().map(|channel| format!("<#{channel}>")).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether a place outside any server is a group, or a conversation with somebody other than the bot.
fn is_among_others(
    context: Option<InteractionContext>,
    owners: &AuthorizingIntegrationOwners,
    channel: Option<&PartialChannel>,
) -> bool {
    match context {
        Some(context) => context == InteractionContext::PrivateChannel,
        None => {
            matches!(owners.0[..], [AuthorizingIntegrationOwner::UserInstall(_)])
                || channel.is_some_and(|channel| channel.kind == ChannelType::GroupDm)
        }
    }
}

fn missing_permission(granted: Option<Permissions>, location: Location) -> Option<Permission> {
    let granted = granted.filter(|granted| location.has_server() && !granted.administrator())?;
    match location.parent {
        _ if !granted.view_channel() => Some(Permission::ViewChannel),
        Some(_) => {
            (!granted.send_messages_in_threads()).then_some(Permission::SendMessagesInThreads)
        }
        None => (!granted.send_messages()).then_some(Permission::SendMessages),
    }
}

/// In a server that lacks the bot, Discord shows a member's answers to others only if that member
/// may post and may use apps of their own.
fn is_forced_private(interaction: &Interaction) -> bool {
    let member = match interaction {
        Interaction::Command(event) => event.member.as_deref(),
        Interaction::Component(event) => event.member.as_ref(),
        _ => None,
    };
    member.and_then(|member| member.permissions).is_some_and(|granted| {
        let may_post = granted.send_messages() || granted.send_messages_in_threads();
        !(granted.administrator() || (may_post && granted.use_external_apps()))
    })
}

fn identify(
    bot: &Bot,
    (server, is_among_others): (Option<discord::GuildId>, bool),
    (channel, details): (discord::ChannelId, Option<&PartialChannel>),
    (user, locale): (&User, &str),
    member: Option<&Member>,
) -> (Location, Actor) {
    let (server, channel) = (server.map(|id| ServerId(id.get())), ChannelId(channel.get()));
    let mut location = bot.guilds.location(server.unwrap_or(ServerId::NONE), channel);
    if server.map_or(is_among_others, |server| !bot.guilds.has_server(server)) {
        location = Location { channel, without_bot: true, ..Location::default() };
    } else if let Some(parent) =
        details.and_then(|channel| channel.thread_metadata.and(channel.parent_id))
    {
        // It can come from a private or archived thread, which the guild cache knows nothing of.
        location.parent = Some(ChannelId(parent.get()));
    }
    let roles = member.map(|member| role_ids(&member.roles)).unwrap_or_default();
    let granted = member.and_then(|member| member.permissions);
    let name = display_name(member.and_then(|member| member.nick.as_deref()), user);
    let actor = bot.guilds.actor(location, PlayerId(user.id.get()), roles, granted);
    (location, Actor { name, locale: Locale::of_discord(locale), ..actor })
}

impl Responder for InteractionResponder {
    /// Boards and results take their place in the channel's order. The rest need not wait.
    fn answer(self: Box<Self>, answer: Answer) {
        for &(message, receipt) in &answer.deletions {
            deletions::make_owed(&self.bot, message.0.into(), receipt);
        }
        let (mut direct, mut later) = (Vec::new(), Vec::new());
        for (audience, message) in self.bot.render(&answer, self.input, self.location) {
            let has_a_place = message.is_play() || message.priority == Priority::Aside;
            match message.replaces {
                // Without the bot, a card can be changed only by a press on it, and only at once.
                Some(card) if self.location.without_bot => {
                    if self.reply.pressed().is_some_and(|pressed| pressed.id.get() == card.0) {
                        direct.insert(0, (audience, message));
                    }
                }
                Some(card) => {
                    outbox::replace(&self.bot, self.location, card.0.into(), Post::new(message))
                }
                None if audience == Audience::Channel && has_a_place => later.push(message),
                None => direct.push((audience, message)),
            }
        }
        if direct.is_empty() {
            self.post(later);
        } else {
            // The first answer decides what the interaction can edit, so these must not race.
            self.bot.tasks.clone().spawn(async move {
                self.send(direct).await;
                self.post(later);
            });
        }
    }

    fn attachments(&self) -> Vec<Download<'_>> {
        self.uploads.iter().map(|upload| upload.download(&self.bot.rest).boxed()).collect()
    }

    fn servers(&self) -> Option<&dyn Servers> {
        Some(&*self.bot)
    }
}

impl InteractionResponder {
    fn post(&self, messages: Vec<Message>) {
        for (earlier, message) in messages.into_iter().enumerate() {
            // Only a post of the bot's own has a nonce, which keeps a kill from doubling it. A slash
            // command still needs one message of its own, and a board may have to be an edit.
            let can_go_alone = self.may_post
                && message.board.is_none()
                && (self.reply.pressed().is_some() || earlier > 0);
            let interaction = (!can_go_alone).then(|| self.reply.clone());
            outbox::post(&self.bot, self.location, Post { interaction, ..Post::new(message) });
        }
    }

    async fn send(&self, messages: Vec<(Audience, Message)>) {
        for (audience, mut message) in messages {
            if let (Some(Extra::Form(form)), true) = (&mut message.extra, self.location.without_bot)
            {
                form.id.insert(0, WITHOUT_BOT);
            }
            let is_update = |pressed: &Pressed| {
                let is_own_board = self.is_on_private_board && message.board.is_some();
                let is_next_step = pressed.is_private && message.is_next_step;
                (is_own_board || is_next_step || message.replaces.is_some())
                    && message.can_replace(pressed.has_container)
            };
            let sent = match self.reply.pressed().filter(is_update) {
                Some(board) => self.bot.edits.in_turn(board.id, self.reply.update(&message)).await,
                None => self.reply.send(&message, audience, None).await,
            };
            // A failure has been logged. Only what is owed has another way to go, as the bot's post.
            if let Some(receipt) = message.receipt {
                let delivery = match sent {
                    Ok(_) => Delivery::Taken,
                    Err(_) if self.may_post => Delivery::Failed,
                    Err(_) => Delivery::Refused,
                };
                self.bot.host.delivered(receipt, delivery);
            }
        }
    }
}
