//! The options that `challenge` has beyond those of `start`. They may stand anywhere among them.

use std::time::Duration;

use super::options::{is_number, words};
use crate::common::{parse_span, text};

const PRIVATE: &str = "private";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ChallengeOptions {
    pub words: Option<usize>,
    pub duration: Option<Duration>,
    pub is_private: bool,
    /// All else that was typed, which should be a category, a difficulty and a language.
    pub topic: String,
}

impl ChallengeOptions {
    /// One of the server's `lists` keeps its name, even if that is "private" or "2026". A slash
    /// command therefore labels its options, as in `count:5`. A number or a duration that makes no
    /// sense is read as zero.
    pub fn read(text: &str, lists: &[&str]) -> Self {
        let text = text::plain(text).to_lowercase();
        let (mut options, mut topic) = (Self::default(), Vec::new());
        let (mut words, mut has_list) = (words(&text).into_iter().peekable(), false);
        while let Some(word) = words.next() {
            // A list that was named "week 12" is called "week-12".
            let joined = words.peek().map(|next| format!("{word}-{next}"));
            if let Some(name) = joined.filter(|name| lists.contains(&name.as_str())) {
                words.next();
                has_list = true;
                topic.push(name);
            } else if !has_list && lists.contains(&word) {
                has_list = true;
                topic.push(word.to_owned());
            } else if let Some(span) = words.peek().and_then(|unit| with_unit(word, unit)) {
                words.next();
                options.add_duration(span);
            } else if !options.take(word) {
                topic.push(word.to_owned());
            }
        }
        Self { topic: topic.join(" "), ..options }
    }

    /// Says whether `word` was one of these options.
    fn take(&mut self, word: &str) -> bool {
        match word.split_once(':') {
            Some(("count", count)) => self.words = Some(count.parse().unwrap_or(0)),
            Some(("duration", span)) => self.duration = Some(parse_span(span).unwrap_or_default()),
            Some((PRIVATE, "true")) => self.is_private = true,
            _ if word == PRIVATE || word == "privately" => self.is_private = true,
            _ if is_number(word) && self.words.is_none() => {
                self.words = Some(word.parse().unwrap_or(0));
            }
            _ if let Some(span) = parse_span(word) => self.add_duration(span),
            _ => return false,
        }
        true
    }

    fn add_duration(&mut self, span: Duration) {
        self.duration = Some(self.duration.unwrap_or_default().saturating_add(span));
    }
}

/// The duration in two words such as "7 days".
fn with_unit(number: &str, unit: &str) -> Option<Duration> {
    let is_pair = is_number(number) && unit.chars().all(char::is_alphabetic);
    is_pair.then(|| parse_span(&format!("{number}{unit}")))?
}
