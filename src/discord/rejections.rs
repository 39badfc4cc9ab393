//! Requests that Discord refuses: keeping their number far below its ban, and logging their cause.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::lock;
use super::rest::{Failure, code};
use crate::clock::MINUTE;
use crate::ids::ChannelId;

/// Something that Discord may refuse to do in a channel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Deed {
    Send,
    Delete,
}

/// Counts refused requests. Discord bans an address for 10,000 in ten minutes.
#[derive(Default)]
pub struct Rejections(Mutex<Ledger>);

#[derive(Default)]
struct Ledger {
    opened: Option<Instant>,
    count: usize,
    /// When each channel was last refused, unless it has succeeded since.
    suspects: HashMap<(ChannelId, Deed), Instant>,
}

impl Rejections {
    const WINDOW: Duration = Duration::from_secs(10 * 60);
    /// Past this many in a window, a channel that was refused gets only one try a minute.
    const CAUTION: usize = 500;
    /// Past this many it gets none, which leaves the rest to channels that have done no wrong.
    const ALARM: usize = 1_000;
    /// Past this many, nothing is tried. Any ten minutes span two windows, and so twice this.
    const LIMIT: usize = 2_000;
    const MAX_SUSPECTS: usize = 10_000;

    fn may_try(&self, channel: ChannelId, deed: Deed) -> bool {
        let mut ledger = lock(&self.0);
        if ledger.opened.take_if(|opened| opened.elapsed() >= Self::WINDOW).is_some() {
            ledger.count = 0;
        }
        let allowance = match ledger.suspects.get(&(channel, deed)) {
            Some(refused) if refused.elapsed() < MINUTE => Self::CAUTION,
            Some(_) => Self::ALARM,
            None => Self::LIMIT,
        };
        ledger.count < allowance
    }

    /// Returns whether this is news, and so worth a line in the log.
    fn refused(&self, channel: ChannelId, deed: Deed) -> bool {
        let mut ledger = lock(&self.0);
        ledger.opened.get_or_insert_with(Instant::now);
        ledger.count += 1;
        if ledger.suspects.len() >= Self::MAX_SUSPECTS {
            ledger.suspects.clear();
        }
        ledger.suspects.insert((channel, deed), Instant::now()).is_none()
    }

    fn succeeded(&self, channel: ChannelId, deed: Deed) {
        lock(&self.0).suspects.remove(&(channel, deed));
    }
}

/// Makes a request unless too many have been refused, and tells the operator once what is wrong.
pub async fn guarded<T>(
    rejections: &Rejections,
    channel: ChannelId,
    deed: Deed,
    request: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    let result =
        if rejections.may_try(channel, deed) { request.await } else { Err(Failure::Withheld) };
    match &result {
        Ok(_) => rejections.succeeded(channel, deed),
        Err(failure @ Failure::Refused { .. }) if rejections.refused(channel, deed) => {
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

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    /// Each of `channels` is refused once a second, if it is tried. Returns how many were.
    async fn refuse(rejections: &Rejections, channels: u64, seconds: u32) -> usize {
        let mut count = 0;
        for _ in 0..seconds {
            for channel in (1..=channels).map(ChannelId) {
                if rejections.may_try(channel, Deed::Send) {
                    rejections.refused(channel, Deed::Send);
                    count += 1;
                }
            }
            advance(Duration::from_secs(1)).await;
        }
        count
    }

    #[tokio::test(start_paused = true)]
    async fn refusals_stay_far_below_the_ban_and_the_count_starts_afresh() {
        let rejections = Rejections::default();
        assert_eq!(refuse(&rejections, 3_000, 20).await, Rejections::LIMIT);
        advance(Rejections::WINDOW).await;
        assert!(rejections.may_try(ChannelId(1), Deed::Send));
    }

    #[tokio::test(start_paused = true)]
    async fn channels_that_keep_refusing_silence_no_other() {
        let rejections = Rejections::default();
        assert_eq!(refuse(&rejections, 300, 590).await, Rejections::ALARM);
        assert!(rejections.may_try(ChannelId(301), Deed::Send));
        assert!(rejections.may_try(ChannelId(1), Deed::Delete));
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_is_news_once_until_the_channel_works_again() {
        let (rejections, channel) = (Rejections::default(), ChannelId(1));
        assert!(rejections.refused(channel, Deed::Send));
        assert!(!rejections.refused(channel, Deed::Send));
        assert!(rejections.refused(channel, Deed::Delete));
        rejections.succeeded(channel, Deed::Send);
        assert!(rejections.refused(channel, Deed::Send));
    }
}
