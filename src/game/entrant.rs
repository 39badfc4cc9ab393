//! One player's part in a challenge, and how the players rank.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::word::Verdict;
use crate::common::{Moment, PlayerId, ServerId};

/// Its attempt's timer goes by the [challenge's clock](super::Challenge::clock).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub player: PlayerId,
    /// As it was when they joined. A report may be read weeks later, and in a spreadsheet.
    pub name: String,
    pub server: ServerId,
    /// False for somebody who could read the words.
    pub is_ranked: bool,
    /// One for each word that they have finished, in the challenge's order.
    pub results: Vec<WordResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordResult {
    pub is_solved: bool,
    misses: usize,
    millis: u64,
}

/// How far one player has come. It holds no letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub player: PlayerId,
    pub name: String,
    pub is_ranked: bool,
    pub results: Vec<WordResult>,
    pub solved: usize,
    /// Lives spent, on hints and on the word in hand too.
    pub misses: usize,
    /// What the finished words took.
    pub time: Duration,
    /// Of the word in hand, how many letters show and how many it has.
    pub found: Option<(usize, usize)>,
    /// When their latest word was dealt or, if it has ended, when it did.
    pub(super) last_active: Moment,
}

impl Attempt<Entrant> {
    /// Keeps the result of the word that a move has just ended, if it has.
    pub fn note_result(&mut self, clock: Moment) {
        if let Some(verdict) = self.round.verdict() {
            self.mode.results.push(WordResult {
                is_solved: verdict == Verdict::Won,
                misses: self.round.misses(),
                millis: clock.since(self.timer.from).as_millis() as u64,
            });
        }
    }

    pub fn scorecard(&self) -> Scorecard {
        let (results, engine) = (&self.mode.results, &self.round.engine);
        let time = |result: &WordResult| Duration::from_millis(result.millis);
        let (found, misses_in_hand, latest_took) = match self.round.running() {
            Some(_) => (
                Some((self.round.letters_showing(), engine.len())),
                self.round.misses(),
                Duration::ZERO,
            ),
            None => (None, 0, results.last().map(time).unwrap_or_default()),
        };
        Scorecard {
            player: self.mode.player,
            name: self.mode.name.clone(),
            is_ranked: self.mode.is_ranked,
            results: results.clone(),
            solved: results.iter().filter(|result| result.is_solved).count(),
            misses: results.iter().map(|result| result.misses).sum::<usize>() + misses_in_hand,
            time: results.iter().map(time).sum(),
            found,
            last_active: self.timer.from + latest_took,
        }
    }
}

impl Scorecard {
    /// The lowest is the best: most words solved, then fewest misses, then the shortest time.
    pub fn rank(&self) -> impl Ord + use<> {
        (!self.is_ranked, Reverse(self.solved), self.misses, self.time)
    }

    /// How many in `ranking` are ahead. Somebody who has solved nothing has no place.
    pub fn place(&self, ranking: &[Self]) -> Option<usize> {
        let ahead = ranking.partition_point(|other| other.rank() < self.rank());
        (self.is_ranked && self.solved > 0).then_some(ahead)
    }
}

/// How one word of a challenge went.
pub struct WordTally {
    /// Its place among the words, counted from 0.
    pub number: usize,
    pub missed_by: usize,
    pub finished_by: usize,
}

/// Those of the first `words` that somebody has missed, the most missed first.
pub fn most_missed(scorecards: &[Scorecard], words: usize) -> Vec<WordTally> {
    let tally = |number| {
        let results = || scorecards.iter().filter_map(|card| card.results.get(number));
        let missed_by = results().filter(|result: &&WordResult| !result.is_solved).count();
        WordTally { number, missed_by, finished_by: results().count() }
    };
    let mut tallies: Vec<_> = (0..words).map(tally).filter(|tally| tally.missed_by > 0).collect();
    tallies.sort_by_key(|tally| Reverse(tally.missed_by));
    tallies
}
