//! `hangman words list` and `hangman words check`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::Args;

use super::word_file::FileOptions;
use crate::command::options::{self, StartOptions};
use crate::common::WordLanguage;
use crate::locale::Locale;
use crate::view::{lists, unmark};
use crate::words::{Difficulty, Source, Topic, builtin};

#[derive(Args)]
pub struct CheckOptions {
    file: PathBuf,
    /// The language of its words, such as sv, to check their letters against
    #[arg(long, value_parser = language)]
    language: Option<WordLanguage>,
    #[command(flatten)]
    how: FileOptions,
}

#[derive(Args)]
pub struct TopicOptions {
    /// A code or a name, such as es or German
    #[arg(long, default_value = "en", value_parser = language)]
    pub language: WordLanguage,
    /// Such as animals or food
    #[arg(long)]
    category: Option<String>,
    /// easy, medium or hard
    #[arg(long, value_parser = difficulty)]
    pub difficulty: Option<Difficulty>,
}

fn language(text: &str) -> Result<WordLanguage, String> {
    options::any_language(text).ok_or_else(builtin_languages)
}

fn builtin_languages() -> String {
    format!(
        "use one of {}, or with a file of words the code of any language",
        unmark(&lists::language_codes())
    )
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    text.parse().map_err(|_| "use easy, medium or hard")
}

impl TopicOptions {
    pub fn topic(&self) -> anyhow::Result<Topic> {
        ensure!(
            builtin::categories(self.language).count() > 0,
            "that language has no built-in words; {}",
            builtin_languages()
        );
        let source = match self.category.as_ref().map(|name| {
            StartOptions::read(name, Locale::of(self.language), &[]).map(|asked| asked.source)
        }) {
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
    let candidates = builtin::candidates_in(language, source.name())
        .filter(|word| difficulty.is_none_or(|wanted| wanted == word.difficulty()));
    print(candidates.map(|word| (word.phrase, word.clue)))
}

pub async fn check(options: &CheckOptions) -> anyhow::Result<()> {
    let entries = options.how.read(&options.file, options.language).await?;
    print(entries.iter().map(|entry| (entry.phrase(), entry.clue().unwrap_or_default())))
}

fn print<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (word, clue) in entries {
        writeln!(out, "{word}\t{clue}")?;
    }
    Ok(out.flush()?)
}
