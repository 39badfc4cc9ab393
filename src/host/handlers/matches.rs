//! Matches: a moderator leads a channel through several words.

use super::dealing::{self, empty, off_thread, puzzle};
use super::{ending, start};
use crate::command::options;
use crate::game::{Bookmark, Match, Puzzle, Session};
use crate::host::context::{Abort, Context, HandlerResult, require};
use crate::reply::{Event, ListRefusal, Refusal};
use crate::words::Source;
use crate::words::pool::Pool;

/// `rest` is a list or other options, and perhaps a number of words.
pub async fn start(cx: &mut Context<'_>, rest: &str) -> HandlerResult {
    let mut session = cx.session().await?;
    cx.require_moderator(Refusal::NeedsModerator)?;
    require(session.current_match.is_none(), Refusal::MatchRunning)?;
    // A list may be called "2026", so a number counts as one only if it is no option.
    let (topic, count) = match dealing::topic(cx, rest).await? {
        Ok(topic) => (topic, None),
        Err(_) => {
            let (options, count) = options::split_count(rest);
            (dealing::required_topic(cx, &options).await?, count)
        }
    };
    require(count.is_none_or(|n| (1..=Match::MAX_WORDS).contains(&n)), Refusal::MatchLength)?;
    let pool = dealing::pool(cx, &topic).await?;
    let available = off_thread(move || pool.candidates().count()).await?;
    require(available > 0, empty(&topic))?;
    let usual =
        if matches!(topic.source, Source::List(_)) { available } else { Match::DEFAULT_WORDS };
    ending::stop_game(cx, &mut session, Event::Stopped(cx.player()))?;
    session.current_match =
        Some(Match::new(topic, count.unwrap_or(usual).min(available), cx.player()));
    next_word(cx, session).await
}

pub async fn next(cx: &mut Context<'_>) -> HandlerResult {
    let session = cx.session().await?;
    require(session.current_match.is_some(), Refusal::NoMatch)?;
    cx.require_moderator(Refusal::NeedsModerator)?;
    next_word(cx, session).await
}

/// Moves on, giving up on the present word if it is still running.
async fn next_word(cx: &mut Context<'_>, mut session: Session) -> HandlerResult {
    ending::stop_game(cx, &mut session, Event::Skipped(cx.player()))?;
    let next = match &mut session.current_match {
        Some(current) if !current.is_on_last_word() => draw(cx, current).await?,
        _ => None,
    };
    match next {
        Some(puzzle) => start::begin_in_channel(cx, &mut session, puzzle)?,
        None => ending::end_match(cx, &mut session),
    }
    cx.save(session)
}

/// The match's next word, unless its list has run out.
async fn draw(cx: &mut Context<'_>, current: &mut Match) -> HandlerResult<Option<Puzzle>> {
    let drawn = if matches!(current.topic.source, Source::List(_)) {
        let pool = match dealing::pool(cx, &current.topic).await {
            Err(Abort::Refused(Refusal::List(ListRefusal::Missing))) => return Ok(None),
            pool => pool?,
        };
        let bookmark = current.bookmark.take();
        let next = off_thread(move || next_in_list(&pool, bookmark)).await?;
        next.map(|(puzzle, index)| {
            current.bookmark = Some(Bookmark { entry: puzzle.entry.clone(), index });
            puzzle
        })
    } else {
        Some(dealing::deal(cx, &current.topic).await?)
    };
    Ok(drawn.map(|puzzle| {
        current.progress.word += 1;
        Puzzle { setter: current.setter, ..puzzle }
    }))
}

/// The word after `bookmark`, and where it stands. The list may have been edited meanwhile: if
/// the last word has gone from it, its successor now stands in its place.
fn next_in_list(pool: &Pool, bookmark: Option<Bookmark>) -> Option<(Puzzle, usize)> {
    let at = bookmark.map_or(0, |Bookmark { entry, index }| {
        pool.candidates().position(|it| it.phrase == entry.phrase()).map_or(index, |at| at + 1)
    });
    Some((puzzle(pool.candidates().nth(at)?, &pool.topic)?, at))
}
