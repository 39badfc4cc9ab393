//! Gateway sessions: who is sent which events, and what a resume replays.

use std::borrow::Cow;
use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, GuildId};
use tokio::sync::mpsc::UnboundedSender;

use super::State;
use super::payloads::{self, items};
use super::world::{BOT, Presence, TIMESTAMP_SHIFT};

/// Something that the gateway tells the bot.
#[derive(Clone, Debug)]
pub struct Event {
    pub name: &'static str,
    /// Decides the shard. Events without a server go to shard 0.
    pub server: Option<GuildId>,
    pub data: Value,
}

impl Event {
    /// An event for the shard of `server`.
    pub fn in_server(name: &'static str, server: GuildId, data: Value) -> Self {
        let server = Some(server);
        Self { name, server, data }
    }
}

/// A way for the gateway to end a connection.
#[derive(Clone, Copy, Debug)]
pub enum Hangup {
    /// A close frame with this code.
    Code(u16),
    /// A close frame without a code.
    NoCode,
    /// No close frame: the socket just ends.
    Abrupt,
}

/// What the bot has tried on the gateway, with or without success.
#[derive(Clone, Copy, Debug, Default)]
pub struct GatewayCounts {
    pub connections: u32,
    pub identifies: u32,
    pub resumes: u32,
    pub heartbeats: u32,
    /// Connections to the address that is given for resumes.
    pub at_resume_address: u32,
}

/// What a socket is told to do.
pub enum Outgoing {
    Frame(Utf8Bytes),
    Hangup(Hangup),
}

/// The way to one socket.
pub type Link = UnboundedSender<Outgoing>;

/// Sends a frame that has no sequence number. A closed socket loses it, as a real one would.
pub fn send(link: &Link, frame: &Value) {
    let _ = link.send(Outgoing::Frame(frame.to_string().into()));
}

/// One shard's stream of events. It outlives its socket, so that it can be resumed.
struct Session {
    /// Which identify began it, counting from 1.
    number: u32,
    shard: u64,
    shards: u64,
    intents: GatewayIntents,
    link: Option<Link>,
    sequence: u64,
    sent: VecDeque<(u64, Utf8Bytes)>,
}

impl Session {
    fn id(&self) -> String {
        format!("session-{}", self.number)
    }

    fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }

    fn covers(&self, server: Option<GuildId>) -> bool {
        server.map_or(0, |id| (id.get() >> TIMESTAMP_SHIFT) % self.shards) == self.shard
    }

    /// Sends as much of `event` as the session's shard and intents entitle it to.
    fn offer(&mut self, event: &Event) {
        let is_message = event.name.starts_with("MESSAGE_");
        let needed = match event.server {
            _ if event.name == "INTERACTION_CREATE" => GatewayIntents::empty(),
            Some(_) if is_message => GatewayIntents::GUILD_MESSAGES,
            Some(_) => GatewayIntents::GUILDS,
            None if is_message => GatewayIntents::DIRECT_MESSAGES,
            None => GatewayIntents::empty(),
        };
        if !self.covers(event.server) || !self.intents.contains(needed) {
            return;
        }
        if is_message && !self.intents.message_content() && is_privileged(event) {
            let blank = json!({"content": "", "attachments": [], "components": []});
            self.push(event.name, &payloads::merged(event.data.clone(), blank));
        } else {
            self.push(event.name, &event.data);
        }
    }

    fn push(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let sequence = self.sequence;
        let frame = format!(r#"{{"op":0,"s":{sequence},"t":"{name}","d":{data}}}"#);
        let frame = Utf8Bytes::from(frame);
        if let Some(link) = &self.link {
            let _ = link.send(Outgoing::Frame(frame.clone()));
        }
        self.sent.push_back((sequence, frame));
    }
}

/// Whether reading this message takes the Message Content intent.
fn is_privileged(Event { server, data, .. }: &Event) -> bool {
    let mut involved = items(&data["mentions"]).iter().chain([&data["author"]]);
    server.is_some()
        && data["content"].is_string()
        && !involved.any(|user| user["id"] == json!(BOT))
}

/// All sessions, of however many processes.
#[derive(Default)]
pub struct Gateway {
    pub counts: GatewayCounts,
    sessions: Vec<Session>,
    last_event: Option<Event>,
    /// Alters each event before it is sent.
    pub tamper: Option<fn(&mut Event)>,
}

impl Gateway {
    /// Sends an event that a person or Discord caused.
    pub fn dispatch(&mut self, event: Event) {
        self.deliver(&event);
        self.last_event = Some(event);
    }

    /// Sends an event without making it the one that [`Self::repeat`] repeats.
    pub fn deliver(&mut self, event: &Event) {
        let event = self.tampered(event);
        for session in &mut self.sessions {
            session.offer(&event);
        }
    }

