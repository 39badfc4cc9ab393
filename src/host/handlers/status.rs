//! Showing a game or a match again.

use super::{ending, records};
use crate::game::BadMove;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::transaction::showing;
use crate::reply::{Event, Refusal, Reply};

/// What `!hangman` alone shows: what is going on, or else how to begin.
pub async fn home(cx: &mut Context<'_>) -> HandlerResult {
    if cx.channel().await?.is_live() {
        status(cx).await
    } else {
        cx.reply(Reply::Introduction { is_welcome: false })
    }
}

/// The standings during a match, and otherwise the asker's own record.
pub async fn score(cx: &mut Context<'_>) -> HandlerResult {
    // Standings name players, whom another process may have been asked to forget.
    cx.reload = true;
    let channel = cx.channel().await?;
    match &channel.current_match {
        Some(current) => cx.reply(ending::standings(&channel, current, false)),
        None => records::player(cx, None).await,
    }
}

pub async fn status(cx: &mut Context<'_>) -> HandlerResult {
    // Standings name players, whom another process may have been asked to forget.
    let in_memory = cx.host.channel_in_memory(cx.key);
    cx.reload |= in_memory.is_some_and(|channel| channel.current_match.is_some());
    let channel = cx.channel().await?;
    if channel.round.running().is_some() {
        return cx.reply(showing(channel.board(), Event::Shown)?);
    }
    require(cx.request.target.is_none(), Refusal::GameOver)?;
    let current = channel.current_match.as_ref().ok_or(BadMove::NoGame)?;
    cx.reply(ending::standings(&channel, current, false))
}
