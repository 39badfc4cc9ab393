//! The languages that the bot speaks. Each Fluent catalogue in `locales/` is one [`Locale`].

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use icu_locale::names::LanguageIdentifierDisplayName;

use crate::common::{WordLanguage, embedded};
use crate::engine::cldr;
use crate::game::MAX_TEAMS;
use crate::words::Difficulty;

/// English comes first, as the default.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogues = embedded::files("locales", ".ftl").map(|(code, source)| Catalogue {
        code,
        source,
        bundle: OnceLock::new(),
    });
    let mut catalogues: Vec<_> = catalogues.collect();
    catalogues.sort_by_key(|catalogue| catalogue.code != "en");
    catalogues
});

struct Catalogue {
    code: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// The language of the bot's messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The locale that speaks `language`, or else English.
    pub fn of(language: WordLanguage) -> Self {
        Self::all().find(|locale| locale.catalogue().code == language.code()).unwrap_or_default()
    }

    /// The locale for one of Discord's, such as `pt-BR`.
    pub fn of_discord(name: &str) -> Option<Self> {
        Self::all().find(|locale| name.split('-').next() == Some(locale.catalogue().code))
    }

    pub fn language(self) -> WordLanguage {
        self.catalogue().code.parse().unwrap_or_default()
    }

    pub fn message(self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        self.found(key, self.lookup(key, args))
    }

    /// Without a translation, a category goes by its file's name.
    pub fn category_name(self, category: &str) -> String {
        self.lookup(&format!("category-{category}"), None).unwrap_or_else(|| category.to_owned())
    }

    /// Other names that people try for a category, each with the category's own.
    pub fn category_aliases(self) -> Vec<(String, String)> {
        let aliases = self.message("aliases", None);
        let lines = aliases.lines().filter_map(|line| line.split_once(':'));
        lines
            .flat_map(|(name, others)| {
                others.split_whitespace().map(|alias| (alias.to_owned(), name.trim().to_owned()))
            })
            .collect()
    }

    /// The words that a message lists, and the English ones, which work in every language.
    pub fn words_with_english(self, key: &str) -> Vec<String> {
        let lists = [self, Self::ENGLISH].map(|locale| locale.message(key, None));
        lists.iter().flat_map(|list| list.split_whitespace()).map(str::to_owned).collect()
    }

    pub fn language_name(self, language: WordLanguage) -> String {
        let reader = cldr::identifier(self.language());
        let (reader, named) = (reader.into(), cldr::identifier(language).language.into());
        name_or_code(
            LanguageIdentifierDisplayName::try_new_heavy(reader, named, Default::default()).ok(),
            language,
        )
    }

    /// Teams are counted from 0.
    pub fn team_name(self, team: usize) -> String {
        self.message(&format!("team-{}", team % MAX_TEAMS + 1), None)
    }

    pub fn difficulty_name(self, difficulty: Difficulty) -> String {
        self.message(&format!("difficulty-{}", difficulty.name()), None)
    }

    fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }

    /// Looks messages up without keeping the catalogue in memory afterwards, as [`message`](Self::message) does.
    pub fn reader(self) -> impl Fn(&str) -> String {
        let bundle = self.catalogue().parse();
        move |key| self.found(key, format(&bundle, key, None))
    }

    fn found(self, key: &str, text: Option<String>) -> String {
        debug_assert!(text.is_some(), "{} has no message {key}", self.catalogue().code);
        text.unwrap_or_else(|| key.to_owned())
    }

    fn lookup(self, key: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
        let catalogue = self.catalogue();
        format(catalogue.bundle.get_or_init(|| catalogue.parse()), key, args)
    }
}

impl Catalogue {
    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
        // Isolation marks are invisible, but they would break mentions and copied commands.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(valid_part, _)| valid_part));
        bundle
    }
}

fn format(
    bundle: &FluentBundle<FluentResource>,
    key: &str,
    args: Option<&FluentArgs<'_>>,
) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into_owned())
}

/// What a language calls itself.
pub fn own_name(language: WordLanguage) -> String {
    let own = cldr::identifier(language);
    let named = own.language.into();
    name_or_code(
        LanguageIdentifierDisplayName::try_new_tiny(own.into(), named, Default::default()).ok(),
        language,
    )
}

/// Names come from Unicode's CLDR. A language that has none there goes by its code.
fn name_or_code(name: Option<LanguageIdentifierDisplayName>, language: WordLanguage) -> String {
    name.map_or_else(|| language.code().to_owned(), |name| name.as_borrowed().to_string())
}

#[cfg(test)]
mod tests;
