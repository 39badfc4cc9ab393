//! Tables of what people type, and properties that hold for any text.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::options::{NotOptions, StartOptions};
use super::*;
use crate::common::{ChannelId, GameId, Location, text};
use crate::game::{GameRef, SessionKey};
use crate::locale::Locale;
use crate::words::{Difficulty, Source};

fn start(rest: &str) -> Command {
    Command::Start(rest.into())
}

fn guess(text: &str) -> Command {
    Command::Guess(text.into())
}

fn secret(phrase: &str, clue: &str) -> Command {
    Command::Secret { phrase: phrase.into(), clue: clue.into() }
}

fn unknown(nearest: Option<&'static str>, spoiler: bool) -> Command {
    Command::Unclear(Mistake::Command { nearest, spoiler })
}

#[track_caller]
fn check<'a>(lead: &str, cases: impl IntoIterator<Item = (&'a str, Command)>) {
    for (line, command) in cases {
        assert_eq!(typed(&format!("{lead}{line}"), "!"), Some(command), "{line:?}");
    }
}

#[test]
fn commands_are_read_as_phones_type_them() {
    let lines = [
        "!hangman start",
        "!Hangman Start.",
        "! HANGMAN   start!",
        "  !hangman,\u{A0}start…",
        "！ｈａｎｇｍａｎ\u{3000}ｓｔａｒｔ。",
        "\u{200F} !hangman\nstart \u{200E}",
        "!hangman play",
        "!hangman new",
    ];
    check("", lines.map(|line| (line, start(""))));
}

#[test]
fn chat_and_other_bots_commands_are_not_commands() {
    for line in
        ["", "!", "guess a", "!guessing a", "!!guess a", "?guess a", "`!guess a`", "so !guess a"]
    {
        assert_eq!(typed(line, "!"), None, "{line:?}");
    }
}

#[test]
fn another_prefix_replaces_the_usual_one() {
    assert_eq!(typed("H!guess a", "h!"), Some(guess("a")));
    assert_eq!(typed("!guess a", "h!"), None);
}

#[test]
fn a_guess_is_cleaned_of_style_and_markup() {
    let cases = [
        ("", ""),
        (" 🇦", "a"),
        (" 🅱\u{FE0F}", "b"),
        (": e\u{301}", "é"),
        ("「猫」", "「猫」"),
        (" a<:smile:123> <@45>", "a"),
        (" ice \n cream", "ice cream"),
    ];
    check("!guess", cases.map(|(line, text)| (line, guess(text))));
}

#[test]
fn a_marked_secret_is_parted_from_its_clue() {
    let cases = [
        ("start ||ice cream||", "ice cream", ""),
        ("start||ice cream||cold", "ice cream", "cold"),
        ("start cold ||ice cream||", "ice cream", "cold"),
        ("start ||ice cream||.", "ice cream", ""),
        ("start ||ice cream|| - 🍦", "ice cream", "🍦"),
        ("start ||ice cream", "ice cream", ""),
        ("start \"||ice cream||\" cold", "ice cream", "cold"),
        ("start ||jaws|| a \"fish\" film", "jaws", "a \"fish\" film"),
        ("start “ice cream”, cold", "ice cream", "cold"),
        ("start „Eis“ kalt", "Eis", "kalt"),
        ("start « glace » froide", "glace", "froide"),
        ("start「氷水」", "氷水", ""),
        ("start ‘don’t stop’ a song", "don’t stop", "a song"),
        ("start ||animals||", "animals", ""),
        ("||ice cream||", "ice cream", ""),
        ("\"ice cream\"", "ice cream", ""),
        ("custom ice cream", "ice cream", ""),
        ("start ||ice|| ||cream|| cold", "ice cream", "cold"),
        ("start \"banana\" a ||yellow|| fruit", "banana", "a yellow fruit"),
    ];
    check("!hangman ", cases.map(|(line, phrase, clue)| (line, secret(phrase, clue))));
    check("!hangman ", [("start 'tis the season", start("'tis the season"))]);
}

