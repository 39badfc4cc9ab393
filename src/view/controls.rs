//! Buttons, menus and forms, described apart from how Discord wants them written.

use super::Renderer;
use super::renderer::say;
use crate::command::Form;
use crate::command::control::{self, SHARE, SOLVE};
use crate::game::{Board, GameRef, Origin, SessionKey};
use crate::reply::PrivatePrompt;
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
    pub tone: ButtonStyle,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Primary,
    Secondary,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modal {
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
    pub fn new(target: Option<GameRef>, line: &str, label: String, tone: ButtonStyle) -> Self {
        Self { id: control::id(target, line), label, tone, disabled: false }
    }

    pub fn alone(self) -> Vec<Row> {
        vec![Row::Buttons(vec![self])]
    }
}

pub fn for_board(r: Renderer<'_>, board: &Board) -> Vec<Row> {
    let target = Some(board.target);
    if board.ending.is_none() {
        let solve = Button::new(target, SOLVE, say!(r, "button-solve"), ButtonStyle::Primary);
        let hint = Button {
            disabled: !board.can_hint,
            ..Button::new(target, "hint", say!(r, "button-hint"), ButtonStyle::Secondary)
        };
        let mut rows = letters(r, board);
        rows.push(Row::Buttons(vec![solve, hint]));
        return rows;
    }
    let options = match &board.origin {
        Origin::Dealt { topic, .. } => topic.options(),
        Origin::Chosen | Origin::Daily(_) => String::new(),
    };
    let (target, line, label) = match board.target.key {
        // The standings that follow have the match's control.
        _ if board.progress.is_some() => return Vec::new(),
        SessionKey::Channel(_) | SessionKey::WithoutBot(_) => {
            (None, format!("start {options}"), say!(r, "button-again"))
        }
        SessionKey::Practice(_) => (target, format!("practice {options}"), say!(r, "button-next")),
        SessionKey::Daily(..) => (target, SHARE.to_owned(), say!(r, "button-share")),
    };
    Button::new(target, line.trim_end(), label, ButtonStyle::Primary).alone()
}

/// Buttons for the commonest letters and menus for the rest. A guessed letter's button stays, greyed
/// out, so that the others do not move under somebody's thumb.
fn letters(r: Renderer<'_>, board: &Board) -> Vec<Row> {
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
    let button = |letter: &char| {
        let (line, disabled) = (format!("guess {letter}"), board.tried.contains(letter));
        let button =
            Button::new(Some(board.target), &line, letter.to_string(), ButtonStyle::Secondary);
        Button { disabled, ..button }
    };
    let untried: Vec<char> =
        rare.iter().copied().filter(|letter| !board.tried.contains(letter)).collect();
    let menus = untried.chunks(ENTRIES_PER_MENU).enumerate().map(|(n, letters)| {
        let listed: Vec<String> = letters.iter().map(char::to_string).collect();
        Row::Menu {
            id: control::id(Some(board.target), &format!("{SOLVE} {n}")),
            placeholder: say!(r, "menu-more", letters = listed.join(" ")),
            letters: letters.to_vec(),
        }
    });
    common
        .chunks(BUTTONS_PER_ROW)
        .map(|row| Row::Buttons(row.iter().map(button).collect()))
        .chain(menus)
        .collect()
}

pub fn for_private_prompt(r: Renderer<'_>, prompt: &PrivatePrompt) -> Vec<Row> {
    let (line, label) = match prompt {
        PrivatePrompt::Form(form @ Form::AddWords(_)) => (form.line(), say!(r, "button-add")),
        PrivatePrompt::Form(form) => (form.line(), say!(r, "button-custom")),
        PrivatePrompt::Daily(language) => (
            format!("daily {}", language.as_ref().map_or("", |it| it.code())),
            say!(r, "button-daily"),
        ),
        PrivatePrompt::Practice(options) => {
            (format!("practice {options}"), say!(r, "button-practice"))
        }
        PrivatePrompt::Show(name) => (format!("words show {name}"), say!(r, "button-show")),
        PrivatePrompt::Export(name) => (format!("words export {name}"), say!(r, "button-export")),
    };
    Button::new(None, line.trim_end(), label, ButtonStyle::Primary).alone()
}

pub fn modal(r: Renderer<'_>, form: &Form, target: Option<GameRef>) -> Modal {
    let field = |label, length| Field { label, length, multiline: false };
    let phrase = MIN_LETTERS..=MAX_PHRASE_CHARS;
    let (title, fields) = match form {
        Form::Custom => (
            say!(r, "form-custom"),
            vec![
                field(say!(r, "form-phrase"), phrase),
                field(say!(r, "form-clue"), 0..=MAX_CLUE_CHARS),
            ],
        ),
        Form::Solve => (say!(r, "form-solve"), vec![field(say!(r, "form-answer"), phrase)]),
        Form::AddWords(_) => (
            say!(r, "form-add"),
            vec![Field {
                multiline: true,
                ..field(say!(r, "form-words"), MIN_LETTERS..=MAX_FIELD_CHARS)
            }],
        ),
    };
    Modal { id: control::id(target, &form.line()), title, fields }
}
