//! What the bot asks Discord before it connects.

use std::time::Duration;

use anyhow::anyhow;
use backon::{ExponentialBuilder, Retryable};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationFlags, ApplicationId, BotGateway, Permissions};
use url::Url;

use super::{Failure, Rest, Success, Token};

pub const INTENT_FIX: &str = "to read typed commands, run `hangman setup`, or turn on Message Content Intent under Bot, \
    Privileged Gateway Intents, at https://discord.com/developers/applications; then restart";
const CODE_GRANT: &str = "the application requires a code grant, so the invite link does not work; \
    turn off Requires OAuth2 Code Grant under Bot, at https://discord.com/developers/applications";
const ENDPOINT: &str = "the application has an interactions endpoint, so slash commands and buttons never reach the bot; \
    clear Interactions Endpoint URL under General Information, at https://discord.com/developers/applications";

/// Manage Messages is for deleting secrets, and Read Message History for guesses that were missed.
pub(super) const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ATTACH_FILES);

pub(super) const MESSAGE_CONTENT: ApplicationFlags = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
    .union(ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED);
/// Discord resets the token of a bot that uses up its logins, so these are never spent.
pub const SPARE_LOGINS: u64 = 2;
/// The key of user installs among an application's integration types.
pub(super) const USER_INSTALL: &str = "1";
const MAX_BACK_OFF: Duration = Duration::from_secs(60);
/// A block may be lifted sooner than it says.
const MAX_BLOCKED_WAIT: Duration = Duration::from_secs(10 * 60);

#[derive(Deserialize)]
struct Info {
    id: ApplicationId,
    flags: Option<ApplicationFlags>,
    #[serde(default)]
    bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    #[serde(default)]
    integration_types_config: Value,
}

/// What Discord says of this bot.
pub struct Application {
    pub id: ApplicationId,
    pub has_message_content: bool,
    pub allows_user_installs: bool,
    pub privacy_policy: Option<Url>,
    /// Settings in the Developer Portal that break the bot, each with its fix.
    pub problems: Vec<&'static str>,
    pub gateway: BotGateway,
}

impl Application {
    /// This also proves the token.
    pub async fn fetch(rest: &Rest) -> anyhow::Result<Self> {
        Self::try_fetch(rest).await.map_err(explain)
    }

    /// Like [`fetch`](Self::fetch), but waits for an outage or a block to end.
    pub async fn await_discord(rest: &Rest) -> anyhow::Result<Self> {
        let back_off = ExponentialBuilder::new().with_max_delay(MAX_BACK_OFF).without_max_times();
        let wait = |failure: &Failure, delay: Option<Duration>| match failure {
            Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => None,
            Failure::RateLimited(wait) => delay.max(Some(MAX_BLOCKED_WAIT.min(*wait))),
            _ => delay,
        };
        let tell = |failure: &Failure, wait: Duration| {
            tracing::warn!("{}; trying again in {} s", explain(failure.clone()), wait.as_secs());
        };
        let fetch = || Self::try_fetch(rest);
        fetch.retry(back_off).adjust(wait).notify(tell).await.map_err(explain)
    }

    async fn try_fetch(rest: &Rest) -> Result<Self, Failure> {
        let info: Info = about(rest).await?.json()?;

        let has_endpoint = info.interactions_endpoint_url.is_some_and(|url| !url.is_empty());
        let problems =
            [info.bot_require_code_grant.then_some(CODE_GRANT), has_endpoint.then_some(ENDPOINT)];
        Ok(Self {
            id: info.id,
            // If Discord does not say, the gateway will.
            has_message_content: info.flags.is_none_or(|flags| flags.intersects(MESSAGE_CONTENT)),
            allows_user_installs: info.integration_types_config.get(USER_INSTALL).is_some(),
            privacy_policy: info.privacy_policy_url.and_then(|url| url.parse().ok()),
            problems: problems.into_iter().flatten().collect(),
            gateway: gateway(rest).await?,
        })
    }

    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    /// For adding the app to one's own account.
    pub fn user_install_link(&self) -> Option<String> {
        let id = self.id;
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={id}&integration_type=1&scope=applications.commands"
        );
        self.allows_user_installs.then_some(link)
    }

    /// How long until `shards` more sessions may be started, if they may not be now.
    pub fn session_wait(&self, shards: u32) -> Option<Duration> {
        let limit = &self.gateway.session_start_limit;
        (limit.remaining < u64::from(shards) + SPARE_LOGINS)
            .then(|| Duration::from_millis(limit.reset_after))
    }
}

pub(super) async fn about(rest: &Rest) -> Result<Success, Failure> {
    rest.ask(Method::GET, "/oauth2/applications/@me", None).await
}

pub async fn gateway(rest: &Rest) -> Result<BotGateway, Failure> {
    rest.ask(Method::GET, "/gateway/bot", None).await?.json()
}

pub(super) fn explain(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => Token::rejected(),
        Failure::RateLimited(_) => failure.into(),
        failure => anyhow!(
            "{failure}; check the network, and HTTPS_PROXY and SSL_CERT_FILE if you use them"
        ),
    }
}
