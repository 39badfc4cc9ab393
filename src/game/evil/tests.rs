use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::common::{GameId, Moment, PlayerId};
use crate::game::SessionKey;
use crate::game::{BLANK, MoveLimits, Rules, Verdict};
use crate::words::{alphabet, language};

/// Plays as somebody who knows every word and sees only the board, and holds the bot to that board.
fn wins(folding: Folding, known: &[Vec<char>], rng: &mut StdRng) -> bool {
    let (mut round, blocked) = (Round::default(), Blocklist::default());
    let (puzzle, lives) = deal(folding, &blocked, rng).unwrap();
    round.begin(GameId(1), puzzle, Rules { lives, ..Rules::DAILY }, None);
    let (mut possible, mut boards): (Vec<_>, Vec<_>) = (known.iter().collect(), Vec::new());
    loop {
        let board = round.board(SessionKey::Practice(PlayerId(1)), None).unwrap();
        if let Some(ending) = board.ending {
            let word = builtin::candidates(folding.language)
                .iter()
                .find(|word| word.phrase == ending.phrase);
            assert_eq!(word.map(|word| word.clue), board.clue.as_deref());
            let show = |tried: &[char]| -> String {
                let cell =
                    |letter| if tried.contains(&folding.key(letter)) { letter } else { BLANK };
                folding.letters(&ending.phrase).chars().map(cell).collect()
            };
            assert!(boards.iter().all(|(tried, masked): &(Vec<_>, _)| show(tried) == *masked));
            return ending.verdict == Verdict::Won;
        }
        let cells: Vec<char> = board.masked.chars().map(|letter| folding.key(letter)).collect();
        let agrees = |(key, cell): (&char, &char)| {
            key == cell || (*cell == BLANK && !board.tried.contains(key))
        };
        possible.retain(|word| word.len() == cells.len() && word.iter().zip(&cells).all(agrees));
        let untried = board.keyboard.letters.iter().filter(|key| !board.tried.contains(key));
        let mut ideas: Vec<_> = untried
            .map(|key| (possible.iter().filter(|word| word.contains(key)).count(), key))
            .collect();
        ideas.sort_unstable();
        let best = ideas.last().unwrap().0;
        let (_, key) = ideas.iter().filter(|(count, _)| count * 5 >= best * 4).choose(rng).unwrap();
        round.dodge(&key.to_string(), &blocked, rng);
        round.guess(PlayerId(1), &key.to_string(), Moment(0), MoveLimits::default()).unwrap();
        boards.push((board.tried, board.masked));
    }
}

fn win_rate(language: WordLanguage, games: usize) -> usize {
    let (folding, mut rng) = (Folding::loose(language), StdRng::seed_from_u64(3));
    let known = LENGTHS.flat_map(|length| words(folding, length));
    let known: Vec<_> = known.map(|word| alphabet::keys(word.candidate.phrase, folding)).collect();
    (0..games).filter(|_| wins(folding, &known, &mut rng)).count() * 100 / games
}

#[test]
fn evil_never_contradicts_the_board_and_can_be_beaten_but_not_always() {
    let rates: Vec<_> = language::all().map(|language| win_rate(language, 8)).collect();
    assert!((20..=65).contains(&(rates.iter().sum::<usize>() / rates.len())), "{rates:?}");
}

#[test]
#[ignore = "plays thousands of games"]
fn evil_loses_a_third_to_a_half_of_its_games() {
    let games = std::env::var("EVIL_GAMES").map_or(60, |games| games.parse().unwrap());
    let rates: Vec<_> =
        language::all().map(|language| (language, win_rate(language, games))).collect();
    println!("{rates:?}");
    let mean = rates.iter().map(|rate| rate.1).sum::<usize>() / rates.len();
    assert!((33..=50).contains(&mean), "{rates:?}");
}
