//! One request to an endpoint: who is calling, with what, and the receipt that makes it safe to repeat.

use std::ops::Deref;
use std::sync::Arc;

use chrono::TimeDelta;
use futures::FutureExt;
use futures::future::BoxFuture;
use http::{Method, header};
use nightdesk_domain::accounts::audit_log::Change;
use nightdesk_domain::accounts::role::{Permission, Role, Scope};
use nightdesk_domain::devices::Device;
use nightdesk_domain::integrations::api_key::ApiKey;
use nightdesk_domain::language::Language;
use nightdesk_domain::refusal::require;
use nightdesk_domain::text::as_stored;
use nightdesk_domain::{Id, Reason, Refusal, phrase};
use nightdesk_store::items::Receipt;
use nightdesk_store::{Error, Result, Tx, items};
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::app::App;
use super::declaration::{Access, Route};
use super::http::{MAX_BODY_BYTES, Request, context};
use super::reply::Reply;
use super::signer::Bearer;
use super::statement_guard::refuse_reversing_a_statement;
use super::wallet_guard::refuse_crediting_a_deleted_account;
use super::{api_keys, auth};

pub const DEVICE_TOKEN: &str = "device token";

/// A command's decision, with its outcome as JSON. With its types erased, the code around it is compiled once,
/// and not for each of several hundred endpoints.
pub(super) type Decision<'a> = dyn Fn(Tx) -> BoxFuture<'a, Result<Value>> + Sync + 'a;

pub(super) fn as_json<'a, T: Serialize>(
    outcome: impl Future<Output = Result<T>> + Send + 'a,
) -> BoxFuture<'a, Result<Value>> {
    Box::pin(async move { serde_json::to_value(outcome.await?).map_err(Error::fault) })
}

#[derive(Clone)]
pub struct Call(Arc<Admitted>);

pub struct Admitted {
    pub app: App,
    pub language: Language,
    route: Arc<Route>,
    request: Request,
    bearer: Option<Bearer>,
    pub(super) api_key: Option<ApiKey>,
    device: Option<Device>,
    /// On a staff route, those of the caller's roles that have the route's permission.
    roles: Vec<Role>,
    /// What the latest try at a save has changed, for the audit log.
    pub(super) edits: Mutex<Vec<Change>>,
}

impl Deref for Call {
    type Target = Admitted;

    fn deref(&self) -> &Admitted {
        &self.0
    }
}

impl Call {
    pub(super) async fn admit(
        app: App,
        route: Arc<Route>,
        language: Language,
        request: Request,
    ) -> Result<Self> {
        let access = route.access;
        require(request.body().len() <= MAX_BODY_BYTES, Reason::TooLarge)?;
        let (bearer, api_key) = match access {
            Access::Public | Access::Signed | Access::Device => (None, None),
            Access::User | Access::Worker | Access::Staff(_) => {
                let token = bearer_token(&request).ok_or(Reason::NotSignedIn)?;
                match api_keys::admit(&app, &route, token).await? {
                    None => (Some(app.signer().await?.read_access_token(token, app.now())?), None),
                    api_key => (None, api_key),
                }
            }
        };
        let mut roles = Vec::from_iter(api_key.as_ref().map(ApiKey::role));
        if let Access::Staff(permission) = access {
            // Read on every staff request, so that taking a role or a device away works at once.
            if let Some(bearer) = &bearer {
                roles = auth::user_of(&app.snapshot(), bearer).await?.roles;
            }
            roles.retain(|role| {
                role.has(permission)
                    || route.is_open_to_accountants && matches!(role, Role::Accountant { .. })
            });
            require(!roles.is_empty(), Reason::NotAllowed)?;
        }
        let device =
            if access == Access::Device { Some(calling_device(&app, &request).await?) } else { None };
        Ok(Self(Arc::new(Admitted {
            app,
            language,
            route,
            request,
            bearer,
            api_key,
            device,
            roles,
            edits: Mutex::default(),
        })))
    }

    pub(super) fn parse<I: DeserializeOwned>(&self) -> Result<I, Refusal> {
        parse(self.request.method(), self.request.uri().query().unwrap_or_default(), self.request.body())
    }

    pub fn bearer(&self) -> Result<&Bearer, Refusal> {
        self.bearer.as_ref().ok_or_else(|| Reason::NotSignedIn.into())
    }

    /// On a staff route, this can be the id of an API key.
    pub fn user_id(&self) -> Result<&Id, Refusal> {
        match &self.api_key {
            Some(key) => Ok(&key.key_id),
            None => Ok(&self.bearer()?.user_id),
        }
    }

    pub fn device(&self) -> Result<&Device, Refusal> {
        self.device.as_ref().ok_or_else(|| Reason::NotSignedIn.into())
    }

