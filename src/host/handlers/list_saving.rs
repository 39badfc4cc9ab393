//! Saving a list within its server's limits.

use crate::command::options;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::list_cache::Stale;
use crate::reply::ListRefusal;
use crate::store::Change;
use crate::words::Entry;
use crate::words::list::{self, ListInfo, MAX_LIST_BYTES, MAX_LISTS, MAX_SERVER_ENTRIES};

/// Goes on if the asker may create a list, and `name` will do for one.
pub fn check_name(cx: &Context<'_>, name: &str) -> HandlerResult {
    cx.require_server_moderator()?;
    require(list::is_name(name) && !options::is_reserved(name), ListRefusal::BadName)
}

/// Goes on if the server has room for a list of `entries`, and gives the one that it would replace.
pub async fn check_room(
    cx: &Context<'_>,
    name: &str,
    entries: &[Entry],
) -> HandlerResult<Option<ListInfo>> {
    let mut others = cx.host.store.lists(cx.server()).await?;
    let old = others.extract_if(.., |list| list.name == name).next();
    require(others.len() < MAX_LISTS, ListRefusal::TooManyLists)?;
    let elsewhere: usize = others.iter().map(|list| list.size).sum();
    require(elsewhere + entries.len() <= MAX_SERVER_ENTRIES, ListRefusal::TooManyEntries)?;
    require(
        entries.iter().map(Entry::bytes).sum::<usize>() <= MAX_LIST_BYTES,
        ListRefusal::ListTooBig,
    )?;
    Ok(old)
}

pub async fn save(cx: &mut Context<'_>, list: &ListInfo, entries: Vec<Entry>) -> HandlerResult {
    cx.change(Change::save_list(cx.server(), list, entries).await?);
    cx.effect(Effect::Stale(cx.server(), Stale::List(list.name.clone())));
    Ok(())
}

pub fn erase(cx: &mut Context<'_>, name: &str) {
    cx.change(Change::delete_list(cx.server(), name));
    cx.effect(Effect::Stale(cx.server(), Stale::List(name.to_owned())));
}
