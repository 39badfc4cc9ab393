//! What `hangman setup` changes in the application at Discord. Nothing else ever edits it.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::ApplicationFlags;

use super::application::{MESSAGE_CONTENT, PERMISSIONS, USER_INSTALL, about, explain};
use super::{Failure, Rest};

const SERVER_INSTALL: &str = "0";
const DESCRIPTION: &str =
    "Hangman for your server, your friends or yourself. Use /hangman start, and tap the letters.";

/// Each is a request of its own, so that Discord's refusal of one does not stop the others.
pub struct ApplicationEdit {
    pub what: &'static str,
    /// How to do it in the Developer Portal.
    pub by_hand: &'static str,
    body: Value,
}

impl ApplicationEdit {
    /// Those that the application still needs. They add to its settings, and take nothing away.
    pub async fn needed(rest: &Rest) -> anyhow::Result<Vec<Self>> {
        let now: Value = about(rest).await.and_then(|answer| answer.json()).map_err(explain)?;
        let (flags, installs) = (now["flags"].as_u64().unwrap_or(0), install_settings(&now));
        let mut edits = Vec::new();
        if flags & MESSAGE_CONTENT.bits() == 0 {
            edits.push(Self {
                what: "turn on the Message Content intent, for typed commands",
                by_hand: "under Bot, turn on Message Content Intent; a bot with 10,000 users has to apply for it there",
                body: json!({"flags": flags | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED.bits()}),
            });
        }
        if installs.as_object().into_iter().flatten().any(|(name, wanted)| now[name] != *wanted) {
            edits.push(Self {
                what: match installs.get("install_params") { Some(_) => "allow user installs, and set the install permissions", None => "allow user installs" },
                by_hand: "under Installation, tick User Install and Guild Install; give Guild Install the scopes bot and \
                    applications.commands, with View Channels, Send Messages, Send Messages in Threads, Manage Messages, \
                    Read Message History and Attach Files",
                body: installs,
            });
        }
        if now["description"].as_str().is_none_or(|text| text.trim().is_empty()) {
            edits.push(Self {
                what: "fill in the description",
                by_hand: "under General Information, write a description",
                body: json!({"description": DESCRIPTION}),
            });
        }
        Ok(edits)
    }

    pub async fn make(&self, rest: &Rest) -> Result<(), Failure> {
        rest.ask(Method::PATCH, "/applications/@me", Some(self.body.clone())).await.map(drop)
    }
}

fn install_settings(now: &Value) -> Value {
    let server = |old| parameters(old, &["applications.commands", "bot"], PERMISSIONS.bits());
    let old = |kind: &str| &now["integration_types_config"][kind]["oauth2_install_params"];
    // Discord gives no install link of its own to a private bot, or to one that has a custom link.
    if now["bot_public"] == false || now["custom_install_url"].is_string() {
        let kept =
            |kind: &str| now["integration_types_config"].get(kind).cloned().unwrap_or(json!({}));
        return json!({"integration_types_config": {SERVER_INSTALL: kept(SERVER_INSTALL), USER_INSTALL: kept(USER_INSTALL)}});
    }
    json!({
        "install_params": server(&now["install_params"]),
        "integration_types_config": {
            SERVER_INSTALL: {"oauth2_install_params": server(old(SERVER_INSTALL))},
            USER_INSTALL: {"oauth2_install_params": parameters(old(USER_INSTALL), &["applications.commands"], 0)},
        },
    })
}

fn parameters(old: &Value, scopes: &[&str], permissions: u64) -> Value {
    let mut all = old["scopes"].as_array().cloned().unwrap_or_default();
    let missing: Vec<Value> =
        scopes.iter().map(|&scope| json!(scope)).filter(|scope| !all.contains(scope)).collect();
    all.extend(missing);
    let granted = old["permissions"]
        .as_str()
        .and_then(|digits| digits.parse().ok())
        .or(old["permissions"].as_u64());
    json!({"scopes": all, "permissions": (granted.unwrap_or(0) | permissions).to_string()})
}
