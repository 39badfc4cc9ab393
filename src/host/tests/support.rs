//! A host with its own database and clock, and people to talk to it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::time::{Duration, UNIX_EPOCH};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::sync::oneshot;
use url::Url;

use crate::command::{self, control};
use crate::common::{ChannelId, Location, Moment, PlayerId, ServerId, Shards};
use crate::game::{
    Addressee, Attempt, Channel, Daily, Delivery, Entrant, GameRef, Practice, Round, SessionKey,
};
use crate::host::{Actor, Host, Input, Request, Responder};
use crate::reply::{Addressed, Answer, Receipt, Reply};
use crate::store::{Database, Store};
use crate::view::{self, Renderer, Surface};

pub const HOUR: Duration = Duration::from_secs(60 * 60);
/// The smallest step of the clock.
pub const TICK: Duration = Duration::from_millis(1);

pub const MODERATOR: Person = Person::new(700_000_000_000_000_001);
pub const SECOND_MODERATOR: Person = Person::new(700_000_000_000_000_009);
pub const ALICE: Person = Person::new(700_000_000_000_000_002);
pub const BOB: Person = Person::new(700_000_000_000_000_003);

/// A person in a channel.
#[derive(Clone, Copy)]
pub struct Person {
    pub id: PlayerId,
    pub location: Location,
}

impl Person {
    pub const fn new(id: u64) -> Self {
        let location = Location {
            server: ServerId(1),
            channel: ChannelId(10),
            parent: None,
            without_bot: false,
        };
        Self { id: PlayerId(id), location }
    }

    pub const fn at(self, server: u64, channel: u64) -> Self {
        let location =
            Location { server: ServerId(server), channel: ChannelId(channel), ..self.location };
        Self { location, ..self }
    }

    /// The same person in a group that the bot is not in.
    pub fn in_group(self) -> Self {
        let location =
            Location { channel: ChannelId(40), without_bot: true, ..Location::default() };
        Self { location, ..self }
    }

    pub fn mention(self) -> String {
        format!("<@{}>", self.id)
    }

    /// A slash command of theirs.
    pub fn request(self, responder: impl Responder + 'static) -> Request {
        let moderates = [MODERATOR.id, SECOND_MODERATOR.id].contains(&self.id);
        let actor = Actor {
            id: self.id,
            manages_server: moderates,
            manages_messages: moderates,
            manages_messages_everywhere: moderates,
            ..Actor::default()
        };
        Request::new(self.location, actor, Input::Slash, Box::new(responder))
    }
}

/// Hands the answer to the test.
pub struct Listener(oneshot::Sender<Answer>);

impl Listener {
    pub fn new() -> (Self, impl Future<Output = AnswerText>) {
        let (sender, answer) = oneshot::channel();
        (Self(sender), async { AnswerText::new(&answer.await.expect("an answer")) })
    }
}

impl Responder for Listener {
    fn answer(self: Box<Self>, answer: Answer) {
        let _ = self.0.send(answer);
    }
}

/// An answer in words.
pub struct AnswerText {
    pub text: String,
    /// The game of its last board.
    target: Option<GameRef>,
    receipts: Vec<Receipt>,
}

impl AnswerText {
    fn new(answer: &Answer) -> Self {
        let renderer = Renderer::new(&answer.settings, Surface::Slash);
        let texts = answer
            .replies
            .iter()
            .map(|Addressed { reply, .. }| view::render(renderer, reply).text());
        let target = answer.replies.iter().rev().find_map(|Addressed { reply, .. }| match reply {
            Reply::Board(_, board) => Some(board.target),
            Reply::Challenge(_, state) => Some(state.challenge.game_ref()),
            _ => None,
        });
        let receipts = answer.replies.iter().filter_map(|addressed| addressed.receipt).collect();
        Self { text: texts.collect::<Vec<_>>().join("\n"), target, receipts }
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
    pub fn target(&self) -> GameRef {
        self.target.unwrap_or_else(|| panic!("no board in:\n{}", self.text))
    }
}

#[derive(Default)]
struct TestClock {
    now: AtomicI64,
    panics_next: AtomicBool,
}

enum Home {
    Folder { _removed_on_drop: TempDir },
    Postgres { name: String },
}

pub struct TestHost {
    pub host: Arc<Host>,
    /// What becomes of the messages that are owed. With `None`, the host never hears.
    pub delivery: Cell<Option<Delivery>>,
    clock: Arc<TestClock>,
    home: Home,
}

impl TestHost {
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
        let clock = Arc::default();
        let store = Store::open(database).await.expect("a new database");
        let host = open_host(store, Shards::all(1), &clock).await;
        let test = Self { host, delivery: Cell::new(Some(Delivery::Taken)), clock, home };
        test.set_time("2026-06-10 12:00:00");
        test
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
        open_host(self.host.store.clone(), Shards::all(1), &self.clock).await
    }

    pub async fn restart_as(&mut self, shards: &str) {
        self.host.finish().await;
        self.host =
            open_host(self.host.store.clone(), shards.parse().expect("shards"), &self.clock).await;
    }

