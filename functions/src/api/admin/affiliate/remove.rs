use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/affiliate/remove",
        Access::Staff(Permission::Administer),
        "Remove an affiliate link",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    link_id: Id,
}

async fn decide(tx: Tx, call: Call, Input { link_id }: Input) -> Result<Empty> {
    tx.require(items::affiliate_link(&link_id)).await?;
    tx.delete(items::affiliate_link(&link_id));
    call.audit(&tx, None, &link_id, None)?;
    Ok(Empty {})
}
