//! The engine's public contract, by example and against a naive model.

use hangman::engine::{Hangman, Outcome};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn playing(word: &str) -> Hangman {
    let mut hangman = Hangman::new();
    hangman.set_word(word);
    hangman
}

fn guess_all(hangman: &mut Hangman, letters: &str) -> Vec<Outcome> {
    letters.chars().map(|letter| hangman.guess(letter)).collect()
}

fn letters(hangman: &Hangman) -> [usize; 3] {
    [hangman.num_letters_guessed(), hangman.num_letters_correct(), hangman.num_letters_incorrect()]
}

fn words(hangman: &Hangman) -> [usize; 3] {
    [hangman.num_words_attempted(), hangman.num_words_correct(), hangman.num_words_incorrect()]
}

fn shown(hangman: &Hangman) -> String {
    let cells = hangman.get_word().chars().enumerate();
    cells.map(|(n, letter)| if hangman.is_found(n) { letter } else { '_' }).collect()
}

#[test]
fn a_new_engine_has_no_word_and_takes_no_guess() {
    let mut hangman = Hangman::new();
    assert_eq!(guess_all(&mut hangman, "a7"), [Outcome::Error; 2]);
    assert_eq!(hangman.guess_word(""), Outcome::Error);
    assert_eq!((hangman.get_word(), letters(&hangman), words(&hangman)), ("", [0; 3], [0; 3]));
    assert!(!hangman.is_found(0));
}

#[test]
fn a_word_without_letters_has_no_effect() {
    let mut hangman = playing("fig");
    hangman.guess('f');
    let before = hangman.clone();
    hangman.set_word("4 2 !");
    assert_eq!(hangman, before);
}

#[test]
fn the_sixth_miss_loses_and_ends_the_word() {
    let mut hangman = playing("banana");
    assert_eq!(guess_all(&mut hangman, "cdefg"), [Outcome::Missed; 5]);
    assert_eq!(guess_all(&mut hangman, "ahb"), [Outcome::Found, Outcome::Lose, Outcome::Error]);
    assert_eq!(
        (shown(&hangman).as_str(), letters(&hangman), words(&hangman)),
        ("_a_a_a", [7, 1, 6], [1, 0, 1])
    );
    hangman.set_word("fig");
    assert_eq!((letters(&hangman), words(&hangman)), ([0; 3], [1, 0, 1]));
}

#[test]
fn lives_run_from_three_to_twelve() {
    let allowed = [2, 3, 12, 13].map(|lives| Hangman::with_lives(lives).is_some());
    assert_eq!(allowed, [false, true, true, false]);
}

#[test]
fn plain_letters_find_accented_ones_in_any_alphabet() {
    for (word, guesses, kept) in [
        ("Crème Brûlée", "crembul", "crèmebrûlée"),
        ("Cafe\u{301}", "cafe", "café"),
        ("Straße", "strae", "straße"),
        ("Łódź", "lodz", "łódź"),
        ("İstanbul", "istanbul", "istanbul"),
        ("ΟΔΌΣ", "οδσ", "οδός"),
        ("Ёлка", "елка", "ёлка"),
        ("한국", "한국", "한국"),
        ("שָׁלוֹם", "שלומ", "שלום"),
    ] {
        let mut hangman = playing(word);
        assert_eq!(guess_all(&mut hangman, guesses).last(), Some(&Outcome::Win), "{word}");
        assert_eq!((shown(&hangman).as_str(), hangman.lives_left()), (kept, 6));
    }
}

#[test]
fn short_i_is_a_letter_of_its_own() {
    assert_eq!(guess_all(&mut playing("чай"), "ий"), [Outcome::Missed, Outcome::Found]);
}

#[test]
fn a_whole_word_may_spell_out_its_ligatures() {
    for (word, guess) in [("Straße", "STRASSE"), ("cœur", "coeur"), ("piñata", "Pinata!")] {
        assert_eq!(playing(word).guess_word(guess), Outcome::Win, "{word}");
    }
}

