//! Leaderboards, and the daily announcement that quotes them.

use super::records::place;
use super::renderer::{fit, say};
use super::{MAX_BOARD, Message, Priority, Renderer, controls};
use crate::command::Leaderboard;
use crate::common::Period;
use crate::reply::{Announcement, Member, PrivatePrompt, Top};

pub fn top(r: Renderer<'_>, Top { leaderboard, ranking, own }: &Top) -> String {
    let title = match leaderboard {
        Leaderboard::This(Period::Week) => say!(r, "top-week"),
        Leaderboard::This(Period::Month) => say!(r, "top-month"),
        Leaderboard::Last(Period::Week) => say!(r, "top-last-week"),
        Leaderboard::Last(Period::Month) => say!(r, "top-last-month"),
        Leaderboard::This(Period::All) | Leaderboard::Last(Period::All) => say!(r, "top-all"),
        Leaderboard::Daily(_) if ranking.is_empty() => return say!(r, "top-daily-empty"),
        Leaderboard::Daily(_) => {
            return [say!(r, "top-daily"), lines(r, ranking, "misses")].join("\n");
        }
    };
    let own = match *own {
        _ if ranking.is_empty() => return format!("{title}\n{}", say!(r, "top-empty")),
        Some((place, n)) => say!(r, "top-own", place, points = say!(r, "points", n)),
        None => say!(r, "top-unranked"),
    };
    [title, lines(r, ranking, "points"), own].join("\n")
}

pub fn announcement(r: Renderer<'_>, post: &Announcement) -> Message {
    let mut parts = vec![say!(r, "announcement")];
    parts.push(match post.yesterday {
        (_, 0) => say!(r, "announcement-nobody"),
        (solved, played) => say!(r, "announcement-yesterday", solved, played),
    });
    if !post.best_yesterday.is_empty() {
        parts.push(lines(r, &post.best_yesterday, "misses"));
    }
    if !post.best_last_week.is_empty() {
        parts.extend([say!(r, "top-last-week"), lines(r, &post.best_last_week, "points")]);
    }
    Message {
        controls: controls::for_private_prompt(r, &PrivatePrompt::Daily(None)),
        priority: Priority::Result,
        ..Message::note(r, parts.join("\n"))
    }
}

/// `unit` is the key that puts a figure into words. Equal figures share a place.
fn lines(r: Renderer<'_>, ranking: &[(Member, usize)], unit: &str) -> String {
    let lines = ranking.iter().map(|(member, figure)| {
        let ahead = ranking.iter().take_while(|(_, other)| other != figure).count();
        format!("{} {} {}", place(ahead), r.name(member), say!(r, unit, n = *figure))
    });
    fit(r, lines, "\n", MAX_BOARD)
}
