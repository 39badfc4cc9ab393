//! A match's clock, teams, misses and order.

use std::collections::HashSet;
use std::time::Duration;

use super::scenario;
use super::support::{ALICE, BOB, MODERATOR, Person, TestHost};
use crate::common::MINUTE;
use crate::game::SessionKey;

const CAROL: Person = Person::new(700_000_000_000_000_004);
const BETWEEN_WORDS: Duration = Duration::from_secs(5);
const WORDS: [&str; 8] = ["banana", "cherry", "plum", "kiwi", "lemon", "mango", "peach", "grape"];

async fn prepare(test: &TestHost, settings: &[&str]) {
    test.ask(MODERATOR, &format!("words add quiz {}", WORDS.join("\n"))).await;
    for setting in settings {
        test.ask(MODERATOR, &format!("config {setting}")).await.says("is now");
    }
}

scenario!(a_clock_reveals_each_word_and_moves_on_whatever_the_timeout, async |test| {
    prepare(test, &["clock 2m", "timeout 1m"]).await;
    let deadline = (test.host.now() + 2 * MINUTE).seconds();
    test.ask(MODERATOR, "match quiz 3").await.says(&format!("<t:{deadline}:R>"));
    test.due_after(2 * MINUTE).await.says("**banana**").says("The next word comes <t:");
    test.restart().await;
    test.due_after(BETWEEN_WORDS).await.says("Word 2 of 3");
    test.ask(ALICE, "guess cherry").await;
    test.ask(BOB, "guess e").await.says("The next word comes <t:");
    test.due_after(BETWEEN_WORDS).await.says("Word 3 of 3");
    test.ask(BOB, "guess p").await;
    test.due_after(2 * MINUTE).await.says("**plum**").says(&format!("🥈 {}", BOB.mention()));
});

scenario!(a_timed_match_does_not_play_on_to_an_empty_room, async |test| {
    prepare(test, &["clock 1m"]).await;
    test.ask(MODERATOR, "match quiz").await;
    for _ in 0..4 {
        test.due_after(MINUTE).await;
        test.due_after(BETWEEN_WORDS).await;
    }
    test.due_after(MINUTE).await.says("The match is over");
});

scenario!(players_join_the_smallest_team_and_switch_only_between_words, async |test| {
    prepare(test, &["teams 2"]).await;
    test.ask(MODERATOR, "match quiz 2").await;
    test.ask(ALICE, "guess a").await.says("🔴");
    test.ask(BOB, "guess n").await.says("🔵");
    test.ask(BOB, "team red").await.says("only switch teams between");
    let standings = test.ask(CAROL, "guess b").await.says("🥇 **🔴 Red**").says("🥈 **🔵 Blue**");
    assert!(standings.text.rfind(&CAROL.mention()) < standings.text.rfind(&ALICE.mention()));
    test.ask(CAROL, "team green").await.says("`red`, `blue`");
    test.ask(CAROL, "team Blue.").await.says("joined team 🔵");
    test.restart().await;
    test.ask(MODERATOR, "next").await;
    test.ask(CAROL, "guess cherry").await.says("The match is over!**\n🥇 **🔵 Blue**");
});

scenario!(one_player_may_spend_half_a_matchs_lives_and_then_try_the_answer_once, async |test| {
    prepare(test, &[]).await;
    test.ask(MODERATOR, "match quiz").await;
    test.ask(ALICE, "hint").await;
    for letter in ['y', 'z'] {
        test.ask(ALICE, &format!("guess {letter}")).await.says("❌");
    }
    test.ask(ALICE, "guess a").await.says("one try at the whole answer");
    test.ask(ALICE, "hint").await.says("one try at the whole answer");
    test.ask(ALICE, "guess fig").await.says("No life lost");
    test.ask(ALICE, "guess bottom").await.says("2 guesses left");
    test.ask(ALICE, "guess banana").await.says("out of guesses");
    test.ask(BOB, "guess banana").await.says("won!");
});

scenario!(misses_limits_any_game_of_the_channel_but_no_private_round, async |test| {
    prepare(test, &["misses 1"]).await;
    test.ask(MODERATOR, "start ||banana||").await;
    test.ask(ALICE, "guess x").await;
    test.ask(ALICE, "guess y").await.says("one try at the whole answer");
    test.ask(ALICE, "guess banana").await.says("won!");
    let round = test.ask(MODERATOR, "practice quiz").await.target();
    test.press(MODERATOR, round, "guess x").await;
    test.press(MODERATOR, round, "guess z").await.says("4 guesses left");
});

scenario!(a_shuffled_match_takes_each_word_at_most_once, async |test| {
    prepare(test, &[]).await;
    let mut orders = HashSet::new();
    for options in ["quiz shuffle 6", "6 Shuffle quiz", "random quiz 6"] {
        test.ask(MODERATOR, &format!("match {options}")).await.says("Word 1 of 6");
        let mut order = Vec::new();
        for _ in 0..6 {
            order.push(test.word(SessionKey::at(ALICE.location)).await);
            test.ask(MODERATOR, "next").await;
        }
        assert_eq!(order.iter().collect::<HashSet<_>>().len(), 6);
        orders.insert(order);
    }
    assert!(orders.len() > 1);
});

scenario!(clues_can_show_from_the_start_except_in_the_daily_word, async |test| {
    test.ask(ALICE, "start").await.omits("Clue:");
    prepare(test, &["clues shown"]).await;
    test.ask(ALICE, "skip").await;
    test.ask(ALICE, "status").await.says("Clue:");
    test.ask(ALICE, "daily").await.omits("Clue:");
});
