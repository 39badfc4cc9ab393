//! Play that stores what is new in 0.3.0, and play that proves it is still there.

use super::scene::solve;
use super::scene_0_2::Controls;
use crate::support::{File, Message, Room, Stage};

/// Leaves a challenge with one finished word, a file that waits for its preview, and a role to ping.
pub async fn play(stage: &Stage, room: &Room) -> Controls {
    let (admin, player) = (stage.admin.in_room(room), stage.owner.in_room(room));
    let everyone = stage.server.id.everyone_role();
    let role = stage.server.roles_of(admin.id).into_iter().find(|&role| role != everyone).unwrap();
    player.ask(&format!("!hangman config ping <@&{role}> here")).await.assert_says("is now");
    let file = File::new("farm.csv", "cat,a pet,easy\nowl,a bird,hard");
    let door = admin.upload("!hangman words import farm", file).await;
    let card = admin.ask("!hangman challenge pair 14d private").await;
    solve(&player, &player.press(&card, "Play").await, "banana").await;
    let id = |message: &Message, label| message.control(label).expect(label).custom_id;
    [("preview".into(), id(&door, "Preview")), ("report".into(), id(&card, "Report"))].into()
}

/// Carries on from [`play`] on any later day, when the file and the challenge may have run out.
pub async fn resume(stage: &Stage, room: &Room, controls: &Controls) {
    let admin = stage.admin.in_room(room);
    admin.slash("hangman config").with("key", "ping").await.assert_says("<@&");
    let record = stage.owner.slash("hangman stats").with("scope", "me").await;
    record.assert_says("Practice and challenges");
    for (name, expected) in
        [("preview", ["**owl** a bird", "has expired"]), ("report", ["1 of 1", "game is over"])]
    {
        let reply = admin.press_id(&admin.slash("hangman help").await, &controls[name]).await;
        assert!(expected.iter().any(|phrase| reply.says(phrase)), "{name}: {}", reply.content);
    }
}
