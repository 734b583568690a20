use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::games::Verifier;
use nightdesk_gateways::webhooks::public_url;

use crate::prelude::*;
use crate::workflows::games::real_names;

pub fn endpoint() -> Function {
    let summary = "Set or remove the outside verifier. Each call makes a new signing key and ends the last";
    Endpoint::post("/api/admin/real-name/set-verifier", Access::Staff(Permission::Administer), summary)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// The page that users are sent to. Leave it out to have no verifier.
    url: Option<Text<500>>,
}

#[derive(Serialize, JsonSchema)]
struct VerifierKey {
    /// For the verifier to sign its callbacks with. It is shown only here.
    signing_key: Option<String>,
}

async fn handle(call: Call, input: Input) -> Result<VerifierKey> {
    let url =
        input.url.map(|url| public_url(&url)).transpose().map_err(|cause| Refusal::invalid("url", cause))?;
    let signing_key =
        match call.command(|tx| decide(tx, &call, url.as_ref().map(ToString::to_string))).await? {
            Some(key_id) => Some(real_names::signing_key(&call.app, &key_id).await?),
            None => None,
        };
    Ok(VerifierKey { signing_key })
}

async fn decide(tx: Tx, call: &Call, url: Option<String>) -> Result<Option<Id>> {
    let verifier = url.map(|url| Verifier { url, key_id: tx.new_id() });
    match &verifier {
        Some(verifier) => tx.overwrite(verifier)?,
        None => tx.delete(items::verifier()),
    }
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(verifier.map(|verifier| verifier.key_id))
}
