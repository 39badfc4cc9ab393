//! Challenges: their options, their ranking, their report and what time does to them.

use futures_util::future::join_all;

use super::scenario;
use super::support::{ALICE, AnswerText, BOB, HOUR, MODERATOR, Person, TICK, TestHost};
use crate::common::{DAY, MINUTE};
use crate::game::{Challenge, GameRef, SessionKey};

const CAROL: Person = Person::new(700_000_000_000_000_004);

async fn add_fruit(test: &TestHost) {
    test.ask(MODERATOR, "words add fruit fig; Seedy\nplum; Purple\nmango; Sweet").await;
}

/// Plays the next words. A `+` solves one, a `-` loses it, and a `z` solves it after a miss.
async fn play(test: &TestHost, person: Person, card: GameRef, plan: &str) -> AnswerText {
    let mut last = None;
    for step in plan.chars() {
        let board = test.press(person, card, "join").await.target();
        let misses = match step {
            '+' => "",
            'z' => "z",
            _ => "zxqjvw",
        };
        for letter in misses.chars() {
            last = Some(test.press(person, board, &format!("guess {letter}")).await);
        }
        if step != '-' {
            last = Some(test.solve(person, board).await);
        }
    }
    last.expect("a plan")
}

fn rematch(card: GameRef) -> String {
    let SessionKey::Challenge(id) = card.key else { panic!("no card") };
    format!("//rematch {id}")
}

scenario!(options_go_in_any_order_and_have_their_limits, async |test| {
    let ends = |span| format!("<t:{}:R>", (test.host.now() + span).seconds());
    for (options, words, span) in [
        ("", "5 words", HOUR),
        ("2 days hard 50 animals", "50 words", 2 * DAY),
        ("Spanish, 1h 30m, 7 words", "7 words", 90 * MINUTE),
        ("count:1 duration:2weeks", "1 word!", 14 * DAY),
    ] {
        test.ask(MODERATOR, &format!("challenge {options}")).await.says(words).says(&ends(span));
    }
    for options in ["51", "0", "-3", "15d", "30s", "duration:7"] {
        test.ask(MODERATOR, &format!("challenge {options}")).await.says("1 to 50 words");
    }
    test.ask(MODERATOR, "challenge 3 4").await.says("don't know that category");
});

scenario!(a_list_keeps_its_name_among_the_options, async |test| {
    for name in ["private", "2026", "week-12"] {
        test.ask(MODERATOR, &format!("words add {name} fig")).await;
        let typed = name.replace('-', " ");
        test.ask(MODERATOR, &format!("challenge {typed}")).await.says("everyone: 1 word");
    }
    test.ask(MODERATOR, "challenge private private").await.says("Nobody else can");
});

scenario!(a_member_may_have_three_open_in_a_place_and_a_moderator_ten, async |test| {
    for (person, limit) in [(ALICE, 3), (ALICE.at(1, 11), 3), (MODERATOR, 10)] {
        for _ in 0..limit {
            test.ask(person, "challenge").await.says("challenges everyone");
        }
        test.restart().await;
        test.ask(person, "duel").await.says(&format!("already have {limit}"));
    }
    test.pass(HOUR);
    test.ask(ALICE, "challenge").await.says("challenges everyone");
});

scenario!(players_rank_by_words_then_misses_then_time_and_a_break_costs_none, async |test| {
    add_fruit(test).await;
    let card = test.ask(MODERATOR, "challenge fruit 7d").await.says("3 words").target();
    test.ask(MODERATOR, "words delete fruit").await;
    play(test, ALICE, card, "+").await.says("Word 1 of 3");
    test.pass(3 * DAY);
    test.host.heartbeat().await;
    test.restart().await;
    play(test, ALICE, card, "+z").await.says("Your score: 3 of 3");
    test.press(BOB, card, "join").await;
    test.pass(MINUTE);
    play(test, BOB, card, "z++").await;
    play(test, CAROL, card, "++-").await.says("Your score: 2 of 3").says("you missed");
    play(test, MODERATOR, card, "+++").await.says("you aren't ranked");
    test.press(CAROL, card, "join").await.says("2 of 3").omits("guesses left");

    let [alice, bob, carol, moderator] = [ALICE, BOB, CAROL, MODERATOR].map(Person::mention);
    test.due_after(4 * DAY - MINUTE).await.says("**plum**").says(&format!(
        "🥇 {alice}: 3 of 3 · 1 miss · 0:00.0\n🥈 {bob}: 3 of 3 · 1 miss · 1:00.0\n\
         🥉 {carol}: 2 of 3 · 6 misses · 0:00.0\n▫️ {moderator}: 3 of 3 · 0 misses · not ranked"
    ));
    test.ask(CAROL, "stats me").await.says("2 of 3 words solved").says("Points: 0").omits("Duels");
    test.ask(BOB, &format!("stats {carol}")).await.omits("words solved");
});

