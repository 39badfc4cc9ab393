//! Bans in words.

use super::controls::{Button, ButtonStyle, Row};
use super::renderer::{say, timestamp};
use super::{Message, Renderer};
use crate::common::Moment;
use crate::reply::{BanPage, Member};

/// The id is there for `unban`, since somebody who has left cannot be mentioned.
pub fn page(r: Renderer<'_>, &BanPage { ref bans, page, pages }: &BanPage) -> Message {
    if bans.is_empty() {
        return Message::note(r, say!(r, "bans-none"));
    }
    let line = |(member, ends_at): &(Member, Option<Moment>)| {
        let end = ends_at.map_or("∞".to_owned(), |at| end(r, Some(at)));
        format!("• {} `{}` {end}", r.name(member), member.id)
    };
    let (title, lines) =
        (say!(r, "bans-title"), bans.iter().map(line).collect::<Vec<_>>().join("\n"));
    if pages == 1 {
        return Message::note(r, format!("{title}\n{lines}"));
    }
    let turn = |to: usize, label: &str| Button {
        disabled: !(1..=pages).contains(&to),
        ..Button::new(None, &format!("ban list {to}"), label.to_owned(), ButtonStyle::Secondary)
    };
    Message {
        controls: vec![Row::Buttons(vec![turn(page - 1, "◀"), turn(page + 1, "▶")])],
        ..Message::note(r, format!("{title} ({page}/{pages})\n{lines}"))
    }
}

pub fn end(r: Renderer<'_>, ends_at: Option<Moment>) -> String {
    ends_at
        .map_or_else(|| say!(r, "ban-has-no-end"), |at| say!(r, "ban-ends", when = timestamp(at)))
}
