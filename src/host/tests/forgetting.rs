//! Being forgotten while one's games go on.

use super::scenario;
use super::support::{ALICE, BOB, MODERATOR};

scenario!(a_guess_that_is_still_being_saved_is_forgotten_too, async |test| {
    for _ in 0..10 {
        test.ask(MODERATOR, "start ||banana||").await;
        let (guess, forget) = (test.ask(ALICE, "guess a"), test.ask(ALICE, "forget confirm"));
        guess.await.says("3 times");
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
