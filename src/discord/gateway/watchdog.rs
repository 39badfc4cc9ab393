//! Watches a shard's session, where serenity resumes blindly and reports little.

use std::convert::Infallible;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use serenity::all::ShardMessenger;
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::discord::lock;

const SECOND: Duration = Duration::from_secs(1);
/// Seconds without a sign of life after which the session's thread is taken to be spinning.
const SPINNING_AFTER: u32 = 2;
/// Seconds without a connection after which a session is given up for a new one.
const DEAD_AFTER: u32 = 60;

/// How often the address is unlocked, and the first step of the back-off between resumes.
const UNLOCK_EVERY: Duration = Duration::from_millis(250);
const MAX_BACK_OFF: Duration = Duration::from_secs(4);
/// A connection that lasts this long starts the back-off afresh.
const STABLE: Duration = Duration::from_secs(10);

/// What is known of one shard's connection.
#[derive(Default)]
pub struct ShardState {
    pub id: u32,
    is_connected: AtomicBool,
    /// Seconds since the session's thread last got round to its timer.
    silence: AtomicU32,
    resume_address: Mutex<String>,
}

impl ShardState {
    pub fn new(id: u32) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn is_up(&self) -> bool {
        self.is_connected.load(Relaxed) && self.silence.load(Relaxed) <= SPINNING_AFTER
    }

    pub fn logged_in(&self, resume_address: &str) {
        resume_address.clone_into(&mut lock(&self.resume_address));
        self.resumed();
    }

    pub fn resumed(&self) {
        self.is_connected.store(true, Relaxed);
    }

    pub fn disconnected(&self) {
        self.is_connected.store(false, Relaxed);
    }
}

/// Runs on the session's thread, to show that the thread still runs. Returns once the connection
/// has stayed down. It counts its own ticks, so a machine that was suspended is no fault.
pub async fn report_alive(state: &ShardState) {
    let mut down_for = 0;
    while down_for < DEAD_AFTER {
        state.silence.store(0, Relaxed);
        sleep(SECOND).await;
        down_for = if state.is_connected.load(Relaxed) { 0 } else { down_for + 1 };
    }
}

/// Runs on the main thread. After some close codes, or a close without one, serenity reads the
/// closed socket in a tight loop. A ping then fails and ends the session; on a sound socket it
/// does no harm.
pub async fn end_spinning(state: &ShardState, messenger: &ShardMessenger) -> Infallible {
    loop {
        sleep(SECOND).await;
        if state.silence.fetch_add(1, Relaxed) >= SPINNING_AFTER {
            messenger.websocket_message(Message::Ping(Vec::new()));
        }
    }
}

/// Makes resumes back off, and sends them to the address that Discord gave for them.
///
/// serenity has no hook for either, but it locks the gateway's address before each resume. So this
/// holds that lock, and lets go of it only in passing. The lock is fair: if it cannot be taken
/// straight back, the shard was waiting and has gone through.
pub async fn throttle_resumes(state: &ShardState, mut held: OwnedMutexGuard<String>) -> Infallible {
    let address = OwnedMutexGuard::mutex(&held).clone();
    let (mut back_off, mut last_resume) = (UNLOCK_EVERY, Instant::now());
    loop {
        sleep(UNLOCK_EVERY).await;
        held.clone_from(&lock(&state.resume_address));
        drop(held);
        if let Ok(unwanted) = address.clone().try_lock_owned() {
            held = unwanted;
            continue;
        }
        state.disconnected();
        held = address.clone().lock_owned().await;
        if last_resume.elapsed() >= STABLE {
            back_off = UNLOCK_EVERY;
        }
        back_off = MAX_BACK_OFF.min(back_off * 2);
        last_resume = Instant::now();
        sleep(back_off).await;
    }
}

#[cfg(test)]
mod tests;
