//! Being forgotten leaves nothing behind, and gains nobody anything.

use crate::operating::eventually;
use crate::support::{Stage, conversation};

#[tokio::test]
async fn a_forgotten_name_is_in_none_of_the_databases_files() {
    let stage = Stage::new().await;
    let zelda = stage.add_player("zeldaquux");
    let is_readable = || {
        let files = std::fs::read_dir(stage.folder()).unwrap().map(|file| file.unwrap().path());
        let texts =
            files.map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned());
        texts
            .into_iter()
            .any(|text| text.contains("zeldaquux") || text.contains(&zelda.id.to_string()))
    };
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    zelda.ask("!guess n").await;
    zelda.ask("!guess b").await.assert_says("won");
    assert!(is_readable());
    zelda.ask("!hangman forget confirm").await.assert_says("erased");
    eventually("the name to go", async || !is_readable()).await;
    stage.finish().await;
}

conversation!(forgetting_in_a_server_erases_the_direct_message_channel, async |stage| {
    let direct = stage.alice.in_dm();
    stage.boot().await;
    direct.ask("!hangman config timezone Europe/Warsaw").await.assert_says("is now");
    direct.ask("!hangman start").await.board();
    stage.alice.ask("!hangman forget confirm").await.assert_says("erased");

    direct.ask("!hangman status").await.assert_says("No game");
    direct.ask("!hangman config timezone").await.assert_says("**timezone** `UTC`");
    stage.launch().args(["export", "all.json"]).run().await;
    let export = std::fs::read_to_string(stage.folder().join("all.json")).unwrap();
    assert!(!export.contains(&direct.room.id.to_string()), "{export}");
    assert!(!export.contains(&direct.id.to_string()), "{export}");
});

conversation!(forgetting_does_not_renew_a_players_misses, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config misses 2").await;
    stage.play_banana(&stage.room).await;
    stage.bob.ask("!guess x").await;
    stage.bob.ask("!hangman forget confirm").await.assert_says("erased");
    stage.restart().await;
    stage.bob.ask("!guess y").await.board();
    stage.bob.ask("!guess z").await.assert_says("used up your misses");
    assert_eq!(stage.carol.ask("!guess z").await.board().guesses_left, Some(3));
});
