//! Ending a game early.

use std::time::Duration;

use super::{dealing, ending, matches, start};
use crate::game::{BadMove, Channel, News, Next, Origin};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{Event, Refusal, Reply};

/// Autoplay deals this soon after one of its words was skipped. The wait keeps a flood of skips short.
const AFTER_SKIP: Duration = Duration::from_secs(3);

pub async fn stop(cx: &mut Context<'_>) -> HandlerResult {
    let mut channel = cx.channel().await?;
    if channel.next.take_if(|(next, _)| *next == Next::Autoplay).is_some() {
        require(cx.is_moderator() || !cx.has_server(), Refusal::NeedsModerator)?;
        cx.tell(&mut channel, News::AutoplayAsleep, Reply::AutoplayAsleep)?;
    } else {
        check_may_stop(cx, &channel)?;
        let why = Event::Stopped(cx.player());
        ending::stop_game(cx, &mut channel, why)?;
        ending::end_match(cx, &mut channel)?;
        ending::tell_if_autoplay_sleeps(cx, &mut channel)?;
    }
    cx.save_channel(channel)
}

/// In a match this is `next`. Otherwise it stops the game and deals another of its kind.
pub async fn skip(cx: &mut Context<'_>) -> HandlerResult {
    let mut channel = cx.channel().await?;
    if channel.current_match.is_some() {
        return matches::next(cx).await;
    } else if channel.has_autoplay_word() && cx.settings.has_autoplay() {
        let may_skip = cx.is_moderator() || !channel.is_wanted_by_others(cx.player(), cx.now);
        require(may_skip, Refusal::StillWanted)?;
        start::make_room(cx, &mut channel, Event::Skipped)?;
        channel.wake_autoplay(AFTER_SKIP, cx.now);
        return cx.save_channel(channel);
    }
    check_may_stop(cx, &channel)?;
    let puzzle = channel.round.running().ok_or(BadMove::NoGame)?.puzzle.clone();
    let why = Event::Skipped(cx.player());
    ending::stop_game(cx, &mut channel, why)?;
    let topic = match puzzle.origin {
        Origin::Evil => return start::deal_evil(cx, channel, puzzle.language).await,
        Origin::Dealt { topic, .. } => topic,
        Origin::Chosen | Origin::Daily(_) => dealing::required_topic(cx, "").await?,
    };
    start::deal(cx, channel, &topic).await
}

fn check_may_stop(cx: &Context<'_>, channel: &Channel) -> HandlerResult {
    require(channel.is_live(), BadMove::NoGame)?;
    let is_starter = channel.round.running().is_some_and(|game| game.starter == Some(cx.player()));
    let may_stop = cx.is_moderator()
        || cx.location.is_direct()
        || (is_starter && channel.current_match.is_none());
    require(may_stop, Refusal::NotYourGame)
}
