//! Puts a [`Reply`] into words, a drawing and controls. It changes nothing and sends nothing.

mod announcement;
mod bans;
mod board;
mod challenge;
mod config;
pub mod controls;
mod ending;
mod event;
mod gallows;
mod help;
mod imports;
mod keyboard;
mod leaderboards;
pub mod lists;
mod matches;
mod merge;
mod panel;
mod preview;
pub mod reading;
mod records;
mod refusal;
mod renderer;
mod report;
mod scorecards;
mod shortcuts;
#[cfg(test)]
mod tests;
mod values;

use self::controls::{Button, ButtonStyle, Modal, Row};
pub use self::merge::{fit_together, merge};
pub(crate) use self::renderer::say;
pub use self::renderer::{Renderer, Surface, unmark};
use crate::common::{MessageId, PlayerId, RoleId};
use crate::game::{GameRef, GameResult};
use crate::locale::Locale;
use crate::reply::{ChallengeReply, ListReply, PrivatePrompt, Receipt, Reply};

/// The most that Discord allows in a message.
pub const MAX_MESSAGE: usize = 2_000;
/// The most that a board or a list takes, which leaves room for the lines that go with it.
const MAX_BOARD: usize = MAX_MESSAGE - 400;

/// One message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// What happened; or, without a board, all that there is to say.
    pub note: String,
    pub board: Option<BoardText>,
    pub controls: Vec<Row>,
    /// Only a message with a container has room for all the letters.
    pub container: Option<Container>,
    pub priority: Priority,
    pub locale: Locale,
    pub extra: Option<Extra>,
    /// The message that it takes the place of, wherever that stands.
    pub replaces: Option<MessageId>,
    /// Whether it takes the place of the private message whose control was used, if one was.
    pub is_next_step: bool,
    pub notifies: Option<Notified>,
    /// What the host is to be told once this has been posted.
    pub receipt: Option<Receipt>,
}

/// The one mention in a message that notifies anybody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notified {
    Player(PlayerId),
    Role(RoleId),
}

/// A board in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardText {
    pub text: String,
    pub target: GameRef,
    pub is_last: bool,
}

/// Discord's coloured container. Its colour tells the game's result, once there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Container(pub Option<GameResult>);

/// How much it matters that a message is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Refusal,
    Info,
    /// A challenge's result. It is never dropped, but the channel's own game goes first.
    Aside,
    /// It may be summed up by a later board.
    Move,
    /// The end of a game or a match. It is never dropped or covered up.
    Result,
}

/// What only an interaction can deliver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extra {
    Form(Modal),
    File { name: String, bytes: Vec<u8> },
}

impl Message {
    pub fn note(r: Renderer<'_>, note: String) -> Self {
        Self {
            note,
            board: None,
            controls: Vec::new(),
            container: None,
            priority: Priority::Info,
            locale: r.locale,
            extra: None,
            replaces: None,
            is_next_step: false,
            notifies: None,
            receipt: None,
        }
    }

    /// Discord lets a message gain a container, but never lose it.
    pub fn can_replace(&self, has_container: bool) -> bool {
        self.container.is_some() || !has_container
    }

    /// Whether it is a board or a result. Those keep their order, and go before all else.
    pub fn is_play(&self) -> bool {
        self.board.is_some() || self.priority == Priority::Result
    }

    /// Takes the keyboard from a finished board. It is worth its room only on the board that
    /// people are tapping, where other buttons would move under their thumbs.
    pub fn drop_dead_keys(&mut self) {
        if self.board.as_ref().is_some_and(|board| board.is_last) {
            self.controls.retain(Row::is_usable);
        }
    }

    pub fn text(&self) -> String {
        match &self.board {
            Some(board) if self.note.is_empty() => board.text.clone(),
            Some(board) => format!("{}\n{}", self.note, board.text),
            None => self.note.clone(),
        }
    }
}

