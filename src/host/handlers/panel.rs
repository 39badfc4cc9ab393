//! The settings panel. Each press is checked as the typed command would be.

use strum::VariantArray;

use super::{config, shortcuts};
use crate::command::panel::{Page, Panel, Reach};
use crate::host::abort::HandlerResult;
use crate::host::context::Context;
use crate::reply::{self, Configured, PrivatePrompt, Reply, Screen};
use crate::settings::{Allowed, InForce, Key, Scope};

pub async fn handle(cx: &mut Context<'_>, step: &Panel) -> HandlerResult {
    if !cx.request.input.can_be_private() {
        return cx.reply(Reply::PrivatePrompt(PrivatePrompt::Panel));
    }
    let may_change_server = cx.request.actor.manages_server && cx.has_server();
    let reach = match *step {
        Panel::Show(_, Some(reach)) | Panel::Set(_, reach, _) => reach,
        _ if may_change_server => Reach::Server,
        _ => Reach::Channel(cx.location.channel),
    };
    let screen = match step {
        Panel::Show(page, _) => page_screen(cx, *page, reach).await?,
        Panel::Set(key, _, value) => {
            let change =
                config::set(cx, *key, value.as_deref(), reach_of(cx, *key, reach).channel(), false)
                    .await?;
            setting_screen(cx, *key, reach, Some(change)).await?
        }
        Panel::HangmanChannel => shortcuts::hangman_channel(cx).await?,
        Panel::Undo(id) => shortcuts::undo(cx, *id).await?,
        Panel::Plan(plan) => shortcuts::plan(cx, plan).await?,
        Panel::Start(plan) => shortcuts::start(cx, plan).await?,
    };
    // It goes before a game that was started, since only the first answer can change the pressed message.
    let panel = reply::Panel { screen, reach, location: cx.location, may_change_server };
    cx.replies.insert(0, (Reply::Panel(Box::new(panel)), None));
    Ok(())
}

/// What a change of `key` applies to in a panel with this reach.
pub fn reach_of(cx: &Context<'_>, key: Key, reach: Reach) -> Reach {
    let wanted = reach.channel().filter(|_| key != Key::Champion);
    config::channel_for(cx, key, wanted).map_or(Reach::Server, Reach::Channel)
}

async fn page_screen(cx: &Context<'_>, page: Page, reach: Reach) -> HandlerResult<Screen> {
    let values = |is_wanted: &dyn Fn(Key) -> bool| {
        let keys = Key::VARIANTS
            .iter()
            .copied()
            .filter(|key| cx.has_server() || key.works_without_server());
        keys.filter(|&key| is_wanted(key))
            .map(|key| in_force(cx, key, reach))
            .collect::<HandlerResult<_>>()
    };
    // Whoever may change one ordinary setting of a channel may change them all.
    if config::check_may_change(cx, Key::Lives, reach.channel().or(Some(cx.location.channel)))
        .is_err()
    {
        return Ok(Screen::Values(values(&|_| true)?));
    }
    Ok(match page {
        Page::Home => Screen::Home(cx.host.store.last_shortcut(cx.server(), cx.now).await?),
        Page::Group(group) => Screen::Group(group, values(&|key| key.group() == group)?),
        Page::Setting(key) => setting_screen(cx, key, reach, None).await?,
    })
}

async fn setting_screen(
    cx: &Context<'_>,
    key: Key,
    reach: Reach,
    change: Option<Configured>,
) -> HandlerResult<Screen> {
    let words = if key.allowed() == Allowed::Category {
        shortcuts::word_choices(cx).await?
    } else {
        Default::default()
    };
    Ok(Screen::Setting {
        setting: in_force(cx, key, reach)?,
        reach: reach_of(cx, key, reach),
        words,
        change,
    })
}

fn in_force(cx: &Context<'_>, key: Key, reach: Reach) -> HandlerResult<InForce> {
    let location = match reach_of(cx, key, reach) {
        Reach::Server => Scope::server(cx.server()).location(),
        Reach::Channel(channel) => config::place(cx, Some(channel))?.0,
    };
    Ok(cx.overrides_after(location).in_force(location, key))
}
