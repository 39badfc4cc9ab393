//! A pupil who works through one challenge after another meanwhile.

use rand::prelude::*;

use crate::support::{Message, Speaker};

/// No letter is in two of them, and each has its own length.
const WORDS: [&str; 3] = ["ab", "cde", "fghi"];

pub struct Homework {
    teacher: Speaker,
    pupil: Speaker,
    card: Message,
    board: Message,
    /// The words that the pupil has been seen to finish, in all challenges.
    finished: usize,
}

impl Homework {
    pub async fn new(teacher: Speaker, pupil: Speaker) -> Self {
        teacher.ask(&format!("!hangman words add homework {}", WORDS.join("\n"))).await;
        let card = teacher.slash("hangman challenge").with("category", "homework").await;
        let board = pupil.press(&card, "Play").await;
        Self { teacher, pupil, card, board, finished: 0 }
    }

    /// Presses some letters of the word in hand without waiting.
    pub fn act(&self, rng: &mut StdRng) {
        let board = self.board.board();
        let word = WORDS[board.word().split(' ').count() - 2];
        let untried = word.chars().filter(|&letter| !board.tried.contains(letter));
        for letter in untried.take(rng.random_range(2..=4)) {
            self.pupil.press(&self.board, &letter.to_string());
        }
    }

    /// Play leads on to the same word or the next, and each word is counted once.
    pub async fn reconcile(&mut self) {
        let word = self.finished % WORDS.len() + 1;
        self.board = self.pupil.press(&self.card, "Play").await;
        if self.board.says("Your score: 3 of 3") {
            assert_eq!(word, WORDS.len());
            self.teacher.press(&self.card, "Report").await.assert_says("3 of 3 · 0 misses");
            self.teacher.press(&self.card, "End now").callback().await;
            self.card = self.teacher.slash("hangman challenge").with("category", "homework").await;
            self.board = self.pupil.press(&self.card, "Play").await;
            self.finished += 1;
        } else if !self.board.says(&format!("Word {word} of 3")) {
            self.board.assert_says(&format!("Word {} of 3", word + 1));
            self.finished += 1;
        }
        if self.finished > 0 {
            let record = self.pupil.slash("hangman stats").with("scope", "me").await;
            record.assert_says(&format!("{0} of {0} words solved", self.finished));
        }
    }
}
