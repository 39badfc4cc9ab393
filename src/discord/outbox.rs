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
use tokio::time::{Instant, sleep};

use super::backlog::{Backlog, Batch, Post};
use super::rejections::{Deed, guarded};
use super::rest::{Failure, Success, code};
use super::{Bot, wire};
use crate::command::Play;
use crate::game::Target;
use crate::host::{Nobody, Request};
use crate::ids::{ChannelId, Venue};
use crate::metrics::METRICS;
use crate::settings::BoardMode;
use crate::view::{Screen, Voice, Weight, say};

/// A board with this many messages under it is off a phone's screen.
const BURIED_UNDER: u32 = 6;
/// A lost result cannot be asked for again, so it gets further rounds of retries for this long.
const RESULT_PATIENCE: Duration = Duration::from_secs(40);
/// A channel that refused a message is left alone for this long.
const AFTER_REFUSAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Outbox {
    /// A channel is here exactly while its courier runs.
    backlogs: DashMap<ChannelId, Backlog>,
    /// The board to edit, in channels that prefer that.
    editable: DashMap<ChannelId, Editable>,
}

struct Editable {
    message: MessageId,
    target: Target,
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
    pub fn overtake(&self, channel: ChannelId, newer: &Screen) {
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
        let board = batch.screen.board.as_ref().filter(|_| batch.is_edit)?;
        let editable = self.editable.get(&channel)?;
        (editable.target == board.target && editable.messages_since < BURIED_UNDER)
            .then_some(editable.message)
    }
}

pub fn post(bot: &Arc<Bot>, venue: Venue, post: Post) {
    match bot.outbox.backlogs.entry(venue.channel) {
        Entry::Occupied(backlog) => backlog.into_ref().push(post),
        Entry::Vacant(vacancy) => {
            vacancy.insert(Backlog::default()).push(post);
            bot.tasks.spawn(courier(bot.clone(), venue));
        }
    }
}

async fn courier(bot: Arc<Bot>, venue: Venue) {
    loop {
        let pause = AssertUnwindSafe(deliver_next(&bot, venue)).catch_unwind().await;
        bot.outbox.with(venue.channel, Backlog::sent);
        if let Ok(Some(pause)) = pause {
            // When stopping there is no later to spread over, and serenity still keeps the limit.
            bot.stopping.run_until_cancelled(sleep(pause)).await;
        }
        if bot.outbox.backlogs.remove_if(&venue.channel, |_, backlog| backlog.len() == 0).is_some()
        {
            return;
        }
    }
}

/// Sends one message, and returns how long to wait before the next.
async fn deliver_next(bot: &Arc<Bot>, venue: Venue) -> Option<Duration> {
    let warning = match bot.outbox.with(venue.channel, Backlog::next_erasure)? {
        Some(erasure) => erasure.warning().await,
        None => None,
    };
    bot.rest.wait_for_slot().await;
    let mut batch = bot.outbox.with(venue.channel, Backlog::take)??;
    if let Some(key) = warning {
        let warning = say!(Voice::speaking(batch.screen.language), key);
        batch.screen.note = format!("{warning}\n{}", batch.screen.note);
    }
    let sent =
        guarded(&bot.rest.rejections, venue.channel, Deed::Send, send(bot, venue, &batch)).await;
    let failure = match sent {
        Ok(success) => {
            METRICS.reply_seconds.observe(batch.asked_at.elapsed().as_secs_f64());
            return success.pause;
        }
        Err(failure) => failure,
    };
    if failure.has_code(code::UNKNOWN_CHANNEL) {
        bot.host.channel_deleted(venue.channel);
    } else if let Some(board) = batch.screen.board.filter(|board| board.is_first)
        && bot.outbox.with(venue.channel, |backlog| backlog.pass_on_first(board.target))
            != Some(true)
    {
        bot.host.submit(Request {
            target: Some(board.target),
            ..Request::internal(venue, Play::Unseen, Nobody)
        });
    }
    Some(AFTER_REFUSAL)
}

async fn send(bot: &Bot, venue: Venue, batch: &Batch) -> Result<Success, Failure> {
    let channel_id = discord::ChannelId::new(venue.channel.0);
    if let Some(message_id) = bot.outbox.message_to_edit(venue.channel, batch) {
        let body = wire::Message::edit(&batch.screen).to_json();
        let route = Route::ChannelMessage { channel_id, message_id };
        let failure = match bot.rest.send(LightMethod::Patch, route, Some(body)).await {
            Err(failure @ Failure::Refused { .. }) => failure,
            edited => return edited,
        };
        bot.outbox.editable.remove(&venue.channel);
        // A new board mends these two. Whatever else was wrong, it would be refused as well.
        if !failure.has_code(code::UNKNOWN_MESSAGE) && !failure.has_code(code::THREAD_ARCHIVED) {
            return Err(failure);
        }
        bot.rest.wait_for_slot().await;
    }
    let body = wire::Message::new(&batch.screen, false).once().to_json();
    let (is_result, began) = (batch.screen.weight == Weight::Result, Instant::now());
    let success = loop {
        let route = Route::ChannelMessages { channel_id };
        match bot.rest.send(LightMethod::Post, route, Some(body.clone())).await {
            Err(Failure::Unreachable(_)) if is_result && began.elapsed() < RESULT_PATIENCE => {
                sleep(RESULT_PATIENCE / 4).await;
                bot.rest.wait_for_slot().await;
            }
            sent => break sent?,
        }
    };
    if let Some(board) = batch.screen.board.as_ref().filter(|board| !board.is_last)
        && bot.host.settings(venue).board == BoardMode::Edit
        && let Ok(Created { id }) = success.json()
    {
        bot.outbox.editable.insert(
            venue.channel,
            Editable { message: id, target: board.target, messages_since: 0 },
        );
    }
    Ok(success)
}
