//! Someone with a phone, whose client sends a request again until it hears.

use futures::channel::mpsc::UnboundedReceiver;
use std::sync::Arc;

use chrono::{DurationRound, TimeDelta};
use http::Method;
use nightdesk_domain::Timestamp;
use serde_json::{Value, json};

use super::Town;
use crate::cloud::{Chance, Fault, MINUTE, Request, SECOND};

const MOST_TRIES: usize = 8;

#[derive(Clone)]
pub struct Person {
    pub town: Arc<Town>,
    pub(super) token: String,
    pub user_id: String,
}

/// The reply's `data`, or the reason of the refusal. Someone who never heard has no reason.
pub type Answer = Result<Value, Option<String>>;

impl Person {
    pub fn chance(&self) -> &Chance {
        self.town.chance()
    }

    pub fn now(&self) -> Timestamp {
        self.town.cloud.app.now()
    }

    pub fn credential(&self) -> (&'static str, String) {
        ("authorization", format!("Bearer {}", self.token))
    }

    /// The next multiple of `minutes`, and `steps` more.
    pub(super) fn on_grid(&self, minutes: i64, steps: usize) -> Timestamp {
        let step = TimeDelta::minutes(minutes);
        self.now().duration_trunc(step).unwrap() + step * (steps as i32 + 1)
    }

    /// Up to so many minutes. It mostly ends on the minute, when others act and timers fire.
    pub(super) async fn linger(&self, minutes: i64) {
        let time = &self.town.cloud.env.time;
        time.sleep(self.chance().between(0, minutes * MINUTE)).await;
        if self.chance().percent(70) {
            time.tick(MINUTE).await;
            time.sleep(self.chance().between(0, 150)).await;
        }
    }

    /// Opens a socket that follows a venue's floor, and gives its frames.
    pub async fn follow_floor(&self, venue_id: &str, connection_id: &str) -> UnboundedReceiver<()> {
        let query = json!({"token": self.token, "floor": venue_id});
        let event =
            json!({"requestContext": {"connectionId": connection_id}, "queryStringParameters": query});
        assert_eq!(self.town.cloud.invoke("socket-connect", event).await.unwrap()["statusCode"], 200);
        self.town.cloud.services.open_socket(connection_id)
    }

    pub async fn wait_until(&self, instant: Timestamp) {
        let time = &self.town.cloud.env.time;
        time.sleep(instant.timestamp_millis() - time.now_ms()).await
    }

    pub async fn get(&self, route: &'static str, query: Value) -> Option<Value> {
        let uri = format!("/api/{route}?{}", serde_urlencoded::to_string(query).unwrap());
        self.send(route, Method::GET, uri, String::new()).await.ok()
    }

    pub async fn post(&self, route: &'static str, body: Value) -> Option<Value> {
        self.ask(route, body).await.ok()
    }

    pub async fn ask(&self, route: &'static str, body: Value) -> Answer {
        if matches!(route, "order/cancel" | "job/cancel" | "class/cancel") {
            let what = body.get("order_id").unwrap_or(&body["class_id"]);
            self.town.note_cancelling(&self.user_id, what.as_str().unwrap());
        }
        self.send(route, Method::POST, format!("/api/{route}"), body.to_string()).await
    }

    /// For what cannot fail.
    pub async fn must(&self, route: &'static str, body: Value) -> Value {
        self.ask(route, body.clone()).await.unwrap_or_else(|reason| panic!("{route} {body}: {reason:?}"))
    }

    async fn send(&self, route: &'static str, method: Method, uri: String, body: String) -> Answer {
        let (town, chance, time) = (&self.town, self.chance(), &self.town.cloud.env.time);
        while town.is_holding() {
            time.tick(MINUTE).await;
        }
        let key = chance.between(0, i64::MAX).to_string();
        let headers = vec![self.credential(), ("idempotency-key", key)];
        let (request, mut first_success, mut answer) =
            (Request { method, uri, headers, body }, None, Err(None));
        for _ in 0..MOST_TRIES {
            let twin = async {
                if !chance.strikes(Fault::DoubleTap) {
                    return None;
                }
                time.sleep(chance.between(0, 20)).await;
                town.cloud.request(&request).await
            };
            let (reply, twin) = futures::join!(town.cloud.request(&request), twin);
            let earlier = first_success.clone();
            for reply in reply.iter().chain(&twin) {
                self.check(&request, reply, earlier.is_some(), &mut first_success);
            }
            match reply.filter(|_| !chance.strikes(Fault::ResponseLost)) {
                None | Some((429, _)) => time.sleep(SECOND).await,
                Some((200, mut body)) => answer = Ok(body["data"].take()),
                Some((_, body)) => answer = Err(body["reason"].as_str().map(str::to_owned)),
            }
            if answer != Err(None) {
                break;
            }
        }
        town.count(route, answer.is_ok());
        answer
    }

    fn check(
        &self,
        request: &Request,
        (status, body): &(u16, Value),
        is_retry: bool,
        first: &mut Option<Value>,
    ) {
        let complain =
            |rule, detail| self.town.complain(rule, &request.uri, format!("{}: {detail}", request.body));
        match (*status, &*first) {
            (500.., _) => complain("server_error", body.to_string()),
            (401, _) if self.town.is_newcomer(&self.user_id) => {}
            // Each gives new tokens or a new code.
            (200 | 404 | 409, _) if request.uri.starts_with("/api/auth/") => {}
            (400, None) if body["reason"] == "OFF_GRID" => {}
            // They may take more off a shelf than is there, and it may be filled between the two taps of a pair.
            (400, _) if request.body.contains(r#""change":-"#) && (first.is_none() || !is_retry) => {}
            // A charge that has been disputed cannot be raised.
            (400, None) if request.uri.ends_with("/charge-damage") && body["field"] == "amount_fen" => {}
            // Else people send nothing malformed, so this is a fault of the simulation or of the route.
            (400 | 401 | 403, _) => complain("bad_request", body.to_string()),
            _ if request.method == Method::GET => {}
            (200, None) => *first = Some(body.clone()),
            // The same redemption, as it stands by then.
            (200, Some(first))
                if request.uri.ends_with("/voucher/redeem")
                    && first["data"]["redemption_id"] == body["data"]["redemption_id"] => {}
            (200, Some(first)) if first != body => complain("retry_differs", format!("{first}, then {body}")),
            (404 | 409, Some(_)) if is_retry => complain("retry_differs", format!("a success, then {body}")),
            _ => {}
        }
    }
}
