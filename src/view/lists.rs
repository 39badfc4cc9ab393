//! Word lists in words. Only [`ListReply::Shown`] names an entry, and it is sent in private.

use strum::VariantArray;

use super::voice::{code_list, escape, fit, say};
use super::{MAX_BOARD, Voice};
use crate::catalogue;
use crate::language::Language;
use crate::reply::{ListRefusal, ListReply};
use crate::words::list::{ListInfo, MAX_BLOCKED, MAX_LISTS, MAX_NAME_CHARS, MAX_SERVER_ENTRIES};
use crate::words::phrase::{MAX_CLUE_CHARS, MAX_PHRASE_CHARS, MIN_LETTERS};
use crate::words::reader::{MAX_FILE_BYTES, MAX_FILE_ENTRIES, Skip, Unreadable};
use crate::words::{Difficulty, Unfit, builtin};

/// Room for a list of names or lines beside other text.
const ROOM: usize = MAX_BOARD / 2;

pub fn categories(voice: Voice<'_>, own: &[ListInfo]) -> String {
    let mut lines = vec![say!(voice, "categories", names = category_names(voice, voice.language))];
    if !own.is_empty() {
        let names = own.iter().map(|list| code_list([&list.name]));
        lines.push(say!(voice, "categories-lists", names = fit(voice, names, ", ", ROOM)));
    }
    let difficulty = |&difficulty| catalogue::difficulty_name(voice.language, difficulty);
    let example = format!(
        "{} {}",
        catalogue::category_name(voice.language, "animals"),
        difficulty(&Difficulty::Easy)
    );
    let difficulties = code_list(Difficulty::VARIANTS.iter().map(difficulty));
    lines.push(say!(
        voice,
        "categories-how",
        difficulties = difficulties,
        languages = language_codes(),
        example = example
    ));
    lines.join("\n")
}

pub fn category_names(voice: Voice<'_>, language: Language) -> String {
    let mut names: Vec<String> = builtin::categories(language)
        .map(|name| catalogue::category_name(voice.language, name))
        .collect();
    names.sort_unstable();
    fit(voice, names.into_iter(), ", ", ROOM)
}

pub fn language_codes() -> String {
    code_list(Language::VARIANTS.iter().map(|language| language.code()))
}

pub fn text(voice: Voice<'_>, reply: &ListReply) -> String {
    let entries = |n: usize| say!(voice, "entries", n = n);
    match reply {
        ListReply::Overview(lists) if lists.is_empty() => {
            format!("{} {}", say!(voice, "lists-none"), say!(voice, "lists-how"))
        }
        ListReply::Overview(lists) => {
            let lines = lists.iter().map(|list| {
                let access =
                    if list.open { say!(voice, "lists-open") } else { say!(voice, "lists-closed") };
                format!(
                    "`{}` {} · {} · {access}",
                    list.name,
                    entries(list.size),
                    list.language.code()
                )
            });
            [
                say!(voice, "lists-title"),
                fit(voice, lines, "\n", ROOM + ROOM / 2),
                say!(voice, "lists-how"),
            ]
            .join("\n")
        }
        ListReply::Saved { list, added, known, skipped } => {
            let mut lines = vec![say!(
                voice,
                "list-saved",
                added = entries(*added),
                name = &list.name,
                size = entries(list.size)
            )];
            lines.extend((*known > 0).then(|| say!(voice, "list-known", n = *known)));
            if !skipped.is_empty() {
                lines.push(say!(voice, "list-skipped"));
                lines.push(fit(
                    voice,
                    skipped.iter().map(|&(line, why)| skip(voice, line, why)),
                    "\n",
                    ROOM,
                ));
            }
            lines.join("\n")
        }
        ListReply::Shown(name, shown) => {
            let lines = shown.iter().map(|entry| match entry.clue() {
                Some(clue) => format!("• **{}** {}", escape(entry.phrase()), escape(clue)),
                None => format!("• **{}**", escape(entry.phrase())),
            });
            format!("`{name}` {}\n{}", entries(shown.len()), fit(voice, lines, "\n", MAX_BOARD))
        }
        ListReply::Removed(list) => {
            say!(voice, "list-removed", name = &list.name, size = entries(list.size))
        }
        ListReply::Exported(name, _) => say!(voice, "list-exported", name = name),
        ListReply::Deleted(name) => say!(voice, "list-deleted", name = name),
        ListReply::Opened(name, true) => say!(voice, "list-opened", name = name),
        ListReply::Opened(name, false) => say!(voice, "list-closed", name = name),
        ListReply::Blocked(true) => say!(voice, "word-blocked"),
        ListReply::Blocked(false) => say!(voice, "word-unblocked"),
    }
}

pub fn refusal(voice: Voice<'_>, refusal: &ListRefusal) -> String {
    match refusal {
        ListRefusal::BadName => say!(voice, "list-bad-name", max = MAX_NAME_CHARS),
        ListRefusal::Missing => say!(voice, "list-missing"),
        ListRefusal::Closed(name) => say!(voice, "list-is-closed", name = name),
        ListRefusal::Empty(name) => say!(voice, "list-empty", name = name),
        ListRefusal::NoSuchWord => say!(voice, "list-no-such-word"),
        ListRefusal::NotBlocked => say!(voice, "word-not-blocked"),
        ListRefusal::NoFile => say!(voice, "list-no-file"),
        ListRefusal::Download => say!(voice, "list-download"),
        ListRefusal::Unreadable(why) => say!(voice, "file-refused", why = unreadable(voice, *why)),
        ListRefusal::TooManyLists => say!(voice, "too-many-lists", max = MAX_LISTS),
        ListRefusal::TooManyEntries => say!(voice, "too-many-entries", max = MAX_SERVER_ENTRIES),
        ListRefusal::TooManyBlocked => say!(voice, "too-many-blocked", max = MAX_BLOCKED),
    }
}

pub fn skip(voice: Voice<'_>, line: usize, why: Skip) -> String {
    let why = match why {
        Skip::Heading => say!(voice, "skip-heading"),
        Skip::Duplicate(first) => say!(voice, "skip-duplicate", first = first),
        Skip::Unfit(why) => unfit(voice, why),
    };
    say!(voice, "skip-line", line = line, why = why)
}

pub fn unfit(voice: Voice<'_>, why: Unfit) -> String {
    match why {
        Unfit::TooFewLetters => say!(voice, "unfit-short", n = MIN_LETTERS),
        Unfit::TooLong => say!(voice, "unfit-long", n = MAX_PHRASE_CHARS),
        Unfit::ClueTooLong => say!(voice, "unfit-clue", n = MAX_CLUE_CHARS),
    }
}

pub fn unreadable(voice: Voice<'_>, why: Unreadable) -> String {
    match why {
        Unreadable::TooBig => say!(voice, "file-too-big", n = MAX_FILE_BYTES >> 20),
        Unreadable::TooManyEntries => say!(voice, "file-too-many", n = MAX_FILE_ENTRIES),
        Unreadable::NotText => say!(voice, "file-not-text"),
        Unreadable::Encoding => say!(voice, "file-encoding"),
        Unreadable::UnclosedQuote(line) => say!(voice, "file-quote", line = line),
        Unreadable::StrayComma(line) => say!(voice, "file-comma", line = line),
        Unreadable::MixedSeparators(line) => say!(voice, "file-mixed", line = line),
        Unreadable::TooManyColumns(line) => say!(voice, "file-columns", line = line),
        Unreadable::NoEntries => say!(voice, "file-empty"),
    }
}
