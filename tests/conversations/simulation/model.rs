//! Hangman and its points as the documentation tells them, sharing no code with the bot.

use std::collections::BTreeMap;

use rand::prelude::*;

use crate::support::Message;

pub const PLAYERS: usize = 10;
const LIVES: u32 = 6;

/// A secret, and what its difficulty multiplies points by.
pub type Word = (&'static str, usize);

/// What a board tells of a channel's state.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    /// The game's number, which is its clue.
    game: u32,
    tried: String,
    lives: u32,
    totals: (u32, u32, u32),
    pub is_over: bool,
}

impl Sight {
    pub fn of(message: &Message) -> Option<Self> {
        let (_, clue) = message.content.split_once("Clue: number ")?;
        let (board, totals) = (message.board(), message.totals());
        Some(Self {
            game: clue.lines().next()?.parse().ok()?,
            tried: board.tried,
            lives: board.guesses_left?,
            totals: (totals.attempted, totals.won, totals.lost),
            is_over: message.says("The word was"),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub games: usize,
    pub wins: usize,
    pub guesses: usize,
    pub right: usize,
    pub solved: usize,
    pub points: usize,
}

impl Record {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.guesses += other.guesses;
        self.right += other.right;
        self.solved += other.solved;
        self.points += other.points;
    }

    /// In the order of [`crate::records::record`].
    pub fn figures(self) -> [usize; 5] {
        let accuracy = (100.0 * self.right as f64 / self.guesses.max(1) as f64).round() as usize;
        [self.games, self.wins, accuracy, self.solved, self.points]
    }
}

/// The list that matches are played from. Each clue is the word's place in it.
pub const QUIZ: [&str; 2] = ["banana", "jazz"];

/// What somebody does, however they go about it. Players go by number.
#[derive(Clone, Debug)]
pub enum Action {
    Guess {
        player: usize,
        text: String,
    },
    /// What the moderator types after `!hangman`.
    Lead(String),
}

#[derive(Clone, Default)]
pub struct Channel {
    word: Word,
    game: u32,
    pub is_running: bool,
    tried: String,
    lives: u32,
    /// Each guess's player, and how many different letters it revealed.
    guesses: Vec<(usize, usize)>,
    pub totals: (u32, u32, u32),
    /// How many words a match has begun, while one is on.
    pub match_word: Option<usize>,
    pub podiums: usize,
    /// Each player's record from this channel, and under `None` the server's.
    pub records: BTreeMap<Option<usize>, Record>,
}

impl Channel {
    pub fn sight(&self) -> Sight {
        let Self { game, lives, totals, .. } = *self;
        Sight { game, tried: self.tried.clone(), lives, totals, is_over: !self.is_running }
    }

    /// Makes a random move that has an effect.
    pub fn step(&mut self, words: &[Word], rng: &mut StdRng) -> Action {
        if !self.is_running {
            return Action::Lead(self.start(words, rng));
        }
        // Whoever has spent half the lives may be held back.
        let misses = |player| self.guesses.iter().filter(|&&made| made == (player, 0)).count();
        let may_guess = |&player: &usize| misses(player) < LIVES as usize / 2;
        let player = (0..PLAYERS).filter(may_guess).choose(rng).expect("a player");
        let (hidden, absent) = (self.untried(true), self.untried(false));
        let choices = usize::from(self.match_word.is_some())..20;
        let (guess, revealed) = match rng.random_range(choices) {
            0 => {
                self.end(false, 0);
                return Action::Lead("stop".to_owned());
            }
            1 => (self.word.0.to_owned(), hidden.len()),
            2..10 => (hidden.choose(rng).expect("a hidden letter").to_string(), 1),
            _ => (absent.choose(rng).expect("an absent letter").to_string(), 0),
        };
        if guess.len() == 1 {
            self.tried += &guess;
        }
        self.totals.0 += u32::from(self.guesses.is_empty());
        self.guesses.push((player, revealed));
        self.lives -= u32::from(revealed == 0);
        if revealed == hidden.len() || self.lives == 0 {
            self.end(self.lives > 0, self.word.1);
        }
        Action::Guess { player, text: guess }
    }

    fn start(&mut self, words: &[Word], rng: &mut StdRng) -> String {
        (self.lives, self.is_running) = (LIVES, true);
        self.tried.clear();
        self.guesses.clear();
        let Some(begun) = self.match_word.or(rng.random_ratio(1, 4).then_some(0)) else {
            (self.word, self.game) = (*words.choose(rng).expect("words"), rng.random());
            return format!("start ||{}|| number {}", self.word.0, self.game);
        };
        self.word = *words.iter().find(|word| word.0 == QUIZ[begun]).expect("a graded word");
        (self.game, self.match_word) = (begun as u32, Some(begun + 1));
        if begun == 0 { "match quiz" } else { "next" }.to_owned()
    }

    fn untried(&self, in_word: bool) -> Vec<char> {
        let wanted = |&c: &char| !self.tried.contains(c) && self.word.0.contains(c) == in_word;
        ('a'..='z').filter(wanted).collect()
    }

    fn end(&mut self, won: bool, multiplier: usize) {
        self.is_running = false;
        self.podiums += usize::from(self.match_word.take_if(|word| *word == QUIZ.len()).is_some());
        let Some(&(last, _)) = self.guesses.last() else { return };
        *if won { &mut self.totals.1 } else { &mut self.totals.2 } += 1;
        for whose in (0..PLAYERS).map(Some).chain([None]) {
            let is_theirs = |player| whose.is_none_or(|whose| whose == player);
            let theirs = self.guesses.iter().filter(|&&(player, _)| is_theirs(player));
            let revealed: Vec<usize> = theirs.map(|&(_, revealed)| revealed).collect();
            let solved = usize::from(won && is_theirs(last));
            if !revealed.is_empty() {
                self.records.entry(whose).or_default().add(Record {
                    games: 1,
                    wins: won.into(),
                    guesses: revealed.len(),
                    right: revealed.iter().filter(|&&letters| letters > 0).count(),
                    solved,
                    points: (revealed.iter().sum::<usize>() + 3 * solved) * multiplier,
                });
            }
        }
    }
}
