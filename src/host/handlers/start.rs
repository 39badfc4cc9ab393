//! Starting a channel's game: with a dealt word, somebody's own, or one that dodges.

use super::{dealing, ending};
use crate::command::options::NotOptions;
use crate::common::{GameId, WordLanguage, off_thread, text};
use crate::engine::folding::Folding;
use crate::game::{NoPoints, Origin, Puzzle, Rules, Session, Setter, evil};
use crate::host::context::{Context, HandlerResult, require};
use crate::host::{Input, secrets};
use crate::reply::{Event, Refusal};
use crate::settings::{Clues, Who};
use crate::words::{Entry, Topic};

/// Results are never dropped, so no game starts while this many are waiting to be shown.
const MAX_UNSENT_RESULTS: usize = 3;

/// `text` is options, or else perhaps an unmarked secret.
pub async fn start(cx: &mut Context<'_>, text: &str) -> HandlerResult {
    let session = cx.session().await?;
    let may_be_secret = cx.request.input == Input::Typed && cx.has_server();
    let may_set = cx.request.actor.may_set_words(&cx.settings);
    let topic = match dealing::topic(cx, text).await? {
        Ok(topic) => topic,
        Err(NotOptions { nearest: None }) if may_be_secret && may_set => {
            require(
                session.running().is_none() || !cx.is_moderator(),
                Refusal::SecretWhileRunning,
            )?;
            return with_secret(cx, text, "").await;
        }
        Err(NotOptions { nearest }) if may_be_secret && (nearest.is_none() || may_set) => {
            return Err(Refusal::NotOptionsOrSecret(nearest).into());
        }
        Err(NotOptions { nearest }) => return Err(Refusal::NotOptions(nearest).into()),
    };
    cx.named_options = true;
    if session.running().is_some() {
        return show_running(cx, &session);
    }
    deal_in_channel(cx, session, &topic).await
}

fn show_running(cx: &mut Context<'_>, session: &Session) -> HandlerResult {
    require(cx.request.input != Input::Control, Refusal::AlreadyRunning)?;
    cx.show(session, Event::StillRunning)
}

fn check_may_start(cx: &Context<'_>, session: &Session) -> HandlerResult {
    require(session.current_match.is_none(), Refusal::MatchRunning)?;
    let is_open = cx.settings.starters == Who::Everyone || !cx.has_server() || cx.asker().is_none();
    require(is_open || cx.is_moderator(), Refusal::NeedsModeratorToStart)
}

pub async fn deal_in_channel(
    cx: &mut Context<'_>,
    mut session: Session,
    topic: &Topic,
) -> HandlerResult {
    check_may_start(cx, &session)?;
    let puzzle = dealing::deal(cx, topic).await?;
    begin_in_channel(cx, &mut session, puzzle)?;
    cx.save(session)
}

pub async fn evil(cx: &mut Context<'_>, language: Option<WordLanguage>) -> HandlerResult {
    let session = cx.session().await?;
    if session.running().is_some() {
        return show_running(cx, &session);
    }
    deal_evil(cx, session, language.unwrap_or(cx.settings.builtin_language())).await
}

pub async fn deal_evil(
    cx: &mut Context<'_>,
    mut session: Session,
    language: WordLanguage,
) -> HandlerResult {
    check_may_start(cx, &session)?;
    let folding = Folding { language, accents: cx.settings.accents };
    let blocked = cx.blocklist().await?;
    let dealt = off_thread(move || evil::deal(folding, &blocked, &mut rand::rng()));
    let (puzzle, lives) = dealt.await.ok_or(Refusal::Blocked)?;
    make_room(cx, &mut session)?;
    begin(cx, &mut session, puzzle, Rules { lives, shows_clue: false, ..rules(cx) })?;
    cx.save(session)
}

pub fn check_may_set(cx: &Context<'_>) -> HandlerResult {
    require(!cx.request.location.is_direct(), Refusal::NeedsServer)?;
    require(cx.request.actor.may_set_words(&cx.settings), Refusal::NeedsModeratorToSet)
}

pub async fn with_secret(cx: &mut Context<'_>, phrase: &str, clue: &str) -> HandlerResult {
    check_may_set(cx)?;
    let (mut session, is_member) = (cx.session().await?, !cx.is_moderator() || !cx.has_server());
    check_may_start(cx, &session)?;
    require(!is_member || session.running().is_none(), Refusal::AlreadyRunning)?;
    let entry = Entry::new(&text::without_markup(phrase), &text::without_markup(clue));
    let entry = entry.map_err(Refusal::Unfit)?;
    let blocklist = cx.blocklist().await?;
    let is_blocked =
        [entry.phrase()].into_iter().chain(entry.clue()).any(|it| blocklist.blocks(it));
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
    begin_in_channel(cx, &mut session, puzzle)?;
    cx.save(session)
}

pub async fn with_given_word(cx: &mut Context<'_>, entry: &Entry) -> HandlerResult {
    let mut session = cx.session().await?;
    let puzzle = Puzzle::new(entry.clone(), cx.settings.language, Origin::Chosen);
    begin_in_channel(cx, &mut session, puzzle)?;
    cx.save(session)
}

pub fn rules(cx: &Context<'_>) -> Rules {
    Rules {
        lives: cx.settings.lives.0,
        accents: cx.settings.accents,
        timeout: cx.settings.timeout.0,
        shows_clue: cx.settings.clues == Clues::Shown,
    }
}

/// Begins a game under the channel's settings, ending a running one as `stop` would.
pub fn begin_in_channel(
    cx: &mut Context<'_>,
    session: &mut Session,
    puzzle: Puzzle,
) -> HandlerResult {
    make_room(cx, session)?;
    begin(cx, session, puzzle, rules(cx))
}

fn make_room(cx: &mut Context<'_>, session: &mut Session) -> HandlerResult {
    require(cx.request.responder.unsent_results() < MAX_UNSENT_RESULTS, Refusal::Busy)?;
    session.location = cx.request.location;
    ending::stop_game(cx, session, Event::Stopped(cx.player()))
}

pub fn begin(
    cx: &mut Context<'_>,
    session: &mut Session,
    puzzle: Puzzle,
    rules: Rules,
) -> HandlerResult {
    let setter = match puzzle.setter {
        Setter::Player(player) => Some(player),
        Setter::Nobody | Setter::Forgotten => None,
    };
    session.begin(GameId(rand::random()), puzzle, rules, cx.asker(), cx.now);
    cx.show(session, Event::Started(setter))
}
