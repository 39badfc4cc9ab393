//! The figures that `/metrics` serves. They count events and never name a person or a place.

use std::fmt;
use std::sync::LazyLock;

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use strum::{IntoStaticStr, VariantArray};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type Labelled<M> = Family<[(&'static str, &'static str); 1], M>;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Fault {
    Storage,
    /// Discord failed to answer, or answered with an error of its own.
    Discord,
    /// Discord refused a request.
    Refused,
    /// A request was dropped from a full queue.
    Shed,
    /// serenity could not parse an event.
    Unparsed,
    Panic,
}

pub struct Metrics {
    registry: Registry,
    games_finished: Labelled<Counter>,
    errors: Labelled<Counter>,
    pub games_started: Counter,
    pub guesses: Counter,
    pub games_running: Gauge,
    pub queue_depth: Labelled<Gauge>,
    pub reply_seconds: Histogram,
    pub rate_limited: Counter,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("hangman");
        macro_rules! metrics {
            ($($name:ident: $metric:expr, $help:literal;)*) => {{
                $(let $name = $metric; registry.register(stringify!($name), $help, $name.clone());)*
                Self { registry, $($name),* }
            }};
        }
        let metrics = metrics! {
            games_started: <Counter>::default(), "Games started";
            games_finished: Labelled::<Counter>::default(), "Games finished, by result";
            games_running: <Gauge>::default(), "Channels with a game or a match going on";
            guesses: <Counter>::default(), "Guesses accepted";
            reply_seconds: Histogram::new(exponential_buckets(0.005, 2.0, 12)), "Time from a command to Discord taking its reply";
            queue_depth: Labelled::<Gauge>::default(), "Commands and replies that are waiting";
            rate_limited: <Counter>::default(), "Requests held back by a 429 or a used-up rate limit";
            errors: Labelled::<Counter>::default(), "Faults, by kind";
        };
        // A series that first appears at 1 would hide that first event from `rate()`.
        for result in ["won", "lost", "void"] {
            drop(metrics.games_finished.get_or_create(&[("result", result)]));
        }
        for kind in Fault::VARIANTS {
            drop(metrics.errors.get_or_create(&[("kind", kind.into())]));
        }
        metrics
    }

    pub fn fault(&self, kind: Fault) {
        self.errors.get_or_create(&[("kind", kind.into())]).inc();
    }

    pub fn game_finished(&self, result: &'static str) {
        self.games_finished.get_or_create(&[("result", result)]).inc();
    }

    pub fn render(&self) -> Result<String, fmt::Error> {
        let mut page = String::new();
        text::encode(&mut page, &self.registry)?;
        Ok(page)
    }
}