#[test]
fn debug_output_keeps_the_word_secret() {
    assert!(!format!("{:?}", playing("banana")).contains("banana"));
}

/// The contract for ASCII, written as plainly as possible.
#[derive(Default)]
struct Model {
    word: String,
    guessing: bool,
    tried: Vec<String>,
    revealed: Vec<bool>,
    misses: usize,
    words: [usize; 3],
}

impl Model {
    fn clean(text: &str) -> String {
        text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase()
    }

    fn set_word(&mut self, text: &str) {
        let word = Self::clean(text);
        if !word.is_empty() {
            self.words[2] += usize::from(self.guessing);
            let revealed = vec![false; word.len()];
            *self = Self { word, guessing: true, revealed, words: self.words, ..Self::default() };
        }
    }

    fn guess(&mut self, text: &str, whole: bool, lives: usize) -> Outcome {
        let guess = Self::clean(text);
        let entry = if whole { format!("={guess}") } else { guess.clone() };
        if !self.guessing {
            return Outcome::Error;
        } else if guess.len() != if whole { self.word.len() } else { 1 } {
            return Outcome::BadChr;
        } else if self.tried.contains(&entry) {
            return Outcome::Dup;
        }
        self.words[0] += usize::from(self.tried.is_empty());
        self.tried.push(entry);
        for (at, found) in self.word.match_indices(&guess) {
            self.revealed[at..at + found.len()].fill(true);
        }
        let hit = self.word.contains(&guess);
        self.misses += usize::from(!hit);
        let (won, lost) = (!self.revealed.contains(&false), self.misses == lives);
        self.guessing = !won && !lost;
        self.words[1] += usize::from(won);
        self.words[2] += usize::from(lost);
        match (won, lost, hit) {
            (true, ..) => Outcome::Win,
            (_, true, _) => Outcome::Lose,
            (.., true) => Outcome::Found,
            _ => Outcome::Missed,
        }
    }

    fn letters(&self) -> [usize; 3] {
        let tried: Vec<_> = self.tried.iter().filter(|entry| !entry.starts_with('=')).collect();
        let right = tried.iter().filter(|letter| self.word.contains(**letter)).count();
        [tried.len(), right, tried.len() - right]
    }
}

#[derive(Clone, Debug)]
enum Step {
    Set(String),
    Letter(char),
    Word(String),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => "[a-cA -]{0,4}".prop_map(Step::Set),
        10 => "[a-nA-C7 ]".prop_map(|text| Step::Letter(text.chars().next().unwrap())),
        3 => "[a-cA -]{0,4}".prop_map(Step::Word),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_engine_agrees_with_a_naive_model(lives in 3..=12usize, steps in prop::collection::vec(step(), 0..120)) {
        let (mut hangman, mut model) = (Hangman::with_lives(lives).unwrap(), Model::default());
        for step in steps {
            match step {
                Step::Set(word) => {
                    hangman.set_word(&word);
                    model.set_word(&word);
                }
                Step::Letter(letter) => prop_assert_eq!(hangman.guess(letter), model.guess(&letter.to_string(), false, lives)),
                Step::Word(word) => prop_assert_eq!(hangman.guess_word(&word), model.guess(&word, true, lives)),
            }
            prop_assert_eq!(hangman.get_word(), &model.word);
            prop_assert_eq!((letters(&hangman), words(&hangman)), (model.letters(), model.words));
            prop_assert_eq!(hangman.lives_left(), lives - model.misses);
            for n in 0..6 {
                prop_assert_eq!(hangman.is_found(n), model.revealed.get(n) == Some(&true));
            }
        }
    }

    #[test]
    fn any_word_is_won_by_its_own_letters_or_by_itself(text in "\\PC{1,20}") {
        let mut hangman = playing(&text);
        let word = hangman.get_word().to_owned();
        prop_assume!(!word.is_empty());
        prop_assert_eq!(hangman.clone().guess_word(&text), Outcome::Win);
        guess_all(&mut hangman, &word);
        prop_assert_eq!((words(&hangman), hangman.lives_left()), ([1, 1, 0], 6));
    }
}
