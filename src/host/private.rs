//! Private rounds: the daily word and practice. They are ordinary tables that seat one player.

use super::Via;
use super::dealing::off_thread;
use super::turn::{Step, Turn, require};
use crate::clock::{DAY, Day};
use crate::command::{Command, Play};
use crate::engine::DEFAULT_LIVES;
use crate::engine::folding::Accents;
use crate::game::{Origin, Place, Puzzle, Rules, Streak, Table, Verdict};
use crate::reply::{Door, Event, Refusal, Reply, Share};
use crate::words::{Entry, builtin, deck};

/// The same for everybody, whatever their server has set.
const DAILY_RULES: Rules = Rules { lives: DEFAULT_LIVES, accents: Accents::Loose, timeout: DAY };

impl Turn<'_> {
    pub(super) async fn daily(&mut self, table: &mut Table) -> Step {
        let (Place::Daily(_, language), Command::Play(Play::Daily(asked))) =
            (table.place, &self.request.command)
        else {
            return Err(Refusal::GameOver.into());
        };
        if self.request.via == Via::Typed {
            return self.reply(Reply::Door(Door::Daily(*asked)));
        }
        let (today, secret) = (self.now.day(), self.host.daily_secret);
        if day_of(table).is_some_and(|day| day >= today) {
            return self.show(table, Event::Shown);
        }
        let card = off_thread(move || deck::daily(builtin::cards(language), secret, today)).await?;
        let entry =
            card.and_then(|card| Entry::new(card.phrase, card.clue).ok()).ok_or(Refusal::Fault)?;
        require(
            !self.host.store.blocklist(self.server()).await?.blocks(entry.phrase()),
            Refusal::DailyBlocked,
        )?;
        table.streak = daily_streak(table, today);
        self.begin_under(table, Puzzle::new(entry, language, Origin::Daily(today)), DAILY_RULES)
    }

    pub(super) fn share(&mut self, table: &Table) -> Step {
        let finished = table.game.as_ref().filter(|game| game.verdict.is_some());
        let (game, day) = finished.zip(day_of(table)).ok_or(Refusal::GameOver)?;
        self.reply(Reply::Share(Share {
            player: self.player(),
            day,
            language: game.puzzle.language,
            marks: game.marks().collect(),
            won: game.verdict == Some(Verdict::Won),
            streak: table.streak.current,
        }))
    }

    /// Resumes the word in hand, unless `options` ask for other words.
    pub(super) async fn practice(&mut self, table: &mut Table, options: &str) -> Step {
        require(matches!(table.place, Place::Practice(_)), Refusal::GameOver)?;
        let topic = self.required_topic(options).await?;
        if self.request.via == Via::Typed {
            let options = if options.is_empty() { String::new() } else { topic.options() };
            return self.reply(Reply::Door(Door::Practice(options)));
        }
        let is_wanted = |origin: &Origin| {
            options.is_empty()
                || matches!(origin, Origin::Dealt { topic: old, .. } if *old == topic)
        };
        // A list's words stay in their own server.
        let is_at_hand = table.venue.server == self.server() && !table.has_expired(self.now);
        if is_at_hand && table.running().is_some_and(|game| is_wanted(&game.puzzle.origin)) {
            return self.show(table, Event::Shown);
        }
        let puzzle = self.deal(table.place, &topic).await?;
        table.venue = self.request.venue;
        self.begin_under(table, puzzle, Rules { timeout: DAY, ..self.rules() })
    }
}

fn day_of(table: &Table) -> Option<Day> {
    match table.game.as_ref()?.puzzle.origin {
        Origin::Daily(day) => Some(day),
        _ => None,
    }
}

/// A daily table's streak as of `today`. A day that passed without a win has broken it.
pub fn daily_streak(table: &Table, today: Day) -> Streak {
    let won = table.game.as_ref().is_some_and(|game| game.verdict == Some(Verdict::Won));
    let is_alive =
        day_of(table).is_some_and(|day| day >= today || (won && day == today.previous()));
    Streak { current: if is_alive { table.streak.current } else { 0 }, ..table.streak }
}
