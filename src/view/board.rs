//! A board. It has to fit a phone's screen beside the chat.

use unicode_normalization::char::is_combining_mark;

use super::renderer::{escape, fit, say, size, timestamp};
use super::{
    BoardText, Container, MAX_BOARD, Message, Priority, Renderer, Surface, controls, ending, event,
    gallows, keyboard, records,
};
use crate::game::{Audience, BLANK, Board, Countdown, NoPoints, Origin, Totals};
use crate::reply::Event;
use crate::settings::{BoardMode, Style};
use crate::words::Source;

/// Room for the list of wrong guesses.
const WRONG_ROOM: usize = 200;
/// Room for all that follows the points.
const FOOTER_ROOM: usize = 300;
const DOT: &str = " · ";
const RIGHT_TO_LEFT: char = '\u{200F}';

pub fn message(r: Renderer<'_>, event: &Event, board: &Board) -> Message {
    let priority = match event {
        Event::Shown | Event::StillRunning => Priority::Info,
        _ if board.ending.is_some() => Priority::Result,
        _ => Priority::Move,
    };
    let (mut note, mut text) = (event::note(r, event, board), text(r, board));
    // What has ended a game shares a line with its result.
    if board.ending.is_some() && r.is_compact() && !note.is_empty() {
        text = format!("{} {text}", std::mem::take(&mut note));
    }
    let text = BoardText { text, target: board.target, is_last: board.ending.is_some() };
    let has_letters = has_letters(r, event, board);
    let mut controls = if has_letters { keyboard::rows(r, board) } else { Vec::new() };
    controls.extend(controls::actions(r, board, has_letters));
    let result = board.ending.as_ref().map(|ending| ending.verdict.result());
    let replaces = if let Event::Overdue(pressed) = event { *pressed } else { None };
    let mut message = Message {
        board: Some(text),
        controls,
        container: (has_letters && r.style == Style::Art).then_some(Container(result)),
        replaces,
        priority,
        ..Message::note(r, note)
    };
    if board.target.key.audience() == Audience::Asker {
        message.drop_dead_keys();
    }
    message
}

/// Somebody who types needs no keyboard, and a channel full of them is hard to read. A channel that
/// edits one board keeps it as it is.
fn has_letters(r: Renderer<'_>, event: &Event, board: &Board) -> bool {
    match event {
        Event::Started(_) | Event::Shown | Event::StillRunning => true,
        Event::Moved(..) if r.surface == Surface::Control => true,
        Event::Moved(..) if board.target.key.audience() == Audience::Asker => true,
        Event::Moved(..) => r.board == BoardMode::Edit && board.ending.is_none(),
        Event::Stopped(_) | Event::Skipped(_) | Event::Expired | Event::OutOfTime => false,
        // The board that was pressed may have a container, which it cannot lose.
        Event::Overdue(pressed) => pressed.is_some(),
    }
}

/// A running game takes at most ten lines, and one more for each further row of a long phrase.
fn text(r: Renderer<'_>, board: &Board) -> String {
    let result = board.ending.as_ref().map(|ending| ending::result(r, board, ending));
    let clue = board.clue.as_ref().map(|clue| say!(r, "board-clue", clue = escape(clue)));
    let mut lines = Vec::new();
    if r.surface == Surface::Terminal {
        lines.extend(result.into_iter().chain([label(r, board)]).chain(clue));
        lines.push(drawing(r, board));
        lines.extend(guesses_in_full(r, board));
        lines.extend(board.totals.map(|totals| records::totals(r, totals)));
        lines.extend(points(r, board, &lines));
    } else {
        lines.extend(joined([result, clue], " "));
        lines.push(drawing(r, board));
        if r.is_compact() {
            lines.push(guesses_in_short(r, board));
        } else {
            let clock = countdown(r, board).filter(|_| board.ending.is_none());
            lines.extend(guesses_in_full(r, board).into_iter().chain(clock));
        }
        lines.extend(points(r, board, &lines));
        lines.push(footer(r, board));
    }
    lines.join("\n")
}

fn points(r: Renderer<'_>, board: &Board, above: &[String]) -> Option<String> {
    let used: usize = above.iter().map(|line| size(line) + 1).sum();
    ending::points(r, board, board.ending.as_ref()?, MAX_BOARD.saturating_sub(used + FOOTER_ROOM))
}

fn drawing(r: Renderer<'_>, board: &Board) -> String {
    let gallows = gallows::draw(board.lives, board.lives_left);
    match r.style {
        Style::Art => format!("```\n{gallows}\n\n{}\n```", word_rows(board)),
        Style::Plain => spelled_out(r, &board.masked),
    }
}

/// Such as "5 guesses left · already guessed: a ~~z~~".
fn guesses_in_short(r: Renderer<'_>, board: &Board) -> String {
    let letter = |letter: &char| {
        if board.missed.contains(letter) { format!("~~{letter}~~") } else { letter.to_string() }
    };
    let letters = joined(board.tried.iter().map(letter).map(Some), " ");
    let words = board.wrong_words.iter().map(|word| format!("~~{word}~~"));
    let parts = [
        countdown(r, board).filter(|_| board.ending.is_none()),
        Some(say!(r, "board-left", n = board.lives_left)),
        (words.len() > 0).then(|| fit(r, words, " ", WRONG_ROOM)),
        letters.map(|letters| say!(r, "board-guessed", letters)),
    ];
    joined(parts, DOT).unwrap_or_default()
}

