//! What Unicode's CLDR knows of a language: its script, its letters and their case.

use icu_casemap::CaseMapper;
use icu_locale::exemplar_chars::{ExemplarCharacters, ExemplarCharactersBorrowed};
use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::letter::is_letter;
use crate::common::{WordLanguage, text};

/// The letters that a language's words are written with.
pub struct Exemplars {
    language: WordLanguage,
    own: Vec<char>,
    borrowed: Option<ExemplarCharactersBorrowed<'static>>,
}

impl Exemplars {
    pub fn of(language: WordLanguage, with_borrowed: bool) -> Self {
        let borrowed = ExemplarCharacters::try_new_auxiliary(&identifier(language).into()).ok();
        let own = if has_alphabet(language) { letters(language) } else { Vec::new() };
        Self { language, own, borrowed: borrowed.filter(|_| with_borrowed) }
    }

    /// Every language borrows from English, and none lists all that Chinese, Japanese or Korean have.
    pub fn can_spell(&self, word: &str) -> bool {
        lower(word, self.language).chars().filter(|&c| is_letter(c)).all(|letter| {
            letter.is_ascii()
                || matches!(script_of(letter), Script::Han | Script::Hangul | Script::Common)
                || self.own.contains(&letter)
                || self.borrowed.is_some_and(|borrowed| borrowed.contains(letter))
        })
    }
}

/// The letters that head the sections of a dictionary, as small letters.
pub fn index_letters(language: WordLanguage) -> Vec<char> {
    let index = ExemplarCharacters::try_new_index(&identifier(language).into()).ok();
    let ranges: Vec<_> = index.iter().flat_map(|set| set.code_points().iter_ranges()).collect();
    let capitals = ranges.into_iter().flatten().filter_map(char::from_u32);
    capitals.filter_map(|capital| lower(&capital.to_string(), language).parse().ok()).collect()
}

/// Whether CLDR has the language's own letters. For Somali it lists the consonants alone.
pub fn has_alphabet(language: WordLanguage) -> bool {
    own_letters(language).any(|letter| letter == 'a' || !letter.is_ascii())
}

pub fn identifier(language: WordLanguage) -> LanguageIdentifier {
    language.code().parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

fn likeliest(mut identifier: LanguageIdentifier) -> LanguageIdentifier {
    LocaleExpander::new_extended().maximize(&mut identifier);
    identifier
}

/// The language that a code such as `sv`, `pt-BR` or `sr_Latn` names. Its region is dropped.
pub fn language(code: &str) -> Option<WordLanguage> {
    let typed: LanguageIdentifier = code.replace('_', "-").parse().ok()?;
    let plain: WordLanguage = typed.language.as_str().parse().ok()?;
    // Too many everyday words of three letters are also the code of some language.
    let is_known = if plain.code().len() == 2 {
        script(plain).is_some()
    } else {
        own_letters(plain).next().is_some()
    };
    let variant =
        typed.script.and_then(|script| in_script(plain, Script::from_short_name(script.as_str())?));
    is_known.then_some(variant.unwrap_or(plain))
}

/// Every language that has a code of two letters.
pub fn languages() -> impl Iterator<Item = WordLanguage> {
    ('a'..='z').flat_map(|first| {
        ('a'..='z').filter_map(move |second| language(&format!("{first}{second}")))
    })
}

/// The script of `letter`, counting the three that Japanese mixes as one.
pub fn script_of(letter: char) -> Script {
    if letter.is_ascii_alphabetic() {
        return Script::Latin;
    }
    match letter.script() {
        Script::Hiragana | Script::Katakana => Script::Han,
        // The mark for a long vowel, which both kana share.
        Script::Common if letter == 'ー' => Script::Han,
        script => script,
    }
}

fn script(language: WordLanguage) -> Option<Script> {
    match likeliest(identifier(language)).script?.as_str() {
        "Jpan" | "Hans" | "Hant" => Some(Script::Han),
        "Kore" => Some(Script::Hangul),
        name => Script::from_short_name(name),
    }
}

/// `language` as it is written in `wanted`, if it ever is.
pub fn in_script(language: WordLanguage, wanted: Script) -> Option<WordLanguage> {
    if script(language) == Some(wanted) {
        return Some(language);
    }
    let variant =
        format!("{}-{}", identifier(language).language, wanted.short_name()).to_lowercase();
    variant
        .parse()
        .ok()
        .filter(|&language| own_letters(language).any(|letter| letter.script() == wanted))
}

fn unknown_in(script: Script) -> Option<LanguageIdentifier> {
    format!("und-{}", script.short_name()).parse().ok()
}

/// The language that is most often written in `script`.
pub fn commonest_language(script: Script) -> Option<WordLanguage> {
    let language = likeliest(unknown_in(script)?).language.as_str().parse().ok()?;
    in_script(language, script).or(Some(language))
}

pub fn is_right_to_left(script: Script) -> bool {
    unknown_in(script)
        .is_some_and(|locale| LocaleDirectionality::new_extended().is_right_to_left(&locale))
}

fn own_letters(language: WordLanguage) -> impl Iterator<Item = char> {
    let set = ExemplarCharacters::try_new_main(&identifier(language).into()).ok();
    let ranges: Vec<_> = set.iter().flat_map(|set| set.code_points().iter_ranges()).collect();
    // Hungarian has a y only in pairs such as "gy".
    let pairs: Vec<char> =
        set.iter().flat_map(|set| set.strings().iter()).flat_map(str::chars).collect();
    ranges.into_iter().flatten().filter_map(char::from_u32).chain(pairs).filter(|&c| is_letter(c))
}

/// The small letters of a language, without the thousands of Chinese and Korean. One that CLDR has
/// none for gets those of its script's commonest language.
pub fn letters(language: WordLanguage) -> Vec<char> {
    let lender = script(language).filter(|_| !has_alphabet(language)).and_then(commonest_language);
    let can_be_a_key = |letter: &char| {
        !matches!(letter.script(), Script::Han | Script::Hangul)
            && !letter.is_uppercase()
            && text::plain(&letter.to_string()).chars().eq([*letter])
    };
    own_letters(lender.unwrap_or(language)).filter(can_be_a_key).collect()
}

pub fn lower(text: &str, language: WordLanguage) -> String {
    CaseMapper::new().lowercase_to_string(text, &identifier(language)).nfc().collect()
}
