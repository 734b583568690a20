//! Redeeming vouchers: finding out what one is, storing the attempt, asking its platform, and handing over what it buys.

pub mod following;
mod goods;
pub mod lookup;
pub mod reconciliation;
pub mod shops;

use std::collections::BTreeSet;

use nightdesk_domain::effects::Action;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::orders::Purchase;
use nightdesk_domain::venues::Venue;
use nightdesk_domain::visits::{Visit, VisitState};
use nightdesk_domain::vouchers::{Deal, Redemption, RedemptionState, Voucher, VoucherLock, VoucherWay};

use crate::prelude::*;
use crate::workflows::{effects, imports, orders, visits};

/// A voucher that is good, with what it buys.
#[derive(Clone)]
pub struct Found {
    pub voucher: Voucher,
    pub deal: Deal,
}

/// Names a voucher without giving its code away. It is one merchant's, since staff can type any code.
pub fn digest(source: VoucherSource, merchant_id: &Id, key: &str) -> String {
    imports::id_for(&format!("{source} {merchant_id} {key}")).to_string()
}

/// Douyin knows a voucher by an id, and staff by its code.
fn digests(voucher: &Voucher, merchant_id: &Id) -> BTreeSet<String> {
    let names = [&voucher.key, &voucher.code].into_iter().filter(|name| !name.is_empty());
    names.map(|name| digest(voucher.source, merchant_id, name)).collect()
}

/// The latest redemption under each of a voucher's names.
pub async fn latest(tx: &Tx, voucher: &Voucher, merchant_id: &Id) -> Result<Vec<Redemption>> {
    let mut all = Vec::new();
    for digest in digests(voucher, merchant_id) {
        let Some(lock) = tx.get(items::voucher_lock(&digest)).await? else { continue };
        let mut redemption = tx.require(items::redemption(&lock.redemption_id)).await?;
        let can_lapse =
            redemption.state == RedemptionState::Held && redemption.voucher.way != VoucherWay::Staff;
        if can_lapse && following::waiting_visit(tx, &redemption).await?.is_none() {
            redemption.enter(RedemptionState::Abandoned, tx.now());
        }
        all.push(redemption);
    }
    Ok(all)
}

/// Stores the attempt, and puts the voucher on the visit if there is one. Everything that could keep the customer from
/// getting what it buys is checked here, before the platform is asked.
pub async fn begin(
    tx: &Tx,
    venue: &Venue,
    customer_id: &Id,
    Found { voucher, deal }: Found,
    visit: Option<&mut Visit>,
) -> Result<Redemption> {
    let now = tx.now();
    let visit_id = visit.as_ref().map(|visit| visit.id().clone());
    for earlier in latest(tx, &voucher, &venue.merchant_id).await? {
        let is_open = matches!(earlier.state, RedemptionState::Held | RedemptionState::Sent);
        if is_open && (&earlier.customer_id, &earlier.visit_id) == (customer_id, &visit_id) {
            return Ok(earlier);
        }
        earlier.make_way_for(&voucher)?;
        tx.put(&earlier)?;
    }
    let digests = digests(&voucher, &venue.merchant_id);
    let mut redemption = Redemption {
        visit_id,
        ..Redemption::new(tx.new_id(), venue.scope(), customer_id, voucher, deal, now)
    };
    let (redemption_id, way) = (redemption.redemption_id.clone(), redemption.voucher.way);
    if way != VoucherWay::Staff {
        orders::customer_account(tx, customer_id).await?.require_welcome(&venue.merchant_id)?;
    }
    let card = goods::try_out(tx, &redemption, venue).await?;

    // The caller goes on at once, so the effect is only for when it cannot.
    let mut follow_at = redemption.next_try(now);
    if let Some(visit) = visit {
        let card = card.ok_or_else(|| {
            Reason::VoucherNotValid.saying(phrase!(
                "This voucher is for classes, and not for a room.",
                "该券用于兑换次卡，不能抵扣时长。"
            ))
        })?;
        visits::sell_more(tx, visit, |visit, listing, context| {
            if way == VoucherWay::Staff {
                visit.waive_deposit()
            } else {
                visit.take_up()
            }
            match visit.state() {
                VisitState::Unpaid => visit.use_voucher(&card, listing, context),
                // An extension has no deposit to wait for, so the voucher is redeemed first and then used as a card.
                _ => visit.clone().use_voucher(&card, listing, &mut context.clone()),
            }
        })
        .await?;
        if visit.state() == VisitState::Unpaid {
            (redemption.state, follow_at) = (RedemptionState::Held, visit.hold_until);
        }
    }
    for digest in digests {
        tx.put(&VoucherLock { digest, redemption_id: redemption_id.clone() })?;
    }
    tx.put(&redemption)?;
    effects::schedule(tx, Action::FollowRedemption { redemption_id }, follow_at)?;
    Ok(redemption)
}
