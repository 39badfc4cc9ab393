//! Small files that stand for enormous ones, and a log that nobody reads.

use std::io::{Cursor, Write};

use serde_json::json;

use crate::support::{File, Stage};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each of its four bytes becomes some hundreds in memory.
fn nested_arrays() -> String {
    format!("[{}[0]]", "[0],".repeat(500_000))
}

/// One sheet of empty rows, which the workbook lists 20,000 times.
fn repeated_sheet() -> Vec<u8> {
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets: String = (0..20_000).map(|n| format!(r#"<sheet name="{n}" r:id="a"/>"#)).collect();
    let rows = "<row><c/></row>".repeat(50_000);
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        ("xl/worksheets/a.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

#[tokio::test]
async fn a_file_past_its_memory_or_its_time_is_refused_while_the_game_goes_on() {
    let stage = Stage::new().await;
    let far = stage.add_server("en-US").add_room();
    stage.boot().await;
    let import = "!hangman words import zoo";
    stage.moderator.in_room(&far).say_with_file(import, File::new("a.xlsx", repeated_sheet()));

    let refusal = stage.moderator.upload(import, File::new("a.json", nested_arrays())).await;
    refusal.assert_says("over 100 MiB of memory or 10 seconds");
    stage.play_banana(&stage.room).await;
    far.reply().await.assert_says("over 100 MiB of memory or 10 seconds");

    stage.moderator.upload(import, File::new("a.txt", "zebra")).await.assert_says("Added 1");
    stage.finish().await;
}

#[tokio::test]
async fn the_terminal_refuses_such_a_file_too() {
    let stage = Stage::new().await;
    std::fs::write(stage.folder().join("a.json"), nested_arrays()).unwrap();
    let check = stage.launch().args(["words", "check", "a.json"]).run().await;
    assert!(check.stderr().contains("over 100 MiB"), "{}", check.log());
    assert_eq!(check.status().unwrap().code(), Some(1));
    stage.finish().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_nobody_reads_stops_no_game() {
    let stage = Stage::new().await;
    let pipe = stage.folder().join("log");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = r#"exec "$0" 2<>log"#;
    stage
        .launch_program("/bin/sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_hangman")])
        .boot()
        .await;
    // Each of these is worth a line, and together they fill the pipe twice over.
    for _ in 0..2_000 {
        stage.discord.dispatch("MESSAGE_CREATE", Some(stage.server.id), json!({}));
    }
    stage.play_banana(&stage.room).await;
    stage.finish().await;
}
