//! `hangman words list` and `hangman words check`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use clap::Args;

use super::tell;
use crate::command::wish::{self, Wish};
use crate::language::Language;
use crate::view::{Voice, lists, unmark};
use crate::words::reader::{self, MAX_FILE_BYTES, Reading};
use crate::words::{Difficulty, Source, Topic, builtin};

#[derive(Args)]
pub struct TopicOptions {
    /// en, es, de, fr, pt or ru
    #[arg(long, default_value = "en", value_parser = language)]
    pub language: Language,
    /// Such as animals or food
    #[arg(long)]
    category: Option<String>,
    /// easy, medium or hard
    #[arg(long, value_parser = difficulty)]
    difficulty: Option<Difficulty>,
}

fn language(text: &str) -> Result<Language, String> {
    wish::language(text).ok_or_else(|| format!("use one of {}", unmark(&lists::language_codes())))
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    text.parse().map_err(|_| "use easy, medium or hard")
}

impl TopicOptions {
    pub fn topic(&self) -> anyhow::Result<Topic> {
        let source = match self
            .category
            .as_ref()
            .map(|name| Wish::read(name, self.language, &[]).map(|wish| wish.source))
        {
            None => Source::Any,
            Some(Ok(Some(source)))
                if source.name().is_none_or(|name| builtin::has_category(self.language, name)) =>
            {
                source
            }
            _ => bail!(
                "there is no such category in this language; use one of {}",
                builtin::categories(self.language).collect::<Vec<_>>().join(", ")
            ),
        };
        Ok(Topic { source, difficulty: self.difficulty, language: self.language })
    }
}

pub fn list(options: &TopicOptions) -> anyhow::Result<()> {
    let Topic { source, difficulty, language } = options.topic()?;
    let cards = builtin::cards_in(language, source.name())
        .filter(|card| difficulty.is_none_or(|wanted| wanted == card.difficulty));
    print(cards.map(|card| (card.phrase, card.clue)))
}

pub fn check(path: &Path) -> anyhow::Result<()> {
    let (_, reading) = read_file(path)?;
    print(reading.entries.iter().map(|entry| (entry.phrase(), entry.clue().unwrap_or_default())))
}

/// A word file's bytes and what they hold. Lines that were skipped go to standard error.
pub fn read_file(path: &Path) -> anyhow::Result<(Vec<u8>, Reading)> {
    let voice = Voice::speaking(Language::En);
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let reading = reader::read(&bytes)
        .map_err(|why| anyhow!("{}: {}", path.display(), unmark(&lists::unreadable(voice, why))))?;
    for &(line, why) in &reading.skipped {
        tell(format_args!("skipped {}", lists::skip(voice, line, why)));
    }
    Ok((bytes, reading))
}

fn print<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (word, clue) in entries {
        writeln!(out, "{word}\t{clue}")?;
    }
    Ok(out.flush()?)
}
