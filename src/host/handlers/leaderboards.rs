//! Showing a server's leaderboards, and taking people off them.

use super::champion;
use crate::command::Leaderboard;
use crate::common::PlayerId;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{Refusal, Reply, Top};
use crate::store::Change;

const TOP_PLAYERS: usize = 10;

pub async fn top(cx: &mut Context<'_>, leaderboard: Leaderboard) -> HandlerResult {
    require(cx.has_server(), Refusal::NeedsServer)?;
    let (store, server, actor) = (&cx.host.store, cx.server(), &cx.request.actor);
    let (mut ranking, own) = match leaderboard {
        Leaderboard::Daily(language) => {
            let language = language.unwrap_or(cx.settings.builtin_language());
            (store.top_daily(server, cx.today(), language, TOP_PLAYERS).await?, None)
        }
        Leaderboard::This(period) | Leaderboard::Last(period) => {
            let today = cx.server_today();
            let day =
                if leaderboard == Leaderboard::Last(period) { period.before(today) } else { today };
            let ranking = store.top(server, period, day, TOP_PLAYERS).await?;
            (ranking, store.place(server, period, day, actor.id).await?)
        }
    };
    if let Some((asker, _)) =
        ranking.iter_mut().find(|(member, _)| member.id == actor.id && member.name != actor.name)
    {
        asker.name.clone_from(&actor.name);
        cx.save_name();
    }
    cx.reply(Reply::Top(Top { leaderboard, ranking, own }))
}

pub fn reset(cx: &mut Context<'_>, confirmed: bool) -> HandlerResult {
    cx.require_manager()?;
    if confirmed {
        cx.change(Change::reset_leaderboards(cx.server()));
        champion::move_again(cx);
    }
    cx.reply(Reply::TopReset { done: confirmed })
}

pub async fn remove(cx: &mut Context<'_>, player: PlayerId, confirmed: bool) -> HandlerResult {
    cx.require_manager()?;
    let member = cx.host.store.member(cx.server(), player).await?;
    if confirmed {
        cx.change(Change::remove_from_leaderboards(cx.server(), player));
        champion::move_again(cx);
    }
    cx.reply(Reply::RemovedFromTop { member, done: confirmed })
}
