//! Records, leaderboards and being forgotten.

use strum::VariantArray;

use super::Via;
use super::private::daily_streak;
use super::turn::{Step, Turn, require};
use crate::clock::Period;
use crate::command::Records;
use crate::game::{Place, Streak};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::reply::{Record, Refusal, Reply, Top};
use crate::store::Change;

const TOP_PLAYERS: usize = 10;

impl Turn<'_> {
    pub(super) async fn records(&mut self, command: Records) -> Step {
        let is_personal = matches!(command, Records::Forget { .. } | Records::Player(None));
        require(is_personal || !self.request.venue.is_direct(), Refusal::NeedsServer)?;
        match command {
            Records::Player(player) => self.record(Some(player.unwrap_or(self.player()))).await,
            Records::Server => self.record(None).await,
            Records::Top(period) => self.top(period).await,
            Records::ResetTop { confirmed } => {
                require(self.request.actor.manages_server, Refusal::NeedsManageServer)?;
                self.changes.extend(confirmed.then_some(Change::ResetLeaderboards(self.server())));
                self.reply(Reply::TopReset { done: confirmed })
            }
            Records::Forget { confirmed: false } => {
                self.reply(Reply::ForgetWarning { public: self.request.via == Via::Typed })
            }
            Records::Forget { confirmed: true } => self.forget().await,
        }
    }

    async fn record(&mut self, player: Option<PlayerId>) -> Step {
        let store = &self.host.store;
        let (tally, streak) = store.record(self.server(), player).await?;
        // Daily words are played in private, so only their player is told of them.
        let daily = if player == Some(self.player()) {
            Some(self.longest_daily_streak().await?).filter(|streak| streak.best > 0)
        } else {
            None
        };
        self.reply(Reply::Record(Record { player, tally, streak, daily }))
    }

    /// Each language has a streak of its own, and a player may keep one in any of them.
    async fn longest_daily_streak(&self) -> Step<Streak> {
        let mut longest = Streak::default();
        for &language in Language::VARIANTS {
            let table = self.host.store.table(Place::Daily(self.player(), language)).await?;
            let streak = daily_streak(&table, self.now.day());
            longest.current = longest.current.max(streak.current);
            longest.best = longest.best.max(streak.best);
        }
        Ok(longest)
    }

    async fn top(&mut self, period: Period) -> Step {
        let (store, server, today) = (&self.host.store, self.server(), self.now.day());
        let scores = store.top(server, period, today, TOP_PLAYERS).await?;
        let own = store.standing(server, period, today, self.player()).await?;
        self.reply(Reply::Top(Top { period, scores, own }))
    }

    /// Saving a table makes every copy of it out of date, in this process and in others. Whoever
    /// holds one has to read it again before saving, and so cannot write the id back.
    ///
    /// Records are erased twice: first, so that a move which is still being saved is in the tables
    /// when they are searched, and last, to catch a game that ends meanwhile.
    async fn forget(&mut self) -> Step {
        self.host.store.commit(None, &[Change::Forget(self.player())]).await?;
        for saved in self.host.store.tables_naming(self.player()).await? {
            let mut table = saved.clone();
            table.forget(self.player());
            if table != saved {
                self.host.store.commit(Some(&mut table), &[]).await?;
                self.host.refresh(table);
            }
        }
        self.changes.push(Change::Forget(self.player()));
        self.reply(Reply::Forgotten(self.player()))
    }
}
