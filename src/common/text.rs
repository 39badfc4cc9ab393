//! Cleans up text that people typed, pasted or saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

const LINE_ENDS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

pub const JOINER: char = '\u{200D}';
const NON_JOINER: char = '\u{200C}';
const EMOJI_STYLE: char = '\u{FE0F}';
/// The class of the marks that take the vowel from a consonant in Indian scripts.
const VIRAMA: u8 = 9;

/// The text of a file, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // Some editors end a file with Ctrl-Z or pad it with zeros, and joined files repeat their mark.
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace('\u{FEFF}', "");
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(LINE_ENDS, "\n")
}

/// One line of visible text: no control or invisible characters, and single spaces.
pub fn tidy(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let is_kept = |&(at, c): &(usize, &char)| {
        c.is_whitespace() || !is_unseen(*c) || joins(&chars[..at], *c, &chars[at + 1..])
    };
    let visible: String = chars.iter().enumerate().filter(is_kept).map(|(_, c)| c).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Like [`tidy`], with letter emoji and styled or full-width letters made ordinary.
pub fn plain(text: &str) -> String {
    // Most of what is typed is ASCII, which none of the steps below would change.
    if text.is_ascii() {
        return tidy(text);
    }
    // Normalising would make letters or digits of these signs, and an accent of this apostrophe.
    let text = without_flags(text)
        .replace('´', "’")
        .replace(['™', '℠'], "")
        .replace('½', " ½")
        .replace('¼', " ¼")
        .replace('¾', " ¾");
    let text: String = text.chars().nfkc().map(ordinary).collect();
    // It also takes apart a vowel of Thai, and one of Lao.
    tidy(&text.replace("\u{E4D}\u{E32}", "\u{E33}").replace("\u{ECD}\u{EB2}", "\u{EB3}"))
}

/// Two letter emoji side by side show as a country's flag, which spells nothing.
fn without_flags(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let is_letter_emoji = |c: &char| ('\u{1F1E6}'..='\u{1F1FF}').contains(c);
    let runs = chars.chunk_by(|a, b| is_letter_emoji(a) && is_letter_emoji(b));
    runs.filter(|run| run.len() == 1).flatten().collect()
}

/// Whether `text` has over `limit` characters, as typed or once [`plain`] has written out its
/// ligatures, which can make eighteen of one. It looks no further than the limit.
pub fn is_longer(text: &str, limit: usize) -> bool {
    text.chars().nth(limit).is_some() || text.chars().nfkc().nth(limit).is_some()
}

/// `text` without mentions and custom emoji, which Discord writes like `<:name:123>`.
pub fn without_markup(text: &str) -> String {
    let is_markup = |inside: &str| {
        inside.contains(|c: char| c.is_ascii_digit()) && !inside.contains(char::is_whitespace)
    };
    text.split_inclusive('>')
        .map(|piece| match piece.strip_suffix('>').and_then(|piece| piece.rsplit_once('<')) {
            Some((before, inside)) if is_markup(inside) => before,
            _ => piece,
        })
        .collect()
}

/// `text` from its first visible character to its last.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_unseen(c))
}

/// `word` without the punctuation that ends a sentence, which phones add unasked.
pub fn without_punctuation(word: &str) -> &str {
    word.trim_end_matches(['.', ',', '!', '?', ':', ';', '。', '、', '؟', '،', '।'])
}

/// The first word and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The candidate that `typed` is most likely a slip for, if any is close enough.
pub fn nearest<T: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let slips_allowed = |name: &str| name.chars().count() / 4;
    // Comparing takes time in proportion to length, and no name is this long.
    let typed: String = typed.chars().take(40).collect();
    candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&typed, name.as_ref()), name))
        .filter(|(slips, name)| *slips <= slips_allowed(name.as_ref()).min(2))
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, name)| name)
}

/// Whether an invisible character is part of the spelling, as in Persian or in a joined emoji.
fn joins(before: &[char], c: char, after: &[char]) -> bool {
    let can_join = |c: &char| {
        !c.is_ascii()
            && !c.is_whitespace()
            && !c.is_lowercase()
            && !c.is_uppercase()
            && !is_unseen(*c)
    };
    match (before, c, after) {
        ([.., base], EMOJI_STYLE, [JOINER, next, ..])
        | ([.., base, EMOJI_STYLE], JOINER, [next, ..])
        | ([.., base, JOINER, next], EMOJI_STYLE, _)
        | ([.., base], JOINER | NON_JOINER, [next, ..])
            if can_join(base) && can_join(next) =>
        {
            true
        }
        ([.., base], JOINER | NON_JOINER, _) => canonical_combining_class(*base) == VIRAMA,
        _ => false,
    }
}

/// Control characters, zero-width characters, direction overrides, fillers and emoji selectors.
fn is_unseen(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
            | '\u{E0000}'..='\u{E0FFF}')
}

/// What Unicode's own normalisation leaves alone: the letter in 🅐, 🅰 or 🇦, and the apostrophe of
/// Ukrainian keyboards, which would pass for a letter.
fn ordinary(c: char) -> char {
    let letter = |a: char| ('a'..='z').nth(u32::from(c).checked_sub(a.into())? as usize);
    match c {
        '\u{2BC}' => '’',
        _ => ['\u{1F150}', '\u{1F170}', '\u{1F1E6}'].into_iter().find_map(letter).unwrap_or(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_leaves_one_visible_line() {
        assert_eq!(tidy(" a\u{200B}b\u{1B}\r\n\tc\u{A0}e\u{301}\u{202E} "), "ab c é");
    }

    #[test]
    fn joiners_stay_only_where_they_are_part_of_the_spelling() {
        for text in [
            "می\u{200C}روم",
            "👩\u{200D}🚀",
            "🏳\u{FE0F}\u{200D}🌈",
            "🏃\u{200D}♂\u{FE0F}",
            "അവന്\u{200D}",
        ] {
            assert_eq!(plain(text), text);
        }
        assert_eq!(tidy("\u{200C}a\u{200D}b é\u{200C}é م\u{200C} \u{200D}م"), "ab éé م م");
    }

    #[test]
    fn styled_letters_become_ordinary() {
        assert_eq!(plain("🇦 🇿 🅱\u{FE0F} 🅒 Ⓜ\u{FE0F} ℹ\u{FE0F} ｅ 𝐟 ﬁ"), "a z b c M i e f fi");
        assert_eq!(plain("ñ й ß 日 🍌 мʼяч"), "ñ й ß 日 🍌 м’яч");
    }

    #[test]
    fn only_discords_markup_is_removed() {
        assert_eq!(without_markup("a<:smile:12><a:wave:34> <@56>b"), "a b");
        assert_eq!(without_markup("<e> 1 < 2 > 0 <3"), "<e> 1 < 2 > 0 <3");
    }

    #[test]
    fn longer_names_forgive_more_slips() {
        let names = ["top", "stop", "categories"];
        for (typed, meant) in [
            ("sotp", Some("stop")),
            ("catagorys", None),
            ("catagores", Some("categories")),
            ("tip", None),
            ("", None),
        ] {
            assert_eq!(nearest(typed, names), meant, "{typed}");
        }
    }
}
