//! Categories, difficulties, languages and hints.

use crate::support::{File, Message, Speaker, Stage, conversation};

/// What `hangman words list` prints with these options.
async fn listed(stage: &Stage, options: &str) -> Vec<(String, String)> {
    let arguments = ["words", "list"].into_iter().chain(options.split_whitespace());
    let run = stage.launch().without_env("DISCORD_TOKEN").args(arguments).run().await;
    assert!(run.exit().await.success());
    let entry = |line: &str| line.split_once('\t').map(|(word, clue)| (word.into(), clue.into()));
    run.stdout().lines().map(|line| entry(line).expect("a word, a tab and a clue")).collect()
}

/// Stops the game, and finds its word among `entries` by the clue that the last board shows.
async fn stop_among(speaker: &Speaker, entries: &[(String, String)]) -> String {
    let last = speaker.ask("!hangman stop").await;
    let found =
        entries.iter().find(|(word, clue)| last.says(&format!("**{word}**")) && last.says(clue));
    found.unwrap_or_else(|| panic!("not a listed word:\n{}", last.content)).1.clone()
}

fn label(reply: &Message) -> &str {
    reply.content.lines().find_map(|line| line.strip_prefix("-# ")).expect("a label")
}

conversation!(options_in_any_order_choose_the_word_and_the_board_names_them, async |stage| {
    stage.boot().await;
    let entries = listed(stage, "--language es --category animals --difficulty hard").await;
    for options in ["animals hard es", "Spanish, animals, HARD.", "difícil español animales"] {
        let first = stage.alice.ask(&format!("!hangman start {options}")).await;
        assert!(label(&first).starts_with("animals · hard · Spanish"));
        let clue = stop_among(&stage.alice, &entries).await;
        assert!(!first.says(&clue), "a built-in clue costs a hint");
    }
});

conversation!(categories_are_listed_and_wrong_ones_explained, async |stage| {
    stage.boot().await;
    let alice = &stage.alice;
    alice.ask("!hangman categories").await.assert_says("animals").assert_says("idioms");
    alice.ask("!hangman start animls esay").await.assert_says("did you mean `animals easy`");
    alice.ask("!hangman start dinosaurs").await.assert_says("!hangman categories");
    alice.ask("!hangman start verbs ru").await.assert_says("category in this language");
    alice.ask("!hangman status").await.assert_says("no game");
});

conversation!(settings_fill_in_what_a_start_leaves_open, async |stage| {
    stage.boot().await;
    let alice = &stage.alice;
    stage.admin.ask("!hangman config category idioms").await;
    stage.admin.ask("!hangman config difficulty easy").await;
    for (options, named) in [
        ("", "idioms · easy"),
        ("food", "food · easy"),
        ("food hard", "food · hard"),
        ("de", " · easy · German"),
    ] {
        let first = alice.ask(&format!("!hangman start {options}")).await;
        assert!(
            label(&first).contains(&format!("{named} · 0 attempted")),
            "{options:?} gave {}",
            label(&first)
        );
        alice.ask("!hangman stop").await;
    }
});

conversation!(a_servers_list_has_its_own_language_and_can_be_the_usual_one, async |stage| {
    stage.boot().await;
    let (admin, alice) = (&stage.admin, &stage.alice);
    admin.upload("!hangman words import clase es", File::new("a.txt", "niño\tchild")).await;
    admin.ask("!hangman words open clase").await;
    admin.ask("!hangman config category clase").await;
    let first = alice.ask("!hangman start").await;
    first.assert_says("clase ·").assert_says("Spanish").assert_says("Clue: child");
    assert_eq!(alice.ask("n").await.board().word(), "n _ _ _");
    alice.ask("!hangman stop").await;

    assert!(label(&alice.ask("!hangman start fr").await).contains("French"));
});

