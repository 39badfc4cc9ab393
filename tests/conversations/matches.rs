//! Game nights.

use crate::records::{multiplier, record};
use crate::support::{Message, Speaker, Stage, conversation};

/// Boots the bot and starts a match of these words, in this order.
pub async fn begin(stage: &Stage, words: &[&str]) -> Message {
    stage.boot().await;
    stage.moderator.ask(&format!("!hangman words add quiz {}", words.join("\n"))).await;
    stage.moderator.ask("!hangman match quiz").await
}

/// Solves the word, and returns the standings or the podium that follow it.
async fn solve(player: &Speaker, word: &str) -> Message {
    player.ask(&format!("!guess {word}")).await.assert_says("won!");
    player.room.reply().await
}

conversation!(a_list_is_played_in_file_order_up_to_a_podium, async |stage| {
    let Stage { moderator, alice, bob, .. } = stage;
    let first = begin(stage, &["plum; purple", "banana", "cherry"]).await;
    first.assert_says("Word 1 of 3").assert_says("purple");
    let mut points = (4 + 3) * multiplier(&first);
    moderator.ask("!guess p").await.assert_says("can't guess");
    moderator.is_ignored("plum").await;
    let standings = solve(alice, "plum").await;
    standings.assert_says("after word 1 of 3").assert_says(&format!("{points} points"));

    assert!(bob.press(&standings, "Next word").await.assert_says("Only moderators").is_private());
    moderator.press(&standings, "Next word").await.assert_says("Word 2 of 3");
    moderator.press(&standings, "Next word").await.assert_says("That game is over");
    solve(bob, "banana").await.assert_says(&alice.mention()).assert_says(&bob.mention());

    points += (5 + 3) * multiplier(&moderator.slash("hangman next").await);
    let podium = solve(alice, "cherry").await;
    podium.assert_says("The match is over");
    podium.assert_says(&format!("🥇 {} {points} points\n🥈 {}", alice.mention(), bob.mention()));
    assert_eq!(record(alice, "me").await[4], points);
    moderator.ask("!hangman next").await.assert_says("No match is running");
    bob.ask("!hangman start").await.assert_says("New game");
});

conversation!(nobody_else_starts_skips_or_stops_anything_during_a_match, async |stage| {
    let Stage { moderator, admin, alice, .. } = stage;
    begin(stage, &["plum", "banana"]).await;
    alice.ask("!hangman start").await.assert_says("already on").assert_says("Word 1 of 2");
    alice.ask("!hangman next").await.assert_says("Only moderators");
    alice.ask("!hangman stop").await.assert_says("Only a moderator");
    solve(alice, "plum").await;
    for line in ["!hangman start", "!hangman start ||fig||", "!hangman match food 2"] {
        admin.ask(line).await.assert_says("A match is on");
    }
    alice.ask("!guess e").await.assert_says("That word is over");
    alice.ask("!hangman status").await.assert_says("Standings after word 1 of 2");
    alice.in_room(&stage.server.add_room()).ask("!hangman start").await.assert_says("New game");

    let podium = moderator.ask("!hangman stop").await;
    assert!(!podium.assert_says("The match is over").assert_says(&alice.mention()).says("banana"));
});

conversation!(a_match_survives_restarts_during_and_between_words, async |stage| {
    let Stage { moderator, alice, bob, .. } = stage;
    begin(stage, &["plum", "banana", "cherry"]).await;
    alice.ask("!guess p").await;
    stage.restart().await;
    moderator.ask("!guess l").await.assert_says("can't guess");
    let standings = solve(bob, "plum").await;
    stage.restart().await;
    moderator.press(&standings, "Next word").await.assert_says("Word 2 of 3");
    // She played an earlier word, so her lone letters count.
    assert_eq!(alice.ask("a").await.board().word(), "_ a _ a _ a");

    moderator.ask("!hangman stop").await.assert_says("**banana**");
    let podium = stage.room.reply().await;
    podium.assert_says(&format!("🥇 {}", bob.mention()));
    podium.assert_says(&format!("🥈 {}", alice.mention()));
});

conversation!(a_category_match_deals_different_words_that_its_host_may_guess, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    alice.ask("!hangman match animals 3").await.assert_says("Only moderators");
    moderator.in_dm().ask("!hangman match animals 3").await.assert_says("only works in a server");
    for count in ["0", "-1", "101", "99999999999999999999999"] {
        moderator.ask(&format!("!hangman match animals {count}")).await.assert_says("1 to 100");
    }
    moderator.ask("!hangman match anmals 3").await.assert_says("animals");
    moderator.ask("!Hangman match Animals, 3.").await.assert_says("Word 1 of 3 · animals");
    moderator.ask("!guess e").await.assert_says("guessed **e**");

    let mut words = Vec::new();
    for follows in ["Word 2 of 3", "Word 3 of 3", "The match is over"] {
        let skipped = moderator.ask("!hangman next").await;
        let word = skipped.content.split("**").nth(1).expect("the word").to_owned();
        assert!(!words.contains(&word));
        words.push(word);
        stage.room.reply().await.assert_says(follows);
    }
    let by_slash = moderator.slash("hangman match").with("category", "food").with("count", 100);
    by_slash.await.assert_says("Word 1 of");
});

conversation!(editing_the_list_during_a_match_skips_no_word, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    begin(stage, &["plum", "banana", "cherry", "melon"]).await;
    solve(alice, "plum").await;
    for (edit, next) in [("block plum", "banana"), ("words remove quiz banana", "cherry")] {
        moderator.ask(&format!("!hangman {edit}")).await;
        moderator.ask("!hangman next").await;
        solve(alice, next).await;
    }
    moderator.ask("!hangman words remove quiz melon").await;
    moderator.ask("!hangman next").await.assert_says("The match is over");
});

conversation!(a_result_and_its_podium_outlive_a_kill, async |stage| {
    use crate::support::{Failure, Fault, Route};
    stage.boot().await;
    stage.moderator.ask("!hangman words add quiz banana").await;
    stage.moderator.ask("!hangman match quiz").await;
    let posts = stage.discord.requests_to(Route::Post).len();
    stage.discord.inject(Fault::new(Route::Post, Failure::Hang));
    stage.bob.say("!guess banana");
    stage.discord.expect_requests(Route::Post, posts + 1).await;
    stage.kill_all();
    stage.boot().await;
    stage.room.reply().await.assert_says("won!");
    stage.room.reply().await.assert_says("match is over").assert_says(&stage.bob.mention());
    stage.expect_nothing_owed().await;
});
