//! A member who has read nothing, on a phone, with friends chatting.

use crate::support::{Message, conversation};

const PHONE_COLUMNS: usize = 35;

fn lines(message: &Message) -> Vec<&str> {
    message.content.lines().filter(|&line| line != "```").collect()
}

fn lines_on_a_phone(message: &Message) -> usize {
    let wrapped = |line: &str| {
        let (mut rows, mut used) = (1, 0);
        for length in line.replace(['`', '*'], "").split(' ').map(|word| word.chars().count()) {
            if used > 0 && used + length > PHONE_COLUMNS {
                (rows, used) = (rows + 1, 0);
            }
            used += length + 1;
        }
        rows
    };
    lines(message).into_iter().map(wrapped).sum()
}

conversation!(chat_costs_no_life_and_a_question_is_a_guess, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||roof||").await;
    stage.alice.ask("!guess o").await;
    for chat in ["y?", "u?", "cool", "Good!", "is it good?", "how about u?"] {
        stage.alice.say(chat);
    }
    stage.admin.expect_no_answer().await;
    assert_eq!(stage.alice.ask("door").await.board().guesses_left, Some(5));
    assert_eq!(stage.carol.ask("Is it a book?").await.board().guesses_left, Some(4));
    stage.bob.ask("is it roof?").await.assert_says("won!");
});

conversation!(one_newcomer_a_game_is_told_how_to_join, async |stage| {
    stage.boot().await;
    for _ in 0..2 {
        stage.moderator.ask("!hangman start ||banana||").await;
        stage.expect_nothing_owed().await;
        stage.bob.ask("A").await.assert_says("!guess a").assert_says(&stage.bob.mention());
        stage.alice.ask("!guess n").await;
        stage.carol.is_ignored("b").await;
        stage.alice.ask("banana").await;
    }
});

conversation!(in_a_match_a_wrong_answer_costs_from_the_start, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman words add quiz spain").await;
    stage.moderator.ask("!hangman match quiz").await;
    for free in ["hello", "it's fixed", "it aly", "sp ain", "s,p,a,in"] {
        stage.alice.say(free);
    }
    for (country, left) in [("italy", 5), ("china", 4), ("japan", 3), ("india", 2)] {
        assert_eq!(stage.alice.ask(country).await.board().guesses_left, Some(left));
    }
    stage.alice.is_ignored("spain").await;
    stage.bob.ask("!hangman score").await.assert_says("Standings so far");
    stage.bob.ask("spain").await.assert_says("won!");
});

conversation!(what_people_try_first_works, async |stage| {
    stage.boot().await;
    let home = stage.alice.ask("!hangman").await;
    assert_eq!((lines(&home).len(), &*home.labels()[0]), (2, "Play"));
    for (start, label, stop) in [
        ("animals", "animals", "end"),
        ("easy", "easy", "quit"),
        ("start animal", "animals", "end the game"),
        ("start a hard country please", "countries · hard", "stop"),
    ] {
        stage.alice.ask(&format!("!hangman {start}")).await.assert_says(label);
        for line in ["!hangman Q", "!hangman", "!hangman board"] {
            assert_eq!(stage.alice.ask(line).await.board().tried, "q");
        }
        let clues =
            [stage.alice.ask("!hangman clue").await, stage.alice.ask("!hangman clue").await];
        assert_eq!(clues[0].board(), clues[1].assert_says("Clue:").board());
        stage.alice.ask(&format!("!hangman {stop}")).await.assert_says("The word was");
    }
    stage.moderator.ask("!hangman start ||watch||").await;
    stage.alice.ask("!hangman watch").await.assert_says("won!");
    stage.alice.ask("!hangman score").await.assert_says("Wins: 1");
    stage.alice.ask("!hangman start ||fig||").await.assert_says("config setters everyone");
});

