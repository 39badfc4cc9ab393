//! Whatever people type, a message keeps within Discord's limits and keeps the word secret.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use unicode_width::UnicodeWidthChar;

use super::{channel, guess, message, player};
use crate::command::{Command, control};
use crate::engine::folding::Accents;
use crate::game::Verdict;
use crate::reply::Event;
use crate::settings::{Settings, Style};
use crate::view::controls::{Menu, Row};
use crate::view::renderer::{escape, size};
use crate::view::{MAX_MESSAGE, Message, fit_together, gallows, merge, unmark};
use crate::words::{Entry, alphabet};

fn text(max: usize) -> impl Strategy<Value = String> {
    let markup =
        prop::sample::select("`*_~|<@>\\[]():/# \n\u{1B}\u{202E}😀".chars().collect::<Vec<_>>());
    let alphabets = prop_oneof![
        prop::char::range('a', 'ž'),
        prop::char::range('α', 'ԯ'),
        prop::char::range('一', '鿿')
    ];
    let of = |chars: BoxedStrategy<char>| {
        prop::collection::vec(chars, 0..=max).prop_map(String::from_iter)
    };
    prop_oneof![
        of(any::<char>().boxed()),
        of(alphabets.clone().boxed()),
        of(prop_oneof![9 => markup, 1 => alphabets].boxed())
    ]
}

fn settings() -> impl Strategy<Value = Settings> {
    let choices = (
        prop::sample::select(crate::engine::cldr::languages().collect::<Vec<_>>()),
        prop::sample::select(Style::VARIANTS),
        prop::sample::select(Accents::VARIANTS),
    );
    choices.prop_map(|(language, style, accents)| Settings {
        language,
        style,
        accents,
        ..Settings::default()
    })
}

fn assert_within_limits(message: &Message) {
    let text = message.text();
    assert!(size(&text) <= MAX_MESSAGE, "{} characters: {text}", size(&text));
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    assert!(matches!(text.matches("```").count(), 0 | 2), "{text}");
    let mut components = 2;
    let mut ids = HashSet::new();
    for row in &message.controls {
        let (own_ids, count, most): (Vec<_>, _, _) = match row {
            Row::Buttons(buttons) => {
                (buttons.iter().map(|button| &button.id).collect(), buttons.len(), 5)
            }
            Row::Picker { id, .. } => (vec![id], 1, 1),
            Row::Menu(Menu { id, options, placeholder, .. }) => {
                assert!(size(placeholder) <= 150);
                (vec![id], options.len(), 25)
            }
        };
        assert!((1..=most).contains(&count));
        components += 1 + own_ids.len();
        assert!(own_ids.into_iter().all(|id| size(id) <= 100 && ids.insert(id)));
    }
    assert!(if message.container.is_some() {
        components <= 40
    } else {
        message.controls.len() <= 5
    });
}

/// What the host is asked to guess when the control for `letter` is used.
fn press(message: &Message, letter: char) -> Option<String> {
    let label = letter.to_string();
    let (id, values) = message.controls.iter().find_map(|row| match row {
        Row::Buttons(buttons) => {
            buttons.iter().find(|button| button.label == label).map(|button| (&button.id, vec![]))
        }
        Row::Picker { .. } => None,
        Row::Menu(Menu { id, options, .. }) => {
            options.iter().any(|option| option.value == label).then(|| (id, vec![label.as_str()]))
        }
    })?;
    match control::read(id, Default::default(), player(0), &values)?.1 {
        Command::Guess(text) => Some(text),
        _ => None,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, max_shrink_iters: 200, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_secret_is_won_by_its_controls_within_discords_limits(phrase in text(100), clue in text(200), settings in settings()) {
        let Ok(entry) = Entry::new(&phrase, &clue) else { return Ok(()) };
        let mut channel = channel(entry.clone(), &settings, settings.accents);
        let first = message(&channel, &settings, Event::Started(Some(player(0))));
        let mut batch = vec![first.clone()];
        let keys = alphabet::keys(entry.phrase(), channel.round.engine.folding());
        let pressed: Vec<String> = keys.into_iter().filter_map(|key| press(&first, key)).collect();
        // With no letter to press, there is Solve.
        let texts = if pressed.is_empty() { vec![entry.phrase().to_owned()] } else { pressed };
        for (n, text) in texts.into_iter().enumerate() {
            let Some(reply) = guess(&mut channel, &settings, player(n), &text) else { continue };
            channel.round.give_stray_letters();
            assert_within_limits(&reply);
            if !fit_together(&batch, &reply) {
                assert_within_limits(&merge(std::mem::take(&mut batch)).unwrap());
            }
            batch.push(reply);
        }
        assert_within_limits(&merge(batch).unwrap());
        prop_assert_eq!(channel.round.verdict(), Some(Verdict::Won));
    }

    #[test]
    fn any_guess_gets_a_reply_within_the_limits(guesses in prop::collection::vec(text(8), 0..30), settings in settings()) {
        let mut channel = channel(Entry::new("aα一", "").unwrap(), &settings, settings.accents);
        for reply in guesses.iter().filter_map(|text| guess(&mut channel, &settings, player(1), &crate::common::text::plain(text))) {
            assert_within_limits(&reply);
        }
    }

    #[test]
    fn two_words_that_look_alike_so_far_get_the_same_message(word in "[a-y]{2,30}( [a-y]{1,9}){0,4}", guesses in "[a-y]{0,12}", settings in settings()) {
        // The twin has a z wherever the word still hides a letter.
        let twin: String = word.chars().map(|c| if c == ' ' || guesses.contains(c) { c } else { 'z' }).collect();
        let [ours, theirs] = [&word, &twin].map(|phrase| {
            let mut channel = channel(Entry::new(phrase, "").unwrap(), &settings, settings.accents);
            // These two are told on purpose: the grade, and whether a hint is to be had.
            channel.round.game.as_mut().unwrap().puzzle.difficulty = crate::words::Difficulty::Medium;
            let replies = guesses.chars().filter_map(|letter| guess(&mut channel, &settings, player(1), &letter.to_string()));
            let running = replies.filter(|reply| reply.board.as_ref().is_some_and(|board| !board.is_last));
            running.map(|reply| (reply.text(), reply.controls[..reply.controls.len() - 1].to_vec())).collect::<Vec<_>>()
        });
        prop_assert_eq!(ours, theirs);
    }

    #[test]
    fn word_rows_fit_a_phone_and_lose_nothing(phrase in text(100)) {
        let phrase = crate::common::text::plain(&phrase);
        let rows = gallows::word_rows(&phrase);
        prop_assert!(rows.lines().all(|row| row.chars().filter_map(char::width).sum::<usize>() <= 27), "{}", rows);
        prop_assert_eq!(rows.split_whitespace().collect::<String>(), phrase.replace(' ', ""));
    }

    #[test]
    fn escaped_text_reads_as_itself_and_cannot_mention(raw in text(60)) {
        let text = crate::common::text::tidy(&raw);
        let escaped = escape(&format!("x{text}@everyone <@1>"));
        prop_assert_eq!(unmark(&escaped), format!("x{text}@everyone <@1>"));
        prop_assert!(!escaped.contains("@everyone") && !escaped.contains("<@1>") && !escaped.contains("://"));
    }
}
