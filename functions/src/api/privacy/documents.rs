use crate::prelude::*;
use crate::workflows::accounts::agreements;

pub fn endpoint() -> Function {
    let summary = "Read the privacy policy and the terms";
    Endpoint::get("/api/privacy/documents", Access::Public, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct Documents {
    /// It changes whenever their words do.
    version: Id,
    /// In each, paragraphs are lines, and a line that starts with `# ` is a heading.
    privacy_policy: String,
    terms: String,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Documents> {
    let agreement = agreements::current(&tx).await?;
    Ok(Documents {
        version: agreement.version,
        privacy_policy: agreement.privacy_policy.into_language(call.language),
        terms: agreement.terms.into_language(call.language),
    })
}
