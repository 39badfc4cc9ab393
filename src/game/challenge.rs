//! A challenge: several people get the same words, each in an attempt of their own. A duel is a
//! short challenge of one word.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::entrant::{Entrant, Scorecard};
use super::key::{GameRef, SessionKey};
use super::matches::Progress;
use super::owed::{Delivery, Owed};
use super::timer::Timer;
use super::word::{Puzzle, Rules};
use crate::common::{
    ChallengeId, DAY, Fingerprint, GameId, Location, MINUTE, MessageId, Moment, Nonce, PlayerId,
};
use crate::words::Topic;

/// Somebody who joins a duel at the last moment still gets this long.
const LEAST_DUEL_TIME: Duration = MINUTE.saturating_mul(3);
/// Once all in an open duel have finished, it waits this long for latecomers.
const WAIT_FOR_LATECOMERS: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeKind {
    /// It counts as won or lost, and its end follows its players.
    Duel,
    Public,
    /// No name or score is shown in the channel.
    Private,
}

/// What a host asks for, and what a rematch repeats.
pub struct Terms {
    pub kind: ChallengeKind,
    /// `None` if anybody may join.
    pub opponent: Option<PlayerId>,
    pub topic: Topic,
    pub words: usize,
    pub duration: Duration,
}

/// It holds nothing of the players' progress, so that no guess has to write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: ChallengeId,
    pub kind: ChallengeKind,
    pub location: Location,
    /// The host and the opponent become `None` if they ask to be forgotten.
    pub host: Option<PlayerId>,
    pub opponent: Option<PlayerId>,
    /// Whether only those two may play.
    pub is_for_two: bool,
    /// They are dealt at the start, so changing their list changes nothing here.
    pub words: Vec<Puzzle>,
    /// The game of each further word has the next id.
    first_game: GameId,
    rules: Rules,
    timer: Timer,
    /// When it ends or has ended, if that is not when its timer does.
    moved_end: Option<Moment>,
    #[serde(default)]
    downtime: Downtime,
    pub stage: Stage,
    /// The message that shows the progress. It is known from the first press on it.
    pub card: Option<MessageId>,
    pub owed: Owed<ChallengeNews>,
    /// Those who have seen the words in a report before playing.
    #[serde(default)]
    readers: Vec<PlayerId>,
    /// Those who had seen a word when they were forgotten.
    #[serde(default)]
    forgotten: Vec<Fingerprint>,
    #[serde(default)]
    pub erased_attempts: usize,
    #[serde(default)]
    pub has_rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    /// It takes no more players.
    Closed,
    /// It has been counted, and its result is owed.
    Over,
    /// It is kept only for its report and its rematch.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeNews {
    Card,
    Result,
}

/// The time in which nobody could guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Downtime {
    total: Duration,
    counted_until: Moment,
}

impl Terms {
    pub const DEFAULT_WORDS: usize = 5;
    pub const DEFAULT_DURATION: Duration = Duration::from_hours(1);
    pub const WORDS: RangeInclusive<usize> = 1..=50;
    pub const DURATIONS: RangeInclusive<Duration> = MINUTE..=DAY.saturating_mul(14);

    pub fn duel(opponent: Option<PlayerId>, topic: Topic) -> Self {
        Self { kind: ChallengeKind::Duel, opponent, topic, words: 1, duration: 10 * MINUTE }
    }
}

impl Challenge {
    /// How long after the end its report and its rematch work.
    pub const KEEP_FOR: Duration = DAY.saturating_mul(30);
    pub const MAX_PLAYERS: usize = 500;
    pub const MAX_DUELISTS: usize = 25;

    pub fn new(
        location: Location,
        host: PlayerId,
        terms: &Terms,
        words: Vec<Puzzle>,
        rules: Rules,
        now: Moment,
    ) -> Self {
        Self {
            // Storage has signed integers, and spells this id out in its attempts' rows.
            id: ChallengeId(rand::random::<u64>() >> 1),
            kind: terms.kind,
            location,
            host: Some(host),
            opponent: terms.opponent,
            is_for_two: terms.opponent.is_some(),
            words,
            first_game: GameId(rand::random()),
            rules,
            timer: Timer::new(now, terms.duration),
            moved_end: None,
            downtime: Downtime { total: Duration::ZERO, counted_until: now },
            stage: Stage::Open,
            card: None,
            owed: Owed::default(),
            readers: Vec::new(),
            forgotten: Vec::new(),
            erased_attempts: 0,
            has_rematch: false,
        }
    }

