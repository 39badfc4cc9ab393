//! Showing and changing settings.

use strum::VariantArray;

use super::turn::{Step, Turn};
use crate::command::{Config, wish};
use crate::reply::{Configured, Refusal, Reply};
use crate::settings::{Key, Level, Override, Scope};
use crate::store::Change;
use crate::words::{ANY, Source};

impl Turn<'_> {
    pub(super) async fn config(&mut self, command: &Config) -> Step {
        let (overrides, venue) = (&self.host.overrides, self.request.venue);
        let (key, typed, channel_only) = match command {
            Config::Set { key, value, channel_only } => {
                (*key, value, *channel_only || venue.is_direct())
            }
            Config::Show(only) => {
                let keys = Key::VARIANTS.iter().filter(|&&key| only.is_none_or(|only| only == key));
                let values =
                    keys.map(|&key| (key, self.settings.get(key), overrides.level(venue, key)));
                return self.reply(Reply::Config(values.collect()));
            }
        };
        if !venue.is_direct() && !self.request.actor.manages_server {
            match (self.is_moderator(), channel_only) {
                (true, true) => {}
                (true, false) => return Err(Refusal::NeedsManageServerOrHere(key).into()),
                (false, true) => return Err(Refusal::NeedsModerator.into()),
                (false, false) => return Err(Refusal::NeedsManageServer.into()),
            }
        }
        let value = match typed {
            Some(typed) => Some(self.checked(key, typed).await?),
            None => None,
        };
        let overridden = !channel_only && overrides.level(venue, key) == Level::Channel;
        self.replies.push(Reply::Configured(Configured {
            key,
            value: value.clone(),
            channel_only,
            overridden,
        }));
        let scope = Scope { server: venue.server, channel: channel_only.then_some(venue.channel) };
        self.changes.push(Change::Setting(Override { scope, key, value }));
        Ok(())
    }

    /// The stored form of a value, if the setting allows it.
    async fn checked(&self, key: Key, typed: &str) -> Step<String> {
        let language = wish::language(typed).filter(|_| key == Key::Language);
        let typed = language.map_or(typed, |language| language.code());
        let value = key.canonical(typed).ok_or(Refusal::BadValue(key))?;
        if key != Key::Category || value == ANY {
            return Ok(value);
        }
        match self.wish(&value).await?.0.map(|wish| wish.source) {
            Ok(Some(Source::Category(name) | Source::List(name))) => Ok(name),
            _ => Err(Refusal::BadValue(key).into()),
        }
    }
}
