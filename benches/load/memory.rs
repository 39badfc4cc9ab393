//! Whether memory follows the games that are running, and nothing else.

use crate::report::Figure;
use crate::rig::{Rig, in_each};
use crate::usage::resident_mib;

const SOAK_SAMPLES: usize = 10;
/// A word, and guesses that miss once and then win.
const SHORT_GAME: (&str, &str) = ("owl", "ozwl");

pub async fn scale(rig: &Rig) -> Vec<Figure> {
    let servers: Vec<_> = (0..rig.scaled(2_500)).map(|_| rig.stage.add_server("en-US")).collect();
    let rooms: Vec<_> =
        servers.iter().flat_map(|server| [server.add_room(), server.add_room()]).collect();
    let bot = rig.boot().await;
    rig.start_games(&rooms).await;
    rig.guess_flat_out(&rooms, "u").await;
    rig.settle().await;
    let name = format!("memory, {} servers, {} games (MiB)", servers.len(), rooms.len());
    vec![Figure::new(name, resident_mib(&bot), 1)]
}

pub async fn soak(rig: &Rig) -> Vec<Figure> {
    let (word, guesses) = SHORT_GAME;
    let commands_per_game = 1 + guesses.len();
    let games_per_sample = rig.scaled(100_000 / SOAK_SAMPLES / commands_per_game);
    let bot = rig.boot().await;
    let mut figures = Vec::new();
    for sample in 1..=SOAK_SAMPLES {
        in_each(&rig.add_rooms(games_per_sample), async |room| {
            rig.start_game(room, word).await;
            for letter in guesses.chars() {
                rig.guess(room, letter).await;
            }
        })
        .await;
        rig.settle().await;
        let commands = sample * games_per_sample * commands_per_game;
        let name = format!("memory after {commands} commands (MiB)");
        figures.push(Figure::new(name, resident_mib(&bot), 1));
    }
    figures
}
