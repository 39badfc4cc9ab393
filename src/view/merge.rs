//! Several screens as one message: who did what, and then the newest board.

use super::voice::{say, size};
use super::{MAX_MESSAGE, Screen, Voice, Weight};

/// Older guesses than these are only counted. The board still shows their letters.
const MAX_MOVE_LINES: usize = 15;
/// Older refusals than these are dropped: in a crowd they would bury the guesses.
const MAX_REFUSAL_LINES: usize = 3;
/// Leaves room for the count of older guesses, and for a warning that may be added.
const ROOM: usize = MAX_MESSAGE - 200;

/// Whether `next` can join `screens` in one message without hiding anything that matters.
pub fn fit_together(screens: &[Screen], next: &Screen) -> bool {
    let all: Vec<&Screen> = screens.iter().chain([next]).collect();
    let has_own_controls = |screen: &&Screen| screen.board.is_none() && !screen.controls.is_empty();
    let mut games = all.iter().filter_map(|screen| Some(screen.board.as_ref()?.target));
    let game = games.next();
    // Guesses may be cut short for a long board, but not for somebody's help text.
    let has_chatter =
        all.iter().any(|screen| screen.weight == Weight::Chatter && screen.board.is_none());
    let moves = all.iter().rev().filter(|screen| has_chatter && screen.weight == Weight::Move);
    let owed_to_moves: usize =
        moves.take(MAX_MOVE_LINES).map(|screen| size(&screen.note) + 1).sum();
    !screens.iter().any(|screen| screen.weight == Weight::Result)
        && !all.iter().any(has_own_controls)
        && (next.board.is_some() || next.weight != Weight::Result)
        && games.all(|other| Some(other) == game)
        && size_without_moves(&all) + owed_to_moves <= ROOM
}

/// Joins screens that [`fit_together`]. `None` if there are none.
pub fn merge(mut screens: Vec<Screen>) -> Option<Screen> {
    if screens.len() <= 1 {
        return screens.pop();
    }
    let all: Vec<&Screen> = screens.iter().collect();
    let mut merged =
        Screen::clone(all.iter().rfind(|screen| screen.board.is_some()).or(all.last())?);
    merged.weight = all.iter().map(|screen| screen.weight).max()?;
    if let Some(board) = &mut merged.board {
        board.is_first =
            all.iter().filter_map(|screen| screen.board.as_ref()).any(|board| board.is_first);
    }
    let mut used = size_without_moves(&all);
    let (mut lines, mut moves, mut left_out) = (Vec::new(), 0, 0);
    for screen in worth_a_line(&all) {
        if screen.weight == Weight::Move {
            (used, moves) = (used + size(&screen.note) + 1, moves + 1);
            if used > ROOM || moves > MAX_MOVE_LINES {
                left_out += 1;
                continue;
            }
        }
        lines.push(screen.note.clone());
    }
    lines.extend(
        (left_out > 0)
            .then(|| say!(Voice::speaking(merged.language), "earlier-guesses", n = left_out)),
    );
    lines.reverse();
    merged.note = lines.join("\n");
    Some(merged)
}

/// The screens whose notes are to be told, newest first: each note once, and few refusals.
fn worth_a_line<'a>(screens: &[&'a Screen]) -> Vec<&'a Screen> {
    let mut told: Vec<&Screen> = Vec::new();
    for screen in screens.iter().rev().filter(|screen| !screen.note.is_empty()) {
        let refusals = told.iter().filter(|told| told.weight == Weight::Refusal).count();
        let is_one_too_many = screen.weight == Weight::Refusal && refusals == MAX_REFUSAL_LINES;
        if !is_one_too_many && !told.iter().any(|told| told.note == screen.note) {
            told.push(screen);
        }
    }
    told
}

/// The size of what cannot be shortened: the newest board, and the notes that are not moves.
fn size_without_moves(screens: &[&Screen]) -> usize {
    let board = screens.iter().rev().find_map(|screen| screen.board.as_ref());
    let fixed: Vec<&Screen> =
        screens.iter().copied().filter(|screen| screen.weight != Weight::Move).collect();
    let notes = worth_a_line(&fixed).into_iter().map(|screen| size(&screen.note) + 1);
    notes.sum::<usize>() + board.map_or(0, |board| size(&board.text))
}
