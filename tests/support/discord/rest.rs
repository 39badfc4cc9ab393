//! The life of a REST request: logged, delayed, limited, perhaps failed, and carried out.

use std::future::pending;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, State as Shared};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::Throttled;
use super::payloads::{self, MESSAGE_CONTENT_FLAG, items, merged};
use super::proxy::Line;
use super::world::BOT;
use super::{Discord, Failure, Fault, Request, Route, State, commands};

/// Discord's limit on an upload, in bytes.
pub const MAX_UPLOAD: usize = 10 * 1024 * 1024;

/// An error as Discord gives it: the HTTP status, the JSON code and the message.
#[derive(Clone, Copy, Debug)]
pub struct Refusal(pub u16, pub u32, pub &'static str);

impl Refusal {
    pub const UNAUTHORIZED: Self = Self(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self(404, 0, "404: Not Found");
    pub const UNKNOWN_CHANNEL: Self = Self(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self(404, 10008, "Unknown Message");
    pub const UNKNOWN_WEBHOOK: Self = Self(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self(404, 10062, "Unknown interaction");
    pub const ACKNOWLEDGED: Self = Self(400, 40060, "Interaction has already been acknowledged.");
    pub const MISSING_ACCESS: Self = Self(403, 50001, "Missing Access");
    pub const NOT_AUTHOR: Self = Self(403, 50005, "Cannot edit a message by another user");
    pub const MISSING_PERMISSIONS: Self = Self(403, 50013, "Missing Permissions");
    pub const INVALID_BODY: Self = Self(400, 50035, "Invalid Form Body");
    pub const ARCHIVED: Self = Self(400, 50083, "Thread is archived");
    pub const NO_HISTORY: Self = Self(400, 160_002, "Cannot reply without message history");
    pub const LOCKED: Self = Self(403, 160_005, "Thread is locked");
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(status, code, message) = self;
        let status = StatusCode::from_u16(status).expect("an HTTP status");
        (status, Json(json!({"code": code, "message": message}))).into_response()
    }
}

/// The JSON that a request is answered with. Null stands for 204 No Content.
pub type Answer = Result<Value, Refusal>;

/// Handles any request that comes through the proxy.
pub async fn handle(
    Shared(discord): Shared<Discord>,
    ConnectInfo(line): ConnectInfo<Line>,
    head: Parts,
    body: Body,
) -> Response {
    let Ok(body) = to_bytes(body, MAX_UPLOAD).await else {
        return Refusal(413, 40005, "Request entity too large").into_response();
    };
    let mut request = Request::parse(&head, &body);
    let (delay, admitted) = discord.update(|state| state.arrive(&mut request));
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }

    let carry_out =
        |request: &_| discord.update(|state| state.carry_out(request, &discord.0.gateway_url));
    let mut response = match admitted {
        Err(throttled) => throttled.into_response(),
        Ok(None) => carry_out(&request),
        Ok(Some(Fault { failure: Failure::Lag(lag), .. })) => {
            tokio::time::sleep(lag).await;
            request.at += lag;
            carry_out(&request)
        }
        Ok(Some(fault)) => {
            if fault.takes_effect {
                carry_out(&request);
            }
            fail(fault.failure, &line).await
        }
    };
    let _ = request.status.set(response.status().as_u16());
    let state = discord.state();
    let limits = state.buckets.headers(&request, state.settings.channel_limit);
    response.headers_mut().extend(limits);
    response
}

async fn fail(failure: Failure, line: &Line) -> Response {
    let throttle = |wait, global| Throttled { wait, global }.into_response();
    match failure {
        Failure::Invalid(field) => {
            let error =
                json!({"code": "BASE_TYPE_BAD_LENGTH", "message": "\"quokka\" is too long."});
            let errors = json!({"0": {field: {"_errors": [error]}}});
            (StatusCode::BAD_REQUEST, Json(json!({"code": 50035, "errors": errors})))
                .into_response()
        }
        Failure::Status(status, code) => Refusal(status, code, "Injected fault").into_response(),
        Failure::Throttle(wait) => throttle(wait, false),
        Failure::GlobalThrottle(wait) => throttle(wait, true),
        Failure::Blocked => {
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "3000")], "error code: 1015")
                .into_response()
        }
        Failure::Hang | Failure::Lag(_) => pending().await,
        Failure::Reset => {
            line.reset();
            pending().await
        }
    }
}

