//! Checks the difficulty grades against a player that is built quite differently from the solver.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::common::WordLanguage;
use crate::engine::DEFAULT_LIVES;
use crate::engine::folding::Folding;
use crate::words::{Difficulty, alphabet, builtin, language};

/// Knows all of a language's words, but recalls each only now and then: the more of it shows, the
/// likelier. It knows nothing of the solver's letter order or of how common a word is.
struct Player {
    words: Vec<Vec<char>>,
    /// How often each letter is in those words.
    letters: Vec<(char, f64)>,
}

impl Player {
    fn new(words: Vec<Vec<char>>) -> Self {
        let mut all = words.concat();
        all.sort_unstable();
        Self {
            words,
            letters: all.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as f64)).collect(),
        }
    }

    /// It tries a letter of a word that comes to mind, or else one that feels common.
    fn wins(&self, secret: &[char], rng: &mut StdRng) -> bool {
        let mut fitting: Vec<_> =
            self.words.iter().filter(|word| word.len() == secret.len()).collect();
        let (mut untried, mut hidden, mut lives) =
            (self.letters.clone(), secret.len(), DEFAULT_LIVES);
        while hidden > 0 && lives > 0 {
            let chance = (1.0 - hidden as f64 / secret.len() as f64).powi(2);
            let recalled: Vec<_> = fitting.iter().filter(|_| rng.random_bool(chance)).collect();
            let is_untried = |letter: &char| untried.iter().any(|other| other.0 == *letter);
            let guess = match recalled.choose(rng) {
                Some(word) => word.iter().copied().filter(is_untried).choose(rng).unwrap(),
                None => untried.choose_weighted(rng, |letter| letter.1.powi(3)).unwrap().0,
            };
            untried.retain(|letter| letter.0 != guess);
            fitting.retain(|word| {
                word.iter().zip(secret).all(|(&a, &b)| (a == guess) == (b == guess))
            });
            let found = secret.iter().filter(|&&letter| letter == guess).count();
            (hidden, lives) = (hidden - found, lives - usize::from(found == 0));
        }
        hidden == 0
    }
}

/// The player's wins in a hundred games, at each grade.
fn win_rates(language: WordLanguage, games: usize) -> Vec<usize> {
    let (mut rng, all) = (StdRng::seed_from_u64(5), builtin::candidates(language));
    let player = Player::new(
        all.iter().map(|word| alphabet::keys(word.phrase, Folding::loose(language))).collect(),
    );
    let rate = |grade: &Difficulty| {
        let words: Vec<_> =
            player.words.iter().zip(all).filter(|(_, word)| word.difficulty() == *grade).collect();
        (0..games).filter(|_| player.wins(words.choose(&mut rng).unwrap().0, &mut rng)).count()
            * 100
            / games
    };
    Difficulty::VARIANTS.iter().map(rate).collect()
}

#[test]
fn win_rates_fall_from_easy_to_hard() {
    let rates: Vec<_> =
        language::all().map(|language| (language, win_rates(language, 1_000))).collect();
    println!("{rates:?}");
    for (language, rates) in rates {
        assert!(
            rates[0] > rates[1] && rates[1] > rates[2] && rates[0] >= rates[2] + 20,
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
