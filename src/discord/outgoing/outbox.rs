//! One order for all that a channel is shown, whether it was typed, pressed or asked by slash.
//!
//! A channel has one request on its way at a time. Each is built only when it may go out, so that
//! whatever has gathered meanwhile goes with it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
use serenity::all::{self as discord, MessageId};
use serenity::http::{LightMethod, Route};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until, timeout};

use super::backlog::{Backlog, Post};
use super::interaction_reply::created;
use super::json::MessageBody;
use super::lowest_board::LowestBoard;
use crate::common::{ChannelId, Location, METRICS};
use crate::discord::Bot;
use crate::discord::rest::rejections::{RequestKind, guarded};
use crate::discord::rest::{Failure, Retries, Success, code};
use crate::game::{Audience, Delivery};

/// A channel that refused a message is left alone for this long.
const AFTER_REFUSAL: Duration = Duration::from_secs(1);
/// Others wait this long for an edit. Then the game goes on in a new message.
const STALLED: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Outbox {
    /// A channel is here exactly while its send loop runs. The bell rings for an interaction.
    backlogs: DashMap<ChannelId, (Backlog, Arc<Notify>)>,
    lowest: DashMap<ChannelId, LowestBoard>,
    /// The newest state of each message that is waiting to be replaced.
    replacements: DashMap<MessageId, Post>,
}

impl Outbox {
    pub fn depth(&self) -> usize {
        self.backlogs.iter().map(|entry| entry.0.len()).sum()
    }

    /// Counts anybody's message towards burying the channel's board.
    pub fn note_message(&self, channel: ChannelId, message: MessageId) {
        self.with(channel, |backlog| backlog.newest_message = Some(message));
        if let Some(mut board) =
            self.lowest.get_mut(&channel).filter(|board| board.id != Some(message))
        {
            board.messages_since = board.messages_since.saturating_add(1);
        }
    }

    /// Whether the message that was [noted](Self::note_message) last stands straight under the board.
    pub fn is_under_board(&self, channel: ChannelId) -> bool {
        self.lowest.get(&channel).is_some_and(|board| board.messages_since == 1)
    }

    pub fn prune(&self) {
        self.lowest.retain(|_, board| board.is_worth_keeping());
        self.lowest.shrink_to_fit();
        self.backlogs.shrink_to_fit();
    }

    fn with<T>(&self, channel: ChannelId, act: impl FnOnce(&mut Backlog) -> T) -> Option<T> {
        self.backlogs.get_mut(&channel).map(|mut entry| act(&mut entry.0))
    }
}

pub fn post(bot: &Arc<Bot>, location: Location, post: Post) {
    match bot.outbox.backlogs.entry(location.channel) {
        Entry::Occupied(entry) => {
            let (backlog, bell) = &mut *entry.into_ref();
            if post.interaction.is_some() {
                bell.notify_one();
            }
            backlog.push(post);
        }
        Entry::Vacant(vacancy) => {
            let (backlog, bell) = &mut *vacancy.insert(Default::default());
            backlog.push(post);
            let sender =
                Sender { bot: bot.clone(), location, bell: bell.clone(), paused_until: None };
            bot.tasks.spawn(sender.send_loop());
        }
    }
}

/// Edits a message wherever it stands, such as a challenge's card. The channel's game does not wait for it.
pub fn replace(bot: &Arc<Bot>, location: Location, id: MessageId, post: Post) {
    if bot.outbox.replacements.insert(id, post).is_some() {
        return;
    }
    let bot = bot.clone();
    bot.tasks.clone().spawn(async move {
        let edit = async {
            bot.rest.wait_for_slot().await;
            let (_, newest) = bot.outbox.replacements.remove(&id)?;
            let sent = to_channel(&bot, location, Some(id), &newest).await;
            bot.host.delivered(newest.message.receipt?, delivery(&sent));
            Some(())
        };
        bot.edits.in_turn(id, edit).await;
    });
}

struct Sender {
    bot: Arc<Bot>,
    location: Location,
    bell: Arc<Notify>,
    /// Spreads the channel's messages over its rate limit.
    paused_until: Option<Instant>,
}

impl Sender {
    async fn send_loop(mut self) {
        let (bot, channel) = (self.bot.clone(), self.location.channel);
        loop {
            let _ = AssertUnwindSafe(self.send_next()).catch_unwind().await;
            if let Some(until) = self.paused_until.filter(|&until| until > Instant::now()) {
                // When stopping there is no later to spread over, and serenity still keeps the limit.
                self.unless_interaction(bot.stopping.run_until_cancelled(sleep_until(until))).await;
            }
            if bot.outbox.backlogs.remove_if(&channel, |_, entry| entry.0.len() == 0).is_some() {
                return;
            }
        }
    }

    fn backlog<T>(&self, act: impl FnOnce(&mut Backlog) -> T) -> Option<T> {
        self.bot.outbox.with(self.location.channel, act)
    }

    /// Waits, and says whether it did so to the end. Interactions are free of the rate limits and
    /// have three seconds, so one that is waiting cuts this short.
    async fn unless_interaction(&self, wait: impl Future) -> bool {
        let interaction = async {
            while self.backlog(|backlog| backlog.has_interaction()) != Some(true) {
                self.bell.notified().await;
            }
        };
        tokio::select! { biased; () = interaction => false, _ = wait => true }
    }

