//! Taking back the changes that lists have had in the last day, newest first.

use std::collections::HashSet;
use std::time::Duration;

use super::{dealing, list_saving};
use crate::common::{DAY, off_thread};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{ListRefusal, ListReply};
use crate::store::Change;
use crate::words::Entry;
use crate::words::list::{ListInfo, MAX_KEPT_BYTES, MAX_KEPT_CHANGES};
use crate::words::report::Report;

const UNDO_WITHIN: Duration = DAY;

/// Keeps what it takes to undo a change: the `entries` that it takes from the list, or that it adds.
/// A change that there is no room to undo is refused, so that none can lose a list.
pub async fn keep(
    cx: &mut Context<'_>,
    before: &ListInfo,
    report: &Report,
    entries: Vec<Entry>,
) -> HandlerResult {
    let (changes, kept) = cx.host.store.kept_totals(cx.server(), cx.now).await?;
    let bytes: usize = entries.iter().map(Entry::bytes).sum();
    let has_room = changes < MAX_KEPT_CHANGES && kept + bytes <= MAX_KEPT_BYTES;
    require(has_room, ListRefusal::TooManyChanges)?;
    let change = Change::list_change(cx.server(), before, report, entries, cx.now + UNDO_WITHIN);
    cx.change(change.await?);
    Ok(())
}

pub async fn delete(cx: &mut Context<'_>, name: &str) -> HandlerResult<ListReply> {
    let list = dealing::list(cx, name).await?;
    let report = removal(None);
    let entries = cx.host.store.entries(cx.server(), name).await?;
    keep(cx, &list, &report, entries).await?;
    list_saving::erase(cx, name);
    Ok(ListReply::Deleted { name: list.name, undo: Some(report.id) })
}

/// The report of a change that takes out the entry at `removed_at`, or else the whole list.
pub fn removal(removed_at: Option<usize>) -> Report {
    Report {
        id: rand::random(),
        is_new: false,
        is_addition: false,
        removed_at,
        entries: Vec::new(),
        skipped: Vec::new(),
    }
}

/// A button names its change, so that it cannot take back a newer one.
pub async fn undo(cx: &mut Context<'_>, name: &str, id: Option<u32>) -> HandlerResult<ListReply> {
    let (store, server) = (&cx.host.store, cx.server());
    let change = store.last_list_change(server, name, cx.now).await?;
    let change = change.ok_or(ListRefusal::NothingToUndo)?;
    require(
        id.is_none_or(|id| id == change.report.id),
        ListRefusal::ChangedSince(name.to_owned()),
    )?;
    cx.change(Change::list_change_undone(server, &change));
    if change.report.is_new {
        list_saving::erase(cx, name);
        return Ok(ListReply::Deleted { name: name.to_owned(), undo: None });
    }
    let mut entries = store.kept_entries(server, &change).await?;
    if change.report.is_addition {
        let present = store.entries(server, name).await?;
        entries = off_thread(move || without(present, &entries)).await;
    } else if let Some(at) = change.report.removed_at {
        let mut present = store.entries(server, name).await?;
        let at = at.min(present.len());
        present.splice(at..at, entries);
        entries = present;
    }
    let present = list_saving::check_room(cx, name, &entries).await?;
    let open = present.map_or(change.before.open, |present| present.open);
    let list = ListInfo { open, size: entries.len(), ..change.before };
    list_saving::save(cx, &list, entries).await?;
    Ok(ListReply::Undone(list))
}

fn without(mut entries: Vec<Entry>, added: &[Entry]) -> Vec<Entry> {
    let added: HashSet<&str> = added.iter().map(Entry::phrase).collect();
    entries.retain(|entry| !added.contains(entry.phrase()));
    entries
}