    pub fn source_ip(&self) -> String {
        context(&self.request).and_then(|context| context.http.source_ip.clone()).unwrap_or_default()
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// Refuses anything outside the caller's scope as not found, so that they cannot tell whether it exists.
    pub fn authorize(&self, scope: Option<&Scope>, kind: &str) -> Result<(), Refusal> {
        if self.roles.iter().any(|role| role.reaches(scope)) { Ok(()) } else { Err(Refusal::not_found(kind)) }
    }

    /// Whether the caller manages this scope, and does not merely work in it.
    pub fn manages(&self, scope: &Scope) -> bool {
        self.roles.iter().any(|role| role.has(Permission::Manage) && role.reaches(Some(scope)))
    }

    /// Whether the caller owns this scope's merchant, or administers the platform.
    pub fn owns(&self, scope: &Scope) -> bool {
        self.roles.iter().any(|role| role.has(Permission::Own) && role.reaches(Some(scope)))
    }

    pub(super) fn path(&self) -> &'static str {
        self.route.path
    }

    /// Commits a decision together with its outcome, so that a retry has one effect and the first answer.
    pub async fn command<T, F>(&self, decide: impl Fn(Tx) -> F + Sync) -> Result<T>
    where
        T: Serialize + DeserializeOwned,
        F: Future<Output = Result<T>> + Send,
    {
        from_json(self.run_command(&|tx| as_json(decide(tx))).await?)
    }

    pub(super) async fn run_command(&self, decide: &Decision<'_>) -> Result<Value> {
        let checked = |tx: Tx| async move {
            if self.route.business.is_some() {
                tx.prefetch(items::settings());
                tx.prefetch(items::subscribers());
            }
            let outcome = self.while_signed_in(tx.clone(), decide(tx.clone())).await;
            if let Some(business) = self.route.business {
                tx.peek(items::settings()).await?.unwrap_or_default().businesses.require(business)?;
            }
            let outcome = outcome?;
            if !self.roles.is_empty() {
                refuse_crediting_a_deleted_account(&tx).boxed().await?;
                self.complete_audit_record(&tx)?;
            }
            if !self.roles.is_empty() && !self.roles.contains(&Role::PlatformAdmin) {
                refuse_reversing_a_statement(&self.app, &tx).boxed().await?;
            }
            Ok(outcome)
        };
        self.commit_with_receipt(self.user_id().ok(), &|tx| checked(tx).boxed()).await
    }

    /// As [`Call::command`], for an outcome that is the reply.
    pub async fn reply<T, F>(&self, decide: impl Fn(Tx) -> F + Sync) -> Result<Reply<T>>
    where
        T: Serialize,
        F: Future<Output = Result<T>> + Send,
    {
        Ok(Reply::from_json(self.run_command(&|tx| as_json(decide(tx))).await?))
    }

    /// Refuses the outcome of `work` if the caller's device is signed out. The check joins the first read that
    /// `work` makes in `tx`, so it costs no round trip.
    pub(super) async fn while_signed_in(&self, tx: Tx, work: BoxFuture<'_, Result<Value>>) -> Result<Value> {
        let Some(bearer) = &self.bearer else { return work.await };
        auth::prefetch(&tx, bearer);
        let outcome = work.await;
        auth::require_live(&tx, bearer).await?;
        outcome
    }

    /// For an endpoint that may act before its command. Staff were checked as their roles were read.
    pub(super) async fn require_signed_in(&self) -> Result<()> {
        match &self.bearer {
            Some(bearer) if self.roles.is_empty() => auth::require_live(&self.app.snapshot(), bearer).await,
            _ => Ok(()),
        }
    }

    /// On a public route, the user whose good token came with the request.
    pub async fn visitor_id(&self) -> Result<Option<Id>> {
        let Some(token) = bearer_token(&self.request) else { return Ok(None) };
        let Ok(bearer) = self.app.signer().await?.read_access_token(token, self.app.now()) else {
            return Ok(None);
        };
        Ok(auth::is_live(&self.app.snapshot(), &bearer).await?.then_some(bearer.user_id))
    }

    /// As [`Call::visitor_id`], where the answer depends on who asks. An expired token is refused, so that the
    /// client refreshes it.
    pub async fn reader_id(&self) -> Result<Option<Id>> {
        if let Some(token) = bearer_token(&self.request) {
            self.app.signer().await?.read_access_token(token, self.app.now())?;
        }
        self.visitor_id().await
    }

    /// As [`Call::command`], for a route that learns who is calling from its input. With no user there
    /// is nobody to keep an `Idempotency-Key` for.
    pub async fn command_for<T, F>(&self, user_id: Option<&Id>, decide: impl Fn(Tx) -> F + Sync) -> Result<T>
    where
        T: Serialize + DeserializeOwned,
        F: Future<Output = Result<T>> + Send,
    {
        from_json(self.commit_with_receipt(user_id, &|tx| as_json(decide(tx))).await?)
    }

