//! The buttons and menus on a board, and the forms that buttons open.

use std::time::Duration;

use crate::support::{Callback, Failure, Fault, Message, Route, Stage, conversation};

async fn set_word(stage: &Stage, word: &str) -> Message {
    stage.moderator.ask(&format!("!hangman start ||{word}||")).await
}

fn letters(board: &Message) -> String {
    let mut labels = board.labels();
    labels.retain(|label| label.chars().count() == 1);
    labels.sort();
    labels.concat()
}

conversation!(every_board_offers_each_unguessed_letter, async |stage| {
    stage.boot().await;
    let first = stage.alice.slash("hangman start").await;
    assert_eq!(letters(&first), "abcdefghijklmnopqrstuvwxyz");
    stage.alice.slash("hangman stop").await;
    assert_eq!(letters(&set_word(stage, "crème brûlée").await), "abcdefghijklmnopqrstuvwxyz");
    stage.alice.ask("!guess é").await;
    let short = stage.alice.ask("!guess q").await;
    assert_eq!(letters(&stage.alice.press(&short, "Letters").await), "abcdfghijklmnoprstuvwxyz");
});

conversation!(a_press_updates_the_board_with_one_call, async |stage| {
    stage.boot().await;
    stage.discord.commands().await;
    let first = set_word(stage, "quiz").await;
    let before = stage.discord.requests().len();
    let by_button = stage.alice.press(&first, "i").await;
    let by_menu = stage.bob.press(&by_button, "q").await;
    assert!(by_menu.edited && by_menu.id == first.id);
    assert_eq!(by_menu.board().word(), "q _ i _");
    let routes: Vec<_> =
        stage.discord.requests()[before..].iter().map(|request| request.route).collect();
    assert_eq!(routes, [Route::Callback, Route::Callback]);
});

conversation!(a_word_in_any_alphabet_is_won_by_controls_alone, async |stage| {
    stage.boot().await;
    for (accents, word, presses) in [
        ("loose", "Οδυσσεύς", "οδυσε"),
        ("loose", "Ёжик", "ежик"),
        ("loose", "їжак", "їжак"),
        ("loose", "שלום", "שלומ"),
        ("loose", "كتاب", "كتاب"),
        ("loose", "ねこカフェ", "ねこかふえ"),
        ("loose", "Москва city", "москваcity"),
        ("strict", "Łódź", "d"),
        ("strict", "ёлка", "ёлка"),
        ("strict", "γάτα", "γάτα"),
    ] {
        stage.admin.slash("hangman config").with("key", "accents").with("value", accents).await;
        let mut board = stage.moderator.slash("hangman custom").form().await.submit(&[word]).await;
        assert!(letters(&board).chars().count() > 20, "the letters give {word} away");
        for letter in presses.chars() {
            board = stage.alice.press(&board, &letter.to_string()).await;
        }
        board.assert_says("won!").assert_says("6 guesses left");
    }
});

conversation!(controls_are_the_same_whatever_the_word, async |stage| {
    stage.boot().await;
    let mut seen = Vec::new();
    for word in ["banana", "jukebox"] {
        let form = stage.moderator.slash("hangman custom").form().await;
        let controls = form.submit(&[word, "a clue"]).await.controls();
        // Only the game's random number may differ.
        seen.push(format!("{controls:?}").replace(|c: char| c.is_ascii_digit(), ""));
        stage.moderator.slash("hangman stop").await;
    }
    assert_eq!(seen[0], seen[1]);
});

conversation!(simultaneous_presses_leave_the_newest_board_showing, async |stage| {
    stage.boot().await;
    let first = set_word(stage, "uncopyrightable").await;
    stage.discord.configure(|discord| discord.delay = Duration::from_millis(50));
    let players = [&stage.alice, &stage.bob, &stage.carol];
    let presses = "u n c o p y r i g h t a".split(' ').zip(players.into_iter().cycle());
    let presses: Vec<_> = presses.map(|(letter, player)| player.press(&first, letter)).collect();
    for press in presses {
        press.callback().await;
    }
    let mut blanks = first.board().blanks();
    while blanks > 3 {
        let next = stage.room.reply().await;
        assert!(next.id == first.id && next.board().blanks() < blanks);
        blanks = next.board().blanks();
    }
    stage.admin.expect_no_answer().await;
});

conversation!(a_press_that_discord_drops_is_shown_in_a_new_board, async |stage| {
    stage.boot().await;
    let first = set_word(stage, "banana").await;
    stage.discord.inject(Fault::new(Route::Callback, Failure::Status(404, 10_062)));
    stage.alice.press(&first, "a");
    let posted = stage.room.reply().await;
    assert!(!posted.edited);
    assert_eq!(posted.board().word(), "_ a _ a _ a");
});

