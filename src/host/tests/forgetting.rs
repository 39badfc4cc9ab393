//! Being forgotten while one's games go on.

use super::scenario;
use super::support::{ALICE, BOB, MODERATOR};

scenario!(a_guess_that_is_still_being_saved_is_forgotten_too, async |test| {
    for _ in 0..10 {
        test.ask(MODERATOR, "start ||banana||").await;
        let (guess, forget) = (test.ask(ALICE, "guess a"), test.ask(ALICE, "forget confirm"));
        guess.await.says("✅");
        forget.await.says("erased");
        test.ask(BOB, "guess banana").await.says("won!").omits(&ALICE.id.to_string());
    }
    test.ask(ALICE, "stats me").await.says("Games: 0");
});

scenario!(a_game_in_another_process_does_not_write_the_id_back, async |test| {
    let elsewhere = test.another_host().await;
    test.ask(MODERATOR, "start ||banana||").await;
    test.ask(ALICE, "guess a").await;

    let hosting = std::mem::replace(&mut test.host, elsewhere);
    test.ask(ALICE.at(0, 30), "forget confirm").await.says("erased");
    test.host = hosting;

    test.ask(BOB, "guess banana").await.says("won!").omits(&ALICE.id.to_string());
    test.ask(ALICE, "stats me").await.says("Games: 0");
    test.ask(BOB, "stats me").await.says("Games: 1");
});

scenario!(forgetting_gives_no_second_go_at_a_daily_word_in_any_time_zone, async |test| {
    let far_west = ALICE.at(2, 20);
    test.ask(MODERATOR.at(2, 20), "config timezone Pacific/Pago_Pago").await;
    test.set_time("2026-06-10 06:00:00");
    let yesterdays = test.ask(far_west, "daily").await.says("2026-06-09").target();
    test.solve(far_west, yesterdays).await;
    test.ask(ALICE, "daily").await.says("2026-06-10");
    test.ask(ALICE, "forget confirm").await.says("erased");
    test.host.purge().await;
    test.ask(ALICE, "daily").await.says("already played");
    test.ask(far_west, "daily").await.says("already played");
    test.ask(BOB, "daily").await.says("guesses left");

    test.set_time("2026-06-11 12:00:00");
    test.ask(ALICE, "daily").await.says("guesses left");
    test.host.purge().await;
    test.ask(ALICE, "forget confirm").await;
    test.set_time("2026-06-13 12:00:00");
    test.host.purge().await;
    // Only a clock that runs backwards can show that the marks have gone.
    test.set_time("2026-06-10 06:00:00");
    test.ask(ALICE, "daily").await.says("guesses left");
});

scenario!(direct_settings_go_when_another_process_forgets_their_owner, async |test| {
    let (elsewhere, direct) = (test.another_host().await, ALICE.at(0, 30));
    test.ask(direct, "config timezone Europe/Warsaw").await.says("is now");
    let hosting = std::mem::replace(&mut test.host, elsewhere);
    test.ask(ALICE, "forget confirm").await.says("erased");
    test.host = hosting;
    test.host.purge().await;
    test.ask(direct, "config timezone").await.says("**timezone** `UTC`");
});
