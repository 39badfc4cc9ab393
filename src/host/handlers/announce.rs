//! A channel's daily post. It counts as made once Discord has taken it, so a kill cannot lose it.

use crate::common::{Location, Period};
use crate::host::context::{Abort, Context, HandlerResult};
use crate::reply::{Announcement, Receipt, Reply};
use crate::settings::{Key, Override, Scope, Switch};

const BEST: usize = 3;

pub fn scope(location: Location) -> Scope {
    Scope { server: location.server, channel: Some(location.channel) }
}

pub async fn post(cx: &mut Context<'_>) -> HandlerResult {
    let (store, location) = (&cx.host.store, cx.request.location);
    let due = cx.host.overdue(scope(location)).ok_or(Abort::Ignored)?;
    if cx.settings.enabled == Switch::Off {
        return posted(cx);
    }
    let (server, language, today) = (cx.server(), cx.settings.builtin_language(), cx.today());
    let last_week = if today == today.monday() { BEST } else { 0 };
    cx.reply(Reply::Announcement(Announcement {
        receipt: Receipt::Announcement(location.channel, due),
        yesterday: store.daily_totals(server, today.plus(-1), language).await?,
        best_yesterday: store.top_daily(server, today.plus(-1), language, BEST).await?,
        best_last_week: store
            .top(server, Period::Week, Period::Week.before(today), last_week)
            .await?,
    }))
}

pub fn posted(cx: &mut Context<'_>) -> HandlerResult {
    cx.changed_schedule = Some((scope(cx.request.location), cx.request.location, cx.now));
    Ok(())
}

pub fn turn_off(cx: &mut Context<'_>) -> HandlerResult {
    let scope = scope(cx.request.location);
    cx.changed_setting = Some(Override { scope, key: Key::Announce, value: None });
    posted(cx)
}
