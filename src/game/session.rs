//! All that a channel or a private round remembers: its engine, its game, its match and its timer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::practice::Retry;
use super::{Duel, Game, Match, Puzzle, Rules, SessionKey, Verdict};
use crate::common::{DAY, GameId, Location, Moment, PlayerId};
use crate::engine::Hangman;
use crate::engine::folding::Folding;
use crate::engine::stored::StoredHangman;

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Timer {
    from: Moment,
    seconds: u64,
}

/// This is stored as JSON, so a new field needs a default and no name may change. An unknown
/// name is damage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Session {
    #[serde(skip)]
    pub key: SessionKey,
    /// How often it has been saved. A save from a copy that is out of date is refused.
    #[serde(skip)]
    pub revision: i64,
    #[serde(rename = "venue")]
    pub location: Location,
    #[serde(with = "StoredHangman")]
    pub engine: Hangman,
    pub streak: Streak,
    /// Names the latest game, even once that is over.
    pub game_id: GameId,
    pub game: Option<Game>,
    #[serde(rename = "match")]
    pub current_match: Option<Box<Match>>,
    timer: Option<Timer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub podium: Option<Podium>,
    /// What is to happen by itself, and when. People are shown that time, so downtime counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scheduled: Option<(Purpose, Moment)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duel: Option<Box<Duel>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) retries: Vec<Retry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// A match's clock runs out.
    EndWord,
    NextWord,
    /// Autoplay deals a word.
    NextGame,
    /// A duel's time is up, or its result has yet to be seen.
    EndDuel,
}

/// A match that is over, kept until its podium has been seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Podium {
    pub of: Box<Match>,
    /// When it is to be posted again.
    pub due: Moment,
}

impl Session {
    /// The names of its fields in JSON.
    pub const STORED_PARTS: [&str; 11] = [
        "venue",
        "engine",
        "streak",
        "game_id",
        "game",
        "match",
        "timer",
        "podium",
        "scheduled",
        "duel",
        "retries",
    ];

    pub fn new(key: SessionKey) -> Self {
        Self { key, ..Self::default() }
    }

