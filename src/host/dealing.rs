//! From options to a topic, and from a topic to a word.

use tokio::task::spawn_blocking;

use super::turn::{Halt, Step, Turn, require};
use super::{Actor, Host};
use crate::command::wish::{NotOptions, Wish};
use crate::game::{Origin, Place, Puzzle};
use crate::ids::Venue;
use crate::reply::{ListRefusal, Refusal, Reply};
use crate::store::{Change, StoreError};
use crate::words::list::ListInfo;
use crate::words::pool::Pool;
use crate::words::{Card, Entry, Source, Topic, builtin};

impl Turn<'_> {
    /// The topic that `options` ask for, with the channel's settings for what they leave open.
    pub(super) async fn topic(&self, options: &str) -> Step<Result<Topic, NotOptions>> {
        let (wish, lists) = self.wish(options).await?;
        Ok(wish.map(|wish| self.complete(wish, &lists)))
    }

    /// What `options` ask for, and the lists that they could have named.
    pub(super) async fn wish(
        &self,
        options: &str,
    ) -> Step<(Result<Wish, NotOptions>, Vec<ListInfo>)> {
        let may_name_a_list = !options.is_empty() || self.settings.category.0.is_some();
        let lists =
            if may_name_a_list { self.host.store.lists(self.server()).await? } else { Vec::new() };
        let names: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
        Ok((Wish::read(options, self.settings.language, &names), lists))
    }

    /// Like [`topic`](Self::topic), where the text can be nothing but options.
    pub(super) async fn required_topic(&self, options: &str) -> Step<Topic> {
        Ok(self.topic(options).await?.map_err(|unknown| Refusal::NotOptions(unknown.nearest))?)
    }

    fn complete(&self, wish: Wish, lists: &[ListInfo]) -> Topic {
        let language = wish.language.unwrap_or(self.settings.language);
        let list_named = |name: &str| lists.iter().find(|list| list.name == name);
        let suits = |list: &ListInfo| {
            self.may_play(list) && wish.language.is_none_or(|wanted| wanted == list.language)
        };
        // A default that cannot be played here and now must not keep anybody from playing.
        let source = wish.source.unwrap_or_else(|| match self.settings.category.0.clone() {
            Some(name) if list_named(&name).is_some_and(suits) => Source::List(name),
            Some(name) if builtin::has_category(language, &name) => Source::Category(name),
            _ => Source::Any,
        });
        match &source {
            Source::List(name) => {
                let language = list_named(name).map_or(language, |list| list.language);
                Topic { source, difficulty: wish.difficulty, language }
            }
            _ => {
                Topic { source, difficulty: wish.difficulty.or(self.settings.difficulty), language }
            }
        }
    }

    fn may_play(&self, list: &ListInfo) -> bool {
        self.request.actor.may_play(list, &self.settings)
    }

    /// The words of `topic`, if the asker may play them.
    pub(super) async fn pool(&self, topic: &Topic) -> Step<Pool> {
        let store = &self.host.store;
        let own = match &topic.source {
            Source::List(name) => {
                let list = self.list(name).await?;
                require(self.may_play(&list), ListRefusal::Closed(list.name))?;
                store.entries(self.server(), name).await?
            }
            Source::Category(name) if !builtin::has_category(topic.language, name) => {
                return Err(Refusal::NoCategory(topic.language).into());
            }
            _ => Vec::new(),
        };
        Ok(Pool { topic: topic.clone(), own, blocked: store.blocklist(self.server()).await? })
    }

    /// The next word of `topic` that this table has not had.
    pub(super) async fn deal(&mut self, place: Place, topic: &Topic) -> Step<Puzzle> {
        let pool = self.pool(topic).await?;
        let mut deck = self.host.store.deck(place, self.server(), topic).await?;
        let dealt = off_thread(move || {
            if let Source::List(_) = pool.topic.source {
                deck.keep_only(&pool.own);
            }
            Some((puzzle(deck.deal(&pool.cards(), &mut rand::rng())?, &pool.topic)?, deck))
        });
        let (puzzle, deck) = dealt.await?.ok_or_else(|| empty(topic))?;
        self.changes.push(Change::Deck {
            place,
            server: self.server(),
            topic: topic.clone(),
            deck,
        });
        Ok(puzzle)
    }

    pub(super) async fn categories(&mut self) -> Step {
        let lists = self.host.playable_lists(self.request.venue, &self.request.actor).await?;
        self.reply(Reply::Categories(lists))
    }
}

impl Host {
    /// The server's lists that `actor` may start a game from.
    pub async fn playable_lists(
        &self,
        venue: Venue,
        actor: &Actor,
    ) -> Result<Vec<ListInfo>, StoreError> {
        let (mut lists, settings) = (self.store.lists(venue.server).await?, self.settings(venue));
        lists.retain(|list| actor.may_play(list, &settings));
        Ok(lists)
    }
}

pub fn puzzle(card: Card<'_>, topic: &Topic) -> Option<Puzzle> {
    let origin = Origin::Dealt { topic: topic.clone(), category: card.category.to_owned() };
    Some(Puzzle::new(Entry::new(card.phrase, card.clue).ok()?, topic.language, origin))
}

pub fn empty(topic: &Topic) -> Halt {
    ListRefusal::Empty(topic.source.name().unwrap_or(crate::words::ANY).to_owned()).into()
}

/// Runs work on a whole list, which can take a tenth of a second, where no guess waits for it.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Step<T> {
    spawn_blocking(work).await.map_err(|_| Refusal::Fault.into())
}
