use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::time::timeout;

use super::*;
use crate::common::{DAY, MINUTE};

/// Pulses for ever, and is connected in the seconds that `is_up` picks.
async fn pulsing(state: &ConnectionState, is_up: impl Fn(u64) -> bool) -> Infallible {
    let start = Instant::now();
    loop {
        state.all_shards_up.store(is_up(start.elapsed().as_secs()), Relaxed);
        state.silence.store(0, Relaxed);
        sleep(SECOND).await;
    }
}

/// The watchdog's verdict within an hour, and the seconds that it took.
async fn verdict(is_up: impl Fn(u64) -> bool) -> Option<(String, u64)> {
    let (state, start) = (ConnectionState::default(), Instant::now());
    tokio::select! {
        error = timeout(60 * MINUTE, watch(&state, Shards::all(1))) => {
            Some((error.ok()?.to_string(), start.elapsed().as_secs()))
        }
        never = pulsing(&state, is_up) => match never {},
    }
}

#[tokio::test(start_paused = true)]
async fn a_thread_without_a_pulse_is_found_spinning() {
    let (state, start) = (ConnectionState::default(), Instant::now());
    state.all_shards_up.store(true, Relaxed);
    assert!(watch(&state, Shards::all(1)).await.to_string().contains("spinning"));
    assert_eq!(start.elapsed(), SECOND * (SPINNING_AFTER + 1));
    assert!(!state.is_up());
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_stays_down_is_found_dead() {
    let (reason, after) = verdict(|second| second < 100).await.unwrap();
    assert!(reason.contains("dead"), "{reason}");
    assert!((400..410).contains(&after), "{after}");
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_keeps_coming_back_is_left_alone() {
    assert_eq!(verdict(|second| second % 280 > 270).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_suspended_machine_is_no_fault() {
    let state = ConnectionState::default();
    let suspended = async {
        tokio::time::advance(DAY).await;
        sleep(SECOND).await;
    };
    tokio::select! {
        error = watch(&state, Shards::all(1)) => panic!("{error}"),
        () = suspended => {}
    }
}

/// How long a shard waits before each connection. Each connection is a resume or not, and lasts so long.
async fn waits(connections: &[(bool, Duration)], session_wait: Option<Duration>) -> Vec<Duration> {
    let (state, address) = (ConnectionState::default(), Arc::new(Mutex::new(String::new())));
    let held = address.clone().lock_owned().await;
    let shard = async {
        let mut waits = Vec::new();
        for &(resumed, lasts) in connections {
            let asked = Instant::now();
            drop(address.lock().await);
            waits.push(asked.elapsed());
            assert!(state.connecting.load(Relaxed), "a connection went unnoticed");
            sleep(SECOND / 100).await;
            state.connected(resumed);
            sleep(lasts).await;
        }
        waits
    };
    tokio::select! {
        waits = shard => waits,
        never = throttle_reconnects(&state, Shards::all(1), held, async || session_wait) => match never {},
    }
}

#[tokio::test(start_paused = true)]
async fn new_sessions_back_off_up_to_a_minute_and_calm_forgives_them() {
    let mut connections = [(false, Duration::ZERO); 14];
    connections[11].1 = RESET_AFTER + MAX_BACK_OFF + SECOND;
    let waits = waits(&connections, None).await;
    let seconds: Vec<_> = waits.iter().map(Duration::as_secs).collect();
    assert_eq!(seconds, [0, 0, 0, 1, 2, 4, 8, 16, 32, 60, 60, 60, 0, 0]);
}

#[tokio::test(start_paused = true)]
async fn resumes_back_off_a_little_and_only_if_they_do_not_last() {
    let flapping = waits(&[(true, Duration::ZERO); 12], None).await;
    assert!(flapping[6..].iter().all(|wait| wait.as_secs() == 4), "{flapping:?}");
    let lasting = waits(&[(true, 2 * RESET_AFTER_RESUMED); 12], None).await;
    assert!(lasting.iter().all(|&wait| wait <= UNLOCK_EVERY), "{lasting:?}");
}

#[tokio::test(start_paused = true)]
async fn nobody_dials_while_the_days_sessions_are_used_up() {
    assert!(waits(&[(false, Duration::ZERO); 3], Some(DAY)).await[2] >= DAY);
}
