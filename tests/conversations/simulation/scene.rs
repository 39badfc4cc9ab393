//! One channel: what is done there in a round, and whether what it was shown is true.

use std::collections::{HashSet, VecDeque};

use rand::prelude::*;
use serenity::all::Permissions;

use super::model::{Action, Channel, Sight, Word};
use crate::operating::eventually;
use crate::support::{Message, Room, Speaker};

const MAX_BURST: usize = 10;

/// What goes wrong in a channel in one round, beyond delays and errors that pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    None,
    /// The bot may not post.
    Forbidden,
    Kill,
}

pub struct Scene {
    pub room: Room,
    /// The state before this round's burst, and after each action of it.
    states: Vec<Channel>,
    pub to_do: VecDeque<Action>,
    pub mishap: Mishap,
    /// The boards of the game that was running when the round began, old ones too.
    boards: Vec<Message>,
}

impl Scene {
    pub fn new(room: Room) -> Self {
        let states = vec![Channel::default()];
        Self { room, states, to_do: VecDeque::new(), mishap: Mishap::None, boards: Vec::new() }
    }

    pub fn now(&self) -> &Channel {
        self.states.last().expect("a state")
    }

    /// A burst stops at its second result, since a third that is unsent would refuse a start. Where
    /// the bot may not post, it stops at its first, since a game that nobody saw begin is void.
    pub fn plan(&mut self, words: &[Word], mishap: Mishap, rng: &mut StdRng) {
        let (mut channel, mut results) = (self.now().clone(), 0);
        let may_forbid = channel.is_running && channel.match_word.is_none();
        self.mishap =
            if mishap == Mishap::Forbidden && !may_forbid { Mishap::None } else { mishap };
        for _ in 0..rng.random_range(1..=MAX_BURST) {
            let counts_twice = channel.match_word.is_some() || self.mishap == Mishap::Forbidden;
            self.to_do.push_back(channel.step(words, rng));
            self.states.push(channel.clone());
            results += usize::from(!channel.is_running) * (1 + usize::from(counts_twice));
            if results >= 2 {
                break;
            }
        }
    }

    /// Does the next thing: by typing, by slash, or by pressing any board of the game.
    pub async fn act(&mut self, moderator: &Speaker, players: &[Speaker], rng: &mut StdRng) {
        match self.to_do.pop_front().expect("an action") {
            Action::Lead(line) => {
                self.boards.clear();
                let moderator = moderator.in_room(&self.room);
                if !line.contains(' ') && rng.random() {
                    moderator.slash(&format!("hangman {line}")).send().await;
                } else {
                    moderator.say(&format!("!hangman {line}"));
                }
            }
            Action::Guess { player, text } => {
                let player = players[player].in_room(&self.room);
                let boards = self.boards.iter().filter(|board| board.control(&text).is_some());
                match (rng.random_range(0..4), boards.choose(rng)) {
                    (0 | 1, Some(board)) => _ = player.press(board, &text),
                    (2, _) => _ = player.slash("guess").with("guess", &*text).send().await,
                    _ => _ = player.say(&format!("!guess {text}")),
                }
            }
        }
    }

    pub fn allow_posts(&self) {
        if self.mishap == Mishap::Forbidden {
            self.room.deny_bot(Permissions::empty());
        }
    }

    /// Finds the state that the bot is in, and holds it against all that the channel was shown.
    pub async fn reconcile(&mut self, asker: &Speaker) {
        let (asker, id) = (asker.in_room(&self.room), self.room.id);
        let (mut lowest, mut shown, mut results) = (None, 0, HashSet::new());
        asker.say("!hangman stats");
        let totals = loop {
            let reply = self.room.reply().await;
            if let Some(sight) = Sight::of(&reply).filter(|_| Some(reply.id) >= lowest) {
                let at = self.states[shown..].iter().position(|state| state.sight() == sight);
                // A result that a kill held back comes late. The status below must still be true.
                let is_earlier = self.states[..shown].iter().any(|state| state.sight() == sight);
                if at.is_none() && self.mishap == Mishap::Kill && sight.is_over && is_earlier {
                    continue;
                }
                shown += at.unwrap_or_else(|| panic!("the lowest board went back to {sight:?}"));
                results.extend(sight.is_over.then_some(shown));
                lowest = Some(reply.id);
            }
            if reply.says("Win rate") {
                break reply.totals();
            }
        };
        asker.say("!hangman status");
        let is_status =
            |message: &Message| message.interaction.is_none() && !message.says("match is over");
        let status = self.room.reply_where(is_status).await;
        let is_stored = |state: &Channel| {
            totals == state.totals
                && Sight::of(&status) == state.is_running.then(|| state.sight())
                && state.match_word.is_some() != (status.says("No game") || !status.says(" of 2"))
        };
        let stored = self.states.iter().rposition(is_stored);
        let stored = stored.unwrap_or_else(|| panic!("never played in {id}: {}", status.content));
        assert!(stored >= shown, "a guess was shown in {id} but not stored");
        let last = self.states.len() - 1;
        assert!(stored == last || self.mishap == Mishap::Kill, "a move was lost in {id}");
        if self.mishap == Mishap::None {
            let ended = self.states[1..].iter().filter(|state| !state.is_running).count();
            assert_eq!((shown, results.len()), (last, ended), "in {id}");
        }
        let earlier_podiums = self.states[0].podiums;
        self.states = vec![self.states.swap_remove(stored)];
        if self.now().podiums > earlier_podiums {
            let has_podium =
                async || self.room.transcript().iter().any(|message| message.says("match is over"));
            eventually("a podium", has_podium).await;
        }
        self.boards.retain(|_| self.states[0].is_running);
        self.boards.extend(self.now().is_running.then_some(status));
    }
}
