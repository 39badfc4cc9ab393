//! Slash commands. Each is read by spelling it out as its typed twin, so there is one parser.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue as Given, CommandOptionType as Kind,
    CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};
use serenity::http::{LightMethod, Route};
use strum::VariantArray;
use tokio::time::sleep;

use super::attachment::Upload;
use crate::command::{self, Command, HelpTopic};
use crate::common::Period;

use crate::discord::outgoing::json;
use crate::discord::rest::{Failure, Retries};
use crate::discord::{Application, Bot};
use crate::game::{MAX_TEAMS, Match};

use crate::locale::{self, Locale};
use crate::settings::{Key, Style};
use crate::words::{Difficulty, LANGUAGE_MARK, language};

const REGISTER_AGAIN_AFTER: Duration = Duration::from_secs(5 * 60);

/// An option's name, and whether it is required.
type Opt = (&'static str, bool);

const TOPIC: [Opt; 3] = [("category", false), ("difficulty", false), ("language", false)];
const NAME: Opt = ("name", true);
const WORD: Opt = ("word", true);

/// Each subcommand, with its options in the order in which they would be typed.
const SUBCOMMANDS: &[(&str, &[Opt])] = &[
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
const GUESS: [Opt; 1] = [("guess", true)];

/// Replaces the application's commands with ours, in one call.
pub async fn register(bot: Arc<Bot>) {
    let route = Route::Commands { application_id: bot.application.id };
    loop {
        bot.rest.wait_for_slot().await;
        let body =
            Some(json::to_json(&definitions().map(|it| with_contexts(it, &bot.application))));
        let Err(failure) = bot.rest.send(LightMethod::Put, route, body, Retries::Usual).await
        else {
            return;
        };
        tracing::warn!("slash commands were not registered, so they may be missing: {failure}");
        if matches!(failure, Failure::Refused { .. }) {
            return;
        }
        sleep(REGISTER_AGAIN_AFTER).await;
    }
}

/// Discord refuses commands for user installs unless the application allows those.
fn with_contexts(command: CreateCommand, application: &Application) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if application.allows_user_installs {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    command.integration_types(installs).contexts(contexts)
}

/// Gives a command's or an option's builder its description in every language.
macro_rules! described {
    ($builder:expr, $key:expr) => {{
        let mut builder = $builder.description(Locale::ENGLISH.message(&$key, None));
        for locale in Locale::all().filter(|&locale| locale != Locale::ENGLISH) {
            for name in locale.message("discord-locales", None).split(' ') {
                builder = builder.description_localized(name, locale.message(&$key, None));
            }
        }
        builder
    }};
}

fn definitions() -> [CreateCommand; 2] {
    let branch = |kind, path: &str, options: Vec<CreateCommandOption>| {
        let name = path.rsplit(' ').next().unwrap_or(path);
        described!(
            CreateCommandOption::new(kind, name, ""),
            format!("slash-{}", path.replace(' ', "-"))
        )
        .set_sub_options(options)
    };
    let leaves = |in_words: bool| -> Vec<_> {
        let wanted = SUBCOMMANDS.iter().filter(|(path, _)| path.starts_with("words ") == in_words);
        wanted
            .map(|(path, options)| {
                branch(Kind::SubCommand, path, options.iter().map(|it| option(path, it)).collect())
            })
            .collect()
    };
    let hangman =
        described!(CreateCommand::new("hangman"), "slash-hangman").set_options(leaves(false));
    [
        hangman.add_option(branch(Kind::SubCommandGroup, "words", leaves(true))),
        described!(CreateCommand::new("guess"), "slash-guess")
            .set_options(GUESS.iter().map(|it| option("guess", it)).collect()),
    ]
}

fn option(path: &str, &(name, required): &Opt) -> CreateCommandOption {
    fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }
    let of_kind = |kind| {
        described!(CreateCommandOption::new(kind, name, ""), format!("option-{name}"))
            .required(required)
    };
    let one_of = |values: Vec<&str>| {
        values
            .into_iter()
            .fold(of_kind(Kind::String), |option, value| option.add_string_choice(value, value))
    };
    match name {
        "category" | "name" | "value" => of_kind(Kind::String).set_autocomplete(true),
        // A list may be in any language.
        "language" if path == "words import" => of_kind(Kind::String).set_autocomplete(true),
        "difficulty" => one_of(names::<Difficulty>()),
        "period" => one_of([names::<Period>(), vec!["last week", "last month", "daily"]].concat()),
        "style" => one_of([names::<Style>(), vec!["reset"]].concat()),
        "topic" => one_of(names::<HelpTopic>()),
        "key" => one_of(names::<Key>()),
        "scope" => one_of(vec!["me", "server"]),
        "language" => language::all().fold(of_kind(Kind::String), |option, language| {
            option.add_string_choice(locale::own_name(language), language.code())
        }),
        "count" => of_kind(Kind::Integer).min_int_value(1).max_int_value(Match::MAX_WORDS as u64),
        "team" => (0..MAX_TEAMS).fold(of_kind(Kind::String), |option, team| {
            option.add_string_choice(Locale::ENGLISH.team_name(team), (team + 1).to_string())
        }),
        "here" | "reset" | "shuffle" => of_kind(Kind::Boolean),
        "player" | "opponent" | "member" | "remove" => of_kind(Kind::User),
        "channel" => of_kind(Kind::Channel),
        "file" => of_kind(Kind::Attachment),
        _ => of_kind(Kind::String),
    }
}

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
            Some(text.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', " "))
        }
        ("language", Given::String(text)) => Some(format!("{LANGUAGE_MARK}{}", text.trim())),
        ("name", Given::String(text)) => Some(text.trim().replace(char::is_whitespace, "-")),
        (_, Given::String(text)) => Some(text.clone()),
        (_, Given::Integer(number)) => Some(number.to_string()),
        ("remove", Given::User(user)) => Some(format!("remove <@{user}>")),
        (_, Given::User(user)) => Some(format!("<@{user}>")),
        (_, Given::Channel(channel)) => Some(format!("<#{channel}>")),
        (_, Given::Boolean(true)) => Some(name.to_owned()),
        _ => None,
    });
    let line = [path].into_iter().chain(words).collect::<Vec<_>>().join(" ");
    command::subcommand(&line)
}

pub fn uploads(data: &CommandData) -> Vec<Upload> {
    data.resolved.attachments.values().map(Upload::from).collect()
}
