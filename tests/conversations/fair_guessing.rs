//! What counts as a guess, and what it costs.

use crate::support::conversation;

conversation!(an_answer_that_the_board_rules_out_is_free, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||cat||").await;
    stage.alice.ask("!guess c").await;
    stage.alice.ask("!guess u").await;
    for word in ["dog", "cup", "coc"] {
        stage.alice.ask(&format!("!guess {word}")).await.assert_says("doesn't fit the letters");
    }
    let board = stage.alice.ask("!guess Cow").await;
    assert_eq!(
        board.assert_says("~~Cow~~ · already guessed: c ~~u~~").board().guesses_left,
        Some(4)
    );
});

conversation!(once_two_letters_show_a_players_word_that_fits_is_a_guess, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||munich||").await;
    stage.alice.ask("!guess u").await;
    stage.alice.is_ignored("zurich").await;
    stage.alice.ask("i").await;
    stage.bob.say("zurich");
    for chat in ["berlin", "zur ich", "off to zurich"] {
        stage.alice.say(chat);
    }
    stage.admin.expect_no_answer().await;
    assert_eq!(stage.alice.ask("Zurich? 🤔").await.board().guesses_left, Some(5));
});

conversation!(a_reply_counts_if_it_is_to_the_board_and_never_if_it_is_to_a_person, async |stage| {
    stage.boot().await;
    let board = stage.moderator.ask("!hangman start ||banana||").await;
    stage.alice.reply_to(&board, "a");
    assert_eq!(stage.room.reply().await.board().word(), "_ a _ a _ a");
    let question = stage.bob.say("lunch?");
    stage.alice.reply_to(&question, "k");
    for face in ["D:", "c:", "D;", ":P"] {
        stage.alice.say(face);
    }
    stage.admin.expect_no_answer().await;
    stage.alice.reply_to(&question, "!guess n");
    assert_eq!(stage.room.reply().await.board().tried, "an");
});

conversation!(anybodys_lone_letter_counts_in_a_match, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman match 2").await;
    assert_eq!(stage.carol.ask("e").await.board().tried, "e");
});

conversation!(a_blocked_word_costs_its_life_but_is_not_repeated, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman block moist").await;
    stage.moderator.ask("!hangman start ||melon||").await;
    let boards = [stage.alice.ask("!guess M-o-i-s-t").await, stage.alice.ask("!guess e").await];
    assert!(boards.iter().all(|message| message.board().guesses_left == Some(5)
        && !message.says("oist")
        && !message.says("o i s")));
});

conversation!(a_daily_result_is_shared_once, async |stage| {
    stage.boot().await;
    let mut board = stage.alice.slash("hangman daily").await;
    for letter in "zqxjvkwyfbghmpduclsntoirae".chars().map(String::from) {
        if board.control(&letter).is_some() {
            board = stage.alice.press(&board, &letter).await;
        }
    }
    assert!(!stage.alice.press(&board, "Share").await.is_private());
    stage.restart().await;
    assert!(stage.alice.press(&board, "Share").await.assert_says("already").is_private());
});
