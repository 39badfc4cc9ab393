//! The settings panel: from a group, to a setting, to its value.

use strum::VariantArray;

use super::controls::{Button, ButtonStyle, MAX_OPTIONS, Menu, MenuOption, Picks, Row};
use super::renderer::{escape, say};
use super::shortcuts::Content;
use super::{Container, Message, Renderer, config, shortcuts, values};
use crate::command::panel::{self as step, Page, Reach};
use crate::command::{Form, control};
use crate::reply::{Configured, Panel, Screen, WordChoices};
use crate::settings::{Allowed, Group, InForce, Key, Level, NONE};

/// Every screen has a container, since some need more than five rows and none can lose it again.
pub fn message(r: Renderer<'_>, panel: &Panel) -> Message {
    let (lines, controls) = match &panel.screen {
        Screen::Values(settings) => (all_values(r, settings), Vec::new()),
        Screen::Home(undo) => home(r, panel, *undo),
        Screen::Group(group, settings) => self::group(r, panel, *group, settings),
        Screen::Setting { setting, reach, words, change } => (
            about_setting(r, setting, *reach, change.as_ref()),
            setting_controls(r, panel, setting, *reach, words),
        ),
        Screen::HangmanChannel { changes, undo, needs_time_zone } => {
            shortcuts::hangman_channel(r, changes, *undo, *needs_time_zone)
        }
        Screen::Undone => shortcuts::done(r, say!(r, "shortcut-undone")),
        Screen::Plan(plan, words) => shortcuts::card(r, plan, words),
        Screen::Started => shortcuts::done(r, say!(r, "plan-started")),
    };
    Message {
        controls,
        container: Some(Container(None)),
        is_next_step: true,
        ..Message::note(r, lines.join("\n"))
    }
}

fn all_values(r: Renderer<'_>, settings: &[InForce]) -> Vec<String> {
    let mut lines = vec![say!(r, "config-title")];
    for group in settings.chunk_by(|a, b| a.key.group() == b.key.group()) {
        lines.push(format!("### {}", config::group_name(r, group[0].key.group())));
        lines.extend(group.iter().map(|setting| with_value(r, setting)));
    }
    lines
}

fn home(r: Renderer<'_>, panel: &Panel, undo: Option<u32>) -> Content {
    let (mut lines, mut rows) = (vec![say!(r, "panel-title")], Vec::new());
    if panel.location.has_server() {
        lines.push(say!(r, "panel-shortcuts"));
        rows.push(shortcuts::buttons(r, panel.may_change_server, undo));
    }
    lines.push(say!(r, "panel-groups"));
    let button = |&group| link(Page::Group(group), panel.reach, config::group_name(r, group));
    rows.extend(
        Group::VARIANTS.chunks(3).map(|groups| Row::Buttons(groups.iter().map(button).collect())),
    );
    (lines, rows)
}

fn group(r: Renderer<'_>, panel: &Panel, group: Group, settings: &[InForce]) -> Content {
    let mut lines =
        vec![format!("### {}", config::group_name(r, group)), applies_to(r, panel.reach)];
    for setting in settings {
        lines.extend([with_value(r, setting), format!("-# {}", config::meaning(r, setting.key))]);
    }
    let option = |&InForce { key, .. }: &InForce| {
        MenuOption::in_panel(
            &values::name(r, key),
            &step::Panel::Show(Page::Setting(key), Some(panel.reach)),
            false,
        )
    };
    let options: Vec<_> = settings.iter().map(option).collect();
    let mut rows = Menu::in_panel(0, &say!(r, "menu-setting"), &options);
    let back = link(Page::Home, panel.reach, say!(r, "button-back"));
    rows.push(Row::Buttons(
        [back].into_iter().chain(other_reach(r, panel, Page::Group(group))).collect(),
    ));
    rows.extend(channel_picker(r, panel, Page::Group(group)));
    (lines, rows)
}

fn about_setting(
    r: Renderer<'_>,
    setting: &InForce,
    reach: Reach,
    change: Option<&Configured>,
) -> Vec<String> {
    let key = setting.key;
    let mut lines = vec![
        format!("### {}", values::name(r, key)),
        applies_to(r, reach),
        config::meaning(r, key),
    ];
    lines.push(say!(
        r,
        "panel-now",
        value = bold_value(r, setting),
        source = source(r, setting.level)
    ));
    if key.allowed().is_free_text() {
        lines.push(format!("-# {}", say!(r, "config-allowed", allowed = config::allowed(r, key))));
    }
    if let Some(change) = change {
        lines.push(say!(r, "panel-saved"));
        lines.extend(config::caveats(r, change));
    }
    lines
}