    async fn commit_with_receipt(&self, user_id: Option<&Id>, decide: &Decision<'_>) -> Result<Value> {
        let keyed = user_id.zip(self.idempotency_key()?);
        let (receipt_id, fingerprint) = &self.receipt_names(keyed).await?;

        let attempt = |tx: Tx| async move {
            tx.prefetch(items::receipt(receipt_id));
            let decided = decide(tx.clone()).await;
            let mut earlier = tx.peek(items::receipt(receipt_id)).await?;
            if earlier.is_none()
                && keyed.is_some()
                && decided.as_ref().is_err_and(may_be_caused_by_a_duplicate)
            {
                // A duplicate of this request may have committed between our reads, and caused the refusal.
                earlier = self.app.store.get(items::receipt(receipt_id)).await?;
            }
            if let Some(receipt) = earlier.filter(|receipt| tx.now() < receipt.expires_at) {
                tx.discard();
                return first_answer(&receipt, fingerprint);
            }
            let outcome = decided?;
            if keyed.is_some() || tx.has_writes() {
                tx.put(&Receipt {
                    receipt_id: receipt_id.clone(),
                    fingerprint: fingerprint.clone(),
                    outcome: outcome.to_string(),
                    expires_at: tx.now() + TimeDelta::hours(24),
                })?;
            }
            Ok(outcome)
        };
        self.app.commit(attempt).await
    }

    /// The first answer under this request's key, for an endpoint that has work to do before its command.
    pub async fn replay<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let Some(key) = self.idempotency_key()? else { return Ok(None) };
        let (receipt_id, fingerprint) = self.receipt_names(Some((self.user_id()?, key))).await?;
        let receipt = self.app.store.get(items::receipt(&receipt_id)).await?;
        let receipt = receipt.filter(|receipt| self.app.now() < receipt.expires_at);
        receipt.map(|receipt| from_json(first_answer(&receipt, &fingerprint)?)).transpose()
    }

    /// The receipt's id, and the fingerprint of the body.
    async fn receipt_names(&self, keyed: Option<(&Id, &str)>) -> Result<(String, String)> {
        let signer = self.app.signer().await?;
        // Without an idempotency key, the receipt still protects this request if DynamoDB's reply is lost.
        let receipt_id = keyed.map_or_else(
            || self.app.snapshot().new_id().to_string(),
            |(user_id, key)| signer.digest("receipt", &format!("{user_id} {} {key}", self.route.path)),
        );
        // The body is compared as a JSON value, so that spacing and the order of fields do not count.
        let body = serde_json::from_slice::<Value>(self.request.body()).unwrap_or_default();
        Ok((receipt_id, signer.digest("body", &body.to_string())))
    }

    pub fn idempotency_key(&self) -> Result<Option<&str>, Refusal> {
        let Some(key) = self.request.headers().get("idempotency-key") else { return Ok(None) };
        let key = key.to_str().ok().filter(|key| (1..=128).contains(&key.len()));
        let refusal = || {
            Refusal::invalid(
                "Idempotency-Key",
                phrase!("expected 1 to 128 ASCII characters", "应为 1 到 128 个半角字符"),
            )
        };
        key.map(Some).ok_or_else(refusal)
    }
}

/// A duplicate request cannot cause `JobTaken`, so a worker who loses a grab is refused without a second read.
fn may_be_caused_by_a_duplicate(error: &Error) -> bool {
    !matches!(error, Error::Refused(refusal) if refusal.reason == Reason::JobTaken)
}

fn first_answer(receipt: &Receipt, fingerprint: &str) -> Result<Value> {
    require(receipt.fingerprint == fingerprint, Reason::KeyReused)?;
    serde_json::from_str(&receipt.outcome).map_err(Error::fault)
}

fn from_json<T: DeserializeOwned>(outcome: Value) -> Result<T> {
    as_stored(|| serde_json::from_value(outcome)).map_err(Error::fault)
}

/// Reads a GET's query string or a POST's JSON, naming the field that is wrong.
pub fn parse<I: DeserializeOwned>(method: &Method, query: &str, body: &[u8]) -> Result<I, Refusal> {
    if method == Method::GET {
        let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
        return serde_path_to_error::deserialize(fields).map_err(|error| explain("query", &error));
    }
    let object = serde_json::from_slice(if body.is_empty() { b"{}" } else { body }).map_err(|cause| {
        Refusal::invalid("body", phrase!("expected a JSON object: {cause}", "格式不正确"))
    })?;
    parse_object(object)
}

pub(super) fn parse_object<I: DeserializeOwned>(body: Map<String, Value>) -> Result<I, Refusal> {
    serde_path_to_error::deserialize(Value::Object(body)).map_err(|error| explain("body", &error))
}

fn explain(whole: &str, error: &serde_path_to_error::Error<impl std::fmt::Display>) -> Refusal {
    let field = if error.path().iter().len() == 0 { whole.to_owned() } else { error.path().to_string() };
    Refusal::unreadable(&field, &error.inner().to_string())
}

fn bearer_token(request: &Request) -> Option<&str> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

async fn calling_device(app: &App, request: &Request) -> Result<Device> {
    let token = bearer_token(request).ok_or(Reason::NotSignedIn)?;
    let [device_id, credential_id] =
        app.signer().await?.unseal(DEVICE_TOKEN, token).ok_or(Reason::NotSignedIn)?;
    let device = app.store.get(items::device(&device_id)).await?;
    Ok(device.filter(|device| device.credential_id == credential_id).ok_or(Reason::SignedOut)?)
}
