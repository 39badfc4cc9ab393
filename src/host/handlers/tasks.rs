//! What the host does in a channel without being asked.

use super::{announce, champion, dealing, duels, ending, matches, start, stop};
use crate::command::Command;
use crate::game::{Purpose, Session, SessionKey};
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::host::request::Task;
use crate::reply::{DuelRefusal, Event, Receipt, Refusal, Reply};
use crate::settings::Switch;

pub async fn run_task(cx: &mut Context<'_>, task: Task) -> HandlerResult {
    let mut session = cx.session().await?;
    let was_running = session.running().is_some();
    match task {
        Task::Delete => return delete(cx, was_running).await,
        Task::Welcome => return welcome(cx).await,
        Task::Announce => return announce::post(cx).await,
        Task::Champion => return champion::move_role(cx).await,
        Task::Seen(Receipt::Announcement(..)) => return announce::posted(cx),
        Task::Forbidden(Receipt::Announcement(..)) => return announce::turn_off(cx),
        _ if session.due_at().is_none() => return Err(Abort::Ignored),
        Task::Due if !cx.host.departed.contains(&cx.server()) => return due(cx, session).await,
        Task::Due | Task::Close => session.close(),
        Task::MarkRead => {}
        Task::VoidUnseen => session.void_unseen(),
        Task::Seen(receipt) | Task::Forbidden(receipt) => match receipt {
            Receipt::Podium(_) => _ = session.podium.take().ok_or(Abort::Ignored)?,
            Receipt::DuelResult(game) if game == session.game_ref() => session.close(),
            _ => return Err(Abort::Ignored),
        },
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
        (SessionKey::Duel(_), Command::Duel(..)) => true,
        _ => return Ok(false),
    };
    let session = cx.session().await?;
    let is_on = session.is_live()
        || session.duel.as_ref().is_some_and(|duel| !(duel.is_over && starts_anew));
    if !is_on || session.due_at() > Some(cx.now) {
        return Ok(false);
    }
    let is_elsewhere = starts_anew && session.location.channel != cx.request.location.channel;
    // A duel in another channel has a timer to end it, unless the bot is absent there.
    require(!is_elsewhere || session.location.without_bot, DuelRefusal::AlreadyOpen)?;
    due(cx, session).await?;
    cx.replies.retain(|_| !is_elsewhere);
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
        Some((Purpose::NextGame, _)) => autoplay(cx, session).await,
        None if session.has_expired(cx.now) => {
            stop::stop_all(cx, &mut session, Event::Expired)?;
            session.schedule_next_game(cx.settings.autoplay.0, cx.now);
            cx.save(session)
        }
        None => Err(Abort::Ignored),
    }
}

/// It goes to sleep if it has been turned off meanwhile, or has no word to deal.
async fn autoplay(cx: &mut Context<'_>, session: Session) -> HandlerResult {
    if cx.settings.autoplay.0.is_some() && cx.settings.enabled == Switch::On {
        let topic = dealing::required_topic(cx, "").await?;
        match start::deal_in_channel(cx, session.clone(), &topic).await {
            Err(Abort::Refused(Refusal::List(_))) => {}
            dealt => return dealt,
        }
    }
    cx.save(session)
}

async fn welcome(cx: &mut Context<'_>) -> HandlerResult {
    require(cx.host.store.claim_welcome(cx.server(), cx.now).await?, Abort::Ignored)?;
    cx.reply(Reply::Introduction { is_welcome: true })
}

async fn delete(cx: &mut Context<'_>, was_running: bool) -> HandlerResult {
    cx.host.erase_channel(cx.server(), cx.request.location.channel).await?;
    cx.voided_game = was_running;
    Ok(())
}
