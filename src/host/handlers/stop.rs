//! Ending a game early.

use super::{dealing, ending, matches, start};
use crate::game::{BadMove, Origin, Session};
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Event, Refusal};

pub async fn stop(cx: &mut Context<'_>) -> HandlerResult {
    let session = session_to_stop(cx).await?;
    stop_all(cx, session, Event::Stopped(cx.player()))
}

/// In a match this is `next`. Otherwise it stops the game and deals another of its kind.
pub async fn skip(cx: &mut Context<'_>) -> HandlerResult {
    if cx.session().await?.current_match.is_some() {
        return matches::next(cx).await;
    }
    let mut session = session_to_stop(cx).await?;
    let topic = match session.running().map(|game| &game.puzzle.origin) {
        Some(Origin::Dealt { topic, .. }) => topic.clone(),
        _ => dealing::required_topic(cx, "").await?,
    };
    ending::stop_game(cx, &mut session, Event::Skipped(cx.player()))?;
    start::deal_in_channel(cx, session, &topic).await
}

async fn session_to_stop(cx: &Context<'_>) -> HandlerResult<Session> {
    let session = cx.session().await?;
    require(session.is_live(), BadMove::NoGame)?;
    let is_starter = session.running().is_some_and(|game| game.starter == Some(cx.player()));
    let may_stop = cx.is_moderator() || (is_starter && session.current_match.is_none());
    require(may_stop, Refusal::NotYourGame)?;
    Ok(session)
}

pub fn stop_all(cx: &mut Context<'_>, mut session: Session, why: Event) -> HandlerResult {
    ending::stop_game(cx, &mut session, why)?;
    ending::end_match(cx, &mut session);
    cx.save(session)
}
