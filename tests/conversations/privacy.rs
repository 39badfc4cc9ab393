//! What is stored about people, and being forgotten.

use crate::matches::begin;
use crate::records::{record, set_word, win};
use crate::support::{Speaker, Stage, conversation};

/// All that the database holds, as text.
async fn stored(stage: &Stage) -> String {
    let file = stage.folder().join(format!("export-{}.json", rand::random::<u32>()));
    let export = stage.launch().args(["export".as_ref(), file.as_os_str()]).run().await;
    std::fs::read_to_string(file).unwrap_or_else(|_| panic!("no export: {}", export.log()))
}

async fn is_stored(stage: &Stage, person: &Speaker) -> bool {
    stored(stage).await.contains(&person.id.to_string())
}

conversation!(chat_is_never_stored_and_a_name_only_from_a_move_until_forgetting, async |stage| {
    let player = stage.add_player("wilhelmina");
    stage.boot().await;
    set_word(&stage.moderator, "banana").await;
    player.say("my locker code is xylophone");
    player.ask("!hangman status").await;
    assert!(!stored(stage).await.contains("wilhelmina"));
    player.ask("!guess a").await;
    let kept = stored(stage).await;
    assert!(kept.contains("wilhelmina") && !kept.contains("locker code"));
    player.ask("!hangman forget confirm").await;
    assert!(!stored(stage).await.contains("wilhelmina"));
});

conversation!(forgetting_erases_a_person_everywhere_and_channels_keep_totals, async |stage| {
    let Stage { moderator, alice, bob, .. } = stage;
    let abroad = alice.in_room(&stage.add_server("en-US").add_room());
    stage.boot().await;
    let points = win(stage, alice).await;
    win(stage, &abroad).await;
    abroad.ask("!hangman start").await;
    alice.in_dm().ask("!hangman start").await;
    alice.slash("hangman daily").with("language", "es").await;
    let practice = alice.slash("hangman practice").await;
    set_word(moderator, "cherry").await;
    alice.ask("!guess r").await;

    let question = alice.ask("!hangman forget").await;
    question.assert_says("forget confirm");
    // The button is for whoever presses it, and asks them again in private.
    let own_question = bob.press(&question, "Erase my data").await;
    assert!(own_question.is_private());
    bob.press(&own_question, "Erase my data").await.assert_says(&bob.mention());
    assert_eq!(record(alice, "me").await[4], points);
    alice.ask("!hangman forget confirm").await.assert_says("erased");
    assert!(!is_stored(stage, alice).await);

    let last = bob.ask("!guess cherry").await;
    assert!(!last.says(&alice.mention()));
    assert_eq!(last.totals(), (2, 2, 0));
    alice.press(&practice, "e").await.assert_says("That game is over");
    assert_eq!(record(bob, "server").await[..2], [2, 2]);
    abroad.ask("!hangman top").await.assert_says("Nobody has scored");
    assert!(!is_stored(stage, alice).await);
});

conversation!(a_setter_cannot_score_on_their_own_word_by_being_forgotten, async |stage| {
    let moderator = &stage.moderator;
    stage.boot().await;
    set_word(moderator, "banana").await;
    moderator.ask("!hangman forget confirm").await;
    assert!(!is_stored(stage, moderator).await);
    assert!(!moderator.ask("!guess banana").await.says("Points"));
    moderator.ask("!hangman top").await.assert_says("Nobody has scored");
});

conversation!(a_match_forgets_its_players_and_its_host_gains_nothing_by_it, async |stage| {
    let Stage { moderator, alice, bob, .. } = stage;
    begin(stage, &["plum", "banana"]).await;
    alice.ask("!guess p").await;
    bob.ask("!guess plum").await;
    stage.room.reply().await.assert_says(&alice.mention());
    for person in [alice, moderator] {
        person.ask("!hangman forget confirm").await;
        assert!(!is_stored(stage, person).await);
    }
    moderator.ask("!hangman next").await;
    moderator.ask("!guess banana").await;
    let podium = stage.room.reply().await;
    podium.assert_says(&bob.mention());
    assert_eq!(podium.content.matches("<@").count(), 1);
});

conversation!(one_can_be_forgotten_where_the_bot_is_turned_off, async |stage| {
    stage.boot().await;
    win(stage, &stage.alice).await;
    stage.admin.ask("!hangman config enabled off").await;
    let question = stage.alice.slash("hangman forget").await;
    assert!(stage.alice.press(&question, "Erase my data").await.is_private());
    assert!(!is_stored(stage, &stage.alice).await);
});
