//! Checks the difficulty grades against a player that is built quite differently from the solver.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

use crate::common::WordLanguage;
use crate::engine::folding::Folding;
use crate::engine::{DEFAULT_LIVES, Hangman, Outcome};
use crate::words::{Difficulty, alphabet, builtin, language};

const GAMES_PER_GRADE: usize = 1_000;
const FOLDS: usize = 5;
const EDGE: char = '^';

/// Has a feel for which letters go beside which, learned from words that it is never asked to
/// play. It knows nothing of the solver's letter order or of how common a word is, and it hesitates
/// between its best ideas.
#[derive(Default)]
struct Player {
    /// How often a letter stands between two others. `None` is a neighbour that is not known.
    seen: HashMap<(Option<char>, Option<char>), HashMap<char, f64>>,
}

impl Player {
    fn learn(&mut self, word: &[char]) {
        for run in [&[EDGE], word, &[EDGE]].concat().windows(3) {
            let (before, after) = (Some(run[0]), Some(run[2]));
            for context in [(before, after), (before, None), (None, after), (None, None)] {
                *self.seen.entry(context).or_default().entry(run[1]).or_default() += 1.0;
            }
        }
    }

    /// For each untried letter, the chance that it is in none of the blanks.
    fn doubts(&self, board: &[Option<char>], untried: &[char]) -> Vec<f64> {
        let mut doubts = vec![1.0; untried.len()];
        for run in
            [&[Some(EDGE)], board, &[Some(EDGE)]].concat().windows(3).filter(|run| run[1].is_none())
        {
            let Some(counts) = self.seen.get(&(run[0], run[2])) else { continue };
            let counts: Vec<f64> =
                untried.iter().map(|letter| counts.get(letter).unwrap_or(&0.0) + 0.05).collect();
            let total: f64 = counts.iter().sum();
            doubts.iter_mut().zip(counts).for_each(|(doubt, count)| *doubt *= 1.0 - count / total);
        }
        doubts
    }

    fn wins(&self, phrase: &str, folding: Folding, rng: &mut StdRng) -> bool {
        let (keys, mut untried) =
            (alphabet::keys(phrase, folding), alphabet::alphabet(phrase, folding));
        untried.sort_unstable();
        let mut hangman = Hangman::new();
        hangman.set_word_with(phrase, DEFAULT_LIVES, folding);
        loop {
            let board: Vec<_> = keys
                .iter()
                .zip(hangman.found())
                .map(|(&key, found)| found.then_some(key))
                .collect();
            let ideas: Vec<_> = self.doubts(&board, &untried).into_iter().enumerate().collect();
            let (choice, _) = ideas
                .choose_weighted(rng, |(_, doubt)| (1.0 - doubt).powi(4) + f64::EPSILON)
                .unwrap();
            match hangman.guess(untried.remove(*choice)) {
                Outcome::Win => return true,
                Outcome::Lose => return false,
                _ => {}
            }
        }
    }
}

/// The player's wins in a hundred games, at each grade. Each fold of the words is played by a
/// player who has studied all the others.
fn win_rates(language: WordLanguage) -> Vec<usize> {
    let (mut rng, folding) = (StdRng::seed_from_u64(5), Folding::loose(language));
    let mut candidates = builtin::candidates(language).to_vec();
    candidates.shuffle(&mut rng);
    let mut wins = vec![0; Difficulty::VARIANTS.len()];
    for fold in 0..FOLDS {
        let (played, studied): (Vec<_>, Vec<_>) =
            candidates.iter().enumerate().partition(|(n, _)| n % FOLDS == fold);
        let mut player = Player::default();
        studied
            .iter()
            .for_each(|(_, candidate)| player.learn(&alphabet::keys(candidate.phrase, folding)));
        for (wins, &grade) in wins.iter_mut().zip(Difficulty::VARIANTS) {
            let words = played
                .iter()
                .filter(|(_, candidate)| candidate.difficulty == grade)
                .cycle()
                .take(GAMES_PER_GRADE / FOLDS);
            *wins += words
                .filter(|(_, candidate)| player.wins(candidate.phrase, folding, &mut rng))
                .count();
        }
    }
    wins.into_iter().map(|wins| wins * 100 / GAMES_PER_GRADE).collect()
}

#[test]
fn win_rates_fall_from_easy_to_hard() {
    let rates: Vec<_> = language::all().map(|language| (language, win_rates(language))).collect();
    println!("{rates:?}");
    for (language, rates) in rates {
        assert!(
            rates[0] > rates[1] && rates[1] > rates[2] && rates[0] >= 2 * rates[2],
            "{language:?}: {rates:?}"
        );
    }
}

#[test]
fn difficulty_is_not_length() {
    assert_eq!(Difficulty::of("jazz", WordLanguage::ENGLISH), Difficulty::Hard);
    assert_eq!(Difficulty::of("elephant", WordLanguage::ENGLISH), Difficulty::Easy);
    assert_eq!(Difficulty::of("Rain", WordLanguage::ENGLISH), Difficulty::Easy);
    assert_eq!(Difficulty::of("hummingbird", WordLanguage::ENGLISH), Difficulty::Hard);
}
