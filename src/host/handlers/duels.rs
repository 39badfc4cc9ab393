//! Duels: a card in the channel, and a private round for each player.

use super::{dealing, start};
use crate::common::{DAY, GameId, PlayerId};
use crate::game::{Duel, Origin, Purpose, Rules, Session};
use crate::host::context::{Context, HandlerResult, require};
use crate::host::timers::TRY_AGAIN_AFTER;
use crate::reply::{DuelCard, DuelRefusal, DuelStage, Event, Refusal, Reply};
use crate::store::Change;

/// A rematch names both players, so the asker may be among the `named`.
pub async fn offer(cx: &mut Context<'_>, named: &[PlayerId], options: &str) -> HandlerResult {
    require(!cx.request.location.is_direct(), DuelRefusal::NeedsCompany)?;
    let others: Vec<_> = named.iter().filter(|&&player| player != cx.player()).collect();
    require(
        others.len() == usize::from(!named.is_empty()) && !options.contains('@'),
        DuelRefusal::OneOpponent,
    )?;
    require(
        !cx.request.mentioned.iter().any(|it| it.is_bot && named.contains(&it.id)),
        DuelRefusal::OneOpponent,
    )?;
    let mut session = cx.session().await?;
    require(session.duel.as_ref().is_none_or(|duel| duel.is_over), DuelRefusal::AlreadyOpen)?;
    let topic = dealing::required_topic(cx, options).await?;
    let (puzzle, rules) =
        (dealing::deal(cx, &topic).await?, Rules { timeout: DAY, ..start::rules(cx) });
    let mut duel = Duel::new(cx.player(), others.first().map(|it| **it), puzzle, rules, cx.now);
    session.scheduled = Some((Purpose::EndDuel, duel.update(cx.now)));
    (session.game_id, session.location) = (GameId(rand::random()), cx.request.location);
    cx.replies.push(card(cx, &session, &duel, DuelStage::Offered));
    session.duel = Some(Box::new(duel));
    cx.save(session)
}

/// Opens the asker's board, or shows it again.
pub async fn join(cx: &mut Context<'_>) -> HandlerResult {
    let (mut session, player) = (cx.session().await?, cx.player());
    let is_new = session.round_of(player).is_none();
    let duel = session.duel.as_mut().filter(|duel| !duel.is_over).ok_or(Refusal::GameOver)?;
    duel.card = cx.request.message.or(duel.card);
    if is_new {
        require(duel.is_meant_for(player), DuelRefusal::NotInvited)?;
        require(duel.takes_players(cx.now), DuelRefusal::Closed)?;
        duel.join(player, session.game_id, cx.now);
    }
    let round = session.round_of(player).ok_or(Refusal::GameOver)?;
    cx.show(round, if is_new { Event::Started(None) } else { Event::Shown })?;
    after_change(cx, session)
}

pub async fn close(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = cx.session().await?;
    let duel = session.duel.as_mut().filter(|duel| !duel.is_over).ok_or(Refusal::GameOver)?;
    require(duel.challenger == cx.player() || cx.is_moderator(), DuelRefusal::NotYours)?;
    require(duel.can_close(cx.now), DuelRefusal::Closed)?;
    duel.card = cx.request.message.or(duel.card);
    duel.close();
    after_change(cx, session)
}

/// Brings the card up to date, and ends the duel if all have finished or time is up.
pub fn after_change(cx: &mut Context<'_>, mut session: Session) -> HandlerResult {
    let mut duel = session.duel.take().ok_or(Refusal::GameOver)?;
    let (ends_at, results) = (duel.update(cx.now), duel.results());
    if ends_at <= cx.now && !duel.is_over {
        duel.is_over = true;
        let server = session.location.server;
        cx.changes.extend(results.iter().map(|&(it, won)| Change::duel_result(server, it, won)));
    }
    let due = if duel.is_over { cx.now + TRY_AGAIN_AFTER } else { ends_at };
    session.scheduled = Some((Purpose::EndDuel, due));
    if let Some(message) = duel.card {
        let stage = DuelStage::Progress { card: message, is_over: duel.is_over };
        cx.replies.push(card(cx, &session, &duel, stage));
    }
    if duel.is_over {
        let winners = results.iter().filter(|(_, has_won)| *has_won).map(|(player, _)| *player);
        let winners = (!results.is_empty()).then(|| winners.collect());
        cx.replies.push(card(
            cx,
            &session,
            &duel,
            DuelStage::Result(duel.puzzle.entry.clone(), winners),
        ));
    }
    session.duel = Some(duel);
    cx.save(session)
}

fn card(cx: &Context<'_>, session: &Session, duel: &Duel, stage: DuelStage) -> Reply {
    Reply::Duel(Box::new(DuelCard {
        target: session.game_ref(),
        challenger: duel.challenger,
        opponent: duel.opponent,
        topic: match &duel.puzzle.origin {
            Origin::Dealt { topic, .. } => Some(topic.clone()),
            _ => None,
        },
        ranking: duel.ranking(),
        can_close: duel.can_close(cx.now),
        ends_at: session.due_at().unwrap_or(cx.now),
        stage,
    }))
}
