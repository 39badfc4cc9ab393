//! Puts a [`Reply`] into words, a drawing and controls. It changes nothing and sends nothing.

mod board;
mod config;
pub mod controls;
mod gallows;
pub mod lists;
mod merge;
mod records;
mod refusal;
#[cfg(test)]
mod tests;
mod voice;

use self::controls::{Button, Dialog, Row, Tone};
pub use self::merge::{fit_together, merge};
pub(crate) use self::voice::say;
pub use self::voice::{Surface, Voice, unmark};
use crate::game::Target;
use crate::language::Language;
use crate::reply::{ListReply, Reply};

/// The most that Discord allows in a message.
pub const MAX_MESSAGE: usize = 2_000;
/// The most that a board or a list takes, which leaves room for the lines that go with it.
const MAX_BOARD: usize = MAX_MESSAGE - 400;

/// One message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    /// What happened; or, without a board, all that there is to say.
    pub note: String,
    pub board: Option<Panel>,
    pub controls: Vec<Row>,
    pub weight: Weight,
    pub language: Language,
    pub extra: Option<Extra>,
}

/// A board in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub text: String,
    pub target: Target,
    pub is_first: bool,
    pub is_last: bool,
}

/// How much it matters that a screen is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Refusal,
    Chatter,
    /// It may be summed up by a later board.
    Move,
    /// The end of a game or a match. It is never dropped or covered up.
    Result,
}

/// What only an interaction can deliver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extra {
    Form(Dialog),
    File { name: String, bytes: Vec<u8> },
}

impl Screen {
    pub fn note(voice: Voice<'_>, note: String) -> Self {
        Self {
            note,
            board: None,
            controls: Vec::new(),
            weight: Weight::Chatter,
            language: voice.language,
            extra: None,
        }
    }

    pub fn text(&self) -> String {
        match &self.board {
            Some(board) if self.note.is_empty() => board.text.clone(),
            Some(board) => format!("{}\n{}", self.note, board.text),
            None => self.note.clone(),
        }
    }
}

pub fn render(voice: Voice<'_>, reply: &Reply) -> Screen {
    let note = |text| Screen::note(voice, text);
    let confirm = |text, line, label| Screen {
        controls: Button::new(None, line, label, Tone::Danger).alone(),
        ..note(text)
    };
    match reply {
        Reply::Board(event, board) => board::screen(voice, event, board),
        Reply::Standings(standings) => records::standings(voice, standings),
        Reply::Stats(totals) => note(records::stats(voice, *totals)),
        Reply::Record(record) => note(records::record(voice, record)),
        Reply::Top(top) => note(records::top(voice, top)),
        Reply::Share(share) => note(records::share(voice, share)),
        Reply::TopReset { done: false } => {
            confirm(say!(voice, "top-reset-ask"), "top reset confirm", say!(voice, "button-reset"))
        }
        Reply::TopReset { done: true } => note(say!(voice, "top-reset-done")),
        Reply::ForgetWarning { public } => confirm(
            say!(voice, "forget-ask"),
            if *public { "forget" } else { "forget confirm" },
            say!(voice, "button-forget"),
        ),
        Reply::Forgotten(player) => note(say!(voice, "forget-done", who = voice.who(*player))),
        Reply::Config(values) => note(config::overview(voice, values)),
        Reply::Configured(change) => note(config::changed(voice, change)),
        Reply::Categories(own) => note(lists::categories(voice, own)),
        Reply::Lists(reply @ ListReply::Exported(name, bytes)) => {
            let file = Extra::File { name: format!("{name}.csv"), bytes: bytes.clone() };
            Screen { extra: Some(file), ..note(lists::text(voice, reply)) }
        }
        Reply::Lists(reply) => note(lists::text(voice, reply)),
        // The note is for when it is too late to open the form.
        Reply::Form(form, target) => Screen {
            extra: Some(Extra::Form(controls::dialog(voice, form, *target))),
            ..note(say!(voice, "form-late"))
        },
        Reply::Door(_) if voice.surface == Surface::Terminal => {
            note(say!(voice, "terminal-discord-only"))
        }
        Reply::Door(door) => {
            Screen { controls: controls::for_door(voice, door), ..note(say!(voice, "door")) }
        }
        Reply::Help { .. } if voice.surface == Surface::Terminal => {
            note(say!(voice, "terminal-help"))
        }
        Reply::Help { moderator: false } => note(say!(voice, "help")),
        Reply::Help { moderator: true } => {
            note(format!("{}\n{}", say!(voice, "help"), say!(voice, "help-moderator")))
        }
        Reply::Refused(player, refusal) => {
            let text = refusal::text(voice, refusal);
            // In a busy channel, people need to see whose command it was.
            let text = if voice.surface == Surface::Typed {
                format!("{} {text}", voice.who(*player))
            } else {
                text
            };
            Screen { weight: Weight::Refusal, ..note(text) }
        }
    }
}
