//! Duels: a card in the channel, and an attempt for each player.

use super::dealing;
use super::rounds::{self, Move};
use crate::common::{DAY, Moment, Nonce, PlayerId};
use crate::game::{Delivery, Duel, DuelNews, Origin, Rules, Stage};
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::transaction::Transaction;
use crate::reply::{DuelCard, DuelRefusal, DuelStage, Event, Refusal, Reply};
use crate::store::Change;

/// A rematch names both players, so the asker may be among the `named`.
pub async fn offer(cx: &mut Context<'_>, named: &[PlayerId], options: &str) -> HandlerResult {
    require(!cx.location.is_direct(), DuelRefusal::NeedsCompany)?;
    let others: Vec<PlayerId> = named.iter().copied().filter(|&id| id != cx.player()).collect();
    let names_a_bot =
        cx.request.mentioned.iter().any(|user| user.is_bot && named.contains(&user.id));
    let names_one = others.len() == usize::from(!named.is_empty()) && !options.contains('@');
    require(names_one && !names_a_bot, DuelRefusal::OneOpponent)?;
    let mut session = cx.duel().await?;
    // A duel whose card has not arrived gives way, since nobody can have joined it.
    let is_in_the_way = open(&mut session).is_ok_and(|duel| !duel.owed.has_failed(cx.now));
    require(!is_in_the_way, DuelRefusal::AlreadyOpen)?;
    // The last duel is kept for its result. Rematch is on a result, which has thus been shown.
    let owes_result = |last: &Duel| last.stage == Stage::Over && !last.location.without_bot;
    require(
        cx.request.message.is_some() || !session.as_ref().is_some_and(owes_result),
        Refusal::Busy,
    )?;
    let topic = dealing::required_topic(cx, options).await?;
    let puzzle = dealing::deal(cx, &topic).await?;
    let rules = Rules { timeout: DAY, ..rounds::rules(cx) };
    let opponent = others.first().copied();
    let duel = session.insert(Duel::new(cx.location, cx.player(), opponent, puzzle, rules, cx.now));
    let nonce = duel.owed.add(DuelNews::Card, cx.now);
    send(cx, duel, nonce, DuelNews::Card)?;
    cx.save_duel(session)
}

/// Opens the asker's board, or shows it again.
pub async fn join(cx: &mut Context<'_>) -> HandlerResult {
    let (mut session, player) = (cx.duel().await?, cx.player());
    let duel = open(&mut session)?;
    note_card(cx, duel);
    let is_new = duel.attempt_of(player).is_none();
    if is_new {
        require(duel.is_meant_for(player), DuelRefusal::NotInvited)?;
        require(duel.takes_players(cx.now), DuelRefusal::Closed)?;
        duel.join(player, cx.now);
        cx.effect(Effect::GameStarted);
    }
    let attempt = duel.attempt_of(player).ok_or(Refusal::GameOver)?;
    rounds::show(cx, &attempt.round, if is_new { Event::Started(None) } else { Event::Shown })?;
    after_change(cx, duel)?;
    cx.save_duel(session)
}

pub async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let mut session = cx.duel().await?;
    let duel = open(&mut session)?;
    let attempt = duel.attempt_of(cx.player()).ok_or(Refusal::GameOver)?;
    rounds::play_attempt(cx, attempt, wanted).await?;
    attempt.note_finish(cx.now);
    after_change(cx, duel)?;
    cx.save_duel(session)
}

pub async fn close(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = cx.duel().await?;
    let duel = open(&mut session)?;
    require(duel.challenger == cx.player() || cx.is_moderator(), DuelRefusal::NotYours)?;
    require(duel.can_close(cx.now), DuelRefusal::Closed)?;
    note_card(cx, duel);
    duel.stage = Stage::Closed;
    after_change(cx, duel)?;
    cx.save_duel(session)
}

