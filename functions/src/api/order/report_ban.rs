use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::money::method::Method;
use nightdesk_domain::money::provider::Channel;
use nightdesk_domain::orders::reconciliation::BILL_ZONE;

use crate::prelude::*;
use crate::workflows::{cases, orders};

pub fn endpoint() -> Function {
    let summary = "Tell the platform that WeChat's cashier says the mini-program may not take payments";
    Endpoint::post("/api/order/report-ban", Access::User, summary).command(decide)
}

/// Anyone can say so, and many will at once, so a day has one case.
async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<Empty> {
    let order = orders::own(&tx, &call, &input.order_id).await?;
    let open = order.order().payment_to_make();
    open.filter(|open| matches!(open.method, Method::Wechat { channel: Channel::MiniProgram, .. }))
        .ok_or(Reason::NothingDue)?;
    let case_id = Id::new(format!("payments-banned-{}", BILL_ZONE.date_of(tx.now())));
    let case = Case {
        order_id: Some(input.order_id),
        ..Case::of_platform(case_id, CaseKind::PaymentsBanned, tx.now())
    };
    cases::open(&tx, case).await.map(|()| Empty {})
}
