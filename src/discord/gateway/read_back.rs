//! Reading what was typed under a running game while the bot was away. A fresh login is sent none
//! of it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;
use serenity::all::{GuildId, Message};
use tokio::time::sleep;

use super::recent::Recent;
use super::unparsed;
use crate::command::Command;
use crate::common::{ChannelId, MINUTE, MessageId, ServerId, off_thread};
use crate::discord::incoming::messages;
use crate::discord::rest::Failure;
use crate::discord::rest::rejections::{RequestKind, guarded};
use crate::discord::{Bot, lock};
use crate::host::{Input, Request, Unread};

/// Nobody expects an older guess to be played any more.
const MAX_AGE: Duration = MINUTE.saturating_mul(10);
/// The newest messages come over the gateway as well. It should be the first to deliver them.
const GATEWAY_HEAD_START: Duration = Duration::from_secs(1);
/// This machine's clock may be behind Discord's.
const CLOCK_SLACK: Duration = MINUTE;
/// The most that Discord gives at once.
const PAGE: usize = 100;
const MAX_PAGES: usize = 20;

/// Call it as `server` becomes available, before any live move hides where its games had got to.
pub fn begin(bot: &Arc<Bot>, server: ServerId, recent: &Arc<Mutex<Recent>>) {
    let (channels, now) = (bot.host.unread(server), bot.host.now());
    if channels.is_empty() {
        return;
    }
    let oldest = MessageId::first_at(now - MAX_AGE);
    let newest = MessageId::first_at(now + CLOCK_SLACK);
    let (bot, recent) = (bot.clone(), recent.clone());
    tokio::spawn(async move {
        sleep(GATEWAY_HEAD_START).await;
        // One request at a time leaves the rest of the global limit to people who are playing.
        let _turn = bot.reading_back.lock().await;
        for channel in channels {
            let unread = Unread { after: channel.after.max(oldest), ..channel };
            read_channel(&bot, &recent, unread, newest).await;
            bot.host.finished_reading(channel.location.channel);
        }
    });
}

async fn read_channel(
    bot: &Arc<Bot>,
    recent: &Mutex<Recent>,
    mut unread: Unread,
    newest: MessageId,
) {
    for _ in 0..MAX_PAGES {
        let channel = unread.location.channel;
        let fetching = fetch_page(bot, channel, unread.after);
        let Ok(page) = guarded(&bot.rest.rejections, channel, RequestKind::Read, fetching).await
        else {
            return;
        };
        let is_last_page = page.len() < PAGE;
        for message in page {
            unread.after = MessageId(message.id.get());
            if unread.after > newest || bot.stopping.is_cancelled() {
                return;
            }
            submit(bot, recent, &unread, message);
            tokio::task::yield_now().await;
        }
        if is_last_page {
            return;
        }
    }
}

/// The next messages, oldest first. Without Read Message History, Discord answers with none.
async fn fetch_page(
    bot: &Bot,
    channel: ChannelId,
    after: MessageId,
) -> Result<Vec<Message>, Failure> {
    let page =
        bot.rest.get(&format!("/channels/{channel}/messages?after={after}&limit={PAGE}")).await?;
    off_thread(move || {
        let mut messages: Vec<Message> =
            page.json::<Vec<Value>>()?.iter().filter_map(unparsed::message).collect();
        messages.sort_by_key(|message| message.id);
        Ok(messages)
    })
    .await
}

fn submit(bot: &Arc<Bot>, recent: &Mutex<Recent>, unread: &Unread, mut message: Message) {
    let (location, id) = (unread.location, message.id.get());
    message.guild_id = location.has_server().then(|| GuildId::new(location.server.0));
    let Some((command, request)) = messages::read(bot, &message) else { return };
    let is_guess = matches!(command, Command::Guess(_) | Command::Chat(..));
    // Any other command is left for the gateway to run, if it is still on its way there.
    let is_new = if is_guess { lock(recent).insert(id) } else { !lock(recent).contains(id) };
    if is_new {
        let target = is_guess.then_some(unread.game);
        bot.host.submit(command, Request { input: Input::Missed, target, ..request });
    }
}
