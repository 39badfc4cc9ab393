//! Requests that fail, are rate limited or are refused.

use std::time::Duration;

use futures_util::future::join_all;
use serenity::all::Permissions;

use crate::support::{Failure, Fault, Request, Room, Route, Stage, conversation};

const SECOND: Duration = Duration::from_secs(1);
const AUTOMOD: Failure = Failure::Status(400, 200_000);

fn posts(stage: &Stage, room: &Room) -> Vec<Request> {
    let mut posts = stage.discord.requests_to(Route::Post);
    posts.retain(|post| post.channel == Some(room.id));
    posts
}

async fn arrives_once(stage: &Stage, fault: Fault) {
    let room = stage.server.add_room();
    stage.discord.inject(fault.only_in(room.id));
    let alice = stage.alice.in_room(&room);
    alice.ask("!hangman start").await.assert_says("New game");
    // Replies keep their order, so a second board would come before this one.
    alice.ask("!hangman stop").await.assert_says("stopped the game");
    let posts = posts(stage, &room);
    assert_eq!(posts[0].json(), posts[1].json(), "{fault:?}");
    assert_eq!(posts[0].json()["enforce_nonce"], true);
}

async fn is_given_up_on(stage: &Stage) {
    let room = stage.server.add_room();
    stage.play_banana(&room).await;
    let fault = Fault::new(Route::Post, Failure::Status(500, 0));
    stage.discord.inject(fault.only_in(room.id).times(6));
    let bob = stage.bob.in_room(&room);
    bob.say("!guess n");
    while posts(stage, &room).len() < 2 + 6 {
        room.expect_silence_for(SECOND / 20).await;
    }
    let board = bob.ask("!guess x").await;
    assert_eq!(board.board().word(), "_ a n a n a");
    board.assert_says("guessed **x**");
    let attempts = &posts(stage, &room)[2..8];
    for (n, pair) in attempts.windows(2).enumerate() {
        assert!(pair[1].at - pair[0].at >= SECOND / 4 * (1 << n), "retry {n} came early");
    }
}

// Side by side, since each is mostly waiting.
conversation!(a_failed_post_is_retried_a_few_times_and_arrives_exactly_once, async |stage| {
    stage.boot().await;
    let faults = [Failure::Status(502, 0), Failure::Reset, Failure::Hang]
        .map(|failure| Fault::new(Route::Post, failure))
        .into_iter()
        .flat_map(|fault| [fault, fault.after_effect()]);
    let given_up = tokio::time::timeout(60 * SECOND, is_given_up_on(stage));
    let (_, given_up) =
        tokio::join!(join_all(faults.map(|fault| arrives_once(stage, fault))), given_up);
    given_up.expect("six attempts");
});

conversation!(a_429_is_waited_out_and_nothing_is_lost, async |stage| {
    stage.boot().await;
    for failure in [Failure::Throttle(SECOND), Failure::GlobalThrottle(SECOND)] {
        let room = stage.server.add_room();
        stage.discord.inject(Fault::new(Route::Post, failure));
        stage.play_banana(&room).await;
        let posts = posts(stage, &room);
        assert_eq!(posts.len(), 3);
        assert!(posts[1].at - posts[0].at >= SECOND);
    }
});

conversation!(a_global_429_holds_back_every_channel, async |stage| {
    let other = stage.bob.in_room(&stage.server.add_room());
    stage.boot().await;
    stage.discord.inject(Fault::new(Route::Post, Failure::GlobalThrottle(2 * SECOND)));
    stage.alice.say("!hangman start");
    let told = stage.discord.expect_requests(Route::Post, 1).await[0].at;
    // Nothing outside the bot tells when it has read the 429.
    stage.room.expect_silence_for(SECOND / 4).await;
    assert!(other.ask("!hangman start").await.at - told >= 2 * SECOND);
    stage.room.reply().await.assert_says("New game");
});

conversation!(more_429s_than_there_are_retries_lose_nothing, async |stage| {
    stage.boot().await;
    stage.discord.inject(Fault::new(Route::Post, Failure::Throttle(Duration::ZERO)).times(10));
    stage.alice.ask("!hangman start").await.assert_says("New game");
});

conversation!(a_game_that_nobody_saw_is_void_and_the_permission_is_named_once, async |stage| {
    let bot = stage.boot().await;
    stage.room.deny_bot(Permissions::SEND_MESSAGES);
    for attempt in 1..=2 {
        stage.alice.say("!hangman start");
        stage.discord.expect_requests(Route::Post, attempt).await;
        stage.expect_game_over(&stage.room).await;
    }
    stage.room.deny_bot(Permissions::empty());
    assert_eq!(stage.alice.ask("!hangman start").await.totals(), (0, 0, 0));
    assert_eq!(posts(stage, &stage.room).len(), 3);
    assert_eq!(bot.log().matches("Send Messages (").count(), 1);
});

conversation!(an_automod_block_is_not_retried_and_the_game_goes_on, async |stage| {
    let bot = stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.inject(Fault::new(Route::Post, AUTOMOD));
    stage.bob.say("!guess n");
    bot.expect_log("AutoMod").await;
    let next = stage.bob.ask("!guess x").await;
    assert_eq!(next.assert_says("guessed **x**").board().word(), "_ a n a n a");
    assert_eq!(posts(stage, &stage.room).len(), 4);
});

conversation!(a_blocked_edit_is_not_tried_again_as_a_post, async |stage| {
    let bot = stage.boot().await;
    stage.admin.ask("!hangman config board edit").await;
    stage.play_banana(&stage.room).await;
    stage.discord.inject(Fault::new(Route::Edit, AUTOMOD));
    stage.bob.say("!guess n");
    bot.expect_log("AutoMod").await;
    stage.bob.ask("!guess x").await.assert_says("guessed **x**");
});

conversation!(a_locked_thread_is_not_retried, async |stage| {
    let bot = stage.boot().await;
    let thread = stage.room.add_thread();
    thread.set_locked(true);
    let moderator = stage.moderator.in_room(&thread);
    moderator.say("!hangman start");
    bot.expect_log("the thread is locked").await;
    stage.expect_game_over(&thread).await;
    thread.set_locked(false);
    assert_eq!(moderator.ask("!hangman start").await.totals(), (0, 0, 0));
    assert_eq!(posts(stage, &thread).len(), 2);
});

conversation!(a_flood_in_a_muted_channel_makes_few_requests, async |stage| {
    stage.boot().await;
    stage.room.deny_bot(Permissions::SEND_MESSAGES);
    for _ in 0..200 {
        stage.alice.say("!hangman help");
    }
    stage.discord.expect_requests(Route::Post, 2).await;
    let posts = posts(stage, &stage.room);
    assert!(posts.windows(2).all(|pair| pair[1].at - pair[0].at >= SECOND));
});

conversation!(the_board_arrives_without_history_or_the_message_that_it_answers, async |stage| {
    stage.boot().await;
    stage.room.deny_bot(Permissions::READ_MESSAGE_HISTORY);
    stage.play_banana(&stage.room).await;
    let guess = stage.bob.say("!guess n");
    stage.room.delete_message(guess.id);
    assert_eq!(stage.room.reply().await.board().word(), "_ a n a n a");
});
