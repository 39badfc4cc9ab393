//! The panel's shortcuts: what each did, and the card for a game night or a class.

use std::time::Duration;

use super::controls::{Button, ButtonStyle, Menu, MenuOption, Row};
use super::renderer::{fit, say};
use super::{Renderer, values};
use crate::command::panel::{Page, Panel, Plan, PlanKind, Reach};
use crate::game::MAX_TEAMS;
use crate::reply::WordChoices;
use crate::settings::{Key, Override};
use crate::words::{ANY, CATEGORY_MARK};

/// Lines of text, and the controls under them.
pub type Content = (Vec<String>, Vec<Row>);

const COUNTS: [usize; 5] = [3, 5, 10, 20, 50];
/// In seconds, for each word of a match and for a whole challenge.
const CLOCKS: [u64; 5] = [30, 60, 120, 300, 0];
const DEADLINES: [u64; 6] = [900, 3_600, 86_400, 259_200, 604_800, 1_209_600];
/// For the channels that are no longer on.
const ROOM: usize = 600;

/// `undo` is the id of the last hangman channel that was made, if that can be taken back.
pub fn buttons(r: Renderer<'_>, may_change_server: bool, undo: Option<u32>) -> Row {
    let button = |step, label| Button::in_panel(&step, label, ButtonStyle::Primary);
    let hangman_channel = button(Panel::HangmanChannel, say!(r, "button-hangman-channel"));
    let mut buttons = vec![
        Button { disabled: !may_change_server, ..hangman_channel },
        button(Panel::Plan(Plan::new(PlanKind::Match)), say!(r, "button-game-night")),
        button(Panel::Plan(Plan::new(PlanKind::Class)), say!(r, "button-class")),
    ];
    let undo = undo.filter(|_| may_change_server).map(Panel::Undo);
    buttons.extend(undo.map(|step| {
        Button::in_panel(&step, say!(r, "button-undo-channel"), ButtonStyle::Secondary)
    }));
    Row::Buttons(buttons)
}

pub fn hangman_channel(
    r: Renderer<'_>,
    changes: &[Override],
    undo: u32,
    needs_time_zone: bool,
) -> Content {
    let (mut lines, mut closed) = (vec![say!(r, "hangman-channel")], Vec::new());
    for Override { scope, key, value } in changes {
        match (key, scope.channel, value.as_deref().map(|value| values::label(r, *key, value))) {
            (Key::Autoplay, _, Some(after)) => {
                lines.push(say!(r, "hangman-channel-autoplay", after))
            }
            (Key::Announce, _, Some(time)) => lines.push(say!(r, "hangman-channel-announce", time)),
            (_, None, _) => lines.push(say!(r, "hangman-channel-confined")),
            (_, Some(_), Some(_)) => lines.push(say!(r, "hangman-channel-on")),
            (_, Some(channel), None) => closed.push(format!("<#{channel}>")),
        }
    }
    if !closed.is_empty() {
        lines.push(say!(
            r,
            "hangman-channel-closed",
            channels = fit(r, closed.into_iter(), ", ", ROOM)
        ));
    }
    let mut buttons = vec![back(r)];
    if changes.is_empty() {
        lines.push(say!(r, "hangman-channel-unchanged"));
    } else {
        buttons.push(Button::in_panel(
            &Panel::Undo(undo),
            say!(r, "button-undo"),
            ButtonStyle::Secondary,
        ));
    }
    let mut rows = vec![Row::Buttons(buttons)];
    if needs_time_zone {
        lines.push(say!(r, "hangman-channel-zone"));
        let step = Panel::Show(Page::Setting(Key::Timezone), Some(Reach::Server));
        rows.insert(
            0,
            Row::Buttons(vec![Button::in_panel(
                &step,
                say!(r, "button-time-zone"),
                ButtonStyle::Primary,
            )]),
        );
    }
    (lines, rows)
}

pub fn done(r: Renderer<'_>, text: String) -> Content {
    (vec![text], back(r).alone())
}

