//! `hangman setup` and the first run: getting a token, and preparing the application at Discord.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{anyhow, ensure};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{env_file, environment, tell};
use crate::discord::{Application, ApplicationEdit, Rest, Token};
use crate::store::Condition;

const ATTEMPTS: usize = 3;
const ANSWER_WITHIN: Duration = Duration::from_secs(20);

pub fn missing_token() -> anyhow::Error {
    anyhow!(
        "DISCORD_TOKEN is not set. For a token, {}; then put DISCORD_TOKEN=your-token in a .env file or in the environment. \
         To try the game without one, run `hangman play`",
        Token::WHERE_TO_GET
    )
}

pub async fn run() -> anyhow::Result<()> {
    let rate = environment::global_rate()?;
    let token = match environment::token()? {
        Some(token) => token,
        None => ask_for_token(rate).await?,
    };
    let rest = Rest::new(token, rate)?;
    prepare(&rest, ApplicationEdit::needed(&rest).await?).await?;
    Ok(writeln!(
        io::stdout(),
        "Start the bot by running `hangman`, or restart it if it is running."
    )?)
}

/// The token to host games with, and whether this is a first run in a terminal.
pub async fn token_for_hosting(rate: f64) -> anyhow::Result<(Token, bool)> {
    Ok(match environment::token()? {
        Some(token) if !io::stdin().is_terminal() => (token, false),
        Some(token) => (token, environment::database()?.inspect().await? == Condition::New),
        None => (ask_for_token(rate).await?, true),
    })
}

/// Offers to set up the application. The bot can run without that, and says itself if Discord cannot be reached.
pub async fn offer(rest: &Rest) -> anyhow::Result<()> {
    if let Ok(edits) = ApplicationEdit::needed(rest).await
        && is_agreed(&edits).await?
        && let Err(problem) = prepare(rest, edits).await
    {
        tell(format_args!("{problem:#}"));
    }
    Ok(())
}

/// On a hosting panel nobody may be watching, so silence is a no.
async fn is_agreed(edits: &[ApplicationEdit]) -> io::Result<bool> {
    if edits.is_empty() {
        return Ok(false);
    }
    let list: String = edits.iter().map(|edit| format!("  - {}\n", edit.what)).collect();
    write!(
        io::stderr(),
        "The application at Discord is not set up yet. `hangman setup` would:\n{list}Do that now? [Y/n] "
    )?;
    let answer = timeout(ANSWER_WITHIN, spawn_blocking(|| io::stdin().lines().next())).await;
    let Ok(Ok(Some(Ok(answer)))) = answer else {
        tell("\nStarting without it. You can run `hangman setup` at any time.");
        return Ok(false);
    };
    Ok(["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

async fn prepare(rest: &Rest, edits: Vec<ApplicationEdit>) -> anyhow::Result<()> {
    let (mut out, mut refused) = (io::stdout(), 0);
    if edits.is_empty() {
        writeln!(out, "The application is already set up, so nothing was changed.")?;
    }
    for edit in edits {
        match edit.make(rest).await {
            Ok(()) => writeln!(out, "Done: {}.", edit.what)?,
            Err(failure) => {
                refused += 1;
                writeln!(out, "Could not {}: {failure}.", edit.what)?;
                writeln!(
                    out,
                    "  Open https://discord.com/developers/applications, and {}.",
                    edit.by_hand
                )?;
            }
        }
    }
    let application = Application::fetch(rest).await?;
    for problem in &application.problems {
        writeln!(out, "Still to mend: {problem}.")?;
    }
    writeln!(out, "\nAdd it to a server:\n  {}", application.invite_link())?;
    if let Some(link) = application.user_install_link() {
        writeln!(out, "Add it to your own account, to play in any chat:\n  {link}")?;
    }
    ensure!(refused == 0, "some of the setup has to be done by hand, as said above");
    Ok(())
}

/// On a terminal, asks for a token until Discord accepts one, and saves that.
async fn ask_for_token(rate: f64) -> anyhow::Result<Token> {
    if !io::stdin().is_terminal() {
        return Err(missing_token());
    }
    tell(format_args!(
        "The bot needs a Discord token (DISCORD_TOKEN). To get one:\n  \
         1. Open https://discord.com/developers/applications and press New Application.\n  \
         2. Under Bot, press Reset Token, and copy it.\n\
         On a hosting panel, set the variable DISCORD_TOKEN to it, or put DISCORD_TOKEN=your-token in a \
         file named .env, and restart. Otherwise paste it below.\n\
         To try the game without one, press Enter and run `hangman play`.\n"
    ));
    for _ in 0..ATTEMPTS {
        let Ok(pasted) = rpassword::prompt_password("Paste the token (it will not show): ") else {
            // Ctrl-D leaves the prompt's line open.
            tell("");
            break;
        };
        if pasted.trim().is_empty() {
            break;
        }
        match checked(&pasted, rate).await {
            Ok(token) => {
                env_file::save_token(&token)?;
                tell("The token works. It is saved in .env, for you only.");
                return Ok(token);
            }
            Err(problem) => tell(format_args!("{problem:#}")),
        }
    }
    Err(missing_token())
}

async fn checked(pasted: &str, rate: f64) -> anyhow::Result<Token> {
    let token = Token::parse(pasted)?;
    Application::fetch(&Rest::new(token.clone(), rate)?).await?;
    Ok(token)
}
