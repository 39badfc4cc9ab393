//! What the bot does by itself: the next game, the daily post and the champion role.

use serenity::all::{GuildId, PermissionOverwriteType, Permissions, RoleId};

use crate::operating::{eventually, execute};
use crate::records::win;
use crate::support::{BOT, Message, Route, Speaker, Stage, conversation};

conversation!(autoplay_goes_on_through_a_kill, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman config autoplay 5s here").await;
    stage.play_banana(&stage.room).await;
    stage.alice.ask("!guess banana").await;
    stage.restart().await;
    stage.room.reply().await.assert_says("New game");
});

/// Has today's post fall due while the bot is down.
async fn miss_announcement(stage: &Stage) {
    stage.moderator.ask("!hangman config announce 00:00").await;
    stage.kill_all();
    execute(stage, "UPDATE last_runs SET ran_at = 1").await;
}

conversation!(the_daily_post_comes_once_and_its_button_opens_the_word, async |stage| {
    stage.boot().await;
    miss_announcement(stage).await;
    stage.boot().await;
    let post = stage.room.reply().await;
    stage.restart().await;
    stage.room.expect_silence_for(std::time::Duration::from_secs(2)).await;
    assert!(
        stage.alice.press(&post, "Play today's word").await.assert_says("Daily word").is_private()
    );
});

conversation!(a_refused_daily_post_stays_on_and_a_moderator_is_told, async |stage| {
    stage.boot().await;
    miss_announcement(stage).await;
    stage.room.deny_bot(Permissions::SEND_MESSAGES);
    stage.boot().await;
    eventually("the refusal is saved", async || {
        stage.moderator.slash("hangman stats").await;
        stage.room.transcript().iter().any(|message| message.says("blocked my daily post"))
    })
    .await;
    stage.room.catch_up();
    stage.alice.slash("hangman config").with("key", "announce").await.assert_says("`00:00`");
    stage.room.catch_up();
});

/// Gives the bot and the admin a role that manages roles, and returns one below it.
fn prize(stage: &Stage) -> RoleId {
    let managers = stage.server.add_role(Permissions::MANAGE_ROLES);
    for user in [BOT, stage.admin.id] {
        stage.server.set_roles(user, &[stage.server.roles_of(user), vec![managers]].concat());
    }
    stage.server.add_role(Permissions::empty())
}

async fn set(setter: &Speaker, role: RoleId) -> Message {
    setter.ask(&format!("!hangman config champion <@&{role}>")).await
}

/// Makes a server's points of this week last week's.
pub async fn make_it_last_week(stage: &Stage, server: GuildId) {
    let [this, last] = [0, 7].map(|days| {
        (jiff::Timestamp::now() - jiff::SignedDuration::from_hours(24 * days)).strftime("%G-W%V")
    });
    let shift = format!(
        "DELETE FROM scores WHERE server_id = {server} AND period = '{last}';
         UPDATE scores SET period = '{last}' WHERE server_id = {server} AND period = '{this}'"
    );
    execute(stage, &shift).await;
}

/// Starts the bot in a new week.
async fn end_week(stage: &Stage) {
    stage.kill_all();
    make_it_last_week(stage, stage.server.id).await;
    execute(stage, "UPDATE last_runs SET ran_at = 1").await;
    stage.boot().await;
}

conversation!(
    the_role_moves_to_each_weeks_winners_and_leaves_whoever_is_forgotten,
    async |stage| {
        let Stage { admin, alice, bob, carol, .. } = stage;
        stage.boot().await;
        let role = prize(stage);
        let is_held_by = async |wanted: [bool; 3]| {
            let holds = |player: &Speaker| stage.server.roles_of(player.id).contains(&role);
            eventually("the role to move", async || [alice, bob, carol].map(holds) == wanted).await;
        };
        set(admin, role).await.assert_says("is now");
        for winner in [alice, alice, bob] {
            win(stage, winner).await;
        }
        end_week(stage).await;
        stage.room.reply().await.assert_says("new champion! Last week's winner is **alice**");
        is_held_by([true, false, false]).await;

        for winner in [bob, carol] {
            win(stage, winner).await;
        }
        end_week(stage).await;
        stage.room.reply().await.assert_says("**bob, carol**");
        is_held_by([false, true, true]).await;
        bob.ask("!hangman forget confirm").await;
        is_held_by([false, false, true]).await;
        win(stage, alice).await;
        end_week(stage).await;
        stage.room.reply().await.assert_says("new champion");
        is_held_by([true, false, false]).await;
        admin.ask(&format!("!hangman config role {role}")).await;
        is_held_by([false; 3]).await;
        stage.room.reply().await.assert_says("can moderate");
        admin.ask("!hangman config role none").await;
        stage.room.reply().await.assert_says("new champion");
        is_held_by([true, false, false]).await;
        admin.ask("!hangman config champion none").await;
        is_held_by([false; 3]).await;
    }
);

