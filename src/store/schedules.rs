//! What the bot does in a server unasked: when it last did, and the champion roles that it gave.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{ChannelId, Location, Moment, PlayerId, RoleId, ServerId};
use crate::settings::Scope;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Champion {
    pub server: ServerId,
    pub player: PlayerId,
    pub role: RoleId,
}

/// How a server's champion role was set.
#[derive(Clone, Copy, Default)]
pub struct ChampionSetup {
    /// The highest role of whoever set it, unless that was the owner.
    pub setter_role: Option<RoleId>,
    /// Whether they confirmed that it has no power in the channels that the bot cannot see.
    pub is_confirmed: bool,
}

fn champion(row: &AnyRow) -> Result<Champion> {
    let (server, player) = (ServerId(row.unsigned(0)?), PlayerId(row.unsigned(1)?));
    Ok(Champion { server, player, role: RoleId(row.unsigned(2)?) })
}

impl Store {
    /// Notes that `server` is being welcomed, and says whether that is the first time.
    pub async fn claim_welcome(&self, server: ServerId, now: Moment) -> Result<bool> {
        let insert = sql!(
            "INSERT INTO last_runs (server_id, channel_id, name, ran_at) VALUES ($1, 0, 'welcome', $2)
             ON CONFLICT DO NOTHING";
            server, now
        );
        match self.writer.write(Some(insert), Vec::new()).await {
            Err(StoreError::Conflict) => Ok(false),
            written => written.map(|()| true),
        }
    }

    /// Each channel's announcement and each server's champion role: where it posts, and when it last ran.
    pub async fn last_runs(&self) -> Result<Vec<(Scope, Location, Moment)>> {
        let query = sql!(
            "SELECT server_id, run.channel_id, COALESCE(setup.channel_id, 0), ran_at, parent_id
             FROM last_runs AS run LEFT JOIN champion_setups AS setup USING (server_id) WHERE name <> 'welcome'"
        );
        self.read(query, |row| {
            let server = ServerId(row.unsigned(0)?);
            let own = Some(row.unsigned(1)?).filter(|&id| id != 0).map(ChannelId);
            let channel = own.unwrap_or(ChannelId(row.unsigned(2)?));
            let parent = Some(row.unsigned(4)?).filter(|&id| id != 0).map(ChannelId);
            let location = Location { server, channel, parent, without_bot: false };
            Ok((Scope { server, channel: own }, location, Moment(row.try_get(3)?)))
        })
        .await
    }

    pub async fn champion_setup(&self, server: ServerId) -> Result<ChampionSetup> {
        let query = sql!("SELECT setter_role_id, is_confirmed FROM champion_setups WHERE server_id = $1"; server);
        let setups = self.read(query, |row| {
            let setter_role = Some(row.unsigned(0)?).filter(|&id| id != 0).map(RoleId);
            Ok(ChampionSetup { setter_role, is_confirmed: row.unsigned(1)? != 0 })
        });
        Ok(setups.await?.pop().unwrap_or_default())
    }

    pub async fn champions(&self, server: ServerId) -> Result<Vec<Champion>> {
        self.read(sql!("SELECT server_id, player_id, role_id FROM champions WHERE server_id = $1"; server), champion).await
    }

    /// The champion roles that `player` holds, in any server.
    pub async fn championships(&self, player: PlayerId) -> Result<Vec<Champion>> {
        self.read(sql!("SELECT server_id, player_id, role_id FROM champions WHERE player_id = $1"; player), champion).await
    }
}

impl Change {
    /// A channel's scope stands for its announcement, and a server's for its champion role.
    pub fn last_run(scope: Scope, parent: Option<ChannelId>, at: Moment) -> Self {
        let name = if scope.channel.is_some() { "announce" } else { "champion" };
        Self(vec![sql!(
            "INSERT INTO last_runs (server_id, channel_id, name, ran_at, parent_id) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (server_id, channel_id, name) DO UPDATE SET ran_at = $4";
            scope.server, scope.channel.unwrap_or_default(), name, at, parent.unwrap_or_default()
        )])
    }

    pub fn champion_setup(location: Location, setup: ChampionSetup) -> Self {
        Self(vec![sql!(
            "INSERT INTO champion_setups (server_id, channel_id, setter_role_id, is_confirmed) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server_id) DO UPDATE SET channel_id = $2, setter_role_id = $3, is_confirmed = $4";
            location.server, location.channel, setup.setter_role.unwrap_or_default(), setup.is_confirmed
        )])
    }

    pub fn champion(Champion { server, player, role }: Champion, has_role: bool) -> Self {
        Self(vec![if has_role {
            sql!(
                "INSERT INTO champions (server_id, player_id, role_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
                server, player, role
            )
        } else {
            sql!("DELETE FROM champions WHERE server_id = $1 AND player_id = $2 AND role_id = $3"; server, player, role)
        }])
    }
}
