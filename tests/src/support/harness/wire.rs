//! The connection to DynamoDB, with what real DynamoDB does and no emulator will.

use std::collections::VecDeque;
use std::sync::Arc;

use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, HttpConnectorSettings, SharedHttpClient,
    SharedHttpConnector,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::byte_stream::ByteStream;
use nightdesk::stack::TABLE;
use nightdesk_store::{Key, RawKey};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::Barrier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disturbance {
    /// The transaction is cancelled because another holds one of its items.
    Conflict,
    /// The transaction is cancelled because a partition is throttled. The SDK does not retry this.
    ThrottledItem,
    /// The whole request is throttled.
    Throttled,
    /// The transaction commits, and neither its reply nor those to the SDK's own retries arrive.
    LostReply,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reads {
    pub requests: usize,
    /// Asked for by key, whether or not they exist.
    pub keys: usize,
    /// Given by queries.
    pub rows: usize,
}

impl Reads {
    pub fn since(self, before: Self) -> Self {
        Self {
            requests: self.requests - before.requests,
            keys: self.keys - before.keys,
            rows: self.rows - before.rows,
        }
    }
}

#[derive(Debug)]
struct Tear {
    key: RawKey,
    reads_to_go: usize,
    /// Met once when the item has been read, and again when the rest may be.
    barrier: Arc<Barrier>,
}

impl Tear {
    fn is_of(&self, item: &Value) -> bool {
        item["pk"]["S"] == self.key.pk && item["sk"]["S"] == self.key.sk
    }
}

#[derive(Debug, Default)]
struct Plan {
    tear: Option<Tear>,
    scripted: VecDeque<Disturbance>,
    random: Option<(fastrand::Rng, u8)>,
    gate: Option<(Arc<Barrier>, usize)>,
    calendars_unguarded: bool,
    unanswered_tokens: Vec<Value>,
    transactions: usize,
    disturbed: usize,
    reads: Reads,
    half_units: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Wire(Arc<Mutex<Plan>>);

impl Wire {
    /// Holds back the next `count` transactions until all have arrived, so that all read before any writes.
    pub fn gather(&self, count: usize) {
        self.0.lock().gate = Some((Arc::new(Barrier::new(count)), count));
    }

    /// Does `meanwhile` in the middle of the `nth` batch in which `run` reads `key`. The batch has that item as it
    /// was before, and all others as they are after.
    pub async fn tear_read<T, R>(
        &self,
        (key, nth): (Key<T>, usize),
        run: impl Future<Output = R>,
        meanwhile: impl Future,
    ) -> R {
        let barrier = Arc::new(Barrier::new(2));
        self.0.lock().tear = Some(Tear { key: key.raw, reads_to_go: nth, barrier: barrier.clone() });
        let mut run = Box::pin(run);
        tokio::select! {
            _ = &mut run => panic!("it ended without that read"),
            _ = barrier.wait() => Box::pin(meanwhile).await,
        };
        tokio::join!(run, barrier.wait()).0
    }

    /// Strips the condition from writes to calendars: the fault that the race tests must be able to see.
    pub fn unguard_calendars(&self) {
        self.0.lock().calendars_unguarded = true;
    }

    pub fn disturb_next(&self, disturbances: impl IntoIterator<Item = Disturbance>) {
        self.0.lock().scripted.extend(disturbances);
    }

    pub fn disturb_at_random(&self, seed: u64, percent: u8) {
        self.0.lock().random = Some((fastrand::Rng::with_seed(seed), percent));
    }

    /// Stops disturbing, and says how many transactions were disturbed.
    pub fn calm(&self) -> usize {
        std::mem::take(&mut *self.0.lock()).disturbed
    }

    pub fn transactions(&self) -> usize {
        self.0.lock().transactions
    }

    pub fn reads(&self) -> Reads {
        self.0.lock().reads
    }

    /// Twice the capacity units that the embedded DynamoDB has reported.
    pub fn half_units(&self) -> u64 {
        self.0.lock().half_units
    }

    async fn send(
        &self,
        direct: &SharedHttpConnector,
        mut request: HttpRequest,
        mut asked: Value,
    ) -> Result<(HttpResponse, Value), ConnectorError> {
        asked["ReturnConsumedCapacity"] = json!("TOTAL");
        let body = asked.to_string();
        request.headers_mut().insert("content-length", body.len().to_string());
        *request.body_mut() = body.into();
        let mut response = direct.call(request).await?;
        let body = ByteStream::new(response.take_body()).collect().await.unwrap().into_bytes();
        let answer = serde_json::from_slice(&body).unwrap();
        *response.body_mut() = body.into();
        self.0.lock().half_units += super::half_units_in(&answer);
        Ok((response, answer))
    }

    async fn send_torn(
        &self,
        direct: &SharedHttpConnector,
        request: HttpRequest,
        asked: Value,
        tear: Tear,
    ) -> Result<(HttpResponse, Value), ConnectorError> {
        let (_, before) = self.send(direct, request.try_clone().unwrap(), asked.clone()).await?;
        tear.barrier.wait().await;
        tear.barrier.wait().await;
        let (_, after) = self.send(direct, request, asked).await?;
        let [before, after] =
            [&before, &after].map(|answer| answer["Responses"][TABLE].as_array().unwrap().iter());
        let items = before.filter(|item| tear.is_of(item)).chain(after.filter(|item| !tear.is_of(item)));
        let answer = json!({"Responses": {TABLE: Vec::from_iter(items)}});
        Ok((HttpResponse::new(200.try_into().unwrap(), answer.to_string().into()), answer))
    }

    async fn count_read(
        self,
        direct: SharedHttpConnector,
        request: HttpRequest,
        asked: Value,
    ) -> Result<HttpResponse, ConnectorError> {
        let keys = asked["RequestItems"][TABLE]["Keys"].as_array().cloned().unwrap_or_default();
        let tear = self.0.lock().tear.take_if(|tear| {
            tear.reads_to_go -= usize::from(keys.iter().any(|key| tear.is_of(key)));
            tear.reads_to_go == 0
        });
        let (response, answer) = match tear {
            Some(tear) => self.send_torn(&direct, request, asked, tear).await?,
            None => self.send(&direct, request, asked).await?,
        };
        let reads = &mut self.0.lock().reads;
        reads.requests += 1;
        reads.keys += keys.len();
        reads.rows += answer["Items"].as_array().map_or(0, Vec::len);
        Ok(response)
    }

    pub fn wrapper(&self) -> Box<dyn FnOnce(SharedHttpClient) -> SharedHttpClient + Send> {
        let wire = self.clone();
        Box::new(|direct| SharedHttpClient::new(Wrapped(wire, direct)))
    }

    fn plan_for(&self, transaction: &mut Value) -> (Option<Arc<Barrier>>, Option<Disturbance>) {
        use Disturbance::*;
        let mut plan = self.0.lock();
        plan.transactions += 1;
        if plan.calendars_unguarded {
            let actions = transaction.get_mut("TransactItems").and_then(Value::as_array_mut);
            for put in actions.into_iter().flatten().filter_map(|action| action.get_mut("Put")) {
                if put["Item"]["item_kind"]["S"] == "calendar_day" {
                    put.as_object_mut().unwrap().retain(|name, _| name == "Item" || name == "TableName");
                }
            }
        }
        // The SDK's retry of a lone write has no token, and is the same request.
        let token = transaction.get("ClientRequestToken").unwrap_or(transaction).clone();
        if plan.unanswered_tokens.contains(&token) {
            return (None, Some(LostReply));
        }
        let gate = plan.gate.as_mut().filter(|(_, left)| *left > 0).map(|(barrier, left)| {
            *left -= 1;
            barrier.clone()
        });
        let disturbance = plan.scripted.pop_front().or_else(|| {
            let (random, percent) = plan.random.as_mut()?;
            (random.u8(..100) < *percent)
                .then(|| random.choice([Conflict, ThrottledItem, Throttled, LostReply]))?
        });
        plan.disturbed += usize::from(disturbance.is_some());
        if disturbance == Some(LostReply) {
            plan.unanswered_tokens.push(token);
        }
        (gate, disturbance)
    }
}

#[derive(Debug)]
struct Wrapped<T>(Wire, T);

impl HttpClient for Wrapped<SharedHttpClient> {
    fn http_connector(
        &self,
        settings: &HttpConnectorSettings,
        components: &RuntimeComponents,
    ) -> SharedHttpConnector {
        SharedHttpConnector::new(Wrapped(self.0.clone(), self.1.http_connector(settings, components)))
    }
}

impl HttpConnector for Wrapped<SharedHttpConnector> {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let (wire, direct) = (self.0.clone(), self.1.clone());
        let mut asked: Value = serde_json::from_slice(request.body().bytes().unwrap()).unwrap();
        let operation = request.headers().get("x-amz-target").and_then(|target| target.split('.').nth(1));
        let is_lone_write = matches!(operation, Some("PutItem" | "DeleteItem"));
        if !is_lone_write && operation != Some("TransactWriteItems") {
            return HttpConnectorFuture::new(wire.count_read(direct, request, asked));
        }
        let (gate, disturbance) = wire.plan_for(&mut asked);
        HttpConnectorFuture::new(async move {
            if let Some(gate) = gate {
                gate.wait().await;
            }
            let cancelled =
                |code| error(400, "TransactionCanceledException", json!([{"Code": "None"}, {"Code": code}]));
            Ok(match disturbance {
                None => wire.send(&direct, request, asked).await?.0,
                Some(Disturbance::Conflict | Disturbance::ThrottledItem) if is_lone_write => {
                    error(400, "TransactionConflictException", json!([]))
                }
                Some(Disturbance::Conflict) => cancelled("TransactionConflict"),
                Some(Disturbance::ThrottledItem) => cancelled("ThrottlingError"),
                Some(Disturbance::Throttled) => error(400, "ThrottlingException", json!([])),
                Some(Disturbance::LostReply) => {
                    wire.send(&direct, request, asked).await?;
                    error(500, "InternalServerError", json!([]))
                }
            })
        })
    }
}

fn error(status: u16, kind: &str, reasons: Value) -> HttpResponse {
    let body =
        json!({"__type": format!("com.amazonaws.dynamodb.v20120810#{kind}"), "CancellationReasons": reasons});
    HttpResponse::new(status.try_into().unwrap(), body.to_string().into())
}
