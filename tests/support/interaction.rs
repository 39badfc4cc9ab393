//! An interaction that has been sent, and the form that it may open.

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use serenity::all::InteractionId;

use super::discord::Trigger;
use super::discord::payloads::{items, text};
use super::{Callback, Message, Speaker};

/// A press, a command or a filled-in form that the bot has been sent.
///
/// Awaiting it is short for [`Self::reply`].
pub struct Interaction {
    pub(super) id: InteractionId,
    pub(super) speaker: Speaker,
    /// The message whose control began it.
    pub(super) source: Option<Message>,
}

impl Interaction {
    /// Reads the next post or edit that answers this interaction, waiting through a deferral.
    /// The room's other replies stay unread.
    pub async fn reply(&self) -> Message {
        let room = &self.speaker.room;
        room.expect("a reply to an interaction", |state| {
            let unread = &mut state.history(room.id).unread;
            let place = unread.iter().position(|message| message.interaction == Some(self.id));
            unread.remove(place?)
        })
        .await
    }

    /// Waits for the bot's first answer, and says which kind it was.
    pub async fn callback(&self) -> Callback {
        self.answer().await.0
    }

    /// Waits for the form that the bot must answer with.
    pub async fn form(&self) -> Form {
        let (callback, definition) = self.answer().await;
        assert_eq!(callback, Callback::Form, "the bot opened no form");
        Form { definition, speaker: self.speaker.clone(), source: self.source.clone() }
    }

    pub(super) async fn answer(&self) -> (Callback, Value) {
        let room = &self.speaker.room;
        room.expect("an answer to an interaction", |state| {
            state.interactions.get(&self.id)?.answer.clone()
        })
        .await
    }
}

impl IntoFuture for Interaction {
    type Output = Message;
    type IntoFuture = BoxFuture<'static, Message>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.reply().await })
    }
}

/// A form on somebody's screen.
pub struct Form {
    /// The form as the bot sent it.
    pub definition: Value,
    speaker: Speaker,
    source: Option<Message>,
}

impl Form {
    /// Its title.
    pub fn title(&self) -> &str {
        text(&self.definition["title"])
    }

    /// The labels of its inputs, in order.
    pub fn labels(&self) -> Vec<&str> {
        self.inputs().map(|input| text(&input["label"])).collect()
    }

    /// Fills in the inputs in order, leaves any others empty, and submits at once.
    ///
    /// # Panics
    /// If Discord's own client would not let these values through.
    #[track_caller]
    pub fn submit(&self, values: &[&str]) -> Interaction {
        let labels = self.labels();
        assert!(values.len() <= labels.len(), "the form has only {labels:?}");
        let mut rows = Vec::new();
        for (place, input) in self.inputs().enumerate() {
            let value = values.get(place).copied().unwrap_or_default();
            assert!(accepts(input, value), "{value:?} does not fit {input}");
            let filled = json!({"type": 4, "custom_id": input["custom_id"], "value": value});
            rows.push(json!({"type": 1, "components": [filled]}));
        }
        let data = json!({"custom_id": self.definition["custom_id"], "components": rows});
        let source = self.source.as_ref();
        self.speaker.interact(Trigger::Form, data, source)
    }

    fn inputs(&self) -> impl Iterator<Item = &Value> {
        let rows = items(&self.definition["components"]).iter();
        rows.map(|row| &row["components"][0])
    }
}

fn accepts(input: &Value, value: &str) -> bool {
    let min = input["min_length"].as_u64().unwrap_or(0);
    let max = input["max_length"].as_u64().unwrap_or(4000);
    match value.chars().count() as u64 {
        0 => input["required"] == false,
        length => (min..=max).contains(&length),
    }
}
