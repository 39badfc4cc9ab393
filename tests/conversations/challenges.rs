//! Challenges, as the channel, each player and the host see them.

use std::time::Duration;

use serenity::all::{PermissionOverwriteType, Permissions};

use crate::duels::{add_list_of_one, open_board};
use crate::operating::eventually;
use crate::support::{Message, Route, Speaker, Stage, conversation};

/// Each is solved by tapping its one letter, which its length tells.
async fn add_list_of_two(stage: &Stage) {
    stage.moderator.ask("!hangman words add two aa; The short one\nbbb; The long one").await;
}

/// Plays both words, and loses the long one unless `knows_both`. Gives the score.
async fn play(player: &Speaker, card: &Message, knows_both: bool) -> Message {
    let mut board = open_board(player, card).await;
    for number in 1..=2 {
        board.assert_says(&format!("Word {number} of 2"));
        let letters = match board.board().blanks() {
            2 => "a",
            _ if knows_both => "b",
            _ => "zxqjvw",
        };
        for letter in letters.chars() {
            board = player.press(&board, &letter.to_string()).await;
        }
        if number == 1 {
            board = player.press(&board, "Next word").await;
        }
    }
    player.room.reply_where(|message| message.says("Your score")).await
}

conversation!(the_card_counts_the_players_and_the_result_has_the_words, async |stage| {
    let Stage { moderator, alice, bob, room, .. } = stage;
    stage.boot().await;
    add_list_of_two(stage).await;
    alice.ask("!hangman challenge two").await.assert_says("Only moderators can play");
    let card = moderator.ask("!hangman challenge two").await;
    card.assert_says("see your results");
    let score = play(alice, &card, false).await;
    assert!(score.assert_says("1 of 2").assert_says("**bbb**: The long one").is_private());
    play(bob, &card, true).await;
    let now = || room.message(card.id).unwrap();
    eventually("the count", async || now().says("Players: 2 · finished: 2")).await;
    assert!(!now().assert_says("🥇 bob: 2 of 2").says("bbb"));
    let edits = room.transcript().into_iter().filter(|shown| shown.id == card.id && shown.edited);
    let times: Vec<_> = edits.map(|edit| edit.at).collect();
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(1)));

    stage.restart().await;
    moderator.press(&card, "End now");
    let result = room.reply_where(|message| message.control("Rematch").is_some()).await;
    result.assert_says("**bbb**").assert_says("🥈 alice: 1 of 2 · 6 misses");
    eventually("the card's end", async || now().labels() == ["Report"]).await;
    alice.press(&result, "My score").await.assert_says("Your score: 1 of 2");
});

conversation!(homework_names_nobody_and_gives_its_host_a_file, async |stage| {
    let (teacher, pupil) = (&stage.moderator, stage.add_player("=SUM(A1)"));
    stage.boot().await;
    add_list_of_two(stage).await;
    let offer = teacher.slash("hangman challenge").with("category", "two").with("count", 2);
    let card = offer.with("duration", "7 days").with("private", true).await;
    play(&pupil, &card, false).await;
    let report = teacher.press(&card, "Report").await;
    assert!(report.assert_says("**bbb**: 1 of 1").assert_says("1 of 2").is_private());
    let rows: Vec<&str> = report.files[0].text().lines().collect();
    assert!(rows[0].contains(r#""aa""#) && rows[0].contains(r#""bbb""#), "{}", rows[0]);
    let figures = format!(r#""'=SUM(A1)","{}","1","1","2","6","#, pupil.mention());
    assert!(rows.len() == 2 && rows[1].starts_with(&figures), "{}", rows[1]);

    teacher.press(&card, "End now");
    stage.room.reply_where(|message| message.control("Rematch").is_some()).await;
    for public in stage.room.transcript().iter().filter(|message| !message.is_private()) {
        assert!(
            !["<@", "SUM", "1 of 2"].iter().any(|part| public.says(part)),
            "{}",
            public.content
        );
    }
});

conversation!(a_challenge_works_in_a_group_by_buttons_alone, async |stage| {
    let group = stage.add_group();
    let (alice, bob) = (stage.alice.in_room(&group), stage.bob.in_room(&group));
    stage.boot().await;
    let card = alice.slash("hangman challenge").await;
    let boards = [open_board(&alice, &card).await, open_board(&bob, &card).await];
    assert_eq!(boards[0].board(), boards[1].board());
    group.message(card.id).unwrap().assert_says("Players: 2");
    alice.press(&card, "End now");
    let result = group.reply_where(|message| message.says("The words:")).await;
    assert!(!bob.press(&result, "Rematch").await.assert_says("5 words").is_private());
    assert!(
        [Route::Post, Route::Edit].iter().all(|&route| stage.discord.requests_to(route).is_empty())
    );
});

conversation!(where_discord_makes_every_answer_private_the_bot_says_so, async |stage| {
    let foreign = stage.add_server("en-US");
    let room = foreign.add_room();
    let her = PermissionOverwriteType::Member(stage.alice.id);
    room.overwrite(her, Permissions::empty(), Permissions::USE_EXTERNAL_APPS);
    foreign.remove_bot();
    stage.boot().await;
    stage.alice.in_room(&room).slash("hangman duel").send().await;
    room.reply_where(|message| message.says("Use External Apps")).await;
});

conversation!(slash_guess_goes_to_the_board_that_was_last_played_on, async |stage| {
    let Stage { moderator, alice, room, .. } = stage;
    let guess = async |text| alice.slash("guess").with("guess", text).await;
    stage.boot().await;
    add_list_of_one(stage).await;
    moderator.ask("!hangman start ||planet||").await;
    let card = alice.ask("!hangman duel pair").await;
    open_board(alice, &card).await;
    stage.restart().await;
    let own = guess("a").await;
    assert!(own.is_private() && own.board().word() == "_ a _ a _ a");

    alice.say("!guess p");
    room.reply_where(|message| message.says("guessed **p**")).await;
    assert_eq!(guess("l").await.board().word(), "p l _ _ _ _");
    alice.press(&own, "n").await;
    assert!(guess("banana").await.assert_says("Solved").is_private());
    assert_eq!(guess("a").await.board().word(), "p l a _ _ _");

    let card = moderator.slash("hangman challenge").await;
    open_board(alice, &card).await;
    moderator.press(&card, "End now");
    room.reply_where(|message| message.says("The words:")).await;
    assert!(guess("secret").await.assert_says("private game is over").is_private());
    assert_eq!(guess("n").await.board().guesses_left, Some(6));
});
