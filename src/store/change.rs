//! Everything that can be written, apart from a table's own state.

use super::sql::Statement;
use super::{Result, decks, lists, records, servers, tables};
use crate::clock::Moment;
use crate::game::Place;
use crate::game::points::Tally;
use crate::ids::{PlayerId, ServerId};
use crate::settings::Override;
use crate::shards::Shards;
use crate::words::deck::Deck;
use crate::words::list::ListInfo;
use crate::words::{Entry, Topic};

pub enum Change {
    Deck {
        place: Place,
        server: ServerId,
        topic: Topic,
        deck: Deck,
    },
    Setting(Override),
    SaveList(ServerId, ListInfo, Vec<Entry>),
    OpenList {
        server: ServerId,
        name: String,
        open: bool,
    },
    DeleteList(ServerId, String),
    Block {
        server: ServerId,
        word: String,
        blocked: bool,
    },
    /// Adds one game to a player's record and leaderboards, or to the server's record.
    Record {
        server: ServerId,
        player: Option<PlayerId>,
        tally: Tally,
        at: Moment,
    },
    ResetLeaderboards(ServerId),
    Forget(PlayerId),
    Departed(ServerId, Moment),
    Returned(ServerId),
    PurgeServer(ServerId),
    /// Drops practice rounds and leaderboards whose time is up.
    PurgeExpired(Moment),
    Heartbeat(Shards, Moment),
}

impl Change {
    pub(super) fn statements(&self) -> Result<Vec<Statement>> {
        Ok(match self {
            Self::Deck { place, server, topic, deck } => {
                vec![decks::save(*place, *server, topic, deck)?]
            }
            Self::Setting(setting) => vec![servers::save_setting(setting)],
            Self::SaveList(server, list, entries) => vec![lists::save(*server, list, entries)?],
            Self::OpenList { server, name, open } => vec![lists::set_open(*server, name, *open)],
            Self::DeleteList(server, name) => {
                vec![lists::delete(*server, name), decks::delete_for_list(*server, name)]
            }
            Self::Block { server, word, blocked } => {
                vec![lists::set_blocked(*server, word, *blocked)]
            }
            Self::Record { server, player, tally, at } => {
                records::add(*server, *player, *tally, *at)
            }
            Self::ResetLeaderboards(server) => vec![records::reset_leaderboards(*server)],
            Self::Forget(player) => {
                tables::delete_private(*player).chain(records::forget(*player)).collect()
            }
            Self::Departed(server, at) => vec![servers::departed(*server, *at)],
            Self::Returned(server) => vec![servers::returned(*server)],
            Self::PurgeServer(server) => servers::purge(*server),
            Self::PurgeExpired(now) => {
                vec![tables::purge_practice(*now), records::purge_scores(*now)]
            }
            Self::Heartbeat(shards, at) => vec![servers::heartbeat(*shards, *at)],
        })
    }
}
