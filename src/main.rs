//! The `hangman` program.

use std::alloc::System;

use cap::Cap;

/// It has no limit, except in the process that reads a word file. Unlike the system's own limits,
/// this one works everywhere and takes no privilege.
#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);

fn main() -> std::process::ExitCode {
    hangman::main(&MEMORY)
}
