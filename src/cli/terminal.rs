//! `hangman play`: the same host and views as in Discord, over a database in memory.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{anyhow, bail};
use clap::Args;
use tokio::sync::oneshot;

use super::word_file::FileOptions;
use super::words::TopicOptions;
use crate::command::{self, Command, Config, Lists};
use crate::common::{
    ChannelId, Location, PlayerId, ServerId, Shards, WordLanguage, system_clock, text,
};
use crate::engine::LIVES;
use crate::game::{Addressee, Delivery};
use crate::host::{Actor, Download, Host, Input, Request, Responder};
use crate::locale::Locale;
use crate::reply::{Addressed, Answer, Reply};
use crate::settings::Key;
use crate::store::{Database, Store};
use crate::view::{self, Renderer, Surface, reading, say, unmark};
use crate::words::{Entry, Source, Topic, import};

const LOCATION: Location =
    Location { server: ServerId(1), channel: ChannelId(1), parent: None, without_bot: false };
/// What the list from `--words` is called.
const OWN_LIST: &str = "file";

#[derive(Args)]
pub struct PlayOptions {
    /// Misses that lose a game, from 3 to 12
    #[arg(long, default_value_t = 10, value_parser = lives, value_name = "N")]
    lives: usize,
    /// Play this word first
    #[arg(long)]
    word: Option<String>,
    /// Play words from this file: one on each line, with a clue if you like
    #[arg(long, value_name = "FILE", conflicts_with = "category")]
    words: Option<PathBuf>,
    #[command(flatten)]
    topic: TopicOptions,
    #[command(flatten)]
    how: FileOptions,
}

fn lives(text: &str) -> Result<usize, String> {
    let lives = text.parse().ok().filter(|lives| LIVES.contains(lives));
    lives.ok_or_else(|| format!("use a number from {} to {}", LIVES.start(), LIVES.end()))
}

struct TerminalResponder {
    file: Option<Vec<u8>>,
    answer: oneshot::Sender<Answer>,
}

impl Responder for TerminalResponder {
    fn answer(self: Box<Self>, answer: Answer) {
        let _ = self.answer.send(answer);
    }

    fn attachments(&self) -> Vec<Download<'_>> {
        self.file
            .iter()
            .map(|file| -> Download<'_> { Box::pin(async { Ok(file.clone()) }) })
            .collect()
    }
}

struct Terminal {
    host: Arc<Host>,
    /// The command that deals another word.
    again: Command,
    is_playing: bool,
}

pub async fn play(options: PlayOptions) -> anyhow::Result<()> {
    let renderer = Renderer::in_locale(Locale::of(options.topic.language));
    let given = options.word.as_ref().map(|word| Entry::new(word, "")).transpose();
    let given = given.map_err(|why| {
        anyhow!("--word: {}", say!(renderer, "unfit", why = reading::unfit(renderer, why)))
    })?;
    let mut terminal = Terminal::set_up(&options).await?;
    terminal.run(given.map_or_else(|| terminal.again.clone(), Command::Given)).await?;
    while let Some(line) = terminal.prompt()? {
        match terminal.understand(&line) {
            Some(command) => terminal.run(command).await?,
            None => break,
        }
    }
    Ok(())
}

impl Terminal {
    async fn set_up(options: &PlayOptions) -> anyhow::Result<Self> {
        let TopicOptions { language, difficulty, .. } = options.topic;
        let topic = match options.words {
            Some(_) => Topic { source: Source::List(OWN_LIST.to_owned()), difficulty, language },
            None => options.topic.topic()?,
        };
        // An export leaves the host nothing to ask about.
        let files = match &options.words {
            Some(path) => {
                let told = Some(language).filter(|&language| language != WordLanguage::ENGLISH);
                import::to_csv(&options.how.read(path, told).await?)?
            }
            None => Vec::new(),
        };
        let set = |key, value: &str| {
            let value = Some(value.to_owned());
            Command::Config(Config::Set { key, value, channel_only: false, confirmed: false }, None)
        };
        let mut steps = vec![
            set(Key::Lives, &options.lives.to_string()),
            set(Key::Language, topic.language.code()),
        ];
        if !files.is_empty() {
            let add = Command::Lists(Lists::Add { name: OWN_LIST.to_owned(), text: String::new() });
            steps.extend(vec![add; files.len()]);
            steps.push(Command::Lists(Lists::SetOpen { name: OWN_LIST.to_owned(), open: true }));
        }
        steps.extend(topic.source.name().map(|name| set(Key::Category, name)));
        steps.extend(topic.difficulty.map(|level| set(Key::Difficulty, level.name())));
        let store = Store::open(&Database::in_memory()).await?;
        let host = Host::open(store, Shards::all(1), system_clock()).await?;
        let terminal = Self { host, again: Command::Start(topic.options()), is_playing: false };
        let mut files = files.into_iter();
        for step in steps {
            let file =
                matches!(step, Command::Lists(Lists::Add { .. })).then(|| files.next()).flatten();
            let answer = terminal.ask(step, true, file).await?;
            if let [Addressed { reply: Reply::Refused(..), .. }] = answer.replies[..] {
                bail!(render(&answer));
            }
        }
        Ok(terminal)
    }

