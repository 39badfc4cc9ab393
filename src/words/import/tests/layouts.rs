use super::super::Skip;
use super::super::Unreadable::*;
use super::{all_read_as, check, read};
use crate::words::Unfit;

const WORDS: &str = "cat / ice cream / owl";
const CLUES: &str = "cat=small, furry / ice cream=cold / owl=it hoots";

#[test]
fn plain_lists_with_any_numbering() {
    all_read_as(
        WORDS,
        &[
            "cat\nice cream\nowl",
            "  cat \n\n\tice  cream\t\n \nowl\n\n",
            "cat\n\nice cream\nowl",
            "cat,\nice cream,\nowl",
            "\"cat\"\n“ice cream”\n'owl'",
            ",cat,\n,ice cream,\n,,\n,owl,",
            "1. cat\n2. ice cream\n3. owl",
            "1.cat\n1.ice cream\n1.owl",
            "1) cat\n(2) ice cream\n7.) owl",
            "1.\tcat\n2.\tice cream\n3.\towl",
            "a)\tcat\nb)\tice cream\nc)\towl",
            "a. cat\nb. ice cream\nc. owl",
            "11 cat\n12 ice cream\n13 owl",
            "1 - cat\n2 - ice cream\n3 - owl",
            "1: cat\n2: ice cream\n3: owl",
            "1,cat\n2,ice cream\n3,owl",
            "- cat\n* ice cream\n•owl",
            "\u{F0B7}\tcat\n\u{F0B7}\tice cream\n\u{F0B7}\towl",
        ],
    );
}

#[test]
fn titles_sections_and_comments_are_not_words() {
    all_read_as(
        WORDS,
        &[
            "Word\ncat\nice cream\nowl",
            "Things\n\ncat\nice cream\nowl",
            "Things\n======\ncat\nice cream\n\nowl",
            "Things\n1. cat\n2. ice cream\n3. owl",
            "Our things\nWord\ncat\nice cream\nowl",
            "Spelling words\ncat\nice cream\nowl",
            "Unit 3: Things\ncat\nice cream\nowl",
            "Mrs Lee, room 4\n\ncat\nice cream\nowl",
            "Name:\tDate:\n\ncat\nice cream\nowl",
            "Week 1\ncat\nice cream\n\nWeek 2\nowl",
            "Pets:\ncat\n\nFood:\nice cream\n\n**Birds:**\nowl",
            "cat\n# easy, \"so far\nice cream\n// hard\nowl",
            "```txt\ncat\nice cream\nowl\n```",
        ],
    );
}

#[test]
fn clues_after_any_separator() {
    all_read_as(
        CLUES,
        &[
            "cat\tsmall, furry\nice cream\tcold\nowl\tit hoots",
            "cat\t\tsmall, furry\nice cream\tcold\nowl\t\tit hoots",
            "cat;small, furry\nice cream;cold\nowl;it hoots",
            "cat,small, furry\nice cream,cold\nowl,it hoots",
            "cat, small, furry\nice cream, cold\nowl, it hoots",
            "cat,\"small, furry\",,\nice cream,cold,,\nowl,\"it\nhoots\",,",
            "\"cat\" , \"small, furry\"\n\"ice cream\" , \"cold\"\n\"owl\" , \"it hoots\"",
            "cat,“small, furry”\nice cream,«cold»\nowl,„it hoots“",
            "cat - small, furry\nice cream – cold\nowl- it hoots",
            "cat -> small, furry\nice cream->cold\nowl → it hoots",
            "cat—small, furry\nice cream—cold\nowl—it hoots",
            "cat: small, furry\nice cream:cold\nowl : it hoots",
            "cat = small, furry\nice cream=cold\nowl = it hoots",
            "cat        small, furry\nice cream  cold\nowl        it hoots",
            "1.\tcat - small, furry\n2.\tice cream - cold\n3.\towl - it hoots",
            "1 - cat - small, furry\n2 - ice cream - cold\n3 - owl - it hoots",
            "1. **cat** - small, furry\n2. **ice cream** - cold\n3. **owl** - it hoots",
            "- **cat:** small, furry\n- **ice cream:** cold\n- **owl**: it hoots",
            "\"1. cat\",\"small, furry\"\n2. \"ice cream\",cold\n3. owl,it hoots",
            "1;cat;small, furry;5\n2;ice cream;cold;9\n3;owl;it hoots;5",
        ],
    );
}

#[test]
fn headers_and_titles_over_clues() {
    let rows = "cat;small, furry\nice cream;cold\nowl;it hoots";
    let tops = [
        "word;clue",
        "\"WORD\" ; \"Hint (optional)\"",
        "Wort;Hinweis",
        "Слово;Подсказка",
        "English;Spanish",
        "Target word;Short definition",
        "Front;Back",
        "sep=;",
        "Things;",
        "Our things",
        "Week 3; Mrs Lee\n",
        "Class;4b\nTeacher;Mrs Lee\nTerm;Definition",
        "Vocabulary\n;\nEnglish;German",
        "#separator:semicolon\n#html:false",
    ];
    all_read_as(CLUES, &tops.map(|top| format!("{top}\n{rows}")));
    all_read_as(
        CLUES,
        &[
            "Question,Answer\n\"small, furry\",cat\ncold,ice cream\nit hoots,owl",
            "#,Word,Level,Clue\n1,cat,easy,small, furry\n2,ice cream,,cold\n3,owl,hard,it hoots",
            "word, clue, note\ncat, \"small, furry\", new\nice cream, cold,\nowl, it hoots, old",
            "word,clue,\ncat,\"small, furry\",new\nice cream,cold,\nword,clue,\nowl,it hoots,",
            "Word\t\tClue\ncat\t\tsmall, furry\nice cream\tcold\nowl\t\tit hoots",
            "Word\tClue\n1.\tcat\tsmall, furry\n2.\tice cream\tcold\n3.\towl\tit hoots",
            "| Word | Clue |\n|---|:--|\n| cat | small, furry |\n| ice cream | cold |\n| **owl** | it hoots |",
        ],
    );
}

