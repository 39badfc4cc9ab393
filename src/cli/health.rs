//! `/healthz` and `/metrics`.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::common::METRICS;
use crate::discord::Bot;
use crate::store::Store;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Watched = State<(Arc<Bot>, Store)>;

async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| {
        format!("cannot listen on {address}; set METRICS_ADDR to a free port of this machine")
    })
}

/// Fails if the bot could never listen there. A port in use passes, since that may be the bot's doing.
pub async fn check_address(address: SocketAddr) -> anyhow::Result<()> {
    let is_taken = |error: &io::Error| error.kind() == io::ErrorKind::AddrInUse;
    match listen(address).await {
        Err(error) if !error.downcast_ref().is_some_and(is_taken) => Err(error),
        _ => Ok(()),
    }
}

/// `hangman health`: fails unless the bot that serves at `address` is healthy.
pub async fn ask(address: Option<SocketAddr>) -> anyhow::Result<()> {
    let address = address.context("METRICS_ADDR is off, so the bot cannot be asked")?;
    let client = reqwest::Client::builder().no_proxy().timeout(2 * DATABASE_TIMEOUT).build()?;
    let answer = client.get(format!("http://{address}/healthz")).send().await;
    let answer = answer.with_context(|| format!("no bot answers at {address}"))?;
    let (is_healthy, report) = (answer.status().is_success(), answer.text().await?);
    ensure!(is_healthy, "{}", report.trim().replace('\n', ", "));
    Ok(())
}

/// Starts serving in the background.
pub async fn serve(address: SocketAddr, bot: Arc<Bot>, store: Store) -> anyhow::Result<()> {
    let listener = listen(address).await?;
    tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state((bot, store));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn health(State((bot, store)): Watched) -> impl IntoResponse {
    let database = timeout(DATABASE_TIMEOUT, store.is_healthy()).await.unwrap_or(false);
    let gateway = bot.is_connected();
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let word = |is_up| if is_up { "ok" } else { "down" };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

async fn metrics(State((bot, _)): Watched) -> Result<impl IntoResponse, StatusCode> {
    bot.measure();
    let page = METRICS.render().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], page))
}
