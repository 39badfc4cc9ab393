//! Showing and changing settings.

use strum::VariantArray;

use super::dealing;
use crate::command::{Config, options};
use crate::host::context::{Context, HandlerResult};
use crate::reply::{Configured, Refusal, Reply};
use crate::settings::{Key, Level, Override, Scope};
use crate::words::{ANY, Source};

pub async fn config(cx: &mut Context<'_>, command: &Config) -> HandlerResult {
    let (overrides, location) = (&cx.host.overrides, cx.request.location);
    let (key, typed, channel_only) = match command {
        Config::Set { key, value, channel_only } => {
            (*key, value, *channel_only || location.is_direct())
        }
        Config::Show(only) => {
            let keys = Key::VARIANTS.iter().filter(|&&key| only.is_none_or(|only| only == key));
            let values =
                keys.map(|&key| (key, cx.settings.get(key), overrides.level(location, key)));
            return cx.reply(Reply::Config(values.collect()));
        }
    };
    if !location.is_direct() && !cx.request.actor.manages_server {
        match (cx.is_moderator(), channel_only) {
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
    cx.reply(Reply::Configured(Configured { key, value, channel_only, overridden }))
}

/// The stored form of a value, if the setting allows it.
async fn checked(cx: &Context<'_>, key: Key, typed: &str) -> HandlerResult<String> {
    let language = options::language(typed).filter(|_| key == Key::Language);
    let typed = language.as_ref().map_or(typed, |language| language.code());
    let value = key.canonical(typed).ok_or(Refusal::BadValue(key))?;
    if key != Key::Category || value == ANY {
        return Ok(value);
    }
    match dealing::read_options(cx, &value).await?.0.map(|asked| asked.source) {
        Ok(Some(Source::Category(name) | Source::List(name))) => Ok(name),
        _ => Err(Refusal::BadValue(key).into()),
    }
}
