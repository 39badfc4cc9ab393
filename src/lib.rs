//! Hangman.
