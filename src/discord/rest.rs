//! Requests to Discord, with the time-outs, retries and global pace that serenity leaves out.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use backon::{BackoffBuilder, ExponentialBuilder};
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, RequestBuilder, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{HttpError, LightMethod, Ratelimiter, Request, Route};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Token;
use super::pace::{self, Connections, GlobalPace};
use super::rejections::Rejections;
use crate::metrics::{Fault, METRICS};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// serenity waits out 429s without end. After this long, that counts as a failed attempt.
const RATE_LIMIT_PATIENCE: Duration = Duration::from_secs(10 * 60);
/// Five retries over 8 to 16 seconds: well inside the minutes for which Discord honours a nonce.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_times(5)
    .with_jitter();

/// Discord's own error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10_003;
    pub const UNKNOWN_MESSAGE: u32 = 10_008;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40_060;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const AUTOMOD: u32 = 200_000;
    pub const LINK_FILTER: u32 = 240_000;
}

/// It never holds a URL, which may have a token in it, nor anything that was being sent.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord refused it ({status}, code {code})")]
    Refused { status: StatusCode, code: u32 },
    #[error("Discord could not be reached ({0})")]
    Unreachable(String),
    #[error("it was held back, since Discord has refused too many requests")]
    Withheld,
}

impl Failure {
    pub fn has_code(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

pub struct Success {
    body: Vec<u8>,
    /// How long to wait before the next request of the kind.
    pub pause: Option<Duration>,
}

impl Success {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(&self.body)
            .map_err(|_| Failure::Unreachable("its answer made no sense".to_owned()))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

pub struct Rest {
    pub(super) client: Client,
    pub(super) token: Token,
    pub(super) rejections: Rejections,
    limiter: Ratelimiter,
    pace: Arc<GlobalPace>,
    connections: Connections,
    rejected: CancellationToken,
}

impl Rest {
    /// Trusts the system's certificates and `SSL_CERT_FILE`, and honours `HTTPS_PROXY`.
    pub fn new(token: Token, per_second: f64) -> anyhow::Result<Self> {
        let client =
            Client::builder().timeout(REQUEST_TIMEOUT).user_agent(serenity::constants::USER_AGENT);
        let client = client.redirect(reqwest::redirect::Policy::none()).build();
        Ok(Self::with_client(
            client.context("cannot set up HTTPS; check SSL_CERT_FILE and HTTPS_PROXY")?,
            token,
            per_second,
        ))
    }

    /// The same connections under another global limit.
    pub fn with_rate(self, per_second: f64) -> Self {
        Self::with_client(self.client, self.token, per_second)
    }

    fn with_client(client: Client, token: Token, per_second: f64) -> Self {
        let pace = Arc::new(GlobalPace::new(per_second));
        let mut limiter = Ratelimiter::new(client.clone(), format!("Bot {}", token.expose()));
        let held = pace.clone();
        limiter.set_ratelimit_callback(Box::new(move |limit| {
            METRICS.rate_limited.inc();
            // serenity itself holds back only the request that was told.
            if limit.global {
                held.hold(limit.timeout);
            }
        }));
        Self {
            client,
            token,
            rejections: Rejections::default(),
            limiter,
            pace,
            connections: Connections::new(),
            rejected: CancellationToken::new(),
        }
    }

    /// Waits for room under the global limit. Follow it with [`send`](Self::send).
    pub(super) async fn wait_for_slot(&self) {
        self.pace.turn().await;
    }

    /// Waits for a slot and makes a request that has no body.
    pub(super) async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
    ) -> Result<Success, Failure> {
        self.wait_for_slot().await;
        self.send(method, route, None).await
    }

    /// Sends as the bot, through serenity's limiter. A retry is the very same request.
    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Vec<u8>>,
    ) -> Result<Success, Failure> {
        let request = &Request::new(route, method).body(body);
        let sent = self.persist(|is_retry| async move {
            if is_retry {
                self.wait_for_slot().await;
            }
            let response = self.connections.share(Box::pin(self.limiter.perform(request.clone())));
            match timeout(RATE_LIMIT_PATIENCE, response).await {
                Ok(Ok(response)) => Ok(response),
                Ok(Err(serenity::Error::Http(HttpError::Request(error)))) => Err(error.into()),
                Ok(Err(_)) => Err(Failure::Unreachable("the request could not be made".to_owned())),
                Err(_) => Err(Failure::Unreachable("it is rate limited".to_owned())),
            }
        });
        let sent = sent.await;
        if let Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) = sent {
            self.rejected.cancel();
        }
        sent
    }

    /// Sends with an interaction's own token. Those requests are free of the global limit, and
    /// serenity's limiter would keep a bucket for each one for ever.
    pub(super) async fn send_unmetered(
        &self,
        request: impl Fn(&Client) -> RequestBuilder,
    ) -> Result<Success, Failure> {
        self.persist(|_| {
            let response = request(&self.client).send();
            async { Ok(response.await?) }
        })
        .await
    }

    /// Resolves once Discord stops accepting the token.
    pub(super) async fn rejection(&self) -> anyhow::Error {
        self.rejected.cancelled().await;
        Token::rejected()
    }

    /// Drops the rate-limit buckets that have run out. serenity never does.
    pub(super) async fn prune(&self) {
        let (routes, now) = (self.limiter.routes(), SystemTime::now());
        let mut routes = routes.write().await;
        routes.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket
                    .try_lock()
                    .is_ok_and(|bucket| bucket.reset().is_some_and(|reset| reset > now))
        });
        routes.shrink_to_fit();
    }

    async fn persist<F>(&self, attempt: impl Fn(bool) -> F) -> Result<Success, Failure>
    where
        F: Future<Output = Result<Response, Failure>>,
    {
        let (mut delays, mut is_retry) = (RETRIES.build(), false);
        loop {
            let (failure, told_to_wait) = match attempt(is_retry).await {
                Ok(response) => match self.read(response).await {
                    Ok(success) => return Ok(success),
                    Err(setback) => setback,
                },
                Err(failure) => (failure, Duration::ZERO),
            };
            let is_refusal = matches!(failure, Failure::Refused { .. });
            if told_to_wait.is_zero() {
                METRICS.fault(if is_refusal { Fault::Refused } else { Fault::Discord });
            }
            match delays.next().filter(|_| !is_refusal) {
                Some(delay) => sleep(delay.max(told_to_wait)).await,
                None => return Err(failure),
            }
            is_retry = true;
        }
    }

    /// A failure comes with how long Discord said to wait, if it did.
    async fn read(&self, response: Response) -> Result<Success, (Failure, Duration)> {
        let (status, pause) = (response.status(), pace::channel_pause(response.headers()));
        // The body's figure is finer, but a 429 from Discord's proxy has only this one.
        let retry_after: Option<f64> =
            response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let body: Vec<u8> =
            response.bytes().await.map_err(|error| (error.into(), Duration::ZERO))?.into();
        if status.is_success() {
            return Ok(Success { body, pause });
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        let wait =
            Duration::try_from_secs_f64(error.retry_after.or(retry_after).unwrap_or_default())
                .unwrap_or_default()
                .min(RATE_LIMIT_PATIENCE);
        if status == StatusCode::TOO_MANY_REQUESTS {
            METRICS.rate_limited.inc();
            if error.global {
                self.pace.hold(wait);
            }
        } else if status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT {
            return Err((Failure::Refused { status, code: error.code }, Duration::ZERO));
        }
        Err((Failure::Unreachable(status.to_string()), wait))
    }
}
