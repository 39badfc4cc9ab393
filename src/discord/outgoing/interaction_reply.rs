//! The requests that answer one interaction, in the order that Discord demands.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use reqwest::{Client, Method};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{
    self as discord, CreateAutocompleteResponse, Interaction, InteractionId, MessageFlags,
    MessageId,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::json::{self, MessageBody};
use crate::common::METRICS;
use crate::discord::Bot;
use crate::discord::rest::{API, Failure, Success, code};
use crate::game::Audience;
use crate::view::{Extra, Message};

/// Discord takes no first answer after this long.
const DEADLINE: Duration = Duration::from_secs(3);
/// This leaves half of the time for the network.
pub const DEFER_AFTER: Duration = Duration::from_millis(1_500);

/// A larger file might still be on its way when the three seconds are up.
const MAX_UNDEFERRED_BYTES: usize = 64 << 10;

/// The kinds of first answer.
mod kind {
    pub const MESSAGE: u8 = 4;
    pub const DEFERRED_MESSAGE: u8 = 5;
    pub const DEFERRED_UPDATE: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const CHOICES: u8 = 8;
    pub const FORM: u8 = 9;
}

/// The message whose control was used.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub id: MessageId,
    /// Whether it is a Components V2 message. serenity drops that flag, but only those lack content.
    pub has_container: bool,
    pub is_private: bool,
}

impl From<&discord::Message> for Pressed {
    fn from(message: &discord::Message) -> Self {
        let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        Self { id: message.id, has_container: message.content.is_empty(), is_private }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord is showing "thinking…", which the first message replaces.
    Thinking {
        audience: Audience,
        since: Instant,
    },
    Answered,
}

/// Clones answer the same interaction. It holds the interaction's token, and so has no `Debug`.
#[derive(Clone)]
pub struct InteractionReply {
    shared: Arc<Shared>,
    /// When the last clone is dropped, this wakes the task in `deferring`, which acknowledges the
    /// interaction if nothing has.
    _in_use: Option<Arc<DropGuard>>,
}

struct Shared {
    bot: Arc<Bot>,
    id: InteractionId,
    token: String,
    pressed: Option<Pressed>,
    asked_at: Instant,
    /// Locked while a request is on its way.
    stage: Mutex<Stage>,
}

/// What Discord says of a message that it has made, in answer to a webhook or to a callback.
#[derive(Deserialize)]
#[serde(untagged)]
enum Created {
    Message { id: MessageId },
    Callback { interaction: CallbackResult },
}

#[derive(Deserialize)]
struct CallbackResult {
    response_message_id: MessageId,
}

/// The id of the message that a request has made, if Discord tells it.
pub fn created(success: &Success) -> Option<MessageId> {
    Some(match success.json().ok()? {
        Created::Message { id } => id,
        Created::Callback { interaction } => interaction.response_message_id,
    })
}

type Sent = Result<Success, Failure>;

impl InteractionReply {
    pub fn new(bot: &Arc<Bot>, interaction: &Interaction, pressed: Option<Pressed>) -> Self {
        let (bot, id, token) = (bot.clone(), interaction.id(), interaction.token().to_owned());
        let (asked_at, stage) = (Instant::now(), Mutex::new(Stage::Unanswered));
        Self {
            shared: Arc::new(Shared { bot, id, token, pressed, asked_at, stage }),
            _in_use: None,
        }
    }

    /// Sees to it that Discord gets a first answer in time, whether or not there is one by then.
    /// A deferral has to say who will see the answer.
    pub fn deferring(self, audience: Audience) -> Self {
        let (shared, unused) = (self.shared.clone(), CancellationToken::new());
        let _in_use = Some(Arc::new(unused.clone().drop_guard()));
        self.shared.bot.tasks.spawn(async move {
            let _ = timeout_at(shared.asked_at + DEFER_AFTER, unused.cancelled()).await;
            shared.defer(&mut *shared.stage.lock().await, audience).await;
        });
        Self { _in_use, ..self }
    }

    pub fn pressed(&self) -> Option<Pressed> {
        self.shared.pressed
    }

