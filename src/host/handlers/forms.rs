//! Opening a form. That cannot wait for storage, so only what is in memory is checked. Submitting
//! the form is a command of its own, which is checked in full.

use super::{lists, start};
use crate::command::Form;
use crate::game::SessionKey;
use crate::host::context::{Context, HandlerResult};
use crate::reply::{PrivatePrompt, Refusal, Reply};

pub fn open(cx: &mut Context<'_>, form: &Form) -> HandlerResult {
    match (form, cx.request.target) {
        (Form::Custom, _) => start::check_may_set(cx)?,
        (Form::AddWords(name), _) => lists::check_name(cx, name)?,
        (Form::Solve, Some(target)) if matches!(target.key, SessionKey::Channel(_)) => {
            let session = cx.host.live_session(target.key);
            let session = session.filter(|it| it.game_ref() == target && it.takes_moves(cx.now));
            session.ok_or(Refusal::GameOver)?.game_open_to(cx.player())?;
        }
        (Form::Solve, _) => {}
    }
    cx.reply(if cx.request.input.can_be_private() {
        Reply::Form(form.clone(), cx.request.target)
    } else {
        Reply::PrivatePrompt(PrivatePrompt::Form(form.clone()))
    })
}
