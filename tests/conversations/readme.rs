//! The README's game and its picture are what the bot really sends. `REDRAW=1` makes them afresh.

use std::fmt::Write;

use crate::support::{Message, Stage, conversation};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/board.svg");
const README: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/README.md");
const WIDTH: usize = 360;

/// Turns the markdown between two of `mark` into SVG.
fn styled(line: &str, mark: &str, style: &str) -> String {
    let part = |(n, part): (usize, &str)| match n % 2 {
        0 => part.to_owned(),
        _ => format!("<tspan {style}>{part}</tspan>"),
    };
    line.split(mark).enumerate().map(part).collect()
}

fn draw(board: &Message, text: &str) -> String {
    let (mut shapes, mut y, mut is_code) = (String::new(), 14, false);
    for line in text.lines() {
        let (style, line) = match line.strip_prefix("-# ") {
            _ if line == "```" => {
                (is_code, y) = (!is_code, y + 8);
                continue;
            }
            _ if is_code => (
                r#"font-family="Consolas, Menlo, DejaVu Sans Mono, monospace" xml:space="preserve""#,
                line,
            ),
            Some(small) => (r##"font-size="12" fill="#a4a9b3""##, small),
            None => ("", line),
        };
        y += 20;
        let line = styled(line, "**", r#"font-weight="bold""#);
        let line = styled(&line, "~~", r#"text-decoration="line-through""#);
        writeln!(shapes, r#"<text x="22" y="{y}" {style}>{line}</text>"#).unwrap();
    }
    let (keys, actions): (Vec<_>, Vec<_>) =
        board.controls().into_iter().partition(|control| control.label.len() == 1);
    for row in keys.chunks(5).chain([&actions[..]]) {
        y += 40;
        for (n, button) in row.iter().enumerate() {
            let width = if button.label.len() == 1 { 56 } else { 120 };
            let (x, top) = (22 + n * (width + 8), y - 24);
            let colour =
                ["#5865f2", "#4e5058", "#248046", "#da373c"][button.style.unwrap() as usize - 1];
            writeln!(
                shapes,
                r#"<rect x="{x}" y="{top}" width="{width}" height="32" rx="6" fill="{colour}"/>"#
            )
            .unwrap();
            writeln!(
                shapes,
                r#"<text x="{}" y="{}" text-anchor="middle">{}</text>"#,
                x + width / 2,
                y - 3,
                button.label
            )
            .unwrap();
        }
    }
    let height = y + 26;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#f2f3f5">
<rect width="{WIDTH}" height="{height}" rx="8" fill="#2b2d31"/>
<rect width="5" height="{height}" rx="2" fill="#5865f2"/>
{shapes}</svg>
"##
    )
}

conversation!(the_readmes_picture_is_what_the_bot_sends, async |stage| {
    stage.boot().await;
    let mut board = stage.moderator.ask("!hangman start ||banana|| Comes in a bunch").await;
    for letter in ["e", "s", "t", "a"] {
        board = stage.alice.press(&board, letter).await;
    }
    let picture = draw(&board, &board.content.replace(&stage.alice.mention(), "@alice"));
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(PICTURE, &picture).unwrap();
    }
    assert_eq!(std::fs::read_to_string(PICTURE).unwrap(), picture);
});

conversation!(the_readmes_game_is_what_the_bot_says, async |stage| {
    let Stage { admin, alice, bob, .. } = stage;
    stage.boot().await;
    for line in
        ["words add fruit banana; Comes in a bunch", "words open fruit", "config category fruit"]
    {
        admin.ask(&format!("!hangman {line}")).await;
    }
    let mut game = String::new();
    for (player, name, line) in [
        (alice, "alice", "!hangman start"),
        (bob, "bob", "!guess a"),
        (alice, "alice", "!guess banana"),
    ] {
        let said = player.ask(line).await.content.replace(&player.mention(), &format!("@{name}"));
        // One whole board is enough. Of the others, the first line says what happened.
        let lines = said.lines().filter(|line| *line != "```").take(if name == "bob" {
            usize::MAX
        } else {
            1
        });
        writeln!(game, "{name:>7}  {line}").unwrap();
        for (n, line) in lines.enumerate() {
            let plain = line.trim_start_matches("-# ").replace(['*', '`'], "");
            writeln!(
                game,
                "{}",
                format!("{:>7}  {plain}", if n == 0 { "hangman" } else { "" }).trim_end()
            )
            .unwrap();
        }
    }
    let readme = std::fs::read_to_string(README).unwrap();
    let (before, rest) = readme.split_once("```text\n").unwrap();
    let (shown, after) = rest.split_once("```").unwrap();
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(README, format!("{before}```text\n{game}```{after}")).unwrap();
    } else {
        assert_eq!(shown, game);
    }
});
