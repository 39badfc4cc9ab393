//! Being forgotten while one's games go on.

use super::rig::{ALICE, BOB, MODERATOR};
use super::scenario;

scenario!(a_guess_that_is_still_being_saved_is_forgotten_too, async |rig| {
    for _ in 0..10 {
        rig.ask(MODERATOR, "start ||banana||").await;
        let (guess, forget) = (rig.ask(ALICE, "guess a"), rig.ask(ALICE, "forget confirm"));
        guess.await.says("3 times");
        forget.await.says("erased");
        rig.ask(BOB, "guess banana").await.says("won!").omits(&ALICE.id.to_string());
    }
    rig.ask(ALICE, "stats me").await.says("Games: 0");
});

scenario!(a_game_in_another_process_does_not_write_the_id_back, async |rig| {
    let elsewhere = rig.another_host().await;
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.ask(ALICE, "guess a").await;

    let hosting = std::mem::replace(&mut rig.host, elsewhere);
    rig.ask(ALICE.at(0, 30), "forget confirm").await.says("erased");
    rig.host = hosting;

    rig.ask(BOB, "guess banana").await.says("won!").omits(&ALICE.id.to_string());
    rig.ask(ALICE, "stats me").await.says("Games: 0");
    rig.ask(BOB, "stats me").await.says("Games: 1");
});
