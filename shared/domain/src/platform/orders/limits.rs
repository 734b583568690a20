//! How far an order may grow. Whatever it has taken in, each way of ending it must still work.

use super::{Order, PaymentState, Purpose};
use crate::{Reason, Refusal, phrase};

/// With those that were never paid. They all stay in the order's one item.
const MAX_PAYMENTS: usize = 60;
/// Further tries that are kept for a debt, which blocks its customer until it is paid.
const DEBT_PAYMENTS: usize = 30;
/// The transaction that ends an order refunds them all, and holds 100 items.
const MAX_RECEIVED_PAYMENTS: usize = 24;
/// Refunding one of these takes three items, where a payment through the provider takes one.
const MAX_DIRECT_PAYMENTS: usize = 8;
/// WeChat makes 50 refunds on a payment. The rest are kept for ending the order: one for each shop of a cart
/// and its open claim, or for each player's share.
const MAX_PARTIAL_REFUNDS: u32 = 30;

impl Order {
    /// For a step that sells more on the order.
    pub fn require_room_for_payment(&self) -> Result<(), Refusal> {
        let received = self.payments.iter().filter(|payment| payment.state == PaymentState::Paid).count();
        if received >= MAX_RECEIVED_PAYMENTS {
            return Err(Reason::LimitReached.saying(phrase!(
                "An order can be paid {MAX_RECEIVED_PAYMENTS} times. Please make a new one.",
                "每个订单最多付款 {MAX_RECEIVED_PAYMENTS} 次，请重新下单。"
            )));
        }
        Ok(())
    }

    /// For a step that gives back a part of the money, and could be taken again.
    pub fn require_room_for_refund(&self) -> Result<(), Refusal> {
        if self.refund_numbers_used >= MAX_PARTIAL_REFUNDS {
            return Err(Reason::LimitReached.saying(phrase!(
                "An order can have {MAX_PARTIAL_REFUNDS} partial refunds. All that is left can still be refunded.",
                "每个订单最多部分退款 {MAX_PARTIAL_REFUNDS} 次，余款仍可一次退清。"
            )));
        }
        Ok(())
    }

    pub(super) fn require_room_to_open(&self, purpose: Purpose) -> Result<(), Refusal> {
        if matches!(purpose, Purpose::Extension { .. }) {
            self.require_room_for_payment()?;
        }
        let most = if purpose == Purpose::Debt { MAX_PAYMENTS + DEBT_PAYMENTS } else { MAX_PAYMENTS };
        if self.payments.len() >= most {
            return Err(Refusal::limit(most, phrase!("payments on an order", "每个订单的支付记录")));
        }
        Ok(())
    }

    /// A payment from a wallet is in several `parts`, of which the last may go past the limit.
    pub(super) fn require_room_for_direct_payment(&self, parts: usize) -> Result<(), Refusal> {
        let direct = self.payments.iter().filter(|payment| payment.method.provider().is_none());
        if direct.count() + parts.saturating_sub(2) >= MAX_DIRECT_PAYMENTS {
            return Err(Reason::LimitReached.saying(phrase!(
                "An order takes {MAX_DIRECT_PAYMENTS} wallet and cash payments. Please pay through WeChat.",
                "每个订单最多使用余额或现金支付 {MAX_DIRECT_PAYMENTS} 次，请改用微信支付。"
            )));
        }
        Ok(())
    }
}
