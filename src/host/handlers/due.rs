//! What happens in a channel by itself: its timer runs out, or a message that it is owed is sent.

use super::{announce, champion, ending, matches, start};
use crate::common::{Moment, Nonce};
use crate::game::{Channel, Delivery, EarlyEnd, News, Next, Verdict};
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::transaction::{Transaction, showing};
use crate::reply::{Event, Receipt, Refusal, Reply};
use crate::settings::Switch;

pub async fn due(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut channel = tx.channel().await?;
    require(channel.due_at().is_some_and(|at| at <= tx.now), Abort::Ignored)?;
    send_owed(tx, &mut channel).await?;
    if let Some((next, _)) = channel.upcoming().filter(|&(_, at)| at <= tx.now) {
        run_out(tx, &mut channel, next).await?;
        ending::tell_if_autoplay_sleeps(tx, &mut channel)?;
    }
    tx.save_channel(channel)
}

async fn run_out(tx: &mut Transaction<'_>, channel: &mut Channel, next: Next) -> HandlerResult {
    match next {
        Next::TimeOut => {
            let is_break = channel.round.running().is_none();
            let why = if is_break { EarlyEnd::NobodyMovedOn } else { EarlyEnd::NobodyGuessed };
            ending::stop_game(tx, channel, Event::Expired)?;
            ending::cut_match_short(tx, channel, why)?;
            channel.next = None;
            channel.plan_autoplay(tx.settings.autoplay.0, tx.now);
            Ok(())
        }
        // Nobody can guess here any more, so no word is given away.
        Next::EndWord | Next::DealWord if tx.settings.enabled == Switch::Off => {
            ending::void_game(tx, channel);
            ending::cut_match_short(tx, channel, EarlyEnd::TurnedOff)
        }
        Next::EndWord => {
            channel.round.end_early(Verdict::OutOfTime);
            ending::after_game(tx, channel, Event::OutOfTime)
        }
        Next::DealWord => matches::deal_word(tx, channel).await,
        Next::Autoplay => autoplay(tx, channel).await,
    }
}

/// Autoplay goes to sleep if it has been turned off meanwhile, or has no word to deal.
async fn autoplay(tx: &mut Transaction<'_>, channel: &mut Channel) -> HandlerResult {
    channel.next = None;
    if !tx.settings.has_autoplay() {
        return Ok(());
    }
    match start::autoplay_word(tx, channel).await {
        Err(Abort::Refused(Refusal::List(_))) => Ok(()),
        outcome => outcome,
    }
}

async fn send_owed(tx: &mut Transaction<'_>, channel: &mut Channel) -> HandlerResult {
    let today = tx.today();
    channel.owed.cancel(|news| matches!(news, News::Announcement(day) if *day < today));
    let mut ends_on_old_board = false;
    for (nonce, news) in channel.send_due(tx.now) {
        let reply = match news {
            News::Board => {
                ends_on_old_board = false;
                let is_new = !channel.round.engine.is_touched();
                showing(channel.board(), if is_new { Event::Started(None) } else { Event::Shown })?
            }
            News::Result { round, progress, pressed } => {
                ends_on_old_board |= pressed.is_none();
                showing(channel.board_of(&round, progress), Event::Overdue(pressed))?
            }
            News::Standings => match &channel.current_match {
                Some(current) => ending::standings(channel, current, true),
                None => continue,
            },
            News::Podium(ended) => ending::standings(channel, &ended, true),
            News::Announcement(_) => announce::announcement(tx).await?,
            News::AnnouncementRefused => Reply::AnnouncementRefused,
            News::AutoplayAsleep => Reply::AutoplayAsleep,
            News::NewChampions(role) => match champion::announcement(tx, role).await? {
                Some(reply) => reply,
                None => {
                    channel.owed.cancel(|owed| *owed == news);
                    continue;
                }
            },
            News::Welcome => Reply::Introduction { is_welcome: true },
            News::Deletion(message) => {
                tx.deletions.push((message, tx.receipt(nonce)));
                continue;
            }
        };
        let receipt = Receipt { is_repeat: true, ..tx.receipt(nonce) };
        tx.replies.push((reply, Some(receipt)));
    }
    // The lowest board has to be the true one.
    if ends_on_old_board && channel.round.running().is_some() {
        tx.reply(showing(channel.board(), Event::Shown)?)?;
    }
    Ok(())
}

pub async fn delivered(
    tx: &mut Transaction<'_>,
    nonce: Nonce,
    delivery: Delivery,
) -> HandlerResult {
    let mut channel = tx.channel().await?;
    require(channel.owed.iter().any(|(owed, _)| owed == nonce), Abort::Ignored)?;
    match channel.settle(nonce, delivery, tx.now) {
        Some((News::Board, false)) => give_up_on_board(tx, &mut channel),
        Some((News::Announcement(_) | News::AnnouncementRefused, false)) => {
            channel.owed.cancel(|news| *news == News::AnnouncementRefused);
            channel.owed.add_for(Moment::NEVER, News::AnnouncementRefused, tx.now);
        }
        _ => {}
    }
    tx.save_channel(channel)
}

/// A game that nobody will see does not count. A match that has points, and autoplay, go on.
fn give_up_on_board(tx: &mut Transaction<'_>, channel: &mut Channel) {
    let was_unasked = channel.round.running().is_some_and(|game| game.starter.is_none());
    ending::void_game(tx, channel);
    match channel.progress() {
        Some(progress) if progress.word == 1 => drop(channel.end_match()),
        None if was_unasked => channel.retry_autoplay(tx.settings.autoplay.0, tx.now),
        _ => {}
    }
}

pub async fn resume(
    tx: &mut Transaction<'_>,
    last_seen: Moment,
    is_restart: bool,
) -> HandlerResult {
    let mut channel = tx.channel().await?;
    channel.give_back(last_seen, tx.now);
    if is_restart {
        channel.owed.after_restart(tx.now);
    }
    tx.save_channel(channel)
}
