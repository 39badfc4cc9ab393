//! Guesses and hints, in any session.

use std::time::Duration;

use super::ending;
use crate::game::{Played, Session};
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::reply::{Event, Refusal};

pub async fn guess(cx: &mut Context<'_>, text: &str) -> HandlerResult {
    let mut session = session_to_play(cx).await?;
    let played = session.guess(cx.player(), text, cx.now, pause(cx))?;
    after_move(cx, session, played)
}

pub async fn hint(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = session_to_play(cx).await?;
    let played = session.hint(cx.player(), cx.now, pause(cx))?;
    after_move(cx, session, played)
}

/// Storage is not asked whether chat is a guess, so its state cannot get chat an answer.
pub async fn chat(cx: &mut Context<'_>, message: &str) -> HandlerResult {
    let text = cx.host.guess_in_chat(cx.request, message, &cx.settings);
    guess(cx, &text.ok_or(Abort::Ignored)?).await
}

async fn session_to_play(cx: &Context<'_>) -> HandlerResult<Session> {
    let session = cx.session().await?;
    require(cx.request.target.is_none() || session.takes_moves(cx.now), Refusal::GameOver)?;
    Ok(session)
}

fn pause(cx: &Context<'_>) -> Duration {
    Duration::from_secs(cx.settings.pause.0 as u64)
}

fn after_move(cx: &mut Context<'_>, mut session: Session, played: Played) -> HandlerResult {
    cx.show(&session, Event::Moved(cx.player(), played))?;
    if session.running().is_none() {
        ending::record_result(cx, &mut session);
        ending::after_match_word(cx, &mut session);
    }
    cx.save(session)
}
