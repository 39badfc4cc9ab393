//! Challenges and duels: a card in the channel, and an attempt for each player.

pub mod offer;
pub mod play;
pub mod progress;
pub mod report;
