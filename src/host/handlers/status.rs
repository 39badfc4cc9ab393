//! Showing a game or a match again.

use super::ending;
use crate::game::BadMove;
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Event, Refusal};

pub async fn status(cx: &mut Context<'_>) -> HandlerResult {
    // Standings name players, whom another process may have been asked to forget.
    cx.reload |= cx.host.live_session(cx.key).is_some_and(|it| it.current_match.is_some());
    let session = cx.session().await?;
    if session.running().is_some() {
        return cx.show(&session, Event::Shown);
    }
    require(cx.request.target.is_none(), Refusal::GameOver)?;
    let current = session.current_match.as_ref().ok_or(BadMove::NoGame)?;
    cx.reply(ending::standings(&session, current, false))
}
