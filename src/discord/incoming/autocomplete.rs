//! Suggestions for a slash command's option, while it is being typed.

use std::sync::Arc;

use serenity::all::{CommandData, CommandDataOptionValue as Given, CreateAutocompleteResponse};
use tokio::time::timeout;

use super::slash::{given, leaf};
use crate::command::options;
use crate::common::Location;
use crate::discord::Bot;
use crate::discord::outgoing::interaction_reply::{DEFER_AFTER, InteractionReply};
use crate::host::Actor;
use crate::locale::Locale;
use crate::settings::{Allowed, Key, zones};
use crate::words::{CATEGORY_MARK, builtin, language};

const MAX_SUGGESTIONS: usize = 25;
const MAX_CHOICE_CHARS: usize = 100;

/// Suggests categories, lists, languages or a setting's values: first those that start as typed.
pub async fn suggest(
    bot: Arc<Bot>,
    reply: InteractionReply,
    data: CommandData,
    (location, actor): (Location, Actor),
) {
    let Some(focused) = data.autocomplete() else { return };
    let chosen = |name| given(leaf(&data).1, name).and_then(Given::as_str);
    let key = chosen("key").and_then(|key| key.parse::<Key>().ok());
    let wants_categories =
        focused.name == "category" || key.is_some_and(|key| key.allowed() == Allowed::Category);
    let settings = bot.host.settings(location);
    let locale = bot.host.own_locale(location, &actor).unwrap_or(Locale::of(settings.language));
    let mut choices: Vec<(String, String)> = Vec::new();
    let plain = |value: String| (value.clone(), value);
    if let Some(key) = key {
        choices
            .extend(key.allowed().suggestions().into_iter().chain(["reset".to_owned()]).map(plain));
    }
    if focused.name == "language" || key == Some(Key::Language) {
        choices.retain(|(_, value)| value == "reset");
        choices.extend(
            options::languages()
                .map(|language| (locale.language_name(language), language.code().to_owned())),
        );
    }
    if wants_categories || focused.name == "name" {
        // Suggestions cannot be deferred, so slow storage means doing without the server's lists.
        let lists = timeout(DEFER_AFTER, bot.host.playable_lists(location, &actor)).await;
        choices.extend(lists.into_iter().flatten().flatten().map(|list| plain(list.name)));
    }
    if wants_categories {
        let language =
            chosen("language").and_then(language::with_code).unwrap_or(settings.builtin_language());
        let is_hidden = |name: &str| key.is_none() && choices.iter().any(|(_, list)| list == name);
        let value =
            |name| if is_hidden(name) { format!("{CATEGORY_MARK}{name}") } else { name.to_owned() };
        let categories =
            builtin::categories(language).map(|name| (locale.category_name(name), value(name)));
        choices.extend(categories.collect::<Vec<_>>());
    }
    // Discord lets an option hold thousands of characters, and no choice is longer than this.
    let typed: String = focused.value.trim().chars().take(MAX_CHOICE_CHARS).collect();
    let typed = typed.to_lowercase();
    let position = |(label, value): &(String, String)| {
        label
            .to_lowercase()
            .replace('_', " ")
            .find(&typed.replace('_', " "))
            .or_else(|| value.find(&typed))
    };
    choices.retain(|choice| position(choice).is_some());
    choices.sort_by_cached_key(|choice| position(choice) != Some(0));
    let places = if key == Some(Key::Timezone) {
        zones::fitting(&typed, bot.host.now())
    } else {
        Vec::new()
    };
    choices.retain(|(_, value)| !places.contains(&value.as_str()));
    let response = places
        .into_iter()
        .map(|place| plain(place.to_owned()))
        .chain(choices)
        .take(MAX_SUGGESTIONS)
        .fold(CreateAutocompleteResponse::new(), |response, (label, value)| {
            response.add_string_choice(label, value)
        });
    let _ = reply.suggest(response).await;
}
