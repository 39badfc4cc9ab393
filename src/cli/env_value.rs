//! A variable's value as people write it: perhaps in quotes, perhaps with a comment.

/// Some editors make them curly.
const QUOTES: &[char] = &['"', '\'', '“', '”', '‘', '’'];

/// What follows a `=`, without its quotes or a comment. `None` if a quote is never closed.
pub fn bare_value(text: &str) -> Option<&str> {
    match text.trim() {
        text if text.starts_with(QUOTES) => quoted(text),
        _ => Some(without_comment(text).trim()),
    }
}

/// What is inside the quotes, if `text` has nothing else but a comment.
pub fn quoted(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(QUOTES)?;
    inside.match_indices(QUOTES).find_map(|(at, quote)| {
        let after = without_comment(&inside[at + quote.len()..]);
        after.trim().is_empty().then_some(&inside[..at])
    })
}

fn without_comment(text: &str) -> &str {
    let mut starts = text.match_indices('#').map(|(at, _)| &text[..at]);
    starts.find(|before| before.ends_with(char::is_whitespace)).unwrap_or(text)
}