    /// The game, unless it is over.
    pub fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.verdict.is_none())
    }

    /// Where `player` makes their moves: here, or in their own round of a duel.
    pub fn round_of(&mut self, player: PlayerId) -> Option<&mut Self> {
        if self.duel.is_none() {
            return Some(self);
        }
        let round = self.duel.as_mut().filter(|duel| !duel.is_over)?.round_of(player)?;
        round.key = self.key;
        Some(round)
    }

    /// Whether a game is running and in time. A channel's game is ended by the host when its time
    /// is up, which allows for downtime; a game with a fixed time just takes no more moves.
    pub fn takes_moves(&self, now: Moment) -> bool {
        self.running().is_some()
            && (self.key.policy().moves_restart_timer || !self.has_expired(now))
    }

    /// Lives spent on the latest word, on hints too.
    pub fn misses(&self) -> usize {
        self.engine.lives() - self.engine.lives_left()
    }

    /// Has autoplay follow the game that has just ended, unless nobody had guessed in it.
    pub fn schedule_next_game(&mut self, after: Option<Duration>, now: Moment) {
        if matches!(self.key, SessionKey::Channel(_)) && !self.is_live() && self.engine.is_touched()
        {
            self.scheduled = after.map(|after| (Purpose::NextGame, now + after));
        }
    }

    /// Whether a game or a match is going on.
    pub fn is_live(&self) -> bool {
        self.running().is_some() || self.current_match.is_some()
    }

    /// Starts a game. One that is still running is stopped first.
    pub fn begin(
        &mut self,
        id: GameId,
        puzzle: Puzzle,
        rules: Rules,
        starter: Option<PlayerId>,
        now: Moment,
    ) {
        self.stop();
        let folding = Folding { language: puzzle.language, accents: rules.accents };
        self.engine.set_word_with(puzzle.entry.phrase(), rules.lives, folding);
        self.game_id = id;
        self.game = Some(Game::new(puzzle, starter, rules.shows_clue));
        self.timer = Some(Timer { from: now, seconds: rules.timeout.as_secs() });
        let clock = self.current_match.as_ref().and_then(|it| it.clock);
        self.scheduled = clock.map(|clock| (Purpose::EndWord, now + clock));
    }

    /// Ends the game early: lost if anybody had made a move, and void otherwise.
    pub fn stop(&mut self) {
        self.end_early(Verdict::Abandoned);
    }

    /// Like [`stop`](Self::stop), but the letters that were found keep their points.
    pub fn run_out_of_time(&mut self) {
        self.end_early(Verdict::OutOfTime);
    }

    fn end_early(&mut self, verdict: Verdict) {
        if self.engine.is_touched() {
            self.engine.give_up();
            self.conclude(verdict);
        } else {
            self.void();
        }
    }

    /// Ends the game as if it had never been played.
    fn void(&mut self) {
        self.engine.void();
        self.conclude(Verdict::Void);
    }

    /// Nobody saw the game's first board, so it does not count. A match that it began, or that
    /// would go on by itself, is over too.
    pub fn void_unseen(&mut self) {
        self.void();
        self.current_match.take_if(|it| it.progress.word == 1 || it.clock.is_some());
    }

    /// The bot has lost the channel, so its game does not count and its match is over.
    pub fn close(&mut self) {
        self.void();
        (self.current_match, self.podium, self.scheduled, self.duel) = (None, None, None, None);
    }

    /// Makes a session that was pieced together from a damaged row hold together again. A game that
    /// has lost a part does not count.
    pub fn drop_broken_parts(&mut self, expires_at: Moment) {
        if self.running().is_some() != self.engine.is_guessing() {
            self.game = None;
            self.engine.void();
        }
        if self.is_live() {
            self.timer.get_or_insert(Timer { from: expires_at - DAY, seconds: DAY.as_secs() });
        }
    }

    pub(super) fn conclude(&mut self, verdict: Verdict) {
        let Some(game) = self.game.as_mut().filter(|game| game.verdict.is_none()) else { return };
        (game.verdict, self.scheduled) = (Some(verdict), None);
        match verdict {
            Verdict::Won => self.streak.current += 1,
            Verdict::Lost | Verdict::Abandoned | Verdict::OutOfTime => self.streak.current = 0,
            Verdict::Void => {}
        }
        self.streak.best = self.streak.best.max(self.streak.current);
        self.note_for_retry(verdict);
    }

    /// Drops what a channel has no more use for, so that an idle one names nobody.
    pub fn drop_finished_game(&mut self) {
        if !self.key.policy().keeps_last_game {
            self.game.take_if(|game| game.verdict.is_some());
            // Where the bot is absent, the timer is all that says when the place was last used.
            if !self.is_live() && !self.location.without_bot {
                self.timer = None;
            }
        }
    }

    /// Erases `player` from the game and the match. Their moves stay, as nobody's.
    pub fn forget(&mut self, player: PlayerId) {
        if let Some(game) = &mut self.game {
            game.forget(player, player.fingerprint(self.game_id.0.into()));
        }
        let ended = self.podium.as_mut().map(|podium| &mut podium.of);
        self.current_match.iter_mut().chain(ended).for_each(|it| it.forget(player));
        self.duel.iter_mut().for_each(|duel| duel.forget(player));
    }

    /// When the host next has to do something here unasked.
    pub fn due_at(&self) -> Option<Moment> {
        let (podium, scheduled) =
            (self.podium.as_ref().map(|it| it.due), self.scheduled.map(|it| it.1));
        [self.expires_at(), podium, scheduled].into_iter().flatten().min()
    }

    /// A match with a clock has no need of the timeout.
    pub fn expires_at(&self) -> Option<Moment> {
        let is_timed = self.current_match.is_some() && self.scheduled.is_some();
        self.timer
            .filter(|_| !is_timed)
            .map(|timer| timer.from + Duration::from_secs(timer.seconds))
    }

    pub fn has_expired(&self, now: Moment) -> bool {
        self.expires_at().is_some_and(|deadline| deadline <= now)
    }

    pub(super) fn restart_timer(&mut self, now: Moment) {
        if let Some(timer) = &mut self.timer {
            timer.from = timer.from.max(now);
        }
    }

    /// Gives back the time between the bot's `last_seen` and `now`, when nobody could guess.
    pub fn discount_downtime(&mut self, last_seen: Moment, now: Moment) {
        if let Some(timer) = &mut self.timer {
            timer.from = now - last_seen.since(timer.from);
        }
    }
}
