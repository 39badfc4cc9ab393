//! A full challenge, and the channel's own game beside it.

use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::report::Figure;
use crate::rig::{GUESSES, Rig};
use crate::support::{File, Message, Speaker};
use crate::usage::resident_mib;

const WORDS: usize = 50;
/// Each player presses this often, which is faster than anybody reads a board.
const PRESS_EVERY: Duration = Duration::from_secs(1);
const GUESS_EVERY: Duration = Duration::from_secs(1);

/// Everybody presses Play at the same moment, and then takes two presses a word: its one letter,
/// and Next word.
pub async fn challenge(rig: &Rig) -> Vec<Figure> {
    let (stage, bot) = (&rig.stage, rig.boot().await);
    let list: String = (2..2 + WORDS).map(|length| "a".repeat(length) + "\n").collect();
    stage.moderator.upload("!hangman words import many", File::new("list.txt", list)).await;
    let card = stage.moderator.ask(&format!("!hangman challenge many {WORDS}")).await;
    let (mut quiet, mut busy) = (Vec::new(), Vec::new());
    while quiet.len() < GUESSES.len() {
        quiet.push(guess(rig, quiet.len()).await);
    }

    let (before, is_over) = (resident_mib(&bot), Cell::new(false));
    let mut most = before;
    let players: Vec<_> = (0..rig.scaled(500)).map(|_| stage.add_player("pupil")).collect();
    let playing = async {
        let waits = join_all(players.iter().map(|player| play(player, &card))).await;
        is_over.set(true);
        waits.concat()
    };
    let guessing = async {
        while !is_over.get() {
            sleep(GUESS_EVERY).await;
            busy.push(guess(rig, busy.len()).await);
            most = most.zip(resident_mib(&bot)).map(|(most, now)| most.max(now));
        }
    };
    let (waits, ()) = tokio::join!(playing, guessing);
    let asked = Instant::now();
    let report = stage.moderator.press(&card, "Report").await;
    assert_eq!(report.files[0].text().lines().collect::<HashSet<_>>().len(), players.len() + 1);
    most = most.zip(resident_mib(&bot)).map(|(most, now)| most.max(now));
    let requests = stage.discord.requests();
    vec![
        Figure::count("presses", waits.len()),
        Figure::percentile("press, median", &waits, 50),
        Figure::percentile("press, worst", &waits, 100),
        Figure::percentile("the channel's guess before, median", &quiet, 50),
        Figure::percentile("the channel's guess meanwhile, median", &busy, 50),
        Figure::percentile("the channel's guess meanwhile, worst", &busy, 100),
        Figure::percentile("the report", &[report.at - asked], 100),
        Figure::count("429s", requests.iter().filter(|sent| sent.status() == Some(429)).count()),
        Figure::new("more memory (MiB)", most.zip(before).map(|(most, before)| most - before), 1),
    ]
}

async fn play(player: &Speaker, card: &Message) -> Vec<Duration> {
    let (mut shown, mut waits) = (card.clone(), Vec::new());
    let labels = ["Play", "a"].into_iter().chain(["Next word", "a"].repeat(WORDS - 1));
    for label in labels {
        let pressed = Instant::now();
        shown = player.press(&shown, label).await;
        waits.push(shown.at - pressed);
        sleep(PRESS_EVERY.mul_f64(rand::random_range(0.5..1.5))).await;
    }
    waits
}

/// The channel's guess number `n`. It goes by slash, so that its answer is told from the players'.
async fn guess(rig: &Rig, n: usize) -> Duration {
    let (stage, at) = (&rig.stage, n % GUESSES.len());
    if at == 0 {
        stage.moderator.slash("hangman custom").form().await.submit(&["uncopyrightable"]).await;
    }
    let asked = Instant::now();
    stage.alice.slash("guess").with("guess", &GUESSES[at..=at]).await.at - asked
}
