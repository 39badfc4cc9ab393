//! What the host does in a channel without being asked.

use super::{duels, ending, matches, stop};
use crate::command::Command;
use crate::game::{Purpose, Session, SessionKey};
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::host::request::Task;
use crate::reply::{Event, Receipt, Reply};
use crate::store::Change;

pub async fn run_task(cx: &mut Context<'_>, task: Task) -> HandlerResult {
    let mut session = cx.session().await?;
    let was_running = session.running().is_some();
    match task {
        Task::Delete => return delete(cx, was_running).await,
        Task::Welcome => return welcome(cx).await,
        _ if session.due_at().is_none() => return Err(Abort::Ignored),
        Task::Due if !cx.host.departed.contains(&cx.server()) => return due(cx, session).await,
        Task::Due | Task::Close => session.close(),
        Task::VoidUnseen => session.void_unseen(),
        Task::Seen(Receipt::Podium(_)) => _ = session.podium.take().ok_or(Abort::Ignored)?,
        Task::Seen(Receipt::DuelResult(game)) if game == session.game_ref() => session.close(),
        Task::Seen(_) => return Err(Abort::Ignored),
    }
    cx.voided_game = was_running && session.running().is_none();
    cx.save(session)
}

/// Does what has become due before a command: where the bot is absent no timer could, and in a
/// duel a move must not beat the timer. Returns whether that is the whole answer.
pub async fn catch_up(cx: &mut Context<'_>, command: &Command) -> HandlerResult<bool> {
    let starts_anew = match (cx.key, command) {
        (
            SessionKey::WithoutBot(_),
            Command::Start(_) | Command::Secret { .. } | Command::Evil(_),
        ) => true,
        (
            SessionKey::WithoutBot(_),
            Command::Guess(_) | Command::Hint | Command::Status | Command::Stop | Command::Skip,
        ) => false,
        (
            SessionKey::Duel(_),
            Command::Guess(_) | Command::Hint | Command::JoinDuel | Command::CloseDuel,
        ) => false,
        _ => return Ok(false),
    };
    let session = cx.session().await?;
    let is_on = session.is_live() || session.duel.is_some();
    if !is_on || session.due_at() > Some(cx.now) {
        return Ok(false);
    }
    due(cx, session).await?;
    Ok(!starts_anew)
}

async fn due(cx: &mut Context<'_>, mut session: Session) -> HandlerResult {
    if let Some(podium) = session.podium.take_if(|podium| podium.due <= cx.now) {
        ending::show_podium(cx, &mut session, podium.of);
        return cx.save(session);
    }
    match session.scheduled.take_if(|(_, at)| *at <= cx.now) {
        Some((Purpose::EndWord, _)) => {
            session.run_out_of_time();
            ending::after_game(cx, &mut session, Event::OutOfTime)?;
            cx.save(session)
        }
        Some((Purpose::NextWord, _)) => matches::next_word(cx, session).await,
        Some((Purpose::EndDuel, _)) => duels::after_change(cx, session),
        None if session.has_expired(cx.now) => stop::stop_all(cx, session, Event::Expired),
        None => Err(Abort::Ignored),
    }
}

async fn welcome(cx: &mut Context<'_>) -> HandlerResult {
    require(cx.host.store.claim_welcome(cx.server(), cx.now.day()).await?, Abort::Ignored)?;
    cx.reply(Reply::Introduction { is_welcome: true })
}

async fn delete(cx: &mut Context<'_>, was_running: bool) -> HandlerResult {
    let (host, location) = (cx.host, cx.request.location);
    host.store
        .commit(None, vec![Change::delete_channel(location.server, location.channel)])
        .await?;
    host.channels.remove(&location.channel);
    host.overrides.remove_channel(location.server, location.channel);
    cx.voided_game = was_running;
    Ok(())
}
