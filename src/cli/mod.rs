//! The command line: options and wiring.

mod backup;
mod doctor;
mod env_file;
mod environment;
mod health;
mod logging;
mod serve;
mod setup;
mod terminal;
mod words;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::terminal::PlayOptions;
use self::words::TopicOptions;

/// A Discord bot that hosts one hangman game per channel.
///
/// With no command, it connects to Discord. Its settings come from the environment or from a .env
/// file in the working folder; only DISCORD_TOKEN is required.
#[derive(Parser)]
#[command(name = "hangman", version)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Prepare the application at Discord, and print the links that install it
    Setup,
    /// Play in the terminal, with no token and no database
    Play(PlayOptions),
    /// Print the built-in words, or check a file of your own
    #[command(subcommand)]
    Words(WordsTask),
    /// Check the settings, the database and the token, and print the invite link
    Doctor,
    /// Write a copy of the whole database as JSON, even while the bot runs
    Export { file: PathBuf },
    /// Load an export into an empty database
    Import { file: PathBuf },
}

#[derive(Subcommand)]
enum WordsTask {
    /// Print built-in words and their clues
    List(TopicOptions),
    /// Print the words and clues in a file, and its problems on standard error
    Check { file: PathBuf },
}

/// Runs the program.
pub fn main() -> ExitCode {
    match run(Cli::parse().task) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as with `hangman words list | head`.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            logging::report(&error);
            keep_window_open();
            ExitCode::FAILURE
        }
    }
}

fn run(task: Option<Task>) -> anyhow::Result<()> {
    // This sets variables, which is safe only before there are other threads.
    let env_file = match task {
        Some(Task::Play(_) | Task::Words(_)) => Ok(()),
        _ => env_file::load(),
    };
    // This thread and one for each shard are enough, and more would only cost memory.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?;
    let result = runtime.block_on(async {
        match task {
            Some(Task::Doctor) => return doctor::run(env_file).await,
            _ => env_file?,
        }
        match task {
            Some(Task::Setup) => setup::run().await,
            Some(Task::Play(options)) => terminal::play(options).await,
            Some(Task::Words(WordsTask::List(options))) => words::list(&options),
            Some(Task::Words(WordsTask::Check { file })) => words::check(&file),
            Some(Task::Export { file }) => backup::export(&file).await,
            Some(Task::Import { file }) => backup::import(&file).await,
            _ => serve::run().await,
        }
    });
    runtime.shutdown_background();
    result
}

/// The window of a program that was double-clicked closes with it, and takes its message along. Such
/// a program has no arguments, and lacks the `PROMPT` that a batch file would pass on.
fn keep_window_open() {
    let was_clicked = std::env::args_os().len() == 1 && std::env::var_os("PROMPT").is_none();
    if cfg!(windows) && was_clicked && io::stdin().is_terminal() {
        tell("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
