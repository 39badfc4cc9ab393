//! The controls of the settings panel, and the lines that their ids hold.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::options::RESET;
use super::{Command, Form};
use crate::common::{ChannelId, MINUTE, text};
use crate::game::Terms;
use crate::settings::{Group, Key};
use crate::words::ANY;

pub const PANEL: &str = "panel";
/// No value of a setting is longer.
pub const MAX_VALUE_CHARS: usize = 100;

/// What the panel's changes apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Server,
    Channel(ChannelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    /// Without a reach, it takes the widest that the asker may change.
    Show(Page, Option<Reach>),
    /// A value of `None` resets the setting.
    Set(Key, Reach, Option<String>),
    HangmanChannel,
    /// Takes back the shortcut with this id.
    Undo(u32),
    Plan(Plan),
    Start(Plan),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Group(Group),
    Setting(Key),
}

/// What has been chosen on the card for a game night or a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub kind: PlanKind,
    /// As one would type them after `start`.
    pub words: String,
    pub count: usize,
    /// For each word of a match, or for all of a challenge. Zero is no clock.
    pub time: Duration,
    /// Zero is none.
    pub teams: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PlanKind {
    Match,
    Challenge,
    Class,
}

impl Plan {
    pub fn new(kind: PlanKind) -> Self {
        let time = match kind {
            PlanKind::Match => MINUTE,
            PlanKind::Challenge => Terms::DEFAULT_DURATION,
            PlanKind::Class => Duration::from_hours(7 * 24),
        };
        Self { kind, words: ANY.to_owned(), count: 10, time, teams: 0 }
    }

    fn read(words: &[&str]) -> Option<Self> {
        let [kind, count, seconds, teams, words] = words else { return None };
        Some(Self {
            kind: kind.parse().ok()?,
            words: (*words).to_owned(),
            count: count.parse().ok()?,
            time: Duration::from_secs(seconds.parse().ok()?),
            teams: teams.parse().ok()?,
        })
    }

    fn line(&self) -> String {
        let Self { kind, words, count, time, teams } = self;
        format!("{} {count} {} {teams} {words}", <&str>::from(kind), time.as_secs())
    }
}

impl Reach {
    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Server => None,
            Self::Channel(channel) => Some(channel),
        }
    }

    /// A channel is written as its mention, which is also what Discord's picker gives.
    fn read(word: &str) -> Option<Self> {
        let channel = || word.strip_prefix("<#")?.strip_suffix('>')?.parse().ok();
        if word == "server" {
            Some(Self::Server)
        } else {
            channel().map(ChannelId).map(Self::Channel)
        }
    }

    fn word(self) -> String {
        self.channel().map_or_else(|| "server".to_owned(), |channel| format!("<#{channel}>"))
    }
}

impl Panel {
    pub fn control_line(&self) -> String {
        format!("{PANEL} {}", self.line())
    }

    /// What follows [`PANEL`] in a control's id. A picker's choice is added to the end of it.
    pub fn line(&self) -> String {
        match self {
            Self::Show(page, reach) => {
                let page = match page {
                    Page::Home => "home",
                    Page::Group(group) => group.into(),
                    Page::Setting(key) => key.name(),
                };
                format!("show {page} {}", reach.map(Reach::word).unwrap_or_default())
            }
            Self::Set(key, reach, value) => {
                format!(
                    "set {} {} {}",
                    key.name(),
                    reach.word(),
                    value.as_deref().unwrap_or(RESET[0])
                )
            }
            Self::HangmanChannel => "hangman-channel".to_owned(),
            Self::Undo(id) => format!("undo {id}"),
            Self::Plan(plan) => format!("plan {}", plan.line()),
            Self::Start(plan) => format!("start {}", plan.line()),
        }
        .trim_end()
        .to_owned()
    }

    pub(super) fn set(key: Key, reach: Reach, typed: &str) -> Self {
        let typed =
            text::plain(&typed.chars().take(MAX_VALUE_CHARS).collect::<String>()).to_lowercase();
        Self::Set(key, reach, Some(typed).filter(|typed| !RESET.contains(&typed.as_str())))
    }
}

/// The line of the form for a setting's value.
pub(super) fn form_line(key: Key, reach: Reach) -> String {
    format!("{PANEL} form {} {}", key.name(), reach.word())
}

/// The line of a menu whose values are whole lines. The number only tells the menus' ids apart.
pub fn menu_line(number: usize) -> String {
    format!("{PANEL} menu {number}")
}

/// `choice` is what was picked in a menu or typed in a form.
pub(super) fn read(line: &str, choice: Option<&str>) -> Option<Command> {
    let words: Vec<&str> = line.split_whitespace().collect();
    Some(Command::Panel(match words[..] {
        ["menu", _] => return read(choice?, None),
        ["show", page, ref reach @ ..] => {
            let page = page.parse().map(Page::Group).or(page.parse().map(Page::Setting));
            Panel::Show(
                page.unwrap_or(Page::Home),
                choice.or(reach.first().copied()).and_then(Reach::read),
            )
        }
        ["form", key, reach] if choice.is_none() => {
            return Some(Command::Open(Form::Setting(key.parse().ok()?, Reach::read(reach)?)));
        }
        ["set" | "form", key, reach, ref value @ ..] => {
            Panel::set(key.parse().ok()?, Reach::read(reach)?, choice.or(value.first().copied())?)
        }
        ["hangman-channel"] => Panel::HangmanChannel,
        ["undo", id] => Panel::Undo(id.parse().ok()?),
        ["plan", ref plan @ ..] => Panel::Plan(Plan::read(plan)?),
        ["start", ref plan @ ..] => Panel::Start(Plan::read(plan)?),
        _ => return None,
    }))
}
