//! Guesses and hints, in any session.

use super::{duels, ending, solo};
use crate::game::{Addressee, Played, Session};
use crate::host::Input;
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::reply::{Event, Refusal, Reply};

pub async fn guess(cx: &mut Context<'_>, text: &str) -> HandlerResult {
    let mut session = cx.session().await?;
    let round = round_to_play(cx, &mut session)?;
    if round.is_evil() {
        let blocklist = cx.blocklist().await?;
        round.dodge(text, &blocklist, &mut rand::rng());
    }
    // The pause after a miss goes by when a guess was typed, and not by when it was read.
    let missed = cx.request.id.filter(|_| cx.request.input == Input::Missed);
    let sent_at = missed.map_or(cx.now, |id| id.sent_at().min(cx.now));
    let mut played = round.guess(cx.player(), text, sent_at, cx.settings.limits())?;
    if cx.request.input == Input::Control {
        round.give_stray_letters();
    }
    if let Played::WrongWord(word) = &mut played {
        let blocklist = cx.blocklist().await?;
        word.take_if(|_| blocklist.blocks(text));
        word.iter().for_each(|word| round.list_wrong_word(word));
    }
    after_move(cx, session, played)
}

pub async fn hint(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = cx.session().await?;
    let played =
        round_to_play(cx, &mut session)?.hint(cx.player(), cx.now, cx.settings.limits())?;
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

fn round_to_play<'a>(
    cx: &mut Context<'_>,
    session: &'a mut Session,
) -> HandlerResult<&'a mut Session> {
    let round = session.round_of(cx.player());
    let round = round
        .filter(|it| cx.request.target.is_none() || it.takes_moves(cx.now))
        .ok_or(Refusal::GameOver)?;
    if cx.key.policy().is_scored
        && round.running().is_some_and(|game| !game.has_move_by(cx.player()))
    {
        cx.save_name();
    }
    if cx.key.policy().is_scored && cx.is_server_moderator() {
        round.game.iter_mut().for_each(|game| game.note_list_reader(cx.player()));
    }
    Ok(round)
}

fn after_move(cx: &mut Context<'_>, mut session: Session, played: Played) -> HandlerResult {
    let (event, round) = (Event::Moved(cx.player(), played), session.round_of(cx.player()));
    let round = round.ok_or(Refusal::GameOver)?;
    if round.running().is_some() {
        cx.show(round, event)?;
    } else {
        ending::after_game(cx, round, event)?;
        solo::record_daily(cx, round);
    }
    if session.duel.is_some() { duels::after_change(cx, session) } else { cx.save(session) }
}
