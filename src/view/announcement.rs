//! What the bot posts by the calendar: the daily word's post, and a new champion.

use super::renderer::{fit, say, size};
use super::{
    MAX_BOARD, MAX_MESSAGE, Message, Notified, Priority, Renderer, controls, leaderboards,
};
use crate::common::RoleId;
use crate::reply::{Announcement, Member, PrivatePrompt};

const WEEK_ROOM: usize = 500;
/// For the line that counts the solvers who did not fit.
const REST_ROOM: usize = 60;

pub fn daily_post(r: Renderer<'_>, post: &Announcement) -> Message {
    let ping = post.ping.map(|role| format!(" <@&{role}>")).unwrap_or_default();
    let mut lines = vec![say!(r, "announcement") + &ping];
    lines.extend((post.streak > 0).then(|| say!(r, "announcement-streak", n = post.streak)));
    lines.push(match post.yesterday {
        (_, 0) => say!(r, "announcement-nobody"),
        (solved, played) => say!(r, "announcement-yesterday", solved, played),
    });
    let mut week = Vec::new();
    if !post.best_last_week.is_empty() {
        week = vec![
            say!(r, "top-last-week"),
            leaderboards::lines(r, &post.best_last_week, "points", WEEK_ROOM),
        ];
    }
    let used: usize = lines.iter().chain(&week).map(|line| size(line) + 1).sum();
    lines.extend(solvers(r, post, MAX_MESSAGE.saturating_sub(used + REST_ROOM)));
    Message {
        controls: controls::for_private_prompt(r, &PrivatePrompt::Daily(None)),
        priority: Priority::Result,
        notifies: post.ping.map(Notified::Role),
        ..Message::note(r, [lines, week].concat().join("\n"))
    }
}

/// A line for each number of misses, with as many names as fit in `room`.
fn solvers(r: Renderer<'_>, post: &Announcement, room: usize) -> Option<String> {
    let (mut text, mut shown, mut last) = (String::new(), 0, None);
    for (member, misses) in &post.solvers {
        let before = match last.replace(misses) {
            Some(same) if same == misses => ", ".to_owned(),
            _ => format!("\n**{}:** ", say!(r, "misses", n = *misses)),
        };
        let part = before + &r.name(member);
        if size(&text) + size(&part) > room {
            break;
        }
        (text, shown) = (text + &part, shown + 1);
    }
    if shown < post.yesterday.0 {
        text = format!("{text}\n{}", say!(r, "and-more", n = post.yesterday.0 - shown));
    }
    text.strip_prefix('\n').map(str::to_owned)
}

pub fn new_champions(r: Renderer<'_>, role: RoleId, members: &[Member]) -> Message {
    let names = fit(r, members.iter().map(|member| r.name(member)), ", ", MAX_BOARD);
    let text = say!(r, "new-champions", n = members.len(), names, role = format!("<@&{role}>"));
    Message { priority: Priority::Result, ..Message::note(r, text) }
}
