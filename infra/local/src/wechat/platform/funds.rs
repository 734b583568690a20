//! Where a seller's money is. Balances are never stored: they are worked out from its payments.

use anyhow::Result;
use chrono::TimeDelta;
use nightdesk_domain::{Fen, Timestamp};
use serde::{Deserialize, Serialize};

use super::share_returns::ShareReturn;
use super::shares::Share;
use super::subsidies::{Subsidy, SubsidyReturn};
use crate::wechat::fees::fee_fen;
use crate::wechat::records::{PaymentRecord, Records};
use crate::wechat::shipping;
use crate::wechat::wire::{Refusal, allow};

/// After this the remainder goes to the seller.
const LONGEST_HOLD: TimeDelta = TimeDelta::days(180);
const EARLIEST_SHARE: TimeDelta = TimeDelta::seconds(30);

/// All that has passed between the platform and the seller over one payment.
#[derive(Default, Serialize, Deserialize)]
pub struct Sharing {
    /// Whether the prepay said `profit_sharing`.
    pub is_flagged: bool,
    pub declared_subsidy_fen: Fen,
    pub shares: Vec<Share>,
    pub share_returns: Vec<ShareReturn>,
    pub subsidy: Option<Subsidy>,
    pub is_subsidy_cancelled: bool,
    pub subsidy_returns: Vec<SubsidyReturn>,
}

impl Sharing {
    /// Before any returns.
    pub fn sent_fen(&self) -> Fen {
        self.shares.iter().map(Share::sent_fen).sum()
    }

    /// Net of returns.
    pub fn shared_fen(&self) -> Fen {
        self.sent_fen() - self.share_returns.iter().map(|back| back.amount_fen).sum::<Fen>()
    }

    /// Net of returns.
    pub fn subsidy_fen(&self) -> Fen {
        self.paid_subsidy_fen() - self.subsidy_returns.iter().map(|back| back.amount_fen).sum::<Fen>()
    }

    fn paid_subsidy_fen(&self) -> Fen {
        self.subsidy.as_ref().map_or(0, |subsidy| subsidy.amount_fen)
    }
}

/// What one payment adds to its seller's balance.
#[derive(Default)]
pub struct Proceeds {
    /// With the subsidy, and without the fee and the refunds. The ceiling on shares is a part of this.
    pub earned_fen: Fen,
    /// What is left of that after shares.
    pub total_fen: Fen,
    /// The part that waits to be shared, while sharing is open.
    pub frozen_fen: Option<Fen>,
}

impl Proceeds {
    pub fn of(records: &Records, payment: &PaymentRecord, now: Timestamp) -> Result<Self> {
        let Some(paid_at) = payment.paid_at else { return Ok(Self::default()) };
        let sharing = &payment.sharing;
        let refunds = records.standing_refunds_of(&payment.id)?;
        let net_fen = payment.amount_fen - fee_fen(payment.amount_fen);
        let earned_fen =
            net_fen + sharing.subsidy_fen() - refunds.iter().map(|refund| refund.cost_fen()).sum::<Fen>();

        let is_open = sharing.is_flagged
            && now < paid_at + LONGEST_HOLD
            && sharing.shares.iter().all(|share| share.released_fen.is_none())
            && !payment.is_wholly_refunded(&refunds);
        let refunded = refunds.iter().filter(|refund| refund.is_from_frozen).map(|refund| refund.cost_fen());
        let returned = sharing.subsidy_returns.iter().filter(|back| back.is_from_frozen);
        let spent_fen: Fen = refunded.chain(returned.map(|back| back.amount_fen)).sum();
        let frozen_fen = net_fen + sharing.paid_subsidy_fen() - sharing.sent_fen() - spent_fen;
        Ok(Self {
            earned_fen,
            total_fen: earned_fen - sharing.shared_fen(),
            frozen_fen: is_open.then_some(frozen_fen),
        })
    }
}

pub fn of_seller(records: &Records, seller_id: &str, now: Timestamp) -> Result<Vec<Proceeds>> {
    records.payments_to(seller_id)?.iter().map(|payment| Proceeds::of(records, payment, now)).collect()
}

/// The frozen money of a payment that may now be shared, released or subsidised.
pub fn shareable_fen(proceeds: &Proceeds, payment: &PaymentRecord, now: Timestamp) -> Result<Fen, Refusal> {
    allow(payment.sharing.is_flagged, "the payment was not opened for profit sharing")?;
    let frozen_fen = proceeds.frozen_fen.ok_or_else(|| Refusal::invalid_request("sharing has finished"))?;
    allow(shipping::is_settled(payment, now), "the payment has not been settled")?;
    Ok(frozen_fen)
}

pub fn check_age(payment: &PaymentRecord, now: Timestamp) -> Result<(), Refusal> {
    allow(
        payment.paid_at.is_some_and(|at| at + EARLIEST_SHARE <= now),
        "the payment is still being processed",
    )
}

/// Checks that the seller can pay out of this payment, and says whether that comes from its frozen money.
pub fn draw(
    records: &Records,
    payment: &PaymentRecord,
    amount_fen: Fen,
    wants_available: bool,
    now: Timestamp,
) -> Result<bool, Refusal> {
    let Some(seller_id) = &payment.seller else { return Ok(false) };
    let frozen_fen = Proceeds::of(records, payment, now)?.frozen_fen.filter(|_| !wants_available);
    let there_fen = match frozen_fen {
        Some(frozen_fen) => frozen_fen,
        None => {
            let all = of_seller(records, seller_id, now)?;
            all.iter().map(|proceeds| proceeds.total_fen - proceeds.frozen_fen.unwrap_or(0)).sum()
        }
    };
    if amount_fen > there_fen {
        return Err(Refusal::not_enough(match frozen_fen {
            Some(_) => "the payment's frozen money does not cover this",
            None => "the seller's available balance does not cover this",
        }));
    }
    Ok(frozen_fen.is_some())
}
