//! What is typed while the bot is away.

use serenity::all::Permissions;

use crate::operating::eventually;
use crate::support::{Route, Stage, conversation};

conversation!(guesses_that_were_missed_are_played_in_order_and_once, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.alice.ask("!hangman hint").await;
    stage.alice.ask("!guess banal").await.assert_says("No life lost");
    stage.kill_all();
    for _ in 0..150 {
        stage.carol.say("some chat");
    }
    for (who, line) in [(&stage.bob, "!guess z"), (&stage.carol, "y"), (&stage.bob, "q")] {
        who.say(line);
    }
    stage.moderator.say("!hangman stop");
    stage.boot().await;
    let board = stage.room.reply_where(|reply| reply.says("guessed **q**")).await.board();
    assert_eq!((board.tried.as_str(), board.guesses_left), ("abzq", Some(3)));

    stage.kill_all();
    stage.bob.say("!guess x");
    stage.boot().await;
    let next = stage.room.reply().await;
    assert_eq!(next.board().tried, "abzqx");
    assert!(!next.says("No life lost"));
});

conversation!(a_fresh_login_loses_no_guess_in_a_server_or_a_direct_message, async |stage| {
    let direct = stage.alice.in_dm();
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    direct.ask("!hangman start").await;
    stage.discord.invalidate_sessions();
    stage.alice.say("banana");
    direct.say("!guess e");
    stage.room.reply().await.assert_says("won");
    assert_eq!(direct.room.reply().await.board().tried, "e");
});

conversation!(a_missed_guess_is_not_played_in_the_next_game, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.kill_all();
    stage.bob.say("!guess z");
    stage.discord.configure(|settings| settings.echo = false);
    stage.boot().await;
    stage.moderator.say("!hangman start ||cherry||");
    stage.room.reply_where(|reply| reply.says("set a word")).await;
    stage.discord.expect_requests(Route::History, 1).await;
    assert_eq!(stage.alice.ask("!guess r").await.board().tried, "r");
    assert_eq!(stage.alice.ask("!guess c").await.board().tried, "rc");
});

conversation!(secrets_that_were_missed_are_deleted_and_not_played, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.kill_all();
    let options = stage.moderator.say("!hangman start animals");
    let secrets = ["start ||cherry||", "start quokka", "words add zoo otter"]
        .map(|line| stage.moderator.say(&format!("!hangman {line}")));
    stage.boot().await;
    for secret in secrets {
        stage.room.expect_deleted(secret.id).await;
    }
    stage.room.reply().await.assert_says("send it again");
    assert!(stage.room.message(options.id).is_some());
    assert_eq!(stage.alice.slash("hangman status").await.board().word(), "_ a _ a _ a");
    stage.moderator.slash("hangman words list").await.assert_says("no lists");
});

conversation!(without_the_history_the_game_goes_on_from_where_it_was, async |stage| {
    stage.room.deny_bot(Permissions::READ_MESSAGE_HISTORY);
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.kill_all();
    stage.bob.say("!guess z");
    stage.boot().await;
    stage.discord.expect_requests(Route::History, 1).await;
    assert_eq!(stage.alice.ask("!guess n").await.board().tried, "an");
});

conversation!(what_was_dealt_with_before_a_restart_is_not_dealt_with_again, async |stage| {
    let Stage { admin, alice, bob, .. } = stage;
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    admin.ask(&format!("!hangman ban {}", bob.mention())).await;
    bob.say("!guess z");
    admin.ask(&format!("!hangman unban {}", bob.mention())).await;
    let mut slips = Vec::new();
    for line in ["!hangman dance", "!hangman start animls"] {
        slips.push(alice.say(line));
        stage.room.reply().await;
    }
    stage.kill_all();
    alice.say("!guess n");
    stage.boot().await;
    assert_eq!(stage.room.reply().await.board().tried, "an");
    assert!(slips.iter().all(|slip| stage.room.message(slip.id).is_some()));
});

conversation!(a_live_move_hides_no_missed_one_even_through_another_kill, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config pause 5").await;
    stage.play_banana(&stage.room).await;
    stage.kill_all();
    stage.bob.say("!guess n");
    stage.boot().await;
    stage.alice.say("!guess z");
    stage.room.reply_where(|reply| reply.says("guessed **z**")).await;
    stage.restart().await;
    eventually("the missed guess", async || {
        stage.room.lowest_board().board().word() == "_ a n a n a"
    })
    .await;
    stage.room.catch_up();
});
