use nightdesk_domain::venues::code::CodeTarget;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Find out what a mini-program code is for";
    Endpoint::get("/api/code/detail", Access::Public, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    scene: Id,
}

async fn read(tx: Tx, _: Call, input: Input) -> Result<CodeTarget> {
    Ok(tx.peek_required(items::mini_program_code(&input.scene)).await?.target)
}
