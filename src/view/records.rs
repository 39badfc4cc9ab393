//! Statistics, leaderboards and standings.

use super::controls::{Button, ButtonStyle};
use super::renderer::{fit, say};
use super::{MAX_BOARD, Message, Priority, Renderer, board};
use crate::common::Period;
use crate::game::points::{Score, Tally};
use crate::game::{Mark, Streak, Totals};
use crate::reply::{Receipt, Record, Share, Standings, Top};

/// Between words, the standings should not push the board off a phone's screen.
const STANDINGS_ROOM: usize = 440;

pub fn stats(r: Renderer<'_>, totals: Totals) -> String {
    let rate = say!(r, "stats-rate", rate = percent(totals.won, totals.won + totals.lost));
    [board::totals(r, totals), rate, streak(r, "stats-streak", totals.streak)].join("\n")
}

pub fn record(r: Renderer<'_>, Record { player, tally, streak: run, daily }: &Record) -> String {
    let title = match player {
        Some(player) => say!(r, "record-player", who = r.who(*player)),
        None => say!(r, "record-server"),
    };
    let accuracy = percent(tally.right_guesses, tally.guesses);
    let Tally { games, wins, solved, points, .. } = *tally;
    let figures = say!(r, "record", games, wins, accuracy, solved, points);
    let mut lines = vec![title, figures, streak(r, "stats-streak", *run)];
    lines.extend(daily.map(|daily| streak(r, "stats-daily", daily)));
    lines.join("\n")
}

pub fn top(r: Renderer<'_>, top: &Top) -> String {
    let title = match top.period {
        Period::Week => say!(r, "top-week"),
        Period::Month => say!(r, "top-month"),
        Period::All => say!(r, "top-all"),
    };
    let own = match top.own {
        _ if top.scores.is_empty() => return format!("{title}\n{}", say!(r, "top-empty")),
        Some((place, n)) => say!(r, "top-own", place, points = say!(r, "points", n)),
        None => say!(r, "top-unranked"),
    };
    [title, ranking(r, &top.scores, MAX_BOARD), own].join("\n")
}

pub fn standings(r: Renderer<'_>, standings: &Standings) -> Message {
    let Standings { scores, progress, next, is_news } = standings;
    let (lines, controls) = if next.is_some() {
        let title = say!(r, "standings", word = progress.word, of = progress.of);
        let lines = vec![title, ranking(r, scores, STANDINGS_ROOM), say!(r, "standings-next")];
        (lines, Button::new(*next, "next", say!(r, "button-next"), ButtonStyle::Primary).alone())
    } else {
        (vec![say!(r, "podium"), ranking(r, scores, MAX_BOARD)], Vec::new())
    };
    let priority = if *is_news { Priority::Result } else { Priority::Info };
    let receipt = next.is_none().then_some(Receipt::Podium);
    Message { controls, priority, receipt, ..Message::note(r, lines.join("\n")) }
}

pub fn share(r: Renderer<'_>, share: &Share) -> String {
    let (who, date) = (r.who(share.player), share.day.date().to_string());
    let language = r.locale.language_name(share.language);
    let line = if share.won {
        say!(r, "share-won", who, date, language, streak = share.streak)
    } else {
        say!(r, "share-lost", who, date, language)
    };
    let squares = share.marks.iter().map(|mark| match mark {
        Mark::Hit | Mark::Solve(_) => '🟩',
        Mark::Miss => '🟥',
        Mark::ClueHint | Mark::LetterHint => '💡',
    });
    format!("{line}\n{}", squares.collect::<String>())
}

/// One line a player. Equal points share a place.
fn ranking(r: Renderer<'_>, scores: &[Score], room: usize) -> String {
    if scores.is_empty() {
        return say!(r, "top-empty");
    }
    let lines = scores.iter().map(|score| {
        let ahead = scores.partition_point(|other| other.points > score.points);
        // "4." would begin a markdown list, which Discord numbers for itself.
        let place = ["🥇", "🥈", "🥉"]
            .get(ahead)
            .map_or_else(|| format!("**{}.**", ahead + 1), |&medal| medal.to_owned());
        format!("{place} {} {}", r.who(score.player), say!(r, "points", n = score.points))
    });
    fit(r, lines, "\n", room)
}

fn streak(r: Renderer<'_>, key: &str, streak: Streak) -> String {
    say!(r, key, current = streak.current, best = streak.best)
}

fn percent(part: usize, whole: usize) -> usize {
    (part * 100 + whole / 2).checked_div(whole).unwrap_or(0)
}
