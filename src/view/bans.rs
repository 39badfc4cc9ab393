//! Bans in words.

use super::renderer::{fit, say, timestamp};
use super::{MAX_BOARD, Renderer};
use crate::common::Moment;
use crate::reply::Member;

/// The id is there for `unban`, since somebody who has left cannot be mentioned.
pub fn list(r: Renderer<'_>, bans: &[(Member, Option<Moment>)]) -> String {
    if bans.is_empty() {
        return say!(r, "bans-none");
    }
    let line = |(member, ends_at): &(Member, Option<Moment>)| {
        format!(
            "• {} `{}` {}",
            r.name(member),
            member.id,
            ends_at.map_or("∞".to_owned(), timestamp)
        )
    };
    [say!(r, "bans-title"), fit(r, bans.iter().map(line), "\n", MAX_BOARD)].join("\n")
}

pub fn end(r: Renderer<'_>, ends_at: Option<Moment>) -> String {
    ends_at
        .map_or_else(|| say!(r, "ban-has-no-end"), |at| say!(r, "ban-ends", when = timestamp(at)))
}
