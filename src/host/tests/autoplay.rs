//! A channel that starts its own games.

use std::time::Duration;

use super::scenario;
use super::support::{ALICE, BOB, HOUR, MODERATOR, TestHost};
use crate::common::{DAY, MINUTE};

async fn assert_asleep(test: &TestHost) {
    test.pass(2 * DAY);
    assert!(test.expire().await.iter().all(|answer| answer.text.is_empty()));
    assert!(test.expire().await.is_empty());
}

scenario!(the_next_game_comes_through_a_restart_until_nobody_guesses, async |test| {
    test.ask(MODERATOR, "words add class plum").await;
    for setting in ["autoplay 1m", "starters moderators", "category class"] {
        test.ask(MODERATOR, &format!("config {setting}")).await.says("is now");
    }
    test.ask(MODERATOR, "start ||fig||").await;
    test.ask(ALICE, "guess fig").await.says("Next game <t:");
    test.restart().await;
    test.due_after(MINUTE).await.says("New game").says("class");
    test.ask(BOB, "guess p").await;
    test.due_after(30 * MINUTE).await.says("counts as lost");
    test.due_after(MINUTE).await.says("New game");
    test.due_after(30 * MINUTE).await.says("doesn't count").says("Autoplay is taking a break");
    assert_asleep(test).await;
});

scenario!(a_stop_puts_it_to_sleep_during_a_game_or_between_two, async |test| {
    test.ask(MODERATOR, "config autoplay 1h").await;
    test.ask(ALICE, "start").await;
    test.ask(ALICE, "guess e").await;
    test.ask(ALICE, "stop").await.says("taking a break");
    assert_asleep(test).await;
    test.ask(MODERATOR, "start ||fig||").await;
    test.ask(ALICE, "guess fig").await;
    test.ask(BOB, "stop").await.says("Only moderators");
    test.ask(MODERATOR, "stop").await.says("taking a break");
    assert_asleep(test).await;
});

scenario!(it_gives_way_to_a_game_that_somebody_starts_and_to_being_turned_off, async |test| {
    test.ask(MODERATOR, "config autoplay 5m").await;
    for word in ["fig", "plum"] {
        test.ask(MODERATOR, &format!("start ||{word}||")).await;
        test.pass(10 * MINUTE);
        assert!(test.expire().await.is_empty());
        test.ask(ALICE, &format!("guess {word}")).await.says("won!");
    }
    test.ask(MODERATOR, "config autoplay off").await;
    assert_asleep(test).await;
});

scenario!(many_channels_that_share_a_moment_take_turns, async |test| {
    test.ask(MODERATOR, "config autoplay 1m").await;
    for channel in 100..110 {
        test.ask(MODERATOR.at(1, channel), "start ||fig||").await;
        test.ask(ALICE.at(1, channel), "guess fig").await;
        test.ask(MODERATOR.at(1, channel + 100), "config autoplay off here").await;
        test.ask(MODERATOR.at(1, channel + 100), "config announce 12:30").await;
    }
    test.pass(HOUR);
    for (games, announcements) in [(8, 0), (2, 6), (0, 4), (0, 0)] {
        let answers = test.run_due(8).await;
        let count = |phrase| answers.iter().filter(|answer| answer.text.contains(phrase)).count();
        assert_eq!((count("New game"), count("Today's word")), (games, announcements));
    }
});

scenario!(whoever_played_the_last_word_is_a_player_on_the_next, async |test| {
    test.ask(MODERATOR, "config autoplay 1m").await;
    test.ask(MODERATOR, "start ||fig||").await;
    test.ask(BOB, "guess f").await;
    test.ask(ALICE, "guess fig").await;
    test.ask(BOB, "forget confirm").await;
    test.restart().await;
    test.due_after(MINUTE).await.says("New game");
    test.chat(BOB, "z").await.omits("guessed");
    test.chat(ALICE, "z").await.says("guessed **z**");
});

scenario!(the_daily_post_wakes_it, async |test| {
    test.ask(MODERATOR, "config autoplay 1h").await;
    test.ask(MODERATOR, "config announce 13:00").await;
    test.due_after(HOUR).await.says("Today's word").omits("New game");
    test.restart().await;
    test.expire().await.remove(0).says("New game");
});

scenario!(anybody_can_skip_its_word_unless_somebody_else_is_playing_that, async |test| {
    for setting in ["autoplay 1m", "starters moderators"] {
        test.ask(MODERATOR, &format!("config {setting}")).await;
    }
    test.ask(MODERATOR, "start ||fig||").await;
    test.ask(BOB, "skip").await.says("Only a moderator");
    test.ask(ALICE, "guess fig").await;
    let board = test.due_after(MINUTE).await.target();
    test.press(BOB, board, "skip").await.says("doesn't count");
    test.due_after(Duration::from_secs(3)).await.says("New game");
    test.press(ALICE, board, "skip").await.says("is over");
    test.ask(ALICE, "guess e").await;
    test.pass(4 * MINUTE);
    test.ask(BOB, "skip").await.says("still playing");
    test.pass(MINUTE);
    test.ask(BOB, "skip").await.says("skipped this word");
});
