//! A server's own word lists, and its blocked words.

use std::collections::HashSet;

use futures_util::future::OptionFuture;

use super::dealing::{self, off_thread};
use crate::command::{Lists, options};
use crate::common::WordLanguage;
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{ListRefusal, ListReply, PrivatePrompt, Refusal, Reply};
use crate::store::Change;
use crate::words::Entry;
use crate::words::import;
use crate::words::list::{
    self, ListInfo, MAX_BLOCKED, MAX_LIST_BYTES, MAX_LISTS, MAX_SERVER_ENTRIES,
};

pub async fn lists(cx: &mut Context<'_>, command: &Lists) -> HandlerResult {
    match command {
        Lists::Overview => cx.require_moderator(Refusal::NeedsModerator)?,
        _ => cx.require_server_moderator()?,
    }
    let (store, server) = (&cx.host.store, cx.server());
    let reply = match command {
        Lists::Overview => ListReply::Overview(store.lists(server).await?),
        Lists::Import { name, language } => {
            check_name(cx, name)?;
            let file = attachment(cx).await?.ok_or(ListRefusal::NoFile)?;
            add_entries(cx, name, *language, Vec::new(), vec![file]).await?
        }
        Lists::Add { name, text } => {
            check_name(cx, name)?;
            let file = attachment(cx).await?;
            let typed = (!text.is_empty() || file.is_none()).then(|| text.clone().into_bytes());
            let files = typed.into_iter().chain(file).collect();
            add_entries(cx, name, None, store.entries(server, name).await?, files).await?
        }
        Lists::Remove { name, word } => remove(cx, name, word).await?,
        Lists::Show(name) | Lists::Export(name) => {
            return reveal(cx, name, matches!(command, Lists::Export(_))).await;
        }
        Lists::Delete(name) => {
            cx.changes.push(Change::delete_list(server, &dealing::list(cx, name).await?.name));
            ListReply::Deleted(name.clone())
        }
        Lists::SetOpen { name, open } => {
            cx.changes.push(Change::open_list(server, &dealing::list(cx, name).await?.name, *open));
            ListReply::Opened(name.clone(), *open)
        }
        Lists::SetBlocked { word, blocked } => block(cx, word, *blocked).await?,
    };
    cx.changed_list = match &reply {
        ListReply::Saved { list, .. } | ListReply::Removed(list) => Some(list.name.clone()),
        ListReply::Deleted(name) => Some(name.clone()),
        _ => None,
    };
    cx.reply(Reply::Lists(reply))
}

/// Goes on if the asker may create a list, and `name` will do for one.
pub fn check_name(cx: &Context<'_>, name: &str) -> HandlerResult {
    cx.require_server_moderator()?;
    require(list::is_name(name) && !options::is_reserved(name), ListRefusal::BadName)
}

async fn attachment(cx: &Context<'_>) -> HandlerResult<Option<Vec<u8>>> {
    let mut files = cx.request.responder.attachments();
    require(files.len() <= 1, ListRefusal::SeveralFiles)?;
    Ok(OptionFuture::from(files.pop()).await.transpose()?)
}

/// Saves a list of `entries` followed by whatever is new in `files`.
async fn add_entries(
    cx: &mut Context<'_>,
    name: &str,
    language: Option<WordLanguage>,
    mut entries: Vec<Entry>,
    files: Vec<Vec<u8>>,
) -> HandlerResult<ListReply> {
    let before = entries.len();
    let merged = off_thread(move || {
        let (mut offered, mut skipped) = (Vec::new(), Vec::new());
        for file in files {
            let reading = import::read(&file)?;
            offered.extend(reading.entries);
            skipped.extend(reading.skipped);
        }
        let mut known: HashSet<_> = entries.iter().map(|it| list::identity(it.phrase())).collect();
        let count = offered.len();
        entries.extend(offered.into_iter().filter(|it| known.insert(list::identity(it.phrase()))));
        Ok((entries, count, skipped))
    });
    let (entries, offered, skipped) = merged.await?.map_err(ListRefusal::Unreadable)?;
    let lists = cx.host.store.lists(cx.server()).await?;
    let (old, others): (Vec<_>, Vec<_>) = lists.into_iter().partition(|list| list.name == name);
    require(others.len() < MAX_LISTS, ListRefusal::TooManyLists)?;
    let elsewhere: usize = others.iter().map(|list| list.size).sum();
    require(elsewhere + entries.len() <= MAX_SERVER_ENTRIES, ListRefusal::TooManyEntries)?;
    require(
        entries.iter().map(Entry::bytes).sum::<usize>() <= MAX_LIST_BYTES,
        ListRefusal::ListTooBig,
    )?;
    let list = ListInfo {
        name: name.to_owned(),
        language: language.or(old.first().map(|old| old.language)).unwrap_or(cx.settings.language),
        open: old.first().is_some_and(|old| old.open),
        size: entries.len(),
    };
    let added = entries.len() - before;
    cx.changes.push(Change::save_list(cx.server(), &list, &entries)?);
    Ok(ListReply::Saved { list, added, known: offered - added, skipped })
}

async fn remove(cx: &mut Context<'_>, name: &str, word: &str) -> HandlerResult<ListReply> {
    let list = dealing::list(cx, name).await?;
    let (mut entries, unwanted) =
        (cx.host.store.entries(cx.server(), name).await?, list::identity(word));
    let entries = off_thread(move || {
        entries.retain(|entry| list::identity(entry.phrase()) != unwanted);
        entries
    });
    let entries = entries.await?;
    require(entries.len() < list.size, ListRefusal::NoSuchWord)?;
    let list = ListInfo { size: entries.len(), ..list };
    cx.changes.push(Change::save_list(cx.server(), &list, &entries)?);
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
    let files = off_thread(move || list::to_csv(&entries)).await?.map_err(|_| Refusal::Fault)?;
    let of = files.len();
    let parts = files.into_iter().zip(1..);
    let parts =
        parts.map(|(file, part)| ListReply::Exported { name: name.clone(), file, part, of });
    cx.replies.extend(parts.map(Reply::Lists));
    Ok(())
}

/// `words` may be several, with commas between them.
async fn block(cx: &mut Context<'_>, words: &str, blocked: bool) -> HandlerResult<ListReply> {
    let mut blocklist = cx.host.store.blocklist(cx.server()).await?;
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
    Ok(ListReply::Blocked(blocked))
}
