//! The `.env` file, however an editor saved it.

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, bail};

use super::env_value::{bare_value, quoted};
use super::environment::{self, DISCORD_TOKEN};
use crate::common::text;
use crate::discord::Token;

const NAME: &str = ".env";
/// What Notepad makes of that name.
const NOTEPAD_NAME: &str = ".env.txt";

/// Sets the variables that the file names, except those that the environment already gives.
pub fn load() -> anyhow::Result<()> {
    // Libraries read these two, and would not take off the quotes that Docker leaves on.
    for name in ["SSL_CERT_FILE", "HTTPS_PROXY"] {
        if let Ok(given) = env::var(name)
            && let Some(value) = bare_value(&given).filter(|&value| value != given)
        {
            set(name, value);
        }
    }
    let text = read()?;
    // Going backwards, the last of two lines for one name wins, as it does in a shell.
    for (index, line) in text.lines().enumerate().collect::<Vec<_>>().into_iter().rev() {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        // The line may not be shown: it could hold the token.
        let Some((name, written, value)) = parse(line) else {
            bail!(
                "line {} of {NAME} should look like NAME=value, as in DISCORD_TOKEN=your-token",
                index + 1
            );
        };
        if !value.is_empty() && env::var_os(name).is_none_or(|set| set.is_empty()) {
            // Our own variables lose their quotes when they are read, wherever they came from.
            set(name, if environment::is_ours(name) { written } else { value });
        }
    }
    Ok(())
}

/// Saves the token beside the file's other settings, where only its owner can read it.
pub fn save_token(token: &Token) -> anyhow::Result<()> {
    let old = read()?;
    let others =
        old.lines().filter(|line| parse(line).is_none_or(|(name, ..)| name != DISCORD_TOKEN.name));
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

/// A folder of that name, such as Python or Docker leaves, is not the file.
fn read() -> anyhow::Result<String> {
    let Some(name) = [NAME, NOTEPAD_NAME].into_iter().find(|name| Path::new(name).is_file()) else {
        return Ok(String::new());
    };
    let bytes = fs::read(name).with_context(|| format!("cannot read {name}"))?;
    Ok(text::decode(&bytes))
}

/// A line's name, what follows its `=`, and the value in that. The value is taken as it stands, in
/// quotes or not, so that a Windows path or a password with a `$` needs no escaping.
fn parse(line: &str) -> Option<(&str, &str, &str)> {
    // Windows' `echo "NAME=value"` keeps the quotes.
    let line = quoted(line.trim()).unwrap_or(line);
    let (name, value) = line.split_once('=')?;
    let name = name.trim().trim_start_matches("export ").trim_start();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));
    (is_name && !value.contains('\0')).then_some((name, value, bare_value(value)?))
}

/// Goes through dotenvy, because the standard library's way is `unsafe`.
fn set(name: &str, value: &str) {
    let escaped = value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$");
    let _ = dotenvy::from_read_override(format!("{name}=\"{escaped}\"").as_bytes());
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn values_are_taken_as_they_stand() {
        for (line, value) in [
            ("A=b", "b"),
            ("  export  A = b  ", "b"),
            ("A=b=c#d # comment", "b=c#d"),
            ("A= # paste it here", ""),
            ("A=pa$word's", "pa$word's"),
            (r#"A="C:\new\$x\" # comment"#, r"C:\new\$x\"),
            ("A='it's # mine'", "it's # mine"),
            ("A=“b”", "b"),
            ("A=\"\"", ""),
            ("\"A=b\" ", "b"),
        ] {
            assert_eq!(
                parse(line).map(|(name, _, value)| (name, value)),
                Some(("A", value)),
                "{line}"
            );
        }
    }

    #[test]
    fn other_lines_are_not_settings() {
        for line in ["token", "=b", "A: b", "set A=b", "1=b", "A=\"b", "#A=b", "A=b\0c"] {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
