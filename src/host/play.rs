//! Starting, guessing and ending, at any table.

use std::time::Duration;

use super::Via;
use super::matches::standings;
use super::turn::{Halt, Step, Turn, require};
use crate::command::wish::NotOptions;
use crate::command::{Play, lone_letter};
use crate::game::{BadMove, Night, Origin, Played, Puzzle, Rules, Setter, Table};
use crate::ids::GameId;
use crate::reply::{Event, Refusal, Reply};
use crate::settings::{Bare, Starters};
use crate::store::Change;
use crate::text;
use crate::words::Entry;

/// Results are never dropped, so no game starts while this many are waiting to be shown.
const MAX_UNSENT_RESULTS: usize = 3;

impl Turn<'_> {
    pub(super) async fn play(&mut self, table: &mut Table, play: &Play) -> Step {
        self.check_target(table, play)?;
        match play {
            Play::Guess(_) | Play::Hint if table.night.is_some() && table.running().is_none() => {
                Err(Refusal::BetweenWords.into())
            }
            Play::Guess(text) => self.guess(table, text),
            Play::Chat(text) => self.chat(table, text),
            Play::Hint => {
                let played = table.hint(self.player(), self.now, self.pause(table))?;
                self.moved(table, played)
            }
            Play::Status if table.running().is_some() => self.show(table, Event::Shown),
            Play::Status => {
                let night = table.night.as_ref().ok_or(BadMove::NoGame)?;
                self.reply(standings(night, Some(table.target()), false))
            }
            Play::Stats => self.reply(Reply::Stats(table.totals())),
            Play::Stop => self.stop(table),
            Play::Expire => self.expire(table),
            Play::Unseen | Play::Close => {
                close(table, *play == Play::Close);
                Ok(())
            }
            Play::Given(entry) => self
                .begin(table, Puzzle::new(entry.clone(), self.settings.language, Origin::Chosen)),
            Play::Share => self.share(table),
            // Boxed, so that these larger futures do not weigh on every guess.
            Play::Start(rest) => Box::pin(self.start(table, rest)).await,
            Play::Secret { phrase, clue } => Box::pin(self.set_secret(table, phrase, clue)).await,
            Play::Match(rest) => Box::pin(self.start_match(table, rest)).await,
            Play::Next => Box::pin(self.next_word(table)).await,
            Play::Daily(_) => Box::pin(self.daily(table)).await,
            Play::Practice(rest) => Box::pin(self.practice(table, rest)).await,
        }
    }

    /// A control works on its own game only.
    fn check_target(&self, table: &Table, play: &Play) -> Step {
        let Some(target) = self.request.target else { return Ok(()) };
        let is_on =
            table.running().is_some() && !(table.place.is_private() && table.has_expired(self.now));
        let needs_it_on = matches!(play, Play::Guess(_) | Play::Hint);
        require(target == table.target() && (is_on || !needs_it_on), Refusal::GameOver)
    }

    async fn start(&mut self, table: &mut Table, rest: &str) -> Step {
        let may_be_secret = self.request.via == Via::Typed && !self.request.venue.is_direct();
        let topic = match self.topic(rest).await? {
            Ok(topic) => topic,
            Err(NotOptions { nearest: None }) if may_be_secret && self.is_moderator() => {
                require(table.running().is_none(), Refusal::SecretWhileRunning)?;
                return self.set_secret(table, rest, "").await;
            }
            Err(NotOptions { nearest })
                if may_be_secret && (nearest.is_none() || self.is_moderator()) =>
            {
                return Err(Refusal::NotOptionsOrSecret(nearest).into());
            }
            Err(NotOptions { nearest }) => return Err(Refusal::NotOptions(nearest).into()),
        };
        self.erase = false;
        if table.running().is_some() {
            require(self.request.via != Via::Control, Refusal::AlreadyRunning)?;
            return self.show(table, Event::StillRunning);
        }
        require(table.night.is_none(), Refusal::MatchRunning)?;
        if self.settings.starters == Starters::Moderators && !self.request.venue.is_direct() {
            self.require_moderator(Refusal::NeedsModeratorToStart)?;
        }
        let puzzle = self.deal(table.place, &topic).await?;
        self.begin(table, puzzle)
    }

    async fn set_secret(&mut self, table: &mut Table, phrase: &str, clue: &str) -> Step {
        self.require_moderator(Refusal::NeedsModeratorToSet)?;
        require(table.night.is_none(), Refusal::MatchRunning)?;
        let entry = Entry::new(&text::without_markup(phrase), &text::without_markup(clue))
            .map_err(Refusal::Unfit)?;
        require(
            !self.host.store.blocklist(self.server()).await?.blocks(entry.phrase()),
            Refusal::Blocked,
        )?;
        let puzzle = Puzzle::new(entry, self.settings.language, Origin::Chosen);
        self.begin(table, Puzzle { setter: Setter::Player(self.player()), ..puzzle })
    }

    pub(super) fn rules(&self) -> Rules {
        Rules {
            lives: self.settings.lives.0,
            accents: self.settings.accents,
            timeout: self.settings.timeout.0,
        }
    }

    /// Starts a game in a channel, ending a running one as `stop` would.
    pub(super) fn begin(&mut self, table: &mut Table, puzzle: Puzzle) -> Step {
        require(self.request.caller.unsent_results() < MAX_UNSENT_RESULTS, Refusal::Busy)?;
        self.cut_short(table, Event::Stopped(self.player()))?;
        table.venue = self.request.venue;
        self.begin_under(table, puzzle, self.rules())
    }

    pub(super) fn begin_under(&mut self, table: &mut Table, puzzle: Puzzle, rules: Rules) -> Step {
        let setter = match puzzle.setter {
            Setter::Player(player) => Some(player),
            Setter::Nobody | Setter::Forgotten => None,
        };
        table.begin(GameId(rand::random()), puzzle, rules, self.player(), self.now);
        self.show(table, Event::Started(setter))
    }

    fn pause(&self, table: &Table) -> Duration {
        let pause = Duration::from_secs(self.settings.pause.0 as u64);
        match table.night {
            _ if table.place.is_private() => Duration::ZERO,
            Some(_) => pause.max(Night::MIN_PAUSE),
            None => pause,
        }
    }

    fn guess(&mut self, table: &mut Table, text: &str) -> Step {
        // A pause saves lives, and the answer costs none. Refused, it would be there to copy.
        let pause = if table.is_answer(text) { Duration::ZERO } else { self.pause(table) };
        let played = table.guess(self.player(), text, self.now, pause)?;
        self.moved(table, played)
    }

    fn chat(&mut self, table: &mut Table, text: &str) -> Step {
        let player = self.player();
        // Refusing the setter would tell everybody that they had said the answer.
        let game = table.check_turn(player, self.now, Duration::ZERO).map_err(|_| Halt::Ignored)?;
        let words = text::plain(&text::without_markup(text));
        if table.is_answer(&words) {
            return self.guess(table, &words);
        }
        let counts = match self.settings.bare {
            Bare::Players => {
                game.involves(player)
                    || table.night.as_ref().is_some_and(|night| night.involves(player))
            }
            Bare::Everyone => true,
            Bare::Off => false,
        };
        let letter = lone_letter(text).filter(|_| counts).ok_or(Halt::Ignored)?;
        self.guess(table, &letter.to_string())
    }

    fn moved(&mut self, table: &mut Table, played: Played) -> Step {
        if !table.place.is_private() {
            table.restart_timer(self.now);
        }
        self.show(table, Event::Moved(self.player(), played))?;
        if table.running().is_none() {
            self.settle(table);
            self.after_match_word(table);
        }
        Ok(())
    }

    fn stop(&mut self, table: &mut Table) -> Step {
        require(table.is_live(), BadMove::NoGame)?;
        let is_starter = table.running().is_some_and(|game| game.starter == Some(self.player()));
        require(
            self.is_moderator() || (is_starter && table.night.is_none()),
            Refusal::NotYourGame,
        )?;
        self.end_all(table, Event::Stopped(self.player()))
    }

    fn expire(&mut self, table: &mut Table) -> Step {
        require(table.has_expired(self.now), Halt::Ignored)?;
        if self.host.departed.contains(&self.server()) {
            close(table, true);
        }
        self.end_all(table, Event::Expired)
    }

    fn end_all(&mut self, table: &mut Table, why: Event) -> Step {
        self.cut_short(table, why)?;
        self.end_match(table);
        Ok(())
    }

    /// Stops the running game, if there is one, and reveals its word.
    pub(super) fn cut_short(&mut self, table: &mut Table, why: Event) -> Step {
        if table.running().is_some() {
            table.stop();
            self.show(table, why)?;
            self.settle(table);
        }
        Ok(())
    }

    pub(super) fn show(&mut self, table: &Table, event: Event) -> Step {
        self.reply(Reply::Board(event, Box::new(table.board().ok_or(BadMove::NoGame)?)))
    }

    /// Credits a channel's game that has just ended. It is saved in the same transaction.
    fn settle(&mut self, table: &mut Table) {
        let Some(game) = table.game.as_ref().filter(|_| !table.place.is_private()) else { return };
        let (server, at) = (self.server(), self.now);
        let players = game.tallies().into_iter().map(|(player, tally)| (Some(player), tally));
        let whole =
            game.total().filter(|_| !self.request.venue.is_direct()).map(|tally| (None, tally));
        self.changes.extend(players.chain(whole).map(|(player, tally)| Change::Record {
            server,
            player,
            tally,
            at,
        }));
        if let Some(night) = &mut table.night {
            night.credit(game);
        }
    }
}

/// Voids the game. A match goes with it if the channel is gone or nobody saw it begin.
fn close(table: &mut Table, channel_is_gone: bool) {
    table.void();
    table.night.take_if(|night| channel_is_gone || night.progress.word == 1);
}