pub fn render(r: Renderer<'_>, reply: &Reply) -> Message {
    let note = |text| Message::note(r, text);
    let confirm = |text, line: &str, label| Message {
        controls: Button::new(None, line, label, ButtonStyle::Danger).alone(),
        ..note(text)
    };
    match reply {
        Reply::Board(event, board) => board::message(r, event, board),
        Reply::Standings(standings) => matches::standings(r, standings),
        &Reply::Joined(player, team) => {
            note(say!(r, "joined-team", who = r.who(player), team = matches::team(r, team)))
        }
        Reply::Challenge(what, state) => match *what {
            ChallengeReply::Offered => challenge::offer(r, state),
            ChallengeReply::Progress => challenge::card(r, state),
            ChallengeReply::Result => challenge::result(r, state),
            ChallengeReply::Report { words, unranks } => report::message(r, state, words, unranks),
        },
        Reply::OwnScore(own) => note(scorecards::own_score(r, own)),
        Reply::Stats(totals) => note(records::stats(r, *totals)),
        Reply::Record(record) => note(records::record(r, record)),
        Reply::Top(top) => note(leaderboards::top(r, top)),
        Reply::Announcement(post) => announcement::daily_post(r, post),
        Reply::NewChampions(role, members) => announcement::new_champions(r, *role, members),
        Reply::RemovedFromTop { member, done: false } => {
            let line = format!("top remove <@{}> confirm", member.id);
            confirm(
                say!(r, "top-remove-ask", who = r.name(member)),
                &line,
                say!(r, "button-remove"),
            )
        }
        Reply::RemovedFromTop { member, .. } => {
            note(say!(r, "top-remove-done", who = r.name(member)))
        }
        Reply::AnnouncementRefused => note(say!(r, "announcement-refused")),
        Reply::NoChampion(role, problem) => note(say!(
            r,
            "no-champion",
            role = format!("<@&{role}>"),
            why = refusal::role(r, *problem)
        )),
        Reply::Bans(page) => bans::page(r, page),
        &Reply::Banned(player, ends_at) => {
            note(say!(r, "banned", who = r.who(player), end = bans::end(r, ends_at)))
        }
        Reply::Unbanned(player) => note(say!(r, "unbanned", who = r.who(*player))),
        Reply::OwnStyle(Some(style)) => note(say!(r, "own-style", style = <&str>::from(style))),
        Reply::OwnStyle(None) => {
            note([say!(r, "own-style-none"), say!(r, "own-style-how")].join(" "))
        }
        Reply::AutoplayAsleep => Message {
            controls: help::play(r).alone(),
            priority: Priority::Result,
            ..note(say!(r, "autoplay-asleep"))
        },
        Reply::Share(share) => Message {
            controls: controls::for_private_prompt(r, &PrivatePrompt::Daily(Some(share.language))),
            ..note(records::share(r, share))
        },
        Reply::TopReset { done: false } => {
            confirm(say!(r, "top-reset-ask"), "top reset confirm", say!(r, "button-reset"))
        }
        Reply::TopReset { done: true } => note(say!(r, "top-reset-done")),
        Reply::ForgetWarning { public } => confirm(
            say!(r, "forget-ask"),
            if *public { "forget" } else { "forget confirm" },
            say!(r, "button-forget"),
        ),
        Reply::Forgotten(player) => note(say!(r, "forget-done", who = r.who(*player))),
        Reply::Config(values, named) => Message {
            controls: Row::of_buttons(Vec::from_iter(
                (values.len() > 1).then(|| controls::open_panel(r, *named)),
            )),
            ..note(config::overview(r, values))
        },
        Reply::Panel(panel) => panel::message(r, panel),
        Reply::Configured(change) => note(config::changed(r, change)),
        Reply::Categories(language, own) => note(lists::categories(r, *language, own)),
        Reply::Lists(reply @ ListReply::Exported { name, file, part, of }) => {
            let name = if *of == 1 { format!("{name}.csv") } else { format!("{name}-{part}.csv") };
            let file = Extra::File { name, bytes: file.clone() };
            Message { extra: Some(file), ..note(lists::text(r, reply)) }
        }
        Reply::Lists(reply) => Message {
            controls: imports::controls(r, reply),
            is_next_step: matches!(
                reply,
                ListReply::Preview(_) | ListReply::Saved { .. } | ListReply::Cancelled
            ),
            ..note(lists::text(r, reply))
        },
        // The note is for when it is too late to open the form.
        Reply::Form(form, target) => Message {
            extra: Some(Extra::Form(controls::modal(r, form, *target))),
            ..note(say!(r, "form-late"))
        },
        Reply::PrivatePrompt(_) if r.surface == Surface::Terminal => {
            note(say!(r, "terminal-discord-only"))
        }
        Reply::PrivatePrompt(prompt) => Message {
            controls: controls::for_private_prompt(r, prompt),
            ..note(say!(r, "private-prompt"))
        },
        &Reply::Help { topic, location, is_moderator } => {
            help::message(r, topic, location, is_moderator)
        }
        &Reply::Introduction { is_welcome } => help::introduction(r, is_welcome),
        &Reply::HowToJoin(player, letter) => {
            let letter = letter.to_lowercase().to_string();
            note(say!(r, "newcomer", who = r.who(player), letter))
        }
        Reply::CannotPost(permission) => note(refusal::cannot_post(r, "cannot-post", *permission)),
        Reply::Refused(player, why) => refusal::message(r, *player, why),
    }
}