    fn tampered<'a>(&self, event: &'a Event) -> Cow<'a, Event> {
        let mut event = Cow::Borrowed(event);
        self.tamper.inspect(|tamper| tamper(event.to_mut()));
        event
    }

    /// Dispatches the last event once more.
    pub fn repeat(&mut self) {
        let event = self.last_event.take().expect("an event to repeat");
        self.dispatch(event);
    }

    /// Sends `frame` to every connected session.
    pub fn broadcast(&self, frame: &Value) {
        for link in self.sessions.iter().flat_map(|session| &session.link) {
            send(link, frame);
        }
    }

    /// Ends every session's connection.
    pub fn hang_up(&mut self, how: Hangup) {
        for link in self.sessions.iter_mut().flat_map(|open| open.link.take()) {
            let _ = link.send(Outgoing::Hangup(how));
        }
        // A bad sequence number and a time-out end the session too.
        if matches!(how, Hangup::Code(4007 | 4009)) {
            self.sessions.clear();
        }
    }

    /// Ends every session, and says so.
    pub fn invalidate(&mut self) {
        self.broadcast(&json!({"op": 9, "d": false}));
        self.sessions.clear();
    }

    /// Ends the session that is on `link`.
    pub fn end(&mut self, link: &Link) {
        let is_on = |open: &Session| open.link.as_ref().is_some_and(|its| its.same_channel(link));
        self.sessions.retain(|open| !is_on(open));
    }

    /// Whether `shard` has a session that began after the first `earlier` identifies.
    pub fn has_session(&self, shard: u64, earlier: u32) -> bool {
        let mut sessions = self.sessions.iter();
        sessions.any(|open| open.shard == shard && open.number > earlier)
    }

    /// Drops the events that are kept for resumes.
    pub fn forget(&mut self) {
        for session in &mut self.sessions {
            session.sent.clear();
        }
    }
}

impl State {
    /// Begins a session on `link` and sends it the world, or gives the code to close with.
    pub(super) fn identify(&mut self, link: &Link, request: &Value, url: &str) -> Result<(), u16> {
        match self.settings.identifies_left.checked_sub(1) {
            Some(left) => self.settings.identifies_left = left,
            None => self.violations.push("identified with none left".into()),
        }
        let bits = request["intents"].as_u64();
        let intents = bits.and_then(GatewayIntents::from_bits).ok_or(4013_u16)?;
        let mut disallowed = GatewayIntents::privileged();
        if self.settings.message_content {
            disallowed.remove(GatewayIntents::MESSAGE_CONTENT);
        }
        if intents.intersects(disallowed) {
            return Err(4014);
        }
        let shard = request["shard"][0].as_u64().unwrap_or(0);
        let shards = request["shard"][1].as_u64().unwrap_or(1);
        if shard >= shards {
            return Err(4010);
        }

        let mut session = Session {
            number: self.gateway.counts.identifies,
            shard,
            shards,
            intents,
            link: Some(link.clone()),
            sequence: 0,
            sent: VecDeque::new(),
        };
        self.greet(&mut session, url);
        let sessions = &mut self.gateway.sessions;
        sessions.retain(|old| old.shard != shard || old.is_connected());
        sessions.push(session);
        Ok(())
    }

    /// Moves a session to `link` and replays what it missed, or says that it is gone.
    pub(super) fn resume(&mut self, link: &Link, request: &Value) {
        let mut sessions = self.gateway.sessions.iter_mut();
        let Some(session) = sessions.find(|open| request["session_id"] == open.id()) else {
            return send(link, &json!({"op": 9, "d": false}));
        };
        let seen = request["seq"].as_u64().unwrap_or(0);
        // READY has number 1, and is never replayed.
        let after = seen.saturating_sub(self.settings.replay_overlap).max(1);
        for (_, frame) in session.sent.iter().filter(|(number, _)| *number > after) {
            let _ = link.send(Outgoing::Frame(frame.clone()));
        }
        session.link = Some(link.clone());
        session.push("RESUMED", &json!({}));
    }

    /// Sends `READY`, then each of the shard's servers that is available.
    fn greet(&self, session: &mut Session, url: &str) {
        let mut guilds: Vec<_> = self.world.guilds.iter().collect();
        guilds.retain(|(id, its)| session.covers(Some(**id)) && its.presence != Presence::Removed);
        guilds.sort_by_key(|(id, _)| **id);
        let stubs = guilds.iter().map(|(id, _)| json!({"id": id, "unavailable": true}));
        let ready = json!({
            "v": 10, "user": self.world.user_json(BOT), "guilds": stubs.collect::<Value>(),
            "session_id": session.id(), "resume_gateway_url": format!("{url}/resume"),
            "shard": [session.shard, session.shards],
            "application": payloads::application(&self.settings),
        });
        let ready = Event { name: "READY", server: None, data: ready };
        session.push(ready.name, &self.gateway.tampered(&ready).data);
        for (&id, guild) in guilds {
            if guild.presence == Presence::Joined {
                session.offer(&self.gateway.tampered(&self.world.presence_event(id)));
            }
        }
    }
}