conversation!(only_a_harmless_role_below_setter_and_bot_will_do, async |stage| {
    let Stage { owner, admin, server, .. } = stage;
    stage.boot().await;
    let high = server.add_role(Permissions::empty());
    set(admin, high).await.assert_says("You need the Manage Roles");
    set(owner, high).await.assert_says("Give me the Manage Roles");
    let low = prize(stage);
    let managers = *server.roles_of(BOT).last().unwrap();
    [BOT, admin.id].iter().for_each(|&user| server.set_roles(user, &[managers]));
    set(admin, high).await.assert_says("person who sets it");
    set(owner, high).await.assert_says("Move my role");
    set(admin, server.id.everyone_role()).await.assert_says("give that role to anyone");
    set(admin, RoleId::new(7)).await.assert_says("can't find that role");

    let [kickers, ours, local] =
        [Permissions::KICK_MEMBERS, Permissions::empty(), Permissions::empty()]
            .map(|powers| server.add_role(powers));
    owner.ask(&format!("!hangman config role {ours} here")).await;
    server.add_room().overwrite(
        PermissionOverwriteType::Role(local),
        Permissions::MANAGE_THREADS,
        Permissions::empty(),
    );
    for role in [kickers, ours, local] {
        set(admin, role).await.assert_says("can moderate");
    }
    admin.ask(&format!("!hangman config champion {low} here")).await.assert_says("whole server");
    set(admin, low).await.assert_says("is now");
});

conversation!(a_role_that_has_gained_power_since_is_not_given, async |stage| {
    stage.boot().await;
    let role = prize(stage);
    set(&stage.admin, role).await;
    win(stage, &stage.alice).await;
    stage.server.edit_role(role, Permissions::BAN_MEMBERS);
    end_week(stage).await;
    stage
        .room
        .reply()
        .await
        .assert_says("couldn't hand out the champion role")
        .assert_says("can moderate");
    assert!(stage.discord.requests_to(Route::GiveRole).is_empty());
});

conversation!(a_role_that_pins_messages_anywhere_is_no_prize, async |stage| {
    let (role, pin) = (prize(stage), Permissions::from_bits_retain(1 << 51));
    stage.boot().await;
    stage.server.edit_role(role, pin);
    set(&stage.admin, role).await.assert_says("can moderate");
    stage.server.edit_role(role, Permissions::empty());
    stage.room.overwrite(PermissionOverwriteType::Role(role), pin, Permissions::empty());
    set(&stage.admin, role).await.assert_says("can moderate");
});

conversation!(with_hidden_channels_a_champion_role_has_to_be_confirmed, async |stage| {
    let role = prize(stage);
    stage.discord.tamper(|event| {
        if event.name == "GUILD_CREATE" {
            let hidden = serde_json::json!({"id": "77", "type": 0, "name": "___hidden___"});
            event.data["channels"].as_array_mut().unwrap().push(hidden);
        }
    });
    stage.boot().await;
    let question = set(&stage.admin, role).await;
    question.assert_says("hidden from me");
    stage.moderator.press(&question, "It has no powers there").await.assert_says("Manage Roles");
    stage.admin.press(&question, "It has no powers there").await.assert_says("is now");

    stage.play_banana(&stage.room).await;
    stage.alice.ask("!guess banana").await;
    end_week(stage).await;
    eventually("the role moves", async || stage.server.roles_of(stage.alice.id) == [role]).await;
    stage.admin.ask("!hangman top reset confirm").await;
    eventually("it is taken back", async || stage.server.roles_of(stage.alice.id).is_empty()).await;
});
