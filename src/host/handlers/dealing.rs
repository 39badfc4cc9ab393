//! From options to a topic, and from a topic to a word.

use std::collections::HashMap;

use crate::command::options::{NotOptions, StartOptions};
use crate::common::{Location, off_thread};
use crate::game::points::FEWEST_WORDS;
use crate::game::{NoPoints, Origin, Puzzle};
use crate::host::Host;
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::request::Actor;
use crate::host::transaction::Transaction;
use crate::reply::{ListRefusal, Refusal, Reply};
use crate::settings::Settings;
use crate::store::{Change, StoreError};
use crate::words::list::ListInfo;
use crate::words::pool::Pool;
use crate::words::{Candidate, Entry, Source, Topic, builtin};

/// The topic that `options` ask for, with the channel's settings for what they leave open.
pub async fn topic(
    tx: &Transaction<'_>,
    options: &str,
) -> HandlerResult<Result<Topic, NotOptions>> {
    let (asked, lists) = read_options(tx, options).await?;
    Ok(asked.map(|asked| complete(tx, asked, &lists)))
}

/// What `options` ask for, and the lists that they could have named.
pub async fn read_options(
    tx: &Transaction<'_>,
    options: &str,
) -> HandlerResult<(Result<StartOptions, NotOptions>, Vec<ListInfo>)> {
    let may_name_a_list = !options.is_empty() || tx.settings.category.0.is_some();
    let lists = if may_name_a_list { tx.host.store.lists(tx.server()).await? } else { Vec::new() };
    let names: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
    let asked = StartOptions::read(options, tx.locale(), &names);
    // A list that the asker may not play hides no category from them.
    let playable = lists.iter().filter(|list| may_deal(tx, list)).map(|list| list.name.as_str());
    let instead = || StartOptions::read(options, tx.locale(), &playable.collect::<Vec<_>>());
    if let Ok(StartOptions { source: Some(Source::List(name)), .. }) = &asked
        && lists.iter().any(|list| list.name == *name && !may_deal(tx, list))
        && let instead @ Ok(StartOptions { source: Some(Source::Category(_)), .. }) = instead()
    {
        return Ok((instead, lists));
    }
    Ok((asked, lists))
}

/// Like [`topic`], where the text can be nothing but options.
pub async fn required_topic(tx: &Transaction<'_>, options: &str) -> HandlerResult<Topic> {
    Ok(topic(tx, options).await?.map_err(|unknown| Refusal::NotOptions(unknown.nearest))?)
}

fn complete(tx: &Transaction<'_>, asked: StartOptions, lists: &[ListInfo]) -> Topic {
    let language = asked.language.unwrap_or(tx.settings.builtin_language());
    let list_named = |name: &str| lists.iter().find(|list| list.name == name);
    let suits = |list: &ListInfo| {
        may_deal(tx, list) && asked.language.is_none_or(|wanted| wanted == list.language)
    };
    // A default that cannot be played here and now must not keep anybody from playing.
    let source = asked.source.unwrap_or_else(|| match tx.settings.category.0.clone() {
        Some(name) if list_named(&name).is_some_and(suits) => Source::List(name),
        Some(name) if builtin::has_category(language, &name) => Source::Category(name),
        _ => Source::Any,
    });
    match &source {
        Source::List(name) => {
            let language = list_named(name).map_or(language, |list| list.language);
            Topic { source, difficulty: asked.difficulty, language }
        }
        _ => Topic { source, difficulty: asked.difficulty.or(tx.settings.difficulty), language },
    }
}

/// A match and autoplay go on by themselves, from a list that a moderator chose.
fn may_deal(tx: &Transaction<'_>, list: &ListInfo) -> bool {
    tx.asker.is_none_or(|asker| may_play(asker.actor, list, &tx.settings))
}

fn may_play(actor: &Actor, list: &ListInfo, settings: &Settings) -> bool {
    list.open || actor.moderates(settings)
}

pub async fn list(tx: &Transaction<'_>, name: &str) -> HandlerResult<ListInfo> {
    let lists = tx.host.store.lists(tx.server()).await?;
    Ok(lists.into_iter().find(|list| list.name == name).ok_or(ListRefusal::Missing)?)
}

