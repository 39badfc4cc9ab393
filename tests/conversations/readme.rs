//! The game on the README's first screen is a real one.

use crate::support::*;

conversation!(the_readmes_game_is_what_the_bot_says, async |stage| {
    let sample = include_str!("../../README.md").split("```").nth(1).unwrap();
    let (typed, shown) = sample.trim_start_matches("text\n").split_once("\n\n").unwrap();
    stage.boot().await;
    let mut said = String::new();
    for (name, text) in typed.lines().filter_map(|line| line.split_once(": ")) {
        let speaker = match name {
            "mod" => &stage.moderator,
            "alice" => &stage.alice,
            _ => &stage.bob,
        };
        said = speaker.ask(text).await.content.replace(&speaker.mention(), &format!("@{name}"));
    }
    let as_rendered = said.replace("```\n", "").replace("**", "").replace("-# ", "");
    assert_eq!(as_rendered, shown.trim_end());
});