#[test]
fn what_only_looks_like_layout_is_kept() {
    check([
        (
            "2001: A Space Odyssey\nUp\nAlien: Covenant\nJaws",
            Ok("2001: A Space Odyssey / Up / Alien: Covenant / Jaws"),
        ),
        ("101 Dalmatians\n12 Monkeys", Ok("101 Dalmatians / 12 Monkeys")),
        ("1. FC Köln\nAjax\n2.5 Men", Ok("1. FC Köln / Ajax / 2.5 Men")),
        ("well-known\n-ing\nrock 'n' roll", Ok("well-known / -ing / rock 'n' roll")),
        ("answer\nword\nclue", Ok("answer / word / clue")),
        ("ice  cream", Ok("ice cream")),
        ("\"ready, set, go\"\ncat\nowl", Ok("ready, set, go / cat / owl")),
        ("ready, set, go;a race\ncat;a pet", Ok("ready, set, go=a race / cat=a pet")),
        ("ready, set, go\ta race\ncat", Ok("ready, set, go=a race / cat")),
        ("word,a unit of language\ncat,a pet", Ok("word=a unit of language / cat=a pet")),
        ("cat\nowl\ndog,a pet", Ok("cat / owl / dog=a pet")),
        ("cat\nowl,hoots\ndog,barks\nbee,hums", Ok("cat / owl=hoots / dog=barks / bee=hums")),
        ("seven,7\nten,10", Ok("seven=7 / ten=10")),
        (
            "ton,about 1,000 kg\nwar,ended in May, 1945",
            Ok("ton=about 1,000 kg / war=ended in May, 1945"),
        ),
        (
            "hi,\"Hello, you\" for short\nfoot,12\" long",
            Ok("hi=\"Hello, you\" for short / foot=12\" long"),
        ),
        ("owl,\"says \"\"who\"\"\"", Ok("owl=says \"who\"")),
        ("cat - a pet - or not\nowl - a bird", Ok("cat=a pet - or not / owl=a bird")),
        ("word,clue\nAlien: Covenant,\nTron: Legacy,", Ok("Alien: Covenant / Tron: Legacy")),
        ("cat,a pet\n,a lost clue\nowl,", Ok("cat=a pet / owl")),
    ]);
}

#[test]
fn a_refusal_names_its_cause() {
    check([
        ("cat,a pet\nowl,\"a bird\ndog,barks", Err(UnclosedQuote(2))),
        ("cat,\"a pet\nowl,\"a bird\"", Err(UnclosedQuote(1))),
        ("", Err(NoEntries)),
        ("word,clue\n", Err(NoEntries)),
        ("1\n2\n???", Err(NoEntries)),
        ("a\nb", Err::<&str, _>(AllSkipped(1, Skip::Unfit(Unfit::TooFewLetters)))),
    ]);
}

#[test]
fn every_line_that_is_left_out_is_reported_by_its_number() {
    let (phrase, clue) = ("x".repeat(101), "x".repeat(201));
    let file =
        format!("Pets\n\nword,clue\ncat,\"two\nlines\"\n\nCAT,\n???,\n{phrase},\nowl,{clue}");
    let expected = [
        (1, Skip::Heading),
        (7, Skip::Duplicate(4)),
        (8, Skip::Unfit(Unfit::TooFewLetters)),
        (9, Skip::Unfit(Unfit::TooLong)),
        (10, Skip::Unfit(Unfit::ClueTooLong)),
    ];
    let skipped = read(file.as_bytes()).unwrap().skipped;
    assert_eq!(skipped.iter().map(|skip| (skip.line, skip.why)).collect::<Vec<_>>(), expected);
    assert_eq!([&skipped[0].text, &skipped[1].text], ["Pets", "CAT"]);
}

#[test]
fn notes_show_with_the_clue_and_are_no_part_of_the_answer() {
    check([
        ("Name: ______\napple (a fruit)\ndog (a pet)\nfox", Ok("apple=a fruit / dog=a pet / fox")),
        (
            "word;clue\nHund (m.);dog\nмаяк (mayak);lighthouse",
            Ok("Hund=dog (m.) / маяк=lighthouse (mayak)"),
        ),
        ("das Haus, -¨er\thouse\n(to) run\tlaufen", Ok("das Haus=house (-¨er) / run=laufen (to)")),
        (
            "das Haus, -¨er - house\nder Hund, -e - dog",
            Ok("das Haus=house (-¨er) / der Hund=dog (-e)"),
        ),
        (
            "go (went, gone) - gehen\nsee (saw, seen) - sehen",
            Ok("go=gehen (went, gone) / see=sehen (saw, seen)"),
        ),
        ("das Haus, -¨er\nder Hund, -e", Ok("das Haus=-¨er / der Hund=-e")),
        ("(Don't Fear) The Reaper\nGermany 🇩🇪", Ok("(Don't Fear) The Reaper / Germany")),
    ]);
}
