//! A host with its own database and clock, and people to talk to it.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::time::{Duration, UNIX_EPOCH};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::sync::oneshot;
use url::Url;

use crate::clock::Moment;
use crate::command::{self, Play, control};
use crate::game::{Place, Table, Target};
use crate::host::{Actor, Caller, Host, Request, Via};
use crate::ids::{ChannelId, PlayerId, ServerId, Venue};
use crate::reply::{Answer, Reply};
use crate::shards::Shards;
use crate::store::{Database, Store};
use crate::view::{self, Surface, Voice};

pub const HOUR: Duration = Duration::from_secs(60 * 60);
/// The smallest step of the clock.
pub const TICK: Duration = Duration::from_millis(1);

pub const MODERATOR: Seat = Seat::new(700_000_000_000_000_001);
pub const ALICE: Seat = Seat::new(700_000_000_000_000_002);
pub const BOB: Seat = Seat::new(700_000_000_000_000_003);

/// A person in a channel.
#[derive(Clone, Copy)]
pub struct Seat {
    pub id: PlayerId,
    pub venue: Venue,
}

impl Seat {
    const fn new(id: u64) -> Self {
        let venue = Venue { server: ServerId(1), channel: ChannelId(10), parent: None };
        Self { id: PlayerId(id), venue }
    }

    pub const fn at(self, server: u64, channel: u64) -> Self {
        let venue = Venue { server: ServerId(server), channel: ChannelId(channel), parent: None };
        Self { venue, ..self }
    }

    /// The slash command `/hangman LINE`.
    pub fn request(self, line: &str, caller: impl Caller + 'static) -> Request {
        let moderates = self.id == MODERATOR.id;
        Request {
            venue: self.venue,
            actor: Actor {
                id: self.id,
                manages_server: moderates,
                manages_messages: moderates,
                roles: Vec::new(),
            },
            via: Via::Slash,
            target: None,
            command: command::subcommand(line),
            caller: Box::new(caller),
        }
    }
}

/// Hands the answer to the test.
pub struct Listener(oneshot::Sender<Answer>);

impl Listener {
    pub fn new() -> (Self, impl Future<Output = Said>) {
        let (sender, answer) = oneshot::channel();
        (Self(sender), async { Said::new(&answer.await.expect("an answer")) })
    }
}

impl Caller for Listener {
    fn answer(self: Box<Self>, answer: Answer) {
        let _ = self.0.send(answer);
    }
}

/// An answer in words.
pub struct Said {
    pub text: String,
    /// The game of its last board.
    target: Option<Target>,
}

impl Said {
    fn new(answer: &Answer) -> Self {
        let voice = Voice::new(&answer.settings, Surface::Slash);
        let texts = answer.replies.iter().map(|reply| view::render(voice, reply).text());
        let target = answer.replies.iter().rev().find_map(|reply| match reply {
            Reply::Board(_, board) => Some(board.target),
            _ => None,
        });
        Self { text: texts.collect::<Vec<_>>().join("\n"), target }
    }