    /// Sets the clock to a time in UTC, such as `2026-12-31 23:59:59.999`.
    pub fn set_time(&self, time: &str) {
        let time = humantime::parse_rfc3339_weak(time).expect("a time");
        let moment = Moment(0) + time.duration_since(UNIX_EPOCH).expect("a time after 1970");
        self.clock.now.store(moment.0, SeqCst);
        self.host.note_playable();
    }

    pub fn pass(&self, span: Duration) {
        self.clock.now.store((Moment(self.clock.now.load(SeqCst)) + span).0, SeqCst);
        self.host.note_playable();
    }

    /// Makes the next look at the clock panic.
    pub fn break_clock_once(&self) {
        self.clock.panics_next.store(true, SeqCst);
    }

    /// Submits `/hangman LINE` at once. The answer can be awaited later.
    pub fn ask(&self, person: Person, line: &str) -> impl Future<Output = AnswerText> + use<> {
        let (listener, said) = Listener::new();
        self.host.submit(command::subcommand(line), person.request(listener));
        self.deliver(said)
    }

    /// Types a message that is no command.
    pub async fn chat(&self, person: Person, message: &str) -> AnswerText {
        let (listener, said) = Listener::new();
        let request = Request { input: Input::Typed, ..person.request(listener) };
        self.host.submit(command::chat(message, Addressee::Anybody), request);
        self.deliver(said).await
    }

    /// Tells the host what became of the answer, and waits until it has saved that.
    fn deliver<F>(&self, answer: F) -> impl Future<Output = AnswerText> + use<F>
    where
        F: Future<Output = AnswerText>,
    {
        let (host, delivery) = (self.host.clone(), self.delivery.get());
        async move {
            let answer = answer.await;
            if let Some(delivery) = delivery.filter(|_| !answer.receipts.is_empty()) {
                answer.receipts.iter().for_each(|&receipt| host.delivered(receipt, delivery));
                host.finish().await;
            }
            answer
        }
    }

    /// Uses the control that does `line` on the board of `target`.
    pub async fn press(&self, person: Person, target: GameRef, line: &str) -> AnswerText {
        self.use_control(person, &control::id(Some(target), line)).await
    }

    pub async fn use_control(&self, person: Person, id: &str) -> AnswerText {
        let (target, command) =
            control::read(id, person.location, person.id, &[]).expect("a control's id");
        let (listener, said) = Listener::new();
        let request = person.request(listener);
        self.host.submit(command, Request { input: Input::Control, target, ..request });
        self.deliver(said).await
    }

    /// Has `person` solve "banana" at one go, and returns the points for it.
    pub async fn win(&self, person: Person) -> usize {
        self.ask(Person { location: person.location, ..MODERATOR }, "start ||banana||").await;
        let text = self.ask(person, "guess banana").await.text;
        text.split_once("> +")
            .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok())
            .expect("points")
    }

    /// Solves a private round.
    pub async fn solve(&self, person: Person, target: GameRef) -> AnswerText {
        let word = self.word(target.key).await;
        self.press(person, target, &format!("guess {word}")).await
    }

    /// Sets off all that is due, as the bot does several times a second.
    pub async fn expire(&self) -> Vec<AnswerText> {
        self.run_due(usize::MAX).await
    }

    pub async fn run_due(&self, limit: usize) -> Vec<AnswerText> {
        let mut answers = Vec::new();
        self.host.run_due(limit, |_| {
            let (listener, said) = Listener::new();
            answers.push(self.deliver(said));
            Box::new(listener)
        });
        futures_util::future::join_all(answers).await
    }

    /// Asserts that exactly one timer runs out after exactly `span`.
    pub async fn due_after(&self, span: Duration) -> AnswerText {
        self.pass(span - TICK);
        assert!(self.expire().await.iter().all(|answer| answer.text.is_empty()), "it came early");
        self.pass(TICK);
        let mut answers = self.expire().await;
        answers.retain(|answer| !answer.text.is_empty());
        assert_eq!(answers.len(), 1);
        answers.remove(0)
    }

    /// The round of a channel or of a player, as it is stored.
    pub async fn round(&self, key: SessionKey) -> Round {
        let store = &self.host.store;
        match key {
            SessionKey::Daily(..) => {
                store.session::<Attempt<Daily>>(key).await.unwrap().state.round
            }
            SessionKey::Practice(_) => {
                store.session::<Attempt<Practice>>(key).await.unwrap().state.round
            }
            SessionKey::Entrant(..) => {
                store.session::<Attempt<Entrant>>(key).await.unwrap().state.round
            }
            _ => store.session::<Channel>(key).await.unwrap().state.round,
        }
    }

    pub async fn word(&self, key: SessionKey) -> String {
        self.round(key).await.game.expect("a game").puzzle.entry.phrase().to_owned()
    }
}

async fn open_host(store: Store, shards: Shards, clock: &Arc<TestClock>) -> Arc<Host> {
    let clock = clock.clone();
    let now = Arc::new(move || {
        assert!(!clock.panics_next.swap(false, SeqCst), "the test broke the clock");
        Moment(clock.now.load(SeqCst))
    });
    Host::open(store, shards, now).await.expect("a host")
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
