//! Statistics, leaderboards and standings.

use super::controls::{Button, Tone};
use super::voice::{fit, say};
use super::{MAX_BOARD, Screen, Voice, Weight, board};
use crate::catalogue;
use crate::clock::Period;
use crate::game::points::Score;
use crate::game::{Mark, Streak, Totals};
use crate::reply::{Record, Share, Standings, Top};

/// Between words, the standings should not push the board off a phone's screen.
const STANDINGS_ROOM: usize = 440;

pub fn stats(voice: Voice<'_>, totals: Totals) -> String {
    let rate = say!(voice, "stats-rate", rate = percent(totals.won, totals.won + totals.lost));
    [board::totals(voice, totals), rate, streak(voice, "stats-streak", totals.streak)].join("\n")
}

pub fn record(voice: Voice<'_>, Record { player, tally, streak: wins, daily }: &Record) -> String {
    let title = match player {
        Some(player) => say!(voice, "record-player", who = voice.who(*player)),
        None => say!(voice, "record-server"),
    };
    let accuracy = percent(tally.right_guesses, tally.guesses);
    let figures = say!(
        voice,
        "record",
        games = tally.games,
        wins = tally.wins,
        accuracy = accuracy,
        solved = tally.solved,
        points = tally.points
    );
    let mut lines = vec![title, figures, streak(voice, "stats-streak", *wins)];
    lines.extend(daily.map(|daily| streak(voice, "stats-daily", daily)));
    lines.join("\n")
}

pub fn top(voice: Voice<'_>, top: &Top) -> String {
    let title = match top.period {
        Period::Week => say!(voice, "top-week"),
        Period::Month => say!(voice, "top-month"),
        Period::All => say!(voice, "top-all"),
    };
    let own = match top.own {
        Some((place, n)) => {
            Some(say!(voice, "top-own", place = place, points = say!(voice, "points", n = n)))
        }
        None => (!top.scores.is_empty()).then(|| say!(voice, "top-unranked")),
    };
    [title, ranking(voice, &top.scores, MAX_BOARD)]
        .into_iter()
        .chain(own)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn standings(
    voice: Voice<'_>,
    Standings { scores, progress, next, is_news }: &Standings,
) -> Screen {
    let (lines, controls) = match next {
        Some(_) => {
            let title = say!(voice, "standings", word = progress.word, of = progress.of);
            let button = Button::new(*next, "next", say!(voice, "button-next"), Tone::Main);
            (
                vec![title, ranking(voice, scores, STANDINGS_ROOM), say!(voice, "standings-next")],
                button.alone(),
            )
        }
        None => (vec![say!(voice, "podium"), ranking(voice, scores, MAX_BOARD)], Vec::new()),
    };
    let weight = if *is_news { Weight::Result } else { Weight::Chatter };
    Screen { controls, weight, ..Screen::note(voice, lines.join("\n")) }
}

pub fn share(voice: Voice<'_>, share: &Share) -> String {
    let (who, date) = (voice.who(share.player), share.day.date().to_string());
    let language = catalogue::language_name(voice.language, share.language);
    let line = if share.won {
        say!(voice, "share-won", who = who, date = date, language = language, streak = share.streak)
    } else {
        say!(voice, "share-lost", who = who, date = date, language = language)
    };
    let squares = share.marks.iter().map(|mark| match mark {
        Mark::Hit | Mark::Solve(_) => '🟩',
        Mark::Miss => '🟥',
        Mark::ClueHint | Mark::LetterHint => '💡',
    });
    format!("{line}\n{}", squares.collect::<String>())
}

/// One line a player. Equal points share a place.
fn ranking(voice: Voice<'_>, scores: &[Score], room: usize) -> String {
    if scores.is_empty() {
        return say!(voice, "top-empty");
    }
    let lines = scores.iter().map(|score| {
        let ahead = scores.partition_point(|other| other.points > score.points);
        // "4." would begin a markdown list, which Discord numbers for itself.
        let place = ["🥇", "🥈", "🥉"]
            .get(ahead)
            .map_or_else(|| format!("**{}.**", ahead + 1), |&medal| medal.to_owned());
        format!("{place} {} {}", voice.who(score.player), say!(voice, "points", n = score.points))
    });
    fit(voice, lines, "\n", room)
}

fn streak(voice: Voice<'_>, key: &str, streak: Streak) -> String {
    say!(voice, key, current = streak.current, best = streak.best)
}

fn percent(part: usize, whole: usize) -> usize {
    (part * 100 + whole / 2).checked_div(whole).unwrap_or(0)
}
