//! A board, and the line that says why it is being shown.

use super::renderer::{escape, fit, say, size, timestamp};
use super::{
    BoardText, Container, MAX_BOARD, Message, Priority, Renderer, Surface, controls, gallows,
    keyboard, matches, records,
};
use crate::game::{
    Audience, BLANK, Board, Countdown, Ending, NoPoints, Origin, Played, SessionKey, Verdict,
};
use crate::reply::Event;
use crate::settings::{BoardMode, Style};
use crate::words::Source;

/// Room for the list of wrong guesses.
const WRONG_ROOM: usize = 200;
const RIGHT_TO_LEFT: char = '\u{200F}';

pub fn message(r: Renderer<'_>, event: &Event, board: &Board) -> Message {
    let priority = match event {
        Event::Shown | Event::StillRunning => Priority::Info,
        _ if board.ending.is_some() => Priority::Result,
        _ => Priority::Move,
    };
    let text =
        BoardText { text: text(r, board), target: board.target, is_last: board.ending.is_some() };
    let has_letters = has_letters(r, event, board);
    let mut controls = if has_letters { keyboard::rows(r, board) } else { Vec::new() };
    controls.extend(controls::actions(r, board, has_letters));
    let result = board.ending.as_ref().map(|ending| ending.verdict.result());
    let replaces = if let Event::Overdue(pressed) = event { *pressed } else { None };
    Message {
        board: Some(text),
        controls,
        container: (has_letters && r.style == Style::Art).then_some(Container(result)),
        replaces,
        priority,
        ..Message::note(r, note(r, event, board))
    }
}

/// Somebody who types needs no keyboard, and a channel full of them is hard to read. A channel that
/// edits one board keeps it as it is.
fn has_letters(r: Renderer<'_>, event: &Event, board: &Board) -> bool {
    match event {
        Event::Started(_) | Event::Shown | Event::StillRunning => true,
        Event::Moved(..) if r.surface == Surface::Control => true,
        Event::Moved(..) => r.board == BoardMode::Edit && board.ending.is_none(),
        Event::Stopped(_) | Event::Skipped(_) | Event::Expired | Event::OutOfTime => false,
        // The board that was pressed may have a container, which it cannot lose.
        Event::Overdue(pressed) => pressed.is_some(),
    }
}

fn note(r: Renderer<'_>, event: &Event, board: &Board) -> String {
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
            // Where the bot cannot read chat, a reply to the board may not reach it.
            let how = if r.reads_chat { "how-to-join" } else { "how-to-join-by-slash" };
            example(board).map_or(news.clone(), |letter| format!("{news} {}", say!(r, how, letter)))
        }
        Event::StillRunning => say!(r, "still-running"),
        Event::Stopped(player) => say!(r, "stopped", who = r.who(*player)),
        Event::Skipped(player) => say!(r, "skipped", who = r.who(*player)),
        Event::OutOfTime => say!(r, "out-of-time"),
        Event::Expired => say!(r, "expired"),
        Event::Moved(player, played) => {
            let team = board.team.map(matches::team_mark).unwrap_or_default();
            let who = format!("{team}{}", r.who(*player));
            match played {
                Played::Letter(letter, 0) => {
                    say!(r, "missed", who, guess = letter.to_string())
                }
                Played::Letter(letter, n) => {
                    say!(r, "found", who, letter = letter.to_string(), n = *n)
                }
                Played::WrongWord(Some(word)) => say!(r, "missed", who, guess = word),
                Played::WrongWord(None) => say!(r, "missed-word", who),
                Played::Solved => say!(r, "solved", who),
                Played::ClueHint => say!(r, "hint-clue", who),
                Played::LetterHint(letter) => {
                    say!(r, "hint-letter", who, letter = letter.to_string())
                }
            }
        }
    }
}

/// A letter to suggest: the Latin, Cyrillic or Greek e, or else the alphabet's first.
fn example(board: &Board) -> Option<String> {
    let letters = &board.keyboard.letters;
    letters.iter().find(|letter| "eеε".contains(**letter)).or(letters.first()).map(char::to_string)
}

