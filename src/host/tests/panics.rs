//! A panic costs one request, and nothing else.

use futures_util::future::BoxFuture;

use super::scenario;
use super::support::{ALICE, BOB, Listener, MODERATOR};
use crate::command::subcommand;
use crate::host::{Input, Request, Responder};
use crate::reply::Answer;

struct PanicsWhenAnswered;

impl Responder for PanicsWhenAnswered {
    fn answer(self: Box<Self>, _: Answer) {
        panic!("the test broke the caller");
    }
}

/// The host asks this in the middle of a command, when it is about to replace a game with a secret word.
struct PanicsWhenAsked(Listener);

impl Responder for PanicsWhenAsked {
    fn answer(self: Box<Self>, answer: Answer) {
        Box::new(self.0).answer(answer);
    }

    fn is_message_gone(&self) -> BoxFuture<'static, bool> {
        panic!("the test broke the caller");
    }
}

scenario!(after_a_panic_that_channel_and_the_others_go_on, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.ask(MODERATOR.at(1, 11), "start ||cherry||").await;
    test.break_clock_once();
    let (broken, behind) = (test.ask(ALICE, "guess x"), test.ask(BOB, "guess a"));
    broken.await.says("Something went wrong");
    behind.await.says("_ a _ a _ a").says("6 guesses left");
    test.ask(ALICE.at(1, 11), "guess cherry").await.says("won!");
    test.ask(ALICE, "guess banana").await.says("won!");
});

scenario!(a_panic_half_way_through_a_command_leaves_nothing_half_done, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.ask(ALICE, "guess a").await;
    let (listener, said) = Listener::new();
    let request = Request { input: Input::Typed, ..MODERATOR.request(PanicsWhenAsked(listener)) };
    test.host.submit(subcommand("start ||cherry||"), request);
    said.await.says("Something went wrong").omits("banana");
    test.ask(ALICE, "guess banana").await.says("1 attempted, 1 won, 0 lost");
    test.ask(ALICE, "stats me").await.says("Games: 1");
});

scenario!(a_panic_while_answering_keeps_the_move_and_the_queue, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.host.submit(subcommand("guess a"), ALICE.request(PanicsWhenAnswered));
    test.ask(BOB, "guess n").await.says("_ a n a n a");
});
