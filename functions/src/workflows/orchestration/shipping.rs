//! Tells WeChat that what an order's mini-program payments bought has been delivered.

use chrono::TimeDelta;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::registry::shipments::{Handover, Shipment};
use nightdesk_gateways::mini_program::{ShippingOutcome, ShippingReport};
use nightdesk_gateways::push::PushError;

use crate::prelude::*;
use crate::workflows::accounts::personal_data;
use crate::workflows::{cases, orders, outbox};

const WHILE_UNKNOWN: TimeDelta = TimeDelta::minutes(2);
const UNKNOWN_FOR_AT_MOST: TimeDelta = TimeDelta::hours(1);
const WHILE_BLOCKED: TimeDelta = TimeDelta::hours(1);
const BLOCKED_CASE: &str = "shipping-blocked";

/// Returns when to go on.
pub async fn report(app: &App, order_id: &Id) -> Result<Option<Timestamp>> {
    let order = orders::any(&app.snapshot(), order_id).await?;
    let mut later = Vec::new();
    for shipment in order.shipments() {
        later.extend(match shipment.due_at <= app.now() {
            true => send(app, &order, &shipment).await?,
            false => Some(shipment.due_at),
        });
    }
    Ok(later.into_iter().min())
}

async fn send(app: &App, any: &AnyOrder, shipment: &Shipment) -> Result<Option<Timestamp>> {
    let order = any.order();
    let receipt = order.receipt(&shipment.number).ok_or_else(|| Error::fault("a shipment has no payment"))?;
    let address = match shipment.handover {
        Handover::Courier(_) => {
            personal_data::order_notes(&app.snapshot(), &order.customer_id, &order.order_id).await?.address
        }
        _ => None,
    };
    let report = ShippingReport {
        receipt,
        handover: &shipment.handover,
        description: &any.description_for(receipt.trade),
        recipient_phone: address.as_ref().map(|address| address.phone.digits()),
    };
    let cause = match app.wechat()?.mini_program.report_shipping(&report).await {
        Ok(ShippingOutcome::Done) => return Ok(None),
        Ok(ShippingOutcome::PaymentUnknown) if app.now() < shipment.due_at + UNKNOWN_FOR_AT_MOST => {
            return Ok(Some(app.now() + WHILE_UNKNOWN));
        }
        Ok(ShippingOutcome::PaymentUnknown) => "WeChat does not know the payment".to_owned(),
        Err(PushError::Unavailable(error)) => return Err(unavailable(error)),
        Err(PushError::Blocked(cause)) => return report_blocked(app, &cause).await,
        Err(error) => error.to_string(),
    };
    let case = order.case(
        Id::new(format!("shipping-{}", shipment.number)),
        CaseKind::ShippingRefused { cause },
        app.now(),
    );
    // Only the platform can enter it in WeChat's console.
    outbox::open_case(app, &Case { scope: None, ..case }).await.map(|()| None)
}

/// Every order meets the same refusal, so they share one case, and each goes through once it is mended.
async fn report_blocked(app: &App, cause: &str) -> Result<Option<Timestamp>> {
    app.commit(|tx| async move {
        let case_id = cases::next_round(&tx, BLOCKED_CASE, tx.now()).await?;
        cases::open(
            &tx,
            Case::of_platform(case_id, CaseKind::ShippingRefused { cause: cause.to_owned() }, tx.now()),
        )
        .await
    })
    .await?;
    Ok(Some(app.now() + WHILE_BLOCKED))
}
