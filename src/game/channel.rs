//! All that a channel remembers, and what happens next in it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{Board, Countdown, Totals};
use super::key::{GameRef, SessionKey};
use super::limits::MoveLimits;
use super::matches::{Match, Progress};
use super::moves::BadMove;
use super::owed::{Delivery, Owed};
use super::points::Streak;
use super::round::Round;
use super::timer::{MIN_DOWNTIME, Timer};
use super::word::{Game, Puzzle, Rules, Verdict};
use crate::common::{DAY, Day, GameId, Location, MessageId, Moment, Nonce, PlayerId, RoleId};

/// Autoplay goes to sleep once Discord has refused this many first boards in a row.
const MAX_REFUSED_BOARDS: usize = 3;
/// A `next` that comes this soon after somebody else has moved on was meant for the word before.
const MOVING_ON_TOGETHER: Duration = Duration::from_secs(5);

/// A player still wants a word for this long after their last move.
const STILL_PLAYING: Duration = Duration::from_mins(5);

/// This is stored as JSON, so a new field needs a default. An unknown name is damage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Channel {
    pub location: Location,
    /// The channel's engine, with the game that is running on it.
    pub round: Round,
    /// Who is playing, and when each last took part. They stay players while one word follows another.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) players: BTreeMap<PlayerId, Moment>,
    pub streak: Streak,
    pub current_match: Option<Box<Match>>,
    /// The one thing that happens unless somebody acts first.
    pub next: Option<(Next, Timer)>,
    #[serde(default, skip_serializing_if = "Owed::is_empty")]
    pub owed: Owed<News>,
    /// How many first boards in a row Discord has refused.
    #[serde(default)]
    refused_boards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Next {
    /// The game and the match end, since nobody plays on. Each move restarts this timer.
    TimeOut,
    /// A match's clock runs out.
    EndWord,
    /// A match with a clock moves on.
    DealWord,
    /// Autoplay starts a game.
    Autoplay,
}

/// What a channel can be owed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// The running game's first board.
    Board,
    Result {
        round: Box<Round>,
        progress: Option<Progress>,
        /// The board whose press ended the game. Discord may have put the result there already,
        /// so after a kill it goes there again.
        pressed: Option<MessageId>,
    },
    /// Those of the current match, between two words.
    Standings,
    Podium(Box<Match>),
    Announcement(Day),
    /// It is never sent by itself, and waits for a moderator to use the bot here.
    AnnouncementRefused,
    AutoplayAsleep,
    /// Those who hold this role now.
    NewChampions(RoleId),
    Welcome,
    /// This message shows a secret word.
    Deletion(MessageId),
}

impl Channel {
    pub fn key(&self) -> SessionKey {
        SessionKey::at(self.location)
    }

    pub fn game_ref(&self) -> GameRef {
        GameRef { key: self.key(), game: self.round.game_id }
    }

    /// Whether a game or a match is going on.
    pub fn is_live(&self) -> bool {
        self.round.running().is_some() || self.current_match.is_some()
    }

    /// Whether nothing will happen until somebody starts a game.
    pub fn is_idle(&self) -> bool {
        !self.is_live() && self.next.is_none()
    }

    /// Whether the running game is one that nobody asked for.
    pub fn has_autoplay_word(&self) -> bool {
        let is_unasked = |game: &Game| game.starter.is_none() && game.puzzle.topic().is_some();
        self.current_match.is_none() && self.round.running().is_some_and(is_unasked)
    }

    /// Whether somebody other than `player` has lately made a move in the running game.
    pub fn is_wanted_by_others(&self, player: PlayerId, now: Moment) -> bool {
        let Some(game) = self.round.running() else { return false };
        let is_playing = |(&other, &at)| {
            other != player && game.has_move_by(other) && now.since(at) < STILL_PLAYING
        };
        self.players.iter().any(is_playing)
    }

