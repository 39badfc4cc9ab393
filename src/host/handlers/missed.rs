//! What was typed while the bot was away. Guesses are played, and secrets are deleted. No other
//! command is run late, since whoever gave it may no longer want it.

use super::rounds::Move;
use super::{bans, dealing, guess};
use crate::command::Command;
use crate::command::traits::ShowsWords;
use crate::host::abort::{Abort, HandlerResult, require};
use crate::host::context::Context;
use crate::host::secrets;
use crate::reply::{Refusal, Reply};
use crate::settings::Switch;

pub async fn handle(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    let guess = match command {
        Command::Guess(text) => Some(text.clone()),
        Command::Chat(text, to) => cx.host.guess_in_chat(cx.request, text, *to, &cx.settings),
        _ => return delete_if_secret(cx, command).await,
    };
    bans::check(cx, command)?;
    require(cx.settings.enabled == Switch::On, Abort::Ignored)?;
    guess::make_move(cx, Move::Guess(&guess.ok_or(Abort::Ignored)?)).await
}

async fn delete_if_secret(cx: &mut Context<'_>, command: &Command) -> HandlerResult {
    // Its author may be any member, so a mere slip stays.
    let may_show_words = match command {
        Command::Start(text) => {
            dealing::topic(cx, text).await?.is_err_and(|unknown| unknown.nearest.is_none())
        }
        _ => match command.traits().shows_words {
            ShowsWords::Surely => true,
            ShowsWords::IfFromModerator => !cx.request.responder.attachments().is_empty(),
            ShowsWords::Never | ShowsWords::UnlessOptions | ShowsWords::IfFromSetter => false,
        },
    };
    require(may_show_words && cx.has_server(), Abort::Ignored)?;
    require(secrets::hide(cx.request, &cx.settings).await, Abort::Ignored)?;
    // A deletion alone would look as if the command had worked.
    cx.reply(Reply::Refused(cx.player(), Refusal::Missed))
}
