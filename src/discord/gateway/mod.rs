//! The connection to Discord's gateway, and the events that come over it.

pub mod channel_checks;
mod events;
mod logins;
mod read_back;
mod recent;
mod serenity_log;
mod session;
mod unparsed;
mod watchdog;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::anyhow;
use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::future::select_all;
use serenity::all::GatewayError;
use tokio::time::{Instant, sleep};

use self::events::Events;
use self::logins::Logins;
pub use self::serenity_log::serenity_listener;
pub use self::session::SHUTDOWN_TIMEOUT;
pub use self::watchdog::ShardState;
use super::{Bot, INTENT_FIX, Token};

const FIRST_BACK_OFF: Duration = Duration::from_millis(500);
const MAX_BACK_OFF: Duration = Duration::from_secs(60);
/// A session that lasts this long starts the back-off afresh.
const STABLE: Duration = Duration::from_secs(3 * 60);

/// Keeps every shard connected. Returns only with something that the operator has to fix.
pub async fn run(bot: &Arc<Bot>) -> anyhow::Error {
    if !bot.reads_messages.load(Relaxed) {
        warn_of_intent();
    }
    let logins = Logins::new(&bot.application);
    let shards = bot.shard_states.iter().map(|shard| Box::pin(keep_connected(bot, shard, &logins)));
    select_all(shards).await.0
}

async fn keep_connected(bot: &Arc<Bot>, shard: &Arc<ShardState>, logins: &Logins) -> anyhow::Error {
    let events = Arc::new(Events::new(bot.clone(), shard.clone()));
    let back_off = ExponentialBuilder::new()
        .with_min_delay(FIRST_BACK_OFF)
        .with_max_delay(MAX_BACK_OFF)
        .without_max_times();
    let mut delays = back_off.build();
    loop {
        logins.wait_for_turn(&bot.rest).await;
        let (began, reads_messages) = (Instant::now(), bot.reads_messages.load(Relaxed));
        let error = session::run(&events, reads_messages, || logins.count_one()).await;
        match error.downcast_ref() {
            Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                return Token::rejected();
            }
            Some(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))
                if reads_messages =>
            {
                if bot.reads_messages.swap(false, Relaxed) {
                    warn_of_intent();
                }
            }
            _ if serenity_log::were_shards_refused() => {
                return anyhow!(
                    "Discord refused the shards {}; set DISCORD_SHARDS to auto, or to a larger total, and start the bot again",
                    bot.shards
                );
            }
            _ => {
                tracing::warn!(shard = shard.id, "no connection to Discord ({error}); trying again")
            }
        }
        if began.elapsed() >= STABLE {
            delays = back_off.build();
        }
        sleep(delays.next().unwrap_or(MAX_BACK_OFF)).await;
    }
}

fn warn_of_intent() {
    tracing::warn!(
        "the Message Content intent is off, so only slash commands, controls and mentions work; {INTENT_FIX}"
    );
}
