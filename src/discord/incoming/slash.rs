//! Slash commands. Each is read by spelling it out as its typed twin, so there is one parser.

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue as Given};

use super::attachment::Upload;
use crate::command::{self, Command};
use crate::words::LANGUAGE_MARK;

/// An option's name, and whether it is required.
pub type Opt = (&'static str, bool);

const TOPIC: [Opt; 3] = [("category", false), ("difficulty", false), ("language", false)];
const NAME: Opt = ("name", true);
const WORD: Opt = ("word", true);

/// Each subcommand, with its options in the order in which they would be typed.
pub const SUBCOMMANDS: &[(&str, &[Opt])] = &[
    ("start", &TOPIC),
    ("custom", &[]),
    ("hint", &[]),
    ("status", &[]),
    ("stop", &[]),
    ("stats", &[("player", false), ("scope", false)]),
    ("skip", &[]),
    ("top", &[("reset", false), ("remove", false), ("period", false)]),
    ("ban", &[("member", false), ("duration", false)]),
    ("unban", &[("member", true)]),
    ("me", &[("style", false)]),
    ("categories", &[]),
    ("daily", &[("language", false)]),
    ("practice", &TOPIC),
    ("match", &[TOPIC[0], TOPIC[1], TOPIC[2], ("count", false), ("shuffle", false)]),
    ("team", &[("team", true)]),
    ("duel", &[("opponent", false), TOPIC[0], TOPIC[1], TOPIC[2]]),
    (
        "challenge",
        &[
            ("opponent", false),
            ("count", false),
            TOPIC[0],
            TOPIC[1],
            TOPIC[2],
            ("duration", false),
            ("private", false),
        ],
    ),
    ("evil", &[("language", false)]),
    ("next", &[]),
    ("config", &[("key", false), ("value", false), ("here", false), ("channel", false)]),
    ("forget", &[]),
    ("help", &[("topic", false)]),
    ("words list", &[]),
    ("words import", &[NAME, ("file", true), ("language", false)]),
    ("words add", &[NAME, ("file", false)]),
    ("words check", &[NAME]),
    ("words undo", &[NAME]),
    ("words remove", &[NAME, WORD]),
    ("words show", &[NAME]),
    ("words export", &[NAME]),
    ("words delete", &[NAME]),
    ("words open", &[NAME]),
    ("words close", &[NAME]),
    ("words block", &[WORD]),
    ("words unblock", &[WORD]),
];
pub const GUESS: [Opt; 1] = [("guess", true)];

/// The subcommand that was used, such as `words add`, and the options given to it.
pub fn leaf(data: &CommandData) -> (String, &[CommandDataOption]) {
    let (mut path, mut options) = (Vec::new(), &data.options[..]);
    while let [
        CommandDataOption {
            name,
            value: Given::SubCommand(inner) | Given::SubCommandGroup(inner),
            ..
        },
    ] = options
    {
        path.push(name.as_str());
        options = inner;
    }
    (if path.is_empty() { data.name.clone() } else { path.join(" ") }, options)
}

pub fn given<'a>(options: &'a [CommandDataOption], name: &str) -> Option<&'a Given> {
    options.iter().find(|option| option.name == name).map(|option| &option.value)
}

pub fn read(data: &CommandData) -> Command {
    let (path, options) = leaf(data);
    let declared = SUBCOMMANDS
        .iter()
        .find(|(known, _)| *known == path)
        .map_or(&GUESS[..], |(_, declared)| declared);
    let words = declared.iter().filter_map(|&(name, _)| match (name, given(options, name)?) {
        // Others can read a command's options, so nothing here may pass for a marked secret.
        ("category", Given::String(text)) => {
            Some(text.replace(|c: char| !c.is_alphanumeric() && !"-_:".contains(c), " "))
        }
        ("language", Given::String(text)) => Some(format!("{LANGUAGE_MARK}{}", text.trim())),
        ("count", Given::Integer(count)) if path == "challenge" => Some(format!("count:{count}")),
        ("duration", Given::String(text)) if path == "challenge" => {
            Some(format!("duration:{}", text.replace(|c: char| c.is_whitespace() || c == ',', "")))
        }
        ("private", Given::Boolean(true)) => Some("private:true".to_owned()),
        ("name", Given::String(text)) => Some(text.trim().replace(char::is_whitespace, "-")),
        (_, Given::String(text)) => Some(text.clone()),
        (_, Given::Integer(number)) => Some(number.to_string()),
        ("remove", Given::User(user)) => Some(format!("remove <@{user}>")),
        (_, Given::User(user)) => Some(format!("<@{user}>")),
        (_, Given::Channel(channel)) => Some(format!("<#{channel}>")),
        (_, Given::Boolean(true)) => Some(name.to_owned()),
        _ => None,
    });
    let line = [path.clone()].into_iter().chain(words).collect::<Vec<_>>().join(" ");
    command::subcommand(&line)
}

pub fn uploads(data: &CommandData) -> Vec<Upload> {
    data.resolved.attachments.values().map(Upload::from).collect()
}
