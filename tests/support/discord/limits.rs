//! Rate limits, and the headers that announce them.

use std::collections::HashMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use serenity::all::ChannelId;
use tokio::time::Instant;

use super::{Request, Route, Settings};

/// So many requests in a window that opens with the first of them.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub requests: u32,
    pub window: Duration,
}

impl Limit {
    /// What Discord usually allows in a channel.
    pub const CHANNEL: Self = Self::new(5, Duration::from_secs(5));
    /// What Discord allows a bot in all.
    pub const GLOBAL: Self = Self::new(50, Duration::from_secs(1));
    /// Out of reach, yet announced in headers like any other. The default for channels, so that
    /// only tests about pacing have to wait for it.
    pub const ROOMY: Self = Self::new(100_000, Duration::from_secs(1));

    /// A limit of `requests` in each `window`.
    pub const fn new(requests: u32, window: Duration) -> Self {
        Self { requests, window }
    }
}

/// A 429.
#[derive(Clone, Copy, Debug)]
pub struct Throttled {
    pub wait: Duration,
    pub global: bool,
}

impl IntoResponse for Throttled {
    fn into_response(self) -> Response {
        let Self { wait, global } = self;
        let scope = if global { "global" } else { "user" };
        let mut headers = HeaderMap::new();
        // The header has whole seconds; only the body is exact.
        headers.insert("retry-after", (wait.as_secs_f64().ceil() as u64).into());
        headers.insert("x-ratelimit-scope", HeaderValue::from_static(scope));
        if global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        }
        let body = json!({
            "message": "You are being rate limited.",
            "retry_after": wait.as_secs_f64(), "global": global,
        });
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }
}

#[derive(Default)]
struct Bucket {
    opened: Option<Instant>,
    used: u32,
}

impl Bucket {
    fn take(&mut self, limit: Limit, global: bool) -> Result<(), Throttled> {
        if self.reset_after(limit).is_zero() {
            (self.opened, self.used) = (Some(Instant::now()), 0);
        }
        if self.used >= limit.requests {
            let wait = self.reset_after(limit);
            return Err(Throttled { wait, global });
        }
        self.used += 1;
        Ok(())
    }

    fn reset_after(&self, limit: Limit) -> Duration {
        let age = self.opened.map_or(limit.window, |at| at.elapsed());
        limit.window.saturating_sub(age)
    }
}

/// How much of each limit is used.
#[derive(Default)]
pub struct Buckets {
    global: Bucket,
    channels: HashMap<(ChannelId, Route), Bucket>,
}

impl Buckets {
    /// Counts `request` against the limits that apply to it.
    pub fn take(&mut self, request: &Request, settings: &Settings) -> Result<(), Throttled> {
        if !request.route.is_authenticated() {
            return Ok(());
        }
        self.global.take(settings.global_limit, true)?;
        request.channel.map_or(Ok(()), |channel| {
            let bucket = self.channels.entry((channel, request.route)).or_default();
            bucket.take(settings.channel_limit, false)
        })
    }

    /// The `X-RateLimit-` headers for the bucket of `request`, if it has one.
    pub fn headers(&self, request: &Request, limit: Limit) -> HeaderMap {
        let key = request.channel.map(|channel| (channel, request.route));
        let Some(bucket) = key.and_then(|key| self.channels.get(&key)) else {
            return HeaderMap::new();
        };
        // Rounded up, so that a client which waits exactly this long is never early.
        let after = bucket.reset_after(limit);
        let seconds = |time: Duration| format!("{:.3}", (time.as_secs_f64() * 1e3).ceil() / 1e3);
        let reset = (SystemTime::now() + after).duration_since(UNIX_EPOCH);
        let remaining = limit.requests.saturating_sub(bucket.used);
        let mut headers = HeaderMap::new();
        for (name, value) in [
            ("x-ratelimit-limit", limit.requests.to_string()),
            ("x-ratelimit-remaining", remaining.to_string()),
            ("x-ratelimit-reset", seconds(reset.unwrap_or_default())),
            ("x-ratelimit-reset-after", seconds(after)),
            ("x-ratelimit-bucket", format!("{:?}", request.route)),
        ] {
            headers.insert(name, value.try_into().expect("plain ASCII"));
        }
        headers
    }
}
