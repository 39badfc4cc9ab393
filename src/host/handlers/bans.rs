//! Keeping somebody out of a server's games.

use std::time::Duration;

use crate::command::Command;
use crate::command::traits::WhenBanned;
use crate::common::{Moment, PlayerId};
use crate::host::abort::{Abort, HandlerResult};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::request::Input;
use crate::host::transaction::Transaction;
use crate::reply::{BanPage, Refusal, Reply};
use crate::store::Change;

/// So many fit in a message, whatever their names.
const BANS_PER_PAGE: usize = 12;

pub fn ban(cx: &mut Context<'_>, player: PlayerId, span: Option<Duration>) -> HandlerResult {
    cx.require_server_moderator()?;
    let ends_at = span.map(|span| cx.now + span);
    cx.effect(Effect::Ban(cx.server(), player, ends_at));
    if let Some(named) = cx.request.mentioned.iter().find(|user| user.id == player) {
        cx.change(Change::display_name(cx.server(), player, &named.name));
    }
    cx.reply(Reply::Banned(player, ends_at))
}

pub async fn unban(cx: &mut Context<'_>, player: PlayerId) -> HandlerResult {
    cx.require_server_moderator()?;
    ban_of(cx, player).ok_or(Refusal::NotBanned)?;
    cx.effect(Effect::Unban(cx.server(), player));
    cx.save_read_mark().await?;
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

pub fn check(cx: &Context<'_>, command: &Command) -> HandlerResult {
    match (ban_of(cx, cx.player()), command.traits().when_banned) {
        (None, _) | (_, WhenBanned::Works) => Ok(()),
        (_, WhenBanned::WorksForModerators) if cx.is_moderator() => Ok(()),
        _ if cx.request.input == Input::Typed => Err(Abort::Ignored),
        (Some(ends_at), _) => Err(Refusal::Banned(ends_at).into()),
    }
}

/// If `player` is banned: until when, unless it is for good.
pub fn ban_of(tx: &Transaction<'_>, player: PlayerId) -> Option<Option<Moment>> {
    let ends_at = *tx.host.bans.get(&(tx.server(), player))?;
    ends_at.is_none_or(|end| end > tx.now).then_some(ends_at)
}
