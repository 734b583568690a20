use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary =
        "Get the page on which you authorise a Meituan shop. It gives you the `code` for `voucher/connect`";
    Endpoint::post("/api/admin/voucher/authorise", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Vouchers)
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// Your developer id.
    client_id: Id,
    /// Its sign key.
    secret: Text<200>,
}

#[derive(Serialize, JsonSchema)]
struct AuthorisationPage {
    url: String,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<AuthorisationPage> {
    scopes::venue(&tx, &call, &input.venue_id).await?;
    Ok(AuthorisationPage {
        url: call.app.vouchers()?.meituan().authorisation_url(
            &input.client_id,
            &input.secret,
            &input.venue_id,
        ),
    })
}
