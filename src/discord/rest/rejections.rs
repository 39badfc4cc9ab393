//! Requests that Discord refuses: keeping their number below its ban, and logging their cause.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::failure::{Failure, code};
use crate::common::ChannelId;
use crate::discord::lock;

/// Something that Discord may refuse to do in a channel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum RequestKind {
    Send,
    Delete,
    Read,
}

/// Counts refused requests. Discord bans an address for 10,000 in ten minutes.
#[derive(Default)]
pub struct Rejections(Mutex<Window>);

#[derive(Default)]
struct Window {
    opened: Option<Instant>,
    count: usize,
    /// What was refused in each channel, and has not succeeded there since.
    refusing: HashSet<(ChannelId, RequestKind)>,
}

impl Rejections {
    const WINDOW: Duration = Duration::from_secs(10 * 60);
    /// Past this many in a window, nothing is tried. Any ten minutes span two windows.
    const LIMIT: usize = 4_000;
    /// Channels that are known to refuse may use only this much of it, so they silence no other.
    const LIMIT_IF_REFUSING: usize = Self::LIMIT / 2;

    fn may_try(&self, channel: ChannelId, kind: RequestKind) -> bool {
        let mut window = lock(&self.0);
        if window.opened.is_some_and(|opened| opened.elapsed() >= Self::WINDOW) {
            *window = Window::default();
        }
        let is_refusing = window.refusing.contains(&(channel, kind));
        window.count < if is_refusing { Self::LIMIT_IF_REFUSING } else { Self::LIMIT }
    }

    /// Returns whether this is news, and so worth a line in the log.
    fn refused(&self, channel: ChannelId, kind: RequestKind) -> bool {
        let mut window = lock(&self.0);
        window.opened.get_or_insert_with(Instant::now);
        window.count += 1;
        window.refusing.insert((channel, kind))
    }

    fn succeeded(&self, channel: ChannelId, kind: RequestKind) {
        lock(&self.0).refusing.remove(&(channel, kind));
    }
}

/// Makes a request unless too many have been refused, and tells the operator once what is wrong.
pub async fn guarded<T>(
    rejections: &Rejections,
    channel: ChannelId,
    kind: RequestKind,
    request: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    let result =
        if rejections.may_try(channel, kind) { request.await } else { Err(Failure::Withheld) };
    match &result {
        Ok(_) => rejections.succeeded(channel, kind),
        Err(failure @ Failure::Refused { .. }) if rejections.refused(channel, kind) => {
            tracing::warn!(channel = channel.0, "{}: {failure}", diagnosis(kind, failure));
        }
        Err(failure @ (Failure::Unreachable(_) | Failure::RateLimited(_))) => {
            tracing::warn!(channel = channel.0, "gave up on a request: {failure}")
        }
        Err(_) => {}
    }
    result
}

fn diagnosis(kind: RequestKind, failure: &Failure) -> &'static str {
    match (kind, failure) {
        (_, Failure::Refused { code: code::UNKNOWN_CHANNEL, .. }) => "the channel is gone",
        (_, Failure::Refused { code: code::UNKNOWN_MESSAGE | code::THREAD_ARCHIVED, .. }) => {
            "a message can no longer be edited"
        }
        (_, Failure::Refused { code: code::THREAD_LOCKED, .. }) => "the thread is locked",
        (_, Failure::Refused { code: code::AUTOMOD | code::LINK_FILTER, .. }) => {
            "AutoMod blocked a message"
        }
        (_, Failure::Refused { code: code::TWO_FACTOR, .. }) => {
            "the server requires two-factor login for moderation; turn it on for the account that owns the bot"
        }
        (RequestKind::Read, _) => {
            "cannot read what was missed; give the bot the View Channel and Read Message History permissions there"
        }
        (RequestKind::Delete, _) => {
            "cannot delete a secret; give the bot the Manage Messages permission there"
        }
        (RequestKind::Send, Failure::Refused { status: reqwest::StatusCode::FORBIDDEN, .. }) => {
            "cannot post; give the bot the View Channel and Send Messages (or Send Messages in Threads) permissions there"
        }
        (RequestKind::Send, _) => "cannot post",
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
                if rejections.may_try(channel, RequestKind::Send) {
                    rejections.refused(channel, RequestKind::Send);
                    count += 1;
                }
            }
            advance(Duration::from_secs(1)).await;
        }
        count
    }

    #[tokio::test(start_paused = true)]
    async fn refusals_stay_below_the_ban_and_the_count_starts_afresh() {
        let rejections = Rejections::default();
        assert_eq!(refuse(&rejections, 5_000, 20).await, Rejections::LIMIT);
        advance(Rejections::WINDOW).await;
        assert!(rejections.may_try(ChannelId(1), RequestKind::Send));
    }

    #[tokio::test(start_paused = true)]
    async fn channels_that_keep_refusing_silence_no_other() {
        let rejections = Rejections::default();
        assert_eq!(refuse(&rejections, 300, 590).await, Rejections::LIMIT_IF_REFUSING);
        assert!(rejections.may_try(ChannelId(301), RequestKind::Send));
        assert!(rejections.may_try(ChannelId(1), RequestKind::Delete));
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_is_news_once_until_the_channel_works_again() {
        let (rejections, channel) = (Rejections::default(), ChannelId(1));
        assert!(rejections.refused(channel, RequestKind::Send));
        assert!(!rejections.refused(channel, RequestKind::Send));
        assert!(rejections.refused(channel, RequestKind::Delete));
        rejections.succeeded(channel, RequestKind::Send);
        assert!(rejections.refused(channel, RequestKind::Send));
    }
}
