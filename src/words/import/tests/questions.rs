//! Files that could be read in more ways than one, and the choices that settle them.

use super::super::Doubt::*;
use super::super::{Choices, reading};
use super::{asks, check, chosen, read, saved};

#[test]
fn a_sign_that_may_belong_to_the_phrase() {
    asks([
        ("cat\nready, set, go\nowl", Separator(2), "cat / ready, set, go / owl"),
        ("Jaws\nUp\n20,000 Leagues", Separator(3), "Jaws / Up / 20,000 Leagues"),
        (
            "Easy come, easy go\nNo pain, no gain\nTime flies",
            Separator(1),
            "Easy come, easy go / No pain, no gain / Time flies",
        ),
        (
            "word,clue\ncat,a pet\nready, set, go,a race",
            Separator(3),
            "cat=a pet / ready=set, go,a race",
        ),
        ("cat,a pet\n\nowl;a bird\ndog,barks", Separator(3), "cat=a pet / owl;a bird / dog=barks"),
        (
            "cat - a pet\nowl: hoots\ndog - barks",
            Separator(2),
            "cat=a pet / owl: hoots / dog=barks",
        ),
        ("cat\nowl - a bird\ndog", Separator(2), "cat / owl - a bird / dog"),
        ("cat//a pet\nowl//a bird", Separator(1), "cat=a pet / owl=a bird"),
    ]);
    assert_eq!(chosen("cat\nowl - a bird\ndog", "p=%2D"), "cat / owl=a bird / dog");
    assert_eq!(chosen("cat\nHello, world", "p=none"), "cat / Hello, world");
}

#[test]
fn a_first_line_that_may_be_a_header() {
    let file = "Tier;Laut\nkatze;miaut leise\nhund;bellt laut\neule;ruft nachts";
    asks([
        (file, FirstRow(1), "katze=miaut leise / hund=bellt laut / eule=ruft nachts"),
        ("Thing;Description\ncat;a pet", FirstRow(1), "cat=a pet"),
        ("category;word\nanimal;tiger\nanimal;yak", FirstRow(1), "tiger=animal / yak=animal"),
        ("ANIMALS\ncat\ndog\nowl", FirstRow(1), "cat / dog / owl"),
    ]);
    assert_eq!(chosen(file, "r=3"), "hund=bellt laut / eule=ruft nachts");
    assert!(chosen(file, "r=1").starts_with("Tier=Laut / katze"));
}

#[test]
fn columns_that_nothing_names() {
    let file = "cat,a pet,easy\nowl,a bird,hard";
    asks([
        (file, Columns(1), "cat=a pet / owl=a bird"),
        ("word,clue,level\ncat,small, furry,easy", Columns(2), "cat=small"),
        ("cat, dog, owl\nbee, ant, yak", Columns(1), "cat / dog / owl / bee / ant / yak"),
        (
            "a small pet,cat\na night bird,owl\nit makes honey,bee",
            Columns(1),
            "cat=a small pet / owl=a night bird / bee=it makes honey",
        ),
        (
            "animal;tiger\nanimal;zebra\nfruit;fig\nfruit;plum",
            Columns(1),
            "tiger=animal / zebra=animal / fig=fruit / plum=fruit",
        ),
        ("Word,Level,Part of speech\ncat,1,noun\nowl,1,noun", FirstRow(1), "cat=noun / owl=noun"),
    ]);
    assert_eq!(chosen(file, "w=1 c=3"), "cat=easy / owl=hard");
    assert_eq!(chosen(file, "w=2 c=none"), "a pet / a bird");
}

#[test]
fn a_line_that_may_be_a_note_or_the_rest_of_a_clue() {
    let wrapped = "cat - a small pet that\nlikes to sleep in the sun\nowl - a bird";
    asks([
        (wrapped, LoneRow(2), "cat=a small pet that likes to sleep in the sun / owl=a bird"),
        ("word,clue\ncat,a pet\nowl,a bird\n\nDue on Friday", LoneRow(5), "cat=a pet / owl=a bird"),
    ]);
    assert_eq!(chosen(wrapped, "c=2only"), "cat=a small pet that / owl=a bird");
}

