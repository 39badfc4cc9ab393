//! Buttons, menus and forms, described apart from how Discord wants them written.

use super::Voice;
use super::voice::say;
use crate::command::Form;
use crate::command::control::{self, SHARE, SOLVE};
use crate::game::{Board, Origin, Place, Target};
use crate::reply::Door;
use crate::words::phrase::{MAX_CLUE_CHARS, MAX_PHRASE_CHARS, MIN_LETTERS};

/// Of a message's five rows, the last is for Solve and Hint.
const LETTER_ROWS: usize = 4;
const BUTTONS_PER_ROW: usize = 5;
const ENTRIES_PER_MENU: usize = 25;
const _: () = assert!(LETTER_ROWS * ENTRIES_PER_MENU >= crate::words::alphabet::MAX_LETTERS);
/// The most that Discord lets a form's field hold.
const MAX_FIELD_CHARS: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { id: String, placeholder: String, letters: Vec<char> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub tone: Tone,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Main,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialog {
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: String,
    /// In characters. A field that may be empty is optional.
    pub length: std::ops::RangeInclusive<usize>,
    pub multiline: bool,
}

impl Button {
    pub fn new(target: Option<Target>, line: &str, label: String, tone: Tone) -> Self {
        Self { id: control::id(target, line), label, tone, disabled: false }
    }

    pub fn alone(self) -> Vec<Row> {
        vec![Row::Buttons(vec![self])]
    }
}

pub fn for_board(voice: Voice<'_>, board: &Board) -> Vec<Row> {
    let target = Some(board.target);
    if board.ending.is_none() {
        let solve = Button::new(target, SOLVE, say!(voice, "button-solve"), Tone::Main);
        let hint = Button {
            disabled: !board.can_hint,
            ..Button::new(target, "hint", say!(voice, "button-hint"), Tone::Plain)
        };
        let mut rows = letters(voice, board);
        rows.push(Row::Buttons(vec![solve, hint]));
        return rows;
    }
    let options = match &board.origin {
        Origin::Dealt { topic, .. } => topic.options(),
        Origin::Chosen | Origin::Daily(_) => String::new(),
    };
    let (target, line, label) = match board.target.place {
        // The standings that follow have the match's control.
        Place::Channel(_) if board.progress.is_some() => return Vec::new(),
        Place::Channel(_) => (None, format!("start {options}"), say!(voice, "button-again")),
        Place::Practice(_) => (target, format!("practice {options}"), say!(voice, "button-next")),
        Place::Daily(..) => (target, SHARE.to_owned(), say!(voice, "button-share")),
    };
    Button::new(target, line.trim_end(), label, Tone::Main).alone()
}

/// Buttons for the commonest letters and menus for the rest. A guessed letter's button stays, greyed
/// out, so that the others do not move under somebody's thumb.
fn letters(voice: Voice<'_>, board: &Board) -> Vec<Row> {
    let capacity = |button_rows: usize| {
        button_rows * BUTTONS_PER_ROW + (LETTER_ROWS - button_rows) * ENTRIES_PER_MENU
    };
    let button_rows =
        (0..=LETTER_ROWS).rfind(|&rows| capacity(rows) >= board.alphabet.len()).unwrap_or(0);
    let mut alphabet = board.alphabet.clone();
    let (common, rare) =
        alphabet.split_at_mut(board.alphabet.len().min(button_rows * BUTTONS_PER_ROW));
    common.sort_unstable();
    rare.sort_unstable();
    let button = |letter: &char| Button {
        disabled: board.tried.contains(letter),
        ..Button::new(
            Some(board.target),
            &format!("guess {letter}"),
            letter.to_string(),
            Tone::Plain,
        )
    };
    let untried: Vec<char> =
        rare.iter().copied().filter(|letter| !board.tried.contains(letter)).collect();
    let menus = untried.chunks(ENTRIES_PER_MENU).enumerate().map(|(n, letters)| {
        let listed: Vec<String> = letters.iter().map(char::to_string).collect();
        Row::Menu {
            id: control::id(Some(board.target), &format!("{SOLVE} {n}")),
            placeholder: say!(voice, "menu-more", letters = listed.join(" ")),
            letters: letters.to_vec(),
        }
    });
    common
        .chunks(BUTTONS_PER_ROW)
        .map(|row| Row::Buttons(row.iter().map(button).collect()))
        .chain(menus)
        .collect()
}

pub fn for_door(voice: Voice<'_>, door: &Door) -> Vec<Row> {
    let (line, label) = match door {
        Door::Form(form @ Form::AddWords(_)) => (form.line(), say!(voice, "button-add")),
        Door::Form(form) => (form.line(), say!(voice, "button-custom")),
        Door::Daily(language) => {
            (format!("daily {}", language.map_or("", |l| l.code())), say!(voice, "button-daily"))
        }
        Door::Practice(options) => (format!("practice {options}"), say!(voice, "button-practice")),
        Door::Show(name) => (format!("words show {name}"), say!(voice, "button-show")),
        Door::Export(name) => (format!("words export {name}"), say!(voice, "button-export")),
    };
    Button::new(None, line.trim_end(), label, Tone::Main).alone()
}

pub fn dialog(voice: Voice<'_>, form: &Form, target: Option<Target>) -> Dialog {
    let field = |label, length| Field { label, length, multiline: false };
    let phrase = MIN_LETTERS..=MAX_PHRASE_CHARS;
    let (title, fields) = match form {
        Form::Custom => (
            say!(voice, "form-custom"),
            vec![
                field(say!(voice, "form-phrase"), phrase),
                field(say!(voice, "form-clue"), 0..=MAX_CLUE_CHARS),
            ],
        ),
        Form::Solve => (say!(voice, "form-solve"), vec![field(say!(voice, "form-answer"), phrase)]),
        Form::AddWords(_) => (
            say!(voice, "form-add"),
            vec![Field {
                multiline: true,
                ..field(say!(voice, "form-words"), MIN_LETTERS..=MAX_FIELD_CHARS)
            }],
        ),
    };
    Dialog { id: control::id(target, &form.line()), title, fields }
}
