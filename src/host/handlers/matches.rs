//! Matches: a moderator leads a channel through several words.

use std::time::Duration;

use super::dealing::{self, empty, puzzle};
use super::{ending, rounds, start};
use crate::command::options;
use crate::common::{off_thread, text};
use crate::game::{Bookmark, Channel, EarlyEnd, Match, Puzzle};
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::transaction::Transaction;
use crate::locale::Locale;
use crate::reply::{Event, ListRefusal, Refusal, Reply};
use crate::words::dealing::shuffled_place;
use crate::words::pool::Pool;
use crate::words::{Source, Topic};

/// How a match is played.
pub struct Format {
    /// Without one, a list is played whole.
    pub count: Option<usize>,
    pub is_shuffled: bool,
    pub clock: Option<Duration>,
    pub teams: usize,
}

/// `rest` is a list or other options, and perhaps a number of words and `shuffle`.
pub async fn start(cx: &mut Context<'_>, rest: &str) -> HandlerResult {
    cx.require_moderator(Refusal::NeedsModerator)?;
    let (topic, count, is_shuffled) = read_options(cx, rest).await?;
    let (clock, teams) = (cx.settings.clock.0, cx.settings.teams.0.unwrap_or(0));
    begin(cx, topic, Format { count, is_shuffled, clock, teams }).await
}

pub async fn begin(cx: &mut Context<'_>, topic: Topic, format: Format) -> HandlerResult {
    let (mut channel, Format { count, is_shuffled, clock, teams }) = (cx.channel().await?, format);
    require(channel.current_match.is_none(), Refusal::MatchRunning)?;
    if let (Some(permission), Some(_)) = (cx.request.missing_permission, clock) {
        return Err(Refusal::CannotPost(permission).into());
    }
    require(count.is_none_or(|n| (1..=Match::MAX_WORDS).contains(&n)), Refusal::MatchLength)?;
    let pool = dealing::pool(cx, &topic).await?;
    let usual = if pool.own.is_some() { usize::MAX } else { Match::DEFAULT_WORDS };
    let words = off_thread(move || pool.candidates().take(count.unwrap_or(usual)).count()).await;
    require(words > 0, empty(&topic))?;
    start::make_room(cx, &mut channel, Event::Stopped)?;
    let new = channel.current_match.insert(Box::new(Match::new(topic, words, cx.player(), teams)));
    (new.clock, new.shuffle) = (clock, is_shuffled.then(rand::random));
    deal_word(cx, &mut channel).await?;
    cx.save_channel(channel)
}

/// A list may be called "2026" or "shuffle", so those count as more only if they are no option.
async fn read_options(cx: &Context<'_>, text: &str) -> HandlerResult<(Topic, Option<usize>, bool)> {
    let lists = cx.host.store.lists(cx.server()).await?;
    let is_list = |word: &str| lists.iter().any(|list| list.name == word);
    let (text, is_shuffled) = options::split_shuffle(text, is_list);
    if let Ok(topic) = dealing::topic(cx, &text).await? {
        return Ok((topic, None, is_shuffled));
    }
    let (text, count) = options::split_count(&text);
    Ok((dealing::required_topic(cx, &text).await?, count, is_shuffled))
}

/// `name` is a team's number, or its colour in English or in the channel's language.
pub async fn join_team(cx: &mut Context<'_>, name: &str) -> HandlerResult {
    let mut channel = cx.channel().await?;
    let is_between_words = channel.round.running().is_none();
    let current = channel
        .current_match
        .as_mut()
        .filter(|current| current.team_count() > 0)
        .ok_or(Refusal::NoTeams)?;
    require(is_between_words || current.team_of(cx.player()).is_none(), Refusal::TeamsAreFixed)?;
    let (name, count) = (text::without_punctuation(name).to_lowercase(), current.team_count());
    let is_named = |&team: &usize| {
        let colours =
            [Locale::ENGLISH, cx.locale()].map(|locale| locale.team_name(team).to_lowercase());
        name == (team + 1).to_string() || colours.contains(&name)
    };
    let team = (0..count).find(is_named).ok_or(Refusal::NoSuchTeam(count))?;
    current.join_team(cx.player(), team);
    cx.reply(Reply::Joined(cx.player(), team))?;
    cx.save_channel(channel)
}

