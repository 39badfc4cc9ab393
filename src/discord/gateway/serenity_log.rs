//! Two things that serenity tells of only in its log.

use std::cell::Cell;
use std::fmt::Debug;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

const RUNNER: &str = "serenity::gateway::bridge::shard_runner";
const PARSER: &str = "serenity::model::utils";

static SHARDS_REFUSED: AtomicBool = AtomicBool::new(false);
thread_local!(static CHANNEL_SKIPPED: Cell<bool> = const { Cell::new(false) });

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if event.metadata().target() == PARSER {
            return CHANNEL_SKIPPED.set(true);
        }
        event.record(&mut |_: &Field, message: &dyn Debug| {
            let message = format!("{message:?}");
            if message.contains("InvalidShardData") || message.contains("OverloadedShard") {
                SHARDS_REFUSED.store(true, Relaxed);
            }
        });
    }
}

/// A layer for the program's log, which writes nothing.
pub fn serenity_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(
        Targets::new().with_target(RUNNER, Level::ERROR).with_target(PARSER, Level::WARN),
    )
}

/// Whether Discord has closed with 4010 or 4011, which serenity treats like a passing fault.
pub fn were_shards_refused() -> bool {
    SHARDS_REFUSED.load(Relaxed)
}

/// Whether serenity left a channel out of the server that it has just parsed on this thread.
pub fn take_skipped_channel() -> bool {
    CHANNEL_SKIPPED.take()
}
