//! Game nights: a moderator leads a channel through several words.

use super::dealing::{empty, off_thread, puzzle};
use super::turn::{Step, Turn, require};
use crate::game::{Night, Place, Puzzle, Table, Target};
use crate::reply::{Event, Refusal, Reply, Standings};
use crate::words::Source;

impl Turn<'_> {
    /// `rest` is a list or other options, and perhaps a number of words.
    pub(super) async fn start_match(&mut self, table: &mut Table, rest: &str) -> Step {
        self.require_moderator(Refusal::NeedsModerator)?;
        require(table.night.is_none(), Refusal::MatchRunning)?;
        // A list may be called "2026", so a number counts as one only if it is no option.
        let (topic, count) = match self.topic(rest).await? {
            Ok(topic) => (topic, None),
            Err(_) => {
                let mut words: Vec<&str> = rest.split_whitespace().collect();
                let at = words.iter().rposition(|word| {
                    word.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit())
                });
                let count = at.map(|at| words.remove(at).parse().unwrap_or(0));
                (self.required_topic(&words.join(" ")).await?, count)
            }
        };
        require(
            count.is_none_or(|count| (1..=Night::MAX_WORDS).contains(&count)),
            Refusal::MatchLength,
        )?;
        let pool = self.pool(&topic).await?;
        let available = off_thread(move || pool.cards().len()).await?;
        require(available > 0, empty(&topic))?;
        let usual =
            if matches!(topic.source, Source::List(_)) { available } else { Night::DEFAULT_WORDS };
        self.cut_short(table, Event::Stopped(self.player()))?;
        table.night = Some(Night::new(topic, count.unwrap_or(usual).min(available), self.player()));
        self.next_word(table).await
    }

    /// Moves on, giving up on the present word if it is still running.
    pub(super) async fn next_word(&mut self, table: &mut Table) -> Step {
        require(table.night.is_some(), Refusal::NoMatch)?;
        self.require_moderator(Refusal::NeedsModerator)?;
        self.cut_short(table, Event::Stopped(self.player()))?;
        let next = match &mut table.night {
            Some(night) if !night.is_on_last_word() => self.draw(table.place, night).await?,
            _ => None,
        };
        match next {
            Some(puzzle) => self.begin(table, puzzle),
            None => {
                self.end_match(table);
                Ok(())
            }
        }
    }

    /// The match's next word, unless its list has run out.
    async fn draw(&mut self, place: Place, night: &mut Night) -> Step<Option<Puzzle>> {
        let drawn = if matches!(night.topic.source, Source::List(_)) {
            let (pool, played, last) =
                (self.pool(&night.topic).await?, night.progress.word, night.last_word.clone());
            off_thread(move || {
                // Going by the last word keeps the place when the list is edited meanwhile.
                let cards = pool.cards();
                let after_last = cards.iter().position(|card| {
                    Some(card.phrase) == last.as_ref().map(|entry| entry.phrase())
                });
                puzzle(*cards.get(after_last.map_or(played, |at| at + 1))?, &pool.topic)
            })
            .await?
        } else {
            Some(self.deal(place, &night.topic).await?)
        };
        Ok(drawn.map(|puzzle| {
            night.progress.word += 1;
            night.last_word = Some(puzzle.entry.clone());
            Puzzle { setter: night.setter, ..puzzle }
        }))
    }

    /// Follows a word that was played out with the standings, or with the podium.
    pub(super) fn after_match_word(&mut self, table: &mut Table) {
        match &table.night {
            Some(night) if !night.is_on_last_word() => {
                self.replies.push(standings(night, Some(table.target()), true))
            }
            _ => self.end_match(table),
        }
    }

    pub(super) fn end_match(&mut self, table: &mut Table) {
        self.replies.extend(table.night.take().map(|night| standings(&night, None, true)));
    }
}

pub fn standings(night: &Night, next: Option<Target>, is_news: bool) -> Reply {
    Reply::Standings(Standings {
        scores: night.standings(),
        progress: night.progress,
        next,
        is_news,
    })
}
