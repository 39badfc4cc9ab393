//! Sends to channels: one request at a time in each, built only when it may go out, so that
//! whatever has gathered meanwhile goes with it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
use serde::Deserialize;
use serenity::all::{self as discord, MessageId};
use serenity::http::{LightMethod, Route};
use tokio::time::sleep;

use super::backlog::{Backlog, Batch, Post};
use super::json::MessageBody;
use crate::common::{ChannelId, Location, METRICS};
use crate::discord::Bot;
use crate::discord::rest::refusals::{RequestKind, guarded};
use crate::discord::rest::{Failure, Retries, Success, code};
use crate::game::GameRef;
use crate::settings::BoardMode;
use crate::view::{Message, Priority, Renderer, say};

/// A board with this many messages under it is off a phone's screen.
const BURIED_UNDER: u32 = 6;
/// A channel that refused a message is left alone for this long.
const AFTER_REFUSAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Outbox {
    /// A channel is here exactly while its send loop runs.
    backlogs: DashMap<ChannelId, Backlog>,
    /// The board to edit, in channels that prefer that.
    editable: DashMap<ChannelId, Editable>,
}

struct Editable {
    message: MessageId,
    target: GameRef,
    messages_since: u32,
}

#[derive(Deserialize)]
struct Created {
    id: MessageId,
}

impl Outbox {
    pub fn unsent_results(&self, channel: ChannelId) -> usize {
        self.backlogs.get(&channel).map_or(0, |backlog| backlog.unsent_results())
    }

    pub fn depth(&self) -> usize {
        self.backlogs.iter().map(|backlog| backlog.len()).sum()
    }

    /// See [`Backlog::overtake`].
    pub fn overtake(&self, channel: ChannelId, newer: &Message) {
        self.with(channel, |backlog| backlog.overtake(newer));
    }

    /// Counts anybody's message towards burying the channel's board.
    pub fn note_message(&self, channel: ChannelId, message: MessageId) {
        if let Some(mut editable) =
            self.editable.get_mut(&channel).filter(|editable| editable.message != message)
        {
            editable.messages_since += 1;
        }
    }

    pub fn prune(&self, has_game: impl Fn(ChannelId) -> bool) {
        self.editable.retain(|&channel, _| has_game(channel));
        self.editable.shrink_to_fit();
        self.backlogs.shrink_to_fit();
    }

    fn with<T>(&self, channel: ChannelId, act: impl FnOnce(&mut Backlog) -> T) -> Option<T> {
        self.backlogs.get_mut(&channel).map(|mut backlog| act(&mut backlog))
    }

    fn message_to_edit(&self, channel: ChannelId, batch: &Batch) -> Option<MessageId> {
        let board = batch.message.board.as_ref().filter(|_| batch.is_edit)?;
        let editable = self.editable.get(&channel)?;
        (editable.target == board.target && editable.messages_since < BURIED_UNDER)
            .then_some(editable.message)
    }
}

pub fn post(bot: &Arc<Bot>, location: Location, post: Post) {
    match bot.outbox.backlogs.entry(location.channel) {
        Entry::Occupied(backlog) => backlog.into_ref().push(post),
        Entry::Vacant(vacancy) => {
            vacancy.insert(Backlog::default()).push(post);
            bot.tasks.spawn(send_loop(bot.clone(), location));
        }
    }
}

async fn send_loop(bot: Arc<Bot>, location: Location) {
    loop {
        let pause = AssertUnwindSafe(deliver_next(&bot, location)).catch_unwind().await;
        bot.outbox.with(location.channel, Backlog::sent);
        if let Ok(Some(pause)) = pause {
            // When stopping there is no later to spread over, and serenity still keeps the limit.
            bot.stopping.run_until_cancelled(sleep(pause)).await;
        }
        if bot
            .outbox
            .backlogs
            .remove_if(&location.channel, |_, backlog| backlog.len() == 0)
            .is_some()
        {
            return;
        }
    }
}

/// Sends one message, and returns how long to wait before the next.
async fn deliver_next(bot: &Arc<Bot>, location: Location) -> Option<Duration> {
    let warning = match bot.outbox.with(location.channel, Backlog::next_deletion)? {
        Some(deletion) => deletion.warning().await,
        None => None,
    };
    bot.rest.wait_for_slot().await;
    let mut batch = bot.outbox.with(location.channel, Backlog::take)??;
    if let Some(key) = warning {
        let warning = say!(Renderer::in_locale(batch.message.locale), key);
        batch.message.note = format!("{warning}\n{}", batch.message.note);
    }
    let sent = guarded(
        &bot.rest.refusals,
        location.channel,
        RequestKind::Send,
        send(bot, location, &batch),
    )
    .await;
    let failure = match sent {
        Ok(success) => {
            METRICS.reply_seconds.observe(batch.asked_at.elapsed().as_secs_f64());
            return success.pause;
        }
        Err(failure) => failure,
    };
    if failure.has_code(code::UNKNOWN_CHANNEL) {
        bot.host.channel_deleted(location.channel);
    } else if let Some(board) = batch.message.board.filter(|board| board.is_first)
        && bot.outbox.with(location.channel, |backlog| backlog.pass_on_first(board.target))
            != Some(true)
    {
        bot.host.board_unseen(location, board.target);
    }
    Some(AFTER_REFUSAL)
}

async fn send(bot: &Bot, location: Location, batch: &Batch) -> Result<Success, Failure> {
    let channel_id = discord::ChannelId::new(location.channel.0);
    if let Some(message_id) = bot.outbox.message_to_edit(location.channel, batch) {
        let body = MessageBody::edit(&batch.message).to_json();
        let route = Route::ChannelMessage { channel_id, message_id };
        let failure =
            match bot.rest.send(LightMethod::Patch, route, Some(body), Retries::Usual).await {
                Err(failure @ Failure::Refused { .. }) => failure,
                edited => return edited,
            };
        bot.outbox.editable.remove(&location.channel);
        // A new board mends these two. Whatever else was wrong, it would be refused as well.
        if !failure.has_code(code::UNKNOWN_MESSAGE) && !failure.has_code(code::THREAD_ARCHIVED) {
            return Err(failure);
        }
        bot.rest.wait_for_slot().await;
    }
    let body = MessageBody::new(&batch.message, false).once().to_json();
    let is_result = batch.message.priority == Priority::Result;
    let retries = if is_result { Retries::Persistent } else { Retries::Usual };
    let route = Route::ChannelMessages { channel_id };
    let success = bot.rest.send(LightMethod::Post, route, Some(body), retries).await?;
    if let Some(board) = batch.message.board.as_ref().filter(|board| !board.is_last)
        && bot.host.settings(location).board == BoardMode::Edit
        && let Ok(Created { id }) = success.json()
    {
        bot.outbox.editable.insert(
            location.channel,
            Editable { message: id, target: board.target, messages_since: 0 },
        );
    }
    Ok(success)
}
