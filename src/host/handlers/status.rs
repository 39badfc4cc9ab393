//! Showing a game or a match again.

use super::ending;
use crate::game::BadMove;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::transaction::showing;
use crate::reply::{Event, Refusal};

pub async fn status(cx: &mut Context<'_>) -> HandlerResult {
    // Standings name players, whom another process may have been asked to forget.
    let in_memory = cx.host.live_channel(cx.key);
    cx.reload |= in_memory.is_some_and(|channel| channel.current_match.is_some());
    let channel = cx.channel().await?;
    if channel.round.running().is_some() {
        return cx.reply(showing(channel.board(), Event::Shown)?);
    }
    require(cx.request.target.is_none(), Refusal::GameOver)?;
    let current = channel.current_match.as_ref().ok_or(BadMove::NoGame)?;
    cx.reply(ending::standings(&channel, current, false))
}
