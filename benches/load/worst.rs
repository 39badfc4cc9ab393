//! What one message or press can cost the threads that all servers share.

use std::time::Duration;

use tokio::time::sleep;

use crate::lists::word;
use crate::report::Figure;
use crate::rig::Rig;
use crate::support::{BOT, Bot, File, Room, Speaker};
use crate::usage::shared_threads_ms;

/// The most that Discord lets a subscriber type, and that an option holds.
const MAX_TYPED: usize = 4_000;
const MAX_OPTION: usize = 6_000;
/// Lengths to try besides the longest: those just inside the bot's own bounds.
const INSIDE_BOUNDS: [usize; 3] = [27, 330, 500];
/// Ligatures that grow, marks that are sorted, and text that falls into many words.
const ODD_TEXTS: [&str; 8] = ["ﷺ", "㌖", "\u{301}\u{316}", "é", "a.", "é ,", "<@1>", "||'"];
const COMMANDS: &str = "|start|custom|guess|hint|status|stop|skip|match|next|practice|daily|evil|duel|challenge|team|\
    categories|stats|ban|unban|me|top|top daily|forget|help|config|config language|config timezone|\
    config category|words|words import x|words add x|words remove big|words show|words block|words unblock|\
    nonsense";
const SHOWN: usize = 8;

struct Meter {
    bot: Bot,
    costs: Vec<(f64, String)>,
}

impl Meter {
    /// Does `act`, and notes what it has cost once the bot has answered and come to rest.
    async fn measure<T>(&mut self, name: &str, room: &Room, act: impl Future<Output = T>) {
        let before = shared_threads_ms(&self.bot);
        act.await;
        room.reply_within(Duration::from_secs(3)).await;
        let mut after = None;
        while after != shared_threads_ms(&self.bot) {
            after = shared_threads_ms(&self.bot);
            sleep(Duration::from_millis(10)).await;
        }
        room.catch_up();
        self.costs
            .extend(after.zip(before).map(|(after, before)| (after - before, name.to_owned())));
    }

    async fn say(&mut self, name: &str, speaker: &Speaker, text: &str) {
        self.measure(name, &speaker.room, async { speaker.say(text) }).await;
    }
}

pub async fn worst(rig: &Rig) -> Vec<Figure> {
    let mut meter = Meter { bot: rig.boot().await, costs: Vec::new() };
    rig.stage.discord.commands().await;
    rig.settle().await;
    fill_lists(rig, &mut meter).await;
    use_lists(rig, &mut meter).await;
    for odd in ODD_TEXTS {
        for length in INSIDE_BOUNDS.into_iter().chain([MAX_TYPED - 40]) {
            type_everything(rig, &mut meter, &odd.chars().cycle().take(length).collect::<String>())
                .await;
        }
        fill_options(rig, &mut meter, &odd.chars().cycle().take(MAX_OPTION).collect::<String>())
            .await;
    }
    meter.costs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut figures = vec![Figure::count("messages and presses", meter.costs.len())];
    let worst = meter.costs.into_iter().take(SHOWN);
    figures.extend(worst.map(|(cost, name)| Figure::new(format!("{name} (ms)"), cost, 1)));
    figures
}

/// A list of 8 MiB in 100,000 entries, and 1,000 blocked phrases that begin as its entries do.
async fn fill_lists(rig: &Rig, meter: &mut Meter) {
    let admin = &rig.stage.admin;
    for part in 0..5 {
        let line = |n| {
            format!("a é a é a é a é a é a é a é a é a é a é {}\ta clue of some length\n", word(n))
        };
        let file =
            File::new("big.txt", (part * 20_000..).take(19_990).map(line).collect::<String>());
        let upload = async {
            admin.say_with_file("!hangman words add big", file);
            admin.room.reply().await
        };
        meter.measure("words add, with a full file", &admin.room, upload).await;
    }
    admin.ask("!hangman words open big").await.assert_says("can now play");
    for first in (0..990).step_by(45) {
        let phrases = (first..first + 45).map(|n| format!("{}{}x", "a é ".repeat(18), word(n)));
        let line = format!("!hangman words block {}", phrases.collect::<Vec<_>>().join(","));
        meter.say("words block, 45 phrases", admin, &line).await;
    }
}

async fn use_lists(rig: &Rig, meter: &mut Meter) {
    let (admin, alice) = (&rig.stage.admin, &rig.stage.alice);
    for line in [
        "start big hard",
        "skip",
        "stop",
        "match big shuffle",
        "next",
        "stop",
        "match big",
        "next",
        "stop",
        "duel big",
        "challenge big 50",
        "words remove big nothing",
        "words add big otter",
        "words undo big",
        "words delete big",
        "words undo big",
        "evil",
        "guess e",
        "guess otters",
        "stop",
    ] {
        meter.say(line, admin, &format!("!hangman {line}")).await;
    }
    for (path, option) in
        [("practice", "category"), ("words show", "name"), ("words export", "name")]
    {
        let command = admin.slash(&format!("hangman {path}")).with(option, "big");
        meter.measure(&format!("/{path} big"), &admin.room, command.send()).await;
    }
    sleep(Duration::from_secs(1)).await;
    admin.room.catch_up();
    let board = alice.ask("!hangman start big").await;
    meter.measure("a press", &alice.room, async { alice.press(&board, "e") }).await;
    let form = alice.press(&board, "solve").form().await;
    meter.measure("a form", &alice.room, async { form.submit(&[&"ﷺ".repeat(27)]) }).await;
}

/// Each command gets a channel of its own with an evil game, in which guesses cost the most.
async fn type_everything(rig: &Rig, meter: &mut Meter, text: &str) {
    let starts = COMMANDS.split('|').map(|command| format!("!hangman {command}"));
    for start in starts.chain(["!guess".to_owned(), format!("<@{BOT}>")]) {
        let admin = rig.stage.admin.in_room(&rig.stage.server.add_room());
        admin.ask("!hangman evil").await;
        let sample: String = text.chars().take(2).flat_map(char::escape_debug).collect();
        let name = format!("{start} {sample} x{}", text.chars().count());
        meter.say(&name, &admin, &format!("{start} {text}")).await;
        admin.room.delete();
    }
}

async fn fill_options(rig: &Rig, meter: &mut Meter, text: &str) {
    let admin = &rig.stage.admin;
    for (path, option) in
        [("guess", "guess"), ("hangman start", "category"), ("hangman words block", "word")]
    {
        let command = admin.slash(path).with(option, text);
        meter.measure(&format!("/{path}"), &admin.room, command.send()).await;
    }
    for key in ["language", "timezone", "category"] {
        let typing = admin.slash("hangman config").with("key", key).autocomplete("value", text);
        // Suggestions are no reply, so a cheap command ends the wait.
        let typing = async { (typing.await, admin.say("!hangman me")) };
        meter.measure(&format!("suggestions for {key}"), &admin.room, typing).await;
    }
}
