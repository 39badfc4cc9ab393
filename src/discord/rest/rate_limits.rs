//! Staying inside Discord's limits: the global rate and each channel's.

use std::pin::pin;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout};

use crate::discord::lock;

/// Shares of the global limit that may go out at once, and in each further second. Their sum
/// stays below 1, so that no second holds more than the limit.
const BURST: f64 = 0.1;
const REFILL: f64 = 0.88;
/// Messages that a channel gets without delay, before the rest of its window is spread out.
const QUICK_MESSAGES: u32 = 2;
/// Timers are no finer than this, so a shorter wait is not worth starting one.
const TOO_SHORT: Duration = Duration::from_millis(1);

/// The global limit. Slots are first come, first served; each channel asks for one at a time, so
/// under pressure channels go round in turn.
pub struct GlobalLimit {
    interval: Duration,
    /// When the next slot is free, and when a global 429 runs out.
    times: Mutex<(Instant, Instant)>,
}

impl GlobalLimit {
    pub fn new(per_second: f64) -> Self {
        let now = Instant::now();
        Self {
            interval: Duration::from_secs_f64(1.0 / (per_second * REFILL)),
            times: Mutex::new((now, now)),
        }
    }

    pub async fn wait_for_slot(&self) {
        let head_start = Duration::from_secs_f64(BURST / REFILL);
        loop {
            let now = Instant::now();
            let due = {
                let (next, held_until) = &mut *lock(&self.times);
                let slot = now.max(*next).max(*held_until);
                *next = slot + self.interval;
                slot.checked_sub(head_start).unwrap_or(now).max(*held_until)
            };
            if due <= now {
                return;
            }
            sleep_until(due).await;
            if lock(&self.times).1 <= due {
                return;
            }
        }
    }

    /// Holds everything back, after a global 429.
    pub fn hold(&self, wait: Duration) {
        let held_until = &mut lock(&self.times).1;
        *held_until = (*held_until).max(Instant::now() + wait);
    }
}

/// Lets a burst of requests share warm connections, where each would open one of its own: a TLS
/// handshake costs as much as several guesses. A slow request soon stops counting, so it holds up
/// no other.
pub struct Connections(Semaphore);

impl Connections {
    const WARM: usize = 48;
    const SLOW: Duration = Duration::from_millis(100);

    pub fn new() -> Self {
        Self(Semaphore::new(Self::WARM))
    }

    pub async fn share<T>(&self, request: impl Future<Output = T>) -> T {
        let (mut request, permit) = (pin!(request), self.0.acquire().await);
        let quick = timeout(Self::SLOW, &mut request).await;
        drop(permit);
        match quick {
            Ok(response) => response,
            Err(_) => request.await,
        }
    }
}

/// How long a channel should wait before its next message, going by the last one's headers.
///
/// Spending a window at once would leave a crowd with no reply until it resets. Spread out, the
/// same messages each carry several guesses, and none is long in coming.
pub fn channel_pause(headers: &HeaderMap) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok();
    let limit: u32 = header("x-ratelimit-limit")?.parse().ok()?;
    let remaining: u32 = header("x-ratelimit-remaining")?.parse().ok()?;
    let reset_after =
        Duration::try_from_secs_f64(header("x-ratelimit-reset-after")?.parse().ok()?).ok()?;
    let is_quick = limit.saturating_sub(remaining) < QUICK_MESSAGES && remaining > 0;
    Some(reset_after / remaining.saturating_add(1)).filter(|&pause| !is_quick && pause >= TOO_SHORT)
}

#[cfg(test)]
mod tests;
