//! The words that one game may be dealt from.

use super::list::Blocklist;
use super::{Candidate, Difficulty, Entry, Source, Topic, builtin};

pub struct Pool {
    pub topic: Topic,
    /// The entries, if the topic is a server's own list.
    pub own: Vec<Entry>,
    pub blocked: Blocklist,
}

impl Pool {
    /// The topic's words in file order, without blocked ones. If none is of the wanted
    /// difficulty, any will do.
    pub fn candidates(&self) -> Vec<Candidate<'_>> {
        let Topic { source, difficulty, language } = &self.topic;
        let mut candidates: Vec<Candidate<'_>> = match source {
            Source::List(name) => {
                let candidates = self.own.iter().map(|entry| Candidate {
                    phrase: entry.phrase(),
                    clue: entry.clue().unwrap_or_default(),
                    category: name,
                    difficulty: Difficulty::of(entry.phrase(), *language),
                });
                candidates.collect()
            }
            Source::Any | Source::Category(_) => {
                builtin::candidates_in(*language, source.name()).collect()
            }
        };
        candidates.retain(|it| !self.blocked.blocks(it.phrase));
        if candidates.iter().any(|it| Some(it.difficulty) == *difficulty) {
            candidates.retain(|it| Some(it.difficulty) == *difficulty);
        }
        candidates
    }
}
