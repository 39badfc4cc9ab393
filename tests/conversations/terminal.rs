//! `hangman play`.

use std::fs;

use crate::support::{Bot, Stage};

async fn run(stage: &Stage, options: &str, input: impl Into<Vec<u8>>) -> Bot {
    let arguments = ["play"].into_iter().chain(options.split_whitespace());
    stage.launch().without_env("DISCORD_TOKEN").args(arguments).stdin(input).run().await
}

/// What a game that ends well prints.
async fn play(stage: &Stage, options: &str, input: impl Into<Vec<u8>>) -> String {
    let game = run(stage, options, input).await;
    assert!(game.exit().await.success());
    game.stdout()
}

#[track_caller]
fn assert_in_order(output: &str, phrases: &[&str]) {
    phrases.iter().fold(output, |rest, phrase| match rest.split_once(phrase) {
        Some((_, rest)) => rest,
        None => panic!("no {phrase:?} at its place in:\n{output}"),
    });
}

#[tokio::test]
async fn a_game_starts_at_once_and_needs_no_token_or_database() {
    let stage = Stage::new().await;
    stage.set_env("DATABASE_URL", "not://usable");
    let output = play(&stage, "--word banana", "a\nS\n").await;
    assert_in_order(
        &output,
        &["_ _ _ _ _ _", "10 guesses left", "_ a _ a _ a\n\n9 guesses left", "guessed: a s"],
    );
    assert!(!output.contains("banana") && !output.contains(['`', '*', '<']), "{output}");
    assert_eq!(fs::read_dir(stage.folder()).unwrap().count(), 0);
    assert!(stage.discord.requests().is_empty());
}

#[tokio::test]
async fn it_asks_again_until_it_gets_a_new_letter() {
    let stage = Stage::new().await;
    let output =
        play(&stage, "--word banana", b"z\r\n\n7\nab\norange\n\xFF\xFE\nZ\nq".as_slice()).await;
    assert_eq!(output.matches("Type one letter").count(), 5, "{output}");
    assert_in_order(&output, &["9 guesses left", "already guessed. No", "8 guesses left"]);
    assert!(!output.contains("7 guesses left"));
}

#[tokio::test]
async fn it_says_who_won_and_offers_another_word() {
    let stage = Stage::new().await;
    let output = play(&stage, "--word banana", "Banana\nmaybe\nYes\n!stop\nn\n!start\n").await;
    let offer = "Another word?";
    assert_in_order(&output, &["You won!", "banana", offer, offer, "New game!", "1 won", offer]);
    assert_eq!(output.matches("New game!").count(), 2);

    let output = play(&stage, "--word banana --lives 3", "x\ny\nz\n").await;
    assert_in_order(&output, &["3 guesses left", "1 guess left", "Out of lives", "banana", offer]);
}

#[tokio::test]
async fn commands_work_with_or_without_the_name() {
    let stage = Stage::new().await;
    let input = "!guess orange\n!hangman hint\n！stats\n!help\n!daily\n!quit\nbanana\n";
    let output = play(&stage, "--word banana", input).await;
    assert_in_order(&output, &["9 guesses", "b _ _", "Win rate", "!quit", "only in Discord"]);
    assert!(!output.contains("You won"));
}

#[tokio::test]
async fn a_file_is_played_through_before_any_word_repeats() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join("fruit.txt"), "kiwi\r\nmango\r\n\r\nice cream\r\n").unwrap();
    let output = play(&stage, "--words fruit.txt", "!stop\ny\n!stop\n!start\n!stop\n").await;
    for word in ["kiwi", "mango", "ice cream"] {
        assert!(output.contains(&format!("The word was {word}.")), "{output}");
    }
}

#[tokio::test]
async fn the_options_hold_for_every_word() {
    let stage = Stage::new().await;
    let options = "--language es --category animals --difficulty hard";
    let output = play(&stage, options, "!stop\ns\n!stop\n!start food\n").await;
    assert_eq!(output.matches("animales · difícil · español").count(), 4, "{output}");
    assert_in_order(&output, &["¿Otra palabra?", "comida · difícil · español"]);
}

#[tokio::test]
async fn a_bad_option_is_explained_and_no_game_starts() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join("empty.txt"), "").unwrap();
    for (options, explanation) in [
        ("--lives 2", "3 to 12"),
        ("--lives 13", "3 to 12"),
        ("--word 7", "at least 2 letters"),
        ("--words missing.txt", "missing.txt"),
        ("--words empty.txt", "no word"),
        ("--language xx", "es, de"),
        ("--language ru --category verbs", "animals"),
        ("--difficulty brutal", "easy, medium or hard"),
    ] {
        let game = run(&stage, options, "").await;
        assert!(!game.exit().await.success(), "{options}");
        assert!(game.stderr().contains(explanation), "{options}: {}", game.stderr());
        assert_eq!(game.stdout(), "");
    }
}
