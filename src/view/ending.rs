//! What a board says once its game is over.

use super::renderer::{escape, fit, say};
use super::{Renderer, matches};
use crate::game::{Board, Credit, Ending, SessionKey, Verdict};
use crate::words::Difficulty;

pub fn result(r: Renderer<'_>, board: &Board, ending: &Ending) -> String {
    let word = escape(&ending.phrase);
    match ending.verdict {
        Verdict::Won if matches!(board.target.key, SessionKey::Entrant(..)) => {
            say!(r, if board.progress.is_some() { "challenge-solved" } else { "duel-solved" }, word)
        }
        Verdict::Won => {
            let team = board.team.map(matches::team_mark).unwrap_or_default();
            let who = ending.winner.map_or_else(|| say!(r, "terminal-you"), |winner| r.who(winner));
            say!(r, "board-won", who = format!("{team}{who}"), word)
        }
        Verdict::Lost => say!(r, "board-lost", word),
        Verdict::Abandoned | Verdict::OutOfTime => say!(r, "board-abandoned", word),
        Verdict::Void => say!(r, "board-void", word),
    }
}

/// Such as "Points: @ann +10 for 2 letters and finishing. Medium counts double."
pub fn points(r: Renderer<'_>, board: &Board, ending: &Ending, room: usize) -> Option<String> {
    if ending.credits.is_empty() {
        return None;
    }
    let credit = |&Credit { player, points, letters, has_finished }: &Credit| {
        let key = if has_finished { "credit-finish" } else { "credit" };
        say!(r, key, who = r.who(player), points, letters = say!(r, "letters", n = letters))
    };
    let line =
        say!(r, "board-credits", scores = fit(r, ending.credits.iter().map(credit), ", ", room));
    Some(match board.difficulty {
        Difficulty::Easy => line,
        Difficulty::Medium => format!("{line} {}", say!(r, "credits-doubled")),
        Difficulty::Hard => format!("{line} {}", say!(r, "credits-tripled")),
    })
}
