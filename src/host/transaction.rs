//! What one job reads, changes and says. It works on copies, and nothing counts until it is committed.

use std::sync::Arc;

use super::Host;
use super::abort::{HandlerResult, require};
use super::effect::Effect;
use super::request::Actor;
use crate::common::{ChallengeId, Day, Location, MessageId, Moment, Nonce, PlayerId, ServerId};
use crate::game::{Attempt, BadMove, Board, Challenge, Channel, GameRef, News, SessionKey};
use crate::locale::Locale;
use crate::reply::{Event, Receipt, Refusal, Reply};
use crate::settings::{Override, Overrides, Scope, Settings};
use crate::store::{Change, Save, Session, State};
use crate::words::blocklist::Blocklist;

pub struct Transaction<'a> {
    pub host: &'a Host,
    /// The session that the job is about.
    pub key: SessionKey,
    pub location: Location,
    /// `None` if the host is acting unasked.
    pub asker: Option<Asker<'a>>,
    pub settings: Settings,
    pub now: Moment,
    /// Whether the channel in memory may be out of date, so that storage has to be asked.
    pub reload: bool,
    pub changes: Vec<Change>,
    pub effects: Vec<Effect>,
    pub replies: Vec<(Reply, Option<Receipt>)>,
    pub deletions: Vec<(MessageId, Receipt)>,
    /// The write that guards all the others.
    pub save: Option<Save>,
}

/// What the steps that commands share with timers need to know of a command.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub actor: &'a Actor,
    /// The game whose control was used.
    pub target: Option<GameRef>,
    /// The public message that this control is on.
    pub pressed: Option<MessageId>,
    /// The command's own id, unless messages from before it have yet to be read.
    pub read_up_to: Option<MessageId>,
}

impl<'a> Transaction<'a> {
    pub fn new(host: &'a Host, key: SessionKey, location: Location, reload: bool) -> Self {
        Self {
            host,
            key,
            location,
            asker: None,
            settings: host.settings(location),
            now: host.now(),
            reload,
            changes: Vec::new(),
            effects: Vec::new(),
            replies: Vec::new(),
            deletions: Vec::new(),
            save: None,
        }
    }

    /// Writes all of it or none, and then brings the host's memory up to date.
    pub async fn commit(&mut self) -> HandlerResult {
        let mut changes = std::mem::take(&mut self.changes);
        changes.extend(self.effects.iter().filter_map(Effect::change));
        self.host.store.commit(self.save.take(), changes).await?;
        self.effects.drain(..).for_each(|effect| effect.apply(self.host));
        Ok(())
    }

    /// A copy of the channel, to change and to [save](Self::save_channel).
    pub async fn channel(&self) -> HandlerResult<Session<Channel>> {
        let is_channel = matches!(self.key, SessionKey::Channel(_) | SessionKey::WithoutBot(_));
        require(is_channel, Refusal::GameOver)?;
        let channel = match self.host.channel_in_memory(self.key).filter(|_| !self.reload) {
            Some(channel) => channel,
            None => {
                let mut channel: Session<Channel> = self.host.store.session(self.key).await?;
                if channel.revision == 0 {
                    channel.location = self.location;
                }
                self.host.remember_channel(Box::new(channel.clone()));
                channel
            }
        };
        self.check_target(channel.game_ref())?;
        Ok(channel)
    }

    pub fn save_channel(&mut self, mut channel: Session<Channel>) -> HandlerResult {
        channel.drop_finished_game();
        if let Some(game) = &mut channel.round.game {
            let read = game.read_up_to.max(self.asker.and_then(|asker| asker.read_up_to));
            game.read_up_to = read.or(Some(MessageId::first_at(self.now)));
        }
        self.note_direct_channel();
        self.save = Some(channel.save(self.now)?);
        self.effects.push(Effect::Channel(Box::new(channel)));
        Ok(())
    }

    /// The challenge as it is stored, which is `None` once it has been purged.
    pub async fn challenge(&self, id: ChallengeId) -> HandlerResult<Session<Option<Challenge>>> {
        let challenge = self.host.store.session(SessionKey::Challenge(id)).await?;
        self.host.remember_challenge(&challenge);
        Ok(challenge)
    }

