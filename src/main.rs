//! The `hangman` program.

fn main() -> std::process::ExitCode {
    hangman::main()
}
