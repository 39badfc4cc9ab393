use std::sync::Arc;

use tokio::time::timeout;

use super::*;
use crate::common::{DAY, MINUTE};

/// The second at which a session is given up, if it is within an hour. It is connected in the
/// seconds that `is_up` picks.
async fn given_up_at(is_up: impl Fn(u64) -> bool) -> Option<u64> {
    let (state, start) = (ShardState::default(), Instant::now());
    let connection = async {
        loop {
            state.is_connected.store(is_up(start.elapsed().as_secs()), Relaxed);
            sleep(SECOND).await;
        }
    };
    tokio::select! {
        ended = timeout(60 * MINUTE, report_alive(&state)) => {
            ended.ok().map(|()| start.elapsed().as_secs())
        }
        () = connection => None,
    }
}

#[tokio::test(start_paused = true)]
async fn a_session_that_stays_down_is_given_up() {
    assert!(matches!(given_up_at(|second| second < 100).await, Some(159..=161)));
}

#[tokio::test(start_paused = true)]
async fn a_session_that_keeps_coming_back_is_left_alone() {
    assert_eq!(given_up_at(|second| second % 55 > 50).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_suspended_machine_is_no_fault() {
    let state = ShardState::default();
    let suspended = async {
        tokio::time::advance(DAY).await;
        sleep(SECOND).await;
    };
    tokio::select! {
        () = report_alive(&state) => panic!("the session was given up"),
        () = suspended => {}
    }
}

/// How long a shard waits before each of twelve resumes, if each connection lasts so long.
async fn waits(lasts: Duration) -> Vec<Duration> {
    let (state, address) = (ShardState::default(), Arc::new(tokio::sync::Mutex::default()));
    state.logged_in("wss://near.example.invalid");
    let held = address.clone().lock_owned().await;
    let shard = async {
        let mut waits = Vec::new();
        for _ in 0..12 {
            let asked = Instant::now();
            assert_eq!(*address.lock().await, "wss://near.example.invalid");
            waits.push(asked.elapsed());
            assert!(!state.is_up(), "a resume went unnoticed");
            sleep(SECOND / 100).await;
            state.resumed();
            sleep(lasts).await;
        }
        waits
    };
    tokio::select! {
        waits = shard => waits,
        never = throttle_resumes(&state, held) => match never {},
    }
}

#[tokio::test(start_paused = true)]
async fn resumes_back_off_a_little_and_only_if_they_do_not_last() {
    let flapping = waits(Duration::ZERO).await;
    assert!(flapping[4..].iter().all(|wait| wait.as_secs() == 4), "{flapping:?}");
    let lasting = waits(2 * STABLE).await;
    assert!(lasting.iter().all(|&wait| wait <= UNLOCK_EVERY), "{lasting:?}");
}
