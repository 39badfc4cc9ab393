//! A duel: several people get the same word, each in an attempt of their own.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::key::{GameRef, SessionKey};
use super::owed::{Delivery, Owed};
use super::timer::Timer;
use super::word::{Puzzle, Rules, Verdict};
use crate::common::{GameId, Location, MINUTE, MessageId, Moment, Nonce, PlayerId};

const DURATION: Duration = MINUTE.saturating_mul(10);
/// Somebody who joins at the last moment still gets this long.
const LEAST_TIME: Duration = MINUTE.saturating_mul(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    /// Every player's game has this id too.
    pub id: GameId,
    pub location: Location,
    pub challenger: PlayerId,
    /// `None` if anybody may join.
    pub opponent: Option<PlayerId>,
    pub puzzle: Puzzle,
    rules: Rules,
    timer: Timer,
    pub stage: Stage,
    /// The message that shows the progress. It is known from the first press on it.
    pub card: Option<MessageId>,
    attempts: Vec<Attempt<Duelling>>,
    pub owed: Owed<DuelNews>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    /// It takes no more players.
    Closed,
    /// It has been counted, and is kept until its result has been shown.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelNews {
    Card,
    Result,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duelling {
    player: PlayerId,
    finished_at: Option<Moment>,
}

/// How far one player has come. It holds no letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duelist {
    pub player: PlayerId,
    /// Lives spent, on hints too.
    pub misses: usize,
    pub state: DuelistState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelistState {
    Solved(Duration),
    Playing { found: usize, of: usize },
    Lost,
}

impl Duel {
    pub const MAX_PLAYERS: usize = 25;

    pub fn new(
        location: Location,
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        puzzle: Puzzle,
        rules: Rules,
        now: Moment,
    ) -> Self {
        Self {
            id: GameId(rand::random()),
            location,
            challenger,
            opponent,
            puzzle,
            rules,
            timer: Timer::new(now, DURATION),
            stage: Stage::Open,
            card: None,
            attempts: Vec::new(),
            owed: Owed::default(),
        }
    }

    pub fn game_ref(&self) -> GameRef {
        GameRef { key: SessionKey::Duel(self.challenger), game: self.id }
    }

    pub fn is_meant_for(&self, player: PlayerId) -> bool {
        self.opponent.is_none_or(|opponent| [self.challenger, opponent].contains(&player))
    }

    pub fn takes_players(&self, now: Moment) -> bool {
        self.has_room() && now < self.timer.ends_at()
    }

    fn has_room(&self) -> bool {
        let places = if self.opponent.is_some() { 2 } else { Self::MAX_PLAYERS };
        self.stage == Stage::Open && self.attempts.len() < places
    }

    /// A challenge to one member can be taken back only until one of the two has seen the word.
    pub fn can_close(&self, now: Moment) -> bool {
        self.takes_players(now) && (self.opponent.is_none() || self.attempts.is_empty())
    }

    pub fn join(&mut self, player: PlayerId, now: Moment) {
        let mut attempt =
            Attempt { mode: Duelling { player, finished_at: None }, ..Attempt::default() };
        attempt.begin(self.id, self.puzzle.clone(), self.rules, player, now);
        self.attempts.push(attempt);
    }

    pub fn attempt_of(&mut self, player: PlayerId) -> Option<&mut Attempt<Duelling>> {
        self.attempts.iter_mut().find(|attempt| attempt.mode.player == player)
    }

    /// When time is up. That has passed once nobody more can join and all have finished.
    pub fn ends_at(&self) -> Moment {
        let playing = self.attempts.iter().filter(|attempt| attempt.mode.finished_at.is_none());
        let deadlines =
            playing.map(|attempt| self.timer.ends_at().max(attempt.timer.from + LEAST_TIME));
        let without_players = if self.has_room() { self.timer.ends_at() } else { self.timer.from };
        deadlines.max().unwrap_or(without_players)
    }

    /// When the host next has to do something about it unasked. Its time starts with its card.
    pub fn due_at(&self) -> Moment {
        self.owed.due_at().unwrap_or(self.ends_at())
    }

    /// Like [`Owed::settle`].
    pub fn settle(
        &mut self,
        nonce: Nonce,
        delivery: Delivery,
        now: Moment,
    ) -> Option<(DuelNews, bool)> {
        let settled = self.owed.settle(nonce, delivery, now)?;
        self.timer.start_once_shown(now);
        Some(settled)
    }

    /// The messages that are due, which the caller is about to send. A card shows a fresh time.
    pub fn send_due(&mut self, now: Moment) -> Vec<(Nonce, DuelNews)> {
        let due = self.owed.send_due(now);
        if !due.is_empty() {
            self.timer.restart(now);
        }
        due
    }

    /// Gives back the time in which nobody could guess. A duel that nobody has joined costs nobody
    /// anything, so it may lapse.
    pub fn give_back(&mut self, last_seen: Moment, now: Moment) {
        if self.attempts.is_empty() {
            return;
        }
        self.timer.give_back(last_seen, now);
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.mode.finished_at.is_none())
        {
            attempt.timer.give_back(last_seen, now);
        }
    }

    /// The solvers by fewest misses and then by time, and after them the rest.
    pub fn ranking(&self) -> Vec<Duelist> {
        let mut ranking: Vec<Duelist> = self.attempts.iter().map(Attempt::duelist).collect();
        ranking.sort_by_key(|duelist| (duelist.rank().is_none(), duelist.rank()));
        ranking
    }

    /// Each player, and whether they won. A challenge that nobody answered counts for nobody, but
    /// whoever challenged one member cannot get out of it by staying away.
    pub fn results(&self) -> Vec<(PlayerId, bool)> {
        let ranking = self.ranking();
        let others = ranking.iter().filter(|duelist| duelist.player != self.challenger).count();
        if others == 0 {
            return Vec::new();
        }
        let best = ranking.first().and_then(Duelist::rank);
        let result = |duelist: &Duelist| (duelist.player, best.is_some() && duelist.rank() == best);
        let has_stayed_away = self.opponent.is_some() && others == ranking.len();
        let absent = has_stayed_away.then_some((self.challenger, false));
        ranking.iter().map(result).chain(absent).collect()
    }

    /// It then takes no more players, or they could come back knowing the word.
    pub fn forget(&mut self, player: PlayerId) {
        let had_attempt = self.attempt_of(player).is_some();
        self.attempts.retain(|attempt| attempt.mode.player != player);
        let was_opponent = self.opponent.take_if(|opponent| *opponent == player).is_some();
        if self.stage == Stage::Open && (had_attempt || was_opponent) {
            self.stage = Stage::Closed;
        }
    }
}

impl Attempt<Duelling> {
    /// Stops the player's time if their word has ended.
    pub fn note_finish(&mut self, now: Moment) {
        self.mode.finished_at = self.round.verdict().map(|_| now);
    }

    fn duelist(&self) -> Duelist {
        let engine = &self.round.engine;
        let state = match (self.round.verdict(), self.mode.finished_at) {
            (Some(Verdict::Won), Some(at)) => DuelistState::Solved(at.since(self.timer.from)),
            (Some(_), _) => DuelistState::Lost,
            (None, _) => DuelistState::Playing {
                found: engine.found().filter(|&is_found| is_found).count(),
                of: engine.len(),
            },
        };
        Duelist { player: self.mode.player, misses: self.round.misses(), state }
    }
}

impl Duelist {
    fn rank(&self) -> Option<(usize, Duration)> {
        match self.state {
            DuelistState::Solved(time) => Some((self.misses, time)),
            DuelistState::Playing { .. } | DuelistState::Lost => None,
        }
    }
}