    async fn send_next(&mut self) -> Option<()> {
        let (bot, location) = (&self.bot, self.location);
        let has_slot = self.unless_interaction(bot.rest.wait_for_slot()).await;
        let lowest = bot.outbox.lowest.get(&location.channel).map(|board| *board);
        let may_edit = |post: &Post| lowest.is_some_and(|board| board.may_show(post));
        let mut post = self.backlog(|backlog| backlog.take(may_edit))??;
        if !post.may_edit {
            post.message.drop_dead_keys();
        }
        if post.interaction.is_none() && !has_slot {
            bot.rest.wait_for_slot().await;
        }
        let post = Arc::new(post);
        let sent = match lowest.and_then(|board| board.id) {
            Some(id) if post.may_edit => self.edit(id, &post).await,
            _ => self.create(&post, lowest).await,
        };
        self.after_sending(&post, sent);
        Some(())
    }

    async fn create(&self, post: &Post, lowest: Option<LowestBoard>) -> Result<Success, Failure> {
        let (bot, channel) = (&self.bot, self.location.channel);
        let success = match &post.interaction {
            Some(reply) => {
                reply
                    .send(&post.message, Audience::Channel, lowest.map(|board| board.posted_at))
                    .await
            }
            None => to_channel(bot, self.location, None, post).await,
        }?;
        // For a repeat, Discord may name the first copy, which can stand anywhere by now.
        let is_repeat = post.message.receipt.is_some_and(|receipt| receipt.is_repeat);
        let id = created(&success).filter(|_| !is_repeat);
        if let Some(mut board) = LowestBoard::posted(&post.message, id) {
            // Somebody can answer a board before Discord has told the bot that it is posted.
            let newest = self.backlog(|backlog| backlog.newest_message).flatten();
            board.messages_since = (id.is_some() && newest > id).into();
            bot.outbox.lowest.insert(channel, board);
        }
        Ok(success)
    }

    async fn edit(&self, id: MessageId, post: &Arc<Post>) -> Result<Success, Failure> {
        let (bot, location, own_post) = (self.bot.clone(), self.location, post.clone());
        let mut request = Box::pin(async move {
            match &own_post.interaction {
                Some(interaction) => interaction.update(&own_post.message).await,
                None => to_channel(&bot, location, Some(id), &own_post).await,
            }
        });
        let edited = loop {
            if let Ok(edited) = timeout(STALLED, &mut request).await {
                break edited;
            } else if self.backlog(|backlog| backlog.len()) > Some(0) {
                // It may still land, but by then on a board that is no longer the lowest.
                self.bot.tasks.spawn(request);
                break Err(Failure::Unreachable("an edit stalled".to_owned()));
            }
        };
        if let Some(mut lowest) = self.bot.outbox.lowest.get_mut(&location.channel) {
            lowest.edited(&post.message, edited.is_ok());
        }
        edited
    }

    fn after_sending(&mut self, post: &Post, sent: Result<Success, Failure>) {
        let (host, location, message) = (&self.bot.host, self.location, &post.message);
        let pause = match &sent {
            Ok(success) => success.pause,
            Err(failure) if failure.has_code(code::UNKNOWN_CHANNEL) && !location.without_bot => {
                host.channel_deleted(location.server, location.channel);
                None
            }
            // The move happened, so the channel has to see it one way or another.
            Err(failure)
                if post.interaction.is_some() || (post.may_edit && a_new_board_mends(failure)) =>
            {
                self.backlog(|backlog| backlog.push_front(message.clone()));
                return;
            }
            Err(_) => Some(AFTER_REFUSAL),
        };
        if let Some(receipt) = message.receipt {
            let delivery = delivery(&sent);
            host.delivered(receipt, delivery);
            // The host sends it again, and what is owed after it must not get there first.
            if delivery == Delivery::Failed {
                for receipt in self.backlog(Backlog::take_owed).unwrap_or_default() {
                    host.delivered(receipt, delivery);
                }
            }
        }
        if post.interaction.is_none() {
            self.paused_until = pause.map(|pause| Instant::now() + pause);
        }
    }
}

fn delivery(sent: &Result<Success, Failure>) -> Delivery {
    sent.as_ref().map_or_else(Failure::delivery, |_| Delivery::Taken)
}

/// Whatever else made Discord refuse an edit would make it refuse a post as well.
fn a_new_board_mends(failure: &Failure) -> bool {
    !matches!(failure, Failure::Refused { .. })
        || failure.has_code(code::UNKNOWN_MESSAGE)
        || failure.has_code(code::THREAD_ARCHIVED)
}

/// Posts a message as the bot, or edits the one with `id`.
async fn to_channel(
    bot: &Bot,
    location: Location,
    id: Option<MessageId>,
    Post { message, asked_at, .. }: &Post,
) -> Result<Success, Failure> {
    if location.without_bot {
        return Err(Failure::Withheld);
    }
    let channel_id = discord::ChannelId::new(location.channel.0);
    let (method, route, body) = match id {
        Some(message_id) => {
            let route = Route::ChannelMessage { channel_id, message_id };
            (LightMethod::Patch, route, MessageBody::edit(message))
        }
        None => {
            let body = MessageBody::new(message, Audience::Channel).once(message.receipt);
            (LightMethod::Post, Route::ChannelMessages { channel_id }, body)
        }
    };
    let request = bot.rest.send(method, route, Some(body.to_json()), Retries::Usual);
    let success =
        guarded(&bot.rest.rejections, location.channel, RequestKind::Send, request).await?;
    METRICS.reply_seconds.observe(asked_at.elapsed().as_secs_f64());
    Ok(success)
}
