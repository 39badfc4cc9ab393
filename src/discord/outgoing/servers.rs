//! What the host asks of a server: its other channels, and checking, giving and taking the champion role.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::Deserialize;
use serenity::all::{self as discord, GuildId, Permissions, UserId};
use serenity::http::{LightMethod, Route};

use crate::common::{ChannelId, Location, PlayerId, RoleId, ServerId};
use crate::discord::Bot;
use crate::discord::rest::{Failure, Rest, code};
use crate::host::{Actor, Servers};
use crate::reply::RoleProblem;
use crate::store::Champion;

const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
const MODERATING: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(PIN_MESSAGES);

/// A role, or a channel's overwrite for one. serenity drops the permissions that are newer than it,
/// so these are fetched as Discord has them.
#[derive(Deserialize)]
struct Grant {
    id: discord::RoleId,
    #[serde(alias = "allow")]
    permissions: String,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(default)]
    permission_overwrites: Vec<Grant>,
}

fn granted<'a>(grants: impl IntoIterator<Item = &'a Grant>, role: RoleId) -> Permissions {
    let own = grants.into_iter().filter(|grant| grant.id.get() == role.0);
    // A figure that no longer fits in 64 bits has powers that nobody here knows.
    own.map(|grant| Permissions::from_bits_retain(grant.permissions.parse().unwrap_or(u64::MAX)))
        .collect()
}

async fn can_moderate(rest: &Rest, server: ServerId, role: RoleId) -> Result<bool, Failure> {
    let roles: Vec<Grant> = rest.get(&format!("/guilds/{server}/roles")).await?.json()?;
    let channels: Vec<Channel> = rest.get(&format!("/guilds/{server}/channels")).await?.json()?;
    let beyond_everyone = granted(&roles, role).difference(granted(&roles, RoleId(server.0)));
    let overwrites = channels.iter().flat_map(|channel| &channel.permission_overwrites);
    Ok((beyond_everyone | granted(overwrites, role)).intersects(MODERATING))
}

impl Servers for Bot {
    fn elsewhere(
        &self,
        server: ServerId,
        actor: &Actor,
        channel: ChannelId,
    ) -> Option<(Location, Actor)> {
        self.guilds.elsewhere(server, actor, channel)
    }

    fn is_mentionable(&self, server: ServerId, role: RoleId) -> Option<bool> {
        self.guilds.is_mentionable(server, role)
    }

    fn mentions_everyone(&self, location: Location) -> bool {
        let roles = self.guilds.own_roles(location.server);
        self.guilds.actor(location, PlayerId(self.own_id()), roles, None).mentions_everyone
    }

    fn highest_role(&self, server: ServerId, actor: &Actor) -> Result<Option<RoleId>, RoleProblem> {
        self.guilds.highest_role(server, actor)
    }

    fn check_prize(
        &self,
        server: ServerId,
        role: RoleId,
        highest_role: Option<RoleId>,
    ) -> Result<(), RoleProblem> {
        self.guilds.check_prize(server, role, highest_role, PlayerId(self.own_id()))
    }

    fn check_powers(
        &self,
        server: ServerId,
        role: RoleId,
    ) -> BoxFuture<'_, Result<(), RoleProblem>> {
        let outcome = |moderates| match moderates {
            Ok(false) => Ok(()),
            Ok(true) => Err(RoleProblem::Moderates),
            Err(_) => Err(RoleProblem::Unreachable),
        };
        can_moderate(&self.rest, server, role).map(outcome).boxed()
    }

    fn has_hidden_channels(&self, server: ServerId) -> bool {
        self.guilds.has_hidden_channels(server)
    }

    fn set_champion(
        &self,
        Champion { server, player, role }: Champion,
        has_role: bool,
    ) -> BoxFuture<'_, Result<(), RoleProblem>> {
        let (guild_id, user_id) = (GuildId::new(server.0.max(1)), UserId::new(player.0.max(1)));
        let route = Route::GuildMemberRole {
            guild_id,
            user_id,
            role_id: discord::RoleId::new(role.0.max(1)),
        };
        let method = if has_role { LightMethod::Put } else { LightMethod::Delete };
        let outcome = move |sent| match sent {
            Ok(_) | Err(Failure::Refused { code: code::UNKNOWN_MEMBER, .. }) => Ok(()),
            Err(Failure::Refused { code: code::UNKNOWN_ROLE, .. }) if !has_role => Ok(()),
            Err(Failure::Refused { code: code::UNKNOWN_ROLE, .. }) => Err(RoleProblem::Unknown),
            Err(Failure::Refused { code: code::TWO_FACTOR, .. }) => Err(RoleProblem::TwoFactor),
            Err(Failure::Refused { .. }) => Err(RoleProblem::BotCannotManage),
            Err(_) => Err(RoleProblem::Unreachable),
        };
        self.rest.call(method, route).map(outcome).boxed()
    }
}