conversation!(a_dropped_press_never_turns_up_after_a_newer_one, async |stage| {
    stage.boot().await;
    let first = set_word(stage, "banana").await;
    let earlier = stage.discord.requests_to(Route::Callback).len();
    stage.discord.inject(Fault::new(Route::Callback, Failure::Throttle(Duration::from_secs(1))));
    stage.discord.inject(Fault::new(Route::Callback, Failure::Status(404, 10_062)));
    stage.alice.press(&first, "a");
    stage.discord.expect_requests(Route::Callback, earlier + 1).await;
    stage.bob.press(&first, "n");
    stage.room.reply_where(|reply| reply.board().word() == "_ a n a n a").await;
    while stage.room.reply_within(Duration::from_millis(300)).await.is_some() {}
    assert_eq!(stage.room.lowest_board().board().word(), "_ a n a n a");
});

conversation!(refused_presses_are_private_and_leave_the_board_alone, async |stage| {
    stage.boot().await;
    let first = set_word(stage, "banana").await;
    let current = stage.alice.press(&first, "a").await;
    for (press, reason) in [
        (stage.bob.press(&first, "a"), "already guessed"),
        (stage.moderator.press(&first, "b"), "You set this word"),
        (stage.moderator.press(&first, "Solve"), "You set this word"),
        (stage.bob.press_id(&first, "from another version"), "out of date"),
        (stage.bob.press_id(&first, "c/x/guess b"), "out of date"),
    ] {
        assert!(press.await.assert_says(reason).is_private());
    }
    assert_eq!(stage.room.message(first.id).unwrap().content, current.content);
});

conversation!(controls_and_open_forms_work_after_a_restart, async |stage| {
    stage.boot().await;
    let first = set_word(stage, "banana").await;
    let form = stage.bob.press(&first, "Solve").form().await;
    stage.restart().await;
    assert_eq!(stage.carol.press(&first, "Solve").callback().await, Callback::Form);
    assert_eq!(stage.alice.press(&first, "a").await.board().word(), "_ a _ a _ a");
    assert_eq!(form.submit(&["Banana"]).await.assert_says("won!").id, stage.room.lowest_board().id);
});

conversation!(a_finished_games_controls_never_touch_the_next, async |stage| {
    stage.boot().await;
    let old = set_word(stage, "banana").await;
    let form = stage.bob.press(&old, "Solve").form().await;
    stage.alice.ask("!guess banana").await;
    assert!(stage.alice.press(&old, "a").await.assert_says("game is over").is_private());
    set_word(stage, "papaya").await;
    let presses = ["a", "z", "Solve", "Hint (1 life)"].map(|label| stage.alice.press(&old, label));
    for press in presses.into_iter().chain([form.submit(&["papaya"])]) {
        assert!(press.await.assert_says("game is over").is_private());
    }
    let board = stage.alice.ask("!hangman status").await.board();
    assert_eq!((board.blanks(), board.guesses_left), (6, Some(6)));
});

conversation!(play_again_starts_one_game_with_the_same_options, async |stage| {
    stage.boot().await;
    stage.alice.ask("!hangman start food hard fr").await;
    let result = stage.alice.ask("!hangman stop").await;
    assert_eq!(result.labels(), ["Play again"]);
    let [first, second] =
        [&stage.bob, &stage.carol].map(|player| player.press(&result, "Play again"));
    let next = first.await;
    assert!(!next.assert_says("food · hard · French").is_private() && next.id != result.id);
    assert!(second.await.assert_says("already on").is_private());
});

conversation!(a_wrong_solution_costs_a_life_on_the_same_board, async |stage| {
    stage.boot().await;
    let first = set_word(stage, "ice cream").await;
    let form = stage.alice.press(&first, "Solve").form().await;
    let missed = form.submit(&["ice dream"]).await;
    assert_eq!((missed.id, missed.board().guesses_left), (first.id, Some(5)));
    assert!(form.submit(&["ice"]).await.assert_says("No life lost").is_private());
});

conversation!(a_word_set_through_the_form_never_touches_the_channel, async |stage| {
    stage.boot().await;
    let door = stage.moderator.ask("!hangman custom").await;
    assert!(stage.alice.press(&door, "Set a word").await.assert_says("moderators").is_private());
    assert!(stage.alice.slash("hangman custom").await.assert_says("moderators").is_private());
    let form = stage.moderator.press(&door, "Set a word").form().await;
    assert_eq!(form.labels(), ["Word or phrase", "Clue (optional)"]);
    assert!(form.submit(&["42"]).await.assert_says("at least 2 letters").is_private());
    let board = form.submit(&["banana", "a yellow fruit"]).await;
    assert!(!board.assert_says("a yellow fruit").is_private());
    assert_eq!(board.board().blanks(), 6);
    assert!(!stage.room.transcript().iter().any(|message| message.says("banana")));
});

conversation!(permission_is_checked_again_when_a_form_is_submitted, async |stage| {
    stage.boot().await;
    let custom = stage.moderator.slash("hangman custom").form().await;
    let add = stage.moderator.slash("hangman words add").with("name", "zoo").form().await;
    stage.server.set_roles(stage.moderator.id, &[]);
    for form in [custom, add] {
        assert!(form.submit(&["banana"]).await.assert_says("Only moderators").is_private());
    }
    stage.admin.ask("!hangman status").await.assert_says("No game");
    stage.admin.ask("!hangman words").await.assert_says("no lists");
});
