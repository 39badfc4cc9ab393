//! Logins, which Discord calls identifies. It allows one every five seconds and about a thousand a
//! day, and resets the token of a bot that uses them up. A resume needs none.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::common::DAY;
use crate::discord::rest::application::{self, SPARE_LOGINS};
use crate::discord::{Application, Rest};

const APART: Duration = Duration::from_secs(5);

pub struct Logins {
    /// Counted here too, for the days when Discord cannot be asked.
    left: AtomicU64,
    daily: u64,
    times: Mutex<Times>,
}

struct Times {
    last_login: Option<Instant>,
    resets: Instant,
}

fn reset_time(limit: &SessionStartLimit) -> Instant {
    Instant::now() + Duration::from_millis(limit.reset_after).min(DAY)
}

impl Logins {
    pub fn new(application: &Application) -> Self {
        let limit = &application.gateway.session_start_limit;
        let times = Mutex::new(Times { last_login: None, resets: reset_time(limit) });
        Self { left: limit.remaining.into(), daily: limit.total, times }
    }

    /// Returns when a shard may log in.
    pub async fn wait_for_turn(&self, rest: &Rest) {
        let mut times = self.times.lock().await;
        if let Some(last) = times.last_login {
            sleep_until(last + APART).await;
            if let Ok(gateway) = application::gateway(rest).await {
                self.left.store(gateway.session_start_limit.remaining, Relaxed);
                times.resets = reset_time(&gateway.session_start_limit);
            }
        }
        if self.left.load(Relaxed) <= SPARE_LOGINS {
            let minutes = (times.resets - Instant::now()).as_secs().div_ceil(60);
            tracing::warn!(
                "today's gateway sessions (identifies) are nearly used up; not connecting for {minutes} minutes"
            );
            sleep_until(times.resets).await;
            self.left.store(self.daily, Relaxed);
            times.resets = Instant::now() + DAY;
        }
        times.last_login = Some(Instant::now());
    }

    pub fn count_one(&self) {
        self.left.store(self.left.load(Relaxed).saturating_sub(1), Relaxed);
    }
}
