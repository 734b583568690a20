//! Everything that Nightdesk signs: access tokens, and short sealed strings such as door codes.

use std::sync::Arc;

use aws_lc_rs::{constant_time, hmac};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use nightdesk_domain::accounts::user::Session;
use nightdesk_domain::refusal::require;
use nightdesk_domain::{Id, Reason, Timestamp};
use nightdesk_store::{Error, Result};
use serde::{Deserialize, Serialize};

/// The claims of an access token.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bearer {
    #[serde(rename = "sub")]
    pub user_id: Id,
    #[serde(rename = "sid")]
    pub session_id: Id,
    pub device_id: Id,
    exp: i64,
}

pub struct Signer {
    secret: Arc<str>,
}

impl Signer {
    pub(super) fn new(secret: Arc<str>) -> Self {
        Self { secret }
    }

    pub fn access_token(&self, session: &Session, expires_at: Timestamp) -> Result<String> {
        let claims = Bearer {
            user_id: session.user_id.clone(),
            session_id: session.session_id.clone(),
            device_id: session.device_id.clone(),
            exp: expires_at.timestamp(),
        };
        let key = EncodingKey::from_secret(self.mac("jwt", "").as_ref()).map_err(Error::fault)?;
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &key).map_err(Error::fault)
    }

    pub fn read_access_token(&self, token: &str, now: Timestamp) -> Result<Bearer> {
        let mut validation = Validation::new(Algorithm::HS256);
        // The library would ask the system's clock.
        validation.validate_exp = false;
        let key = DecodingKey::from_secret(self.mac("jwt", "").as_ref()).map_err(Error::fault)?;
        let bearer: Bearer =
            jsonwebtoken::decode(token, &key, &validation).map_err(|_| Reason::NotSignedIn)?.claims;
        require(now.timestamp() < bearer.exp, Reason::TokenExpired)?;
        Ok(bearer)
    }

    /// Joins ids and numbers with dots, and adds a signature that is good for this purpose alone.
    pub fn seal(&self, purpose: &str, parts: &[&str]) -> String {
        let text = parts.join(".");
        format!("{text}.{}", self.digest(purpose, &text))
    }

    pub fn unseal<const N: usize>(&self, purpose: &str, sealed: &str) -> Option<[Id; N]> {
        let (text, signature) = sealed.rsplit_once('.')?;
        constant_time::verify_slices_are_equal(self.digest(purpose, text).as_bytes(), signature.as_bytes())
            .ok()?;
        text.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<Id>>>()?.try_into().ok()
    }

    /// 128 bits in hex, from which the text cannot be guessed without the secret.
    pub fn digest(&self, purpose: &str, text: &str) -> String {
        hex::encode(&self.mac(purpose, text).as_ref()[..16])
    }

    fn mac(&self, purpose: &str, text: &str) -> hmac::Tag {
        hmac::sign(
            &hmac::Key::new(hmac::HMAC_SHA256, self.secret.as_bytes()),
            format!("{purpose}\n{text}").as_bytes(),
        )
    }
}
