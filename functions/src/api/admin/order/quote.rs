use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::visits::quotes::{self, QuoteInput, Subject, VisitQuote};
use crate::workflows::visits::{self};

pub fn endpoint() -> Function {
    let summary = "See what `order/book` or `order/extend` would charge, and the longest time that fits";
    Endpoint::get("/api/admin/order/quote", Access::Staff(Permission::Manage), summary).query(read)
}

async fn read(tx: Tx, call: Call, input: QuoteInput) -> Result<VisitQuote> {
    match input.subject()? {
        Subject::NewVisit { resource_id } => {
            scopes::resource(&tx, &call, resource_id).await?;
            quotes::of_new_visit(&call.app, &tx, None, resource_id, &input).await
        }
        Subject::Extension { order_id } => {
            quotes::of_extension(&tx, &visits::managed(&tx, &call, order_id).await?, input.minutes).await
        }
    }
}
