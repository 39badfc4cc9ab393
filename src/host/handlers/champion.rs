//! The role that goes to last week's winners.

use super::bans;
use crate::common::{Period, RoleId};
use crate::game::News;
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::request::Servers;
use crate::host::transaction::Transaction;
use crate::reply::{Member, Refusal, Reply, RoleProblem};
use crate::settings::Key;
use crate::store::{Champion, ChampionSetup, Change, LastRun, Schedule};

/// No more share the role, however many tie.
const MAX_WINNERS: usize = 25;

fn roles<'a>(cx: &Context<'a>) -> HandlerResult<&'a dyn Servers> {
    Ok(cx.request.responder.servers().ok_or(RoleProblem::Unknown)?)
}

/// Goes on if the asker may make `role` the champion's. It then moves at once.
pub async fn set_up(
    cx: &mut Context<'_>,
    role: Option<RoleId>,
    is_confirmed: bool,
) -> HandlerResult {
    let roles = roles(cx)?;
    let highest_role = roles.highest_role(cx.server(), &cx.request.actor)?;
    let present = cx
        .server_settings()
        .champion
        .map(|present| roles.check_prize(cx.server(), present, highest_role));
    require(present != Some(Err(RoleProblem::NotBelowAsker)), RoleProblem::NotBelowAsker)?;
    let setup = ChampionSetup { highest_role, is_confirmed };
    if let Some(role) = role {
        check(cx, roles, role, setup).await.map_err(|problem| match problem {
            RoleProblem::HiddenChannels => Refusal::UnconfirmedRole(role),
            problem => Refusal::Role(problem),
        })?;
    }
    cx.change(Change::champion_setup(cx.location, setup));
    let at_once = LastRun { location: cx.location, at: None };
    let schedule = Schedule::Champion(cx.server());
    cx.effect(Effect::Ran(schedule, at_once));
    Ok(())
}

/// After a change that may have made the role or its holders unfit.
pub fn move_again(tx: &mut Transaction<'_>) {
    let schedule = Schedule::Champion(tx.server());
    if let Some(last) = tx.host.last_run(schedule) {
        tx.effects.push(Effect::Ran(schedule, LastRun { at: None, ..last }));
    }
}

async fn check(
    tx: &Transaction<'_>,
    roles: &dyn Servers,
    role: RoleId,
    setup: ChampionSetup,
) -> Result<(), RoleProblem> {
    if !tx.host.overrides.scopes_with(tx.server(), Key::Role, &format!("<@&{role}>")).is_empty() {
        return Err(RoleProblem::Moderates);
    }
    roles.check_powers(tx.server(), role).await?;
    roles.check_prize(tx.server(), role, setup.highest_role)?;
    if roles.has_hidden_channels(tx.server()) && !setup.is_confirmed {
        return Err(RoleProblem::HiddenChannels);
    }
    Ok(())
}

/// Every step can be repeated, so after a kill or an outage it is simply done again.
pub async fn move_role(tx: &mut Transaction<'_>, roles: Option<&dyn Servers>) -> HandlerResult {
    let schedule = Schedule::Champion(tx.server());
    require(tx.host.is_due(schedule), Abort::Ignored)?;
    let (store, server, roles) = (&tx.host.store, tx.server(), roles.ok_or(Abort::Ignored)?);
    let (role, holders) = (tx.server_settings().champion, store.champions(server).await?);
    let mut problems = Vec::new();
    let (mut winners, mut members) = (Vec::new(), Vec::new());
    if let Some(role) = role {
        members = last_weeks_winners(tx).await?;
        match check(tx, roles, role, store.champion_setup(server).await?).await {
            Ok(()) => winners.extend(members.iter().map(|member| Champion {
                server,
                player: member.id,
                role,
            })),
            Err(RoleProblem::Unreachable) => return Ok(()),
            Err(problem) => problems.extend(members.first().map(|_| (role, problem))),
        }
    }
    let taken = holders
        .iter()
        .filter(|holder| !winners.contains(holder))
        .map(|&champion| (champion, false));
    for (champion, has_role) in
        taken.chain(winners.iter().map(|&champion| (champion, true))).collect::<Vec<_>>()
    {
        match roles.set_champion(champion, has_role).await {
            Ok(()) => tx.changes.push(Change::champion(champion, has_role)),
            Err(RoleProblem::Unreachable) => return Ok(()),
            Err(problem) => problems.push((champion.role, problem)),
        }
    }
    tx.effects.push(Effect::Ran(schedule, LastRun { location: tx.location, at: Some(tx.now) }));
    match (problems.first(), winners.iter().find(|winner| !holders.contains(winner))) {
        (Some(&(role, problem)), _) => tx.reply(Reply::NoChampion(role, problem)),
        (None, Some(&Champion { role, .. })) => {
            let mut channel = tx.channel().await?;
            tx.tell(&mut channel, News::NewChampions(role), Reply::NewChampions(role, members))?;
            tx.save_channel(channel)
        }
        (None, None) => Ok(()),
    }
}

async fn last_weeks_winners(tx: &Transaction<'_>) -> HandlerResult<Vec<Member>> {
    let last_week = Period::Week.before(tx.server_today());
    let mut top = tx.host.store.top(tx.server(), Period::Week, last_week, MAX_WINNERS).await?;
    top.retain(|(member, _)| bans::ban_of(tx, member.id).is_none());
    let most = top.first().map(|&(_, points)| points);
    Ok(top
        .into_iter()
        .filter(|&(_, points)| Some(points) == most)
        .map(|(member, _)| member)
        .collect())
}

/// Tells of the new champions again. `None` if they have been forgotten or banned since.
pub async fn announcement(tx: &Transaction<'_>, role: RoleId) -> HandlerResult<Option<Reply>> {
    let winners = last_weeks_winners(tx).await?;
    Ok((!winners.is_empty()).then_some(Reply::NewChampions(role, winners)))
}

/// Takes back the asker's roles, since the bot is about to forget that it gave them.
pub async fn resign(cx: &Context<'_>) -> HandlerResult {
    for champion in cx.host.store.championships(cx.player()).await? {
        // A refusal must not keep anybody from being forgotten.
        require(
            roles(cx)?.set_champion(champion, false).await != Err(RoleProblem::Unreachable),
            RoleProblem::Unreachable,
        )?;
    }
    Ok(())
}
