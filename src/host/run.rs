//! One job from start to finish: handle it on copies, save them, and only then answer.

use std::panic::{self, AssertUnwindSafe};

use futures_util::FutureExt;
use tracing::Instrument;

use super::abort::{Abort, HandlerResult};
use super::context::Context;
use super::job::{Cause, Task};
use super::request::{Input, Request, Responder};
use super::transaction::Transaction;
use super::{Host, audience, handlers, log_failure, secrets};
use crate::command::Command;
use crate::common::{Fault, METRICS, MessageId};
use crate::game::SessionKey;
use crate::reply::{Addressed, Answer, Receipt, Refusal, Reply};
use crate::settings::Style;
use crate::store::StoreError;

/// How often a job is run again because its session was saved elsewhere meanwhile.
const CONFLICT_RETRIES: usize = 20;

/// What a job has to say, once it has been saved.
#[derive(Default)]
struct Output {
    replies: Vec<Addressed>,
    deletions: Vec<(MessageId, Receipt)>,
    own_style: Option<Style>,
    is_no_secret: bool,
    follow_up: Option<Task>,
}

/// Runs a command. `session` is the one whose queue it was in, if any. What has become due there
/// happens first, so that a timer which is a little late changes no result.
pub async fn command(host: &Host, command: Command, request: Request, session: Option<SessionKey>) {
    let (location, name): (_, &str) = (request.location, (&command).into());
    let span = tracing::info_span!("command", name, channel = location.channel.0);
    let run = async {
        let mut output = Output::default();
        let work = async {
            if let Some(key) = session.and_then(|key| host.maybe_due(key, location)) {
                let due = Task { key, location, cause: Cause::Due };
                carry_out_task(host, due, Some(&*request.responder), &mut output).await?;
            }
            let key = session.unwrap_or(SessionKey::at(location));
            carry_out_command(host, &command, &request, key, &mut output).await
        };
        let outcome = without_panics(work).await;
        if let Some(task) = output.follow_up.take() {
            // The command has been saved, so it is answered as a success whatever comes of this.
            let work = carry_out_task(host, task, Some(&*request.responder), &mut output);
            if let Err(Abort::Store(error)) = without_panics(work).await {
                log_failure(&error);
            }
        }
        answer(host, &command, request, output, outcome);
    };
    run.instrument(span).await;
}

/// Answers a command that will not be run.
pub fn refuse(host: &Host, command: &Command, request: Request, refusal: Refusal) {
    answer(host, command, request, Output::default(), Err(refusal.into()));
}

/// Runs a task, and fails only if storage does. Outside its queue, the revision keeps it from
/// overwriting a move.
pub async fn task(
    host: &Host,
    task: Task,
    responder: Option<Box<dyn Responder>>,
) -> Result<(), StoreError> {
    let name: &str = task.cause.into();
    let span = tracing::info_span!("task", name, channel = task.location.channel.0);
    let mut output = Output::default();
    let work = carry_out_task(host, task, responder.as_deref(), &mut output);
    let outcome = without_panics(work).instrument(span).await;
    if let Some(responder) = responder {
        let Output { replies, deletions, .. } = output;
        let settings = host.settings(task.location);
        send(responder, Answer { replies, deletions, settings, own_locale: None, own_style: None });
    }
    match outcome {
        Err(Abort::Store(error)) => Err(error),
        _ => Ok(()),
    }
}

/// A handler works on copies, so a panic leaves nothing half done.
async fn without_panics(work: impl Future<Output = HandlerResult>) -> HandlerResult {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or(Err(Refusal::Fault.into()))
}

async fn carry_out_task(
    host: &Host,
    task: Task,
    responder: Option<&dyn Responder>,
    output: &mut Output,
) -> HandlerResult {
    for conflicts in 0..=CONFLICT_RETRIES {
        let mut tx = Transaction::new(host, task.key, task.location, conflicts > 0);
        let work = async {
            handlers::run_task(&mut tx, task.cause, responder).await?;
            tx.commit().await
        };
        match work.await {
            Ok(()) => {
                output.replies.extend(audience::to_channel(tx.replies));
                output.deletions.extend(tx.deletions);
                return Ok(());
            }
            Err(Abort::Store(StoreError::Conflict)) => {}
            Err(Abort::Ignored | Abort::Refused(_)) => return Ok(()),
            Err(failure) => return Err(failure),
        }
    }
    Err(StoreError::Conflict.into())
}

async fn carry_out_command(
    host: &Host,
    command: &Command,
    request: &Request,
    key: SessionKey,
    output: &mut Output,
) -> HandlerResult {
    for conflicts in 0..=CONFLICT_RETRIES {
        let transaction = Transaction::new(host, key, request.location, conflicts > 0);
        let mut cx = Context::new(transaction, request);
        let work = async {
            handlers::handle(&mut cx, command).await?;
            cx.commit().await
        };
        let outcome = work.await;
        (output.own_style, output.is_no_secret) = (cx.own_style, cx.is_no_secret);
        if !matches!(outcome, Err(Abort::Store(StoreError::Conflict))) {
            outcome?;
            output.follow_up = cx.follow_up;
            let replies = cx.transaction.replies;
            output.replies.extend(audience::address(replies, command, request, cx.own_style));
            return Ok(());
        }
    }
    Err(StoreError::Conflict.into())
}

fn answer(
    host: &Host,
    command: &Command,
    request: Request,
    output: Output,
    outcome: HandlerResult,
) {
    let Output { mut replies, deletions, own_style, is_no_secret, .. } = output;
    let settings = host.settings(request.location);
    secrets::delete_afterwards(host, command, &request, &settings, is_no_secret);
    if let Some(refusal) = outcome.err().and_then(|abort| explain(command, &request, abort)) {
        let refusal = vec![(Reply::Refused(request.actor.id, refusal), None)];
        replies.extend(audience::address(refusal, command, &request, own_style));
    }
    let own_locale = host.own_locale(request.location, &request.actor);
    send(request.responder, Answer { replies, deletions, settings, own_locale, own_style });
}

fn send(responder: Box<dyn Responder>, answer: Answer) {
    let _ = panic::catch_unwind(AssertUnwindSafe(|| responder.answer(answer)));
}

/// What the asker is to be told of a command that had no effect, if anything.
fn explain(command: &Command, request: &Request, abort: Abort) -> Option<Refusal> {
    let refusal = match abort {
        Abort::Ignored => return None,
        Abort::Refused(refusal) => refusal,
        Abort::Store(error) => {
            METRICS.fault(Fault::Storage);
            tracing::error!("a command failed: {error}");
            Refusal::NotSaved
        }
    };
    match (command, refusal) {
        (Command::Chat(..), Refusal::Busy | Refusal::Fault) => None,
        // It may have been refused once already, before the bot went away.
        _ if request.input == Input::Missed => None,
        (_, refusal) => Some(refusal),
    }
}
