//! Statistics.

use crate::common::PlayerId;
use crate::game::{Attempt, Daily, SessionKey, Streak, WordScore};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{Record, Refusal, Reply};
use crate::store::Session;
use crate::words::language;

pub async fn channel(cx: &mut Context<'_>) -> HandlerResult {
    let totals = cx.channel().await?.totals();
    cx.reply(Reply::Stats(totals))
}

pub async fn player(cx: &mut Context<'_>, named: Option<PlayerId>) -> HandlerResult {
    require(named.is_none() || cx.has_server(), Refusal::NeedsServer)?;
    let player = Some(named.unwrap_or(cx.player()));
    let (tally, streak) = cx.host.store.record(cx.server(), player).await?;
    // Only their player is told of the words that are played in private.
    let is_private = cx.request.input.can_be_private() || cx.location.is_direct();
    let daily = if named.is_none() && is_private { longest_daily_streak(cx).await? } else { None };
    let duels = cx.host.store.duel_record(cx.server(), named.unwrap_or(cx.player())).await?;
    let private_words = match named {
        None if is_private => cx.host.store.private_record(cx.server(), cx.player()).await?,
        _ => WordScore::default(),
    };
    cx.reply(Reply::Record(Record { player, tally, streak, daily, duels, private_words }))
}

pub async fn server(cx: &mut Context<'_>) -> HandlerResult {
    require(cx.has_server(), Refusal::NeedsServer)?;
    let (tally, streak) = cx.host.store.record(cx.server(), None).await?;
    cx.reply(Reply::Record(Record {
        player: None,
        tally,
        streak,
        daily: None,
        duels: (0, 0),
        private_words: WordScore::default(),
    }))
}

/// Each language has a streak of its own, and a player may keep one in any of them.
async fn longest_daily_streak(cx: &Context<'_>) -> HandlerResult<Option<Streak>> {
    let mut longest = Streak::default();
    for language in language::all() {
        let key = SessionKey::Daily(cx.player(), language);
        let attempt: Session<Attempt<Daily>> = cx.host.store.session(key).await?;
        let streak = attempt.streak_on(cx.today(), cx.now);
        longest.current = longest.current.max(streak.current);
        longest.best = longest.best.max(streak.best);
    }
    Ok(Some(longest).filter(|streak| streak.best > 0))
}
