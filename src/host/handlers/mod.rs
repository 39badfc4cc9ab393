//! The handlers, and the one `match` that sends each [`Command`] to its own.

mod announce;
mod bans;
mod champion;
mod config;
mod dealing;
mod duels;
mod ending;
mod forget;
mod forms;
mod guess;
mod imports;
mod leaderboards;
mod lists;
mod matches;
mod missed;
mod records;
mod solo;
mod start;
mod status;
mod stop;
mod tasks;
mod undo;

pub use self::tasks::run_task;
use super::Input;
use super::context::{Abort, Context, HandlerResult};
use crate::command::{Command, Config, Mistake};
use crate::reply::{Refusal, Reply};
use crate::settings::{Key, OFF, Switch};

pub async fn handle(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    if cx.request.input == Input::Missed {
        return missed::handle(cx, command).await;
    }
    bans::check(cx, command)?;
    check_enabled(cx, command)?;
    config::read_own_style(cx, command).await?;
    if tasks::catch_up(cx, command).await? {
        return Ok(());
    }
    dispatch(cx, command).await?;
    let missing = cx.request.missing_permission.filter(|_| leads_to_posts(cx, command));
    cx.replies.extend(missing.map(Reply::CannotPost));
    Ok(())
}

async fn dispatch(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    match command {
        Command::Start(text) => start::start(cx, text).await,
        Command::Secret { phrase, clue } => start::with_secret(cx, phrase, clue).await,
        Command::Given(entry) => start::with_given_word(cx, entry).await,
        Command::Guess(text) => guess::guess(cx, text).await,
        Command::Chat(text, to) => guess::chat(cx, text, *to).await,
        Command::Hint => guess::hint(cx).await,
        Command::Status => status::status(cx).await,
        Command::Stop => stop::stop(cx).await,
        Command::Skip => stop::skip(cx).await,
        Command::Match(options) => matches::start(cx, options).await,
        Command::Next => matches::next(cx).await,
        Command::Team(name) => matches::join_team(cx, name).await,
        Command::Evil(language) => start::evil(cx, *language).await,
        Command::Duel(named, options) => duels::offer(cx, named, options).await,
        Command::JoinDuel => duels::join(cx).await,
        Command::CloseDuel => duels::close(cx).await,
        Command::Daily(language) => solo::daily(cx, *language).await,
        Command::Share => solo::share(cx).await,
        Command::Practice(options) => solo::practice(cx, options).await,
        Command::ChannelStats => records::channel(cx).await,
        Command::PlayerStats(player) => records::player(cx, *player).await,
        Command::ServerStats => records::server(cx).await,
        Command::Top(leaderboard) => leaderboards::top(cx, *leaderboard).await,
        Command::ResetTop { confirmed } => leaderboards::reset(cx, *confirmed),
        &Command::RemoveFromTop { player, confirmed } => {
            leaderboards::remove(cx, player, confirmed).await
        }
        Command::Ban(player, span) => bans::ban(cx, *player, *span),
        Command::Unban(player) => bans::unban(cx, *player),
        Command::ListBans(page) => bans::list(cx, *page).await,
        Command::Me => cx.reply(Reply::OwnStyle(cx.host.store.own_style(cx.player()).await?)),
        Command::SetOwnStyle(style) => config::set_own_style(cx, *style),
        Command::Forget { confirmed } => forget::forget(cx, *confirmed).await,
        Command::Config(config, channel) => config::config(cx, config, *channel).await,
        Command::Lists(lists) => lists::lists(cx, lists).await,
        Command::Categories => dealing::categories(cx).await,
        Command::Open(form) => forms::open(cx, form),
        &Command::Help(topic) => cx.reply(Reply::Help { topic, moderator: cx.is_moderator() }),
        Command::Unclear(mistake) => Err(Refusal::Unclear(*mistake).into()),
    }
}

/// Whether the bot will later have something to post here that no press or command can carry.
fn leads_to_posts(cx: &Context<'_>, command: &Command) -> bool {
    match command {
        Command::Duel(..) | Command::Match(_) => true,
        Command::Start(_) | Command::Secret { .. } | Command::Evil(_) => {
            cx.settings.autoplay.0.is_some()
        }
        Command::Config(Config::Set { key, value: Some(value), .. }, None) => {
            matches!(key, Key::Announce | Key::Autoplay) && value != OFF
        }
        _ => false,
    }
}

fn check_enabled(cx: &Context<'_>, command: &Command) -> HandlerResult {
    match command {
        _ if cx.settings.enabled == Switch::On => Ok(()),
        Command::Config(..)
        | Command::Unclear(Mistake::Setting { .. })
        | Command::Forget { .. } => Ok(()),
        // Another bot may be using `!guess` here.
        Command::Guess(_) | Command::Chat(..) | Command::Unclear(Mistake::LongGuess)
            if cx.request.input == Input::Typed =>
        {
            Err(Abort::Ignored)
        }
        _ => Err(Refusal::Disabled.into()),
    }
}
