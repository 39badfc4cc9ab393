//! All that one test needs, set up, checked and cleared away together.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sqlx::AnyConnection;
use tempfile::{NamedTempFile, TempDir};

use super::database::{self, Postgres};
use super::discord::authority_pem;
use super::discord::world::{ADMIN, Channel, MODERATOR, OWNER};
use super::{Bot, Discord, Launch, Room, Server, Speaker, TOKEN};

/// How many of the last messages, and of each log's last lines, a failed test prints.
const REPORT_LENGTH: usize = 60;

/// One test's own Discord, working folder and database, with a server, a channel and people in
/// it. No bot runs until [`Stage::boot`], so that a test can prepare any of them first.
pub struct Stage {
    /// The stand-in.
    pub discord: Discord,
    /// The first server, in English.
    pub server: Server,
    /// Its first channel, where all the people below are.
    pub room: Room,
    /// Owns every server, and has no role.
    pub owner: Speaker,
    /// Has Manage Server and Manage Messages in every server.
    pub admin: Speaker,
    /// Has only Manage Messages, in every server.
    pub moderator: Speaker,
    /// A player.
    pub alice: Speaker,
    /// A player.
    pub bob: Speaker,
    /// A player.
    pub carol: Speaker,
    postgres: Option<Postgres>,
    folder: TempDir,
    authority: NamedTempFile,
    processes: Mutex<Processes>,
}

#[derive(Default)]
struct Processes {
    started: Vec<Bot>,
    environment: Vec<(String, OsString)>,
}

/// Setting up.
impl Stage {
    /// A stage where the bot makes its default SQLite file.
    pub async fn new() -> Self {
        Self::build(None).await
    }

    /// A stage with a fresh database on the PostgreSQL server that `TEST_POSTGRES_URL` names.
    pub async fn on_postgres() -> Self {
        Self::build(Some(Postgres::create().await)).await
    }

    async fn build(postgres: Option<Postgres>) -> Self {
        let discord = Discord::start().await;
        let server = Server::create(&discord, "en-US");
        let room = server.add_room();
        let seat = |id| Speaker { id, room: room.clone() };
        let player = |name| seat(discord.state().world.add_person(name, false));
        let authority = NamedTempFile::new().expect("a temporary file");
        std::fs::write(&authority, authority_pem()).expect("room for a certificate");
        Self {
            owner: seat(OWNER),
            admin: seat(ADMIN),
            moderator: seat(MODERATOR),
            alice: player("alice"),
            bob: player("bob"),
            carol: player("carol"),
            discord,
            server,
            room,
            postgres,
            folder: TempDir::new().expect("a temporary folder"),
            authority,
            processes: Mutex::default(),
        }
    }

    /// Adds a server without channels. Counting [`Stage::server`] as 0, server `n` falls to shard
    /// `n % total`, for up to 16 shards.
    pub fn add_server(&self, locale: &str) -> Server {
        Server::create(&self.discord, locale)
    }

    /// Adds a group DM, where somebody has the app on their own account.
    pub fn add_group(&self) -> Room {
        let id = self
            .discord
            .state()
            .world
            .add_channel(Channel { is_group: true, ..Channel::default() });
        Room { id, discord: self.discord.clone() }
    }

    /// Adds a player, in [`Stage::room`].
    pub fn add_player(&self, name: &str) -> Speaker {
        self.add_account(name, false)
    }

    /// Adds some other bot, in [`Stage::room`].
    pub fn add_robot(&self, name: &str) -> Speaker {
        self.add_account(name, true)
    }

    fn add_account(&self, name: &str, bot: bool) -> Speaker {
        let id = self.discord.state().world.add_person(name, bot);
        let room = self.room.clone();
        Speaker { id, room }
    }
}

/// Processes.
impl Stage {
    /// Starts the bot, and waits until it is connected.
    pub async fn boot(&self) -> Bot {
        self.launch().boot().await
    }

    /// Ends every process as `kill -9` does, and boots the bot again. It waits until nothing is owed,
    /// or a message that a test has just read might come again.
    pub async fn restart(&self) -> Bot {
        self.expect_nothing_owed().await;
        self.kill_all();
        self.boot().await
    }

