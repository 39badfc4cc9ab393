//! What the channel sees of a challenge: its card, its end and its result.

use crate::common::{MessageId, Moment, Nonce};
use crate::game::{Challenge, ChallengeNews, Delivery, Scorecard, SessionKey, Stage};
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::transaction::Transaction;
use crate::reply::{ChallengeRefusal, ChallengeReply, ChallengeState, Receipt, Refusal, Reply};
use crate::store::{Change, Session};

/// The challenge that the job is about.
pub async fn read(tx: &Transaction<'_>) -> HandlerResult<Session<Option<Challenge>>> {
    let SessionKey::Challenge(id) = tx.key else { return Err(Refusal::GameOver.into()) };
    tx.challenge(id).await
}

pub fn require_host(cx: &Context<'_>, challenge: &Challenge) -> HandlerResult {
    require(challenge.host == Some(cx.player()) || cx.is_moderator(), ChallengeRefusal::NotYours)
}

fn running(challenge: &mut Option<Challenge>) -> HandlerResult<&mut Challenge> {
    Ok(challenge.as_mut().filter(|challenge| !challenge.has_ended()).ok_or(Refusal::GameOver)?)
}

pub async fn end_now(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = read(cx).await?;
    let challenge = running(&mut session)?;
    require(!challenge.is_duel(), Refusal::GameOver)?;
    require_host(cx, challenge)?;
    challenge.note_card(cx.request.message);
    let ranking = cx.host.store.ranking(challenge).await?;
    end(cx, challenge, ranking);
    cx.save_challenge(session)
}

/// Lets nobody more join a duel. One with a member who has stayed away is thereby withdrawn.
pub async fn close(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = read(cx).await?;
    let duel = running(&mut session)?;
    require_host(cx, duel)?;
    let ranking = cx.host.store.ranking(duel).await?;
    require(duel.can_close(&ranking, cx.now), ChallengeRefusal::Closed)?;
    duel.note_card(cx.request.message);
    duel.stage = Stage::Closed;
    if duel.is_for_two {
        end(cx, duel, ranking);
    } else {
        review(cx, duel, ranking, true);
    }
    cx.save_challenge(session)
}

/// Takes note that somebody has joined or finished, perhaps by pressing the card.
pub async fn played(tx: &mut Transaction<'_>, pressed: Option<MessageId>) -> HandlerResult {
    let mut session = read(tx).await?;
    let before = session.state.clone();
    let challenge = running(&mut session)?;
    challenge.note_card(pressed);
    let edits_card = challenge.location.without_bot && pressed.is_some();
    if edits_card || challenge.follows_its_players() {
        let ranking = tx.host.store.ranking(challenge).await?;
        review(tx, challenge, ranking, edits_card);
    }
    tx.effects.push(Effect::CardBehind(challenge.id));
    save_if_changed(tx, session, before)
}

pub async fn edit_card(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut session = read(tx).await?;
    let before = session.state.clone();
    let challenge = running(&mut session)?;
    let ranking = tx.host.store.ranking(challenge).await?;
    review(tx, challenge, ranking, true);
    save_if_changed(tx, session, before)
}

/// Sends what is owed, or ends a challenge whose time is up.
pub async fn due(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut session = read(tx).await?;
    let challenge = session.as_mut().ok_or(Abort::Ignored)?;
    // Without the bot, the press that has brought us here proves that the card was shown.
    if challenge.location.without_bot {
        challenge.owed.cancel(|news| *news == ChallengeNews::Card);
    }
    require(challenge.due_at().is_some_and(|at| at <= tx.now), Abort::Ignored)?;
    let ranking = tx.host.store.ranking(challenge).await?;
    match challenge.send_due(tx.now).pop() {
        Some((nonce, news)) => send(tx, challenge, ranking, nonce, news),
        None => review(tx, challenge, ranking, true),
    }
    tx.save_challenge(session)
}

pub async fn delivered(
    tx: &mut Transaction<'_>,
    nonce: Nonce,
    delivery: Delivery,
) -> HandlerResult {
    let mut session = read(tx).await?;
    session.as_mut().ok_or(Abort::Ignored)?.settle(nonce, delivery, tx.now);
    tx.save_challenge(session)
}

/// A challenge that nobody has joined costs nobody anything, so it may lapse in downtime.
pub async fn resume(
    tx: &mut Transaction<'_>,
    last_seen: Moment,
    is_restart: bool,
) -> HandlerResult {
    let mut session = read(tx).await?;
    let challenge = session.as_mut().ok_or(Abort::Ignored)?;
    if is_restart {
        challenge.owed.after_restart(tx.now);
    }
    let ranking = tx.host.store.ranking(challenge).await?;
    if !ranking.is_empty() && !challenge.has_ended() {
        challenge.give_back(last_seen, tx.now);
        challenge.plan_end(&ranking);
        tx.effects.push(Effect::CardBehind(challenge.id));
    }
    tx.save_challenge(session)
}

/// The bot has left the server, so the challenge does not count.
pub async fn abandon(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut session = read(tx).await?;
    session.as_mut().ok_or(Abort::Ignored)?.drop_out(tx.now);
    tx.save_challenge(session)
}

fn save_if_changed(
    tx: &mut Transaction<'_>,
    session: Session<Option<Challenge>>,
    before: Option<Challenge>,
) -> HandlerResult {
    if session.state == before { Ok(()) } else { tx.save_challenge(session) }
}

/// Ends the challenge if its players have finished or its time is up.
fn review(
    tx: &mut Transaction<'_>,
    challenge: &mut Challenge,
    ranking: Vec<Scorecard>,
    edits_card: bool,
) {
    challenge.plan_end(&ranking);
    if challenge.ends_at() <= tx.now {
        end(tx, challenge, ranking);
    } else if edits_card {
        show_progress(tx, challenge, ranking);
    }
}

fn end(tx: &mut Transaction<'_>, challenge: &mut Challenge, ranking: Vec<Scorecard>) {
    for (player, has_won) in challenge.duel_results(&ranking) {
        tx.changes.push(Change::duel_result(challenge.location.server, player, has_won));
    }
    let nonce = challenge.end(tx.now);
    show_progress(tx, challenge, ranking.clone());
    send(tx, challenge, ranking, nonce, ChallengeNews::Result);
}

fn show_progress(tx: &mut Transaction<'_>, challenge: &Challenge, ranking: Vec<Scorecard>) {
    if challenge.card.is_some() {
        tx.replies.push((reply(tx, ChallengeReply::Progress, challenge, ranking), None));
    }
}

/// Sends `news`, which the challenge is owed under `nonce`.
pub fn send(
    tx: &mut Transaction<'_>,
    challenge: &Challenge,
    ranking: Vec<Scorecard>,
    nonce: Nonce,
    news: ChallengeNews,
) {
    let what = match news {
        ChallengeNews::Card => ChallengeReply::Offered,
        ChallengeNews::Result => ChallengeReply::Result,
    };
    let receipt = Receipt { key: challenge.key(), ..tx.receipt(nonce) };
    tx.replies.push((reply(tx, what, challenge, ranking), Some(receipt)));
}

pub fn reply(
    tx: &Transaction<'_>,
    what: ChallengeReply,
    challenge: &Challenge,
    ranking: Vec<Scorecard>,
) -> Reply {
    let can_close = challenge.can_close(&ranking, tx.now);
    Reply::Challenge(
        what,
        Box::new(ChallengeState { challenge: challenge.clone(), ranking, can_close }),
    )
}
