//! Nobody loses a game, a streak or a word through what somebody else does.

use super::scenario;
use super::support::{ALICE, BOB, HOUR, MODERATOR, Person, SECOND_MODERATOR, TICK, TestHost};
use crate::common::{DAY, MINUTE};

async fn miss(test: &TestHost, person: Person, letters: &str) {
    for letter in letters.chars() {
        test.ask(person, &format!("guess {letter}")).await.says("❌");
    }
}

scenario!(while_others_play_nobody_spends_all_the_lives, async |test| {
    test.ask(MODERATOR, "start ||blackbird||").await;
    test.ask(ALICE, "guess b").await;
    miss(test, BOB, "zxq").await;
    for (hit, wrong) in [("l", "j"), ("a", "v")] {
        test.ask(BOB, "hint").await.says("let the others try").says("60 seconds");
        test.ask(ALICE, &format!("guess {hit}")).await;
        miss(test, BOB, wrong).await;
    }
    test.ask(ALICE, "guess c").await;
    test.ask(BOB, "forget confirm").await;
    test.restart().await;
    test.pass(MINUTE - TICK);
    test.ask(BOB, "guess w").await.says("last one is for the others");
    test.pass(TICK);
    test.ask(BOB, "guess w").await.says("Out of lives");
});

scenario!(a_member_who_has_just_started_a_game_is_playing_it, async |test| {
    test.ask(MODERATOR, "words add class plum").await;
    test.ask(MODERATOR, "words open class").await;
    test.ask(ALICE, "start class").await;
    miss(test, BOB, "zxq").await;
    test.ask(BOB, "guess j").await.says("let the others try");
    test.ask(BOB, "guess plum").await.says("won!");
});

scenario!(a_game_that_is_cut_short_ends_only_the_streak_of_whoever_gave_up, async |test| {
    test.win(ALICE).await;
    test.win(BOB).await;
    for line in ["skip", "start ||fig||", ""] {
        test.ask(MODERATOR, "start ||banana||").await;
        test.ask(ALICE, "guess a").await;
        match line {
            "" => drop(test.due_after(30 * MINUTE).await),
            line => drop(test.ask(MODERATOR, line).await),
        }
    }
    test.ask(BOB, "start").await;
    test.ask(BOB, "guess e").await;
    test.ask(ALICE, "guess q").await;
    test.ask(BOB, "stop").await.says("2 won, 4 lost");
    test.ask(ALICE, "stats me").await.says("Streak: 1");
    test.ask(BOB, "stats me").await.says("Streak: 0");
    test.ask(BOB, "stats").await.says("Streak: 0");
});

scenario!(a_daily_word_begun_before_midnight_is_finished_after_it, async |test| {
    test.set_time("2026-06-10 23:50:00");
    let late = test.ask(ALICE, "daily").await.target();
    test.set_time("2026-06-11 00:05:00");
    assert_eq!(test.ask(ALICE, "daily").await.target(), late);
    test.solve(ALICE, late).await.says("won!").omits("Next daily word");
    let today = test.ask(ALICE, "daily").await.says("2026-06-11").target();
    test.solve(ALICE, today).await.says("Next daily word");
    test.ask(ALICE, "stats me").await.says("Daily streak: 2");
});

scenario!(a_win_in_a_group_is_recorded, async |test| {
    test.ask(ALICE.in_group(), "start ||banana||").await;
    test.ask(BOB.in_group(), "guess banana").await;
    test.ask(BOB.in_group(), "stats me").await.says("Wins: 1");
});

scenario!(a_match_survives_a_break_and_says_why_it_ends_by_itself, async |test| {
    test.ask(MODERATOR, "words add quiz fig\nplum\nkiwi").await;
    test.ask(MODERATOR, "match quiz").await;
    test.ask(ALICE, "guess fig").await;
    test.pass(3 * HOUR);
    test.ask(MODERATOR, "next").await.says("Word 2 of 3");
    test.ask(ALICE, "guess plum").await;
    test.due_after(DAY).await.says("The match is over").says("nobody started the next word");
    test.ask(MODERATOR, "match quiz").await;
    test.due_after(30 * MINUTE).await.says("nobody was guessing");
});

scenario!(two_hosts_who_move_on_together_skip_no_word, async |test| {
    test.ask(MODERATOR, "match 5").await;
    test.ask(MODERATOR, "next").await.says("Word 2 of 5");
    test.ask(SECOND_MODERATOR, "next").await.says("only just started");
    test.pass(MINUTE);
    test.ask(SECOND_MODERATOR, "next").await.says("Word 3 of 5");
});

scenario!(a_team_without_points_gets_no_medal, async |test| {
    test.ask(MODERATOR, "config teams 2").await;
    test.ask(MODERATOR, "match").await;
    test.ask(MODERATOR, "stop").await.says("Red").omits("🥇");
});
