//! What a test reads off one of the bot's messages.

use serde_json::{Value, json};

use super::discord::payloads::{items, text};
use super::discord::rules::parts;
use super::{Board, Message, Totals};

/// A button, or one entry of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// What it says.
    pub label: String,
    /// The button's or the menu's `custom_id`.
    pub custom_id: String,
    /// The entry's value, if it is in a menu.
    pub value: Option<String>,
    /// A button's colour: 3 is green and 4 is red.
    pub style: Option<u64>,
    /// Whether it is greyed out.
    pub disabled: bool,
}

impl Control {
    /// The `data` of the interaction that using it sends.
    pub(super) fn data(&self) -> Value {
        match &self.value {
            Some(value) => {
                json!({"custom_id": self.custom_id, "component_type": 3, "values": [value]})
            }
            None => json!({"custom_id": self.custom_id, "component_type": 2}),
        }
    }
}

impl Message {
    /// Whether its text contains `phrase`, in either case.
    pub fn says(&self, phrase: &str) -> bool {
        self.content.to_lowercase().contains(&phrase.to_lowercase())
    }

    /// Asserts that it [says](Self::says) `phrase`.
    #[track_caller]
    pub fn assert_says(&self, phrase: &str) -> &Self {
        assert!(self.says(phrase), "no {phrase:?} in:\n{}", self.content);
        self
    }

    /// Whether it shows a board.
    pub fn has_board(&self) -> bool {
        Board::find(&self.content).is_some()
    }

    /// Its board, which it must have.
    #[track_caller]
    pub fn board(&self) -> Board {
        let Some(board) = Board::find(&self.content) else {
            panic!("no board in:\n{}", self.content);
        };
        board
    }

    /// Its channel's totals, which it must have, with or without a board.
    #[track_caller]
    pub fn totals(&self) -> Totals {
        let Some(totals) = Totals::find(&self.content) else {
            panic!("no totals in:\n{}", self.content);
        };
        totals
    }

    /// Its buttons and menu entries, in reading order.
    pub fn controls(&self) -> Vec<Control> {
        let message = json!({"components": self.components()});
        let mut controls = Vec::new();
        for part in parts(&message).into_iter().filter(|part| part["custom_id"].is_string()) {
            let control = |face: &Value| Control {
                label: text(&face["label"]).to_owned(),
                custom_id: text(&part["custom_id"]).to_owned(),
                value: face["value"].as_str().map(str::to_owned),
                style: part["style"].as_u64(),
                disabled: part["disabled"] == true,
            };
            match items(&part["options"]) {
                [] => controls.push(control(part)),
                entries => controls.extend(entries.iter().map(control)),
            }
        }
        controls
    }

    /// The control with this label, in either case, if there is one that can be used.
    pub fn control(&self, label: &str) -> Option<Control> {
        let mut usable = self.controls().into_iter().filter(|control| !control.disabled);
        usable.find(|control| control.label.to_lowercase() == label.to_lowercase())
    }

    /// The labels of the controls that can be used.
    pub fn labels(&self) -> Vec<String> {
        let usable = self.controls().into_iter().filter(|control| !control.disabled);
        usable.map(|control| control.label).collect()
    }
}
