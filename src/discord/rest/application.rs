//! What the bot asks Discord before it connects.

use std::time::Duration;

use anyhow::anyhow;
use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationFlags, ApplicationId, BotGateway, Permissions};
use serenity::http::{LightMethod, Route};

use super::{Failure, Rest, Token};

pub const INTENT_FIX: &str = "to read typed commands, turn on Message Content Intent under Bot, Privileged Gateway Intents, \
    at https://discord.com/developers/applications, and restart";

/// Manage Messages is for deleting secrets. Nothing else needs it.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::ATTACH_FILES);

/// Discord resets the token of a bot that uses up its sessions, so these are never spent.
const SPARE_SESSIONS: u64 = 2;

#[derive(Deserialize)]
struct Info {
    id: ApplicationId,
    flags: Option<ApplicationFlags>,
}

/// What Discord says of this bot.
pub struct Application {
    pub id: ApplicationId,
    pub has_message_content: bool,
    pub gateway: BotGateway,
}

impl Application {
    /// This also proves the token.
    pub async fn fetch(rest: &Rest) -> anyhow::Result<Self> {
        let application: Info = get(rest, Route::Oauth2ApplicationCurrent).await?;
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        Ok(Self {
            id: application.id,
            // If Discord does not say, the gateway will.
            has_message_content: application.flags.is_none_or(|flags| flags.intersects(content)),
            gateway: get(rest, Route::GatewayBot).await?,
        })
    }

    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    /// How long until `shards` more sessions may be started, if they may not be now.
    pub fn session_wait(&self, shards: u32) -> Option<Duration> {
        session_wait(&self.gateway, shards)
    }
}

/// [`Application::session_wait`] as it stands now. `None` also if Discord does not say.
pub async fn fresh_session_wait(rest: &Rest, shards: u32) -> Option<Duration> {
    session_wait(&get(rest, Route::GatewayBot).await.ok()?, shards)
}

fn session_wait(gateway: &BotGateway, shards: u32) -> Option<Duration> {
    let limit = &gateway.session_start_limit;
    (limit.remaining < u64::from(shards) + SPARE_SESSIONS)
        .then(|| Duration::from_millis(limit.reset_after).min(crate::common::DAY))
}

async fn get<T: DeserializeOwned>(rest: &Rest, route: Route<'_>) -> anyhow::Result<T> {
    rest.call(LightMethod::Get, route).await.and_then(|success| success.json()).map_err(|failure| {
        match failure {
            Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => Token::rejected(),
            failure => anyhow!(
                "{failure}; check the network, and HTTPS_PROXY and SSL_CERT_FILE if you use them"
            ),
        }
    })
}
