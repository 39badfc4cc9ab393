//! Which typed messages are deleted, because they show words that are meant to be guessed.

use super::{Author, Input, Request};
use crate::command::{Command, Lists, Mistake};
use crate::settings::Settings;

/// Deletes a message that is sure to show words, whoever sent it and whatever comes of it.
pub fn delete_on_sight(command: &Command, request: &Request, settings: &Settings) {
    // A file goes with its message, so a moderator's is fetched first.
    let is_fetched_first = adds_file(command, request) && request.actor.moderates(settings);
    if shows_words(command) && !is_fetched_first && is_deletable(request) {
        request.responder.delete_message(author(request, settings));
    }
}

/// Deletes a setter's message that may show words, once it has been handled or has failed.
pub fn delete_afterwards(
    command: &Command,
    request: &Request,
    settings: &Settings,
    named_options: bool,
) {
    let is_about_lists = matches!(command, Command::Lists(_) | Command::Unclear(Mistake::Lists));
    let actor = &request.actor;
    let could_work =
        if is_about_lists { actor.moderates(settings) } else { actor.may_set_words(settings) };
    if may_show_words(command, request, named_options) && could_work && is_deletable(request) {
        request.responder.delete_message(author(request, settings));
    }
}

fn author(request: &Request, settings: &Settings) -> Author {
    if request.actor.moderates(settings) {
        Author::Moderator
    } else if request.actor.may_set_words(settings) || request.input == Input::Missed {
        Author::Setter
    } else {
        Author::Member
    }
}

/// Deletes the message now, and says whether it is out of sight. What was not typed always is.
pub async fn hide(request: &Request, settings: &Settings) -> bool {
    if !is_deletable(request) {
        return true;
    }
    request.responder.delete_message(author(request, settings));
    request.responder.is_message_gone().await
}

/// `named_options` says that the text after `start` proved to be nothing but options.
pub fn may_show_words(command: &Command, request: &Request, named_options: bool) -> bool {
    match command {
        Command::Start(text) => !text.is_empty() && !named_options,
        Command::Lists(Lists::Import { .. })
        | Command::Unclear(Mistake::Lists | Mistake::TooLong { .. } | Mistake::Command { .. }) => {
            true
        }
        _ => shows_words(command) || adds_file(command, request),
    }
}

fn adds_file(command: &Command, request: &Request) -> bool {
    matches!(command, Command::Lists(Lists::Add { .. }))
        && !request.responder.attachments().is_empty()
}

fn is_deletable(request: &Request) -> bool {
    matches!(request.input, Input::Typed | Input::Missed) && request.location.has_server()
}

pub fn shows_words(command: &Command) -> bool {
    matches!(
        command,
        Command::Secret { .. }
            | Command::Lists(Lists::Add { .. } | Lists::Remove { .. } | Lists::SetBlocked { .. })
            | Command::Unclear(
                Mistake::Command { spoiler: true, .. } | Mistake::TooLong { spoiler: true, .. }
            )
    )
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::command::tests::seeded())]

    #[test]
    fn a_start_with_a_spoiler_is_always_deleted(before in crate::command::tests::line(), after in crate::command::tests::line()) {
        let command = crate::command::typed(&format!("!hangman start {before}||{after}"), "!");
        assert!(command.is_some_and(|command| shows_words(&command)));
    }
}
