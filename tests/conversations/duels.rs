//! Duels, as the channel and each player see them.

use serde_json::json;

use crate::operating::eventually;
use crate::support::{BOT, Failure, Fault, Message, Route, Speaker, Stage, conversation};

pub async fn add_list_of_one(stage: &Stage) {
    stage.moderator.ask("!hangman words add pair banana; Comes in a bunch").await;
    stage.moderator.ask("!hangman words open pair").await;
}

pub async fn open_board(player: &Speaker, card: &Message) -> Message {
    player.press(card, "Play");
    player
        .room
        .reply_where(|message| message.private_to == Some(player.id) && message.has_board())
        .await
}

conversation!(a_duel_is_played_in_private_through_a_kill_and_decided_in_public, async |stage| {
    let Stage { alice, bob, carol, room, .. } = stage;
    stage.boot().await;
    add_list_of_one(stage).await;
    let card = alice.ask(&format!("!hangman duel {} pair", bob.mention())).await;
    let notified = stage.discord.requests_to(Route::Post).pop().unwrap().json();
    assert_eq!(notified["allowed_mentions"], json!({"parse": [], "users": [bob.id]}));
    assert!(carol.press(&card, "Play").await.assert_says("two other players").is_private());

    let (hers, his) = (open_board(alice, &card).await, open_board(bob, &card).await);
    alice.press(&hers, "a").await;
    eventually("her progress", async || room.message(card.id).unwrap().says("3/6")).await;
    alice.press(&hers, "Solve").form().await.submit(&["banana"]).await.assert_says("Solved");
    stage.restart().await;
    room.catch_up();
    carol.say("!hangman start fr");
    room.reply_where(|message| message.says("New game")).await;
    bob.press(&his, "z").await;
    assert!(!room.visible().iter().any(|message| message.edited && message.says("banana")));

    bob.press(&his, "Solve").form().await.submit(&["banana"]);
    let result = room.reply_where(|message| message.says("won the duel")).await;
    result.assert_says(&format!("🥇 {}", alice.mention())).assert_says("**banana**");
    assert!(!result.assert_says("Comes in a bunch").is_private());
    eventually("the card's end", async || room.message(card.id).unwrap().labels().is_empty()).await;
    carol.press(&result, "Rematch").await.assert_says("two other players");
    let rematch = bob.press(&result, "Rematch").await;
    rematch.assert_says(&format!("{} challenges {}", bob.mention(), alice.mention()));
    assert_eq!(open_board(alice, &rematch).await.board().word(), "_ _ _ _ _ _");
});

conversation!(an_open_duel_ends_early_once_its_challenger_closes_it, async |stage| {
    let Stage { alice, bob, room, .. } = stage;
    stage.boot().await;
    add_list_of_one(stage).await;
    let card = alice.slash("hangman duel").with("category", "pair").await;
    for player in [alice, bob] {
        let board = open_board(player, &card).await;
        player.press(&board, "Solve").form().await.submit(&["banana"]).await;
    }
    bob.press(&card, "No more players").await.assert_says("Only its host");
    alice.press(&card, "No more players");
    room.reply_where(|message| message.says("won the duel")).await;
});

conversation!(a_duel_needs_somebody_else, async |stage| {
    let Stage { alice, bob, carol, .. } = stage;
    stage.boot().await;
    alice.in_dm().ask("!hangman duel").await.assert_says("someone to play against");
    for named in [alice.mention(), bob.mention() + &carol.mention(), format!("<@{BOT}>")] {
        alice.ask(&format!("!hangman duel {named}")).await.assert_says("one other player");
    }
});

conversation!(a_card_that_hangs_holds_up_no_game, async |stage| {
    let Stage { alice, bob, .. } = stage;
    stage.boot().await;
    let card = alice.ask("!hangman duel").await;
    stage.discord.inject(Fault::new(Route::Edit, Failure::Hang));
    open_board(alice, &card).await;
    eventually("an edit", async || !stage.discord.requests_to(Route::Edit).is_empty()).await;
    bob.ask("!hangman start").await.assert_says("New game");
    assert_eq!(stage.discord.requests_to(Route::Edit).len(), 1);
});
