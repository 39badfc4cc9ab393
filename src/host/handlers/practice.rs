//! Practice: one word after another, in private.

use super::dealing;
use super::rounds::{self, Move};
use crate::common::{DAY, GameId};
use crate::game::{Attempt, Board, Game, Practice, Rules, SessionKey, WordScore};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::reply::{Event, PrivatePrompt, Refusal, Reply};

/// Resumes the word in hand, unless `options` ask for other words.
pub async fn open(cx: &mut Context<'_>, options: &str) -> HandlerResult {
    require(matches!(cx.key, SessionKey::Practice(_)), Refusal::GameOver)?;
    let mut attempt = cx.attempt::<Practice>().await?;
    let topic = dealing::required_topic(cx, options).await?;
    if !cx.request.input.can_be_private() {
        let options = if options.is_empty() { String::new() } else { topic.options() };
        return cx.reply(Reply::PrivatePrompt(PrivatePrompt::Practice(options)));
    }
    let is_same_topic = |game: &Game| game.puzzle.topic() == Some(&topic);
    let is_fresh = attempt.mode.server == cx.server() && cx.now < attempt.timer.ends_at();
    let is_wanted = |game| options.is_empty() || is_same_topic(game);
    if is_fresh && attempt.round.running().is_some_and(is_wanted) {
        return show(cx, &attempt, Event::Shown);
    }
    if !(is_fresh && attempt.round.game.as_ref().is_some_and(is_same_topic)) {
        attempt.mode.score = WordScore::default();
    }
    let puzzle = match dealing::first_of(cx, &topic, attempt.next_retries()).await? {
        Some(retry) => retry,
        None => dealing::deal(cx, &topic).await?,
    };
    let rules = Rules { timeout: DAY, ..rounds::rules(cx) };
    attempt.mode.server = cx.server();
    attempt.begin(GameId(rand::random()), puzzle, rules, cx.player(), cx.now);
    cx.effect(Effect::GameStarted);
    show(cx, &attempt, Event::Started(None))?;
    cx.save_attempt(attempt)
}

pub async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let mut attempt = cx.attempt::<Practice>().await?;
    require(attempt.takes_moves(cx.now), Refusal::GameOver)?;
    let event = rounds::play_attempt(cx, &mut attempt.round, wanted).await?;
    attempt.note_result();
    show(cx, &attempt, event)?;
    cx.save_attempt(attempt)
}

fn show(cx: &mut Context<'_>, attempt: &Attempt<Practice>, event: Event) -> HandlerResult {
    let score = Some(attempt.mode.score).filter(|score| score.played > 0);
    let board = attempt.round.board(cx.key, None).map(|board| Board { score, ..board });
    rounds::show_private(cx, board, event, attempt.timer.ends_at())
}
