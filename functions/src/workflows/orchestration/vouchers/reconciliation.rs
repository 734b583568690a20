//! Comparing each day's redemptions with the platform's list.

use chrono::TimeDelta;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::time::{Date, Zone};
use nightdesk_domain::vouchers::{Differences, VoucherShop};
use nightdesk_gateways::vouchers::VoucherError;

use super::shops;
use crate::prelude::*;
use crate::workflows::{cases, imports};

const AFTER_MIDNIGHT: TimeDelta = TimeDelta::hours(5);
/// More than the two clocks can differ on one redemption.
const MARGIN: TimeDelta = TimeDelta::hours(1);
const MOST_CODES_IN_A_CASE: usize = 20;

pub fn due_at(shop: &VoucherShop) -> Timestamp {
    Zone::SHANGHAI.day(shop.unchecked_from).end + AFTER_MIDNIGHT
}

/// Takes one day, and returns when the next is due.
pub async fn step(app: &App, venue_id: &Id, source: VoucherSource) -> Result<Option<Timestamp>> {
    let Some(shop) = app.store.get(items::voucher_shop(venue_id, source)).await? else { return Ok(None) };
    if app.now() < due_at(&shop) {
        return Ok(Some(due_at(&shop)));
    }
    let date = shop.unchecked_from;
    let day = Zone::SHANGHAI.day(date);
    let around = Interval::new(day.start - TimeDelta::days(1), day.end + TimeDelta::days(1));
    let records = |link: shops::Link| async move {
        // Staff can record a voucher the day after they have redeemed it.
        let period = Interval::new(day.start - TimeDelta::days(1), day.end + MARGIN);
        link.platform.records(&link.session, &link.shop, period).await
    };
    let theirs = match shops::call(app, venue_id, source, records).await? {
        Ok(records) => records,
        // The shop has a case of its own, and the day is taken again once it is connected.
        Err(VoucherError::Credentials(_)) => return Ok(Some(app.now() + TimeDelta::hours(6))),
        Err(_) => return Ok(Some(app.now() + TimeDelta::minutes(15))),
    };
    let mut ours = app.store.all(&items::redemptions(venue_id), items::during(around)).await?;
    ours.retain(|redemption| redemption.voucher.source == source);
    // What was redeemed before the shop was connected is the old system's.
    let differences =
        &Differences::between(&ours, &theirs, Interval::new(day.start.max(shop.connected_at), day.end));

    app.commit(|tx| async move {
        let stored = tx.get(items::voucher_shop(venue_id, source)).await?;
        let Some(mut shop) = stored else { return Ok(None) };
        if *differences != Differences::default() {
            let [only_theirs, only_ours] = [&differences.only_theirs, &differences.only_ours]
                .map(|codes| Vec::from_iter(codes.iter().take(MOST_CODES_IN_A_CASE).cloned()));
            let case_id = Id::new(format!("{source}-{date}-{}", imports::id_for(venue_id)));
            let case = Case::of_platform(
                case_id,
                CaseKind::VouchersDiffer { source, date: Date(date), only_theirs, only_ours },
                tx.now(),
            );
            cases::open(&tx, Case { scope: Some(Scope::venue(&shop.merchant_id, venue_id)), ..case }).await?;
        }
        shop.unchecked_from = shop.unchecked_from.max(date + TimeDelta::days(1));
        tx.put(&shop)?;
        Ok(Some(due_at(&shop)))
    })
    .await
}