fn text(r: Renderer<'_>, board: &Board) -> String {
    let mut lines = Vec::new();
    lines.extend(board.ending.as_ref().map(|ending| result(r, board, ending)));
    lines.push(format!("-# {}", label(r, board)));
    lines.extend(board.clue.as_ref().map(|clue| say!(r, "board-clue", clue = escape(clue))));
    lines.push(match r.style {
        Style::Art => format!(
            "```\n{}\n\n{}\n```",
            gallows::draw(board.lives, board.lives_left),
            word_rows(board)
        ),
        Style::Plain => spelled_out(r, &board.masked),
    });
    let tried: Vec<String> = board.tried.iter().map(char::to_string).collect();
    lines.push(say!(r, "board-left", n = board.lives_left));
    lines.push(say!(
        r,
        "board-tried",
        letters = if tried.is_empty() { "–".to_owned() } else { tried.join(" ") }
    ));
    let wrong = board.missed.iter().map(char::to_string).chain(board.wrong_words.iter().cloned());
    let wrong: Vec<String> = wrong.collect();
    if !wrong.is_empty() {
        lines.push(say!(r, "board-wrong", guesses = fit(r, wrong.into_iter(), ", ", WRONG_ROOM)));
    }
    if board.keyboard.letters.is_empty() && board.ending.is_none() && r.surface != Surface::Terminal
    {
        let is_private = board.target.key.audience() == Audience::Asker;
        lines.push(say!(r, if is_private { "board-use-solve" } else { "board-type-or-solve" }));
    }
    lines.extend(board.countdown.map(|countdown| match countdown {
        Countdown::Clock(at) => say!(r, "board-clock", when = timestamp(at)),
        Countdown::NextGame(at) => say!(r, "board-next-game", when = timestamp(at)),
    }));
    if let Origin::Daily(day) = board.origin {
        lines.push(say!(r, "board-next-daily", when = timestamp(day.plus(1).start(r.timezone))));
    }
    if board.ending.as_ref().is_some_and(|ending| ending.had_list_reader) {
        lines.push(format!("-# {}", say!(r, "board-list-readers")));
    }
    lines.extend(board.totals.map(|figures| records::totals(r, figures)));
    let mut text = lines.join("\n");
    if let Some(ending) = board.ending.as_ref().filter(|ending| !ending.credits.is_empty()) {
        let scores =
            ending.credits.iter().map(|score| format!("{} +{}", r.who(score.player), score.points));
        let scores = fit(r, scores, ", ", MAX_BOARD.saturating_sub(size(&text)));
        text = format!("{text}\n{}", say!(r, "board-credits", scores));
    }
    text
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

fn result(r: Renderer<'_>, board: &Board, ending: &Ending) -> String {
    let word = escape(&ending.phrase);
    match ending.verdict {
        Verdict::Won if matches!(board.target.key, SessionKey::Duel(_)) => {
            say!(r, "duel-solved", word)
        }
        Verdict::Won => {
            let who = ending.winner.map_or_else(|| say!(r, "terminal-you"), |winner| r.who(winner));
            say!(r, "board-won", who, word)
        }
        Verdict::Lost => say!(r, "board-lost", word),
        Verdict::Abandoned | Verdict::OutOfTime => say!(r, "board-abandoned", word),
        Verdict::Void => say!(r, "board-void", word),
    }
}

/// Such as "Word 2 of 5 · animals · easy · English".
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
    // Nobody said what language a chosen word is in.
    let language = (board.origin != Origin::Chosen).then(|| r.locale.language_name(board.language));
    [
        progress,
        origin,
        board.category.as_ref().map(|category| r.locale.category_name(category)),
        difficulty,
        language,
        no_points,
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join(" · ")
}

/// "blank, a, 3 blank": a screen reader would skip underscores, or say "underscore" for each.
fn spelled_out(r: Renderer<'_>, masked: &str) -> String {
    let (blank, space) = (say!(r, "plain-blank"), say!(r, "plain-space"));
    let cells: Vec<char> = masked.chars().collect();
    let spelled = cells.chunk_by(|a, b| *a == BLANK && *b == BLANK).map(|run| match run {
        [BLANK] => blank.clone(),
        [' '] => space.clone(),
        [c] => escape(&c.to_string()),
        _ => format!("{} {blank}", run.len()),
    });
    let hidden = cells.iter().filter(|&&c| c == BLANK).count();
    say!(
        r,
        "plain-word",
        n = hidden,
        spelled = fit(r, spelled.collect::<Vec<_>>().into_iter(), ", ", MAX_BOARD / 3)
    )
}
