//! Records and leaderboards. They are running sums, so their cost does not grow with games played.

use sqlx::any::AnyRow;
use strum::VariantArray;

use super::sql::{Columns, Param, sql};
use super::{Change, Result, Store};
use crate::common::{DAY, Day, Moment, Period, PlayerId, ServerId};
use crate::game::Streak;
use crate::game::points::{Score, Tally};

/// How long a score is kept for a week or a month. It outlasts both.
const KEEP_DAYS: u32 = 32;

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
            };
            Ok((tally, Streak { current: row.count(6)?, best: row.count(7)? }))
        };
        Ok(self.read(query, record).await?.pop().unwrap_or_default())
    }

    /// The duels that a player has won and lost in a server.
    pub async fn duel_record(&self, server: ServerId, player: PlayerId) -> Result<(usize, usize)> {
        let query = sql!("SELECT won, lost FROM duel_records WHERE server_id = $1 AND player_id = $2"; server, player);
        Ok(self
            .read(query, |row| Ok((row.count(0)?, row.count(1)?)))
            .await?
            .pop()
            .unwrap_or_default())
    }

    /// The best `count` players of the period that `day` is in.
    pub async fn top(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        count: usize,
    ) -> Result<Vec<Score>> {
        let query = sql!(
            "SELECT player_id, points FROM scores WHERE server_id = $1 AND period = $2
             ORDER BY points DESC, player_id LIMIT $3";
            server, period.label(day), count
        );
        self.read(query, |row| {
            Ok(Score { player: PlayerId(row.unsigned(0)?), points: row.count(1)? })
        })
        .await
    }

    /// A player's place and points on that leaderboard. Equal points share a place.
    pub async fn standing(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        player: PlayerId,
    ) -> Result<Option<(usize, usize)>> {
        let query = sql!(
            "SELECT (SELECT COUNT(*) FROM scores
                     WHERE server_id = $1 AND period = $2 AND points > own.points), own.points
             FROM scores AS own WHERE server_id = $1 AND period = $2 AND player_id = $3";
            server, period.label(day), player
        );
        Ok(self.read(query, |row| Ok((row.count(0)? + 1, row.count(1)?))).await?.pop())
    }
}

impl Change {
    /// Adds one game, whose `wins` is therefore 1 or 0, to a player's record and leaderboards, or
    /// to the server's record.
    pub fn record(server: ServerId, player: Option<PlayerId>, tally: Tally, at: Moment) -> Self {
        let mut statements = vec![sql!(
            "INSERT INTO records (server_id, player_id, games, wins, guesses, right_guesses, solved, points, streak, best_streak)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $4, $4)
         ON CONFLICT (server_id, player_id) DO UPDATE SET
             games = records.games + $3, wins = records.wins + $4, guesses = records.guesses + $5,
             right_guesses = records.right_guesses + $6, solved = records.solved + $7,
             points = records.points + $8, streak = (records.streak + 1) * $4,
             best_streak = records.best_streak + CASE WHEN records.streak = records.best_streak THEN $4 ELSE 0 END";
            server, player.unwrap_or_default(), tally.games, tally.wins, tally.guesses, tally.right_guesses, tally.solved, tally.points
        )];
        if let Some(player) = player.filter(|_| tally.points > 0 && server != ServerId::NONE) {
            statements.extend(Period::VARIANTS.iter().map(|&period| {
            let keep_until = (period != Period::All).then(|| at + DAY * KEEP_DAYS);
            sql!(
                "INSERT INTO scores (server_id, period, player_id, points, keep_until) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (server_id, period, player_id) DO UPDATE SET points = scores.points + $4";
                server, period.label(at.day()), player, tally.points, keep_until
            )
        }));
        }
        Self(statements)
    }

    pub fn duel_result(server: ServerId, player: PlayerId, has_won: bool) -> Self {
        Self(vec![sql!(
            "INSERT INTO duel_records (server_id, player_id, won, lost) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id, server_id) DO UPDATE SET won = duel_records.won + $3, lost = duel_records.lost + $4";
            server, player, has_won, !has_won
        )])
    }

    pub fn reset_leaderboards(server: ServerId) -> Self {
        Self(vec![sql!("DELETE FROM scores WHERE server_id = $1"; server)])
    }

    /// Erases a player's records, points and private rounds, and damaged rows that name them.
    pub fn forget(player: PlayerId, store: &Store) -> Self {
        let digits = Param::Bytes(player.to_string().into());
        Self(vec![
            if store.database.is_postgres() {
                sql!("DELETE FROM damaged WHERE position($1 IN bytes) > 0"; digits)
            } else {
                sql!("DELETE FROM damaged WHERE instr(bytes, $1) > 0"; digits)
            },
            sql!("DELETE FROM game_tables WHERE kind <> 'channel' AND id = $1"; player),
            sql!("DELETE FROM decks WHERE kind <> 'channel' AND id = $1"; player),
            sql!("DELETE FROM records WHERE player_id = $1"; player),
            sql!("DELETE FROM duel_records WHERE player_id = $1"; player),
            sql!("DELETE FROM scores WHERE player_id = $1"; player),
        ])
    }
}
