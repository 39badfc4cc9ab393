//! A server's welcome, help, and the words that newcomers try.

use serde_json::json;
use serenity::all::{Permissions, Timestamp};

use crate::support::{BOT, conversation};

conversation!(a_server_that_adds_the_bot_is_welcomed_once_where_it_may_write, async |stage| {
    let [open, shut, offline] = [(); 3].map(|()| stage.add_server("en-US"));
    let rooms = [&open, &shut, &offline].map(|server| [(); 3].map(|()| server.add_room()));
    [&open, &shut, &offline].iter().for_each(|server| server.remove_bot());
    [&rooms[1][0], &rooms[1][2]].iter().for_each(|room| room.deny_bot(Permissions::SEND_MESSAGES));
    stage.boot().await;
    open.invite_bot(Some(&rooms[0][2]));
    shut.invite_bot(Some(&rooms[1][2]));
    let welcome = rooms[0][2].reply().await;
    rooms[1][1].reply().await.assert_says("Thanks");

    stage.expect_nothing_owed().await;
    stage.kill_all();
    offline.invite_bot(None);
    stage.boot().await;
    rooms[2][0].reply().await.assert_says("Thanks");
    stage.alice.in_room(&rooms[0][2]).press(&welcome, "Play").await.board();
    stage.admin.expect_no_answer().await;
    assert!(rooms.as_flattened().iter().all(|room| room.catch_up().is_empty()));
});

conversation!(a_server_that_invited_the_bot_before_its_first_start_is_welcomed, async |stage| {
    stage.server.invite_bot(None);
    stage.discord.tamper(|event| {
        if event.name == "GUILD_CREATE" {
            let yesterday = Timestamp::now().unix_timestamp() - 24 * 60 * 60;
            event.data["joined_at"] = json!(Timestamp::from_unix_timestamp(yesterday).unwrap());
        }
    });
    stage.boot().await;
    stage.room.reply().await.assert_says("Thanks");
});

conversation!(a_mention_or_a_dm_that_is_no_command_gets_short_help, async |stage| {
    stage.boot().await;
    for line in
        [format!("<@{BOT}>"), format!("<@{BOT}> how does this work"), format!("hi <@{BOT}>")]
    {
        assert_eq!(stage.alice.ask(&line).await.labels(), ["Play", "Play today's word", "Help"]);
    }
    stage.alice.is_ignored("!help").await;
    let direct = stage.alice.in_dm();
    let help = direct.ask("hello").await;
    direct.press(&help, "Play").await.board();
    direct.is_ignored("hello again").await;
});

conversation!(help_gives_the_rules_and_has_its_topics, async |stage| {
    stage.boot().await;
    for (line, phrase) in [
        ("rules", "1 point"),
        ("help match", "podium"),
        ("help config", "private panel"),
        ("help words", "attached file"),
        ("leaderboard", "Top players"),
        ("settings", "Settings here"),
    ] {
        stage.alice.ask(&format!("!hangman {line}")).await.assert_says(phrase);
    }
    stage.alice.slash("hangman help").with("topic", "match").await.assert_says("podium");
});

conversation!(skip_deals_another_word_of_the_kind_and_giveup_stops, async |stage| {
    stage.boot().await;
    stage.alice.ask("!hangman start animals").await;
    stage.bob.ask("!hangman skip").await.assert_says("whoever started");
    stage.alice.ask("!hangman skip").await.assert_says("skipped");
    stage.room.reply().await.assert_says("New game").assert_says("animals");
    stage.alice.ask("!hangman give up").await.assert_says("stopped");
});
