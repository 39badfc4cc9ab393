//! Several screens as one message: who did what, and then the newest board.

use super::voice::{say, size};
use super::{MAX_BOARD, MAX_MESSAGE, Screen, Voice, Weight};

/// Older guesses than these are only counted. The board still shows their letters.
const MAX_MOVE_LINES: usize = 15;
/// Kept free for that count, and for a warning that may be added.
const SPARE: usize = 200;

/// Whether `next` can join `screens` in one message without hiding anything that matters.
pub fn fit_together(screens: &[Screen], next: &Screen) -> bool {
    let all = || screens.iter().chain([next]);
    let has_own_controls = |screen: &Screen| screen.board.is_none() && !screen.controls.is_empty();
    let mut boards = all().filter_map(|screen| screen.board.as_ref());
    let newest = boards.next_back();
    let said: usize = all()
        .filter(|screen| screen.weight != Weight::Move)
        .map(|screen| size(&screen.note) + 1)
        .sum();
    !screens.iter().any(|screen| screen.weight == Weight::Result)
        && !all().any(has_own_controls)
        && (next.board.is_some() || next.weight != Weight::Result)
        && boards.all(|older| Some(older.target) == newest.map(|board| board.target))
        && said + newest.map_or(0, |board| size(&board.text)) <= MAX_BOARD + SPARE / 2
}

/// Joins screens that [`fit_together`]. `None` if there are none.
pub fn merge(mut screens: Vec<Screen>) -> Option<Screen> {
    if screens.len() <= 1 {
        return screens.pop();
    }
    let mut merged =
        screens.iter().rfind(|screen| screen.board.is_some()).or(screens.last())?.clone();
    merged.weight = screens.iter().map(|screen| screen.weight).max()?;
    let mut room = MAX_MESSAGE - SPARE;
    if let Some(board) = &mut merged.board {
        board.is_first =
            screens.iter().any(|screen| screen.board.as_ref().is_some_and(|board| board.is_first));
        room = room.saturating_sub(size(&board.text));
    }
    let (moves, others): (Vec<_>, Vec<_>) = screens
        .iter()
        .filter(|screen| !screen.note.is_empty())
        .partition(|screen| screen.weight == Weight::Move);
    room = room.saturating_sub(others.iter().map(|screen| size(&screen.note) + 1).sum());
    let mut used = 0;
    let fitting = moves.iter().rev().take(MAX_MOVE_LINES).take_while(|screen| {
        used += size(&screen.note) + 1;
        used <= room
    });
    let left_out = moves.len() - fitting.count();
    let count = (left_out > 0)
        .then(|| say!(Voice::speaking(merged.language), "earlier-guesses", n = left_out));
    let mut lines: Vec<&str> = count.as_deref().into_iter().collect();
    let mut moves_seen = 0;
    for screen in screens.iter().filter(|screen| !screen.note.is_empty()) {
        moves_seen += usize::from(screen.weight == Weight::Move);
        if (screen.weight != Weight::Move || moves_seen > left_out)
            && !lines.contains(&screen.note.as_str())
        {
            lines.push(&screen.note);
        }
    }
    merged.note = lines.join("\n");
    Some(merged)
}
