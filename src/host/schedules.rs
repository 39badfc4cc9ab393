//! When each channel's daily announcement is due, and when each server's champion role moves.

use super::Host;
use crate::common::{Location, Moment, ServerId};
use crate::settings::{Scope, Settings};

/// Under a channel's scope it is an announcement, and under a server's the champion role.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// Where it posts.
    pub location: Location,
    /// When it last ran, or was set.
    pub last: Moment,
    pub due: Moment,
}

impl Host {
    /// Works out when it is next due. That is in the past if today's announcement, or this week's
    /// move of the role, has yet to be made.
    pub(super) fn plan(&self, scope: Scope, location: Location, last: Moment) -> Option<Moment> {
        // A thread has its channel's time zone, but only its own announcement.
        let Settings { timezone, announce, champion, .. } = self.settings_of(scope);
        let timezone = scope.channel.map_or(timezone, |_| self.settings(location).timezone);
        let today = self.now().day_in(&timezone);
        let times = match scope.channel {
            Some(_) => {
                announce.map(|time| [today, today.plus(1)].map(|day| day.at(time, &timezone)))
            }
            None => Some([0, 7].map(|days| today.monday().plus(days).start(&timezone))),
        };
        // A champion role that has been turned off runs once more, to be taken back.
        let is_on = scope.channel.is_some() || champion.is_some() || last == Moment::default();
        let due = times.filter(|_| is_on).map(|[this, next]| if this > last { this } else { next });
        match due {
            Some(due) => _ = self.schedules.insert(scope, Schedule { location, last, due }),
            None => _ = self.schedules.remove(&scope),
        }
        due
    }

    /// Plans it afresh, and gives the time at which it fell due, if it has.
    pub(super) fn overdue(&self, scope: Scope) -> Option<Moment> {
        let before = *self.schedules.get(&scope)?;
        let due =
            self.plan(scope, before.location, before.last).filter(|&due| due <= self.now())?;
        // It keeps the time of its next attempt until this one is known to have worked.
        self.schedules.insert(scope, before);
        Some(due)
    }

    /// After a change of time zone.
    pub(super) fn replan(&self, server: ServerId) {
        let own = self.schedules.iter().filter(|it| it.key().server == server);
        let own: Vec<_> = own.map(|it| (*it.key(), *it.value())).collect();
        for (scope, Schedule { location, last, .. }) in own {
            self.plan(scope, location, last);
        }
    }
}
