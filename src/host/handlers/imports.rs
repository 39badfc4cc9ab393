//! Putting words into a list, and looking over how they were read.

use std::collections::HashSet;
use std::time::Duration;

use super::{dealing, list_saving, undo};
use crate::command::ImportStep;
use crate::command::options::StartOptions;
use crate::common::{WordLanguage, off_thread};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::reply::{ListRefusal, ListReply, Preview, PrivatePrompt, Refusal, Reply};
use crate::store::{Change, PendingImport};
use crate::words::import::{self, Choices, Reading};
use crate::words::list::{self, ListInfo, MAX_PENDING_IMPORTS};
use crate::words::report::Report;
use crate::words::{Entry, Source, alphabet};

/// How long a file waits for its preview to be confirmed.
const PENDING_FOR: Duration = Duration::from_hours(1);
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
    let file = attachment(cx).await?.ok_or(ListRefusal::NoFile)?;
    let upload = PendingImport { name: name.to_owned(), language, is_addition: false, file };
    let reading = read(cx, &upload, &Choices::default()).await?;
    save_or_ask(cx, upload, reading).await
}

pub async fn add(cx: &mut Context<'_>, name: &str, text: &str) -> HandlerResult<ListReply> {
    list_saving::check_name(cx, name)?;
    let upload =
        |file| PendingImport { name: name.to_owned(), language: None, is_addition: true, file };
    let (typed, language) = (text.to_owned(), told_language(cx, name, None).await?);
    let typed = off_thread(move || import::read_typed(&typed, language))
        .await
        .map_err(ListRefusal::Unreadable);
    let Some(upload) = attachment(cx).await?.map(upload) else {
        return save_or_ask(cx, upload(text.into()), typed?).await;
    };
    let mut reading = read(cx, &upload, &Choices::default()).await?;
    if !text.is_empty() {
        let mut typed = typed?;
        // A preview is about one thing.
        require(typed.doubts.is_empty() && reading.doubts.is_empty(), ListRefusal::SeveralFiles)?;
        typed.entries.append(&mut reading.entries);
        typed.skipped.append(&mut reading.skipped);
        reading = typed;
    }
    save_or_ask(cx, upload, reading).await
}

/// A step in the preview of a file.
pub async fn pending(
    cx: &mut Context<'_>,
    id: u32,
    step: ImportStep,
    choices: &Choices,
) -> HandlerResult<ListReply> {
    let upload = cx.host.store.pending_import(cx.server(), id, cx.now).await?;
    let upload = upload.ok_or(ListRefusal::NoLongerPending)?;
    if step != ImportStep::Preview {
        cx.change(Change::drop_pending_import(cx.server(), &upload.name));
    }
    if step == ImportStep::Cancel {
        return Ok(ListReply::Cancelled);
    }
    let reading = read(cx, &upload, choices).await?;
    if step == ImportStep::Confirm {
        return save(cx, &upload, reading).await;
    }
    Ok(ListReply::Preview(Box::new(Preview {
        id,
        name: upload.name,
        choices: choices.clone(),
        reading,
    })))
}

async fn attachment(cx: &Context<'_>) -> HandlerResult<Option<Vec<u8>>> {
    let mut files = cx.request.responder.attachments();
    require(files.len() <= 1, ListRefusal::SeveralFiles)?;
    let Some(download) = files.pop() else { return Ok(None) };
    Ok(Some(download.await?))
}

async fn read(
    cx: &Context<'_>,
    upload: &PendingImport,
    choices: &Choices,
) -> HandlerResult<Reading> {
    let language = told_language(cx, &upload.name, upload.language).await?;
    let reading = import::child::read(&upload.file, choices, language).await.map_err(|error| {
        tracing::error!("cannot start a process to read a word file: {error}");
        Refusal::Fault
    })?;
    Ok(reading.map_err(ListRefusal::Unreadable)?)
}

/// The language that a list's words should be in. English may be nobody's choice, and so says nothing.
async fn told_language(
    cx: &Context<'_>,
    name: &str,
    named: Option<WordLanguage>,
) -> HandlerResult<Option<WordLanguage>> {
    let lists = cx.host.store.lists(cx.server()).await?;
    let usual = lists
        .iter()
        .find(|list| list.name == name)
        .map_or(cx.settings.language, |list| list.language);
    Ok(named.or(Some(usual).filter(|&usual| usual != WordLanguage::ENGLISH)))
}

async fn save_or_ask(
    cx: &mut Context<'_>,
    upload: PendingImport,
    reading: Reading,
) -> HandlerResult<ListReply> {
    if reading.doubts.is_empty() {
        return save(cx, &upload, reading).await;
    }
    let (id, name) = (rand::random(), upload.name.clone());
    let others = cx.host.store.other_pending_imports(cx.server(), &name, cx.now).await?;
    require(others < MAX_PENDING_IMPORTS, ListRefusal::TooManyPending)?;
    cx.change(Change::pending_import(cx.server(), id, upload, cx.now + PENDING_FOR));
    Ok(if cx.request.input.can_be_private() {
        ListReply::Preview(Box::new(Preview { id, name, choices: Choices::default(), reading }))
    } else {
        ListReply::NeedsPreview(id)
    })
}

/// Saves the entries as the list, or adds those that are new to it.
async fn save(
    cx: &mut Context<'_>,
    upload: &PendingImport,
    reading: Reading,
) -> HandlerResult<ListReply> {
    if let Some(fault) = reading.fault() {
        return Err(ListRefusal::Unreadable(fault).into());
    }
    let (name, language) = (upload.name.as_str(), upload.language);
    let mut entries = if upload.is_addition {
        cx.host.store.entries(cx.server(), name).await?
    } else {
        Vec::new()
    };
    let before = entries.len();
    let merged = off_thread(move || {
        let Reading { entries: offered, skipped, .. } = reading;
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
        hidden_category: match StartOptions::read(name, cx.locale(), &[]).map(|asked| asked.source)
        {
            Ok(Some(Source::Category(category))) => Some(category),
            _ => None,
        },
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
