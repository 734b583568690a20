//! Complaints that payers make inside WeChat. Each is a case, and its words stay at WeChat.

use chrono::TimeDelta;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::effects::Action;
use nightdesk_domain::money::provider::Contract;
use nightdesk_domain::orders::Order;
use nightdesk_domain::orders::reconciliation::BILL_ZONE;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_gateways::complaints::PayerComplaint;
use nightdesk_gateways::payments::ProviderError;

use crate::prelude::*;
use crate::workflows::{cases, effects, imports};

/// WeChat lists at most 30 days at once.
const DAYS_LISTED: i64 = 29;

/// Opens the complaint's case, or closes it once WeChat has it as dealt with.
pub async fn sync(app: &App, contract: Contract, complaint_id: &Id) -> Result<()> {
    let complaint = &app.wechat()?.complaints.complaint(contract, complaint_id).await.map_err(unavailable)?;
    app.commit(|tx| async move {
        let name = format!("wechat-complaint-{}", imports::id_for(complaint_id));
        let case_id = cases::next_round(&tx, &name, tx.now()).await?;
        if complaint.is_closed {
            return cases::clear(&tx, vec![case_id]).await;
        }
        let case_kind = CaseKind::WechatComplaint { contract, complaint_id: complaint_id.clone() };
        let (order_id, scope) = order_of(&tx, complaint).await?.unzip();
        cases::open(
            &tx,
            Case { order_id, scope: scope.flatten(), ..Case::of_platform(case_id, case_kind, tx.now()) },
        )
        .await
    })
    .await
}

/// The order that was paid for, and who answers for it. The platform does for a cart that it has collected.
async fn order_of(tx: &Tx, complaint: &PayerComplaint) -> Result<Option<(Id, Option<Scope>)>> {
    let number = complaint.payment_number.as_deref().unwrap_or_default();
    let Some(order_id) = Order::id_within(number) else { return Ok(None) };
    let scope = |any: AnyOrder| {
        let order = any.order();
        match (&any, order.receipt(number).and_then(|receipt| receipt.trade)) {
            (AnyOrder::Mall(_), trade) => trade.map(|trade| Scope::merchant(&trade.merchant_id)),
            _ => Some(order.scope.clone()).filter(|_| !any.merchant_ids().is_empty()),
        }
    };
    Ok(tx.peek(items::order(&order_id)).await?.map(|order| (order_id, scope(order))))
}

/// Subscribes to complaints, and takes up any that are open. `nightdesk doctor` tells of a refusal.
pub async fn find(app: &App) -> Result<()> {
    let complaints = &app.wechat()?.complaints;
    let today = BILL_ZONE.date_of(app.now());
    for contract in [Contract::Direct, Contract::Partner] {
        let open = async {
            match complaints.subscribe(contract).await? {
                true => {
                    complaints.open_complaints(contract, today - TimeDelta::days(DAYS_LISTED), today).await
                }
                false => Ok::<_, ProviderError>(Vec::new()),
            }
        };
        let open = match open.await {
            Err(error) if error.is_refusal() => {
                telemetry::outside_failure(&error);
                continue;
            }
            reply => reply.map_err(unavailable)?,
        };
        for complaint_id in &open {
            let sync = &Action::SyncComplaint { contract, complaint_id: complaint_id.clone() };
            app.commit(|tx| async move { effects::schedule(&tx, sync.clone(), tx.now()) }).await?;
        }
    }
    Ok(())
}

/// The case of a complaint within the caller's scope.
pub async fn managed(call: &Call, case_id: &Id) -> Result<(Case, Contract, Id)> {
    let case = call.app.snapshot().peek_required(items::case(case_id)).await?;
    call.authorize(case.scope.as_ref(), "case")?;
    match case.case_kind.clone() {
        CaseKind::WechatComplaint { contract, complaint_id } => Ok((case, contract, complaint_id)),
        _ => Err(Refusal::not_found("complaint").into()),
    }
}
