//! Which typed messages are deleted, because they show words that are meant to be guessed.

use super::Host;
use super::request::{Author, Input, Request};
use crate::command::traits::ShowsWords;
use crate::command::{Command, Lists};
use crate::settings::Settings;

/// Deletes a message that is sure to show words, whoever sent it and whatever comes of it.
pub fn delete_on_sight(host: &Host, command: &Command, request: &Request, settings: &Settings) {
    // A file goes with its message, so a moderator's is fetched first.
    let is_fetched_first = matches!(command, Command::Lists(Lists::Add { .. }))
        && is_moderator(host, request, settings)
        && !request.responder.attachments().is_empty();
    if command.traits().shows_words == ShowsWords::Surely && !is_fetched_first {
        delete(request, settings);
    }
}

/// Deletes a message that may show words, once it has been handled or has failed. `is_no_secret`
/// says that its text proved to be options or a guess.
pub fn delete_afterwards(
    host: &Host,
    command: &Command,
    request: &Request,
    settings: &Settings,
    is_no_secret: bool,
) {
    let actor = &request.actor;
    let may_show_words = match command.traits().shows_words {
        ShowsWords::Never => false,
        ShowsWords::Surely => true,
        ShowsWords::UnlessOptions => actor.may_set_words(settings) && !is_no_secret,
        ShowsWords::IfFromSetter => actor.may_set_words(settings),
        ShowsWords::IfFromModerator => is_moderator(host, request, settings),
    };
    if may_show_words && request.input != Input::Missed {
        delete(request, settings);
    }
}

/// A server's moderator can change its lists even in a channel that they do not moderate.
fn is_moderator(host: &Host, request: &Request, settings: &Settings) -> bool {
    request.actor.moderates(settings) || host.is_server_moderator(request)
}

/// Deletes the message now, and says whether it is out of sight. What was not typed always is.
pub async fn hide(request: &Request, settings: &Settings) -> bool {
    !delete(request, settings) || request.responder.is_message_gone().await
}

/// Begins the deletion, and says whether there is a message to delete.
fn delete(request: &Request, settings: &Settings) -> bool {
    let is_deletable = !request.input.can_be_private() && request.location.has_server();
    if is_deletable {
        request.responder.delete_message(author(request, settings));
    }
    is_deletable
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

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::command::tests::seeded())]

    #[test]
    fn a_start_with_a_spoiler_is_always_deleted(before in crate::command::tests::line(), after in crate::command::tests::line()) {
        let command = crate::command::typed(&format!("!hangman start {before}||{after}"), "!");
        assert!(command.is_some_and(|command| command.traits().shows_words == ShowsWords::Surely));
    }
}
