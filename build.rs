//! Embeds `words/` and `locales/`, so that adding a word list or a catalogue is adding a file.
//!
//! The paths are kept together and apart from the texts. If each stood beside its text, as crates
//! for this have it, looking one up would page every language into memory.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut paths = Vec::new();
    for folder in ["words", "locales"] {
        println!("cargo::rerun-if-changed={folder}");
        list(folder, &mut paths)?;
    }
    println!("cargo::rerun-if-changed=migrations");
    paths.sort();
    let include =
        |path| format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}")),"#);
    let texts: String = paths.iter().map(include).collect();
    let code =
        format!("const PATHS: &str = {:?}; static TEXTS: &[&str] = &[{texts}];", paths.join("\n"));
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("embedded.rs"), code)
}

fn list(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().display());
        if Path::new(&path).is_dir() {
            list(&path, paths)?;
        } else if !path.contains("/.") {
            paths.push(path);
        }
    }
    Ok(())
}
