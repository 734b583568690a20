use crate::prelude::*;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/block/remove",
        Access::Staff(Permission::Manage),
        "Put blocked time back on sale",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    block_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let block = tx.require(items::block(&input.block_id)).await?;
    let scope = tx.peek_required(items::resource(&block.resource_id)).await?.scope();
    call.authorize(Some(&scope), "block")?;
    let mut place = places::load(&tx, &block.resource_id, block.period).await?;
    place.calendar.claim(&block.block_id, &[], tx.now())?;
    places::save(&tx, &place).await?;
    tx.delete(items::block(&block.block_id));
    call.audit(&tx, Some(&scope), &block.resource_id, None)?;
    Ok(Empty {})
}
