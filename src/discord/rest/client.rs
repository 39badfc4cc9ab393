//! Requests to Discord, with the time-outs, retries and global limit that serenity leaves out.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use backon::{ExponentialBuilder, Retryable};
use futures_util::TryFutureExt;
use reqwest::header::{AUTHORIZATION, RETRY_AFTER};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{HttpError, LightMethod, Ratelimiter, Request, Route};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::failure::{Failure, FieldErrors};
use super::rate_limits::{self, Connections, GlobalLimit};
use super::rejections::Rejections;
use super::token::Token;
use crate::common::{DAY, Fault, METRICS};

pub const API: &str = "https://discord.com/api/v10";
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// serenity waits out 429s without end. After this long, that counts as a failed attempt.
const RATE_LIMIT_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// An ordinary rate limit is over sooner. A longer wait is told to the operator.
const LONG_WAIT: Duration = Duration::from_secs(10);

/// How long to go on after a failure that may pass. Discord honours a nonce for some minutes.
#[derive(Clone, Copy)]
pub enum Retries {
    /// For somebody who is waiting to hear what is wrong.
    Once = 1,
    /// Over 8 to 16 seconds.
    Usual = 5,
}

#[derive(Default)]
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
    errors: Value,
}

pub struct Rest {
    pub client: Client,
    pub token: Token,
    pub rejections: Rejections,
    /// This process's share of the global limit.
    pub per_second: f64,
    limiter: Ratelimiter,
    global: Arc<GlobalLimit>,
    connections: Connections,
    /// An interaction has three seconds, so it does not wait behind posts.
    interaction_connections: Connections,
    rejected: CancellationToken,
}

impl Rest {
    /// Trusts built-in certificates and the system's, or `SSL_CERT_FILE`, and honours `HTTPS_PROXY`.
    pub fn new(token: Token, per_second: f64) -> anyhow::Result<Self> {
        let client =
            Client::builder().timeout(REQUEST_TIMEOUT).user_agent(serenity::constants::USER_AGENT);
        let client = client.redirect(reqwest::redirect::Policy::none()).build();
        let client = client.context("cannot set up HTTPS; check SSL_CERT_FILE and HTTPS_PROXY")?;
        let global = Arc::new(GlobalLimit::new(per_second));
        let mut limiter = Ratelimiter::new(client.clone(), token.header());
        let held = global.clone();
        limiter.set_ratelimit_callback(Box::new(move |limit| {
            METRICS.rate_limited.inc();
            if limit.timeout > LONG_WAIT {
                tracing::warn!("{}", Failure::RateLimited(limit.timeout));
            }
            // serenity itself holds back only the request that was told.
            if limit.global {
                held.hold(limit.timeout);
            }
        }));
        Ok(Self {
            client,
            token,
            rejections: Rejections::default(),
            per_second,
            limiter,
            global,
            connections: Connections::new(),
            interaction_connections: Connections::new(),
            rejected: CancellationToken::new(),
        })
    }

    /// Waits for room under the global limit. Follow it with [`send`](Self::send).
    pub async fn wait_for_slot(&self) {
        self.global.wait_for_slot().await;
    }

    /// Waits for a slot and makes a request that has no body.
    pub async fn call(&self, method: LightMethod, route: Route<'_>) -> Result<Success, Failure> {
        self.wait_for_slot().await;
        self.send(method, route, None, Retries::Usual).await
    }

    /// Sends as the bot, through serenity's limiter. A retry is the very same request.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Vec<u8>>,
        retries: Retries,
    ) -> Result<Success, Failure> {
        let request = &Request::new(route, method).body(body);
        let sent = self.with_retries(retries, |is_retry| async move {
            if is_retry {
                self.wait_for_slot().await;
            }
            let response = self.connections.share(Box::pin(self.limiter.perform(request.clone())));
            match timeout(RATE_LIMIT_TIMEOUT, response).await {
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

    /// Sends as the bot past serenity's limiter, which would sit out any 429 in silence.
    pub async fn ask(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Success, Failure> {
        self.with_retries(Retries::Once, |_| self.request(method.clone(), path, body.as_ref()))
            .await
    }

    /// Fetches something within the global limit. serenity's limiter would count a read of a
    /// channel's messages against the posts there.
    pub async fn get(&self, path: &str) -> Result<Success, Failure> {
        self.with_retries(Retries::Usual, |_| async {
            self.wait_for_slot().await;
            self.request(Method::GET, path, None).await
        })
        .await
    }

    async fn request(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<Response, Failure> {
        let request = self.client.request(method, format!("{API}{path}"));
        let request = request.header(AUTHORIZATION, self.token.header());
        Ok(body.into_iter().fold(request, RequestBuilder::json).send().await?)
    }

    /// Sends past all limiters. Requests with an interaction's own token are free of the global
    /// limit, and serenity's limiter would keep a bucket for each one for ever.
    pub async fn send_unmetered(
        &self,
        request: impl Fn(&Client) -> RequestBuilder,
    ) -> Result<Success, Failure> {
        self.with_retries(Retries::Usual, |_| {
            let request = request(&self.client);
            self.interaction_connections.share(async { Ok(request.send().await?) })
        })
        .await
    }

    /// Resolves once Discord stops accepting the token.
    pub async fn token_rejected(&self) -> anyhow::Error {
        self.rejected.cancelled().await;
        Token::rejected()
    }

    /// Drops the rate-limit buckets that have run out. serenity never does.
    pub async fn prune(&self) {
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

    /// `attempt` is told whether it is a retry.
    async fn with_retries<F>(
        &self,
        retries: Retries,
        attempt: impl Fn(bool) -> F,
    ) -> Result<Success, Failure>
    where
        F: Future<Output = Result<Response, Failure>>,
    {
        let back_off = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(250))
            .with_max_delay(Duration::from_secs(8))
            .with_max_times(retries as usize)
            .with_jitter();
        let mut is_retry = false;
        let attempt = || {
            let response = attempt(std::mem::replace(&mut is_retry, true));
            async { self.read(response.await?).await }.inspect_err(|failure| match failure {
                Failure::Refused { .. } => METRICS.fault(Fault::Refused),
                Failure::RateLimited(_) => _ = METRICS.rate_limited.inc(),
                _ => METRICS.fault(Fault::Discord),
            })
        };
        let wait = |failure: &Failure, delay: Option<Duration>| match failure {
            Failure::Refused { .. } => None,
            Failure::RateLimited(wait) if *wait > LONG_WAIT => None,
            Failure::RateLimited(wait) => delay.map(|delay| delay.max(*wait)),
            _ => delay,
        };
        attempt.retry(back_off).adjust(wait).await
    }

    async fn read(&self, response: Response) -> Result<Success, Failure> {
        let (status, pause) = (response.status(), rate_limits::channel_pause(response.headers()));
        // The body's figure is finer, but a 429 from Discord's proxy has only this one.
        let retry_after: Option<f64> =
            response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let body: Vec<u8> = response.bytes().await?.into();
        if status.is_success() {
            return Ok(Success { body, pause });
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        Err(if status == StatusCode::TOO_MANY_REQUESTS {
            let seconds = error.retry_after.or(retry_after).unwrap_or_default();
            let wait = Duration::try_from_secs_f64(seconds).unwrap_or_default().min(DAY);
            if error.global {
                self.global.hold(wait.min(RATE_LIMIT_TIMEOUT));
            }
            Failure::RateLimited(wait)
        } else if status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT {
            Failure::Refused { status, code: error.code, fields: FieldErrors::of(&error.errors) }
        } else {
            Failure::Unreachable(status.to_string())
        })
    }
}
