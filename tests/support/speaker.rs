//! A person in a channel, and what they can do there.

use serde_json::{Value, json};
use serenity::all::{RoleId, UserId};

use super::discord::rules::{CHANNEL_PICKER, ROLE_PICKER, parts};

use super::discord::Trigger;
use super::{File, Interaction, Message, Room, Slash};

/// A person in a room.
#[derive(Clone)]
pub struct Speaker {
    /// Who they are.
    pub id: UserId,
    /// Where they are.
    pub room: Room,
}

impl Speaker {
    /// The same person in another room.
    pub fn in_room(&self, room: &Room) -> Self {
        let (id, room) = (self.id, room.clone());
        Self { id, room }
    }

    /// The same person in their DM with the bot.
    pub fn in_dm(&self) -> Self {
        let discord = self.room.discord.clone();
        let id = discord.state().world.dm(self.id);
        self.in_room(&Room { id, discord })
    }

    /// Changes the language of their Discord.
    pub fn set_locale(&self, locale: &str) {
        let mut state = self.room.discord.state();
        state.world.people.get_mut(&self.id).expect("a person").locale = Some(locale.to_owned());
    }

    /// How a message names them.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// Types a message, and does not wait.
    pub fn say(&self, text: &str) -> Message {
        let mut state = self.room.discord.state();
        state.say(self.id, self.room.id, text, (None, None))
    }

    /// Types a message with a file attached, and does not wait.
    pub fn say_with_file(&self, text: &str, file: File) -> Message {
        let mut state = self.room.discord.state();
        state.say(self.id, self.room.id, text, (Some(file), None))
    }

    /// Types a reply to a message, and does not wait.
    pub fn reply_to(&self, original: &Message, text: &str) -> Message {
        let mut state = self.room.discord.state();
        state.say(self.id, self.room.id, text, (None, Some(original)))
    }

    /// Types a message, and reads the room's next reply.
    pub async fn ask(&self, text: &str) -> Message {
        self.say(text);
        self.room.reply().await
    }

    /// Types a message with a file attached, and reads the room's next reply.
    pub async fn upload(&self, text: &str, file: File) -> Message {
        self.say_with_file(text, file);
        self.room.reply().await
    }

    /// Types a message, and asserts that the bot stays silent.
    pub async fn is_ignored(&self, text: &str) {
        self.say(text);
        self.expect_no_answer().await;
    }

    /// Asserts that nothing so far in this room is left to answer. A channel's commands are
    /// answered in order, so the answer to one more has to be the next that comes.
    pub async fn expect_no_answer(&self) {
        let next = self.ask(&format!("<@{}> config lives", super::BOT)).await.content;
        assert!(next.starts_with("**Settings here**") && !next.contains("```"), "it said:\n{next}");
    }

    /// Begins a slash command, named in full as in `"hangman words add"`.
    pub fn slash(&self, path: &str) -> Slash {
        Slash::new(self.clone(), path)
    }

    /// Presses the button or picks the menu entry with this label, at once. `message` may be out
    /// of date, as it can be on a real screen.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Interaction {
        let Some(control) = message.control(label) else {
            panic!("no control {label:?} among {:?}", message.labels());
        };
        let visible = message.private_to.is_none_or(|user| user == self.id);
        assert!(visible, "that message is private to somebody else");
        assert_eq!(message.channel, self.room.id, "that is another room's");
        self.interact(Trigger::Control, control.data(), Some(message))
    }

    /// Picks the entries whose labels begin like this, in one menu.
    #[track_caller]
    pub fn pick(&self, message: &Message, labels: &[&str]) -> Interaction {
        let find = |start: &&str| {
            let entry = message.controls().into_iter().find(|entry| entry.label.starts_with(start));
            entry.unwrap_or_else(|| panic!("no entry {start:?} among {:?}", message.labels()))
        };
        let entries: Vec<_> = labels.iter().map(find).collect();
        let values: Vec<_> = entries.iter().map(|entry| &entry.value).collect();
        let data =
            json!({"custom_id": entries[0].custom_id, "component_type": 3, "values": values});
        self.interact(Trigger::Control, data, Some(message))
    }

    /// Picks a role in Discord's own picker.
    pub fn pick_role(&self, message: &Message, role: RoleId) -> Interaction {
        self.use_picker(message, ROLE_PICKER, role.get())
    }

    /// The same for a channel.
    pub fn pick_room(&self, message: &Message, room: &Room) -> Interaction {
        self.use_picker(message, CHANNEL_PICKER, room.id.get())
    }

    fn use_picker(&self, message: &Message, kind: u64, id: u64) -> Interaction {
        let holder = json!({"components": message.components()});
        let picker =
            parts(&holder).into_iter().find(|part| part["type"] == kind).expect("a picker");
        let data = json!({"custom_id": picker["custom_id"], "component_type": kind, "values": [id.to_string()]});
        self.interact(Trigger::Control, data, Some(message))
    }

    /// Presses a button with any `custom_id`, such as one left by an older version of the bot.
    pub fn press_id(&self, message: &Message, custom_id: &str) -> Interaction {
        let data = json!({"custom_id": custom_id, "component_type": 2});
        self.interact(Trigger::Control, data, Some(message))
    }

    /// Picks `value` in a menu with any `custom_id`.
    pub fn pick_id(&self, message: &Message, custom_id: &str, value: &str) -> Interaction {
        let data = json!({"custom_id": custom_id, "component_type": 3, "values": [value]});
        self.interact(Trigger::Control, data, Some(message))
    }

    /// Submits a form with any `custom_id`, which a control on `message` had opened.
    pub fn submit_id(&self, message: &Message, custom_id: &str, values: &[&str]) -> Interaction {
        let rows = values.iter().enumerate().map(|(n, value)| {
            json!({"type": 1, "components": [{"type": 4, "custom_id": n.to_string(), "value": value}]})
        });
        let data = json!({"custom_id": custom_id, "components": rows.collect::<Vec<_>>()});
        self.interact(Trigger::Form, data, Some(message))
    }

    pub(super) fn interact(
        &self,
        trigger: Trigger,
        data: Value,
        source: Option<&Message>,
    ) -> Interaction {
        let mut state = self.room.discord.state();
        Interaction {
            id: state.interact((self.id, self.room.id), trigger, data, source),
            speaker: self.clone(),
            source: source.cloned(),
        }
    }
}