    /// How many one person may have open in a channel.
    pub fn max_open(is_moderator: bool) -> usize {
        if is_moderator { 10 } else { 3 }
    }

    pub fn key(&self) -> SessionKey {
        SessionKey::Challenge(self.id)
    }

    pub fn game_ref(&self) -> GameRef {
        GameRef { key: self.key(), game: self.first_game }
    }

    pub fn is_duel(&self) -> bool {
        self.kind == ChallengeKind::Duel
    }

    pub fn topic(&self) -> Option<&Topic> {
        self.words.first()?.topic()
    }

    /// The terms on which `player` can ask for a rematch. One between two is for those two.
    pub fn rematch_terms(&self, player: PlayerId) -> Option<Terms> {
        let other = if self.host == Some(player) { self.opponent } else { self.host };
        let opponent = other.filter(|_| self.is_for_two);
        let terms = Terms {
            kind: self.kind,
            opponent,
            topic: self.topic()?.clone(),
            words: self.words.len(),
            duration: self.timer.length(),
        };
        (self.is_meant_for(player) && opponent.is_some() == self.is_for_two).then_some(terms)
    }

    pub fn is_meant_for(&self, player: PlayerId) -> bool {
        !self.is_for_two || [self.host, self.opponent].contains(&Some(player))
    }

    /// How many may play.
    pub fn places(&self) -> usize {
        match self.kind {
            _ if self.is_for_two => self.host.iter().chain(&self.opponent).count(),
            ChallengeKind::Duel => Self::MAX_DUELISTS,
            ChallengeKind::Public | ChallengeKind::Private => Self::MAX_PLAYERS,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Over | Stage::Done)
    }

    pub fn takes_moves(&self, now: Moment) -> bool {
        !self.has_ended() && now < self.ends_at()
    }

    pub fn takes_players(&self, now: Moment) -> bool {
        self.stage == Stage::Open && now < self.timer.ends_at()
    }

    pub fn ends_at(&self) -> Moment {
        self.moved_end.unwrap_or(self.timer.ends_at())
    }

    /// When the bot next has to do something about it unasked. Its time starts with its card.
    pub fn due_at(&self) -> Option<Moment> {
        (self.stage != Stage::Done).then(|| self.owed.due_at().unwrap_or(self.ends_at()))
    }

    /// The time by which its attempts go. It stands still while nobody can guess.
    pub fn clock(&self, now: Moment) -> Moment {
        now - self.downtime.total
    }

    /// Begins the player's next word, and says whether there is one.
    pub fn deal(&self, attempt: &mut Attempt<Entrant>, now: Moment) -> bool {
        let number = attempt.mode.results.len();
        let Some(puzzle) = self.words.get(number) else { return false };
        let id = GameId(self.first_game.0.wrapping_add(number as u32));
        attempt.begin(id, puzzle.clone(), self.rules, attempt.mode.player, self.clock(now));
        true
    }

    /// Which word the attempt's board shows. A duel has only the one.
    pub fn progress_of(&self, attempt: &Attempt<Entrant>) -> Option<Progress> {
        let word = attempt.mode.results.len() + usize::from(attempt.round.running().is_some());
        (!self.is_duel()).then_some(Progress { word, of: self.words.len() })
    }

    /// Whether it can end before its time, or after it, through what its players do.
    pub fn follows_its_players(&self) -> bool {
        self.is_duel() || self.is_for_two
    }

    /// The scorecards, best first. A reader may have joined just as they opened the report.
    pub fn ranking(&self, mut scorecards: Vec<Scorecard>) -> Vec<Scorecard> {
        for card in &mut scorecards {
            card.is_ranked &= !self.readers.contains(&card.player);
        }
        scorecards.sort_by_key(Scorecard::rank);
        scorecards
    }

    /// Moves the end to suit how far the players have come.
    pub fn plan_end(&mut self, scorecards: &[Scorecard]) {
        if !self.follows_its_players() {
            return;
        }
        let deadline = self.timer.ends_at();
        let is_answered = scorecards.iter().any(|card| Some(card.player) != self.host);
        let last_active = |card: &Scorecard| card.last_active + self.downtime.total;
        let playing = scorecards.iter().filter(|card| card.results.len() < self.words.len());
        let is_full = self.stage != Stage::Open || scorecards.len() >= self.places();
        self.moved_end = match playing.map(last_active).max() {
            Some(joined) => self.is_duel().then(|| deadline.max(joined + LEAST_DUEL_TIME)),
            None => match scorecards.iter().map(last_active).max() {
                last if is_full => Some(last.unwrap_or(self.timer.from)),
                Some(last) if is_answered && !self.is_for_two => {
                    Some(deadline.min(last + WAIT_FOR_LATECOMERS))
                }
                _ => None,
            },
        };
    }

