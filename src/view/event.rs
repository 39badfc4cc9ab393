//! The line that says why a board is being shown.

use super::renderer::say;
use super::{Renderer, Surface, matches};
use crate::common::PlayerId;
use crate::game::{Audience, Board, Origin, Played, Verdict};
use crate::reply::Event;

pub fn note(r: Renderer<'_>, event: &Event, board: &Board) -> String {
    match event {
        Event::Shown | Event::Overdue(_) => String::new(),
        // Typed guesses go to the channel's game, so a private board does not suggest them.
        Event::Started(_) if board.target.key.audience() == Audience::Asker => String::new(),
        Event::Started(_) if r.surface == Surface::Terminal => {
            say!(r, "terminal-started")
        }
        Event::Started(_) if board.progress.is_some_and(|progress| progress.word > 1) => {
            say!(r, "match-word")
        }
        Event::Started(setter) => {
            let news = match setter {
                _ if board.progress.is_some() => say!(r, "match-started"),
                _ if board.origin == Origin::Evil => say!(r, "evil-started"),
                Some(setter) => say!(r, "started-by", who = r.who(*setter)),
                None => say!(r, "started"),
            };
            example(board)
                .map_or(news.clone(), |letter| format!("{news} {}", say!(r, "how-to-join", letter)))
        }
        Event::StillRunning => say!(r, "still-running"),
        Event::Stopped(player) => say!(r, "stopped", who = r.who(*player)),
        Event::Skipped(player) => say!(r, "skipped", who = r.who(*player)),
        Event::OutOfTime => say!(r, "out-of-time"),
        Event::Expired => say!(r, "expired"),
        Event::Moved(player, played) => moved(r, board, *player, played),
    }
}

fn moved(r: Renderer<'_>, board: &Board, player: PlayerId, played: &Played) -> String {
    let team = board.team.map(matches::team_mark).unwrap_or_default();
    let who = format!("{team}{}", r.who(player));
    // The drawing shows what came of a guess. Without it, the sentence has to.
    let is_short = r.is_compact();
    match played {
        // The result says who won, and once is enough.
        _ if board.ending.as_ref().is_some_and(|ending| ending.verdict == Verdict::Won)
            && r.surface != Surface::Terminal =>
        {
            String::new()
        }
        &Played::Letter(letter, n) if is_short => {
            let mark = if n > 0 { '✅' } else { '❌' };
            format!("{mark} {}", say!(r, "guessed", who, guess = letter.to_string()))
        }
        Played::WrongWord(Some(guess)) if is_short => {
            format!("❌ {}", say!(r, "guessed", who, guess))
        }
        Played::Letter(letter, 0) => say!(r, "missed", who, guess = letter.to_string()),
        &Played::Letter(letter, n) => say!(r, "found", who, letter = letter.to_string(), n),
        Played::WrongWord(Some(guess)) => say!(r, "missed", who, guess),
        Played::WrongWord(None) => say!(r, "missed-word", who),
        Played::Solved => say!(r, "solved", who),
        Played::ClueHint => say!(r, "hint-clue", who),
        Played::LetterHint(letter) => say!(r, "hint-letter", who, letter = letter.to_string()),
    }
}

/// A letter to suggest: the Latin, Cyrillic or Greek e, or else the alphabet's first.
fn example(board: &Board) -> Option<String> {
    let letters = &board.keyboard.letters;
    letters.iter().find(|letter| "eеε".contains(**letter)).or(letters.first()).map(char::to_string)
}
