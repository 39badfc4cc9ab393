//! Text files that say what they are.

use super::super::Doubt::*;
use super::super::Unreadable::*;
use super::{all_read_as, asks, check};

const CLUES: &str = "cat=small, furry / ice cream=cold";

#[test]
fn json_is_read_where_it_says_which_text_is_a_word() {
    all_read_as(
        CLUES,
        &[
            r#"[{"id": 1, "word": "cat", "hint": "small, furry"}, {"Clue": "cold", "Word": "ice cream", "tags": ["food"]}]"#,
            r#"[{"topic": "ours", "items": [{"word": "cat", "hint": "small, furry"}, {"word": "ice cream", "hint": "cold"}]}]"#,
            "{\"word\": \"cat\", \"hint\": \"small, furry\"}\n{\"word\": \"ice cream\", \"hint\": \"cold\"}",
            r#" {"pets": [{"term": "cat", "hints": ["small, furry", "purrs"]}], "food": [{"answer": "ice cream", "question": "cold"}]}"#,
        ],
    );
    all_read_as(
        "owl / cat / bee",
        &[
            "\u{FEFF}[\r\n  \"owl\", \"cat\",\r\n  \"bee\"\r\n]",
            r#"{"description": "Some animals", "wild": {"big": ["owl"]}, "tame": ["cat", "bee"]}"#,
            r#"[{"category": "birds", "words": ["owl"]}, {"category": "others", "words": ["cat", "bee"]}]"#,
        ],
    );
    check([
        ("[\n\"owl\",\n]", Err(BrokenJson(3))),
        ("Here you are:\n```json\n[\"cat\", \"owl\"]\n```\nEnjoy!", Ok("cat / owl")),
        ("[cat, dog, owl, bee, ant]", Err(BrokenJson(1))),
        (&"[".repeat(100_000), Err(BrokenJson(1))),
        ("// ours\n[\"cat\", \"owl\"]", Ok("cat / owl")),
    ]);
    asks([
        (
            r#"{"cat": "purrs", "dog": ["barks"], "cow": "moos"}"#,
            Columns(1),
            "cat=purrs / dog=barks / cow=moos",
        ),
        (r#"{"cat": {"definition": "a pet", "synonyms": ["kitty"]}}"#, Columns(1), "cat=a pet"),
        (r#"[["cat", "dog"]]"#, Columns(1), "cat=dog"),
        (r#"{"animal": "tiger"}"#, Columns(1), "animal=tiger"),
        (r#"[{"name": "France", "cities": ["Paris"]}]"#, Columns(1), "France=Paris"),
        (r#"{"words": ["cat"], "blacklist": ["rat"]}"#, Sheets, "cat"),
    ]);
}

#[test]
fn ankis_export_is_read_as_its_header_describes_it() {
    all_read_as(
        CLUES,
        &[
            "#separator:tab\n#html:true\n#tags column:3\n<b>cat</b>[sound:cat.mp3]\tsmall,&nbsp;furry<br>\tpets\nice cream\t\"<div class=\"\"x\"\">cold</div><img src=\"\"a.png\"\">\"\t",
            "#separator:Pipe\r\n#html:false\r\n#guid column:1\r\n#notetype column:2\r\n#deck column:3\r\nxY1|Basic|Pets|cat|small, furry|more\r\n\"#a2\"|Basic|Food|ice cream|cold",
        ],
    );
    check([
        ("#separator:tab\n#tags column:2\ncat\tpets", Ok("cat")),
        ("#separator:tab\n#columns:Clue\tWord\na pet\tcat", Ok("cat=a pet")),
        ("#separator:tab\nThe {{c1::owl::a bird}} hoots\t", Ok("owl=The ___ hoots")),
        (
            "#separator:tab\n#html:true\n<ruby>学校<rt>がっこう</rt></ruby>\t<a href=x>school</a>",
            Ok("学校=school"),
        ),
    ]);
}

#[test]
fn one_line_of_many_words_is_a_list_and_of_few_a_word_with_its_clue() {
    check([
        ("cat,dog,owl,bee,\n", Ok("cat / dog / owl / bee")),
        ("cat, ice cream, \"owl\", bee, ant", Ok("cat / ice cream / owl / bee / ant")),
        ("# ours\nねこ、いぬ、りんご、さくら", Ok("ねこ / いぬ / りんご / さくら")),
        ("cat, a pet", Ok("cat=a pet")),
        ("cat - small, soft, warm, furry, loud", Ok("cat=small, soft, warm, furry, loud")),
    ]);
}
