//! The daily word.

use super::rounds::{self, Move};
use crate::common::{GameId, Nonce, WordLanguage, off_thread};
use crate::game::{
    Attempt, Board, Countdown, Daily, Delivery, Origin, Puzzle, Rules, SessionKey, Sharing, Verdict,
};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::transaction::Transaction;
use crate::reply::{Event, PrivatePrompt, Refusal, Reply, Share};
use crate::store::DailyWord;
use crate::words::{Candidate, Entry, builtin, dealing};

/// Opens today's word, or shows it again.
pub async fn open(cx: &mut Context<'_>, asked: Option<WordLanguage>) -> HandlerResult {
    let SessionKey::Daily(player, language) = cx.key else { return Err(Refusal::GameOver.into()) };
    if !cx.request.input.can_be_private() {
        return cx.reply(Reply::PrivatePrompt(PrivatePrompt::Daily(asked)));
    }
    let (mut attempt, today) = (cx.attempt::<Daily>().await?, cx.today());
    if attempt.is_current(today, cx.now) {
        rounds::record_daily(cx, &attempt.round);
        return show(cx, &attempt, Event::Shown);
    }
    let fingerprint = cx.daily_fingerprint(today);
    let was_played = cx.host.store.is_forgotten_daily(today, language, fingerprint).await?;
    require(!was_played, Refusal::DailyPlayed)?;
    let puzzle = todays_puzzle(cx, language).await?;
    attempt.mode = Daily { streak: attempt.streak_on(today, cx.now), sharing: Sharing::NotYet };
    attempt.begin(GameId(rand::random()), puzzle, Rules::DAILY, player, cx.now);
    cx.effect(Effect::GameStarted);
    show(cx, &attempt, Event::Started(None))?;
    cx.save_attempt(attempt)
}

async fn todays_puzzle(cx: &Context<'_>, language: WordLanguage) -> HandlerResult<Puzzle> {
    let word = match cx.host.store.daily_word(cx.today(), language).await? {
        Some(word) => word,
        None => pick_todays_word(cx, language).await?,
    };
    let entry = Entry::new(&word.phrase, &word.clue).map_err(|_| Refusal::Fault)?;
    require(!cx.blocklist().await?.blocks(entry.phrase()), Refusal::DailyBlocked)?;
    let category = Some(word.category).filter(|category| !category.is_empty());
    Ok(Puzzle { category, ..Puzzle::new(entry, language, Origin::Daily(cx.today())) })
}

async fn pick_todays_word(cx: &Context<'_>, language: WordLanguage) -> HandlerResult<DailyWord> {
    let (store, today, secret) = (&cx.host.store, cx.today(), cx.host.daily_secret);
    let last_days = store.last_days(language).await?;
    let picked = off_thread(move || {
        dealing::daily(builtin::candidates(language), &last_days, secret, today)
    });
    let Candidate { phrase, clue, category, .. } = picked.await.ok_or(Refusal::Fault)?;
    let word = DailyWord {
        phrase: phrase.to_owned(),
        clue: clue.to_owned(),
        category: category.to_owned(),
    };
    Ok(store.settle_daily_word(today, language, &word).await?)
}

pub async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let mut attempt = cx.attempt::<Daily>().await?;
    require(attempt.takes_moves(cx.now), Refusal::GameOver)?;
    let event = rounds::play_attempt(cx, &mut attempt.round, wanted).await?;
    show(cx, &attempt, event)?;
    let verdict = attempt.round.verdict();
    attempt.mode.streak.count(verdict);
    cx.save_attempt(attempt)
}

fn show(cx: &mut Context<'_>, attempt: &Attempt<Daily>, event: Event) -> HandlerResult {
    let next = attempt.day().map(|day| day.plus(1).start(&cx.settings.timezone));
    let countdown = next.filter(|&next| next > cx.now).map(Countdown::NextDaily);
    let board = attempt.round.board(cx.key, None).map(|board| Board { countdown, ..board });
    rounds::show_private(cx, board, event, attempt.timer.ends_at())
}

pub async fn share(cx: &mut Context<'_>) -> HandlerResult {
    require(matches!(cx.key, SessionKey::Daily(..)), Refusal::GameOver)?;
    let mut attempt = cx.attempt::<Daily>().await?;
    let finished = attempt.round.game.as_ref().filter(|game| game.verdict.is_some());
    let (game, day) = finished.zip(attempt.day()).ok_or(Refusal::GameOver)?;
    require(attempt.mode.sharing.is_possible(cx.now), Refusal::AlreadyShared)?;
    let share = Share {
        player: cx.player(),
        day,
        language: game.puzzle.language,
        marks: game.marks().collect(),
        won: game.verdict == Some(Verdict::Won),
        streak: attempt.mode.streak.current,
    };
    attempt.mode.sharing = Sharing::SentAt(cx.now);
    cx.reply_owed(Reply::Share(share), Some(Nonce(rand::random())))?;
    cx.save_attempt(attempt)
}

pub async fn share_delivered(tx: &mut Transaction<'_>, delivery: Delivery) -> HandlerResult {
    let mut attempt = tx.attempt::<Daily>().await?;
    // Its player may have been forgotten meanwhile, and must not be stored again.
    require(attempt.day().is_some(), Refusal::GameOver)?;
    attempt.mode.sharing.settle(delivery);
    tx.save_attempt(attempt)
}
