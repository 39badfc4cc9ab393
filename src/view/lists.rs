//! Word lists in words. Only what is sent in private names an entry.

use strum::VariantArray;

use super::renderer::{code_list, fit, say};
use super::{MAX_BOARD, Renderer, imports, preview, reading};
use crate::common::WordLanguage;
use crate::engine::cldr;
use crate::reply::{ListRefusal, ListReply};
use crate::words::blocklist::MAX_BLOCKED;
use crate::words::list::{
    ListInfo, MAX_LIST_BYTES, MAX_LISTS, MAX_NAME_CHARS, MAX_PENDING_IMPORTS, MAX_SERVER_ENTRIES,
};
use crate::words::{CATEGORY_MARK, Difficulty, builtin, language};

/// Room for a list of names or lines beside other text.
const ROOM: usize = MAX_BOARD / 2;

pub fn categories(r: Renderer<'_>, language: WordLanguage, own: &[ListInfo]) -> String {
    let mut lines = vec![say!(r, "categories", names = category_names(r, language))];
    if !own.is_empty() {
        let names = own.iter().map(|list| code_list([&list.name]));
        lines.push(say!(r, "categories-lists", names = fit(r, names, ", ", ROOM)));
    }
    let difficulty = |&difficulty| r.locale.difficulty_name(difficulty);
    let example =
        format!("{} {}", r.locale.category_name("animals"), difficulty(&Difficulty::Easy));
    let difficulties = code_list(Difficulty::VARIANTS.iter().map(difficulty));
    lines.push(say!(r, "categories-how", difficulties, languages = language_codes(), example));
    lines.join("\n")
}

pub fn category_names(r: Renderer<'_>, language: WordLanguage) -> String {
    let mut names: Vec<String> =
        builtin::categories(language).map(|name| r.locale.category_name(name)).collect();
    names.sort_unstable();
    fit(r, names.into_iter(), ", ", ROOM)
}

pub fn language_codes() -> String {
    code_list(language::codes())
}

/// Says so if the keyboard of `language` has to be another's.
pub fn unknown_alphabet(r: Renderer<'_>, language: WordLanguage) -> Option<String> {
    (!cldr::has_alphabet(language)).then(|| say!(r, "unknown-alphabet"))
}

pub fn text(r: Renderer<'_>, reply: &ListReply) -> String {
    let entries = |n: usize| say!(r, "entries", n);
    match reply {
        ListReply::Overview(lists) if lists.is_empty() => {
            format!("{} {}", say!(r, "lists-none"), say!(r, "lists-how"))
        }
        ListReply::Overview(lists) => {
            let lines = lists.iter().map(|list| {
                let access = say!(r, if list.open { "lists-open" } else { "lists-closed" });
                let ListInfo { name, size, language, .. } = list;
                format!("`{name}` {} · {} · {access}", entries(*size), language.code())
            });
            let lines = fit(r, lines, "\n", ROOM + ROOM / 2);
            [say!(r, "lists-title"), lines, say!(r, "lists-how")].join("\n")
        }
        ListReply::Saved {
            list,
            added,
            replaced,
            known,
            skipped,
            report,
            is_private,
            hidden_category,
        } => {
            let (added, size) = (entries(*added), entries(list.size));
            let mut lines = vec![say!(r, "list-saved", added, name = &list.name, size)];
            lines.extend(
                (*replaced > 0).then(|| say!(r, "list-replaced", size = entries(*replaced))),
            );
            lines.extend((*known > 0).then(|| say!(r, "list-known", n = *known)));
            lines.extend(hidden_category.as_ref().map(|category| {
                say!(r, "list-hides-category", option = format!("{CATEGORY_MARK}{category}"))
            }));
            lines.extend(unknown_alphabet(r, list.language));
            if *is_private {
                lines.push(imports::report(r, list, &report.entries, skipped));
            } else if !skipped.is_empty() {
                lines.extend([
                    say!(r, "list-skipped"),
                    fit(
                        r,
                        skipped.iter().map(|skip| reading::skip(r, skip.line, skip.why)),
                        "\n",
                        ROOM,
                    ),
                ]);
            }
            lines.join("\n")
        }
        ListReply::NeedsPreview(_) => say!(r, "needs-preview"),
        ListReply::Preview(preview) => preview::text(r, preview),
        ListReply::Cancelled => say!(r, "preview-cancelled"),
        ListReply::Checked(list, report) => {
            imports::report(r, list, &report.entries, &report.skipped)
        }
        ListReply::Undone(list) => {
            say!(r, "list-undone", name = &list.name, size = entries(list.size))
        }
        ListReply::Shown(name, shown) => {
            format!(
                "`{name}` {}\n{}",
                entries(shown.len()),
                reading::entry_lines(r, shown, MAX_BOARD)
            )
        }
        ListReply::Removed(list) => {
            say!(r, "list-removed", name = &list.name, size = entries(list.size))
        }
        ListReply::Exported { name, of: 1, .. } => say!(r, "list-exported", name),
        ListReply::Exported { name, part, of, .. } => {
            say!(r, "list-exported-part", name, part = *part, of = *of)
        }
        ListReply::Deleted { name, .. } => say!(r, "list-deleted", name),
        ListReply::Opened(name, true) => say!(r, "list-opened", name),
        ListReply::Opened(name, false) => say!(r, "list-closed", name),
        ListReply::Blocked(true) => say!(r, "word-blocked"),
        ListReply::Blocked(false) => say!(r, "word-unblocked"),
    }
}

pub fn refusal(r: Renderer<'_>, refusal: &ListRefusal) -> String {
    match refusal {
        ListRefusal::BadName => say!(r, "list-bad-name", max = MAX_NAME_CHARS),
        ListRefusal::Missing => say!(r, "list-missing"),
        ListRefusal::Closed(name) => say!(r, "list-is-closed", name),
        ListRefusal::Empty(name) => say!(r, "list-empty", name),
        ListRefusal::NoSuchWord => say!(r, "list-no-such-word"),
        ListRefusal::NotBlocked => say!(r, "word-not-blocked"),
        ListRefusal::NothingToUndo => say!(r, "list-nothing-to-undo"),
        ListRefusal::ChangedSince(name) => say!(r, "list-changed-since", name),
        ListRefusal::TooManyChanges => say!(r, "too-many-changes"),
        ListRefusal::NoFile => say!(r, "list-no-file"),
        ListRefusal::SeveralFiles => say!(r, "list-several-files"),
        ListRefusal::TooManyPending => say!(r, "too-many-previews", max = MAX_PENDING_IMPORTS),
        ListRefusal::NoLongerPending => say!(r, "preview-is-over"),
        ListRefusal::Download => say!(r, "list-download"),
        ListRefusal::Unreadable(why) => {
            say!(r, "file-refused", why = reading::unreadable(r, *why))
        }
        ListRefusal::TooManyLists => say!(r, "too-many-lists", max = MAX_LISTS),
        ListRefusal::TooManyEntries => say!(r, "too-many-entries", max = MAX_SERVER_ENTRIES),
        ListRefusal::ListTooBig => say!(r, "list-too-big", n = MAX_LIST_BYTES >> 20),
        ListRefusal::TooManyBlocked => say!(r, "too-many-blocked", max = MAX_BLOCKED),
    }
}
