//! The handlers, and the one `match` that sends each [`Command`] to its own.

mod announce;
mod bans;
mod challenge;
mod champion;
mod config;
mod daily;
mod dealing;
mod due;
mod ending;
mod forget;
mod forms;
mod guess;
mod imports;
mod leaderboards;
mod list_saving;
mod lists;
mod matches;
mod missed;
mod panel;
mod practice;
mod records;
mod rounds;
mod shortcuts;
mod start;
mod status;
mod stop;
mod tasks;
mod undo;

use self::rounds::Move;
pub use self::tasks::run_task;
use super::abort::{Abort, HandlerResult, require};
use super::context::Context;
use super::request::Input;
use crate::command::panel::{Page, Panel, Reach};
use crate::command::traits::{PostsLater, SeenBy, WhenOff};
use crate::command::{Command, Config, HelpTopic};
use crate::common::ChannelId;
use crate::game::{Audience, SessionKey};
use crate::reply::{Receipt, Refusal, Reply};
use crate::settings::{Key, ON, Switch};

pub async fn handle(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    if cx.request.input == Input::Missed {
        return missed::handle(cx, command).await;
    }
    bans::check(cx, command)?;
    check_enabled(cx, command)?;
    config::read_own_style(cx, command).await?;
    dispatch(cx, command).await?;
    warn_if_muted(cx, command)?;
    tell_of_refused_announcement(cx, command);
    Ok(())
}

async fn dispatch(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    match command {
        Command::Start(text) => start::start(cx, text).await,
        Command::Unnamed(text, mistake) => start::without_command(cx, text, *mistake).await,
        Command::Secret { phrase, clue } => start::with_secret(cx, phrase, clue).await,
        Command::Given(entry) => start::with_given_word(cx, entry).await,
        Command::Guess(text) => make_move(cx, Move::Guess(text)).await,
        Command::Chat(text, to) => guess::chat(cx, text, *to).await,
        Command::Hint => make_move(cx, Move::Hint).await,
        Command::Clue => guess::clue(cx).await,
        Command::Home => status::home(cx).await,
        Command::Score => status::score(cx).await,
        Command::Status => status::status(cx).await,
        Command::Stop => stop::stop(cx).await,
        Command::Skip => stop::skip(cx).await,
        Command::Match(options) => matches::start(cx, options).await,
        Command::Next => matches::next(cx).await,
        Command::Team(name) => matches::join_team(cx, name).await,
        Command::Evil(language) => start::evil(cx, *language).await,
        Command::Duel(named, options) => challenge::offer::duel(cx, named, options).await,
        Command::Challenge(named, options) => challenge::offer::challenge(cx, named, options).await,
        Command::Rematch(id) => challenge::offer::rematch(cx, *id).await,
        Command::Join => challenge::play::join(cx).await,
        Command::Close => challenge::progress::close(cx).await,
        Command::EndNow => challenge::progress::end_now(cx).await,
        Command::Report => challenge::report::report(cx).await,
        Command::Daily(language) => daily::open(cx, *language).await,
        Command::Share => daily::share(cx).await,
        Command::Practice(options) => practice::open(cx, options).await,
        Command::ChannelStats => records::channel(cx).await,
        Command::PlayerStats(player) => records::player(cx, *player).await,
        Command::ServerStats => records::server(cx).await,
        Command::Top(leaderboard) => leaderboards::top(cx, *leaderboard).await,
        Command::ResetTop { confirmed } => leaderboards::reset(cx, *confirmed),
        &Command::RemoveFromTop { player, confirmed } => {
            leaderboards::remove(cx, player, confirmed).await
        }
        Command::Ban(player, span) => bans::ban(cx, *player, *span),
        Command::Unban(player) => bans::unban(cx, *player).await,
        Command::ListBans(page) => bans::list(cx, *page).await,
        Command::Me => cx.reply(Reply::OwnStyle(cx.host.store.own_style(cx.player()).await?)),
        Command::SetOwnStyle(style) => config::set_own_style(cx, *style),
        Command::Forget { confirmed } => forget::forget(cx, *confirmed).await,
        Command::Config(config, named) => configure(cx, config, *named).await,
        Command::Panel(step) => panel::handle(cx, step).await,
        Command::Lists(lists) => lists::lists(cx, lists).await,
        Command::Categories => dealing::categories(cx).await,
        Command::Open(form) => forms::open(cx, form),
        &Command::Help(topic) => help(cx, topic),
        Command::Unclear(mistake) => Err(Refusal::Unclear(*mistake).into()),
    }
}

