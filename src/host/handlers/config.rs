//! Showing and changing settings: a server's, a channel's and a member's own.

use strum::VariantArray;

use super::{champion, dealing};
use crate::command::traits::{Queue, SeenBy};
use crate::command::{Command, options};
use crate::common::{ChannelId, Location, Moment, RoleId};
use crate::game::Audience;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::host::request::Actor;
use crate::reply::{Configured, Refusal, Reply, RoleProblem};
use crate::settings::{self, Key, Level, Override, Scope, Style, Switch, zones};
use crate::store::{Change, LastRun, Schedule};
use crate::words::{ANY, Source};

/// The channel that a command is about, and the asker as they would be there. `named` may be
/// another than the one that it was given in.
pub fn place(cx: &Context<'_>, named: Option<ChannelId>) -> HandlerResult<(Location, Actor)> {
    let request = cx.request;
    let Some(channel) = named.filter(|&channel| channel != cx.location.channel) else {
        return Ok((request.location, request.actor.clone()));
    };
    let servers = request.responder.servers().ok_or(Refusal::NoSuchChannel)?;
    Ok(servers.elsewhere(cx.server(), &request.actor, channel).ok_or(Refusal::NoSuchChannel)?)
}

pub fn show(cx: &mut Context<'_>, only: Option<Key>, named: Option<ChannelId>) -> HandlerResult {
    let (location, _) = place(cx, named)?;
    let keys = Key::VARIANTS.iter().filter(|&&key| only.is_none_or(|only| only == key));
    let values = keys.map(|&key| cx.host.overrides.in_force(location, key));
    cx.reply(Reply::Config(values.collect(), named))
}

/// The channel that a change of `key` applies to, if `wanted` is asked for. `None` is the server.
pub fn channel_for(cx: &Context<'_>, key: Key, wanted: Option<ChannelId>) -> Option<ChannelId> {
    wanted.or((cx.location.is_direct() || key == Key::Announce).then_some(cx.location.channel))
}

/// The one check for every way of changing a setting. The champion role has further ones of its own.
pub fn check_may_change(cx: &Context<'_>, key: Key, channel: Option<ChannelId>) -> HandlerResult {
    let (location, actor) = place(cx, channel)?;
    require(!location.without_bot, Refusal::NeedsServer)?;
    require(location.has_server() || key.works_without_server(), Refusal::NeedsServer)?;
    if key == Key::Champion {
        return require(channel.is_none(), Refusal::OnlyForTheServer(key));
    }
    match (actor.moderates(&cx.host.settings(location)), channel) {
        _ if actor.manages_server || !location.has_server() => Ok(()),
        (true, Some(_)) => Ok(()),
        (true, None) => Err(Refusal::NeedsManageServerOrHere(key).into()),
        (false, Some(_)) => Err(Refusal::NeedsModerator.into()),
        (false, None) => Err(Refusal::NeedsManageServer.into()),
    }
}