    pub fn progress(&self) -> Option<Progress> {
        self.current_match.as_ref().map(|current| current.progress)
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.round, self.streak)
    }

    pub fn board(&self) -> Option<Board> {
        let last_mover = self.round.game.as_ref()?.last_mover();
        let countdown = match self.next {
            Some((Next::EndWord, timer)) => Some(Countdown::Clock(timer.ends_at())),
            Some((Next::Autoplay, timer)) => Some(Countdown::NextGame(timer.ends_at())),
            Some((Next::TimeOut | Next::DealWord, _)) | None => None,
        };
        Some(Board {
            team: last_mover.and_then(|player| self.current_match.as_ref()?.team_of(player)),
            countdown,
            can_skip: self.has_autoplay_word(),
            ..self.board_of(&self.round, self.progress())?
        })
    }

    /// The board of a round that was played here.
    pub fn board_of(&self, round: &Round, progress: Option<Progress>) -> Option<Board> {
        let totals = Some(Totals::of(round, self.streak));
        Some(Board { totals, ..round.board(self.key(), progress)? })
    }

    /// When a match with a clock deals its next word.
    pub fn next_word_at(&self) -> Option<Moment> {
        self.next.filter(|&(next, _)| next == Next::DealWord).map(|(_, timer)| timer.ends_at())
    }

    /// The running game, unless `player` knows its word.
    pub fn game_open_to(&self, player: PlayerId) -> Result<&Game, BadMove> {
        match self.round.game_open_to(player) {
            Err(BadMove::NoGame) if self.current_match.is_some() => {
                Err(BadMove::BetweenWords(self.next_word_at()))
            }
            game => game,
        }
    }

    /// In a match, one player may spend half the lives unless the channel has set another limit.
    pub fn limits(&self, set: MoveLimits, player: PlayerId) -> MoveLimits {
        let in_a_match = self.current_match.as_ref().map(|_| self.round.engine.lives() / 2);
        let others = self.players.iter().filter(|&(&other, _)| other != player);
        let others_played_at = others.map(|(_, &at)| at).max();
        MoveLimits { misses: set.misses.or(in_a_match), others_played_at, ..set }
    }

    pub fn begin(&mut self, puzzle: Puzzle, rules: Rules, starter: Option<PlayerId>, now: Moment) {
        self.round.begin(GameId(rand::random()), puzzle, rules, starter);
        self.owed.cancel(|news| matches!(news, News::Standings | News::AutoplayAsleep));
        self.next = Some(match self.current_match.as_ref().and_then(|current| current.clock) {
            Some(clock) => (Next::EndWord, Timer::new(now, clock)),
            None => (Next::TimeOut, Timer::new(now, rules.timeout)),
        });
    }

    pub fn note_player(&mut self, player: PlayerId, at: Moment) {
        self.players.insert(player, at);
    }

    /// `player` has made a move on the round, which they sent at `sent_at`.
    pub fn note_move(&mut self, player: PlayerId, sent_at: Moment, now: Moment) {
        self.note_player(player, sent_at);
        if let Some(current) = &mut self.current_match {
            current.enrol(player);
        }
        if let Some((Next::TimeOut, timer)) = &mut self.next {
            timer.restart(now);
        }
    }

    /// Counts the game that has just ended for the streak and the match, and sets what follows it.
    pub fn count_game(&mut self, now: Moment) {
        let Some(game) = &self.round.game else { return };
        self.streak.count(game.verdict);
        if game.verdict != Some(Verdict::Void) {
            self.players.retain(|&player, _| game.has_move_by(player));
        }
        self.owed.cancel(|news| *news == News::Board);
        let Some(current) = &mut self.current_match else {
            self.next = None;
            return;
        };
        current.credit(game);
        self.next = Some(match current.clock {
            Some(_) => (Next::DealWord, Timer::new(now, Match::BETWEEN_WORDS)),
            None => (Next::TimeOut, Timer::new(now, Match::LONGEST_BREAK)),
        });
    }

    /// Whether somebody other than `host`, or the clock, has only just moved the match on.
    pub fn has_just_moved_on(&self, host: PlayerId, now: Moment) -> bool {
        self.round.running().is_some_and(|game| game.starter != Some(host))
            && !self.round.engine.is_touched()
            && self.next.is_some_and(|(_, timer)| now.since(timer.from) < MOVING_ON_TOGETHER)
    }

    pub fn end_match(&mut self) -> Option<Box<Match>> {
        let ended = self.current_match.take()?;
        self.next = None;
        self.owed.cancel(|news| *news == News::Standings);
        Some(ended)
    }

    /// Has autoplay follow the game that has just ended, unless nobody guessed in it.
    pub fn plan_autoplay(&mut self, after: Option<Duration>, now: Moment) {
        if !self.is_live() && self.round.engine.is_touched() {
            self.next = after.map(|after| (Next::Autoplay, Timer::new(now, after)));
        }
    }

    /// Has autoplay deal a word so long `after` all that is owed has been shown.
    pub fn wake_autoplay(&mut self, after: Duration, now: Moment) {
        if self.is_idle() {
            self.owed.cancel(|news| *news == News::AutoplayAsleep);
            self.next = Some((Next::Autoplay, Timer::new(now, after)));
        }
    }

    /// Has autoplay try another word in place of one whose board was refused.
    pub fn retry_autoplay(&mut self, after: Option<Duration>, now: Moment) {
        if !self.is_live() && self.refused_boards < MAX_REFUSED_BOARDS {
            self.next = after.map(|after| (Next::Autoplay, Timer::new(now, after)));
        }
    }

    /// Notes a message that is about to be sent. Where the bot is absent it could never send one
    /// again, so nothing is owed there.
    pub fn owe(&mut self, news: News, now: Moment) -> Option<Nonce> {
        (!self.location.without_bot).then(|| self.owed.add(news, now))
    }

    /// Like [`Owed::settle`]. The timer that was waiting for this message now runs.
    pub fn settle(
        &mut self,
        nonce: Nonce,
        delivery: Delivery,
        now: Moment,
    ) -> Option<(News, bool)> {
        // A result that could not go on the pressed board gets a message of its own.
        if delivery != Delivery::Taken
            && let Some(News::Result { pressed, .. }) = self.owed.get_mut(nonce)
            && pressed.take().is_some()
        {
            return self.owed.settle(nonce, Delivery::Failed, now);
        }
        let (news, is_taken) = self.owed.settle(nonce, delivery, now)?;
        if news == News::Board {
            self.refused_boards = if is_taken { 0 } else { self.refused_boards + 1 };
        }
        if let Some((_, timer)) = self.next.as_mut().filter(|(next, _)| next.waits_for(&news)) {
            timer.start_once_shown(now);
        }
        Some((news, is_taken))
    }

    /// The messages that are due, which the caller is about to send. They show a fresh time.
    pub fn send_due(&mut self, now: Moment) -> Vec<(Nonce, News)> {
        let due = self.owed.send_due(now);
        if let Some((next, timer)) = &mut self.next
            && due.iter().any(|(_, news)| next.waits_for(news))
        {
            timer.restart(now);
        }
        due
    }

    /// What happens next and when, unless its timer is waiting for a message to be shown.
    pub fn upcoming(&self) -> Option<(Next, Moment)> {
        let (next, timer) = self.next?;
        let is_waiting = self.owed.iter().any(|(_, news)| next.waits_for(news));
        (!is_waiting).then(|| (next, timer.ends_at()))
    }

    /// When the host next has to do something here unasked.
    pub fn due_at(&self) -> Option<Moment> {
        self.upcoming().map(|(_, at)| at).into_iter().chain(self.owed.due_at()).min()
    }

    /// Nobody could guess between `last_seen` and `now`, and that must cost nobody a word.
    pub fn give_back(&mut self, last_seen: Moment, now: Moment) {
        match (self.upcoming(), &mut self.next) {
            (_, Some((Next::TimeOut, timer))) => timer.give_back(last_seen, now),
            // Its board shows the old time, so the word gets a new board and a new clock.
            (Some((Next::EndWord, at)), Some((_, timer)))
                if last_seen < at
                    && (at <= now || now.since(last_seen.max(timer.from)) >= MIN_DOWNTIME) =>
            {
                self.owed.add_for(now, News::Board, now);
            }
            _ => {}
        }
    }

    /// Whether the running game's board is overdue, so that nobody can have had a go at its word.
    pub fn is_board_late(&self, now: Moment) -> bool {
        self.owed.iter().any(|(_, news)| *news == News::Board)
            && (self.owed.has_failed(now) || self.next.is_some_and(|(_, timer)| timer.is_late(now)))
    }

    /// Drops a finished game, so that an idle channel names nobody.
    pub fn drop_finished_game(&mut self) {
        self.round.game.take_if(|game| game.verdict.is_some());
        if self.next.is_none() {
            self.players.clear();
        }
    }

    /// Makes a channel that was pieced together from a damaged row hold together again.
    pub fn drop_broken_parts(&mut self, expires_at: Moment) {
        self.round.drop_broken_game();
        if self.is_live() {
            self.next.get_or_insert((Next::TimeOut, Timer::new(expires_at - DAY, DAY)));
        } else {
            self.next.take_if(|(next, _)| *next != Next::Autoplay);
        }
    }

    /// Erases `player` from the game, the match and all that is owed.
    pub fn forget(&mut self, player: PlayerId) {
        self.round.forget(player);
        self.players.remove(&player);
        if let Some(current) = &mut self.current_match {
            current.forget(player);
        }
        for news in self.owed.iter_mut() {
            match news {
                News::Result { round, .. } => round.forget(player),
                News::Podium(ended) => ended.forget(player),
                _ => {}
            }
        }
    }
}

impl Next {
    /// A word's time starts with its board, and the wait for the next word with the last one's result.
    fn waits_for(self, news: &News) -> bool {
        match self {
            Self::TimeOut | Self::EndWord => *news == News::Board,
            Self::DealWord => {
                matches!(news, News::Result { .. } | News::Standings | News::Podium(_))
            }
            Self::Autoplay => {
                Self::DealWord.waits_for(news) || matches!(news, News::Announcement(_))
            }
        }
    }
}
