//! Text to [`Command`], forgiving what phones do to it: capitals, stray spaces, full stops.

use strum::VariantArray;

use super::keywords::{alone, confirmable, keyword, plain_keyword, split_keyword, with_language};
use super::options::{self, HERE, RESET};
use super::panel::{Page, Panel};
use super::{Command, Config, Form, HelpTopic, Lists, Mistake, people, secret};
use crate::common::{
    ChannelId,
    text::{self, first_word, without_punctuation},
};
use crate::game::{Addressee, lone_letter};
use crate::settings::Key;

/// The longest guess, options, or secret with its clue. An answer has at most 100 characters, and
/// somebody may space its letters out. Everything after the parser relies on this bound.
const MAX_ARGUMENT_CHARS: usize = 500;
/// The same for the commands that take many words at once. Discord allows no more in an option.
const MAX_LIST_CHARS: usize = 6_000;

/// What a misspelled command is compared with.
const COMMANDS: &str = "start guess hint status stop stats help categories custom config words \
    top match next daily practice forget rules leaderboard settings skip giveup duel challenge evil team unban setup";

/// The command in a message, if it starts with `prefix` and `hangman` or `guess`.
pub fn typed(message: &str, prefix: &str) -> Option<Command> {
    let (head, rest) = split_keyword(message);
    match plain_keyword(head).strip_prefix(prefix)? {
        "" => {
            let (name, rest) = keyword(rest);
            named(&name, rest)
        }
        name => named(without_punctuation(name), rest),
    }
}

/// The command in what follows a mention of the bot. There, `hangman` may be left out.
pub fn after_mention(rest: &str, prefix: &str) -> Option<Command> {
    let rest = rest.trim_start_matches([',', ':', ' ']);
    if !text::is_longer(rest, MAX_ARGUMENT_CHARS) && lone_letter(rest).is_some() {
        return Some(guess(rest));
    } else if keyword(rest).0.is_empty() && secret::marked(rest).is_none() {
        return None;
    }
    let (name, after) = keyword(rest);
    typed(rest, prefix).or_else(|| named(&name, after)).or_else(|| match subcommand(rest) {
        Command::Unclear(Mistake::Command { nearest: None, spoiler: false })
        | Command::Unnamed(_, Mistake::Command { nearest: None, .. }) => None,
        command => Some(command),
    })
}

/// A message that is no command. One that is too long to be a guess loses its text.
pub fn chat(message: &str, to: Addressee) -> Command {
    let message = if text::is_longer(message, MAX_ARGUMENT_CHARS) { "" } else { message };
    Command::Chat(message.to_owned(), to)
}

fn named(name: &str, rest: &str) -> Option<Command> {
    match name {
        "hangman" => Some(subcommand(rest)),
        "guess" => Some(guess(rest)),
        _ => None,
    }
}

/// The command in what follows `!hangman`. Slash commands and controls speak this language too.
pub fn subcommand(line: &str) -> Command {
    let (name, rest) = keyword(line);
    let is_about_lists = ["words", "word", "block", "unblock", "import"].contains(&name.as_str());
    let limit = if is_about_lists { MAX_LIST_CHARS } else { MAX_ARGUMENT_CHARS };
    match name.as_str() {
        "guess" | "solve" => guess(rest),
        _ if text::is_longer(rest, limit) => {
            let spoiler = is_about_lists || secret::marked(rest).is_some();
            Command::Unclear(Mistake::TooLong { limit, spoiler })
        }
        "" if secret::marked(line).is_some() => start(line),
        "" if rest.is_empty() && !line.contains('?') => Command::Home,
        "" | "help" | "commands" => Command::Help(help_topic(rest)),
        "rules" => Command::Help(Some(HelpTopic::Rules)),
        "start" | "play" | "new" | "begin" => start(rest),
        "custom" if rest.is_empty() => Command::Open(Form::Custom),
        "custom" => secret::marked(rest).unwrap_or_else(|| secret::whole(rest)),
        "hint" => Command::Hint,
        "clue" => Command::Clue,
        "status" | "board" => Command::Status,
        "score" | "points" => Command::Score,
        "stop" | "end" | "quit" | "giveup" => alone(Command::Stop, "stop", rest),
        "give" if keyword(rest).0 == "up" => alone(Command::Stop, "stop", keyword(rest).1),
        "skip" => alone(Command::Skip, "skip", rest),
        "match" | "practice" | "practise" | "duel" | "challenge" | "evil"
            if rest.contains("||") =>
        {
            Command::Unclear(Mistake::Command { nearest: Some("start"), spoiler: true })
        }
        "match" => Command::Match(rest.to_owned()),
        "next" => alone(Command::Next, "next", rest),
        "practice" | "practise" => Command::Practice(rest.to_owned()),
        "daily" => with_language(Command::Daily, "daily", rest),
        "evil" => with_language(Command::Evil, "evil", rest),
        "duel" => Command::Duel(people::mentions(rest).collect(), text::without_markup(rest)),
        "challenge" => {
            Command::Challenge(people::mentions(rest).collect(), text::without_markup(rest))
        }
        "team" => Command::Team(text::plain(rest)),
        "categories" => Command::Categories,
        "stats" => people::stats(rest),
        "ban" | "bans" => people::ban(rest),
        "unban" => people::unban(rest),
        "me" => people::me(rest),
        "top" | "leaderboard" | "scores" => people::top(rest),
        "forget" => confirmable(|confirmed| Command::Forget { confirmed }, "forget", rest),
        "config" | "settings" => config(rest),
        "setup" => Command::Panel(Panel::Show(Page::Home, None)),
        "words" | "word" => lists(rest),
        "block" | "unblock" | "import" => lists(line),
        "set" if keyword(rest).0.parse::<Key>().is_ok() => Command::Unclear(Mistake::Command {
            nearest: Some("config"),
            spoiler: rest.contains("||"),
        }),
        "set" | "setword" | "secret" | "create" | "choose" | "pick" => {
            let spoiler = secret::marked(rest).is_some();
            Command::Unclear(Mistake::Command { nearest: Some("custom"), spoiler })
        }
        _ if rest.is_empty() && lone_letter(&name).is_some() => guess(&name),
        _ => {
            let nearest = text::nearest(&name, COMMANDS.split(' '));
            let has_words =
                secret::marked(rest).is_some() || (nearest == Some("words") && !rest.is_empty());
            let spoiler = (nearest.is_some() && has_words) || line.contains("||");
            let mistake = Mistake::Command { nearest, spoiler };
            if spoiler || text::is_longer(line, MAX_ARGUMENT_CHARS) {
                Command::Unclear(mistake)
            } else {
                Command::Unnamed(line.to_owned(), mistake)
            }
        }
    }
}

