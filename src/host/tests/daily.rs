//! The daily word from one day to the next.

use super::scenario;
use super::support::{ALICE, AnswerText, BOB, HOUR, MODERATOR, TICK, TestHost};
use crate::common::DAY;
use crate::store::DailyWord;
use crate::words::builtin;

async fn solve_today(test: &TestHost, line: &str) -> AnswerText {
    let target = test.ask(ALICE, line).await.target();
    test.solve(ALICE, target).await.says("won!")
}

async fn expect_streak(test: &TestHost, current: usize, best: usize) {
    test.ask(ALICE, "stats me").await.says(&format!("Daily streak: {current} (best {best})"));
}

scenario!(everyone_has_the_same_word_and_lives_until_midnight_utc, async |test| {
    let elsewhere = BOB.at(2, 20);
    test.ask(MODERATOR.at(2, 20), "config lives 12").await;
    test.set_time("2026-06-10 00:00:00");
    let early = test.ask(ALICE, "daily").await.says("6 guesses left").target();
    let word = test.word(early.key).await;

    test.restart().await;
    test.pass(DAY - TICK);
    let late =
        test.ask(elsewhere, "daily").await.says("6 guesses left").says("2026-06-10").target();
    assert_eq!(test.word(late.key).await, word);

    test.solve(elsewhere, late).await;
    test.pass(TICK);
    let next = test.ask(elsewhere, "daily").await.says("2026-06-11").target();
    assert_ne!(test.word(next.key).await, word);
    test.press(elsewhere, late, "guess e").await.says("That game is over");
});

scenario!(there_is_one_attempt_a_day_wherever_it_is_asked_for, async |test| {
    let first = solve_today(test, "daily").await.target();
    for person in [ALICE, ALICE.at(2, 20), ALICE.at(0, 30)] {
        assert_eq!(test.ask(person, "daily").await.says("won!").target(), first);
    }
    expect_streak(test, 1, 1).await;
});

scenario!(a_streak_grows_by_the_day_and_breaks_when_one_is_left_out, async |test| {
    test.set_time("2026-12-31 23:59:59.999");
    solve_today(test, "daily").await;
    test.pass(TICK);
    let second = solve_today(test, "daily").await.target();
    test.press(ALICE, second, "share").await.says("2027-01-01").says("Streak: 2");
    test.pass(2 * DAY - TICK);
    expect_streak(test, 2, 2).await;
    test.pass(TICK);
    expect_streak(test, 0, 2).await;
    solve_today(test, "daily").await;
    expect_streak(test, 1, 2).await;
});

scenario!(a_word_that_is_opened_and_left_breaks_the_streak, async |test| {
    solve_today(test, "daily").await;
    test.pass(DAY);
    test.ask(ALICE, "daily").await;
    expect_streak(test, 1, 1).await;
    test.pass(DAY);
    solve_today(test, "daily").await;
    expect_streak(test, 1, 1).await;
});

scenario!(a_lost_word_breaks_the_streak, async |test| {
    solve_today(test, "daily").await;
    test.pass(DAY);
    let target = test.ask(ALICE, "daily").await.target();
    let word = test.word(target.key).await.to_lowercase();
    for miss in "qzxjkvwfbgpmhdcuy".chars().filter(|&c| !word.contains(c)).take(6) {
        test.press(ALICE, target, &format!("guess {miss}")).await;
    }
    test.press(ALICE, target, "share")
        .await
        .says("had a go at the daily word")
        .says("🟥🟥🟥🟥🟥🟥");
    expect_streak(test, 0, 1).await;
});

scenario!(a_word_begun_before_midnight_can_be_finished_after_it, async |test| {
    test.set_time("2026-06-10 23:30:00");
    let target = test.ask(ALICE, "daily").await.target();
    test.pass(HOUR);
    test.solve(ALICE, target).await.says("won!").says("2026-06-10");
    solve_today(test, "daily").await.says("2026-06-11");
    expect_streak(test, 2, 2).await;
});

scenario!(a_daily_board_lasts_24_hours, async |test| {
    let target = test.ask(ALICE, "daily").await.target();
    test.pass(DAY - TICK);
    test.press(ALICE, target, "guess e").await.says("guessed **e**");
    test.pass(TICK);
    test.solve(ALICE, target).await.says("That game is over");
});

