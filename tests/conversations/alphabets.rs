//! A teacher's own list, in any language.

use crate::support::{File, Message, Stage, conversation};

/// Starts a game from a list of this one word.
async fn start(stage: &Stage, language: &str, word: &str) -> Message {
    stage.moderator.ask("!hangman words delete class").await;
    let import = format!("!hangman words import class {language}");
    stage.moderator.upload(&import, File::new("list.txt", word)).await.assert_says("Added 1");
    stage.moderator.ask("!hangman stop").await;
    stage.moderator.ask("!hangman start class").await
}

fn keys(board: &Message) -> String {
    board.labels().into_iter().filter(|label| label.chars().count() == 1).collect()
}

conversation!(each_language_says_which_letters_are_the_same, async |stage| {
    stage.boot().await;
    for (language, word, guess, expected) in [
        ("tr", "Işık İğne", "I", "ı _ ı _   _ _ _ _"),
        ("tr", "Işık İğne", "İ", "_ _ _ _   i _ _ _"),
        ("sv-SE", "sol", "ö", "❌"),
        ("Finnish", "koira", "ö", "❌"),
        ("sv", "idé", "e", "_ _ é"),
        ("vi", "cá mèo", "e", "_ _   _ è _"),
        ("hu", "körte", "ö", "guessed **ö**"),
        ("pl", "żaba", "z", "❌"),
        ("de", "Käse", "Kaese", "won!"),
        ("de", "Käse", "Kase", "won!"),
        ("da", "blåbær", "blaabær", "won!"),
        ("ja", "ネコ", "ね", "ネ _"),
        ("", "ネコ", "ねこ", "won!"),
        ("fa", "کتاب", "ك", "\u{200F}ک _ _ _\u{200F}"),
        ("ko", "한글", "ㅎ", "whole syllable"),
        ("ko", "한글", "한", "한 _"),
        ("lt", "knyga", "i", "❌"),
        ("lt", "knyga", "y", "_ _ y _ _"),
        ("fo", "maður", "d", "❌"),
        ("ar", "مدرسة", "مدرسه", "won!"),
        ("ta", "புலி", "ல", "_ லி\n"),
        ("th", "หิว", "ว", "_ ว\n"),
        ("th", "ข้าว", "ข่าว", "❌"),
        ("ur", "ہاتھ", "ه", "✅"),
        ("ar", "سماء", "ا", "_ _ ا _"),
        ("", "שלום", "מ", "\u{200F}_ _ _ ם\u{200F}"),
    ] {
        start(stage, language, word).await;
        stage.alice.ask(&format!("!guess {guess}")).await.assert_says(expected);
    }
});

conversation!(the_keyboard_follows_the_language_and_the_script_and_never_the_word, async |stage| {
    stage.boot().await;
    for (language, words, label, expected) in [
        ("sv", ["katt", "häst"], "Swedish", "abcdefghijklmnopqrstuvwxyzåäö"),
        ("tr", ["kapı", "wifi"], "Turkish", "abcçdefgğhıijklmnoöprsştuüvyz"),
        ("hu", ["kutya", "ló"], "Hungarian", "aábcdeéfghiílmnoóöőprstuúüűjkvyz"),
        ("uk", ["мама", "їжак"], "Ukrainian", "абвгґдеєзиіїклмнопрстуцчшьяжйфхщю"),
        ("", ["كتاب", "ماء"], "Arabic", "ءابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
        ("sr", ["mačka", "pas"], "Serbian", "abcčćdđefghijklmnoprsštuvzž"),
        ("", ["ねこ", "カフェ"], "Japanese", "あいうえおかきくけこ"),
    ] {
        let first = start(stage, language, words[0]).await;
        assert_eq!(keys(&first), keys(&start(stage, language, words[1]).await));
        assert!(keys(first.assert_says(label)).starts_with(expected), "{}", keys(&first));
        assert!(!first.says("…"));
    }
});

conversation!(a_stray_letter_is_given_and_a_script_without_keys_is_typed, async |stage| {
    let alice = &stage.alice;
    stage.boot().await;
    let board = start(stage, "tr", "wifi").await;
    alice.press(&board, "i").await;
    alice.press(&board, "f").await.assert_says("won!");

    let board = start(stage, "", "熊猫").await;
    assert_eq!(
        board.assert_says("Chinese").assert_says("press Solve").labels(),
        ["Solve", "Hint (1 life)"]
    );
    assert_eq!(
        alice.press(&board, "Solve").form().await.submit(&["猫"]).await.board().word(),
        "_ 猫"
    );
});

conversation!(
    a_servers_locale_gives_secrets_their_alphabet_and_the_rest_is_english,
    async |stage| {
        stage.server.set_locale("sv-SE");
        stage.boot().await;
        assert!(
            keys(stage.moderator.ask("!hangman start ||sol||").await.assert_says("set a word"))
                .ends_with("åäö")
        );
        stage.moderator.ask("!hangman stop").await;
        stage.alice.ask("!hangman start").await.assert_says("English");
        stage.alice.slash("hangman daily").await.assert_says("English");
        stage.admin.ask("!hangman config language Ukrainian").await.assert_says("`uk`");
        stage.admin.ask("!hangman config language xx").await.assert_says("such as `sv`");
    }
);

conversation!(a_secret_in_another_script_gets_that_scripts_rules, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    moderator.ask("!hangman start ||کتاب||").await;
    alice.ask("!guess ك").await.assert_says("ک _ _ _");
    moderator.ask("!hangman config accents strict here").await;
    moderator.ask("!hangman stop").await;
    moderator.ask("!hangman start ||kapı||").await;
    alice.ask("!guess i").await.assert_says("❌");
});