#[test]
fn a_slip_gets_a_suggestion_and_does_not_leave_a_secret_showing() {
    let unnamed = |text: &str, nearest| {
        Command::Unnamed(text.to_owned(), Mistake::Command { nearest, spoiler: false })
    };
    let cases = [
        ("strat", unnamed("strat", Some("start"))),
        ("strat ||banana||", unknown(Some("start"), true)),
        ("match ||banana||", unknown(Some("start"), true)),
        ("wrods add zoo zebra", unknown(Some("words"), true)),
        ("words delete zoo zebra", Command::Unclear(Mistake::Lists)),
        ("strat “banana”", unknown(Some("start"), true)),
        ("hide ||banana||", unknown(None, true)),
        ("set banana", unknown(Some("custom"), false)),
        ("dance", unnamed("dance", None)),
        ("config livse 3", Command::Unclear(Mistake::Setting { nearest: Some("lives") })),
    ];
    check("!hangman ", cases);
}

#[test]
fn each_subcommand_takes_its_arguments() {
    let lives = |value: Option<&str>, channel_only| {
        let value = value.map(Into::into);
        Command::Config(
            Config::Set { key: Key::Lives, value, channel_only, confirmed: false },
            None,
        )
    };
    let pets = || "pets".to_owned();
    let cases = [
        ("", Command::Home),
        ("?", Command::Help(None)),
        ("?", Command::Help(None)),
        ("guess a", guess("a")),
        ("hint", Command::Hint),
        ("Status?", Command::Status),
        ("stop!", Command::Stop),
        ("stats", Command::ChannelStats),
        ("stats me", Command::PlayerStats(None)),
        ("stats <@!7>", Command::PlayerStats(Some(PlayerId(7)))),
        ("stats <@0>", Command::Unclear(Mistake::Stats)),
        ("top Week", Command::Top(Leaderboard::This(Period::Week))),
        ("top reset", Command::ResetTop { confirmed: false }),
        ("forget confirm", Command::Forget { confirmed: true }),
        ("daily Español", Command::Daily(Some("es".parse().unwrap()))),
        ("daily klingon", Command::Unclear(Mistake::Language("daily"))),
        ("match 5 food", Command::Match("5 food".into())),
        ("custom", Command::Open(Form::Custom)),
        ("config", Command::Config(Config::Show(None), None)),
        ("config <#7>", Command::Config(Config::Show(None), Some(ChannelId(7)))),
        ("config lives reset 8", Command::Unclear(Mistake::ExtraWords("config KEY reset"))),
        ("top reset week", Command::Unclear(Mistake::ExtraWords("top reset"))),
        ("top reset confirm <@7>", Command::Unclear(Mistake::ExtraWords("top reset"))),
        ("forget <@7>", Command::Unclear(Mistake::ExtraWords("forget"))),
        ("forget me.", Command::Forget { confirmed: false }),
        ("stop <#7>", Command::Unclear(Mistake::ExtraWords("stop"))),
        ("stop the game please", Command::Stop),
        ("top reset confirm “week”", Command::Unclear(Mistake::ExtraWords("top reset"))),
        ("next 3", Command::Unclear(Mistake::ExtraWords("next"))),
        ("config Lives 8", lives(Some("8"), false)),
        ("config here lives 8", lives(Some("8"), true)),
        ("config lives reset here.", lives(None, true)),
        ("words", Command::Lists(Lists::Overview)),
        ("words show Pets.", Command::Lists(Lists::Show(pets()))),
        ("words add pets", Command::Open(Form::AddWords(pets()))),
        ("words add pets ||cat||", Command::Lists(Lists::Add { name: pets(), text: "cat".into() })),
        ("words delete", Command::Unclear(Mistake::Lists)),
    ];
    check("!hangman ", cases);
}

#[test]
fn after_a_mention_the_name_may_be_left_out() {
    for (rest, command) in [
        ("", None),
        (" hangman start", Some(start(""))),
        (", start", Some(start(""))),
        (" guess a", Some(guess("a"))),
        (" !guess a", Some(guess("a"))),
        (" thanks a lot", None),
        (" ¿a?", Some(guess("¿a?"))),
    ] {
        assert_eq!(after_mention(rest, "!"), command, "{rest:?}");
    }
}

