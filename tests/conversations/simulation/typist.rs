//! Somebody who only types, in a channel whose history the bot may read. No kill loses their guesses.

use rand::prelude::*;

use crate::operating::eventually;
use crate::support::{Speaker, Stage};

const WORD: &str = "uncopyrightable";
const GUESSES_A_ROUND: usize = 4;

pub struct Typist {
    setter: Speaker,
    player: Speaker,
    typed: String,
}

impl Typist {
    pub async fn new(stage: &Stage) -> Self {
        let room = stage.server.add_room();
        let (setter, player) = (stage.moderator.in_room(&room), stage.alice.in_room(&room));
        let mut typist = Self { setter, player, typed: String::new() };
        typist.begin().await;
        typist
    }

    async fn begin(&mut self) {
        self.setter.slash("hangman custom").form().await.submit(&[WORD]).await;
        self.typed.clear();
    }

    pub fn act(&mut self, rng: &mut StdRng) {
        let untried = WORD.chars().filter(|&letter| !self.typed.contains(letter));
        for letter in untried.sample(rng, GUESSES_A_ROUND) {
            self.player.say(&format!("!guess {letter}"));
            self.typed.push(letter);
        }
    }

    pub async fn reconcile(&mut self) {
        let tried = async || self.player.slash("hangman status").await.board().tried;
        eventually("every typed guess, in order", async || tried().await == self.typed).await;
        assert!(!self.player.room.catch_up().iter().any(|reply| reply.says("was already guessed")));
        if self.typed.len() + GUESSES_A_ROUND >= WORD.len() {
            self.begin().await;
        }
    }
}
