//! Which plain messages, with no command in them, count as guesses.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::channel::Channel;
use super::moves::MoveLimits;
use super::round::Round;
use super::word::Game;
use crate::common::{PlayerId, text};
use crate::engine::folding::{is_letter, letters};

/// With fewer letters showing, too many everyday words would fit the board.
const LETTERS_BEFORE_WORDS_COUNT: usize = 2;

/// Whose lone letters count as guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Bare {
    Players,
    Everyone,
    Off,
}

/// Whom a message is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addressee {
    Anybody,
    /// It is a reply to another person.
    Person,
    /// It is a reply to one of the bot's messages.
    Board,
    /// It mentions the bot.
    Bot,
}

/// `message` without the punctuation of a sentence. A colon stays, since `D:` is a face.
fn unpunctuated(message: &str) -> &str {
    let message = message.trim_start_matches(['¿', '¡']);
    if message.contains([':', ';']) { message } else { text::without_punctuation(message) }
}

/// The letter that `message` consists of, give or take a sentence's punctuation.
pub fn lone_letter(message: &str) -> Option<char> {
    let message = text::plain(message);
    let mut chars = unpunctuated(&message).chars();
    chars.next().filter(|&c| is_letter(c) && chars.next().is_none())
}

impl Channel {
    /// The guess that `message` is, if it is one.
    pub fn guess_in_chat(
        &self,
        player: PlayerId,
        message: &str,
        to: Addressee,
        bare: Bare,
        limits: MoveLimits,
    ) -> Option<String> {
        // Refusing the setter would tell everybody that they had said the answer.
        let game = self.game_open_to(player).ok().filter(|_| to != Addressee::Person)?;
        // The same goes for somebody who has no guess left.
        self.round.check_misses(game, player, self.limits(limits), true).ok()?;
        let words = text::plain(&text::without_markup(message));
        let counts = match bare {
            _ if to != Addressee::Anybody => true,
            Bare::Players => game.involves(player) || self.current_match.is_some(),
            Bare::Everyone => true,
            Bare::Off => false,
        };
        let is_answer = self.round.engine.is_answer(&words) && !self.round.can_dodge();
        if is_answer || (counts && self.round.fits_board(game, &words)) {
            return Some(words);
        }
        lone_letter(message).filter(|_| counts).map(String::from)
    }
}

impl Round {
    /// Whether `message` is nothing but a word, or the phrase's words, that fit the board. If those
    /// were free, saying every one would beat Solve. As in the answer, only letters count.
    fn fits_board(&self, game: &Game, message: &str) -> bool {
        let lengths = |text: &str| -> Vec<usize> {
            let words = text.split([' ', '-']).map(|word| letters(word).chars().count());
            words.filter(|&length| length > 0).collect()
        };
        self.engine.found().filter(|&found| found).count() >= LETTERS_BEFORE_WORDS_COUNT
            && (lengths(message).len() == 1
                || lengths(message) == lengths(game.puzzle.entry.phrase()))
            && self.check_script(message).is_ok()
            && self.engine.allows(message)
    }
}
