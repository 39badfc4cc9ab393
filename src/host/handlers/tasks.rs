//! What the host does in a channel without being asked.

use super::{ending, stop};
use crate::game::Session;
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
        Task::Due if !cx.host.departed.contains(&cx.server()) => return due(cx, session),
        Task::Due | Task::Close => session.close(),
        Task::VoidUnseen => session.void_unseen(),
        Task::Seen(Receipt::Podium) => _ = session.podium.take().ok_or(Abort::Ignored)?,
    }
    cx.voided_game = was_running && session.running().is_none();
    cx.save(session)
}

fn due(cx: &mut Context<'_>, mut session: Session) -> HandlerResult {
    if let Some(podium) = session.podium.take_if(|podium| podium.due <= cx.now) {
        ending::show_podium(cx, &mut session, podium.of);
        return cx.save(session);
    }
    require(session.has_expired(cx.now), Abort::Ignored)?;
    stop::stop_all(cx, session, Event::Expired)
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
