//! Who is a moderator, by Discord's own rules, as a server changes.

use serenity::all::PermissionOverwriteType::{Member, Role};
use serenity::all::Permissions;

use crate::support::{Speaker, conversation};

const MANAGE: Permissions = Permissions::MANAGE_MESSAGES;
const NOTHING: Permissions = Permissions::empty();

/// Tries a secret that is too short to play. Only a moderator gets as far as being told that.
async fn moderates(speaker: &Speaker) -> bool {
    speaker.say("!hangman start ||x||");
    // Where the bot is denied Manage Messages too, a warning follows each answer.
    let reply = speaker.room.reply_where(|reply| reply.says(&speaker.mention())).await;
    assert_ne!(reply.says("at least 2 letters"), reply.says("only moderators"));
    reply.says("at least 2 letters")
}

conversation!(the_owner_and_administrators_moderate_whatever_a_channel_denies, async |stage| {
    let (server, alice, bob) = (&stage.server, &stage.alice, &stage.bob);
    server.set_roles(alice.id, &[server.add_role(Permissions::ADMINISTRATOR)]);
    server.set_roles(bob.id, &[server.add_role(Permissions::MANAGE_GUILD)]);
    for speaker in [&stage.owner, alice, &stage.moderator] {
        stage.room.overwrite(Member(speaker.id), NOTHING, MANAGE);
    }
    stage.boot().await;
    assert!(moderates(&stage.owner).await);
    assert!(moderates(alice).await);
    assert!(!moderates(&stage.moderator).await);
    assert!(!moderates(bob).await);
});

conversation!(overwrites_apply_to_everyone_then_roles_then_the_member, async |stage| {
    stage.boot().await;
    let (server, room, alice) = (&stage.server, &stage.room, &stage.alice);
    let (everyone, red, blue) =
        (server.id.everyone_role(), server.add_role(NOTHING), server.add_role(NOTHING));
    server.set_roles(alice.id, &[red, blue]);
    for (whose, allow, deny, expected) in [
        (Role(everyone), MANAGE, NOTHING, true),
        (Role(red), NOTHING, MANAGE, false),
        (Role(blue), MANAGE, NOTHING, true),
        (Role(everyone), NOTHING, MANAGE, true),
        (Member(alice.id), NOTHING, MANAGE, false),
        (Role(blue), NOTHING, NOTHING, false),
        (Member(alice.id), MANAGE, NOTHING, true),
        (Member(alice.id), Permissions::EMBED_LINKS, NOTHING, false),
    ] {
        room.overwrite(whose, allow, deny);
        assert_eq!(moderates(alice).await, expected, "after {whose:?} +{allow} -{deny}");
    }
    assert!(!moderates(&stage.moderator).await);
    assert!(moderates(&stage.moderator.in_room(&server.add_room())).await);
});

conversation!(a_thread_follows_its_channel, async |stage| {
    let old = stage.room.add_thread();
    let archived = stage.room.add_thread();
    archived.archive();
    stage.boot().await;
    let new = stage.room.add_thread();
    stage.room.overwrite(Member(stage.alice.id), MANAGE, NOTHING);
    stage.room.overwrite(Member(stage.moderator.id), NOTHING, MANAGE);
    for thread in [&old, &archived, &new] {
        assert!(moderates(&stage.alice.in_room(thread)).await);
        assert!(!moderates(&stage.moderator.in_room(thread)).await);
    }
});

conversation!(changes_to_roles_and_the_owner_count_at_once, async |stage| {
    stage.boot().await;
    let (server, alice) = (&stage.server, &stage.alice);
    let role = server.add_role(MANAGE);
    assert!(!moderates(alice).await);
    server.set_roles(alice.id, &[role]);
    assert!(moderates(alice).await);
    server.edit_role(role, NOTHING);
    assert!(!moderates(alice).await);
    server.edit_role(role, Permissions::ADMINISTRATOR);
    assert!(moderates(alice).await);
    server.delete_role(role);
    assert!(!moderates(alice).await);

    server.set_owner(alice.id);
    assert!(moderates(alice).await);
    assert!(!moderates(&stage.owner).await);
    assert!(moderates(&stage.moderator).await);
    assert!(!moderates(&alice.in_room(&stage.add_server("en-US").add_room())).await);
});

conversation!(a_moderator_of_one_channel_has_no_power_over_the_servers_lists, async |stage| {
    let (alice, own_role) = (&stage.alice, stage.server.add_role(Permissions::empty()));
    let her = serenity::all::PermissionOverwriteType::Member(alice.id);
    stage.room.overwrite(her, Permissions::MANAGE_MESSAGES, Permissions::empty());
    stage.server.set_roles(alice.id, &[own_role]);
    stage.boot().await;
    stage.moderator.ask("!hangman words add pets cat").await;
    alice.ask(&format!("!hangman config role {own_role} here")).await.assert_says("is now");
    for action in ["delete pets", "open pets", "export pets", "add pets dog", "block cat"] {
        alice.ask(&format!("!hangman words {action}")).await.assert_says("whole server");
    }
    alice.slash("hangman words export").with("name", "pets").await.assert_says("whole server");
    alice.ask("!hangman start pets").await.board();

    stage.admin.ask(&format!("!hangman config role {own_role}")).await;
    alice.ask("!hangman words delete pets").await.assert_says("is deleted");
});

conversation!(everyone_cannot_be_the_moderators_role, async |stage| {
    stage.boot().await;
    let line = format!("!hangman config role <@&{}>", stage.server.id);
    stage.admin.ask(&line).await.assert_says("everyone a moderator");
});

conversation!(a_channel_can_be_configured_from_another_by_its_own_moderators, async |stage| {
    let (forum, foreign) = (stage.server.add_room(), stage.add_server("en-US").add_room());
    let her = serenity::all::PermissionOverwriteType::Member(stage.alice.id);
    stage.room.overwrite(her, Permissions::MANAGE_MESSAGES, Permissions::empty());
    stage.boot().await;
    let line = |room: &crate::support::Room| format!("!hangman config lives 9 <#{}>", room.id);
    stage.alice.ask(&line(&forum)).await.assert_says("Only moderators");
    stage.moderator.ask(&line(&foreign)).await.assert_says("can't play in that channel");
    stage.moderator.ask(&line(&forum)).await.assert_says(&format!("<#{}>", forum.id));
    let config = stage.moderator.slash("hangman config").with("key", "lives");
    config.with("channel", &forum).await.assert_says("`9`");

    let post = stage.alice.in_room(&forum.add_thread());
    assert_eq!(post.ask("!hangman start").await.board().guesses_left, Some(9));
    assert_eq!(stage.alice.ask("!hangman start").await.board().guesses_left, Some(6));
});
