//! What a channel sees of a challenge or a duel: its card, which shows no letter, and its result.

use super::controls::{Button, ButtonStyle, Row};
use super::renderer::{escape, fit, say, size, timestamp};
use super::{MAX_MESSAGE, Message, Notified, Priority, Renderer, scorecards};
use crate::command::control::{CLOSE, END_NOW, JOIN, REMATCH, REPORT};
use crate::game::{Challenge, ChallengeKind, Scorecard};
use crate::reply::ChallengeState;

/// A challenge's card shows this many of the best.
const LEADERS: usize = 3;
/// What the words may take of a result, and what they give up for each of the first few players.
const WORDS_ROOM: usize = 1_800;
const PLAYER_ROOM: usize = 60;
const PLAYERS_WITH_ROOM: usize = 10;

pub fn offer(r: Renderer<'_>, state: &ChallengeState) -> Message {
    let is_public = state.challenge.kind != ChallengeKind::Private;
    Message {
        notifies: state.challenge.opponent.filter(|_| is_public).map(Notified::Player),
        replaces: None,
        ..card(r, state)
    }
}

pub fn card(r: Renderer<'_>, state: &ChallengeState) -> Message {
    let ChallengeState { challenge, ranking, can_close } = state;
    let (title, when) = (title(r, challenge), timestamp(challenge.ends_at()));
    let (text, buttons) = match (challenge.is_duel(), challenge.has_ended()) {
        (true, true) => (format!("{title}\n{}", say!(r, "duel-is-over")), Vec::new()),
        (true, false) => {
            let head = format!("{title}\n{}", say!(r, "duel-how", when));
            let close = if challenge.is_for_two { "button-withdraw" } else { "button-close" };
            let buttons =
                [(JOIN, "button-play")].into_iter().chain(can_close.then_some((CLOSE, close)));
            (with_players(r, head, state, ranking), buttons.collect())
        }
        (false, true) => {
            (format!("{title}\n{}", say!(r, "challenge-is-over")), vec![(REPORT, "button-report")])
        }
        (false, false) => {
            let head =
                [title, say!(r, "challenge-how", when), scorecards::count(r, state)].join("\n");
            let placed = ranking.iter().take(LEADERS).filter(|card| card.place(ranking).is_some());
            let text = with_players(r, head, state, &ranking[..placed.count()]);
            let privacy =
                (challenge.kind == ChallengeKind::Private).then(|| say!(r, "challenge-private"));
            let text = format!(
                "{text}\n-# {} {}",
                say!(r, "challenge-host-sees"),
                privacy.unwrap_or_default()
            );
            let buttons =
                vec![(JOIN, "button-play"), (REPORT, "button-report"), (END_NOW, "button-end")];
            (text.trim_end().to_owned(), buttons)
        }
    };
    let button = |(line, label): (&str, &str)| {
        let style = if line == JOIN { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        Button::new(Some(challenge.game_ref()), line, say!(r, label), style)
    };
    let controls = Row::of_buttons(buttons.into_iter().map(button).collect());
    Message { controls, replaces: challenge.card, ..Message::note(r, text) }
}

fn title(r: Renderer<'_>, challenge: &Challenge) -> String {
    let words = say!(r, "words", n = challenge.words.len());
    let [host, opponent] =
        [challenge.host, challenge.opponent].map(|player| player.map(|id| r.who(id)));
    match (challenge.kind, host, opponent) {
        (ChallengeKind::Duel, Some(who), Some(opponent)) => say!(r, "duel-with", who, opponent),
        (ChallengeKind::Public, Some(who), Some(opponent)) => {
            say!(r, "challenge-with", who, opponent, words)
        }
        (ChallengeKind::Duel, Some(who), None) if !challenge.is_for_two => {
            say!(r, "duel-open", who)
        }
        (ChallengeKind::Public, Some(who), None) if !challenge.is_for_two => {
            say!(r, "challenge-open", who, words)
        }
        // It is private, or somebody whom it named has been forgotten.
        _ if challenge.is_for_two => say!(r, "challenge-for-two", words),
        _ => say!(r, "challenge-unnamed", words),
    }
}

pub fn result(r: Renderer<'_>, state: &ChallengeState) -> Message {
    let challenge = &state.challenge;
    let rematch = format!("{REMATCH} {}", challenge.id);
    let mut buttons =
        vec![Button::new(None, &rematch, say!(r, "button-rematch"), ButtonStyle::Primary)];
    let text = if challenge.is_duel() {
        duel_result(r, state)
    } else {
        buttons.extend([(JOIN, "button-own-score"), (REPORT, "button-report")].map(
            |(line, label)| {
                Button::new(
                    Some(challenge.game_ref()),
                    line,
                    say!(r, label),
                    ButtonStyle::Secondary,
                )
            },
        ));
        let words =
            challenge.words.iter().map(|word| format!("**{}**", escape(word.entry.phrase())));
        let named = if challenge.kind == ChallengeKind::Private { 0 } else { state.ranking.len() };
        let room = WORDS_ROOM - PLAYER_ROOM * named.min(PLAYERS_WITH_ROOM);
        // Otherwise anybody could read an open list, by ending a challenge at once.
        let words = (!state.ranking.is_empty())
            .then(|| say!(r, "challenge-words", words = fit(r, words, ", ", room)));
        let head = [Some(say!(r, "challenge-result")), words, Some(scorecards::count(r, state))];
        let head = head.into_iter().flatten().collect::<Vec<_>>().join("\n");
        with_players(r, head, state, &state.ranking)
    };
    Message {
        controls: Row::of_buttons(buttons),
        priority: Priority::Aside,
        ..Message::note(r, text)
    }
}

fn duel_result(r: Renderer<'_>, state: &ChallengeState) -> String {
    let duel = &state.challenge;
    let results = duel.duel_results(&state.ranking);
    let winner = results.iter().find(|(_, has_won)| *has_won);
    let mut lines = vec![match (winner, duel.host) {
        (Some(&(winner, _)), _) => say!(r, "duel-won", who = r.who(winner)),
        (None, Some(host)) if results.is_empty() => say!(r, "duel-lapsed", who = r.who(host)),
        (None, _) => say!(r, "duel-no-winner"),
    }];
    for entry in duel.words.iter().map(|word| &word.entry) {
        lines.push(say!(r, "duel-word", word = escape(entry.phrase())));
        lines.extend(entry.clue().map(|clue| say!(r, "board-clue", clue = escape(clue))));
    }
    let players = if results.is_empty() { &[] } else { &state.ranking[..] };
    with_players(r, lines.join("\n"), state, players)
}

/// `head` and a line for each of `players`. Every public name and score passes through here.
fn with_players(
    r: Renderer<'_>,
    head: String,
    state: &ChallengeState,
    players: &[Scorecard],
) -> String {
    if players.is_empty() || state.challenge.kind == ChallengeKind::Private {
        return head;
    }
    let room = MAX_MESSAGE.saturating_sub(size(&head) + 1);
    format!("{head}\n{}", scorecards::lines(r, state, players, room))
}
