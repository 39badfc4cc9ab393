//! A match: several words in one channel, with its own standings.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::points::Score;
use super::word::{Game, Setter};
use crate::common::{DAY, PlayerId};
use crate::words::{Entry, Source, Topic};

/// How far a match or a challenge has come.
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
    /// The time for each word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Duration>,
    /// Decides the order of a list's words, if that is not the file's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shuffle: Option<u64>,
    /// The words in a row that nobody has guessed at.
    unanswered: usize,
    /// Each team's points. They stay with the team when a player leaves it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teams: Vec<usize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    members: BTreeMap<PlayerId, usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub early_end: Option<EarlyEnd>,
}

/// Why a match has ended before its last word, though nobody stopped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    NobodyGuessed,
    NobodyMovedOn,
    NoWordsLeft,
    TurnedOff,
}

pub const MAX_TEAMS: usize = 4;

/// A team in the standings.
pub struct Team {
    /// Counted from 0.
    pub number: usize,
    pub points: usize,
    /// Best first.
    pub players: Vec<Score>,
}

impl Match {
    /// With a clock, the next word follows this long after one ends.
    pub const BETWEEN_WORDS: Duration = Duration::from_secs(5);
    /// Without one, the match waits this long for its host.
    pub const LONGEST_BREAK: Duration = DAY;
    /// A match with a clock ends after this many words in a row without a guess.
    const MAX_UNANSWERED: usize = 5;
    pub const DEFAULT_WORDS: usize = 5;
    /// The most words that may be asked for by number.
    pub const MAX_WORDS: usize = 100;

    pub fn new(topic: Topic, words: usize, host: PlayerId, teams: usize) -> Self {
        let is_own_list = matches!(topic.source, Source::List(_));
        let setter = if is_own_list { Setter::Player(host) } else { Setter::Nobody };
        Self {
            topic,
            setter,
            progress: Progress { word: 0, of: words },
            bookmark: None,
            points: BTreeMap::new(),
            clock: None,
            shuffle: None,
            unanswered: 0,
            teams: vec![0; teams],
            members: BTreeMap::new(),
            early_end: None,
        }
    }

    /// Adds a finished game to the standings.
    pub(super) fn credit(&mut self, game: &Game) {
        self.unanswered = if game.moves.is_empty() { self.unanswered + 1 } else { 0 };
        if self.clock.is_some() && self.unanswered >= Self::MAX_UNANSWERED {
            self.end_early(EarlyEnd::NobodyGuessed);
        }
        for (player, tally) in game.tallies() {
            *self.points.entry(player).or_default() += tally.points;
            if let Some(team) = self.team_of(player).and_then(|team| self.teams.get_mut(team)) {
                *team += tally.points;
            }
        }
    }

    pub fn team_of(&self, player: PlayerId) -> Option<usize> {
        self.members.get(&player).copied()
    }

    pub fn team_count(&self) -> usize {
        self.teams.len()
    }

    pub fn join_team(&mut self, player: PlayerId, team: usize) {
        self.members.insert(player, team);
    }

    /// Puts a player who has no team in the smallest, if the match has teams.
    pub(super) fn enrol(&mut self, player: PlayerId) {
        let size = |team: &usize| self.members.values().filter(|&own| own == team).count();
        if let Some(smallest) = (0..self.teams.len()).min_by_key(size) {
            self.members.entry(player).or_insert(smallest);
        }
    }

    /// The teams, best first.
    pub fn teams(&self) -> Vec<Team> {
        let team = |(number, &points): (usize, &usize)| {
            let own = self.members.iter().filter(|&(_, &team)| team == number);
            let points_of = |player| self.points.get(&player).copied().unwrap_or(0);
            let mut players: Vec<_> =
                own.map(|(&player, _)| Score { player, points: points_of(player) }).collect();
            players.sort_by_key(|score| Reverse(score.points));
            Team { number, points, players }
        };
        let mut teams: Vec<Team> = self.teams.iter().enumerate().map(team).collect();
        teams.sort_by_key(|team| Reverse(team.points));
        teams
    }

    /// Makes the present word the last. If it was that anyway, there is nothing to explain.
    pub fn end_early(&mut self, why: EarlyEnd) {
        if !self.is_on_last_word() {
            self.early_end = Some(why);
        }
    }

    pub fn is_on_last_word(&self) -> bool {
        self.progress.word >= self.progress.of || self.early_end.is_some()
    }

    /// Everybody who has scored, best first.
    pub fn standings(&self) -> Vec<Score> {
        let scores = self.points.iter().map(|(&player, &points)| Score { player, points });
        let mut scores: Vec<_> = scores.filter(|score| score.points > 0).collect();
        scores.sort_by_key(|score| Reverse(score.points));
        scores
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.setter.forget(player);
        self.points.remove(&player);
        self.members.remove(&player);
    }
}
