//! What follows the end of a game or a match, however it came about.

use std::time::Duration;

use crate::common::MINUTE;
use crate::game::{GameRef, Match, Podium, Session};
use crate::host::context::{Context, HandlerResult};
use crate::reply::{Event, Reply, Standings};
use crate::store::Change;

/// By now, posting has been given up on.
const REPOST_AFTER: Duration = MINUTE.saturating_mul(15);

/// Stops the running game, if there is one, and reveals its word.
pub fn stop_game(cx: &mut Context<'_>, session: &mut Session, why: Event) -> HandlerResult {
    if session.running().is_some() {
        session.stop();
        cx.show(session, why)?;
        record_result(cx, session);
    }
    Ok(())
}

/// Adds a game that has just ended to the records, which are saved together with the session.
pub fn record_result(cx: &mut Context<'_>, session: &mut Session) {
    let Some(game) = session.game.as_ref().filter(|_| session.key.policy().is_scored) else {
        return;
    };
    let (server, at) = (cx.server(), cx.now);
    let players = game.tallies().into_iter().map(|(player, tally)| (Some(player), tally));
    let whole = game.total().filter(|_| cx.has_server()).map(|tally| (None, tally));
    for (player, tally) in players.chain(whole) {
        cx.changes.push(Change::record(server, player, tally, at));
    }
    if let Some(current) = &mut session.current_match {
        current.credit(game);
    }
}

/// Follows a word that was played out with the standings, or with the podium.
pub fn after_match_word(cx: &mut Context<'_>, session: &mut Session) {
    match &session.current_match {
        Some(current) if !current.is_on_last_word() => {
            cx.replies.push(standings(current, Some(session.game_ref()), true));
        }
        _ => end_match(cx, session),
    }
}

pub fn end_match(cx: &mut Context<'_>, session: &mut Session) {
    if let Some(ended) = session.current_match.take() {
        show_podium(cx, session, ended);
    }
}

/// The session keeps the match until it hears that the podium was posted.
pub fn show_podium(cx: &mut Context<'_>, session: &mut Session, of: Match) {
    cx.replies.push(standings(&of, None, true));
    session.podium = Some(Podium { of, due: cx.now + REPOST_AFTER });
}

pub fn standings(of: &Match, next: Option<GameRef>, is_news: bool) -> Reply {
    Reply::Standings(Standings { scores: of.standings(), progress: of.progress, next, is_news })
}
