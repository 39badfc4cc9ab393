//! Starting a channel's game: with a dealt word, somebody's own, or one that dodges.

use super::rounds::{self, Move};
use super::{dealing, ending, guess};
use crate::command::options::NotOptions;
use crate::command::{Mistake, secret};
use crate::common::{PlayerId, WordLanguage, off_thread, text};
use crate::engine::folding::Folding;
use crate::game::{Addressee, Channel, News, NoPoints, Origin, Puzzle, Rules, Setter, evil};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::request::Input;
use crate::host::secrets;
use crate::host::transaction::{Transaction, showing};
use crate::reply::{Event, Refusal};
use crate::settings::Who;
use crate::store::Session;
use crate::words::{Entry, Topic};

/// Results are never dropped, so no game starts while this many are waiting to be shown.
const MAX_UNSENT_RESULTS: usize = 3;

/// `text` is options, or else perhaps an unmarked secret.
pub async fn start(cx: &mut Context<'_>, text: &str) -> HandlerResult {
    let channel = cx.channel().await?;
    let may_be_secret = cx.request.input == Input::Typed && cx.has_server();
    let may_set = cx.request.actor.may_set_words(&cx.settings);
    let topic = match dealing::topic(cx, text).await? {
        Ok(topic) => topic,
        Err(NotOptions { nearest: None }) if may_be_secret && may_set => {
            require(
                channel.round.running().is_none() || !cx.is_moderator(),
                Refusal::SecretWhileRunning,
            )?;
            return with_secret(cx, text, "").await;
        }
        Err(NotOptions { nearest }) if may_be_secret && (nearest.is_none() || may_set) => {
            return Err(Refusal::NotOptionsOrSecret(nearest).into());
        }
        Err(NotOptions { nearest }) => return Err(Refusal::NotOptions(nearest).into()),
    };
    cx.is_no_secret = true;
    if channel.round.running().is_some() {
        return show_running(cx, &channel);
    }
    deal(cx, channel, &topic).await
}

/// `!hangman animals` starts a game, and `!hangman roof` guesses. Anything else is `mistake`.
pub async fn without_command(cx: &mut Context<'_>, text: &str, mistake: Mistake) -> HandlerResult {
    // The answer wins even if it is "food" or looks like a slip for "match".
    let is_answer = |channel: Session<Channel>| channel.round.engine.is_answer(text);
    let guess = cx.host.guess_in_chat(cx.request, text, Addressee::Bot, &cx.settings);
    let wins = guess.is_some() && cx.host.channel_in_memory(cx.key).is_some_and(is_answer);
    if !wins && dealing::topic(cx, text).await?.is_ok() {
        return start(cx, text).await;
    }
    let is_slip = matches!(mistake, Mistake::Command { nearest: Some(_), .. });
    let guess = guess.filter(|_| wins || !is_slip).ok_or(Refusal::Unclear(mistake))?;
    cx.is_no_secret = true;
    guess::make_move(cx, Move::Guess(&guess)).await
}

fn show_running(cx: &mut Context<'_>, channel: &Channel) -> HandlerResult {
    require(cx.request.input != Input::Control, Refusal::AlreadyRunning)?;
    cx.reply(showing(channel.board(), Event::StillRunning)?)
}

fn check_may_start(cx: &Context<'_>, channel: &Channel) -> HandlerResult {
    require(channel.current_match.is_none(), Refusal::MatchRunning)?;
    let is_open = cx.settings.starters == Who::Everyone || !cx.has_server();
    require(is_open || cx.is_moderator(), Refusal::NeedsModeratorToStart)
}

pub async fn deal(cx: &mut Context<'_>, channel: Session<Channel>, topic: &Topic) -> HandlerResult {
    check_may_start(cx, &channel)?;
    let puzzle = dealing::deal(cx, topic).await?;
    let rules = rounds::rules(cx);
    replace_game(cx, channel, puzzle, rules)
}

/// Begins one of the channel's usual words, which belongs to nobody.
pub async fn autoplay_word(tx: &mut Transaction<'_>, channel: &mut Channel) -> HandlerResult {
    let topic = dealing::required_topic(tx, "").await?;
    let puzzle = dealing::deal(tx, &topic).await?;
    begin(tx, channel, puzzle, rounds::rules(tx), None)
}

pub async fn evil(cx: &mut Context<'_>, language: Option<WordLanguage>) -> HandlerResult {
    let channel = cx.channel().await?;
    if channel.round.running().is_some() {
        return show_running(cx, &channel);
    }
    deal_evil(cx, channel, language.unwrap_or(cx.settings.builtin_language())).await
}

