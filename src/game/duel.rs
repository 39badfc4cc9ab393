//! A duel: several people get the same word, each in a private round of their own.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Rules, Session, Verdict};
use crate::common::{GameId, MINUTE, MessageId, Moment, PlayerId};

const DURATION: Duration = MINUTE.saturating_mul(10);
/// Somebody who joins at the last moment still gets this long.
const LEAST_TIME: Duration = MINUTE.saturating_mul(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub challenger: PlayerId,
    /// `None` if anybody may join.
    pub opponent: Option<PlayerId>,
    pub puzzle: Puzzle,
    rules: Rules,
    ends_at: Moment,
    /// Whether joining has been ended early.
    is_closed: bool,
    /// The message that shows the progress. It is known from the first press on it.
    pub card: Option<MessageId>,
    rounds: Vec<Round>,
    /// Whether it has been counted. It is kept until its result has been seen.
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Round {
    player: PlayerId,
    opened_at: Moment,
    finished_at: Option<Moment>,
    session: Session,
}

/// How far one player has come. It holds no letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duelist {
    pub player: PlayerId,
    /// Lives spent, on hints too.
    pub misses: usize,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Solved(Duration),
    Playing { found: usize, of: usize },
    Lost,
}

impl Duel {
    pub const MAX_PLAYERS: usize = 25;

    pub fn new(
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        puzzle: Puzzle,
        rules: Rules,
        now: Moment,
    ) -> Self {
        let (ends_at, (is_closed, card, rounds, is_over)) = (now + DURATION, Default::default());
        Self { challenger, opponent, puzzle, rules, ends_at, is_closed, card, rounds, is_over }
    }

    pub fn is_meant_for(&self, player: PlayerId) -> bool {
        self.opponent.is_none_or(|opponent| [self.challenger, opponent].contains(&player))
    }

    pub fn takes_players(&self, now: Moment) -> bool {
        let places = if self.opponent.is_some() { 2 } else { Self::MAX_PLAYERS };
        now < self.ends_at && !self.is_closed && self.rounds.len() < places
    }

    /// A challenge to one member can be taken back only until one of the two has seen the word.
    pub fn can_close(&self, now: Moment) -> bool {
        self.takes_players(now) && (self.opponent.is_none() || self.rounds.is_empty())
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Gives `player` a round, in which the game has the duel's own `id`.
    pub fn join(&mut self, player: PlayerId, id: GameId, now: Moment) {
        let mut session = Session::default();
        session.begin(id, self.puzzle.clone(), self.rules, Some(player), now);
        self.rounds.push(Round { player, opened_at: now, finished_at: None, session });
    }

    pub(super) fn round_of(&mut self, player: PlayerId) -> Option<&mut Session> {
        Some(&mut self.rounds.iter_mut().find(|round| round.player == player)?.session)
    }

    /// Notes the time of the rounds that have just finished, and tells when the duel ends: once
    /// nobody more can join and all have finished, or else when time is up.
    pub fn update(&mut self, now: Moment) -> Moment {
        for round in self.rounds.iter_mut().filter(|round| round.session.running().is_none()) {
            round.finished_at.get_or_insert(now);
        }
        let playing = self.rounds.iter().filter(|round| round.finished_at.is_none());
        let deadlines = playing.map(|round| self.ends_at.max(round.opened_at + LEAST_TIME));
        deadlines.max().unwrap_or(if self.takes_players(now) { self.ends_at } else { now })
    }

    /// The solvers by fewest misses and then by time, and after them the rest.
    pub fn ranking(&self) -> Vec<Duelist> {
        let mut ranking: Vec<Duelist> = self.rounds.iter().map(Round::duelist).collect();
        ranking
            .sort_by_key(|it| it.rank().map_or((true, 0, Duration::ZERO), |(a, b)| (false, a, b)));
        ranking
    }

    /// Each player, and whether they won. A challenge that nobody answered counts for nobody, but
    /// whoever challenged one member cannot get out of it by staying away.
    pub fn results(&self) -> Vec<(PlayerId, bool)> {
        let ranking = self.ranking();
        let (others, best) = (
            ranking.iter().filter(|it| it.player != self.challenger).count(),
            ranking.first().and_then(Duelist::rank),
        );
        let results = ranking.iter().map(|it| (it.player, best.is_some() && it.rank() == best));
        let absent = (self.opponent.is_some() && others == ranking.len())
            .then_some((self.challenger, false));
        results.chain(absent).filter(|_| others > 0).collect()
    }

    /// It takes no more players, or they could come back knowing the word.
    pub(super) fn forget(&mut self, player: PlayerId) {
        let had_round = self.rounds.extract_if(.., |round| round.player == player).count() > 0;
        self.is_closed |=
            self.opponent.take_if(|opponent| *opponent == player).is_some() || had_round;
    }
}

impl Round {
    fn duelist(&self) -> Duelist {
        let engine = &self.session.engine;
        let standing = match self.session.game.as_ref().and_then(|game| game.verdict) {
            Some(Verdict::Won) => {
                Standing::Solved(self.finished_at.unwrap_or_default().since(self.opened_at))
            }
            Some(_) => Standing::Lost,
            None => Standing::Playing {
                found: engine.found().filter(|&it| it).count(),
                of: engine.len(),
            },
        };
        Duelist { player: self.player, misses: self.session.misses(), standing }
    }
}

impl Duelist {
    fn rank(&self) -> Option<(usize, Duration)> {
        match self.standing {
            Standing::Solved(time) => Some((self.misses, time)),
            _ => None,
        }
    }
}
