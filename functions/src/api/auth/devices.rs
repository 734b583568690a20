use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/auth/devices", Access::User, "List the devices that you are signed in on").query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SignedInDevice {
    device_id: Id,
    signed_in_at: Timestamp,
    is_current: bool,
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<SignedInDevice>> {
    let bearer = call.bearer()?;
    let mut page = call
        .app
        .store
        .page(&items::sessions(&bearer.user_id), &page_span(input.cursor, input.limit)?)
        .await?;
    page.items.retain(|session| tx.now() < session.expires_at);
    Ok(Paged::of(page, |session| SignedInDevice {
        is_current: session.device_id == bearer.device_id,
        device_id: session.device_id,
        signed_in_at: session.signed_in_at,
    }))
}
