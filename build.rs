//! Rebuilds when an embedded folder changes, so that adding a word list or a catalogue is adding a file.

fn main() {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
