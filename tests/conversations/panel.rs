//! The settings panel and its shortcuts.

use serenity::all::Permissions;

use crate::operating::execute;
use crate::support::{File, Message, Route, Speaker, Stage, conversation};

/// Opens the panel, and uses the controls whose labels are `steps`.
async fn go(person: &Speaker, steps: &[&str]) -> Message {
    let mut screen = person.slash("hangman config").await;
    for step in steps {
        screen = person.press(&screen, step).await;
    }
    assert!(screen.is_private());
    screen
}

async fn lives(stage: &Stage, person: &Speaker) -> String {
    let shown = person.ask("!hangman config lives").await.content;
    assert!(stage.room.visible().iter().all(|message| !message.says("Saved")));
    shown.split('`').nth(1).unwrap().to_owned()
}

conversation!(a_setting_is_changed_for_the_server_or_a_channel_without_typing, async |stage| {
    let (admin, other) = (&stage.admin, stage.server.add_room());
    stage.boot().await;
    let door = admin.ask("!hangman setup").await;
    let home = admin.press(&door, "Open the settings").await;
    let rules = admin.press(&home, "Rules").await;
    rules.assert_says("Lives: **6** (default)\n-# How many wrong guesses");
    stage.restart().await;
    let screen = admin.press(&admin.press(&rules, "Lives").await, "8").await;
    assert_eq!(screen.assert_says("Now: **8** (server)").id, home.id);

    let screen = admin.press(&admin.press(&screen, "Only this channel").await, "4").await;
    let elsewhere = admin.pick_room(screen.assert_says("**4** (this channel)"), &other).await;
    let elsewhere = admin.press(elsewhere.assert_says("**8** (server)"), "12").await;
    assert_eq!(
        [lives(stage, admin).await, lives(stage, &admin.in_room(&other)).await],
        ["4", "12"]
    );
    admin.press(&elsewhere, "Reset").await.assert_says("**8** (server)");
});

conversation!(free_text_has_a_form_and_a_role_has_discords_picker, async |stage| {
    let (admin, role) = (&stage.admin, stage.server.add_role(Permissions::empty()));
    stage.boot().await;
    let zone = go(admin, &["Daily word and autoplay", "Time zone"]).await;
    let form = admin.press(&zone, "Type a value").form().await;
    form.submit(&["CET"]).await.assert_says("Europe/Berlin");
    form.submit(&[" Oslo "]).await.assert_says("**Europe/Oslo** (server)");

    let screen = go(admin, &["Permissions", "Moderator role"]).await;
    admin
        .pick_role(&screen, stage.server.id.everyone_role())
        .await
        .assert_says("Pick another role");
    let screen = admin.pick_role(&screen, role).await;
    admin
        .press(screen.assert_says(&format!("<@&{role}>")), "No role")
        .await
        .assert_says("**No role**");
});

conversation!(each_press_is_checked_as_typing_is_and_members_only_see_the_values, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    assert!(go(alice, &[]).await.assert_says("Lives: **6**").labels().is_empty());
    let screen = go(moderator, &["Rules", "Lives", "8"]).await;
    assert!(screen.assert_says("(this channel)").control("Whole server").is_none());
    for line in ["set lives server 9", "hangman-channel"] {
        moderator.press_id(&screen, &format!("//panel {line}")).await.assert_says("Manage Server");
    }

    stage.server.set_roles(moderator.id, &[]);
    moderator.press(&screen, "9").await.assert_says("Only moderators");
    assert_eq!(lives(stage, alice).await, "8");
});

#[tokio::test]
async fn every_screen_and_value_can_be_drawn_in_every_language() {
    let stage = Stage::new().await;
    let admin = &stage.admin;
    stage.boot().await;
    for language in ["es", "de", "fr", "pt", "ru", "it", "nl", "pl", "tr", "en"] {
        admin.ask(&format!("!hangman config language {language}")).await;
        let (home, mut settings) = (go(admin, &[]).await, 0);
        for group in &home.labels()[3..] {
            let screen = admin.press(&home, group).await;
            for entry in screen.controls().into_iter().filter(|control| control.value.is_some()) {
                let shown = admin.pick_id(&screen, &entry.custom_id, &entry.value.unwrap()).await;
                let text = format!("{} {:?}", shown.content, shown.labels());
                assert!(
                    ["name-", "value-", "setting-", "{"].iter().all(|key| !text.contains(key)),
                    "{text}"
                );
                settings += 1;
            }
        }
        assert_eq!(settings, 24);
    }
    stage.finish().await;
}

