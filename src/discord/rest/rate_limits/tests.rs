use futures_util::future::join_all;
use tokio::time::{advance, sleep};

use super::*;
use crate::common::MINUTE;

const SECOND: Duration = Duration::from_secs(1);

/// When each of `count` requests, all asking at once, gets its turn.
async fn turns(limits: &GlobalLimit, count: usize) -> Vec<Instant> {
    let turn = |_| async {
        limits.wait_for_slot().await;
        Instant::now()
    };
    let mut times = join_all((0..count).map(turn)).await;
    times.sort();
    times
}

fn keeps_to(limit: usize, times: &[Instant]) -> bool {
    times.windows(limit + 1).all(|run| run[limit] - run[0] >= SECOND)
}

#[tokio::test(start_paused = true)]
async fn no_second_holds_more_than_the_limit_and_little_of_it_is_wasted() {
    for limit in [1, 2, 5, 10, 50, 500] {
        let (start, limits) = (Instant::now(), GlobalLimit::new(limit as f64));
        let times = turns(&limits, 5 * limit).await;
        assert!(keeps_to(limit, &times), "{limit}");
        assert_eq!(times[0], start);
        assert!(start.elapsed() < 6 * SECOND, "{limit}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_hour_saves_up_no_burst() {
    let limits = GlobalLimit::new(50.0);
    advance(60 * MINUTE).await;
    assert!(keeps_to(50, &turns(&limits, 200).await));
}

#[tokio::test(start_paused = true)]
async fn a_quiet_channel_waits_one_round_behind_busy_ones() {
    let limits = GlobalLimit::new(50.0);
    let busy = join_all((0..20).map(|_| async {
        for _ in 0..100 {
            limits.wait_for_slot().await;
        }
    }));
    let quiet = async {
        sleep(10 * SECOND).await;
        let asked = Instant::now();
        limits.wait_for_slot().await;
        asked.elapsed()
    };
    assert!(tokio::join!(busy, quiet).1 < SECOND / 2);
}

#[tokio::test(start_paused = true)]
async fn a_global_429_holds_back_those_who_already_wait_and_ends_in_no_burst() {
    let (start, limits) = (Instant::now(), GlobalLimit::new(50.0));
    let told = async {
        sleep(SECOND / 2).await;
        limits.hold(2 * SECOND);
        limits.hold(SECOND);
    };
    let (times, ()) = tokio::join!(turns(&limits, 200), told);
    assert!(!times.iter().any(|&at| at - start > SECOND / 2 && at - start < SECOND * 5 / 2));
    assert!(keeps_to(50, &times));
}

fn pause(limit: &str, remaining: &str, reset_after: &str) -> Option<Duration> {
    let mut headers = HeaderMap::new();
    headers.insert("x-ratelimit-limit", limit.parse().unwrap());
    headers.insert("x-ratelimit-remaining", remaining.parse().unwrap());
    headers.insert("x-ratelimit-reset-after", reset_after.parse().unwrap());
    channel_pause(&headers)
}

#[test]
fn a_window_is_spread_out_after_its_quick_messages() {
    let step = Some(Duration::from_millis(1_250));
    assert_eq!(pause("5", "4", "5"), None);
    for (remaining, reset_after) in [("3", "5"), ("2", "3.75"), ("1", "2.5"), ("0", "1.25")] {
        assert_eq!(pause("5", remaining, reset_after), step);
    }
    assert_eq!(pause("1", "0", "1.25"), step);
    assert_eq!(pause("100000", "99000", "1"), None);
}

#[test]
fn headers_that_make_no_sense_mean_no_pause() {
    assert_eq!(channel_pause(&HeaderMap::new()), None);
    for reset_after in ["-1", "NaN", "inf", "1e400", "soon"] {
        assert_eq!(pause("5", "0", reset_after), None);
    }
    assert_eq!(pause("5", "4294967295", "5"), None);
}

#[tokio::test(start_paused = true)]
async fn hanging_requests_keep_no_other_from_a_connection() {
    let connections = Connections::new();
    let hanging = (0..Connections::WARM).map(|_| connections.share(std::future::pending::<()>()));
    let began = Instant::now();
    tokio::select! {
        biased;
        _ = futures_util::future::join_all(hanging) => unreachable!(),
        () = connections.share(async {}) => assert_eq!(began.elapsed(), Connections::SLOW),
    }
}
