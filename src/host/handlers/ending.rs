//! What follows the end of a channel's game or match, however it came about.

use super::rounds;
use crate::game::{Channel, EarlyEnd, Match, News, Verdict};
use crate::host::abort::HandlerResult;
use crate::host::transaction::{Transaction, showing};
use crate::reply::{Event, Reply, Standings};

/// Stops the running game, if there is one, and reveals its word.
pub fn stop_game(tx: &mut Transaction<'_>, channel: &mut Channel, why: Event) -> HandlerResult {
    if channel.round.running().is_none() {
        return Ok(());
    }
    channel.round.end_early(Verdict::Abandoned);
    count(tx, channel);
    show_result(tx, channel, why)
}

/// Ends the running game, if there is one, without a word. It counts as nothing.
pub fn void_game(tx: &mut Transaction<'_>, channel: &mut Channel) {
    if channel.round.running().is_some() {
        channel.round.void();
        count(tx, channel);
    }
}

/// Shows a game that has been played to its end. In a match, the standings or the podium follow.
pub fn after_game(tx: &mut Transaction<'_>, channel: &mut Channel, event: Event) -> HandlerResult {
    count(tx, channel);
    channel.plan_autoplay(tx.settings.autoplay.0, tx.now);
    show_result(tx, channel, event)?;
    match &channel.current_match {
        Some(current) if !current.is_on_last_word() => {
            let standings = standings(channel, current, true);
            tx.tell(channel, News::Standings, standings)
        }
        Some(_) => {
            end_match(tx, channel)?;
            channel.plan_autoplay(tx.settings.autoplay.0, tx.now);
            Ok(())
        }
        None => Ok(()),
    }
}

pub fn end_match(tx: &mut Transaction<'_>, channel: &mut Channel) -> HandlerResult {
    let Some(ended) = channel.end_match() else { return Ok(()) };
    let podium = standings(channel, &ended, true);
    tx.tell(channel, News::Podium(ended), podium)
}

/// Ends the match, if there is one, for a reason that its podium tells.
pub fn cut_match_short(
    tx: &mut Transaction<'_>,
    channel: &mut Channel,
    why: EarlyEnd,
) -> HandlerResult {
    channel.current_match.iter_mut().for_each(|current| current.end_early(why));
    end_match(tx, channel)
}

/// Says so if autoplay is on, and nothing is going to follow.
pub fn tell_if_autoplay_sleeps(tx: &mut Transaction<'_>, channel: &mut Channel) -> HandlerResult {
    if tx.settings.has_autoplay() && channel.is_idle() {
        tx.tell(channel, News::AutoplayAsleep, Reply::AutoplayAsleep)?;
    }
    Ok(())
}

/// Those of the channel's match, or the podium of one that has ended.
pub fn standings(channel: &Channel, of: &Match, is_news: bool) -> Reply {
    Reply::Standings(Standings {
        scores: of.standings(),
        teams: of.teams(),
        progress: of.progress,
        target: channel.game_ref(),
        is_over: channel.current_match.as_deref() != Some(of),
        next_at: channel.next_word_at(),
        early_end: of.early_end,
        is_word_running: channel.round.running().is_some(),
        is_news,
    })
}

fn count(tx: &mut Transaction<'_>, channel: &mut Channel) {
    rounds::finished(tx, &channel.round);
    channel.count_game(tx.now);
}

fn show_result(tx: &mut Transaction<'_>, channel: &mut Channel, event: Event) -> HandlerResult {
    let is_move = matches!(event, Event::Moved(..));
    let result = News::Result {
        round: Box::new(channel.round.clone()),
        progress: channel.progress(),
        pressed: tx.asker.and_then(|asker| asker.pressed).filter(|_| is_move),
    };
    let board = showing(channel.board(), event)?;
    tx.tell(channel, result, board)
}
