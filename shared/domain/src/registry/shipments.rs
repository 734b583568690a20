//! What WeChat must be told has been delivered, and when. It holds a mini-program's money until it is told.

use chrono::TimeDelta;

use super::AnyOrder;
use crate::mall::{MallOrder, ProductKind, SubOrderState};
use crate::money::method::Method;
use crate::money::provider::Channel;
use crate::orders::Receipt;
use crate::shipping::Tracking;
use crate::{Id, Timestamp};

/// WeChat wants to hear within two days, and a job that is booked ahead may have no worker by then.
const REPORTED_WITHIN: TimeDelta = TimeDelta::hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handover {
    /// A booking, a balance, or a code to show.
    Virtual,
    Pickup,
    Courier(Vec<Tracking>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shipment {
    /// Of the payment, or of one seller's trade in it.
    pub number: Id,
    pub handover: Handover,
    pub due_at: Timestamp,
}

impl AnyOrder {
    /// One for each mini-program payment that is ready to be reported. One that is wholly refunded needs none.
    pub fn shipments(&self) -> Vec<Shipment> {
        let order = self.order();
        let needs_one = |receipt: &Receipt| {
            matches!(receipt.payment.method, Method::Wechat { channel: Channel::MiniProgram, .. })
                && order.refundable_fen(*receipt) > 0
        };
        let shipment = |receipt: Receipt| {
            let paid_at = receipt.payment.paid_at?;
            let (handover, due_at) = match self {
                Self::Mall(mall) => (handover_of(mall, receipt)?, paid_at),
                Self::Job(job) if job.takings == 0 && order.settled_fee_fen().is_none() => {
                    (Handover::Virtual, paid_at + REPORTED_WITHIN)
                }
                _ => (Handover::Virtual, paid_at),
            };
            Some(Shipment { number: receipt.number().clone(), handover, due_at })
        };
        order.receipts().filter(needs_one).filter_map(shipment).collect()
    }
}

/// `None` until every shop that the money is for has sent its goods, or has them ready.
fn handover_of(mall: &MallOrder, receipt: Receipt) -> Option<Handover> {
    let paid_for = mall
        .sub_orders
        .iter()
        .filter(|sub| receipt.trade.is_none_or(|trade| trade.shop_ids.contains(&sub.shop_id)));
    let goods = Vec::from_iter(paid_for.filter(|sub| !sub.is_void() && sub.kind == ProductKind::Goods));
    if goods.iter().any(|sub| matches!(sub.state(), SubOrderState::Unpaid | SubOrderState::ToShip)) {
        return None;
    }
    let parcels =
        Vec::from_iter(goods.iter().filter(|sub| sub.is_shipped()).filter_map(|sub| sub.tracking.clone()));
    Some(match (parcels.is_empty(), goods.is_empty()) {
        (false, _) => Handover::Courier(parcels),
        (true, false) => Handover::Pickup,
        (true, true) => Handover::Virtual,
    })
}
