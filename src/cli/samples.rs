//! One of each kind of message, drawn by the real view, for `hangman doctor --channel`.

use anyhow::Context;

use crate::command::panel::Reach;
use crate::common::{DAY, Location, Moment, PlayerId, WordLanguage};
use crate::discord::Sample;
use crate::game::{Challenge, ChallengeKind, Channel, MoveLimits, Origin, Puzzle, Rules, Terms};
use crate::reply::{
    ChallengeReply, ChallengeState, Event, ListReply, Panel, Reply, Screen, WordChoices,
};
use crate::settings::{Key, Overrides, Settings};
use crate::view::{self, Renderer, Surface};
use crate::words::{Entry, Source, Topic};

/// `player` stands in for whoever would have asked. Each sample is edited as the bot would edit it.
pub fn all(location: Location, player: PlayerId, now: Moment) -> anyhow::Result<[Sample; 5]> {
    let (settings, language) = (Settings::default(), WordLanguage::ENGLISH);
    let sample = |name, posted: &Reply, edited: &Reply| {
        let [posted, edited] = [posted, edited]
            .map(|reply| view::render(Renderer::new(&settings, Surface::Typed), reply));
        Sample { name, posted, edited }
    };
    let entry = Entry::new("banana", "This is only a test").ok().context("no sample word")?;
    let puzzle = Puzzle::new(entry, language, Origin::Chosen);

    let mut channel = Channel::default();
    channel.begin(puzzle.clone(), Rules::DAILY, None, now);
    let board = |channel: &Channel, event| {
        channel.board().map(|board| Reply::Board(event, Box::new(board))).context("no sample board")
    };
    let started = board(&channel, Event::Started(None))?;
    let played = channel
        .round
        .guess(player, "a", now, MoveLimits::default())
        .ok()
        .context("no sample guess")?;
    let (guessed, shown) =
        (board(&channel, Event::Moved(player, played))?, board(&channel, Event::Shown)?);

    let topic = Topic { source: Source::Any, difficulty: None, language };
    let terms =
        Terms { kind: ChallengeKind::Public, opponent: None, topic, words: 1, duration: DAY };
    let challenge = Challenge::new(location, player, &terms, vec![puzzle], Rules::DAILY, now);
    let state = ChallengeState { challenge, ranking: Vec::new(), can_close: false };
    let card = Reply::Challenge(ChallengeReply::Offered, Box::new(state));

    // Between them, these two have every kind of menu.
    let [role, category] = [Key::Role, Key::Category].map(|key| {
        let (setting, reach) = (Overrides::default().in_force(location, key), Reach::Server);
        let screen =
            Screen::Setting { setting, reach, words: WordChoices::default(), change: None };
        Reply::Panel(Box::new(Panel { screen, reach, location, may_change_server: true }))
    });
    let file = Reply::Lists(ListReply::Exported {
        name: "test".into(),
        file: b"banana\n".into(),
        part: 1,
        of: 1,
    });
    Ok([
        sample("a keyboard", &started, &shown),
        sample("a short board", &guessed, &shown),
        sample("a card", &card, &card),
        sample("a panel", &role, &category),
        sample("a file", &file, &file),
    ])
}
