//! What is the same for every round, in a channel or in private: its rules, a move, and its end.

use crate::common::Moment;
use crate::game::points::Tally;
use crate::game::{Board, MoveLimits, Origin, Played, Round, Rules, SessionKey, Verdict};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::request::Input;
use crate::host::transaction::{Transaction, showing};
use crate::reply::{Event, Refusal};
use crate::settings::Clues;
use crate::store::{Change, LastBoard};

#[derive(Clone, Copy)]
pub enum Move<'a> {
    Guess(&'a str),
    Hint,
}

pub fn rules(tx: &Transaction<'_>) -> Rules {
    Rules {
        lives: tx.settings.lives.0,
        accents: tx.settings.accents,
        timeout: tx.settings.timeout.0,
        shows_clue: tx.settings.clues == Clues::Shown,
    }
}

/// Makes the asker's move, and gives the event that tells of it.
pub async fn play(
    cx: &mut Context<'_>,
    round: &mut Round,
    wanted: Move<'_>,
    limits: MoveLimits,
) -> HandlerResult<Event> {
    let played = match wanted {
        Move::Guess(text) => guess(cx, round, text, limits).await?,
        Move::Hint => round.hint(cx.player(), cx.now, limits)?,
    };
    Ok(Event::Moved(cx.player(), played))
}

/// Makes the asker's move in the round of their own attempt, where no limit holds.
pub async fn play_attempt(
    cx: &mut Context<'_>,
    round: &mut Round,
    wanted: Move<'_>,
) -> HandlerResult<Event> {
    require(round.running().is_some(), Refusal::GameOver)?;
    let event = play(cx, round, wanted, MoveLimits::default()).await?;
    finished(cx, round);
    Ok(event)
}

/// Shows the board of an attempt. While its game runs, which is `until` at most, `/guess` goes to it.
pub fn show_private(
    cx: &mut Context<'_>,
    board: Option<Board>,
    event: Event,
    until: Moment,
) -> HandlerResult {
    let has_more =
        |board: &Board| board.progress.is_some_and(|progress| progress.word < progress.of);
    match &board {
        // Between a challenge's words, a late answer must not reach the channel either.
        Some(board @ Board { target, .. }) if board.ending.is_none() || has_more(board) => {
            cx.play_on(Some(LastBoard { target: *target, until }))
        }
        _ if matches!(event, Event::Moved(..)) => cx.play_on(None),
        _ => {}
    }
    cx.reply(showing(board, event)?)
}

async fn guess(
    cx: &mut Context<'_>,
    round: &mut Round,
    text: &str,
    limits: MoveLimits,
) -> HandlerResult<Played> {
    if round.is_evil() {
        let blocklist = cx.blocklist().await?;
        round.dodge(text, &blocklist, &mut rand::rng());
    }
    let mut played = round.guess(cx.player(), text, cx.sent_at(), limits)?;
    if cx.request.input == Input::Control {
        round.give_stray_letters();
    }
    if let Played::WrongWord(word) = &mut played {
        let blocklist = cx.blocklist().await?;
        word.take_if(|_| blocklist.blocks(text));
        word.iter().for_each(|word| round.list_wrong_word(word));
    }
    cx.effect(Effect::Guessed);
    Ok(played)
}

/// The one hook for a round that has just ended, however and wherever it did. It does nothing for
/// one that is still running. The records are saved together with the round.
pub fn finished(tx: &mut Transaction<'_>, round: &Round) {
    let Some(verdict) = round.verdict() else { return };
    tx.effects.push(Effect::GameFinished(verdict.result()));
    match tx.key {
        SessionKey::Channel(_) | SessionKey::WithoutBot(_) => record_points(tx, round),
        SessionKey::Daily(..) => record_daily(tx, round),
        SessionKey::Practice(player) | SessionKey::Entrant(_, player) => {
            tx.changes.push(Change::private_word(tx.server(), player, verdict == Verdict::Won));
        }
        SessionKey::Challenge(_) => {}
    }
}

fn record_points(tx: &mut Transaction<'_>, round: &Round) {
    let Some(game) = &round.game else { return };
    let (server, today) = (tx.server(), tx.server_today());
    let players = game.tallies().into_iter().map(|(player, tally)| (Some(player), tally));
    let whole = game.total().filter(|_| tx.has_server()).map(|tally| (None, tally));
    for (player, tally) in players.chain(whole) {
        let points = if game.earns_points(player) { tally.points } else { 0 };
        let ends_streak =
            player.map_or(tally.wins == 0, |player| game.ends_streak_of(player, tx.asker_id()));
        tx.changes.push(Change::record(server, player, Tally { points, ..tally }, ends_streak));
        if let Some(player) = player.filter(|_| points > 0 && tx.has_server()) {
            tx.changes.push(Change::points(server, player, points, today, tx.now));
        }
    }
}

/// A finished daily word counts in the server where it was finished, and in any where its player
/// opens it afterwards.
pub fn record_daily(tx: &mut Transaction<'_>, round: &Round) {
    if let Some(game) = round.game.as_ref().filter(|_| tx.has_server())
        && let Origin::Daily(day) = game.puzzle.origin
        && let Some(verdict) = game.verdict
        && let Some(player) = tx.asker_id()
    {
        let (word, is_solved) = ((day, game.puzzle.language), verdict == Verdict::Won);
        tx.changes.push(Change::daily_result(tx.server(), word, player, is_solved, round.misses()));
        tx.save_name();
    }
}