conversation!(a_list_that_hides_a_category_says_so_and_locks_nobody_out, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    moderator
        .ask("!hangman words add animals mouse; ours")
        .await
        .assert_says("start category:animals");
    assert!(!alice.ask("!hangman start animals").await.assert_says("animals · ").says("ours"));
    alice.ask("!hangman stop").await;
    assert!(
        !moderator
            .ask("!hangman start category:animals")
            .await
            .assert_says("animals · ")
            .says("ours")
    );
});

conversation!(a_list_keeps_its_name_beside_a_new_language_or_category, async |stage| {
    let moderator = &stage.moderator;
    stage.boot().await;
    for name in ["it", "films", "movies"] {
        moderator.ask(&format!("!hangman words add {name} mouse; ours")).await;
        moderator.ask(&format!("!hangman start {name}")).await.assert_says("Clue: ours");
        let result = moderator.ask("!hangman stop").await;
        moderator.press(&result, "Play again").await.assert_says("Clue: ours");
        moderator.ask("!hangman stop").await;
    }
    moderator.slash("hangman start").with("language", "it").await.assert_says("Italian");
    let result = moderator.ask("!hangman stop").await;
    moderator.press(&result, "Play again").await.assert_says("Italian");
    moderator.ask("!hangman stop").await;
    moderator.ask("!hangman start Video Games").await.assert_says("games · ");
});

conversation!(an_import_can_be_looked_over_in_private_and_undone_through_a_kill, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    let first =
        moderator.upload("!hangman words import class sv", File::new("a.txt", "katt\nhäst")).await;
    let file = File::new("b.csv", "word,clue\nowl,hoots\n???,riddle");
    let second = moderator.upload("!hangman words import class en", file).await;
    assert!(
        !second.assert_says("old version had 2 entries").assert_says("line 3").says("line 1")
            && !second.says("owl")
            && !second.says("riddle")
    );
    stage.restart().await;

    alice.press(&second, "See how it was read").await.assert_says("Only moderators");
    let report = moderator.press(&second, "See how it was read").await;
    assert!(report.assert_says("**owl** hoots").assert_says("??? riddle").is_private());
    moderator.press(&first, "Undo").await.assert_says("changed since");
    moderator.press(&report, "Undo").await.assert_says("with 2 entries");
    moderator.ask("!hangman start class sv").await.assert_says("Did you mean `class`");
    moderator.ask("!hangman config category class here").await.assert_says("words open class");
    moderator.ask("!hangman start class").await.assert_says("Swedish");
    moderator.ask("!hangman words undo class").await.assert_says("is deleted");
    moderator.ask("!hangman words undo class").await.assert_says("nothing to check or undo");

    let slash = moderator.slash("hangman words import").with("name", "new");
    let report = slash.with("file", File::new("c.json", r#"["bee"]"#)).with("language", "fi").await;
    moderator
        .press(report.assert_says("(Finnish):\n• **bee**"), "Undo")
        .await
        .assert_says("is deleted");
});
