//! A match: several words in one channel, with its own standings.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::points::Score;
use super::{Game, Setter};
use crate::common::PlayerId;
use crate::words::{Entry, Source, Topic};

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Words started so far.
    pub word: usize,
    pub of: usize,
}

/// The word drawn last from a list, and where in the list it stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub entry: Entry,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub topic: Topic,
    /// The host, if the words are from a list that they can read.
    pub setter: Setter,
    pub progress: Progress,
    pub bookmark: Option<Bookmark>,
    points: BTreeMap<PlayerId, usize>,
}

impl Match {
    /// A crowd gets at least this pause after each miss.
    pub const MIN_PAUSE: Duration = Duration::from_secs(3);
    pub const DEFAULT_WORDS: usize = 5;
    /// The most words that may be asked for by number.
    pub const MAX_WORDS: usize = 100;

    pub fn new(topic: Topic, words: usize, host: PlayerId) -> Self {
        let is_own_list = matches!(topic.source, Source::List(_));
        let setter = if is_own_list { Setter::Player(host) } else { Setter::Nobody };
        let progress = Progress { word: 0, of: words };
        Self { topic, setter, progress, bookmark: None, points: BTreeMap::new() }
    }

    /// Adds a finished game to the standings.
    pub fn credit(&mut self, game: &Game) {
        for (player, tally) in game.tallies() {
            *self.points.entry(player).or_default() += tally.points;
        }
    }

    pub fn is_on_last_word(&self) -> bool {
        self.progress.word >= self.progress.of
    }

    /// Everybody who has scored, best first.
    pub fn standings(&self) -> Vec<Score> {
        let scores = self.points.iter().map(|(&player, &points)| Score { player, points });
        let mut scores: Vec<_> = scores.filter(|score| score.points > 0).collect();
        scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        scores
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.setter.forget(player);
        self.points.remove(&player);
    }
}
