//! Buttons, menus and forms, described apart from how Discord wants them written.

use super::renderer::say;
use super::{Renderer, values};
use crate::command::Form;
use crate::command::control::{self, JOIN, SHARE, SOLVE};
use crate::command::panel::{self, MAX_VALUE_CHARS, Page, Panel, Reach};
use crate::common::{ChannelId, WordLanguage};
use crate::game::{Board, GameRef, Origin, SessionKey};
use crate::locale;
use crate::reply::PrivatePrompt;
use crate::settings::Who;
use crate::words::language;
use crate::words::phrase::{MAX_CLUE_CHARS, MAX_PHRASE_CHARS, MIN_LETTERS};

/// The most that Discord lets a form's field hold.
const MAX_FIELD_CHARS: usize = 4_000;
/// The same for the label of a menu's option, and for the options of one menu.
const MAX_LABEL: usize = 100;
pub const MAX_OPTIONS: usize = 25;
/// So many menus hold all of a server's lists and all categories.
const MAX_MENUS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
    /// A menu that Discord fills itself.
    Picker {
        id: String,
        placeholder: String,
        picks: Picks,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picks {
    Role,
    Channel,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
    pub disabled: bool,
    /// Whether several options can be chosen at once.
    pub takes_several: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub is_chosen: bool,
}

impl MenuOption {
    pub fn in_panel(label: &str, step: &Panel, is_chosen: bool) -> Self {
        Self { is_chosen, ..Self::new(label, step.line()) }
    }

    pub fn new(label: &str, value: impl Into<String>) -> Self {
        let label = label.chars().scan(0, |size, c| {
            *size += c.len_utf16();
            (*size <= MAX_LABEL).then_some(c)
        });
        Self { label: label.collect(), value: value.into(), is_chosen: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: ButtonStyle,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Primary,
    Secondary,
    Success,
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

impl Row {
    /// One row, or none if there are no buttons, since Discord refuses an empty one.
    pub fn of_buttons(buttons: Vec<Button>) -> Vec<Self> {
        if buttons.is_empty() { Vec::new() } else { vec![Self::Buttons(buttons)] }
    }

    pub fn is_usable(&self) -> bool {
        match self {
            Self::Buttons(buttons) => buttons.iter().any(|button| !button.disabled),
            Self::Menu(menu) => !menu.disabled,
            Self::Picker { .. } => true,
        }
    }
}

impl Menu {
    /// As many menus as the options need. Each option's value is a line of the panel, and `number`
    /// tells these menus from others on the same screen.
    pub fn in_panel(number: usize, placeholder: &str, options: &[MenuOption]) -> Vec<Row> {
        let menu = |(options, part): (&[MenuOption], usize)| {
            let id = control::id(None, &panel::menu_line(MAX_MENUS * number + part));
            Row::Menu(Self {
                id,
                placeholder: placeholder.to_owned(),
                options: options.to_vec(),
                ..Self::default()
            })
        };
        options.chunks(MAX_OPTIONS).zip(0..MAX_MENUS).map(menu).collect()
    }
}

impl Button {
    pub fn new(target: Option<GameRef>, line: &str, label: String, style: ButtonStyle) -> Self {
        Self { id: control::id(target, line), label, style, disabled: false }
    }

    pub fn in_panel(step: &Panel, label: String, style: ButtonStyle) -> Self {
        Self::new(None, &step.control_line(), label, style)
    }

    pub fn alone(self) -> Vec<Row> {
        vec![Row::Buttons(vec![self])]
    }
}

/// The row under a board. A short one, without its letters, has a button to bring them up.
pub fn actions(r: Renderer<'_>, board: &Board, has_letters: bool) -> Vec<Row> {
    let target = Some(board.target);
    if board.ending.is_none() {
        let button = |line, label, style| Button::new(target, line, say!(r, label), style);
        let letters = (!has_letters && !board.keyboard.letters.is_empty())
            .then(|| button("status", "button-letters", ButtonStyle::Primary));
        let solve_style = if has_letters { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        let hint = button("hint", "button-hint", ButtonStyle::Secondary);
        let rest = [
            button(SOLVE, "button-solve", solve_style),
            Button { disabled: !board.can_hint, ..hint },
        ];
        let skip = board.can_skip.then(|| button("skip", "button-skip", ButtonStyle::Secondary));
        return vec![Row::Buttons(letters.into_iter().chain(rest).chain(skip).collect())];
    }
    let options = match &board.origin {
        Origin::Dealt { topic, .. } => topic.options(),
        _ => String::new(),
    };
    let (target, line, label) = match board.target.key {
        SessionKey::Entrant(..)
            if board.progress.is_some_and(|progress| progress.word < progress.of) =>
        {
            (target, JOIN.to_owned(), "button-next")
        }
        // The standings that follow have the match's controls, and the result has a challenge's.
        _ if board.progress.is_some() => return Vec::new(),
        SessionKey::Challenge(_) | SessionKey::Entrant(..) => return Vec::new(),
        _ if board.origin == Origin::Evil => {
            (None, format!("evil {}", board.language.code()), "button-again")
        }
        SessionKey::Channel(_) | SessionKey::WithoutBot(_) => {
            (None, format!("start {options}"), "button-again")
        }
        SessionKey::Practice(_) => (target, format!("practice {options}"), "button-next"),
        SessionKey::Daily(..) => (target, SHARE.to_owned(), "button-share"),
    };
    let mut buttons =
        vec![Button::new(target, line.trim_end(), say!(r, label), ButtonStyle::Primary)];
    if target.is_none() && r.setters == Who::Everyone {
        buttons.push(Button::new(
            None,
            &Form::Custom.line(),
            say!(r, "button-custom"),
            ButtonStyle::Secondary,
        ));
    }
    // A daily word without a countdown is yesterday's, so today's is there already.
    if matches!(board.origin, Origin::Daily(_)) && board.countdown.is_none() {
        let line = format!("daily {}", board.language.code());
        buttons.push(Button::new(None, &line, say!(r, "button-daily"), ButtonStyle::Secondary));
    }
    vec![Row::Buttons(buttons)]
}

/// Discord tells a server's language only if it is a Community, so the welcome has to ask.
pub fn languages(r: Renderer<'_>) -> Row {
    let option =
        |language: WordLanguage| MenuOption::new(&locale::own_name(language), language.code());
    Row::Menu(Menu {
        id: control::id(None, "config language"),
        placeholder: say!(r, "menu-language"),
        options: language::all().map(option).collect(),
        ..Menu::default()
    })
}

/// Opens the settings panel, for `channel` if one was named.
pub fn open_panel(r: Renderer<'_>, channel: Option<ChannelId>) -> Button {
    let step = Panel::Show(Page::Home, channel.map(Reach::Channel));
    Button::in_panel(&step, say!(r, "button-settings"), ButtonStyle::Secondary)
}

pub fn for_private_prompt(r: Renderer<'_>, prompt: &PrivatePrompt) -> Vec<Row> {
    let (line, label) = match prompt {
        PrivatePrompt::Form(form @ Form::AddWords(_)) => (form.line(), say!(r, "button-add")),
        PrivatePrompt::Form(form) => (form.line(), say!(r, "button-custom")),
        PrivatePrompt::Panel => return open_panel(r, None).alone(),
        PrivatePrompt::Daily(language) => (
            format!("daily {}", language.as_ref().map_or("", |language| language.code())),
            say!(r, "button-daily"),
        ),
        PrivatePrompt::Practice(options) => {
            (format!("practice {options}"), say!(r, "button-practice"))
        }
        PrivatePrompt::Show(name) => (format!("words show {name}"), say!(r, "button-show")),
        PrivatePrompt::Check(name) => (format!("words check {name}"), say!(r, "button-check")),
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
        Form::Solve => {
            (say!(r, "form-solve"), vec![field(say!(r, "form-answer"), 1..=MAX_PHRASE_CHARS)])
        }
        Form::Setting(key, _) => {
            (values::name(r, *key), vec![field(say!(r, "form-value"), 1..=MAX_VALUE_CHARS)])
        }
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
