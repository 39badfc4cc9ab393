//! Offering a challenge. That waits in the channel's queue, whose played words it adds to.

use super::progress;
use crate::command::ChallengeOptions;
use crate::common::{ChallengeId, PlayerId};
use crate::game::{Challenge, ChallengeKind, ChallengeNews, Terms};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::handlers::{dealing, rounds};
use crate::reply::{ChallengeRefusal, Refusal};
use crate::store::Session;

pub async fn duel(cx: &mut Context<'_>, named: &[PlayerId], options: &str) -> HandlerResult {
    let opponent = opponent(cx, named, options)?;
    let topic = dealing::required_topic(cx, options).await?;
    offer(cx, Terms::duel(opponent, topic)).await
}

pub async fn challenge(cx: &mut Context<'_>, named: &[PlayerId], options: &str) -> HandlerResult {
    let opponent = opponent(cx, named, options)?;
    let lists = cx.host.store.lists(cx.server()).await?;
    let names: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
    let asked = ChallengeOptions::read(options, &names);
    let terms = Terms {
        kind: if asked.is_private { ChallengeKind::Private } else { ChallengeKind::Public },
        opponent,
        topic: dealing::required_topic(cx, &asked.topic).await?,
        words: asked.words.unwrap_or(Terms::DEFAULT_WORDS),
        duration: asked.duration.unwrap_or(Terms::DEFAULT_DURATION),
    };
    offer(cx, terms).await
}

/// A challenge has one rematch, however many press the button.
pub async fn rematch(cx: &mut Context<'_>, id: ChallengeId) -> HandlerResult {
    let mut session = cx.challenge(id).await?;
    let last = session.as_mut().ok_or(Refusal::GameOver)?;
    let terms = last.rematch_terms(cx.player()).ok_or(ChallengeRefusal::NotInvited)?;
    // Whoever starts it gets its report, and a private card would not show who that is.
    if last.kind == ChallengeKind::Private && !last.is_for_two {
        progress::require_host(cx, last)?;
    }
    require(!last.has_rematch, ChallengeRefusal::AlreadyRematched)?;
    last.has_rematch = true;
    offer(cx, terms).await?;
    cx.save_challenge(session)
}

/// The asker may name themselves as well, as in "duel @me @you".
fn opponent(cx: &Context<'_>, named: &[PlayerId], rest: &str) -> HandlerResult<Option<PlayerId>> {
    require(!cx.location.is_direct(), ChallengeRefusal::NeedsCompany)?;
    let others: Vec<PlayerId> = named.iter().copied().filter(|&id| id != cx.player()).collect();
    let names_a_bot =
        cx.request.mentioned.iter().any(|user| user.is_bot && named.contains(&user.id));
    let names_one = others.len() == usize::from(!named.is_empty()) && !rest.contains('@');
    require(names_one && !names_a_bot, ChallengeRefusal::OneOpponent)?;
    Ok(others.first().copied())
}

pub async fn offer(cx: &mut Context<'_>, terms: Terms) -> HandlerResult {
    let is_in_range =
        Terms::WORDS.contains(&terms.words) && Terms::DURATIONS.contains(&terms.duration);
    require(is_in_range, ChallengeRefusal::OutOfRange)?;
    let open = cx.host.open_challenges_of(cx.player(), cx.location.channel);
    require(open < Challenge::max_open(cx.is_moderator()), ChallengeRefusal::TooManyOpen(open))?;
    let words = dealing::deal_several(cx, &terms.topic, terms.words).await?;
    let mut challenge =
        Challenge::new(cx.location, cx.player(), &terms, words, rounds::rules(cx), cx.now);
    let nonce = challenge.owed.add(ChallengeNews::Card, cx.now);
    progress::send(cx, &challenge, Vec::new(), nonce, ChallengeNews::Card);
    let mut session = Session { key: challenge.key(), revision: 0, state: Some(challenge) };
    cx.change(session.save(cx.now)?.into());
    cx.effect(Effect::Challenge(Box::new(session)));
    Ok(())
}