    #[track_caller]
    pub fn says(self, phrase: &str) -> Self {
        assert!(self.text.contains(phrase), "no {phrase:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(self, phrase: &str) -> Self {
        assert!(!self.text.contains(phrase), "{phrase:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn target(&self) -> Target {
        self.target.unwrap_or_else(|| panic!("no board in:\n{}", self.text))
    }
}

#[derive(Default)]
struct Dial {
    now: AtomicI64,
    panics_next: AtomicBool,
}

enum Home {
    Folder { _removed_on_drop: TempDir },
    Postgres { name: String },
}

pub struct Rig {
    pub host: Arc<Host>,
    dial: Arc<Dial>,
    home: Home,
}

impl Rig {
    pub async fn on_sqlite() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let database = Database::File(folder.path().join("hangman.db"));
        Self::open(&database, Home::Folder { _removed_on_drop: folder }).await
    }

    pub async fn on_postgres() -> Self {
        let name = format!("hangman_test_{:016x}", rand::random::<u64>());
        administer(format!("CREATE DATABASE {name}")).await;
        let mut url = postgres_server();
        url.set_path(&name);
        Self::open(&Database::Postgres(url), Home::Postgres { name }).await
    }

    async fn open(database: &Database, home: Home) -> Self {
        let dial = Arc::default();
        let store = Store::open(database).await.expect("a new database");
        let rig = Self { host: open_host(store, &dial).await, dial, home };
        rig.set_time("2026-06-10 12:00:00");
        rig
    }

    pub async fn perform(mut self, script: impl AsyncFnOnce(&mut Self)) {
        script(&mut self).await;
        self.host.finish().await;
        self.host.store.close().await;
        if let Home::Postgres { name } = self.home {
            administer(format!("DROP DATABASE {name} WITH (FORCE)")).await;
        }
    }

    /// Starts a new host on the same database, as the next process would.
    pub async fn restart(&mut self) {
        self.host = self.another_host().await;
    }

    pub async fn another_host(&self) -> Arc<Host> {
        self.host.finish().await;
        open_host(self.host.store.clone(), &self.dial).await
    }

    /// Sets the clock to a time in UTC, such as `2026-12-31 23:59:59.999`.
    pub fn set_time(&self, time: &str) {
        let time = humantime::parse_rfc3339_weak(time).expect("a time");
        let moment = Moment(0) + time.duration_since(UNIX_EPOCH).expect("a time after 1970");
        self.dial.now.store(moment.0, SeqCst);
    }

    pub fn pass(&self, span: Duration) {
        self.dial.now.store((Moment(self.dial.now.load(SeqCst)) + span).0, SeqCst);
    }

    /// Makes the next look at the clock panic.
    pub fn break_clock_once(&self) {
        self.dial.panics_next.store(true, SeqCst);
    }

    /// Submits `/hangman LINE` at once. The answer can be awaited later.
    pub fn ask(&self, seat: Seat, line: &str) -> impl Future<Output = Said> + use<> {
        let (listener, said) = Listener::new();
        self.host.submit(seat.request(line, listener));
        said
    }

    /// Uses the control that does `line` on the board of `target`.
    pub async fn press(&self, seat: Seat, target: Target, line: &str) -> Said {
        let id = control::id(Some(target), line);
        let (target, command) =
            control::read(&id, seat.venue.channel, seat.id, &[]).expect("a control's id");
        let (listener, said) = Listener::new();
        let request = seat.request("", listener);
        self.host.submit(Request { via: Via::Control, target, command, ..request });
        said.await
    }

    /// Has `seat` solve "banana" at one go, and returns the points for it.
    pub async fn win(&self, seat: Seat) -> usize {
        self.ask(Seat { venue: seat.venue, ..MODERATOR }, "start ||banana||").await;
        let text = self.ask(seat, "guess banana").await.text;
        text.rsplit('+').next().and_then(|points| points.parse().ok()).expect("points")
    }

    /// Solves a private round.
    pub async fn solve(&self, seat: Seat, target: Target) -> Said {
        let word = self.word(target.place).await;
        self.press(seat, target, &format!("guess {word}")).await
    }

    /// Ends the games whose time is up, as the bot does each second.
    pub async fn expire(&self) -> Vec<Said> {
        let mut answers = Vec::new();
        for venue in self.host.due() {
            let (listener, said) = Listener::new();
            self.host.submit(Request::internal(venue, Play::Expire, listener));
            answers.push(said.await);
        }
        answers
    }

    /// A table as it is stored.
    pub async fn table(&self, place: Place) -> Table {
        self.host.store.table(place).await.expect("a table")
    }

    pub async fn word(&self, place: Place) -> String {
        self.table(place).await.game.expect("a game").puzzle.entry.phrase().to_owned()
    }
}

async fn open_host(store: Store, dial: &Arc<Dial>) -> Arc<Host> {
    let dial = dial.clone();
    let clock = Arc::new(move || {
        assert!(!dial.panics_next.swap(false, SeqCst), "the test broke the clock");
        Moment(dial.now.load(SeqCst))
    });
    Host::open(store, Shards::all(1), clock).await.expect("a host")
}

fn postgres_server() -> Url {
    let url = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL to be set");
    url.parse().expect("a URL in TEST_POSTGRES_URL")
}

async fn administer(statement: String) {
    sqlx::any::install_default_drivers();
    let mut server = AnyConnection::connect(postgres_server().as_str()).await.expect("a server");
    let done = sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut server).await;
    done.expect("the right to create and drop databases");
    let _ = server.close().await;
}
