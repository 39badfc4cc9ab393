//! Leaderboards: running sums of points, and each day's results of the daily word.

use std::time::Duration;

use strum::VariantArray;

use super::members::member;
use super::sql::{Columns, sql};
use super::{Change, Result, Store};
use crate::common::{DAY, Day, Moment, Period, PlayerId, ServerId, WordLanguage};
use crate::reply::Member;

/// It outlasts any week or month.
const PERIOD: Duration = DAY.saturating_mul(32);
/// Yesterday's results are wanted, in whichever time zone.
const KEEP_DAILY_DAYS: i64 = 2;

impl Store {
    /// The best `count` players of the period that `day` is in, with their points.
    pub async fn top(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        count: usize,
    ) -> Result<Vec<(Member, usize)>> {
        let query = sql!(
            "SELECT player_id, COALESCE(display_name, ''), points
             FROM scores LEFT JOIN display_names USING (server_id, player_id)
             WHERE server_id = $1 AND period = $2 ORDER BY points DESC, player_id LIMIT $3";
            server, period.label(day), count
        );
        self.read(query, |row| Ok((member(row)?, row.count(2)?))).await
    }

    /// A player's place and points on that leaderboard. Equal points share a place.
    pub async fn place(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        player: PlayerId,
    ) -> Result<Option<(usize, usize)>> {
        let query = sql!(
            "SELECT (SELECT COUNT(*) FROM scores WHERE server_id = $1 AND period = $2 AND points > own.points), own.points
             FROM scores AS own WHERE server_id = $1 AND period = $2 AND player_id = $3";
            server, period.label(day), player
        );
        self.read_one(query, |row| Ok((row.count(0)? + 1, row.count(1)?))).await
    }

    /// The best `count` solvers of a daily word, with their misses.
    pub async fn top_daily(
        &self,
        server: ServerId,
        day: Day,
        language: WordLanguage,
        count: usize,
    ) -> Result<Vec<(Member, usize)>> {
        let query = sql!(
            "SELECT player_id, COALESCE(display_name, ''), misses
             FROM daily_results LEFT JOIN display_names USING (server_id, player_id)
             WHERE server_id = $1 AND day = $2 AND language = $3 AND is_solved = 1 AND is_removed = 0
             ORDER BY misses, player_id LIMIT $4";
            server, day, language.code(), count
        );
        self.read(query, |row| Ok((member(row)?, row.count(2)?))).await
    }

    /// How many solved a daily word, and how many finished it.
    pub async fn daily_totals(
        &self,
        server: ServerId,
        day: Day,
        language: WordLanguage,
    ) -> Result<(usize, usize)> {
        let query = sql!(
            "SELECT COUNT(NULLIF(is_solved, 0)), COUNT(*) FROM daily_results
             WHERE server_id = $1 AND day = $2 AND language = $3 AND is_removed = 0";
            server, day, language.code()
        );
        self.read_counts(query).await
    }
}

impl Change {
    pub fn points(
        server: ServerId,
        player: PlayerId,
        points: usize,
        today: Day,
        now: Moment,
    ) -> Self {
        let add = |&period: &Period| {
            sql!(
                "INSERT INTO scores (server_id, period, player_id, points, keep_until) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (server_id, period, player_id) DO UPDATE SET points = scores.points + $4";
                server, period.label(today), player, points, (period != Period::All).then(|| now + PERIOD)
            )
        };
        Self(Period::VARIANTS.iter().map(add).collect())
    }

    pub fn daily_result(
        server: ServerId,
        (day, language): (Day, WordLanguage),
        player: PlayerId,
        is_solved: bool,
        misses: usize,
    ) -> Self {
        let result = sql!(
            "INSERT INTO daily_results (server_id, day, language, player_id, is_solved, misses)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
            server, day, language.code(), player, is_solved, misses
        );
        let streak = sql!(
            "INSERT INTO solved_days (server_id, language, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            server, language.code(), day
        );
        Self([result].into_iter().chain(is_solved.then_some(streak)).collect())
    }

    pub fn reset_leaderboards(server: ServerId) -> Self {
        Self(vec![
            sql!("DELETE FROM scores WHERE server_id = $1"; server),
            sql!("UPDATE daily_results SET is_removed = 1 WHERE server_id = $1"; server),
        ])
    }

    pub fn remove_from_leaderboards(server: ServerId, player: PlayerId) -> Self {
        Self(vec![
            sql!("DELETE FROM scores WHERE server_id = $1 AND player_id = $2"; server, player),
            sql!("UPDATE daily_results SET is_removed = 1 WHERE server_id = $1 AND player_id = $2"; server, player),
        ])
    }

    /// `keep_until` covers a row's own period. It stays for one more, as "last month".
    pub fn purge_leaderboards(now: Moment) -> Self {
        let today = now.day_in(&jiff::tz::TimeZone::UTC);
        Self(vec![
            sql!("DELETE FROM scores WHERE keep_until <= $1"; now - PERIOD),
            sql!("DELETE FROM daily_results WHERE day < $1"; today.plus(-KEEP_DAILY_DAYS)),
        ])
    }
}
