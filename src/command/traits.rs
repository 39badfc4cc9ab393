//! How each command is queued, seen and allowed. The `match` has no catch-all, so a new command does
//! not compile until it has been placed here.

use super::panel::Panel;
use super::{Command, Config, Form, Lists, Mistake};
use crate::common::WordLanguage;
use crate::settings::{Key, OFF};

#[derive(Clone, Copy)]
pub struct Traits {
    pub queue: Queue,
    pub seen_by: SeenBy,
    pub shows_words: ShowsWords,
    pub when_off: WhenOff,
    pub when_banned: WhenBanned,
    pub posts_later: PostsLater,
}

/// Where it waits its turn. On a game's control, the first three give way to that game's session.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Channel,
    Daily(Option<WordLanguage>),
    Practice,
    /// A server's lists change one at a time, so that their limits hold. So does its champion role.
    Server,
    /// It needs no session, and so should not hold up a guess.
    Player,
    /// A form has to open at once, so it waits behind nothing that uses storage.
    Forms,
}

/// Who sees the answer, if it can be private at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SeenBy {
    Everybody,
    Asker,
    /// Whoever sees the boards of the game that it is for.
    Players,
    /// The same, but somebody who has chosen the plain style gets a copy of their own instead.
    PlayersOrPlainReader,
}

/// Whether its message, if typed, shows words that are meant to be guessed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShowsWords {
    Never,
    Surely,
    /// It does if its author may set words, unless the text proves to be options.
    UnlessOptions,
    IfFromSetter,
    IfFromModerator,
}

/// What becomes of it in a channel that has `enabled off`. A move on a private board always works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenOff {
    Refused,
    /// Another bot may be using `!guess` there.
    IgnoredIfTyped,
    Works,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenBanned {
    Refused,
    WorksForModerators,
    Works,
}

/// Whether the bot will later have something to post that no press or command can carry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PostsLater {
    No,
    Yes,
    WithAutoplay,
}

/// A step in the channel's game.
const PLAY: Traits = Traits {
    queue: Queue::Channel,
    seen_by: SeenBy::Players,
    shows_words: ShowsWords::Never,
    when_off: WhenOff::Refused,
    when_banned: WhenBanned::Refused,
    posts_later: PostsLater::No,
};
const START: Traits = Traits { posts_later: PostsLater::WithAutoplay, ..PLAY };
const PRIVATE: Traits = Traits { seen_by: SeenBy::Asker, ..PLAY };
/// Something to read, which has no part in any game.
const PUBLIC_INFO: Traits = Traits { queue: Queue::Player, ..PLAY };
const PRIVATE_INFO: Traits = Traits { queue: Queue::Player, ..PRIVATE };
/// It has no part in the channel's own game.
const ANYWHERE: Traits = Traits { when_off: WhenOff::Works, ..PRIVATE };
/// These wait in the channel's queue, so that they hold for whatever is typed right after them.
const MODERATION: Traits = Traits { when_banned: WhenBanned::WorksForModerators, ..ANYWHERE };

