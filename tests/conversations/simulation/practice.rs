//! Somebody who practises in private meanwhile, from a list of one word.

use rand::prelude::*;

use crate::support::{Message, Speaker};

pub const WORD: &str = "uncopyrightable";

pub struct Pupil {
    speaker: Speaker,
    board: Message,
    /// The letters that have been pressed in this word.
    pressed: String,
}

async fn open(speaker: &Speaker) -> Message {
    let board = speaker.slash("hangman practice").with("category", "solo").await;
    assert!(board.is_private());
    board
}

impl Pupil {
    pub async fn new(speaker: Speaker) -> Self {
        Self { board: open(&speaker).await, speaker, pressed: String::new() }
    }

    /// Presses up to three letters without waiting.
    pub fn act(&mut self, rng: &mut StdRng) {
        let unpressed = WORD.chars().filter(|&letter| !self.pressed.contains(letter));
        for letter in unpressed.sample(rng, 3) {
            self.speaker.press(&self.board, &letter.to_string());
            self.pressed.push(letter);
        }
    }

    /// What is stored is what was pressed, up to a kill, and no less than what was shown.
    pub async fn reconcile(&mut self, was_killed: bool) {
        self.board = open(&self.speaker).await;
        let stored = self.board.board().tried.replace('–', "");
        let shown = self.speaker.room.catch_up();
        assert!(shown.iter().all(Message::is_private));
        if !(stored.is_empty() && self.pressed.len() == WORD.len()) {
            assert!(self.pressed.starts_with(&stored) && (was_killed || stored == self.pressed));
            assert!(
                shown.iter().all(|message| stored.starts_with(&message.board().tried))
                    || !was_killed
            );
        }
        self.pressed = stored;
    }
}