pub async fn deal_evil(
    cx: &mut Context<'_>,
    channel: Session<Channel>,
    language: WordLanguage,
) -> HandlerResult {
    check_may_start(cx, &channel)?;
    let folding = Folding { language, accents: cx.settings.accents };
    let blocked = cx.blocklist().await?;
    let dealt = off_thread(move || evil::deal(folding, &blocked, &mut rand::rng()));
    let (puzzle, lives) = dealt.await.ok_or(Refusal::Blocked)?;
    let rules = Rules { lives, shows_clue: false, ..rounds::rules(cx) };
    replace_game(cx, channel, puzzle, rules)
}

pub fn check_may_set(cx: &Context<'_>) -> HandlerResult {
    require(!cx.location.is_direct(), Refusal::NeedsServer)?;
    require(cx.request.actor.may_set_words(&cx.settings), Refusal::NeedsModeratorToSet)
}

pub async fn with_secret(cx: &mut Context<'_>, phrase: &str, clue: &str) -> HandlerResult {
    check_may_set(cx)?;
    let (channel, is_member) = (cx.channel().await?, !cx.is_moderator() || !cx.has_server());
    check_may_start(cx, &channel)?;
    require(!is_member || channel.round.running().is_none(), Refusal::AlreadyRunning)?;
    let (phrase, clue) = secret::with_labelled_clue(phrase, clue, cx.locale());
    let entry = Entry::new(&text::without_markup(phrase), &text::without_markup(clue));
    let entry = entry.map_err(Refusal::Unfit)?;
    let blocklist = cx.blocklist().await?;
    let is_blocked =
        [entry.phrase()].into_iter().chain(entry.clue()).any(|text| blocklist.blocks(text));
    require(!is_blocked, Refusal::Blocked)?;
    // The game is saved only after this, so a kill cannot leave one running under its own answer.
    let is_hidden = secrets::hide(cx.request, &cx.settings).await;
    let no_points = match (is_member, is_hidden) {
        (true, _) => Some(NoPoints::MembersWord),
        (false, false) => Some(NoPoints::WordShowing),
        (false, true) => None,
    };
    let puzzle = Puzzle {
        setter: Setter::Player(cx.player()),
        no_points,
        ..Puzzle::new(entry, cx.settings.language, Origin::Chosen)
    };
    let rules = rounds::rules(cx);
    replace_game(cx, channel, puzzle, rules)
}

pub async fn with_given_word(cx: &mut Context<'_>, entry: &Entry) -> HandlerResult {
    let channel = cx.channel().await?;
    let puzzle = Puzzle::new(entry.clone(), cx.settings.language, Origin::Chosen);
    let rules = rounds::rules(cx);
    replace_game(cx, channel, puzzle, rules)
}

/// Begins a game that the asker has started, ending a running one as `stop` would.
fn replace_game(
    cx: &mut Context<'_>,
    mut channel: Session<Channel>,
    puzzle: Puzzle,
    rules: Rules,
) -> HandlerResult {
    // A moderator often starts a game for the others, and a setter always does.
    let will_play = !cx.is_moderator() && puzzle.setter == Setter::Nobody;
    make_room(cx, &mut channel, Event::Stopped)?;
    let starter = Some(cx.player());
    begin(cx, &mut channel, puzzle, rules, starter)?;
    cx.play_on(None);
    if will_play {
        channel.note_player(cx.player(), cx.now);
    }
    cx.save_channel(channel)
}

/// Ends the running game, if there is one, so that the asker can start another.
pub fn make_room(
    cx: &mut Context<'_>,
    channel: &mut Channel,
    why: fn(PlayerId) -> Event,
) -> HandlerResult {
    let unsent = channel.owed.iter().filter(|(_, news)| matches!(news, News::Result { .. }));
    require(unsent.count() < MAX_UNSENT_RESULTS, Refusal::Busy)?;
    channel.location = cx.location;
    let why = why(cx.player());
    ending::stop_game(cx, channel, why)
}

pub fn begin(
    tx: &mut Transaction<'_>,
    channel: &mut Channel,
    puzzle: Puzzle,
    rules: Rules,
    starter: Option<PlayerId>,
) -> HandlerResult {
    let setter = match puzzle.setter {
        Setter::Player(player) => Some(player),
        Setter::Nobody | Setter::Forgotten => None,
    };
    channel.begin(puzzle, rules, starter, tx.now);
    tx.effects.push(Effect::GameStarted);
    let board = showing(channel.board(), Event::Started(setter))?;
    tx.tell(channel, News::Board, board)
}
