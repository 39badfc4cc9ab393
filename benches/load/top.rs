//! Leaderboards in one server with a long past.
//!
//! Every simulated game counts as this week's, so that all three boards are at their largest.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::{AssertSqlSafe, Connection};

use crate::report::Figure;
use crate::rig::{GUESSES, Rig, timed};
use crate::support::{Speaker, Stage};

const ASKS: usize = 21;
const ROWS_PER_INSERT: usize = 500;
/// Below the ids of the stand-in's own people.
const FIRST_PLAYER: u64 = 100_000_000_000_000_000;

#[derive(Clone, Copy, Default)]
struct Record {
    games: u64,
    wins: u64,
    guesses: u64,
    right_guesses: u64,
    solved: u64,
    points: u64,
}

pub async fn top(rig: &Rig) -> Vec<Figure> {
    let stage = &rig.stage;
    let rooms = rig.add_rooms(rig.scaled(60));
    // The first run creates the tables.
    rig.boot().await;
    rig.start_games(&rooms).await;
    stage.kill_all();
    let (leader, last) = (&stage.bob, &stage.carol);
    store(stage, simulate(rig.scaled(1_000_000), rig.scaled(100_000)), leader, last).await;
    rig.boot().await;

    let mut figures = Vec::new();
    for period in ["week", "month", "all"] {
        for (place, asker) in [("first", leader), ("last", last)] {
            let mut times = Vec::new();
            for _ in 0..ASKS {
                times.push(ask(asker, period).await);
            }
            let name = format!("top {period}, asker in {place} place, median");
            figures.push(Figure::percentile(&name, &times, 50));
        }
    }
    let (earlier, later) = GUESSES.split_at(GUESSES.len() / 2);
    let alone = rig.guess_steadily(&rooms, earlier).await;
    let beside_top = tokio::select! {
        times = rig.guess_steadily(&rooms, later) => times,
        never = async { loop { ask(last, "all").await; } } => never,
    };
    figures.extend(Figure::median_and_p99("guess alone", &alone));
    figures.extend(Figure::median_and_p99("guess during top", &beside_top));
    figures
}

async fn ask(asker: &Speaker, period: &str) -> Duration {
    let (reply, time) = timed(asker, &format!("!hangman top {period}")).await;
    reply.assert_says("Your place");
    time
}

/// Sums up games of one to four players, some of whom play far more often than others.
fn simulate(games: usize, players: usize) -> Vec<Record> {
    let mut random = StdRng::seed_from_u64(1);
    let mut records = vec![Record::default(); players];
    for _ in 0..games {
        let (won, multiplier) = (random.random_bool(0.7), random.random_range(1..=3));
        for seat in 0..random.random_range(1..=4) {
            let record = &mut records[(random.random::<f64>().powi(2) * players as f64) as usize];
            let (right, solved) = (random.random_range(0..=4), u64::from(won && seat == 0));
            record.games += 1;
            record.wins += u64::from(won);
            record.guesses += right + random.random_range(1..=2);
            record.right_guesses += right;
            record.solved += solved;
            record.points += (right + 3 * solved) * multiplier;
        }
    }
    records
}

/// Writes the records and their scores, giving the best to `leader` and the worst to `last`.
async fn store(stage: &Stage, mut records: Vec<Record>, leader: &Speaker, last: &Speaker) {
    records.retain(|record| record.points > 0);
    records.sort_by_key(|record| record.points);
    let (server, best) = (stage.server.id, records.len() - 1);
    let row = |(n, record): (usize, &Record)| {
        let Record { games, wins, guesses, right_guesses, solved, points } = record;
        let player = match n {
            0 => last.id.get(),
            _ if n == best => leader.id.get(),
            _ => FIRST_PLAYER + n as u64,
        };
        format!(
            "({server}, {player}, {games}, {wins}, {guesses}, {right_guesses}, {solved}, {points}, 0, 1)"
        )
    };
    let rows: Vec<_> = records.iter().enumerate().map(row).collect();
    let insert_records = rows.chunks(ROWS_PER_INSERT).map(|rows| {
        let columns = "server_id, player_id, games, wins, guesses, right_guesses, solved, points, \
            streak, best_streak";
        format!("INSERT INTO records ({columns}) VALUES {}", rows.join(", "))
    });
    let insert_scores = periods().map(|period| {
        format!(
            "INSERT INTO scores (server_id, period, player_id, points)
             SELECT server_id, '{period}', player_id, points FROM records"
        )
    });
    let mut database = stage.database().await;
    let mut transaction = database.begin().await.expect("a transaction");
    for statement in insert_records.chain(insert_scores) {
        let done = sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut *transaction).await;
        done.expect("the bot's tables to take these rows");
    }
    transaction.commit().await.expect("room for the records");
    database.close().await.expect("the database to close");
}

/// This week, this month and all time, as the `scores` table names them.
fn periods() -> [String; 3] {
    let today = jiff::Timestamp::now();
    [today.strftime("%G-W%V").to_string(), today.strftime("%Y-%m").to_string(), "all".to_owned()]
}
