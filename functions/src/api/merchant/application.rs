use nightdesk_domain::accounts::merchant::MerchantApplication;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/merchant/application", Access::User, "Read your application and its review")
        .query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<MerchantApplication> {
    tx.peek_required(items::merchant_application(call.user_id()?)).await
}
