//! One job from start to finish: handle it on a copy, save that, and only then answer.

use std::panic::{self, AssertUnwindSafe};

use futures_util::FutureExt;

use super::context::{Abort, Context, HandlerResult};
use super::request::{Action, Job};
use super::{Host, Input, audience, handlers, secrets};
use crate::command::Command;
use crate::common::{Fault, METRICS, MessageId};
use crate::game::{Played, SessionKey, Verdict};
use crate::reply::{Answer, Event, Refusal, Reply};
use crate::settings::{Key, Style};
use crate::store::{Change, StoreError};

/// How often a job is run again because its session was saved elsewhere meanwhile.
const CONFLICT_RETRIES: usize = 20;

struct Outcome {
    replies: HandlerResult<Vec<Reply>>,
    named_options: bool,
    own_style: Option<Style>,
}

/// Says whether the job was carried out.
pub async fn run(host: &Host, job: Job, key: SessionKey) -> bool {
    // A handler works on a copy, so a panic leaves nothing half done.
    match AssertUnwindSafe(handle_and_save(host, &job, key)).catch_unwind().await {
        Ok(outcome) => {
            let is_done = outcome.replies.is_ok();
            answer(host, job, outcome);
            is_done
        }
        Err(_) => {
            refuse(host, job, Refusal::Fault);
            false
        }
    }
}

/// Answers a job that was not carried out.
pub fn refuse(host: &Host, job: Job, refusal: Refusal) {
    answer(
        host,
        job,
        Outcome { replies: Err(refusal.into()), named_options: false, own_style: None },
    );
}

async fn handle_and_save(host: &Host, job: &Job, key: SessionKey) -> Outcome {
    let mut conflicts = 0;
    loop {
        let mut cx = Context::new(host, &job.request, key, conflicts > 0);
        let done = async {
            match &job.action {
                Action::Command(command) => handlers::handle(&mut cx, command).await?,
                Action::Task(task) => handlers::run_task(&mut cx, *task).await?,
            }
            save(&mut cx).await
        };
        match done.await {
            Err(Abort::Store(StoreError::Conflict)) if conflicts < CONFLICT_RETRIES => {
                conflicts += 1
            }
            done => {
                return Outcome {
                    replies: done.map(|()| cx.replies),
                    named_options: cx.named_options,
                    own_style: cx.own_style,
                };
            }
        }
    }
}

async fn save(cx: &mut Context<'_>) -> HandlerResult {
    let (host, server) = (cx.host, cx.server());
    let mut changes = std::mem::take(&mut cx.changes);
    changes.extend(cx.changed_setting.as_ref().map(Change::setting));
    changes.extend(cx.changed_ban.map(|(player, ends_at)| Change::ban(server, player, ends_at)));
    changes.extend(
        cx.changed_schedule
            .map(|(scope, location, at)| Change::last_run(scope, location.parent, at)),
    );
    let is_about_channel = matches!(cx.key, SessionKey::Channel(_))
        && (cx.changed_session.is_some() || cx.changed_setting.is_some());
    if let Some(player) = cx.asker().filter(|_| is_about_channel && cx.request.location.is_direct())
    {
        changes.push(Change::direct_channel(player, cx.request.location.channel));
    }
    // What a ban or a setting has kept out of the game must not be played once that is lifted.
    if (cx.changed_ban.is_some() || cx.changed_setting.is_some())
        && host.live_session(cx.key).is_some()
    {
        cx.changed_session = Some(cx.session().await?);
    }
    let is_past_gap =
        host.read_marks.has_gap(cx.request.location.channel) && cx.request.input != Input::Missed;
    let game = cx.changed_session.as_mut().and_then(|session| session.game.as_mut());
    if let Some(game) = game.filter(|game| game.read_up_to.is_none() || !is_past_gap)
        && matches!(cx.key, SessionKey::Channel(_))
    {
        let id = cx.request.id.unwrap_or(MessageId::first_at(cx.now));
        game.read_up_to = game.read_up_to.max(Some(id));
    }
    host.store.commit(cx.changed_session.as_mut(), changes).await?;
    if let Some(stale) = cx.changed_list.take() {
        host.lists.remove(server, stale);
    }
    if let Some(session) = cx.changed_session.take() {
        host.remember(session);
    }
    if let Some(setting) = cx.changed_setting.take() {
        let is_time_zone = setting.key == Key::Timezone;
        host.overrides.apply(setting);
        if is_time_zone {
            host.replan(server);
        }
    }
    if let Some((player, ends_at)) = cx.changed_ban {
        host.bans.insert((server, player), ends_at);
    }
    if let Some((scope, location, at)) = cx.changed_schedule {
        host.plan(scope, location, at);
    }
    cx.replies.iter().for_each(count);
    if cx.voided_game {
        METRICS.game_finished("void");
    }
    Ok(())
}

fn answer(host: &Host, job: Job, Outcome { replies, named_options, own_style }: Outcome) {
    let settings = host.settings(job.request.location);
    if let Action::Command(command) = &job.action {
        secrets::delete_afterwards(command, &job.request, &settings, named_options);
    }
    let replies = replies.unwrap_or_else(|abort| explain(&job, abort).into_iter().collect());
    let replies = audience::address(replies, job.command(), &job.request, own_style);
    let own_locale = host.own_locale(job.request.location, &job.request.actor);
    let answer = Answer { replies, settings, own_locale, own_style };
    let _ = panic::catch_unwind(AssertUnwindSafe(|| job.request.responder.answer(answer)));
}

fn explain(job: &Job, abort: Abort) -> Option<Reply> {
    let refusal = match abort {
        Abort::Ignored => return None,
        Abort::Refused(refusal) => refusal,
        Abort::Store(error) => {
            METRICS.fault(Fault::Storage);
            tracing::error!(channel = job.request.location.channel.0, "a command failed: {error}");
            Refusal::NotSaved
        }
    };
    match (job.command()?, refusal) {
        (Command::Chat(..), Refusal::Busy | Refusal::Fault) => None,
        // It may have been refused once already, before the bot went away.
        _ if job.request.input == Input::Missed => None,
        (_, refusal) => Some(Reply::Refused(job.request.actor.id, refusal)),
    }
}

/// Adds what a reply tells of to the metrics.
fn count(reply: &Reply) {
    let Reply::Board(event, board) = reply else { return };
    match event {
        Event::Shown | Event::StillRunning => return,
        Event::Started(_) => _ = METRICS.games_started.inc(),
        Event::Moved(_, Played::Letter(..) | Played::WrongWord(_) | Played::Solved) => {
            METRICS.guesses.inc();
        }
        Event::Moved(..)
        | Event::Stopped(_)
        | Event::Skipped(_)
        | Event::Expired
        | Event::OutOfTime => {}
    }
    match board.ending.as_ref().map(|ending| ending.verdict) {
        Some(Verdict::Won) => METRICS.game_finished("won"),
        Some(Verdict::Lost | Verdict::Abandoned | Verdict::OutOfTime) => {
            METRICS.game_finished("lost")
        }
        Some(Verdict::Void) => METRICS.game_finished("void"),
        None => {}
    }
}
