//! A challenge's report, for its host and for moderators.

use super::progress;
use crate::game::Challenge;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{ChallengeRefusal, ChallengeReply, Refusal};

/// It must not help the asker to a place. If they are playing, it names only the words that they
/// have finished. If they have yet to begin, it names them all, and they will not be ranked.
pub async fn report(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = progress::read(cx).await?;
    let is_kept = |challenge: &&mut Challenge| {
        !challenge.is_duel() && cx.now < challenge.ends_at() + Challenge::KEEP_FOR
    };
    let challenge = session.as_mut().filter(is_kept).ok_or(Refusal::GameOver)?;
    progress::require_host(cx, challenge)?;
    let ranking = cx.host.store.ranking(challenge).await?;
    let has_answers = ranking.iter().any(|card| !card.results.is_empty());
    require(has_answers || challenge.erased_attempts > 0, ChallengeRefusal::NothingToReport)?;
    let own = ranking.iter().find(|card| card.player == cx.player());
    let could_gain = !challenge.has_ended() && challenge.is_meant_for(cx.player());
    let words = match own {
        Some(own) if could_gain && own.is_ranked => own.results.len(),
        _ => challenge.words.len(),
    };
    let unranks = could_gain && own.is_none();
    cx.reply(progress::reply(cx, ChallengeReply::Report { words, unranks }, challenge, ranking))?;
    if unranks {
        challenge.note_reader(cx.player());
        cx.save_challenge(session)?;
    }
    Ok(())
}
