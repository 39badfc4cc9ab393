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
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::backlog::{Backlog, Batch, Post};
use super::pace::Deed;
use super::rest::{Failure, Success, code};
use super::{Bot, wire};
use crate::command::Play;
use crate::game::Target;
use crate::host::{Nobody, Request};
use crate::ids::{ChannelId, Venue};
use crate::metrics::METRICS;
use crate::settings::BoardMode;
use crate::view::{Screen, Voice, say};

/// A board with this many messages under it is off a phone's screen.
const BURIED_UNDER: u32 = 6;
/// A reply waits this long to hear whether a secret was deleted.
const ERASURE_PATIENCE: Duration = Duration::from_secs(4);
/// Deletions that may be under way in a channel, for moderators' messages and for others'.
const MAX_ERASURES: usize = 128;
const MAX_COURTESY_ERASURES: usize = 2;
/// A channel that refused a message is left alone for this long.
const AFTER_REFUSAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Outbox {
    /// A channel is here exactly while its courier runs.
    backlogs: DashMap<ChannelId, Backlog>,
    /// The board to edit, in channels that prefer that.
    pinned: DashMap<ChannelId, Pinned>,
    /// Held by the deletion that is in flight, and shared by those that wait for it.
    erasures: DashMap<ChannelId, Arc<Mutex<()>>>,
}

struct Pinned {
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
        if let Some(mut pinned) =
            self.pinned.get_mut(&channel).filter(|pinned| pinned.message != message)
        {
            pinned.messages_since += 1;
        }
    }

    pub fn prune(&self, has_game: impl Fn(ChannelId) -> bool) {
        self.pinned.retain(|&channel, _| has_game(channel));
        self.pinned.shrink_to_fit();
        self.backlogs.shrink_to_fit();
    }

    fn with<T>(&self, channel: ChannelId, act: impl FnOnce(&mut Backlog) -> T) -> Option<T> {
        self.backlogs.get_mut(&channel).map(|mut backlog| act(&mut backlog))
    }

    fn editable(&self, channel: ChannelId, batch: &Batch) -> Option<MessageId> {
        let board = batch.screen.board.as_ref().filter(|_| batch.is_edit)?;
        let pinned = self.pinned.get(&channel)?;
        (pinned.target == board.target && pinned.messages_since < BURIED_UNDER)
            .then_some(pinned.message)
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
    let was_erased = match bot.outbox.with(venue.channel, Backlog::next_erasure)? {
        Some(erasure) => matches!(timeout(ERASURE_PATIENCE, erasure).await, Ok(Ok(true))),
        None => true,
    };
    bot.rest.turn().await;
    let mut batch = bot.outbox.with(venue.channel, Backlog::take)??;
    if !was_erased {
        let warning = say!(Voice::speaking(batch.screen.language), "not-deleted");
        batch.screen.note = format!("{warning}\n{}", batch.screen.note);
    }
    let sent = guarded(bot, venue.channel, Deed::Send, send(bot, venue, &batch)).await;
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
    if let Some(message_id) = bot.outbox.editable(venue.channel, batch) {
        let body = wire::Message::edit(&batch.screen).to_json();
        let route = Route::ChannelMessage { channel_id, message_id };
        let failure = match bot.rest.send(LightMethod::Patch, route, Some(body)).await {
            Err(failure @ Failure::Refused { .. }) => failure,
            edited => return edited,
        };
        bot.outbox.pinned.remove(&venue.channel);
        // A new board mends these two. Whatever else was wrong, it would be refused as well.
        if !failure.has_code(code::UNKNOWN_MESSAGE) && !failure.has_code(code::THREAD_ARCHIVED) {
            return Err(failure);
        }
        bot.rest.turn().await;
    }
    let body = wire::Message::new(&batch.screen, false).once().to_json();
    let success =
        bot.rest.send(LightMethod::Post, Route::ChannelMessages { channel_id }, Some(body)).await?;
    if let Some(board) = batch.screen.board.as_ref().filter(|board| !board.is_last)
        && bot.host.settings(venue).board == BoardMode::Edit
        && let Ok(Created { id }) = success.json()
    {
        bot.outbox
            .pinned
            .insert(venue.channel, Pinned { message: id, target: board.target, messages_since: 0 });
    }
    Ok(success)
}

/// Deletes a message that shows words, and says whether it is gone. A channel's deletions go one
/// at a time, so that a flood of them takes no more than its share of the global limit.
pub async fn erase(
    bot: Arc<Bot>,
    channel: ChannelId,
    message_id: MessageId,
    is_moderators: bool,
) -> bool {
    let line = bot.outbox.erasures.entry(channel).or_default().clone();
    let under_way = Arc::strong_count(&line) - 1;
    let route =
        Route::ChannelMessage { channel_id: discord::ChannelId::new(channel.0), message_id };
    let deletion = async {
        match bot.rest.call(LightMethod::Delete, route).await {
            Err(failure) if !failure.has_code(code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    };
    let has_room = under_way <= if is_moderators { MAX_ERASURES } else { MAX_COURTESY_ERASURES };
    let is_gone = has_room && {
        let _turn = line.lock().await;
        guarded(&bot, channel, Deed::Delete, deletion).await.is_ok()
    };
    drop(line);
    bot.outbox.erasures.remove_if(&channel, |_, line| Arc::strong_count(line) == 1);
    is_gone
}

/// Makes a request unless too many have been refused, and tells the operator once what is wrong.
async fn guarded<T>(
    bot: &Bot,
    channel: ChannelId,
    deed: Deed,
    request: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    let refusals = &bot.rest.refusals;
    let result =
        if refusals.may_try(channel, deed) { request.await } else { Err(Failure::Withheld) };
    match &result {
        Ok(_) => refusals.succeeded(channel, deed),
        Err(failure @ Failure::Refused { .. }) if refusals.refused(channel, deed) => {
            tracing::warn!(channel = channel.0, "{}: {failure}", diagnosis(deed, failure));
        }
        Err(failure @ Failure::Unreachable(_)) => {
            tracing::warn!(channel = channel.0, "gave up on a request: {failure}")
        }
        Err(_) => {}
    }
    result
}

fn diagnosis(deed: Deed, failure: &Failure) -> &'static str {
    match (deed, failure) {
        (_, Failure::Refused { code: code::UNKNOWN_CHANNEL, .. }) => "the channel is gone",
        (_, Failure::Refused { code: code::THREAD_LOCKED, .. }) => "the thread is locked",
        (_, Failure::Refused { code: code::AUTOMOD | code::LINK_FILTER, .. }) => {
            "AutoMod blocked a message"
        }
        (Deed::Delete, _) => {
            "cannot delete a secret; give the bot the Manage Messages permission there"
        }
        (Deed::Send, Failure::Refused { status: reqwest::StatusCode::FORBIDDEN, .. }) => {
            "cannot post; give the bot the View Channel and Send Messages (or Send Messages in Threads) permissions there"
        }
        (Deed::Send, _) => "cannot post",
    }
}