impl State {
    /// Logs a request and settles its fate: its delay, and any limit or fault that it meets.
    fn arrive(&mut self, request: &mut Request) -> (Duration, Result<Option<Fault>, Throttled>) {
        if let Some(exchange) = request.interaction.and_then(|id| self.interactions.get(&id)) {
            request.channel = Some(exchange.channel);
        }
        self.requests.push(request.clone());

        let admitted = self.buckets.take(request, &self.settings);
        let admitted = admitted.map(|()| self.take_fault(request));
        if let Ok(Some(_)) = admitted
            && let Some(exchange) =
                request.interaction.and_then(|id| self.interactions.get_mut(&id))
        {
            exchange.excused = true;
        }
        let delays = &self.settings.channel_delays;
        let delay = request.channel.and_then(|channel| delays.get(&channel));
        let jitter = self.settings.jitter.mul_f64(rand::random());
        (*delay.unwrap_or(&self.settings.delay) + jitter, admitted)
    }

    fn carry_out(&mut self, request: &Request, gateway_url: &str) -> Response {
        if request.route == Route::Download {
            let file = request.attachment.and_then(|id| self.uploads.get(&id));
            let bytes = file.map(|file| file.bytes.clone());
            return bytes.ok_or(Refusal::NOT_FOUND).into_response();
        }
        match self.answer(request, gateway_url) {
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            answer => answer.map(Json).into_response(),
        }
    }

    fn answer(&mut self, request: &Request, gateway_url: &str) -> Answer {
        let settings = &self.settings;
        let token = request.authorization.strip_prefix("Bot ");
        if request.route.is_authenticated() && token != Some(&settings.token) {
            return Err(Refusal::UNAUTHORIZED);
        }
        match request.route {
            Route::Gateway => Ok(json!({"url": gateway_url})),
            Route::GatewayBot => Ok(json!({
                "url": gateway_url, "shards": settings.shards,
                "session_start_limit": {
                    "total": 1000, "remaining": settings.identifies_left, "max_concurrency": 1,
                    "reset_after": settings.identifies_reset_after.as_millis() as u64,
                },
            })),
            Route::Application => Ok(payloads::application(settings)),
            Route::CurrentUser => Ok(self.world.user_json(BOT)),
            Route::Register => self.register(request),
            Route::Commands => Ok(json!(self.commands)),
            Route::History => self.read_history(request),
            Route::Channel => Ok(self.world.channel_json(self.reach(request)?.0)),
            Route::Channels => Ok(self.world.whole_guild_json(request.id(0))["channels"].take()),
            Route::Roles => Ok(self.world.whole_guild_json(request.id(0))["roles"].take()),
            Route::GiveRole | Route::TakeRole => self.change_role(request),
            Route::EditApplication => {
                let settings = &mut self.settings;
                settings.application =
                    merged(merged(json!({}), settings.application.take()), request.json());
                let application = payloads::application(settings);
                settings.message_content = application["flags"]
                    .as_u64()
                    .is_some_and(|flags| flags & MESSAGE_CONTENT_FLAG != 0);
                Ok(application)
            }
            Route::Post => self.post(request),
            Route::Edit => self.edit(request),
            Route::Delete => self.delete(request),
            Route::Callback => self.callback(request),
            Route::FollowUp => self.follow_up(request),
            Route::GetResponse => self.get_response(request),
            Route::EditResponse => self.edit_response(request),
            Route::DeleteResponse => self.delete_response(request),
            Route::Download | Route::Unknown => {
                self.violate(request, "the stand-in has no such route");
                Err(Refusal::NOT_FOUND)
            }
        }
    }

    fn change_role(&mut self, request: &Request) -> Answer {
        let (guild, role) = (self.world.guild_mut(request.id(0)), request.id(2));
        let own = guild.roles_of(BOT);
        let may_manage = own.iter().any(|own| guild.roles[own].manage_roles());
        if !may_manage || own.iter().all(|&own| guild.position(own) <= guild.position(role)) {
            return Err(Refusal::MISSING_PERMISSIONS);
        }
        let held = guild.members.entry(request.id(1)).or_default();
        held.retain(|&other| other != role);
        held.extend((request.route == Route::GiveRole).then_some(role));
        Ok(Value::Null)
    }

    fn register(&mut self, request: &Request) -> Answer {
        let body = request.json();
        self.enforce(request, commands::check(&body))?;
        let registered = items(&body).iter().map(|command| {
            let id = self.world.new_id::<u64>().to_string();
            let added = json!({"id": id, "version": id, "application_id": BOT, "type": 1});
            merged(command.clone(), added)
        });
        self.commands = registered.collect();
        Ok(json!(self.commands))
    }

    /// Notes a broken rule, to fail the test with.
    pub(super) fn violate(&mut self, request: &Request, problem: &str) {
        self.violations.push(format!("{}: {problem}", request.line));
    }

    /// Refuses a request whose body failed its check, and notes why.
    pub(super) fn enforce(
        &mut self,
        request: &Request,
        check: anyhow::Result<()>,
    ) -> Result<(), Refusal> {
        check.map_err(|problem| {
            self.violate(request, &format!("{problem:#}"));
            Refusal::INVALID_BODY
        })
    }
}
