//! The keyboard, the short board, and the plain style.

use crate::support::{File, Message, conversation};

const GREEN: Option<u64> = Some(3);
const RED: Option<u64> = Some(4);

/// The letters on buttons, and those in menus.
fn letters(message: &Message) -> [String; 2] {
    let letters =
        message.controls().into_iter().filter(|control| control.label.chars().count() == 1);
    let (buttons, entries): (Vec<_>, Vec<_>) = letters.partition(|control| control.value.is_none());
    [buttons, entries].map(|controls| controls.into_iter().map(|control| control.label).collect())
}

fn colour(message: &Message) -> u64 {
    message.components()[0]["accent_color"].as_u64().expect("a coloured box")
}

conversation!(every_letter_is_one_tap_and_keeps_its_place_to_the_end, async |stage| {
    stage.boot().await;
    let first = stage.moderator.ask("!hangman start ||ox||").await;
    first.assert_says("tap a letter, or send");
    assert_eq!(letters(&first), ["abcdefghijklmnopqrstuvwxyz", ""]);
    stage.alice.press(&first, "o").await;
    let board = stage.alice.press(&first, "z").await;
    let used =
        board.controls().into_iter().filter(|control| control.disabled && control.style != Some(2));
    let used: Vec<_> = used.map(|control| (control.label, control.style)).collect();
    assert_eq!(used, [("o".into(), GREEN), ("z".into(), RED)]);
    board.assert_says("~~z~~");

    let won = stage.alice.press(&board, "x").await;
    assert_eq!((letters(&won), won.labels()), (letters(&first), vec!["Play again".into()]));
    let mut lost = stage.moderator.ask("!hangman start ||ox||").await;
    for letter in ["a", "b", "c", "d", "e", "f"] {
        lost = stage.alice.press(&lost, letter).await;
    }
    assert_eq!(lost.board().word(), "o x");
    assert!(!lost.says("you lost"));
    assert!(
        colour(&first) != colour(&won)
            && colour(&won) != colour(&lost)
            && colour(&lost) != colour(&first)
    );
});

conversation!(a_typed_guess_gets_a_short_board_that_can_become_the_keyboard, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||banana||").await;
    let typed = stage.alice.ask("!guess a").await;
    let by_slash = stage.alice.slash("guess").with("guess", "z").await;
    for short in [&typed, &by_slash] {
        assert!(!short.is_v2 && short.labels() == ["Letters", "Solve", "Hint (1 life)"]);
    }
    let keyboard = stage.bob.press(&by_slash, "Letters").await;
    assert!(keyboard.is_v2 && keyboard.id == by_slash.id && keyboard.control("n").is_some());
    assert!(stage.bob.ask("!hangman status").await.is_v2);
    stage.bob.ask("!guess banana").await;
    stage.bob.press(&typed, "Letters").await.assert_says("game is over");
});

conversation!(the_rarest_letters_of_a_long_alphabet_go_in_a_menu, async |stage| {
    stage.boot().await;
    stage.moderator.upload("!hangman words import ru1 ru", File::new("a.txt", "съезд")).await;
    let board = stage.moderator.ask("!hangman start ru1").await;
    assert_eq!(letters(&board), ["абвгдежзийклмнопрстухцчшыья", "фщъэю"]);
    assert_eq!(stage.alice.press(&board, "ъ").await.board().word(), "_ ъ _ _ _");
    let spanish = stage.alice.slash("hangman practice").with("language", "es").await;
    assert_eq!(letters(&spanish), ["abcdefghijklmnñopqrstuvwxyz", ""]);
    assert!(!spanish.says("attempted"));
});

conversation!(the_plain_style_is_a_classic_message_even_in_the_middle_of_a_game, async |stage| {
    stage.boot().await;
    let keyboard = stage.moderator.ask("!hangman start ||banana||").await;
    let private = stage.bob.slash("hangman practice").await;
    stage.moderator.ask("!hangman config style plain here").await;
    let plain = stage.alice.press(&keyboard, "a").await;
    assert!(!plain.is_v2 && plain.id != keyboard.id);
    assert_eq!(letters(&plain), ["", "bcdefghijklmnopqrstuvwxyz"]);
    assert_eq!(stage.alice.press(&plain, "n").await.id, plain.id);
    assert!(!stage.bob.press(&private, "q").await.is_v2);
});
