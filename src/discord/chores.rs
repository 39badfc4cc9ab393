//! What is done by the clock: running games' timers, and tidying up.
//!
//! A timer runs only while players could have guessed: the bot is connected, storage takes moves,
//! and their server is available. Any other time is given back.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::{Instant, sleep};

use super::{Bot, messages};
use crate::clock::Moment;
use crate::ids::ServerId;

/// How often timers are looked at.
const TICK: Duration = Duration::from_secs(1);
/// After a crash, a game's timer is set back by at most this much in the players' favour.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(5);
const PRUNE_EVERY: Duration = Duration::from_secs(10);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

/// The servers that are unavailable, and since when.
#[derive(Default)]
pub struct Outages(DashMap<ServerId, Moment>);

impl Outages {
    pub fn begin(&self, server: ServerId, now: Moment) {
        self.0.entry(server).or_insert(now);
    }

    pub fn forget(&self, server: ServerId) {
        self.0.remove(&server);
    }
}

/// Lets the timers of `server` run again, if it was unavailable.
pub fn end_outage(bot: &Arc<Bot>, server: ServerId) {
    let Some(since) = bot.outages.0.get(&server).map(|since| *since) else { return };
    let bot = bot.clone();
    tokio::spawn(async move {
        while !bot.host.excuse_downtime(since, |venue| venue.server == server).await {
            sleep(HEARTBEAT_EVERY).await;
        }
        bot.outages.forget(server);
    });
}

pub async fn keep_time(bot: &Arc<Bot>) -> Infallible {
    // By the wall clock, which unlike the runtime's goes on while the machine is suspended.
    let mut last_playable = bot.host.now();
    loop {
        sleep(TICK).await;
        if bot.link.is_up()
            && bot.host.can_save()
            && bot.host.excuse_downtime(last_playable, |_| true).await
        {
            last_playable = bot.host.now();
            let due = bot.host.due().into_iter();
            due.filter(|venue| !bot.outages.0.contains_key(&venue.server))
                .for_each(|venue| messages::expire(bot, venue));
        }
    }
}

pub async fn keep_house(bot: &Bot) -> Infallible {
    tokio::select! {
        never = keep_memory(bot) => never,
        never = keep_storage(bot) => never,
    }
}

async fn keep_memory(bot: &Bot) -> Infallible {
    loop {
        sleep(PRUNE_EVERY).await;
        bot.rest.prune().await;
        bot.outbox.prune(|channel| bot.host.is_listening(channel));
        bot.outages.0.shrink_to_fit();
    }
}

async fn keep_storage(bot: &Bot) -> Infallible {
    let mut purged: Option<Instant> = None;
    loop {
        sleep(HEARTBEAT_EVERY).await;
        if !bot.link.is_up() {
            continue;
        }
        // With no game on there is no timer to keep honest, and an idle disk may sleep. After a
        // failure, though, only a write can tell that storage is back.
        if bot.host.is_hosting() || !bot.host.can_save() {
            bot.host.heartbeat().await;
        }
        if purged.is_none_or(|at| at.elapsed() >= PURGE_EVERY) {
            purged = Some(Instant::now());
            bot.host.purge().await;
        }
    }
}