fn help_topic(rest: &str) -> Option<HelpTopic> {
    match keyword(rest).0.as_str() {
        "moderator" | "mod" | "mods" | "custom" | "ban" => Some(HelpTopic::Moderators),
        "duel" | "challenge" | "daily" | "practice" | "evil" | "skip" | "categories" => {
            Some(HelpTopic::Games)
        }
        "score" | "stats" | "top" | "forget" => Some(HelpTopic::Scores),
        "matches" => Some(HelpTopic::Match),
        "settings" | "setup" => Some(HelpTopic::Config),
        "lists" | "list" | "word" => Some(HelpTopic::Words),
        name => name.parse().ok(),
    }
}

fn start(rest: &str) -> Command {
    secret::marked(rest).unwrap_or_else(|| Command::Start(rest.to_owned()))
}

pub(super) fn guess(rest: &str) -> Command {
    if text::is_longer(rest, MAX_ARGUMENT_CHARS) {
        return Command::Unclear(Mistake::LongGuess);
    }
    Command::Guess(text::plain(&text::without_markup(rest)))
}

/// `KEY VALUE` or `KEY reset` or `reset KEY`, with `here` or a channel's mention anywhere for one
/// channel.
fn config(rest: &str) -> Command {
    let line = text::plain(rest).to_lowercase();
    let mut words: Vec<&str> = line.split_whitespace().collect();
    let mention = |word: &str| word.strip_prefix("<#")?.split_once('>')?.0.parse().ok();
    let at = words.iter().position(|word| mention(word).is_some());
    let channel = at.and_then(|at| mention(words.remove(at))).map(ChannelId);
    if words == ["channel"] {
        return Command::Unclear(Mistake::ChannelSetting(channel));
    }
    let mut take = |flags: &[&str]| {
        let found = words.iter().position(|word| flags.contains(&without_punctuation(word)));
        found.map(|at| words.remove(at)).is_some()
    };
    let (channel_only, reset) = (take(&HERE) || channel.is_some(), take(&RESET));
    let confirmed = words.first() == Some(&Key::Champion.name())
        && words.pop_if(|word| without_punctuation(word) == "confirm").is_some();
    let Some((name, value)) = words.split_first() else {
        return if reset {
            Command::Unclear(Mistake::Setting { nearest: None })
        } else {
            Command::Config(Config::Show(None), channel)
        };
    };
    let Ok(key) = without_punctuation(name).parse() else {
        let nearest = text::nearest(name, Key::VARIANTS.iter().map(|key| key.name()));
        return Command::Unclear(Mistake::Setting { nearest });
    };
    let config = match value {
        [] if reset => Config::Set { key, value: None, channel_only, confirmed },
        _ if reset => return Command::Unclear(Mistake::ExtraWords("config KEY reset")),
        [] => Config::Show(Some(key)),
        _ => Config::Set { key, value: Some(value.join(" ")), channel_only, confirmed },
    };
    Command::Config(config, channel)
}

fn lists(line: &str) -> Command {
    let (action, arguments) = keyword(line);
    let (name, rest) = first_word(arguments);
    let name = without_punctuation(&plain_keyword(name)).to_owned();
    Command::Lists(match action.as_str() {
        "" | "list" => Lists::Overview,
        // With no name, it is still an upload that has to be deleted.
        "import" if rest.is_empty() => Lists::Import { name, language: None },
        "import" => match options::any_language(rest) {
            Some(language) => Lists::Import { name, language: Some(language) },
            None => Lists::Import { name: format!("{name} {rest}"), language: None },
        },
        _ if name.is_empty() => return Command::Unclear(Mistake::Lists),
        "add" if name.contains("||") => Lists::Add { name, text: String::new() },
        "add" if rest.is_empty() => return Command::Open(Form::AddWords(name)),
        "add" => Lists::Add { name, text: rest.replace("||", "") },
        "remove" if !rest.is_empty() => Lists::Remove { name, word: text::plain(rest) },
        "show" => Lists::Show(name),
        "check" => Lists::Check(name),
        "undo" if rest.is_empty() => Lists::Undo { name, import: None },
        "undo" if let Ok(import) = rest.parse() => Lists::Undo { name, import: Some(import) },
        "export" => Lists::Export(name),
        // With a word after it, `remove` was meant.
        "delete" if rest.is_empty() => Lists::Delete(name),
        "open" | "close" => Lists::SetOpen { name, open: action == "open" },
        "block" | "unblock" => {
            Lists::SetBlocked { word: text::plain(arguments), blocked: action == "block" }
        }
        _ => return Command::Unclear(Mistake::Lists),
    })
}
