//! Signing devices in: a short-lived access token, and a refresh token that rotates.

use chrono::TimeDelta;
use nightdesk_domain::accounts::user::Session;

use crate::prelude::*;
use crate::runtime::signer::Signer;

const ACCESS_LIFE: TimeDelta = TimeDelta::minutes(15);
const REFRESH: &str = "refresh token";

#[derive(Serialize, JsonSchema)]
pub struct Tokens {
    pub user_id: Id,
    /// Send it as `Authorization: Bearer`.
    pub token: String,
    pub expires_at: Timestamp,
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
