//! Hears of the close codes 4010 and 4011, which mean that the shards are wrong. serenity treats
//! them like a passing fault, and tells of them only in its log.

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

static SHARDS_REFUSED: AtomicBool = AtomicBool::new(false);

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, message: &dyn Debug| {
            let message = format!("{message:?}");
            if message.contains("InvalidShardData") || message.contains("OverloadedShard") {
                SHARDS_REFUSED.store(true, Relaxed);
            }
        });
    }
}

/// A layer for the program's log, which writes nothing.
pub fn close_code_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let runner = "serenity::gateway::bridge::shard_runner";
    Listener.with_filter(Targets::new().with_target(runner, Level::ERROR))
}

pub fn were_shards_refused() -> bool {
    SHARDS_REFUSED.load(Relaxed)
}