    /// Sends `message` as a new message, or opens its form. It has to stand below a message that
    /// was posted at `after`.
    pub async fn send(
        &self,
        message: &Message,
        audience: Audience,
        after: Option<Instant>,
    ) -> Sent {
        let (shared, extra) = (&self.shared, message.extra.as_ref());
        let (mut stage, body) = (shared.stage.lock().await, MessageBody::new(message, audience));
        if matches!(extra, Some(Extra::File { bytes, .. }) if bytes.len() > MAX_UNDEFERRED_BYTES) {
            shared.defer(&mut stage, audience).await;
        }
        let sent = match (mem::replace(&mut *stage, Stage::Answered), extra) {
            (Stage::Unanswered, Some(Extra::Form(modal))) => {
                shared.callback(kind::FORM, json::modal(modal), None).await
            }
            (Stage::Unanswered, _) => shared.callback(kind::MESSAGE, body, extra).await,
            (Stage::Thinking { audience: promised, since }, _)
                if promised == audience && after.is_none_or(|posted| posted < since) =>
            {
                shared.edit_original(message).await
            }
            (stage, _) => {
                // A deferral fixes who sees the answer, and where it stands. The only way to change
                // either is to start over.
                if stage != Stage::Answered
                    && let Err(failure) =
                        shared.request(Method::DELETE, &shared.original(), None, None).await
                    && !failure.has_code(code::UNKNOWN_MESSAGE)
                {
                    return Err(failure);
                }
                shared.request(Method::POST, &shared.webhook(), Some(body.to_json()), extra).await
            }
        };
        shared.timed(sent)
    }

    /// Shows `message` in place of the message whose control was used.
    pub async fn update(&self, message: &Message) -> Sent {
        let (shared, mut stage) = (&self.shared, self.shared.stage.lock().await);
        shared.timed(match mem::replace(&mut *stage, Stage::Answered) {
            Stage::Unanswered => {
                shared.callback(kind::UPDATE, MessageBody::edit(message), None).await
            }
            _ => shared.edit_original(message).await,
        })
    }

    pub async fn suggest(&self, choices: CreateAutocompleteResponse) -> Sent {
        self.shared.callback(kind::CHOICES, choices, None).await
    }
}

impl Shared {
    /// Tells Discord that the interaction arrived, unless it has been told.
    async fn defer(&self, stage: &mut Stage, audience: Audience) {
        if *stage != Stage::Unanswered {
            return;
        }
        // If this fails, so does whatever follows, and that is where it is dealt with.
        if self.pressed.is_some() {
            *stage = Stage::Answered;
            let _ = self.callback(kind::DEFERRED_UPDATE, (), None).await;
        } else {
            *stage = Stage::Thinking { audience, since: Instant::now() };
            let flags =
                (audience == Audience::Asker).then(|| json!({"flags": MessageFlags::EPHEMERAL}));
            let _ = self.callback(kind::DEFERRED_MESSAGE, flags, None).await;
        }
    }

    async fn edit_original(&self, message: &Message) -> Sent {
        let body = MessageBody::edit(message).to_json();
        self.request(Method::PATCH, &self.original(), Some(body), message.extra.as_ref()).await
    }

    async fn callback(&self, kind: u8, data: impl Serialize, extra: Option<&Extra>) -> Sent {
        #[derive(Serialize)]
        struct Callback<Data> {
            r#type: u8,
            data: Data,
        }
        let query = if kind == kind::MESSAGE { "?with_response=true" } else { "" };
        let url = format!("{API}/interactions/{}/{}/callback{query}", self.id, self.token);
        let body = json::to_json(&Callback { r#type: kind, data });
        let too_late = (self.asked_at + DEADLINE).max(Instant::now() + DEFER_AFTER);
        match timeout_at(too_late, self.request(Method::POST, &url, Some(body), extra)).await {
            // An attempt that seemed to fail got through.
            Ok(Err(failure)) if failure.has_code(code::ALREADY_ACKNOWLEDGED) => {
                Ok(Success::default())
            }
            Ok(sent) => sent,
            Err(_) => {
                tracing::warn!("an interaction was not answered: Discord took too long");
                Err(Failure::Unreachable("it took too long".to_owned()))
            }
        }
    }

    fn timed(&self, sent: Sent) -> Sent {
        sent.inspect(|_| METRICS.reply_seconds.observe(self.asked_at.elapsed().as_secs_f64()))
    }

    fn webhook(&self) -> String {
        format!("{API}/webhooks/{}/{}", self.bot.application.id, self.token)
    }

    fn original(&self) -> String {
        self.webhook() + "/messages/@original"
    }

    async fn request(
        &self,
        method: Method,
        url: &str,
        json: Option<Vec<u8>>,
        extra: Option<&Extra>,
    ) -> Sent {
        let request = |client: &Client| {
            json::with_body(client.request(method.clone(), url), json.clone(), extra)
        };
        let sent = self.bot.rest.send_unmetered(request);
        sent.await
            .inspect_err(|failure| tracing::warn!("an interaction was not answered: {failure}"))
    }
}
