//! Which words each table has had.

use sqlx::Row;

use super::sql::{Statement, sql};
use super::tables::key;
use super::{Result, Store};
use crate::game::Place;
use crate::ids::ServerId;
use crate::words::deck::Deck;
use crate::words::{Source, Topic};

/// All built-in words of a language share a deck, so that no choice of options brings one back early.
fn source(topic: &Topic) -> String {
    match &topic.source {
        Source::List(name) => list_source(name),
        Source::Any | Source::Category(_) => topic.language.code().to_owned(),
    }
}

fn list_source(name: &str) -> String {
    format!("list:{name}")
}

impl Store {
    pub async fn deck(&self, place: Place, server: ServerId, topic: &Topic) -> Result<Deck> {
        let (kind, id) = key(place);
        let query = sql!(
            "SELECT dealt FROM decks WHERE kind = $1 AND id = $2 AND server_id = $3 AND source = $4",
            kind,
            id,
            server,
            source(topic)
        );
        // A deck that cannot be read costs no more than a repeated word.
        let deck = |row: &sqlx::any::AnyRow| {
            Ok(serde_json::from_str(&row.try_get::<String, _>(0)?).unwrap_or_default())
        };
        Ok(self.read(query, deck).await?.pop().unwrap_or_default())
    }
}

pub fn save(place: Place, server: ServerId, topic: &Topic, deck: &Deck) -> Result<Statement> {
    let (kind, id) = key(place);
    Ok(sql!(
        "INSERT INTO decks (kind, id, server_id, source, dealt) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (kind, id, server_id, source) DO UPDATE SET dealt = $5",
        kind,
        id,
        server,
        source(topic),
        serde_json::to_string(deck)?
    ))
}

pub fn delete_for_list(server: ServerId, name: &str) -> Statement {
    sql!("DELETE FROM decks WHERE server_id = $1 AND source = $2", server, list_source(name))
}
