//! Ending a game early.

use super::ending;
use crate::game::{BadMove, Session};
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Event, Refusal};

pub async fn stop(cx: &mut Context<'_>) -> HandlerResult {
    let session = cx.session().await?;
    require(session.is_live(), BadMove::NoGame)?;
    let is_starter = session.running().is_some_and(|game| game.starter == Some(cx.player()));
    let may_stop = cx.is_moderator() || (is_starter && session.current_match.is_none());
    require(may_stop, Refusal::NotYourGame)?;
    stop_all(cx, session, Event::Stopped(cx.player()))
}

pub fn stop_all(cx: &mut Context<'_>, mut session: Session, why: Event) -> HandlerResult {
    ending::stop_game(cx, &mut session, why)?;
    ending::end_match(cx, &mut session);
    cx.save(session)
}
