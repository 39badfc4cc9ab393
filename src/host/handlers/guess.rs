//! Guesses and hints in a channel's game.

use super::rounds::{self, Move};
use super::{ending, status};
use crate::game::{Addressee, Bare, Game, News};
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::transaction::showing;
use crate::reply::{Refusal, Reply};

pub async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let (mut channel, player) = (cx.channel().await?, cx.player());
    if cx.request.target.is_some() {
        require(channel.round.running().is_some(), Refusal::GameOver)?;
    }
    if cx.request.message.is_some() {
        // Somebody has pressed the board, so it has been shown, whatever Discord has told.
        channel.owed.cancel(|news| *news == News::Board);
    }
    let is_first_move = !channel.game_open_to(player)?.has_move_by(player);
    if cx.key.is_scored() && is_first_move {
        cx.save_name();
    }
    if let Some(game) = &mut channel.round.game
        && cx.is_server_moderator()
    {
        game.note_list_reader(player);
    }
    let limits = channel.limits(cx.settings.limits(), player);
    let event = rounds::play(cx, &mut channel.round, wanted, limits).await?;
    cx.play_on(None);
    channel.note_move(player, cx.sent_at(), cx.now);
    if channel.round.running().is_some() {
        cx.reply(showing(channel.board(), event)?)?;
    } else {
        ending::after_game(cx, &mut channel, event)?;
    }
    cx.save_channel(channel)
}

/// Storage is not asked whether chat is a guess, so its state cannot get chat an answer.
pub async fn chat(cx: &mut Context<'_>, message: &str, to: Addressee) -> HandlerResult {
    if let Some(text) = cx.host.guess_in_chat(cx.request, message, to, &cx.settings) {
        return make_move(cx, Move::Guess(&text)).await;
    }
    let channel = cx.host.channel_in_memory(cx.key).filter(|channel| channel.is_live());
    if to == Addressee::MaybeBoard
        && cx.settings.bare == Bare::Players
        && let Some(letter) =
            channel.as_ref().and_then(|channel| channel.newcomers_letter(cx.player(), message))
    {
        return explain_joining(cx, letter).await;
    }
    let is_alone_and_idle = cx.location.is_direct() && channel.is_none();
    require(to == Addressee::Bot || is_alone_and_idle, Abort::Ignored)?;
    status::home(cx).await
}

async fn explain_joining(cx: &mut Context<'_>, letter: char) -> HandlerResult {
    let mut channel = cx.channel().await?;
    channel.round.game.as_mut().ok_or(Abort::Ignored)?.was_explained = true;
    cx.reply(Reply::HowToJoin(cx.player(), letter))?;
    cx.save_channel(channel)
}

/// Shows the clue for nothing if it is there to be seen, and otherwise takes a hint.
pub async fn clue(cx: &mut Context<'_>) -> HandlerResult {
    match cx.channel().await?.round.running().and_then(Game::visible_clue) {
        Some(_) => status::status(cx).await,
        None => make_move(cx, Move::Hint).await,
    }
}
