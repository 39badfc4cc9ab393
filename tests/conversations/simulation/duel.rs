//! Two who duel meanwhile, again and again, over a list of one word.

use rand::prelude::*;

use super::practice::WORD;
use crate::operating::eventually;
use crate::support::{Message, Speaker};

pub struct Duel {
    card: Message,
    duelists: [Duelist; 2],
    finished: usize,
}

struct Duelist {
    speaker: Speaker,
    board: Message,
    /// What they have yet to press, last first.
    plan: Vec<char>,
}

impl Duelist {
    async fn join(speaker: Speaker, card: &Message, misses: &str) -> Self {
        let board = speaker.press(card, "Play").await;
        Self { speaker, board, plan: WORD.chars().chain(misses.chars()).collect() }
    }
}

impl Duel {
    /// The second of the pair always makes a miss, and so loses.
    pub async fn new([first, second]: [Speaker; 2]) -> Self {
        let card =
            first.slash("hangman duel").with("opponent", &second).with("category", "solo").await;
        let duelists =
            [Duelist::join(first, &card, "").await, Duelist::join(second, &card, "z").await];
        Self { card, duelists, finished: 0 }
    }

    pub fn act(&self, rng: &mut StdRng) {
        for Duelist { speaker, board, plan } in &self.duelists {
            for letter in plan.iter().rev().take(rng.random_range(5..=plan.len().max(5))) {
                speaker.press(board, &letter.to_string());
            }
        }
    }

    /// A duel that is over has its result in the channel, and has been counted once.
    pub async fn reconcile(&mut self) {
        let mut is_over = false;
        for duelist in &mut self.duelists {
            let board = duelist.speaker.press(&self.card, "Play").await;
            is_over |= !board.has_board();
            duelist.plan.retain(|&letter| !is_over && !board.board().tried.contains(letter));
        }
        let pair = self.duelists.each_ref().map(|duelist| duelist.speaker.clone());
        let room = &pair[0].room;
        assert!(!room.message(self.card.id).expect("the card").says(WORD));
        if is_over {
            let is_result =
                |message: &Message| message.id > self.card.id && message.says("won the duel");
            eventually("a duel's result", async || room.visible().iter().any(is_result)).await;
            let finished = self.finished + 1;
            for (player, (won, lost)) in pair.iter().zip([(finished, 0), (0, finished)]) {
                let record = player.slash("hangman stats").with("scope", "me").await;
                record.assert_says(&format!("Duels: {won} won, {lost} lost"));
            }
            *self = Self { finished, ..Self::new(pair).await };
        }
    }
}
