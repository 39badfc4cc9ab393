//! Leaderboards.

use super::records::place;
use super::renderer::{fit, say};
use super::{MAX_BOARD, Renderer};
use crate::command::Leaderboard;
use crate::common::Period;
use crate::reply::{Member, Top};

pub fn top(r: Renderer<'_>, Top { leaderboard, ranking, own }: &Top) -> String {
    let title = match leaderboard {
        Leaderboard::This(Period::Week) => say!(r, "top-week"),
        Leaderboard::This(Period::Month) => say!(r, "top-month"),
        Leaderboard::Last(Period::Week) => say!(r, "top-last-week"),
        Leaderboard::Last(Period::Month) => say!(r, "top-last-month"),
        Leaderboard::This(Period::All) | Leaderboard::Last(Period::All) => say!(r, "top-all"),
        Leaderboard::Daily(_) if ranking.is_empty() => return say!(r, "top-daily-empty"),
        Leaderboard::Daily(_) => {
            return [say!(r, "top-daily"), lines(r, ranking, "misses", MAX_BOARD)].join("\n");
        }
    };
    let own = match *own {
        _ if ranking.is_empty() => return format!("{title}\n{}", say!(r, "top-empty")),
        Some((place, n)) => say!(r, "top-own", place, points = say!(r, "points", n)),
        None => say!(r, "top-unranked"),
    };
    [title, lines(r, ranking, "points", MAX_BOARD), own].join("\n")
}

/// `unit` is the key that puts a figure into words. Equal figures share a place.
pub fn lines(r: Renderer<'_>, ranking: &[(Member, usize)], unit: &str, room: usize) -> String {
    let lines = ranking.iter().map(|(member, figure)| {
        let ahead = ranking.iter().take_while(|(_, other)| other != figure).count();
        format!("{} {} {}", place(ahead), r.name(member), say!(r, unit, n = *figure))
    });
    fit(r, lines, "\n", room)
}
