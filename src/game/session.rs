//! All that a channel or a private round remembers: its engine, its game, its match and its timer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Match, Puzzle, Rules, SessionKey, Verdict};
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
    pub current_match: Option<Match>,
    timer: Option<Timer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub podium: Option<Podium>,
}

/// A match that is over, kept until its podium has been seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Podium {
    pub of: Match,
    /// When it is to be posted again.
    pub due: Moment,
}

impl Session {
    /// The names of its fields in JSON.
    pub const STORED_PARTS: [&str; 8] =
        ["venue", "engine", "streak", "game_id", "game", "match", "timer", "podium"];

    pub fn new(key: SessionKey) -> Self {
        Self { key, ..Self::default() }
    }

    /// The game, unless it is over.
    pub fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.verdict.is_none())
    }

    /// Whether a game is running and in time. A channel's game is ended by the host when its time
    /// is up, which allows for downtime; a game with a fixed time just takes no more moves.
    pub fn takes_moves(&self, now: Moment) -> bool {
        self.running().is_some()
            && (self.key.policy().moves_restart_timer || !self.has_expired(now))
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
        starter: PlayerId,
        now: Moment,
    ) {
        self.stop();
        let folding = Folding { language: puzzle.language, accents: rules.accents };
        self.engine.set_word_with(puzzle.entry.phrase(), rules.lives, folding);
        self.game_id = id;
        self.game = Some(Game::new(puzzle, Some(starter)));
        self.timer = Some(Timer { from: now, seconds: rules.timeout.as_secs() });
    }

    /// Ends the game early: lost if anybody had made a move, and void otherwise.
    pub fn stop(&mut self) {
        if self.engine.is_touched() {
            self.engine.give_up();
            self.conclude(Verdict::Abandoned);
        } else {
            self.void();
        }
    }

    /// Ends the game as if it had never been played.
    fn void(&mut self) {
        self.engine.void();
        self.conclude(Verdict::Void);
    }

    /// Nobody saw the game's first board, so it does not count. Nor does a match that it began.
    pub fn void_unseen(&mut self) {
        self.void();
        self.current_match.take_if(|it| it.progress.word == 1);
    }

    /// The bot has lost the channel, so its game does not count and its match is over.
    pub fn close(&mut self) {
        self.void();
        (self.current_match, self.podium) = (None, None);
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
        game.verdict = Some(verdict);
        match verdict {
            Verdict::Won => self.streak.current += 1,
            Verdict::Lost | Verdict::Abandoned => self.streak.current = 0,
            Verdict::Void => {}
        }
        self.streak.best = self.streak.best.max(self.streak.current);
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
            game.forget(player);
        }
        let ended = self.podium.as_mut().map(|podium| &mut podium.of);
        self.current_match.iter_mut().chain(ended).for_each(|it| it.forget(player));
    }

    /// When the host next has to do something here unasked.
    pub fn due_at(&self) -> Option<Moment> {
        self.expires_at().into_iter().chain(self.podium.as_ref().map(|podium| podium.due)).min()
    }

    pub fn expires_at(&self) -> Option<Moment> {
        self.timer.map(|timer| timer.from + Duration::from_secs(timer.seconds))
    }

    pub fn has_expired(&self, now: Moment) -> bool {
        self.expires_at().is_some_and(|deadline| deadline <= now)
    }

    pub(super) fn restart_timer(&mut self, now: Moment) {
        if let Some(timer) = &mut self.timer {
            timer.from = now;
        }
    }

    /// Gives back the time between the bot's `last_seen` and `now`, when nobody could guess.
    pub fn discount_downtime(&mut self, last_seen: Moment, now: Moment) {
        if let Some(timer) = &mut self.timer {
            timer.from = now - last_seen.since(timer.from);
        }
    }
}
