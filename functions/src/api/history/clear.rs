use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post("/api/history/clear", Access::User, "Forget what you have looked at").command(decide)
}

async fn decide(tx: Tx, call: Call, _: Empty) -> Result<Empty> {
    tx.delete(items::browsing(call.user_id()?));
    Ok(Empty {})
}
