//! What the database is asked to do, where no conversation could tell.

use tempfile::TempDir;

use super::sql::{Columns, sql};
use super::{Change, Database, Store, schema};
use crate::common::{ChannelId, Moment, PlayerId, ServerId};

#[tokio::test]
async fn no_erasure_makes_the_writer_read_a_whole_table() {
    let database = Database::in_memory();
    let store = Store::open(&database).await.unwrap();
    let mut connection = database.connect().await.unwrap();
    let server = ServerId(1);
    for change in [
        Change::forget(PlayerId(2), &store),
        Change::purge_server(server),
        Change::purge_expired(Moment(3)),
        Change::purge_leaderboards(Moment(3)),
        Change::delete_channel(server, ChannelId(4)),
        Change::delete_list(server, "zoo"),
        Change::reset_leaderboards(server),
    ] {
        for statement in change.0 {
            for step in statement.explained().query().fetch_all(&mut connection).await.unwrap() {
                let step = step.text(3).unwrap();
                // That table is empty unless something has gone wrong.
                assert!(!step.starts_with("SCAN") || step == "SCAN damaged", "{step}");
            }
        }
    }
}

#[tokio::test]
async fn a_commit_is_flushed_all_the_way_to_the_disk() {
    let folder = TempDir::new().unwrap();
    let database = Database::File(folder.path().join("hangman.db"));
    let mut connection = schema::prepare(&database).await.unwrap();
    for (pragma, wanted) in [(sql!("PRAGMA synchronous"), 2), (sql!("PRAGMA fullfsync"), 1)] {
        let row = pragma.query().fetch_one(&mut connection).await.unwrap();
        assert_eq!(row.count(0).unwrap(), wanted);
    }
}
