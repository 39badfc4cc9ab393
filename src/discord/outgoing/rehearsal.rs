//! Trying a message out on Discord, so that an operator learns what it refuses before a player does.

use anyhow::{Context, anyhow};
use reqwest::header::AUTHORIZATION;
use reqwest::{Method, StatusCode};
use tokio::time::sleep;

use super::interaction_reply::created;
use super::json::{self, MessageBody};
use crate::common::ChannelId;
use crate::discord::rest::{API, Failure, Rest, Success, code};
use crate::game::Audience;
use crate::view::{Extra, Message};

pub struct Sample {
    /// Such as "a keyboard".
    pub name: &'static str,
    pub posted: Message,
    pub edited: Message,
}

impl Sample {
    /// Posts it in `channel`, edits it and deletes it.
    pub async fn try_out(&self, rest: &Rest, channel: ChannelId) -> anyhow::Result<()> {
        let (name, messages) = (self.name, format!("{API}/channels/{channel}/messages"));
        let has_file = matches!(self.posted.extra, Some(Extra::File { .. }));
        let explained = |step: &'static str| {
            move |failure| anyhow!("cannot {step} {name}: {}", explain(&failure, has_file))
        };
        let body = MessageBody::new(&self.posted, Audience::Channel).once(None).to_json();
        let posted = send(rest, Method::POST, &messages, Some(body), self.posted.extra.as_ref());
        let id = created(&posted.await.map_err(explained("post"))?);
        let url =
            format!("{messages}/{}", id.with_context(|| format!("Discord gave no id for {name}"))?);
        let body = MessageBody::edit(&self.edited).to_json();
        let edited = send(rest, Method::PATCH, &url, Some(body), self.edited.extra.as_ref()).await;
        // It is deleted even if the edit was refused, so that nothing stays in the channel.
        let deleted = send(rest, Method::DELETE, &url, None, None).await;
        edited.map_err(explained("edit"))?;
        match deleted {
            // An attempt that seemed to fail may have got through.
            Err(failure) if !failure.has_code(code::UNKNOWN_MESSAGE) => {
                Err(anyhow!("cannot delete {name}: {failure}"))
            }
            _ => Ok(()),
        }
    }
}

async fn send(
    rest: &Rest,
    method: Method,
    url: &str,
    json: Option<Vec<u8>>,
    extra: Option<&Extra>,
) -> Result<Success, Failure> {
    let sent = rest.send_unmetered(|client| {
        let request =
            client.request(method.clone(), url).header(AUTHORIZATION, rest.token.header());
        json::with_body(request, json.clone(), extra)
    });
    let success = sent.await?;
    sleep(success.pause.unwrap_or_default()).await;
    Ok(success)
}

fn explain(failure: &Failure, has_file: bool) -> String {
    let fix = match failure {
        Failure::Refused { code: code::UNKNOWN_CHANNEL, .. } => {
            "there is no such channel; copy its id again, with Developer Mode on"
        }
        Failure::Refused { code: code::MISSING_ACCESS, .. } => {
            "invite the bot to that server, and give it View Channel there"
        }
        Failure::Refused {
            code: code::THREAD_LOCKED | code::CLOSED_DIRECT_MESSAGES | code::NOT_A_TEXT_CHANNEL,
            ..
        } => "nobody can post there; pick an ordinary text channel",
        Failure::Refused { code: code::AUTOMOD | code::LINK_FILTER, .. } => {
            "exempt the bot from the server's AutoMod rules"
        }
        Failure::Refused { status: StatusCode::FORBIDDEN, .. } if has_file => {
            "give the bot Send Messages and Attach Files there"
        }
        Failure::Refused { status: StatusCode::FORBIDDEN, .. } => {
            "give the bot Send Messages there, or Send Messages in Threads"
        }
        Failure::Refused { code: code::INVALID_BODY, .. } => {
            "this is a fault in the bot, so please report it with this line"
        }
        _ => return failure.to_string(),
    };
    format!("{failure}; {fix}")
}
