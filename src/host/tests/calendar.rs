//! Leaderboards at the turn of a week, a month and a year.

use super::scenario;
use super::support::{ALICE, BOB, MODERATOR, TICK, TestHost};
use crate::common::DAY;

/// Alice's points this week, this month and in all.
async fn points(test: &TestHost) -> [usize; 3] {
    let mut points = [0; 3];
    for (points, period) in points.iter_mut().zip(["week", "month", "all"]) {
        let text = test.ask(ALICE, &format!("top {period}")).await.text;
        if let Some((_, own)) = text.split_once(", with ") {
            *points = own.trim_end_matches(" points").parse().expect("a number");
        }
    }
    points
}

scenario!(the_week_turns_on_monday_at_midnight_utc, async |test| {
    test.set_time("2026-06-14 23:59:59.999");
    let win = test.win(ALICE).await;
    assert_eq!(points(test).await, [win, win, win]);
    test.pass(TICK);
    assert_eq!(points(test).await, [0, win, win]);
    test.win(ALICE).await;
    assert_eq!(points(test).await, [win, 2 * win, 2 * win]);
});

scenario!(the_month_turns_in_the_middle_of_a_week, async |test| {
    test.set_time("2028-02-29 23:59:59.999");
    let win = test.win(ALICE).await;
    assert_eq!(points(test).await, [win, win, win]);
    test.pass(TICK);
    assert_eq!(points(test).await, [win, 0, win]);
});

scenario!(a_week_goes_on_through_new_year, async |test| {
    test.set_time("2026-12-31 23:59:59.999");
    let win = test.win(ALICE).await;
    test.pass(TICK);
    assert_eq!(points(test).await, [win, 0, win]);
    test.set_time("2027-12-31 12:00:00");
    assert_eq!(points(test).await, [0, 0, win], "the same week and month of another year");
});

scenario!(a_game_counts_for_the_week_in_which_it_ends, async |test| {
    test.set_time("2026-06-14 23:59:59.999");
    test.ask(MODERATOR, "start ||banana||").await;
    test.ask(ALICE, "guess a").await;
    test.pass(TICK);
    test.ask(BOB, "guess banana").await;
    let [week, _, all] = points(test).await;
    assert!(week > 0 && week == all);
});

scenario!(points_outlast_the_next_month_and_only_all_time_outlasts_the_purge, async |test| {
    let (first, last) = ("2026-07-01 00:00:00", "2026-07-31 23:59:59.999");
    test.set_time(first);
    let win = test.win(ALICE).await;
    test.set_time(last);
    test.host.purge().await;
    assert_eq!(points(test).await, [0, win, win]);

    test.set_time("2026-08-31 23:59:59.999");
    test.host.purge().await;
    test.ask(ALICE, "top last month").await.says(&format!("with {win} points"));
    test.pass(3 * DAY);
    test.host.purge().await;
    test.set_time(first);
    assert_eq!(points(test).await, [0, 0, win]);
});

scenario!(weeks_and_months_turn_at_the_servers_own_midnight, async |test| {
    test.ask(MODERATOR, "config timezone Berlinn").await.says("Did you mean `Europe/Berlin`");
    test.ask(MODERATOR, "config timezone UTC-7").await.says("`America/Los_Angeles`");
    test.ask(MODERATOR, "config timezone EST").await.says("`America/New_York`");
    test.ask(MODERATOR, "config timezone Atlantis").await.says("a time zone such as");
    test.ask(MODERATOR, "config timezone new york").await.says("now `America/New_York`");
    test.ask(MODERATOR, "config timezone Europe/Berlin").await;
    test.ask(MODERATOR, "config timezone Asia/Tokyo here").await;
    // The clocks went back that morning.
    test.set_time("2027-10-31 22:59:59.999");
    let win = test.win(ALICE).await;
    assert_eq!(points(test).await, [win, win, win]);
    test.pass(TICK);
    assert_eq!(points(test).await, [0, 0, win]);
    for period in ["last week", "Last Month."] {
        test.ask(ALICE, &format!("top {period}")).await.says(&format!("with {win} points"));
    }
});
