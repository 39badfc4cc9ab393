use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::super::{Choices, reading, to_csv};
use super::read;
use crate::words::{Entry, list};

/// Whatever means something to the reader or to a spreadsheet.
const PIECES: &[&str] = &[
    "cat",
    "Owl",
    "é",
    "слово",
    "word",
    "clue",
    "Week 3",
    "1",
    "2. ",
    "a)",
    " ",
    "  ",
    "\n",
    "\r",
    "\t",
    ",",
    ", ",
    ";",
    "|",
    " - ",
    "—",
    ":",
    "=",
    "+",
    "-",
    "@",
    "\"",
    "\"\"",
    "'",
    "“",
    "”",
    "#",
    "//",
    "**",
    "•",
    "sep=",
    "</b>",
    "\u{FFFD}",
    "™",
    "\u{A0}",
    "\u{301}",
];

fn text(pieces: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..pieces).prop_map(|pieces| pieces.concat())
}

fn file() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![1 => vec(any::<u8>(), 0..40), 3 => text(30).prop_map(String::into_bytes)]
}

/// Exports `entries`, and checks that no cell is a formula and that they come back unchanged.
fn round_trip(entries: &[Entry]) {
    let file = to_csv(entries).unwrap().concat();
    let shown = String::from_utf8_lossy(&file);
    for delimiter in [b',', b';'] {
        let mut spreadsheet = csv::ReaderBuilder::new();
        for row in spreadsheet.delimiter(delimiter).flexible(true).from_reader(&*file).records() {
            assert!(
                !row.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])),
                "{shown}"
            );
        }
    }
    assert_eq!(read(&file).map(|reading| reading.entries).as_deref(), Ok(entries), "{shown}");
}

#[test]
fn brackets_in_an_export_stay_part_of_their_phrase() {
    round_trip(
        &["Mercury (planet)", "Mercury (element)"].map(|phrase| Entry::new(phrase, "").unwrap()),
    );
}

#[test]
fn an_export_has_no_formulas_and_reads_back_the_same() {
    let entries = [
        ("=SUM(A1)", "+1 for this"),
        ("- dash", "@everyone"),
        ("'=guarded", "a;=cmd();b"),
        ("word", "clue"),
        ("# hash", ""),
        ("Week 3", ""),
        ("Dear Sir:", ""),
        ("“curly”", "\"straight\""),
        ("ready, set; go", "a - b"),
        ("1. FC Köln", "1. a club"),
        ("101 Dalmatians", ""),
    ];
    round_trip(&entries.map(|(phrase, clue)| Entry::new(phrase, clue).unwrap()));
}

#[test]
fn an_export_that_has_gained_a_line_keeps_its_numbers() {
    let entries = ["2 turtle doves", "3 French hens", "4 calling birds", "fig"];
    let entries = entries.map(|phrase| Entry::new(phrase, "").unwrap());
    let file = [to_csv(&entries[..3]).unwrap().concat(), b"fig,\n".to_vec()].concat();
    assert_eq!(read(&file).unwrap().entries, entries);
}

proptest! {
    #![proptest_config(Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_bytes_and_choices_are_refused_or_give_distinct_entries(
        file in file(),
        tokens in "(p=(none|tab|space|%2C) )?(r=[1-4] )?(w=(1|2|9|all) )?(c=(none|1|2[+]|3only))?",
    ) {
        if let Ok(reading) = reading::read(&file, &Choices::from_tokens(&tokens).unwrap(), None) {
            let names = reading.entries.iter().map(|entry| list::identity(entry.phrase()));
            let names: std::collections::HashSet<_> = names.collect();
            prop_assert_eq!(names.is_empty(), reading.fault().is_some());
            prop_assert_eq!(names.len(), reading.entries.len());
            prop_assert!(reading.skipped.is_sorted_by_key(|skipped| skipped.line));
        }
    }

    #[test]
    fn any_list_survives_an_export(
        start in r##"|N |N\. |\(N\) |[-•=+@'"#a-c]{1,2} ?"##,
        lines in vec((text(5), text(5)), 1..8),
    ) {
        let entry = |((phrase, clue), number): (&(String, String), usize)| {
            Entry::new(&(start.replace('N', &number.to_string()) + phrase), clue).ok()
        };
        let mut entries: Vec<_> = lines.iter().zip(1..).filter_map(entry).collect();
        let mut seen = std::collections::HashSet::new();
        entries.retain(|entry| seen.insert(list::identity(entry.phrase())));
        prop_assume!(!entries.is_empty());
        round_trip(&entries);
    }
}
