//! Showing and changing settings.

use strum::VariantArray;

use super::dealing;
use crate::command::{Config, options};
use crate::common::ChannelId;
use crate::host::context::{Context, HandlerResult, require};
use crate::reply::{Configured, Refusal, Reply};
use crate::settings::{Key, Level, Override, Scope};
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
            request.responder.elsewhere(&request.actor, channel).ok_or(Refusal::NoSuchChannel)?
        }
        None => (request.location, request.actor.clone()),
    };
    let settings = cx.host.settings(location);
    let (key, typed, channel_only) = match command {
        Config::Set { key, value, channel_only } => {
            (*key, value, *channel_only || location.is_direct())
        }
        Config::Show(only) => {
            let keys = Key::VARIANTS.iter().filter(|&&key| only.is_none_or(|only| only == key));
            let values = keys.map(|&key| (key, settings.get(key), overrides.level(location, key)));
            return cx.reply(Reply::Config(values.collect()));
        }
    };
    require(!location.without_bot, Refusal::NeedsServer)?;
    if location.has_server() && !actor.manages_server {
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
    cx.changed_setting = Some(Override { scope, key, value: value.clone() });
    cx.reply(Reply::Configured(Configured { key, value, channel_only, named, overridden }))
}

/// The stored form of a value, if the setting allows it.
async fn checked(cx: &Context<'_>, key: Key, typed: &str) -> HandlerResult<String> {
    let language = options::language(typed).filter(|_| key == Key::Language);
    let typed = language.as_ref().map_or(typed, |language| language.code());
    let value = key.canonical(typed).ok_or(Refusal::BadValue(key))?;
    // @everyone is a role too, with the server's own id.
    require(value != format!("<@&{}>", cx.server()), Refusal::RoleIsEveryone)?;
    if key != Key::Category || value == ANY {
        return Ok(value);
    }
    match dealing::read_options(cx, &value).await?.0.map(|asked| asked.source) {
        Ok(Some(Source::Category(name) | Source::List(name))) => Ok(name),
        _ => Err(Refusal::BadValue(key).into()),
    }
}
