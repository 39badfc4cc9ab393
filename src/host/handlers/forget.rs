//! Being forgotten.

use super::champion;
use crate::common::{ChallengeId, Day, ServerId};
use crate::game::{Attempt, Challenge, Channel, Daily, SessionKey};
use crate::host::abort::HandlerResult;
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::reply::Reply;
use crate::store::{Change, Session};
use crate::words::language;

/// Saving a session makes every copy of it out of date, in this process and in others. Whoever
/// holds one has to read it again before saving, and so cannot write the id back.
///
/// Records are erased twice: first, so that a move which is still being saved is in the sessions
/// when they are searched, and last, to catch a game that ends meanwhile.
pub async fn forget(cx: &mut Context<'_>, confirmed: bool) -> HandlerResult {
    let (store, player, location) = (&cx.host.store, cx.player(), cx.location);
    if !confirmed {
        return cx.reply(Reply::ForgetWarning { public: !cx.request.input.can_be_private() });
    }
    champion::resign(cx).await?;
    let here = location.is_direct().then_some(location.channel);
    if let Some(channel) = store.direct_channel(player).await?.or(here) {
        cx.host.erase_channel(ServerId::NONE, channel).await?;
    }
    // Before an attempt goes, its challenge has to know not to give a second one.
    let entered = store.challenges_entered_by(player).await?;
    for &id in &entered {
        forget_in_challenge(cx, id, true).await?;
    }
    let mut changes = dailies_begun(cx).await?;
    changes.push(Change::forget(player, store));
    store.commit(None, changes).await?;
    for key in store.sessions_naming(player).await? {
        match key {
            SessionKey::Challenge(id) => forget_in_challenge(cx, id, false).await?,
            _ => forget_in_channel(cx, key).await?,
        }
    }
    cx.host.last_boards.retain(|&(_, own), _| own != player);
    cx.effects.extend(entered.into_iter().map(Effect::CardBehind));
    cx.change(Change::forget(player, store));
    cx.reply(Reply::Forgotten(player))
}

async fn forget_in_channel(cx: &Context<'_>, key: SessionKey) -> HandlerResult {
    let mut channel: Session<Channel> = cx.host.store.session(key).await?;
    let before = channel.state.clone();
    channel.forget(cx.player());
    if channel.state != before {
        cx.host.store.commit(Some(channel.save(cx.now)?), Vec::new()).await?;
        cx.host.remember_if_newer(Box::new(channel));
    }
    Ok(())
}

async fn forget_in_challenge(
    cx: &Context<'_>,
    id: ChallengeId,
    has_attempt: bool,
) -> HandlerResult {
    let mut session: Session<Option<Challenge>> = cx.challenge(id).await?;
    if let Some(challenge) = session.as_mut() {
        challenge.forget(cx.player(), has_attempt);
        cx.host.store.commit(Some(session.save(cx.now)?), Vec::new()).await?;
        cx.host.remember_challenge(&session);
        cx.host.plan_card_edit(id);
    }
    Ok(())
}

/// Marks the daily words that the asker may have seen and that can still be played somewhere.
async fn dailies_begun(cx: &Context<'_>) -> HandlerResult<Vec<Change>> {
    let mut marks = Vec::new();
    for language in language::all() {
        let key = SessionKey::Daily(cx.player(), language);
        let attempt: Session<Attempt<Daily>> = cx.host.store.session(key).await?;
        let Some(latest) = attempt.day() else { continue };
        for day in (Day::earliest(cx.now).0..=latest.0).map(Day) {
            marks.push(Change::forgotten_daily(day, language, cx.daily_fingerprint(day)));
        }
    }
    Ok(marks)
}
