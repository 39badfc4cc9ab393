//! Whether matches' clocks keep time when there are very many.

use std::time::Duration;

use crate::report::Figure;
use crate::rig::{Rig, in_each};

const CLOCK: Duration = Duration::from_secs(10);

/// Nobody guesses, so each match runs out two clocks. One is late by the time from Discord's taking
/// its board to its taking the result, less the clock's own length.
pub async fn clocks(rig: &Rig) -> Vec<Figure> {
    let rooms = rig.add_rooms(rig.scaled(5_000));
    rig.boot().await;
    rig.stage.admin.ask("!hangman config clock 10s").await;
    in_each(&rooms, async |room| rig.stage.moderator.in_room(room).ask("!hangman match 2").await)
        .await;
    let mut lateness = Vec::new();
    for room in &rooms {
        // A whole match takes longer than one wait may.
        room.reply_where(|reply| reply.says("Word 2 of 2")).await;
        room.reply_where(|reply| reply.says("The match is over")).await;
    }
    for room in &rooms {
        let boards: Vec<_> =
            room.visible().into_iter().filter(|message| message.has_board()).collect();
        assert_eq!(boards.len(), 4, "two words, each with its board and its result");
        for word in boards.chunks(2) {
            lateness.push((word[1].at - word[0].at).as_secs_f64() - CLOCK.as_secs_f64());
        }
    }
    lateness.sort_by(f64::total_cmp);
    vec![
        Figure::count("clocks", lateness.len()),
        Figure::new("lateness, least (s)", lateness[0], 2),
        Figure::new("lateness, median (s)", lateness[lateness.len() / 2], 2),
        Figure::new("lateness, worst (s)", lateness[lateness.len() - 1], 2),
    ]
}
