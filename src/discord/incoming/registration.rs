//! Telling Discord of the slash commands, in every language.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use serenity::http::{LightMethod, Route};
use strum::VariantArray;
use tokio::task::yield_now;
use tokio::time::sleep;

use super::slash::{GUESS, Opt, SUBCOMMANDS};
use crate::command::HelpTopic;
use crate::common::Period;
use crate::discord::outgoing::json;
use crate::discord::rest::{Failure, Rest, Retries};
use crate::discord::{Application, Bot};
use crate::game::{MAX_TEAMS, Match, Terms};
use crate::locale::{self, Locale};
use crate::settings::{Key, Style};
use crate::words::{Difficulty, language};

const REGISTER_AGAIN_AFTER: Duration = Duration::from_secs(5 * 60);

/// Replaces the application's commands with ours, in one call.
pub async fn register(bot: Arc<Bot>) {
    let route = Route::Commands { application_id: bot.application.id };
    loop {
        bot.rest.wait_for_slot().await;
        let body = Some(body(&bot.application).await);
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

/// Whether Discord has this version's commands, going by their names, descriptions and choices.
pub async fn are_registered(rest: &Rest, application: &Application) -> Result<bool, Failure> {
    let path = format!("/applications/{}/commands", application.id);
    let registered: Value = rest.ask(Method::GET, &path, None).await?.json()?;
    let mut ours = json!(definitions());
    describe_in_english(&mut ours);
    Ok(outline(&ours).is_subset(&outline(&registered)))
}

/// A line for every command, option and choice, such as `hangman words add name: The list`.
fn outline(nodes: &Value) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for node in nodes.as_array().into_iter().flatten() {
        let name = node["name"].as_str().unwrap_or_default();
        let inner = outline(&node["options"]).into_iter().chain(outline(&node["choices"]));
        lines.extend(inner.map(|line| format!("{name} {line}")));
        lines.insert(format!("{name}: {}", node["description"].as_str().unwrap_or_default()));
    }
    lines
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

/// The languages are read one after another, so that those which nobody plays take no memory.
async fn body(application: &Application) -> Vec<u8> {
    let mut commands = json!(definitions().map(|command| with_contexts(command, application)));
    for locale in Locale::all().filter(|&locale| locale != Locale::ENGLISH) {
        // On a slow machine, the first players should not wait for all of them.
        yield_now().await;
        let message = locale.reader();
        let names = message("discord-locales");
        each_description(&mut commands, &|node, key| {
            names
                .split(' ')
                .for_each(|name| node["description_localizations"][name] = message(key).into());
        });
    }
    describe_in_english(&mut commands);
    json::to_json(&commands)
}

fn describe_in_english(commands: &mut Value) {
    each_description(commands, &|node, key| {
        node["description"] = Locale::ENGLISH.message(key, None).into()
    });
}

fn each_description(nodes: &mut Value, describe: &impl Fn(&mut Value, &str)) {
    for node in nodes.as_array_mut().into_iter().flatten() {
        let key = node["description"].as_str().unwrap_or_default().to_owned();
        describe(node, &key);
        node.get_mut("options").into_iter().for_each(|options| each_description(options, describe));
    }
}

/// In place of each description stands its key in the catalogues.
fn definitions() -> [CreateCommand; 2] {
    let branch = |kind, path: &str, options: Vec<CreateCommandOption>| {
        let (name, key) =
            (path.rsplit(' ').next().unwrap_or(path), format!("slash-{}", path.replace(' ', "-")));
        CreateCommandOption::new(kind, name, key).set_sub_options(options)
    };
    let leaves = |in_words: bool| -> Vec<_> {
        let wanted = SUBCOMMANDS.iter().filter(|(path, _)| path.starts_with("words ") == in_words);
        wanted
            .map(|(path, options)| {
                branch(
                    Kind::SubCommand,
                    path,
                    options.iter().map(|wanted| option(path, wanted)).collect(),
                )
            })
            .collect()
    };
    let hangman =
        CreateCommand::new("hangman").description("slash-hangman").set_options(leaves(false));
    let guess = CreateCommand::new("guess").description("slash-guess");
    [
        hangman.add_option(branch(Kind::SubCommandGroup, "words", leaves(true))),
        guess.set_options(GUESS.iter().map(|wanted| option("guess", wanted)).collect()),
    ]
}

fn option(path: &str, &(name, required): &Opt) -> CreateCommandOption {
    fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }
    let of_kind =
        |kind| CreateCommandOption::new(kind, name, format!("option-{name}")).required(required);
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
        "count" => {
            let most = if path == "match" { Match::MAX_WORDS } else { *Terms::WORDS.end() };
            of_kind(Kind::Integer).min_int_value(1).max_int_value(most as u64)
        }
        "team" => (0..MAX_TEAMS).fold(of_kind(Kind::String), |option, team| {
            option.add_string_choice(Locale::ENGLISH.team_name(team), (team + 1).to_string())
        }),
        "here" | "reset" | "shuffle" | "private" => of_kind(Kind::Boolean),
        "player" | "opponent" | "member" | "remove" => of_kind(Kind::User),
        "channel" => of_kind(Kind::Channel),
        "file" => of_kind(Kind::Attachment),
        _ => of_kind(Kind::String),
    }
}
