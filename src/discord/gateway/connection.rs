//! Runs serenity's client on a single-threaded runtime of its own.
//!
//! serenity spawns a task for each event. Only on one thread do those start in the order in which
//! Discord sent them. It is not the main thread, because serenity can spin without yielding.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, HttpBuilder};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::events::Events;
use super::watchdog;
use crate::discord::rest::application;
use crate::discord::{Bot, INTENT_FIX, Token};

const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);
pub const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);
/// serenity asks for the gateway's address once more, and would wait for the answer for ever.
const ADDRESS_TIMEOUT: Duration = Duration::from_secs(5);

/// Stays connected. Returns only with the reason why that is impossible.
pub async fn run(bot: &Arc<Bot>) -> anyhow::Error {
    if let Some(wait) = bot.application.session_wait(bot.shards.count()) {
        watchdog::await_sessions(wait).await;
    }
    loop {
        let reads_messages = bot.reads_messages.load(Ordering::Relaxed);
        if !reads_messages {
            tracing::warn!(
                "the Message Content intent is off, so only slash commands, controls and mentions work; {INTENT_FIX}"
            );
        }
        let error = tokio::select! {
            error = session(bot, reads_messages) => error,
            error = watchdog::watch(&bot.state, bot.shards) => return error,
        };
        match error.downcast_ref() {
            Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                return Token::rejected();
            }
            Some(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))
                if reads_messages =>
            {
                bot.reads_messages.store(false, Ordering::Relaxed);
            }
            _ => return error.context("the connection to Discord failed"),
        }
    }
}

async fn session(bot: &Arc<Bot>, reads_messages: bool) -> anyhow::Error {
    let intents = if reads_messages { INTENTS | GatewayIntents::MESSAGE_CONTENT } else { INTENTS };
    let (report, outcome) = oneshot::channel();
    let (bot, main, running) = (bot.clone(), Handle::current(), bot.connection.token());
    let thread = thread::Builder::new().name("gateway".to_owned()).spawn(move || {
        let runtime = Builder::new_current_thread().enable_all().build();
        let _ = report.send(
            runtime
                .map_err(Into::into)
                .and_then(|runtime| runtime.block_on(connect(bot, main, intents))),
        );
        drop(running);
    });
    let ended = async {
        thread.context("cannot start a thread")?;
        outcome.await.context("the gateway's thread died")?
    };
    ended.await.err().unwrap_or_else(|| anyhow!("it was closed"))
}

async fn connect(bot: Arc<Bot>, main: Handle, intents: GatewayIntents) -> anyhow::Result<()> {
    let events = Events::new(bot.clone(), main.clone());
    let http = HttpBuilder::new(bot.rest.token.expose())
        .client(reqwest::Client::builder().timeout(ADDRESS_TIMEOUT).build()?);
    let building =
        ClientBuilder::new_with_http(http.build(), intents).framework(events).into_future();
    let Some(client) = bot.stopping.run_until_cancelled(building).await else { return Ok(()) };
    let mut client = client?;
    // If its own request for the address fails, serenity falls back on a built-in one.
    let mut address = client.ws_url.clone().lock_owned().await;
    address.clone_from(&bot.application.gateway.url);
    // Asked from the main thread, since a connection stays with the runtime that opened it.
    let session_wait = async || {
        let bot = bot.clone();
        let ask =
            async move { application::fresh_session_wait(&bot.rest, bot.shards.count()).await };
        main.spawn(ask).await.ok().flatten()
    };
    // It outlives the shutdown, so that no shard connects on the way out.
    let mut throttle =
        pin!(watchdog::throttle_reconnects(&bot.state, bot.shards, address, session_wait));
    let (manager, ids) = (client.shard_manager.clone(), bot.shards.ids());
    let ended = tokio::select! {
        // serenity takes this range's end as inclusive.
        ended = client.start_shard_range(*ids.start()..*ids.end(), bot.shards.total()) => ended,
        never = watchdog::report_alive(&bot.state, &manager, bot.shards) => match never {},
        never = &mut throttle => match never {},
        () = bot.stopping.cancelled() => Ok(()),
    };
    let _ = timeout(SHUTDOWN_TIMEOUT, manager.shutdown_all()).await;
    Ok(ended?)
}
