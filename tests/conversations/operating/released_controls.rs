//! Messages from 0.1.0 are still in people's channels, so their controls must keep working.
//!
//! Every id here is written out as that release made it, and is used on the games in its database.
//! If one of these tests fails, mend the bot and not the id.

use std::time::{SystemTime, UNIX_EPOCH};

use super::execute;
use super::releases::{copy_database, import_export, release};
use super::scene::Scene;
use crate::support::{Message, Speaker, Stage, conversation};

/// Boots the bot on what 0.1.0 stored: its SQLite file, or on PostgreSQL its export.
async fn boot_on_release(stage: &Stage) -> Scene {
    let scene = if stage.is_postgres() {
        import_export(stage, &release("0.1.0")).await
    } else {
        copy_database(stage, &release("0.1.0")).await
    };
    // A practice round lasts a day, so the one that was recorded is made to begin now.
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
    let renew = format!(
        "UPDATE game_tables SET state = REPLACE(state, '1798203361881', '{now}'),
         expires_at = {now} + 86400000 WHERE kind = 'practice'"
    );
    execute(stage, &renew).await;
    stage.boot().await;
    scene
}

/// Stands for the old public message that a control is on.
async fn public_message(person: &Speaker) -> Message {
    person.slash("hangman stats").await
}

async fn private_message(person: &Speaker) -> Message {
    person.slash("hangman help").await
}

conversation!(the_controls_of_a_channels_game_from_0_1_0, async |stage| {
    boot_on_release(stage).await;
    let (player, old) = (&stage.owner, public_message(&stage.owner).await);
    let board = player.press_id(&old, "c/2105656919/guess n").await.board();
    assert_eq!((board.word().as_str(), board.guesses_left), ("_ a n a n a", Some(7)));
    let board = player.pick_id(&old, "c/2105656919/solve 0", "q").await.board();
    assert_eq!(board.guesses_left, Some(6));
    player.press_id(&old, "c/2105656919/hint").await.assert_says("last letter");
    player.press_id(&old, "c/2105656918/guess b").await.assert_says("That game is over");
    assert_eq!(player.press_id(&old, "c/2105656919/solve").form().await.title(), "Solve it");
    assert_eq!(player.submit_id(&old, "c/2105656919/solve", &["banana"]).await.totals(), (2, 2, 0));

    for (play_again, label) in [
        ("//start", "English"),
        ("//start any en", "English"),
        ("//start animals hard es", "animals · hard · Spanish"),
        ("//start zoo en", "zoo"),
    ] {
        stage.admin.press_id(&old, play_again).await.assert_says(label).board();
        stage.admin.slash("hangman stop").await.assert_says("stopped");
    }
});

conversation!(the_controls_of_a_match_from_0_1_0, async |stage| {
    let scene = boot_on_release(stage).await;
    let (host, player) = (stage.admin.in_room(&scene.night), stage.owner.in_room(&scene.night));
    let old = public_message(&player).await;
    let board = player.press_id(&old, "c/1707150152/guess e").await;
    assert_eq!(board.assert_says("Word 2 of 3").board().word(), "é m e _");
    player.pick_id(&old, "c/1707150152/solve 0", "u").await.assert_says("won");
    // Seven points from the first word, and three letters and the finish of a hard one.
    scene.night.reply_where(|it| it.says("Standings")).await.assert_says("25 points");
    host.press_id(&old, "c/1707150152/next").await.assert_says("Word 3 of 3").assert_says("Tall");
});

conversation!(the_controls_of_a_practice_round_from_0_1_0, async |stage| {
    boot_on_release(stage).await;
    let (player, old) = (&stage.owner, private_message(&stage.owner).await);
    let reply = player.press_id(&old, "p/3280876187/guess o").await;
    assert!(reply.is_private());
    assert_eq!(reply.board().word(), "_ _ _ o _ o _ _");
    let board = player.pick_id(&old, "p/3280876187/solve 0", "v").await.board();
    assert_eq!(board.word(), "v _ _ o _ o _ _");
    player.press_id(&old, "p/3280876187/hint").await.assert_says("Done with force and energy");
    assert_eq!(player.press_id(&old, "//practice").await.board().word(), "v _ _ o _ o _ _");
    assert_eq!(player.press_id(&old, "p/3280876187/solve").form().await.title(), "Solve it");
    player.submit_id(&old, "p/3280876187/solve", &["vigorous"]).await.assert_says("won");
    let next = player.press_id(&old, "p/3280876187/practice any en").await;
    assert_eq!((next.is_private(), next.board().guesses_left), (true, Some(8)));
    player.press_id(&old, "//practice zoo en").await.assert_says("zoo").board();
});

conversation!(the_controls_of_a_daily_word_from_0_1_0, async |stage| {
    boot_on_release(stage).await;
    let (player, old) = (&stage.owner, private_message(&stage.owner).await);
    player.press_id(&old, "en/96947531/guess a").await.assert_says("That game is over");
    let shared = player.press_id(&old, "en/96947531/share").await;
    assert!(!shared.assert_says("solved the daily word of 2026-12-25").is_private());

    let today = stage.alice.press_id(&shared, "//daily").await;
    assert!(today.assert_says("Daily word").assert_says("English").is_private());
    // Today's game has an id of its own, which is all that is not written out.
    let today = stage.alice.press_id(&shared, "//daily es").await;
    let game = today.control("Solve").unwrap().custom_id.split('/').nth(1).unwrap().to_owned();
    let pressed = stage.alice.press_id(&today, &format!("es/{game}/guess e")).await;
    assert!(pressed.assert_says("Spanish").board().tried.contains('e'));
    let picked = stage.alice.pick_id(&today, &format!("es/{game}/solve 0"), "ñ").await;
    assert!(picked.board().tried.contains('ñ'));
    stage.alice.press_id(&today, &format!("es/{game}/hint")).await.assert_says("Clue:");
});

conversation!(the_controls_from_0_1_0_that_belong_to_no_game, async |stage| {
    boot_on_release(stage).await;
    let (admin, player, old) = (&stage.admin, &stage.owner, public_message(&stage.admin).await);
    assert_eq!(admin.press_id(&old, "//words add zoo").form().await.title(), "Add words");
    admin.submit_id(&old, "//words add zoo", &["lynx"]).await.assert_says("4 entries");
    assert!(admin.press_id(&old, "//words show zoo").await.assert_says("lynx").is_private());
    assert!(admin.press_id(&old, "//words export zoo").await.assert_says("Here is").is_private());
    admin.press_id(&old, "//top reset confirm").await.assert_says("leaderboards are reset");
    player.press_id(&old, "//forget").await.assert_says("This erases your records");
    player.press_id(&old, "//forget confirm").await.assert_says("is erased");

    assert_eq!(admin.press_id(&old, "//custom").form().await.title(), "Set a secret word");
    admin.submit_id(&old, "//custom", &["kiwi", "Green inside"]);
    let started = stage.room.reply_where(|it| it.says("Green inside")).await;
    assert_eq!(started.board().word(), "_ _ _ _");
});
