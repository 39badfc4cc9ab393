//! What the bot does in a server unasked: when it last did, and the champion roles that it gave.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, sql};
use super::{Change, Result, Store};
use crate::common::{ChannelId, Location, Moment, PlayerId, RoleId, ServerId};

/// Something that the bot does by the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Schedule {
    Announcement(ServerId, ChannelId),
    Champion(ServerId),
}

impl Schedule {
    pub fn server(self) -> ServerId {
        match self {
            Self::Announcement(server, _) | Self::Champion(server) => server,
        }
    }
}

#[derive(Clone, Copy)]
pub struct LastRun {
    /// Where the schedule posts.
    pub location: Location,
    /// When it last ran or was set. `None` has it run at once.
    pub at: Option<Moment>,
}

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
    pub highest_role: Option<RoleId>,
    /// Whether they confirmed that it has no power in the channels that the bot cannot see.
    pub is_confirmed: bool,
}

fn champion(row: &AnyRow) -> Result<Champion> {
    let (server, player) = (ServerId(row.unsigned(0)?), PlayerId(row.unsigned(1)?));
    Ok(Champion { server, player, role: RoleId(row.unsigned(2)?) })
}

impl Store {
    pub async fn was_welcomed(&self, server: ServerId) -> Result<bool> {
        let query =
            sql!("SELECT 1 FROM last_runs WHERE server_id = $1 AND name = 'welcome'"; server);
        Ok(self.read_one(query, |_| Ok(())).await?.is_some())
    }

    pub async fn last_runs(&self) -> Result<Vec<(Schedule, LastRun)>> {
        let query = sql!(
            "SELECT server_id, run.channel_id, COALESCE(setup.channel_id, 0), ran_at, parent_id
             FROM last_runs AS run LEFT JOIN champion_setups AS setup USING (server_id) WHERE name <> 'welcome'"
        );
        self.read(query, |row| {
            let server = ServerId(row.unsigned(0)?);
            let own = row.optional_id(1)?.map(ChannelId);
            let channel = own.unwrap_or(ChannelId(row.unsigned(2)?));
            let parent = row.optional_id(4)?.map(ChannelId);
            let location = Location { server, channel, parent, without_bot: false };
            let schedule = match own {
                Some(channel) => Schedule::Announcement(server, channel),
                None => Schedule::Champion(server),
            };
            let at = Some(row.try_get(3)?).filter(|&at| at != 0).map(Moment);
            Ok((schedule, LastRun { location, at }))
        })
        .await
    }

    pub async fn champion_setup(&self, server: ServerId) -> Result<ChampionSetup> {
        let query = sql!("SELECT highest_role_id, is_confirmed FROM champion_setups WHERE server_id = $1"; server);
        let setup = self.read_one(query, |row| {
            let highest_role = row.optional_id(0)?.map(RoleId);
            Ok(ChampionSetup { highest_role, is_confirmed: row.unsigned(1)? != 0 })
        });
        Ok(setup.await?.unwrap_or_default())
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
    pub fn welcomed(server: ServerId, at: Moment) -> Self {
        Self(vec![sql!(
            "INSERT INTO last_runs (server_id, channel_id, name, ran_at) VALUES ($1, 0, 'welcome', $2)
             ON CONFLICT DO NOTHING";
            server, at
        )])
    }

    pub fn last_run(schedule: Schedule, LastRun { location, at }: LastRun) -> Self {
        let (name, channel) = match schedule {
            Schedule::Announcement(_, channel) => ("announce", channel),
            Schedule::Champion(_) => ("champion", ChannelId::default()),
        };
        Self(vec![sql!(
            "INSERT INTO last_runs (server_id, channel_id, name, ran_at, parent_id) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (server_id, channel_id, name) DO UPDATE SET ran_at = $4";
            schedule.server(), channel, name, at.unwrap_or_default(), location.parent.unwrap_or_default()
        )])
    }

    pub fn champion_setup(location: Location, setup: ChampionSetup) -> Self {
        Self(vec![sql!(
            "INSERT INTO champion_setups (server_id, channel_id, highest_role_id, is_confirmed) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server_id) DO UPDATE SET channel_id = $2, highest_role_id = $3, is_confirmed = $4";
            location.server, location.channel, setup.highest_role.unwrap_or_default(), setup.is_confirmed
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
