//! What servers and channels can configure.
//!
//! Each setting is one line of the table below with a name and a sentence in each catalogue.
//! Parsing, `config`, the panel, slash options and storage all follow from that.

mod overrides;
#[cfg(test)]
mod tests;
mod time;
mod value;
pub mod zones;

use std::time::Duration;

use jiff::civil::Time;
use jiff::tz::TimeZone;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::overrides::{InForce, Level, Override, Overrides, Scope};
use self::time::{Span, Timeout};
pub use self::value::{
    Allowed, BoardMode, Clues, MAX_PREFIX_CHARS, NONE, OFF, ON, Style, Switch, Who,
};
use self::value::{Between, Category, Lives, Misses, PauseSeconds, Prefix, Teams, Value};
use crate::common::{DAY, MINUTE, RoleId, WordLanguage, text};
use crate::engine::DEFAULT_LIVES;
use crate::engine::folding::Accents;
use crate::game::{Bare, MoveLimits};
use crate::words::{Difficulty, language};

macro_rules! settings {
    ($($group:ident { $($key:ident => $field:ident: $kind:ty = $default:expr,)* })*) => {
        /// What a setting is for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum Group { $($group),* }

        /// A setting's name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum Key { $($($key,)*)* }

        /// The values in force in one channel.
        #[derive(Clone, Debug)]
        pub struct Settings { $($(pub $field: $kind,)*)* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($field: $default,)*)* }
            }
        }

        impl Key {
            pub fn allowed(self) -> Allowed {
                match self { $($(Self::$key => <$kind>::allowed(),)*)* }
            }

            pub fn group(self) -> Group {
                match self { $($(Self::$key)|* => Group::$group,)* }
            }
        }

        impl Settings {
            pub fn get(&self, key: Key) -> String {
                match key { $($(Key::$key => self.$field.show(),)*)* }
            }

            fn set(&mut self, key: Key, text: &str) -> Option<()> {
                match key { $($(Key::$key => self.$field = Value::parse(text)?,)*)* }
                Some(())
            }
        }
    };
}

settings! {
    Rules {
        Lives => lives: Lives = Between(DEFAULT_LIVES),
        Clues => clues: Clues = Clues::Hint,
        Timeout => timeout: Timeout = Timeout(30 * MINUTE),
    }
    Words {
        Language => language: WordLanguage = WordLanguage::ENGLISH,
        Category => category: Category = Category(None),
        Difficulty => difficulty: Option<Difficulty> = None,
    }
    Schedule {
        Autoplay => autoplay: Span<5, { DAY.as_secs() }> = Span(None),
        Announce => announce: Option<Time> = None,
        Ping => ping: Option<RoleId> = None,
        Timezone => timezone: TimeZone = TimeZone::UTC,
        Champion => champion: Option<RoleId> = None,
    }
    Matches {
        Clock => clock: Span<10, 600> = Span(None),
        Teams => teams: Teams = Teams(None),
    }
    People {
        Enabled => enabled: Switch = Switch::On,
        Starters => starters: Who = Who::Everyone,
        Setters => setters: Who = Who::Moderators,
        Role => role: Option<RoleId> = None,
    }
    Advanced {
        Misses => misses: Misses = Misses(None),
        Pause => pause: PauseSeconds = Between(0),
        Accents => accents: Accents = Accents::Loose,
        Prefix => prefix: Prefix = Prefix("!".to_owned()),
        Bare => bare: Bare = Bare::Players,
        Board => board: BoardMode = BoardMode::Post,
        Style => style: Style = Style::Art,
    }
}

impl Settings {
    /// The language of the words that the bot deals.
    pub fn builtin_language(&self) -> WordLanguage {
        language::builtin(self.language).map_or(WordLanguage::ENGLISH, |builtin| builtin.language)
    }

    pub fn has_autoplay(&self) -> bool {
        self.autoplay.0.is_some() && self.enabled == Switch::On
    }

    pub fn limits(&self) -> MoveLimits {
        let pause = Duration::from_secs(self.pause.0 as u64);
        MoveLimits { pause, misses: self.misses.0, others_played_at: None }
    }
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it means anything in a direct message.
    pub fn works_without_server(self) -> bool {
        !matches!(self, Self::Announce | Self::Ping | Self::Champion)
    }

    /// The stored form of a value as somebody typed it, or `None` if it is not allowed.
    pub fn canonical(self, typed: &str) -> Option<String> {
        let mut settings = Settings::default();
        let typed = text::plain(typed).to_lowercase();
        // A phone may have added the full stop, but a prefix can end in one.
        settings.set(self, &typed).or_else(|| settings.set(self, typed.strip_suffix('.')?))?;
        Some(settings.get(self))
    }
}

/// The role that a stored value names.
pub fn role(value: &str) -> Option<RoleId> {
    <Option<RoleId>>::parse(value).flatten()
}
