//! What is kept about people apart from their games: names, styles and bans.

use std::ops::Range;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, sql};
use super::{Change, Result, Store};
use crate::common::{Moment, PlayerId, ServerId};
use crate::reply::Member;
use crate::settings::Style;

/// Reads a row that starts with an id and a name.
pub fn member(row: &AnyRow) -> Result<Member> {
    Ok(Member { id: PlayerId(row.unsigned(0)?), name: row.text(1)? })
}

impl Store {
    pub async fn member(&self, server: ServerId, id: PlayerId) -> Result<Member> {
        let query = sql!(
            "SELECT player_id, display_name FROM display_names WHERE server_id = $1 AND player_id = $2";
            server, id
        );
        Ok(self.read_one(query, member).await?.unwrap_or(Member { id, name: String::new() }))
    }

    pub async fn own_style(&self, player: PlayerId) -> Result<Option<Style>> {
        let query = sql!("SELECT style FROM own_styles WHERE player_id = $1"; player);
        Ok(self.read_one(query, |row| Ok(row.text(0)?.parse().ok())).await?.flatten())
    }

    /// Every ban, with its end if it has one.
    pub async fn all_bans(&self) -> Result<Vec<((ServerId, PlayerId), Option<Moment>)>> {
        self.read(sql!("SELECT server_id, player_id, ends_at FROM bans"), |row| {
            let whom = (ServerId(row.unsigned(0)?), PlayerId(row.unsigned(1)?));
            Ok((whom, row.try_get::<Option<i64>, _>(2)?.map(Moment)))
        })
        .await
    }

    /// How many bans hold in a server.
    pub async fn ban_count(&self, server: ServerId, now: Moment) -> Result<usize> {
        let query = sql!(
            "SELECT COUNT(*) FROM bans WHERE server_id = $1 AND (ends_at IS NULL OR ends_at > $2)";
            server, now
        );
        self.read_count(query).await
    }

    /// Those of them at `places`, in the order of their ids.
    pub async fn bans(
        &self,
        server: ServerId,
        now: Moment,
        places: Range<usize>,
    ) -> Result<Vec<(Member, Option<Moment>)>> {
        let query = sql!(
            "SELECT player_id, COALESCE(display_name, ''), ends_at
             FROM bans LEFT JOIN display_names USING (server_id, player_id)
             WHERE server_id = $1 AND (ends_at IS NULL OR ends_at > $2) ORDER BY player_id LIMIT $3 OFFSET $4";
            server, now, places.len(), places.start
        );
        self.read(query, |row| Ok((member(row)?, row.try_get::<Option<i64>, _>(2)?.map(Moment))))
            .await
    }
}

impl Change {
    pub fn display_name(server: ServerId, player: PlayerId, name: &str) -> Self {
        Self(vec![sql!(
            "INSERT INTO display_names (server_id, player_id, display_name) VALUES ($1, $2, $3)
             ON CONFLICT (player_id, server_id) DO UPDATE SET display_name = $3
             WHERE display_names.display_name <> $3";
            server, player, name
        )])
    }

    pub fn own_style(player: PlayerId, style: Option<Style>) -> Self {
        Self(vec![match style {
            Some(style) => sql!(
                "INSERT INTO own_styles (player_id, style) VALUES ($1, $2)
                 ON CONFLICT (player_id) DO UPDATE SET style = $2";
                player, <&str>::from(style)
            ),
            None => sql!("DELETE FROM own_styles WHERE player_id = $1"; player),
        }])
    }

    pub fn unban(server: ServerId, player: PlayerId) -> Self {
        Self(vec![sql!("DELETE FROM bans WHERE server_id = $1 AND player_id = $2"; server, player)])
    }

    pub fn ban(server: ServerId, player: PlayerId, ends_at: Option<Moment>) -> Self {
        Self(vec![sql!(
            "INSERT INTO bans (server_id, player_id, ends_at) VALUES ($1, $2, $3)
             ON CONFLICT (server_id, player_id) DO UPDATE SET ends_at = $3";
            server, player, ends_at
        )])
    }
}
