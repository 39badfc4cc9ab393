//! A match's standings, its podium and its teams.

use super::controls::{Button, ButtonStyle, Row};
use super::renderer::{fit, say, timestamp};
use super::{MAX_BOARD, Message, Priority, Renderer, records};
use crate::game::{EarlyEnd, MAX_TEAMS, Team};
use crate::reply::Standings;

/// Between words, the standings should not push the board off a phone's screen.
const STANDINGS_ROOM: usize = 440;
const TEAM_MARKS: [&str; MAX_TEAMS] = ["🔴", "🔵", "🟢", "🟡"];

pub fn standings(r: Renderer<'_>, standings: &Standings) -> Message {
    let &Standings { ref scores, ref teams, progress, target, is_over, is_news, .. } = standings;
    let room = if is_over { MAX_BOARD } else { STANDINGS_ROOM + 100 * teams.len() };
    let ranking = if teams.is_empty() {
        records::ranking(r, scores, room)
    } else {
        team_ranking(r, teams, room)
    };
    let priority = if is_news { Priority::Result } else { Priority::Info };
    if is_over {
        let why = standings.early_end.map(|why| early_end(r, why));
        let lines: Vec<_> = [say!(r, "podium")].into_iter().chain(why).chain([ranking]).collect();
        return Message { priority, ..Message::note(r, lines.join("\n")) };
    } else if standings.is_word_running {
        return Message::note(r, [say!(r, "standings-so-far"), ranking].join("\n"));
    }
    let title = say!(r, "standings", word = progress.word, of = progress.of);
    let next = match standings.next_at {
        Some(at) => say!(r, "standings-next-at", when = timestamp(at)),
        None => say!(r, "standings-next"),
    };
    let join = |number| {
        Button::new(None, &format!("team {}", number + 1), team(r, number), ButtonStyle::Secondary)
    };
    let move_on = Button::new(Some(target), "next", say!(r, "button-next"), ButtonStyle::Primary);
    let buttons = [move_on].into_iter().chain((0..teams.len()).map(join)).collect();
    let text = [title, ranking, next].join("\n");
    Message { controls: vec![Row::Buttons(buttons)], priority, ..Message::note(r, text) }
}

fn early_end(r: Renderer<'_>, why: EarlyEnd) -> String {
    match why {
        EarlyEnd::NobodyGuessed => say!(r, "match-nobody-guessed"),
        EarlyEnd::NobodyMovedOn => say!(r, "match-nobody-moved-on"),
        EarlyEnd::NoWordsLeft => say!(r, "match-no-words-left"),
        EarlyEnd::TurnedOff => say!(r, "match-turned-off"),
    }
}

fn team_ranking(r: Renderer<'_>, teams: &[Team], room: usize) -> String {
    /// What a team's own line takes.
    const HEADING: usize = 60;
    let lines = teams.iter().map(|ranked| {
        let ahead = teams.partition_point(|other| other.points > ranked.points);
        let place = if ranked.points > 0 { records::place(ahead) + " " } else { String::new() };
        let players =
            ranked.players.iter().map(|score| format!("{} {}", r.who(score.player), score.points));
        let players = fit(r, players, ", ", (room / teams.len()).saturating_sub(HEADING));
        let heading = format!(
            "{place}**{}** {}",
            team(r, ranked.number),
            say!(r, "points", n = ranked.points)
        );
        if players.is_empty() { heading } else { format!("{heading}\n{players}") }
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn team(r: Renderer<'_>, number: usize) -> String {
    format!("{} {}", team_mark(number), r.locale.team_name(number))
}

pub fn team_mark(number: usize) -> &'static str {
    TEAM_MARKS[number % MAX_TEAMS]
}
