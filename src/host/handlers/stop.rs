//! Ending a game early.

use super::{dealing, ending, matches, start};
use crate::game::{BadMove, Origin, Purpose, Session};
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Event, Refusal, Reply};

pub async fn stop(cx: &mut Context<'_>) -> HandlerResult {
    let mut waiting = cx.session().await?;
    if waiting.scheduled.take_if(|(purpose, _)| *purpose == Purpose::NextGame).is_some() {
        require(cx.is_moderator() || !cx.has_server(), Refusal::NeedsModerator)?;
        cx.reply(Reply::AutoplayStopped)?;
        return cx.save(waiting);
    }
    let mut session = session_to_stop(cx).await?;
    stop_all(cx, &mut session, Event::Stopped(cx.player()))?;
    cx.save(session)
}

/// In a match this is `next`. Otherwise it stops the game and deals another of its kind.
pub async fn skip(cx: &mut Context<'_>) -> HandlerResult {
    if cx.session().await?.current_match.is_some() {
        return matches::next(cx).await;
    }
    let mut session = session_to_stop(cx).await?;
    let puzzle = session.running().map(|game| game.puzzle.clone()).ok_or(BadMove::NoGame)?;
    ending::stop_game(cx, &mut session, Event::Skipped(cx.player()))?;
    let topic = match puzzle.origin {
        Origin::Evil => return start::deal_evil(cx, session, puzzle.language).await,
        Origin::Dealt { topic, .. } => topic,
        _ => dealing::required_topic(cx, "").await?,
    };
    start::deal_in_channel(cx, session, &topic).await
}

async fn session_to_stop(cx: &Context<'_>) -> HandlerResult<Session> {
    let session = cx.session().await?;
    require(session.is_live(), BadMove::NoGame)?;
    let is_starter = session.running().is_some_and(|game| game.starter == Some(cx.player()));
    let may_stop = cx.is_moderator()
        || cx.request.location.is_direct()
        || (is_starter && session.current_match.is_none());
    require(may_stop, Refusal::NotYourGame)?;
    Ok(session)
}

pub fn stop_all(cx: &mut Context<'_>, session: &mut Session, why: Event) -> HandlerResult {
    ending::stop_game(cx, session, why)?;
    ending::end_match(cx, session);
    Ok(())
}