pub fn card(r: Renderer<'_>, plan: &Plan, words: &WordChoices) -> Content {
    if plan.kind == PlanKind::Class && words.lists.is_empty() {
        return done(r, say!(r, "plan-needs-list"));
    }
    let (title, about) = match plan.kind {
        PlanKind::Match => ("button-game-night", "plan-match"),
        PlanKind::Challenge => ("button-game-night", "plan-challenge"),
        PlanKind::Class => ("button-class", "plan-class"),
    };
    let mut rows = Vec::new();
    for (number, choices) in
        [sources(r, plan, words), kinds(r, plan), counts(r, plan), times(r, plan), teams(r, plan)]
            .into_iter()
            .enumerate()
    {
        let option = |(label, other): (String, Plan)| {
            MenuOption::in_panel(&label, &Panel::Plan(other.clone()), other == *plan)
        };
        let options: Vec<_> = choices.into_iter().map(option).collect();
        rows.extend(Menu::in_panel(number, &say!(r, "menu-other-words"), &options));
    }
    let start = Button::in_panel(
        &Panel::Start(plan.clone()),
        say!(r, "button-start"),
        ButtonStyle::Success,
    );
    rows.push(Row::Buttons(vec![start, back(r)]));
    (vec![format!("### {}", say!(r, title)), say!(r, about)], rows)
}

/// A label, and the plan that it leads to.
type Choices = Vec<(String, Plan)>;

fn sources(r: Renderer<'_>, plan: &Plan, words: &WordChoices) -> Choices {
    let mut sources: Vec<_> = words.lists.iter().map(|list| (list.clone(), list.clone())).collect();
    if plan.kind != PlanKind::Class {
        sources.insert(0, (say!(r, "value-any"), ANY.to_owned()));
        let categories = values::categories(r, words).into_iter();
        sources.extend(categories.map(|(label, name)| (label, format!("{CATEGORY_MARK}{name}"))));
    }
    let choice = |(name, words): (String, String)| {
        (say!(r, "choice-words", name), Plan { words, ..plan.clone() })
    };
    sources.into_iter().map(choice).collect()
}

fn kinds(r: Renderer<'_>, plan: &Plan) -> Choices {
    let choice = |(kind, label): (PlanKind, &str)| {
        let other = Plan { words: plan.words.clone(), count: plan.count, ..Plan::new(kind) };
        (say!(r, label), if kind == plan.kind { plan.clone() } else { other })
    };
    let kinds = [(PlanKind::Match, "choice-together"), (PlanKind::Challenge, "choice-alone")];
    kinds.into_iter().filter(|_| plan.kind != PlanKind::Class).map(choice).collect()
}

fn counts(r: Renderer<'_>, plan: &Plan) -> Choices {
    COUNTS.map(|count| (say!(r, "words", n = count), Plan { count, ..plan.clone() })).into()
}

fn times(r: Renderer<'_>, plan: &Plan) -> Choices {
    let (times, key): (&[u64], _) = if plan.kind == PlanKind::Match {
        (&CLOCKS, "choice-clock")
    } else {
        (&DEADLINES, "choice-deadline")
    };
    let choice = |time: Duration| {
        let label = if time.is_zero() {
            say!(r, "choice-no-clock")
        } else {
            say!(r, key, time = values::span(r, time))
        };
        (label, Plan { time, ..plan.clone() })
    };
    times.iter().copied().map(Duration::from_secs).map(choice).collect()
}

fn teams(r: Renderer<'_>, plan: &Plan) -> Choices {
    let choice = |teams: usize| {
        let label = if teams == 0 {
            say!(r, "choice-no-teams")
        } else {
            say!(r, "choice-teams", n = teams)
        };
        (label, Plan { teams, ..plan.clone() })
    };
    [0].into_iter()
        .chain(2..=MAX_TEAMS)
        .filter(|_| plan.kind == PlanKind::Match)
        .map(choice)
        .collect()
}

fn back(r: Renderer<'_>) -> Button {
    Button::in_panel(&Panel::Show(Page::Home, None), say!(r, "button-back"), ButtonStyle::Secondary)
}
