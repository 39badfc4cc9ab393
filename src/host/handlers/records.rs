//! Statistics, and being forgotten.

use super::champion;
use crate::common::PlayerId;
use crate::game::{SessionKey, Streak};
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Record, Refusal, Reply};
use crate::store::Change;
use crate::words::language;

pub async fn channel(cx: &mut Context<'_>) -> HandlerResult {
    let totals = cx.session().await?.totals();
    cx.reply(Reply::Stats(totals))
}

pub async fn player(cx: &mut Context<'_>, named: Option<PlayerId>) -> HandlerResult {
    require(named.is_none() || cx.has_server(), Refusal::NeedsServer)?;
    let player = Some(named.unwrap_or(cx.player()));
    let (tally, streak) = cx.host.store.record(cx.server(), player).await?;
    // Daily words are played in private, so only their player is told of them.
    let is_private = cx.request.input.can_be_private() || cx.request.location.is_direct();
    let daily = if named.is_none() && is_private { longest_daily_streak(cx).await? } else { None };
    let duels = cx.host.store.duel_record(cx.server(), named.unwrap_or(cx.player())).await?;
    cx.reply(Reply::Record(Record { player, tally, streak, daily, duels }))
}

pub async fn server(cx: &mut Context<'_>) -> HandlerResult {
    require(cx.has_server(), Refusal::NeedsServer)?;
    let (tally, streak) = cx.host.store.record(cx.server(), None).await?;
    cx.reply(Reply::Record(Record { player: None, tally, streak, daily: None, duels: (0, 0) }))
}

/// Each language has a streak of its own, and a player may keep one in any of them.
async fn longest_daily_streak(cx: &Context<'_>) -> HandlerResult<Option<Streak>> {
    let mut longest = Streak::default();
    for language in language::all() {
        let session = cx.host.store.session(SessionKey::Daily(cx.player(), language)).await?;
        let streak = session.daily_streak(cx.today());
        longest.current = longest.current.max(streak.current);
        longest.best = longest.best.max(streak.best);
    }
    Ok(Some(longest).filter(|streak| streak.best > 0))
}

/// Saving a session makes every copy of it out of date, in this process and in others. Whoever
/// holds one has to read it again before saving, and so cannot write the id back.
///
/// Records are erased twice: first, so that a move which is still being saved is in the sessions
/// when they are searched, and last, to catch a game that ends meanwhile.
pub async fn forget(cx: &mut Context<'_>, confirmed: bool) -> HandlerResult {
    let (store, player) = (&cx.host.store, cx.player());
    if !confirmed {
        return cx.reply(Reply::ForgetWarning { public: !cx.request.input.can_be_private() });
    }
    champion::resign(cx).await?;
    store.commit(None, vec![Change::forget(player, store)]).await?;
    for saved in store.sessions_naming(player).await? {
        let mut session = saved.clone();
        session.forget(player);
        if session != saved {
            store.commit(Some(&mut session), Vec::new()).await?;
            cx.host.refresh(session);
        }
    }
    cx.changes.push(Change::forget(player, store));
    cx.reply(Reply::Forgotten(player))
}
