//! How a process is started on a stage.

use std::ffi::OsStr;
use std::ops::{Range, RangeInclusive};
use std::process::Command;
use std::time::Duration;

use super::{Bot, PATIENCE, Stage};

/// serenity waits five seconds between one shard and the next.
const TIME_PER_SHARD: Duration = Duration::from_secs(6);

/// A process that is about to start.
#[must_use = "nothing starts before `spawn`, `boot` or `run`"]
pub struct Launch<'a> {
    stage: &'a Stage,
    command: Command,
    input: Vec<u8>,
    /// The shards that it should connect.
    shards: Range<u64>,
}

impl<'a> Launch<'a> {
    pub(super) fn new(stage: &'a Stage, command: Command) -> Self {
        Self { stage, command, input: Vec::new(), shards: 0..stage.discord.state().settings.shards }
    }

    /// Adds arguments.
    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.command.args(arguments);
        self
    }

    /// Sets an environment variable for this process alone.
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    /// Leaves out a variable that it would have had, such as `DISCORD_TOKEN`.
    pub fn without_env(mut self, name: &str) -> Self {
        self.command.env_remove(name);
        self
    }

    /// Gives it this standard input, which is otherwise empty.
    pub fn stdin(mut self, input: impl Into<Vec<u8>>) -> Self {
        self.input = input.into();
        self
    }

    /// Gives it some of `total` shards through `DISCORD_SHARDS`.
    pub fn shards(mut self, own: RangeInclusive<u64>, total: u64) -> Self {
        let (first, last) = own.into_inner();
        self.shards = first..last + 1;
        self.env("DISCORD_SHARDS", format!("{first}-{last}/{total}"))
    }

    /// Starts it, and does not wait.
    pub fn spawn(mut self) -> Bot {
        let bot = Bot::spawn(&mut self.command, &self.input);
        let bot = bot.unwrap_or_else(|error| panic!("cannot start {:?}: {error}", self.command));
        self.stage.keep(bot.clone());
        bot
    }

    /// Starts it, and waits for it to exit.
    pub async fn run(self) -> Bot {
        let bot = self.spawn();
        bot.exit().await;
        bot
    }

    /// Starts it, and waits until all its shards have identified. Whatever is said from then on
    /// reaches it, after `READY` and its servers.
    pub async fn boot(self) -> Bot {
        let (discord, shards) = (&self.stage.discord, self.shards.clone());
        let patience = PATIENCE + TIME_PER_SHARD * shards.clone().count() as u32;
        let earlier = discord.gateway_counts().identifies;
        let bot = self.spawn();
        tokio::select! {
            () = discord.identified(shards, earlier) => bot.clone(),
            status = bot.exited() => panic!("the bot ended before it connected: {status}"),
            () = tokio::time::sleep(patience) => panic!("the bot did not connect in {patience:?}"),
        }
    }
}
