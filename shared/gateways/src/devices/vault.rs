//! Encrypts vendors' credentials, so that the table and its backups do not hold them.

use std::sync::Arc;

use aws_lc_rs::aead::{AES_256_GCM, Aad, NONCE_LEN, Nonce, RandomizedNonceKey};
use aws_lc_rs::digest::{SHA256, digest};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use nightdesk_domain::Id;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_domain::devices::vendor_account::VendorAccount;

use super::vendor::Session;
use crate::Unavailable;
use crate::secrets::Secret;

const SERVICE: &str = "vault";

#[derive(Clone)]
pub struct Vault(pub Arc<dyn Secret>);

/// What is sealed for one account cannot be opened as another's.
fn owner(merchant_id: &Id, driver: Driver) -> Aad<String> {
    Aad::from(format!("{merchant_id} {driver}"))
}

fn failed(error: impl std::error::Error) -> Unavailable {
    Unavailable::new(SERVICE, error)
}

impl Vault {
    async fn key(&self) -> Result<RandomizedNonceKey, Unavailable> {
        let key = digest(&SHA256, self.0.value().await?.as_bytes());
        RandomizedNonceKey::new(&AES_256_GCM, key.as_ref()).map_err(failed)
    }

    pub async fn seal(
        &self,
        merchant_id: &Id,
        driver: Driver,
        session: &Session,
    ) -> Result<String, Unavailable> {
        let key = self.key().await?;
        let mut bytes = serde_json::to_vec(session).map_err(failed)?;
        let nonce = key.seal_in_place_append_tag(owner(merchant_id, driver), &mut bytes).map_err(failed)?;
        Ok(STANDARD.encode([nonce.as_ref().as_slice(), &bytes].concat()))
    }

    /// `None` if it was sealed under another key, or for another account.
    pub async fn open(&self, account: &VendorAccount) -> Result<Option<Session>, Unavailable> {
        let key = self.key().await?;
        let open = || {
            let mut bytes = STANDARD.decode(&account.sealed).ok()?;
            let (nonce, sealed) = bytes.split_first_chunk_mut::<NONCE_LEN>()?;
            let owner = owner(&account.merchant_id, account.driver);
            serde_json::from_slice(key.open_in_place(Nonce::from(&*nonce), owner, sealed).ok()?).ok()
        };
        Ok(open())
    }
}

#[cfg(test)]
mod tests {
    use nightdesk_domain::Timestamp;

    use super::*;
    use crate::secrets::KnownSecret;

    #[tokio::test]
    async fn a_session_opens_only_under_its_own_key_merchant_and_driver() {
        let vault = |key: &str| Vault(Arc::new(KnownSecret(key.into())));
        let session = Session { secret: "hush".to_owned(), ..Session::default() };
        let sealed = vault("a").seal(&Id::new("ours"), Driver::Tuya, &session).await.unwrap();
        let open = async |key, merchant_id, driver| {
            let account = VendorAccount {
                merchant_id: Id::new(merchant_id),
                driver,
                sealed: sealed.clone(),
                linked_at: Timestamp::UNIX_EPOCH,
                renew_at: None,
                callback_key: None,
                problem: None,
                problem_found_by: None,
                device_count: 0,
            };
            vault(key).open(&account).await.unwrap().map(|session| session.secret)
        };
        assert_eq!(open("a", "ours", Driver::Tuya).await.as_deref(), Some("hush"));
        assert_eq!(open("b", "ours", Driver::Tuya).await, None);
        assert_eq!(open("a", "theirs", Driver::Tuya).await, None);
        assert_eq!(open("a", "ours", Driver::Ttlock).await, None);
    }
}
