//! Leaderboards at the turn of a week, a month and a year.

use super::rig::{ALICE, BOB, MODERATOR, Rig, TICK};
use super::scenario;
use crate::clock::DAY;

/// Alice's points this week, this month and in all.
async fn points(rig: &Rig) -> [usize; 3] {
    let mut points = [0; 3];
    for (points, period) in points.iter_mut().zip(["week", "month", "all"]) {
        let text = rig.ask(ALICE, &format!("top {period}")).await.text;
        if let Some((_, own)) = text.split_once(", with ") {
            *points = own.trim_end_matches(" points").parse().expect("a number");
        }
    }
    points
}

scenario!(the_week_turns_on_monday_at_midnight_utc, async |rig| {
    rig.set_time("2026-06-14 23:59:59.999");
    let win = rig.win(ALICE).await;
    assert_eq!(points(rig).await, [win, win, win]);
    rig.pass(TICK);
    assert_eq!(points(rig).await, [0, win, win]);
    rig.win(ALICE).await;
    assert_eq!(points(rig).await, [win, 2 * win, 2 * win]);
});

scenario!(the_month_turns_in_the_middle_of_a_week, async |rig| {
    rig.set_time("2028-02-29 23:59:59.999");
    let win = rig.win(ALICE).await;
    assert_eq!(points(rig).await, [win, win, win]);
    rig.pass(TICK);
    assert_eq!(points(rig).await, [win, 0, win]);
});

scenario!(a_week_goes_on_through_new_year, async |rig| {
    rig.set_time("2026-12-31 23:59:59.999");
    let win = rig.win(ALICE).await;
    rig.pass(TICK);
    assert_eq!(points(rig).await, [win, 0, win]);
    rig.set_time("2027-12-31 12:00:00");
    assert_eq!(points(rig).await, [0, 0, win], "the same week and month of another year");
});

scenario!(a_game_counts_for_the_week_in_which_it_ends, async |rig| {
    rig.set_time("2026-06-14 23:59:59.999");
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.ask(ALICE, "guess a").await;
    rig.pass(TICK);
    rig.ask(BOB, "guess banana").await;
    let [week, _, all] = points(rig).await;
    assert!(week > 0 && week == all);
});

scenario!(points_outlast_their_month_and_only_all_time_outlasts_the_purge, async |rig| {
    let (first, last) = ("2026-07-01 00:00:00", "2026-07-31 23:59:59.999");
    rig.set_time(first);
    let win = rig.win(ALICE).await;
    rig.set_time(last);
    rig.host.purge().await;
    assert_eq!(points(rig).await, [0, win, win]);

    rig.pass(2 * DAY);
    rig.host.purge().await;
    rig.set_time(first);
    assert_eq!(points(rig).await, [0, 0, win]);
});
