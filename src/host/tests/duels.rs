//! Duels, and what time does to them.

use std::time::Duration;

use super::scenario;
use super::support::{ALICE, BOB, MODERATOR, Person, TestHost};
use crate::common::MINUTE;
use crate::game::{Challenge, GameRef};

async fn offer(test: &TestHost, whom: &str) -> GameRef {
    test.ask(MODERATOR, "words add pair banana").await;
    test.ask(MODERATOR, "words open pair").await;
    test.ask(ALICE, &format!("duel {whom} pair")).await.says("challenges").target()
}

scenario!(solvers_rank_by_misses_and_then_by_time_since_they_opened_their_board, async |test| {
    let duel = offer(test, "").await;
    test.press(ALICE, duel, "join").await;
    test.press(MODERATOR, duel, "join").await;
    test.press(MODERATOR, duel, "guess z").await;
    test.press(MODERATOR, duel, "guess banana").await;
    test.pass(MINUTE);
    test.press(ALICE, duel, "guess banana").await;
    test.press(BOB, duel, "join").await;
    test.pass(Duration::from_secs(30));
    test.press(BOB, duel, "guess banana").await;
    test.host.heartbeat().await;
    test.restart().await;
    let result = test.due_after(Duration::from_secs(45)).await;
    let [first, second, third] = [BOB, ALICE, MODERATOR].map(Person::mention);
    result.says(&format!(
        "🥇 {first} 0:30.0 · 0 misses\n🥈 {second} 1:00.0 · 0 misses\n🥉 {third} 0:00.0"
    ));
    test.ask(BOB, "stats me").await.says("Duels: 1 won, 0 lost").says("Points: 0");
    test.ask(ALICE, "stats me").await.says("Duels: 0 won, 1 lost");
});

scenario!(whoever_leaves_their_board_loses_and_cannot_finish_late, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.press(ALICE, duel, "join").await;
    test.press(BOB, duel, "join").await;
    test.press(BOB, duel, "guess banana").await;
    test.pass(10 * MINUTE);
    test.press(ALICE, duel, "guess banana").await.says("That game is over");
    let result = test.expire().await.into_iter().find(|answer| !answer.text.is_empty()).unwrap();
    result
        .says(&format!("{} won the duel", BOB.mention()))
        .says(&format!("{} didn't finish", ALICE.mention()));
    test.ask(ALICE, "stats me").await.says("Duels: 0 won, 1 lost");
});

scenario!(an_unanswered_challenge_lapses, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.press(ALICE, duel, "join").await;
    test.press(ALICE, duel, "guess banana").await;
    test.due_after(10 * MINUTE).await.says("doesn't count");
    for person in [ALICE, BOB] {
        test.ask(person, "stats me").await.omits("Duels");
    }
    test.press(BOB, duel, "join").await.says("That game is over");
});

scenario!(a_challenger_whose_opponent_stays_away_can_withdraw_and_challenge_again, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.press(ALICE, duel, "join").await;
    for place in [ALICE, ALICE.at(2, 20)] {
        test.ask(place, "duel").await.says("challenges everyone");
    }
    test.press(ALICE, duel, "close").await.says("doesn't count");
    test.press(BOB, duel, "join").await.says("That game is over");
});

scenario!(twenty_five_may_join_and_all_are_in_the_result, async |test| {
    let duel = offer(test, "").await;
    let crowd: Vec<_> =
        (1..=Challenge::MAX_DUELISTS as u64).map(|n| Person::new(u64::MAX / 2 - n)).collect();
    for &player in &crowd {
        test.press(player, duel, "join").await.says("6 guesses left");
    }
    test.press(BOB, duel, "join").await.says("any more players");
    let result = test.due_after(10 * MINUTE).await.says("Nobody solved");
    assert!(crowd.iter().all(|player| result.text.contains(&player.mention())));
});

scenario!(somebody_who_joins_at_the_last_moment_has_three_minutes, async |test| {
    let duel = offer(test, "").await;
    test.press(ALICE, duel, "join").await;
    test.pass(9 * MINUTE);
    test.press(BOB, duel, "join").await;
    test.due_after(3 * MINUTE).await.says("Nobody solved");
});

scenario!(a_result_that_nobody_saw_is_posted_after_a_restart_and_counted_once, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.delivery.set(None);
    for player in [ALICE, BOB] {
        test.press(player, duel, "join").await;
        test.pass(MINUTE * u32::from(player.id == BOB.id));
        test.press(player, duel, "guess banana").await;
    }
    test.restart().await;
    assert!(test.expire().await.iter().any(|answer| answer.text.contains("won the duel")));
    test.ask(ALICE, "stats me").await.says("Duels: 1 won, 0 lost");
});

scenario!(forgetting_takes_a_player_out_of_a_duel_and_its_records, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.press(ALICE, duel, "join").await;
    test.press(BOB, duel, "join").await;
    test.delivery.set(None);
    test.due_after(10 * MINUTE).await;
    test.ask(BOB, "stats me").await.says("Duels");
    test.ask(BOB, "forget confirm").await;
    test.ask(BOB, "stats me").await.omits("Duels");
    let stored = test.host.store.session::<Option<Challenge>>(duel.key).await;
    let stored = serde_json::to_string(&stored.unwrap().state).unwrap();
    assert!(stored.contains(&ALICE.id.to_string()) && !stored.contains(&BOB.id.to_string()));
});

scenario!(a_challenger_cannot_get_out_of_a_duel_that_was_answered, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.press(BOB, duel, "join").await;
    test.press(BOB, duel, "guess banana").await;
    test.press(ALICE, duel, "close").await;
    test.due_after(10 * MINUTE).await.says(&format!("{} won the duel", BOB.mention()));
    test.ask(ALICE, "stats me").await.says("Duels: 0 won, 1 lost");
});

scenario!(being_forgotten_gives_no_second_try, async |test| {
    let duel = offer(test, "").await;
    test.press(ALICE, duel, "join").await;
    test.press(BOB, duel, "join").await;
    test.ask(BOB, "forget confirm").await;
    test.press(BOB, duel, "join").await.says("can't play them again");
});

scenario!(downtime_costs_a_duellist_neither_their_go_nor_the_race, async |test| {
    let duel = offer(test, &BOB.mention()).await;
    test.press(BOB, duel, "join").await;
    test.pass(MINUTE);
    test.press(BOB, duel, "guess banana").await;
    test.press(ALICE, duel, "join").await;
    test.host.heartbeat().await;
    test.pass(20 * MINUTE);
    test.restart().await;
    assert!(test.expire().await.iter().all(|answer| answer.text.is_empty()));
    test.press(ALICE, duel, "guess banana")
        .await
        .says(&format!("{} won the duel", ALICE.mention()));
});
