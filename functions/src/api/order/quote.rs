use crate::prelude::*;
use crate::workflows::visits::quotes::{self, QuoteInput, Subject, VisitQuote};
use crate::workflows::visits::{self};

pub fn endpoint() -> Function {
    let summary =
        "See what a visit or an extension would cost you, and the longest that fits. It holds nothing";
    Endpoint::get("/api/order/quote", Access::User, summary).query(read)
}

async fn read(tx: Tx, call: Call, input: QuoteInput) -> Result<VisitQuote> {
    match input.subject()? {
        Subject::NewVisit { resource_id } => {
            quotes::of_new_visit(&call.app, &tx, Some(call.user_id()?), resource_id, &input).await
        }
        Subject::Extension { order_id } => {
            quotes::of_extension(&tx, &visits::own(&tx, &call, order_id).await?, input.minutes).await
        }
    }
}
