//! The order of a server's roles, and which of them the bot can give.

use std::cmp::Reverse;

use serenity::all::Permissions;

use super::{GuildCache, Server};
use crate::common::{PlayerId, RoleId, ServerId};
use crate::host::Actor;
use crate::reply::RoleProblem;

pub struct KnownRole {
    pub id: RoleId,
    pub permissions: Permissions,
    pub position: u16,
    pub is_managed: bool,
    pub is_mentionable: bool,
}

impl KnownRole {
    /// Of two roles in one position, the older is the higher.
    fn rank(&self) -> (u16, Reverse<RoleId>) {
        (self.position, Reverse(self.id))
    }
}

impl GuildCache {
    pub fn highest_role(&self, id: ServerId, actor: &Actor) -> Result<Option<RoleId>, RoleProblem> {
        let server = self.0.get(&id).ok_or(RoleProblem::Unreachable)?;
        if actor.id == server.owner {
            return Ok(None);
        }
        let highest = server.highest_of_manager(id, actor.id, &actor.roles);
        Ok(Some(highest.ok_or(RoleProblem::AskerCannotManage)?.id))
    }

    pub fn is_mentionable(&self, server: ServerId, role: RoleId) -> Option<bool> {
        Some(self.0.get(&server)?.role(role)?.is_mentionable)
    }

    pub fn own_roles(&self, server: ServerId) -> Vec<RoleId> {
        self.0.get(&server).map(|server| server.own_roles.clone()).unwrap_or_default()
    }

    pub fn check_prize(
        &self,
        id: ServerId,
        role: RoleId,
        highest_role: Option<RoleId>,
        bot: PlayerId,
    ) -> Result<(), RoleProblem> {
        let server = self.0.get(&id).ok_or(RoleProblem::Unreachable)?;
        let role = server.role(role).ok_or(RoleProblem::Unknown)?;
        let is_above = |other: &KnownRole| other.rank() > role.rank();
        if role.is_managed || role.id.0 == id.0 {
            Err(RoleProblem::Managed)
        } else if highest_role.is_some_and(|own| !server.role(own).is_some_and(is_above)) {
            Err(RoleProblem::NotBelowAsker)
        } else {
            let own = server
                .highest_of_manager(id, bot, &server.own_roles)
                .ok_or(RoleProblem::BotCannotManage)?;
            is_above(own).then_some(()).ok_or(RoleProblem::NotBelowBot)
        }
    }
}

impl Server {
    fn role(&self, id: RoleId) -> Option<&KnownRole> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// The highest of a member's roles, if they let the member manage roles.
    fn highest_of_manager(
        &self,
        server: ServerId,
        member: PlayerId,
        held: &[RoleId],
    ) -> Option<&KnownRole> {
        let granted = self.permissions(server, member, held);
        let roles = held
            .iter()
            .chain([&RoleId(server.0)])
            .filter_map(|&id| self.role(id))
            .max_by_key(|role| role.rank());
        roles.filter(|_| granted.administrator() || granted.manage_roles())
    }
}
