//! The words that one game may be dealt from.

use super::list::Blocklist;
use super::{Card, Difficulty, Entry, Source, Topic, builtin};

pub struct Pool {
    pub topic: Topic,
    /// The entries, if the topic is a server's own list.
    pub own: Vec<Entry>,
    pub blocked: Blocklist,
}

impl Pool {
    /// The topic's words in file order, without blocked ones. If none is of the wanted
    /// difficulty, any will do.
    pub fn cards(&self) -> Vec<Card<'_>> {
        let Topic { source, difficulty, language } = &self.topic;
        let mut cards: Vec<Card<'_>> = match source {
            Source::List(name) => {
                let cards = self.own.iter().map(|entry| Card {
                    phrase: entry.phrase(),
                    clue: entry.clue().unwrap_or_default(),
                    category: name,
                    difficulty: Difficulty::of(entry.phrase(), *language),
                });
                cards.collect()
            }
            Source::Any | Source::Category(_) => {
                builtin::cards_in(*language, source.name()).collect()
            }
        };
        cards.retain(|card| !self.blocked.blocks(card.phrase));
        if cards.iter().any(|card| Some(card.difficulty) == *difficulty) {
            cards.retain(|card| Some(card.difficulty) == *difficulty);
        }
        cards
    }
}