    /// The player may change settings, but is no moderator: a setter could not guess.
    async fn ask(
        &self,
        command: Command,
        as_moderator: bool,
        file: Option<Vec<u8>>,
    ) -> anyhow::Result<Answer> {
        let actor = Actor {
            id: PlayerId(1),
            manages_server: true,
            manages_messages: as_moderator,
            manages_messages_everywhere: as_moderator,
            ..Actor::default()
        };
        let (answer, answered) = oneshot::channel();
        let (input, responder) = (Input::Typed, Box::new(TerminalResponder { file, answer }));
        self.host.submit(command, Request::new(LOCATION, actor, input, responder));
        let answer = answered.await?;
        for receipt in answer.replies.iter().filter_map(|addressed| addressed.receipt) {
            self.host.delivered(receipt, Delivery::Taken);
        }
        Ok(answer)
    }

    async fn run(&mut self, command: Command) -> anyhow::Result<()> {
        let answer = self.ask(command, false, None).await?;
        for Addressed { reply, .. } in &answer.replies {
            if let Reply::Board(_, board) = reply {
                self.is_playing = board.ending.is_none();
            }
        }
        if !answer.replies.is_empty() {
            writeln!(io::stdout(), "{}\n", render(&answer))?;
        } else if self.is_playing {
            writeln!(io::stdout(), "{}", self.say("terminal-ask-again"))?;
        }
        Ok(())
    }

    /// The next line typed, or `None` at the end of input.
    fn prompt(&self) -> io::Result<Option<String>> {
        let mut out = io::stdout();
        let prompt = if self.is_playing { "terminal-prompt" } else { "terminal-another" };
        write!(out, "{} ", self.say(prompt))?;
        out.flush()?;
        let mut line = Vec::new();
        let is_over = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
        // A terminal has echoed the player's own line end.
        if is_over || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        Ok((!is_over).then(|| text::plain(&String::from_utf8_lossy(&line))))
    }

    /// What a line asks for; `None` to leave.
    fn understand(&self, line: &str) -> Option<Command> {
        let lower = line.to_lowercase();
        let answers = |key, english| {
            lower.starts_with(english) || lower.starts_with(&self.say(key).to_lowercase())
        };
        let command = match line.strip_prefix('!') {
            Some(_) if matches!(lower.as_str(), "!quit" | "!exit" | "!q") => return None,
            Some(rest) => command::typed(line, "!").unwrap_or_else(|| command::subcommand(rest)),
            None if !self.is_playing && (line.is_empty() || answers("terminal-yes", 'y')) => {
                self.again.clone()
            }
            None if !self.is_playing && answers("terminal-no", 'n') => return None,
            None => command::chat(line, Addressee::Anybody),
        };
        Some(if command == Command::Start(String::new()) { self.again.clone() } else { command })
    }

    fn say(&self, key: &str) -> String {
        say!(Renderer::in_locale(Locale::of(self.host.settings(LOCATION).language)), key)
    }
}

fn render(answer: &Answer) -> String {
    let renderer = Renderer::new(&answer.settings, Surface::Terminal);
    let texts = answer
        .replies
        .iter()
        .map(|Addressed { reply, .. }| unmark(&view::render(renderer, reply).text()));
    texts.collect::<Vec<_>>().join("\n\n")
}
