//! A channel's daily post.

use std::time::Duration;

use crate::common::Period;
use crate::game::News;
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::effect::Effect;
use crate::host::transaction::Transaction;
use crate::reply::{Announcement, Reply};
use crate::settings::Switch;
use crate::store::{LastRun, Schedule};

const BEST: usize = 3;
/// No message has room for more names.
const MAX_NAMES: usize = 300;

/// Makes today's post owed. The schedule then moves on to tomorrow, whatever becomes of it.
pub async fn post(tx: &mut Transaction<'_>, schedule: Schedule) -> HandlerResult {
    require(tx.host.is_due(schedule), Abort::Ignored)?;
    tx.effects.push(Effect::Ran(schedule, LastRun { location: tx.location, at: Some(tx.now) }));
    if tx.settings.enabled == Switch::Off {
        return Ok(());
    }
    let (mut channel, announcement) = (tx.channel().await?, announcement(tx).await?);
    tx.tell(&mut channel, News::Announcement(tx.today()), announcement)?;
    if tx.settings.has_autoplay() {
        channel.wake_autoplay(Duration::ZERO, tx.now);
    }
    tx.save_channel(channel)
}

pub async fn announcement(tx: &Transaction<'_>) -> HandlerResult<Reply> {
    let (store, server, language) = (&tx.host.store, tx.server(), tx.settings.builtin_language());
    let (yesterday, server_today) = (tx.today().plus(-1), tx.server_today());
    let last_week = Period::Week.before(server_today);
    let mut best_last_week = Vec::new();
    if server_today == server_today.monday() {
        best_last_week = store.top(server, Period::Week, last_week, MAX_NAMES).await?;
        // Whoever ties with the last of the best is one of them.
        let least = best_last_week.get(BEST - 1).map_or(0, |&(_, points)| points);
        best_last_week.retain(|&(_, points)| points >= least);
    }
    Ok(Reply::Announcement(Announcement {
        yesterday: store.daily_totals(server, yesterday, language).await?,
        solvers: store.top_daily(server, yesterday, language, MAX_NAMES).await?,
        streak: store.server_streak(server, yesterday, language).await?,
        ping: tx.settings.ping,
        best_last_week,
    }))
}
