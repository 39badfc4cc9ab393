//! Private rounds, which one player has alone: the daily word and practice.

use super::{dealing, start};
use crate::common::{DAY, WordLanguage, off_thread};
use crate::game::{Origin, Puzzle, Rules, Session, SessionKey, Verdict};
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Event, PrivatePrompt, Refusal, Reply, Share};
use crate::store::Change;
use crate::words::dealing::daily as daily_word;
use crate::words::{Entry, builtin};

pub async fn daily(cx: &mut Context<'_>, asked: Option<WordLanguage>) -> HandlerResult {
    let SessionKey::Daily(_, language) = cx.key else { return Err(Refusal::GameOver.into()) };
    if !cx.request.input.can_be_private() {
        return cx.reply(Reply::PrivatePrompt(PrivatePrompt::Daily(asked)));
    }
    let (mut session, today, secret) = (cx.session().await?, cx.today(), cx.host.daily_secret);
    if session.daily_date().is_some_and(|day| day >= today) {
        record_daily(cx, &session);
        return cx.show(&session, Event::Shown);
    }
    let fingerprint = cx.daily_fingerprint(today);
    let was_played = cx.host.store.is_forgotten_daily(today, language, fingerprint).await?;
    require(!was_played, Refusal::DailyPlayed)?;
    let word = off_thread(move || daily_word(builtin::candidates(language), secret, today)).await;
    let category =
        word.map(|it| it.category).filter(|it| builtin::NAMES.contains(it)).map(str::to_owned);
    let entry = word.and_then(|it| Entry::new(it.phrase, it.clue).ok()).ok_or(Refusal::Fault)?;
    let blocklist = cx.blocklist().await?;
    require(!blocklist.blocks(entry.phrase()), Refusal::DailyBlocked)?;
    session.streak = session.daily_streak(today);
    start::begin(
        cx,
        &mut session,
        Puzzle { category, ..Puzzle::new(entry, language, Origin::Daily(today)) },
        Rules::DAILY,
    )?;
    cx.save(session)
}

/// A finished daily word counts in the server where it was finished, and in any where its player
/// opens it afterwards.
pub fn record_daily(cx: &mut Context<'_>, session: &Session) {
    if let (Some(day), Some(game), true) = (session.daily_date(), &session.game, cx.has_server())
        && let Some(verdict) = game.verdict
    {
        let (word, is_solved) = ((day, game.puzzle.language), verdict == Verdict::Won);
        cx.changes.push(Change::daily_result(
            cx.server(),
            word,
            cx.player(),
            is_solved,
            session.misses(),
        ));
        cx.save_name();
    }
}

pub async fn share(cx: &mut Context<'_>) -> HandlerResult {
    let mut session = cx.session().await?;
    let day = session.daily_date();
    let finished = session.game.as_mut().filter(|game| game.verdict.is_some());
    let (game, day) = finished.zip(day).ok_or(Refusal::GameOver)?;
    require(!game.is_shared, Refusal::AlreadyShared)?;
    game.is_shared = true;
    cx.reply(Reply::Share(Share {
        player: cx.player(),
        day,
        language: game.puzzle.language,
        marks: game.marks().collect(),
        won: game.verdict == Some(Verdict::Won),
        streak: session.streak.current,
    }))?;
    cx.save(session)
}

/// Resumes the word in hand, unless `options` ask for other words.
pub async fn practice(cx: &mut Context<'_>, options: &str) -> HandlerResult {
    require(matches!(cx.key, SessionKey::Practice(_)), Refusal::GameOver)?;
    let mut session = cx.session().await?;
    let topic = dealing::required_topic(cx, options).await?;
    if !cx.request.input.can_be_private() {
        let options = if options.is_empty() { String::new() } else { topic.options() };
        return cx.reply(Reply::PrivatePrompt(PrivatePrompt::Practice(options)));
    }
    let is_wanted = |origin: &Origin| {
        options.is_empty() || matches!(origin, Origin::Dealt { topic: old, .. } if *old == topic)
    };
    // A list's words stay in their own server.
    let can_resume = session.location.server == cx.server() && session.takes_moves(cx.now);
    if can_resume && session.running().is_some_and(|game| is_wanted(&game.puzzle.origin)) {
        return cx.show(&session, Event::Shown);
    }
    let puzzle = match dealing::first_of(cx, &topic, session.next_retries()).await? {
        Some(retry) => retry,
        None => dealing::deal(cx, &topic).await?,
    };
    session.location = cx.request.location;
    start::begin(cx, &mut session, puzzle, Rules { timeout: DAY, ..start::rules(cx) })?;
    cx.save(session)
}
