//! Help: a first page that fits a phone, and a button for each further subject.

use super::controls::{self, Button, ButtonStyle, Row};
use super::renderer::say;
use super::{Message, Renderer, Surface};
use crate::command::HelpTopic;
use crate::common::Location;

/// It names only what works at `location`.
pub fn message(
    r: Renderer<'_>,
    topic: Option<HelpTopic>,
    location: Location,
    is_moderator: bool,
) -> Message {
    if r.surface == Surface::Terminal {
        return Message::note(r, say!(r, "terminal-help"));
    }
    let (has_server, has_company) = (location.has_server(), !location.is_direct());
    let parts: &[(&str, bool)] = match topic {
        None => &[("help", true)],
        Some(HelpTopic::Rules) => &[("help-rules", true), ("help-chat", r.reads_chat)],
        Some(HelpTopic::Games) => &[
            ("help-games", true),
            ("help-duel", has_company),
            ("help-custom", location.without_bot),
        ],
        Some(HelpTopic::Scores) => {
            &[("help-scores", true), ("help-top", has_server), ("help-own", true)]
        }
        Some(HelpTopic::Moderators) => &[("help-moderators", true), ("help-custom", true)],
        Some(HelpTopic::Match) => &[("help-match", true)],
        Some(HelpTopic::Config) => &[("help-config", true)],
        Some(HelpTopic::Words) => &[("help-words", true)],
    };
    let texts = parts.iter().filter(|&&(_, works)| works).map(|&(key, _)| say!(r, key));
    let privacy = topic.is_none().then(|| match r.privacy_policy {
        Some(url) => format!("-# [{}](<{url}>)", say!(r, "privacy-policy")),
        None => format!("-# {}", say!(r, "privacy-in-short")),
    });
    let further: &[HelpTopic] = match topic {
        None if is_moderator && has_server => {
            &[HelpTopic::Rules, HelpTopic::Games, HelpTopic::Scores, HelpTopic::Moderators]
        }
        None => &[HelpTopic::Rules, HelpTopic::Games, HelpTopic::Scores],
        Some(HelpTopic::Moderators) => &[HelpTopic::Match, HelpTopic::Config, HelpTopic::Words],
        Some(_) => &[],
    };
    let play = topic.is_none().then(|| play(r));
    let panel = (topic == Some(HelpTopic::Config)).then(|| controls::open_panel(r, None));
    let buttons: Vec<_> =
        play.into_iter().chain(panel).chain(further.iter().map(|&topic| about(r, topic))).collect();
    Message {
        controls: Row::of_buttons(buttons),
        ..Message::note(r, texts.chain(privacy).collect::<Vec<_>>().join("\n"))
    }
}

pub fn introduction(r: Renderer<'_>, is_welcome: bool) -> Message {
    let button = |line, label| Button::new(None, line, say!(r, label), ButtonStyle::Secondary);
    let buttons = vec![play(r), button("daily", "button-daily"), button("help", "button-help")];
    let mut controls = vec![Row::Buttons(buttons)];
    let mut text = say!(r, "introduction");
    if is_welcome {
        controls
            .extend([controls::languages(r), Row::Buttons(vec![controls::open_panel(r, None)])]);
        text = format!("{}\n{text}", say!(r, "welcome"));
    }
    Message { controls, ..Message::note(r, text) }
}

pub fn play(r: Renderer<'_>) -> Button {
    Button::new(None, "start", say!(r, "button-play"), ButtonStyle::Primary)
}

fn about(r: Renderer<'_>, topic: HelpTopic) -> Button {
    let name: &str = topic.into();
    let label = say!(r, &format!("topic-{name}"));
    Button::new(None, &format!("help {name}"), label, ButtonStyle::Secondary)
}