    /// Whether a duel can be closed to further players. One with a member can be, and is thereby
    /// withdrawn, only until that member has seen the word.
    pub fn can_close(&self, scorecards: &[Scorecard], now: Moment) -> bool {
        let is_answered = scorecards.iter().any(|card| Some(card.player) == self.opponent);
        self.is_duel() && self.takes_players(now) && !is_answered
    }

    /// Ends it. The caller is about to send its result, with the nonce that this returns.
    pub fn end(&mut self, now: Moment) -> Nonce {
        self.drop_out(now);
        self.stage = Stage::Over;
        self.owed.add(ChallengeNews::Result, now)
    }

    /// Ends it without a result.
    pub fn drop_out(&mut self, now: Moment) {
        self.moved_end = Some(self.ends_at().min(now));
        self.stage = Stage::Done;
        self.owed = Owed::default();
    }

    /// Each player of a duel, and whether they won. One that nobody answered counts for nobody, but
    /// whoever challenged one member cannot get out of it by staying away.
    pub fn duel_results(&self, ranking: &[Scorecard]) -> Vec<(PlayerId, bool)> {
        let others = ranking.iter().filter(|card| Some(card.player) != self.host).count();
        if !self.is_duel() || others == 0 {
            return Vec::new();
        }
        let result = |card: &Scorecard| (card.player, card.place(ranking) == Some(0));
        let absent = self.host.filter(|_| self.is_for_two && others == ranking.len());
        ranking.iter().map(result).chain(absent.map(|host| (host, false))).collect()
    }

    /// A press on the card tells which message that is, and proves that it has been shown.
    pub fn note_card(&mut self, pressed: Option<MessageId>) {
        if pressed.is_some() {
            self.card = pressed;
            self.owed.cancel(|news| *news == ChallengeNews::Card);
        }
    }

    /// It is done once its result is settled, or if nobody will ever see its card.
    pub fn settle(&mut self, nonce: Nonce, delivery: Delivery, now: Moment) {
        match self.owed.settle(nonce, delivery, now) {
            Some((ChallengeNews::Card, true)) => self.timer.start_once_shown(now),
            Some((ChallengeNews::Card, false) | (ChallengeNews::Result, _)) => self.drop_out(now),
            None => {}
        }
    }

    /// The messages that are due, which the caller is about to send. A card shows a fresh time.
    pub fn send_due(&mut self, now: Moment) -> Vec<(Nonce, ChallengeNews)> {
        let due = self.owed.send_due(now);
        if due.iter().any(|&(_, news)| news == ChallengeNews::Card) {
            self.timer.restart(now);
        }
        due
    }

    /// Nobody could guess since `last_seen`, which counts towards nobody's time. A duel lasts that
    /// much longer, but a challenge keeps the deadline that people have planned for.
    pub fn give_back(&mut self, last_seen: Moment, now: Moment) {
        let gap = now.since(last_seen.max(self.downtime.counted_until));
        self.downtime = Downtime { total: self.downtime.total + gap, counted_until: now };
        if self.is_duel() {
            self.timer.from = self.timer.from + gap;
        }
    }

    pub fn note_reader(&mut self, player: PlayerId) {
        if !self.readers.contains(&player) {
            self.readers.push(player);
        }
    }

    /// Whether `player` could know the words. `reads_lists` says that they can get at a closed list's.
    pub fn could_read(&self, player: PlayerId, reads_lists: bool) -> bool {
        let is_from_a_list = self.words.iter().any(Puzzle::is_from_a_list);
        !self.is_duel() && (self.readers.contains(&player) || (reads_lists && is_from_a_list))
    }

    pub fn has_forgotten(&self, player: PlayerId) -> bool {
        self.forgotten.contains(&player.fingerprint(self.id.0))
    }

    /// Erases `player`. If they have seen a word, they cannot come back.
    pub fn forget(&mut self, player: PlayerId, has_attempt: bool) {
        if (has_attempt || self.readers.contains(&player)) && !self.has_forgotten(player) {
            self.forgotten.push(player.fingerprint(self.id.0));
            self.erased_attempts += usize::from(has_attempt);
        }
        self.readers.retain(|&reader| reader != player);
        self.host.take_if(|host| *host == player);
        self.opponent.take_if(|opponent| *opponent == player);
    }
}
