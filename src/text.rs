//! Cleans up text that people typed or pasted.

use unicode_normalization::UnicodeNormalization;

/// One line of visible text: no control or invisible characters, and single spaces.
pub fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !is_unseen(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Like [`tidy`], with letter emoji and styled or full-width letters made ordinary.
pub fn plain(text: &str) -> String {
    tidy(&text.chars().map(emoji_letter).nfkc().collect::<String>())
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

/// Control characters, zero-width characters, direction overrides, fillers and emoji selectors.
fn is_unseen(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
            | '\u{E0000}'..='\u{E0FFF}')
}

/// The letter in 🅐, 🅰 or 🇦, which Unicode's own normalisation leaves alone.
fn emoji_letter(c: char) -> char {
    ['\u{1F150}', '\u{1F170}', '\u{1F1E6}']
        .into_iter()
        .find_map(|a| ('a'..='z').nth(u32::from(c).checked_sub(a.into())? as usize))
        .unwrap_or(c)
}
