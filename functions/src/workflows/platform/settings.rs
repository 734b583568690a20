//! Reading the deployment's settings.

use nightdesk_domain::registry::Settings;

use crate::prelude::*;

pub async fn load(tx: &Tx) -> Result<Settings> {
    Ok(tx.peek(items::settings()).await?.unwrap_or_default())
}
