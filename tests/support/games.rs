//! Short cuts to a game that is under way, and to what is stored of it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::Value;
use sqlx::AnyConnection;
use tokio::time::{sleep, timeout};

use super::{PATIENCE, Room, Stage};

/// How often to look at the database, which rings no bell.
const POLL: Duration = Duration::from_millis(25);

impl Stage {
    /// Has the moderator set `banana` in `room`, and Alice find its `a`.
    pub async fn play_banana(&self, room: &Room) {
        self.moderator.in_room(room).ask("!hangman start ||banana||").await;
        let board = self.alice.in_room(room).ask("!guess a").await.board();
        assert_eq!(board.word(), "_ a _ a _ a");
    }

    /// The stored state of the channel `room`, which must have one.
    pub async fn stored_channel(&self, room: &Room) -> Value {
        let query = "SELECT state FROM sessions WHERE kind = 'channel' AND id = $1";
        let query = sqlx::query_scalar(query).bind(i64::from(room.id));
        let state: String = query.fetch_one(&mut self.database().await).await.expect("a channel");
        serde_json::from_str(&state).expect("a channel in JSON")
    }

    /// Waits until the game in `room` is stored as over.
    pub async fn expect_game_over(&self, room: &Room) {
        let over = async {
            while !self.stored_channel(room).await["round"]["game"].is_null() {
                sleep(POLL).await;
            }
        };
        assert!(timeout(PATIENCE, over).await.is_ok(), "the game in {} is still on", room.id);
    }

    /// Waits until the bot has saved that Discord took all that it owed.
    pub async fn expect_nothing_owed(&self) {
        let owing = r#"SELECT 1 FROM sessions WHERE state LIKE '%"nonce":%'"#;
        let settled = async {
            let mut database = self.database().await;
            while !sqlx::query(owing).fetch_all(&mut database).await.expect("sessions").is_empty() {
                sleep(POLL).await;
            }
        };
        assert!(timeout(PATIENCE, settled).await.is_ok(), "a message is still owed");
    }

    /// Keeps the bot from saving a game until the connection that this returns is dropped.
    pub async fn lock_database(&self) -> AnyConnection {
        let mut database = self.database().await;
        let lock = if self.is_postgres() {
            "BEGIN; LOCK TABLE sessions IN EXCLUSIVE MODE"
        } else {
            "BEGIN IMMEDIATE"
        };
        sqlx::raw_sql(lock).execute(&mut database).await.expect("a lock");
        database
    }

    /// Kills the bot, and rewrites the past: it has been down for `downtime`, and when it went
    /// down, nobody had guessed in each of these rooms for so long.
    pub async fn backdate(&self, downtime: Duration, idle: &[(&Room, Duration)]) {
        self.expect_nothing_owed().await;
        self.kill_all();
        let last_seen = SystemTime::now() - downtime;
        let millis = |at: SystemTime| {
            at.duration_since(UNIX_EPOCH).expect("a time after 1970").as_millis() as i64
        };
        let mut database = self.database().await;
        let beat = "INSERT INTO heartbeats (shards, seen_at) VALUES ('0-0/1', $1)
                    ON CONFLICT (shards) DO UPDATE SET seen_at = $1";
        let beat = sqlx::query(beat).bind(millis(last_seen));
        beat.execute(&mut database).await.expect("a saved heartbeat");
        for &(room, idle) in idle {
            let mut channel = self.stored_channel(room).await;
            channel["next"][1]["from"] = millis(last_seen - idle).into();
            let save = "UPDATE sessions SET state = $1 WHERE kind = 'channel' AND id = $2";
            let save = sqlx::query(save).bind(channel.to_string()).bind(i64::from(room.id));
            save.execute(&mut database).await.expect("a saved channel");
        }
    }
}
