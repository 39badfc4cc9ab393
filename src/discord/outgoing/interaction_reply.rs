//! The requests that answer one interaction, in the order that Discord demands.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde_json::json;
use serenity::all::{CreateAutocompleteResponse, Interaction, InteractionId, MessageFlags};
use serenity::http::Route;
use tokio::time::{Instant, timeout_at};

use super::json::{self, MessageBody};
use crate::discord::Bot;
use crate::discord::rest::{Failure, code};
use crate::view::{Extra, Message};

/// Discord wants a first answer within three seconds. Half of that is left for the network.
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord is showing "thinking…", which the first message replaces.
    Thinking {
        private: bool,
    },
    Answered,
}

/// It holds the interaction's token, and so has no `Debug`.
pub struct InteractionReply {
    bot: Arc<Bot>,
    id: InteractionId,
    token: String,
    /// Whether it came from a control on a message, which can be acknowledged without a trace.
    from_message: bool,
    /// Whether the answer is expected to be private. A deferral has to say so.
    private: bool,
    stage: Stage,
    pub asked_at: Instant,
}

type Sent = Result<(), Failure>;

impl InteractionReply {
    pub fn new(
        bot: &Arc<Bot>,
        interaction: &Interaction,
        from_message: bool,
        private: bool,
    ) -> Self {
        Self {
            bot: bot.clone(),
            id: interaction.id(),
            token: interaction.token().to_owned(),
            from_message,
            private,
            stage: Stage::Unanswered,
            asked_at: Instant::now(),
        }
    }

    /// Waits for `work`, and defers the answer if that takes too long.
    pub async fn in_time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Ok(done) = timeout_at(self.asked_at + DEFER_AFTER, &mut work).await {
            return done;
        }
        self.defer().await;
        work.await
    }

    /// Tells Discord that the interaction arrived, unless it has been told.
    pub async fn defer(&mut self) {
        if self.stage != Stage::Unanswered {
            return;
        }
        // If this fails, so does whatever follows, and that is where it is dealt with.
        if self.from_message {
            let _ = self.callback(kind::DEFERRED_UPDATE, (), None).await;
        } else {
            let flags = self.private.then_some(json!({"flags": MessageFlags::EPHEMERAL}));
            let _ = self.callback(kind::DEFERRED_MESSAGE, flags, None).await;
            self.stage = Stage::Thinking { private: self.private };
        }
    }

    /// Sends `message` as a new message, or opens its form.
    pub async fn send(&mut self, message: &Message, private: bool) -> Sent {
        let (body, extra) = (MessageBody::new(message, private), message.extra.as_ref());
        if matches!(extra, Some(Extra::File { bytes, .. }) if bytes.len() > MAX_UNDEFERRED_BYTES) {
            self.defer().await;
        }
        match (std::mem::replace(&mut self.stage, Stage::Answered), extra) {
            (Stage::Unanswered, Some(Extra::Form(modal))) => {
                self.callback(kind::FORM, json::modal(modal), None).await
            }
            (Stage::Unanswered, _) => self.callback(kind::MESSAGE, body, extra).await,
            (Stage::Thinking { private: promised }, _) if promised == private => {
                self.edit_original(message).await
            }
            (stage, _) => {
                // A deferral fixes who sees the answer. The only way to change that is to start over.
                if stage != Stage::Answered
                    && let Err(failure) =
                        self.request(Method::DELETE, self.original(), None, None).await
                    && !failure.has_code(code::UNKNOWN_MESSAGE)
                {
                    return Err(failure);
                }
                let route = Route::WebhookFollowupMessages {
                    application_id: self.bot.application.id,
                    token: &self.token,
                };
                self.request(Method::POST, route, Some(body.to_json()), extra).await
            }
        }
    }

    /// Shows `message` in place of the message whose control was used.
    pub async fn update(&mut self, message: &Message) -> Sent {
        match self.stage {
            Stage::Unanswered => {
                self.callback(kind::UPDATE, MessageBody::edit(message), None).await
            }
            _ => self.edit_original(message).await,
        }
    }

    pub async fn suggest(&mut self, choices: CreateAutocompleteResponse) -> Sent {
        self.callback(kind::CHOICES, choices, None).await
    }

    async fn edit_original(&self, message: &Message) -> Sent {
        let body = MessageBody::edit(message).to_json();
        self.request(Method::PATCH, self.original(), Some(body), message.extra.as_ref()).await
    }

    async fn callback(&mut self, kind: u8, data: impl Serialize, extra: Option<&Extra>) -> Sent {
        self.stage = Stage::Answered;
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let body = json::to_json(&json!({"type": kind, "data": data}));
        match self.request(Method::POST, route, Some(body), extra).await {
            // An attempt that seemed to fail got through.
            Err(failure) if failure.has_code(code::ALREADY_ACKNOWLEDGED) => Ok(()),
            sent => sent,
        }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.application.id,
            token: &self.token,
        }
    }

    async fn request(
        &self,
        method: Method,
        route: Route<'_>,
        json: Option<Vec<u8>>,
        extra: Option<&Extra>,
    ) -> Sent {
        let url = route.path();
        let sent = self.bot.rest.send_unmetered(|client| {
            let request = client.request(method.clone(), &*url);
            match (json.clone(), extra) {
                (Some(json), Some(Extra::File { name, bytes })) => {
                    let file = Part::bytes(bytes.clone()).file_name(name.clone());
                    request.multipart(
                        Form::new().part("payload_json", Part::bytes(json)).part("files[0]", file),
                    )
                }
                (Some(json), _) => request.header(CONTENT_TYPE, "application/json").body(json),
                (None, _) => request,
            }
        });
        sent.await
            .map(drop)
            .inspect_err(|failure| tracing::warn!("an interaction was not answered: {failure}"))
    }
}
