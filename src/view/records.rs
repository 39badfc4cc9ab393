//! Statistics, standings and shared results.

use super::Renderer;
use super::renderer::{fit, say};

use crate::game::points::{Score, Tally};
use crate::game::{Mark, Streak, Totals, WordScore};
use crate::reply::{Record, Share};

pub fn stats(r: Renderer<'_>, totals: Totals) -> String {
    let rate = say!(r, "stats-rate", rate = percent(totals.won, totals.won + totals.lost));
    [self::totals(r, totals), rate, streak(r, "stats-streak", totals.streak)].join("\n")
}

pub fn record(
    r: Renderer<'_>,
    Record { player, tally, streak: run, daily, duels, private_words }: &Record,
) -> String {
    let title = match player {
        Some(player) => say!(r, "record-player", who = r.who(*player)),
        None => say!(r, "record-server"),
    };
    let accuracy = percent(tally.right_guesses, tally.guesses);
    let Tally { games, wins, solved, points, .. } = *tally;
    let figures = say!(r, "record", games, wins, accuracy, solved, points);
    let mut lines = vec![title, figures, streak(r, "stats-streak", *run)];
    lines.extend((*duels != (0, 0)).then(|| say!(r, "stats-duels", won = duels.0, lost = duels.1)));
    let WordScore { solved, played } = *private_words;
    lines.extend((played > 0).then(|| say!(r, "stats-private", solved, of = played)));
    lines.extend(daily.map(|daily| streak(r, "stats-daily", daily)));
    lines.join("\n")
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
pub fn ranking(r: Renderer<'_>, scores: &[Score], room: usize) -> String {
    if scores.is_empty() {
        return say!(r, "top-empty");
    }
    let lines = scores.iter().map(|score| {
        let ahead = scores.partition_point(|other| other.points > score.points);
        let place = place(ahead);
        format!("{place} {} {}", r.who(score.player), say!(r, "points", n = score.points))
    });
    fit(r, lines, "\n", room)
}

/// A medal or a number, for somebody with so many ahead of them.
pub fn place(ahead: usize) -> String {
    // "4." would begin a markdown list, which Discord numbers for itself.
    ["🥇", "🥈", "🥉"]
        .get(ahead)
        .map_or_else(|| format!("**{}.**", ahead + 1), |&medal| medal.to_owned())
}

fn streak(r: Renderer<'_>, key: &str, streak: Streak) -> String {
    say!(r, key, current = streak.current, best = streak.best)
}

fn percent(part: usize, whole: usize) -> usize {
    (part * 100 + whole / 2).checked_div(whole).unwrap_or(0)
}

pub fn totals(r: Renderer<'_>, totals: Totals) -> String {
    say!(r, "board-totals", attempted = totals.attempted, won = totals.won, lost = totals.lost)
}