/// The words of `topic`, if the asker may play them.
pub async fn pool(tx: &Transaction<'_>, topic: &Topic) -> HandlerResult<Pool> {
    let own = match &topic.source {
        Source::List(name) => {
            let list = list(tx, name).await?;
            require(may_deal(tx, &list), ListRefusal::Closed(name.clone()))?;
            Some(tx.host.lists.list(tx.server(), list).await?)
        }
        Source::Category(name) if !builtin::has_category(topic.language, name) => {
            return Err(Refusal::NoCategory(topic.language).into());
        }
        _ => None,
    };
    Ok(Pool { topic: topic.clone(), own, blocked: tx.blocklist().await? })
}

/// The next word of `topic` that this session has not had.
pub async fn deal(tx: &mut Transaction<'_>, topic: &Topic) -> HandlerResult<Puzzle> {
    let pool = pool(tx, topic).await?;
    let mut played = tx.host.store.played_words(tx.key, tx.server(), topic).await?;
    let (key, server) = (tx.key, tx.server());
    let dealt = off_thread(move || {
        let puzzle = puzzle(played.deal(&pool, &mut rand::rng())?, &pool.topic)?;
        let has_few = key.is_scored()
            && pool.own.is_none()
            && pool.candidates().nth(FEWEST_WORDS - 1).is_none();
        let puzzle = Puzzle { no_points: has_few.then_some(NoPoints::FewWords), ..puzzle };
        Some((puzzle, Change::played_words(key, server, &pool.topic, &played)))
    });
    let (puzzle, played) = dealt.await.ok_or_else(|| empty(topic))?;
    tx.changes.push(played?);
    Ok(puzzle)
}

/// The next `count` words of `topic`, or all that it has.
pub async fn deal_several(
    tx: &mut Transaction<'_>,
    topic: &Topic,
    count: usize,
) -> HandlerResult<Vec<Puzzle>> {
    let pool = pool(tx, topic).await?;
    let mut played = tx.host.store.played_words(tx.key, tx.server(), topic).await?;
    let (key, server) = (tx.key, tx.server());
    let dealt = off_thread(move || {
        let words = played.deal_several(&pool, count, &mut rand::rng()).into_iter();
        let puzzles: Vec<Puzzle> = words.filter_map(|word| puzzle(word, &pool.topic)).collect();
        (puzzles, Change::played_words(key, server, &pool.topic, &played))
    });
    let (puzzles, played) = dealt.await;
    require(!puzzles.is_empty(), empty(topic))?;
    tx.changes.push(played?);
    Ok(puzzles)
}

/// The first of `wanted` that `topic` could deal.
pub async fn first_of(
    tx: &Transaction<'_>,
    topic: &Topic,
    wanted: Vec<Entry>,
) -> HandlerResult<Option<Puzzle>> {
    if wanted.is_empty() {
        return Ok(None);
    }
    let pool = pool(tx, topic).await?;
    let first = off_thread(move || {
        let places: HashMap<&str, usize> = wanted.iter().map(Entry::phrase).zip(0..).collect();
        let listed = pool.all().filter(|word| places.contains_key(word.phrase));
        puzzle(listed.filter(pool.filter()).min_by_key(|word| places[word.phrase])?, &pool.topic)
    });
    Ok(first.await)
}

pub async fn categories(cx: &mut Context<'_>) -> HandlerResult {
    let lists = cx.host.playable_lists(cx.location, &cx.request.actor).await?;
    cx.reply(Reply::Categories(cx.settings.builtin_language(), lists))
}

impl Host {
    /// The server's lists that `actor` may start a game from.
    pub async fn playable_lists(
        &self,
        location: Location,
        actor: &Actor,
    ) -> Result<Vec<ListInfo>, StoreError> {
        let (mut lists, settings) =
            (self.store.lists(location.server).await?, self.settings(location));
        lists.retain(|list| may_play(actor, list, &settings));
        Ok(lists)
    }
}

pub fn puzzle(candidate: Candidate<'_>, topic: &Topic) -> Option<Puzzle> {
    let origin = Origin::Dealt { topic: topic.clone(), category: candidate.category.to_owned() };
    Some(Puzzle::new(Entry::new(candidate.phrase, candidate.clue).ok()?, topic.language, origin))
}

pub fn empty(topic: &Topic) -> Abort {
    ListRefusal::Empty(topic.source.name().unwrap_or(crate::words::ANY).to_owned()).into()
}
