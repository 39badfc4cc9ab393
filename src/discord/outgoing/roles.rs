//! Giving and taking the champion role.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::{self as discord, GuildId, UserId};
use serenity::http::{LightMethod, Route};

use crate::common::{PlayerId, RoleId, ServerId};
use crate::discord::Bot;
use crate::discord::rest::{Failure, code};
use crate::host::{Actor, Roles};
use crate::reply::RoleProblem;
use crate::store::Champion;

impl Roles for Bot {
    fn highest_of(&self, server: ServerId, actor: &Actor) -> Result<Option<RoleId>, RoleProblem> {
        self.guilds.highest_role(server, actor)
    }

    fn check(
        &self,
        server: ServerId,
        role: RoleId,
        setter_role: Option<RoleId>,
    ) -> Result<(), RoleProblem> {
        self.guilds.check_prize(server, role, setter_role, PlayerId(self.own_id()))
    }

    fn set(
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
