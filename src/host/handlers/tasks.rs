//! What the host does without being asked, and the one `match` that sends each cause to its handler.

use super::challenge::progress;
use super::{announce, champion, daily, due, ending};
use crate::common::MessageId;
use crate::game::{News, Owed, SessionKey};
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::job::Cause;
use crate::host::request::Responder;
use crate::host::transaction::Transaction;
use crate::reply::Reply;
use crate::store::{Change, Schedule};

/// A flood of secrets must not make a channel's row grow without end.
const MAX_OWED: usize = 32;

pub async fn run_task(
    tx: &mut Transaction<'_>,
    cause: Cause,
    responder: Option<&dyn Responder>,
) -> HandlerResult {
    match (cause, tx.key) {
        (Cause::Due, SessionKey::Challenge(_)) => progress::due(tx).await,
        (Cause::Due, _) => due::due(tx).await,
        (Cause::Delivered(nonce, how), SessionKey::Challenge(_)) => {
            progress::delivered(tx, nonce, how).await
        }
        (Cause::Delivered(_, how), SessionKey::Daily(..)) => daily::share_delivered(tx, how).await,
        (Cause::Delivered(nonce, how), _) => due::delivered(tx, nonce, how).await,
        (Cause::Downtime(since) | Cause::Restart(since), key) => {
            let is_restart = matches!(cause, Cause::Restart(_));
            match key {
                SessionKey::Challenge(_) => progress::resume(tx, since, is_restart).await,
                _ => due::resume(tx, since, is_restart).await,
            }
        }
        (Cause::Scheduled(schedule @ Schedule::Announcement(..)), _) => {
            announce::post(tx, schedule).await
        }
        (Cause::Scheduled(Schedule::Champion(_)), _) => {
            champion::move_role(tx, responder.and_then(Responder::servers)).await
        }
        (Cause::Played(card), _) => progress::played(tx, card).await,
        (Cause::CardBehind, _) => progress::edit_card(tx).await,
        (Cause::Read(message), _) => mark_read(tx, message).await,
        (Cause::NotDeleted(message), _) => owe_deletion(tx, message).await,
        (Cause::ServerJoined, _) => welcome(tx).await,
        (Cause::ServerLeft, SessionKey::Challenge(_)) => progress::abandon(tx).await,
        (Cause::ServerLeft, _) => abandon(tx).await,
        (Cause::ChannelDeleted, _) => erase(tx).await,
    }
}

async fn mark_read(tx: &mut Transaction<'_>, message: MessageId) -> HandlerResult {
    let mut channel = tx.channel().await?;
    let game = channel.round.game.as_mut().filter(|game| game.read_up_to < Some(message));
    game.ok_or(Abort::Ignored)?.read_up_to = Some(message);
    tx.save_channel(channel)
}

async fn owe_deletion(tx: &mut Transaction<'_>, message: MessageId) -> HandlerResult {
    let mut channel = tx.channel().await?;
    require(channel.owed.iter().count() < MAX_OWED, Abort::Ignored)?;
    channel.owed.add_for(tx.now, News::Deletion(message), tx.now);
    tx.save_channel(channel)
}

async fn welcome(tx: &mut Transaction<'_>) -> HandlerResult {
    require(!tx.host.store.was_welcomed(tx.server()).await?, Abort::Ignored)?;
    let mut channel = tx.channel().await?;
    tx.changes.push(Change::welcomed(tx.server(), tx.now));
    tx.tell(&mut channel, News::Welcome, Reply::Introduction { is_welcome: true })?;
    tx.save_channel(channel)
}

/// The bot has left the server, so the channel's game does not count and its match is over.
async fn abandon(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut channel = tx.channel().await?;
    ending::void_game(tx, &mut channel);
    channel.current_match = None;
    channel.next = None;
    channel.owed = Owed::default();
    tx.save_channel(channel)
}

async fn erase(tx: &mut Transaction<'_>) -> HandlerResult {
    let mut channel = tx.channel().await?;
    ending::void_game(tx, &mut channel);
    Ok(tx.host.erase_channel(tx.server(), tx.location.channel).await?)
}
