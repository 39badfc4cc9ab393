//! Watches the gateway connection, where serenity reconnects blindly and reports little.

use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use anyhow::anyhow;
use serenity::all::{ConnectionStage, ShardManager};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep};

use crate::common::Shards;

const SECOND: Duration = Duration::from_secs(1);
/// Seconds without a sign of life after which the gateway's thread is taken to be spinning.
const SPINNING_AFTER: u32 = 10;
/// Seconds without a connection after which it is taken to be dead.
const DEAD_AFTER: u32 = 5 * 60;
/// serenity starts shards this many seconds apart.
const SECONDS_PER_SHARD: u32 = 5;

/// How often the address is unlocked, and the first step of its back-off.
const UNLOCK_EVERY: Duration = Duration::from_millis(250);
const MAX_BACK_OFF: Duration = Duration::from_secs(60);
/// After this long without a reconnect, earlier ones are forgiven.
const RESET_AFTER: Duration = Duration::from_secs(3 * 60);
/// The same two after a resume that worked, which cost no session.
const MAX_BACK_OFF_RESUMED: Duration = Duration::from_secs(4);
const RESET_AFTER_RESUMED: Duration = Duration::from_secs(10);

/// What is known of the connection.
#[derive(Default)]
pub struct ConnectionState {
    /// Seconds since the gateway's thread last got round to its timer.
    silence: AtomicU32,
    all_shards_up: AtomicBool,
    /// A shard is connecting, and has no session yet.
    connecting: AtomicBool,
    resumed: AtomicBool,
}

impl ConnectionState {
    pub fn is_up(&self) -> bool {
        self.all_shards_up.load(Relaxed)
            && !self.connecting.load(Relaxed)
            && self.silence.load(Relaxed) <= 2
    }

    /// A shard has started a session, or resumed one.
    pub fn connected(&self, resumed: bool) {
        self.connecting.store(false, Relaxed);
        self.resumed.store(resumed, Relaxed);
    }

    pub async fn check_shards(&self, manager: &ShardManager, shards: Shards) {
        let runners = manager.runners.lock().await;
        let up =
            runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count();
        self.all_shards_up.store(up >= shards.count() as usize, Relaxed);
    }
}

/// Runs on the gateway's thread, to show that the thread still runs.
pub async fn report_alive(
    state: &ConnectionState,
    manager: &ShardManager,
    shards: Shards,
) -> Infallible {
    loop {
        state.check_shards(manager, shards).await;
        state.silence.store(0, Relaxed);
        sleep(if state.is_up() { SECOND } else { SECOND / 20 }).await;
    }
}

/// Runs on the main thread, and returns when the connection is past saving. It counts its own
/// ticks and not the clock's, so a machine that was suspended is not taken for a fault.
pub async fn watch(state: &ConnectionState, shards: Shards) -> anyhow::Error {
    let mut down_for = 0;
    loop {
        sleep(SECOND).await;
        down_for = if state.is_up() { 0 } else { down_for + 1 };
        if state.silence.fetch_add(1, Relaxed) >= SPINNING_AFTER {
            return anyhow!(
                "the gateway connection is stuck spinning, as it is after Discord closes it for good; \
                 start the bot again, and check DISCORD_SHARDS if this keeps happening"
            );
        }
        if down_for >= DEAD_AFTER + SECONDS_PER_SHARD * shards.count() {
            return anyhow!(
                "the gateway connection has been dead for minutes; check the network and start the bot again"
            );
        }
    }
}

/// Makes reconnects back off, and keeps them from using up the day's sessions.
///
/// serenity has no hook for this, but it locks the gateway's address before each connection. So this
/// holds that lock, and lets go of it only in passing. The lock is fair: if it cannot be taken
/// straight back, a shard was waiting and has gone through. That holds only on the gateway's own
/// thread; from another, the shard could be through and gone before the second look.
///
/// `session_wait` says how long it is until sessions may be started again, if they may not be now.
pub async fn throttle_reconnects(
    state: &ConnectionState,
    shards: Shards,
    mut held: OwnedMutexGuard<String>,
    session_wait: impl AsyncFn() -> Option<Duration>,
) -> Infallible {
    let address = OwnedMutexGuard::mutex(&held).clone();
    let (mut first_connects, mut reconnects, mut last_connect) =
        (shards.count(), 0, Instant::now());
    loop {
        sleep(if first_connects > 0 { UNLOCK_EVERY / 25 } else { UNLOCK_EVERY }).await;
        drop(held);
        if let Ok(unwanted) = address.clone().try_lock_owned() {
            held = unwanted;
            continue;
        }
        state.connecting.store(true, Relaxed);
        held = address.clone().lock_owned().await;
        if first_connects > 0 {
            first_connects -= 1;
            continue;
        }
        let (reset_after, longest) = if state.resumed.swap(false, Relaxed) {
            (RESET_AFTER_RESUMED, MAX_BACK_OFF_RESUMED)
        } else {
            (RESET_AFTER, MAX_BACK_OFF)
        };
        reconnects = if last_connect.elapsed() >= reset_after { 1 } else { reconnects + 1 };
        let back_off =
            UNLOCK_EVERY.saturating_mul(2u32.saturating_pow(reconnects / shards.count()));
        sleep(back_off.min(longest)).await;
        if let Some(wait) = session_wait().await {
            await_sessions(wait).await;
        }
        last_connect = Instant::now();
    }
}

pub async fn await_sessions(wait: Duration) {
    let minutes = wait.as_secs().div_ceil(60);
    tracing::warn!(
        "today's gateway sessions (identifies) are nearly used up; not connecting for {minutes} minutes"
    );
    sleep(wait).await;
}

#[cfg(test)]
mod tests;
