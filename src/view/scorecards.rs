//! How the players of a challenge have done, a line each.

use std::time::Duration;

use super::renderer::{escape, fit, say};
use super::{MAX_BOARD, Renderer, records};
use crate::game::Scorecard;
use crate::reply::{ChallengeState, Member, OwnScore};
use crate::words::Entry;

/// Such as "Players: 12 · finished: 3".
pub fn count(
    r: Renderer<'_>,
    ChallengeState { challenge, ranking, .. }: &ChallengeState,
) -> String {
    let finished = ranking.iter().filter(|card| card.results.len() == challenge.words.len());
    say!(r, "challenge-count", players = ranking.len(), finished = finished.count())
}

pub fn lines(
    r: Renderer<'_>,
    state: &ChallengeState,
    players: &[Scorecard],
    room: usize,
) -> String {
    let line = if state.challenge.is_duel() { duelist } else { entrant };
    fit(r, players.iter().map(|card| line(r, state, card)), "\n", room)
}

fn duelist(r: Renderer<'_>, state: &ChallengeState, card: &Scorecard) -> String {
    let (mark, progress) = match (card.place(&state.ranking), card.found) {
        (Some(ahead), _) => (records::place(ahead), stopwatch(card.time)),
        (None, Some(_)) if state.challenge.has_ended() => ("🏳️".to_owned(), say!(r, "duel-left")),
        (None, Some((found, of))) => ("⏳".to_owned(), format!("{found}/{of}")),
        (None, None) => ("💀".to_owned(), say!(r, "duel-lost")),
    };
    format!("{mark} {} {progress} · {}", r.who(card.player), say!(r, "misses", n = card.misses))
}

fn entrant(r: Renderer<'_>, state: &ChallengeState, card: &Scorecard) -> String {
    let mark = card.place(&state.ranking).map_or("▫️".to_owned(), records::place);
    let name = r.name(&Member { id: card.player, name: card.name.clone() });
    let score = say!(r, "score", solved = card.solved, of = state.challenge.words.len());
    let last = if card.is_ranked { stopwatch(card.time) } else { say!(r, "not-ranked") };
    format!("{mark} {name}: {score} · {} · {last}", say!(r, "misses", n = card.misses))
}

/// Such as "1:05.3".
fn stopwatch(time: Duration) -> String {
    let (minutes, tenths) = (time.as_secs() / 60, time.as_millis() % 60_000 / 100);
    format!("{minutes}:{:02}.{}", tenths / 10, tenths % 10)
}

pub fn own_score(r: Renderer<'_>, own: &OwnScore) -> String {
    let mut lines = vec![say!(r, "own-score", solved = own.solved, of = own.of)];
    lines.extend((!own.is_ranked).then(|| say!(r, "own-not-ranked")));
    if !own.missed.is_empty() {
        let word = |entry: &Entry| match entry.clue() {
            Some(clue) => format!("**{}**: {}", escape(entry.phrase()), escape(clue)),
            None => format!("**{}**", escape(entry.phrase())),
        };
        lines.push(say!(r, "own-missed"));
        lines.push(fit(r, own.missed.iter().map(word), "\n", MAX_BOARD));
    }
    lines.join("\n")
}
