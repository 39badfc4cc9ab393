//! Game nights: a moderator leads a channel through several words.

use super::dealing::{empty, off_thread, puzzle};
use super::turn::{Halt, Step, Turn, require};
use crate::command::wish;
use crate::game::{Bookmark, Night, Place, Puzzle, Table, Target};
use crate::reply::{Event, ListRefusal, Refusal, Reply, Standings};
use crate::words::Source;
use crate::words::pool::Pool;

impl Turn<'_> {
    /// `rest` is a list or other options, and perhaps a number of words.
    pub(super) async fn start_match(&mut self, table: &mut Table, rest: &str) -> Step {
        self.require_moderator(Refusal::NeedsModerator)?;
        require(table.night.is_none(), Refusal::MatchRunning)?;
        // A list may be called "2026", so a number counts as one only if it is no option.
        let (topic, count) = match self.topic(rest).await? {
            Ok(topic) => (topic, None),
            Err(_) => {
                let (options, count) = wish::split_count(rest);
                (self.required_topic(&options).await?, count)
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
        self.cut_short(table, Event::Skipped(self.player()))?;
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
            let pool = match self.pool(&night.topic).await {
                Err(Halt::Refused(Refusal::List(ListRefusal::Missing))) => return Ok(None),
                pool => pool?,
            };
            let bookmark = night.bookmark.take();
            let next = off_thread(move || next_in_list(&pool, bookmark)).await?;
            next.map(|(puzzle, index)| {
                night.bookmark = Some(Bookmark { entry: puzzle.entry.clone(), index });
                puzzle
            })
        } else {
            Some(self.deal(place, &night.topic).await?)
        };
        Ok(drawn.map(|puzzle| {
            night.progress.word += 1;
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

/// The word after `bookmark`, and where it stands. The list may have been edited meanwhile: if
/// the last word has gone from it, its successor now stands in its place.
fn next_in_list(pool: &Pool, bookmark: Option<Bookmark>) -> Option<(Puzzle, usize)> {
    let cards = pool.cards();
    let at = bookmark.map_or(0, |Bookmark { entry, index }| {
        cards.iter().position(|card| card.phrase == entry.phrase()).map_or(index, |at| at + 1)
    });
    Some((puzzle(*cards.get(at)?, &pool.topic)?, at))
}

pub fn standings(night: &Night, next: Option<Target>, is_news: bool) -> Reply {
    Reply::Standings(Standings {
        scores: night.standings(),
        progress: night.progress,
        next,
        is_news,
    })
}
