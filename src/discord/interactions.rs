//! Slash commands, controls and forms: from an interaction to a request, and back.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serenity::all::{
    self as discord, ActionRowComponent, ComponentInteractionDataKind, Interaction, Member,
    MessageId, PartialChannel, User,
};
use tokio::sync::oneshot;

use super::attachment::Upload;
use super::backlog::Post;
use super::exchange::Exchange;
use super::updates::Slot;
use super::{Bot, directory, outbox, slash};
use crate::command::{Command, Mistake, Play, control};
use crate::game::Target;
use crate::host::{Actor, Caller, Request, Via};
use crate::ids::{ChannelId, PlayerId, Venue};
use crate::metrics::METRICS;
use crate::reply::{Answer, ListRefusal};
use crate::view::{Screen, Weight};

/// Answers through the interaction.
struct Responder {
    bot: Arc<Bot>,
    venue: Venue,
    /// The message whose control was used, and the game that the control is for.
    source: Option<(MessageId, Target)>,
    private: bool,
    upload: Option<Upload>,
    parcels: oneshot::Sender<Vec<Parcel>>,
}

enum Parcel {
    Message { screen: Box<Screen>, private: bool },
    Update { message: MessageId, slot: Arc<Slot> },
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
    let ((venue, actor), id, values, message) = match interaction {
        Interaction::Command(event) => {
            let (command, upload) = slash::read(&event.data);
            return submit(
                bot,
                interaction,
                who_and_where!(event),
                Asked { via: Via::Slash, target: None, command, upload, message: None },
            );
        }
        Interaction::Autocomplete(event) => {
            let (venue, actor) = who_and_where!(event);
            let exchange = Exchange::new(bot, event.id, &event.token, false, true);
            bot.tasks.spawn(slash::autocomplete(
                bot.clone(),
                exchange,
                event.data.clone(),
                venue,
                actor,
            ));
            return;
        }
        Interaction::Component(event) => {
            let values = match &event.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    values.iter().map(String::as_str).collect()
                }
                _ => Vec::new(),
            };
            (who_and_where!(event), &event.data.custom_id, values, Some(event.message.id))
        }
        Interaction::Modal(event) => {
            let fields =
                event.data.components.iter().flat_map(|row| &row.components).filter_map(|field| {
                    match field {
                        ActionRowComponent::InputText(input) => {
                            Some(input.value.as_deref().unwrap_or_default())
                        }
                        _ => None,
                    }
                });
            (
                who_and_where!(event),
                &event.data.custom_id,
                fields.collect(),
                event.message.as_ref().map(|message| message.id),
            )
        }
        _ => return,
    };
    let unknown = (None, Command::Unclear(Mistake::Command { nearest: None, spoiler: false }));
    let (target, command) = control::read(id, venue.channel, actor.id, &values).unwrap_or(unknown);
    submit(
        bot,
        interaction,
        (venue, actor),
        Asked { via: Via::Control, target, command, upload: None, message },
    );
}

struct Asked {
    via: Via,
    target: Option<Target>,
    command: Command,
    upload: Option<Upload>,
    message: Option<MessageId>,
}

/// An interaction comes with its user's permissions, overwrites and all.
fn identify(
    bot: &Bot,
    server: Option<discord::GuildId>,
    (channel, details): (discord::ChannelId, Option<&PartialChannel>),
    user: &User,
    member: Option<&Member>,
) -> (Venue, Actor) {
    let roles = member.map_or(&[][..], |member| &member.roles);
    let granted = member.and_then(|member| member.permissions).unwrap_or_default();
    let mut venue = bot.directory.venue(server, channel);
    // It can come from a private or archived thread, which the directory knows nothing of.
    if let Some(parent) = details.and_then(|it| it.thread_metadata.and(it.parent_id)) {
        venue.parent = Some(ChannelId(parent.get()));
    }
    (venue, directory::actor(PlayerId(user.id.get()), roles, granted))
}

fn submit(bot: &Arc<Bot>, interaction: &Interaction, (venue, actor): (Venue, Actor), asked: Asked) {
    let Asked { via, target, command, upload, message } = asked;
    let is_in_private = target.is_some_and(|target| target.place.is_private())
        && command != Command::Play(Play::Share);
    let private = command.is_answered_privately() || is_in_private;
    let exchange =
        Exchange::new(bot, interaction.id(), interaction.token(), message.is_some(), private);
    let (parcels, answer) = oneshot::channel();
    let responder = Responder {
        bot: bot.clone(),
        venue,
        source: message.zip(target),
        private,
        upload,
        parcels,
    };
    bot.tasks.spawn(deliver(bot.clone(), exchange, answer, venue, private));
    bot.host.submit(Request { venue, actor, via, target, command, caller: Box::new(responder) });
}

impl Caller for Responder {
    fn answer(self: Box<Self>, answer: Answer) {
        let parcels = self.bot.render(&answer, false).into_iter().map(|screen| {
            if !self.private {
                self.bot.outbox.overtake(self.venue.channel, &screen);
            }
            // In private, the next word takes the place of the last one too.
            let replaces = |target: Target| {
                screen.board.as_ref().is_some_and(|board| board.target == target || self.private)
            };
            match self.source.filter(|&(_, target)| replaces(target)) {
                Some((message, _)) => {
                    Parcel::Update { message, slot: self.bot.updates.offer(message, screen) }
                }
                None => Parcel::Message {
                    private: self.private || screen.weight == Weight::Refusal,
                    screen: Box::new(screen),
                },
            }
        });
        let parcels = parcels.collect();
        let _ = self.parcels.send(parcels);
    }

    fn unsent_results(&self) -> usize {
        self.bot.outbox.unsent_results(self.venue.channel)
    }

    fn attachment(&self) -> BoxFuture<'_, Result<Vec<u8>, ListRefusal>> {
        Box::pin(Upload::download(self.upload.as_ref(), &self.bot.rest))
    }
}

async fn deliver(
    bot: Arc<Bot>,
    mut exchange: Exchange,
    answer: oneshot::Receiver<Vec<Parcel>>,
    venue: Venue,
    private: bool,
) {
    for parcel in exchange.in_time(answer).await.unwrap_or_default() {
        let unsent = match parcel {
            Parcel::Message { screen, private } => {
                exchange.send(&screen, private).await.is_err().then_some(*screen)
            }
            Parcel::Update { message, slot } => {
                let turn = exchange.in_time(slot.turn.lock()).await;
                let unsent = match slot.take() {
                    Some(screen) => exchange.update(&screen).await.is_err().then_some(screen),
                    None => None,
                };
                let unsent = unsent.and_then(|screen| slot.pass_on(screen));
                drop(turn);
                bot.updates.done(message, slot);
                unsent
            }
        };
        // The move happened, so the channel has to see it one way or another.
        if let Some(screen) = unsent.filter(|screen| !private && screen.weight >= Weight::Move) {
            let post = Post {
                screen,
                author: PlayerId::default(),
                may_edit: false,
                erasure: None,
                asked_at: exchange.asked_at,
            };
            outbox::post(&bot, venue, post);
        }
    }
    exchange.defer().await;
    METRICS.reply_seconds.observe(exchange.asked_at.elapsed().as_secs_f64());
}
