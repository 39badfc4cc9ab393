//! How soon a guess is answered, and at what cost.

use std::time::Duration;

use tokio::time::{Instant, interval, sleep};

use crate::report::Figure;
use crate::rig::{GUESSES, Rig, Subject};
use crate::support::{Limit, Message, Speaker};
use crate::usage::cpu_during;

const CROWD: usize = 12;
const CROWD_PACE: Duration = Duration::from_millis(100);
/// After this long without a reply, the crowd's remaining guesses count as never shown.
const CROWD_PATIENCE: Duration = Duration::from_secs(15);

fn cpu_per_guess(suffix: &str, cpu_ms: Option<f64>, guesses: usize) -> Figure {
    Figure::new(format!("CPU per guess{suffix} (ms)"), cpu_ms.map(|ms| ms / guesses as f64), 3)
}

pub async fn steady(rig: &Rig) -> Vec<Figure> {
    let rooms = rig.add_rooms(rig.scaled(100));
    let bot = rig.boot().await;
    rig.start_games(&rooms).await;
    let (times, cpu) = cpu_during(&bot, rig.guess_steadily(&rooms, GUESSES)).await;
    let calls = rig.stage.discord.requests().len() as f64 / times.len() as f64;
    let mut figures = Vec::from(Figure::median_and_p99("reply time", &times));
    figures.push(cpu_per_guess("", cpu, times.len()));
    figures.push(Figure::new("API calls per guess", calls, 2));
    figures
}

pub async fn crowd(rig: &Rig) -> Vec<Figure> {
    crowd_of(rig, |player, _, letter| _ = player.say(&format!("!guess {letter}"))).await
}

pub async fn presses(rig: &Rig) -> Vec<Figure> {
    rig.stage.discord.configure(|settings| settings.delay = Duration::from_millis(80));
    crowd_of(rig, |player, board, letter| _ = player.press(board, &letter.to_string())).await
}

async fn crowd_of(rig: &Rig, guess: impl Fn(&Speaker, &Message, char)) -> Vec<Figure> {
    let (stage, room) = (&rig.stage, &rig.stage.room);
    stage.discord.configure(|settings| settings.channel_limit = Limit::CHANNEL);
    rig.boot().await;
    rig.start_games(std::slice::from_ref(room)).await;
    sleep(Limit::CHANNEL.window).await;

    let (board, mut pace) = (room.lowest_board(), interval(CROWD_PACE));
    let mut waiting = Vec::new();
    for letter in GUESSES.chars().take(CROWD) {
        pace.tick().await;
        let player = stage.add_player(&format!("player-{letter}"));
        waiting.push((letter, Instant::now()));
        guess(&player, &board, letter);
    }
    let mut waits = Vec::new();
    while let Some(&(oldest, _)) = waiting.first()
        && let Some(reply) = room.reply_within(CROWD_PATIENCE).await
    {
        let shows = |reply: &Message, letter| match rig.subject {
            Subject::Hangman => reply.has_board() && reply.board().word().contains(letter),
            Subject::Echo => letter == oldest,
        };
        let shown = waiting.extract_if(.., |&mut (letter, _)| shows(&reply, letter));
        waits.extend(shown.map(|(_, guessed_at)| reply.at - guessed_at));
    }
    let requests = stage.discord.requests();
    vec![
        Figure::count(&format!("guesses shown, of {CROWD}"), waits.len()),
        Figure::percentile("worst wait", &waits, 100),
        Figure::new("API calls per guess", requests.len() as f64 / CROWD as f64, 2),
        Figure::count("429s", requests.iter().filter(|sent| sent.status() == Some(429)).count()),
    ]
}

pub async fn rush(rig: &Rig) -> Vec<Figure> {
    let rooms = rig.add_rooms(rig.scaled(2_000));
    let bot = rig.boot().await;
    rig.start_games(&rooms).await;
    let began = Instant::now();
    let (guesses, cpu) = cpu_during(&bot, rig.guess_flat_out(&rooms, GUESSES)).await;
    let rate = guesses as f64 / began.elapsed().as_secs_f64();
    vec![cpu_per_guess("", cpu, guesses), Figure::new("guesses a second", rate, 0)]
}

/// Both rounds make the same guesses in as many games, each on a fresh process.
pub async fn tenfold(rig: &Rig) -> Vec<Figure> {
    let played = rig.scaled(500);
    let mut figures = Vec::new();
    for games in [played, played * 10] {
        let rig = Rig::new(rig.subject, 1).await;
        let rooms = rig.add_rooms(games);
        let bot = rig.boot().await;
        rig.start_games(&rooms).await;
        let sample: Vec<_> = rooms.into_iter().step_by(games / played).collect();
        let (guesses, cpu) = cpu_during(&bot, rig.guess_flat_out(&sample, GUESSES)).await;
        figures.push(cpu_per_guess(&format!(", {games} games"), cpu, guesses));
        rig.stage.finish().await;
    }
    figures
}
