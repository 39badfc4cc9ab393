//! Files that say what they are, and files that were never meant as word lists.

use std::io::{Cursor, Write};

use super::super::Debris::*;
use super::super::Unfit;
use super::super::Unreadable::*;
use super::{all_read_as, check};

const CLUES: &str = "cat=small, furry / ice cream=cold";

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook whose first sheet is empty, and whose second has these cells.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let sheet = |rows: &str| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let link = |id, kind, target| {
        format!(
            r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let links =
        link("a", "worksheet", "worksheets/a.xml") + &link("b", "worksheet", "worksheets/b.xml");
    archive(&[
        (
            "_rels/.rels",
            &format!(
                "<Relationships>{}</Relationships>",
                link("w", "officeDocument", "xl/workbook.xml")
            ),
        ),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/><sheet name="B" r:id="b"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>")),
        ("xl/worksheets/a.xml", &sheet("")),
        ("xl/worksheets/b.xml", &sheet(&cells.iter().map(cell).collect::<String>())),
    ])
}

/// Each row and each of its cells is repeated so often. Empty ones follow, as LibreOffice writes them.
fn ods(rows: &[&[&str]], repeats: usize) -> Vec<u8> {
    let cell = |text: &&str| {
        format!(
            r#"<table:table-cell office:value-type="string" table:number-columns-repeated="{repeats}"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |cells: String, repeats| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>"#
        )
    };
    let rows: String = rows
        .iter()
        .map(|cells| row(cells.iter().map(cell).collect(), repeats))
        .chain([row(String::new(), 1_000_000)])
        .collect();
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!(
                r#"<office:document-content><table:table table:name="A">{rows}</table:table></office:document-content>"#
            ),
        ),
    ])
}

#[test]
fn a_spreadsheet_gives_its_first_sheet_with_words_and_no_cell_is_cut() {
    let titled = [
        ("B2", "Our words"),
        ("B4", "Clue"),
        ("C4", "Word"),
        ("B5", "small, furry"),
        ("C5", "cat"),
        ("B6", "cold"),
        ("C6", "ice\ncream"),
    ];
    all_read_as(
        CLUES,
        &[xlsx(&titled), ods(&[&["cat", "small, furry"], &["ice cream", "cold"]], 1)],
    );
    all_read_as(
        "ready, set, go / a - b / \"up\" high",
        &[xlsx(&[("A1", "ready, set, go"), ("A2", "a - b"), ("A3", "\"up\" high")])],
    );
}

#[test]
fn a_small_file_that_stands_for_an_enormous_one_is_refused() {
    check([
        (xlsx(&[("A1", "cat"), ("XFD1048576", "dog")]), Err(SheetTooBig)),
        (ods(&[&[&"long".repeat(100)]], 120), Err(SheetTooBig)),
        (archive(&[("word/document.xml", "<w:document/>")]), Err(NotText)),
    ]);
}

#[test]
fn json_is_read_where_it_says_which_text_is_a_word() {
    all_read_as(
        CLUES,
        &[
            r#"[{"id": 1, "word": "cat", "hint": "small, furry"}, {"Clue": "cold", "Word": "ice cream", "tags": ["food"]}]"#,
            r#" {"pets": [{"term": "cat", "hints": ["small, furry", "purrs"]}], "food": [{"answer": "ice cream", "question": "cold"}]}"#,
        ],
    );
    all_read_as(
        "owl / cat / bee",
        &[
            "\u{FEFF}[\r\n  \"owl\", \"cat\",\r\n  \"bee\"\r\n]",
            r#"{"description": "Some animals", "tags": ["zoo"], "wild": {"big": ["owl"]}, "tame": ["cat", "bee"]}"#,
            r#"[{"category": "birds", "words": ["owl"]}, {"category": "others", "words": ["cat", "bee"]}]"#,
        ],
    );
    check([
        ("[\n\"owl\",\n]", Err(BrokenJson(3))),
        (r#"[["cat", "dog"]]"#, Err(JsonShape)),
        (r#"{"animal": "tiger"}"#, Err(JsonShape)),
        (r#"[{"name": "France", "cities": ["Paris"]}]"#, Err(JsonShape)),
        (r#"{"cat": {"definition": "a pet", "synonyms": ["kitty"]}}"#, Err(JsonShape)),
        (r#"{"words": ["cat"], "blacklist": ["rat"]}"#, Err(JsonShape)),
        ("[cat, dog, owl, bee, ant]", Err(BrokenJson(1))),
        (&"[".repeat(100_000), Err(BrokenJson(1))),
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
        ("#separator:tab\n#columns:Clue\tWord\na pet\tcat\n\t{{c1::owl}} hoots", Ok("cat=a pet")),
        (
            "#separator:tab\n#html:true\n<ruby>学校<rt>がっこう</rt></ruby>\t<a href=x>school</a>",
            Ok("学校=school"),
        ),
    ]);
}

/// Looking through the header for each column would take minutes.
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

#[test]
fn a_file_is_refused_if_much_would_be_dropped_or_most_of_it_carries_debris() {
    let prose = format!("cat\n{}", format!("{}\n", "and so on ".repeat(20)).repeat(4));
    check([
        ("animal;tiger\nanimal;zebra\nfruit;apple\nfruit;mango", Err(RepeatedWords(2))),
        ("category;word\nanimal;tiger\nanimal;zebra\nanimal;otter", Ok("tiger / zebra / otter")),
        ("- word: fig\n  hint: sweet\n- word: owl\n  hint: hoots", Err(RepeatedWords(2))),
        ("cat,a pet\nowl,hoots\ncat,a pet\nowl,hoots", Ok("cat=a pet / owl=hoots")),
        (&prose, Err(MostlyUnfit(2, Unfit::TooLong))),
        ("4\napple/SM\nand\nHaus/Tp\njump/G", Err(Debris(2, Flags))),
        (
            "he/she\nLehrer/Lehrerin\namigo/a\nAC/DC",
            Ok("he/she / Lehrer/Lehrerin / amigo/a / AC/DC"),
        ),
        ("you 2878\nthe 2276\nand 17", Err(Debris(1, Counts))),
        ("you\t28787\nthe\t22761\nand\t17099", Err(Debris(1, Counts))),
        ("Apollo 8\nApollo 11\nApollo 13", Ok("Apollo 8 / Apollo 11 / Apollo 13")),
        ("4\ncasa/p\ngato/fp\nmesa/p", Err(Debris(2, Flags))),
        ("word,count\nyou,28787\nthe,22761\nand,17099", Err(Debris(2, Counts))),
        ("苹果，apple\n香蕉，banana", Err(TooManyColumns(1))),
        ("const words = [\"fig\", \"plum\"];", Err(TooManyColumns(1))),
        ("Kelime;İpucu\nKIR;field\nKİR;dirt\nน้ำ;water", Ok("KIR=field / KİR=dirt / น้ำ=water")),
        (
            "Hastings,1066\nWaterloo,1815\nSomme,1916",
            Ok("Hastings=1066 / Waterloo=1815 / Somme=1916"),
        ),
        ("cat\t<b>a pet</b>\nowl\t[sound:owl.mp3]", Err(Debris(1, Markup))),
    ]);
}
