use nightdesk_domain::accounts::user::Platform;

use crate::prelude::*;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "See the phone number of the customer of a current order. Looking is audited";
    Endpoint::post("/api/admin/order/show-phone", Access::Staff(Permission::Manage), summary).handler(handle)
}

#[derive(Serialize, JsonSchema)]
struct CustomerPhone {
    /// Null if they have linked none.
    phone: Option<String>,
}

/// The number is read after the command, so that its receipt does not hold it.
async fn handle(call: Call, input: OrderAct) -> Result<CustomerPhone> {
    call.command(|tx| record_look(tx, &call, &input)).await?;
    // A repeat under the same key skips the command, and must not outlast the order.
    let tx = call.app.snapshot();
    let customer_id = current_customer(&tx, &call, &input.order_id).await?.0;
    let customer = tx.peek(items::user(&customer_id)).await?;
    Ok(CustomerPhone { phone: customer.and_then(|user| user.subject_on(Platform::Phone).map(str::to_owned)) })
}

async fn record_look(tx: Tx, call: &Call, input: &OrderAct) -> Result<Empty> {
    let scope = current_customer(&tx, call, &input.order_id).await?.1;
    call.audit(&tx, Some(&scope), &input.order_id, Some(input.reason.clone()))?;
    Ok(Empty {})
}

async fn current_customer(tx: &Tx, call: &Call, order_id: &Id) -> Result<(Id, Scope)> {
    let order = orders::managed(tx, call, order_id).await?;
    if !order.can_show_phone() {
        let cause = phrase!(
            "The number is shown only while the customer has this order paid and open.",
            "只有顾客已付款且尚未结束的订单才能查看手机号。"
        );
        return Err(Reason::WrongState.saying(cause).into());
    }
    Ok((order.order().customer_id.clone(), order.order().scope.clone()))
}
