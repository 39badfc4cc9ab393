//! The screens of the settings panel.

use super::Configured;
use crate::command::panel::{Plan, Reach};
use crate::common::{Location, WordLanguage};
use crate::settings::{Group, InForce, Override};

pub struct Panel {
    pub screen: Screen,
    pub reach: Reach,
    /// Where the panel is open.
    pub location: Location,
    pub may_change_server: bool,
}

pub enum Screen {
    /// For somebody who may change nothing.
    Values(Vec<InForce>),
    /// With the id of a shortcut that can be undone.
    Home(Option<u32>),
    Group(Group, Vec<InForce>),
    Setting {
        setting: InForce,
        /// Some settings are only for a server, or only for a channel, whatever the panel's reach.
        reach: Reach,
        words: WordChoices,
        /// What has just been changed.
        change: Option<Configured>,
    },
    HangmanChannel {
        changes: Vec<Override>,
        /// The shortcut's id.
        undo: u32,
        needs_time_zone: bool,
    },
    Undone,
    Plan(Plan, WordChoices),
    Started,
}

/// What a game can be dealt from.
#[derive(Default)]
pub struct WordChoices {
    pub lists: Vec<String>,
    /// Whose categories are offered.
    pub language: WordLanguage,
}
