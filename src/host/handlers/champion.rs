//! The role that goes to last week's winners.

use super::bans;
use crate::common::{Moment, Period, RoleId};
use crate::host::Roles;
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::reply::{Refusal, Reply, RoleProblem};
use crate::settings::{Key, Scope};
use crate::store::{Champion, ChampionSetup, Change};

/// No more share the role, however many tie.
const MAX_WINNERS: usize = 25;

fn scope(cx: &Context<'_>) -> Scope {
    Scope { server: cx.server(), channel: None }
}

fn roles<'a>(cx: &Context<'a>) -> HandlerResult<&'a dyn Roles> {
    Ok(cx.request.responder.roles().ok_or(RoleProblem::Unknown)?)
}

/// Goes on if the asker may make `role` the champion's. It then moves at once.
pub async fn set_up(
    cx: &mut Context<'_>,
    role: Option<RoleId>,
    is_confirmed: bool,
) -> HandlerResult {
    let roles = roles(cx)?;
    let setter_role = roles.highest_of(cx.server(), &cx.request.actor)?;
    let present = cx.server_settings().champion.map(|it| roles.check(cx.server(), it, setter_role));
    require(present != Some(Err(RoleProblem::NotBelowSetter)), RoleProblem::NotBelowSetter)?;
    let setup = ChampionSetup { setter_role, is_confirmed };
    if let Some(role) = role {
        check(cx, roles, role, setup).await.map_err(|problem| match problem {
            RoleProblem::HiddenChannels => Refusal::UnconfirmedRole(role),
            problem => Refusal::Role(problem),
        })?;
    }
    cx.changes.push(Change::champion_setup(cx.request.location, setup));
    cx.changed_schedule = Some((scope(cx), cx.request.location, Moment::default()));
    Ok(())
}

/// After a change that may have made the role or its holders unfit.
pub fn move_again(cx: &mut Context<'_>) {
    let schedule = cx.host.schedules.get(&scope(cx)).map(|it| it.location);
    cx.changed_schedule = schedule.map(|location| (scope(cx), location, Moment::default()));
}

async fn check(
    cx: &Context<'_>,
    roles: &dyn Roles,
    role: RoleId,
    setup: ChampionSetup,
) -> Result<(), RoleProblem> {
    if cx.host.overrides.is_set_anywhere(cx.server(), Key::Role, &format!("<@&{role}>")) {
        return Err(RoleProblem::Moderates);
    }
    roles.check_powers(cx.server(), role).await?;
    roles.check(cx.server(), role, setup.setter_role)?;
    if roles.has_hidden_channels(cx.server()) && !setup.is_confirmed {
        return Err(RoleProblem::HiddenChannels);
    }
    Ok(())
}

/// Every step can be repeated, so after a kill or an outage it is simply done again.
pub async fn move_role(cx: &mut Context<'_>) -> HandlerResult {
    cx.host.overdue(scope(cx)).ok_or(Abort::Ignored)?;
    let (store, server, roles) = (&cx.host.store, cx.server(), roles(cx)?);
    let (role, holders) = (cx.server_settings().champion, store.champions(server).await?);
    let mut problems = Vec::new();
    let mut winners = Vec::new();
    if let Some(role) = role {
        let last_week = Period::Week.before(cx.server_today());
        let mut top = store.top(server, Period::Week, last_week, MAX_WINNERS).await?;
        top.retain(|(member, _)| bans::ban_of(cx, member.id).is_none());
        let tied = top.iter().filter(|(_, points)| *points == top[0].1);
        match check(cx, roles, role, store.champion_setup(server).await?).await {
            Ok(()) => {
                winners.extend(tied.map(|(member, _)| Champion { server, player: member.id, role }))
            }
            Err(RoleProblem::Unreachable) => return Ok(()),
            Err(problem) => problems.extend(top.first().map(|_| (role, problem))),
        }
    }
    let taken = holders.iter().filter(|holder| !winners.contains(holder)).map(|&it| (it, false));
    for (champion, has_role) in
        taken.chain(winners.iter().map(|&it| (it, true))).collect::<Vec<_>>()
    {
        match roles.set(champion, has_role).await {
            Ok(()) => cx.changes.push(Change::champion(champion, has_role)),
            Err(RoleProblem::Unreachable) => return Ok(()),
            Err(problem) => problems.push((champion.role, problem)),
        }
    }
    cx.replies.extend(problems.first().map(|&(role, problem)| Reply::NoChampion(role, problem)));
    cx.changed_schedule = Some((scope(cx), cx.request.location, cx.now));
    Ok(())
}

/// Takes back the asker's roles, since the bot is about to forget that it gave them.
pub async fn resign(cx: &Context<'_>) -> HandlerResult {
    for champion in cx.host.store.championships(cx.player()).await? {
        // A refusal must not keep anybody from being forgotten.
        require(
            roles(cx)?.set(champion, false).await != Err(RoleProblem::Unreachable),
            RoleProblem::Unreachable,
        )?;
    }
    Ok(())
}
