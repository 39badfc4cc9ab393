//! Conversations with the real binary, through a stand-in Discord on loopback.

mod busy_days;
mod controls;
mod crowds;
mod deferral;
mod first_run;
mod game_night;
mod gateway_faults;
mod layers;
mod leaderboard;
mod list_limits;
mod matches;
mod moderators;
mod operating;
mod order;
mod privacy;
mod private_rounds;
mod readme;
mod records;
mod removals;
mod rest_faults;
mod secrets;
mod settings;
mod shutdown;
mod simulation;
mod slash_commands;
mod storage_faults;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod timers;
mod typed_play;
mod without_bot;
mod word_lists;
mod word_options;
