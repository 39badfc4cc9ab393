//! Showing and changing settings: a server's, a channel's and a member's own.

use strum::VariantArray;

use super::{champion, dealing};
use crate::command::traits::{Queue, SeenBy};
use crate::command::{Command, Config, options};
use crate::common::{ChannelId, Moment, RoleId};
use crate::game::Audience;
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::reply::{Configured, Refusal, Reply};
use crate::settings::{self, Key, Level, Override, Scope, Style, zones};
use crate::store::{Change, LastRun, Schedule};
use crate::words::{ANY, Source};

/// `named` is a channel that the command is about, instead of the one that it was given in.
pub async fn config(
    cx: &mut Context<'_>,
    command: &Config,
    named: Option<ChannelId>,
) -> HandlerResult {
    let (overrides, request) = (&cx.host.overrides, cx.request);
    let (location, actor) = match named {
        Some(channel) => {
            let servers = request.responder.servers().ok_or(Refusal::NoSuchChannel)?;
            servers.elsewhere(cx.server(), &request.actor, channel).ok_or(Refusal::NoSuchChannel)?
        }
        None => (request.location, request.actor.clone()),
    };
    let settings = cx.host.settings(location);
    let (key, typed, channel_only, confirmed) = match command {
        Config::Set { key, value, channel_only, confirmed } => (
            *key,
            value,
            *channel_only || location.is_direct() || *key == Key::Announce,
            *confirmed,
        ),
        Config::Show(only) => {
            let keys = Key::VARIANTS.iter().filter(|&&key| only.is_none_or(|only| only == key));
            let values = keys.map(|&key| (key, settings.get(key), overrides.level(location, key)));
            return cx.reply(Reply::Config(values.collect()));
        }
    };
    require(!location.without_bot, Refusal::NeedsServer)?;
    require(
        location.has_server() || !matches!(key, Key::Announce | Key::Champion),
        Refusal::NeedsServer,
    )?;
    if key == Key::Champion {
        require(!channel_only, Refusal::OnlyForTheServer(key))?;
    } else if location.has_server() && !actor.manages_server {
        match (actor.moderates(&settings), channel_only) {
            (true, true) => {}
            (true, false) => return Err(Refusal::NeedsManageServerOrHere(key).into()),
            (false, true) => return Err(Refusal::NeedsModerator.into()),
            (false, false) => return Err(Refusal::NeedsManageServer.into()),
        }
    }
    let value = match typed {
        Some(typed) => Some(checked(cx, key, typed).await?),
        None => None,
    };
    let overridden = !channel_only && overrides.level(location, key) == Level::Channel;
    let channel = channel_only.then_some(location.channel);
    let scope = Scope { server: location.server, channel };
    cx.effect(Effect::Setting(Override { scope, key, value: value.clone() }));
    cx.note_direct_channel();
    match key {
        Key::Announce => {
            let schedule = Schedule::Announcement(location.server, location.channel);
            let from_now = LastRun { location, at: Some(cx.now) };
            cx.effect(Effect::Ran(schedule, from_now));
        }
        Key::Enabled | Key::Bare => cx.save_read_mark().await?,
        Key::Role => champion::move_again(cx),
        Key::Champion => {
            champion::set_up(cx, value.as_deref().and_then(settings::role), confirmed).await?
        }
        _ => {}
    }
    let lists =
        if key == Key::Category { cx.host.store.lists(cx.server()).await? } else { Vec::new() };
    let is_closed_list = lists.iter().any(|list| !list.open && Some(&list.name) == value.as_ref());
    cx.reply(Reply::Configured(Configured {
        key,
        value,
        channel_only,
        named,
        overridden,
        is_closed_list,
    }))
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
        || (cx.request.is_on_private_message && cx.request.target.is_some())
        || command.traits().seen_by == SeenBy::PlayersOrPlainReader;
    // A form cannot wait for storage.
    if cx.request.input.can_be_private() && may_get_board && command.traits().queue != Queue::Forms
    {
        cx.own_style = cx.host.store.own_style(cx.player()).await?;
    }
    Ok(())
}
