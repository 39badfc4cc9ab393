//! Being forgotten.

use super::champion;
use crate::common::{Day, ServerId};
use crate::game::SessionKey;
use crate::host::context::{Context, HandlerResult};
use crate::reply::Reply;
use crate::store::Change;
use crate::words::language;

/// Saving a session makes every copy of it out of date, in this process and in others. Whoever
/// holds one has to read it again before saving, and so cannot write the id back.
///
/// Records are erased twice: first, so that a move which is still being saved is in the sessions
/// when they are searched, and last, to catch a game that ends meanwhile.
pub async fn forget(cx: &mut Context<'_>, confirmed: bool) -> HandlerResult {
    let (store, player, location) = (&cx.host.store, cx.player(), cx.request.location);
    if !confirmed {
        return cx.reply(Reply::ForgetWarning { public: !cx.request.input.can_be_private() });
    }
    champion::resign(cx).await?;
    let here = location.is_direct().then_some(location.channel);
    if let Some(channel) = store.direct_channel(player).await?.or(here) {
        cx.host.erase_channel(ServerId::NONE, channel).await?;
    }
    let mut changes = dailies_begun(cx).await?;
    changes.push(Change::forget(player, store));
    store.commit(None, changes).await?;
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

/// Marks the daily words that the asker may have seen and that can still be played somewhere.
async fn dailies_begun(cx: &Context<'_>) -> HandlerResult<Vec<Change>> {
    let mut marks = Vec::new();
    for language in language::all() {
        let session = cx.host.store.session(SessionKey::Daily(cx.player(), language)).await?;
        let Some(latest) = session.daily_date() else { continue };
        for day in (Day::earliest(cx.now).0..=latest.0).map(Day) {
            marks.push(Change::forgotten_daily(day, language, cx.daily_fingerprint(day)));
        }
    }
    Ok(marks)
}
