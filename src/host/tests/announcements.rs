//! The daily post, through restarts and clock changes.

use super::scenario;
use super::support::{ALICE, AnswerText, BOB, HOUR, MODERATOR, Person, TestHost};
use crate::common::{DAY, MINUTE};
use crate::game::Delivery;

async fn set_up(test: &TestHost, now: &str, time: &str) {
    test.set_time(now);
    test.ask(MODERATOR, &format!("config announce {time}")).await.says("in this channel");
    test.ask(MODERATOR, "config timezone america/new york").await.says("America/New_York");
}

fn daily_post(post: AnswerText) -> AnswerText {
    post.says("Today's word")
}

scenario!(a_time_that_the_clocks_skip_comes_an_hour_later, async |test| {
    set_up(test, "2027-03-13 07:00:00", "2:30 a.m.").await;
    for span in [30 * MINUTE, DAY, DAY - HOUR, DAY] {
        daily_post(test.due_after(span).await);
    }
});

scenario!(a_time_that_the_clocks_repeat_comes_once, async |test| {
    set_up(test, "2027-11-06 05:00:00", "01:30").await;
    for span in [30 * MINUTE, DAY, DAY + HOUR, DAY] {
        daily_post(test.due_after(span).await);
    }
});

scenario!(a_missed_post_goes_out_late_unless_its_day_has_ended, async |test| {
    set_up(test, "2027-01-04 12:00:00", "9").await;
    test.set_time("2027-01-05 04:59:00");
    test.restart().await;
    test.delivery.set(None);
    daily_post(test.expire().await.remove(0));
    test.delivery.set(Some(Delivery::Taken));
    test.restart().await;
    daily_post(test.expire().await.remove(0));
    test.restart().await;
    assert!(test.expire().await.is_empty());

    test.set_time("2027-01-06 05:00:00");
    daily_post(test.due_after(9 * HOUR).await);
});

scenario!(it_tells_of_yesterday_and_on_mondays_of_last_week, async |test| {
    set_up(test, "2027-01-03 15:00:00", "9h00").await;
    let points = test.win(BOB).await;
    let daily = test.ask(ALICE, "daily").await.target();
    test.solve(ALICE, daily).await;
    let monday = daily_post(test.due_after(23 * HOUR).await).says("word: 1 of 1");
    monday.says(&format!("last week**\n🥇 {} {points} points", BOB.mention()));
    daily_post(test.due_after(DAY).await).says("Nobody here played").omits("last week");
});

scenario!(a_process_posts_only_for_its_own_servers, async |test| {
    set_up(test, "2027-01-04 12:00:00", "9").await;
    test.pass(3 * HOUR);
    for (shard, posts) in [("1/2", 0), ("0/2", 1)] {
        test.restart_as(shard).await;
        assert_eq!(test.expire().await.len(), posts);
    }
});

scenario!(a_thread_has_its_channels_time_zone, async |test| {
    let mut in_thread = MODERATOR.at(1, 11);
    in_thread.location.parent = Some(MODERATOR.location.channel);
    test.ask(MODERATOR, "config timezone Asia/Tokyo here").await;
    test.ask(in_thread, "config announce 22:00").await;
    test.restart().await;
    test.due_after(HOUR).await.says("Today's word");
});

scenario!(nothing_is_posted_before_its_server_has_arrived, async |test| {
    set_up(test, "2027-01-04 12:00:00", "9").await;
    test.pass(3 * HOUR);
    test.host.begin_outages(&[ALICE.location.server].into());
    assert!(test.expire().await.is_empty());
});

scenario!(a_refused_post_is_tried_the_next_day_and_one_moderator_is_told, async |test| {
    set_up(test, "2027-01-04 12:00:00", "9").await;
    test.delivery.set(Some(Delivery::Refused));
    daily_post(test.due_after(2 * HOUR).await);
    test.ask(MODERATOR, "stats").await.says("blocked my daily post");
    test.delivery.set(Some(Delivery::Taken));
    test.restart().await;
    daily_post(test.due_after(DAY).await).omits("refused");
    test.ask(ALICE, "stats").await.omits("refused");
    test.ask(MODERATOR, "top").await.says("blocked my daily post");
    test.ask(MODERATOR, "top").await.omits("refused");
});

scenario!(it_shows_the_servers_streak_and_the_solvers_by_their_misses, async |test| {
    set_up(test, "2027-01-05 15:00:00", "9").await;
    for (wait, streak) in [(23 * HOUR, "1 day\n"), (DAY, "2 days in a row")] {
        for (player, hints) in [(ALICE, 0), (BOB, 1), (MODERATOR, 0)] {
            let board = test.ask(player, "daily").await.target();
            for _ in 0..hints {
                test.press(player, board, "hint").await;
            }
            test.solve(player, board).await;
        }
        let [alice, bob, moderator] = [ALICE, BOB, MODERATOR].map(Person::mention);
        let post = test.due_after(wait).await.says(streak);
        post.says(&format!("**0 misses:** {moderator}, {alice}\n**1 miss:** {bob}"));
    }
    test.due_after(DAY).await.omits("streak");

    for player in (1..=100).map(|n| Person::new(BOB.id.0 + 100 + n)) {
        let board = test.ask(player, "daily").await.target();
        test.solve(player, board).await;
    }
    let post = test.due_after(DAY).await.says("1 day\n");
    let named = post.text.matches("<@").count();
    assert!(named > 70 && post.text.encode_utf16().count() <= 2_000);
    post.says(&format!("and {} more", 100 - named));
});
