//! The files of `words/` and `locales/`, which `build.rs` puts into the binary.

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The files in `folder` that end in `extension`, each by the rest of its name, with its text.
pub fn files(folder: &str, extension: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    PATHS.lines().zip(TEXTS).filter_map(move |(path, &text)| {
        Some((path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(extension)?, text))
    })
}

/// Empty if there is no such file.
pub fn text(path: &str) -> &'static str {
    PATHS.lines().position(|own| own == path).map_or("", |at| TEXTS[at])
}
