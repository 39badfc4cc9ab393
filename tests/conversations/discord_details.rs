//! What Discord's documentation allows, demands or has added lately.

use serde_json::json;
use serenity::all::Permissions;

use crate::support::{BOT, Failure, Fault, Route, Stage, conversation};

conversation!(where_the_bot_may_not_post_it_names_the_permission, async |stage| {
    let thread = stage.room.add_thread();
    stage.boot().await;
    stage.admin.ask("!hangman config clock 10s").await;
    for (room, denied, name) in [
        (&stage.room, Permissions::VIEW_CHANNEL, "**View Channel**"),
        (&stage.room, Permissions::SEND_MESSAGES, "**Send Messages**"),
        (&thread, Permissions::SEND_MESSAGES_IN_THREADS, "**Send Messages in Threads**"),
    ] {
        stage.room.deny_bot(denied);
        let refusal = stage.moderator.in_room(room).slash("hangman match").await;
        assert!(!refusal.assert_says(name).has_board());
    }
    let duel = stage.alice.in_room(&thread).slash("hangman duel").send().await;
    duel.reply().await.assert_says("challenges everyone");
    assert!(duel.reply().await.assert_says("in Threads**").is_private());
});

#[tokio::test]
async fn commands_that_discord_refused_show_in_the_log_and_to_the_doctor() {
    let stage = Stage::new().await;
    stage.discord.inject(Fault::new(Route::Register, Failure::Invalid("description")));
    let bot = stage.boot().await;
    bot.expect_log("0.description: BASE_TYPE_BAD_LENGTH").await;
    assert!(!bot.log().contains("quokka"));
    let doctor = stage.launch().args(["doctor"]).run().await;
    assert!(doctor.stdout().contains("PROBLEM  Discord lacks this version's slash commands"));

    stage.restart().await;
    stage.discord.commands().await;
    assert!(stage.launch().args(["doctor"]).run().await.status().unwrap().success());
    stage.finish().await;
}

conversation!(a_press_in_a_group_counts_without_a_context, async |stage| {
    let alice = stage.alice.in_room(&stage.add_group());
    stage.boot().await;
    let board = alice.slash("hangman start").await;
    stage.discord.tamper(|event| _ = event.data.as_object_mut().unwrap().remove("context"));
    assert_eq!(alice.press(&board, "e").await.board().tried, "e");
});

conversation!(private_replies_do_not_bury_a_board, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config board edit").await;
    stage.play_banana(&stage.room).await;
    for id in 1..=6 {
        let reply = json!({
            "id": id, "channel_id": stage.room.id, "guild_id": stage.server.id, "type": 0,
            "flags": 64, "content": "help", "author": {"id": BOT, "username": "hangman", "bot": true},
        });
        stage.discord.dispatch("MESSAGE_CREATE", Some(stage.server.id), reply);
    }
    assert!(stage.alice.ask("!guess n").await.edited);
});

conversation!(an_event_that_serenity_rejects_keeps_its_mentions, async |stage| {
    let robot = stage.add_robot("robot");
    stage.boot().await;
    stage.discord.tamper(|event| match event.name {
        "MESSAGE_CREATE" => event.data["pinned"] = json!("odd"),
        _ => event.data["entitlements"] = json!("odd"),
    });
    let typed = stage.alice.ask(&format!("!hangman duel {}", robot.mention())).await;
    typed.assert_says("Mention one other player");
    stage
        .alice
        .slash("hangman duel")
        .with("opponent", &robot)
        .await
        .assert_says("Mention one other");
});

conversation!(a_server_that_is_announced_as_unavailable_is_no_lost_event, async |stage| {
    let bot = stage.boot().await;
    stage.discord.dispatch("GUILD_CREATE", None, json!({"id": "77", "unavailable": true}));
    stage.discord.dispatch("MESSAGE_CREATE", None, json!({}));
    bot.expect_log("a MESSAGE_CREATE event").await;
    assert!(!bot.log().contains("GUILD_CREATE"), "{}", bot.log());
});

conversation!(the_welcome_offers_the_languages, async |stage| {
    stage.server.invite_bot(None);
    stage.boot().await;
    let welcome = stage.room.reply().await;
    stage.alice.press(&welcome, "Deutsch").await.assert_says("Manage Server");
    stage.admin.press(&welcome, "Deutsch").await.assert_says("`de`");
    stage.alice.press(&welcome, "Play").await.assert_says("Neues Spiel");
});
