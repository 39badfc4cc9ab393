//! The commands that are about people: records, leaderboards, bans and one's own style.

use std::time::Duration;

use super::keywords::{confirmable, keyword, with_language};
use super::options::RESET;
use super::{Command, Leaderboard, Mistake};
use crate::common::{DAY, Period, PlayerId, parse_span, text};

pub const MAX_BAN: Duration = DAY.saturating_mul(366);
/// No id of Discord's is shorter, so a smaller number is a slip.
const MIN_ID_DIGITS: usize = 15;

pub fn mentions(text: &str) -> impl Iterator<Item = PlayerId> {
    let id = |rest: &str| rest.trim_start_matches('!').split_once('>')?.0.parse().ok();
    text.split("<@").skip(1).filter_map(id).filter(|&id| id != 0).map(PlayerId)
}

/// The mention or the id that `line` starts with, and what follows it.
fn person(line: &str) -> Option<(PlayerId, &str)> {
    if line.starts_with("<@") {
        let (mention, rest) = line.split_at(line.find('>')? + 1);
        return Some((mentions(mention).next()?, rest.trim_start_matches([',', ' '])));
    }
    let (id, rest) = keyword(line);
    Some((
        PlayerId(id.parse().ok().filter(|&number| number != 0 && id.len() >= MIN_ID_DIGITS)?),
        rest,
    ))
}

pub fn stats(rest: &str) -> Command {
    match (mentions(rest).next(), keyword(rest).0.as_str()) {
        (Some(player), _) => Command::PlayerStats(Some(player)),
        (_, "" | "channel") => Command::ChannelStats,
        (_, "me") => Command::PlayerStats(None),
        (_, "server") => Command::ServerStats,
        _ => Command::Unclear(Mistake::Stats),
    }
}

pub fn top(line: &str) -> Command {
    let (word, rest) = keyword(line);
    let period =
        |kind: fn(Period) -> Leaderboard, name: &str| name.parse().ok().map(kind).map(Command::Top);
    let command = match word.as_str() {
        "" => Some(Command::Top(Leaderboard::This(Period::All))),
        "reset" => {
            Some(confirmable(|confirmed| Command::ResetTop { confirmed }, "top reset", rest))
        }
        "remove" => person(rest).map(|(player, rest)| {
            confirmable(
                |confirmed| Command::RemoveFromTop { player, confirmed },
                "top remove @member",
                rest,
            )
        }),
        "daily" | "today" => Some(with_language(
            |language| Command::Top(Leaderboard::Daily(language)),
            "top daily",
            rest,
        )),
        "this" => period(Leaderboard::This, &keyword(rest).0),
        "last" => period(Leaderboard::Last, &keyword(rest).0),
        name => match name.strip_prefix("last") {
            Some(name) => period(Leaderboard::Last, name.trim_start_matches(['-', '_'])),
            None => period(Leaderboard::This, name),
        },
    };
    command.unwrap_or(Command::Unclear(Mistake::Top))
}

pub fn ban(line: &str) -> Command {
    let ban = person(line).and_then(|(player, rest)| {
        let rest = text::plain(rest).to_lowercase();
        let span = match text::without_punctuation(rest.strip_prefix("for ").unwrap_or(&rest)) {
            "" | "forever" => None,
            span => Some(parse_span(span).filter(|span| !span.is_zero() && *span <= MAX_BAN)?),
        };
        Some(Command::Ban(player, span))
    });
    let page = match keyword(line) {
        (word, _) if word.is_empty() => Some(1),
        (word, page) if word == "list" => Some(keyword(page).0.parse().unwrap_or(1)),
        _ => None,
    };
    ban.or(page.map(Command::ListBans)).unwrap_or(Command::Unclear(Mistake::Ban))
}

pub fn unban(line: &str) -> Command {
    match person(line) {
        Some((player, rest)) if keyword(rest).0.is_empty() => Command::Unban(player),
        _ => Command::Unclear(Mistake::Ban),
    }
}

pub fn me(line: &str) -> Command {
    let value = match keyword(line) {
        (word, rest) if word == "style" => keyword(rest).0,
        (word, _) => word,
    };
    match value.as_str() {
        "" => Command::Me,
        reset if RESET.contains(&reset) => Command::SetOwnStyle(None),
        style => style
            .parse()
            .map_or(Command::Unclear(Mistake::Me), |style| Command::SetOwnStyle(Some(style))),
    }
}
