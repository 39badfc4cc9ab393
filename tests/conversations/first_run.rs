//! Setting up: the token, the `.env` file and what the bot says as it starts.

use std::fs;

use serenity::all::Permissions;

use crate::support::{Launch, Stage, TOKEN};

fn tokenless(stage: &Stage) -> Launch<'_> {
    stage.launch().without_env("DISCORD_TOKEN")
}

/// Runs a bot that must give up, and returns all that it said.
async fn failure(launch: Launch<'_>) -> String {
    let bot = launch.run().await;
    assert!(!bot.exit().await.success());
    bot.log()
}

#[tokio::test]
async fn the_token_is_read_however_an_editor_saved_it() {
    let line = format!("DISCORD_TOKEN={TOKEN}");
    let windows = format!("\u{FEFF}{line}\r\n");
    let example = include_str!("../../.env.example");
    let files: [(&str, Vec<u8>); 10] = [
        (".env", example.replace("DISCORD_TOKEN=", &line).into()),
        (".env", format!("{line}\n{example}").into()),
        (".env", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (".env", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        (".env.txt", windows.into()),
        (".env", [b"# \xF2\xEE\xEA\xE5\xED\r\n", line.as_bytes()].concat()),
        (".env", format!("# old Mac\r{line}\r").into()),
        (".env", format!("export DISCORD_TOKEN = “Bot {TOKEN}” # mine").into()),
        (".env", format!("\"{line}\" \r\n").into()),
        (".env", format!("DISCORD_TOKEN=old\n{line}").into()),
    ];
    for (name, bytes) in files {
        let stage = Stage::new().await;
        fs::write(stage.folder().join(name), bytes).unwrap();
        tokenless(&stage).boot().await;
    }
}

#[tokio::test]
async fn the_environment_wins_over_the_file_whose_values_need_no_escaping() {
    let stage = Stage::new().await;
    let settings = "DISCORD_TOKEN=stale\nDATABASE_URL=\"it's $my #1.db\"\n";
    fs::write(stage.folder().join(".env"), settings).unwrap();
    stage.boot().await;
    assert!(stage.folder().join("it's $my #1.db").exists());
}

#[tokio::test]
async fn a_folder_called_env_is_passed_over() {
    let stage = Stage::new().await;
    fs::create_dir(stage.folder().join(".env")).unwrap();
    stage.boot().await;
}

#[tokio::test]
async fn a_bad_line_is_named_but_not_shown() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join(".env"), format!("# mine\n{TOKEN}\n")).unwrap();
    let said = failure(tokenless(&stage)).await;
    assert!(said.contains("line 2 of .env") && !said.contains(TOKEN), "{said}");
}

#[tokio::test]
async fn without_a_token_or_a_terminal_it_says_what_to_do() {
    let stage = Stage::new().await;
    for settings in ["", "DISCORD_TOKEN= # paste it here"] {
        fs::write(stage.folder().join(".env"), settings).unwrap();
        let said = failure(tokenless(&stage)).await;
        assert!(said.contains("DISCORD_TOKEN") && said.contains("hangman play"), "{said}");
    }
    assert!(!stage.folder().join("hangman.db").exists());
}

#[tokio::test]
async fn a_rejected_token_gets_one_message_with_the_fix() {
    let stage = Stage::new().await;
    let said =
        failure(stage.launch().env("DISCORD_TOKEN", "stale.one").env("RUST_LOG", "trace")).await;
    assert_eq!(said.matches("Reset Token").count(), 1, "{said}");
    assert!(said.contains("rejected") && !said.contains("stale.one"), "{said}");
    assert_eq!(stage.discord.gateway_counts().connections, 0);
}

#[tokio::test]
async fn the_log_gives_the_database_and_the_invite_link() {
    let stage = Stage::new().await;
    let log = stage.boot().await.log();
    let folder = stage.folder().file_name().unwrap().to_str().unwrap();
    assert!(log.contains(&format!("{folder}{}hangman.db", std::path::MAIN_SEPARATOR)), "{log}");
    assert!(
        log.contains("new, empty database") && !stage.restart().await.log().contains("new, empty")
    );
    assert!(log.contains("https://discord.com/oauth2/authorize?client_id="), "{log}");
    let bits = log.split_once("&permissions=").unwrap().1.split_whitespace().next().unwrap();
    let asked = Permissions::from_bits_retain(bits.parse().unwrap());
    assert!(asked.view_channel() && asked.send_messages() && asked.send_messages_in_threads());
    assert!(asked.manage_messages() && !asked.administrator());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_terminal_it_asks_until_a_token_works_and_saves_that() {
    use std::os::unix::fs::PermissionsExt;

    // This lends the bot a terminal.
    const SCRIPT: &str = "/usr/bin/script";
    if !fs::exists(SCRIPT).unwrap() {
        return eprintln!("skipped: there is no {SCRIPT}");
    }
    let stage = Stage::new().await;
    let file = stage.folder().join(".env");
    fs::write(&file, "# mine\nDISCORD_TOKEN=\nRUST_LOG=debug\n").unwrap();
    let first_run = stage
        .launch_program(SCRIPT)
        .args(["-qec", "exec \"$HANGMAN\"", "/dev/null"])
        .env("HANGMAN", env!("CARGO_BIN_EXE_hangman"))
        .without_env("DISCORD_TOKEN")
        // A bad setting ends the run as soon as the token is saved.
        .env("DISCORD_SHARDS", "none")
        .stdin(format!("wrong\n \"{TOKEN}\" \ny\n"));
    let said = failure(first_run).await;
    for phrase in [
        "discord.com/developers",
        "set the variable DISCORD_TOKEN",
        "rejected",
        "saved in .env",
        "Do that now?",
        "Done: allow user installs",
    ] {
        assert!(said.contains(phrase), "no {phrase:?} in:\n{said}");
    }
    let saved = fs::read_to_string(&file).unwrap();
    assert_eq!(saved, format!("# mine\nRUST_LOG=debug\nDISCORD_TOKEN={TOKEN}\n"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    tokenless(&stage).boot().await;
}
