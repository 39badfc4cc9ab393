//! A member's word for the others, and the bot's own cheating.

use crate::support::{Stage, conversation};

conversation!(a_member_sets_a_word_where_that_is_allowed_and_it_earns_no_points, async |stage| {
    let Stage { admin, alice, bob, room, .. } = stage;
    stage.boot().await;
    alice.slash("hangman custom").await.assert_says("Only moderators");
    admin.ask("!hangman config setters everyone").await;
    let typed = alice.say("!hangman start ||banana|| A fruit");
    room.reply().await.assert_says(&format!("set by {}", alice.mention())).assert_says("no points");
    room.expect_deleted(typed.id).await;
    bob.ask("!hangman start ||cherry||").await.assert_says("already on");
    alice.ask("!guess a").await.assert_says("You set this word");

    stage.restart().await;
    let result = bob.ask("!guess banana").await;
    assert_eq!(result.labels(), ["Play again", "Set a word"]);
    bob.ask("!hangman top").await.assert_says("Nobody has scored");
    admin.ask("!hangman words block moist").await;
    for fields in [["moist", ""], ["cake", "It is moist"]] {
        bob.press(&result, "Set a word").form().await.submit(&fields).await.assert_says("blocked");
    }
    let board = bob.press(&result, "Set a word").form().await.submit(&["cake"]).await;
    assert_eq!(board.board().word(), "_ _ _ _");
});

conversation!(evil_says_that_it_cheats_and_ends_on_a_word_that_fits_every_board, async |stage| {
    let alice = &stage.alice;
    stage.boot().await;
    let mut boards = vec![alice.slash("hangman evil").await.assert_says("I cheat").clone()];
    stage.restart().await;
    for letter in "eaoiuqzxjvkwfybghmpdnrstlc".chars() {
        if !boards.last().unwrap().says("The word was") {
            boards.push(alice.ask(&format!("!guess {letter}")).await);
        }
    }
    let result = boards.pop().unwrap();
    let word = result.assert_says("Clue:").board().word();
    for board in boards.iter().map(|message| message.board()) {
        let cell =
            |letter: char| if letter == ' ' || board.tried.contains(letter) { letter } else { '_' };
        assert_eq!(board.word(), word.chars().map(cell).collect::<String>());
    }
    alice.press(&result, "Play again").await.assert_says("I cheat");
    alice.ask("!hangman skip").await;
    stage.room.reply().await.assert_says("I cheat");
});
