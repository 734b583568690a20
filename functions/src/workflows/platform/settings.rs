//! Reading the deployment's settings.

use nightdesk_domain::registry::{MerchantRules, MerchantSettings, Settings};

use crate::prelude::*;

pub async fn load(tx: &Tx) -> Result<Settings> {
    Ok(tx.peek(items::settings()).await?.unwrap_or_default())
}

pub async fn of_merchant(tx: &Tx, merchant_id: &Id) -> Result<MerchantSettings> {
    let stored = tx.peek(items::merchant_settings(merchant_id)).await?;
    Ok(stored.unwrap_or_else(|| MerchantSettings {
        merchant_id: merchant_id.clone(),
        rules: MerchantRules::default(),
    }))
}
