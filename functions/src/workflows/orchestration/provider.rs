//! Keeps orders in step with the payment provider. A notification, a client's poll and the sweep all end in
//! [`apply_capture`] or [`apply_refund`].

use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::money::provider::{Capture, PaymentReport, RefundReport};
use nightdesk_domain::orders::{Order, OrderChange, Payment, PaymentState, Refund, RefundState};
use nightdesk_gateways::payments::{PaymentProvider, ProviderError, RefundRequest};

use super::any_order;
use crate::prelude::*;
use crate::workflows::orders::{self, coupons};

/// A refund goes through the provider that took its payment.
pub fn of_refund<'a>(app: &'a App, order: &Order, refund: &Refund) -> Result<&'a dyn PaymentProvider> {
    let no_payment = || Error::Fault(format!("refund {} has no payment", refund.refund_id));
    app.provider_of(&order.payment(&refund.payment_id).ok_or_else(no_payment)?.method)
}

pub async fn apply_capture(app: &App, order_id: &Id, capture: &Capture) -> Result<()> {
    app.commit(|tx| async move {
        let mut order = orders::any(&tx, order_id).await?;
        let coupon_is_lost = coupons::is_lost(&tx, order.order()).await?;
        any_order::change(&tx, &mut order, OrderChange::Receive { capture, coupon_is_lost }).await
    })
    .await
}

pub async fn apply_refund(app: &App, order_id: &Id, report: &RefundReport) -> Result<()> {
    amend(app, order_id, |order, outbox| order.record_refund(report, outbox)).await
}

/// Changes only the money side of an order.
pub async fn amend(app: &App, order_id: &Id, change: impl Fn(&mut Order, &mut Outbox) + Sync) -> Result<()> {
    let amend = |order: &mut Order, outbox: &mut Outbox| {
        change(order, outbox);
        Ok(())
    };
    let amend = &amend;
    app.commit(|tx| async move {
        any_order::change(&tx, &mut orders::any(&tx, order_id).await?, OrderChange::Amend(amend)).await
    })
    .await
}

/// Resolves every open payment and refund of an order with the provider. One failure does not hold up the rest.
pub async fn sync(app: &App, order_id: &Id) -> Result<()> {
    let order = orders::any(&app.snapshot(), order_id).await?.order().clone();
    let mut outcome = sync_payments(app, &order).await;
    for refund in order.refunds().iter().filter(|refund| refund.is_with_provider()) {
        outcome = outcome.and(sync_refund(app, &order, refund).await);
        if refund.falls_overdue(app.now()) {
            amend(app, order_id, |order, outbox| order.report_overdue_refund(&refund.number, outbox)).await?;
        }
    }
    outcome
}

pub async fn sync_payments(app: &App, order: &Order) -> Result<()> {
    let mut outcome = Ok(());
    for payment in order.payments().iter().filter(|payment| payment.is_unresolved()) {
        outcome = outcome.and(sync_payment(app, &order.order_id, payment).await);
    }
    outcome
}

async fn sync_payment(app: &App, order_id: &Id, payment: &Payment) -> Result<()> {
    let provider = app.provider_of(&payment.method)?;
    let payment_id = &payment.payment_id;
    let closing = payment.state == PaymentState::Closing;
    let report = if closing { provider.close(payment_id).await } else { provider.query(payment_id).await };
    match report.map_err(unavailable)? {
        PaymentReport::Paid(capture) => apply_capture(app, order_id, &capture).await,
        PaymentReport::Unpaid if closing => {
            Err(unavailable(format!("the provider did not close {payment_id}")))
        }
        PaymentReport::Unpaid => Ok(()),
        PaymentReport::Unknown if !closing => Ok(()),
        PaymentReport::Unknown | PaymentReport::Closed => {
            amend(app, order_id, |order, _| order.record_closed(payment_id)).await
        }
    }
}

async fn sync_refund(app: &App, order: &Order, refund: &Refund) -> Result<()> {
    let provider = of_refund(app, order, refund)?;
    // Ask first: an earlier try may have been accepted and its reply lost.
    let report = match provider.query_refund(&refund.number).await {
        Ok(Some(report)) => Ok(report),
        Ok(None) if refund.state != RefundState::Queued => {
            Err(ProviderError::Unknown(format!("refund {} is unknown", refund.number)))
        }
        Ok(None) => {
            let request = RefundRequest {
                refund_number: refund.number.to_string(),
                payment_id: refund.payment_id.to_string(),
                amount_fen: refund.amount_fen,
                paid_fen: order.payment(&refund.payment_id).map_or(0, Payment::received_fen),
            };
            match provider.refund(&request).await {
                Err(ProviderError::Refused { code, message }) => {
                    let cause = format!("{code}: {message}");
                    return amend(app, &order.order_id, |order, outbox| {
                        order.record_refund_refused(&refund.number, &cause, outbox)
                    })
                    .await;
                }
                reply => reply,
            }
        }
        Err(error) => Err(error),
    };
    apply_refund(app, &order.order_id, &report.map_err(unavailable)?).await
}
