//! One word, from its choice to its verdict: who set it, and who made which move.

use std::iter::repeat_n;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::common::{Day, Fingerprint, MessageId, Moment, PlayerId, WordLanguage};
use crate::engine::folding::Accents;
use crate::words::{Difficulty, Entry, Source, Topic, alphabet};

/// How a word came to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Drawn from `topic`, where it stands in `category`.
    Dealt {
        topic: Topic,
        category: String,
    },
    /// Chosen by a person.
    Chosen,
    Daily(Day),
    /// The bot changes it to dodge guesses.
    Evil,
}

/// Why a word earns no points on the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoPoints {
    /// Friends could hand each other points.
    MembersWord,
    /// It was dealt from so few that they could be learned by heart.
    FewWords,
    /// The message that set it could not be deleted in time.
    WordShowing,
}

/// Who knows the word, and so may not guess it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setter {
    Nobody,
    Player(PlayerId),
    /// They asked to be forgotten and could now guess, so the word earns no points.
    Forgotten,
}

impl Setter {
    pub(super) fn forget(&mut self, player: PlayerId) {
        if *self == Self::Player(player) {
            *self = Self::Forgotten;
        }
    }
}

/// A word about to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub entry: Entry,
    pub language: WordLanguage,
    pub difficulty: Difficulty,
    pub origin: Origin,
    pub setter: Setter,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub no_points: Option<NoPoints>,
    /// That of a daily word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
}

impl Puzzle {
    pub fn new(entry: Entry, language: WordLanguage, origin: Origin) -> Self {
        let language = alphabet::language_of(entry.phrase(), language);
        let difficulty = Difficulty::of(entry.phrase(), language);
        Self {
            entry,
            language,
            difficulty,
            origin,
            setter: Setter::Nobody,
            no_points: None,
            category: None,
        }
    }

    /// People's own clues show from the start. The built-in ones cost a hint.
    fn opens_with_clue(&self) -> bool {
        self.is_from_a_list() || self.origin == Origin::Chosen
    }

    /// What it was dealt from, if it was dealt.
    pub fn topic(&self) -> Option<&Topic> {
        match &self.origin {
            Origin::Dealt { topic, .. } => Some(topic),
            Origin::Chosen | Origin::Daily(_) | Origin::Evil => None,
        }
    }

    pub(super) fn is_from_a_list(&self) -> bool {
        self.topic().is_some_and(|topic| matches!(topic.source, Source::List(_)))
    }
}

/// The settings that a game keeps from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub lives: usize,
    pub accents: Accents,
    pub timeout: Duration,
    /// Whether a built-in word's clue shows from the start.
    pub shows_clue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    /// Out of lives.
    Lost,
    /// Stopped or timed out after somebody had guessed. It counts as lost.
    Abandoned,
    /// A match's clock ran out after somebody had guessed. It counts as lost.
    OutOfTime,
    /// It counts as nothing.
    Void,
}

/// How a verdict counts in the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Won,
    Lost,
    Void,
}

impl Verdict {
    pub fn result(self) -> GameResult {
        match self {
            Self::Won => GameResult::Won,
            Self::Lost | Self::Abandoned | Self::OutOfTime => GameResult::Lost,
            Self::Void => GameResult::Void,
        }
    }
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// A right letter.
    Hit,
    /// A wrong letter or word.
    Miss,
    /// The whole word, with this many different letters still hidden.
    Solve(usize),
    ClueHint,
    LetterHint,
}

impl Mark {
    pub(super) fn costs_a_life(self) -> bool {
        matches!(self, Self::Miss | Self::ClueHint | Self::LetterHint)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Move {
    /// `None` once they have asked to be forgotten.
    pub(super) by: Option<PlayerId>,
    pub(super) mark: Mark,
}

/// What a round knows about its word beyond the engine's rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub puzzle: Puzzle,
    pub starter: Option<PlayerId>,
    pub(super) moves: Vec<Move>,
    pub(super) missed_at: Option<Moment>,
    pub verdict: Option<Verdict>,
    /// The wrong answers that the board lists.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) wrong_words: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shows_clue: bool,
    /// For each life that was spent by somebody who has since been forgotten, their fingerprint.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) forgotten_misses: Vec<Fingerprint>,
    /// Those of its players who can read the list that the word is from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) list_readers: Vec<PlayerId>,
    /// The newest message or press that has been played. After a restart, reading goes on from here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub read_up_to: Option<MessageId>,
    /// Whether a newcomer has been told how to join in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_explained: bool,
}

impl Game {
    pub(super) fn new(puzzle: Puzzle, starter: Option<PlayerId>, shows_clue: bool) -> Self {
        Self {
            puzzle,
            starter,
            moves: Vec::new(),
            missed_at: None,
            verdict: None,
            wrong_words: Vec::new(),
            shows_clue,
            forgotten_misses: Vec::new(),
            list_readers: Vec::new(),
            read_up_to: None,
            was_explained: false,
        }
    }

    /// Whether `player` started this game or has made a move in it.
    pub fn involves(&self, player: PlayerId) -> bool {
        self.starter == Some(player) || self.has_move_by(player)
    }

    pub fn has_move_by(&self, player: PlayerId) -> bool {
        self.moves.iter().any(|made| made.by == Some(player))
    }

    pub(super) fn last_mover(&self) -> Option<PlayerId> {
        self.moves.last()?.by
    }

    /// The lives that `player` has spent, on hints too.
    pub(super) fn misses_of(&self, player: PlayerId) -> usize {
        let own = self.moves.iter().filter(|made| made.by == Some(player));
        own.filter(|made| made.mark.costs_a_life()).count()
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.moves.iter().map(|made| made.mark)
    }

    /// The clue, if there is one and players may see it.
    pub fn visible_clue(&self) -> Option<&str> {
        let bought = self.marks().any(|mark| mark == Mark::ClueHint);
        self.puzzle.entry.clue().filter(|_| {
            self.verdict.is_some() || self.shows_clue || self.puzzle.opens_with_clue() || bought
        })
    }

    /// Notes that `player` can read the server's lists, so a word from one earns them no points.
    pub fn note_list_reader(&mut self, player: PlayerId) {
        if self.puzzle.is_from_a_list() && !self.list_readers.contains(&player) {
            self.list_readers.push(player);
        }
    }

    pub(super) fn forget(&mut self, player: PlayerId, fingerprint: Fingerprint) {
        self.forgotten_misses.extend(repeat_n(fingerprint, self.misses_of(player)));
        self.list_readers.retain(|&reader| reader != player);
        self.puzzle.setter.forget(player);
        self.starter.take_if(|starter| *starter == player);
        for made in &mut self.moves {
            made.by.take_if(|by| *by == player);
        }
    }
}
