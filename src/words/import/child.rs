//! Reading a file in a process of its own.
//!
//! A spreadsheet of 2 KB can stand for gigabytes of cells, and no check beforehand catches every
//! such shape. So the program starts itself again for each file, and that child ends when it has
//! used up its memory or its time. The bot only loses the answer.

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{self, Stdio};
use std::time::Duration;
use std::{env, thread};

use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::sync::Semaphore;

use super::choices::Choices;
use super::fault::Unreadable;
use super::reading::{self, Reading};
use crate::common::{WordLanguage, off_thread};

pub const MAX_MEMORY: usize = 100 << 20;
pub const MAX_TIME: Duration = Duration::from_secs(10);
/// The hidden command that makes the program such a child.
pub const COMMAND: &str = "read-word-file";

/// Files from many servers at once must fit on a small machine too.
static PLACES: Semaphore = Semaphore::const_new(2);

/// Has a child read `file`. The outer error means that none could be started.
pub async fn read(
    file: &[u8],
    choices: &Choices,
    language: Option<WordLanguage>,
) -> io::Result<Result<Reading, Unreadable>> {
    let _place = PLACES.acquire().await;
    let mut child = Command::new(own_program()?)
        .args([COMMAND, &serde_json::to_string(&(choices, language))?])
        // A child that runs out of memory may leave a core dump, which must not hold the token.
        .env_remove("DISCORD_TOKEN")
        .env_remove("DATABASE_URL")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // If the child has ended early, its missing answer says so below.
        let _ = input.write_all(file).await;
    }
    let answer = child.wait_with_output().await?.stdout;
    let answer = off_thread(move || serde_json::from_slice(&answer)).await;
    Ok(answer.unwrap_or(Err(Unreadable::TooCostly)))
}

/// The child's side: a file on standard input, and what it holds as JSON on standard output. The
/// caller has limited the memory to [`MAX_MEMORY`].
pub fn answer(how: &str) -> io::Result<()> {
    let (choices, language): (Choices, _) = serde_json::from_str(how)?;
    // The child keeps its own time, so that it also ends if the bot is killed meanwhile.
    thread::Builder::new().spawn(|| {
        thread::sleep(MAX_TIME);
        process::exit(1)
    })?;
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    let reading = std::panic::catch_unwind(|| reading::read(&file, &choices, language));
    let mut output = BufWriter::new(io::stdout());
    serde_json::to_writer(&mut output, &reading.unwrap_or(Err(Unreadable::NotText)))?;
    output.flush()
}

/// On Linux this name still leads to the running version once an upgrade has replaced the file.
fn own_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { env::current_exe() }
}
