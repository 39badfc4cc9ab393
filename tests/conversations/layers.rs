//! Holds the imports in `src/` to the order that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it, so there can be no circle.
const LAYERS: [&str; 13] = [
    "common", "engine", "words", "game", "locale", "settings", "command", "reply", "store", "view",
    "host", "discord", "cli",
];

/// The code in `path`, without its tests.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len());
    for (n, layer) in LAYERS.into_iter().enumerate() {
        let code = code(&src.join(layer));
        for later in &LAYERS[n + 1..] {
            assert!(!code.contains(&format!("crate::{later}")), "{layer} uses {later}");
        }
        assert!(layer == "discord" || !code.contains("use serenity"), "{layer} uses serenity");
        assert!(layer == "store" || !code.contains("sqlx::"), "{layer} uses SQL");
    }
}

/// The modules beside `file` that it names, as in `use super::{a, b::C}` or `crate::host::a`.
fn siblings_used(file: &Path, siblings: &[String]) -> Vec<String> {
    let folder = file.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let code = fs::read_to_string(file).unwrap();
    let uses = code.split(';').filter_map(|statement| {
        let (_, path) = statement.split_once("\nuse ")?;
        path.strip_prefix("super::").or_else(|| Some(path.split_once(&format!("::{folder}::"))?.1))
    });
    let words: Vec<&str> =
        uses.flat_map(|path| path.split(['{', '}', ',', ':', ' ', '\n'])).collect();
    siblings.iter().filter(|sibling| words.contains(&sibling.as_str())).cloned().collect()
}

/// Takes away the files that use no other, until none or only a circle is left.
fn assert_no_circle(folder: &Path) {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (folders, files): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_dir());
    let name = |file: &PathBuf| file.file_stem().unwrap().to_str().unwrap().to_owned();
    let mut left: Vec<String> = files.iter().map(name).collect();
    while let Some(leaf) = left.iter().position(|name| {
        siblings_used(&folder.join(format!("{name}.rs")), &left).iter().all(|used| used == name)
    }) {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "a circle in {}, among {left:?}", folder.display());
    folders.iter().for_each(|folder| assert_no_circle(folder));
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_circle() {
    assert_no_circle(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
}
