//! Records. They are running sums, so their cost does not grow with games played.

use sqlx::any::AnyRow;

use super::sql::{Columns, sql};
use super::{Change, Result, Store};
use crate::common::{PlayerId, ServerId};
use crate::game::points::Tally;
use crate::game::{Streak, WordScore};

impl Store {
    /// A player's record in a server, or with `None` the server's own.
    pub async fn record(
        &self,
        server: ServerId,
        player: Option<PlayerId>,
    ) -> Result<(Tally, Streak)> {
        let query = sql!(
            "SELECT games, wins, guesses, right_guesses, solved, points, streak, best_streak
             FROM records WHERE server_id = $1 AND player_id = $2";
            server, player.unwrap_or_default()
        );
        let record = |row: &AnyRow| {
            let tally = Tally {
                games: row.count(0)?,
                wins: row.count(1)?,
                guesses: row.count(2)?,
                right_guesses: row.count(3)?,
                solved: row.count(4)?,
                points: row.count(5)?,
                ..Tally::default()
            };
            Ok((tally, Streak { current: row.count(6)?, best: row.count(7)? }))
        };
        Ok(self.read_one(query, record).await?.unwrap_or_default())
    }

    /// The duels that a player has won and lost in a server.
    pub async fn duel_record(&self, server: ServerId, player: PlayerId) -> Result<(usize, usize)> {
        let query = sql!("SELECT won, lost FROM duel_records WHERE server_id = $1 AND player_id = $2"; server, player);
        self.read_counts(query).await
    }

    /// The words that a player has finished in a server's practice and challenges.
    pub async fn private_record(&self, server: ServerId, player: PlayerId) -> Result<WordScore> {
        let query = sql!(
            "SELECT solved, played FROM private_records WHERE server_id = $1 AND player_id = $2";
            server, player
        );
        let score = |row: &AnyRow| Ok(WordScore { solved: row.count(0)?, played: row.count(1)? });
        Ok(self.read_one(query, score).await?.unwrap_or_default())
    }
}

impl Change {
    pub fn private_word(server: ServerId, player: PlayerId, is_solved: bool) -> Self {
        Self(vec![sql!(
            "INSERT INTO private_records (server_id, player_id, played, solved) VALUES ($1, $2, 1, $3)
             ON CONFLICT (player_id, server_id) DO UPDATE SET
                 played = private_records.played + 1, solved = private_records.solved + $3";
            server, player, is_solved
        )])
    }

    /// Adds one game, whose `wins` is therefore 1 or 0, to a player's record or to the server's.
    pub fn record(
        server: ServerId,
        player: Option<PlayerId>,
        tally: Tally,
        ends_streak: bool,
    ) -> Self {
        Self(vec![sql!(
            "INSERT INTO records (server_id, player_id, games, wins, guesses, right_guesses, solved, points, streak, best_streak)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $4, $4)
         ON CONFLICT (server_id, player_id) DO UPDATE SET
             games = records.games + $3, wins = records.wins + $4, guesses = records.guesses + $5,
             right_guesses = records.right_guesses + $6, solved = records.solved + $7,
             points = records.points + $8,
             streak = CASE WHEN $9 = 1 THEN 0 ELSE records.streak + $4 END,
             best_streak = records.best_streak + CASE WHEN records.streak = records.best_streak THEN $4 ELSE 0 END";
            server, player.unwrap_or_default(), tally.games, tally.wins, tally.guesses, tally.right_guesses, tally.solved, tally.points, ends_streak
        )])
    }

    pub fn duel_result(server: ServerId, player: PlayerId, has_won: bool) -> Self {
        Self(vec![sql!(
            "INSERT INTO duel_records (server_id, player_id, won, lost) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id, server_id) DO UPDATE SET won = duel_records.won + $3, lost = duel_records.lost + $4";
            server, player, has_won, !has_won
        )])
    }
}