    pub fn save_challenge(&mut self, mut challenge: Session<Option<Challenge>>) -> HandlerResult {
        self.save = Some(challenge.save(self.now)?);
        self.effects.push(Effect::Challenge(Box::new(challenge)));
        Ok(())
    }

    /// An attempt is never kept in memory, since its player can reach it through any process.
    pub async fn attempt<Mode>(&self) -> HandlerResult<Session<Attempt<Mode>>>
    where
        Attempt<Mode>: State,
    {
        let attempt: Session<Attempt<Mode>> = self.host.store.session(self.key).await?;
        self.check_target(GameRef { key: self.key, game: attempt.round.game_id })?;
        Ok(attempt)
    }

    pub fn save_attempt<Mode>(&mut self, mut attempt: Session<Attempt<Mode>>) -> HandlerResult
    where
        Attempt<Mode>: State,
    {
        self.save = Some(attempt.save(self.now)?);
        Ok(())
    }

    /// Refuses a control whose game has been followed by another.
    fn check_target(&self, latest: GameRef) -> HandlerResult {
        let target = self.asker.and_then(|asker| asker.target);
        require(target.is_none_or(|target| target == latest), Refusal::GameOver)
    }

    pub fn reply(&mut self, reply: Reply) -> HandlerResult {
        self.reply_owed(reply, None)
    }

    /// Replies with a message that the session keeps under `nonce` until it has been shown.
    pub fn reply_owed(&mut self, reply: Reply, nonce: Option<Nonce>) -> HandlerResult {
        self.replies.push((reply, nonce.map(|nonce| self.receipt(nonce))));
        Ok(())
    }

    /// Replies with `news`, which `channel` is owed from now on.
    pub fn tell(&mut self, channel: &mut Channel, news: News, reply: Reply) -> HandlerResult {
        let nonce = channel.owe(news, self.now);
        self.reply_owed(reply, nonce)
    }

    pub fn receipt(&self, nonce: Nonce) -> Receipt {
        Receipt { key: self.key, location: self.location, nonce, is_repeat: false }
    }

    /// Keeps the asker's name, for lists that are shown when they are absent.
    pub fn save_name(&mut self) {
        if let Some(Asker { actor, .. }) = self.asker
            && self.has_server()
            && !actor.name.is_empty()
        {
            self.changes.push(Change::display_name(self.server(), actor.id, &actor.name));
        }
    }

    /// Notes whose direct-message channel this is, so that forgetting them can erase it.
    pub fn note_direct_channel(&mut self) {
        if let Some(player) = self.asker_id().filter(|_| self.location.is_direct()) {
            self.changes.push(Change::direct_channel(player, self.location.channel));
        }
    }

    pub fn asker_id(&self) -> Option<PlayerId> {
        self.asker.map(|asker| asker.actor.id)
    }

    pub async fn blocklist(&self) -> HandlerResult<Arc<Blocklist>> {
        Ok(self.host.lists.blocklist(self.server()).await?)
    }

    pub fn today(&self) -> Day {
        self.now.day_in(&self.settings.timezone)
    }

    /// Leaderboards follow the server's time zone, even in a channel that has its own.
    pub fn server_today(&self) -> Day {
        self.now.day_in(&self.server_settings().timezone)
    }

    pub fn setting_changes(&self) -> impl Iterator<Item = &Override> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Setting(setting) => Some(setting),
            _ => None,
        })
    }

    /// The values at `location` as they will be once this is committed.
    pub fn overrides_after(&self, location: Location) -> Overrides {
        let overrides = self.host.overrides.copy_for(location);
        self.setting_changes().for_each(|setting| overrides.apply(setting.clone()));
        overrides
    }

    pub fn server_settings(&self) -> Settings {
        self.host.settings_of(Scope::server(self.server()))
    }

    pub fn server(&self) -> ServerId {
        self.location.server
    }

    pub fn has_server(&self) -> bool {
        self.location.has_server()
    }

    pub fn locale(&self) -> Locale {
        Locale::of(self.settings.language)
    }
}

/// The reply that shows `board`, if there is one.
pub fn showing(board: Option<Board>, event: Event) -> HandlerResult<Reply> {
    Ok(Reply::Board(event, Box::new(board.ok_or(BadMove::NoGame)?)))
}
