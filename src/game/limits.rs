//! What keeps one person from spending everybody's lives.

use std::cmp::Ordering;
use std::time::Duration;

use super::round::Round;
use super::word::Game;
use crate::common::{MINUTE, Moment, PlayerId};

/// Somebody counts as playing for this long after their last move.
const PLAYING_FOR: Duration = MINUTE;

/// The limits on one player's move. The default is none.
#[derive(Clone, Copy, Default)]
pub struct MoveLimits {
    /// After each miss.
    pub pause: Duration,
    /// The misses that one player may make.
    pub misses: Option<usize>,
    /// When somebody else last took part. It matters only without a limit of misses.
    pub others_played_at: Option<Moment>,
}

/// Why a player may not make a move now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldBack {
    /// The pause after a miss has this long to run.
    Paused(Duration),
    /// The player has spent many lives, and the others have this long to take a turn.
    OthersTurn(Duration),
    /// The player has spent all the other lives, and others are playing.
    LastLife,
    /// The player has made their misses, and may only try the whole answer.
    OnlyTheAnswer,
    /// They have tried that too.
    OutOfGuesses,
}

impl Round {
    pub(super) fn check_misses(
        &self,
        game: &Game,
        player: PlayerId,
        limits: MoveLimits,
        is_whole_word: bool,
    ) -> Result<(), HeldBack> {
        match limits.misses.map(|limit| self.lives_spent_by(game, player).cmp(&limit)) {
            Some(Ordering::Greater) => Err(HeldBack::OutOfGuesses),
            Some(Ordering::Equal) if !is_whole_word => Err(HeldBack::OnlyTheAnswer),
            _ => Ok(()),
        }
    }

    pub(super) fn check_waits(
        &self,
        game: &Game,
        player: PlayerId,
        now: Moment,
        limits: MoveLimits,
    ) -> Result<(), HeldBack> {
        // A guess that is read late may have been typed before `since`.
        let rest_of = |span: Duration, since: Option<Moment>| {
            let passed = now.since(since.filter(|&since| since <= now)?);
            span.checked_sub(passed).filter(|rest| !rest.is_zero())
        };
        if let Some(rest) = rest_of(limits.pause, game.missed_at) {
            return Err(HeldBack::Paused(rest));
        }
        match rest_of(PLAYING_FOR, limits.others_played_at) {
            Some(rest) if limits.misses.is_none() => self.check_turn(game, player, rest),
            _ => Ok(()),
        }
    }

    /// Whoever has spent half the lives lets somebody else move after each further miss, and
    /// whoever has spent all but one leaves that one alone. The others have `rest` to do so.
    fn check_turn(&self, game: &Game, player: PlayerId, rest: Duration) -> Result<(), HeldBack> {
        let (spent, lives) = (self.lives_spent_by(game, player), self.engine.lives());
        let mut latest = game.moves.iter().rev().take_while(|made| made.by == Some(player));
        if spent + 1 >= lives {
            Err(HeldBack::LastLife)
        } else if 2 * spent >= lives && latest.any(|made| made.mark.costs_a_life()) {
            Err(HeldBack::OthersTurn(rest))
        } else {
            Ok(())
        }
    }

    /// Being forgotten gives no life back.
    fn lives_spent_by(&self, game: &Game, player: PlayerId) -> usize {
        let fingerprint = player.fingerprint(self.game_id.0.into());
        let forgotten = game.forgotten_misses.iter().filter(|&&other| other == fingerprint);
        game.misses_of(player) + forgotten.count()
    }
}
