//! Practice: one word after another, in private.

use super::dealing;
use super::rounds::{self, Move};
use crate::common::{DAY, GameId};
use crate::game::{Origin, Practice, Rules, SessionKey};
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
    let is_wanted = |origin: &Origin| {
        options.is_empty() || matches!(origin, Origin::Dealt { topic: old, .. } if *old == topic)
    };
    let can_resume = attempt.mode.server == cx.server() && attempt.takes_moves(cx.now);
    if can_resume && attempt.round.running().is_some_and(|game| is_wanted(&game.puzzle.origin)) {
        return rounds::show(cx, &attempt.round, Event::Shown);
    }
    let puzzle = match dealing::first_of(cx, &topic, attempt.next_retries()).await? {
        Some(retry) => retry,
        None => dealing::deal(cx, &topic).await?,
    };
    let rules = Rules { timeout: DAY, ..rounds::rules(cx) };
    attempt.mode.server = cx.server();
    attempt.begin(GameId(rand::random()), puzzle, rules, cx.player(), cx.now);
    cx.effect(Effect::GameStarted);
    rounds::show(cx, &attempt.round, Event::Started(None))?;
    cx.save_attempt(attempt)
}

pub async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let mut attempt = cx.attempt::<Practice>().await?;
    rounds::play_attempt(cx, &mut attempt, wanted).await?;
    attempt.note_for_retry();
    cx.save_attempt(attempt)
}
