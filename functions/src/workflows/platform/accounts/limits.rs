//! Holding managers to their merchant's daily limits.

use nightdesk_domain::accounts::audit_log::AuditRecord;
use nightdesk_domain::accounts::limits::DailyConcessions;

use crate::prelude::*;
use crate::workflows::settings;

/// Writes an action to the audit log, unless what it gives away takes the caller past a limit. Owners have none.
pub async fn record(tx: &Tx, call: &Call, record: AuditRecord) -> Result<()> {
    if let Some(scope) = record.scope.as_ref().filter(|scope| !call.owns(scope) && !record.given.is_nothing())
    {
        let (staff_id, merchant_id) = (record.staff_id.clone(), scope.merchant_id.clone());
        tx.prefetch(items::merchant_settings(&merchant_id));
        tx.prefetch(items::settings());
        let stored = tx.get(items::daily_concessions(&staff_id, &merchant_id)).await?;
        let limits = settings::of_merchant(tx, &merchant_id).await?.rules.manager_limits;
        let date = settings::load(tx).await?.business_date(tx.now());
        let fresh = DailyConcessions { staff_id, merchant_id, date, given: Default::default() };
        let mut today = stored.filter(|stored| stored.date >= date).unwrap_or(fresh);
        today.give(record.given, limits)?;
        tx.put(&today)?;
    }
    tx.put(&record)
}
