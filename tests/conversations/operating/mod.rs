//! The bot as the person who hosts it sees it.

mod backup;
mod cluster;
mod damage;
mod doctor;
mod failover;
mod languages;
mod monitoring;
#[cfg(unix)]
mod outages;
#[cfg(unix)]
mod postgres;
mod releases;
mod scene;
mod scene_0_2;
mod scene_0_3;
mod setup;
mod shards;

use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::support::{Bot, PATIENCE, Speaker, Stage};

/// Asserts that a process has ended well.
#[track_caller]
fn succeeded(process: Bot) -> Bot {
    assert!(process.status().is_some_and(|status| status.success()), "{}", process.log());
    process
}

/// Asserts that a process has failed, and said `phrase`.
#[track_caller]
fn failed(process: Bot, phrase: &str) -> Bot {
    let log = process.log();
    assert_eq!(process.status().and_then(|status| status.code()), Some(1), "{log}");
    assert!(log.contains(phrase), "no {phrase:?} in:\n{log}");
    process
}

/// Asks until the answer is yes.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waited = timeout(PATIENCE, async {
        while !holds().await {
            sleep(Duration::from_millis(50)).await;
        }
    });
    assert!(waited.await.is_ok(), "waited {PATIENCE:?} in vain for {what}");
}

/// Runs statements on the bot's database, behind its back.
pub async fn execute(stage: &Stage, sql: &str) {
    let mut database = stage.database().await;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}

/// Alice, in a new server. Servers fall to shards in turn, after the stage's own on shard 0.
fn in_next_server(stage: &Stage) -> Speaker {
    stage.alice.in_room(&stage.add_server("en-US").add_room())
}

/// Has the moderator set `word` where `player` is.
async fn set_word(stage: &Stage, player: &Speaker, word: &str) {
    let moderator = stage.moderator.in_room(&player.room);
    moderator.ask(&format!("!hangman start ||{word}||")).await.board();
}

/// The word as `player`'s channel shows it now.
async fn shown_word(player: &Speaker) -> String {
    player.ask("!hangman status").await.board().word()
}

/// What watches a bot through `METRICS_ADDR`.
pub struct Monitor(String);

impl Monitor {
    /// Lets the system choose a port, which the bot then logs.
    pub const ADDRESS: &str = "127.0.0.1:0";

    pub async fn of(bot: &Bot) -> Self {
        const BEFORE: &str = "/metrics on http://";
        let find = || Some(bot.log().split_once(BEFORE)?.1.split_once('\n')?.0.to_owned());
        eventually("the metrics address", async || find().is_some()).await;
        Self(find().unwrap())
    }

    /// The status and the body.
    async fn get(&self, path: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.0).await.unwrap();
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).await.unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    async fn expect_health(&self, status: u16, gateway: &str, database: &str) {
        let wanted = (status, format!("gateway: {gateway}\ndatabase: {database}\n"));
        eventually(&wanted.1, async || self.get("/healthz").await == wanted).await;
    }

    /// The value of one series, named without `hangman_`.
    pub async fn figure(&self, series: &str) -> u64 {
        let page = self.get("/metrics").await.1;
        let value = page.lines().find_map(|line| line.strip_prefix(&format!("hangman_{series} ")));
        value.unwrap_or_else(|| panic!("no {series} in:\n{page}")).parse().unwrap()
    }
}
