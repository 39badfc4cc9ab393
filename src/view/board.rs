//! A board, and the line that says why it is being shown.

use super::voice::{escape, fit, say, size};
use super::{MAX_BOARD, Panel, Screen, Surface, Voice, Weight, controls, gallows};
use crate::catalogue;
use crate::game::{BLANK, Board, Ending, Origin, Played, Totals, Verdict};
use crate::reply::Event;
use crate::settings::Style;
use crate::words::Source;

/// A wrong word is repeated only this far.
const MAX_ECHO_CHARS: usize = 40;

pub fn screen(voice: Voice<'_>, event: &Event, board: &Board) -> Screen {
    let weight = match event {
        Event::Shown | Event::StillRunning => Weight::Chatter,
        _ if board.ending.is_some() => Weight::Result,
        _ => Weight::Move,
    };
    let panel = Panel {
        text: text(voice, board),
        target: board.target,
        is_first: matches!(event, Event::Started(_)),
        is_last: board.ending.is_some(),
    };
    Screen {
        board: Some(panel),
        controls: controls::for_board(voice, board),
        weight,
        ..Screen::note(voice, note(voice, event, board))
    }
}

pub fn totals(voice: Voice<'_>, totals: Totals) -> String {
    say!(voice, "board-totals", attempted = totals.attempted, won = totals.won, lost = totals.lost)
}

fn note(voice: Voice<'_>, event: &Event, board: &Board) -> String {
    match event {
        Event::Shown => String::new(),
        // Typed guesses go to the channel's game, so a private board does not suggest them.
        Event::Started(_) if board.target.place.is_private() => String::new(),
        Event::Started(_) if voice.surface == Surface::Terminal => say!(voice, "terminal-started"),
        Event::Started(_) if board.progress.is_some_and(|progress| progress.word == 1) => {
            say!(voice, "match-started", letter = example(board))
        }
        Event::Started(_) if board.progress.is_some() => say!(voice, "match-word"),
        Event::Started(None) => say!(voice, "started", letter = example(board)),
        Event::Started(Some(setter)) => {
            say!(voice, "started-by", who = voice.who(*setter), letter = example(board))
        }
        Event::StillRunning => say!(voice, "still-running"),
        Event::Stopped(player) => say!(voice, "stopped", who = voice.who(*player)),
        Event::Skipped(player) => say!(voice, "skipped", who = voice.who(*player)),
        Event::Expired => say!(voice, "expired"),
        Event::Moved(player, played) => {
            let who = voice.who(*player);
            match played {
                Played::Letter(letter, 0) => {
                    say!(voice, "missed", who = who, guess = letter.to_string())
                }
                Played::Letter(letter, n) => {
                    say!(voice, "found", who = who, letter = letter.to_string(), n = *n)
                }
                Played::WrongWord(word) => say!(voice, "missed", who = who, guess = echo(word)),
                Played::Solved => say!(voice, "solved", who = who),
                Played::ClueHint => say!(voice, "hint-clue", who = who),
                Played::LetterHint(letter) => {
                    say!(voice, "hint-letter", who = who, letter = letter.to_string())
                }
            }
        }
    }
}

/// A letter to suggest: the Latin, Cyrillic or Greek e, whichever the game would accept.
fn example(board: &Board) -> String {
    "eеε".chars().find(|letter| board.alphabet.contains(letter)).unwrap_or('…').to_string()
}

/// Only the letters of a wrong word are repeated, so that it cannot be a link or a ping.
fn echo(word: &str) -> String {
    let words: Vec<&str> =
        word.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let mut echo = words.join(" ");
    if let Some((end, _)) = echo.char_indices().nth(MAX_ECHO_CHARS) {
        echo.replace_range(end.., "…");
    }
    echo
}

fn text(voice: Voice<'_>, board: &Board) -> String {
    let mut lines = Vec::new();
    lines.extend(board.ending.as_ref().map(|ending| result(voice, ending)));
    lines.push(format!("-# {}", label(voice, board)));
    lines.extend(board.clue.as_ref().map(|clue| say!(voice, "board-clue", clue = escape(clue))));
    lines.push(match voice.style {
        Style::Art => format!(
            "```\n{}\n\n{}\n```",
            gallows::draw(board.lives, board.lives_left),
            gallows::word_rows(&board.masked)
        ),
        Style::Plain => spelled_out(voice, &board.masked),
    });
    let tried: Vec<String> = board.tried.iter().map(char::to_string).collect();
    lines.push(say!(voice, "board-left", n = board.lives_left));
    lines.push(say!(
        voice,
        "board-tried",
        letters = if tried.is_empty() { "–".to_owned() } else { tried.join(" ") }
    ));
    lines.push(totals(voice, board.totals));
    let mut text = lines.join("\n");
    if let Some(ending) = board.ending.as_ref().filter(|ending| !ending.credits.is_empty()) {
        let scores = ending
            .credits
            .iter()
            .map(|score| format!("{} +{}", voice.who(score.player), score.points));
        let scores = fit(voice, scores, ", ", MAX_BOARD.saturating_sub(size(&text)));
        text = format!("{text}\n{}", say!(voice, "board-credits", scores = scores));
    }
    text
}

fn result(voice: Voice<'_>, ending: &Ending) -> String {
    let word = escape(&ending.phrase);
    match ending.verdict {
        Verdict::Won => {
            let who = ending
                .winner
                .map_or_else(|| say!(voice, "terminal-you"), |winner| voice.who(winner));
            say!(voice, "board-won", who = who, word = word)
        }
        Verdict::Lost => say!(voice, "board-lost", word = word),
        Verdict::Abandoned => say!(voice, "board-abandoned", word = word),
        Verdict::Void => say!(voice, "board-void", word = word),
    }
}

/// Such as "Word 2 of 5 · animals · easy · English".
fn label(voice: Voice<'_>, board: &Board) -> String {
    let progress = board
        .progress
        .map(|progress| say!(voice, "board-progress", word = progress.word, of = progress.of));
    let origin = match &board.origin {
        Origin::Dealt { topic, category } if matches!(topic.source, Source::List(_)) => {
            Some(escape(category))
        }
        Origin::Dealt { category, .. } => Some(catalogue::category_name(voice.language, category)),
        Origin::Daily(day) => Some(say!(voice, "board-daily", date = day.date().to_string())),
        Origin::Chosen => None,
    };
    let difficulty = Some(catalogue::difficulty_name(voice.language, board.difficulty));
    // Nobody said what language a chosen word is in.
    let language = (board.origin != Origin::Chosen)
        .then(|| catalogue::language_name(voice.language, board.language));
    [progress, origin, difficulty, language].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "blank, a, 3 blank": a screen reader would skip underscores, or say "underscore" for each.
fn spelled_out(voice: Voice<'_>, masked: &str) -> String {
    let (blank, space) = (say!(voice, "plain-blank"), say!(voice, "plain-space"));
    let cells: Vec<char> = masked.chars().collect();
    let spelled = cells.chunk_by(|a, b| *a == BLANK && *b == BLANK).map(|run| match run {
        [BLANK] => blank.clone(),
        [' '] => space.clone(),
        [c] => escape(&c.to_string()),
        _ => format!("{} {blank}", run.len()),
    });
    let hidden = cells.iter().filter(|&&c| c == BLANK).count();
    say!(
        voice,
        "plain-word",
        n = hidden,
        spelled = fit(voice, spelled.collect::<Vec<_>>().into_iter(), ", ", MAX_BOARD / 3)
    )
}