fn setting_controls(
    r: Renderer<'_>,
    panel: &Panel,
    setting: &InForce,
    reach: Reach,
    words: &WordChoices,
) -> Vec<Row> {
    let (key, page) = (setting.key, Page::Setting(setting.key));
    let set = |value: Option<&str>| step::Panel::Set(key, panel.reach, value.map(str::to_owned));
    let button = |value, label| Button::in_panel(&set(value), label, ButtonStyle::Secondary);
    let mut buttons = vec![link(Page::Group(key.group()), panel.reach, say!(r, "button-back"))];
    let mut rows = if key.allowed() == Allowed::Role {
        buttons.push(button(Some(NONE), say!(r, "value-none")));
        vec![picker(&set(Some("")), say!(r, "menu-role"), Picks::Role)]
    } else {
        let option = |(label, value): (String, String)| {
            MenuOption::in_panel(&label, &set(Some(&value)), value == setting.value)
        };
        let options: Vec<_> = choices(r, key, words).into_iter().map(option).collect();
        Menu::in_panel(0, &say!(r, "menu-value"), &options)
    };
    if key.allowed().is_free_text() {
        let line = Form::Setting(key, panel.reach).line();
        buttons.push(Button::new(None, &line, say!(r, "button-type"), ButtonStyle::Secondary));
    }
    let own_level = if reach == Reach::Server { Level::Server } else { Level::Channel };
    buttons.push(Button {
        disabled: setting.level != own_level,
        ..button(None, say!(r, "button-default"))
    });
    if ![Key::Champion, Key::Announce].contains(&key) {
        buttons.extend(other_reach(r, panel, page));
    }
    rows.push(Row::Buttons(buttons));
    rows.extend(channel_picker(r, panel, page).filter(|_| key != Key::Champion));
    rows
}

/// Each with its label.
fn choices(r: Renderer<'_>, key: Key, words: &WordChoices) -> Vec<(String, String)> {
    let usual = key.allowed().suggestions().into_iter().take(MAX_OPTIONS);
    let mut choices: Vec<_> = usual.map(|value| (values::label(r, key, &value), value)).collect();
    if key.allowed() == Allowed::Category {
        choices.extend(words.lists.iter().map(|list| (list.clone(), list.clone())));
        choices.extend(
            values::categories(r, words).into_iter().map(|(label, name)| (label, name.to_owned())),
        );
    }
    choices
}

/// Switches between the whole server and this channel.
fn other_reach(r: Renderer<'_>, panel: &Panel, page: Page) -> Option<Button> {
    panel.may_change_server.then(|| match panel.reach {
        Reach::Server => {
            link(page, Reach::Channel(panel.location.channel), say!(r, "button-this-channel"))
        }
        Reach::Channel(_) => link(page, Reach::Server, say!(r, "button-whole-server")),
    })
}

fn channel_picker(r: Renderer<'_>, panel: &Panel, page: Page) -> Option<Row> {
    let step = step::Panel::Show(page, None);
    panel.location.has_server().then(|| picker(&step, say!(r, "menu-channel"), Picks::Channel))
}

fn picker(step: &step::Panel, placeholder: String, picks: Picks) -> Row {
    Row::Picker { id: control::id(None, &step.control_line()), placeholder, picks }
}

fn link(page: Page, reach: Reach, label: String) -> Button {
    Button::in_panel(&step::Panel::Show(page, Some(reach)), label, ButtonStyle::Secondary)
}

fn applies_to(r: Renderer<'_>, reach: Reach) -> String {
    match reach {
        Reach::Server => say!(r, "panel-for-server"),
        Reach::Channel(channel) => say!(r, "panel-for-channel", channel = format!("<#{channel}>")),
    }
}

/// Such as "Lives: **6** (the default)".
fn with_value(r: Renderer<'_>, setting: &InForce) -> String {
    format!(
        "{}: {} {}",
        values::name(r, setting.key),
        bold_value(r, setting),
        source(r, setting.level)
    )
}

fn bold_value(r: Renderer<'_>, InForce { key, value, .. }: &InForce) -> String {
    let label = values::label(r, *key, value);
    format!("**{}**", if key.allowed() == Allowed::Role { label } else { escape(&label) })
}

fn source(r: Renderer<'_>, level: Level) -> String {
    config::source(r, level).unwrap_or_else(|| say!(r, "config-from-default"))
}
