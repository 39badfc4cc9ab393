//! Deleting messages that show words.

use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serenity::all::{self as discord, MessageId};
use serenity::http::{LightMethod, Route};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::common::ChannelId;
use crate::discord::Bot;
use crate::discord::rest::refusals::{RequestKind, guarded};
use crate::discord::rest::{Failure, code};

/// A reply waits this long to hear whether a secret was deleted.
const TIMEOUT: Duration = Duration::from_secs(4);
/// Deletions that may be under way in a channel, for moderators' messages and for others'.
const MAX_FOR_MODERATORS: usize = 128;
const MAX_FOR_OTHERS: usize = 2;

/// A deletion under way. It goes on if this is dropped.
pub struct Deletion(JoinHandle<Result<(), Failure>>);

impl Deletion {
    pub fn begin(
        bot: &Arc<Bot>,
        channel: ChannelId,
        message: MessageId,
        is_moderators: bool,
    ) -> Self {
        let limit = if is_moderators { MAX_FOR_MODERATORS } else { MAX_FOR_OTHERS };
        Self(bot.tasks.spawn(delete(bot.clone(), channel, message, limit)))
    }

    /// The key of the warning to give, unless the message is gone.
    pub async fn warning(self) -> Option<&'static str> {
        match timeout(TIMEOUT, self.0).await {
            Ok(Ok(Ok(()))) => None,
            Ok(Ok(Err(failure))) if failure.has_code(code::TWO_FACTOR) => {
                Some("not-deleted-two-factor")
            }
            Ok(Ok(Err(Failure::Refused { status: StatusCode::FORBIDDEN, .. }))) => {
                Some("not-deleted")
            }
            _ => Some("not-deleted-yet"),
        }
    }
}

async fn delete(
    bot: Arc<Bot>,
    channel: ChannelId,
    message_id: MessageId,
    limit: usize,
) -> Result<(), Failure> {
    let route =
        Route::ChannelMessage { channel_id: discord::ChannelId::new(channel.0), message_id };
    let deletion = async {
        match bot.rest.call(LightMethod::Delete, route).await {
            Err(failure) if !failure.has_code(code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    };
    if bot.deletions.count(channel) >= limit {
        return Err(Failure::Withheld);
    }
    // They go one at a time, so that a flood takes no more than its share of the global limit.
    let deletion = guarded(&bot.rest.refusals, channel, RequestKind::Delete, deletion);
    bot.deletions.in_turn(channel, deletion).await
}