/// Sets or resets `key` for a channel, or else for the server. `is_confirmed` is about a champion role.
pub async fn set(
    cx: &mut Context<'_>,
    key: Key,
    typed: Option<&str>,
    channel: Option<ChannelId>,
    is_confirmed: bool,
) -> HandlerResult<Configured> {
    let channel = channel_for(cx, key, channel);
    check_may_change(cx, key, channel)?;
    let (location, actor) = place(cx, channel)?;
    let value = match typed {
        Some(typed) => Some(checked(cx, key, typed).await?),
        None => None,
    };
    let scope = Scope { server: location.server, channel };
    cx.effect(Effect::Setting(Override { scope, key, value: value.clone() }));
    cx.note_direct_channel();
    let mut change = Configured {
        key,
        value: value.clone(),
        channel_only: channel.is_some(),
        named: channel.filter(|&channel| channel != cx.location.channel),
        overridden: channel.is_none() && cx.host.overrides.level(location, key) > Level::Server,
        is_closed_list: false,
        is_silent_role: false,
        is_turned_off: false,
    };
    match (key, value.as_deref().and_then(settings::role)) {
        (Key::Announce, _) => {
            let schedule = Schedule::Announcement(location.server, location.channel);
            let from_now = LastRun { location, at: Some(cx.now) };
            cx.effect(Effect::Ran(schedule, from_now));
        }
        (Key::Category, _) => {
            let lists = cx.host.store.lists(cx.server()).await?;
            change.is_closed_list =
                lists.iter().any(|list| !list.open && Some(&list.name) == value.as_ref());
        }
        (Key::Enabled | Key::Bare, _) => cx.save_read_mark().await?,
        (Key::Role, _) => champion::move_again(cx),
        (Key::Champion, role) => champion::set_up(cx, role, is_confirmed).await?,
        (Key::Ping, Some(role)) => {
            change.is_silent_role = !check_may_ping(cx, role, location, &actor)?
        }
        _ => {}
    }
    // Whoever moves the daily post decides when it notifies its role.
    let after = cx.overrides_after(location).settings(location);
    let exists = |&role: &RoleId| {
        cx.request
            .responder
            .servers()
            .is_some_and(|servers| servers.is_mentionable(cx.server(), role).is_some())
    };
    if let (Key::Announce | Key::Timezone, Some(_), Some(_), Some(role)) =
        (key, channel, after.announce, after.ping.filter(exists))
    {
        check_may_ping(cx, role, location, &actor)?;
    }
    change.is_turned_off =
        key == Key::Announce && after.announce.is_some() && after.enabled == Switch::Off;
    Ok(change)
}

/// Nobody gets to notify a role through the bot that they could not notify themselves. This says
/// whether the bot can.
fn check_may_ping(
    cx: &Context<'_>,
    role: RoleId,
    location: Location,
    actor: &Actor,
) -> HandlerResult<bool> {
    let servers = cx.request.responder.servers().ok_or(RoleProblem::Unknown)?;
    let is_mentionable = servers.is_mentionable(cx.server(), role).ok_or(RoleProblem::Unknown)?;
    require(
        role.0 != cx.server().0 && (is_mentionable || actor.mentions_everyone),
        Refusal::CannotPing,
    )?;
    Ok(is_mentionable || servers.mentions_everyone(location))
}

/// The stored form of a value, if the setting allows it.
async fn checked(cx: &Context<'_>, key: Key, typed: &str) -> HandlerResult<String> {
    let language = (key == Key::Language).then(|| options::any_language(typed)).flatten();
    let typed = match &language {
        Some(language) => language.code(),
        None if key == Key::Timezone => zone(typed, cx.now)?,
        None => typed,
    };
    let value = key.canonical(typed).ok_or(Refusal::BadValue(key))?;
    // @everyone is a role too, with the server's own id.
    require(
        key != Key::Role || settings::role(&value) != Some(RoleId(cx.server().0)),
        Refusal::RoleIsEveryone,
    )?;
    if key != Key::Category || value == ANY {
        return Ok(value);
    }
    match dealing::read_options(cx, &value).await?.0.map(|asked| asked.source) {
        Ok(Some(Source::Category(name) | Source::List(name))) => Ok(name),
        _ => Err(Refusal::BadValue(key).into()),
    }
}

fn zone(typed: &str, now: Moment) -> Result<&'static str, Refusal> {
    zones::named(typed).ok_or_else(|| match zones::suggestions(typed, now) {
        places if places.is_empty() => Refusal::BadValue(Key::Timezone),
        places => Refusal::NotAPlace(places),
    })
}

pub fn set_own_style(cx: &mut Context<'_>, style: Option<Style>) -> HandlerResult {
    cx.change(Change::own_style(cx.player(), style));
    cx.reply(Reply::OwnStyle(style))
}

/// It can be set through any process, so it is not kept in memory.
pub async fn read_own_style(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    let may_get_board = cx.key.audience() == Audience::Asker
        || cx.request.is_on_private_board()
        || command.traits().seen_by == SeenBy::PlayersOrPlainReader;
    // A form cannot wait for storage.
    if cx.request.input.can_be_private() && may_get_board && command.traits().queue != Queue::Forms
    {
        cx.own_style = cx.host.store.own_style(cx.player()).await?;
    }
    Ok(())
}
