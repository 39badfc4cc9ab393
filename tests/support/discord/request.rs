//! A REST request, recognised and ready for the log.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, HOST};
use axum::http::request::Parts;
use serde_json::Value;
use serenity::all::{AttachmentId, ChannelId, InteractionId, MessageId};
use tokio::time::Instant;

use super::interactions::TOKEN_PREFIX;
use super::proxy::{API_HOST, CDN_HOST};
use super::world::BOT;
use super::{File, multipart};

/// What a request asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// `GET /gateway`
    Gateway,
    /// `GET /gateway/bot`
    GatewayBot,
    /// `GET /oauth2/applications/@me`
    Application,
    /// `GET /users/@me`
    CurrentUser,
    /// `PUT /applications/ID/commands`
    Register,
    /// `GET /applications/ID/commands`
    Commands,
    /// `GET /channels/ID/messages`
    History,
    /// `GET /channels/ID`
    Channel,
    /// `GET /guilds/ID/channels`
    Channels,
    /// `GET /guilds/ID/roles`
    Roles,
    /// `PUT /guilds/ID/members/ID/roles/ID`
    GiveRole,
    /// `DELETE /guilds/ID/members/ID/roles/ID`
    TakeRole,
    /// `PATCH /applications/@me`
    EditApplication,
    /// Posts a message in a channel.
    Post,
    /// Edits a message in a channel.
    Edit,
    /// Deletes a message in a channel.
    Delete,
    /// Gives an interaction its first answer.
    Callback,
    /// Adds a message to an interaction.
    FollowUp,
    /// Fetches an interaction's `@original` or a follow-up.
    GetResponse,
    /// Edits an interaction's `@original` or a follow-up.
    EditResponse,
    /// Deletes an interaction's `@original` or a follow-up.
    DeleteResponse,
    /// Fetches an attachment.
    Download,
    /// Anything else, which is a violation.
    Unknown,
}

impl Route {
    /// Whether it takes the bot's token, and so counts towards the global limit.
    pub(super) fn is_authenticated(self) -> bool {
        use Route::*;
        let by_interaction = [Callback, FollowUp, GetResponse, EditResponse, DeleteResponse];
        !by_interaction.contains(&self) && !matches!(self, Gateway | Download | Unknown)
    }
}

/// One request from the bot.
#[derive(Clone, Debug)]
pub struct Request {
    /// What it asks for.
    pub route: Route,
    /// Its method and path.
    pub line: String,
    /// The channel that it concerns, also when it gets there through an interaction.
    pub channel: Option<ChannelId>,
    /// The message that its path names.
    pub message: Option<MessageId>,
    /// The files that it uploads.
    pub files: Vec<File>,
    /// When it arrived.
    pub at: Instant,
    pub(super) interaction: Option<InteractionId>,
    pub(super) attachment: Option<AttachmentId>,
    query: String,
    pub(super) authorization: String,
    /// Shared with the copy in the log, which is made before there is an answer.
    pub(super) status: Arc<OnceLock<u16>>,
    payload: Bytes,
}

impl Request {
    /// Its JSON body, or the `payload_json` of a multipart one. Null if it has neither.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.payload).unwrap_or_default()
    }

    /// One parameter of its query.
    pub(super) fn parameter<T: FromStr>(&self, name: &str) -> Option<T> {
        self.query
            .split('&')
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }

    /// The `n`th id in its path, counted from 0.
    pub(super) fn id<Id: From<u64>>(&self, n: usize) -> Id {
        let mut ids = self.line.split('/').filter_map(|segment| segment.parse::<u64>().ok());
        ids.nth(n).expect("an id in the path").into()
    }

    /// The status that it was answered with: none if it still waits, hung or was reset.
    pub fn status(&self) -> Option<u16> {
        self.status.get().copied()
    }

    pub(super) fn parse(head: &Parts, body: &[u8]) -> Self {
        let header = |name| {
            let value = head.headers.get(name).and_then(|value| value.to_str().ok());
            value.unwrap_or_default()
        };
        // Copied, since a slice would keep the connection's whole buffer alive in the log.
        let body = Bytes::copy_from_slice(body);
        let (payload, files) = match header(CONTENT_TYPE).split_once("boundary=") {
            Some((_, boundary)) => multipart::split(&body, boundary),
            None => (body, Vec::new()),
        };
        let mut request = Self {
            route: Route::Unknown,
            line: format!("{} {}", head.method, head.uri.path()),
            channel: None,
            message: None,
            files,
            at: Instant::now(),
            interaction: None,
            attachment: None,
            query: head.uri.query().unwrap_or_default().to_owned(),
            authorization: header(AUTHORIZATION).to_owned(),
            status: Arc::default(),
            payload,
        };
        let path: Vec<_> = head.uri.path().split('/').skip(1).collect();
        let route = match (header(HOST), head.method.as_str(), &path[..]) {
            (CDN_HOST, "GET", ["attachments", channel, id, _]) => {
                (request.channel, request.attachment) = (parse(channel), parse(id));
                Some(Route::Download)
            }
            (API_HOST, method, ["api", "v10", path @ ..]) => request.recognise(method, path),
            _ => None,
        };
        request.route = route.unwrap_or(Route::Unknown);
        request
    }

    /// Finds the API route, noting the ids on the way.
    fn recognise(&mut self, method: &str, path: &[&str]) -> Option<Route> {
        let is_ours = |application| parse(application) == Some(BOT);
        let interaction = |token: &str| parse(token.strip_prefix(TOKEN_PREFIX)?);
        Some(match (method, path) {
            ("GET", ["gateway"]) => Route::Gateway,
            ("GET", ["gateway", "bot"]) => Route::GatewayBot,
            ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => {
                Route::Application
            }
            ("GET", ["users", "@me"]) => Route::CurrentUser,
            ("PUT", ["applications", id, "commands"]) if is_ours(id) => Route::Register,
            ("GET", ["applications", id, "commands"]) if is_ours(id) => Route::Commands,
            ("PATCH", ["applications", "@me"]) => Route::EditApplication,
            ("GET", ["guilds", _, "channels"]) => Route::Channels,
            ("GET", ["guilds", _, "roles"]) => Route::Roles,
            ("PUT", ["guilds", _, "members", _, "roles", _]) => Route::GiveRole,
            ("DELETE", ["guilds", _, "members", _, "roles", _]) => Route::TakeRole,
            (_, ["channels", id, rest @ ..]) => {
                self.channel = Some(parse(id)?);
                if let ["messages", id] = rest {
                    self.message = Some(parse(id)?);
                }
                match (method, rest) {
                    ("GET", []) => Route::Channel,
                    ("GET", ["messages"]) => Route::History,
                    ("POST", ["messages"]) => Route::Post,
                    ("PATCH", ["messages", _]) => Route::Edit,
                    ("DELETE", ["messages", _]) => Route::Delete,
                    _ => return None,
                }
            }
            ("POST", ["interactions", id, token, "callback"]) => {
                self.interaction = interaction(token).filter(|&its| Some(its) == parse(id));
                Route::Callback
            }
            (_, ["webhooks", id, token, rest @ ..]) if is_ours(id) => {
                self.interaction = interaction(token);
                self.message = rest.get(1).and_then(|id| parse(id));
                match (method, rest) {
                    ("POST", []) => Route::FollowUp,
                    ("GET", ["messages", _]) => Route::GetResponse,
                    ("PATCH", ["messages", _]) => Route::EditResponse,
                    ("DELETE", ["messages", _]) => Route::DeleteResponse,
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}

fn parse<Id: FromStr>(segment: &str) -> Option<Id> {
    segment.parse().ok()
}
