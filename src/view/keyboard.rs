//! The letters of a board. Each keeps its place for the whole game, so none moves under a thumb.

use super::Renderer;
use super::controls::{Button, ButtonStyle, MAX_OPTIONS, Menu, MenuOption, Row};
use super::renderer::say;
use crate::command::control::{self, SOLVE};
use crate::game::Board;
use crate::settings::Style;
use crate::words::alphabet::MAX_LETTERS;

const BUTTONS_PER_ROW: usize = 5;
/// Of Discord's 40 components, the box and its text take two, and the last row three without Skip.
const COMPONENTS: usize = 35;
/// A classic message has five rows, and the last is for Solve and Hint.
const _: () = assert!(4 * MAX_OPTIONS >= MAX_LETTERS);

/// A button for each letter that fits, and menus for the rarest. The plain style has only menus.
pub fn rows(r: Renderer<'_>, board: &Board) -> Vec<Row> {
    let count = board.keyboard.letters.len();
    let fits = |buttons: &usize| {
        let menus = (count - buttons).div_ceil(MAX_OPTIONS);
        buttons + buttons.div_ceil(BUTTONS_PER_ROW) + 2 * menus + usize::from(board.can_skip)
            <= COMPONENTS
    };
    let buttons = (0..=count).rfind(fits).filter(|_| r.style == Style::Art).unwrap_or(0);
    let is_common = |letter: &char| board.keyboard.commonest_first[..buttons].contains(letter);
    let (common, rare): (Vec<char>, Vec<char>) =
        board.keyboard.letters.iter().copied().partition(is_common);
    let button_rows = common.chunks(BUTTONS_PER_ROW);
    let button_rows = button_rows
        .map(|row| Row::Buttons(row.iter().map(|&letter| button(board, letter)).collect()));
    let per_menu = rare.len().div_ceil(rare.len().div_ceil(MAX_OPTIONS).max(1)).max(1);
    let menus = rare.chunks(per_menu).enumerate().map(|(n, letters)| menu(r, board, n, letters));
    button_rows.chain(menus).collect()
}

fn button(board: &Board, letter: char) -> Button {
    let is_tried = board.tried.contains(&letter);
    let style = match (is_tried, board.missed.contains(&letter)) {
        (false, _) => ButtonStyle::Secondary,
        (true, false) => ButtonStyle::Success,
        (true, true) => ButtonStyle::Danger,
    };
    let button = Button::new(Some(board.target), &format!("guess {letter}"), letter.into(), style);
    Button { disabled: is_tried || board.ending.is_some(), ..button }
}

/// A menu that is used up stays, disabled. Discord wants it to have entries all the same.
fn menu(r: Renderer<'_>, board: &Board, number: usize, all: &[char]) -> Row {
    let untried: Vec<char> =
        all.iter().copied().filter(|letter| !board.tried.contains(letter)).collect();
    let disabled = untried.is_empty() || board.ending.is_some();
    let letters = if untried.is_empty() { all.to_vec() } else { untried };
    let listed = letters.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
    let key = if r.style == Style::Art { "menu-more" } else { "menu-letters" };
    let id = control::id(Some(board.target), &format!("{SOLVE} {number}"));
    let option = |&letter: &char| MenuOption::new(&letter.to_string(), letter);
    let options = letters.iter().map(option).collect();
    let placeholder = say!(r, key, letters = listed);
    Row::Menu(Menu { id, placeholder, options, disabled, takes_several: false })
}
