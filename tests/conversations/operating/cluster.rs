//! Several processes on one PostgreSQL database.

use std::fs;

use super::scene::{avoid_midnight, learn_daily_word, solve};
use super::{failed, in_next_server, set_word, shown_word, succeeded};
use crate::support::{Bot, Stage};

/// Declares a conversation that makes sense on PostgreSQL alone.
macro_rules! on_postgres {
    ($(#[$attribute:meta])* $name:ident, $script:expr) => {
        $(#[$attribute])*
        #[tokio::test]
        #[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
        async fn $name() {
            Stage::on_postgres().await.perform($script).await;
        }
    };
}

/// Starts both at once, so on a new database they also race to set it up.
pub async fn boot_two(stage: &Stage) -> (Bot, Bot) {
    tokio::join!(stage.launch().shards(0..=0, 2).boot(), stage.launch().shards(1..=1, 2).boot())
}

/// Asserts that a process with this range is turned away.
pub async fn expect_overlap(stage: &Stage, range: &str) {
    failed(stage.launch().env("DISCORD_SHARDS", range).run().await, "overlap");
}

on_postgres!(a_range_that_shares_servers_with_a_running_one_is_refused, async |stage| {
    stage.launch().shards(0..=0, 2).boot().await;
    let refusals = ["0/2", "0-1/2", "2/4", "1/3", "auto"].map(|range| expect_overlap(stage, range));
    futures_util::future::join_all(refusals).await;
    assert_eq!(stage.discord.gateway_counts().connections, 1);

    let abroad = in_next_server(stage);
    stage.launch().shards(1..=1, 4).boot().await;
    for player in [&stage.alice, &abroad] {
        player.ask("!hangman start").await.board();
    }
});

on_postgres!(a_killed_process_is_replaced_while_the_other_plays_on, async |stage| {
    let abroad = in_next_server(stage);
    let (first, _) = boot_two(stage).await;
    for player in [&stage.alice, &abroad] {
        set_word(stage, player, "banana").await;
        player.ask("!guess a").await.board();
    }
    first.kill();
    assert_eq!(abroad.ask("!guess n").await.board().word(), "_ a n a n a");
    stage.launch().shards(0..=0, 2).boot().await;
    assert_eq!(stage.alice.ask("!guess b").await.board().word(), "b a _ a _ a");
    assert_eq!(abroad.ask("!guess b").await.totals(), (1, 1, 0));
});

on_postgres!(games_and_settings_follow_their_servers_from_two_shards_to_four, async |stage| {
    let [second, third, fourth] = [(); 3].map(|()| in_next_server(stage));
    let players = [stage.alice.clone(), second, third, fourth];
    boot_two(stage).await;
    for player in &players {
        set_word(stage, player, "banana").await;
        player.ask("!guess a").await.board();
        stage.admin.in_room(&player.room).ask("!hangman config prefix ?").await;
    }
    stage.kill_all();
    tokio::join!(stage.launch().shards(0..=1, 4).boot(), stage.launch().shards(2..=3, 4).boot());
    for player in &players {
        assert_eq!(player.ask("?guess n").await.board().word(), "_ a n a n a");
    }
});

on_postgres!(the_daily_word_and_its_one_attempt_are_the_same_in_every_process, async |stage| {
    let (home, abroad) = (&stage.alice, in_next_server(stage));
    avoid_midnight().await;
    boot_two(stage).await;
    let word = learn_daily_word(&stage.bob).await;

    let board = abroad.slash("hangman daily").await;
    solve(&abroad, &board, &"q".repeat(board.board().blanks())).await;
    let board = home.slash("hangman daily").await;
    assert_eq!(board.board().guesses_left, Some(5));
    solve(home, &board, &word).await.assert_says("won");
    abroad.slash("hangman daily").await.assert_says("won");
    abroad.slash("hangman stats").with("scope", "me").await.assert_says("Daily streak: 1");
    stage.bob.in_room(&abroad.room).slash("hangman daily").await.assert_says("Out of lives");
});

on_postgres!(a_player_forgotten_in_one_process_is_not_written_back_by_another, async |stage| {
    let (home, abroad) = (&stage.alice, in_next_server(stage));
    boot_two(stage).await;
    for player in [home, &abroad] {
        set_word(stage, player, "melon").await;
        player.ask("!guess melon").await.assert_says("won");
        player.ask("!hangman stats me").await.assert_says("Wins: 1");
    }
    set_word(stage, &abroad, "banana").await;
    abroad.ask("!guess a").await.board();
    abroad.slash("hangman practice").await.board();

    home.ask("!hangman forget confirm").await.assert_says("erased");
    let bob = stage.bob.in_room(&abroad.room);
    assert_eq!(shown_word(&bob).await, "_ a _ a _ a");
    assert!(!bob.ask("!guess banana").await.assert_says("won").says(&home.mention()));
    abroad.ask("!hangman stats me").await.assert_says("Games: 0");

    succeeded(stage.launch().args(["export", "all.json"]).run().await);
    let everything = fs::read_to_string(stage.folder().join("all.json")).unwrap();
    assert!(everything.contains(&bob.id.to_string()) && !everything.contains(&home.id.to_string()));
});

on_postgres!(
    #[cfg(unix)]
    a_process_whose_shards_were_taken_over_gives_way,
    async |stage| {
        let old = stage.boot().await;
        set_word(stage, &stage.alice, "banana").await;
        old.signal("STOP");
        let cut_off = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                       WHERE datname = current_database() AND pid <> pg_backend_pid()";
        super::execute(stage, cut_off).await;
        stage.boot().await;
        old.signal("CONT");
        old.exit().await;
        failed(old, "overlap");
        assert_eq!(stage.alice.ask("!guess a").await.board().word(), "_ a _ a _ a");
    }
);

on_postgres!(a_match_in_another_process_stops_naming_a_forgotten_player, async |stage| {
    let abroad = in_next_server(stage);
    let host = stage.moderator.in_room(&abroad.room);
    boot_two(stage).await;
    host.ask("!hangman words add zoo otter\ngiraffe").await.assert_says("2 entries");
    host.ask("!hangman match zoo").await.board();
    abroad.say("!guess otter");
    abroad
        .room
        .reply_where(|message| message.says("Standings"))
        .await
        .assert_says(&abroad.mention());

    stage.alice.ask("!hangman forget confirm").await.assert_says("erased");
    let status = host.ask("!hangman status").await;
    assert!(!status.says(&abroad.mention()), "{}", status.content);
});
