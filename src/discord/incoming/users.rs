//! What the host is told of Discord's users.

use serenity::all::User;

use crate::common::{PlayerId, text};
use crate::host::Mentioned;

pub fn display_name(nick: Option<&str>, user: &User) -> String {
    text::tidy(nick.unwrap_or(user.display_name()))
}

pub fn mentioned(user: &User) -> Mentioned {
    let nick = user.member.as_ref().and_then(|member| member.nick.as_deref());
    Mentioned { id: PlayerId(user.id.get()), name: display_name(nick, user), is_bot: user.bot }
}