async fn configure(
    cx: &mut Context<'_>,
    config: &Config,
    named: Option<ChannelId>,
) -> HandlerResult {
    match *config {
        Config::Show(None) if cx.request.input.can_be_private() => {
            panel::handle(cx, &Panel::Show(Page::Home, named.map(Reach::Channel))).await
        }
        Config::Show(only) => config::show(cx, only, named),
        Config::Set { key, ref value, channel_only, confirmed } => {
            let channel = named.or(channel_only.then_some(cx.location.channel));
            let change = config::set(cx, key, value.as_deref(), channel, confirmed).await?;
            cx.reply(Reply::Configured(change))
        }
    }
}

async fn make_move(cx: &mut Context<'_>, wanted: Move<'_>) -> HandlerResult {
    let outcome = match cx.key {
        SessionKey::Channel(_) | SessionKey::WithoutBot(_) => guess::make_move(cx, wanted).await,
        SessionKey::Daily(..) => daily::make_move(cx, wanted).await,
        SessionKey::Practice(_) => practice::make_move(cx, wanted).await,
        SessionKey::Entrant(..) => challenge::play::make_move(cx, wanted).await,
        SessionKey::Challenge(_) => Err(Refusal::GameOver.into()),
    };
    match outcome {
        // The private board that `/guess` went to has ended meanwhile, so the next must not go there.
        Err(Abort::Refused(Refusal::GameOver)) if cx.request.input == Input::Slash => {
            cx.play_on(None);
            cx.reply(Reply::Refused(cx.player(), Refusal::PrivateGameOver))
        }
        outcome => outcome,
    }
}

fn help(cx: &mut Context<'_>, topic: Option<HelpTopic>) -> HandlerResult {
    require(topic.is_none_or(|topic| topic.applies_at(cx.location)), Refusal::NeedsServer)?;
    cx.reply(Reply::Help { topic, location: cx.location, is_moderator: cx.is_moderator() })
}

fn check_enabled(cx: &Context<'_>, command: &Command) -> HandlerResult {
    let is_private_round = command.traits().seen_by != SeenBy::Everybody
        && cx.request.target.is_some_and(|target| target.key.audience() == Audience::Asker);
    match command.traits().when_off {
        _ if cx.settings.enabled == Switch::On || is_private_round => Ok(()),
        WhenOff::Works => Ok(()),
        WhenOff::IgnoredIfTyped if cx.request.input == Input::Typed => Err(Abort::Ignored),
        WhenOff::IgnoredIfTyped | WhenOff::Refused => {
            let scopes = cx.host.overrides.scopes_with(cx.server(), Key::Enabled, ON).into_iter();
            let others = scopes.filter_map(|scope| scope.channel).filter(|_| cx.has_server());
            Err(Refusal::Disabled { others: others.collect(), is_moderator: cx.is_moderator() }
                .into())
        }
    }
}

/// Says so if the command leads to posts that the bot may not make.
fn warn_if_muted(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    let posts_later = match command.traits().posts_later {
        // What the bot may do here says nothing about another channel.
        _ if matches!(command, &Command::Panel(Panel::Set(_, Reach::Channel(other), _)) if other != cx.location.channel) => {
            false
        }
        PostsLater::No => false,
        PostsLater::Yes => true,
        PostsLater::WithAutoplay => cx.settings.autoplay.0.is_some(),
    };
    match cx.request.missing_permission.filter(|_| posts_later) {
        Some(permission) => cx.reply(Reply::CannotPost(permission)),
        None => Ok(()),
    }
}

fn tell_of_refused_announcement(cx: &mut Context<'_>, command: &Command) {
    // Nothing may follow a form, since that is the whole answer to its interaction.
    if let Some(nonce) = cx.host.refused_announcement(cx.location.channel)
        && cx.is_moderator()
        && !matches!(command, Command::Open(_))
    {
        let receipt = Receipt { key: SessionKey::at(cx.location), ..cx.receipt(nonce) };
        cx.replies.push((Reply::AnnouncementRefused, Some(receipt)));
    }
}
