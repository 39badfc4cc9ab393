//! Opening a form. That cannot wait for storage, so only what is in memory is checked. Submitting
//! the form is a command of its own, which is checked in full.

use super::{config, list_saving, panel, start};
use crate::command::Form;
use crate::game::SessionKey;
use crate::host::abort::HandlerResult;
use crate::host::context::Context;
use crate::reply::{PrivatePrompt, Refusal, Reply};

pub fn open(cx: &mut Context<'_>, form: &Form) -> HandlerResult {
    match (form, cx.request.target) {
        (Form::Custom, _) => start::check_may_set(cx)?,
        (Form::AddWords(name), _) => list_saving::check_name(cx, name)?,
        (Form::Solve, Some(target)) if matches!(target.key, SessionKey::Channel(_)) => {
            let channel = cx.host.channel_in_memory(target.key);
            let channel = channel.filter(|channel| {
                channel.game_ref() == target && channel.round.running().is_some()
            });
            channel.ok_or(Refusal::GameOver)?.game_open_to(cx.player())?;
        }
        (Form::Solve, _) => {}
        (&Form::Setting(key, reach), _) => {
            config::check_may_change(cx, key, panel::reach_of(cx, key, reach).channel())?
        }
    }
    cx.reply(if cx.request.input.can_be_private() {
        Reply::Form(form.clone(), cx.request.target)
    } else {
        Reply::PrivatePrompt(PrivatePrompt::Form(form.clone()))
    })
}
