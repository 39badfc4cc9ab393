//! Erasing a player, and the little that has to be kept so that this gains them nothing.

use super::layout::TABLES;
use super::sessions::ENTRANT;
use super::sql::{Columns, Param, Statement, sql};
use super::{Change, Result, Store};
use crate::common::{ChannelId, Day, Fingerprint, PlayerId, WordLanguage};

impl Store {
    /// A player's direct-message channel, if anything has been saved there.
    pub async fn direct_channel(&self, player: PlayerId) -> Result<Option<ChannelId>> {
        let query = sql!("SELECT channel_id FROM direct_channels WHERE player_id = $1"; player);
        self.read_one(query, |row| Ok(ChannelId(row.unsigned(0)?))).await
    }

    pub async fn is_forgotten_daily(
        &self,
        day: Day,
        language: WordLanguage,
        player: Fingerprint,
    ) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM forgotten_dailies WHERE day = $1 AND language = $2 AND fingerprint = $3";
            day, language.code(), player
        );
        Ok(!self.read(query, |_| Ok(())).await?.is_empty())
    }
}

impl Change {
    pub fn direct_channel(player: PlayerId, channel: ChannelId) -> Self {
        Self(vec![sql!(
            "INSERT INTO direct_channels (player_id, channel_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            player, channel
        )])
    }

    pub fn forgotten_daily(day: Day, language: WordLanguage, player: Fingerprint) -> Self {
        Self(vec![sql!(
            "INSERT INTO forgotten_dailies (day, language, fingerprint) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            day, language.code(), player
        )])
    }

    /// Erases every row that is a player's own but their bans, and damaged rows that name them.
    pub fn forget(player: PlayerId, store: &Store) -> Self {
        let digits = Param::Bytes(player.to_string().into());
        let mut statements = vec![
            if store.database.is_postgres() {
                sql!("DELETE FROM damaged WHERE position($1 IN bytes) > 0"; digits)
            } else {
                sql!("DELETE FROM damaged WHERE instr(bytes, $1) > 0"; digits)
            },
            sql!("DELETE FROM sessions WHERE kind <> 'channel' AND id = $1"; player),
            // A duel that 0.2.0 began has its challenger's id, and so has gone with the line above.
            sql!("DELETE FROM sessions WHERE kind = $1"; format!("{ENTRANT}{player}")),
            sql!("DELETE FROM played_words WHERE kind <> 'channel' AND id = $1"; player),
        ];
        for table in
            TABLES.iter().filter(|table| table.name != "bans" && table.has_column("player_id"))
        {
            let text = format!("DELETE FROM {} WHERE player_id = $1", table.name);
            statements.push(Statement::assembled(text, vec![player.into()]));
        }
        Self(statements)
    }
}
