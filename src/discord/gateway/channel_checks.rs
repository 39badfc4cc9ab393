//! What Discord has to be asked about a server's channels, because the gateway did not tell.

use std::convert::Infallible;
use std::sync::Arc;

use serde_json::Value;
use serenity::all as discord;
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::unparsed;
use crate::common::ServerId;
use crate::discord::Bot;
use crate::discord::rest::code;

/// Servers that have yet to be looked over. They go one at a time, so no guess waits for storage.
pub struct ChannelChecks(UnboundedSender<ServerId>, Mutex<UnboundedReceiver<ServerId>>);

impl ChannelChecks {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self(sender, Mutex::new(receiver))
    }

    pub fn add(&self, server: ServerId) {
        let _ = self.0.send(server);
    }
}

/// Finds the channels that were deleted while the bot was away. One that its server no longer
/// lists was deleted, or is a thread that has been archived. Only Discord can say which.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    let mut servers = bot.channel_checks.1.lock().await;
    loop {
        let Some(server) = servers.recv().await else { return std::future::pending().await };
        let is_listed = |channel| bot.guilds.has_channel(server, channel);
        for channel in bot.host.missing_channels(server, is_listed).await {
            let route = Route::Channel { channel_id: discord::ChannelId::new(channel.0) };
            let found = bot.rest.call(LightMethod::Get, route).await;
            if found.is_err_and(|failure| failure.has_code(code::UNKNOWN_CHANNEL)) {
                bot.host.channel_deleted(server, channel);
            }
        }
    }
}

pub async fn fetch_channels(bot: Arc<Bot>, guild_id: discord::GuildId) {
    let fetched = bot.rest.call(LightMethod::Get, Route::GuildChannels { guild_id }).await;
    match fetched.and_then(|success| success.json::<Vec<Value>>()) {
        Ok(channels) => bot.guilds.update(ServerId(guild_id.get()), |server| {
            channels
                .iter()
                .filter_map(unparsed::channel)
                .for_each(|channel| server.set_channel(&channel));
        }),
        Err(failure) => tracing::warn!("a server's channels were not fetched: {failure}"),
    }
}
