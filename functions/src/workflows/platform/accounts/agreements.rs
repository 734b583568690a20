//! The privacy policy and terms that are in force, and agreeing to them.

use nightdesk_domain::accounts::consent::{Agreement, Consent};
use nightdesk_domain::registry::privacy::PrivacySettings;

use crate::prelude::*;
use crate::workflows::{imports, settings};

pub async fn privacy_settings(tx: &Tx) -> Result<PrivacySettings> {
    tx.prefetch(items::settings());
    Ok(tx.peek(items::privacy_settings()).await?.unwrap_or_default())
}

pub async fn current(tx: &Tx) -> Result<Agreement> {
    let (privacy, settings) = (privacy_settings(tx).await?, settings::load(tx).await?);
    let (privacy_policy, terms) = (privacy.policy_in_force(&settings), privacy.terms_in_force(&settings));
    let words = [&privacy_policy.en, &privacy_policy.zh, &terms.en, &terms.zh].map(String::as_str).join("\0");
    Ok(Agreement { version: imports::id_for(&words), privacy_policy, terms })
}

/// Agreeing again keeps the first time.
pub async fn agree(tx: &Tx, user_id: &Id, agreement: &Agreement) -> Result<()> {
    let version = &agreement.version;
    tx.prefetch(items::agreement(version));
    if tx.get(items::consent(user_id, version)).await?.is_some() {
        return Ok(());
    }
    if tx.peek(items::agreement(version)).await?.is_none() {
        tx.overwrite(agreement)?;
    }
    tx.put(&Consent { user_id: user_id.clone(), version: version.clone(), agreed_at: tx.now() })
}