/// Moves on, giving up on the present word if it is still running.
pub async fn next(cx: &mut Context<'_>) -> HandlerResult {
    let mut channel = cx.channel().await?;
    require(channel.current_match.is_some(), Refusal::NoMatch)?;
    cx.require_moderator(Refusal::NeedsModerator)?;
    require(!channel.is_board_late(cx.now), Refusal::Busy)?;
    require(!channel.has_just_moved_on(cx.player(), cx.now), Refusal::JustMovedOn)?;
    start::make_room(cx, &mut channel, Event::Skipped)?;
    deal_word(cx, &mut channel).await?;
    ending::tell_if_autoplay_sleeps(cx, &mut channel)?;
    cx.save_channel(channel)
}

/// Begins the match's next word, or ends the match if it has none left.
pub async fn deal_word(tx: &mut Transaction<'_>, channel: &mut Channel) -> HandlerResult {
    let next = match &mut channel.current_match {
        Some(current) if !current.is_on_last_word() => draw(tx, current).await?,
        _ => None,
    };
    match next {
        Some(puzzle) => start::begin(tx, channel, puzzle, rounds::rules(tx), tx.asker_id()),
        None => ending::cut_match_short(tx, channel, EarlyEnd::NoWordsLeft),
    }
}

/// The match's next word, unless its list has run out.
async fn draw(tx: &mut Transaction<'_>, current: &mut Match) -> HandlerResult<Option<Puzzle>> {
    let drawn = if matches!(current.topic.source, Source::List(_)) {
        let pool = match dealing::pool(tx, &current.topic).await {
            Err(Abort::Refused(Refusal::List(ListRefusal::Missing))) => return Ok(None),
            pool => pool?,
        };
        let (bookmark, shuffle) = (current.bookmark.take(), current.shuffle);
        let next = off_thread(move || match shuffle {
            Some(seed) => next_shuffled(&pool, bookmark, seed),
            None => next_in_list(&pool, bookmark),
        });
        next.await.map(|(puzzle, index)| {
            current.bookmark = Some(Bookmark { entry: puzzle.entry.clone(), index });
            puzzle
        })
    } else {
        match dealing::deal(tx, &current.topic).await {
            // All of them have been blocked meanwhile.
            Err(Abort::Refused(Refusal::List(_))) => None,
            dealt => Some(dealt?),
        }
    };
    Ok(drawn.map(|puzzle| {
        current.progress.word += 1;
        Puzzle { setter: current.setter, ..puzzle }
    }))
}

/// The word after `bookmark`, and where it stands. The list may have been edited meanwhile: if
/// the last word has gone from it, its successor now stands in its place.
fn next_in_list(pool: &Pool, bookmark: Option<Bookmark>) -> Option<(Puzzle, usize)> {
    let from = bookmark.map_or(0, |Bookmark { entry, index }| {
        pool.all().position(|word| word.phrase == entry.phrase()).map_or(index, |at| at + 1)
    });
    let may_deal = pool.filter();
    let (at, next) = pool.all().enumerate().skip(from).find(|(_, word)| may_deal(word))?;
    Some((puzzle(next, &pool.topic)?, at))
}

fn next_shuffled(pool: &Pool, bookmark: Option<Bookmark>, seed: u64) -> Option<(Puzzle, usize)> {
    let last = bookmark.map(|bookmark| shuffled_place(bookmark.entry.phrase(), seed));
    let places = pool.all().map(|word| (shuffled_place(word.phrase, seed), word));
    let mut later: Vec<_> = places.filter(|&(place, _)| Some(place) > last).collect();
    later.sort_unstable_by_key(|&(place, _)| place);
    let next = later.into_iter().map(|(_, word)| word).find(pool.filter())?;
    Some((puzzle(next, &pool.topic)?, 0))
}