/// Sends what is owed, or ends a duel whose time is up.
pub async fn due(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut session = tx.duel().await?;
    let duel = session.as_mut().ok_or(Abort::Ignored)?;
    // Its challenger may be offering another somewhere else. With the bot, the timers see to this one.
    let is_here = duel.location.channel == tx.location.channel;
    require(is_here || duel.location.without_bot, Abort::Ignored)?;
    let is_waiting =
        duel.stage == Stage::Over || (!duel.owed.is_empty() && !duel.location.without_bot);
    if !is_waiting && duel.ends_at() <= tx.now {
        after_change(tx, duel)?;
    } else {
        let owed = duel.send_due(tx.now);
        require(!owed.is_empty(), Abort::Ignored)?;
        for (nonce, news) in owed {
            send(tx, duel, nonce, news)?;
        }
    }
    if !is_here {
        tx.replies.clear();
    }
    tx.save_duel(session)
}

/// A duel is gone once its result is settled, or if nobody will ever see its card.
pub async fn delivered(
    tx: &mut Transaction<'_>,
    nonce: Nonce,
    delivery: Delivery,
) -> HandlerResult {
    let mut session = tx.duel().await?;
    let duel = session.as_mut().ok_or(Abort::Ignored)?;
    match duel.settle(nonce, delivery, tx.now) {
        Some((DuelNews::Result, _) | (DuelNews::Card, false)) => *session = None,
        Some((DuelNews::Card, true)) | None => {}
    }
    tx.save_duel(session)
}

pub async fn resume(
    tx: &mut Transaction<'_>,
    last_seen: Moment,
    is_restart: bool,
) -> HandlerResult {
    let mut session = tx.duel().await?;
    let duel = session.as_mut().ok_or(Abort::Ignored)?;
    duel.give_back(last_seen, tx.now);
    if is_restart {
        duel.owed.after_restart(tx.now);
    }
    tx.save_duel(session)
}

/// The bot has left the server, so the duel does not count.
pub async fn abandon(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut session = tx.duel().await?;
    session.take_if(|duel| duel.location == tx.location).ok_or(Abort::Ignored)?;
    tx.save_duel(session)
}

fn open(duel: &mut Option<Duel>) -> HandlerResult<&mut Duel> {
    Ok(duel.as_mut().filter(|duel| duel.stage != Stage::Over).ok_or(Refusal::GameOver)?)
}

/// A press on the card tells which message that is, and proves that it has been shown.
fn note_card(cx: &Context<'_>, duel: &mut Duel) {
    duel.card = cx.request.message.or(duel.card);
    duel.owed.cancel(|news| *news == DuelNews::Card);
}

/// Brings the card up to date, and ends the duel if all have finished or time is up.
fn after_change(tx: &mut Transaction<'_>, duel: &mut Duel) -> HandlerResult {
    let is_over = duel.ends_at() <= tx.now;
    if let Some(message) = duel.card {
        tx.reply(card(tx, duel, DuelStage::Progress { card: message, is_over }))?;
    }
    if !is_over {
        return Ok(());
    }
    duel.stage = Stage::Over;
    for (player, has_won) in duel.results() {
        tx.changes.push(Change::duel_result(duel.location.server, player, has_won));
    }
    duel.owed.cancel(|news| *news == DuelNews::Card);
    let nonce = duel.owed.add(DuelNews::Result, tx.now);
    send(tx, duel, nonce, DuelNews::Result)
}

fn send(tx: &mut Transaction<'_>, duel: &Duel, nonce: Nonce, news: DuelNews) -> HandlerResult {
    let stage = match news {
        DuelNews::Card => DuelStage::Offered,
        DuelNews::Result => {
            let results = duel.results();
            let winners = results.iter().filter(|(_, has_won)| *has_won).map(|&(player, _)| player);
            let winners = (!results.is_empty()).then(|| winners.collect());
            DuelStage::Result(duel.puzzle.entry.clone(), winners)
        }
    };
    tx.reply_owed(card(tx, duel, stage), Some(nonce))
}

fn card(tx: &Transaction<'_>, duel: &Duel, stage: DuelStage) -> Reply {
    Reply::Duel(Box::new(DuelCard {
        target: duel.game_ref(),
        challenger: duel.challenger,
        opponent: duel.opponent,
        topic: match &duel.puzzle.origin {
            Origin::Dealt { topic, .. } => Some(topic.clone()),
            _ => None,
        },
        ranking: duel.ranking(),
        can_close: duel.can_close(tx.now),
        ends_at: duel.ends_at(),
        stage,
    }))
}
