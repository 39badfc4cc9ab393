//! What players see, in full.

use std::collections::HashSet;

use insta::assert_snapshot;

use super::{channel, guess};
use crate::common::PlayerId;
use crate::engine::LIVES;
use crate::engine::folding::Accents;
use crate::settings::{Settings, Style};
use crate::view::{Message, gallows, merge};
use crate::words::Entry;

fn play(phrase: &str, clue: &str, guesses: &str, settings: &Settings) -> Vec<Message> {
    let mut channel = channel(Entry::new(phrase, clue).unwrap(), settings, Accents::Loose);
    let turns = guesses.split(' ').zip([1, 2].into_iter().cycle());
    turns.map(|(text, id)| guess(&mut channel, settings, PlayerId(id), text).unwrap()).collect()
}

fn last(phrase: &str, clue: &str, guesses: &str, settings: &Settings) -> String {
    play(phrase, clue, guesses, settings).pop().unwrap().text()
}

#[test]
fn a_running_board() {
    assert_snapshot!(last("banana", "", "a s", &Settings::default()), @r"
    ❌ <@2> guessed **s**.
    ```
     +----+
     |/   |
     |    O
     |
    =|=

    _ a _ a _ a
    ```
    5 guesses left · already guessed: a ~~s~~
    -# medium · 1 attempted, 0 won, 0 lost
    ");
}

#[test]
fn a_win_names_the_winner_and_credits_the_helpers() {
    assert_snapshot!(last("Crème brûlée", "A *crisp* dessert", "e r cremebrulee", &Settings::default()), @r"
    🎉 <@1> won! The word was **Crème brûlée**. Clue: A \*crisp\* dessert
    ```
     +----+
     |/   |
     |
     |
    =|=

    c r è m e   b r û l é e
    ```
    6 guesses left · already guessed: e r
    Points: <@1> +18 for 6 letters and the finish, <@2> +2 for 1 letter. Medium words count double.
    -# medium · 1 attempted, 1 won, 0 lost
    ");
}

#[test]
fn a_long_phrase_wraps_between_words_and_a_long_word_within() {
    assert_snapshot!(gallows::word_rows("it's 5 o'_____, ___ ____________________!"), @r"
    i t ' s   5
    o ' _ _ _ _ _ ,   _ _ _
    _ _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ !
    ");
}

#[test]
fn the_plain_style_has_no_drawing() {
    assert_snapshot!(last("ice cream", "", "c", &Settings { style: Style::Plain, ..Settings::default() }), @r"
    ✅ <@1> guessed **c**: it's there 2 times.
    The word has 6 hidden letters: blank, c, blank, space, c, 4 blank.
    6 guesses left
    Letters you've already guessed: c
    -# medium · 1 attempted, 0 won, 0 lost
    ");
}

#[test]
fn a_loss_in_russian() {
    assert_snapshot!(last("Ёжик", "", "е а о у н т с", &Settings { language: "ru".parse().unwrap(), ..Settings::default() }), @r"
    ❌ <@1> называет **с**. 💀 Жизни кончились! Ответ: **Ёжик**.
    ```
     +----+
     |/   |
     |    O
     |   /|\
    =|=  / \

    ё ж и к
    ```
    Осталось 0 жизней · уже были: е ~~а~~ ~~о~~ ~~у~~ ~~н~~ ~~т~~ ~~с~~
    Очки: <@1> +1 за 1 букву.
    -# легко · сыграно: 1, побед: 0, поражений: 1
    ");
}

#[test]
fn a_crowds_guesses_merge_above_the_newest_board() {
    let messages = play(
        "the quick brown fox jumps over",
        "",
        "t h e q u i c k b r o w n f x j z",
        &Settings::default(),
    );
    assert_snapshot!(merge(messages).unwrap().text(), @r"
    …after 2 earlier guesses:
    ✅ <@1> guessed **e**.
    ✅ <@2> guessed **q**.
    ✅ <@1> guessed **u**.
    ✅ <@2> guessed **i**.
    ✅ <@1> guessed **c**.
    ✅ <@2> guessed **k**.
    ✅ <@1> guessed **b**.
    ✅ <@2> guessed **r**.
    ✅ <@1> guessed **o**.
    ✅ <@2> guessed **w**.
    ✅ <@1> guessed **n**.
    ✅ <@2> guessed **f**.
    ✅ <@1> guessed **x**.
    ✅ <@2> guessed **j**.
    ❌ <@1> guessed **z**.
    ```
     +----+
     |/   |
     |    O
     |
    =|=

    t h e   q u i c k
    b r o w n   f o x
    j u _ _ _   o _ e r
    ```
    5 guesses left · already guessed: t h e q u i c k b r o w n f x j ~~z~~
    -# medium · 1 attempted, 0 won, 0 lost
    ");
}

#[test]
fn every_miss_changes_the_drawing_at_any_number_of_lives() {
    for lives in LIVES {
        let drawings: HashSet<_> = (0..=lives).map(|left| gallows::draw(lives, left)).collect();
        assert_eq!(drawings.len(), lives + 1);
        assert_eq!(gallows::draw(lives, 0), gallows::draw(6, 0));
        assert!(drawings.iter().all(|drawing| !drawing.is_empty() && !drawing.contains("\n\n")));
    }
}
