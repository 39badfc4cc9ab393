//! What follows the end of a game or a match, however it came about.

use crate::game::points::Tally;
use crate::game::{Match, Podium, Purpose, Session};
use crate::host::context::{Context, HandlerResult};
use crate::host::timers::TRY_AGAIN_AFTER;
use crate::reply::{Event, Reply, Standings};
use crate::store::Change;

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
fn record_result(cx: &mut Context<'_>, session: &mut Session) {
    let Some(game) = session.game.as_ref().filter(|_| session.key.policy().is_scored) else {
        return;
    };
    let (server, today) = (cx.server(), cx.server_today());
    let players = game.tallies().into_iter().map(|(player, tally)| (Some(player), tally));
    let whole = game.total().filter(|_| cx.has_server()).map(|tally| (None, tally));
    for (player, tally) in players.chain(whole) {
        let points = if game.earns_points(player) { tally.points } else { 0 };
        cx.changes.push(Change::record(server, player, Tally { points, ..tally }));
        if let Some(player) = player.filter(|_| points > 0 && cx.has_server()) {
            cx.changes.push(Change::points(server, player, points, today, cx.now));
        }
    }
    if let Some(current) = &mut session.current_match {
        current.credit(game);
    }
}

/// Shows a game that has been played to its end. In a match, the standings or the podium follow.
pub fn after_game(cx: &mut Context<'_>, session: &mut Session, event: Event) -> HandlerResult {
    session.schedule_next_game(cx.settings.autoplay.0, cx.now);
    cx.show(session, event)?;
    record_result(cx, session);
    match &session.current_match {
        Some(current) if !current.is_on_last_word() => {
            session.scheduled =
                current.clock.map(|_| (Purpose::NextWord, cx.now + Match::BETWEEN_WORDS));
            cx.replies.push(standings(session, current, true));
        }
        Some(_) => {
            end_match(cx, session);
            session.schedule_next_game(cx.settings.autoplay.0, cx.now);
        }
        None => {}
    }
    Ok(())
}

pub fn end_match(cx: &mut Context<'_>, session: &mut Session) {
    if let Some(ended) = session.current_match.take() {
        session.scheduled = None;
        show_podium(cx, session, ended);
    }
}

/// The session keeps the match until it hears that the podium was posted.
pub fn show_podium(cx: &mut Context<'_>, session: &mut Session, of: Box<Match>) {
    cx.replies.push(standings(session, &of, true));
    session.podium = Some(Podium { of, due: cx.now + TRY_AGAIN_AFTER });
}

pub fn standings(session: &Session, of: &Match, is_news: bool) -> Reply {
    Reply::Standings(Standings {
        scores: of.standings(),
        teams: of.teams(),
        progress: of.progress,
        target: session.game_ref(),
        is_over: session.current_match.as_deref() != Some(of),
        next_at: session.scheduled.map(|(_, at)| at),
        is_news,
    })
}
