//! Putting words into a list, and looking over how they were read.

use std::collections::HashSet;

use super::{dealing, list_saving, undo};
use crate::common::{WordLanguage, off_thread};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{ListRefusal, ListReply, PrivatePrompt, Refusal, Reply};
use crate::words::import::{self, Reading};
use crate::words::list::{self, ListInfo};
use crate::words::report::Report;
use crate::words::{Entry, alphabet};

/// How many entries, and how many skipped lines, a report holds.
const REPORTED: usize = 8;
/// A list's script is told from this many of its entries.
const SAMPLE: usize = 200;

pub async fn import(
    cx: &mut Context<'_>,
    name: &str,
    language: Option<WordLanguage>,
) -> HandlerResult<ListReply> {
    list_saving::check_name(cx, name)?;
    let file = read_attachment(cx).await?.ok_or(ListRefusal::NoFile)?;
    add_entries(cx, name, language, Vec::new(), vec![file]).await
}

pub async fn add(cx: &mut Context<'_>, name: &str, text: &str) -> HandlerResult<ListReply> {
    list_saving::check_name(cx, name)?;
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
        let mut known: HashSet<_> =
            entries.iter().map(|entry| list::identity(entry.phrase())).collect();
        let count = offered.len();
        entries.extend(
            offered.into_iter().filter(|entry| known.insert(list::identity(entry.phrase()))),
        );
        (entries, count, skipped)
    });
    let (entries, offered, skipped) = merged.await;
    let old = list_saving::check_room(cx, name, &entries).await?;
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
        is_addition: before > 0,
        removed_at: None,
        entries: entries[before..].iter().take(REPORTED).cloned().collect(),
        skipped: skipped.iter().take(REPORTED).cloned().collect(),
    };
    let kept = if report.is_addition {
        entries[before..].to_vec()
    } else {
        cx.host.store.entries(cx.server(), name).await?
    };
    undo::keep(cx, old.as_ref().unwrap_or(&list), &report, kept).await?;
    list_saving::save(cx, &list, entries).await?;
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

pub async fn check(cx: &mut Context<'_>, name: &str) -> HandlerResult {
    let list = dealing::list(cx, name).await?;
    let change = cx.host.store.last_list_change(cx.server(), name, cx.now).await?;
    let report = change.map(|change| change.report).filter(|report| report.removed_at.is_none());
    let report = report.ok_or(ListRefusal::NothingToUndo)?;
    cx.reply(if cx.request.input.can_be_private() {
        Reply::Lists(ListReply::Checked(list, report))
    } else {
        Reply::PrivatePrompt(PrivatePrompt::Check(list.name))
    })
}
