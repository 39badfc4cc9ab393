//! The daily word from one day to the next.

use super::rig::{ALICE, BOB, HOUR, MODERATOR, Rig, Said, TICK};
use super::scenario;
use crate::clock::DAY;

async fn solve_today(rig: &Rig, line: &str) -> Said {
    let target = rig.ask(ALICE, line).await.target();
    rig.solve(ALICE, target).await.says("won!")
}

async fn expect_streak(rig: &Rig, current: usize, best: usize) {
    rig.ask(ALICE, "stats me").await.says(&format!("Daily streak: {current} (best {best})"));
}

scenario!(everyone_has_the_same_word_and_lives_until_midnight_utc, async |rig| {
    let elsewhere = BOB.at(2, 20);
    rig.ask(MODERATOR.at(2, 20), "config lives 12").await;
    rig.set_time("2026-06-10 00:00:00");
    let early = rig.ask(ALICE, "daily").await.says("6 guesses left").target();
    let word = rig.word(early.place).await;

    rig.restart().await;
    rig.pass(DAY - TICK);
    let late = rig.ask(elsewhere, "daily").await.says("6 guesses left").says("2026-06-10").target();
    assert_eq!(rig.word(late.place).await, word);

    rig.pass(TICK);
    let next = rig.ask(elsewhere, "daily").await.says("2026-06-11").target();
    assert_ne!(rig.word(next.place).await, word);
    rig.press(elsewhere, late, "guess e").await.says("That game is over");
});

scenario!(there_is_one_attempt_a_day_wherever_it_is_asked_for, async |rig| {
    let first = solve_today(rig, "daily").await.target();
    for seat in [ALICE, ALICE.at(2, 20), ALICE.at(0, 30)] {
        assert_eq!(rig.ask(seat, "daily").await.says("won!").target(), first);
    }
    expect_streak(rig, 1, 1).await;
});

scenario!(a_streak_grows_by_the_day_and_breaks_when_one_is_left_out, async |rig| {
    rig.set_time("2026-12-31 23:59:59.999");
    solve_today(rig, "daily").await;
    rig.pass(TICK);
    let second = solve_today(rig, "daily").await.target();
    rig.press(ALICE, second, "share").await.says("2027-01-01").says("Streak: 2");
    rig.pass(2 * DAY - TICK);
    expect_streak(rig, 2, 2).await;
    rig.pass(TICK);
    expect_streak(rig, 0, 2).await;
    solve_today(rig, "daily").await;
    expect_streak(rig, 1, 2).await;
});

scenario!(a_word_that_is_opened_and_left_breaks_the_streak, async |rig| {
    solve_today(rig, "daily").await;
    rig.pass(DAY);
    rig.ask(ALICE, "daily").await;
    expect_streak(rig, 1, 1).await;
    rig.pass(DAY);
    solve_today(rig, "daily").await;
    expect_streak(rig, 1, 1).await;
});

scenario!(a_lost_word_breaks_the_streak, async |rig| {
    solve_today(rig, "daily").await;
    rig.pass(DAY);
    let target = rig.ask(ALICE, "daily").await.target();
    let word = rig.word(target.place).await.to_lowercase();
    for miss in "qzxjkvwfbgpmhdcuy".chars().filter(|&c| !word.contains(c)).take(6) {
        rig.press(ALICE, target, &format!("guess {miss}")).await;
    }
    rig.press(ALICE, target, "share").await.says("tried the daily word").says("🟥🟥🟥🟥🟥🟥");
    expect_streak(rig, 0, 1).await;
});

scenario!(a_word_begun_before_midnight_can_be_finished_after_it, async |rig| {
    rig.set_time("2026-06-10 23:30:00");
    let target = rig.ask(ALICE, "daily").await.target();
    rig.pass(HOUR);
    rig.solve(ALICE, target).await.says("won!").says("2026-06-10");
    solve_today(rig, "daily").await.says("2026-06-11");
    expect_streak(rig, 2, 2).await;
});

scenario!(a_daily_board_lasts_24_hours, async |rig| {
    let target = rig.ask(ALICE, "daily").await.target();
    rig.pass(DAY - TICK);
    rig.press(ALICE, target, "guess e").await.says("guessed **e**");
    rig.pass(TICK);
    rig.solve(ALICE, target).await.says("That game is over");
});

scenario!(a_streak_in_another_language_shows_to_its_player_alone, async |rig| {
    solve_today(rig, "daily es").await;
    expect_streak(rig, 1, 1).await;
    rig.ask(BOB, &format!("stats <@{}>", ALICE.id)).await.says("Games: 0").omits("Daily");
});

scenario!(a_blocked_daily_word_is_played_elsewhere, async |rig| {
    let target = rig.ask(BOB, "daily").await.target();
    rig.ask(MODERATOR, &format!("block {}", rig.word(target.place).await)).await;
    rig.ask(ALICE, "daily").await.says("blocked in this server");
    rig.ask(ALICE.at(0, 30), "daily").await.says("6 guesses left");
});

#[tokio::test]
async fn each_installation_has_daily_words_of_its_own() {
    let mut weeks = [Vec::new(), Vec::new()];
    for week in &mut weeks {
        let script = async |rig: &mut Rig| {
            for _ in 0..7 {
                let target = rig.ask(ALICE, "daily").await.target();
                week.push(rig.word(target.place).await);
                rig.pass(DAY);
            }
        };
        Rig::on_sqlite().await.perform(script).await;
    }
    assert_ne!(weeks[0], weeks[1]);
}
