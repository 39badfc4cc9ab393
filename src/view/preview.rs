//! The private preview of a file that was not clear, with a menu for each choice.

use super::controls::{Button, ButtonStyle, MAX_OPTIONS, Menu, MenuOption, Row};
use super::renderer::say;
use super::{Renderer, reading};
use crate::command::ImportStep;
use crate::command::control::{self, import_line};
use crate::reply::Preview;
use crate::words::import::{Choices, ClueColumn, LoneRow, Outline, Separator, Sheets, WordColumn};

const ENTRIES: usize = 8;
const ENTRIES_ROOM: usize = 1_200;

pub fn text(r: Renderer<'_>, Preview { name, reading, .. }: &Preview) -> String {
    let mut lines = vec![say!(r, "preview", name)];
    lines.extend(reading.doubts.first().map(|&doubt| reading::doubt(r, doubt)));
    match reading.fault() {
        Some(fault) => lines.push(say!(r, "preview-fault", why = reading::unreadable(r, fault))),
        None => {
            let (size, first) =
                (say!(r, "entries", n = reading.entries.len()), reading.entries.len().min(ENTRIES));
            lines.push(say!(r, "preview-count", size, skipped = reading.skipped.len()));
            lines.push(reading::entry_lines(r, &reading.entries[..first], ENTRIES_ROOM));
        }
    }
    lines.join("\n")
}

pub fn controls(r: Renderer<'_>, preview: &Preview) -> Vec<Row> {
    let button = |step, label, style| {
        Button::new(None, &import_line(preview.id, step, &preview.choices), say!(r, label), style)
    };
    let import = button(ImportStep::Confirm, "button-import", ButtonStyle::Success);
    let buttons = vec![
        Button { disabled: preview.reading.fault().is_some(), ..import },
        button(ImportStep::Cancel, "button-cancel", ButtonStyle::Secondary),
    ];
    let menus = preview.reading.outline.iter().flat_map(|outline| menus(r, preview, outline));
    menus
        .filter(|menu| !menu.options.is_empty())
        .map(Row::Menu)
        .chain([Row::Buttons(buttons)])
        .collect()
}

fn menus(r: Renderer<'_>, preview: &Preview, outline: &Outline) -> [Menu; 4] {
    let has_sheets = outline.sheets.len() > 1;
    // The number only tells the menus' ids apart. The sheets that are picked replace the old ones.
    let menu = |number: usize, placeholder, options| {
        let takes_several = has_sheets && number == 0;
        let sheets = preview.choices.sheets.clone().filter(|_| !takes_several);
        let line = import_line(
            preview.id,
            ImportStep::Preview,
            &Choices { sheets, ..preview.choices.clone() },
        );
        let id = control::id(None, &format!("{line} {number}"));
        Menu { id, placeholder: say!(r, placeholder), options, disabled: false, takes_several }
    };
    [
        if has_sheets {
            menu(0, "menu-sheets", sheets(r, outline))
        } else {
            menu(0, "menu-separator", separators(r, outline))
        },
        menu(1, "menu-first-row", first_rows(r, outline)),
        menu(2, "menu-word", word_columns(r, outline)),
        menu(3, "menu-clue", clue_columns(r, outline)),
    ]
}

fn option(label: String, choices: Choices, is_chosen: bool) -> MenuOption {
    MenuOption { is_chosen, ..MenuOption::new(&label, choices.to_string()) }
}

fn sheets(r: Renderer<'_>, outline: &Outline) -> Vec<MenuOption> {
    let sheet = |(at, (name, is_read)): (usize, &(String, bool))| {
        let choices = Choices { sheets: Some(Sheets::Picked(1 << at)), ..Choices::default() };
        option(say!(r, "choice-sheet", name), choices, *is_read)
    };
    outline.sheets.iter().enumerate().take(MAX_OPTIONS).map(sheet).collect()
}

/// A spreadsheet has no separator, unless all of it has landed in one column.
fn separators(r: Renderer<'_>, outline: &Outline) -> Vec<MenuOption> {
    if outline.separator.is_none() && outline.columns.len() > 1 {
        return Vec::new();
    }
    let present =
        outline.separator.clone().filter(|own| Separator::choices().all(|usual| usual != *own));
    let choice = |separator: Separator| {
        let label = match &separator {
            Separator::Usual('\t') => say!(r, "choice-tab"),
            Separator::Usual(' ') => say!(r, "choice-spaces"),
            Separator::Other(text) if text == " " => say!(r, "choice-space"),
            Separator::None => say!(r, "choice-no-separator"),
            sign => say!(r, "choice-separator", sign = sign.to_string()),
        };
        let is_chosen = *outline.separator.as_ref().unwrap_or(&Separator::None) == separator;
        option(label, Choices { separator: Some(separator), ..Choices::default() }, is_chosen)
    };
    present.into_iter().chain(Separator::choices()).map(choice).collect()
}

fn first_rows(r: Renderer<'_>, outline: &Outline) -> Vec<MenuOption> {
    let row = |&(line, ref text): &(usize, String)| {
        let choices = Choices { first_row: Some(line), ..Choices::default() };
        option(say!(r, "choice-first-row", line, text), choices, line == outline.first_row)
    };
    outline.rows.iter().map(row).collect()
}

fn word_columns(r: Renderer<'_>, outline: &Outline) -> Vec<MenuOption> {
    let choice = |label, word| {
        option(label, Choices { word: Some(word), ..Choices::default() }, word == outline.word)
    };
    let columns = outline.columns.iter().map(|(column, text)| {
        choice(say!(r, "choice-word", n = column + 1, text), WordColumn::One(*column))
    });
    columns.chain([choice(say!(r, "choice-all-words"), WordColumn::All)]).collect()
}

fn clue_columns(r: Renderer<'_>, outline: &Outline) -> Vec<MenuOption> {
    let choice = |label, clue| {
        option(label, Choices { clue: Some(clue), ..Choices::default() }, clue == outline.clue)
    };
    let mut options = vec![choice(say!(r, "choice-no-clue"), ClueColumn::None)];
    for &(column, ref text) in
        outline.columns.iter().filter(|&&(column, _)| WordColumn::One(column) != outline.word)
    {
        let n = column + 1;
        options
            .push(choice(say!(r, "choice-clue", n, text), ClueColumn::One(column, LoneRow::Word)));
        if matches!(outline.clue, ClueColumn::One(chosen, _) if chosen == column) {
            options.push(choice(
                say!(r, "choice-clue-runs-on", n),
                ClueColumn::One(column, LoneRow::RestOfClue),
            ));
            options.push(choice(
                say!(r, "choice-clue-only", n),
                ClueColumn::One(column, LoneRow::Note),
            ));
        }
    }
    options
}
