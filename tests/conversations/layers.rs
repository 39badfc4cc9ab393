//! Holds the imports in `src/` to the order that `docs/architecture.md` describes.

use std::fs;
use std::path::Path;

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
    let folders = fs::read_dir(&src).unwrap().filter(|it| it.as_ref().unwrap().path().is_dir());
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
