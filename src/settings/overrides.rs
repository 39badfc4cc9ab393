//! Every value that differs from its default, held in memory because each message needs them.

use dashmap::DashMap;

use super::time::Timeout;
use super::{Key, Settings, Who};
use crate::common::{ChannelId, DAY, Location, ServerId, WordLanguage};

/// Where the value in force comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Default,
    Server,
    /// The channel that a thread is in.
    Parent,
    Channel,
}

/// A setting with the value that it has in some place.
pub struct InForce {
    pub key: Key,
    pub value: String,
    pub level: Level,
}

/// A whole server, or one channel of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub server: ServerId,
    pub channel: Option<ChannelId>,
}

impl Scope {
    pub fn server(server: ServerId) -> Self {
        Self { server, channel: None }
    }

    /// Somewhere that has the values of this scope and no nearer ones.
    pub fn location(self) -> Location {
        Location {
            server: self.server,
            channel: self.channel.unwrap_or_default(),
            ..Location::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    pub scope: Scope,
    pub key: Key,
    /// `None` resets it.
    pub value: Option<String>,
}

#[derive(Default)]
pub struct Overrides {
    values: DashMap<Scope, Vec<(Key, String)>>,
    /// Servers whose Discord locale is not the default language.
    locales: DashMap<ServerId, WordLanguage>,
}

impl Overrides {
    pub fn apply(&self, Override { scope, key, value }: Override) {
        let mut values = self.values.entry(scope).or_default();
        values.retain(|(other, _)| *other != key);
        values.extend(value.map(|value| (key, value)));
        drop(values);
        self.values.remove_if(&scope, |_, values| values.is_empty());
    }

    pub fn set_locale(&self, server: ServerId, language: WordLanguage) {
        if language == WordLanguage::default() {
            self.locales.remove(&server);
        } else {
            self.locales.insert(server, language);
        }
    }

    /// The channels of `server` that have values of their own.
    pub fn channels(&self, server: ServerId) -> Vec<ChannelId> {
        let scopes = self.values.iter().map(|values| *values.key());
        scopes.filter(|scope| scope.server == server).filter_map(|scope| scope.channel).collect()
    }

    pub fn remove_channel(&self, server: ServerId, channel: ChannelId) {
        self.values.remove(&Scope { server, channel: Some(channel) });
    }

    pub fn remove_server(&self, server: ServerId) {
        self.values.retain(|scope, _| scope.server != server);
        self.locales.remove(&server);
    }

    /// The defaults, overridden by the server, then a thread's parent, then the channel itself.
    pub fn settings(&self, location: Location) -> Settings {
        let mut settings = Settings::default();
        if !location.has_server() {
            settings.timeout = Timeout(DAY);
        }
        if let Some(language) = self.locales.get(&location.server) {
            settings.language = *language;
        }
        for values in scopes(location).filter_map(|scope| self.values.get(&scope)) {
            for (key, value) in values.iter() {
                settings.set(*key, value);
            }
        }
        if !location.has_server() {
            // Among friends anybody may. Alone with the bot, nobody would be left to guess.
            settings.setters = if location.without_bot { Who::Everyone } else { Who::Moderators };
        }
        settings
    }

    /// The scopes in `server` that have this value of their own.
    pub fn scopes_with(&self, server: ServerId, key: Key, value: &str) -> Vec<Scope> {
        let scopes = self.values.iter().filter(|scope| scope.key().server == server);
        let found = scopes.filter(|values| values.iter().any(|own| own.0 == key && own.1 == value));
        found.map(|values| *values.key()).collect()
    }

    /// The value that `scope` has of its own.
    pub fn own(&self, scope: Scope, key: Key) -> Option<String> {
        self.values.get(&scope)?.iter().find(|own| own.0 == key).map(|own| own.1.clone())
    }

    /// A copy of those that hold at `location`.
    pub fn copy_for(&self, location: Location) -> Self {
        let own = |scope| Some((scope, self.values.get(&scope)?.clone()));
        let locale =
            self.locales.get(&location.server).map(|language| (location.server, *language));
        Self {
            values: scopes(location).filter_map(own).collect(),
            locales: locale.into_iter().collect(),
        }
    }

    pub fn in_force(&self, location: Location, key: Key) -> InForce {
        InForce { key, value: self.settings(location).get(key), level: self.level(location, key) }
    }

    pub fn level(&self, location: Location, key: Key) -> Level {
        let sets_key = |scope: &Scope| {
            self.values.get(scope).is_some_and(|set| set.iter().any(|(k, _)| *k == key))
        };
        match scopes(location).rfind(sets_key) {
            Some(Scope { channel: Some(channel), .. }) if channel == location.channel => {
                Level::Channel
            }
            Some(Scope { channel: Some(_), .. }) => Level::Parent,
            Some(_) => Level::Server,
            None => Level::Default,
        }
    }
}

fn scopes(location: Location) -> impl DoubleEndedIterator<Item = Scope> {
    let channels = location.parent.into_iter().chain([location.channel]).map(Some);
    [None]
        .into_iter()
        .chain(channels)
        .map(move |channel| Scope { server: location.server, channel })
}
