//! The `custom_id` of buttons, menus and forms: `TABLE/GAME/LINE`, such as `c/2871/guess a`.
//!
//! `LINE` is [`SOLVE`], [`SHARE`], or what one would type after `!hangman`. So a control needs no
//! memory to keep working, and is checked like any command. Old messages keep their ids for ever.

use super::{Command, Form, Lists, Play, subcommand};
use crate::game::{Place, Target};
use crate::ids::{ChannelId, GameId, PlayerId};
use crate::text::{self, first_word};

/// Opens the form for the whole word. With a menu's choice or that form's text, it guesses.
pub const SOLVE: &str = "solve";
pub const SHARE: &str = "share";

/// The id of a control that does `line`; to one particular game, if there is a `target`.
pub fn id(target: Option<Target>, line: &str) -> String {
    match target {
        None => format!("//{line}"),
        Some(Target { place: Place::Channel(_), game }) => format!("c/{game}/{line}"),
        Some(Target { place: Place::Practice(_), game }) => format!("p/{game}/{line}"),
        Some(Target { place: Place::Daily(_, language), game }) => {
            format!("{}/{game}/{line}", language.code())
        }
    }
}

/// What `player` asked for by using the control `id`. `values` are a menu's choice or a form's
/// fields, and none for a button.
pub fn read(
    id: &str,
    channel: ChannelId,
    player: PlayerId,
    values: &[&str],
) -> Option<(Option<Target>, Command)> {
    let (table, rest) = id.split_once('/')?;
    let (game, line) = rest.split_once('/')?;
    let place = match table {
        "" => None,
        "c" => Some(Place::Channel(channel)),
        "p" => Some(Place::Practice(player)),
        language => Some(Place::Daily(player, language.parse().ok()?)),
    };
    let target = match place {
        Some(place) => Some(Target { place, game: GameId(game.parse().ok()?) }),
        None => None,
    };
    let command = match first_word(line).0 {
        SOLVE => Command::Open(Form::Solve),
        SHARE => Command::Play(Play::Share),
        _ => subcommand(line),
    };
    Some(match (command, values) {
        (Command::Open(form), [first, rest @ ..]) => {
            (target, form.submit(first, rest.first().unwrap_or(&"")))
        }
        (command, _) => (target, command),
    })
}

impl Form {
    /// The line that opens this form, and that its id carries back.
    pub fn line(&self) -> String {
        match self {
            Self::Custom => "custom".to_owned(),
            Self::Solve => SOLVE.to_owned(),
            Self::AddWords(name) => format!("words add {name}"),
        }
    }

    fn submit(self, first: &str, second: &str) -> Command {
        match self {
            Self::Custom => Command::Play(Play::Secret {
                phrase: first.replace("||", ""),
                clue: second.to_owned(),
            }),
            Self::Solve => Command::Play(Play::Guess(text::plain(first))),
            Self::AddWords(name) => Command::Lists(Lists::Add { name, text: first.to_owned() }),
        }
    }
}
