//! Several messages as one: who did what, and then the newest board.

use super::renderer::{say, size};
use super::{MAX_MESSAGE, Message, Priority, Renderer};

/// Older guesses than these are only counted. The board still shows their letters.
const MAX_MOVE_LINES: usize = 15;
/// Older refusals than these are dropped: in a crowd they would bury the guesses.
const MAX_REFUSAL_LINES: usize = 3;
/// Leaves room for the count of older guesses.
const ROOM: usize = MAX_MESSAGE - 200;

/// Whether `next` can join `messages` in one message without hiding anything that matters.
pub fn fit_together(messages: &[Message], next: &Message) -> bool {
    let all: Vec<&Message> = messages.iter().chain([next]).collect();
    // Discord drops a message whose nonce it has seen, and would drop whatever shared it.
    let stands_alone = |message: &&Message| match message.board {
        Some(_) => message.receipt.is_some_and(|receipt| receipt.is_repeat),
        None => message.receipt.is_some() || !message.controls.is_empty(),
    };
    let mut games = all.iter().filter_map(|message| Some(message.board.as_ref()?.target));
    let game = games.next();
    // Guesses may be cut short for a long board, but not for somebody's help text.
    let has_info =
        all.iter().any(|message| message.priority == Priority::Info && message.board.is_none());
    let moves = all.iter().rev().filter(|message| has_info && message.priority == Priority::Move);
    let owed_to_moves: usize =
        moves.take(MAX_MOVE_LINES).map(|message| size(&message.note) + 1).sum();
    !messages.iter().any(|message| message.priority == Priority::Result)
        && !all.iter().any(stands_alone)
        && (next.board.is_some() || next.priority != Priority::Result)
        && games.all(|other| Some(other) == game)
        && size_without_moves(&all) + owed_to_moves <= ROOM
}

/// Joins messages that [`fit_together`]. `None` if there are none.
pub fn merge(mut messages: Vec<Message>) -> Option<Message> {
    if messages.len() <= 1 {
        return messages.pop();
    }
    let all: Vec<&Message> = messages.iter().collect();
    let mut merged =
        Message::clone(all.iter().rfind(|message| message.board.is_some()).or(all.last())?);
    merged.priority = all.iter().map(|message| message.priority).max()?;
    merged.receipt = all.iter().rev().find_map(|message| message.receipt);
    let mut used = size_without_moves(&all);
    let (mut lines, mut moves, mut left_out) = (Vec::new(), 0, 0);
    for message in worth_a_line(&all) {
        if message.priority == Priority::Move {
            (used, moves) = (used + size(&message.note) + 1, moves + 1);
            if used > ROOM || moves > MAX_MOVE_LINES {
                left_out += 1;
                continue;
            }
        }
        lines.push(message.note.clone());
    }
    lines.extend(
        (left_out > 0)
            .then(|| say!(Renderer::in_locale(merged.locale), "earlier-guesses", n = left_out)),
    );
    lines.reverse();
    merged.note = lines.join("\n");
    Some(merged)
}

/// The messages whose notes are to be told, newest first: each note once, and few refusals.
fn worth_a_line<'a>(messages: &[&'a Message]) -> Vec<&'a Message> {
    let mut told: Vec<&Message> = Vec::new();
    for message in messages.iter().rev().filter(|message| !message.note.is_empty()) {
        let refusals = told.iter().filter(|told| told.priority == Priority::Refusal).count();
        let is_one_too_many =
            message.priority == Priority::Refusal && refusals == MAX_REFUSAL_LINES;
        if !is_one_too_many && !told.iter().any(|told| told.note == message.note) {
            told.push(message);
        }
    }
    told
}

/// The size of what cannot be shortened: the newest board, and the notes that are not moves.
fn size_without_moves(messages: &[&Message]) -> usize {
    let board = messages.iter().rev().find_map(|message| message.board.as_ref());
    let fixed: Vec<&Message> =
        messages.iter().copied().filter(|message| message.priority != Priority::Move).collect();
    let notes = worth_a_line(&fixed).into_iter().map(|message| size(&message.note) + 1);
    notes.sum::<usize>() + board.map_or(0, |board| size(&board.text))
}
