//! PostgreSQL servers that cannot serve the bot: one that falls silent, and one in another encoding.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use url::Url;

use super::{execute, failed};
use crate::support::Stage;

/// Passes a connection on, until it carries `trigger` for the first time. Then it says no more.
async fn relay(near: TcpStream, far: String, trigger: &[u8], has_cut: Arc<AtomicBool>) {
    let (mut from_far, mut to_far) = TcpStream::connect(far).await.unwrap().into_split();
    let (mut from_near, mut to_near) = near.into_split();
    tokio::spawn(async move { tokio::io::copy(&mut from_far, &mut to_near).await });
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from_near.read(&mut buffer).await {
        let bytes = &buffer[..length];
        if bytes.windows(trigger.len()).any(|part| part == trigger) && !has_cut.swap(true, SeqCst) {
            return std::future::pending().await;
        }
        let _ = to_far.write_all(bytes).await;
    }
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
async fn a_read_on_a_silent_connection_is_given_up() {
    let stage = Stage::on_postgres().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut url = Url::parse(&stage.database_url()).unwrap();
    let far = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    url.set_query(Some("sslmode=disable"));
    tokio::spawn(async move {
        let has_cut = Arc::new(AtomicBool::new(false));
        while let Ok((near, _)) = listener.accept().await {
            tokio::spawn(relay(near, far.clone(), b"word FROM blocked_words", has_cut.clone()));
        }
    });
    stage.launch().env("DATABASE_URL", url.as_str()).boot().await;

    stage.alice.ask("!hangman start").await.assert_says("try again");
    assert!(stage.alice.ask("!hangman start").await.has_board());
    stage.finish().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
async fn a_database_that_is_not_utf8_is_refused() {
    let stage = Stage::on_postgres().await;
    let mut url = Url::parse(&stage.database_url()).unwrap();
    let name = format!("{}_latin", &url.path()[1..]);
    let options = "TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'";
    execute(&stage, &format!("CREATE DATABASE {name} {options}")).await;
    url.set_path(&name);
    for arguments in [&[][..], &["doctor"]] {
        let process = stage.launch().env("DATABASE_URL", url.as_str()).args(arguments).run().await;
        failed(process, "its encoding is LATIN1, and not UTF-8");
    }
    execute(&stage, &format!("DROP DATABASE {name} WITH (FORCE)")).await;
    stage.finish().await;
}
