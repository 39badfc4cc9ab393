//! Logs. Whatever `RUST_LOG` says, neither the token nor a game's word can get into them.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tracing::{Level, Metadata};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{FilterExt, filter_fn};
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use super::environment;
use crate::common::{Fault, METRICS};
use crate::discord::serenity_listener;

/// So many lines wait for a log that is not being read. Further ones are dropped.
const MAX_WAITING_LINES: usize = 1_024;

const MAX_FLUSH_TIME: Duration = Duration::from_secs(2);

pub struct Log(WorkerGuard);

impl Log {
    /// Writes the lines that are still waiting, unless the log is blocked.
    pub fn close(self) {
        // When the guard gives up it says so on standard output, which may be the same full pipe.
        let (done, is_done) = mpsc::channel();
        thread::spawn(move || {
            drop(self.0);
            let _ = done.send(());
        });
        let _ = is_done.recv_timeout(MAX_FLUSH_TIME);
    }
}

pub fn init() -> anyhow::Result<Log> {
    let (wanted, json) = (environment::log_filter()?, environment::logs_as_json()?);
    // A full pipe, or a click in a Windows console, blocks whoever writes. That must not be a game.
    let writer = NonBlockingBuilder::default().buffered_lines_limit(MAX_WAITING_LINES);
    let (writer, log) = writer.thread_name("log").finish(io::stderr());
    let layer = fmt::layer().with_writer(writer).log_internal_errors(false);
    let layer = if json {
        layer.json().boxed()
    } else if io::stderr().is_terminal() {
        layer.with_target(false).boxed()
    } else {
        layer.with_ansi(false).with_target(false).boxed()
    };
    let layer = layer.with_filter(wanted.and(filter_fn(is_safe)));
    tracing_subscriber::registry().with(layer).with(serenity_listener()).try_init()?;
    // A panic's own message may quote the text that caused it.
    std::panic::set_hook(Box::new(|panic| {
        METRICS.fault(Fault::Panic);
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("a task panicked at {place}; please report this");
    }));
    Ok(Log(log))
}

/// Tells why the program is ending: in the log if that is being kept, and plainly otherwise.
pub fn report(error: &anyhow::Error) {
    if tracing::enabled!(Level::ERROR) {
        tracing::error!("{error:#}");
    } else {
        super::tell(format_args!("hangman: {error:#}"));
    }
}

/// Below warnings, libraries print whole requests and events. serenity does so in warnings too,
/// for a frame that it cannot parse; and its errors only repeat what the bot says more plainly.
fn is_safe(event: &Metadata<'_>) -> bool {
    let from = |prefix| event.target().starts_with(prefix);
    if from("hangman") {
        true
    } else if from("serenity") {
        *event.level() == Level::WARN && from("serenity::gateway::bridge")
    } else {
        // That module quotes parts of the database's URL.
        *event.level() <= Level::WARN && !from("sqlx_postgres::options")
    }
}
