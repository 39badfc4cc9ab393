//! The report of an import, and the controls that go with it.

use super::controls::{Button, ButtonStyle, Row};
use super::reading::{entry_lines, skip};
use super::renderer::{escape, fit, say};
use super::{Renderer, preview};
use crate::command::ImportStep;
use crate::command::control::import_line;
use crate::reply::ListReply;
use crate::words::Entry;
use crate::words::import::{Choices, Skipped};
use crate::words::list::ListInfo;

/// For the entries, and again for the skipped lines.
const ROOM: usize = 700;

pub fn report(r: Renderer<'_>, list: &ListInfo, entries: &[Entry], skipped: &[Skipped]) -> String {
    let mut lines = Vec::new();
    if !entries.is_empty() {
        lines.push(say!(r, "list-read-as", language = r.locale.language_name(list.language)));
        lines.push(entry_lines(r, entries, ROOM));
    }
    if !skipped.is_empty() {
        let quoted = skipped.iter().map(|skipped| {
            format!("{} · {}", skip(r, skipped.line, skipped.why), escape(&skipped.text))
        });
        lines.extend([say!(r, "list-skipped"), fit(r, quoted, "\n", ROOM)]);
    }
    if lines.is_empty() { say!(r, "list-nothing-new") } else { lines.join("\n") }
}

pub fn controls(r: Renderer<'_>, reply: &ListReply) -> Vec<Row> {
    let (name, change) = match reply {
        ListReply::Saved { list, report, .. } | ListReply::Checked(list, report) => {
            (&list.name, report.id)
        }
        ListReply::Deleted { name, undo: Some(change) } => (name, *change),
        ListReply::Preview(preview) => return preview::controls(r, preview),
        &ListReply::NeedsPreview(id) => {
            let line = import_line(id, ImportStep::Preview, &Choices::default());
            return Button::new(None, &line, say!(r, "button-preview"), ButtonStyle::Primary)
                .alone();
        }
        _ => return Vec::new(),
    };
    let (check, undo) = (format!("words check {name}"), format!("words undo {name} {change}"));
    let check = Button::new(None, &check, say!(r, "button-check"), ButtonStyle::Primary);
    let undo = Button::new(None, &undo, say!(r, "button-undo"), ButtonStyle::Secondary);
    let is_public = matches!(reply, ListReply::Saved { is_private: false, .. });
    vec![Row::Buttons(is_public.then_some(check).into_iter().chain([undo]).collect())]
}
