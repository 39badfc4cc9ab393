//! Points, and the records of players, servers and channels.

use crate::support::{Message, Speaker, Stage, conversation};

/// Sets a secret word, and returns what its difficulty multiplies points by.
pub async fn set_word(moderator: &Speaker, word: &str) -> usize {
    multiplier(&moderator.ask(&format!("!hangman start ||{word}||")).await)
}

pub fn multiplier(board: &Message) -> usize {
    let label = board.content.lines().find(|line| line.starts_with("-# ")).expect("a label");
    let level = ["easy", "medium", "hard"].iter().position(|level| label.contains(level));
    level.expect("a difficulty") + 1
}

/// Games, wins, accuracy, words solved and points, as `!hangman stats WHOSE` has them.
pub async fn record(asker: &Speaker, whose: &str) -> [usize; 5] {
    let reply = asker.ask(&format!("!hangman stats {whose}")).await;
    ["Games: ", "Wins: ", "Accuracy: ", "Words solved: ", "Points: "].map(|name| {
        let figure = reply.content.lines().find_map(|line| line.strip_prefix(name));
        figure.and_then(|digits| digits.trim_end_matches('%').parse().ok()).expect("a record")
    })
}

/// Has `player` solve "banana" at one go, and returns the points for it.
pub async fn win(stage: &Stage, player: &Speaker) -> usize {
    let times = set_word(&stage.moderator.in_room(&player.room), "banana").await;
    player.ask("!guess banana").await.assert_says("won!");
    6 * times
}

async fn lose(stage: &Stage, player: &Speaker) -> (usize, Message) {
    let times = set_word(&stage.moderator, "banana").await;
    for letter in "acdefg".chars() {
        player.ask(&format!("!guess {letter}")).await;
    }
    (times, player.ask("!guess h").await)
}

conversation!(a_shared_game_credits_each_player_with_their_part, async |stage| {
    let Stage { moderator, alice, bob, carol, .. } = stage;
    stage.boot().await;
    let times = set_word(moderator, "banana split").await;
    alice.ask("!guess a").await;
    alice.ask("!guess n").await;
    alice.ask("!guess x").await;
    alice.ask("!guess x").await.assert_says("No life lost");
    carol.ask("!guess banana spilt").await;
    let last = bob.ask("!guess banana split").await;
    let (helped, solved) = (2 * times, (6 + 3) * times);
    last.assert_says(&format!("{} +{solved} for 6 letters and the finish,", bob.mention()));
    last.assert_says(&format!("{} +{helped} for 2 letters.", alice.mention()));
    assert!(!last.says(&carol.mention()));

    stage.restart().await;
    assert_eq!(record(alice, "me").await, [1, 1, 67, 0, helped]);
    assert_eq!(record(alice, &bob.mention()).await, [1, 1, 100, 1, solved]);
    assert_eq!(record(carol, "me").await, [1, 1, 0, 0, 0]);
    assert_eq!(record(moderator, "me").await, [0; 5]);
    assert_eq!(record(alice, "server").await, [1, 1, 60, 1, helped + solved]);
    let by_slash = alice.slash("hangman stats").with("player", bob).await;
    by_slash.assert_says(&bob.mention()).assert_says(&format!("Points: {solved}"));
});

conversation!(a_hard_word_is_worth_three_times_an_easy_one, async |stage| {
    stage.boot().await;
    for (word, letters, times) in [("elephant", 7, 1), ("jazz", 3, 3)] {
        assert_eq!(set_word(&stage.moderator, word).await, times);
        let last = stage.alice.ask(&format!("!guess {word}")).await;
        last.assert_says(&format!("+{}", (letters + 3) * times));
    }
});

conversation!(the_last_letter_finishes_a_word_and_a_hint_earns_nothing, async |stage| {
    stage.boot().await;
    let times = set_word(&stage.moderator, "banana").await;
    stage.bob.ask("!hangman hint").await.assert_says("**b**");
    stage.alice.ask("!guess a").await;
    stage.alice.ask("!guess n").await.assert_says("won!");
    assert_eq!(record(&stage.alice, "me").await, [1, 1, 100, 1, (2 + 3) * times]);
    assert_eq!(record(&stage.bob, "me").await[4], 0);
});

conversation!(a_loss_keeps_the_points_for_letters_and_ends_the_streak, async |stage| {
    let alice = &stage.alice;
    stage.boot().await;
    win(stage, alice).await;
    win(stage, alice).await;
    alice.ask("!hangman stats").await.assert_says("Streak: 2 (best 2)");
    let (times, last) = lose(stage, alice).await;
    last.assert_says("Out of lives").assert_says(&format!("{} +{times}", alice.mention()));
    alice.ask("!hangman stats me").await.assert_says("Streak: 0 (best 2)");
    win(stage, alice).await;
    for whose in ["", "me", "server"] {
        alice.ask(&format!("!hangman stats {whose}")).await.assert_says("Streak: 1 (best 2)");
    }
});

conversation!(starting_and_stopping_earns_nothing, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    alice.ask("!hangman start").await;
    alice.ask("!hangman stop").await;
    assert_eq!(record(alice, "me").await, [0; 5]);
    assert_eq!(record(alice, "server").await, [0; 5]);

    set_word(moderator, "banana").await;
    alice.ask("!guess a").await;
    assert!(!moderator.ask("!hangman stop").await.says("Points"));
    assert_eq!(record(alice, "me").await, [1, 0, 100, 0, 0]);
    alice.ask("!hangman top").await.assert_says("Nobody has scored");
});

conversation!(records_stay_in_their_own_server_or_dm, async |stage| {
    let alice = &stage.alice;
    let (abroad, at_home) = (alice.in_room(&stage.add_server("en-US").add_room()), alice.in_dm());
    stage.boot().await;
    win(stage, &abroad).await;
    at_home.ask("!hangman start").await;
    for letter in "eaiotnrslcdupmhgbfywkvxzjq".chars() {
        if at_home.ask(&format!("!guess {letter}")).await.says("The word was") {
            break;
        }
    }
    assert_eq!(record(&at_home, "me").await[0], 1);
    assert_eq!(record(&abroad, "me").await[0], 1);
    assert_eq!(record(alice, "me").await, [0; 5]);
    alice.ask("!hangman top").await.assert_says("Nobody has scored");
    for line in ["!hangman top", "!hangman stats server"] {
        at_home.ask(line).await.assert_says("only works in a server");
    }
});
