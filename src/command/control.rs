//! The `custom_id` of buttons, menus and forms: `SESSION/GAME/LINE`, such as `c/2871/guess a`.
//!
//! `LINE` is one of the constants here, or what one would type after `!hangman`. So a control needs no
//! memory to keep working, and is checked like any command.

use super::panel::{self, PANEL, Panel};
use super::parse::{guess, subcommand};
use super::{Command, Form, ImportStep, Lists, Mistake};
use crate::common::text::first_word;
use crate::common::{ChallengeId, GameId, Location, PlayerId};
use crate::game::{GameRef, SessionKey};
use crate::words::import::Choices;
use crate::words::language;

/// Opens the form for the whole word. With a menu's choice or that form's text, it guesses.
pub const SOLVE: &str = "solve";
pub const SHARE: &str = "share";
pub const JOIN: &str = "join";
pub const CLOSE: &str = "close";
pub const END_NOW: &str = "end-now";
pub const REPORT: &str = "report";
/// The id of the challenge follows it.
pub const REMATCH: &str = "rematch";
const FILE: &str = "file";

/// The id of a control that does `line`; in one particular game, if there is a `target`.
pub fn id(target: Option<GameRef>, line: &str) -> String {
    match target {
        None => format!("//{line}"),
        Some(GameRef { key: SessionKey::Channel(_) | SessionKey::WithoutBot(_), game }) => {
            format!("c/{game}/{line}")
        }
        Some(GameRef { key: SessionKey::Practice(_), game }) => format!("p/{game}/{line}"),
        Some(GameRef { key: SessionKey::Challenge(id) | SessionKey::Entrant(id, _), game }) => {
            format!("@{id}/{game}/{line}")
        }
        Some(GameRef { key: SessionKey::Daily(_, language), game }) => {
            format!("{}/{game}/{line}", language.code())
        }
    }
}

/// What `player` asked for by using the control `id`. `values` are a menu's choice or a form's
/// fields, and none for a button.
pub fn read(
    id: &str,
    location: Location,
    player: PlayerId,
    values: &[&str],
) -> Option<(Option<GameRef>, Command)> {
    let (target, line) = split(id, location, player)?;
    let command = match first_word(line).0 {
        SOLVE => Command::Open(Form::Solve),
        SHARE => Command::Share,
        JOIN => Command::Join,
        CLOSE => Command::Close,
        END_NOW => Command::EndNow,
        REPORT => Command::Report,
        REMATCH => Command::Rematch(ChallengeId(first_word(line).1.parse().ok()?)),
        PANEL => return Some((None, panel::read(first_word(line).1, values.first().copied())?)),
        FILE => return Some((None, pending_import(&format!("{line} {}", values.join(" ")))?)),
        _ => match subcommand(line) {
            Command::Unclear(Mistake::Command { .. }) | Command::Unnamed(..) => return None,
            command => command,
        },
    };
    Some(match (command, values) {
        (Command::Open(form), [first, rest @ ..]) => {
            (target, form.submit(first, rest.first().unwrap_or(&"")))
        }
        (_, [choice]) => (target, subcommand(&format!("{line} {choice}"))),
        (command, _) => (target, command),
    })
}

/// The line of a control in the preview of a file. A menu's values add to its `choices`.
pub fn import_line(id: u32, step: ImportStep, choices: &Choices) -> String {
    format!("{FILE} {id} {} {choices}", <&str>::from(step)).trim_end().to_owned()
}

fn pending_import(line: &str) -> Option<Command> {
    let (id, rest) = first_word(first_word(line).1);
    let (step, choices) = first_word(rest);
    let (id, step, choices) =
        (id.parse().ok()?, step.parse().ok()?, Box::new(Choices::from_tokens(choices)?));
    Some(Command::Lists(Lists::Pending { id, step, choices }))
}

/// The game that the control `id` is for when `player` uses it, and its line.
pub fn split(id: &str, location: Location, player: PlayerId) -> Option<(Option<GameRef>, &str)> {
    let (session, rest) = id.split_once('/')?;
    let (game, line) = rest.split_once('/')?;
    let key = match session {
        "" => return Some((None, line)),
        "c" => SessionKey::at(location),
        "p" => SessionKey::Practice(player),
        _ if let Some(id) = session.strip_prefix('@') => {
            let id = ChallengeId(id.parse().ok()?);
            match line {
                CLOSE | END_NOW | REPORT => SessionKey::Challenge(id),
                _ => SessionKey::Entrant(id, player),
            }
        }
        language => SessionKey::Daily(player, language::with_code(language)?),
    };
    Some((Some(GameRef { key, game: GameId(game.parse().ok()?) }), line))
}

impl Form {
    /// The line that opens this form, and that its id carries back.
    pub fn line(&self) -> String {
        match self {
            Self::Custom => "custom".to_owned(),
            Self::Solve => SOLVE.to_owned(),
            Self::AddWords(name) => format!("words add {name}"),
            &Self::Setting(key, reach) => panel::form_line(key, reach),
        }
    }

    fn submit(self, first: &str, second: &str) -> Command {
        match self {
            Self::Custom => {
                Command::Secret { phrase: first.replace("||", ""), clue: second.to_owned() }
            }
            Self::Solve => guess(first),
            Self::Setting(key, reach) => Command::Panel(Panel::set(key, reach, first)),
            Self::AddWords(name) => Command::Lists(Lists::Add { name, text: first.to_owned() }),
        }
    }
}
