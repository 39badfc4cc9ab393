//! Slash commands, filled in from what the bot registered, as Discord's own client does.

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::discord::Trigger;
use super::discord::payloads::{items, text};
use super::{File, Form, Interaction, Message, Room, Speaker};

const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ATTACHMENT: u64 = 11;

/// The value of an option: made from a `&str`, an `i64`, a `bool`, a `&Speaker`, a `&Room` or a [`File`].
pub enum Argument {
    Text(String),
    Integer(i64),
    Boolean(bool),
    User(serenity::all::UserId),
    Channel(serenity::all::ChannelId),
    Attachment(File),
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Boolean(flag)
    }
}

impl From<&Speaker> for Argument {
    fn from(speaker: &Speaker) -> Self {
        Self::User(speaker.id)
    }
}

impl From<&Room> for Argument {
    fn from(room: &Room) -> Self {
        Self::Channel(room.id)
    }
}

impl From<File> for Argument {
    fn from(file: File) -> Self {
        Self::Attachment(file)
    }
}

/// One suggestion from autocomplete.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What the person sees.
    pub name: String,
    /// What picking it would send.
    pub value: Value,
}

/// A slash command that is being typed. Awaiting it sends it and reads the reply.
///
/// Sending panics if the registered definition would not let a person send the same.
#[must_use = "a slash command is not sent until it is awaited"]
pub struct Slash {
    speaker: Speaker,
    path: String,
    arguments: Vec<(String, Argument)>,
}

impl Slash {
    pub(super) fn new(speaker: Speaker, path: &str) -> Self {
        Self { speaker, path: path.trim_start_matches('/').to_owned(), arguments: Vec::new() }
    }

    /// Fills in an option.
    pub fn with(mut self, option: &str, value: impl Into<Argument>) -> Self {
        self.arguments.push((option.to_owned(), value.into()));
        self
    }

    /// Sends it without waiting for the answer.
    pub async fn send(self) -> Interaction {
        let data = self.data(None).await;
        self.speaker.interact(Trigger::Command, data, None)
    }

    /// Sends it, and waits for the form that it must open.
    pub async fn form(self) -> Form {
        self.send().await.form().await
    }

    /// What the bot suggests once `typed` has been typed into `option`.
    pub async fn autocomplete(self, option: &str, typed: &str) -> Vec<Choice> {
        let data = self.data(Some((option, typed))).await;
        let sent = self.speaker.interact(Trigger::Autocomplete, data, None);
        let (_, answer) = sent.answer().await;
        let choices = items(&answer["choices"]).iter().map(|choice| Choice {
            name: text(&choice["name"]).to_owned(),
            value: choice["value"].clone(),
        });
        choices.collect()
    }

    /// The interaction's `data`. `focus` is the option being typed into, and its text so far.
    async fn data(&self, focus: Option<(&str, &str)>) -> Value {
        let commands = self.speaker.room.discord.commands().await;
        let mut trail = Vec::new();
        let mut offered = &commands[..];
        for name in self.path.split_whitespace() {
            let step = named(offered, name);
            offered = items(&step["options"]);
            trail.push(step);
        }
        for option in offered {
            let (path, name) = (&self.path, text(&option["name"]));
            let branches = option["type"] == SUBCOMMAND || option["type"] == GROUP;
            assert!(!branches, "/{path} needs a subcommand, such as {name}");
            let given = self.arguments.iter().any(|(given, _)| given == name);
            let missing = option["required"] == true && !given && focus.is_none();
            assert!(!missing, "/{path} requires {name}");
        }

        let mut resolved = json!({});
        let mut options = Vec::new();
        for (name, argument) in &self.arguments {
            let (kind, value) = self.resolve(argument, &mut resolved);
            let option = named(offered, name);
            assert!(accepts(option, kind, &value), "{value} cannot be {option}");
            options.push(json!({"name": name, "type": kind, "value": value}));
        }
        if let Some((name, typed)) = focus {
            let option = named(offered, name);
            assert!(option["autocomplete"] == true, "{name} has no autocomplete");
            let kind = &option["type"];
            options.push(json!({"name": name, "type": kind, "value": typed, "focused": true}));
        }

        let (command, steps) = trail.split_first().expect("a command's name");
        for step in steps.iter().rev() {
            options = vec![json!({"name": step["name"], "type": step["type"], "options": options})];
        }
        json!({
            "id": command["id"], "name": command["name"], "type": 1,
            "options": options, "resolved": resolved,
        })
    }

    /// An argument's option type and value. What the value refers to goes into `resolved`.
    fn resolve(&self, argument: &Argument, resolved: &mut Value) -> (u64, Value) {
        let room = &self.speaker.room;
        let mut state = room.discord.state();
        let (kind, table, object) = match argument {
            Argument::Text(text) => return (STRING, json!(text)),
            Argument::Integer(number) => return (INTEGER, json!(number)),
            Argument::Boolean(flag) => return (BOOLEAN, json!(flag)),
            Argument::User(id) => (USER, "users", state.world.user_json(*id)),
            Argument::Channel(id) => (CHANNEL, "channels", state.world.channel_json(*id)),
            Argument::Attachment(file) => {
                let hosted = state.host_file(file.clone());
                (ATTACHMENT, "attachments", hosted.json(room.id))
            }
        };
        let id = object["id"].clone();
        resolved[table][text(&id)] = object;
        (kind, id)
    }
}

impl IntoFuture for Slash {
    type Output = Message;
    type IntoFuture = BoxFuture<'static, Message>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.send().await.reply().await })
    }
}

fn named<'a>(offered: &'a [Value], name: &str) -> &'a Value {
    let found = offered.iter().find(|option| option["name"] == name);
    found.unwrap_or_else(|| {
        let names: Vec<_> = offered.iter().map(|option| text(&option["name"])).collect();
        panic!("the bot registered no {name:?} here, only {names:?}")
    })
}

/// Whether an option's type, choices and bounds admit `value`.
fn accepts(option: &Value, kind: u64, value: &Value) -> bool {
    let choices = items(&option["choices"]);
    let listed = choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value);
    let (size, min, max) = match value.as_f64() {
        Some(number) => (number, "min_value", "max_value"),
        None => (text(value).chars().count() as f64, "min_length", "max_length"),
    };
    let fits = option[min].as_f64().is_none_or(|min| size >= min)
        && option[max].as_f64().is_none_or(|max| size <= max);
    option["type"] == kind && listed && fits
}
