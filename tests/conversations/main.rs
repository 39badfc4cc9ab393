//! Conversations with the real binary, through a stand-in Discord on loopback.

#[path = "../support/mod.rs"]
mod support;
mod controls;
mod deferral;
mod list_limits;
mod settings;
mod slash_commands;
mod word_lists;
mod typed_play;
mod secrets;
mod moderators;
mod word_options;
mod terminal;
mod first_run;
mod operating;
mod crowds;
mod gateway_faults;
mod removals;
mod rest_faults;
mod shutdown;
mod storage_faults;
mod timers;
mod records;
mod leaderboard;
mod matches;
mod game_night;
mod private_rounds;
mod privacy;
mod simulation;
