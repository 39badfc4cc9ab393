//! The settings that the panel's last shortcut changed in a server, for its Undo button. An empty
//! value stands for none.

use sqlx::any::AnyRow;

use super::sql::{Columns, sql};
use super::{Change, Result, Store};
use crate::common::{ChannelId, Moment, ServerId};
use crate::settings::{Override, Scope};

pub struct SettingChange {
    pub old: Option<String>,
    pub new: Override,
}

impl Store {
    /// The id of the shortcut that can still be undone.
    pub async fn last_shortcut(&self, server: ServerId, now: Moment) -> Result<Option<u32>> {
        let query = sql!("SELECT id FROM shortcut_changes WHERE server_id = $1 AND keep_until > $2 LIMIT 1"; server, now);
        Ok(self.read_one(query, |row| Ok(row.unsigned(0)?.try_into().ok())).await?.flatten())
    }

    /// Empty if that shortcut can no longer be undone.
    pub async fn shortcut(
        &self,
        server: ServerId,
        id: u32,
        now: Moment,
    ) -> Result<Vec<SettingChange>> {
        let query = sql!(
            "SELECT channel_id, name, old_value, new_value FROM shortcut_changes
             WHERE server_id = $1 AND id = $2 AND keep_until > $3";
            server, i64::from(id), now
        );
        let change = |row: &AnyRow| {
            let scope = Scope { server, channel: row.optional_id(0)?.map(ChannelId) };
            let [old, value] =
                [row.text(2)?, row.text(3)?].map(|text| Some(text).filter(|text| !text.is_empty()));
            Ok(row
                .text(1)?
                .parse()
                .ok()
                .map(|key| SettingChange { old, new: Override { scope, key, value } }))
        };
        Ok(self.read(query, change).await?.into_iter().flatten().collect())
    }
}

impl Change {
    /// It takes the place of the server's last one.
    pub fn shortcut(
        server: ServerId,
        id: u32,
        changes: impl Iterator<Item = SettingChange>,
        keep_until: Moment,
    ) -> Self {
        let insert = |SettingChange { old, new }| {
            sql!(
                "INSERT INTO shortcut_changes (server_id, channel_id, name, id, old_value, new_value, keep_until)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)";
                server, new.scope.channel.unwrap_or_default(), new.key.name(), i64::from(id),
                old.unwrap_or_default(), new.value.unwrap_or_default(), keep_until
            )
        };
        Self(Self::drop_shortcut(server).0.into_iter().chain(changes.map(insert)).collect())
    }

    pub fn drop_shortcut(server: ServerId) -> Self {
        Self(vec![sql!("DELETE FROM shortcut_changes WHERE server_id = $1"; server)])
    }
}
