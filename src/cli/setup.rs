//! The first run: getting a token.

use std::io::{self, IsTerminal};

use anyhow::anyhow;

use super::{env_file, tell};
use crate::discord::{Application, Rest, Token};

const ATTEMPTS: usize = 3;

pub fn missing_token() -> anyhow::Error {
    anyhow!(
        "DISCORD_TOKEN is not set. For a token, {}; then put DISCORD_TOKEN=your-token in a .env file or in the environment. \
         To try the game without one, run `hangman play`",
        Token::WHERE_TO_GET
    )
}

/// On a terminal, asks for a token until Discord accepts one, and saves that.
pub async fn ask_for_token(rate: f64) -> anyhow::Result<Token> {
    if !io::stdin().is_terminal() {
        return Err(missing_token());
    }
    tell(format_args!(
        "The bot needs a Discord token (DISCORD_TOKEN). To get one:\n  \
         1. Open https://discord.com/developers/applications and press New Application.\n  \
         2. Under Bot, turn on Message Content Intent, and save.\n  \
         3. On the same page, press Reset Token, and copy it.\n\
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