conversation!(one_press_makes_the_hangman_channel_and_another_undoes_it, async |stage| {
    let (admin, old) = (&stage.admin, stage.server.add_room());
    let far = stage.alice.in_room(&old);
    stage.boot().await;
    admin.in_room(&old).ask("!hangman config enabled on here").await;
    admin.ask("!hangman config autoplay off here").await;
    let done = go(admin, &["Hangman channel"]).await;
    done.assert_says("30 seconds").assert_says("09:00").assert_says(&format!("<#{}>", old.id));
    assert!(done.control("Set the time zone").is_some());
    assert!(!stage.room.reply().await.assert_says("New game").is_private());
    far.ask("!hangman start").await.assert_says(&format!("play in <#{}>", stage.room.id));
    assert!(
        go(admin, &["Hangman channel"]).await.assert_says("changed none").control("Undo").is_none()
    );

    admin.ask("!hangman config announce 07:00").await;
    stage.restart().await;
    go(admin, &["Undo hangman channel"]).await.assert_says("Undone");
    admin.press(&done, "Undo").await.assert_says("no longer be undone");
    far.ask("!hangman config enabled").await.assert_says("`on` (this channel)");
    let values = admin.ask("!hangman config").await;
    values.assert_says("**autoplay** `off` (this channel)").assert_says("**announce** `07:00`");
    values.assert_says("**enabled** `on` ·");
});

conversation!(a_game_night_starts_from_one_card_and_changes_no_setting, async |stage| {
    let moderator = &stage.moderator;
    stage.boot().await;
    let steps = ["Game night", "Words: animals", "5 words", "Time per word: 2 minutes", "Teams: 2"];
    let card = go(moderator, &steps).await;
    assert!(moderator.press(&card, "Start").await.control("Start").is_none());
    stage.room.reply().await.assert_says("Word 1 of 5 · animals").assert_says("⏱️");
    stage.alice.ask("!hangman team blue").await.assert_says("Blue");
    moderator.ask("!hangman config clock").await.assert_says("`off`");

    let card = moderator.press(&card, "Each alone, in private (a challenge)").await;
    moderator.press(&card, "Start").await;
    assert!(!stage.room.reply().await.assert_says("challenges everyone: 5 words").is_private());
});

conversation!(a_class_leads_from_a_list_to_a_private_challenge, async |stage| {
    let moderator = &stage.moderator;
    stage.boot().await;
    go(moderator, &["Class"]).await.assert_says("/hangman words import");
    moderator.upload("!hangman words import fruit", File::new("a.txt", "fig\nkiwi")).await;
    go(moderator, &["Class", "Start"]).await;
    let card = stage.room.reply().await;
    card.assert_says("2 words").assert_says("Nobody else can");
    assert!(stage.alice.press(&card, "Play").await.assert_says("fruit").is_private());
});

conversation!(bans_lists_and_private_rounds_work_where_games_are_off, async |stage| {
    let Stage { admin, alice, bob, .. } = stage;
    stage.boot().await;
    admin.ask("!hangman config enabled off").await;
    admin.ask(&format!("!hangman ban {}", bob.mention())).await.assert_says("is banned");
    admin.ask("!hangman words add zoo zebra").await.assert_says("now has 1");
    for round in ["hangman daily", "hangman practice"] {
        let board = alice.slash(round).await;
        alice.press(&board, "e").await.assert_says("guessed **e**");
    }
    let pointer = admin.ask(&format!("!hangman config channel <#{}>", stage.room.id)).await;
    assert!(!pointer.assert_says("**Hangman channel**").says("lives"));
    let refusal = admin.ask("!hangman start").await;
    admin.press(&refusal, "Turn games on here").await;
    assert!(alice.ask("!hangman start").await.has_board());
});

conversation!(the_daily_post_notifies_only_a_role_that_its_setter_could, async |stage| {
    let Stage { moderator, owner, .. } = stage;
    let closed = stage.server.add_role(Permissions::empty());
    stage.boot().await;
    let set = async |setter: &Speaker, role| {
        setter.ask(&format!("!hangman config ping <@&{role}> here")).await
    };
    set(moderator, closed).await.assert_says("couldn't mention yourself");
    set(owner, stage.server.id.everyone_role()).await.assert_says("can't notify everyone");
    set(owner, closed).await.assert_says("is now").assert_says("can't notify that role yet");
    moderator.ask("!hangman config announce 08:00").await.assert_says("couldn't mention yourself");
    stage.discord.tamper(|event| {
        if event.name == "GUILD_ROLE_CREATE" {
            event.data["role"]["mentionable"] = true.into();
        }
    });
    let fans = stage.server.add_role(Permissions::empty());
    assert!(!set(moderator, fans).await.assert_says("is now").says("can't"));

    moderator.ask("!hangman config announce 00:00").await;
    stage.kill_all();
    execute(stage, "UPDATE last_runs SET ran_at = 1").await;
    stage.boot().await;
    stage.room.reply().await.assert_says(&format!("<@&{fans}>"));
    let posts = stage.discord.requests_to(Route::Post);
    let pinged = posts
        .iter()
        .filter_map(|post| post.json()["allowed_mentions"]["roles"][0].as_str().map(str::to_owned));
    assert_eq!(pinged.collect::<Vec<_>>(), [fans.to_string()]);
});
