//! The panel's shortcuts: a hangman channel, a game night and a class.

use super::challenge::offer;
use super::matches::{self, Format};
use super::{config, dealing, start};
use crate::command::panel::{Plan, PlanKind};
use crate::common::DAY;
use crate::game::{ChallengeKind, MAX_TEAMS, Terms};
use crate::host::abort::{HandlerResult, require};
use crate::host::context::Context;
use crate::host::effect::Effect;
use crate::reply::{Refusal, Screen, WordChoices};
use crate::settings::{Key, Level, OFF, ON, Override, Scope};
use crate::store::{Change, SettingChange};
use crate::words::{ANY, Source};

const AUTOPLAY_AFTER: &str = "30s";
const ANNOUNCE_AT: &str = "09:00";

/// Confines games to this channel, has it run by itself, and starts a game.
pub async fn hangman_channel(cx: &mut Context<'_>) -> HandlerResult<Screen> {
    cx.require_manager()?;
    let (overrides, server) = (&cx.host.overrides, Scope::server(cx.server()));
    let here = Scope { channel: Some(cx.location.channel), ..server };
    for (is_needed, scope, key, value) in [
        (true, server, Key::Enabled, OFF),
        (true, here, Key::Enabled, ON),
        (cx.settings.autoplay.0.is_none(), here, Key::Autoplay, AUTOPLAY_AFTER),
        (cx.host.settings_of(here).announce.is_none(), here, Key::Announce, ANNOUNCE_AT),
    ] {
        if is_needed && overrides.own(scope, key).as_deref() != Some(value) {
            config::set(cx, key, Some(value), scope.channel, false).await?;
        }
    }
    for scope in overrides.scopes_with(cx.server(), Key::Enabled, ON) {
        if scope != here && scope != server {
            cx.effect(Effect::Setting(Override { scope, key: Key::Enabled, value: None }));
        }
    }
    let changes: Vec<Override> = cx.setting_changes().cloned().collect();
    let undo = rand::random();
    if !changes.is_empty() {
        let with_old = |new: &Override| SettingChange {
            old: overrides.own(new.scope, new.key),
            new: new.clone(),
        };
        cx.change(Change::shortcut(cx.server(), undo, changes.iter().map(with_old), cx.now + DAY));
    }
    cx.settings = cx.overrides_after(cx.location).settings(cx.location);
    let mut channel = cx.channel().await?;
    if !channel.is_live() {
        channel.location = cx.location;
        start::autoplay_word(cx, &mut channel).await?;
        cx.save_channel(channel)?;
    }
    let needs_time_zone = overrides.level(cx.location, Key::Timezone) == Level::Default;
    Ok(Screen::HangmanChannel { changes, undo, needs_time_zone })
}

/// A setting that has been changed again since the shortcut keeps its newer value.
pub async fn undo(cx: &mut Context<'_>, id: u32) -> HandlerResult<Screen> {
    cx.require_manager()?;
    let changes = cx.host.store.shortcut(cx.server(), id, cx.now).await?;
    require(!changes.is_empty(), Refusal::NothingToUndo)?;
    for SettingChange { old, new } in changes {
        if cx.host.overrides.own(new.scope, new.key) == new.value {
            cx.effect(Effect::Setting(Override { value: old, ..new }));
        }
    }
    cx.change(Change::drop_shortcut(cx.server()));
    Ok(Screen::Undone)
}

pub async fn plan(cx: &Context<'_>, plan: &Plan) -> HandlerResult<Screen> {
    cx.require_moderator(Refusal::NeedsModerator)?;
    let (mut plan, choices) = (plan.clone(), word_choices(cx).await?);
    if let (PlanKind::Class, ANY, Some(list)) =
        (plan.kind, plan.words.as_str(), choices.lists.first())
    {
        plan.words = list.clone();
    }
    Ok(Screen::Plan(plan, choices))
}

pub async fn word_choices(cx: &Context<'_>) -> HandlerResult<WordChoices> {
    let lists = cx.host.store.lists(cx.server()).await?.into_iter().map(|list| list.name);
    Ok(WordChoices { lists: lists.collect(), language: cx.settings.builtin_language() })
}

/// The card's clock and teams hold for this match alone, so no setting changes.
pub async fn start(cx: &mut Context<'_>, plan: &Plan) -> HandlerResult<Screen> {
    cx.require_moderator(Refusal::NeedsModerator)?;
    let topic = dealing::required_topic(cx, &plan.words).await?;
    if plan.kind == PlanKind::Match {
        // A quiz that is played whole keeps its order. Of a longer list, each night gets other words.
        let is_shuffled = match &topic.source {
            Source::List(name) => dealing::list(cx, name).await?.size > plan.count,
            _ => false,
        };
        let clock = Some(plan.time.min(DAY)).filter(|clock| !clock.is_zero());
        let format = Format {
            count: Some(plan.count),
            is_shuffled,
            clock,
            teams: plan.teams.min(MAX_TEAMS),
        };
        matches::begin(cx, topic, format).await?;
    } else {
        let kind = if plan.kind == PlanKind::Class {
            ChallengeKind::Private
        } else {
            ChallengeKind::Public
        };
        offer::offer(
            cx,
            Terms { kind, opponent: None, topic, words: plan.count, duration: plan.time },
        )
        .await?;
    }
    Ok(Screen::Started)
}
