//! Conversations with the real binary, through a stand-in Discord on loopback.

#[path = "../support/mod.rs"]
mod support;