conversation!(hints_give_the_clue_then_one_letter_for_a_life_each, async |stage| {
    stage.boot().await;
    let alice = &stage.alice;
    alice.ask("!hangman hint").await.assert_says("no game");
    let hidden = alice.ask("!hangman start countries").await.board().blanks();

    let clue = alice.ask("!hangman hint").await.assert_says("Clue: ").board();
    assert_eq!((clue.guesses_left, clue.blanks()), (Some(5), hidden));
    let letter = alice.ask("!hangman hint").await.assert_says("Clue: ").board();
    assert_eq!((letter.guesses_left, letter.tried.chars().count()), (Some(4), 1));
    assert!(letter.blanks() < hidden);

    stage.restart().await;
    stage.bob.ask("!hangman hint").await.assert_says("no more hints");
    assert_eq!(alice.ask("!hangman status").await.board(), letter);
});

conversation!(a_hint_never_takes_the_last_life_or_the_last_letter, async |stage| {
    stage.boot().await;
    let (moderator, alice) = (&stage.moderator, &stage.alice);
    moderator.ask("!hangman start ||banana|| yellow").await;
    for guess in ["!guess a", "n"] {
        alice.ask(guess).await;
    }
    alice.ask("!hangman hint").await.assert_says("one letter left");
    assert_eq!(alice.ask("b").await.board().guesses_left, Some(6));

    moderator.ask("!hangman start ||banana||").await;
    for letter in 'c'..='g' {
        alice.ask(&format!("!guess {letter}")).await;
    }
    alice.ask("!hangman hint").await.assert_says("the last one");
    assert_eq!(alice.ask("!hangman status").await.board().guesses_left, Some(1));
});

conversation!(a_server_starts_in_its_discord_locale_until_it_chooses, async |stage| {
    let seat = |locale| stage.admin.in_room(&stage.add_server(locale).add_room());
    let greetings = [
        ("es-419", "ninguna partida"),
        ("de", "kein Spiel"),
        ("fr", "aucune partie"),
        ("pt-BR", "nenhum jogo"),
        ("ru", "игры нет"),
        ("ja", "no game"),
    ];
    let seats = greetings.map(|(locale, words)| (seat(locale), words));
    stage.boot().await;
    for (admin, words) in &seats {
        admin.ask("!hangman status").await.assert_says(words);
    }

    let late = seat("ru");
    late.ask("!hangman start животные").await.assert_says("-# животные");
    stop_among(&late, &listed(stage, "--language ru --category animals").await).await;
    late.ask("!hangman config language fr").await;
    stage.restart().await;
    late.ask("!hangman status").await.assert_says("aucune partie");
});

conversation!(each_language_has_its_own_letters, async |stage| {
    stage.boot().await;
    for (locale, secret, guess, shown, own) in [
        ("fr", "été", 'e', "é _ é", None),
        ("en-US", "niño", 'n', "n _ ñ _", None),
        ("es-ES", "niño", 'n', "n _ _ _", Some("ñ")),
        ("ru", "иней", 'и', "и _ _ _", Some("й")),
        ("de", "süß", 's', "s _ ß", None),
    ] {
        let room = stage.add_server(locale).add_room();
        let first =
            stage.moderator.in_room(&room).ask(&format!("!hangman start ||{secret}||")).await;
        let reply = stage.alice.in_room(&room).ask(&format!("!guess {guess}")).await;
        assert_eq!(reply.board().word(), shown);
        assert!(own.is_none_or(|letter| first.control(letter).is_some()));
    }
});

#[tokio::test]
async fn the_word_list_is_split_by_its_options() {
    let stage = Stage::new().await;
    let food = listed(&stage, "--category food").await;
    let mut graded = Vec::new();
    for level in ["easy", "medium", "hard"] {
        let part = listed(&stage, &format!("--category food --difficulty {level}")).await;
        assert!(!part.is_empty());
        graded.extend(part);
    }
    assert_eq!(graded.len(), food.len());
    assert!(food.iter().all(|entry| graded.contains(entry)));
    assert!(listed(&stage, "").await.len() >= 5_000);
    assert_eq!(
        listed(&stage, "--language Deutsch --category Tiere").await,
        listed(&stage, "--language de --category animals").await
    );
}
