//! Work that must not grow with a list, with chat or with a crowd.

use futures_util::future::join_all;

use crate::support::{File, Limit, Message, conversation};

fn words(range: std::ops::Range<usize>) -> File {
    File::new("big.txt", range.map(|n| format!("agent{n}\n")).collect::<String>())
}

conversation!(a_class_that_practises_from_a_list_does_not_read_it_each, async |stage| {
    stage.boot().await;
    stage.moderator.upload("!hangman words import big", words(0..2_000)).await;
    stage.moderator.ask("!hangman words open big").await;
    stage.alice.slash("hangman practice").with("category", "big").await.board();
    // Whoever read the list now would find it empty.
    crate::operating::execute(stage, "UPDATE word_lists SET entries = '[]'").await;
    let pupils = (0..20).map(|n| stage.add_player(&format!("pupil{n}")));
    let boards =
        pupils.map(|pupil| pupil.slash("hangman practice").with("category", "big").into_future());
    assert!(join_all(boards).await.iter().all(Message::has_board));

    stage.moderator.upload("!hangman words import big", File::new("a.txt", "ox")).await;
    assert_eq!(stage.alice.ask("!hangman start big").await.board().word(), "_ _");
});

conversation!(chat_takes_no_guesss_place_during_a_slow_save, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||uncopyrightable||").await;
    let onlookers: Vec<_> = (0..200).map(|n| stage.add_player(&format!("onlooker{n}"))).collect();
    let lock = stage.lock_database().await;
    for (letter, onlookers) in "uncopyrigh".chars().zip(onlookers.chunks(20)) {
        stage.alice.say(&if letter == 'u' { "!guess u".into() } else { letter.to_string() });
        for (onlooker, line) in onlookers.iter().zip(["lunch?", "lunch?", "k"].iter().cycle()) {
            onlooker.say(line);
        }
    }
    // This has a queue of its own, so its answer shows that all the above has arrived.
    stage.bob.ask("!hangman help").await;
    drop(lock);
    stage
        .room
        .reply_where(|message| message.board().word().starts_with("u n c o p y r i g h _"))
        .await;
    stage.admin.expect_no_answer().await;
});

conversation!(chat_gets_no_answer_while_storage_fails, async |stage| {
    stage.boot().await;
    crate::operating::execute(stage, "ALTER TABLE sessions RENAME TO away").await;
    for _ in 0..20 {
        stage.alice.say("!hangman start");
        stage.bob.say("lunch?");
    }
    stage.room.reply().await.assert_says("couldn't save");
    while stage.room.reply_within(std::time::Duration::from_millis(300)).await.is_some() {}
    assert!(!stage.room.transcript().iter().any(|message| message.says(&stage.bob.mention())));
});

conversation!(a_crowd_asking_for_the_daily_word_does_not_hold_up_the_game, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||banana||").await;
    stage.discord.configure(|discord| discord.channel_limit = Limit::CHANNEL);
    (0..25).for_each(|n| _ = stage.add_player(&format!("player{n}")).say("!hangman daily"));
    stage.room.reply().await.assert_says("Tap the button");
    stage.bob.say("!guess a");
    stage.room.reply_where(Message::has_board).await;
    let prompts = stage.room.visible().into_iter().filter(|message| message.says("Tap the button"));
    assert!(prompts.count() <= 3);
});

conversation!(a_list_that_has_outgrown_one_file_is_exported_in_several, async |stage| {
    stage.boot().await;
    let moderator = &stage.moderator;
    moderator.upload("!hangman words import big", words(0..20_000)).await;
    moderator.upload("!hangman words add big", words(20_000..20_002)).await.assert_says("20002");
    let export = moderator.slash("hangman words export").with("name", "big").send().await;
    let (first, second) = (export.reply().await, export.reply().await);
    second.assert_says("file 2 of 2");
    moderator.upload("!hangman words import copy", first.files[0].clone()).await;
    let add = moderator.slash("hangman words add").with("name", "copy");
    add.with("file", second.files[0].clone()).await.assert_says("now has 20002");
});
