//! Deleting messages that show words.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use reqwest::StatusCode;
use serenity::all::{self as discord, MessageId};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout_at};

use crate::common::ChannelId;
use crate::discord::Bot;
use crate::discord::rest::refusals::{RequestKind, guarded};
use crate::discord::rest::{Failure, code};
use crate::host::Author;

/// After this long, a message counts as still showing, although the deletion goes on.
const TIMEOUT: Duration = Duration::from_secs(4);
/// Deletions that may be under way in a channel, for people who may set words and for the others.
const MAX_FOR_SETTERS: usize = 128;
const MAX_FOR_OTHERS: usize = 2;

/// A deletion under way, which goes on if this is dropped. If it fails, it gives the key of the
/// warning that says why.
pub type Deletion = Shared<BoxFuture<'static, Result<(), &'static str>>>;

pub fn begin(bot: &Arc<Bot>, channel: ChannelId, message: MessageId, author: Author) -> Deletion {
    let deleting = bot.tasks.spawn(delete(bot.clone(), channel, message, author));
    let outcome = timeout_at(Instant::now() + TIMEOUT, deleting).map(|deleted| match deleted {
        Ok(Ok(Ok(()))) => Ok(()),
        Ok(Ok(Err(failure))) if failure.has_code(code::TWO_FACTOR) => Err("not-deleted-two-factor"),
        Ok(Ok(Err(Failure::Refused { status: StatusCode::FORBIDDEN, .. }))) => Err("not-deleted"),
        _ => Err("not-deleted-yet"),
    });
    outcome.boxed().shared()
}

async fn delete(
    bot: Arc<Bot>,
    channel: ChannelId,
    message_id: MessageId,
    author: Author,
) -> Result<(), Failure> {
    let route =
        Route::ChannelMessage { channel_id: discord::ChannelId::new(channel.0), message_id };
    let deletion = async {
        match bot.rest.call(LightMethod::Delete, route).await {
            Err(failure) if !failure.has_code(code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    };
    let limit = if author == Author::Member { MAX_FOR_OTHERS } else { MAX_FOR_SETTERS };
    // Moderators have a lane of their own, so that no flood keeps their word showing.
    let lane = (channel, author == Author::Moderator);
    if bot.deletions.count(lane) >= limit {
        return Err(Failure::Withheld);
    }
    // They go one at a time, so that a flood takes no more than its share of the global limit.
    let deletion = guarded(&bot.rest.refusals, channel, RequestKind::Delete, deletion);
    bot.deletions.in_turn(lane, deletion).await
}
