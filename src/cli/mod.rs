//! The command line: options and wiring.

mod backup;
mod doctor;
mod env_file;
mod env_value;
mod environment;
mod health;
mod logging;
mod samples;
mod serve;
mod setup;
mod terminal;
mod word_file;
mod words;

use std::alloc::System;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use cap::Cap;
use clap::{Parser, Subcommand};

use self::logging::Log;
use self::terminal::PlayOptions;
use self::words::{CheckOptions, TopicOptions};
use crate::common::ChannelId;
use crate::words::import::child;

/// A Discord bot that hosts one hangman game per channel.
///
/// With no command, it connects to Discord. Its settings come from the environment or from a .env
/// file in the working folder; only DISCORD_TOKEN is required.
#[derive(Parser)]
#[command(name = "hangman", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Prepare the application at Discord, and print the links that install it
    Setup,
    /// Play in the terminal, with no token and no database
    Play(PlayOptions),
    /// Print the built-in words, or check a file of your own
    #[command(subcommand)]
    Words(WordsCommand),
    /// Check the settings, the database and the token, and print the invite link
    Doctor {
        /// Also post, edit and delete one of each kind of message in the channel with this id
        #[arg(long, value_name = "ID")]
        channel: Option<NonZeroU64>,
    },
    /// Ask the running bot at METRICS_ADDR whether it is healthy, and fail if it is not
    Health,
    /// Write a copy of the whole database as JSON, even while the bot runs
    Export { file: PathBuf },
    /// Load an export into an empty database
    Import { file: PathBuf },
    #[command(name = child::COMMAND, hide = true)]
    ReadWordFile { how: String },
}

#[derive(Subcommand)]
enum WordsCommand {
    /// Print built-in words and their clues
    List(TopicOptions),
    /// Print the words and clues in a file, and its problems on standard error
    Check(CheckOptions),
}

/// Runs the program, whose allocator is `memory`.
pub fn main(memory: &Cap<System>) -> ExitCode {
    let mut log = None;
    let outcome = run(Cli::parse().command, memory, &mut log);
    let failure = outcome.err().filter(|error| !is_broken_pipe(error));
    if let Some(error) = &failure {
        logging::report(error);
    }
    if let Some(log) = log {
        log.close();
    }
    if failure.is_none() {
        return ExitCode::SUCCESS;
    }
    keep_window_open();
    ExitCode::FAILURE
}

/// Whoever was reading has seen enough, as with `hangman words list | head`.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Hosting starts a `log`, which has to outlive the report of why it ended.
fn run(
    command: Option<CliCommand>,
    memory: &Cap<System>,
    log: &mut Option<Log>,
) -> anyhow::Result<()> {
    // Loading `.env` sets variables, which is safe only before the runtime starts other threads.
    match command {
        None => {
            env_file::load()?;
            *log = Some(logging::init()?);
            block_on(serve::run())
        }
        Some(CliCommand::Setup) => env_file::load().and_then(|()| block_on(setup::run())),
        Some(CliCommand::Doctor { channel }) => {
            block_on(doctor::run(env_file::load(), channel.map(|id| ChannelId(id.get()))))
        }
        Some(CliCommand::Health) => {
            env_file::load()?;
            block_on(health::ask(environment::metrics_address()?))
        }
        Some(CliCommand::Export { file }) => {
            env_file::load().and_then(|()| block_on(backup::export(&file)))
        }
        Some(CliCommand::Import { file }) => {
            env_file::load().and_then(|()| block_on(backup::import(&file)))
        }
        Some(CliCommand::Play(options)) => block_on(terminal::play(options)),
        Some(CliCommand::Words(WordsCommand::List(options))) => words::list(&options),
        Some(CliCommand::Words(WordsCommand::Check(options))) => block_on(words::check(&options)),
        Some(CliCommand::ReadWordFile { how }) => {
            memory.set_limit(child::MAX_MEMORY).map_err(|()| anyhow!("cannot limit memory"))?;
            Ok(child::answer(&how)?)
        }
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // This thread and one for each shard are enough, and more would only cost memory.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?;
    let result = runtime.block_on(work);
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
