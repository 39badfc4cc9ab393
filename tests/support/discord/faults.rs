//! Failures that a test arranges for coming requests.

use std::time::Duration;

use serenity::all::ChannelId;

use super::{Request, Route, State};

/// What the bot gets in place of a proper answer.
#[derive(Clone, Copy, Debug)]
pub enum Failure {
    /// An HTTP status and a JSON error code, such as `Status(403, 50013)` or `Status(502, 0)`.
    Status(u16, u32),
    /// A 400 that finds fault with this field, and quotes its value.
    Invalid(&'static str),
    /// A 429 for the route, asking for this long a wait.
    Throttle(Duration),
    /// A global 429, asking for this long a wait.
    GlobalThrottle(Duration),
    /// The 429 that a blocked address gets: no JSON, and a wait of most of an hour.
    Blocked,
    /// The request takes this long to reach Discord.
    Lag(Duration),
    /// No answer, ever.
    Hang,
    /// A TCP reset.
    Reset,
}

/// A failure, and the requests that will meet it.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub(super) failure: Failure,
    pub(super) takes_effect: bool,
    route: Route,
    channel: Option<ChannelId>,
    times: usize,
}

impl Fault {
    /// Fails the next request to `route`, in any channel, before it has any effect.
    ///
    /// # Panics
    /// For [`Route::Gateway`]: when that fails, serenity dials the real Discord, past the proxy.
    pub fn new(route: Route, failure: Failure) -> Self {
        assert_ne!(route, Route::Gateway, "the bot would leave the stand-in");
        Self { failure, takes_effect: false, route, channel: None, times: 1 }
    }

    /// Spares the requests of other channels.
    pub fn only_in(mut self, channel: ChannelId) -> Self {
        self.channel = Some(channel);
        self
    }

    /// Fails this many requests.
    pub fn times(mut self, times: usize) -> Self {
        self.times = times;
        self
    }

    /// Fails every request until [`Discord::heal`](super::Discord::heal).
    pub fn always(self) -> Self {
        self.times(usize::MAX)
    }

    /// Carries the request out, and loses only its answer.
    pub fn after_effect(mut self) -> Self {
        self.takes_effect = true;
        self
    }
}

impl State {
    /// Uses up one turn of the oldest fault that `request` meets.
    pub(super) fn take_fault(&mut self, request: &Request) -> Option<Fault> {
        self.faults.retain(|fault| fault.times > 0);
        let fault = self.faults.iter_mut().find(|fault| {
            let here = fault.channel.is_none() || fault.channel == request.channel;
            here && fault.route == request.route
        })?;
        fault.times -= 1;
        Some(*fault)
    }
}
