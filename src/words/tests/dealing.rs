//! Dealing without repeats, and the daily word.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::common::Day;
use crate::words::dealing::{PlayedWords, daily};
use crate::words::pool::Pool;
use crate::words::{Candidate, Entry, Source, Topic, builtin};

fn candidates(count: usize) -> &'static [Candidate<'static>] {
    &builtin::candidates("es".parse().unwrap())[..count]
}

fn pool(count: usize) -> Pool {
    let entry =
        |word: &Candidate<'_>| (Entry::new(word.phrase, word.clue).unwrap(), word.difficulty());
    let own = Some(Arc::new(candidates(count).iter().map(entry).collect()));
    let (source, language) = (Source::List("zoo".into()), Default::default());
    Pool { topic: Topic { source, difficulty: None, language }, own, blocked: Default::default() }
}

fn deal(played: &mut PlayedWords, size: usize, count: usize) -> Vec<String> {
    let (pool, mut rng) = (pool(size), StdRng::seed_from_u64(7));
    (0..count).filter_map(|_| played.deal(&pool, &mut rng)).map(|word| word.phrase.into()).collect()
}

fn distinct(words: &[String]) -> usize {
    words.iter().collect::<HashSet<_>>().len()
}

#[test]
fn no_word_repeats_until_the_list_is_used_up_nor_straight_after() {
    for size in [2, 3, 40] {
        let dealt = deal(&mut PlayedWords::default(), size, size * 20);
        assert_eq!(dealt.chunks(size).map(distinct).collect::<Vec<_>>(), [size; 20]);
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_list_of_one_word_repeats_it_and_an_empty_one_deals_nothing() {
    let mut played = PlayedWords::default();
    assert_eq!(deal(&mut played, 1, 3).len(), 3);
    assert!(deal(&mut played, 0, 1).is_empty());
}

#[test]
fn widening_the_choice_brings_no_played_word_back_early() {
    let mut played = PlayedWords::default();
    let dealt = [deal(&mut played, 30, 10), deal(&mut played, 60, 50)].concat();
    assert_eq!(distinct(&dealt), 60);
}

/// The daily words of `days` days in a row.
fn daily_words(
    candidates: &'static [Candidate<'static>],
    secret: u64,
    days: i64,
) -> Vec<Candidate<'static>> {
    let mut last_days = HashMap::new();
    let pick = |day| {
        let word = daily(candidates, &last_days, secret, Day(day)).unwrap();
        last_days.insert(word.phrase.to_owned(), Day(day));
        word
    };
    (0..days).map(pick).collect()
}

#[test]
fn the_daily_word_depends_on_the_secret_and_comes_again_only_when_all_have_been_used() {
    let words = |secret| {
        Vec::from_iter(daily_words(candidates(100), secret, 200).iter().map(|word| word.phrase))
    };
    assert!(words(1).windows(100).all(|run| run.iter().collect::<HashSet<_>>().len() == 100));
    assert!(
        words(1).iter().zip(words(2)).take(100).filter(|(ours, theirs)| **ours == *theirs).count()
            < 8
    );
}

#[test]
fn dull_words_are_dealt_only_when_they_are_asked_for() {
    let english = Default::default();
    let dull = |source| {
        let pool = Pool {
            topic: Topic { source, difficulty: None, language: english },
            own: None,
            blocked: Default::default(),
        };
        pool.candidates().filter(|word| builtin::DULL.contains(&word.category)).count()
    };
    assert!(dull(Source::Any) == 0 && dull(Source::Category("verbs".into())) > 0);
    let days = daily_words(builtin::candidates(english), 1, 30).into_iter();
    assert_eq!(days.filter(|word| !builtin::DULL.contains(&word.category)).count(), 30);
}
