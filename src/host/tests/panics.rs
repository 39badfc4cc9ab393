//! A panic costs one request, and nothing else.

use super::rig::{ALICE, BOB, Listener, MODERATOR};
use super::scenario;
use crate::host::Caller;
use crate::reply::Answer;

struct PanicsWhenAnswered;

impl Caller for PanicsWhenAnswered {
    fn answer(self: Box<Self>, _: Answer) {
        panic!("the test broke the caller");
    }
}

/// The host asks this in the middle of a turn, when it is about to begin a game.
struct PanicsWhenAsked(Listener);

impl Caller for PanicsWhenAsked {
    fn answer(self: Box<Self>, answer: Answer) {
        Box::new(self.0).answer(answer);
    }

    fn unsent_results(&self) -> usize {
        panic!("the test broke the caller");
    }
}

scenario!(after_a_panic_that_channel_and_the_others_go_on, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.ask(MODERATOR.at(1, 11), "start ||cherry||").await;
    rig.break_clock_once();
    let (broken, behind) = (rig.ask(ALICE, "guess x"), rig.ask(BOB, "guess a"));
    broken.await.says("Something went wrong");
    behind.await.says("_ a _ a _ a").says("6 guesses left");
    rig.ask(ALICE.at(1, 11), "guess cherry").await.says("won!");
    rig.ask(ALICE, "guess banana").await.says("won!");
});

scenario!(a_panic_half_way_through_a_turn_leaves_nothing_half_done, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.ask(ALICE, "guess a").await;
    // By then, the turn has stopped the running game and opened the match.
    let (listener, said) = Listener::new();
    rig.host.submit(MODERATOR.request("match animals 3", PanicsWhenAsked(listener)));
    said.await.says("Something went wrong").omits("banana");
    rig.ask(ALICE, "guess banana").await.says("1 attempted, 1 won, 0 lost").omits("Standings");
    rig.ask(ALICE, "stats me").await.says("Games: 1");
});

scenario!(a_panic_while_answering_keeps_the_move_and_the_queue, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.host.submit(ALICE.request("guess a", PanicsWhenAnswered));
    rig.ask(BOB, "guess n").await.says("_ a n a n a");
});
