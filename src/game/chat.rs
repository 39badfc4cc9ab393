//! Which plain messages, with no command in them, count as guesses.

use strum::{EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::char::is_combining_mark;

use super::channel::Channel;
use super::limits::MoveLimits;
use super::word::Game;
use crate::common::{PlayerId, text};
use crate::engine::folding::{is_letter, letters};
use crate::words::small_talk::{asked_about, has_letter_for_a_word, is_small_talk};

/// With fewer letters showing, too many everyday words would fit the board.
const LETTERS_BEFORE_WORDS_COUNT: usize = 2;
const QUESTION_MARKS: [char; 3] = ['?', '¿', '؟'];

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
    /// The same, but it stands straight under the board.
    MaybeBoard,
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
    let mut chars = unpunctuated(&message).trim_end().chars();
    chars.next().filter(|&c| is_letter(c) && chars.all(is_combining_mark))
}

/// The same, unless it is a remark such as "y?" or "k!".
fn letter_in_chat(message: &str, game: &Game) -> Option<char> {
    let is_remark = || {
        (message.contains(QUESTION_MARKS) || message.contains('!'))
            && has_letter_for_a_word(message, game.puzzle.language)
    };
    lone_letter(message).filter(|_| !is_remark())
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
        self.round.check_misses(game, player, self.limits(limits, player), true).ok()?;
        let is_to_bot = matches!(to, Addressee::Board | Addressee::Bot);
        let counts = match bare {
            _ if is_to_bot => true,
            Bare::Players => self.is_playing(player),
            Bare::Everyone => true,
            Bare::Off => false,
        };
        let said = text::plain(&text::without_markup(message));
        let is_question = said.contains(QUESTION_MARKS);
        // Whoever asks "is it roof?" has joined in. Without the mark, "it's fixed" may be mere news.
        let question_counts =
            if is_question { counts || bare != Bare::Off } else { counts && self.shows_letters() };
        let asked = asked_about(&said, game.puzzle.language);
        let readings = || {
            [(&said, counts)].into_iter().chain(asked.iter().map(|text| (text, question_counts)))
        };
        let answer = readings().find(|&(text, counts)| self.is_answer_in_chat(game, text, counts));
        let wrong = || readings().find(|&(text, counts)| counts && self.is_a_try(game, text));
        if let Some((text, _)) = answer.or_else(wrong) {
            return Some(text.clone());
        }
        let alone = if is_to_bot { lone_letter(message) } else { letter_in_chat(message, game) };
        let in_a_question = asked.iter().find_map(|text| lone_letter(text)).filter(|_| {
            is_question && question_counts && !has_letter_for_a_word(&said, game.puzzle.language)
        });
        alone.filter(|_| counts).or(in_a_question).map(String::from)
    }

    /// The letter that a newcomer has typed in vain, if they are the game's first to do so.
    pub fn newcomers_letter(&self, player: PlayerId, message: &str) -> Option<char> {
        let game = self.game_open_to(player).ok()?;
        letter_in_chat(message, game).filter(|_| !self.is_playing(player) && !game.was_explained)
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        self.current_match.is_some()
            || self.players.contains_key(&player)
            || self.round.running().is_some_and(|game| game.involves(player))
    }

    fn shows_letters(&self) -> bool {
        self.round.letters_showing() >= LETTERS_BEFORE_WORDS_COUNT
    }

    /// In a match, the answer counts only where a wrong one would have, or saying every candidate
    /// would pay.
    fn is_answer_in_chat(&self, game: &Game, text: &str, counts: bool) -> bool {
        self.round.engine.is_answer(text)
            && !self.round.can_dodge()
            && (self.current_match.is_none() || (counts && is_split_like(game, text)))
    }

    /// Whether `text` fits the board and is no small talk. As in the answer, only letters count.
    fn is_a_try(&self, game: &Game, text: &str) -> bool {
        (self.shows_letters() || self.current_match.is_some())
            && is_split_like(game, text)
            && self.round.engine.allows(text)
            && self.round.check_script(text).is_ok()
            && !is_small_talk(text, game.puzzle.language)
    }
}

/// Whether `text` is one word, or has words of the same lengths as the game's phrase.
fn is_split_like(game: &Game, text: &str) -> bool {
    let lengths = |text: &str| -> Vec<usize> {
        let words = text.split([' ', '-', ',']).map(|word| letters(word).chars().count());
        words.filter(|&length| length > 0).collect()
    };
    lengths(text).len() == 1 || lengths(text) == lengths(game.puzzle.entry.phrase())
}
