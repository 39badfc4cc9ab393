//! One gateway session of one shard, from its login until it can no longer be resumed.
//!
//! It runs on a thread of its own, because serenity can spin without yielding.

use std::pin::pin;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serenity::all::{
    CollectorCallback, GatewayIntents, HttpBuilder, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use serenity::prelude::{RwLock, TypeMap};
use tokio::runtime::Builder;
use tokio::sync::{Mutex, oneshot};
use tokio::time::timeout;

use super::events::Events;
use super::watchdog;
use crate::discord::Bot;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
pub const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

/// Returns why the session ended. `logging_in` is called once Discord has taken the connection.
pub async fn run(
    events: &Arc<Events>,
    reads_messages: bool,
    logging_in: impl FnOnce(),
) -> anyhow::Error {
    let intents = if reads_messages { INTENTS | GatewayIntents::MESSAGE_CONTENT } else { INTENTS };
    let ((connected, messenger), (report, outcome)) = (oneshot::channel(), oneshot::channel());
    let (own_events, running) = (events.clone(), events.bot.connections.token());
    let thread = thread::Builder::new().name("gateway".to_owned()).spawn(move || {
        let session = || {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(connect(own_events, intents, connected))
        };
        let _ = report.send(session());
        drop(running);
    });
    let ended = async {
        thread.context("cannot start a thread")?;
        outcome.await.context("its thread died")?
    };
    let watched = async {
        let Ok(messenger) = messenger.await else { return std::future::pending().await };
        logging_in();
        watchdog::end_spinning(&events.shard, &messenger).await
    };
    let ended = tokio::select! {
        biased;
        never = watched => match never {},
        ended = ended => ended,
    };
    events.shard.disconnected();
    ended.err().unwrap_or_else(|| anyhow!("the session ended"))
}

async fn connect(
    events: Arc<Events>,
    intents: GatewayIntents,
    connected: oneshot::Sender<ShardMessenger>,
) -> anyhow::Result<()> {
    let (bot, state) = (events.bot.clone(), events.shard.clone());
    let address = Arc::new(Mutex::new(bot.application.gateway.url.clone()));
    let info = ShardInfo { id: ShardId(state.id), total: bot.shards.total() };
    let token = bot.rest.token.header();
    let dial = timeout(CONNECT_TIMEOUT, Shard::new(address.clone(), &token, info, intents, None));
    let Some(shard) = bot.stopping.run_until_cancelled(dial).await else { return Ok(()) };
    let mut runner = runner(&bot, shard.context("it did not answer")??, intents);
    let messenger = ShardMessenger::new(&runner);
    // serenity gives its handlers a task for each event, and those would race. A collector is
    // called for each event in turn, also for one that serenity could not parse.
    messenger.add_collector(CollectorCallback(Box::new(move |event| {
        events.receive(event);
        true
    })));
    let _ = connected.send(messenger.clone());
    let mut throttle = pin!(watchdog::throttle_resumes(&state, address.lock_owned().await));
    let mut running = pin!(runner.run());
    tokio::select! {
        ended = &mut running => Ok(ended?),
        () = watchdog::report_alive(&state) => Err(anyhow!("it stayed down")),
        never = &mut throttle => match never {},
        () = bot.stopping.cancelled() => {
            messenger.shutdown_clean();
            let _ = timeout(SHUTDOWN_TIMEOUT, running).await;
            Ok(())
        }
    }
}

/// A runner that returns when its session is over. serenity's own manager would log in again by
/// itself, whatever is left of the day's logins, so this one has no address to do that at.
fn runner(bot: &Bot, shard: Shard, intents: GatewayIntents) -> ShardRunner {
    let http = Arc::new(HttpBuilder::new("").client(bot.rest.client.clone()).build());
    let data = Arc::new(RwLock::new(TypeMap::new()));
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: data.clone(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: bot.shards.total(),
        ws_url: Arc::default(),
        http: http.clone(),
        intents,
        presence: None,
    });
    // Otherwise the runner waits five seconds for its own end.
    manager.shutdown_finished(shard.shard_info().id);
    let (event_handlers, raw_event_handlers) = (Vec::new(), Vec::new());
    ShardRunner::new(ShardRunnerOptions {
        data,
        event_handlers,
        raw_event_handlers,
        manager,
        shard,
        http,
    })
}
