//! A challenge's report: a summary, and a CSV file with a row for each player.

use super::renderer::{escape, fit, say, size};
use super::{Extra, MAX_MESSAGE, Message, Renderer, scorecards};
use crate::game::{Scorecard, WordResult, most_missed};
use crate::reply::ChallengeState;
use crate::words::import::table_to_csv;

/// The summary names this many of the most-missed words.
const MOST_MISSED: usize = 5;
const MISSED_ROOM: usize = 700;

/// Only the first `words` are named.
pub fn message(r: Renderer<'_>, state: &ChallengeState, words: usize, unranks: bool) -> Message {
    let ChallengeState { challenge, ranking, .. } = state;
    let mut lines = vec![say!(r, "report"), scorecards::count(r, state)];
    let erased = challenge.erased_attempts;
    lines.extend((erased > 0).then(|| say!(r, "report-erased", n = erased)));
    lines.extend(unranks.then(|| say!(r, "report-unranks")));
    lines.extend((words < challenge.words.len()).then(|| say!(r, "report-hides")));
    let missed = most_missed(ranking, words).into_iter().take(MOST_MISSED).map(|tally| {
        let word = escape(challenge.words[tally.number].entry.phrase());
        say!(r, "report-word", word, missed = tally.missed_by, of = tally.finished_by)
    });
    if missed.len() > 0 {
        lines.extend([say!(r, "report-most-missed"), fit(r, missed, "\n", MISSED_ROOM)]);
    }
    lines.push(say!(r, "report-players"));
    let head = lines.join("\n");
    let players = scorecards::lines(r, state, ranking, MAX_MESSAGE.saturating_sub(size(&head) + 1));
    let rows =
        [header(r, state, words)].into_iter().chain(ranking.iter().map(|card| row(state, card)));
    let file =
        table_to_csv(rows).ok().map(|bytes| Extra::File { name: "report.csv".to_owned(), bytes });
    Message { extra: file, ..Message::note(r, format!("{head}\n{players}")) }
}

fn header(r: Renderer<'_>, state: &ChallengeState, words: usize) -> Vec<String> {
    let names = say!(r, "report-columns");
    let words = state.challenge.words.iter().enumerate().map(|(at, word)| {
        if at < words { word.entry.phrase().to_owned() } else { format!("#{}", at + 1) }
    });
    names.lines().map(str::to_owned).chain(words).collect()
}

/// A word's cell is 1 if it was solved and 0 if it was missed, so that a spreadsheet can add them.
fn row(state: &ChallengeState, card: &Scorecard) -> Vec<String> {
    let place = card.place(&state.ranking).map(|ahead| (ahead + 1).to_string());
    let figures = [card.solved, card.results.len(), card.misses, card.time.as_secs() as usize];
    let cell = |result: &WordResult| u8::from(result.is_solved).to_string();
    let words = (0..state.challenge.words.len()).map(|at| card.results.get(at).map(cell));
    // A spreadsheet would take the name "3-4" for a date.
    let name = if card.name.starts_with(char::is_numeric) {
        format!("'{}", card.name)
    } else {
        card.name.clone()
    };
    // It would round a bare id, and a mention can be pasted into Discord.
    [name, format!("<@{}>", card.player), place.unwrap_or_default()]
        .into_iter()
        .chain(figures.map(|figure| figure.to_string()))
        .chain(words.map(Option::unwrap_or_default))
        .collect()
}