    /// Prepares to start `hangman` in some other way than [`Stage::boot`] does.
    pub fn launch(&self) -> Launch<'_> {
        self.launch_program(env!("CARGO_BIN_EXE_hangman"))
    }

    /// Prepares to start another program where and how the bot would be.
    pub fn launch_program(&self, program: impl AsRef<OsStr>) -> Launch<'_> {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder())
            .env_clear()
            // Windows cannot open a socket without this one.
            .envs(std::env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)))
            .env("DISCORD_TOKEN", TOKEN)
            .env("SSL_CERT_FILE", self.authority.path())
            .env("HTTPS_PROXY", self.discord.proxy_url())
            .envs(self.postgres.as_ref().map(|postgres| ("DATABASE_URL", postgres.url())))
            .envs(self.processes().environment.clone());
        Launch::new(self, command)
    }

    /// Sets an environment variable for every process started from now on.
    pub fn set_env(&self, name: &str, value: impl Into<OsString>) {
        let variable = (name.to_owned(), value.into());
        self.processes().environment.push(variable);
    }

    /// Ends every process as `kill -9` does.
    pub fn kill_all(&self) {
        self.processes().started.iter().for_each(Bot::kill);
    }

    pub(super) fn keep(&self, bot: Bot) {
        self.processes().started.push(bot);
    }

    fn processes(&self) -> MutexGuard<'_, Processes> {
        self.processes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Storage.
impl Stage {
    /// The working folder of every process. It starts empty.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where the SQLite file is or will be, unless this stage is on PostgreSQL.
    pub fn sqlite_path(&self) -> Option<PathBuf> {
        let path = self.folder().join(database::SQLITE_FILE);
        self.postgres.is_none().then_some(path)
    }

    /// Whether this stage is on PostgreSQL.
    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// The address of the bot's database.
    pub fn database_url(&self) -> String {
        let postgres = self.postgres.as_ref();
        postgres.map_or_else(|| database::sqlite_url(self.folder()), Postgres::url)
    }

    /// A new connection to the bot's database.
    pub async fn database(&self) -> AnyConnection {
        database::connect(&self.database_url()).await
    }
}

/// Ending.
impl Stage {
    /// Runs `script`, then [finishes](Stage::finish).
    pub async fn perform(self, script: impl AsyncFnOnce(&Self)) {
        script(&self).await;
        self.finish().await;
    }

    /// Clears the stage, and fails the test if a process broke a rule or panicked.
    pub async fn finish(self) {
        let violations = self.discord.take_violations().await;
        self.kill_all();
        assert!(violations.is_empty(), "rules were broken: {violations:#?}");
        let panicked = {
            let processes = self.processes();
            let mut logs = processes.started.iter().map(Bot::stderr);
            logs.any(|log| log.contains("panicked at"))
        };
        assert!(!panicked, "a process panicked");
        if let Some(postgres) = &self.postgres {
            postgres.remove().await;
        }
    }

    /// Prints what is needed to understand a failure.
    fn report(&self) {
        let state = self.discord.state();
        let histories = state.histories.values();
        let mut chat: Vec<_> = histories.flat_map(|history| &history.transcript).collect();
        chat.sort_by_key(|message| message.at);
        eprintln!("--- chat ---");
        for message in last(&chat) {
            let name = &state.world.people[&message.author].name;
            let private = if message.is_private() { " privately" } else { "" };
            let verb = if message.edited { "edits" } else { "says" };
            let (channel, content) = (message.channel, &message.content);
            eprintln!("[{channel}] {name} {verb}{private}: {content}");
        }
        for bot in &self.processes().started {
            let log = bot.log();
            let lines: Vec<_> = log.lines().collect();
            eprintln!("--- process {} ---\n{}", bot.pid(), last(&lines).join("\n"));
        }
        for violation in &state.violations {
            eprintln!("broken rule: {violation}");
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // Processes go first: one that outlived the stand-in might look for Discord elsewhere.
        self.kill_all();
        self.discord.close();
        if std::thread::panicking() {
            self.report();
        } else {
            // A test that never called `finish` is still held to the rules.
            let violations = std::mem::take(&mut self.discord.state().violations);
            assert!(violations.is_empty(), "rules were broken: {violations:#?}");
        }
    }
}

fn last<T>(all: &[T]) -> &[T] {
    &all[all.len().saturating_sub(REPORT_LENGTH)..]
}
