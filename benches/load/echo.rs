//! The baseline: the least that a serenity bot can do, which is to give one fixed answer.

use std::env;

use anyhow::ensure;
use serenity::all::{
    ClientBuilder, Context, CreateAllowedMentions, EventHandler, GatewayIntents, HttpBuilder,
    Message,
};

const BOARD: &str = "✅ <@900000000000000005> guessed **o**: it's in the word.
```
  +---+
  |   |
      |
      |
      |
      |
=========

u n c o _ _ _ _ _ _ _ _ _ _ _
```
6 guesses left
Letters you've already guessed: u n c o
Words: 1 attempted, 0 won, 0 lost";

struct Echo;

#[serenity::async_trait]
impl EventHandler for Echo {
    async fn message(&self, context: Context, message: Message) {
        if !message.author.bot
            && let Err(error) = message.channel_id.say(&context, BOARD).await
        {
            eprintln!("cannot answer: {error}");
        }
    }
}

/// Connects to the stand-in, and refuses to connect to anything else.
pub async fn run() -> anyhow::Result<()> {
    let proxy = env::var("HTTPS_PROXY").unwrap_or_default();
    ensure!(proxy.starts_with("http://127.0.0.1:"), "only the benchmark starts the echo bot");
    let intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT;
    let http = HttpBuilder::new(env::var("DISCORD_TOKEN")?)
        .default_allowed_mentions(CreateAllowedMentions::new())
        .build();
    let mut client = ClientBuilder::new_with_http(http, intents).event_handler(Echo).await?;
    // If its own request for this fails, serenity falls back on Discord's real address.
    let gateway = client.http.get_gateway().await?.url;
    ensure!(gateway.starts_with("ws://127.0.0.1:"), "{gateway} is not the stand-in");
    *client.ws_url.lock().await = gateway;
    Ok(client.start().await?)
}
