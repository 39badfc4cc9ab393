//! The Fluent catalogues in `locales/`, which hold all that the bot says.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use strum::VariantArray;

use crate::language::Language;
use crate::words::Difficulty;

fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("../../locales/en.ftl"),
        Language::Es => include_str!("../../locales/es.ftl"),
        Language::De => include_str!("../../locales/de.ftl"),
        Language::Fr => include_str!("../../locales/fr.ftl"),
        Language::Pt => include_str!("../../locales/pt.ftl"),
        Language::Ru => include_str!("../../locales/ru.ftl"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::VARIANTS.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolation marks are invisible, but they would break mentions and copied commands.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        bundle
    })
}

fn lookup(language: Language, key: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
    let bundle = bundle(language);
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into_owned())
}

pub fn message(language: Language, key: &str, args: Option<&FluentArgs<'_>>) -> String {
    let text = lookup(language, key, args);
    debug_assert!(text.is_some(), "{language:?} has no message {key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// A category's name. Without a translation it goes by its file's name.
pub fn category_name(language: Language, category: &str) -> String {
    lookup(language, &format!("category-{category}"), None).unwrap_or_else(|| category.to_owned())
}

pub fn difficulty_name(language: Language, difficulty: Difficulty) -> String {
    message(language, &format!("difficulty-{}", difficulty.name()), None)
}

/// What `language` calls `named`.
pub fn language_name(language: Language, named: Language) -> String {
    message(language, &format!("language-{}", named.code()), None)
}

#[cfg(test)]
mod tests;
