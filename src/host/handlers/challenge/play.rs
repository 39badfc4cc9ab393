//! One player's go at a challenge. It waits in their own queue, and writes only what is theirs.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{Attempt, Challenge, Entrant, SessionKey};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::handlers::rounds::{self, Move};
use crate::host::job::{Cause, Task};
use crate::reply::{ChallengeRefusal, Event, OwnScore, Refusal, Reply};
use crate::store::Session;

/// An answer that comes this much too late is still kept out of the channel's own game.
const LATE_ANSWERS_FOR: Duration = Duration::from_mins(10);

/// Shows the word in hand, or else deals the next, or else tells the score.
pub async fn join(cx: &mut Context<'_>) -> HandlerResult {
    // Play and Next word stay good for every word, so their game is not checked.
    let mut attempt: Session<Attempt<Entrant>> = cx.host.store.session(cx.key).await?;
    if attempt.revision == 0 {
        return enter(cx, attempt).await;
    }
    let challenge = challenge(cx).await?;
    // Without the bot, a press on the card is the only chance to bring that up to date.
    if cx.location.without_bot || challenge.card.is_none() {
        follow_up(cx, &challenge);
    }
    if challenge.takes_moves(cx.now) && attempt.round.running().is_some() {
        show(cx, &challenge, &attempt, Event::Shown)
    } else if challenge.takes_moves(cx.now) && challenge.deal(&mut attempt, cx.now) {
        cx.effect(Effect::GameStarted);
        show(cx, &challenge, &attempt, Event::Started(None))?;
        cx.save_attempt(attempt)
    } else if challenge.is_duel() {
        require(challenge.takes_moves(cx.now), Refusal::GameOver)?;
        show(cx, &challenge, &attempt, Event::Shown)
    } else {
        cx.reply(own_score(&challenge, &attempt))
    }
}

async fn enter(cx: &mut Context<'_>, mut attempt: Session<Attempt<Entrant>>) -> HandlerResult {
    let SessionKey::Entrant(id, player) = cx.key else { return Err(Refusal::GameOver.into()) };
    // Another process may have forgotten the player, which the copy in memory would not know.
    let challenge = cx.challenge(id).await?.state;
    let challenge = challenge.filter(|open| open.takes_moves(cx.now)).ok_or(Refusal::GameOver)?;
    require(!challenge.has_forgotten(player), ChallengeRefusal::AlreadyPlayed)?;
    require(challenge.is_meant_for(player), ChallengeRefusal::NotInvited)?;
    let has_room = cx.host.store.entrant_count(id).await? < challenge.places();
    require(has_room && challenge.takes_players(cx.now), ChallengeRefusal::Closed)?;
    attempt.mode = Entrant {
        player,
        name: cx.request.actor.name.clone(),
        server: cx.server(),
        is_ranked: !challenge.could_read(player, cx.is_moderator() || cx.is_server_moderator()),
        results: Vec::new(),
    };
    require(challenge.deal(&mut attempt, cx.now), Refusal::GameOver)?;
    cx.effect(Effect::GameStarted);
    cx.effect(Effect::CardBehind(id));
    if challenge.follows_its_players() || cx.location.without_bot || challenge.card.is_none() {
        follow_up(cx, &challenge);
    }
    show(cx, &challenge, &attempt, Event::Started(None))?;
    cx.save = Some(attempt.enter(challenge.places())?);
    Ok(())
}

pub async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let (mut attempt, challenge) = (cx.attempt::<Entrant>().await?, challenge(cx).await?);
    require(challenge.takes_moves(cx.now), Refusal::GameOver)?;
    let event = rounds::play_attempt(cx, &mut attempt.round, wanted).await?;
    attempt.note_result(challenge.clock(cx.now));
    show(cx, &challenge, &attempt, event)?;
    // A duel's card counts letters, and a challenge's only words.
    if challenge.is_duel() || attempt.round.running().is_none() {
        cx.effect(Effect::CardBehind(challenge.id));
    }
    let has_finished = attempt.mode.results.len() == challenge.words.len();
    if has_finished && !challenge.is_duel() {
        cx.reply(own_score(&challenge, &attempt))?;
    }
    if has_finished && challenge.follows_its_players() {
        follow_up(cx, &challenge);
    }
    cx.save_attempt(attempt)
}

async fn challenge(cx: &Context<'_>) -> HandlerResult<Arc<Challenge>> {
    let SessionKey::Entrant(id, _) = cx.key else { return Err(Refusal::GameOver.into()) };
    match cx.host.open_challenge(id) {
        Some(open) => Ok(open),
        None => Ok(Arc::new(cx.challenge(id).await?.state.ok_or(Refusal::GameOver)?)),
    }
}

/// Has the challenge itself take note, once this move is saved.
fn follow_up(cx: &mut Context<'_>, challenge: &Challenge) {
    let cause = Cause::Played(cx.asker.and_then(|asker| asker.pressed));
    cx.follow_up = Some(Task { key: challenge.key(), location: cx.location, cause });
}

fn show(
    cx: &mut Context<'_>,
    challenge: &Challenge,
    attempt: &Attempt<Entrant>,
    event: Event,
) -> HandlerResult {
    let board = attempt.round.board(cx.key, challenge.progress_of(attempt));
    rounds::show_private(cx, board, event, challenge.ends_at() + LATE_ANSWERS_FOR)
}

fn own_score(challenge: &Challenge, attempt: &Attempt<Entrant>) -> Reply {
    let played = challenge.words.iter().zip(&attempt.mode.results);
    let missed = played.filter(|(_, result)| !result.is_solved);
    Reply::OwnScore(OwnScore {
        solved: attempt.scorecard().solved,
        of: challenge.words.len(),
        missed: missed.map(|(puzzle, _)| puzzle.entry.clone()).collect(),
        is_ranked: attempt.mode.is_ranked,
    })
}