scenario!(a_streak_in_another_language_shows_to_its_player_alone, async |test| {
    solve_today(test, "daily es").await;
    expect_streak(test, 1, 1).await;
    test.ask(BOB, &format!("stats <@{}>", ALICE.id)).await.says("Games: 0").omits("Daily");
});

scenario!(a_blocked_daily_word_is_played_elsewhere, async |test| {
    let target = test.ask(BOB, "daily").await.target();
    test.ask(MODERATOR, &format!("block {}", test.word(target.key).await)).await;
    test.ask(ALICE, "daily").await.says("blocked in this server");
    test.ask(ALICE.at(0, 30), "daily").await.says("6 guesses left");
});

#[tokio::test]
async fn each_installation_has_daily_words_of_its_own() {
    let mut weeks = [Vec::new(), Vec::new()];
    for week in &mut weeks {
        let script = async |test: &mut TestHost| {
            for _ in 0..7 {
                let target = test.ask(ALICE, "daily").await.target();
                week.push(test.word(target.key).await);
                test.pass(DAY);
            }
        };
        TestHost::on_sqlite().await.perform(script).await;
    }
    assert_ne!(weeks[0], weeks[1]);
}

scenario!(the_day_turns_at_the_time_zones_midnight_and_a_date_has_one_attempt, async |test| {
    test.ask(MODERATOR, "config timezone America/Los_Angeles").await;
    test.set_time("2027-01-04 23:00:00");
    let midnight = (test.host.now() + 9 * HOUR).seconds();
    solve_today(test, "daily").await.says(&format!("Next daily word <t:{midnight}:R>"));
    test.set_time("2027-01-05 01:00:00");
    let in_utc = test.ask(BOB.at(2, 20), "daily").await.says("2027-01-05").target();
    assert_eq!(test.ask(BOB, "daily").await.target(), in_utc);
    test.set_time("2027-01-06 01:00:00");
    solve_today(test, "daily").await.says(&test.word(in_utc.key).await);
    expect_streak(test, 2, 2).await;
});

scenario!(todays_solvers_rank_by_misses_in_the_servers_where_they_open_it, async |test| {
    let hers = test.ask(ALICE, "daily").await.target();
    test.press(ALICE, hers, "hint").await;
    test.solve(ALICE, hers).await;
    let his = test.ask(BOB.at(0, 30), "daily").await.target();
    test.solve(BOB.at(0, 30), his).await;
    test.ask(ALICE, "top daily").await.omits(&BOB.mention());
    test.ask(BOB, "daily").await;
    let ranking = format!("🥇 {} 0 misses\n🥈 {} 1 miss", BOB.mention(), ALICE.mention());
    test.ask(ALICE, "top daily").await.says(&ranking);
    test.ask(ALICE, "top daily es").await.says("Nobody");
    test.pass(DAY);
    test.ask(ALICE, "top daily").await.says("Nobody");
});

scenario!(a_daily_word_shows_its_category_and_does_not_come_again, async |test| {
    let (italian, mut seen) = ("it".parse().unwrap(), std::collections::HashSet::new());
    for _ in 0..80 {
        let board = test.ask(ALICE, "daily it").await;
        let word = test.word(board.target().key).await;
        let listed = builtin::candidates(italian).iter().find(|listed| listed.phrase == word);
        board.says(&format!("· {} ·", listed.unwrap().category));
        assert!(seen.insert(word));
        test.pass(DAY);
    }
});

scenario!(a_day_that_has_begun_keeps_a_word_that_has_left_the_lists, async |test| {
    let today = test.host.now().day_in(&jiff::tz::TimeZone::UTC);
    let word = DailyWord {
        phrase: "zugzwang".into(),
        clue: "No good move".into(),
        category: "games".into(),
    };
    test.host.store.settle_daily_word(today, Default::default(), &word).await.unwrap();
    let board = test.ask(ALICE, "daily").await.target();
    test.press(ALICE, board, "guess zugzwang").await.says("won!");
});

scenario!(opening_the_word_again_does_not_undo_a_removal_from_the_leaderboard, async |test| {
    for (player, removal) in [
        (ALICE, format!("top remove {} confirm", ALICE.mention())),
        (BOB, "top reset confirm".into()),
    ] {
        let board = test.ask(player, "daily").await;
        test.solve(player, board.target()).await;
        test.ask(MODERATOR, "top daily").await.says(&player.mention());
        test.ask(MODERATOR, &removal).await;
        test.ask(player, "daily").await.says("won!");
        test.ask(MODERATOR, "top daily").await.omits(&player.mention());
    }
});
