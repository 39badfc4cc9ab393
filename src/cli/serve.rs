//! The main job: hosting games on Discord until told to stop.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::time::timeout;

use super::{environment, health, setup};
use crate::common::{Shards, system_clock};
use crate::discord::{Application, Bot, Rest, Token};
use crate::host::Host;
use crate::store::{Condition, Lock, Store};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn run() -> anyhow::Result<()> {
    let rate = environment::global_rate()?;
    let (token, is_first_run) = setup::token_for_hosting(rate).await?;
    let mut stop = pin!(stop_signal()?);
    let starting = async {
        if is_first_run {
            setup::offer(&Rest::new(token.clone(), rate)?).await?;
        }
        start(token, rate).await
    };
    let (bot, store, mut lock) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };
    let result = tokio::select! {
        error = bot.run() => Err(error),
        error = lock.hold() => Err(error),
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    bot.stop().await;
    let _ = timeout(CLOSE_TIMEOUT, store.close()).await;
    result
}

/// Everything that can be checked is checked here, before the gateway is connected to.
async fn start(token: Token, rate: f64) -> anyhow::Result<(Arc<Bot>, Store, Lock)> {
    let (database, shards, metrics) =
        (environment::database()?, environment::shards()?, environment::metrics_address()?);
    if let Some(misnamed) = environment::database_as_given() {
        database.take_over(&misnamed).await?;
    }
    if database.check().await? == Condition::New {
        tracing::warn!(
            "creating a new, empty database at {database}; if you already have one, stop, and start in its folder or set DATABASE_URL to it"
        );
    } else {
        tracing::info!("using the database {database}");
    }
    let application = Application::await_discord(&Rest::new(token.clone(), rate)?).await?;
    application.problems.iter().for_each(|problem| tracing::warn!("{problem}"));
    let shards = shards.unwrap_or(Shards::all(application.gateway.shards));
    database.migrate().await?;
    let lock = Lock::take(&database, shards).await?;
    let store = Store::open(&database).await?;
    tracing::info!("running shards {shards}; invite the bot with {}", application.invite_link());
    let host = Host::open(store.clone(), shards, system_clock()).await;
    let host = host.with_context(|| format!("cannot use the database {database}"))?;
    let bot = Bot::new(host, Rest::new(token, shards.share_of(rate))?, application, shards);
    if let Some(address) = metrics {
        health::serve(address, bot.clone(), store.clone()).await?;
    }
    Ok((bot, store, lock))
}

/// Resolves on Ctrl-C, or when the system asks the process to end.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

/// Resolves on Ctrl-C or Ctrl-Break, when the console is closed, or when Windows shuts down.
#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
