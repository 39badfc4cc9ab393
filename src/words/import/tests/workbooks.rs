//! Spreadsheets, whose cells are what their authors saw.

use std::io::{Cursor, Write};

use super::super::Unreadable::*;
use super::super::{Doubt, Skip};
use super::{all_read_as, asks, check, chosen, read};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Rows of XML. A cell is text, unless it is XML already.
fn sheet_data(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| match text.starts_with("<c") {
        true => (*text).to_owned(),
        false => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row =
        |cells: &&[&str]| format!("<row>{}</row>", cells.iter().map(cell).collect::<String>());
    format!("<sheetData>{}</sheetData>", rows.iter().map(row).collect::<String>())
}

/// Each sheet is its attributes and its XML. Styles 1 to 3 are a percentage, a time and a date.
fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    let link = |id: usize, kind, target: &str| {
        format!(
            r#"<Relationship Id="r{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (attributes, xml)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet {attributes} r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        parts.push((format!("xl/worksheets/{id}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    let styles = [0, 9, 20, 14].map(|format| format!(r#"<xf numFmtId="{format}"/>"#)).concat();
    let root = link(0, "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{names}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>")),
    ]);
    archive(&parts.iter().map(|(name, xml)| (name.as_str(), xml.as_str())).collect::<Vec<_>>())
}

/// A workbook whose first sheet is empty, and whose second has these rows.
fn xlsx(rows: &[&[&str]]) -> Vec<u8> {
    workbook(&[(r#"name="A""#, sheet_data(&[])), (r#"name="B""#, sheet_data(rows))])
}

/// Each row and each of its cells is repeated so often. Empty ones follow, as LibreOffice writes them.
fn ods(rows: &[&[&str]], repeats: usize) -> Vec<u8> {
    let cell = |text: &&str| match text.starts_with("<table:") {
        true => (*text).to_owned(),
        false => format!(
            r#"<table:table-cell table:number-columns-repeated="{repeats}"><text:p>{text}</text:p></table:table-cell>"#
        ),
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
fn one_sheet_with_text_is_read_unasked_and_no_cell_is_cut() {
    let titled = xlsx(&[
        &["", "Our words"],
        &[],
        &["", "Clue", "Word"],
        &["", "small, furry", "cat"],
        &["", "cold", "ice\ncream"],
    ]);
    all_read_as(
        "cat=small, furry / ice cream=cold",
        &[titled, ods(&[&["cat", "small, furry"], &["ice cream", "cold"]], 1)],
    );
    all_read_as(
        "ready, set, go / a - b / \"up\" high",
        &[xlsx(&[&["ready, set, go"], &["a - b"], &["\"up\" high"]])],
    );
}

#[test]
fn several_sheets_are_a_question_and_a_hidden_one_is_not_read() {
    let book = workbook(&[
        (r#"name="Read me""#, sheet_data(&[&["Made for class"]])),
        (r#"name="Pets""#, sheet_data(&[&["Word", "Clue"], &["cat", "purrs"]])),
        (r#"name="Old" state="hidden""#, sheet_data(&[&["dodo", "gone"]])),
        (r#"name="Birds""#, sheet_data(&[&["Clue", "Word"], &["hoots", "owl"]])),
    ]);
    asks([(&book, Doubt::Sheets, "cat=purrs / owl=hoots")]);
    assert_eq!(chosen(&book, "s=4"), "owl=hoots");
    assert_eq!(chosen(&book, "s=2 s=4"), "cat=purrs / owl=hoots");
}

#[test]
fn a_number_shows_in_its_format_and_what_was_not_kept_is_reported() {
    let book = xlsx(&[
        &["Word", "Clue"],
        &["half", r#"<c s="1"><v>0.5</v></c>"#],
        &["break", r#"<c s="2"><v>0.4375</v></c>"#],
        &["birthday", r#"<c s="3"><v>45000</v></c>"#],
        &[r#"<c t="b"><v>1</v></c>"#, "not false"],
    ]);
    all_read_as("half=50% / break=10:30 / birthday", &[&book]);
    let skipped = read(&book).unwrap().skipped;
    let skipped: Vec<_> = skipped.iter().map(|row| (row.line, row.why)).collect();
    assert_eq!(skipped, [(4, Skip::LostClue), (5, Skip::LostWord)]);

    let truth = r#"<table:table-cell office:value-type="boolean" office:boolean-value="true"><text:p>WAHR</text:p></table:table-cell>"#;
    all_read_as("WAHR=richtig & gut", &[ods(&[&[truth, "richtig &amp; gut"]], 1)]);
}

#[test]
fn a_merged_clue_serves_all_its_rows() {
    let rows = sheet_data(&[&["Word", "Clue"], &["cat", "a pet"], &["dog"], &["owl"]]);
    let merged = rows + r#"<mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#;
    let clue = r#"<table:table-cell table:number-rows-spanned="2"><text:p>a pet</text:p></table:table-cell>"#;
    let open = ods(
        &[&["Word", "Clue"], &["cat", clue], &["dog", "<table:covered-table-cell/>"], &["owl"]],
        1,
    );
    all_read_as("cat=a pet / dog=a pet / owl", &[workbook(&[(r#"name="A""#, merged)]), open]);
}

#[test]
fn a_cell_that_spans_the_table_heads_a_section() {
    let rows = sheet_data(&[&["Word", "Clue"], &["cat", "purrs"], &["Birds"], &["owl", "hoots"]]);
    let merged = rows + r#"<mergeCells><mergeCell ref="A3:B3"/></mergeCells>"#;
    all_read_as("cat=purrs / owl=hoots", &[workbook(&[(r#"name="A""#, merged)])]);
}

#[test]
fn an_export_that_landed_in_one_column_is_cut_again() {
    let rows: &[&[&str]] = &[&["word,clue"], &[r#"apple,"a red fruit""#], &[r#"owl","it hoots"#]];
    let text = "\"word,clue\"\n\"apple,\"\"a red fruit\"\"\"\n\"owl\"\",\"\"it hoots\"\n";
    all_read_as("apple=a red fruit / owl=it hoots", &[xlsx(rows), text.into()]);
}

#[test]
fn a_small_file_that_stands_for_an_enormous_one_is_refused() {
    check([
        (
            xlsx(&[&["cat"], &[r#"<c r="XFD1048576" t="inlineStr"><is><t>dog</t></is></c>"#]]),
            Err::<&str, _>(SheetTooBig),
        ),
        (ods(&[&[&"long".repeat(100)]], 120), Err(SheetTooBig)),
        (archive(&[("word/document.xml", "<w:document/>")]), Err(NotText)),
    ]);
}