#[test]
fn layouts_that_could_pass_for_a_plain_list() {
    let long = "osmosis - the movement of water from one side to the other of a";
    asks([
        ("cell - unit of\n   life\natom - tiny", LoneRow(2), "cell=unit of life / atom=tiny"),
        (
            &format!("{long}\nmembrane\natom - tiny"),
            LoneRow(2),
            &format!("{} membrane / atom=tiny", long.replace(" - ", "=")),
        ),
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", FirstRow(1), "France=Paris / Spain=Madrid"),
        ("Capitals of Europe\nParis\nRome\nOslo\nBern", FirstRow(1), "Paris / Rome / Oslo / Bern"),
        (
            "fig\na soft fruit\n\npear\ngreen, juicy",
            Columns(2),
            "fig=a soft fruit / pear=green, juicy",
        ),
        (
            "Pets: dog, cat, rat\nFruit: fig, pear, plum",
            Columns(1),
            "Pets=dog, cat, rat / Fruit=fig, pear, plum",
        ),
        (
            "abate (v.) to lessen\nebb (v.) to recede",
            StraySigns(1),
            "abate (v.) to lessen / ebb (v.) to recede",
        ),
    ]);
}

#[test]
fn what_was_written_for_a_program() {
    asks([
        ("4\napple/SM\nand\nHaus/Tp", StraySigns(2), "apple/SM / and / Haus/Tp"),
        ("you 2878\nthe 2276\nand 17", StraySigns(1), "you 2878 / the 2276 / and 17"),
        ("you\t28787\nthe\t22761\nand\t17099", StraySigns(1), "you=28787 / the=22761 / and=17099"),
        ("苹果，apple\n香蕉，banana", StraySigns(1), "苹果,apple / 香蕉,banana"),
        (
            "cat\t<b>a pet</b>\nowl\t[sound:owl.mp3]",
            StraySigns(1),
            "cat=<b>a pet</b> / owl=[sound:owl.mp3]",
        ),
    ]);
    assert_eq!(chosen("apple/SM\nand\nHaus/Tp", "p=%2F c=none"), "apple / and / Haus");
}

#[test]
fn letters_that_show_a_wrong_encoding() {
    asks([("tea\ncafÃ©", ForeignLetter(2), "tea / cafÃ©")]);
    let from_dos = read(b"K\x84se\nsch\x94n").unwrap();
    assert_eq!(from_dos.doubts, [ForeignLetter(1)]);
    let in_spanish =
        |file: &str| saved(reading::read(file.as_bytes(), &Choices::default(), "es".parse().ok()));
    assert_eq!(in_spanish("niño\ncigüeña").unwrap(), "niño / cigüeña");
    assert!(in_spanish("sol\nniþo").unwrap().starts_with("ForeignLetter(2)?"));
}

#[test]
fn what_only_looks_doubtful_is_saved_at_once() {
    check([
        ("cat,a pet\nowl,hoots\ncat,a pet\nowl,hoots", Ok("cat=a pet / owl=hoots")),
        ("word,clue\nhe/she,either\nAC/DC,a band", Ok("he/she=either / AC/DC=a band")),
        ("Apollo 8\nApollo 11\nApollo 13", Ok("Apollo 8 / Apollo 11 / Apollo 13")),
        ("Kelime;İpucu\nKIR;field\nKİR;dirt\nน้ำ;water", Ok("KIR=field / KİR=dirt / น้ำ=water")),
        (
            "Hastings,1066\nWaterloo,1815\nSomme,1916",
            Ok("Hastings=1066 / Waterloo=1815 / Somme=1916"),
        ),
        ("English,Englisch\nFrench,Französisch", Ok("English=Englisch / French=Französisch")),
        (
            "Word,Clue,,Word,Clue\ndog,barks,,cat,meows\ncow,moos",
            Ok("dog=barks / cat=meows / cow=moos"),
        ),
        ("Wort,Hinweis\nFuchs,schlau", Ok("Fuchs=schlau")),
    ]);
}
