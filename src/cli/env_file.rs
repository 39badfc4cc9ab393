//! The `.env` file, however an editor saved it.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, bail};

use super::environment::DISCORD_TOKEN;
use crate::discord::Token;
use crate::words::reader;

const NAME: &str = ".env";
/// What Notepad makes of that name.
const NOTEPAD_NAME: &str = ".env.txt";

/// Sets the variables that the file names, except those that the environment already gives.
pub fn load() -> anyhow::Result<()> {
    let text = read()?;
    // Going backwards, the last of two lines for one name wins, as it does in a shell.
    for (index, line) in text.lines().enumerate().collect::<Vec<_>>().into_iter().rev() {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        // Neither the line nor dotenvy's error may be shown: they could hold the token.
        let Some((assignment, name, value)) = parse(line) else {
            bail!(
                "line {} of {NAME} should look like NAME=value, as in DISCORD_TOKEN=your-token",
                index + 1
            );
        };
        if !value.is_empty() && env::var_os(name).is_none_or(|set| set.is_empty()) {
            let _ = dotenvy::from_read_override(assignment.as_bytes());
        }
    }
    Ok(())
}

/// Saves the token beside the file's other settings, where only its owner can read it.
pub fn save_token(token: &Token) -> anyhow::Result<()> {
    let old = read()?;
    let others = old
        .lines()
        .filter(|line| parse(line.trim()).is_none_or(|(_, name, _)| name != DISCORD_TOKEN.name));
    let save = || {
        let mut file = tempfile::NamedTempFile::new_in(".")?;
        for line in others {
            writeln!(file, "{line}")?;
        }
        writeln!(file, "{}={}", DISCORD_TOKEN.name, token.expose())?;
        file.persist(NAME)?;
        anyhow::Ok(())
    };
    save().with_context(|| {
        format!("cannot save {NAME}; run the bot in a folder that you can write to")
    })
}

fn read() -> anyhow::Result<String> {
    let name = if Path::new(NAME).exists() { NAME } else { NOTEPAD_NAME };
    match fs::read(name) {
        // Whatever the encoding of its comments, the settings themselves are ASCII.
        Ok(bytes) => Ok(reader::decode(&bytes)
            .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).replace('\0', ""))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(error).with_context(|| format!("cannot read {name}")),
    }
}

/// A line in a form that dotenvy takes, with its name and value. A bare value is taken as it
/// stands, so that a Windows path or a password with a `$` needs no quoting.
fn parse(line: &str) -> Option<(String, String, String)> {
    let (name, value) = line.split_once('=')?;
    let value = value.trim();
    let bare = value
        .split(" #")
        .next()
        .unwrap_or(value)
        .split("\t#")
        .next()
        .unwrap_or(value)
        .trim()
        .trim_matches(['“', '”']);
    let literal = format!("{}='{}'", name.trim(), bare.replace('\'', r"'\''"));
    let assignment =
        if value.starts_with(['"', '\'']) { format!("{}={value}", name.trim()) } else { literal };
    let (name, value) = dotenvy::from_read_iter(assignment.as_bytes()).next()?.ok()?;
    Some((assignment, name, value))
}
