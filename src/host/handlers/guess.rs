//! Guesses and hints, in any session.

use std::time::Duration;

use super::ending;
use crate::game::{Addressee, Played, Session};
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::reply::{Event, Refusal, Reply};

pub async fn guess(cx: &mut Context<'_>, text: &str) -> HandlerResult {
    let mut session = session_to_play(cx).await?;
    let mut played = session.guess(cx.player(), text, cx.now, pause(cx))?;
    if let Played::WrongWord(word) = &mut played {
        let blocklist = cx.host.store.blocklist(cx.server()).await?;
        word.take_if(|_| blocklist.blocks(text));
        word.iter().for_each(|word| session.list_wrong_word(word));
    }
    after_move(cx, session, played)
}

pub async fn hint(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = session_to_play(cx).await?;
    let played = session.hint(cx.player(), cx.now, pause(cx))?;
    after_move(cx, session, played)
}

/// Storage is not asked whether chat is a guess, so its state cannot get chat an answer.
pub async fn chat(cx: &mut Context<'_>, message: &str, to: Addressee) -> HandlerResult {
    if let Some(text) = cx.host.guess_in_chat(cx.request, message, to, &cx.settings) {
        return guess(cx, &text).await;
    }
    let is_idle = cx.host.live_session(cx.key).is_none_or(|session| !session.is_live());
    require(to == Addressee::Bot || (is_idle && cx.request.location.is_direct()), Abort::Ignored)?;
    cx.reply(Reply::Introduction { is_welcome: false })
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
