//! The queues. Requests in one lane run in order, and lanes never wait for each other.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use dashmap::Entry;
use futures_util::FutureExt;
use tokio::task::coop;

use super::turn::{self, Halt};
use super::{Host, Request, Via};
use crate::command::Command;
use crate::game::{Place, Table};
use crate::ids::{ChannelId, PlayerId, ServerId};
use crate::metrics::{Fault, METRICS};
use crate::queue;
use crate::reply::Refusal;

const MAX_WAITING: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LaneKey {
    Table(Place),
    /// One at a time for a server, so that its limits hold.
    Lists(ServerId),
    /// All that needs no table, so that it never holds up a guess.
    Errands(PlayerId),
    /// A form has to open at once, so it waits behind nothing that uses storage.
    Forms(PlayerId),
}

#[derive(Default)]
pub struct Lane {
    /// The table as it was last saved.
    pub table: Option<Arc<Table>>,
    /// Present exactly while a worker is running.
    pub waiting: Option<VecDeque<Box<Request>>>,
}

impl Host {
    /// Queues a request and returns at once. Its caller will be answered, come what may.
    pub fn submit(self: &Arc<Self>, request: Request) {
        let key = match &request.command {
            Command::Play(_) => LaneKey::Table(request.place(&self.settings(request.venue))),
            // In the channel's lane, a change holds for the game that is started right after it.
            Command::Config(_) => LaneKey::Table(Place::Channel(request.venue.channel)),
            Command::Lists(_) => LaneKey::Lists(request.venue.server),
            Command::Open(_) => LaneKey::Forms(request.actor.id),
            _ => LaneKey::Errands(request.actor.id),
        };
        if let Some(shed) = self.enqueue(key, Box::new(request)) {
            METRICS.fault(Fault::Shed);
            let answer = turn::halted(self, &shed, Halt::Refused(Refusal::Busy));
            shed.caller.answer(answer);
        }
    }

    /// Whether plain chat in `channel` could be a guess: a game is on, or may be about to start.
    pub fn is_listening(&self, channel: ChannelId) -> bool {
        self.lanes.contains_key(&LaneKey::Table(Place::Channel(channel)))
    }

    /// Whether any channel has a game or a match going.
    pub fn is_hosting(&self) -> bool {
        self.lanes.iter().any(|lane| lane.stays())
    }

    /// How many requests are waiting, and how many channels have a game or a match going.
    pub fn waiting_and_live(&self) -> (usize, usize) {
        self.lanes.iter().fold((0, 0), |(waiting, live), lane| {
            (
                waiting + lane.waiting.as_ref().map_or(0, VecDeque::len),
                live + usize::from(lane.stays()),
            )
        })
    }

    pub(super) fn cached(&self, place: Place) -> Option<Arc<Table>> {
        self.lanes.get(&LaneKey::Table(place))?.table.clone()
    }

    pub(super) fn cache(&self, table: Table) -> Arc<Table> {
        let table = Arc::new(table);
        self.lanes.entry(LaneKey::Table(table.place)).or_default().table = Some(table.clone());
        table
    }

    /// Brings the copy of a table up to date, if this process has one.
    pub(super) fn refresh(&self, table: Table) {
        if let Some(mut lane) = self.lanes.get_mut(&LaneKey::Table(table.place))
            && let Some(copy) = lane.table.as_mut().filter(|copy| copy.revision < table.revision)
        {
            *copy = Arc::new(table);
        }
    }

    /// Returns the request that had to make room, if any.
    fn enqueue(self: &Arc<Self>, key: LaneKey, request: Box<Request>) -> Option<Box<Request>> {
        let mut lane = self.lanes.entry(key).or_default();
        let Some(waiting) = &mut lane.waiting else {
            lane.waiting = Some(VecDeque::new());
            self.workers.spawn(self.clone().work(key, request));
            return None;
        };
        waiting.push_back(request);
        if waiting.len() <= MAX_WAITING {
            return None;
        }
        // Nobody would make the bot's own requests again.
        let owners =
            waiting.iter().map(|request| (request.via != Via::Itself).then_some(request.actor.id));
        waiting.remove(queue::heaviest(owners).pop()?)
    }

    async fn work(self: Arc<Self>, key: LaneKey, first: Box<Request>) {
        let mut next = Some(first);
        while let Some(request) = next {
            let place = match key {
                LaneKey::Table(place) => place,
                _ => Place::Channel(request.venue.channel),
            };
            // A turn works on a copy of the table, so a panic leaves nothing half done.
            let answer = AssertUnwindSafe(turn::take(&self, &request, place)).catch_unwind().await;
            let answer = answer
                .unwrap_or_else(|_| turn::halted(&self, &request, Halt::Refused(Refusal::Fault)));
            let _ = std::panic::catch_unwind(AssertUnwindSafe(|| request.caller.answer(answer)));
            next = self.next_or_leave(key);
            if next.is_some() {
                // A refusal awaits nothing, so a flood of them would keep the thread to itself.
                coop::consume_budget().await;
            }
        }
    }

    fn next_or_leave(&self, key: LaneKey) -> Option<Box<Request>> {
        let Entry::Occupied(mut lane) = self.lanes.entry(key) else { return None };
        let next = lane.get_mut().waiting.as_mut()?.pop_front();
        if next.is_none() {
            lane.get_mut().waiting = None;
            if !lane.get().stays() {
                lane.remove();
            }
        }
        next
    }
}

impl Lane {
    /// A private table leaves with its worker, since its player can reach it from any process.
    pub fn stays(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_live() && !table.place.is_private())
    }
}
