//! Keeping somebody out of a server's games.

use std::time::Duration;

use crate::command::Command;
use crate::common::{Moment, PlayerId};
use crate::host::Input;
use crate::host::context::{Abort, Context, HandlerResult};
use crate::reply::{BanPage, Refusal, Reply};
use crate::store::Change;

/// So many fit in a message, whatever their names.
const BANS_PER_PAGE: usize = 12;

pub fn ban(cx: &mut Context<'_>, player: PlayerId, span: Option<Duration>) -> HandlerResult {
    cx.require_server_moderator()?;
    let ends_at = span.map(|span| cx.now + span);
    cx.changed_ban = Some((player, ends_at));
    if let Some(named) = cx.request.mentioned.iter().find(|it| it.id == player) {
        cx.changes.push(Change::display_name(cx.server(), player, &named.name));
    }
    cx.reply(Reply::Banned(player, ends_at))
}

pub fn unban(cx: &mut Context<'_>, player: PlayerId) -> HandlerResult {
    cx.require_server_moderator()?;
    ban_of(cx, player).ok_or(Refusal::NotBanned)?;
    cx.changed_ban = Some((player, Some(Moment::default())));
    cx.reply(Reply::Unbanned(player))
}

pub async fn list(cx: &mut Context<'_>, page: usize) -> HandlerResult {
    cx.require_moderator(Refusal::NeedsModerator)?;
    let (store, server) = (&cx.host.store, cx.server());
    let pages = store.ban_count(server, cx.now).await?.div_ceil(BANS_PER_PAGE).max(1);
    let page = page.clamp(1, pages);
    let bans = store.bans(server, cx.now, (page - 1) * BANS_PER_PAGE..page * BANS_PER_PAGE).await?;
    cx.reply(Reply::Bans(BanPage { bans, page, pages }))
}

/// Somebody who is banned can still be forgotten, and a moderator can still lift bans and change settings.
pub fn check(cx: &Context<'_>, command: &Command) -> HandlerResult {
    match (ban_of(cx, cx.player()), command) {
        (None, _) | (_, Command::Forget { .. }) => Ok(()),
        (_, Command::Unban(_) | Command::ListBans(_) | Command::Config(..))
            if cx.is_moderator() =>
        {
            Ok(())
        }
        _ if cx.request.input == Input::Typed => Err(Abort::Ignored),
        (Some(ends_at), _) => Err(Refusal::Banned(ends_at).into()),
    }
}

/// If `player` is banned: until when, unless it is for good.
pub fn ban_of(cx: &Context<'_>, player: PlayerId) -> Option<Option<Moment>> {
    let ends_at = *cx.host.bans.get(&(cx.server(), player))?;
    ends_at.is_none_or(|it| it > cx.now).then_some(ends_at)
}