scenario!(it_ends_when_a_pair_has_finished_or_its_host_says_so, async |test| {
    let card = test.ask(ALICE, &format!("challenge {} 2", BOB.mention())).await.target();
    test.press(CAROL, card, "join").await.says("two other players");
    play(test, ALICE, card, "++").await.omits("is over");
    play(test, BOB, card, "z+").await.says("The challenge is over");
    test.use_control(CAROL, &rematch(card)).await.says("two other players");
    let again = test.use_control(BOB, &rematch(card)).await.says("2 words").target();
    test.use_control(ALICE, &rematch(card)).await.says("rematch has already started");

    let board = test.press(ALICE, again, "join").await.target();
    test.press(ALICE, again, "end-now").await.says("Only its host");
    test.press(BOB, again, "end-now").await.says("The challenge is over");
    test.press(ALICE, board, "guess e").await.says("That game is over");
    test.press(ALICE, again, "join").await.says("Your score: 0 of 2");
});

scenario!(the_report_helps_nobody_to_a_place, async |test| {
    add_fruit(test).await;
    test.ask(MODERATOR, "words open fruit").await;
    let card = test.ask(ALICE, "challenge fruit").await.target();
    test.press(ALICE, card, "report").await.says("Nobody has finished");
    play(test, BOB, card, "---").await;
    test.press(BOB, card, "report").await.says("Only its host");
    play(test, ALICE, card, "+").await;
    let report = test.press(ALICE, card, "report").await.says("left out").text;
    assert_eq!(["fig", "plum", "mango"].iter().filter(|word| report.contains(**word)).count(), 1);
    play(test, ALICE, card, "++").await.omits("ranked");

    let card = test.ask(ALICE, "challenge fruit").await.target();
    play(test, BOB, card, "-").await;
    test.press(ALICE, card, "report").await.says("won't be ranked");
    play(test, ALICE, card, "+++").await.says("you aren't ranked");
});

scenario!(the_report_works_for_thirty_days_and_then_all_is_purged, async |test| {
    let card = test.ask(MODERATOR, "challenge 1").await.target();
    let board = play(test, ALICE, card, "+").await.target();
    test.due_after(HOUR).await;
    test.pass(30 * DAY - TICK);
    test.host.purge().await;
    test.press(MODERATOR, card, "report").await.says(&ALICE.mention());
    test.pass(TICK);
    test.press(MODERATOR, card, "report").await.says("That game is over");
    test.host.purge().await;
    assert!(test.round(board.key).await.game.is_none());
    assert!(test.host.store.session::<Option<Challenge>>(card.key).await.unwrap().is_none());
});

scenario!(forgetting_erases_an_attempt_in_any_process_and_gives_no_second_go, async |test| {
    let card = test.ask(ALICE, "challenge").await.target();
    for person in [ALICE, BOB] {
        play(test, person, card, "+").await;
    }
    let elsewhere = test.another_host().await;
    let hosting = std::mem::replace(&mut test.host, elsewhere);
    test.ask(ALICE, "forget confirm").await;
    test.host = hosting;
    test.press(ALICE, card, "join").await.says("can't play them again");
    play(test, BOB, card, "+").await.says("Word 2 of 5");
    test.press(MODERATOR, card, "report").await.says("erased: 1").omits(&ALICE.mention());
    assert!(test.host.store.sessions_naming(ALICE.id).await.unwrap().is_empty());
    test.ask(ALICE, "stats me").await.omits("words solved");
});

scenario!(no_more_than_five_hundred_join_even_at_once, async |test| {
    let card = test.ask(MODERATOR, "challenge").await.target();
    let crowd = (1..=510).map(|n| test.press(Person::new(n << 40), card, "join"));
    let answers = join_all(crowd).await;
    let count = |phrase| answers.iter().filter(|answer| answer.text.contains(phrase)).count();
    assert_eq!((count("guesses left"), count("any more players")), (Challenge::MAX_PLAYERS, 10));
});

scenario!(practice_has_a_running_score_for_as_long_as_its_words_stay_the_same, async |test| {
    for solved in 1..=2 {
        let board = test.ask(ALICE, "practice animals").await.target();
        test.solve(ALICE, board).await.says(&format!("{solved} of {solved} solved"));
    }
    test.ask(ALICE, "practice food").await.omits("solved");
    test.ask(ALICE, "stats me").await.says("2 of 2 words solved");
});

scenario!(no_pupil_becomes_the_host_of_homework_by_its_rematch, async |test| {
    let card = test.ask(MODERATOR, "challenge private").await.target();
    test.press(MODERATOR, card, "end-now").await.omits("The words");
    test.use_control(BOB, &rematch(card)).await.says("Only its host");
    test.use_control(MODERATOR, &rematch(card)).await.says("Nobody else can");
});
