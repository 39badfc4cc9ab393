//! When each channel's daily announcement is due, and when each server's champion role moves.

use super::Host;
use super::agenda::{Due, Pace, Subject};
use crate::common::{Moment, ServerId};
use crate::settings::Scope;
use crate::store::{LastRun, Schedule};

impl Host {
    /// Puts `schedule` on the agenda, or takes it off if it has been turned off.
    pub(super) fn plan(&self, schedule: Schedule, last: LastRun) {
        let next = self.next_run(schedule, last);
        match next {
            Some(_) => _ = self.last_runs.insert(schedule, last),
            None => _ = self.last_runs.remove(&schedule),
        }
        let due = next.map(|at| Due { at, location: last.location, pace: Pace::Calendar });
        self.agenda.set(Subject::Schedule(schedule), due);
    }

    /// Whether it is due after all. Its day may have ended since it was planned.
    pub(super) fn is_due(&self, schedule: Schedule) -> bool {
        let Some(last) = self.last_run(schedule) else { return false };
        let is_due = self.next_run(schedule, last).is_some_and(|at| at <= self.now());
        if !is_due {
            self.plan(schedule, last);
        }
        is_due
    }

    pub(super) fn last_run(&self, schedule: Schedule) -> Option<LastRun> {
        self.last_runs.get(&schedule).map(|last| *last)
    }

    /// After a change of time zone.
    pub(super) fn replan(&self, server: ServerId) {
        let own = self.last_runs.iter().filter(|entry| entry.key().server() == server);
        let own: Vec<_> = own.map(|entry| (*entry.key(), *entry.value())).collect();
        own.into_iter().for_each(|(schedule, last)| self.plan(schedule, last));
    }

    /// That is in the past if today's announcement, or this week's move of the role, is still to make.
    fn next_run(&self, schedule: Schedule, last: LastRun) -> Option<Moment> {
        let [this, next] = match schedule {
            Schedule::Announcement(server, channel) => {
                // A thread has its channel's time zone, but only its own announcement.
                let time = self.settings_of(Scope { server, channel: Some(channel) }).announce?;
                let zone = self.settings(last.location).timezone;
                let today = self.now().day_in(&zone);
                [today, today.plus(1)].map(|day| day.at(time, &zone))
            }
            Schedule::Champion(server) => {
                let settings = self.settings_of(Scope::server(server));
                // A role that has been turned off runs once more, to be taken back.
                if settings.champion.is_none() && last.at.is_some() {
                    return None;
                }
                let monday = self.now().day_in(&settings.timezone).monday();
                [monday, monday.plus(7)].map(|day| day.start(&settings.timezone))
            }
        };
        Some(if Some(this) > last.at { this } else { next })
    }
}