#[test]
fn options_come_in_any_order_and_in_the_language_at_hand() {
    let wanted = Ok(StartOptions {
        source: Some(Source::Category("animals".into())),
        difficulty: Some(Difficulty::Easy),
        language: Some("es".parse().unwrap()),
    });
    for (line, spoken) in [
        ("animals easy es", Locale::ENGLISH),
        ("Spanish, Easy,animals .", Locale::ENGLISH),
        ("facil espanol animales", Locale::ENGLISH),
        ("Tiere leicht Spanisch", Locale::of("de".parse().unwrap())),
    ] {
        assert_eq!(StartOptions::read(line, spoken, &[]), wanted, "{line}");
    }
}

#[test]
fn a_turkish_capital_is_no_slip() {
    let turkish = crate::locale::Locale::of("tr".parse().unwrap());
    for name in ["ingilizce", "İngilizce", "İNGİLİZCE"] {
        let read = super::options::StartOptions::read(name, turkish, &[]);
        assert_eq!(read.unwrap().language, Some(Default::default()));
    }
}

#[test]
fn a_servers_list_hides_a_category_of_its_name() {
    let source = StartOptions::read("Food", Locale::ENGLISH, &["food"]).map(|asked| asked.source);
    assert_eq!(source, Ok(Some(Source::List("food".into()))));
}

#[test]
fn near_misses_are_told_from_phrases() {
    for (line, nearest) in [
        ("animls", Some("animals")),
        ("animals esay", Some("animals easy")),
        ("animals food hard", Some("animals hard")),
        ("banana", None),
        ("space station", None),
        ("good food", None),
        ("easy easy easy easy does it", None),
    ] {
        let nearest = nearest.map(Into::into);
        assert_eq!(
            StartOptions::read(line, Locale::ENGLISH, &[]),
            Err(NotOptions { nearest }),
            "{line}"
        );
    }
}

#[test]
fn a_control_carries_its_game_and_its_line() {
    let (channel, player) = (ChannelId(1), PlayerId(2));
    let places = [
        SessionKey::Channel(channel),
        SessionKey::Practice(player),
        SessionKey::Daily(player, "pt".parse().unwrap()),
    ];
    let location = Location { channel, ..Location::default() };
    let targets = places.map(|key| Some(GameRef { key, game: GameId(3) }));
    for target in targets.into_iter().chain([None]) {
        let read =
            |line, values| control::read(&control::id(target, line), location, player, values);
        assert_eq!(read("guess ñ", &[]), Some((target, guess("ñ"))));
        assert_eq!(read(control::SOLVE, &["cat"]), Some((target, guess("cat"))));
        assert_eq!(read("custom", &["||cat||", "purrs"]), Some((target, secret("cat", "purrs"))));
    }
    for id in ["", "c/1", "c/x/hint", "xx/1/hint"] {
        assert_eq!(control::read(id, location, player, &[]), None, "{id}");
    }
}

/// Any Unicode, mixed with enough of the grammar to reach every branch.
pub fn line() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "(start|guess|custom|config|words|add|import|stats|top|daily|lives|here|easy|es) ",
        r#"\|\||["'“”‘’«<>@!.,/ \n\u{200B}\u{301}]|<@1"#,
        prop::collection::vec(any::<char>(), 0..6).prop_map(String::from_iter),
    ];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 300, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_follows_the_name_is_answered(line in line()) {
        let (hangman, guessed) = (format!("!hangman {line}"), format!("!guess {line}"));
        prop_assert!(typed(&hangman, "!").is_some());
        prop_assert!(matches!(typed(&guessed, "!"), Some(Command::Guess(_))));
    }

    #[test]
    fn no_text_makes_a_reader_panic(line in line()) {
        typed(&line, "!");
        after_mention(&line, "!");
        control::read(&line, Location::default(), PlayerId(1), &[&line]);
        control::read(&control::id(None, &line), Location::default(), PlayerId(1), &[&line]);
        let _ = StartOptions::read(&line, Locale::of("ru".parse().unwrap()), &["pets"]);
    }

    #[test]
    fn cleaning_twice_changes_nothing(line in line()) {
        let once = text::plain(&line);
        prop_assert!(!once.contains(char::is_control));
        prop_assert_eq!(text::plain(&once), once);
    }
}
