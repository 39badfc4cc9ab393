//! `!hangman top`.

use crate::records::{record, win};
use crate::support::{Route, Stage, conversation};

conversation!(the_top_ten_and_the_askers_place_come_in_one_request, async |stage| {
    let Stage { alice, bob, carol, .. } = stage;
    let crowd: Vec<_> = (0..10).map(|n| stage.add_player(&format!("player{n}"))).collect();
    stage.boot().await;
    for player in crowd.iter().chain(&crowd).chain([alice, alice, alice]) {
        win(stage, player).await;
    }
    let points = win(stage, bob).await;
    stage.discord.commands().await;

    for period in ["", "all"] {
        let before = stage.discord.requests().len();
        let top = bob.ask(&format!("!hangman top {period}")).await;
        let mut made = stage.discord.requests().split_off(before);
        // The last secret's deletion may come late.
        made.retain(|request| request.route != Route::Delete);
        assert_eq!(made.len(), 1);
        top.assert_says(&format!("🥇 alice {} points", 3 * points));
        top.assert_says(&format!("Your place: 12, with {points} points"));
        assert_eq!(top.content.lines().count(), 12);
        assert_eq!(top.content.matches('🥈').count(), 9, "equal points share a place");
    }
    crowd[9].ask("!hangman top").await.assert_says("Your place: 2,");
    carol.slash("hangman top").await.assert_says("You have no points here yet");
    carol.slash("hangman top").with("period", "week").await.assert_says("this week");
    carol.ask("!hangman top Month.").await.assert_says("this month");
    carol.ask("!hangman top year").await.assert_says("`week`, `month`, `all`");
});

conversation!(only_manage_server_resets_the_leaderboard_and_only_once_confirmed, async |stage| {
    let Stage { admin, moderator, alice, .. } = stage;
    let abroad = alice.in_room(&stage.add_server("en-US").add_room());
    stage.boot().await;
    let points = win(stage, alice).await;
    win(stage, &abroad).await;

    moderator.ask("!hangman top reset confirm").await.assert_says("Manage Server");
    let question = admin.ask("!hangman top reset").await;
    let refusal = alice.press(&question, "Reset the leaderboard").await;
    assert!(refusal.assert_says("Manage Server").is_private());
    alice.ask("!hangman top").await.assert_says("alice");

    admin.press(&question, "Reset the leaderboard").await.assert_says("are reset");
    for period in ["week", "month", "all"] {
        alice.ask(&format!("!hangman top {period}")).await.assert_says("Nobody has scored");
    }
    assert_eq!(record(alice, "me").await[4], points);
    abroad.ask("!hangman top").await.assert_says("alice");
    win(stage, alice).await;
    alice.ask("!hangman top").await.assert_says(&format!("with {points} points"));
});

conversation!(a_reset_with_a_further_word_clears_nothing, async |stage| {
    stage.boot().await;
    crate::records::win(stage, &stage.alice).await;
    for rest in ["week".to_owned(), stage.bob.mention(), "confirm week".to_owned()] {
        let reply = stage.admin.ask(&format!("!hangman top reset {rest}")).await;
        assert!(reply.assert_says("I changed nothing").controls().is_empty());
    }
    let by_slash = stage.admin.slash("hangman top").with("reset", true).with("period", "week");
    by_slash.await.assert_says("I changed nothing");
    stage.bob.ask("!hangman top").await.assert_says("alice");
});

conversation!(a_list_earns_no_points_for_those_who_can_read_it, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman words add zoo otter").await;
    stage.moderator.ask("!hangman start zoo").await;
    stage.alice.ask("!guess t").await;
    let result = stage.admin.ask("!guess otter").await;
    result
        .assert_says("earn no points from it")
        .assert_says(&format!("Points: {}", stage.alice.mention()));
    assert!(!stage.bob.ask("!hangman top").await.assert_says("alice").says("admin"));
});

conversation!(a_name_is_never_a_link, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.add_player("discord.gg/abc").ask("!guess banana").await;
    stage.bob.ask("!hangman top").await.assert_says("discord.\u{200B}gg/abc");
});

conversation!(every_ban_can_be_seen_a_page_at_a_time, async |stage| {
    let banned: Vec<String> = (10..40).map(|n| format!("7000000000000000{n}")).collect();
    let rows = banned.iter().map(|id| format!("({}, {id}, NULL)", stage.server.id));
    stage.boot().await;
    let rows = rows.collect::<Vec<_>>().join(", ");
    crate::operating::execute(stage, &format!("INSERT INTO bans VALUES {rows}")).await;

    let mut page = stage.moderator.slash("hangman ban").await;
    let mut seen = page.assert_says("(1/3)").content.clone();
    while page.control("▶").is_some() {
        page = stage.moderator.press(&page, "▶").await;
        seen += &page.content;
    }
    assert!(banned.iter().all(|id| seen.contains(id)), "{seen}");
    stage.moderator.ask("!hangman ban list 99").await.assert_says("(3/3)");
});
