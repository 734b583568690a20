//! Signing devices in: a short-lived access token, and a refresh token that rotates.

use chrono::TimeDelta;
use nightdesk_domain::job::Worker;
use nightdesk_domain::refusal::require;
use nightdesk_domain::user::{Session, User};

use crate::prelude::*;
use crate::runtime::signer::{Bearer, Signer};

const ACCESS_LIFE: TimeDelta = TimeDelta::minutes(15);
const REFRESH: &str = "refresh token";

#[derive(Serialize, JsonSchema)]
pub struct Tokens {
    pub user_id: Id,
    /// Send it as `Authorization: Bearer`.
    pub token: String,
    pub expires_at: Instant,
    /// Good once, on this device. Using it twice signs the device out.
    pub refresh_token: String,
}

impl Tokens {
    /// Tokens follow from the session and the secret, so none is ever stored.
    pub async fn of(app: &App, session: &Session) -> Result<Self> {
        let signer = app.signer().await?;
        let expires_at = session.expires_at - Session::IDLE_LIFE + ACCESS_LIFE;
        Ok(Self {
            user_id: session.user_id.clone(),
            token: signer.access_token(session, expires_at)?,
            expires_at,
            refresh_token: signer
                .seal(REFRESH, &[&session.user_id, &session.session_id, &session.generation.to_string()]),
        })
    }
}

pub struct RefreshToken {
    pub user_id: Id,
    pub session_id: Id,
    pub generation: u32,
}

impl RefreshToken {
    pub fn read(signer: &Signer, token: &str) -> Option<Self> {
        let [user_id, session_id, generation] = signer.unseal(REFRESH, token)?;
        Some(Self { user_id, session_id, generation: generation.parse().ok()? })
    }
}

/// Replaces any earlier session on that device.
pub fn start(tx: &Tx, user_id: &Id, device_id: &Id) -> Result<Session> {
    let session = Session {
        user_id: user_id.clone(),
        device_id: device_id.clone(),
        session_id: tx.new_id(),
        generation: 0,
        signed_in_at: tx.now(),
        expires_at: tx.now() + Session::IDLE_LIFE,
    };
    tx.overwrite(&session)?;
    Ok(session)
}

pub fn want(tx: &Tx, bearer: &Bearer) {
    tx.want(items::user(&bearer.user_id));
    tx.want(items::session(&bearer.user_id, &bearer.device_id));
}

/// Whether the token's device was signed in when `tx` began. A deleted user's sessions are erased a little later.
pub async fn is_live(tx: &Tx, bearer: &Bearer) -> Result<bool> {
    want(tx, bearer);
    let session = tx.peek_stored(items::session(&bearer.user_id, &bearer.device_id)).await?;
    Ok(session.is_some_and(|session| session.session_id == bearer.session_id)
        && tx.peek_stored(items::user(&bearer.user_id)).await?.is_some())
}

pub async fn require_live(tx: &Tx, bearer: &Bearer) -> Result<()> {
    Ok(require(is_live(tx, bearer).await?, Reason::SignedOut)?)
}

/// The caller, on whom the commit then relies.
pub async fn user_of(tx: &Tx, bearer: &Bearer) -> Result<User> {
    require_live(tx, bearer).await?;
    Ok(tx.get(items::user(&bearer.user_id)).await?.ok_or(Reason::SignedOut)?)
}

/// Signs a device out. A worker also goes offline, since that device may be the one that would hear of a job.
pub async fn end(tx: &Tx, user_id: &Id, device_id: &Id) -> Result<()> {
    tx.delete(items::session(user_id, device_id));
    match tx.peek(items::worker(user_id)).await? {
        Some(worker) => tx.put(&Worker { position: None, ..worker }),
        None => Ok(()),
    }
}

/// Signs out as many devices as fit in a transaction, and says whether there may be more.
pub async fn end_some(tx: Tx, app: &App, user_id: &Id, spared: Option<&Id>) -> Result<bool> {
    let page = app.store.page(&items::sessions(user_id), &Span::first(50)).await?;
    for session in page.items.iter().filter(|session| Some(&session.device_id) != spared) {
        end(&tx, user_id, &session.device_id).await?;
    }
    Ok(page.next.is_some())
}

pub async fn end_the_rest(app: &App, user_id: &Id, spared: Option<&Id>) -> Result<()> {
    while app.commit(|tx| end_some(tx, app, user_id, spared)).await? {}
    Ok(())
}