conversation!(a_moderators_plain_request_is_no_secret, async |stage| {
    stage.boot().await;
    for words in ["a game", "random", "please", "a quick game, please! 🎉"] {
        let request = stage.moderator.say(&format!("!hangman start {words}"));
        stage.room.reply().await.assert_says("New game");
        stage.moderator.ask("!hangman stop").await;
        assert!(stage.room.message(request.id).is_some(), "{words}");
    }
    for (words, secret, clue) in [
        ("||random||", "random", ""),
        ("game of thrones", "game of thrones", ""),
        ("banana clue: a fruit", "banana", " Clue: a fruit"),
        ("banana (Hint: a fruit)", "banana", " Clue: a fruit"),
        ("||banana|| clue: a fruit", "banana", " Clue: a fruit"),
    ] {
        stage.moderator.ask(&format!("!hangman start {words}")).await.assert_says("set a word");
        let result = stage.alice.ask(&format!("!guess {secret}")).await;
        assert!(lines(&result)[0].ends_with(&format!("**{secret}**.{clue}")), "{}", result.content);
    }
});

conversation!(a_list_keeps_its_name_from_the_words_that_start_ignores, async |stage| {
    stage.boot().await;
    for name in ["random", "animal"] {
        stage.moderator.ask(&format!("!hangman words add {name} plum")).await;
        stage.moderator.ask(&format!("!hangman start {name}")).await;
        stage.moderator.ask("!hangman stop").await.assert_says("plum");
    }
});

conversation!(help_fits_a_phone_in_every_language_and_has_buttons_for_the_rest, async |stage| {
    stage.boot().await;
    let help = stage.moderator.ask("!hangman help").await;
    let more = stage.moderator.press(&help, "For moderators").await;
    stage.moderator.press(&more, "Matches").await.assert_says("podium");
    let friend = stage.alice.in_room(&stage.add_group());
    let help = friend.slash("hangman help").await;
    assert_eq!(help.labels(), ["Play", "Rules", "More games", "Scores"]);
    assert!(!friend.press(&help, "Scores").await.assert_says("stats me").says("hangman top"));
    assert!(!friend.press(&help, "Rules").await.says("just type a letter"));
    for language in ["en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "tr"] {
        stage.admin.ask(&format!("!hangman config language {language}")).await;
        assert!(lines_on_a_phone(&stage.alice.ask("!hangman help").await) <= 12, "{language}");
    }
});

conversation!(every_typed_guess_gets_at_most_eleven_lines, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config autoplay 1h").await;
    for guesses in ["a z sahara b n", "a z x q j k v"] {
        stage.moderator.ask("!hangman start ||banana|| A long fruit").await;
        for guess in guesses.split(' ') {
            let board = stage.alice.ask(&format!("!guess {guess}")).await;
            assert!(lines(&board).len() <= 11 && board.totals().attempted > 0, "{}", board.content);
        }
    }
});

conversation!(a_tapped_win_under_much_chat_is_posted_at_the_bottom, async |stage| {
    stage.boot().await;
    let board = stage.moderator.ask("!hangman start ||aab||").await;
    stage.expect_nothing_owed().await;
    (0..15).for_each(|_| drop(stage.bob.say("how was your weekend")));
    assert_eq!(stage.alice.press(&board, "a").await.id, board.id);
    let result = stage.alice.press(&board, "b").await;
    assert_eq!(stage.room.visible().last().unwrap().assert_says("won!").id, result.id);
    assert_eq!(result.controls().len(), 1);
});

conversation!(a_finished_private_board_has_no_keys, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman words add class aa").await;
    let board = stage.moderator.slash("hangman practice").with("category", "class").await;
    assert_eq!(stage.moderator.press(&board, "a").await.assert_says("won!").controls().len(), 1);
});

conversation!(a_hint_leaves_whoever_taps_a_key_to_press, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config accents strict").await;
    let mut board = stage.moderator.ask("!hangman start ||café||").await;
    for label in ["c", "a", "Hint (1 life)", "f"] {
        board = stage.alice.press(&board, label).await;
    }
    board.assert_says("won!");
});
