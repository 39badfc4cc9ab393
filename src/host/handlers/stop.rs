//! Ending a game early: because somebody says so, or because the host has to.

use super::ending;
use crate::game::{BadMove, Session};
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::host::request::Task;
use crate::reply::{Event, Refusal};

pub async fn stop(cx: &mut Context<'_>) -> HandlerResult {
    let session = cx.session().await?;
    require(session.is_live(), BadMove::NoGame)?;
    let is_starter = session.running().is_some_and(|game| game.starter == Some(cx.player()));
    let may_stop = cx.is_moderator() || (is_starter && session.current_match.is_none());
    require(may_stop, Refusal::NotYourGame)?;
    stop_all(cx, session, Event::Stopped(cx.player()))
}

pub async fn run_task(cx: &mut Context<'_>, task: Task) -> HandlerResult {
    let mut session = cx.session().await?;
    match task {
        _ if !session.is_live() => return Err(Abort::Ignored),
        Task::Expire if !session.has_expired(cx.now) => return Err(Abort::Ignored),
        Task::Expire if !cx.host.departed.contains(&cx.server()) => {
            return stop_all(cx, session, Event::Expired);
        }
        Task::Expire | Task::Close => session.close(),
        Task::VoidUnseen => session.void_unseen(),
    }
    cx.save(session)
}

fn stop_all(cx: &mut Context<'_>, mut session: Session, why: Event) -> HandlerResult {
    ending::stop_game(cx, &mut session, why)?;
    ending::end_match(cx, &mut session);
    cx.save(session)
}
