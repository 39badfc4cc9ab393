//! A class that practises from one list.

use futures_util::future::join_all;
use tokio::time::Instant;

use crate::report::Figure;
use crate::rig::Rig;
use crate::support::{File, Speaker};
use crate::usage::{cpu_during, resident_mib};

const CLUE: &str = "a clue of an ordinary length, a clue of an ordinary length";

/// Six letters that differ for each `n`.
pub fn word(n: usize) -> String {
    (0..6).map(|place| char::from(b'a' + (n / 26_usize.pow(place) % 26) as u8)).collect()
}

pub async fn class(rig: &Rig) -> Vec<Figure> {
    let (stage, bot) = (&rig.stage, rig.boot().await);
    let pupils =
        |count| -> Vec<Speaker> { (0..count).map(|_| stage.add_player("pupil")).collect() };
    let practise = async |pupil: Speaker, list: &str| {
        let asked = Instant::now();
        let board = pupil.slash("hangman practice").with("category", list).await;
        assert!(board.has_board(), "a pupil was told: {}", board.content);
        board.at - asked
    };
    let mut figures = Vec::new();
    for size in [20_000, 200] {
        let (name, lines) =
            (format!("of{size}"), (0..size).map(|n| format!("{}\t{CLUE}\n", word(n))));
        let file = File::new("list.txt", lines.collect::<String>());
        stage.moderator.upload(&format!("!hangman words import {name}"), file).await;
        stage.moderator.ask(&format!("!hangman words open {name}")).await;

        let before = resident_mib(&bot);
        let waits = join_all(pupils(100).into_iter().map(|pupil| practise(pupil, &name))).await;
        let growth = resident_mib(&bot).zip(before).map(|(after, before)| after - before);
        figures.push(Figure::percentile(
            &format!("{size} entries: worst wait of 100"),
            &waits,
            100,
        ));
        figures.push(Figure::new("more memory (MiB)", growth, 1));

        let deals = rig.scaled(1_000);
        let deal = async {
            for pupil in pupils(deals) {
                practise(pupil, &name).await;
            }
        };
        let ((), cpu) = cpu_during(&bot, deal).await;
        figures.push(Figure::new("CPU per deal (ms)", cpu.map(|ms| ms / deals as f64), 2));
    }
    figures
}
