//! Starting a channel's game, with a dealt word or a moderator's own.

use super::{dealing, ending};
use crate::command::options::NotOptions;
use crate::common::{GameId, text};
use crate::game::{Origin, Puzzle, Rules, Session, Setter};
use crate::host::Input;
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Event, Refusal};
use crate::settings::Starters;
use crate::words::{Entry, Topic};

/// Results are never dropped, so no game starts while this many are waiting to be shown.
const MAX_UNSENT_RESULTS: usize = 3;

/// `text` is options, or else perhaps a moderator's unmarked secret.
pub async fn start(cx: &mut Context<'_>, text: &str) -> HandlerResult {
    let session = cx.session().await?;
    let may_be_secret = cx.request.input == Input::Typed && cx.has_server();
    let topic = match dealing::topic(cx, text).await? {
        Ok(topic) => topic,
        Err(NotOptions { nearest: None }) if may_be_secret && cx.is_moderator() => {
            require(session.running().is_none(), Refusal::SecretWhileRunning)?;
            return with_secret(cx, text, "").await;
        }
        Err(NotOptions { nearest })
            if may_be_secret && (nearest.is_none() || cx.is_moderator()) =>
        {
            return Err(Refusal::NotOptionsOrSecret(nearest).into());
        }
        Err(NotOptions { nearest }) => return Err(Refusal::NotOptions(nearest).into()),
    };
    cx.named_options = true;
    if session.running().is_some() {
        require(cx.request.input != Input::Control, Refusal::AlreadyRunning)?;
        return cx.show(&session, Event::StillRunning);
    }
    deal_in_channel(cx, session, &topic).await
}

pub async fn deal_in_channel(
    cx: &mut Context<'_>,
    mut session: Session,
    topic: &Topic,
) -> HandlerResult {
    require(session.current_match.is_none(), Refusal::MatchRunning)?;
    if cx.settings.starters == Starters::Moderators && cx.has_server() {
        cx.require_moderator(Refusal::NeedsModeratorToStart)?;
    }
    let puzzle = dealing::deal(cx, topic).await?;
    begin_in_channel(cx, &mut session, puzzle)?;
    cx.save(session)
}

pub async fn with_secret(cx: &mut Context<'_>, phrase: &str, clue: &str) -> HandlerResult {
    cx.require_moderator(Refusal::NeedsModeratorToSet)?;
    let mut session = cx.session().await?;
    require(session.current_match.is_none(), Refusal::MatchRunning)?;
    let entry = Entry::new(&text::without_markup(phrase), &text::without_markup(clue));
    let entry = entry.map_err(Refusal::Unfit)?;
    let blocklist = cx.host.store.blocklist(cx.server()).await?;
    require(!blocklist.blocks(entry.phrase()), Refusal::Blocked)?;
    let puzzle = Puzzle::new(entry, cx.settings.language, Origin::Chosen);
    begin_in_channel(cx, &mut session, Puzzle { setter: Setter::Player(cx.player()), ..puzzle })?;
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
    }
}

/// Begins a game under the channel's settings, ending a running one as `stop` would.
pub fn begin_in_channel(
    cx: &mut Context<'_>,
    session: &mut Session,
    puzzle: Puzzle,
) -> HandlerResult {
    require(cx.request.responder.unsent_results() < MAX_UNSENT_RESULTS, Refusal::Busy)?;
    ending::stop_game(cx, session, Event::Stopped(cx.player()))?;
    session.location = cx.request.location;
    begin(cx, session, puzzle, rules(cx))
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
    session.begin(GameId(rand::random()), puzzle, rules, cx.player(), cx.now);
    cx.show(session, Event::Started(setter))
}
