//! Messages that Discord fails or refuses, and what time does meanwhile.

use std::time::Duration;

use super::scenario;
use super::support::{ALICE, BOB, HOUR, MODERATOR, TestHost};
use crate::common::{DAY, MINUTE};
use crate::game::Delivery::{Failed, Refused, Taken};

const RETRY: Duration = Duration::from_secs(3);
const BETWEEN_WORDS: Duration = Duration::from_secs(5);

async fn begin_quiz(test: &TestHost) {
    test.ask(MODERATOR, "words add quiz banana\ncherry\nplum").await;
    test.ask(MODERATOR, "config clock 1m").await;
    test.ask(MODERATOR, "match quiz").await.says("Word 1 of 3");
}

scenario!(a_match_waits_for_each_result_and_each_board, async |test| {
    begin_quiz(test).await;
    test.delivery.set(Some(Failed));
    test.ask(ALICE, "guess banana").await.says("won!");
    for _ in 0..10 {
        test.due_after(RETRY).await.says("won!").says("Standings").omits("Word 2");
    }
    test.delivery.set(Some(Taken));
    test.due_after(RETRY).await.says("**banana**");

    test.delivery.set(Some(Failed));
    test.due_after(BETWEEN_WORDS).await.says("Word 2 of 3");
    test.ask(MODERATOR, "next").await.omits("cherry");
    test.pass(HOUR);
    test.delivery.set(Some(Taken));
    let ends_at = (test.host.now() + MINUTE).seconds();
    test.expire().await.remove(0).says("Word 2 of 3").says(&format!("<t:{ends_at}:R>"));
    test.due_after(MINUTE).await.says("**cherry**").says(&ALICE.mention());
});

scenario!(a_refused_board_costs_a_match_only_that_word, async |test| {
    begin_quiz(test).await;
    test.ask(ALICE, "guess banana").await;
    test.delivery.set(Some(Refused));
    test.due_after(BETWEEN_WORDS).await.says("Word 2 of 3");
    test.delivery.set(Some(Taken));
    test.due_after(BETWEEN_WORDS).await.says("Word 3 of 3").omits("cherry");
    test.due_after(MINUTE).await.says(&format!("🥇 {}", ALICE.mention()));
});

scenario!(autoplay_sleeps_only_after_three_refused_boards_in_a_row, async |test| {
    test.ask(MODERATOR, "config autoplay 1m").await;
    test.win(ALICE).await;
    test.delivery.set(Some(Refused));
    for _ in 0..3 {
        test.due_after(MINUTE).await.says("New game");
    }
    test.pass(DAY);
    assert!(test.expire().await.is_empty());
});

scenario!(what_was_on_its_way_at_a_kill_is_sent_again_with_the_true_board_last, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.delivery.set(None);
    test.ask(ALICE, "guess banana").await;
    test.delivery.set(Some(Taken));
    test.ask(MODERATOR, "start ||fig||").await;
    test.ask(ALICE, "forget confirm").await;
    test.restart().await;
    let again = test.expire().await.remove(0).omits(&ALICE.id.to_string());
    assert!(again.text.find("**banana**").unwrap() < again.text.find("_ _ _").unwrap());
    test.restart().await;
    assert!(test.expire().await.is_empty());
});

scenario!(an_answer_after_the_clock_is_late_even_if_the_timer_is_too, async |test| {
    begin_quiz(test).await;
    test.pass(MINUTE);
    test.ask(ALICE, "guess banana").await.says("**banana**").omits("won!");
    test.ask(ALICE, "stats me").await.says("Points: 0");
});

scenario!(a_clock_that_ran_out_during_downtime_starts_again_with_a_new_board, async |test| {
    begin_quiz(test).await;
    test.host.heartbeat().await;
    test.pass(HOUR);
    test.restart().await;
    test.expire().await.remove(0).says("Word 1 of 3").omits("banana");
    test.due_after(MINUTE).await.says("**banana**");
});

scenario!(a_channel_that_is_turned_off_reveals_no_word_and_can_be_stopped, async |test| {
    begin_quiz(test).await;
    test.ask(MODERATOR.at(1, 11), "start ||fig||").await;
    test.ask(MODERATOR, "config enabled off").await;
    test.ask(MODERATOR.at(1, 11), "stop").await.says("stopped");
    test.due_after(MINUTE).await.says("The match is over").omits("banana");
    test.pass(DAY);
    assert!(test.expire().await.is_empty());
});

scenario!(a_duels_time_starts_with_its_card_and_a_refused_card_ends_it, async |test| {
    test.delivery.set(Some(Refused));
    test.ask(ALICE, "duel").await;
    test.delivery.set(Some(Failed));
    test.ask(ALICE, "duel").await.says("challenges");
    test.pass(HOUR);
    test.delivery.set(Some(Taken));
    test.expire().await.remove(0).says("challenges");
    test.due_after(10 * MINUTE).await.says("doesn't count");
});

scenario!(a_share_counts_once_it_has_been_taken, async |test| {
    let daily = test.ask(BOB, "daily").await.target();
    test.solve(BOB, daily).await;
    for delivery in [Some(Failed), None, Some(Taken)] {
        test.delivery.set(delivery);
        test.press(BOB, daily, "share").await.says("solved the daily word");
        test.pass(MINUTE * u32::from(delivery != Some(Failed)));
    }
    test.press(BOB, daily, "share").await.says("already");
});

scenario!(downtime_in_the_middle_of_a_clock_costs_none_of_it, async |test| {
    begin_quiz(test).await;
    test.host.heartbeat().await;
    test.pass(MINUTE - RETRY);
    test.restart().await;
    test.expire().await.remove(0).says("Word 1 of 3");
    test.due_after(MINUTE).await.says("**banana**");
});
