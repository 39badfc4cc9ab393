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
use crate::discord::rest::rejections::{RequestKind, guarded};
use crate::discord::rest::{Failure, code};
use crate::game::Delivery;
use crate::host::Author;
use crate::reply::Receipt;

/// After this long, a message counts as still showing, although the deletion goes on.
const TIMEOUT: Duration = Duration::from_secs(4);
/// Deletions that may be under way in a channel, for people who may set words and for the others.
const MAX_FOR_SETTERS: usize = 128;
const MAX_FOR_OTHERS: usize = 2;

/// A deletion under way, which goes on if this is dropped.
pub type Deletion = Shared<BoxFuture<'static, Result<(), NotDeleted>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NotDeleted {
    NeedsTwoFactor,
    NeedsPermission,
    Yet,
}

pub fn begin(bot: &Arc<Bot>, channel: ChannelId, message: MessageId, author: Author) -> Deletion {
    let deleting = bot.tasks.spawn(delete(bot.clone(), channel, message, author));
    let outcome = timeout_at(Instant::now() + TIMEOUT, deleting).map(|deleted| match deleted {
        Ok(Ok(Ok(()))) => Ok(()),
        Ok(Ok(Err(failure))) if failure.has_code(code::TWO_FACTOR) => {
            Err(NotDeleted::NeedsTwoFactor)
        }
        Ok(Ok(Err(Failure::Refused { status: StatusCode::FORBIDDEN, .. }))) => {
            Err(NotDeleted::NeedsPermission)
        }
        _ => Err(NotDeleted::Yet),
    });
    outcome.boxed().shared()
}

/// Makes a deletion that is owed, and tells the host what came of it.
pub fn make_owed(bot: &Arc<Bot>, message: MessageId, receipt: Receipt) {
    let bot = bot.clone();
    bot.tasks.clone().spawn(async move {
        let deleted = delete(bot.clone(), receipt.location.channel, message, Author::Setter).await;
        bot.host.delivered(
            receipt,
            deleted.map_or_else(|failure| failure.delivery(), |()| Delivery::Taken),
        );
    });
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
    let deletion = guarded(&bot.rest.rejections, channel, RequestKind::Delete, deletion);
    bot.deletions.in_turn(lane, deletion).await
}
