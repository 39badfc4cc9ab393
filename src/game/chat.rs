//! Which plain messages, with no command in them, count as guesses.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Session;
use crate::common::{PlayerId, text};
use crate::engine::folding::is_letter;

/// Whose lone letters count as guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Bare {
    Players,
    Everyone,
    Off,
}

/// The letter that `message` consists of, give or take a sentence's punctuation.
pub fn lone_letter(message: &str) -> Option<char> {
    let message = text::plain(message);
    let mut chars = text::without_punctuation(message.trim_start_matches(['¿', '¡'])).chars();
    chars.next().filter(|&c| is_letter(c) && chars.next().is_none())
}

impl Session {
    /// The guess that `message` is, if it is one.
    pub fn guess_in_chat(&self, player: PlayerId, message: &str, bare: Bare) -> Option<String> {
        // Refusing the setter would tell everybody that they had said the answer.
        let game = self.game_open_to(player).ok()?;
        let words = text::plain(&text::without_markup(message));
        if self.engine.is_answer(&words) {
            return Some(words);
        }
        let counts = match bare {
            Bare::Players => {
                game.involves(player)
                    || self.current_match.as_ref().is_some_and(|it| it.involves(player))
            }
            Bare::Everyone => true,
            Bare::Off => false,
        };
        lone_letter(message).filter(|_| counts).map(String::from)
    }
}