impl Command {
    pub fn traits(&self) -> Traits {
        match self {
            Self::Start(text) if text.is_empty() => START,
            Self::Start(_) | Self::Unnamed(..) => {
                Traits { shows_words: ShowsWords::UnlessOptions, ..START }
            }
            Self::Secret { .. } => Traits { shows_words: ShowsWords::Surely, ..START },
            Self::Evil(_) => START,
            Self::Guess(_) | Self::Chat(..) => Traits { when_off: WhenOff::IgnoredIfTyped, ..PLAY },
            Self::Given(_)
            | Self::Hint
            | Self::Clue
            | Self::Skip
            | Self::Next
            | Self::ChannelStats
            | Self::Join
            | Self::Close => PLAY,
            Self::Report | Self::Ban(..) => ANYWHERE,
            Self::Home | Self::Status => Traits { seen_by: SeenBy::PlayersOrPlainReader, ..PLAY },
            Self::Score | Self::Team(_) => PRIVATE,
            Self::Stop | Self::EndNow => Traits { when_off: WhenOff::Works, ..PLAY },
            Self::Match(_) | Self::Duel(..) | Self::Challenge(..) | Self::Rematch(_) => {
                Traits { posts_later: PostsLater::Yes, ..PLAY }
            }
            &Self::Daily(language) => Traits { queue: Queue::Daily(language), ..ANYWHERE },
            Self::Practice(_) => Traits { queue: Queue::Practice, ..ANYWHERE },
            Self::Share => Traits { seen_by: SeenBy::Everybody, ..PLAY },
            Self::Unban(_) => MODERATION,
            Self::ListBans(_) => Traits { queue: Queue::Player, ..MODERATION },
            Self::Config(Config::Set { key, value, .. }, named) => {
                of_setting(*key, value.as_deref(), named.is_none())
            }
            Self::Config(Config::Show(_), _) => MODERATION,
            Self::Panel(panel) => panel.traits(),
            Self::Lists(lists) => {
                Traits { queue: Queue::Server, shows_words: lists.shows_words(), ..ANYWHERE }
            }
            Self::PlayerStats(Some(_)) | Self::ServerStats | Self::Top(_) => PUBLIC_INFO,
            Self::PlayerStats(None)
            | Self::RemoveFromTop { .. }
            | Self::ResetTop { .. }
            | Self::Me
            | Self::SetOwnStyle(_)
            | Self::Categories => PRIVATE_INFO,
            Self::Help(_) => Traits { when_off: WhenOff::Works, ..PRIVATE_INFO },
            Self::Forget { .. } => {
                Traits { when_off: WhenOff::Works, when_banned: WhenBanned::Works, ..PRIVATE_INFO }
            }
            Self::Open(Form::Setting(..) | Form::AddWords(_)) => {
                Traits { queue: Queue::Forms, ..MODERATION }
            }
            Self::Open(Form::Custom | Form::Solve) => Traits { queue: Queue::Forms, ..PRIVATE },
            Self::Unclear(mistake) => mistake.traits(),
        }
    }
}

fn of_setting(key: Key, value: Option<&str>, is_for_here: bool) -> Traits {
    match key {
        Key::Champion => Traits { queue: Queue::Server, ..MODERATION },
        Key::Announce | Key::Autoplay if is_for_here && value.is_some_and(|value| value != OFF) => {
            Traits { posts_later: PostsLater::Yes, ..MODERATION }
        }
        _ => MODERATION,
    }
}

impl Panel {
    /// The panel itself is always private, so `seen_by` is about the game that a shortcut starts.
    fn traits(&self) -> Traits {
        let starts_a_game = Traits { posts_later: PostsLater::Yes, ..PLAY };
        match self {
            Self::Set(key, _, value) => of_setting(*key, value.as_deref(), true),
            Self::Show(..) | Self::Undo(_) => MODERATION,
            Self::HangmanChannel => Traits { when_off: WhenOff::Works, ..starts_a_game },
            Self::Plan(_) => PRIVATE,
            Self::Start(_) => starts_a_game,
        }
    }
}

impl Lists {
    fn shows_words(&self) -> ShowsWords {
        match self {
            Self::Add { .. } | Self::Remove { .. } | Self::SetBlocked { .. } => ShowsWords::Surely,
            Self::Import { .. } => ShowsWords::IfFromModerator,
            Self::Overview
            | Self::Pending { .. }
            | Self::Show(_)
            | Self::Check(_)
            | Self::Undo { .. }
            | Self::Export(_)
            | Self::Delete(_)
            | Self::SetOpen { .. } => ShowsWords::Never,
        }
    }
}

impl Mistake {
    fn traits(self) -> Traits {
        let showing = |shows_words| Traits { shows_words, ..PRIVATE_INFO };
        match self {
            Self::Command { spoiler: true, .. } | Self::TooLong { spoiler: true, .. } => {
                showing(ShowsWords::Surely)
            }
            Self::Command { .. } | Self::TooLong { .. } => showing(ShowsWords::IfFromSetter),
            Self::Lists => showing(ShowsWords::IfFromModerator),
            Self::Setting { .. } | Self::ChannelSetting(_) | Self::Ban => {
                Traits { when_off: WhenOff::Works, ..PRIVATE_INFO }
            }
            Self::LongGuess => Traits { when_off: WhenOff::IgnoredIfTyped, ..PRIVATE_INFO },
            Self::Stats
            | Self::Top
            | Self::Me
            | Self::Language(_)
            | Self::ExtraWords(_)
            | Self::OutdatedControl => PRIVATE_INFO,
        }
    }
}
