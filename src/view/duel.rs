//! A duel's card and its result. Only the result shows a letter.

use super::controls::{Button, ButtonStyle, Row};
use super::renderer::{escape, fit, say, size, timestamp};
use super::{MAX_MESSAGE, Message, Priority, Renderer, records};
use crate::command::control::{CLOSE, JOIN};
use crate::common::PlayerId;
use crate::game::{Duelist, DuelistState};
use crate::reply::{DuelCard, DuelStage};
use crate::words::{Entry, Topic};

pub fn message(r: Renderer<'_>, duel: &DuelCard) -> Message {
    match &duel.stage {
        DuelStage::Offered => Message { notifies: duel.opponent, ..card(r, duel, false) },
        &DuelStage::Progress { card: id, is_over } => {
            Message { replaces: Some(id), ..card(r, duel, is_over) }
        }
        DuelStage::Result(entry, winners) => result(r, duel, entry, winners.as_deref()),
    }
}

fn card(r: Renderer<'_>, duel: &DuelCard, is_over: bool) -> Message {
    let who = r.who(duel.challenger);
    let title = match duel.opponent {
        Some(opponent) => say!(r, "duel-with", who, opponent = r.who(opponent)),
        None => say!(r, "duel-open", who),
    };
    if is_over {
        return Message::note(r, format!("{title}\n{}", say!(r, "duel-is-over")));
    }
    let head = format!("{title}\n{}", say!(r, "duel-how", when = timestamp(duel.ends_at)));
    let button = |line, label, style| Button::new(Some(duel.target), line, say!(r, label), style);
    let close = duel.can_close.then(|| button(CLOSE, "button-close", ButtonStyle::Secondary));
    let buttons = [button(JOIN, "button-play", ButtonStyle::Primary)].into_iter().chain(close);
    Message {
        controls: vec![Row::Buttons(buttons.collect())],
        ..Message::note(r, with_players(r, head, duel, false))
    }
}

fn result(
    r: Renderer<'_>,
    duel: &DuelCard,
    entry: &Entry,
    winners: Option<&[PlayerId]>,
) -> Message {
    let mut lines = vec![match winners {
        None => say!(r, "duel-lapsed", who = r.who(duel.challenger)),
        Some([]) => say!(r, "duel-no-winner"),
        Some([winner, ..]) => say!(r, "duel-won", who = r.who(*winner)),
    }];
    lines.push(say!(r, "duel-word", word = escape(entry.phrase())));
    lines.extend(entry.clue().map(|clue| say!(r, "board-clue", clue = escape(clue))));
    let text = if winners.is_some() {
        with_players(r, lines.join("\n"), duel, true)
    } else {
        lines.join("\n")
    };
    let pair = duel.opponent.map(|opponent| format!("<@{}><@{opponent}>", duel.challenger));
    let line = format!(
        "duel {} {}",
        pair.unwrap_or_default(),
        duel.topic.as_ref().map(Topic::options).unwrap_or_default()
    );
    Message {
        controls: Button::new(None, &line, say!(r, "button-rematch"), ButtonStyle::Primary).alone(),
        priority: Priority::Aside,
        ..Message::note(r, text)
    }
}

fn with_players(r: Renderer<'_>, head: String, duel: &DuelCard, is_over: bool) -> String {
    let line = |(ahead, &Duelist { player, misses, state }): (usize, &Duelist)| {
        let (mark, progress) = match state {
            DuelistState::Solved(time) => {
                let (minutes, tenths) = (time.as_secs() / 60, time.as_millis() % 60_000 / 100);
                (records::place(ahead), format!("{minutes}:{:02}.{}", tenths / 10, tenths % 10))
            }
            DuelistState::Playing { .. } if is_over => ("🏳️".to_owned(), say!(r, "duel-left")),
            DuelistState::Playing { found, of } => ("⏳".to_owned(), format!("{found}/{of}")),
            DuelistState::Lost => ("💀".to_owned(), say!(r, "duel-lost")),
        };
        format!("{mark} {} {progress} · {}", r.who(player), say!(r, "duel-misses", n = misses))
    };
    let room = MAX_MESSAGE.saturating_sub(size(&head) + 1);
    format!("{head}\n{}", fit(r, duel.ranking.iter().enumerate().map(line), "\n", room))
        .trim_end()
        .to_owned()
}
