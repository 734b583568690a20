//! What WeChat Pay charges for a payment, and gives back with a refund.

use nightdesk_domain::Fen;

use super::records::{PaymentRecord, RefundRecord};

/// 0.6%, in whole fen.
pub fn fee_fen(amount_fen: Fen) -> Fen {
    (amount_fen * 6 + 500) / 1000
}

/// A payment's refunds together give back exactly its fee, or rounding would leave the last one short.
pub fn fee_back_fen(payment: &PaymentRecord, standing: &[RefundRecord], amount_fen: Fen) -> Fen {
    let left_fen = fee_fen(payment.amount_fen) - standing.iter().map(RefundRecord::fee_fen).sum::<Fen>();
    let refunded_fen = amount_fen + standing.iter().map(|refund| refund.amount_fen).sum::<Fen>();
    if refunded_fen == payment.amount_fen { left_fen } else { fee_fen(amount_fen).min(left_fen) }
}
