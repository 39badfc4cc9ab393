//! What a test can do to the stand-in as a whole, and learn from it.

use std::ops::Range;

use serde_json::{Value, json};
use serenity::all::GuildId;

use super::{Discord, Event, Fault, GatewayCounts, Hangup, Request, Route, State};

/// REST.
impl Discord {
    /// Makes coming requests fail. Where several faults match, the oldest is used.
    pub fn inject(&self, fault: Fault) {
        self.state().faults.push(fault);
    }

    /// Withdraws every fault. Requests that already hang go on hanging.
    pub fn heal(&self) {
        self.state().faults.clear();
    }

    /// Every request so far, in order of arrival.
    pub fn requests(&self) -> Vec<Request> {
        self.state().requests.clone()
    }

    /// The requests so far to one route.
    pub fn requests_to(&self, route: Route) -> Vec<Request> {
        let state = self.state();
        let matching = state.requests.iter().filter(|sent| sent.route == route);
        matching.cloned().collect()
    }

    /// Waits until `count` requests in all have arrived at `route`, and returns them.
    pub async fn expect_requests(&self, route: Route, count: usize) -> Vec<Request> {
        self.expect(&format!("{count} requests to {route:?}"), |state| {
            let matching = state.requests.iter().filter(|sent| sent.route == route);
            (matching.count() >= count).then_some(())
        })
        .await;
        self.requests_to(route)
    }

    /// Waits until `count` requests in all have arrived.
    pub async fn expect_any_requests(&self, count: usize) {
        self.expect("requests", |state| (state.requests.len() >= count).then_some(())).await;
    }

    /// Waits for the bot to register its slash commands, and returns their definitions.
    pub async fn commands(&self) -> Vec<Value> {
        self.expect("slash commands to be registered", |state| {
            (!state.commands.is_empty()).then(|| state.commands.clone())
        })
        .await
    }
}

/// The gateway.
impl Discord {
    /// Sends any event to the shard of `server`, or to the shard that has the DMs.
    pub fn dispatch(&self, name: &'static str, server: Option<GuildId>, data: Value) {
        self.state().gateway.dispatch(Event { name, server, data });
    }

    /// Has `tamper` alter every event from now on.
    pub fn tamper(&self, tamper: fn(&mut Event)) {
        self.state().gateway.tamper = Some(tamper);
    }

    /// Sends the latest event again under a new sequence number. Echoes do not count.
    pub fn repeat_last_event(&self) {
        self.state().gateway.repeat();
    }

    /// Ends every connection. Events wait for a resume, unless the code ends the session.
    pub fn hang_up(&self, how: Hangup) {
        self.state().gateway.hang_up(how);
    }

    /// Asks every shard to reconnect and resume (opcode 7).
    pub fn request_reconnect(&self) {
        self.state().gateway.broadcast(&json!({"op": 7, "d": null}));
    }

    /// Ends every session (opcode 9). Events are lost until the bot identifies again.
    pub fn invalidate_sessions(&self) {
        self.state().gateway.invalidate();
    }

    /// How often the bot has connected, identified and so on.
    pub fn gateway_counts(&self) -> GatewayCounts {
        self.state().gateway.counts
    }

    /// Waits until the counts satisfy `reached`, as in `|counts| counts.resumes == 1`.
    pub async fn expect_gateway(&self, reached: impl Fn(GatewayCounts) -> bool) {
        self.expect("the gateway's counts", |state| reached(state.gateway.counts).then_some(()))
            .await;
    }

    /// Waits, without a deadline, until each of `shards` has a session that began after the
    /// first `earlier` identifies.
    pub(in super::super) async fn identified(&self, shards: Range<u64>, earlier: u32) {
        self.watch(&self.0.bell, |state| {
            let mut shards = shards.clone();
            let all = shards.all(|shard| state.gateway.has_session(shard, earlier));
            all.then_some(())
        })
        .await;
    }
}

/// Bookkeeping.
impl Discord {
    /// The rules that the bot has broken. Taking them forgives them.
    ///
    /// Interactions that are still open get the rest of their three seconds first.
    pub async fn take_violations(&self) -> Vec<String> {
        let deadline = self.state().last_deadline();
        if let Some(deadline) = deadline {
            let settled = |state: &mut State| state.last_deadline().is_none().then_some(());
            let _ = tokio::time::timeout_at(deadline, self.watch(&self.0.bell, settled)).await;
        }
        let mut state = self.state();
        state.report_unanswered();
        std::mem::take(&mut state.violations)
    }

    /// Lets the interactions so far go unanswered, or be answered late, as a kill or a drop may cause.
    pub fn excuse_interactions(&self) {
        self.state().interactions.values_mut().for_each(|open| open.excused = true);
    }

    /// Frees the records of what has happened, and keeps the messages that can still be pressed.
    pub fn forget_old_history(&self) {
        let mut state = self.state();
        state.requests.clear();
        state.interactions.retain(|_, open| open.is_recent());
        for history in state.histories.values_mut() {
            history.transcript.clear();
            while history.current.len() > 100 {
                history.current.pop_first();
            }
        }
    }

    /// Frees what a long benchmark piles up: the request log, events kept for resumes, answered
    /// interactions, and every message but the bot's latest in each channel. Call it while
    /// nothing is in flight.
    pub fn forget_history(&self) {
        let mut state = self.state();
        state.requests.clear();
        state.gateway.forget();
        state.interactions.retain(|_, open| open.answer.is_none());
        for history in state.histories.values_mut() {
            history.forget();
        }
    }
}
