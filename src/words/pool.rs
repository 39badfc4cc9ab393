//! The words that one game may be dealt from.

use std::sync::Arc;

use super::blocklist::Blocklist;
use super::list::GradedList;
use super::{Candidate, Topic, builtin};

pub struct Pool {
    pub topic: Topic,
    /// The entries, if the topic is a server's own list.
    pub own: Option<Arc<GradedList>>,
    pub blocked: Arc<Blocklist>,
}

impl Pool {
    /// How many words the list or the language has, wanted or not.
    pub fn len(&self) -> usize {
        self.own
            .as_ref()
            .map_or_else(|| builtin::candidates(self.topic.language).len(), |list| list.len())
    }

    /// The word at `index`, if it is in the topic's list or category.
    pub fn get(&self, index: usize) -> Option<Candidate<'_>> {
        let name = self.topic.source.name();
        let Some(list) = &self.own else {
            let word = builtin::candidates(self.topic.language).get(index).copied();
            return word
                .filter(|word| name.map_or(word.is_dealt_unasked, |name| name == word.category));
        };
        let (entry, difficulty) = list.get(index)?;
        let (phrase, clue) = (entry.phrase(), entry.clue().unwrap_or_default());
        Some(Candidate {
            phrase,
            clue,
            category: name?,
            language: self.topic.language,
            is_dealt_unasked: false,
            grade: Some(*difficulty),
        })
    }

    /// Tells the words that may be dealt: those of the wanted difficulty that are not blocked. If
    /// there is none, any difficulty will do.
    ///
    /// The test costs some microseconds a word, so callers make it last, and on as few as they can.
    pub fn filter(&self) -> impl Fn(&Candidate<'_>) -> bool {
        let is_allowed = |word: &Candidate<'_>| !self.blocked.blocks(word.phrase);
        let exists =
            |&wanted: &_| self.all().any(|word| word.difficulty() == wanted && is_allowed(&word));
        let difficulty = self.topic.difficulty.filter(exists);
        move |word| difficulty.is_none_or(|wanted| wanted == word.difficulty()) && is_allowed(word)
    }

    /// The words that may be dealt, in file order.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate<'_>> {
        self.all().filter(self.filter())
    }

    pub fn all(&self) -> impl Iterator<Item = Candidate<'_>> {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}
