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
use crate::discord::outgoing::interaction_reply::{InteractionReply, Source};
use crate::discord::outgoing::outbox;
use crate::game::Audience;
use crate::host::{Actor, Download, Input, Request, Responder, Roles};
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
        let unknown = Command::Unclear(Mistake::Command { nearest: None, spoiler: false });
        control::read(id, *location, actor.id, &values).unwrap_or((None, unknown))
    };
    let (mut input, mut uploads, mut source) = (Input::Control, Vec::new(), None);
    let ((target, command), (location, actor)) = match interaction {
        Interaction::Command(event) => {
            (input, uploads) = (Input::Slash, slash::uploads(&event.data));
            ((None, slash::read(&event.data)), who_and_where!(event))
        }
        Interaction::Component(event) => {
            let (asker, mut chosen) = (who_and_where!(event), Vec::new());
            if let ComponentInteractionDataKind::StringSelect { values } = &event.data.kind {
                chosen.extend(values.iter().map(String::as_str));
            }
            source = Some(Source::from(&*event.message));
            (read(&asker, &event.data.custom_id, chosen), asker)
        }
        Interaction::Modal(event) => {
            let fields = event.data.components.iter().flat_map(|row| &row.components);
            let texts = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(it) => Some(it.value.as_deref().unwrap_or_default()),
                _ => None,
            });
            let id = &event.data.custom_id;
            let asker = who_and_where!(event, id.starts_with(WITHOUT_BOT));
            source = event.message.as_deref().map(Source::from);
            (read(&asker, id.trim_start_matches(WITHOUT_BOT), texts.collect()), asker)
        }
        Interaction::Autocomplete(event) => {
            let reply = InteractionReply::new(bot, interaction, None);
            let (data, asker) = (event.data.clone(), who_and_where!(event));
            return drop(bot.tasks.spawn(autocomplete::suggest(bot.clone(), reply, data, asker)));
        }
        _ => return,
    };
    let reply = InteractionReply::new(bot, interaction, source);
    let is_on_private_message = source.is_some_and(|source| source.is_private);
    let responder = Box::new(InteractionResponder {
        bot: bot.clone(),
        location,
        input,
        is_on_private_board: is_on_private_message && target.is_some(),
        uploads,
        reply: reply.deferring(input.audience(&command, target)),
    });
    let message = source.map(|source| MessageId(source.id.get()));
    let resolved =
        interaction.as_command().into_iter().flat_map(|it| it.data.resolved.users.values());
    let mentioned = resolved.map(users::mentioned).collect();
    bot.host.submit(
        command,
        Request {
            id: Some(MessageId(interaction.id().get())),
            missing_permission: missing_permission(interaction.app_permissions(), location),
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
    } else if let Some(parent) = details.and_then(|it| it.thread_metadata.and(it.parent_id)) {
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
        let (mut direct, mut later) = (Vec::new(), Vec::new());
        for (audience, message) in self.bot.render(&answer, self.input, self.location) {
            let has_a_place = message.board.is_some() || message.priority == Priority::Result;
            match message.replaces {
                // Without the bot, a card can be changed only by a press on it, and only at once.
                Some(card) if self.location.without_bot => {
                    if self.reply.source().is_some_and(|pressed| pressed.id.get() == card.0) {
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

    fn unsent_results(&self) -> usize {
        self.bot.outbox.unsent_results(self.location.channel)
    }

    fn attachments(&self) -> Vec<Download<'_>> {
        self.uploads.iter().map(|upload| upload.download(&self.bot.rest).boxed()).collect()
    }

    fn elsewhere(&self, actor: &Actor, channel: ChannelId) -> Option<(Location, Actor)> {
        self.bot.guilds.elsewhere(self.location.server, actor, channel)
    }

    fn roles(&self) -> Option<&dyn Roles> {
        Some(&*self.bot)
    }
}

impl InteractionResponder {
    fn post(&self, messages: Vec<Message>) {
        for message in messages {
            let post = Post { interaction: Some(self.reply.clone()), ..Post::new(message) };
            outbox::post(&self.bot, self.location, post);
        }
    }

    async fn send(&self, messages: Vec<(Audience, Message)>) {
        for (audience, mut message) in messages {
            if let (Some(Extra::Form(form)), true) = (&mut message.extra, self.location.without_bot)
            {
                form.id.insert(0, WITHOUT_BOT);
            }
            // A failure has been logged, and a private message has no other way to go.
            let is_update = |pressed: &Source| {
                let is_own_board = self.is_on_private_board && message.board.is_some();
                (is_own_board || message.replaces.is_some())
                    && message.can_replace(pressed.is_boxed)
            };
            match self.reply.source().filter(is_update) {
                Some(board) => {
                    let update = self.reply.update(&message);
                    let _ = self.bot.edits.in_turn(board.id, update).await;
                }
                None => _ = self.reply.send(&message, audience, None).await,
            }
        }
    }
}