/// Neither a terminal nor a screen reader shows that a letter is struck out.
fn guesses_in_full(r: Renderer<'_>, board: &Board) -> Vec<String> {
    let tried = joined(board.tried.iter().map(|letter| Some(letter.to_string())), " ");
    let mut lines = vec![
        say!(r, "board-left", n = board.lives_left),
        say!(r, "board-tried", letters = tried.unwrap_or_else(|| "–".to_owned())),
    ];
    let wrong = board.missed.iter().map(char::to_string).chain(board.wrong_words.iter().cloned());
    let wrong: Vec<String> = wrong.collect();
    if !wrong.is_empty() {
        lines.push(say!(r, "board-wrong", guesses = fit(r, wrong.into_iter(), ", ", WRONG_ROOM)));
    }
    lines
}

fn countdown(r: Renderer<'_>, board: &Board) -> Option<String> {
    let (key, at) = match board.countdown? {
        Countdown::Clock(at) => ("board-clock", at),
        Countdown::NextGame(at) => ("board-next-game", at),
        Countdown::NextDaily(at) => ("board-next-daily", board.ending.as_ref().and(Some(at))?),
    };
    Some(say!(r, key, when = timestamp(at)))
}

/// The small print, such as "animals · easy · 3 attempted, 1 won, 1 lost".
fn footer(r: Renderer<'_>, board: &Board) -> String {
    let totals = board.totals.map(|Totals { attempted, won, lost, .. }| {
        say!(r, "board-footer-totals", attempted, won, lost)
    });
    let remark = match &board.ending {
        Some(ending) => ending.had_list_reader.then_some("board-list-readers"),
        None if !board.keyboard.letters.is_empty() => None,
        None if board.target.key.audience() == Audience::Asker => Some("board-use-solve"),
        None => Some("board-type-or-solve"),
    };
    let next = countdown(r, board).filter(|_| board.ending.is_some());
    let score =
        board.score.map(|score| say!(r, "board-score", solved = score.solved, of = score.played));
    let parts = [Some(label(r, board)), totals, score, remark.map(|key| say!(r, key)), next];
    format!("-# {}", joined(parts, DOT).unwrap_or_default())
}

/// `None` if there are no parts.
fn joined(parts: impl IntoIterator<Item = Option<String>>, separator: &str) -> Option<String> {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(separator))
}

/// Blanks have no direction of their own, so marks around each row keep them in their places.
fn word_rows(board: &Board) -> String {
    let rows = gallows::word_rows(&board.masked);
    let marked = |row| format!("{RIGHT_TO_LEFT}{row}{RIGHT_TO_LEFT}");
    if board.is_right_to_left {
        rows.lines().map(marked).collect::<Vec<_>>().join("\n")
    } else {
        rows
    }
}

/// Such as "Word 2 of 5 · animals · easy · Spanish".
fn label(r: Renderer<'_>, board: &Board) -> String {
    let progress = board
        .progress
        .map(|progress| say!(r, "board-progress", word = progress.word, of = progress.of));
    let origin = match &board.origin {
        Origin::Dealt { topic, category } if matches!(topic.source, Source::List(_)) => {
            Some(escape(category))
        }
        Origin::Dealt { category, .. } => Some(r.locale.category_name(category)),
        Origin::Daily(day) => Some(say!(r, "board-daily", date = day.date().to_string())),
        Origin::Evil => Some(say!(r, "board-evil")),
        Origin::Chosen => board.setter.map(|setter| say!(r, "board-setter", who = r.who(setter))),
    };
    let difficulty = Some(r.locale.difficulty_name(board.difficulty));
    let no_points = board.no_points.map(|why| match why {
        NoPoints::MembersWord | NoPoints::WordShowing => say!(r, "board-no-points"),
        NoPoints::FewWords => say!(r, "board-few-words"),
    });
    // Nobody said what language a chosen word is in, and the usual one goes without saying.
    let is_usual = [r.language, r.locale.language()] == [board.language; 2];
    let is_named = board.origin != Origin::Chosen && (!is_usual || r.surface == Surface::Terminal);
    let language = is_named.then(|| r.locale.language_name(board.language));
    let category = board.category.as_ref().map(|category| r.locale.category_name(category));
    joined([progress, origin, category, difficulty, language, no_points], DOT).unwrap_or_default()
}

/// "blank, a, 3 blank": a screen reader would skip underscores, or say "underscore" for each.
fn spelled_out(r: Renderer<'_>, masked: &str) -> String {
    let (blank, space) = (say!(r, "plain-blank"), say!(r, "plain-space"));
    let cells: Vec<char> = masked.chars().collect();
    let runs = cells.chunk_by(|&a, &b| (a == BLANK && b == BLANK) || is_combining_mark(b));
    let spelled = runs.map(|run| match run {
        [BLANK] => blank.clone(),
        [BLANK, ..] => format!("{} {blank}", run.len()),
        [' '] => space.clone(),
        _ => escape(&String::from_iter(run)),
    });
    let hidden = cells.iter().filter(|&&c| c == BLANK).count();
    say!(
        r,
        "plain-word",
        n = hidden,
        spelled = fit(r, spelled.collect::<Vec<_>>().into_iter(), ", ", MAX_BOARD / 3)
    )
}
