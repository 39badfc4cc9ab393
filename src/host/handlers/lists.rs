//! A server's own word lists, and its blocked words.

use super::{dealing, imports, list_saving, undo};
use crate::command::Lists;
use crate::common::off_thread;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::list_cache::Stale;
use crate::reply::{ListRefusal, ListReply, PrivatePrompt, Refusal, Reply};
use crate::store::Change;
use crate::words::blocklist::{Blocklist, MAX_BLOCKED};
use crate::words::list::{self, ListInfo};
use crate::words::{Entry, import};

pub async fn lists(cx: &mut Context<'_>, command: &Lists) -> HandlerResult {
    match command {
        Lists::Overview => cx.require_moderator(Refusal::NeedsModerator)?,
        _ => cx.require_server_moderator()?,
    }
    let (store, server) = (&cx.host.store, cx.server());
    let reply = match command {
        Lists::Overview => ListReply::Overview(store.lists(server).await?),
        Lists::Import { name, language } => imports::import(cx, name, *language).await?,
        Lists::Pending { id, step, choices } => imports::pending(cx, *id, *step, choices).await?,
        Lists::Add { name, text } => imports::add(cx, name, text).await?,
        Lists::Check(name) => return imports::check(cx, name).await,
        Lists::Undo { name, import } => undo::undo(cx, name, *import).await?,
        Lists::Remove { name, word } => remove(cx, name, word).await?,
        Lists::Show(name) | Lists::Export(name) => {
            return reveal(cx, name, matches!(command, Lists::Export(_))).await;
        }
        Lists::Delete(name) => undo::delete(cx, name).await?,
        Lists::SetOpen { name, open } => {
            cx.change(Change::open_list(server, &dealing::list(cx, name).await?.name, *open));
            ListReply::Opened(name.clone(), *open)
        }
        Lists::SetBlocked { word, blocked } => block(cx, word, *blocked).await?,
    };
    cx.reply(Reply::Lists(reply))
}

async fn remove(cx: &mut Context<'_>, name: &str, word: &str) -> HandlerResult<ListReply> {
    let list = dealing::list(cx, name).await?;
    let mut entries = cx.host.store.entries(cx.server(), name).await?;
    let unwanted = list::identity(word);
    let removing = off_thread(move || {
        let at = entries.iter().position(|entry| list::identity(entry.phrase()) == unwanted)?;
        Some((at, entries.remove(at), entries))
    });
    let (at, removed, entries) = removing.await.ok_or(ListRefusal::NoSuchWord)?;
    undo::keep(cx, &list, &undo::removal(Some(at)), vec![removed]).await?;
    let list = ListInfo { size: entries.len(), ..list };
    list_saving::save(cx, &list, entries).await?;
    Ok(ListReply::Removed(list))
}

async fn reveal(cx: &mut Context<'_>, name: &str, as_file: bool) -> HandlerResult {
    let ListInfo { name, size, .. } = dealing::list(cx, name).await?;
    require(size > 0, ListRefusal::Empty(name.clone()))?;
    if !cx.request.input.can_be_private() {
        let prompt = if as_file { PrivatePrompt::Export } else { PrivatePrompt::Show };
        return cx.reply(Reply::PrivatePrompt(prompt(name)));
    }
    let entries = cx.host.store.entries(cx.server(), &name).await?;
    if !as_file {
        return cx.reply(Reply::Lists(ListReply::Shown(name, entries)));
    }
    let files = off_thread(move || import::to_csv(&entries)).await.map_err(|_| Refusal::Fault)?;
    let of = files.len();
    let parts = files.into_iter().zip(1..);
    let parts =
        parts.map(|(file, part)| ListReply::Exported { name: name.clone(), file, part, of });
    cx.replies.extend(parts.map(|part| (Reply::Lists(part), None)));
    Ok(())
}

/// `words` may be several, with commas between them.
async fn block(cx: &mut Context<'_>, words: &str, blocked: bool) -> HandlerResult<ListReply> {
    let mut blocklist = Blocklist::clone(&*cx.blocklist().await?);
    for typed in words.trim_end_matches([',', ';']).split([',', ';']) {
        let entry = Entry::new(&typed.replace("||", ""), "").map_err(Refusal::Unfit)?;
        let changed = if blocked {
            blocklist.insert(entry.phrase()).then(|| entry.phrase().to_owned())
        } else {
            Some(blocklist.remove(entry.phrase()).ok_or(ListRefusal::NotBlocked)?)
        };
        let server = cx.server();
        cx.changes.extend(changed.map(|word| Change::block(server, &word, blocked)));
    }
    require(blocklist.len() <= MAX_BLOCKED, ListRefusal::TooManyBlocked)?;
    cx.effect(Effect::Stale(cx.server(), Stale::Blocklist));
    Ok(ListReply::Blocked(blocked))
}
