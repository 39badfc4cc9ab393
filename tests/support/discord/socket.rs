//! The gateway's websocket.

use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State as Shared, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use super::payloads::text;
use super::sessions::{Link, Outgoing, send};
use super::{Discord, Hangup, State};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// Accepts gateway connections for ever.
pub async fn serve(discord: Discord, listener: TcpListener) {
    let listener = listener.tap_io(|stream| {
        let _ = stream.set_nodelay(true);
    });
    let app = Router::new().fallback(upgrade).with_state(discord);
    axum::serve(listener, app).await.expect("a gateway");
}

async fn upgrade(
    Shared(discord): Shared<Discord>,
    uri: Uri,
    request: WebSocketUpgrade,
) -> Response {
    let refused = discord.update(|state| {
        state.gateway.counts.connections += 1;
        state.gateway.counts.at_resume_address += u32::from(uri.path() == "/resume");
        state.settings.refuse_connections
    });
    if refused {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    request.on_upgrade(async move |socket| discord.spawn(converse(discord.clone(), socket)))
}

/// Carries frames both ways until either side hangs up.
async fn converse(discord: Discord, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (link, mut outgoing) = mpsc::unbounded_channel();
    let interval = discord.state().settings.heartbeat.as_millis() as u64;
    let hello = json!({"op": HELLO, "d": {"heartbeat_interval": interval}});
    send(&link, &hello);
    loop {
        tokio::select! {
            Some(order) = outgoing.recv() => match order {
                Outgoing::Frame(frame) => socket.send(Message::Text(frame)).await?,
                Outgoing::Hangup(how) => return hang_up(socket, how).await,
            },
            incoming = socket.recv() => match incoming.transpose()? {
                Some(Message::Text(frame)) => {
                    let url = &discord.0.gateway_url;
                    if let Err(how) = discord.update(|state| state.receive(&link, &frame, url)) {
                        return hang_up(socket, how).await;
                    }
                }
                // These two codes give the session up. After any other it can be resumed.
                Some(Message::Close(Some(CloseFrame { code: 1000 | 1001, .. }))) => {
                    discord.update(|state| state.gateway.end(&link));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

async fn hang_up(mut socket: WebSocket, how: Hangup) -> Result<(), axum::Error> {
    let reason = Default::default();
    let frame = match how {
        Hangup::Code(code) => Some(CloseFrame { code, reason }),
        Hangup::NoCode => None,
        Hangup::Abrupt => return Ok(()),
    };
    socket.send(Message::Close(frame)).await?;
    // Dropping a socket with unread input resets it, which could cost the bot the close frame.
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}

impl State {
    /// Acts on a frame from the bot, or says how to hang up on it.
    fn receive(&mut self, link: &Link, frame: &str, url: &str) -> Result<(), Hangup> {
        let frame: Value = serde_json::from_str(frame).map_err(|_| Hangup::Code(4002))?;
        let request = &frame["d"];
        match frame["op"].as_u64() {
            Some(HEARTBEAT) => {
                self.gateway.counts.heartbeats += 1;
                if self.settings.acknowledge_heartbeats {
                    send(link, &json!({"op": HEARTBEAT_ACK}));
                }
            }
            Some(IDENTIFY) => {
                self.gateway.counts.identifies += 1;
                self.admit_session(request)?;
                self.identify(link, request, url).map_err(Hangup::Code)?;
            }
            Some(RESUME) => {
                self.gateway.counts.resumes += 1;
                self.admit_session(request)?;
                self.resume(link, request);
            }
            Some(PRESENCE_UPDATE) => {}
            _ => {
                self.violations.push(format!("unknown frame: {frame}"));
                return Err(Hangup::Code(4001));
            }
        }
        Ok(())
    }

    fn admit_session(&self, request: &Value) -> Result<(), Hangup> {
        if text(&request["token"]).trim_start_matches("Bot ") != self.settings.token {
            return Err(Hangup::Code(4004));
        }
        self.settings.reject_sessions.map_or(Ok(()), Err)
    }
}
