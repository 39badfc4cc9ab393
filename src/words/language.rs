//! The languages that have built-in words. All that is known of them is data under `words/`.

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use crate::common::{WordLanguage, embedded};
use crate::engine::folding::Folding;

static LANGUAGES: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    embedded::text("words/languages.txt").lines().filter_map(Builtin::from_line).collect()
});

/// One line of `words/languages.txt`, and the files that go with it.
pub struct Builtin {
    pub language: WordLanguage,
    /// Its letters, commonest first.
    pub letters: &'static str,
    /// Each category's name and the text of its file.
    pub categories: Vec<(&'static str, &'static str)>,
    common: OnceLock<HashSet<&'static str>>,
}

impl Builtin {
    fn from_line(line: &'static str) -> Option<Self> {
        let mut fields = line.split_whitespace();
        let language: WordLanguage = fields.next()?.parse().ok()?;
        let folder = format!("words/{}", language.code());
        Some(Self {
            language,
            letters: fields.next()?,
            categories: embedded::files(&folder, ".txt").collect(),
            common: OnceLock::new(),
        })
    }

    /// Whether `phrase`, or else each word in it, is an everyday one.
    pub fn is_common(&self, phrase: &str) -> bool {
        let read =
            || embedded::text(&format!("words/{}.common", self.language.code())).lines().collect();
        let (common, phrase) =
            (self.common.get_or_init(read), Folding::loose(self.language).lower(phrase));
        let mut words =
            phrase.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 1);
        common.contains(phrase.as_str()) || words.all(|word| common.contains(word))
    }
}

pub fn builtins() -> impl Iterator<Item = &'static Builtin> + Clone {
    LANGUAGES.iter()
}

pub fn builtin(language: WordLanguage) -> Option<&'static Builtin> {
    builtins().find(|builtin| builtin.language == language)
}

pub fn all() -> impl Iterator<Item = WordLanguage> + Clone {
    builtins().map(|builtin| builtin.language)
}

pub fn codes() -> impl Iterator<Item = &'static str> {
    builtins().map(|builtin| builtin.language.code())
}

/// The built-in language with this code.
pub fn with_code(code: &str) -> Option<WordLanguage> {
    all().find(|language| language.code().eq_ignore_ascii_case(code))
}
