//! Putting words into a list, looking over how they were read, and taking that back.

use std::collections::HashSet;
use std::time::Duration;

use super::dealing;
use super::lists::check_name;
use crate::common::{DAY, WordLanguage, off_thread};
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{ListRefusal, ListReply, PrivatePrompt, Refusal, Reply};
use crate::store::Change;
use crate::words::import::{self, Reading};
use crate::words::list::{self, ListInfo, MAX_LIST_BYTES, MAX_LISTS, MAX_SERVER_ENTRIES, Report};
use crate::words::{Entry, alphabet};

const UNDO_WITHIN: Duration = DAY;
/// How many entries, and how many skipped lines, a report holds.
const REPORTED: usize = 8;
/// A list's script is told from this many of its entries.
const SAMPLE: usize = 200;

pub async fn import(
    cx: &mut Context<'_>,
    name: &str,
    language: Option<WordLanguage>,
) -> HandlerResult<ListReply> {
    check_name(cx, name)?;
    let file = read_attachment(cx).await?.ok_or(ListRefusal::NoFile)?;
    add_entries(cx, name, language, Vec::new(), vec![file]).await
}

pub async fn add(cx: &mut Context<'_>, name: &str, text: &str) -> HandlerResult<ListReply> {
    check_name(cx, name)?;
    let file = read_attachment(cx).await?;
    let mut readings = Vec::new();
    if !text.is_empty() || file.is_none() {
        let text = text.to_owned();
        let typed = off_thread(move || import::read_typed(&text)).await;
        readings.push(typed.map_err(ListRefusal::Unreadable)?);
    }
    readings.extend(file);
    let entries = cx.host.store.entries(cx.server(), name).await?;
    add_entries(cx, name, None, entries, readings).await
}

async fn read_attachment(cx: &Context<'_>) -> HandlerResult<Option<Reading>> {
    let mut files = cx.request.responder.attachments();
    require(files.len() <= 1, ListRefusal::SeveralFiles)?;
    let Some(download) = files.pop() else { return Ok(None) };
    let reading = import::child::read(&download.await?).await.map_err(|error| {
        tracing::error!("cannot start a process to read a word file: {error}");
        Refusal::Fault
    })?;
    Ok(Some(reading.map_err(ListRefusal::Unreadable)?))
}

/// Saves a list of `entries` followed by whatever is new in `readings`.
async fn add_entries(
    cx: &mut Context<'_>,
    name: &str,
    language: Option<WordLanguage>,
    mut entries: Vec<Entry>,
    readings: Vec<Reading>,
) -> HandlerResult<ListReply> {
    let before = entries.len();
    let merged = off_thread(move || {
        let (mut offered, mut skipped) = (Vec::new(), Vec::new());
        for reading in readings {
            offered.extend(reading.entries);
            skipped.extend(reading.skipped);
        }
        let mut known: HashSet<_> = entries.iter().map(|it| list::identity(it.phrase())).collect();
        let count = offered.len();
        entries.extend(offered.into_iter().filter(|it| known.insert(list::identity(it.phrase()))));
        (entries, count, skipped)
    });
    let (entries, offered, skipped) = merged.await;
    let old = check_room(cx, name, &entries).await?;
    let expected = old.as_ref().map_or(cx.settings.language, |old| old.language);
    let sample: Vec<&str> = entries.iter().take(SAMPLE).map(Entry::phrase).collect();
    let list = ListInfo {
        name: name.to_owned(),
        language: language
            .unwrap_or_else(|| alphabet::language_of_list(&sample.join(" "), expected)),
        open: old.as_ref().is_some_and(|old| old.open),
        size: entries.len(),
    };
    let report = Report {
        id: rand::random(),
        is_new: old.is_none(),
        entries: entries[before..].iter().take(REPORTED).cloned().collect(),
        skipped: skipped.iter().take(REPORTED).cloned().collect(),
    };
    cx.changes.push(Change::import(cx.server(), name, &report, cx.now + UNDO_WITHIN)?);
    cx.changes.push(Change::save_list(cx.server(), &list, entries).await?);
    let replaced = old.filter(|_| before == 0).map_or(0, |old| old.size);
    let (added, is_private) = (list.size - before, cx.request.input.can_be_private());
    Ok(ListReply::Saved {
        list,
        added,
        replaced,
        known: offered - added,
        skipped,
        report,
        is_private,
    })
}

/// Goes on if the server has room for a list of `entries`, and gives the one that it would replace.
async fn check_room(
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

async fn last_import(cx: &Context<'_>, name: &str) -> HandlerResult<(ListInfo, Report)> {
    let list = dealing::list(cx, name).await?;
    let report = cx.host.store.last_import(cx.server(), name, cx.now).await?;
    Ok((list, report.ok_or(ListRefusal::NoImport)?))
}

pub async fn check(cx: &mut Context<'_>, name: &str) -> HandlerResult {
    let (list, report) = last_import(cx, name).await?;
    cx.reply(if cx.request.input.can_be_private() {
        Reply::Lists(ListReply::Checked(list, report))
    } else {
        Reply::PrivatePrompt(PrivatePrompt::Check(list.name))
    })
}

pub async fn undo(
    cx: &mut Context<'_>,
    name: &str,
    import: Option<u32>,
) -> HandlerResult<ListReply> {
    let (list, report) = last_import(cx, name).await?;
    require(import.is_none_or(|id| id == report.id), ListRefusal::NoImport)?;
    if report.is_new {
        cx.changes.push(Change::delete_list(cx.server(), name));
        return Ok(ListReply::Deleted(list.name));
    }
    let (language, entries) =
        cx.host.store.list_before_import(cx.server(), name).await?.ok_or(ListRefusal::NoImport)?;
    check_room(cx, name, &entries).await?;
    let list = ListInfo { language, size: entries.len(), ..list };
    cx.changes.push(Change::save_list(cx.server(), &list, entries).await?);
    Ok(ListReply::Undone(list))
}
